// What a run prints.
#pragma once

#include "measure.hpp"

struct Result {
    std::string family, call, name;
    Times times;
    bool lost;
    bool single_small; // one matrix of at most 16 x 16
};

void print_heading();
void print_cell(const Result &result);
void print_summary(const std::vector<Result> &results);
