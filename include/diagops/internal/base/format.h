/* Binary floating-point formats, and conversions between them. These work on bits, so no compiler flag or rounding mode
 * moves them. */
#ifndef DGOP_BASE_FORMAT_H
#define DGOP_BASE_FORMAT_H

#include "compiler.h"

DGOP_BEGIN

/* Eight bytes: for a returned struct of twelve, TCC overwrites the variable beside it. */
typedef struct {
    int16_t size, fraction; /* in bits */
    int32_t finite;         /* no infinity: it saturates, and only all ones are NaN */
} dgop_format;

DGOP_INLINE dgop_format dgop_format_of(int32_t size, int32_t fraction, bool finite) {
    const dgop_format format = {(int16_t)size, (int16_t)fraction, finite};
    return format;
}

DGOP_INLINE int32_t dgop_bias(dgop_format format) {
    return (1 << (format.size - format.fraction - 2)) - 1;
}

/* The bits of the largest finite number. Infinity, or in a finite format NaN, comes next. */
DGOP_INLINE uint64_t dgop_largest(dgop_format format) {
    const uint64_t one = 1;
    return (one << (format.size - 1)) - 1 - (format.finite ? 1 : one << format.fraction);
}

/* Rounds the bits of a double to a narrower format, to nearest even. */
DGOP_INLINE uint64_t dgop_round_double(uint64_t bits, dgop_format to) {
    const dgop_format from = dgop_format_of(64, 52, false);
    const uint64_t one = 1;
    const uint64_t sign = bits >> (from.size - 1) << (to.size - 1);
    const uint64_t limit = dgop_largest(to) + !to.finite;
    const int32_t field = (int32_t)(bits >> from.fraction) & (2 * dgop_bias(from) + 1);
    const uint64_t fraction = bits & ((one << from.fraction) - 1);
    const int32_t dropped = from.fraction - to.fraction;
    if (field == 2 * dgop_bias(from) + 1) {
        return sign | (fraction ? (dgop_largest(to) + 1) | one << (to.fraction - 1) | fraction >> dropped : limit);
    }

    const uint64_t significand = field ? fraction | one << from.fraction : fraction;
    const int32_t exponent = (field ? field : 1) - dgop_bias(from) + dgop_bias(to);
    const int32_t shift = exponent >= 1 ? dropped : dropped + 1 - exponent; /* a subnormal result loses more bits */
    if (shift > from.fraction + 1) return sign;
    const uint64_t rounded = (significand + (one << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift;
    /* The leading one, and a carry out of the rounding, add themselves to the exponent. */
    const uint64_t magnitude = (exponent >= 1 ? (uint64_t)(exponent - 1) << to.fraction : 0) + rounded;
    return sign | (magnitude < limit ? magnitude : limit);
}

DGOP_INLINE uint32_t dgop_float_bits(float x) {
    uint32_t bits;
    DGOP_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

DGOP_INLINE float dgop_float_of(uint32_t bits) {
    float x;
    DGOP_MEMCPY(&x, &bits, sizeof x);
    return x;
}

DGOP_INLINE uint64_t dgop_double_bits(double x) {
    uint64_t bits;
    DGOP_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

DGOP_INLINE double dgop_double_of(uint64_t bits) {
    double x;
    DGOP_MEMCPY(&x, &bits, sizeof x);
    return x;
}

/* Rounds a float to a format of 16 or 8 bits, to nearest even. It has no branch, so that compilers vectorise it. */
DGOP_INLINE uint32_t dgop_from_float(float x, dgop_format to) {
    const uint32_t bits = dgop_float_bits(x);
    const uint32_t sign = bits >> 31 << (to.size - 1);
    const int32_t magnitude = (int32_t)(bits & INT32_MAX);
    const int32_t dropped = 23 - to.fraction;
    if (dgop_bias(to) == 127) /* the exponents are the same, so the rounding may carry into infinity */
        return (magnitude > 0x7F800000 ? bits | 1U << 22 : bits + (1U << (dropped - 1)) - 1 + (bits >> dropped & 1)) >>
               dropped;
    const int32_t largest = (int32_t)dgop_largest(to);
    const uint32_t nan = (uint32_t)((largest + 1) | 1 << (to.fraction - 1) | (magnitude & 0x7FFFFF) >> dropped);

    /* A subnormal result keeps its leading one, and loses a bit more for each step below the least exponent. */
    const int32_t rebias = 127 - dgop_bias(to);
    const int32_t below = rebias + 1 - (magnitude >> 23);
    const int32_t lost = below < 0 ? 0 : below;
    const uint32_t moved = (uint32_t)(magnitude - (rebias - lost) * (1 << 23));
    const int32_t shift = dropped + lost < 31 ? dropped + lost : 31;
    const int32_t rounded = (int32_t)((moved + ((uint32_t)INT32_MAX >> (32 - shift)) + (moved >> shift & 1)) >> shift);
    const int32_t limit = largest + !to.finite;
    return sign | (magnitude > 0x7F800000 ? nan : (uint32_t)(rounded < limit ? rounded : limit));
}

/* The exact value of a number in a format no wider than a float. It has no branch either. */
DGOP_INLINE float dgop_to_float(uint32_t bits, dgop_format from) {
    if (dgop_bias(from) == 127) return dgop_float_of(bits << (32 - from.size));
    const uint32_t sign = bits >> (from.size - 1) << 31;
    const int32_t magnitude = (int32_t)(bits & ((1U << (from.size - 1)) - 1));
    const uint32_t is_subnormal = 0U - (magnitude >> from.fraction == 0);
    const uint32_t is_special = 0U - (magnitude > (int32_t)dgop_largest(from));
    const float least_step = dgop_float_of((uint32_t)(128 - dgop_bias(from) - from.fraction) << 23);
    const uint32_t subnormal = dgop_float_bits((float)magnitude * least_step);
    const uint32_t normal = ((uint32_t)magnitude << (23 - from.fraction)) + ((uint32_t)(127 - dgop_bias(from)) << 23);
    return dgop_float_of(sign | (is_subnormal & subnormal) | (~is_subnormal & normal) | (is_special & 0x7F800000U));
}

DGOP_END

#endif
