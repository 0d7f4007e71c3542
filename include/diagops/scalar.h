/* A number of no particular type, for the calls whose element type is chosen at run time. */
#ifndef DIAGOPS_SCALAR_H
#define DIAGOPS_SCALAR_H

#include "element.h"
#include "integer.h"

DIAGOPS_IMPL_BEGIN

/* Make one with the four functions below. The fields are internal. */
typedef struct diagops_scalar {
    diagops_impl_kind diagops_impl_tag;
    uint64_t diagops_impl_re, diagops_impl_im; /* the bits of an integer, or of two doubles */
} diagops_scalar;

DIAGOPS_IMPL_INLINE uint64_t diagops_impl_double_bits(double x) {
    return diagops_impl_load_bits(&x, 8);
}

static inline diagops_scalar diagops_scalar_complex(double re, double im) {
    const diagops_scalar scalar = {DIAGOPS_IMPL_COMPLEX, diagops_impl_double_bits(re), diagops_impl_double_bits(im)};
    return scalar;
}

static inline diagops_scalar diagops_scalar_real(double value) {
    return diagops_scalar_complex(value, 0.0);
}

static inline diagops_scalar diagops_scalar_int(int64_t value) {
    const diagops_scalar scalar = {DIAGOPS_IMPL_SIGNED, (uint64_t)value, 0};
    return scalar;
}

static inline diagops_scalar diagops_scalar_uint(uint64_t value) {
    const diagops_scalar scalar = {DIAGOPS_IMPL_UNSIGNED, value, 0};
    return scalar;
}

/* The absolute value of a scalar's real part, if that is a whole number below 2^64. */
static inline bool diagops_impl_whole_magnitude(diagops_scalar scalar, uint64_t *magnitude) {
    const uint64_t bits = scalar.diagops_impl_re;
    if (scalar.diagops_impl_tag != DIAGOPS_IMPL_COMPLEX || bits << 1 == 0) {
        *magnitude = scalar.diagops_impl_tag == DIAGOPS_IMPL_COMPLEX ? 0 : bits;
        if (scalar.diagops_impl_tag == DIAGOPS_IMPL_SIGNED && bits >> 63) *magnitude = 0 - bits;
        return true;
    }
    const int32_t exponent = (int32_t)(bits >> 52 & 0x7FF) - 1023;
    if (exponent < 0 || exponent > 63) return false;
    const uint64_t significand = bits << 11 | (uint64_t)1 << 63;
    *magnitude = significand >> (63 - exponent);
    return *magnitude << (63 - exponent) == significand;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_negative(diagops_scalar scalar) {
    return scalar.diagops_impl_tag != DIAGOPS_IMPL_UNSIGNED && scalar.diagops_impl_re >> 63;
}

/* The bits of the real part in an integer type or bool, if the type holds it exactly. */
static inline bool diagops_impl_to_integer(diagops_scalar scalar, const diagops_impl_traits *type, uint64_t *bits) {
    const bool negative = diagops_impl_is_negative(scalar);
    const uint64_t all_ones = UINT64_MAX >> (64 - 8 * type->width);
    uint64_t limit = type->kind == DIAGOPS_IMPL_LOGIC ? 1 : all_ones;
    if (negative) limit = 0;
    if (type->kind == DIAGOPS_IMPL_SIGNED) limit = all_ones / 2 + negative;

    uint64_t magnitude = 0;
    if (!diagops_impl_whole_magnitude(scalar, &magnitude) || magnitude > limit) return false;
    *bits = negative ? 0 - magnitude : magnitude;
    return true;
}

/* The real part as the bits of a double. If it is to be narrowed further, an integer is not rounded but keeps a sticky
 * bit in place of those that a double lacks, so that the narrowing is the only rounding. */
static inline uint64_t diagops_impl_to_double(diagops_scalar scalar, bool for_narrowing) {
    if (scalar.diagops_impl_tag == DIAGOPS_IMPL_COMPLEX) return scalar.diagops_impl_re;
    const bool negative = diagops_impl_is_negative(scalar);
    uint64_t magnitude = negative ? 0 - scalar.diagops_impl_re : scalar.diagops_impl_re;
    const uint64_t lacking = 0x7FF;
    if (for_narrowing && magnitude >> 53 && magnitude & lacking) magnitude = (magnitude & ~lacking) | (lacking + 1);
    return diagops_impl_double_bits((double)magnitude) | (uint64_t)negative << 63;
}

/* Converts a scalar to an element of a known type. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_convert(diagops_impl_element *out, diagops_dtype dtype,
                                                         diagops_scalar scalar) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    const diagops_impl_kind tag = scalar.diagops_impl_tag;
    const int32_t size = 8 * diagops_impl_part_width(dtype);
    uint64_t re = 0;
    uint64_t im = scalar.diagops_impl_im;
    if (tag != DIAGOPS_IMPL_SIGNED && tag != DIAGOPS_IMPL_UNSIGNED && tag != DIAGOPS_IMPL_COMPLEX) {
        return DIAGOPS_ERR_VALUE;
    }
    if (type->kind != DIAGOPS_IMPL_COMPLEX && im << 1 != 0) return DIAGOPS_ERR_VALUE;

    if (type->fraction == 0) {
        if (!diagops_impl_to_integer(scalar, type, &re)) return DIAGOPS_ERR_VALUE;
    } else if (size == 64) {
        re = diagops_impl_to_double(scalar, false);
    } else {
        re = diagops_impl_narrow(diagops_impl_to_double(scalar, true), 64, 52, size, type->fraction);
        if (im) im = diagops_impl_narrow(im, 64, 52, size, type->fraction);
    }
    diagops_impl_store_bits(out->bytes, re, size / 8); /* in place: a copy of the element would wait for these stores */
    if (type->kind == DIAGOPS_IMPL_COMPLEX) diagops_impl_store_bits(out->bytes + size / 8, im, size / 8);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
