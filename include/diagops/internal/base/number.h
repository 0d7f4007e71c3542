/* The value of an element, in the precision in which its type computes. The dtype is a constant wherever these are
 * inlined, and only the fields that it uses remain. */
#ifndef DIAGOPS_IMPL_BASE_NUMBER_H
#define DIAGOPS_IMPL_BASE_NUMBER_H

#include "../target/scalar.h"
#include "element.h"

DIAGOPS_IMPL_BEGIN

/* A real number of any type. */
typedef struct {
    uint64_t whole; /* of an integer or a bool, modulo 2^64 */
    float single;   /* of a float, or anything narrower */
    double wide;
} diagops_impl_part;

typedef struct {
    diagops_impl_part re, im;
} diagops_impl_number;

DIAGOPS_IMPL_INLINE bool diagops_impl_is_complex(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_COMPLEX;
}

DIAGOPS_IMPL_INLINE diagops_impl_part diagops_impl_load_part(const uint8_t *from, diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    const uint64_t bits = diagops_impl_load_bits(from, diagops_impl_part_width(dtype));
    const uint64_t sign = type->kind == DIAGOPS_IMPL_SIGNED ? (uint64_t)1 << (type->size - 1) : 0;
    diagops_impl_part x = {0, 0.0F, 0.0};
    if (type->fraction == 0)
        x.whole = type->kind == DIAGOPS_IMPL_LOGIC ? bits != 0 : (bits ^ sign) - sign;
    else if (type->size == 64)
        x.wide = diagops_impl_double_of(bits);
    else
        x.single = dtype == DIAGOPS_F16 ? diagops_impl_half_to_float((uint16_t)bits)
                                        : diagops_impl_to_float((uint32_t)bits, diagops_impl_part_format(dtype));
    return x;
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_part(uint8_t *to, diagops_impl_part x, diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    if (type->fraction == 0)
        diagops_impl_store_bits(to, type->kind == DIAGOPS_IMPL_LOGIC ? x.whole != 0 : x.whole, type->width);
    else if (type->size == 64)
        DIAGOPS_IMPL_MEMCPY(to, &x.wide, 8);
    else if (type->size == 32)
        DIAGOPS_IMPL_MEMCPY(to, &x.single, 4);
    else
        diagops_impl_store_bits(to,
                                dtype == DIAGOPS_F16
                                    ? diagops_impl_float_to_half(x.single)
                                    : diagops_impl_from_float(x.single, diagops_impl_part_format(dtype)),
                                type->width);
}

DIAGOPS_IMPL_INLINE diagops_impl_part diagops_impl_part_add(diagops_impl_part a, diagops_impl_part b) {
    const diagops_impl_part x = {a.whole + b.whole, a.single + b.single, a.wide + b.wide};
    return x;
}

DIAGOPS_IMPL_INLINE diagops_impl_part diagops_impl_part_subtract(diagops_impl_part a, diagops_impl_part b) {
    const diagops_impl_part x = {a.whole - b.whole, a.single - b.single, a.wide - b.wide};
    return x;
}

DIAGOPS_IMPL_INLINE diagops_impl_part diagops_impl_part_multiply(diagops_impl_part a, diagops_impl_part b) {
    const diagops_impl_part x = {a.whole * b.whole, a.single * b.single, a.wide * b.wide};
    return x;
}

DIAGOPS_IMPL_INLINE double diagops_impl_part_to_double(diagops_impl_part x, diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    if (type->fraction) return type->size == 64 ? x.wide : (double)x.single;
    return type->kind == DIAGOPS_IMPL_UNSIGNED && type->size == 64 ? (double)x.whole : (double)(int64_t)x.whole;
}

DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_load_number(const void *from, diagops_dtype dtype) {
    diagops_impl_number x = {diagops_impl_load_part((const uint8_t *)from, dtype), {0, 0.0F, 0.0}};
    if (diagops_impl_is_complex(dtype))
        x.im = diagops_impl_load_part((const uint8_t *)from + diagops_impl_part_width(dtype), dtype);
    return x;
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_number(uint8_t *to, diagops_impl_number x, diagops_dtype dtype) {
    diagops_impl_store_part(to, x.re, dtype);
    if (diagops_impl_is_complex(dtype)) diagops_impl_store_part(to + diagops_impl_part_width(dtype), x.im, dtype);
}

DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_add(diagops_impl_number a, diagops_impl_number b) {
    const diagops_impl_number x = {diagops_impl_part_add(a.re, b.re), diagops_impl_part_add(a.im, b.im)};
    return x;
}

/* Complex numbers multiply by the textbook formula. */
DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_multiply(diagops_impl_number a, diagops_impl_number b,
                                                              diagops_dtype dtype) {
    diagops_impl_number x = {
        diagops_impl_part_multiply(a.re, b.re),
        diagops_impl_part_add(diagops_impl_part_multiply(a.re, b.im), diagops_impl_part_multiply(a.im, b.re))};
    if (diagops_impl_is_complex(dtype)) x.re = diagops_impl_part_subtract(x.re, diagops_impl_part_multiply(a.im, b.im));
    return x;
}

/* Whether an element is zero, of either sign. The two words of a c128 lose their signs in different ways on purpose.
 * If both were only masked, GCC 12 would vectorise their OR, for which the order of the words does not matter, and then
 * forget to swap them in a complex product too. */
DIAGOPS_IMPL_INLINE bool diagops_impl_equals_zero(const void *element, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const uint64_t first = diagops_impl_load_bits(element, diagops_impl_min(width, 8));
    const uint64_t second = width == 16 ? diagops_impl_load_bits((const uint8_t *)element + 8, 8) : 0;
    return ((first & diagops_impl_magnitude_mask(dtype)) | second << 1) == 0;
}

/* A trace is summed in double, or modulo 2^64, from +0. */
DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_no_sum(void) {
    const diagops_impl_number zero = {{0, 0.0F, 0.0}, {0, 0.0F, 0.0}};
    return zero;
}

DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_term(const uint8_t *from, diagops_dtype dtype) {
    diagops_impl_number x = diagops_impl_load_number(from, dtype);
    x.re.wide = diagops_impl_part_to_double(x.re, dtype);
    x.im.wide = diagops_impl_part_to_double(x.im, dtype);
    return x;
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_sum_width(diagops_dtype dtype) {
    return diagops_impl_width(diagops_impl_traits_of(dtype)->sum);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_sum(uint8_t *to, diagops_impl_number sum, diagops_dtype dtype) {
    sum.re.single = (float)sum.re.wide;
    sum.im.single = (float)sum.im.wide;
    diagops_impl_store_number(to, sum, diagops_impl_traits_of(dtype)->sum);
}

/* How an element of dst follows from itself, an element of src, and two factors. */
typedef int32_t diagops_impl_formula;
enum {
    DIAGOPS_IMPL_PLUS,    /* src + p */
    DIAGOPS_IMPL_TIMES,   /* p * src */
    DIAGOPS_IMPL_BLEND,   /* p * src + q * dst */
    DIAGOPS_IMPL_SANDWICH /* (p * src) * q */
};

DIAGOPS_IMPL_INLINE void diagops_impl_compute(diagops_impl_formula formula, uint8_t *dst, const uint8_t *src,
                                              diagops_impl_number p, diagops_impl_number q, diagops_dtype dtype) {
    diagops_impl_number x = diagops_impl_load_number(src, dtype);
    x = formula == DIAGOPS_IMPL_PLUS ? diagops_impl_add(x, p) : diagops_impl_multiply(p, x, dtype);
    if (formula == DIAGOPS_IMPL_BLEND)
        x = diagops_impl_add(x, diagops_impl_multiply(q, diagops_impl_load_number(dst, dtype), dtype));
    if (formula == DIAGOPS_IMPL_SANDWICH) x = diagops_impl_multiply(x, q, dtype);
    diagops_impl_store_number(dst, x, dtype);
}

DIAGOPS_IMPL_END

#endif
