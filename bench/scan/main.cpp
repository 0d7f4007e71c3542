// Usage: scan [Google Benchmark's flags]
//
// Walks each call and kind of number through the series of series.cpp, and lists the cliffs: a step at which the time
// for each element more than doubles or halves, and a problem on which the call has under 0.6 of its plain loop's
// speed. A problem of under 100 elements measures a call's fixed cost, and is left out.
#include "trial.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>

extern "C" typed_call scanned_kernels(diagops_dtype dtype, call_id call);
extern "C" typed_call scanned_loops(diagops_dtype dtype, call_id call);

namespace {

constexpr int64_t least_elements = 100;
constexpr double steepest = 2, slowest = 0.6;
// What looks like a cliff is timed again so often, since noise only ever adds time.
constexpr int second_looks = 4;

constexpr diagops_dtype kinds[] = {DIAGOPS_BOOL, DIAGOPS_I8,     DIAGOPS_I16,   DIAGOPS_I32, DIAGOPS_I64,
                                   DIAGOPS_F16,  DIAGOPS_BF16,   DIAGOPS_F32,   DIAGOPS_F64, DIAGOPS_C64,
                                   DIAGOPS_C128, DIAGOPS_F8E4M3, DIAGOPS_F8E5M2};
// A call that only moves elements has the same code for all types of one width.
constexpr diagops_dtype widths[] = {DIAGOPS_I8, DIAGOPS_F16, DIAGOPS_F32, DIAGOPS_F64, DIAGOPS_C128};

struct Subject {
    call_id call;
    diagops_dtype dtype;
    int32_t option;
    std::string name;
};

// Nanoseconds for each element.
struct Point {
    const Problem *problem;
    double kernel = 1e30, loop = 1e30;
};

struct Totals {
    int64_t problems = 0, steps = 0, slow = 0;
};

// False if the problem is left out.
bool measure(const Subject &s, Point &point) {
    const Trial trial(s.call, s.dtype, s.option, *point.problem);
    if (trial.elements < least_elements || !trial.is_taken_by(scanned_kernels(s.dtype, s.call))) return false;
    const auto elements = static_cast<double>(trial.elements);
    point.kernel = std::min(point.kernel, trial.time(scanned_kernels(s.dtype, s.call), 3) / elements);
    point.loop = std::min(point.loop, trial.time(scanned_loops(s.dtype, s.call), 3) / elements);
    return true;
}

bool is_slow(const Point &point) {
    return point.loop < slowest * point.kernel;
}

bool is_steep(const Point &a, const Point &b) {
    return std::max(a.kernel, b.kernel) > steepest * std::min(a.kernel, b.kernel);
}

void scan(const Subject &s, const Series &series, Totals &totals) {
    std::vector<Point> points;
    for (const Problem &problem : series.problems) {
        Point point = {&problem};
        if (measure(s, point)) points.push_back(point);
    }
    for (int look = 0; look < second_looks; ++look) {
        for (size_t n = 0; n < points.size(); ++n) {
            if (is_slow(points[n]) || (n > 0 && is_steep(points[n - 1], points[n])) ||
                (n + 1 < points.size() && is_steep(points[n], points[n + 1])))
                measure(s, points[n]);
        }
    }
    totals.problems += static_cast<int64_t>(points.size());
    for (size_t n = 0; n < points.size(); ++n) {
        const Point &p = points[n];
        if (n > 0 && is_steep(points[n - 1], p)) {
            const Point &before = points[n - 1];
            ++totals.steps;
            std::printf("step  %-28s %-40s n = %lld to %lld: %.3f to %.3f ns, and the loop %.3f to %.3f\n",
                        s.name.c_str(), series.name.c_str(), static_cast<long long>(before.problem->step),
                        static_cast<long long>(p.problem->step), before.kernel, p.kernel, before.loop, p.loop);
        }
        if (is_slow(p)) {
            ++totals.slow;
            std::printf("slow  %-28s %-40s n = %lld: %.2f of the loop's speed\n", s.name.c_str(), series.name.c_str(),
                        static_cast<long long>(p.problem->step), p.loop / p.kernel);
        }
    }
    (void)std::fflush(stdout);
}

// Each norm has code of its own. The other options are left at their first value.
std::vector<Subject> subjects() {
    const char *const norms[] = {"_max", "_one", "_inf", "_frobenius"};
    std::vector<Subject> all;
    for (int id = 0; id < MATRIX_CALLS; ++id) {
        const auto call = static_cast<call_id>(id);
        for (int32_t option = first_option(call); option <= (call == BAND_NORM ? 4 : first_option(call)); ++option) {
            const std::string name = std::string(info_of(call)->name) + (call == BAND_NORM ? norms[option - 1] : "");
            for (const diagops_dtype dtype : kinds) {
                if (has_trait(call, COMPUTES) || std::count(std::begin(widths), std::end(widths), dtype))
                    all.push_back({call, dtype, option, name + "/" + diagops_dtype_name(dtype)});
            }
        }
    }
    return all;
}

// The cliffs print themselves.
class Silent : public benchmark::BenchmarkReporter {
    bool ReportContext(const Context &) override {
        return true;
    }
    void ReportRuns(const std::vector<Run> &) override {}
};

} // namespace

int main(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    Totals totals;
    for (const Subject &s : subjects()) {
        for (const Series &series : series_of(s.call)) {
            const auto run = [=, &totals](benchmark::State &state) {
                while (state.KeepRunning()) scan(s, series, totals);
            };
            benchmark::RegisterBenchmark((s.name + "/" + series.name).c_str(), run)->Iterations(1);
        }
    }
    Silent reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
    std::printf("%lld problems: %lld steep steps, and %lld slow. Times are for each element.\n",
                static_cast<long long>(totals.problems), static_cast<long long>(totals.steps),
                static_cast<long long>(totals.slow));
    return totals.problems > 0 ? 0 : 1;
}
