/* The way of a typed call: checks pointers and layouts, and makes the job. */
#ifndef DIAGOPS_CALLS_FROM_LAYOUTS_H
#define DIAGOPS_CALLS_FROM_LAYOUTS_H

#include "../extent.h"
#include "../layout.h"
#include "form.h"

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

/* Checks one argument, and tells whether it has elements. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_layout(const void *data, diagops_layout m, int64_t width,
                                                             diagops_impl_role role, bool *filled) {
    *filled = true;
    if (DIAGOPS_IMPL_LIKELY(role == DIAGOPS_IMPL_WRITTEN ? diagops_impl_is_tame_dst(data, m) : diagops_impl_is_tame(data, m))) return DIAGOPS_OK;
    const int64_t shape[3] = {m.batch, m.rows, m.cols};
    const int64_t strides[3] = {m.batch_stride, m.row_stride, m.col_stride};
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_extent(data, 3, shape, strides, width, role, &count);
    *filled = count > 0;
    return status;
}

/* A layout crosses a function call field by field too. */
#define DIAGOPS_IMPL_LAYOUT_ARGUMENTS(m) (m).batch, (m).rows, (m).cols, (m).batch_stride, (m).row_stride, (m).col_stride
#define DIAGOPS_IMPL_LAYOUT_PARAMETERS(m) \
    int64_t m##_batch, int64_t m##_rows, int64_t m##_cols, int64_t m##_batch_stride, int64_t m##_row_stride, int64_t m##_col_stride
#define DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(m) { m##_batch, m##_rows, m##_cols, m##_batch_stride, m##_row_stride, m##_col_stride }

/* Runs a typed call. An argument with fewer than two axes is contiguous, and comes with the matrix's layout. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_run_layouts(void *dst, const void *src, DIAGOPS_IMPL_OP_PARAMETERS,
                                                             DIAGOPS_IMPL_LAYOUT_PARAMETERS(dst), DIAGOPS_IMPL_LAYOUT_PARAMETERS(src)) {
    const diagops_impl_op op = DIAGOPS_IMPL_OP_FROM_PARAMETERS;
    diagops_layout dm = DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(dst);
    diagops_layout sm = DIAGOPS_IMPL_LAYOUT_FROM_PARAMETERS(src);
    const bool to_matrix = diagops_impl_writes_matrix(&op);
    const int64_t rows = to_matrix ? dm.rows : sm.rows;
    const int64_t cols = to_matrix ? dm.cols : sm.cols;
    if (rows < 0 || cols < 0 || dm.batch != sm.batch) return DIAGOPS_ERR_SHAPE;
    int64_t shape[2];
    diagops_status status = diagops_impl_other_shape(&op, rows, cols, shape);
    if (status != DIAGOPS_OK) return status;
    const diagops_layout vectors = {dm.batch, 1, shape[1], shape[1], shape[1], 1};
    if (diagops_impl_form_rank(op.dst) < 2) dm = vectors;
    if (diagops_impl_form_rank(op.src) < 2) sm = vectors;
    if ((to_matrix ? sm.rows : dm.rows) != shape[0] || (to_matrix ? sm.cols : dm.cols) != shape[1]) return DIAGOPS_ERR_SHAPE;

    bool writes = false;
    bool reads = false;
    const int64_t to = diagops_impl_width(diagops_impl_form_dtype(op.dst, dtype));
    status = diagops_impl_check_layout(dst, dm, to, DIAGOPS_IMPL_WRITTEN, &writes);
    if (status == DIAGOPS_OK && op.src != DIAGOPS_IMPL_NOTHING) status = diagops_impl_check_layout(src, sm, diagops_impl_width(dtype), DIAGOPS_IMPL_READ, &reads);
    if (status != DIAGOPS_OK || !writes) return status;

    const int64_t from = reads ? diagops_impl_width(dtype) : 0;
    diagops_impl_task task;
    task.job.dst = (uint8_t *)dst;
    task.job.src = reads ? (const uint8_t *)src : NULL;
    task.job.batch = diagops_impl_axis_of(dm.batch, diagops_impl_step(dm.batch, dm.batch_stride, to), diagops_impl_step(sm.batch, sm.batch_stride, from));
    task.job.rows = diagops_impl_axis_of(rows, diagops_impl_step(dm.rows, dm.row_stride, to), diagops_impl_step(sm.rows, sm.row_stride, from));
    task.job.cols = diagops_impl_axis_of(cols, diagops_impl_step(dm.cols, dm.col_stride, to), diagops_impl_step(sm.cols, sm.col_stride, from));
    task.job.matrices = dm.batch;
    task.outer_rank = 0;
    return diagops_impl_finish(&op, &task);
}


DIAGOPS_IMPL_INLINE diagops_status diagops_impl_call(diagops_impl_op op, void *dst, diagops_layout dm, const void *src, diagops_layout sm) {
    return diagops_impl_run_layouts(dst, src, DIAGOPS_IMPL_OP_ARGUMENTS(op), DIAGOPS_IMPL_LAYOUT_ARGUMENTS(dm), DIAGOPS_IMPL_LAYOUT_ARGUMENTS(sm));
}

DIAGOPS_IMPL_END

#endif
