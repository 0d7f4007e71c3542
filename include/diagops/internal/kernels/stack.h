/* A band to and from a stack of its diagonals, in which row r is diagonal band.hi - r.
 *
 * Seen by diagonal and by row, the band of a matrix is a band again, and so it is seen by diagonal and by column. Among
 * diagonals whose slots are pinned alike, both arrays are linear in those two: a stack is at most three copies of a
 * band.
 *
 *   a b . .        . b e h
 *   c d e .   ->   a d g j
 *   . f g h        c f i .  */
#ifndef DIAGOPS_IMPL_KERNELS_STACK_H
#define DIAGOPS_IMPL_KERNELS_STACK_H

#include "band/band.h"

DIAGOPS_IMPL_BEGIN

/* The walk of one such segment, from diagonal `top` down to `bottom`, whose slots are pinned like `slot`. Its columns
 * are the matrix's outer axis, so that its rows are neighbours in the matrix. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_segment(const diagops_impl_walk *w, bool stacking, int64_t top,
                                                   int64_t bottom, diagops_impl_slot slot, diagops_impl_sweeper mover) {
    const int64_t down = stacking ? w->rows.from : w->rows.to;
    const int64_t along = stacking ? w->cols.from : w->cols.to;
    const int64_t stack_down = stacking ? w->rows.to : w->rows.from;
    const int64_t stack_along = stacking ? w->cols.to : w->cols.from;
    const bool by_col = w->rows.count > 1 && (w->cols.count == 1 || diagops_impl_abs(down) < diagops_impl_abs(along));
    /* The walk starts at an element, so that no pointer leaves the arrays: the first of the top diagonal, or by
     * columns, of the bottom one. */
    const int64_t k = by_col ? bottom : top;
    const int64_t sign = by_col ? 1 : -1; /* of k, from one row of the walk to the next */
    const int64_t i = diagops_impl_max(-k, 0);
    const int64_t j = diagops_impl_max(k, 0);
    const int64_t in_matrix[3] = {i * down + j * along, by_col ? -down : -along,
                                  (int64_t)((uint64_t)down + (uint64_t)along)};
    const int64_t in_stack[3] = {(w->job->band.hi - k) * stack_down +
                                     (slot.shift + (slot.by_col ? j : i)) * stack_along,
                                 sign * ((slot.by_col - by_col) * stack_along - stack_down), stack_along};
    const int64_t *const to = stacking ? in_stack : in_matrix;
    const int64_t *const from = stacking ? in_matrix : in_stack;
    const int64_t first = by_col ? i : j;
    diagops_impl_walk part = *w;
    part.dst += to[0];
    part.src += from[0];
    part.rows = diagops_impl_axis_of(top - bottom + 1, to[1], from[1]);
    part.cols = diagops_impl_axis_of(by_col ? w->cols.count - j : w->rows.count - i, to[2], from[2]);
    part.band = diagops_impl_clip(diagops_impl_band_of(-first, (by_col ? w->rows.count : w->cols.count) - 1 - first),
                                  part.rows.count, part.cols.count);
    diagops_impl_sweep(&part, mover);
}

/* Pads some rows of the stack: all of them, or where `filled` is a band, what lies outside it. */
DIAGOPS_IMPL_INLINE void diagops_impl_pad_rows(const diagops_impl_walk *w, diagops_impl_range rows,
                                               diagops_impl_band filled, diagops_impl_sweeper mover) {
    if (rows.begin >= rows.end) return;
    diagops_impl_walk stack = *w;
    stack.dst += rows.begin * w->rows.to;
    stack.rows.count = rows.end - rows.begin;
    stack.cols.count = w->job->dst.m.cols;
    stack.band = diagops_impl_clip(filled, stack.rows.count, stack.cols.count);
    if (stack.band.lo <= stack.band.hi) {
        diagops_impl_write_band(&stack, DIAGOPS_K_MIN, stack.band.lo - 1, w->outside, mover);
        diagops_impl_write_band(&stack, stack.band.hi + 1, DIAGOPS_K_MAX, w->outside, mover);
    } else {
        diagops_impl_write_band(&stack, DIAGOPS_K_MIN, DIAGOPS_K_MAX, w->outside, mover);
    }
}

/* Pads around a segment. Pinned by column, its slots move left from row to row, and are a band of the rows reversed. */
DIAGOPS_IMPL_INLINE void diagops_impl_pad_segment(const diagops_impl_walk *w, int64_t top, int64_t bottom,
                                                  diagops_impl_slot slot, diagops_impl_sweeper mover) {
    const int64_t first = slot.shift + (slot.by_col ? bottom : -top);
    diagops_impl_walk stack = *w;
    stack.dst += (w->job->band.hi - (slot.by_col ? bottom : top)) * w->rows.to;
    if (slot.by_col) stack.rows.to = -w->rows.to;
    diagops_impl_pad_rows(&stack, diagops_impl_range_of(0, top - bottom + 1),
                          diagops_impl_band_of(first, first + (slot.by_col ? w->rows.count : w->cols.count) - 1),
                          mover);
}

/* Does some rows of the stack. */
DIAGOPS_IMPL_INLINE void diagops_impl_stack_block(const diagops_impl_walk *w, bool stacking, diagops_impl_range rows,
                                                  diagops_impl_sweeper mover) {
    const diagops_impl_job *const job = w->job;
    const int64_t stack_cols = stacking ? job->dst.m.cols : job->src.m.cols;
    const diagops_impl_band band = diagops_impl_clip(
        diagops_impl_band_of(job->band.hi - (rows.end - 1), job->band.hi - rows.begin), w->rows.count, w->cols.count);
    const bool empty = band.lo > band.hi;
    /* A stack that stays in the cache is padded in one piece, and then written over. */
    const bool pad_all =
        !stacking || empty || (rows.end - rows.begin) * stack_cols * w->width <= DIAGOPS_IMPL_BLOCK_BYTES;
    if (stacking && pad_all) diagops_impl_pad_rows(w, rows, diagops_impl_band_of(1, 0), mover);
    if (empty) return;
    if (!pad_all) {
        diagops_impl_pad_rows(w, diagops_impl_range_of(rows.begin, job->band.hi - band.hi), diagops_impl_band_of(1, 0),
                              mover);
        diagops_impl_pad_rows(w, diagops_impl_range_of(job->band.hi - band.lo + 1, rows.end),
                              diagops_impl_band_of(1, 0), mover);
    }
    const bool turns = job->option < DIAGOPS_ALIGN_COLS;
    const int64_t corner = w->cols.count - w->rows.count;
    for (int64_t top = band.hi, bottom = 0; top >= band.lo; top = bottom - 1) {
        bottom = band.lo;
        if (turns && top >= 0) bottom = diagops_impl_max(bottom, 0);
        if (turns && top >= corner) bottom = diagops_impl_max(bottom, corner);
        const diagops_impl_slot slot = diagops_impl_slot_of(w->rows.count, w->cols.count, top, job->option, stack_cols);
        if (!pad_all) diagops_impl_pad_segment(w, top, bottom, slot, mover);
        diagops_impl_copy_segment(w, stacking, top, bottom, slot, mover);
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_stack_diagonals(const diagops_impl_walk *w, bool stacking,
                                                       diagops_impl_sweeper mover) {
    const diagops_impl_range rows = diagops_impl_share_of(w->job, diagops_impl_stack_rows(w->job->band));
    if (rows.begin == rows.end) return;
    /* A diagonal passes one cache line in each row and leaves it to the next diagonal. So what must stay in the cache
     * is some 512 of those lines, and not the whole matrices. */
    const int64_t block =
        diagops_impl_is_inner(w->batch, w->rows) && diagops_impl_is_inner(w->batch, w->cols)
            ? w->batch.count
            : diagops_impl_max(diagops_impl_block_of(w->batch),
                               512 / diagops_impl_max(diagops_impl_min(w->rows.count, w->cols.count), 1) + 1);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        diagops_impl_walk part = *w;
        diagops_impl_narrow_batch(&part, b, diagops_impl_min(block, w->batch.count - b));
        diagops_impl_stack_block(&part, stacking, rows, mover);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_stack_leaf(const diagops_impl_job *job, int64_t width) {
    if (job->dst.m.rows * job->dst.m.cols > 2 * DIAGOPS_IMPL_FEW_ELEMENTS) return false;
    diagops_impl_stack_plain(job, width);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_unstack_leaf(const diagops_impl_job *job, int64_t width) {
    if (job->dst.m.rows * job->dst.m.cols >
        (job->outside ? DIAGOPS_IMPL_FEW_ELEMENTS : DIAGOPS_IMPL_LEAF_SIDE * DIAGOPS_IMPL_LEAF_SIDE))
        return false;
    diagops_impl_unstack_plain(job, width);
    return true;
}

DIAGOPS_IMPL_MAPPER(diagops_impl_stack)

DIAGOPS_IMPL_INLINE void diagops_impl_stack_kernel(const diagops_impl_job *job, int64_t width) {
    const int64_t done = diagops_impl_shuffled(job, diagops_impl_stack_mapper, width);
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, width);
    diagops_impl_narrow_batch(&w, done, w.batch.count - done);
    diagops_impl_stack_diagonals(&w, true, diagops_impl_mover_for(width));
}

DIAGOPS_IMPL_INLINE void diagops_impl_unstack_kernel(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    diagops_impl_fill_outside(&w, diagops_impl_mover_for(width));
    if (w.band.lo <= w.band.hi) diagops_impl_stack_diagonals(&w, false, diagops_impl_mover_for(width));
}

DIAGOPS_IMPL_END

#endif
