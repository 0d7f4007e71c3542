/* The norms of small triangles that sum along rows, or not at all. A Frobenius norm is left as its sum of squares. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_TIP_NORM_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_TIP_NORM_H

#include "panel.h"
#include "tip.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_REALS
DIAGOPS_IMPL_INLINE void diagops_impl_take_terms(diagops_impl_peak *peak, diagops_impl_lanes *sum, diagops_impl_lanes x,
                                                 diagops_norm norm, diagops_dtype type) {
    *sum = diagops_impl_reals_add(*sum, x, type);
    if (norm == DIAGOPS_NORM_MAX) peak->largest = diagops_impl_reals_max(peak->largest, x, type);
}

DIAGOPS_IMPL_INLINE void diagops_impl_end_row(diagops_impl_peak *peak, diagops_impl_lanes sum, int64_t count,
                                              diagops_norm norm, diagops_dtype type) {
    if (norm == DIAGOPS_NORM_INF)
        peak->largest = diagops_impl_reals_max(peak->largest, diagops_impl_total_of(sum, count), type);
    peak->sum = diagops_impl_reals_add(peak->sum, sum, type);
}

/* A row of a constant length, in pieces that are powers of two. */
DIAGOPS_IMPL_INLINE void diagops_impl_take_short_row(diagops_impl_peak *peak, const uint8_t *src, int64_t count,
                                                     diagops_norm norm, diagops_dtype dtype) {
    const diagops_dtype type = diagops_impl_lane_type(norm, dtype);
    diagops_impl_lanes sum = diagops_impl_no_lanes();
    DIAGOPS_IMPL_UNROLL
    for (int64_t piece = 0, n = 0; piece < DIAGOPS_IMPL_TIP_ROWS / 2; ++piece) {
        if (n == count) continue;
        const int64_t size = diagops_impl_min(diagops_impl_real_count(type), count - n >= 8   ? 8
                                                                             : count - n >= 4 ? 4
                                                                             : count - n >= 2 ? 2
                                                                                              : 1);
        const diagops_impl_lanes x = diagops_impl_load_terms(norm, src + n * diagops_impl_width(dtype), size,
                                                             diagops_impl_all_but_signs(type), dtype);
        diagops_impl_take_terms(peak, &sum, x, norm, type);
        if (n == 0) sum = x;
        n += size;
    }
    diagops_impl_end_row(peak, sum, count, norm, type);
}

/* A longer one. Its last vector moves back, and what that repeats is masked off. */
DIAGOPS_IMPL_INLINE void diagops_impl_take_long_row(diagops_impl_peak *peak, const uint8_t *src, int64_t count,
                                                    diagops_norm norm, diagops_dtype dtype) {
    const diagops_dtype type = diagops_impl_lane_type(norm, dtype);
    const int64_t size = diagops_impl_real_count(type);
    const diagops_impl_lanes repeated = diagops_impl_words_greater(
        diagops_impl_words_of((int32_t)(-count & (size - 1))), diagops_impl_lane_numbers(0, type));
    diagops_impl_lanes sum =
        diagops_impl_load_terms(norm, src + (count - size) * diagops_impl_width(dtype), size,
                                diagops_impl_lanes_andnot(repeated, diagops_impl_all_but_signs(type)), dtype);
    diagops_impl_peak row = {sum, sum};
    for (int64_t n = 0; n < count - size; n += size)
        diagops_impl_take_terms(&row, &sum,
                                diagops_impl_load_terms(norm, src + n * diagops_impl_width(dtype), size,
                                                        diagops_impl_all_but_signs(type), dtype),
                                norm, type);
    if (norm == DIAGOPS_NORM_MAX) peak->largest = diagops_impl_reals_max(peak->largest, row.largest, type);
    diagops_impl_end_row(peak, sum, size, norm, type);
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_tip_norms(const diagops_impl_tip *tip, diagops_norm norm, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    for (int64_t b = 0; b < tip->batch.count; ++b) {
        const uint8_t *src = tip->src + b * tip->batch.from;
        diagops_impl_peak peak = diagops_impl_no_peak();
        DIAGOPS_IMPL_UNROLL
        for (int64_t t = 1; t <= DIAGOPS_IMPL_TIP_ROWS; ++t) {
            diagops_impl_take_short_row(&peak, src, t, norm, dtype);
            if (t == tip->rows.count) break;
            src += tip->rows.from;
        }
        for (int64_t t = DIAGOPS_IMPL_TIP_ROWS + 1; t <= tip->rows.count; ++t)
            diagops_impl_take_long_row(&peak, src + (t - DIAGOPS_IMPL_TIP_ROWS - 1) * tip->rows.from, t, norm, dtype);
        diagops_impl_store_double(tip->dst + b * tip->batch.to,
                                  norm == DIAGOPS_NORM_FROBENIUS
                                      ? diagops_impl_fold_reals(peak.sum, true, DIAGOPS_F64)
                                      : diagops_impl_height(&peak, diagops_impl_lane_type(norm, dtype)));
    }
#else
    (void)tip, (void)norm, (void)dtype;
#endif
}

typedef void (*diagops_impl_tip_measurer)(const diagops_impl_tip *tip);
#define DIAGOPS_IMPL_TIP_NORM(name, norm)                                             \
    DIAGOPS_IMPL_INLINE void name(const diagops_impl_tip *tip, diagops_dtype dtype) { \
        diagops_impl_tip_norms(tip, norm, dtype);                                     \
    }                                                                                 \
    DIAGOPS_IMPL_PER_REAL(name, diagops_impl_tip_measurer, diagops_impl_tip)
DIAGOPS_IMPL_TIP_NORM(diagops_impl_tip_maxima, DIAGOPS_NORM_MAX)
DIAGOPS_IMPL_TIP_NORM(diagops_impl_tip_row_sums, DIAGOPS_NORM_INF)
DIAGOPS_IMPL_TIP_NORM(diagops_impl_tip_squares, DIAGOPS_NORM_FROBENIUS)

DIAGOPS_IMPL_END

#endif
