// Usage: bench [--full] [Google Benchmark's flags]. Each cell is one benchmark, so a filter never parts it from its
// peers.
#include "measure.hpp"

#include <diagops.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace {

// Of every 11 shapes, 2 are single small matrices, 5 are batches of some 25,000 elements, and 4 are large.
Shapes grid(bool full) {
    const auto batch_of = [](int64_t n) { return Shape{25000 / (n * n), n}; };
    Shapes shapes = {{1, 6},       {1, 16},  batch_of(3), batch_of(8), batch_of(13), batch_of(27),
                     batch_of(64), {1, 200}, {8, 400},    {1, 1500},   {1, 4096}};
    const Shapes more = {{1, 4},       {1, 11},  batch_of(2), batch_of(4), batch_of(5), batch_of(16),
                         batch_of(45), {1, 193}, {12, 384},   {1, 1531},   {1, 4099}};
    if (full) shapes.insert(shapes.end(), more.begin(), more.end());
    std::stable_sort(shapes.begin(), shapes.end(), [](Shape a, Shape b) {
        return std::pair(a.batch > 1 || a.n > 16, a.n) < std::pair(b.batch > 1 || b.n > 16, b.n);
    });
    return shapes;
}

class Progress : public benchmark::BenchmarkReporter {
  public:
    bool ReportContext(const Context &context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }
    void ReportRuns(const std::vector<Run> &runs) override {
        (void)std::fprintf(stderr, "[%4d] %s\n", ++done, runs[0].run_name.function_name.c_str());
    }

  private:
    int done = 0;
};

void record(benchmark::State &state, const Result &result) {
    state.counters["ratio"] = result.ratio();
    state.counters["lost"] = result.lost();
    state.counters["bytes"] = static_cast<double>(result.cell->written_bytes);
    state.counters["row_bytes"] = static_cast<double>(result.cell->args.cols * result.cell->element_bytes);
    state.counters["ns:diagops"] = result.diagops;
    state.counters["ns:floor"] = result.floor;
    for (const auto &[name, time] : result.rivals) state.counters["ns:" + name] = time;
}

} // namespace

int main(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    const bool full = argc == 2 && std::strcmp(argv[1], "--full") == 0;
    if (!full && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("backend", diagops_backend());
    benchmark::AddCustomContext("compiler", __VERSION__);

    Cells cells;
    add_fill_cells(cells, grid(full));
    add_diagonal_cells(cells, grid(full));
    add_storage_cells(cells, grid(full));
    add_variant_cells(cells, full);
    std::stable_sort(cells.begin(), cells.end(), [](const Cell &a, const Cell &b) {
        return std::tie(a.family, a.call) < std::tie(b.family, b.call);
    });

    std::vector<Result> results;
    bool all_agree = true;
    for (const Cell &cell : cells) {
        const auto run = [&](benchmark::State &state) {
            Result result;
            if (measure(state, cell, result)) {
                record(state, result);
                results.push_back(result);
            } else {
                all_agree = false;
                (void)std::fprintf(stderr, "WRONG RESULT in %s\n", cell.name().c_str());
                state.SkipWithError("the results differ");
            }
        };
        const int rounds = (cell.buffer_bytes > (1 << 25) ? 3 : 7) * (full ? 2 : 1);
        benchmark::RegisterBenchmark(cell.name().c_str(), run)->Iterations(rounds)->UseManualTime();
    }
    Progress progress;
    benchmark::RunSpecifiedBenchmarks(&progress);
    benchmark::Shutdown();
    if (!results.empty()) print_summary(results);
    return all_agree && !results.empty() ? 0 : 1;
}
