/* A sweeper does something to each element of a walk: matrix by matrix, row by row. This file cuts and turns any walk
 * into walks for which that is the right order. So each op that works element by element needs only its sweeper.
 *
 * A sweeper's walk has a matrix, and an element in each row. Its columns go up in the destination. */
#ifndef DIAGOPS_IMPL_MOVE_SWEEP_H
#define DIAGOPS_IMPL_MOVE_SWEEP_H

#include "../base/walk.h"
#include "../target/tuning.h"

DIAGOPS_IMPL_BEGIN

typedef void (*diagops_impl_sweeper)(const diagops_impl_walk *w);

/* The band in one row of such a walk. To go on to the next row takes no multiplication. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    diagops_impl_axis line;
    int64_t row;
} diagops_impl_cursor;

DIAGOPS_IMPL_INLINE diagops_impl_cursor diagops_impl_first_row(const diagops_impl_walk *w, int64_t b) {
    const diagops_impl_range cols = diagops_impl_cols_of(w, 0);
    const diagops_impl_cursor cursor = {diagops_impl_dst_at(w, b, 0, cols.begin),
                                        diagops_impl_src_at(w, b, 0, cols.begin),
                                        diagops_impl_axis_part(w->cols, cols.end - cols.begin), 0};
    return cursor;
}

/* False after the last row. */
DIAGOPS_IMPL_INLINE bool diagops_impl_next_row(const diagops_impl_walk *w, diagops_impl_cursor *cursor) {
    if (++cursor->row == w->rows.count) return false;
    if (cursor->row > -w->band.lo) {
        cursor->dst += w->rows.to + cursor->line.to;
        cursor->src += w->rows.from + cursor->line.from;
        --cursor->line.count;
    } else {
        cursor->dst += w->rows.to;
        cursor->src += w->rows.from;
    }
    cursor->line.count += cursor->row + w->band.hi < w->cols.count;
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_whole(const diagops_impl_walk *w) {
    return w->band.lo == 1 - w->rows.count && w->band.hi == w->cols.count - 1;
}

DIAGOPS_IMPL_INLINE void diagops_impl_make_whole(diagops_impl_walk *w) {
    w->band = diagops_impl_band_of(1 - w->rows.count, w->cols.count - 1);
}

/* Narrows a walk to a block of rows and columns that has elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_narrow_walk(diagops_impl_walk *w, diagops_impl_range rows,
                                                  diagops_impl_range cols) {
    w->dst = diagops_impl_dst_at(w, 0, rows.begin, cols.begin);
    if (w->src) w->src = diagops_impl_src_at(w, 0, rows.begin, cols.begin);
    w->rows.count = rows.end - rows.begin;
    w->cols.count = cols.end - cols.begin;
    w->band = diagops_impl_clip(
        diagops_impl_band_of(w->band.lo + (rows.begin - cols.begin), w->band.hi + (rows.begin - cols.begin)),
        w->rows.count, w->cols.count);
}

/* And to some of its matrices. */
DIAGOPS_IMPL_INLINE void diagops_impl_narrow_batch(diagops_impl_walk *w, int64_t first, int64_t count) {
    w->dst += first * w->batch.to;
    if (w->src) w->src += first * w->batch.from;
    w->batch.count = count;
}

/* Drops the rows and columns that the band misses. False if nothing is left. */
DIAGOPS_IMPL_INLINE bool diagops_impl_crop(diagops_impl_walk *w) {
    const diagops_impl_range rows = diagops_impl_rows_of(w);
    if (rows.begin >= rows.end) return false;
    diagops_impl_narrow_walk(
        w, rows,
        diagops_impl_range_of(diagops_impl_cols_of(w, rows.begin).begin, diagops_impl_cols_of(w, rows.end - 1).end));
    return true;
}

/* Walks an axis from its other end. */
DIAGOPS_IMPL_INLINE void diagops_impl_reverse(diagops_impl_walk *w, diagops_impl_axis *axis) {
    w->dst += (axis->count - 1) * axis->to;
    if (w->src) w->src += (axis->count - 1) * axis->from;
    axis->to = -axis->to;
    axis->from = -axis->from;
}

/* Makes the columns the destination's inner axis, going up. Turned half round, a band is still a band. */
DIAGOPS_IMPL_INLINE void diagops_impl_orient_upwards(diagops_impl_walk *w) {
    diagops_impl_orient(w);
    if (DIAGOPS_IMPL_LIKELY(w->cols.to >= 0)) return;
    const int64_t corner = w->cols.count - w->rows.count;
    diagops_impl_reverse(w, &w->rows);
    diagops_impl_reverse(w, &w->cols);
    w->band =
        diagops_impl_clip(diagops_impl_band_of(corner - w->band.hi, corner - w->band.lo), w->rows.count, w->cols.count);
}

/* Whether the source has `outer` closer together in memory than `inner`, and so is in the other order. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_opposed(diagops_impl_axis inner, diagops_impl_axis outer) {
    return outer.count > 1 && outer.from != 0 && diagops_impl_abs(outer.from) < diagops_impl_abs(inner.from);
}

/* How many matrices make a block that stays in the cache. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_block_of(diagops_impl_axis batch) {
    const uint64_t step = diagops_impl_abs(batch.to) > diagops_impl_abs(batch.from) ? diagops_impl_abs(batch.to)
                                                                                    : diagops_impl_abs(batch.from);
    return step == 0 || step >= DIAGOPS_IMPL_BLOCK_BYTES ? 1 : DIAGOPS_IMPL_BLOCK_BYTES / (uint32_t)step;
}

DIAGOPS_IMPL_INLINE void diagops_impl_swap_axes(diagops_impl_axis *a, diagops_impl_axis *b) {
    const diagops_impl_axis first = diagops_impl_axis_part(*a, a->count);
    *a = diagops_impl_axis_part(*b, b->count);
    *b = first;
}

static inline void diagops_impl_order_axes(diagops_impl_axis *inner, diagops_impl_axis *outer) {
    if (diagops_impl_is_inner(*outer, *inner)) diagops_impl_swap_axes(inner, outer);
}

/* Joins two axes if, in both arrays, `outer` goes on where `inner` ends. */
DIAGOPS_IMPL_INLINE bool diagops_impl_join_axes(diagops_impl_axis *inner, diagops_impl_axis *outer) {
    if (outer->count == 1 || (uint64_t)inner->count * (uint64_t)inner->to != (uint64_t)outer->to ||
        (uint64_t)inner->count * (uint64_t)inner->from != (uint64_t)outer->from)
        return false;
    inner->count *= outer->count;
    outer->count = 1;
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_has_runs(const diagops_impl_walk *w) {
    return w->cols.to == w->width &&
           (w->cols.from == w->width || (w->cols.from == 0 && w->rows.from == 0 && w->batch.from == 0));
}

/* Whether a job, with matrices of the layout m, is done sooner by its plain loop. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_few(const diagops_impl_job *job, const diagops_layout *m) {
    return !DIAGOPS_IMPL_FORCED_PATH && !diagops_impl_is_shared(job) &&
           m->batch * m->rows * m->cols <= DIAGOPS_IMPL_FEW_ELEMENTS;
}

/* A matrix of up to this many elements is too small for a loop of its own: the batch becomes the long axis. */
enum { DIAGOPS_IMPL_ACROSS_ELEMENTS = 32 };

/* A box is all that three axes span, so they may be put in any order, and joined. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_sweep_box(diagops_impl_walk *w, diagops_impl_sweeper sweeper) {
    diagops_impl_order_axes(&w->cols, &w->rows);
    diagops_impl_order_axes(&w->rows, &w->batch);
    diagops_impl_order_axes(&w->cols, &w->rows);
    if (w->cols.to < 0) diagops_impl_reverse(w, &w->cols);
    if (w->rows.to < 0) diagops_impl_reverse(w, &w->rows);
    diagops_impl_join_axes(&w->rows, &w->batch);
    if (diagops_impl_join_axes(&w->cols, &w->rows)) diagops_impl_swap_axes(&w->rows, &w->batch);
    if (diagops_impl_is_opposed(w->cols, w->batch) && (w->rows.from == 0 || diagops_impl_is_opposed(w->rows, w->batch)))
        diagops_impl_swap_axes(&w->rows, &w->batch);
    if (w->batch.count <= w->rows.count || w->rows.count * w->cols.count > DIAGOPS_IMPL_ACROSS_ELEMENTS ||
        diagops_impl_has_runs(w)) {
        diagops_impl_make_whole(w);
        sweeper(w);
        return;
    }
    diagops_impl_swap_axes(&w->rows, &w->batch);
    for (int64_t left = w->rows.count, block = diagops_impl_max(diagops_impl_block_of(w->rows), 16);;) {
        w->rows.count = diagops_impl_min(block, left);
        diagops_impl_make_whole(w);
        sweeper(w);
        if ((left -= block) <= 0) break;
        w->src = diagops_impl_src_at(w, 0, block, 0);
        w->dst = diagops_impl_dst_at(w, 0, block, 0);
    }
}

/* Whether a row had better be done in all matrices at once: as the batch is inside it, or as a matrix has too few rows,
 * or columns, for lines that go abreast. */
DIAGOPS_IMPL_INLINE bool diagops_impl_goes_across(const diagops_impl_walk *w) {
    const int64_t run = diagops_impl_min(w->band.hi - w->band.lo, w->cols.count);
    if (diagops_impl_is_inner(w->batch, w->rows)) return w->batch.count >= 8 || w->batch.count * run >= 16;
    return w->batch.count >= 4 && diagops_impl_min(w->rows.count, w->cols.count) < 8 &&
           diagops_impl_max(w->rows.count, w->cols.count) <= 64 && !diagops_impl_has_runs(w);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_sweep_across(const diagops_impl_walk *w, diagops_impl_sweeper sweeper) {
    const int64_t block = diagops_impl_is_inner(w->batch, w->rows)
                              ? w->batch.count
                              : diagops_impl_max(diagops_impl_block_of(w->batch), 16);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            diagops_impl_walk box = *w;
            box.dst = diagops_impl_dst_at(w, b, i, cols.begin);
            box.src = diagops_impl_src_at(w, b, i, cols.begin);
            box.batch.count = diagops_impl_min(block, w->batch.count - b);
            box.rows.count = 1;
            box.cols.count = cols.end - cols.begin;
            diagops_impl_sweep_box(&box, sweeper);
        }
    }
}

/* Where to cut the rows of a cropped walk in two: at an end of its whole rows if they are most, and else in the middle.
 */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_cut_of(diagops_impl_band band, int64_t rows, int64_t cols) {
    const diagops_impl_range whole = {cols - 1 - band.hi, 1 - band.lo};
    if (whole.end - whole.begin < rows / 2) return rows / 2;
    return whole.begin > 0 ? whole.begin : whole.end;
}

/* A narrow band whose rows are equally long is a box, in which a step down is a step along the diagonal. So is one
 * diagonal. False if a cropped walk is none.
 *
 *   abc..      abc
 *   .def.  ->  def
 *   ..ghi      ghi  */
DIAGOPS_IMPL_INLINE bool diagops_impl_straighten(diagops_impl_walk *w) {
    if (w->band.lo != 0 || w->band.hi != w->cols.count - w->rows.count || w->band.hi >= DIAGOPS_IMPL_LEAF_SIDE)
        return false;
    w->rows = diagops_impl_axis_of(w->rows.count, w->rows.to + w->cols.to, w->rows.from + w->cols.from);
    w->cols.count = w->band.hi + 1;
    return true;
}

/* Changes the walk. Between opposite orders, halving the longer side turns a triangle into squares, which suit every
 * level of cache and the tile transposes. A tall matrix is cut so that its whole rows may become one run, and a long
 * narrow band so that it may be straightened. The depth is at most the logarithm of the element count, and two.
 *
 *   a
 *   bba
 *   bbaa  */
/* NOLINTNEXTLINE(misc-no-recursion) */
DIAGOPS_IMPL_OUTLINE void diagops_impl_sweep(diagops_impl_walk *w, diagops_impl_sweeper sweeper) {
    while (diagops_impl_crop(w)) {
        if (diagops_impl_is_whole(w) || diagops_impl_straighten(w)) {
            diagops_impl_sweep_box(w, sweeper);
            return;
        }
        diagops_impl_orient_upwards(w);
        const int64_t rows = w->rows.count;
        const int64_t cols = w->cols.count;
        if (diagops_impl_goes_across(w)) {
            if (cols < rows && !diagops_impl_is_inner(w->batch, w->rows)) diagops_impl_transpose_walk(w);
            diagops_impl_sweep_across(w, sweeper);
            return;
        }
        /* Without tiles, only the cache gains from a cut. */
        const bool opposed = diagops_impl_is_opposed(w->cols, w->rows) &&
                             w->band.hi - w->band.lo >= (w->cols.to == w->width ? 1 : 2) * DIAGOPS_IMPL_LEAF_SIDE;
        const bool ribbon =
            w->band.hi - w->band.lo < diagops_impl_min(DIAGOPS_IMPL_LEAF_SIDE, rows / 8) && !diagops_impl_has_runs(w);
        if (!ribbon && (diagops_impl_max(rows, cols) <= DIAGOPS_IMPL_LEAF_SIDE || (!opposed && rows / 2 <= cols))) {
            sweeper(w);
            return;
        }
        if (!ribbon && rows < cols) diagops_impl_transpose_walk(w);
        const int64_t cut = !ribbon          ? diagops_impl_cut_of(w->band, w->rows.count, w->cols.count)
                            : w->band.lo < 0 ? -w->band.lo
                                             : cols - w->band.hi;
        diagops_impl_walk first = *w;
        diagops_impl_narrow_walk(&first, diagops_impl_range_of(0, cut), diagops_impl_range_of(0, w->cols.count));
        diagops_impl_narrow_walk(w, diagops_impl_range_of(cut, w->rows.count), diagops_impl_range_of(0, w->cols.count));
        diagops_impl_sweep(&first, sweeper);
    }
}

DIAGOPS_IMPL_END

#endif
