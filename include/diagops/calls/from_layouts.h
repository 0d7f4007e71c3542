/* The way of a typed call: checks pointers and layouts, and makes the job. */
#ifndef DIAGOPS_CALLS_FROM_LAYOUTS_H
#define DIAGOPS_CALLS_FROM_LAYOUTS_H

#include "../extent.h"
#include "../layout.h"
#include "op.h"

DIAGOPS_IMPL_BEGIN

/* Three numbers of this many bits, times the widest element, fit ptrdiff_t with room for a sum. */
enum { DIAGOPS_IMPL_TAME_BITS = (8 * sizeof(ptrdiff_t) - 7) / 3 };

/* A tame array has data and elements, no negative stride, and numbers too small to overflow. Nearly every array is
 * tame, and a handful of instructions show it: a valid source. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_tame(const void *data, diagops_layout m) {
    const uint64_t extents = ((uint64_t)m.batch - 1) | ((uint64_t)m.rows - 1) | ((uint64_t)m.cols - 1);
    const uint64_t strides =
        (uint64_t)m.row_stride | (uint64_t)m.col_stride | (uint64_t)m.batch_stride >> DIAGOPS_IMPL_TAME_BITS;
    return data && (extents | strides) >> DIAGOPS_IMPL_TAME_BITS == 0;
}

/* A tame array in row-major or column-major order, padded or not: a valid destination. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_tame_dst(const void *data, diagops_layout m) {
    return diagops_impl_is_tame(data, m) &&
           ((m.col_stride == 1 && m.row_stride >= m.cols) || (m.row_stride == 1 && m.col_stride >= m.rows)) &&
           (m.batch == 1 || m.batch_stride > (m.rows - 1) * m.row_stride + (m.cols - 1) * m.col_stride);
}

/* The full check of an argument that is not tame. Gives its count of elements, or minus a status. */
DIAGOPS_IMPL_OUTLINE int64_t diagops_impl_check_layout(const void *data, diagops_layout m, int64_t width,
                                                       diagops_impl_role role) {
    const int64_t shape[3] = {m.batch, m.rows, m.cols};
    const int64_t strides[3] = {m.batch_stride, m.row_stride, m.col_stride};
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_extent(data, 3, shape, strides, width, role, &count);
    return status != DIAGOPS_OK ? -status : count;
}

/* Makes the job of valid arrays whose elements have `to` and `from` bytes, and runs it. The destination has elements.
 * `from` is 0 if the source is absent or empty. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_finish_layouts(const diagops_impl_op *op, void *dst, diagops_layout dm,
                                                               int64_t to, const void *src, diagops_layout sm,
                                                               int64_t from) {
    const bool to_matrix = diagops_impl_writes_matrix(op);
    diagops_impl_task task;
    task.job.dst = (uint8_t *)dst;
    task.job.src = from ? (const uint8_t *)src : NULL;
    task.job.batch = diagops_impl_axis_of(dm.batch, diagops_impl_step(dm.batch, dm.batch_stride, to),
                                          diagops_impl_step(sm.batch, sm.batch_stride, from));
    task.job.rows = diagops_impl_axis_of(to_matrix ? dm.rows : sm.rows, diagops_impl_step(dm.rows, dm.row_stride, to),
                                         diagops_impl_step(sm.rows, sm.row_stride, from));
    task.job.cols = diagops_impl_axis_of(to_matrix ? dm.cols : sm.cols, diagops_impl_step(dm.cols, dm.col_stride, to),
                                         diagops_impl_step(sm.cols, sm.col_stride, from));
    task.job.matrices = dm.batch;
    task.outer_rank = 0;
    return diagops_impl_finish(op, &task);
}

/* A layout crosses a function call field by field too. */
#define DIAGOPS_IMPL_LAYOUT_ARGUMENTS(m) (m).batch, (m).rows, (m).cols, (m).batch_stride, (m).row_stride, (m).col_stride
#define DIAGOPS_IMPL_LAYOUT_PARAMETERS(m)                                                                    \
    int64_t m##_batch, int64_t m##_rows, int64_t m##_cols, int64_t m##_batch_stride, int64_t m##_row_stride, \
        int64_t m##_col_stride
#define DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(m) \
    { m##_batch, m##_rows, m##_cols, m##_batch_stride, m##_row_stride, m##_col_stride }

/* Runs a typed call whose options are valid and whose shapes fit each other. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_run_layouts(void *dst, const void *src, DIAGOPS_IMPL_OP_PARAMETERS,
                                                             DIAGOPS_IMPL_LAYOUT_PARAMETERS(dst),
                                                             DIAGOPS_IMPL_LAYOUT_PARAMETERS(src)) {
    const diagops_impl_op op = DIAGOPS_IMPL_OP_FROM_PARAMETERS;
    const diagops_layout dm = DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(dst);
    const diagops_layout sm = DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(src);
    const int64_t to = diagops_impl_width(diagops_impl_form_dtype(op.dst, dtype));
    int64_t from = op.src == DIAGOPS_IMPL_NOTHING ? 0 : diagops_impl_width(dtype);
    if (from && !DIAGOPS_IMPL_LIKELY(diagops_impl_is_tame(src, sm))) {
        const int64_t count = diagops_impl_check_layout(src, sm, from, DIAGOPS_IMPL_READ);
        if (count < 0) return (diagops_status)-count;
        if (count == 0) from = 0;
    }
    if (!DIAGOPS_IMPL_LIKELY(diagops_impl_is_tame_dst(dst, dm))) {
        const int64_t count = diagops_impl_check_layout(dst, dm, to, DIAGOPS_IMPL_WRITTEN);
        if (count <= 0) return (diagops_status)-count;
    }
    return diagops_impl_finish_layouts(&op, dst, dm, to, src, sm, from);
}

/* Makes a typed call. An argument with fewer than two axes is contiguous, and comes with the matrix's layout. The op is
 * a constant here, so all that does not concern it folds away. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_call(diagops_impl_op op, void *dst, diagops_layout dm, const void *src,
                                                     diagops_layout sm) {
    const bool to_matrix = diagops_impl_writes_matrix(&op);
    const diagops_layout m = to_matrix ? dm : sm;
    int64_t shape[2];
    if (m.rows < 0 || m.cols < 0) return DIAGOPS_ERR_SHAPE;
    const diagops_status status = diagops_impl_other_shape(&op, m.rows, m.cols, shape);
    if (status != DIAGOPS_OK) return status;
    const diagops_layout vectors = {m.batch, 1, shape[1], shape[1], shape[1], 1};
    if (diagops_impl_form_rank(op.dst) < 2) dm = vectors;
    if (diagops_impl_form_rank(op.src) < 2) sm = vectors;
    if (dm.batch != sm.batch || (to_matrix ? sm.rows : dm.rows) != shape[0] ||
        (to_matrix ? sm.cols : dm.cols) != shape[1])
        return DIAGOPS_ERR_SHAPE;
    return diagops_impl_run_layouts(dst, src, DIAGOPS_IMPL_OP_ARGUMENTS(op), DIAGOPS_IMPL_LAYOUT_ARGUMENTS(dm),
                                    DIAGOPS_IMPL_LAYOUT_ARGUMENTS(sm));
}

DIAGOPS_IMPL_END

#endif
