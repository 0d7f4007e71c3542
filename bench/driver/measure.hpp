// How a cell is compared and timed.
#pragma once

#include "../cell.hpp"

#include <benchmark/benchmark.h>

#include <map>

// The best times of a cell, in nanoseconds. A baseline's is scaled to the cell's bytes.
struct Times {
    double diagops = 0, floor = 0;
    std::map<std::string, double> rivals;
    std::string best_rival;

    double ratio() const {
        return rivals.at(best_rival) / diagops;
    }
    bool misses(Bar bar) const {
        return diagops > rivals.at(best_rival) / bar.ratio + bar.ns;
    }
};

// Runs everyone once. What is wrong with their results, or nothing if they agree.
std::string disagreement(const Cell &cell);

int rounds_for(const Cell &cell, bool full);

// Follows disagreement(), which prepares the buffers. Each iteration of the state is one round, in which the
// contenders are timed in turn.
Times measure(benchmark::State &state, const Cell &cell);
