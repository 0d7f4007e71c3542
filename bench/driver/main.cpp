// Usage: bench [--full] [--against=DIRECTORY] [Google Benchmark's flags] FAMILY.so...
//
// With --against, the only rival in each cell is diagops from the family of the same name in that directory.
// Each cell is one benchmark, so a filter never parts it from its rivals.
#include "summary.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace {

namespace fs = std::filesystem;

struct Options {
    bool full = false;
    fs::path against;
    std::vector<fs::path> families;
};

struct Outcome {
    std::vector<Result> results;
    bool all_agree = true;
};

[[noreturn]] void fail(const std::string &message) {
    (void)std::fprintf(stderr, "bench: %s\n", message.c_str());
    std::exit(2);
}

Options parse(const std::vector<std::string> &arguments) {
    const std::string against = "--against=";
    Options options;
    for (const std::string &argument : arguments) {
        if (argument == "--full")
            options.full = true;
        else if (argument.rfind(against, 0) == 0)
            options.against = argument.substr(against.size());
        else if (fs::path(argument).extension() == ".so")
            options.families.emplace_back(argument);
        else
            fail("unknown argument " + argument);
    }
    return options;
}

// Each object keeps its symbols to itself, so two builds of diagops can share the process.
Family load(const fs::path &path, bool full, std::string &backend) {
    void *const object = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void *const entry = object ? dlsym(object, "load_family") : nullptr;
    if (!entry) fail(dlerror());
    Family family;
    backend = reinterpret_cast<decltype(&load_family)>(entry)(family, full);
    std::stable_sort(family.cells.begin(), family.cells.end(),
                     [](const Cell &a, const Cell &b) { return a.call < b.call; });
    return family;
}

// Both come from one source file, so they have the same cells in the same order.
void set_against(Family &family, const Family &other) {
    family.bar = {};
    for (size_t n = 0; n < family.cells.size(); ++n) {
        family.cells[n].rivals = {{"other build", other.cells.at(n).diagops}};
        family.cells[n].oracle = nullptr;
    }
}

void record(benchmark::State &state, const Cell &cell, const Result &result) {
    state.SetLabel(result.times.best_rival);
    state.counters["ratio"] = result.times.ratio();
    state.counters["lost"] = result.lost;
    state.counters["single_small"] = result.single_small;
    state.counters["baseline"] = cell.oracle != nullptr;
    state.counters["bytes"] = static_cast<double>(cell.written_bytes);
    state.counters["row_bytes"] = static_cast<double>(cell.args.cols * cell.element_bytes);
    state.counters["ns:diagops"] = result.times.diagops;
    state.counters["ns:floor"] = result.times.floor;
    for (const auto &[name, time] : result.times.rivals) state.counters["ns:" + name] = time;
}

void enrol(const std::string &family, const Cell &cell, Bar bar, bool full, Outcome &outcome) {
    const std::string name = family + "/" + cell.call + "/" + cell.type + "/" + cell.shape;
    const auto run = [=, &outcome](benchmark::State &state) {
        if (const std::string fault = disagreement(cell); !fault.empty()) {
            outcome.all_agree = false;
            (void)std::fprintf(stderr, "WRONG RESULT in %s: %s\n", name.c_str(), fault.c_str());
            state.SkipWithError(fault.c_str());
            return;
        }
        const Times times = measure(state, cell);
        const bool single_small = cell.args.batch == 1 && cell.args.rows * cell.args.cols <= 16 * 16;
        outcome.results.push_back({family, cell.call, name, times, times.misses(bar), single_small});
        record(state, cell, outcome.results.back());
        print_cell(outcome.results.back());
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(rounds_for(cell, full))->UseManualTime();
}

// The cells print themselves.
class HeadingOnly : public benchmark::BenchmarkReporter {
    bool ReportContext(const Context &) override {
        print_heading();
        return true;
    }
    void ReportRuns(const std::vector<Run> &) override {}
};

} // namespace

int main(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    const Options options = parse({argv + 1, argv + argc});

    Outcome outcome;
    std::string backend;
    std::string other_backend;
    for (const fs::path &path : options.families) {
        const std::string name = path.stem();
        Family family = load(path, options.full, backend);
        if (!options.against.empty()) {
            const fs::path other = options.against / path.filename();
            if (!fs::exists(other)) {
                std::printf("Left out, as the other build lacks it: %s\n", name.c_str());
                continue;
            }
            set_against(family, load(other, options.full, other_backend));
        }
        benchmark::AddCustomContext("family:" + name, family.title);
        for (const Cell &cell : family.cells) enrol(name, cell, family.bar, options.full, outcome);
    }
    benchmark::AddCustomContext("backend", backend);
    std::printf("Back end: %s%s%s\n", backend.c_str(), other_backend.empty() ? "" : ", against ",
                other_backend.c_str());

    HeadingOnly reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
    if (outcome.results.empty()) fail("no cell was measured");
    print_summary(outcome.results);
    return outcome.all_agree ? 0 : 1;
}
