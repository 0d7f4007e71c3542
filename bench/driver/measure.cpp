#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <limits>

namespace {

constexpr double sample_ns = 250e3;       // long enough to hide the clock, short enough to fit between interruptions
constexpr double hopeless = 3;            // a peer that is this much slower than another is not timed to the end
constexpr double steady_ns = 20e6;        // no interruption makes so long a sample seem hopeless
constexpr int64_t cached_bytes = 1 << 25; // beyond this, no warm-up brings a buffer into the cache

// Aligned to 16 bytes and no more, at a fixed place in its page.
class Buffer {
  public:
    explicit Buffer(uintptr_t page_offset) noexcept : offset(page_offset) {}
    void *reserve(int64_t bytes) {
        if (storage.size() < static_cast<size_t>(bytes) + 8192) storage.resize(static_cast<size_t>(bytes) + 8192);
        return storage.data() + (offset - reinterpret_cast<uintptr_t>(storage.data())) % 4096;
    }

  private:
    uintptr_t offset;
    std::vector<unsigned char> storage;
};

Buffer destination(16), source(2096);

Args bound(Args args, const Cell &cell) {
    args.dst = destination.reserve(cell.buffer_bytes);
    args.src = source.reserve(cell.buffer_bytes);
    return args;
}

struct Entry {
    Function run;
    Args args;
    double scale;
    int64_t repeats = 1;
    int samples = 0;
    double best = std::numeric_limits<double>::infinity();

    double nanoseconds(int64_t calls) const {
        const auto start = std::chrono::steady_clock::now();
        for (int64_t n = 0; n < calls; ++n) {
            run(args);
            benchmark::ClobberMemory();
        }
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
    }
    // A sample that turns out too short to trust is taken again, with more calls.
    void sample() {
        double time = nanoseconds(repeats);
        while (time < sample_ns / 2) {
            repeats *= time < sample_ns / 16 ? 8 : 2;
            time = nanoseconds(repeats);
        }
        best = std::min(best, time / static_cast<double>(repeats) * scale);
        ++samples;
    }
};

// entries: diagops, the floor, then the rivals.
std::vector<Entry>::const_iterator best_rival(const std::vector<Entry> &entries) {
    return std::min_element(entries.begin() + 2, entries.end(),
                            [](const Entry &a, const Entry &b) { return a.best < b.best; });
}

void time_round(std::vector<Entry> &entries, bool warm) {
    const double too_slow = hopeless * best_rival(entries)->best;
    for (size_t n = 0; n < entries.size(); ++n) {
        Entry &entry = entries[n];
        if (n >= 2 && entry.best > too_slow && (entry.samples >= 2 || entry.best > steady_ns)) continue;
        if (warm) entry.nanoseconds(1 + entry.repeats / 8);
        entry.sample();
    }
}

void floor_memset(const Args &a) {
    std::memset(a.dst, 0, static_cast<size_t>(a.cols));
}

void floor_memcpy(const Args &a) {
    std::memcpy(a.dst, a.src, static_cast<size_t>(a.cols));
}

bool same_result(const Cell &cell, const void *one, const void *other) {
    const int64_t sums = cell.tolerance > 0 ? cell.args.batch : 0;
    const auto *const x = static_cast<const double *>(one);
    const auto *const y = static_cast<const double *>(other);
    const auto close = [&](double a, double b) { return std::abs(a - b) <= cell.tolerance * std::abs(b); };
    const auto rest = static_cast<size_t>(cell.buffer_bytes - sums * int64_t{sizeof(double)});
    return std::equal(x, x + sums, y, close) && std::memcmp(static_cast<const void *>(x + sums), y + sums, rest) == 0;
}

} // namespace

std::string disagreement(const Cell &cell) {
    static Buffer start(0);
    static Buffer expected(0);
    const Args args = bound(cell.args, cell);
    const auto bytes = static_cast<size_t>(cell.buffer_bytes);
    cell.prepare(args, source.reserve(cell.buffer_bytes), cell.buffer_bytes / cell.element_bytes);
    const void *const before = std::memcpy(start.reserve(cell.buffer_bytes), args.dst, bytes);
    cell.diagops(args);
    if (std::memcmp(args.dst, before, bytes) == 0) return "diagops changed nothing";
    const void *const after = std::memcpy(expected.reserve(cell.buffer_bytes), args.dst, bytes);
    for (const Contender &other : cell.oracle ? std::vector<Contender>{{"oracle", cell.oracle}} : cell.rivals) {
        std::memcpy(args.dst, before, bytes);
        other.run(args);
        if (!same_result(cell, args.dst, after)) return "diagops and " + other.name + " differ";
    }
    return "";
}

int rounds_for(const Cell &cell, bool full) {
    return (cell.buffer_bytes > cached_bytes ? 3 : 9) + (full ? 2 : 0);
}

Times measure(benchmark::State &state, const Cell &cell) {
    Args flat = {};
    flat.cols = cell.written_bytes;
    std::vector<Entry> entries = {{cell.diagops, bound(cell.args, cell), 1},
                                  {cell.floor == Floor::Memset ? floor_memset : floor_memcpy, bound(flat, cell), 1}};
    for (const Contender &rival : cell.rivals) {
        const double scale =
            rival.own_bytes ? static_cast<double>(cell.written_bytes) / static_cast<double>(rival.own_bytes) : 1;
        entries.push_back({rival.run, bound(rival.own_bytes ? rival.own_args : cell.args, cell), scale});
    }
    while (state.KeepRunning()) {
        time_round(entries, cell.buffer_bytes <= cached_bytes);
        state.SetIterationTime(entries[0].best * 1e-9);
    }

    const auto best = static_cast<size_t>(best_rival(entries) - entries.cbegin() - 2);
    Times times{entries[0].best, entries[1].best, {}, cell.rivals[best].name};
    for (size_t n = 0; n < cell.rivals.size(); ++n) times.rivals[cell.rivals[n].name] = entries[n + 2].best;
    return times;
}
