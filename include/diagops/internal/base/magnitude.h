/* Absolute values, distances and their maxima, in double.
 *
 * Without their sign, the bits of floats are in the order of their sizes, and those of NaN come last. So a maximum that
 * compares bits keeps NaN, even under -ffast-math. */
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

/* Whether one absolute value is at most another, where NaN is the largest. Floats compare faster than their bits
 * do, where they can be trusted. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_at_most(double x, double limit) {
    if (!DIAGOPS_IMPL_FINITE_MATH) return DIAGOPS_IMPL_LIKELY(x <= limit) || limit != limit;
    uint64_t bits = diagops_impl_double_bits(x);
    DIAGOPS_IMPL_KEEP_NAN(bits);
    return bits <= diagops_impl_double_bits(limit);
}

/* The larger of two absolute values, or NaN if either is. The branch is seldom taken, so nothing waits for `so_far`. */
DIAGOPS_IMPL_INLINE double diagops_impl_larger(double so_far, double x) {
    return DIAGOPS_IMPL_LIKELY(diagops_impl_is_at_most(x, so_far)) ? so_far : x;
}

/* The same for the bits of a real floating-point element, which need no conversion. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_larger_bits(uint64_t so_far, const uint8_t *element, diagops_dtype dtype) {
    const uint64_t bits =
        diagops_impl_load_bits(element, diagops_impl_width(dtype)) & (diagops_impl_sign_bit(dtype) - 1);
    return bits > so_far ? bits : so_far;
}

DIAGOPS_IMPL_INLINE double diagops_impl_value_of_bits(uint64_t bits, diagops_dtype dtype) {
    const diagops_impl_element element = diagops_impl_element_of_words(bits, 0, diagops_impl_width(dtype));
    return diagops_impl_part_to_double(diagops_impl_load_part(element.bytes, dtype), dtype);
}

/* What the terms of a sum of squares must be multiplied by, if it may have overflowed or lost them; otherwise 1. */
DIAGOPS_IMPL_INLINE double diagops_impl_rescue(double squares) {
    const uint64_t exponent = squares > 1e290 ? 1023 - 600 : squares < 1e-270 ? 1023 + 600 : 1023;
    return diagops_impl_double_of(exponent << 52);
}

/* scale * x. Without `volatile`, -ffast-math would take the scale out of a sum of squares. */
DIAGOPS_IMPL_INLINE double diagops_impl_scaled(double x, double scale) {
    if (scale == 1.0) return x;
    const volatile double product = scale * x;
    return product;
}

DIAGOPS_IMPL_INLINE double diagops_impl_hypot(double re, double im) {
    const double scale = diagops_impl_rescue(re * re + im * im);
    if (DIAGOPS_IMPL_LIKELY(scale == 1.0)) return diagops_impl_absolute(diagops_impl_root(re * re + im * im));
    re = diagops_impl_scaled(re, scale);
    im = diagops_impl_scaled(im, scale);
    return diagops_impl_absolute(diagops_impl_root(re * re + im * im) / scale);
}

DIAGOPS_IMPL_INLINE double diagops_impl_modulus(diagops_impl_number x, diagops_dtype dtype) {
    const double re = diagops_impl_part_to_double(x.re, dtype);
    return diagops_impl_is_complex(dtype) ? diagops_impl_hypot(re, diagops_impl_part_to_double(x.im, dtype))
                                          : diagops_impl_absolute(re);
}

/* The square of the modulus of scale * x. */
DIAGOPS_IMPL_INLINE double diagops_impl_square(diagops_impl_number x, double scale, diagops_dtype dtype) {
    const double re = diagops_impl_scaled(diagops_impl_part_to_double(x.re, dtype), scale);
    if (!diagops_impl_is_complex(dtype)) return re * re;
    const double im = diagops_impl_scaled(diagops_impl_part_to_double(x.im, dtype), scale);
    return re * re + im * im;
}

/* Takes one more element into a norm: into a maximum, a sum, or a sum of the squares of scale * x. */
DIAGOPS_IMPL_INLINE double diagops_impl_accumulate(diagops_norm norm, double so_far, diagops_impl_number x,
                                                   double scale, diagops_dtype dtype) {
    if (norm == DIAGOPS_NORM_FROBENIUS) return so_far + diagops_impl_square(x, scale, dtype);
    return norm == DIAGOPS_NORM_MAX ? diagops_impl_larger(so_far, diagops_impl_modulus(x, dtype))
                                    : so_far + diagops_impl_modulus(x, dtype);
}

/* The bits of a floating-point number, as a float or a double: whichever its type computes in. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_part_bits(diagops_impl_part x, diagops_dtype dtype) {
    uint64_t bits =
        diagops_impl_part_width(dtype) == 8 ? diagops_impl_double_bits(x.wide) : diagops_impl_float_bits(x.single);
    DIAGOPS_IMPL_KEEP_NAN(bits);
    return bits;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_nan(diagops_impl_part x, diagops_dtype dtype) {
    const uint64_t bits = diagops_impl_part_bits(x, dtype);
    return diagops_impl_part_width(dtype) == 8 ? (bits & INT64_MAX) > (uint64_t)0x7FF << 52
                                               : (bits & INT32_MAX) > 0xFFU << 23;
}

/* a - b, which is 0 for equal infinities too. Between integers it is the exact distance, rounded. */
DIAGOPS_IMPL_INLINE double diagops_impl_difference(diagops_impl_part a, diagops_impl_part b, diagops_dtype dtype) {
    if (diagops_impl_traits_of(dtype)->fraction == 0) {
        const bool less = diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_SIGNED
                              ? (int64_t)a.whole < (int64_t)b.whole
                              : a.whole < b.whole;
        return (double)(less ? b.whole - a.whole : a.whole - b.whole);
    }
    const double gap = diagops_impl_part_to_double(diagops_impl_part_subtract(a, b), dtype);
    if (!DIAGOPS_IMPL_FINITE_MATH)
        return diagops_impl_part_to_double(a, dtype) == diagops_impl_part_to_double(b, dtype) ? 0.0 : gap;
    const bool same = diagops_impl_part_bits(a, dtype) == diagops_impl_part_bits(b, dtype);
    /* All ones are a NaN. */
    return diagops_impl_double_of(same ? 0 - (uint64_t)diagops_impl_is_nan(a, dtype) : diagops_impl_double_bits(gap));
}

DIAGOPS_IMPL_INLINE double diagops_impl_distance(diagops_impl_number a, diagops_impl_number b, diagops_dtype dtype) {
    const double re = diagops_impl_difference(a.re, b.re, dtype);
    return diagops_impl_is_complex(dtype) ? diagops_impl_hypot(re, diagops_impl_difference(a.im, b.im, dtype))
                                          : diagops_impl_absolute(re);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_double(uint8_t *to, double x) {
    DIAGOPS_IMPL_MEMCPY(to, &x, sizeof x);
}

DIAGOPS_IMPL_END

#endif
