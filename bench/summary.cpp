// The tables that end a run.
#include "measure.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace {

void print_cells(const std::vector<Result> &results) {
    std::printf("\n%-46s %13s %7s %6s  %s\n", "cell", "diagops, ns", "ratio", "floor", "fastest rival");
    for (const Result &r : results) {
        std::printf("%-46s %13.1f %7.2f %5.0f%%  %s%s\n", r.cell->name().c_str(), r.diagops, r.ratio(),
                    100 * r.floor / r.diagops, r.best_rival.c_str(), r.lost() ? "  LOST" : "");
    }
}

void print_means(const std::vector<Result> &results, bool by_call) {
    struct Group {
        double log_sum = 0;
        int cells = 0, lost = 0;
    };
    std::map<std::string, Group> groups;
    for (const Result &r : results) {
        Group &group = groups[r.cell->family + (by_call ? "/" + r.cell->call : "")];
        group.log_sum += std::log(r.ratio());
        group.cells += 1;
        group.lost += r.lost();
    }
    std::printf("\n%-28s %14s %6s %5s\n", by_call ? "call" : "family", "geometric mean", "cells", "lost");
    for (const auto &[name, group] : groups) {
        std::printf("%-28s %14.2f %6d %5d\n", name.c_str(), std::exp(group.log_sum / group.cells), group.cells,
                    group.lost);
    }
}

} // namespace

void print_summary(const std::vector<Result> &results) {
    print_cells(results);
    print_means(results, true);
    print_means(results, false);
    std::printf(
        "\nratio: the fastest rival's time over diagops's. floor: memset's or memcpy's time over diagops's.\n"
        "In cliffs, overhead, scaling and threads, the rival is diagops on dense row-major f32, per byte.\n\nLost:");
    for (const Result &r : results) {
        if (r.lost()) std::printf("\n  %-46s %.2f", r.cell->name().c_str(), r.ratio());
    }
    std::printf("%s\n",
                std::none_of(results.begin(), results.end(), [](const Result &r) { return r.lost(); }) ? " none" : "");
}
