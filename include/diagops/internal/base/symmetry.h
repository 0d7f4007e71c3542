/* The image of an element across the diagonal: itself, its conjugate or its negative. */
#ifndef DGOP_BASE_SYMMETRY_H
#define DGOP_BASE_SYMMETRY_H

#include "../../options.h"
#include "element.h"

DGOP_BEGIN

/* Negation and conjugation are both (x ^ flip) - bias on the words of an element: a float has its sign bit flipped,
 * and an integer becomes ~x - (-1). */
typedef struct {
    uint64_t flips[2], bias;
} dgop_negation;

/* Whether the image has a part negated, and so differs from the original. */
DGOP_INLINE bool dgop_negates(diagops_symmetry symmetry, diagops_dtype dtype) {
    return symmetry == DIAGOPS_SKEW ||
           (symmetry == DIAGOPS_HERMITIAN && dgop_traits_of(dtype)->category == DGOP_COMPLEX);
}

DGOP_INLINE dgop_negation dgop_negation_of(diagops_symmetry symmetry, diagops_dtype dtype) {
    const bool skew = symmetry == DIAGOPS_SKEW;
    const uint64_t sign = dgop_sign_bit(dtype);
    const uint64_t bias = skew && !sign ? UINT64_MAX : 0;
    const uint64_t re = skew ? sign | bias : 0;
    const uint64_t im = symmetry == DIAGOPS_SYMMETRIC ? 0 : sign;
    const dgop_negation negation = {{dgop_first_word(dtype, re, im), im}, bias};
    return negation;
}

DGOP_INLINE void dgop_move_image(uint8_t *dst, const uint8_t *src, const dgop_negation *negation, int64_t width) {
    const int64_t word = dgop_min(width, 8);
    uint64_t first = dgop_load_bits(src, word) ^ negation->flips[0];
    if (word <= (int64_t)sizeof(void *))
        DGOP_HIDE(first); /* or GCC widens the load, which then waits for a neighbour's store */
    const uint64_t second = width == 16 ? dgop_load_bits(src + 8, 8) ^ negation->flips[1] : 0;
    dgop_store_bits(dst, first - negation->bias, word);
    if (width == 16) dgop_store_bits(dst + 8, second, 8);
}

/* Makes an element of the diagonal its own image, for a symmetry that negates. */
DGOP_INLINE void dgop_make_own_image(uint8_t *element, diagops_symmetry symmetry, int64_t width) {
    if (symmetry == DIAGOPS_SKEW)
        DGOP_MEMSET(element, 0, (size_t)width);
    else
        DGOP_MEMSET(element + width / 2, 0, (size_t)(width / 2));
}

DGOP_END

#endif
