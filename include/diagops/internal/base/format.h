/* Binary floating-point formats, and conversions between them. These work on bits, so no compiler flag or rounding mode
 * moves them. */
#ifndef DIAGOPS_IMPL_BASE_FORMAT_H
#define DIAGOPS_IMPL_BASE_FORMAT_H

#include "compiler.h"

DIAGOPS_IMPL_BEGIN

/* Eight bytes: for a returned struct of twelve, TCC overwrites the variable beside it. */
typedef struct {
    int16_t size, fraction; /* in bits */
    int32_t finite;         /* no infinity: it saturates, and only all ones are NaN */
} diagops_impl_format;

DIAGOPS_IMPL_INLINE diagops_impl_format diagops_impl_format_of(int32_t size, int32_t fraction, bool finite) {
    const diagops_impl_format format = {(int16_t)size, (int16_t)fraction, finite};
    return format;
}

DIAGOPS_IMPL_INLINE int32_t diagops_impl_bias(diagops_impl_format format) {
    return (1 << (format.size - format.fraction - 2)) - 1;
}

/* The bits of the largest finite number. Infinity, or in a finite format NaN, comes next. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_largest(diagops_impl_format format) {
    const uint64_t one = 1;
    return (one << (format.size - 1)) - 1 - (format.finite ? 1 : one << format.fraction);
}

/* Rounds a float or a double to a narrower format, to nearest even. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_narrow(uint64_t bits, diagops_impl_format from, diagops_impl_format to) {
    const uint64_t one = 1;
    const uint64_t sign = bits >> (from.size - 1) << (to.size - 1);
    const uint64_t limit = diagops_impl_largest(to) + !to.finite;
    const int32_t field = (int32_t)(bits >> from.fraction) & (2 * diagops_impl_bias(from) + 1);
    const uint64_t fraction = bits & ((one << from.fraction) - 1);
    const int32_t dropped = from.fraction - to.fraction;
    if (field == 2 * diagops_impl_bias(from) + 1) {
        return sign |
               (fraction ? (diagops_impl_largest(to) + 1) | one << (to.fraction - 1) | fraction >> dropped : limit);
    }

    const uint64_t significand = field ? fraction | one << from.fraction : fraction;
    const int32_t exponent = (field ? field : 1) - diagops_impl_bias(from) + diagops_impl_bias(to);
    const int32_t shift = exponent >= 1 ? dropped : dropped + 1 - exponent; /* a subnormal result loses more bits */
    if (shift > from.fraction + 1) return sign;
    const uint64_t rounded = (significand + (one << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift;
    /* The leading one, and a carry out of the rounding, add themselves to the exponent. */
    const uint64_t magnitude = (exponent >= 1 ? (uint64_t)(exponent - 1) << to.fraction : 0) + rounded;
    return sign | (magnitude < limit ? magnitude : limit);
}

DIAGOPS_IMPL_INLINE uint32_t diagops_impl_float_bits(float x) {
    uint32_t bits;
    DIAGOPS_IMPL_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

DIAGOPS_IMPL_INLINE float diagops_impl_float_of(uint32_t bits) {
    float x;
    DIAGOPS_IMPL_MEMCPY(&x, &bits, sizeof x);
    return x;
}

DIAGOPS_IMPL_INLINE uint64_t diagops_impl_double_bits(double x) {
    uint64_t bits;
    DIAGOPS_IMPL_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

DIAGOPS_IMPL_INLINE double diagops_impl_double_of(uint64_t bits) {
    double x;
    DIAGOPS_IMPL_MEMCPY(&x, &bits, sizeof x);
    return x;
}

DIAGOPS_IMPL_INLINE uint32_t diagops_impl_from_float(float x, diagops_impl_format to) {
    return (uint32_t)diagops_impl_narrow(diagops_impl_float_bits(x), diagops_impl_format_of(32, 23, false), to);
}

/* The exact value of a number in a format no wider than a float. */
DIAGOPS_IMPL_INLINE float diagops_impl_to_float(uint32_t bits, diagops_impl_format from) {
    if (diagops_impl_bias(from) == 127) return diagops_impl_float_of(bits << (32 - from.size));
    const uint32_t sign = bits >> (from.size - 1) << 31;
    const uint32_t magnitude = bits & ((1U << (from.size - 1)) - 1);
    const uint32_t rebias = (uint32_t)(127 - diagops_impl_bias(from));
    if (magnitude >> from.fraction == 0) { /* zero or subnormal: a count of the least step */
        const float step = diagops_impl_float_of((uint32_t)(128 - diagops_impl_bias(from) - from.fraction) << 23);
        return diagops_impl_float_of(sign | diagops_impl_float_bits((float)(int32_t)magnitude * step));
    }
    const uint32_t moved = magnitude << (23 - from.fraction);
    return diagops_impl_float_of(
        sign | (magnitude > diagops_impl_largest(from) ? moved | 0x7F800000U : moved + (rebias << 23)));
}

DIAGOPS_IMPL_END

#endif
