#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <limits>

namespace {

constexpr double sample_ns = 500e3;       // long enough to hide the clock, short enough to fit between interruptions
constexpr double hopeless = 3;            // a peer that is this much slower than another is not timed again
constexpr int64_t cached_bytes = 1 << 25; // beyond this, no warm-up brings a buffer into the cache

// Aligned to 16 bytes and no more, at a fixed place in its page.
class Buffer {
  public:
    explicit Buffer(uintptr_t page_offset) : offset(page_offset) {}
    void *reserve(int64_t bytes) {
        if (storage.size() < static_cast<size_t>(bytes) + 8192) storage.resize(static_cast<size_t>(bytes) + 8192);
        return storage.data() + (offset - reinterpret_cast<uintptr_t>(storage.data())) % 4096;
    }

  private:
    uintptr_t offset;
    std::vector<unsigned char> storage;
};

struct Entry {
    Function run;
    Args args;
    double scale;
    int64_t repeats = 1;
    double best = std::numeric_limits<double>::infinity();
};

double nanoseconds(const Entry &entry, int64_t repeats) {
    const auto start = std::chrono::steady_clock::now();
    for (int64_t n = 0; n < repeats; ++n) {
        entry.run(entry.args);
        benchmark::ClobberMemory();
    }
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

void calibrate(Entry &entry) {
    double time = nanoseconds(entry, 1);
    while (time < sample_ns / 2) {
        entry.repeats *= time < sample_ns / 16 ? 8 : 2;
        time = nanoseconds(entry, entry.repeats);
    }
    if (entry.repeats == 1) entry.best = time * entry.scale;
}

// entries: diagops, the floor, then the rivals.
double time_round(std::vector<Entry> &entries, bool warm) {
    const double best_rival = std::min_element(entries.begin() + 2, entries.end(), [](const Entry &a, const Entry &b) {
                                  return a.best < b.best;
                              })->best;
    for (size_t n = 0; n < entries.size(); ++n) {
        Entry &entry = entries[n];
        const bool timed = entry.best < std::numeric_limits<double>::infinity();
        if (n >= 2 && timed && entry.best > hopeless * best_rival) continue;
        if (warm) nanoseconds(entry, 1 + entry.repeats / 8);
        entry.best =
            std::min(entry.best, nanoseconds(entry, entry.repeats) / static_cast<double>(entry.repeats) * entry.scale);
    }
    return entries[0].best;
}

void floor_memset(const Args &a) {
    std::memset(a.dst, 0, static_cast<size_t>(a.cols));
}

void floor_memcpy(const Args &a) {
    std::memcpy(a.dst, a.src, static_cast<size_t>(a.cols));
}

bool results_agree(const Cell &cell, const Args &args, void *src) {
    static Buffer start(0);
    static Buffer expected(0);
    const auto bytes = static_cast<size_t>(cell.buffer_bytes);
    cell.prepare(args, src, cell.buffer_bytes / cell.element_bytes);
    const void *const before = std::memcpy(start.reserve(cell.buffer_bytes), args.dst, bytes);
    cell.diagops(args);
    const void *const after = std::memcpy(expected.reserve(cell.buffer_bytes), args.dst, bytes);
    const auto agrees = [&](Function other) {
        std::memcpy(args.dst, before, bytes);
        other(args);
        return std::memcmp(args.dst, after, bytes) == 0;
    };
    if (cell.oracle) return agrees(cell.oracle);
    return std::all_of(cell.rivals.begin(), cell.rivals.end(),
                       [&](const Contender &rival) { return agrees(rival.run); });
}

Result result_of(const Cell &cell, const std::vector<Entry> &entries) {
    Result result{&cell, entries[0].best, entries[1].best, {}, cell.rivals[0].name};
    for (size_t n = 0; n < cell.rivals.size(); ++n) {
        result.rivals[cell.rivals[n].name] = entries[n + 2].best;
        if (entries[n + 2].best < result.rivals[result.best_rival]) result.best_rival = cell.rivals[n].name;
    }
    return result;
}

} // namespace

bool Result::lost() const {
    if (cell->family == "overhead") return diagops - rivals.at(best_rival) > 30;
    return ratio() < (cell->oracle && cell->family != "threads" ? 1 / 1.3 : 0.9);
}

bool measure(benchmark::State &state, const Cell &cell, Result &result) {
    static Buffer dst(16);
    static Buffer src(2096);
    void *const source = src.reserve(cell.buffer_bytes);
    const auto bound = [&](Args args) {
        args.dst = dst.reserve(cell.buffer_bytes);
        args.src = source;
        return args;
    };
    if (!results_agree(cell, bound(cell.args), source)) return false;

    Args flat = {};
    flat.cols = cell.written_bytes;
    std::vector<Entry> entries = {{cell.diagops, bound(cell.args), 1},
                                  {cell.floor == Floor::Memset ? floor_memset : floor_memcpy, bound(flat), 1}};
    for (const Contender &rival : cell.rivals) {
        const double scale =
            rival.own_bytes ? static_cast<double>(cell.written_bytes) / static_cast<double>(rival.own_bytes) : 1;
        entries.push_back({rival.run, bound(rival.own_bytes ? rival.own_args : cell.args), scale});
    }
    for (Entry &entry : entries) calibrate(entry);

    const bool warm = cell.buffer_bytes <= cached_bytes;
    while (state.KeepRunning()) state.SetIterationTime(time_round(entries, warm) * 1e-9);
    result = result_of(cell, entries);
    if (result.lost()) { // a cell is lost only if it is lost again
        for (Entry &entry : entries) entry.best = std::numeric_limits<double>::infinity();
        for (int64_t round = 0; round < state.max_iterations; ++round) time_round(entries, warm);
        result = result_of(cell, entries);
    }
    return true;
}
