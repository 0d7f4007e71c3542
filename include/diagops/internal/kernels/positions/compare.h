/* A row of a mask whose columns are in no order: vectors of labels are compared, and the result is narrowed or widened
 * to the elements. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_COMPARE_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_COMPARE_H

#include "runs.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_SIMDE

/* What a row sees: a group, and positions p with p - lowest <= span, both modulo 2^32. Words compare as signed, so both
 * are moved by 2^31. */
typedef struct {
    diagops_impl_lanes group, lowest, span;
} diagops_impl_sight;

/* The positions from `lowest` to `highest` are not empty, and all fit int32_t. */
DIAGOPS_IMPL_INLINE diagops_impl_sight diagops_impl_sight_of(int32_t group, int64_t lowest, int64_t highest) {
    const diagops_impl_sight sight = {diagops_impl_words_of(group),
                                      diagops_impl_words_of((int32_t)(lowest + INT32_MIN)),
                                      diagops_impl_words_of((int32_t)(highest - lowest + INT32_MIN))};
    return sight;
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_seen(diagops_impl_labels labels, int64_t j,
                                                         const diagops_impl_sight *sight) {
    const diagops_impl_lanes positions =
        labels.positions ? diagops_impl_load_all_lanes(labels.positions + 4 * j) : diagops_impl_words_from(j);
    const diagops_impl_lanes groups =
        labels.groups ? diagops_impl_load_all_lanes(labels.groups + 4 * j) : diagops_impl_no_lanes();
    return diagops_impl_lanes_andnot(
        diagops_impl_words_greater(diagops_impl_lanes_subtract(positions, sight->lowest, 4), sight->span),
        diagops_impl_words_equal(groups, sight->group));
}

/* The columns that go at once. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_compared(int64_t width) {
    return DIAGOPS_IMPL_LANE_BYTES / diagops_impl_min(width, 4);
}

/* Writes that many from column j on. `change` turns `outside` into a constant inside. */
DIAGOPS_IMPL_INLINE void diagops_impl_compare_columns(uint8_t *dst, const uint8_t *src, int64_t j,
                                                      diagops_impl_labels labels, const diagops_impl_sight *sight,
                                                      diagops_impl_lanes change, diagops_impl_lanes outside,
                                                      int64_t width) {
    diagops_impl_lanes words[4];
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < diagops_impl_compared(width) / DIAGOPS_IMPL_WORDS; ++n)
        words[n] = diagops_impl_seen(labels, j + n * DIAGOPS_IMPL_WORDS, sight);
    DIAGOPS_IMPL_UNROLL
    for (int64_t part = 0; part < (width + 3) / 4; ++part) {
        const int64_t at = j * width + part * DIAGOPS_IMPL_LANE_BYTES;
        diagops_impl_lanes mask = width < 4 ? diagops_impl_narrow_mask(words, width) : words[0];
        if (width == 16) mask = diagops_impl_double_words(mask, part >= 2);
        if (width >= 8) mask = diagops_impl_double_words(mask, part % 2 != 0);
        diagops_impl_store_lanes(
            dst + at,
            diagops_impl_lanes_xor(
                diagops_impl_lanes_and(
                    mask, src ? diagops_impl_lanes_xor(diagops_impl_load_all_lanes(src + at), outside) : change),
                outside),
            DIAGOPS_IMPL_LANE_BYTES);
    }
}

/* Writes a contiguous row of at least that many. src is NULL for a constant `inside`. */
DIAGOPS_IMPL_INLINE void diagops_impl_compare_row(uint8_t *dst, const uint8_t *src, int64_t cols,
                                                  diagops_impl_labels labels, diagops_impl_sight sight,
                                                  diagops_impl_lanes inside, diagops_impl_lanes outside,
                                                  int64_t width) {
    const int64_t last = cols - diagops_impl_compared(width);
    const diagops_impl_lanes change = diagops_impl_lanes_xor(inside, outside);
    for (int64_t j = 0; j < last; j += diagops_impl_compared(width))
        diagops_impl_compare_columns(dst, src, j, labels, &sight, change, outside, width);
    diagops_impl_compare_columns(dst, src, last, labels, &sight, change, outside, width);
}

#endif

DIAGOPS_IMPL_END

#endif
