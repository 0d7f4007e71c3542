/* Integer helpers that are defined for every input. */
#ifndef DGOP_BASE_INTEGER_H
#define DGOP_BASE_INTEGER_H

#include "compiler.h"

DGOP_BEGIN

DGOP_INLINE int64_t dgop_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

DGOP_INLINE int64_t dgop_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

DGOP_INLINE int64_t dgop_clamp(int64_t x, int64_t lo, int64_t hi) {
    return dgop_min(dgop_max(x, lo), hi);
}

DGOP_INLINE uint64_t dgop_abs(int64_t x) {
    return x < 0 ? 0 - (uint64_t)x : (uint64_t)x;
}

DGOP_INLINE int64_t dgop_saturated_add(int64_t a, int64_t b) {
    if (b >= 0) return a > INT64_MAX - b ? INT64_MAX : a + b;
    return a < INT64_MIN - b ? INT64_MIN : a + b;
}

/* For a word that has a zero. */
DGOP_INLINE int32_t dgop_trailing_ones(uint32_t word) {
#if DGOP_GNU
    return __builtin_ctz(~word);
#else
    int32_t count = 0;
    for (; word & 1; word >>= 1) ++count;
    return count;
#endif
}

/* a * b modulo 2^64, for a step that can only overflow where it is never taken. */
DGOP_INLINE int64_t dgop_wrapping_mul(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

/* The stride along a diagonal. It can only overflow where it leads to no element, and there it wraps. */
DGOP_INLINE int64_t dgop_diagonal_stride(int64_t row_stride, int64_t col_stride) {
    return (int64_t)((uint64_t)row_stride + (uint64_t)col_stride);
}

/* total * share / shares, without overflow. */
static inline int64_t dgop_fraction(int64_t total, int64_t share, int64_t shares) {
    return total / shares * share + total % shares * share / shares;
}

/* Sizes are added and multiplied as uint64_t and stick at UINT64_MAX, so one comparison at the end of a formula
 * finds an overflow anywhere in it. */
DGOP_INLINE uint64_t dgop_size_add(uint64_t a, uint64_t b) {
    return a + b < a ? UINT64_MAX : a + b;
}

/* On WebAssembly the builtin calls __multi3, which a build without a C library lacks. */
DGOP_INLINE uint64_t dgop_size_mul(uint64_t a, uint64_t b) {
#if (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 5)) && !defined(__wasm__)
    uint64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
#else
    const uint64_t middle = (a >> 32) * (uint32_t)b + (b >> 32) * (uint32_t)a;
    if ((a >> 32 && b >> 32) || middle >> 32) return UINT64_MAX;
    return dgop_size_add(middle << 32, (uint64_t)(uint32_t)a * (uint32_t)b);
#endif
}

DGOP_INLINE int64_t dgop_size_or(uint64_t size, int64_t if_too_large) {
    return size > (uint64_t)INT64_MAX ? if_too_large : (int64_t)size;
}

DGOP_END

#endif
