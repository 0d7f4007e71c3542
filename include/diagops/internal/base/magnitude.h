/* Absolute values, distances and their maxima, in double. */
#ifndef DIAGOPS_IMPL_BASE_MAGNITUDE_H
#define DIAGOPS_IMPL_BASE_MAGNITUDE_H

#include "../../options.h"
#include "number.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE double diagops_impl_absolute(double x) {
#if DIAGOPS_IMPL_GNU
    return __builtin_fabs(x);
#else
    return diagops_impl_double_of(diagops_impl_double_bits(x) & INT64_MAX);
#endif
}

/* The larger of two absolute values, or NaN if either is. The branch is seldom taken, so nothing waits for `so_far`. */
DIAGOPS_IMPL_INLINE double diagops_impl_larger(double so_far, double x) {
    if (DIAGOPS_IMPL_LIKELY(x <= so_far)) return so_far;
    return so_far == so_far ? x : so_far;
}

/* What the terms of a sum of squares must be multiplied by, if it may have overflowed or lost them; otherwise 1. */
DIAGOPS_IMPL_INLINE double diagops_impl_rescue(double squares) {
    const uint64_t exponent = squares > 1e290 ? 1023 - 600 : squares < 1e-270 ? 1023 + 600 : 1023;
    return diagops_impl_double_of(exponent << 52);
}

DIAGOPS_IMPL_INLINE double diagops_impl_hypot(double re, double im) {
    const double scale = diagops_impl_rescue(re * re + im * im);
    if (DIAGOPS_IMPL_LIKELY(scale == 1.0)) return diagops_impl_absolute(diagops_impl_root(re * re + im * im));
    re *= scale;
    im *= scale;
    return diagops_impl_absolute(diagops_impl_root(re * re + im * im) / scale);
}

DIAGOPS_IMPL_INLINE double diagops_impl_modulus(diagops_impl_number x, diagops_dtype dtype) {
    const double re = diagops_impl_part_to_double(x.re, dtype);
    return diagops_impl_is_complex(dtype) ? diagops_impl_hypot(re, diagops_impl_part_to_double(x.im, dtype))
                                          : diagops_impl_absolute(re);
}

/* The square of the modulus of scale * x. */
DIAGOPS_IMPL_INLINE double diagops_impl_square(diagops_impl_number x, double scale, diagops_dtype dtype) {
    const double re = scale * diagops_impl_part_to_double(x.re, dtype);
    const double im = scale * diagops_impl_part_to_double(x.im, dtype);
    return diagops_impl_is_complex(dtype) ? re * re + im * im : re * re;
}

/* Takes one more element into a norm: into a maximum, a sum, or a sum of the squares of scale * x. */
DIAGOPS_IMPL_INLINE double diagops_impl_accumulate(diagops_norm norm, double so_far, diagops_impl_number x,
                                                   double scale, diagops_dtype dtype) {
    if (norm == DIAGOPS_NORM_FROBENIUS) return so_far + diagops_impl_square(x, scale, dtype);
    return norm == DIAGOPS_NORM_MAX ? diagops_impl_larger(so_far, diagops_impl_modulus(x, dtype))
                                    : so_far + diagops_impl_modulus(x, dtype);
}

/* a - b, which is 0 for equal infinities too. Between integers it is the exact distance, rounded. */
DIAGOPS_IMPL_INLINE double diagops_impl_difference(diagops_impl_part a, diagops_impl_part b, diagops_dtype dtype) {
    if (diagops_impl_traits_of(dtype)->fraction == 0) {
        const bool less = diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_SIGNED
                              ? (int64_t)a.whole < (int64_t)b.whole
                              : a.whole < b.whole;
        return (double)(less ? b.whole - a.whole : a.whole - b.whole);
    }
    const bool equal = diagops_impl_part_to_double(a, dtype) == diagops_impl_part_to_double(b, dtype);
    return equal ? 0.0 : diagops_impl_part_to_double(diagops_impl_part_subtract(a, b), dtype);
}

DIAGOPS_IMPL_INLINE double diagops_impl_distance(diagops_impl_number a, diagops_impl_number b, diagops_dtype dtype) {
    const double re = diagops_impl_difference(a.re, b.re, dtype);
    return diagops_impl_is_complex(dtype) ? diagops_impl_hypot(re, diagops_impl_difference(a.im, b.im, dtype))
                                          : diagops_impl_absolute(re);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_double(uint8_t *to, double x) {
    memcpy(to, &x, sizeof x);
}

DIAGOPS_IMPL_END

#endif
