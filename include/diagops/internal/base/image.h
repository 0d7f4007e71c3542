/* The image of an element across the diagonal: itself, its conjugate or its negative. */
#ifndef DIAGOPS_IMPL_BASE_IMAGE_H
#define DIAGOPS_IMPL_BASE_IMAGE_H

#include "../../options.h"
#include "magnitude.h"

DIAGOPS_IMPL_BEGIN

/* Negation and conjugation are both (x ^ flip) - bias on the words of an element: a float has its sign bit flipped,
 * and an integer becomes ~x - (-1). */
typedef struct {
    uint64_t flips[2], bias;
} diagops_impl_twist;

/* Whether the image differs from the original. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_twisted(diagops_symmetry symmetry, diagops_dtype dtype) {
    return symmetry == DIAGOPS_SKEW || (symmetry == DIAGOPS_HERMITIAN && diagops_impl_is_complex(dtype));
}

DIAGOPS_IMPL_INLINE diagops_impl_twist diagops_impl_twist_of(diagops_symmetry symmetry, diagops_dtype dtype) {
    const bool skew = symmetry == DIAGOPS_SKEW;
    const uint64_t sign = diagops_impl_sign_bit(dtype);
    const uint64_t bias = skew && !sign ? UINT64_MAX : 0;
    const uint64_t re = skew ? sign | bias : 0;
    const uint64_t im = symmetry == DIAGOPS_SYMMETRIC ? 0 : sign;
    const diagops_impl_twist twist = {{diagops_impl_first_word(dtype, re, im), im}, bias};
    return twist;
}

DIAGOPS_IMPL_INLINE void diagops_impl_move_image(uint8_t *dst, const uint8_t *src, const diagops_impl_twist *twist,
                                                 int64_t width) {
    const int64_t word = diagops_impl_min(width, 8);
    uint64_t first = diagops_impl_load_bits(src, word) ^ twist->flips[0];
    if (word <= (int64_t)sizeof(void *))
        DIAGOPS_IMPL_HIDE(first); /* or GCC widens the load, which then waits for a neighbour's store */
    const uint64_t second = width == 16 ? diagops_impl_load_bits(src + 8, 8) ^ twist->flips[1] : 0;
    diagops_impl_store_bits(dst, first - twist->bias, word);
    if (width == 16) diagops_impl_store_bits(dst + 8, second, 8);
}

/* Makes an element of the diagonal its own image, for a symmetry that is twisted. */
DIAGOPS_IMPL_INLINE void diagops_impl_untwist(uint8_t *element, diagops_symmetry symmetry, int64_t width) {
    if (symmetry == DIAGOPS_SKEW)
        DIAGOPS_IMPL_MEMSET(element, 0, (size_t)width);
    else
        DIAGOPS_IMPL_MEMSET(element + width / 2, 0, (size_t)(width / 2));
}

DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_image(diagops_impl_number x, diagops_symmetry symmetry) {
    if (symmetry == DIAGOPS_SKEW) {
        x.re.single = -x.re.single;
        x.re.wide = -x.re.wide;
    }
    if (symmetry != DIAGOPS_SYMMETRIC) {
        x.im.single = -x.im.single;
        x.im.wide = -x.im.wide;
    }
    return x;
}

/* Writes the mean of an element below the diagonal and the image of its partner above, and that mean's image. */
DIAGOPS_IMPL_INLINE void diagops_impl_average_pair(uint8_t *lower, uint8_t *upper, const uint8_t *below,
                                                   const uint8_t *above, diagops_symmetry symmetry,
                                                   diagops_dtype dtype) {
    const diagops_impl_part half = {0, 0.5F, 0.5};
    diagops_impl_number x = diagops_impl_add(diagops_impl_load_number(below, dtype),
                                             diagops_impl_image(diagops_impl_load_number(above, dtype), symmetry));
    x.re = diagops_impl_part_multiply(x.re, half);
    x.im = diagops_impl_part_multiply(x.im, half);
    diagops_impl_element mean = {{0}};
    diagops_impl_store_number(mean.bytes, x, dtype);
    diagops_impl_move_element(lower, mean.bytes, diagops_impl_width(dtype));
    const diagops_impl_twist twist = diagops_impl_twist_of(symmetry, dtype);
    if (diagops_impl_is_twisted(symmetry, dtype)) /* on bits: a compiler may move a negation into the sum */
        diagops_impl_move_image(upper, mean.bytes, &twist, diagops_impl_width(dtype));
    else
        diagops_impl_move_element(upper, mean.bytes, diagops_impl_width(dtype));
}

/* The same for an element of the diagonal. */
DIAGOPS_IMPL_INLINE void diagops_impl_average_alone(uint8_t *dst, const uint8_t *src, diagops_symmetry symmetry,
                                                    diagops_dtype dtype) {
    diagops_impl_move_element(dst, src, diagops_impl_width(dtype));
    if (diagops_impl_is_twisted(symmetry, dtype)) diagops_impl_untwist(dst, symmetry, diagops_impl_width(dtype));
}

/* The larger of a distance so far, and that of an element from the image of its partner. */
DIAGOPS_IMPL_INLINE double diagops_impl_farther(double so_far, const uint8_t *below, const uint8_t *above,
                                                diagops_symmetry symmetry, diagops_dtype dtype) {
    DIAGOPS_IMPL_KEEP_NAN(above); /* it may be `below`, or hold the same value */
    const diagops_impl_number x = diagops_impl_load_number(below, dtype);
    const diagops_impl_number y = diagops_impl_image(diagops_impl_load_number(above, dtype), symmetry);
    const double gap =
        diagops_impl_absolute(diagops_impl_part_to_double(diagops_impl_part_subtract(x.re, y.re), dtype));
    if (diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_REAL &&
        DIAGOPS_IMPL_LIKELY(diagops_impl_is_at_most(gap, so_far)))
        return so_far;
    return diagops_impl_larger(so_far, diagops_impl_distance(x, y, dtype));
}

DIAGOPS_IMPL_END

#endif
