/* A band to and from a stack of its diagonals, in which row r is diagonal band.hi - r. */
#ifndef DIAGOPS_KERNELS_STACK_H
#define DIAGOPS_KERNELS_STACK_H

#include "band.h"

DIAGOPS_IMPL_BEGIN

/* Up to this many diagonals go together, while they are 8 times as long as they are many. More make longer cuts, but
 * leave more ragged ends that go one by one. */
enum { DIAGOPS_IMPL_STACK_GROUP = 32 };

/* A diagonal in the stack: it fills the columns in `cols`, and element (i, j) is in column shift + (by_col ? j : i). */
typedef struct {
    diagops_impl_range cols;
    int64_t shift;
    bool by_col;
} diagops_impl_slot;

/* The slot of a diagonal that has elements. One set to the left starts at column 0, and one set to the right ends
 * where the stack does; what pins it there is the edge of the matrix at which it starts or ends. */
DIAGOPS_IMPL_INLINE diagops_impl_slot diagops_impl_slot_in(int64_t rows, int64_t cols, int64_t k, diagops_align align,
                                                           int64_t stack_cols) {
    const bool right =
        align == DIAGOPS_ALIGN_RIGHT_RIGHT || align == (k >= 0 ? DIAGOPS_ALIGN_RIGHT_LEFT : DIAGOPS_ALIGN_LEFT_RIGHT);
    diagops_impl_slot slot = {{0, 0}, 0, k < 0};
    if (align == DIAGOPS_ALIGN_COLS || align == DIAGOPS_ALIGN_ROWS) slot.by_col = align == DIAGOPS_ALIGN_COLS;
    if (right) {
        slot.by_col = k >= cols - rows;
        slot.shift = stack_cols - (slot.by_col ? cols : rows);
    }
    slot.cols.begin = slot.shift + diagops_impl_max(slot.by_col ? k : -k, 0);
    slot.cols.end = slot.cols.begin + diagops_impl_length(rows, cols, k);
    return slot;
}

static inline diagops_impl_slot diagops_impl_slot_of(const diagops_impl_job *job, int64_t k, int64_t stack_cols) {
    return diagops_impl_slot_in(job->rows.count, job->cols.count, k, job->option, stack_cols);
}

/* Neighbouring diagonals are cut where they cross the same rows of the matrix, or the same columns if it is
 * column-major: then a cut is contiguous in the matrix. These are the rows, or columns, that diagonal k crosses. */
static inline diagops_impl_range diagops_impl_crossed(const diagops_impl_job *job, int64_t k, bool by_col) {
    const int64_t begin = diagops_impl_max(by_col ? k : -k, 0);
    const diagops_impl_range range = {begin, begin + diagops_impl_length(job->rows.count, job->cols.count, k)};
    return range;
}

/* Copies the cuts from `begin` to `end` of `diagonals` diagonals, from k up, whose slots have one by_col and shift.
 * Both arrays are linear in the two, so for one matrix that is a plane; for one diagonal, the batch is its other axis.
 */
DIAGOPS_IMPL_OUTLINE void diagops_impl_stack_plane(const diagops_impl_job *job, bool stacking, bool by_col, int64_t k,
                                                   int64_t diagonals, const diagops_impl_slot *slot, int64_t begin,
                                                   int64_t end) {
    if (begin >= end) return;
    const int64_t i = by_col ? begin - k : begin;
    const int64_t row_step = stacking ? job->rows.from : job->rows.to;
    const int64_t col_step = stacking ? job->cols.from : job->cols.to;
    const int64_t stack_row_step = stacking ? job->rows.to : job->rows.from;
    const int64_t stack_col_step = stacking ? job->cols.to : job->cols.from;
    /* The first element, the step to the next diagonal, and the step along one. */
    const int64_t in_matrix[3] = {i * row_step + (i + k) * col_step, by_col ? -row_step : col_step,
                                  row_step + col_step};
    const int64_t in_stack[3] = {(job->band.hi - k) * stack_row_step +
                                     (slot->shift + i + (slot->by_col ? k : 0)) * stack_col_step,
                                 (slot->by_col - by_col) * stack_col_step - stack_row_step, stack_col_step};
    const int64_t *const to = stacking ? in_stack : in_matrix;
    const int64_t *const from = stacking ? in_matrix : in_stack;
    const diagops_impl_axis up = {diagonals, to[1], from[1]};
    const diagops_impl_axis along = {end - begin, to[2], from[2]};
    job->mover(job->dst + to[0], job->src + from[0], diagonals > 1 ? &up : &job->batch, &along);
}

/* Copies the diagonals from k up to at most `last`, as many as go together, and returns the next k. The cuts that all
 * of them have are one plane.
 *
 *   ..a####
 *   .aa####
 *   aaa####  */
static inline int64_t diagops_impl_stack_group(const diagops_impl_job *job, bool stacking, int64_t k, int64_t last,
                                               int64_t stack_cols) {
    const bool by_col = stacking ? diagops_impl_abs(job->rows.from) < diagops_impl_abs(job->cols.from)
                                 : diagops_impl_abs(job->rows.to) < diagops_impl_abs(job->cols.to);
    const int64_t most = job->batch.count > 1 ? 1 : diagops_impl_min(last - k + 1, DIAGOPS_IMPL_STACK_GROUP);
    const diagops_impl_slot slot = diagops_impl_slot_of(job, k, stack_cols);
    diagops_impl_range common = diagops_impl_crossed(job, k, by_col);
    int64_t count = 1;
    for (; count < most; ++count) {
        const diagops_impl_slot next = diagops_impl_slot_of(job, k + count, stack_cols);
        const diagops_impl_range crossed = diagops_impl_crossed(job, k + count, by_col);
        const diagops_impl_range both = {diagops_impl_max(common.begin, crossed.begin),
                                         diagops_impl_min(common.end, crossed.end)};
        if (next.by_col != slot.by_col || next.shift != slot.shift || both.end - both.begin <= 8 * count) break;
        common = both;
    }
    diagops_impl_stack_plane(job, stacking, by_col, k, count, &slot, common.begin, common.end);
    for (int64_t n = 0; n < count && count > 1; ++n) {
        const diagops_impl_range crossed = diagops_impl_crossed(job, k + n, by_col);
        diagops_impl_stack_plane(job, stacking, by_col, k + n, 1, &slot, crossed.begin, common.begin);
        diagops_impl_stack_plane(job, stacking, by_col, k + n, 1, &slot, common.end, crossed.end);
    }
    return k + count;
}

/* Writes `inside` around the diagonals in some rows of the stack. */
static inline void diagops_impl_stack_pad(const diagops_impl_job *job, diagops_impl_range rows, int64_t stack_cols) {
    const diagops_impl_axis batch = {job->batch.count, job->batch.to, 0};
    for (int64_t r = rows.begin; r < rows.end; ++r) {
        const int64_t k = job->band.hi - r;
        diagops_impl_range filled = {0, 0};
        if (diagops_impl_length(job->rows.count, job->cols.count, k) > 0)
            filled = diagops_impl_slot_of(job, k, stack_cols).cols;
        const diagops_impl_axis before = {filled.begin, job->cols.to, 0};
        const diagops_impl_axis after = {stack_cols - filled.end, job->cols.to, 0};
        uint8_t *const row = job->dst + r * job->rows.to;
        if (before.count) job->mover(row, (const uint8_t *)job->inside, &batch, &before);
        if (after.count) job->mover(row + filled.end * after.to, (const uint8_t *)job->inside, &batch, &after);
    }
}

/* How many matrices go together. A diagonal passes one cache line in each row and leaves it to the next diagonal, so
 * what must stay in the level 1 cache is those lines, and not the whole matrices. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_stack_block(const diagops_impl_job *job) {
    const int64_t lines_in_cache = 512;
    const int64_t length = diagops_impl_max(diagops_impl_min(job->rows.count, job->cols.count), 1);
    return diagops_impl_max(diagops_impl_block_of(job), lines_in_cache / length);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_stack_diagonals(const diagops_impl_job *job, bool stacking) {
    const int64_t stack_cols = diagops_impl_stack_cols(job->band, job->rows.count, job->cols.count, job->option);
    const diagops_impl_range rows = diagops_impl_share_of(job, diagops_impl_stack_rows(job->band));
    if (rows.begin == rows.end) return;
    const diagops_impl_band share = {job->band.hi - (rows.end - 1), job->band.hi - rows.begin};
    const diagops_impl_band band = diagops_impl_clip(share, job->rows.count, job->cols.count);
    const int64_t most = diagops_impl_stack_block(job);
    for (int64_t b = 0; b < job->batch.count; b += most) {
        diagops_impl_job block = *job;
        block.batch.count = diagops_impl_min(most, job->batch.count - b);
        block.dst += b * block.batch.to;
        if (stacking) diagops_impl_stack_pad(&block, rows, stack_cols);
        if (!block.src) continue;
        block.src += b * block.batch.from;
        for (int64_t k = band.lo; k <= band.hi;) k = diagops_impl_stack_group(&block, stacking, k, band.hi, stack_cols);
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_stack_kernel(diagops_impl_job *job) {
    diagops_impl_stack_diagonals(job, true);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_unstack_kernel(diagops_impl_job *job) {
    diagops_impl_fill_outside(job);
    diagops_impl_stack_diagonals(job, false);
}

DIAGOPS_IMPL_END

#endif
