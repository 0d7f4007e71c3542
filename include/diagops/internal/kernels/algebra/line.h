/* One line of arithmetic: the row operation that all calls share that compute element by element. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_LINE_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_LINE_H

#include "../../base/number.h"
#include "../../base/walk.h"
#include "../../target/reals.h"

DIAGOPS_IMPL_BEGIN

/* A formula's p or q: one for the whole line, or if it `varies`, which is a constant, one every `step` bytes. */
typedef struct {
    const uint8_t *data;
    int64_t step;
    bool varies;
} diagops_impl_factor;

DIAGOPS_IMPL_INLINE diagops_impl_factor diagops_impl_factor_of(const void *data, int64_t step, bool varies) {
    const diagops_impl_factor factor = {(const uint8_t *)data, step, varies};
    return factor;
}

#if DIAGOPS_IMPL_REALS
typedef struct {
    diagops_impl_formula formula;
    uint8_t *dst;
    const uint8_t *src;
    diagops_impl_factor p, q;
    diagops_impl_lanes all_p, all_q;
} diagops_impl_row;

/* The results for `count` elements from element n on. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_evaluate(const diagops_impl_row *row, int64_t n, int64_t count,
                                                             diagops_dtype dtype) {
    const int64_t at = n * diagops_impl_width(dtype);
    const diagops_impl_lanes p = row->p.varies ? diagops_impl_load_reals(row->p.data + at, count, dtype) : row->all_p;
    const diagops_impl_lanes q = row->q.varies ? diagops_impl_load_reals(row->q.data + at, count, dtype) : row->all_q;
    const diagops_impl_lanes x = diagops_impl_load_reals(row->src + at, count, dtype);
    if (row->formula == DIAGOPS_IMPL_PLUS) return diagops_impl_reals_add(x, p, dtype);
    const diagops_impl_lanes product = diagops_impl_reals_multiply(p, x, dtype);
    if (row->formula == DIAGOPS_IMPL_BLEND)
        return diagops_impl_reals_add(
            product, diagops_impl_reals_multiply(q, diagops_impl_load_reals(row->dst + at, count, dtype), dtype),
            dtype);
    return row->formula == DIAGOPS_IMPL_SANDWICH ? diagops_impl_reals_multiply(product, q, dtype) : product;
}

/* Covers a contiguous line with pieces of the largest size that fits. The last overlaps, so it is computed first. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_run(const diagops_impl_row *row, int64_t count, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    DIAGOPS_IMPL_UNROLL
    for (int32_t halvings = 0; halvings < 4; ++halvings) {
        const int64_t size = diagops_impl_real_count(dtype) >> halvings;
        if (size == 0 || count < size) continue;
        const diagops_impl_lanes last = diagops_impl_evaluate(row, count - size, size, dtype);
        int64_t n = 0;
        for (; halvings == 0 && n < count - 2 * size; n += 2 * size) {
            const diagops_impl_lanes first = diagops_impl_evaluate(row, n, size, dtype);
            const diagops_impl_lanes second = diagops_impl_evaluate(row, n + size, size, dtype);
            diagops_impl_store_reals(row->dst + n * width, first, size, dtype);
            diagops_impl_store_reals(row->dst + (n + size) * width, second, size, dtype);
        }
        if (size > 1 && n < count - size)
            diagops_impl_store_reals(row->dst + n * width, diagops_impl_evaluate(row, n, size, dtype), size, dtype);
        diagops_impl_store_reals(row->dst + (count - size) * width, last, size, dtype);
        count = 0; /* as in diagops_impl_write_padded */
    }
}
#endif

/* Whether a line's arrays are all runs. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_run(diagops_impl_axis line, diagops_impl_factor p, diagops_impl_factor q,
                                             int64_t width) {
    return line.to == width && line.from == width && (!p.varies || p.step == width) && (!q.varies || q.step == width);
}

/* Computes a line that has elements. dst may be src. `run` is a constant, and says what diagops_impl_is_run does. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_line(diagops_impl_formula formula, uint8_t *dst, const uint8_t *src,
                                                   diagops_impl_axis line, diagops_impl_factor p, diagops_impl_factor q,
                                                   bool run, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    if (run && diagops_impl_has_reals(dtype)) {
        const diagops_impl_row row = {
            formula, dst, src, p, q, diagops_impl_splat_real(p.data, dtype), diagops_impl_splat_real(q.data, dtype)};
        diagops_impl_compute_run(&row, line.count, dtype);
        return;
    }
#endif
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_number all_p = diagops_impl_load_number(p.data, dtype);
    const diagops_impl_number all_q = diagops_impl_load_number(q.data, dtype);
    if (run) { /* in the form that a compiler vectorises */
        for (int64_t n = 0; n < line.count; ++n)
            diagops_impl_compute(formula, dst + n * width, src + n * width,
                                 p.varies ? diagops_impl_load_number(p.data + n * width, dtype) : all_p,
                                 q.varies ? diagops_impl_load_number(q.data + n * width, dtype) : all_q, dtype);
        return;
    }
    for (;; line.count -= 4) { /* as in diagops_impl_copy_line */
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4;
             ++done, dst += line.to, src += line.from, p.data += p.step, q.data += q.step) {
            diagops_impl_compute(formula, dst, src, p.varies ? diagops_impl_load_number(p.data, dtype) : all_p,
                                 q.varies ? diagops_impl_load_number(q.data, dtype) : all_q, dtype);
            if (!DIAGOPS_IMPL_LIKELY(done < line.count)) return;
        }
    }
}

DIAGOPS_IMPL_END

#endif
