#include "series.hpp"

#include <algorithm>

namespace {

// Every number up to 20, and then steps of a tenth.
template <class Make>
Series walk(const char *name, int64_t first, int64_t last, Make make) {
    Series series = {name, {}};
    for (int64_t n = first; n <= last; n += std::max<int64_t>(n / 10, 1)) {
        series.problems.push_back(make(n));
        series.problems.back().step = n;
    }
    return series;
}

Problem dense(int64_t batch, int64_t rows, int64_t cols, Labels labels = {}) {
    return {0, diagops_batched(batch, diagops_row_major(rows, cols)), labels};
}

Problem batch_innermost(int64_t batch, int64_t side) {
    return {0, {batch, side, side, 1, side * batch, batch}};
}

} // namespace

std::vector<Series> series_of(call_id call) {
    std::vector<Series> all = {
        walk("one n x n", 10, 300, [](int64_t n) { return dense(1, n, n); }),
        walk("8,000 elements in n x n", 2, 40, [](int64_t n) { return dense(8000 / (n * n), n, n); }),
        walk("n x 3 x 3", 12, 400, [](int64_t n) { return dense(n, 3, 3); }),
        walk("n x 14 x 14", 1, 24, [](int64_t n) { return dense(n, 14, 14); }),
        walk("n x 6 x 6, batch innermost", 3, 400, [](int64_t n) { return batch_innermost(n, 6); })};
    if (!has_labels(call)) return all;
    all.insert(all.end(), {walk("64 x 1 x n, no labels", 2, 1200, [](int64_t n) { return dense(64, 1, n); }),
                           walk("64 x 1 x n, pages of 16", 2, 1200, [](int64_t n) { return dense(64, 1, n, {16}); }),
                           walk("200 x n, pages of 4", 2, 600, [](int64_t n) { return dense(1, 200, n, {4}); }),
                           walk("200 x n, no order", 2, 600,
                                [](int64_t n) {
                                    return dense(1, 200, n, {1, 4});
                                }),
                           walk("n x 1,000, pages of 64", 1, 80, [](int64_t n) { return dense(1, n, 1000, {64}); }),
                           walk("50 x 1,000, pages of n", 1, 1000, [](int64_t n) { return dense(1, 50, 1000, {n}); }),
                           walk("50 x 1,000, 4 sequences in pages of n", 1, 250, [](int64_t n) {
                               return dense(1, 50, 1000, {n, 4});
                           })});
    return all;
}
