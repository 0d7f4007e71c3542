/* A scalar as an element. No step depends on the rounding mode. */
#ifndef DGOP_BASE_CONVERT_H
#define DGOP_BASE_CONVERT_H

#include "../../scalar.h"
#include "element.h"

DGOP_BEGIN

DGOP_INLINE bool dgop_is_negative(const diagops_scalar *scalar) {
    return scalar->dgop_tag != DGOP_UNSIGNED && scalar->dgop_re >> 63;
}

/* The absolute value of a scalar's real part, if that is a whole number below 2^64. */
DGOP_INLINE bool dgop_whole_magnitude(const diagops_scalar *scalar, uint64_t *magnitude) {
    const uint64_t bits = scalar->dgop_re;
    if (scalar->dgop_tag != DGOP_COMPLEX) {
        *magnitude = dgop_is_negative(scalar) ? 0 - bits : bits;
        return true;
    }
    const int32_t exponent = (int32_t)(bits >> 52 & 0x7FF) - 1023;
    *magnitude = 0;
    if (exponent < 0 || exponent > 63) return bits << 1 == 0;
    const uint64_t significand = bits << 11 | (uint64_t)1 << 63;
    *magnitude = significand >> (63 - exponent);
    return *magnitude << (63 - exponent) == significand;
}

/* The bits of the real part in an integer type or bool, if the type holds it exactly. */
static inline bool dgop_to_integer(const diagops_scalar *scalar, const dgop_traits *type, uint64_t *bits) {
    const bool negative = dgop_is_negative(scalar);
    const uint64_t all_ones = UINT64_MAX >> (64 - type->size);
    uint64_t limit = type->category == DGOP_LOGIC ? 1 : all_ones;
    if (negative) limit = 0;
    if (type->category == DGOP_SIGNED) limit = all_ones / 2 + negative;

    uint64_t magnitude = 0;
    if (!dgop_whole_magnitude(scalar, &magnitude) || magnitude > limit) return false;
    *bits = negative ? 0 - magnitude : magnitude;
    return true;
}

/* The real part as the bits of a double. If it is to be narrowed further, an integer is not rounded but keeps a sticky
 * bit in place of those that a double lacks, so that the narrowing is the only rounding. */
static inline uint64_t dgop_to_double(const diagops_scalar *scalar, bool for_narrowing) {
    if (scalar->dgop_tag == DGOP_COMPLEX) return scalar->dgop_re;
    const bool negative = dgop_is_negative(scalar);
    uint64_t kept = negative ? 0 - scalar->dgop_re : scalar->dgop_re;
    uint64_t lost = 0; /* a fraction of kept's last place */
    uint64_t shift = 0;
    for (; kept >> 53; kept >>= 1, ++shift) lost = lost >> 1 | kept << 63;
    if (for_narrowing)
        kept |= lost != 0;
    else
        kept += (lost | (kept & 1)) > (uint64_t)1 << 63;
    const uint64_t exact = dgop_double_bits((double)(int64_t)kept) & INT64_MAX;
    return (exact + (shift << 52)) | (uint64_t)negative << 63;
}

/* Converts a scalar's fields to an element of a known type. False if the type cannot hold it. */
DGOP_OUTLINE bool dgop_convert(dgop_element *out, diagops_dtype dtype, dgop_category tag, uint64_t real,
                               uint64_t imaginary) {
    const diagops_scalar whole = {tag, real, imaginary};
    const diagops_scalar *const scalar = &whole;
    const dgop_traits *const type = dgop_traits_of(dtype);
    const int64_t part = dgop_part_width(dtype);
    uint64_t re = 0;
    uint64_t im = imaginary;
    if (tag != DGOP_SIGNED && tag != DGOP_UNSIGNED && tag != DGOP_COMPLEX) return false;
    if (type->category != DGOP_COMPLEX && im << 1 != 0) return false;

    if (type->fraction == 0) {
        if (!dgop_to_integer(scalar, type, &re)) return false;
    } else {
        re = dgop_to_double(scalar, part < 8);
        if (part == 4)
            re = dgop_round_double(re, dgop_part_format(DIAGOPS_F32)); /* a constant format is twice as fast */
        if (part < 4) re = dgop_round_double(re, dgop_part_format(dtype));
        if (im && part == 4) im = dgop_round_double(im, dgop_part_format(DIAGOPS_F32));
    }
    dgop_store_bits(out->bytes, re, part); /* in place: a copy of the element would wait for these stores */
    if (type->category == DGOP_COMPLEX) dgop_store_bits(out->bytes + part, im, part);
    return true;
}

DGOP_END

#endif
