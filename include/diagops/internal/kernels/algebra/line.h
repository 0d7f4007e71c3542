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

/* `old` is the destination, of which a blend reads `count` elements. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_apply(diagops_impl_formula formula, diagops_impl_lanes x,
                                                          diagops_impl_lanes p, diagops_impl_lanes q,
                                                          const uint8_t *old, int64_t count, diagops_dtype dtype) {
    if (formula == DIAGOPS_IMPL_PLUS) return diagops_impl_reals_add(x, p, dtype);
    const diagops_impl_lanes product = diagops_impl_reals_multiply(p, x, dtype);
    if (formula == DIAGOPS_IMPL_BLEND)
        return diagops_impl_reals_add(
            product, diagops_impl_reals_multiply(q, diagops_impl_load_reals(old, count, dtype), dtype), dtype);
    return formula == DIAGOPS_IMPL_SANDWICH ? diagops_impl_reals_multiply(product, q, dtype) : product;
}

/* The results for `count` elements from element n on. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_evaluate(const diagops_impl_row *row, int64_t n, int64_t count,
                                                             diagops_dtype dtype) {
    const int64_t at = n * diagops_impl_width(dtype);
    const diagops_impl_lanes p = row->p.varies ? diagops_impl_load_reals(row->p.data + at, count, dtype) : row->all_p;
    const diagops_impl_lanes q = row->q.varies ? diagops_impl_load_reals(row->q.data + at, count, dtype) : row->all_q;
    return diagops_impl_apply(row->formula, diagops_impl_load_reals(row->src + at, count, dtype), p, q, row->dst + at,
                              count, dtype);
}

/* Does some vectors of a line. The units are those of the source and of the factors that vary. */
DIAGOPS_IMPL_INLINE void diagops_impl_gather_vectors(const diagops_impl_row *row, int64_t count, int64_t from,
                                                     int64_t unit, int64_t factor_unit, diagops_dtype dtype) {
    for (int64_t n = 0; n < count; n += diagops_impl_real_count(dtype)) {
        uint8_t *const dst = row->dst + n * diagops_impl_width(dtype);
        const diagops_impl_lanes p =
            row->p.varies ? diagops_impl_gather_reals(row->p.data + n * row->p.step, row->p.step, factor_unit, dtype)
                          : row->all_p;
        const diagops_impl_lanes q =
            row->q.varies ? diagops_impl_gather_reals(row->q.data + n * row->q.step, row->q.step, factor_unit, dtype)
                          : row->all_q;
        diagops_impl_store_reals(dst,
                                 diagops_impl_apply(row->formula,
                                                    diagops_impl_gather_reals(row->src + n * from, from, unit, dtype),
                                                    p, q, dst, diagops_impl_real_count(dtype), dtype),
                                 diagops_impl_real_count(dtype), dtype);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_factors_step(const diagops_impl_row *row, int64_t step) {
    return (!row->p.varies || row->p.step == step) && (!row->q.varies || row->q.step == step);
}

/* Does the first elements of a line that is a run in the destination, and in the source or the factors. It returns how
 * many: whole vectors, and never all. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_compute_gathered(const diagops_impl_row *row, diagops_impl_axis line,
                                                          diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t count = (line.count - 1) & -diagops_impl_real_count(dtype);
    const bool varies = row->p.varies || row->q.varies;
    if (varies && line.from == width && diagops_impl_factors_step(row, -width))
        diagops_impl_gather_vectors(row, count, width, 1, -1, dtype);
    else if (varies && line.from == width)
        diagops_impl_gather_vectors(row, count, width, 1, 0, dtype);
    else if (!diagops_impl_factors_step(row, width))
        return 0;
    else if (line.from == -width)
        diagops_impl_gather_vectors(row, count, -width, -1, 1, dtype);
    else
        diagops_impl_gather_vectors(row, count, line.from, 0, 1, dtype);
    return count;
}

/* Covers a contiguous line of at least `size` elements with pieces of that size. The last overlaps, so it is computed
 * first. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_pieces(const diagops_impl_row *row, int64_t count, int64_t size,
                                                     diagops_dtype dtype) {
    const diagops_impl_lanes last = diagops_impl_evaluate(row, count - size, size, dtype);
    if (size == diagops_impl_real_count(dtype)) {
        for (int64_t n = 0; n < count - size; n += size)
            diagops_impl_store_reals(row->dst + n * diagops_impl_width(dtype),
                                     diagops_impl_evaluate(row, n, size, dtype), size, dtype);
    } else if (count > size) {
        diagops_impl_store_reals(row->dst, diagops_impl_evaluate(row, 0, size, dtype), size, dtype);
    }
    diagops_impl_store_reals(row->dst + (count - size) * diagops_impl_width(dtype), last, size, dtype);
}

/* The same for a long line, whose pieces between the ends are aligned in the destination. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_long(const diagops_impl_row *row, int64_t count, diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(dtype);
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_lanes first = diagops_impl_evaluate(row, 0, size, dtype);
    const diagops_impl_lanes last = diagops_impl_evaluate(row, count - size, size, dtype);
    int64_t n = size - (int64_t)((uintptr_t)row->dst / (uintptr_t)width % (uintptr_t)size);
    for (; n < count - 2 * size; n += 2 * size) {
        const diagops_impl_lanes even = diagops_impl_evaluate(row, n, size, dtype);
        const diagops_impl_lanes odd = diagops_impl_evaluate(row, n + size, size, dtype);
        diagops_impl_store_reals(row->dst + n * width, even, size, dtype);
        diagops_impl_store_reals(row->dst + (n + size) * width, odd, size, dtype);
    }
    if (n < count - size)
        diagops_impl_store_reals(row->dst + n * width, diagops_impl_evaluate(row, n, size, dtype), size, dtype);
    diagops_impl_store_reals(row->dst, first, size, dtype);
    diagops_impl_store_reals(row->dst + (count - size) * width, last, size, dtype);
}

/* The same for a constant count of at most 16, with no loop left. The last piece is the smallest that covers the rest.
 * So no piece of under 16 bytes overlaps another: for WebAssembly, Clang 14 moves loads past the store of one. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_few(const diagops_impl_row *row, int64_t count, diagops_dtype dtype) {
    const int64_t size = diagops_impl_min(diagops_impl_real_count(dtype), count >= 8   ? 8
                                                                          : count >= 4 ? 4
                                                                          : count >= 2 ? 2
                                                                                       : 1);
    const int64_t rest = (count - 1) % size + 1;
    const int64_t tail = rest > 4 ? 8 : rest == 3 ? 4 : rest;
    const diagops_impl_lanes last = diagops_impl_evaluate(row, count - tail, tail, dtype);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < 7; ++n) {
        if (n * size < count - rest)
            diagops_impl_store_reals(row->dst + n * size * diagops_impl_width(dtype),
                                     diagops_impl_evaluate(row, n * size, size, dtype), size, dtype);
    }
    diagops_impl_store_reals(row->dst + (count - tail) * diagops_impl_width(dtype), last, tail, dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_compute_run(const diagops_impl_row *row, int64_t count, diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(dtype);
    if (count > 8 * size)
        diagops_impl_compute_long(row, count, dtype);
    else if (count >= size)
        diagops_impl_compute_pieces(row, count, size, dtype);
    else if (size > 4 && count >= 4)
        diagops_impl_compute_pieces(row, count, 4, dtype);
    else if (size > 2 && count == 3)
        diagops_impl_compute_few(row, 3, dtype);
    else if (size > 2 && count == 2)
        diagops_impl_compute_few(row, 2, dtype);
    else
        diagops_impl_compute_few(row, 1, dtype);
}
#endif

/* Computes a line that has elements. dst may be src. `run` is a constant, and says that all of its arrays are runs. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_line(diagops_impl_formula formula, uint8_t *dst, const uint8_t *src,
                                                   diagops_impl_axis line, diagops_impl_factor p, diagops_impl_factor q,
                                                   bool run, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    if (run ? diagops_impl_has_reals(dtype)
            : diagops_impl_gathers_reals(dtype) && line.to == diagops_impl_width(dtype) &&
                  line.count > diagops_impl_real_count(dtype)) {
        const diagops_impl_row row = {
            formula, dst, src, p, q, diagops_impl_splat_real(p.data, dtype), diagops_impl_splat_real(q.data, dtype)};
        if (run) {
            diagops_impl_compute_run(&row, line.count, dtype);
            return;
        }
        const int64_t done = diagops_impl_compute_gathered(&row, line, dtype);
        line.count -= done;
        dst += done * line.to;
        src += done * line.from;
        p.data += done * p.step;
        q.data += done * q.step;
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
    for (; line.count >= 4; line.count -= 4) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n)
            diagops_impl_compute(formula, dst + n * line.to, src + n * line.from,
                                 p.varies ? diagops_impl_load_number(p.data + n * p.step, dtype) : all_p,
                                 q.varies ? diagops_impl_load_number(q.data + n * q.step, dtype) : all_q, dtype);
        if (line.count == 4) return;
        dst += 4 * line.to;
        src += 4 * line.from;
        p.data += 4 * p.step;
        q.data += 4 * q.step;
    }
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < 3; ++n) {
        if (n > 0 && n >= line.count) continue;
        diagops_impl_compute(formula, dst + n * line.to, src + n * line.from,
                             p.varies ? diagops_impl_load_number(p.data + n * p.step, dtype) : all_p,
                             q.varies ? diagops_impl_load_number(q.data + n * q.step, dtype) : all_q, dtype);
    }
}

DIAGOPS_IMPL_END

#endif
