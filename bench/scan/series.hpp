// What the scan walks through. A series is some problems, each a small step from the one before it.
#pragma once

#include "../../tests/harness/typed_calls.h"

#include <string>
#include <vector>

// Where a mask's columns get their labels from.
struct Labels {
    int64_t page = 0;   // positions rise within pages of this many columns, which are in no order. 0 gives no labels
    int32_t groups = 1; // the pages belong to so many sequences
};

struct Problem {
    int64_t step; // the number that the series changes
    diagops_layout m;
    Labels labels = {};
};

struct Series {
    std::string name; // with n for the number that it changes
    std::vector<Problem> problems;
};

// The series for a call.
std::vector<Series> series_of(call_id call);
