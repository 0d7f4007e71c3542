#include "summary.hpp"

#include <cmath>
#include <cstdio>

namespace {

struct Mean {
    double log_sum = 0;
    int count = 0;

    void add(double ratio) {
        log_sum += std::log(ratio);
        ++count;
    }
    void print() const {
        if (count > 0)
            std::printf(" %7.2f", std::exp(log_sum / count));
        else
            std::printf(" %7s", "-");
    }
};

struct Group {
    Mean all, larger;
    int lost = 0, far_behind = 0;
    const Result *worst = nullptr;

    void add(const Result &result) {
        const double ratio = result.times.ratio();
        all.add(ratio);
        if (!result.single_small) larger.add(ratio);
        lost += result.lost;
        far_behind += ratio < 1 / 1.5;
        if (!worst || ratio < worst->times.ratio()) worst = &result;
    }
};

void print_means(const std::vector<Result> &results, bool by_call) {
    std::map<std::string, Group> groups;
    for (const Result &r : results) groups[r.family + (by_call ? "/" + r.call : "")].add(r);
    std::printf("\n%-40s %7s %7s %6s %5s %6s  %s\n", by_call ? "call" : "family", "mean", "larger", "cells", "lost",
                "< 0.67", "worst cell");
    for (const auto &[name, group] : groups) {
        std::printf("%-40s", name.c_str());
        group.all.print();
        group.larger.print();
        std::printf(" %6d %5d %6d  %.2f %s\n", group.all.count, group.lost, group.far_behind,
                    group.worst->times.ratio(), group.worst->name.substr(name.size() + 1).c_str());
    }
}

} // namespace

void print_heading() {
    std::printf("\n%-66s %13s %7s %6s  %s\n", "cell", "diagops, ns", "ratio", "floor", "fastest rival");
}

void print_cell(const Result &result) {
    const Times &t = result.times;
    std::printf("%-66s %13.1f %7.2f %5.0f%%  %s%s\n", result.name.c_str(), t.diagops, t.ratio(),
                100 * t.floor / t.diagops, t.best_rival.c_str(), result.lost ? "  LOST" : "");
    (void)std::fflush(stdout);
}

void print_summary(const std::vector<Result> &results) {
    print_means(results, true);
    print_means(results, false);
    std::printf("\nratio: the fastest rival's time over diagops's. floor: memset's or memcpy's time over diagops's.\n"
                "mean: geometric. larger: the same without single matrices of up to 16 x 16.\n"
                "The rival `dense` is diagops itself on dense row-major f32, per byte.\n");
}
