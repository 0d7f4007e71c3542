/* The largest of many absolute values. Vector maxima drop a NaN, so a sum is kept beside them: that is NaN only with
 * one. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_PEAK_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_PEAK_H

#include "../../base/magnitude.h"
#include "../../target/reals.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_REALS

typedef struct {
    diagops_impl_lanes largest, sum;
} diagops_impl_peak;

DIAGOPS_IMPL_INLINE diagops_impl_peak diagops_impl_no_peak(void) {
    const diagops_impl_peak peak = {diagops_impl_no_lanes(), diagops_impl_no_lanes()};
    return peak;
}

/* Takes in two vectors of absolute values. */
DIAGOPS_IMPL_INLINE void diagops_impl_climb(diagops_impl_peak *peak, diagops_impl_lanes a, diagops_impl_lanes b,
                                            diagops_dtype dtype) {
    peak->largest = diagops_impl_reals_max(peak->largest, diagops_impl_reals_max(a, b, dtype), dtype);
    peak->sum = diagops_impl_reals_add(peak->sum, diagops_impl_reals_add(a, b, dtype), dtype);
}

/* Takes in the totals of one or four vectors of doubles. */
DIAGOPS_IMPL_INLINE void diagops_impl_climb_rows(diagops_impl_peak *peak, const diagops_impl_lanes *sums,
                                                 int64_t rows) {
    diagops_impl_lanes pairs[2];
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < 2; ++n) {
        const diagops_impl_lanes a = sums[rows == 1 ? 0 : 2 * n];
        const diagops_impl_lanes b = sums[rows == 1 ? 0 : 2 * n + 1];
        pairs[n] =
            diagops_impl_reals_add(diagops_impl_zip(a, b, false, 8), diagops_impl_zip(a, b, true, 8), DIAGOPS_F64);
    }
    if (DIAGOPS_IMPL_LANES == 2)
        pairs[0] = pairs[1] = diagops_impl_reals_add(
            diagops_impl_lanes_of(diagops_impl_lane(pairs[0], false), diagops_impl_lane(pairs[1], false)),
            diagops_impl_lanes_of(diagops_impl_lane(pairs[0], true), diagops_impl_lane(pairs[1], true)), DIAGOPS_F64);
    diagops_impl_climb(peak, pairs[0], pairs[1], DIAGOPS_F64);
}

DIAGOPS_IMPL_INLINE double diagops_impl_height(const diagops_impl_peak *peak, diagops_dtype dtype) {
    if (DIAGOPS_IMPL_LIKELY(diagops_impl_top_bits(diagops_impl_nan_lanes(peak->sum, dtype)) == 0))
        return diagops_impl_fold_reals(peak->largest, false, dtype);
    return diagops_impl_fold_reals(peak->sum, true, dtype);
}

#endif

DIAGOPS_IMPL_END

#endif
