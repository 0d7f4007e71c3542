// How a cell is compared and timed.
#pragma once

#include "cell.hpp"

#include <benchmark/benchmark.h>

#include <map>

// The best times of a cell, in nanoseconds. A baseline's is scaled to the cell's bytes.
struct Result {
    const Cell *cell = nullptr;
    double diagops = 0, floor = 0;
    std::map<std::string, double> rivals;
    std::string best_rival;

    double ratio() const {
        return rivals.at(best_rival) / diagops;
    }
    // Below 0.9 of the best peer, or for a variant, slower than 1.3 times its baseline, or for the nd_ form on a small
    // matrix, more than 30 ns slower.
    bool lost() const;
};

// Each iteration of the state is one round, in which every contender is timed once. False if their results differ.
bool measure(benchmark::State &state, const Cell &cell, Result &result);

void print_summary(const std::vector<Result> &results);
