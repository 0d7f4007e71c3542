/* Rows of a mask that come from comparing the labels of all columns, without a branch. */
#ifndef DGOP_OPS_POSITION_COMPARE_H
#define DGOP_OPS_POSITION_COMPARE_H

#include "../engine/run.h"
#include "../engine/strided.h"
#include "../simd/thresholds.h"
#include "../simd/vec.h"
#include "position_rows.h"

DGOP_BEGIN

/* Vectors compare a vec of labels at a time, or four. A row that is shorter goes element by element. */
enum { DGOP_FEW_COLUMNS = DGOP_CHUNK_BYTES == 16 ? 4 : 8, DGOP_MANY_COLUMNS = 4 * DGOP_FEW_COLUMNS };

/* What a row sees: a group, and the positions p with p - lowest <= span, modulo 2^32. */
typedef struct {
    uint32_t group, lowest, span;
    bool of_intervals; /* a constant. The columns have intervals, and it sees those that hold such a position */
} dgop_visible;

/* False if no label of 32 bits is in sight. */
DGOP_INLINE bool dgop_visible_of(dgop_visible *visible, int32_t group, int64_t lowest, int64_t highest,
                                 bool of_intervals) {
    visible->of_intervals = of_intervals;
    lowest = dgop_max(lowest, INT32_MIN);
    highest = dgop_min(highest, INT32_MAX);
    visible->group = (uint32_t)group;
    visible->lowest = (uint32_t)lowest;
    visible->span = (uint32_t)highest - (uint32_t)lowest;
    return group >= 0 && lowest <= highest;
}

#if DGOP_HAS_VECTORS

/* All ones for each column in sight, in vec n of the labels. Ints compare as signed, so both sides are moved by 2^31.
 */
DGOP_INLINE dgop_vec dgop_seen(dgop_labels labels, int64_t n, dgop_visible visible) {
    const uint32_t lowest = (visible.lowest ^ 0x80000000U) - (uint32_t)labels.offset;
    const dgop_vec positions = dgop_load_vec(labels.positions + n * DGOP_VEC_BYTES);
    const dgop_vec in_group =
        dgop_ints_equal(dgop_load_vec(labels.groups + n * DGOP_VEC_BYTES), dgop_splat_int((int32_t)visible.group));
    if (visible.of_intervals)
        return dgop_vec_andnot(
            dgop_vec_or(dgop_ints_greater(positions, dgop_splat_int((int32_t)(visible.lowest + visible.span))),
                        dgop_ints_greater(dgop_splat_int((int32_t)visible.lowest),
                                          dgop_load_vec(labels.lasts + n * DGOP_VEC_BYTES))),
            in_group);
    return dgop_vec_andnot(dgop_ints_greater(dgop_ints_subtract(positions, dgop_splat_int((int32_t)lowest), 4),
                                             dgop_splat_int((int32_t)(visible.span ^ 0x80000000U))),
                           in_group);
}

/* Writes `count` columns, few or many. `inside` is NULL if they come from src. */
DGOP_INLINE void dgop_compare_columns(uint8_t *dst, const uint8_t *src, int64_t count, dgop_labels labels,
                                      dgop_visible visible, const dgop_element *inside, const dgop_element *outside,
                                      int64_t width) {
    const int64_t size = dgop_min(count * width, DGOP_VEC_BYTES);
    const dgop_vec hidden = dgop_splat_vec(outside, width);
    dgop_vec seen[4];
    DGOP_UNROLL
    for (int64_t n = 0; n < 4; ++n) seen[n] = n * DGOP_VEC_INTS < count ? dgop_seen(labels, n, visible) : seen[0];
    DGOP_UNROLL
    for (int64_t part = 0; part < 4; ++part) {
        if (part * size >= count * width) continue;
        const dgop_vec shown = inside ? dgop_splat_vec(inside, width) : dgop_load_partial(src + part * size, size);
        dgop_vec mask = width < 4 ? dgop_pack_ints(seen + 2 * part, width) : seen[width == 4 ? part : 0];
        if (width == 16) mask = dgop_repeat_ints(mask, part >= 2);
        if (width >= 8) mask = dgop_repeat_ints(mask, part % 2 != 0);
        dgop_store_vec(dst + part * size, dgop_vec_select(mask, shown, hidden), size);
    }
}

/* Writes one row. Its last columns move back to overlap those before them. */
DGOP_INLINE void dgop_compare_row(const dgop_queries *q, dgop_query_cursor at, dgop_visible visible,
                                  const dgop_element *inside, const dgop_element *outside, int64_t width) {
    const int64_t step = visible.of_intervals ? q->planes[DGOP_SRC].col_step : width;
    int64_t j = 0;
    for (dgop_labels labels = at.cols; width <= 4 && j <= q->cols - DGOP_MANY_COLUMNS; j += DGOP_MANY_COLUMNS) {
        dgop_compare_columns(at.dst + j * width, inside ? NULL : at.src + j * step, DGOP_MANY_COLUMNS, labels, visible,
                             inside, outside, width);
        dgop_skip_labels(&labels, q, DGOP_MANY_COLUMNS);
    }
    for (; j < q->cols; j += DGOP_FEW_COLUMNS) {
        dgop_labels labels = at.cols;
        j = dgop_min(j, q->cols - DGOP_FEW_COLUMNS);
        dgop_skip_labels(&labels, q, j);
        dgop_compare_columns(at.dst + j * width, inside ? NULL : at.src + j * step, DGOP_FEW_COLUMNS, labels, visible,
                             inside, outside, width);
    }
}

#else

/* Writes `count` columns, from src if `inside` is NULL. This is the loop that compilers vectorise. */
DGOP_INLINE void dgop_compare_columns(uint8_t *dst, const uint8_t *src, int64_t count, dgop_labels labels,
                                      dgop_visible visible, const dgop_element *inside, const dgop_element *outside,
                                      int64_t width) {
    const uint32_t lowest = visible.lowest - (uint32_t)labels.offset;
    const int64_t word = dgop_min(width, 8);
    DGOP_INDEPENDENT
    for (int64_t n = 0; n < count; ++n) {
        const uint32_t position = dgop_load_32_bits(labels.positions + 4 * n);
        const uint32_t group = dgop_load_32_bits(labels.groups + 4 * n);
        const int32_t last = visible.of_intervals ? (int32_t)dgop_load_32_bits(labels.lasts + 4 * n) : 0;
        const int32_t in_sight =
            visible.of_intervals
                ? ((int32_t)position <= (int32_t)(visible.lowest + visible.span)) & (last >= (int32_t)visible.lowest)
                : position - lowest <= visible.span;
        const bool seen = ((group == visible.group) & in_sight) != 0;
        for (int64_t at = 0; at < width; at += word) {
            const uint64_t hidden = dgop_load_bits(outside->bytes + at, word);
            const uint64_t change = dgop_load_bits(inside ? inside->bytes + at : src + n * width + at, word) ^ hidden;
            dgop_store_bits(dst + n * width + at,
                            (word == 8 ? change & (0 - (uint64_t)seen) : (uint32_t)change & (0U - seen)) ^ hidden,
                            word);
        }
    }
}

/* Writes one row. */
DGOP_INLINE void dgop_compare_row(const dgop_queries *q, dgop_query_cursor at, dgop_visible visible,
                                  const dgop_element *inside, const dgop_element *outside, int64_t width) {
    for (int64_t j = 0; j < q->cols; j += DGOP_MOST_LABELS) {
        const int64_t count = dgop_min(DGOP_MOST_LABELS, q->cols - j);
        uint8_t *const dst = at.dst + j * width;
        if (j > 0) dgop_skip_labels(&at.cols, q, DGOP_MOST_LABELS);
        if (DGOP_IN_PLACE_LOOPS && !inside && at.src == at.dst)
            dgop_compare_columns(dst, dst, count, at.cols, visible, inside, outside, width);
        else
            dgop_compare_columns(dst, inside ? NULL : at.src + j * width, count, at.cols, visible, inside, outside,
                                 width);
    }
}

#endif

/* Writes rows that dgop_can_compare accepts, and whose labels are contiguous. Two constants say whether they have a
 * source, and whether their columns have intervals. */
DGOP_INLINE void dgop_compare_each_row(const dgop_queries *q, bool keeping, bool of_intervals, int64_t width) {
    const dgop_element inside = dgop_copy_of(keeping ? NULL : q->inside, width);
    const dgop_element outside = dgop_copy_of(q->outside, width);
    dgop_query_cursor at = dgop_cursor_of(q, 0);
#if DGOP_HAS_VECTORS
    /* With intervals, masking is keeping from a source that repeats the constant. That halves their code. */
    dgop_vec repeated[4];
    if (of_intervals && q->inside) {
        repeated[0] = repeated[1] = repeated[2] = repeated[3] = dgop_splat_vec(q->inside, width);
        at.src = (const uint8_t *)repeated;
    }
#endif
    for (int64_t left = q->rows;; dgop_skip_queries(&at, q, 1)) {
        const dgop_query row = dgop_query_of(q, at);
        dgop_visible visible;
        if (DGOP_LIKELY(dgop_visible_of(&visible, row.group, row.lowest, row.highest, of_intervals)))
            dgop_compare_row(q, at, visible, keeping ? NULL : &inside, &outside, width);
        else
            dgop_fill(at.dst, dgop_splat_chunk(&outside, width), q->cols * width, width);
        if (--left == 0) return;
    }
}

DGOP_INLINE bool dgop_can_compare(const dgop_queries *q) {
    return dgop_has_contiguous_rows(q) && q->cols >= DGOP_FEW_COLUMNS && q->cols <= INT32_MAX;
}

/* Writes rows whose labels are strided. A block of the labels is gathered first, and serves all rows that share it. */
DGOP_OUTLINE void dgop_compare_gathered(const dgop_queries *q, dgop_query_writer compare_rows) {
    int32_t gathered[3][DGOP_GATHERED_LABELS];
    const int64_t rows = dgop_rows_share_columns(q) ? q->rows : 1;
    for (int64_t i = 0; i < q->rows; i += rows) {
        for (int64_t j = 0; j < q->cols; j += DGOP_GATHERED_LABELS) {
            dgop_queries block;
            dgop_slice_queries(
                &block, q, dgop_range_of(i, i + rows),
                dgop_range_of(dgop_min(j, q->cols - DGOP_FEW_COLUMNS), dgop_min(j + DGOP_GATHERED_LABELS, q->cols)));
            for (int32_t n = DGOP_COL_POSITIONS; n < (q->col_intervals ? DGOP_PLANES : DGOP_COL_LASTS); n += 2) {
                DGOP_HIDE(n);
                if (!dgop_is_strided_label(q, n)) continue;
                const dgop_plane run = {(uint8_t *)gathered[(n - DGOP_EXTRA) / 2], 0, 0, 4};
                dgop_copy_strided(run.data, block.planes[n].data, dgop_axis_of(block.cols, 4, q->planes[n].col_step),
                                  4);
                block.planes[n] = run;
            }
            compare_rows(&block);
        }
    }
}

DGOP_END

#endif
