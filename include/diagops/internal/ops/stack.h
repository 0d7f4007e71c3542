/* A band to and from a stack of its diagonals, in which row r is diagonal band.hi - r.
 *
 * Seen by diagonal and by row, the band of a matrix is a band again, and so it is seen by diagonal and by column. Among
 * diagonals whose slots are pinned alike, both arrays are linear in those two: a stack is at most three copies of a
 * band.
 *
 *   a b . .        . b e h
 *   c d e .   ->   a d g j
 *   . f g h        c f i .  */
#ifndef DGOP_OPS_STACK_H
#define DGOP_OPS_STACK_H

#include "band.h"

DGOP_BEGIN

/* The walk of one such section, from diagonal `top` down to `bottom`, whose slots are pinned like `slot`. Its columns
 * are the matrix's outer axis, so that its rows are neighbours in the matrix. */
static inline void dgop_copy_section(const dgop_walk *w, bool stacking, int64_t top, int64_t bottom, dgop_slot slot,
                                     dgop_sweeper mover) {
    const int64_t down = stacking ? w->rows.src_step : w->rows.dst_step;
    const int64_t along = stacking ? w->cols.src_step : w->cols.dst_step;
    const int64_t stack_down = stacking ? w->rows.dst_step : w->rows.src_step;
    const int64_t stack_along = stacking ? w->cols.dst_step : w->cols.src_step;
    const bool by_col = dgop_is_inner(dgop_axis_of(w->rows.count, down, 0), dgop_axis_of(w->cols.count, along, 0));
    /* The walk starts at an element, so that no pointer leaves the arrays: the first of the top diagonal, or by
     * columns, of the bottom one. */
    const int64_t k = by_col ? bottom : top;
    const int64_t sign = by_col ? 1 : -1; /* of k, from one row of the walk to the next */
    const int64_t i = dgop_max(-k, 0);
    const int64_t j = dgop_max(k, 0);
    const int64_t in_matrix[3] = {i * down + j * along, by_col ? -down : -along, dgop_diagonal_stride(down, along)};
    const int64_t in_stack[3] = {(w->job->band.hi - k) * stack_down +
                                     (slot.shift + (slot.by_col ? j : i)) * stack_along,
                                 sign * ((slot.by_col - by_col) * stack_along - stack_down), stack_along};
    const int64_t *const to = stacking ? in_stack : in_matrix;
    const int64_t *const from = stacking ? in_matrix : in_stack;
    const int64_t first = by_col ? i : j;
    dgop_walk part = *w;
    part.dst += to[0];
    part.src += from[0];
    part.rows = dgop_axis_of(top - bottom + 1, to[1], from[1]);
    part.cols = dgop_axis_of(by_col ? w->cols.count - j : w->rows.count - i, to[2], from[2]);
    part.band = dgop_clip(dgop_band_of(-first, (by_col ? w->rows.count : w->cols.count) - 1 - first), part.rows.count,
                          part.cols.count);
    dgop_sweep(&part, mover);
}

/* Pads some rows of the stack: all of them, or where `filled` is a band, what lies outside it. */
static inline void dgop_pad_rows(const dgop_walk *w, dgop_range rows, dgop_band filled, dgop_sweeper mover) {
    if (rows.begin >= rows.end) return;
    dgop_walk stack = *w;
    stack.dst += rows.begin * w->rows.dst_step;
    stack.rows.count = rows.end - rows.begin;
    stack.cols.count = w->job->dst.m.cols;
    stack.band = dgop_clip(filled, stack.rows.count, stack.cols.count);
    if (stack.band.lo <= stack.band.hi) {
        dgop_move_band(&stack, DIAGOPS_K_MIN, stack.band.lo - 1, w->outside, mover);
        dgop_move_band(&stack, stack.band.hi + 1, DIAGOPS_K_MAX, w->outside, mover);
    } else {
        dgop_move_band(&stack, DIAGOPS_K_MIN, DIAGOPS_K_MAX, w->outside, mover);
    }
}

/* Pads around a section. Pinned by column, its slots move left from row to row, and are a band of the rows reversed. */
static inline void dgop_pad_section(const dgop_walk *w, int64_t top, int64_t bottom, dgop_slot slot,
                                    dgop_sweeper mover) {
    const int64_t first = slot.shift + (slot.by_col ? bottom : -top);
    dgop_walk stack = *w;
    stack.dst += (w->job->band.hi - (slot.by_col ? bottom : top)) * w->rows.dst_step;
    if (slot.by_col) stack.rows.dst_step = -w->rows.dst_step;
    dgop_pad_rows(&stack, dgop_range_of(0, top - bottom + 1),
                  dgop_band_of(first, first + (slot.by_col ? w->rows.count : w->cols.count) - 1), mover);
}

/* Does some rows of the stack. */
static inline void dgop_stack_block(const dgop_walk *w, bool stacking, dgop_range rows, dgop_sweeper mover) {
    const dgop_job *const job = w->job;
    const int64_t stack_cols = stacking ? job->dst.m.cols : job->src.m.cols;
    const dgop_band band =
        dgop_clip(dgop_band_of(job->band.hi - (rows.end - 1), job->band.hi - rows.begin), w->rows.count, w->cols.count);
    const bool empty = band.lo > band.hi;
    /* A stack that stays in the cache is padded in one piece, and then written over. */
    const bool pad_all = !stacking || empty || (rows.end - rows.begin) * stack_cols * w->width <= DGOP_BLOCK_BYTES;
    if (stacking && pad_all) dgop_pad_rows(w, rows, dgop_band_of(1, 0), mover);
    if (empty) return;
    if (!pad_all) {
        dgop_pad_rows(w, dgop_range_of(rows.begin, job->band.hi - band.hi), dgop_band_of(1, 0), mover);
        dgop_pad_rows(w, dgop_range_of(job->band.hi - band.lo + 1, rows.end), dgop_band_of(1, 0), mover);
    }
    const bool changes_side = job->option < DIAGOPS_ALIGN_COLS;
    const int64_t corner = w->cols.count - w->rows.count;
    for (int64_t top = band.hi, bottom = 0; top >= band.lo; top = bottom - 1) {
        bottom = band.lo;
        if (changes_side && top >= 0) bottom = dgop_max(bottom, 0);
        if (changes_side && top >= corner) bottom = dgop_max(bottom, corner);
        const dgop_slot slot = dgop_slot_of(w->rows.count, w->cols.count, top, job->option, stack_cols);
        if (!pad_all) dgop_pad_section(w, top, bottom, slot, mover);
        dgop_copy_section(w, stacking, top, bottom, slot, mover);
    }
}

DGOP_OUTLINE void dgop_stack_diagonals(const dgop_walk *w, bool stacking, dgop_sweeper mover) {
    const dgop_range rows = dgop_share_of(w->job, dgop_stack_rows(w->job->band));
    if (rows.begin == rows.end) return;
    /* A diagonal passes one cache line in each row and leaves it to the next diagonal. So what must stay in the cache
     * is some of those lines, and not the whole matrices. */
    const int64_t block = dgop_is_inner(w->batch, w->rows) && dgop_is_inner(w->batch, w->cols)
                              ? w->batch.count
                              : dgop_max(dgop_block_of(w->batch),
                                         DGOP_BLOCK_LINES / dgop_max(dgop_min(w->rows.count, w->cols.count), 1) + 1);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        dgop_walk part = *w;
        dgop_slice_batch(&part, b, dgop_min(block, w->batch.count - b));
        dgop_stack_block(&part, stacking, rows, mover);
    }
}

DGOP_INLINE bool dgop_diag_stack_try_small(const dgop_job *job, int64_t width) {
    if (job->dst.m.rows * job->dst.m.cols > DGOP_STACK_LOOP_ELEMENTS) return false;
    dgop_diag_stack_loop(job, width);
    return true;
}

DGOP_INLINE bool dgop_diag_unstack_try_small(const dgop_job *job, int64_t width) {
    if (job->outside ? job->dst.m.rows * job->dst.m.cols > DGOP_FEW_ELEMENTS
                     : job->src.m.rows * job->src.m.cols > DGOP_STACK_LOOP_ELEMENTS)
        return false;
    dgop_diag_unstack_loop(job, width);
    return true;
}

DGOP_DEFINE_MAPPER(dgop_stack_mapper, dgop_diag_stack_loop)

DGOP_OUTLINE void dgop_diag_stack_any_width(const dgop_job *job, int64_t width, dgop_sweeper mover) {
    const int64_t done = dgop_try_shuffles(job, dgop_stack_mapper, width);
    dgop_walk w;
    dgop_walk_of(&w, job, &job->src.m, width);
    dgop_slice_batch(&w, done, w.batch.count - done);
    dgop_stack_diagonals(&w, true, mover);
}

DGOP_OUTLINE void dgop_diag_unstack_any_width(const dgop_job *job, int64_t width, dgop_sweeper mover) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_fill_outside(&w, mover);
    if (w.band.lo <= w.band.hi) dgop_stack_diagonals(&w, false, mover);
}

DGOP_END

#endif
