/* A row of a mask whose columns are in no order: vectors of labels are compared, and the result is narrowed or widened
 * to the elements. */
#ifndef DGOP_OPS_POSITION_COMPARE_H
#define DGOP_OPS_POSITION_COMPARE_H

#include "position_segments.h"

DGOP_BEGIN

#if DGOP_HAS_VECTORS

/* What a row sees: a group, and positions p with p - lowest <= span, both modulo 2^32. Ints compare as signed, so both
 * are moved by 2^31. */
typedef struct {
    dgop_vec group, lowest, span;
} dgop_visible;

/* The positions from `lowest` to `highest` are not empty, and all fit int32_t. */
DGOP_INLINE dgop_visible dgop_visible_of(int32_t group, int64_t lowest, int64_t highest) {
    const dgop_visible visible = {dgop_splat_int(group), dgop_splat_int((int32_t)(lowest + INT32_MIN)),
                                  dgop_splat_int((int32_t)(highest - lowest + INT32_MIN))};
    return visible;
}

DGOP_INLINE dgop_vec dgop_seen(dgop_labels labels, int64_t j, const dgop_visible *visible) {
    const dgop_vec positions = labels.positions ? dgop_load_vec(labels.positions + 4 * j) : dgop_ints_from(j);
    const dgop_vec groups = labels.groups ? dgop_load_vec(labels.groups + 4 * j) : dgop_zero_vec();
    return dgop_vec_andnot(dgop_ints_greater(dgop_ints_subtract(positions, visible->lowest, 4), visible->span),
                           dgop_ints_equal(groups, visible->group));
}

/* The columns that go at once. */
DGOP_INLINE int64_t dgop_compared(int64_t width) {
    return DGOP_VEC_BYTES / dgop_min(width, 4);
}

/* Writes that many from column j on. `change` turns `outside` into a constant inside. */
DGOP_INLINE void dgop_compare_columns(uint8_t *dst, const uint8_t *src, int64_t j, dgop_labels labels,
                                      const dgop_visible *visible, dgop_vec change, dgop_vec outside, int64_t width) {
    dgop_vec words[4];
    DGOP_UNROLL
    for (int64_t n = 0; n < dgop_compared(width) / DGOP_VEC_INTS; ++n)
        words[n] = dgop_seen(labels, j + n * DGOP_VEC_INTS, visible);
    DGOP_UNROLL
    for (int64_t part = 0; part < (width + 3) / 4; ++part) {
        const int64_t at = j * width + part * DGOP_VEC_BYTES;
        dgop_vec mask = width < 4 ? dgop_pack_masks(words, width) : words[0];
        if (width == 16) mask = dgop_repeat_ints(mask, part >= 2);
        if (width >= 8) mask = dgop_repeat_ints(mask, part % 2 != 0);
        dgop_store_vec(
            dst + at,
            dgop_vec_xor(dgop_vec_and(mask, src ? dgop_vec_xor(dgop_load_vec(src + at), outside) : change), outside),
            DGOP_VEC_BYTES);
    }
}

/* Writes a contiguous row of at least that many. src is NULL for a constant `inside`. */
DGOP_INLINE void dgop_compare_row(uint8_t *dst, const uint8_t *src, int64_t cols, dgop_labels labels,
                                  dgop_visible visible, dgop_vec inside, dgop_vec outside, int64_t width) {
    const int64_t last = cols - dgop_compared(width);
    const dgop_vec change = dgop_vec_xor(inside, outside);
    for (int64_t j = 0; j < last; j += dgop_compared(width))
        dgop_compare_columns(dst, src, j, labels, &visible, change, outside, width);
    dgop_compare_columns(dst, src, last, labels, &visible, change, outside, width);
}

#endif

DGOP_END

#endif
