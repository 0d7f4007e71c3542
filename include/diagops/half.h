/* The two 16-bit floating-point types. Conversions work on bits, so no compiler flag or rounding mode moves them. */
#ifndef DIAGOPS_HALF_H
#define DIAGOPS_HALF_H

#include "compiler.h"

DIAGOPS_IMPL_BEGIN

/* IEEE 754 binary16. */
typedef struct diagops_f16 {
    uint16_t bits;
} diagops_f16;

/* bfloat16: the upper half of a float. */
typedef struct diagops_bf16 {
    uint16_t bits;
} diagops_bf16;

/* Rounds a binary float to a narrower format, to nearest even. A format is its size and its fraction, in bits. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_narrow(uint64_t bits, int32_t from_size, int32_t from_fraction,
                                                 int32_t to_size, int32_t to_fraction) {
    const uint64_t one = 1;
    const int32_t from_bias = (1 << (from_size - from_fraction - 2)) - 1;
    const int32_t to_bias = (1 << (to_size - to_fraction - 2)) - 1;
    const uint64_t sign = bits >> (from_size - 1) << (to_size - 1);
    const uint64_t infinity = (uint64_t)(2 * to_bias + 1) << to_fraction;
    const int32_t field = (int32_t)(bits >> from_fraction) & (2 * from_bias + 1);
    const uint64_t fraction = bits & ((one << from_fraction) - 1);
    const int32_t dropped = from_fraction - to_fraction;
    if (field == 2 * from_bias + 1) {
        return sign | infinity | (fraction ? one << (to_fraction - 1) | fraction >> dropped : 0);
    }

    const uint64_t significand = field ? fraction | one << from_fraction : fraction;
    const int32_t exponent = (field ? field : 1) - from_bias + to_bias;
    const int32_t shift = exponent >= 1 ? dropped : dropped + 1 - exponent; /* a subnormal result loses more bits */
    if (shift > from_fraction + 1) return sign;
    const uint64_t rounded = (significand + (one << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift;
    /* The leading one, and a carry out of the rounding, add themselves to the exponent. */
    const uint64_t magnitude = (exponent >= 1 ? (uint64_t)(exponent - 1) << to_fraction : 0) + rounded;
    return sign | (magnitude < infinity ? magnitude : infinity);
}

DIAGOPS_IMPL_INLINE uint32_t diagops_impl_float_bits(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

DIAGOPS_IMPL_INLINE float diagops_impl_float_of(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* Rounds to nearest even and overflows to infinity. A NaN stays a NaN. */
static inline diagops_f16 diagops_f16_from_f32(float x) {
    const diagops_f16 half = {(uint16_t)diagops_impl_narrow(diagops_impl_float_bits(x), 32, 23, 16, 10)};
    return half;
}

/* Exact. */
static inline float diagops_f16_to_f32(diagops_f16 x) {
    const uint32_t sign = (x.bits & 0x8000U) << 16;
    const uint32_t magnitude = x.bits & 0x7FFFU;
    if (magnitude < 0x400U) { /* zero or subnormal: a count of 2^-24 */
        return diagops_impl_float_of(sign | diagops_impl_float_bits((float)magnitude / 16777216.0F));
    }
    const uint32_t rebias = magnitude >= 0x7C00U ? 255U - 31U : 127U - 15U;
    return diagops_impl_float_of(sign | ((magnitude << 13) + (rebias << 23)));
}

/* Rounds to nearest even and overflows to infinity. A NaN stays a NaN. */
static inline diagops_bf16 diagops_bf16_from_f32(float x) {
    const diagops_bf16 half = {(uint16_t)diagops_impl_narrow(diagops_impl_float_bits(x), 32, 23, 16, 7)};
    return half;
}

/* Exact. */
static inline float diagops_bf16_to_f32(diagops_bf16 x) {
    return diagops_impl_float_of((uint32_t)x.bits << 16);
}

DIAGOPS_IMPL_END

#endif
