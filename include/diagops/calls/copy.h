/* Copies and fills of whole views. Each is a band job whose band is everything, on the two axes that matter most. */
#ifndef DIAGOPS_CALLS_COPY_H
#define DIAGOPS_CALLS_COPY_H

#include "catalogue.h"
#include "from_views.h"

DIAGOPS_IMPL_BEGIN

/* Copies src to dst, both valid and of one type and shape, or zeroes dst if src is NULL. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_copy_view(const diagops_view *dst, const diagops_view *src) {
    if (diagops_view_count(dst) == 0) return DIAGOPS_OK;
    const int64_t width = diagops_impl_width(dst->dtype);
    diagops_impl_task task;
    task.job.dst = (uint8_t *)dst->data;
    task.job.src = src ? (const uint8_t *)src->data : NULL;
    task.outer_rank = 0;
    for (int32_t axis = dst->rank - 1; axis >= 0; --axis) {
        diagops_impl_insert_axis(task.outer, &task.outer_rank,
                                 diagops_impl_axis_of(dst->shape[axis], diagops_impl_view_step(dst, axis, width),
                                                      diagops_impl_view_step(src, axis, src ? width : 0)));
    }
    diagops_impl_merge_axes(task.outer, &task.outer_rank);

    /* The columns are the destination's innermost axis. If the source has another, that one is the rows. */
    task.job.cols = diagops_impl_take_axis(task.outer, &task.outer_rank, 0);
    uint64_t least = diagops_impl_abs(task.job.cols.from);
    int32_t rows = 0;
    for (int32_t axis = 0; axis < task.outer_rank; ++axis) {
        const uint64_t from = diagops_impl_abs(task.outer[axis].from);
        if (from == 0 || from >= least) continue;
        least = from;
        rows = axis;
    }
    task.job.rows = diagops_impl_take_axis(task.outer, &task.outer_rank, rows);
    const diagops_impl_op op = diagops_impl_op_band(dst->dtype, src != NULL, DIAGOPS_K_MIN, DIAGOPS_K_MAX,
                                                    src ? NULL : diagops_impl_zero(), NULL);
    return diagops_impl_finish_axes(&op, &task);
}

DIAGOPS_IMPL_END

#endif
