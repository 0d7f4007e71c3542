#include "trial.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <random>

namespace {

constexpr int64_t most_elements = 400000;
constexpr int64_t stacked = 2; // a stack has so many diagonals on each side of the main one
constexpr double sample_ns = 15e3;

// Both arrays hold ones, and so do the scalars. Repeated calls then reach no subnormal.
void *ones(diagops_dtype dtype, int array, int64_t count) {
    static std::vector<diagops_c128> arrays[2];
    arrays[array].resize(most_elements);
    auto *const bytes = reinterpret_cast<char *>(arrays[array].data());
    const auto width = static_cast<int64_t>(diagops_dtype_size(dtype));
    dgop_element one = {};
    memcpy(bytes, dgop_one(&one, dtype), sizeof one);
    for (int64_t done = 1; done < count; done *= 2)
        std::copy_n(bytes, std::min(done, count - done) * width, bytes + done * width);
    return bytes;
}

bool works_on_diagonal(call_id call) {
    return info_of(call)->ks == 1 && call != TRI && call != EYE && call != TRIL && call != TRIU && call != DIAG;
}

// Of the same order as the matrix.
diagops_layout stack_of(const diagops_layout &m) {
    const int64_t rows = 2 * stacked + 1;
    if (m.batch_stride == 1) return {m.batch, rows, m.cols, 1, m.cols * m.batch, m.batch};
    return diagops_batched(m.batch, diagops_row_major(rows, m.cols));
}

} // namespace

// The band is the lower triangle, but for a stack. bandwidth gets zeros, so that it must read them all.
Trial::Trial(call_id call, diagops_dtype dtype, int32_t option, const Problem &problem) {
    const diagops_layout &m = problem.m;
    const bool stacks = has_argument(call, STACK);
    const int64_t count = m.batch * std::max(m.rows, 2 * stacked + 1) * m.cols;
    x.dst = ones(dtype, 0, count);
    x.src = x.left = x.right = ones(dtype, 1, count);
    x.dm = info_of(call)->dst == STACK ? stack_of(m) : m;
    x.sm = info_of(call)->src == STACK ? stack_of(m) : m;
    x.lo = stacks ? -stacked : info_of(call)->ks == 2 ? DIAGOPS_K_MIN : 0;
    x.hi = stacks ? stacked : 0;
    x.option = stacks ? DIAGOPS_ALIGN_COLS : option;
    x.uplo = DIAGOPS_LOWER;
    memcpy(&x.a, x.src, sizeof x.a);
    memcpy(&x.b, x.src, sizeof x.b);
    if (call == BANDWIDTH)
        x.src = memset(ones(dtype, 1, count), 0, static_cast<size_t>(count) * diagops_dtype_size(dtype));

    const bool narrow = stacks && call != DIAG_UNSTACK_FILL;
    elements = m.batch * m.cols * (works_on_diagonal(call) ? 1 : narrow ? 2 * stacked + 1 : m.rows);
    if (has_labels(call)) label(problem);
}

// Each matrix has labels of its own. The rows are the last tokens of their sequences.
void Trial::label(const Problem &problem) {
    const diagops_layout &m = problem.m;
    const auto [page, groups] = problem.labels;
    std::minstd_rand random(static_cast<uint32_t>(problem.step));
    for (int64_t b = 0; b < m.batch; ++b) {
        for (int64_t i = 0; i < m.rows; ++i) {
            row_positions.push_back(static_cast<int32_t>(std::max<int64_t>((m.cols - m.rows + i) / groups - b % 2, 0)));
            row_groups.push_back(static_cast<int32_t>(i % groups));
        }
        std::vector<int64_t> pages(page ? static_cast<size_t>((m.cols + page - 1) / page) : 0);
        std::iota(pages.begin(), pages.end(), 0);
        std::shuffle(pages.begin(), pages.end(), random);
        for (int64_t j = 0; page && j < m.cols; ++j) {
            const int64_t place = pages[static_cast<size_t>(j / page)];
            col_positions.push_back(static_cast<int32_t>(place / groups * page + j % page));
            col_groups.push_back(static_cast<int32_t>(place % groups));
        }
    }
    x.rows = {row_positions.data(), row_groups.data(), m.rows};
    x.intervals = {nullptr, row_positions.data(), row_groups.data(), m.rows};
    if (page) x.cols = {col_positions.data(), col_groups.data(), m.cols};
}

bool Trial::is_taken_by(typed_call call) const {
    return call(&x) == DIAGOPS_OK;
}

double Trial::time(typed_call call, int samples) const {
    const auto sample = [&](int64_t calls) {
        const auto start = std::chrono::steady_clock::now();
        for (int64_t n = 0; n < calls; ++n) call(&x);
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
               static_cast<double>(calls);
    };
    call(&x);
    double best = sample(1);
    const auto calls = static_cast<int64_t>(std::ceil(sample_ns / best));
    for (int n = 0; n < samples; ++n) best = std::min(best, sample(calls));
    return best;
}
