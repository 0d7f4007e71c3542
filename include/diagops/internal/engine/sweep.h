/* A sweeper does something to each element of a walk: matrix by matrix, row by row. This file cuts and reorders any
 * walk into walks for which that is the right order. So each op that works element by element needs only its sweeper.
 *
 * A sweeper's walk has at least one matrix and no empty row, and its columns go up in the destination. */
#ifndef DGOP_ENGINE_SWEEP_H
#define DGOP_ENGINE_SWEEP_H

#include "../base/walk.h"
#include "../simd/thresholds.h"

DGOP_BEGIN

typedef void (*dgop_sweeper)(const dgop_walk *w);

/* The band in one row of such a walk. To go on to the next row takes no multiplication. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    dgop_axis line;
    int64_t row;
} dgop_cursor;

DGOP_INLINE dgop_cursor dgop_first_row(const dgop_walk *w, int64_t b) {
    const dgop_range cols = dgop_cols_of(w, 0);
    const dgop_cursor cursor = {dgop_dst_at(w, b, 0, cols.begin), dgop_src_at(w, b, 0, cols.begin),
                                dgop_axis_part(w->cols, cols.end - cols.begin), 0};
    return cursor;
}

/* False after the last row. */
DGOP_INLINE bool dgop_next_row(const dgop_walk *w, dgop_cursor *cursor) {
    if (++cursor->row == w->rows.count) return false;
    if (cursor->row > -w->band.lo) {
        cursor->dst += w->rows.dst_step + cursor->line.dst_step;
        cursor->src += w->rows.src_step + cursor->line.src_step;
        --cursor->line.count;
    } else {
        cursor->dst += w->rows.dst_step;
        cursor->src += w->rows.src_step;
    }
    cursor->line.count += cursor->row + w->band.hi < w->cols.count;
    return true;
}

/* Whether the band is all of the matrix. Such a walk is a box. */
DGOP_INLINE bool dgop_is_whole(const dgop_walk *w) {
    return w->band.lo == 1 - w->rows.count && w->band.hi == w->cols.count - 1;
}

DGOP_INLINE void dgop_make_whole(dgop_walk *w) {
    w->band = dgop_band_of(1 - w->rows.count, w->cols.count - 1);
}

/* Cuts a walk down to a block of rows and columns that has elements. */
DGOP_OUTLINE void dgop_slice_walk(dgop_walk *w, dgop_range rows, dgop_range cols) {
    w->dst = dgop_dst_at(w, 0, rows.begin, cols.begin);
    if (w->src) w->src = dgop_src_at(w, 0, rows.begin, cols.begin);
    w->rows.count = rows.end - rows.begin;
    w->cols.count = cols.end - cols.begin;
    w->band = dgop_clip(dgop_band_of(w->band.lo + (rows.begin - cols.begin), w->band.hi + (rows.begin - cols.begin)),
                        w->rows.count, w->cols.count);
}

/* Cuts a walk down to some of its matrices. */
DGOP_INLINE void dgop_slice_batch(dgop_walk *w, int64_t first, int64_t count) {
    w->dst += first * w->batch.dst_step;
    if (w->src) w->src += first * w->batch.src_step;
    w->batch.count = count;
}

/* Drops the rows and columns that the band misses. False if nothing is left. */
DGOP_OUTLINE bool dgop_crop(dgop_walk *w) {
    const dgop_range rows = dgop_rows_of(w);
    if (rows.begin >= rows.end) return false;
    dgop_slice_walk(w, rows, dgop_range_of(dgop_cols_of(w, rows.begin).begin, dgop_cols_of(w, rows.end - 1).end));
    return true;
}

/* Walks an axis from its other end. */
DGOP_INLINE void dgop_reverse(dgop_walk *w, dgop_axis *axis) {
    w->dst += (axis->count - 1) * axis->dst_step;
    if (w->src) w->src += (axis->count - 1) * axis->src_step;
    axis->dst_step = -axis->dst_step;
    axis->src_step = -axis->src_step;
}

/* Rotates a walk by 180 degrees. A band is then still a band. */
DGOP_OUTLINE void dgop_rotate_walk(dgop_walk *w) {
    const int64_t corner = w->cols.count - w->rows.count;
    dgop_reverse(w, &w->rows);
    dgop_reverse(w, &w->cols);
    w->band = dgop_clip(dgop_band_of(corner - w->band.hi, corner - w->band.lo), w->rows.count, w->cols.count);
}

/* Rotates a square by 180 degrees and transposes it. Each triangle stays what it was, and each step changes its sign.
 */
DGOP_INLINE void dgop_rotate_triangle(dgop_walk *w) {
    dgop_rotate_walk(w);
    dgop_transpose_walk(w);
}

/* Makes the columns the destination's inner axis, going up. */
DGOP_INLINE void dgop_orient_upwards(dgop_walk *w) {
    dgop_orient(w);
    if (!DGOP_LIKELY(w->cols.dst_step >= 0)) dgop_rotate_walk(w);
}

/* Whether the source has `outer` closer together in memory than `inner`, and so is in the other order. */
DGOP_INLINE bool dgop_is_transposed(dgop_axis inner, dgop_axis outer) {
    return outer.count > 1 && outer.src_step != 0 && dgop_abs(outer.src_step) < dgop_abs(inner.src_step);
}

/* How many matrices make a block that stays in the cache. */
static inline int64_t dgop_block_of(dgop_axis batch) {
    const uint64_t step =
        dgop_abs(batch.dst_step) > dgop_abs(batch.src_step) ? dgop_abs(batch.dst_step) : dgop_abs(batch.src_step);
    return step == 0 || step >= DGOP_BLOCK_BYTES ? 1 : DGOP_BLOCK_BYTES / (uint32_t)step;
}

DGOP_OUTLINE void dgop_order_axes(dgop_axis *inner, dgop_axis *outer) {
    if (dgop_is_inner(*outer, *inner)) dgop_swap_axes(inner, outer);
}

/* Joins two axes if, in both arrays, `outer` goes on where `inner` ends. */
static inline bool dgop_join_axes(dgop_axis *inner, dgop_axis *outer) {
    if (outer->count == 1 || (uint64_t)inner->count * (uint64_t)inner->dst_step != (uint64_t)outer->dst_step ||
        (uint64_t)inner->count * (uint64_t)inner->src_step != (uint64_t)outer->src_step)
        return false;
    inner->count *= outer->count;
    outer->count = 1;
    return true;
}

/* Whether each row is a run in the destination, and comes from a run or from one constant. */
DGOP_INLINE bool dgop_has_runs(const dgop_walk *w) {
    return w->cols.dst_step == w->width &&
           (w->cols.src_step == w->width || (w->cols.src_step == 0 && w->rows.src_step == 0 && w->batch.src_step == 0));
}

/* The most elements that a row of the band can have. */
DGOP_INLINE int64_t dgop_widest_row(const dgop_walk *w) {
    return dgop_min(w->band.hi - w->band.lo, w->cols.count - 1) + 1;
}

/* Whether a job, with matrices of the layout m, is done sooner by its plain loop. */
DGOP_INLINE bool dgop_has_few_elements(const dgop_job *job, const diagops_layout *m) {
    return !DGOP_FORCED_PATH && !dgop_is_shared(job) && m->batch * m->rows * m->cols <= DGOP_FEW_ELEMENTS;
}

/* Puts the three axes of a box in the destination's order, with the two inner ones going up. */
DGOP_OUTLINE void dgop_sort_axes(dgop_walk *w) {
    dgop_order_axes(&w->cols, &w->rows);
    dgop_order_axes(&w->rows, &w->batch);
    dgop_order_axes(&w->cols, &w->rows);
    if (w->cols.dst_step < 0) dgop_reverse(w, &w->cols);
    if (w->rows.dst_step < 0) dgop_reverse(w, &w->rows);
}

/* A box is all that three axes span, so they may be put in any order, and joined. */
DGOP_OUTLINE void dgop_sweep_box(dgop_walk *w, dgop_sweeper sweeper) {
    dgop_sort_axes(w);
    dgop_join_axes(&w->rows, &w->batch);
    if (dgop_join_axes(&w->cols, &w->rows)) dgop_swap_axes(&w->rows, &w->batch);
    if (dgop_is_transposed(w->cols, w->batch) && (w->rows.src_step == 0 || dgop_is_transposed(w->rows, w->batch)))
        dgop_swap_axes(&w->rows, &w->batch);
    if (w->batch.count <= w->rows.count || w->rows.count * w->cols.count > DGOP_BATCH_ORDER_ELEMENTS ||
        dgop_has_runs(w)) {
        dgop_make_whole(w);
        sweeper(w);
        return;
    }
    dgop_swap_axes(&w->rows, &w->batch); /* the matrices are too small for a loop, so the batch becomes the rows */
    for (int64_t left = w->rows.count, block = dgop_max(dgop_block_of(w->rows), DGOP_BATCH_LINE);;) {
        w->rows.count = dgop_min(block, left);
        dgop_make_whole(w);
        sweeper(w);
        if ((left -= block) <= 0) break;
        w->src = dgop_src_at(w, 0, block, 0);
        w->dst = dgop_dst_at(w, 0, block, 0);
    }
}

/* Whether a row had better be done in all matrices at once. That is so if the batch lies inside the row, or if a matrix
 * has too few rows or columns to copy four lines at a time. */
static inline bool dgop_suits_batch_order(const dgop_walk *w) {
    if (dgop_is_inner(w->batch, w->rows))
        return w->batch.count >= DGOP_BATCH_LINE || (w->batch.count - 1) * dgop_widest_row(w) >= DGOP_BOX_ELEMENTS;
    return w->batch.count >= DGOP_LEAST_TINY_BATCH && dgop_min(w->rows.count, w->cols.count) < DGOP_BATCH_ORDER_SIDE &&
           dgop_max(w->rows.count, w->cols.count) <= DGOP_BLOCK_SIDE && !dgop_has_runs(w);
}

/* Sweeps each row of a block of matrices as a box. */
DGOP_OUTLINE void dgop_sweep_over_batch(const dgop_walk *w, dgop_sweeper sweeper) {
    const int64_t block =
        dgop_is_inner(w->batch, w->rows) ? w->batch.count : dgop_max(dgop_block_of(w->batch), DGOP_BATCH_LINE);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const dgop_range cols = dgop_cols_of(w, i);
            dgop_walk box = *w;
            box.dst = dgop_dst_at(w, b, i, cols.begin);
            box.src = dgop_src_at(w, b, i, cols.begin);
            box.batch.count = dgop_min(block, w->batch.count - b);
            box.rows.count = 1;
            box.cols.count = cols.end - cols.begin;
            dgop_sweep_box(&box, sweeper);
        }
    }
}

/* Where to cut the rows of a cropped walk in two: at an end of its whole rows if they are most, and else in the middle.
 * Unless the first piece is a box, it is no higher than a strip. */
static inline int64_t dgop_cut_of(dgop_band band, int64_t rows, int64_t cols) {
    const dgop_range whole = {cols - 1 - band.hi, 1 - band.lo};
    if (whole.end - whole.begin < rows / 2) return dgop_min(rows / 2, DGOP_STRIP_ROWS);
    return whole.begin > 0 ? dgop_min(whole.begin, DGOP_STRIP_ROWS) : whole.end;
}

/* A narrow band whose rows are equally long is a box, in which a step down is a step along the diagonal. So is one
 * diagonal. False if a cropped walk is no such band.
 *
 *   abc..      abc
 *   .def.  ->  def
 *   ..ghi      ghi  */
static inline bool dgop_straighten(dgop_walk *w) {
    if (w->band.lo != 0 || w->band.hi != w->cols.count - w->rows.count || w->band.hi >= DGOP_NARROW_DIAGONALS)
        return false;
    w->rows = dgop_axis_of(w->rows.count, w->rows.dst_step + w->cols.dst_step, w->rows.src_step + w->cols.src_step);
    w->cols.count = w->band.hi + 1;
    return true;
}

/* Hands a sweeper all of a walk and returns false, or else cuts a first piece off the walk. Between opposite orders,
 * halving the longer side turns a triangle into squares, which suit every level of cache and the tile transposes. A
 * tall matrix is cut so that its whole rows may become one run, and a long narrow band so that it may be straightened.
 */
DGOP_OUTLINE bool dgop_sweep_or_cut(dgop_walk *w, dgop_walk *first, dgop_sweeper sweeper) {
    if (!dgop_crop(w)) return false;
    if (dgop_is_whole(w) || dgop_straighten(w)) {
        dgop_sweep_box(w, sweeper);
        return false;
    }
    dgop_orient_upwards(w);
    const int64_t rows = w->rows.count;
    const int64_t cols = w->cols.count;
    if (dgop_suits_batch_order(w)) {
        if (cols < rows && !dgop_is_inner(w->batch, w->rows)) dgop_transpose_walk(w);
        dgop_sweep_over_batch(w, sweeper);
        return false;
    }
    /* Without tiles, only the cache gains from a cut. */
    const bool transposed =
        dgop_is_transposed(w->cols, w->rows) &&
        w->band.hi - w->band.lo >= (w->cols.dst_step == w->width ? DGOP_TILED_DIAGONALS : DGOP_BLOCKED_DIAGONALS);
    const bool narrow =
        w->band.hi - w->band.lo < dgop_min(DGOP_NARROW_DIAGONALS, rows / DGOP_NARROW_RATIO) && !dgop_has_runs(w);
    if (!narrow && (dgop_max(rows, cols) <= DGOP_SMALL_SIDE || (!transposed && rows / DGOP_TALL_RATIO <= cols))) {
        sweeper(w);
        return false;
    }
    if (!narrow && rows < cols) dgop_transpose_walk(w);
    const int64_t cut = !narrow          ? dgop_cut_of(w->band, w->rows.count, w->cols.count)
                        : w->band.lo < 0 ? -w->band.lo
                                         : cols - w->band.hi;
    *first = *w;
    dgop_slice_walk(first, dgop_range_of(0, cut), dgop_range_of(0, w->cols.count));
    dgop_slice_walk(w, dgop_range_of(cut, w->rows.count), dgop_range_of(0, w->cols.count));
    return true;
}

/* Hands a sweeper all of a walk, which this changes. A first piece is a box or at most a strip, so the depth of the
 * recursion does not grow with the matrix. Each level holds only a walk. */
/* NOLINTNEXTLINE(misc-no-recursion) */
DGOP_OUTLINE void dgop_sweep(dgop_walk *w, dgop_sweeper sweeper) {
    dgop_walk first;
    while (dgop_sweep_or_cut(w, &first, sweeper)) dgop_sweep(&first, sweeper);
}

/* Hands a sweeper one small matrix whose columns go up. To find the best order would take longer than the work. */
DGOP_INLINE void dgop_sweep_small(dgop_walk *w, dgop_sweeper sweeper) {
    const dgop_range rows = dgop_rows_of(w);
    if (rows.begin >= rows.end) return;
    if (!DGOP_LIKELY(rows.end - rows.begin == w->rows.count)) dgop_slice_walk(w, rows, dgop_range_of(0, w->cols.count));
    sweeper(w);
}

DGOP_END

#endif
