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

/* Checks one argument. Gives its three steps in bytes, which stay 0 if it is empty, and whether it has elements. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_check_layout(const void *data, const diagops_layout *m, int64_t width,
                                                              diagops_impl_role role, int64_t *steps, bool *filled) {
    if (!(role == DIAGOPS_IMPL_WRITTEN ? diagops_impl_is_tame_dst(data, *m) : diagops_impl_is_tame(data, *m))) {
        const int64_t shape[3] = {m->batch, m->rows, m->cols};
        const int64_t strides[3] = {m->batch_stride, m->row_stride, m->col_stride};
        int64_t count = 0;
        const diagops_status status = diagops_impl_check_extent(data, 3, shape, strides, width, role, &count);
        if (status != DIAGOPS_OK || count == 0) return status;
    }
    steps[0] = diagops_impl_step(m->batch, m->batch_stride, width);
    steps[1] = diagops_impl_step(m->rows, m->row_stride, width);
    steps[2] = diagops_impl_step(m->cols, m->col_stride, width);
    *filled = true;
    return DIAGOPS_OK;
}

/* Runs a typed call. An argument with fewer than two axes is contiguous, and its layout is NULL. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_run_layouts(const diagops_impl_op *op, void *dst,
                                                             const diagops_layout *dm, const void *src,
                                                             const diagops_layout *sm) {
    const diagops_layout *const m = diagops_impl_writes_matrix(op) ? dm : sm;
    const diagops_layout *const other = diagops_impl_writes_matrix(op) ? sm : dm;
    if (m->rows < 0 || m->cols < 0) return DIAGOPS_ERR_SHAPE;
    int64_t shape[2];
    diagops_status status = diagops_impl_other_shape(op, m->rows, m->cols, shape);
    if (status != DIAGOPS_OK) return status;
    if (other && (other->batch != m->batch || other->rows != shape[0] || other->cols != shape[1]))
        return DIAGOPS_ERR_SHAPE;
    const diagops_layout vectors = {m->batch, 1, shape[1], shape[1], shape[1], 1};

    int64_t to[3] = {0, 0, 0};
    int64_t from[3] = {0, 0, 0};
    bool writes = false;
    bool reads = false;
    const int64_t dst_width = diagops_impl_width(diagops_impl_form_dtype(op->dst, op->dtype));
    status = diagops_impl_check_layout(dst, dm ? dm : &vectors, dst_width, DIAGOPS_IMPL_WRITTEN, to, &writes);
    if (status == DIAGOPS_OK && op->src != DIAGOPS_IMPL_NOTHING) {
        status = diagops_impl_check_layout(src, sm ? sm : &vectors, diagops_impl_width(op->dtype), DIAGOPS_IMPL_READ,
                                           from, &reads);
    }
    if (status != DIAGOPS_OK || !writes) return status;

    diagops_impl_task task;
    task.job.dst = (uint8_t *)dst;
    task.job.src = reads ? (const uint8_t *)src : NULL;
    task.job.batch = diagops_impl_axis_of(m->batch, to[0], from[0]);
    task.job.rows = diagops_impl_axis_of(m->rows, to[1], from[1]);
    task.job.cols = diagops_impl_axis_of(m->cols, to[2], from[2]);
    task.job.matrices = m->batch;
    task.outer_rank = 0;
    return diagops_impl_finish(op, &task);
}

/* The same for a call from one matrix or stack to another, to a matrix, and from a matrix. Layouts come by value and
 * are copied here, so that a caller that takes the express lane never has to put them in memory. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_call(diagops_impl_op op, void *dst, diagops_layout dm, const void *src,
                                                     diagops_layout sm) {
    return diagops_impl_run_layouts(&op, dst, &dm, src, &sm);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_call_to(diagops_impl_op op, void *dst, diagops_layout dm,
                                                        const void *vectors) {
    return diagops_impl_run_layouts(&op, dst, &dm, vectors, NULL);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_call_from(diagops_impl_op op, void *vectors, const void *src,
                                                          diagops_layout sm) {
    return diagops_impl_run_layouts(&op, vectors, NULL, src, &sm);
}

DIAGOPS_IMPL_END

#endif
