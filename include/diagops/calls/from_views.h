/* The way of a view call: checks the views, orders and merges their batch axes, and makes the job. */
#ifndef DIAGOPS_CALLS_FROM_VIEWS_H
#define DIAGOPS_CALLS_FROM_VIEWS_H

#include "../view.h"
#include "from_layouts.h"

DIAGOPS_IMPL_BEGIN

/* An axis of a valid view as a step in bytes. Its `width` is 0 if the view is absent or empty. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_view_step(const diagops_view *view, int32_t axis, int64_t width) {
    return width ? diagops_impl_step(view->shape[axis], view->strides[axis], width) : 0;
}

/* Adds an axis to a list that is kept in the destination's order, innermost first. */
DIAGOPS_IMPL_INLINE void diagops_impl_insert_axis(diagops_impl_axis *axes, int32_t *rank, diagops_impl_axis axis) {
    if (axis.count == 1) return;
    int32_t place = (*rank)++;
    for (; place > 0 && diagops_impl_is_inner(axis, axes[place - 1]); --place) axes[place] = axes[place - 1];
    axes[place] = axis;
}

/* Joins neighbours in such a list where, in both arrays, one goes on where the other ends. */
DIAGOPS_IMPL_INLINE void diagops_impl_merge_axes(diagops_impl_axis *axes, int32_t *rank) {
    int32_t last = 0;
    for (int32_t next = 1; next < *rank; ++next) {
        const diagops_impl_axis inner = axes[last];
        if ((uint64_t)inner.count * (uint64_t)inner.to == (uint64_t)axes[next].to &&
            (uint64_t)inner.count * (uint64_t)inner.from == (uint64_t)axes[next].from) {
            axes[last].count *= axes[next].count;
        } else {
            axes[++last] = axes[next];
        }
    }
    if (*rank > 0) *rank = last + 1;
}

/* Takes an axis out of a list. Past its end there are axes of one element. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_take_axis(diagops_impl_axis *axes, int32_t *rank, int32_t place) {
    if (place >= *rank) return diagops_impl_axis_of(1, 0, 0);
    const diagops_impl_axis taken = axes[place];
    for (--*rank; place < *rank; ++place) axes[place] = axes[place + 1];
    return taken;
}

/* Makes the innermost of the task's outer axes the job's batch, and runs it. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_finish_axes(const diagops_impl_op *op, diagops_impl_task *task) {
    task->job.batch = diagops_impl_take_axis(task->outer, &task->outer_rank, 0);
    task->job.matrices = task->job.batch.count;
    for (int32_t axis = 0; axis < task->outer_rank; ++axis) task->job.matrices *= task->outer[axis].count;
    return diagops_impl_finish(op, task);
}

/* The view that a call's other argument must match, but for its data and strides, given the call's valid matrix. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_other_view(const diagops_impl_op *op, const diagops_view *matrix,
                                                           diagops_view *other) {
    const diagops_impl_form form = diagops_impl_writes_matrix(op) ? op->src : op->dst;
    const int32_t batch_rank = matrix->rank - 2;
    int64_t shape[2];
    const diagops_status status =
        diagops_impl_other_shape(op, matrix->shape[batch_rank], matrix->shape[batch_rank + 1], shape);
    if (status != DIAGOPS_OK) return status;
    other->dtype = diagops_impl_form_dtype(form, op->dtype);
    other->rank = batch_rank + diagops_impl_form_rank(form);
    for (int32_t axis = 0; axis < other->rank; ++axis) {
        other->shape[axis] = axis < batch_rank ? matrix->shape[axis] : shape[axis - other->rank + 2];
    }
    return diagops_impl_check_dtype(op->dtype);
}

/* Whether a view has the type and shape that it must have. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_match(const diagops_view *view, const diagops_view *wanted) {
    if (view->dtype != wanted->dtype) return DIAGOPS_ERR_DTYPE;
    if (view->rank != wanted->rank) return DIAGOPS_ERR_SHAPE;
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] != wanted->shape[axis]) return DIAGOPS_ERR_SHAPE;
    }
    return DIAGOPS_OK;
}

/* Runs the nd_ twin of a matrix call. src is ignored if the op reads nothing. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_run_views(const diagops_view *dst, const diagops_view *src,
                                                           DIAGOPS_IMPL_OP_PARAMETERS) {
    const diagops_impl_op whole = DIAGOPS_IMPL_OP_FROM_PARAMETERS;
    const diagops_impl_op *const op = &whole;
    const bool reads = op->src != DIAGOPS_IMPL_NOTHING;
    const int32_t dst_axes = diagops_impl_form_rank(op->dst);
    const int32_t src_axes = diagops_impl_form_rank(op->src);
    int64_t dst_count = 0;
    int64_t src_count = 0;
    diagops_status status = diagops_impl_check_view(dst, dst_axes, DIAGOPS_IMPL_WRITTEN, &dst_count);
    if (status == DIAGOPS_OK && reads) status = diagops_impl_check_view(src, src_axes, DIAGOPS_IMPL_READ, &src_count);
    if (status != DIAGOPS_OK) return status;

    const diagops_view *const matrix = diagops_impl_writes_matrix(op) ? dst : src;
    diagops_view wanted;
    status = diagops_impl_other_view(op, matrix, &wanted);
    if (status == DIAGOPS_OK && reads)
        status = diagops_impl_check_match(diagops_impl_writes_matrix(op) ? src : dst, &wanted);
    if (status != DIAGOPS_OK || dst_count == 0) return status;

    const int64_t to = diagops_impl_width(dst->dtype);
    const int64_t from = src_count ? diagops_impl_width(src->dtype) : 0;
    const int32_t batch_rank = matrix->rank - 2;
    diagops_impl_task task;
    task.job.dst = (uint8_t *)dst->data;
    task.job.src = src_count ? (const uint8_t *)src->data : NULL;
    task.job.rows =
        diagops_impl_axis_of(matrix->shape[batch_rank], diagops_impl_view_step(dst, batch_rank, dst_axes == 2 ? to : 0),
                             diagops_impl_view_step(src, batch_rank, src_axes == 2 ? from : 0));
    task.job.cols = diagops_impl_axis_of(matrix->shape[batch_rank + 1],
                                         diagops_impl_view_step(dst, batch_rank + dst_axes - 1, dst_axes ? to : 0),
                                         diagops_impl_view_step(src, batch_rank + src_axes - 1, from));
    task.outer_rank = 0;
    for (int32_t axis = batch_rank - 1; axis >= 0; --axis) {
        diagops_impl_insert_axis(task.outer, &task.outer_rank,
                                 diagops_impl_axis_of(dst->shape[axis], diagops_impl_view_step(dst, axis, to),
                                                      diagops_impl_view_step(src, axis, from)));
    }
    diagops_impl_merge_axes(task.outer, &task.outer_rank);
    return diagops_impl_finish_axes(op, &task);
}

/* A view of the right type that has a form's own axes and no batch, as a layout. Any other is one with no rows. */
DIAGOPS_IMPL_INLINE diagops_layout diagops_impl_lone_layout(const diagops_view *view, diagops_impl_form form,
                                                            diagops_dtype dtype) {
    const int32_t rank = diagops_impl_form_rank(form);
    if (!view || view->rank != rank || view->dtype != diagops_impl_form_dtype(form, dtype))
        return diagops_row_major(0, 0);
    if (rank == 2) return diagops_strided(view->shape[0], view->shape[1], view->strides[0], view->strides[1]);
    return rank == 1 ? diagops_strided(1, view->shape[0], view->shape[0], view->strides[0]) : diagops_row_major(1, 1);
}

/* Makes a view call. The loops over axes would take longer than the work on a small matrix, so one tame matrix goes as
 * a layout. The op is a constant here. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_nd_call(diagops_impl_op op, const diagops_view *dst,
                                                        const diagops_view *src) {
    const bool reads = op.src != DIAGOPS_IMPL_NOTHING;
    const diagops_layout dm = diagops_impl_lone_layout(dst, op.dst, op.dtype);
    const diagops_layout sm = reads ? diagops_impl_lone_layout(src, op.src, op.dtype) : diagops_row_major(1, 1);
    const diagops_layout matrix = diagops_impl_writes_matrix(&op) ? dm : sm;
    const diagops_layout other = diagops_impl_writes_matrix(&op) ? sm : dm;
    int64_t shape[2];
    if (dst && diagops_impl_is_tame_dst(dst->data, dm) && (!reads || (src && diagops_impl_is_tame(src->data, sm))) &&
        diagops_impl_check_dtype(op.dtype) == DIAGOPS_OK &&
        diagops_impl_other_shape(&op, matrix.rows, matrix.cols, shape) == DIAGOPS_OK && other.rows == shape[0] &&
        other.cols == shape[1]) {
        return diagops_impl_finish_layouts(&op, dst->data, dm, diagops_impl_width(dst->dtype), reads ? src->data : NULL,
                                           sm, reads ? diagops_impl_width(op.dtype) : 0);
    }
    return diagops_impl_run_views(dst, src, DIAGOPS_IMPL_OP_ARGUMENTS(op));
}

/* The type of a view that has not been checked yet. */
DIAGOPS_IMPL_INLINE diagops_dtype diagops_impl_dtype_of(const diagops_view *view) {
    return view ? view->dtype : 0;
}

DIAGOPS_IMPL_END

#endif
