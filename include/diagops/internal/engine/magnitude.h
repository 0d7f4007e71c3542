/* Absolute values, distances and their maxima, in double.
 *
 * Without their sign, the bits of floats are in the order of their sizes, and those of NaN come last. So a maximum that
 * compares bits keeps NaN, even under -ffast-math. */
#ifndef DGOP_ENGINE_MAGNITUDE_H
#define DGOP_ENGINE_MAGNITUDE_H

#include "../base/job.h"
#include "../simd/scalar.h"

DGOP_BEGIN

DGOP_INLINE double dgop_fabs(double x) {
#if DGOP_GNU
    return __builtin_fabs(x);
#else
    return dgop_double_of(dgop_double_bits(x) & INT64_MAX);
#endif
}

/* Whether one absolute value is at most another, where NaN is the largest. Floats compare faster than their bits
 * do, where they can be trusted. */
DGOP_INLINE bool dgop_is_at_most(double x, double limit) {
    if (!DGOP_FINITE_MATH) return DGOP_LIKELY(x <= limit) || limit != limit;
    uint64_t bits = dgop_double_bits(x);
    DGOP_KEEP_NAN(bits);
    return bits <= dgop_double_bits(limit);
}

/* The larger of two absolute values, or NaN if either is. The branch is seldom taken, so nothing waits for `so_far`. */
DGOP_INLINE double dgop_larger(double so_far, double x) {
    return DGOP_LIKELY(dgop_is_at_most(x, so_far)) ? so_far : x;
}

/* No literal would do: GCC's -fsingle-precision-constant rounds them all to float. */
DGOP_INLINE double dgop_power_of_two(int32_t exponent) {
    return dgop_double_of((uint64_t)(1023 + exponent) << 52);
}

/* What the terms of a sum of squares must be multiplied by, if it may have overflowed or lost them; otherwise 1. */
DGOP_INLINE double dgop_overflow_scale(double squares) {
    return dgop_power_of_two(squares > dgop_power_of_two(963) ? -600 : squares < dgop_power_of_two(-897) ? 600 : 0);
}

/* Whether the bits of a sum of squares are those of 0, or of a number that needs no scale. */
DGOP_INLINE bool dgop_is_safe_square(uint64_t bits) {
    DGOP_KEEP_NAN(bits);
    return bits == 0 || (bits <= dgop_double_bits(DBL_MAX) && dgop_overflow_scale(dgop_double_of(bits)) == 1.0);
}

/* scale * x. Without `volatile`, -ffast-math would take the scale out of a sum of squares. */
DGOP_INLINE double dgop_scaled(double x, double scale) {
    if (scale == 1.0) return x;
    const volatile double product = scale * x;
    return product;
}

DGOP_INLINE double dgop_hypot(double re, double im) {
    const double scale = dgop_overflow_scale(re * re + im * im);
    if (DGOP_LIKELY(scale == 1.0) || (dgop_double_bits(re) | dgop_double_bits(im)) << 1 == 0)
        return dgop_fabs(dgop_sqrt(re * re + im * im));
    re = dgop_scaled(re, scale);
    im = dgop_scaled(im, scale);
    return dgop_fabs(dgop_sqrt(re * re + im * im) / scale);
}

DGOP_INLINE diagops_c128 dgop_add_complex(diagops_c128 a, diagops_c128 b) {
    const diagops_c128 sum = {a.re + b.re, a.im + b.im};
    return sum;
}

/* What a real number adds to a norm: its absolute value, or for the Frobenius norm the square of scale * x. The square
 * of a double may vanish, so it gets up to DBL_MIN more. That changes no sum that is trusted, and only zeros
 * then sum to 0. */
DGOP_INLINE double dgop_real_term(double x, diagops_norm norm, double scale, bool may_vanish) {
    x = dgop_scaled(x, scale);
    if (norm != DIAGOPS_NORM_FROBENIUS) return dgop_fabs(x);
    return may_vanish ? x * x + (dgop_fabs(x) < DBL_MIN ? dgop_fabs(x) : DBL_MIN) : x * x;
}

/* Takes a term, or the total of some terms, into a norm's total. */
DGOP_INLINE double dgop_combine(diagops_norm norm, double total, double term) {
    return norm == DIAGOPS_NORM_MAX ? dgop_larger(total, term) : total + term;
}

/* The absolute value of `gap`, which is a - b, but 0 for equal infinities too. */
DGOP_INLINE double dgop_real_distance(double a, double b, double gap) {
    if (!DGOP_FINITE_MATH) return a == b ? 0.0 : dgop_fabs(gap);
    uint64_t a_bits = dgop_double_bits(a);
    uint64_t b_bits = dgop_double_bits(b);
    DGOP_KEEP_NAN(a_bits);
    DGOP_KEEP_NAN(b_bits);
    const uint64_t nan_if_a_is = (a_bits & INT64_MAX) > (uint64_t)0x7FF << 52 ? a_bits : 0;
    return dgop_double_of((a_bits == b_bits ? nan_if_a_is : dgop_double_bits(gap)) & INT64_MAX);
}

/* Writes the results of some matrices, from matrix `first` on, for a call that measures each as a double. */
DGOP_INLINE void dgop_store_results(const dgop_job *job, int64_t first, const double *results, int64_t count) {
    if (job->dst.m.batch_stride == 1 && count > 1) {
        DGOP_MEMCPY(dgop_at(&job->dst, first, 0, 0, 8), results, (size_t)count * sizeof *results);
        return;
    }
    for (int64_t b = 0; b < count; ++b) dgop_store_double(dgop_at(&job->dst, first + b, 0, 0, 8), results[b]);
}

DGOP_END

#endif
