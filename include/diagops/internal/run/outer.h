/* A view may have more batch axes than the one of a job. The others are outer axes, and the job is done for each of
 * their indices. */
#ifndef DIAGOPS_IMPL_RUN_OUTER_H
#define DIAGOPS_IMPL_RUN_OUTER_H

#include "../base/job.h"

DIAGOPS_IMPL_BEGIN

typedef struct {
    int64_t count;
    int64_t strides[DIAGOPS_IMPL_MOST_ARRAYS]; /* in elements; 0 for an array that is absent or empty */
} diagops_impl_outer;

typedef struct {
    const diagops_impl_job *job;
    diagops_impl_kernel kernel;
    const diagops_impl_outer *axes; /* innermost first */
    int32_t rank;
} diagops_impl_task;

/* Moves each of a job's arrays along an axis. */
DIAGOPS_IMPL_INLINE void diagops_impl_advance(diagops_impl_job *job, const diagops_impl_outer *axis, int64_t steps) {
    for (int32_t array = DIAGOPS_IMPL_DST; array < diagops_impl_array_count(job->call); ++array) {
        const int64_t width =
            diagops_impl_width(diagops_impl_form_dtype(diagops_impl_form_of(job->call, array), job->dtype));
        if (axis->strides[array]) diagops_impl_operand_at(job, array)->data += steps * axis->strides[array] * width;
    }
}

/* A job's own batch, as such an axis. */
DIAGOPS_IMPL_INLINE void diagops_impl_get_batch(diagops_impl_outer *axis, diagops_impl_job *job) {
    axis->count = job->dst.m.batch;
    for (int32_t array = DIAGOPS_IMPL_DST; array < DIAGOPS_IMPL_MOST_ARRAYS; ++array)
        axis->strides[array] =
            array < diagops_impl_array_count(job->call) ? diagops_impl_operand_at(job, array)->m.batch_stride : 0;
}

DIAGOPS_IMPL_INLINE void diagops_impl_set_batch(diagops_impl_job *job, const diagops_impl_outer *axis, int64_t count) {
    for (int32_t array = DIAGOPS_IMPL_DST; array < diagops_impl_array_count(job->call); ++array) {
        diagops_impl_operand_at(job, array)->m.batch = count;
        diagops_impl_operand_at(job, array)->m.batch_stride = axis->strides[array];
    }
}

/* Does a share of each of the matrices in a range, which counts through all batch axes. `job` is the task's, or a
 * thread's copy of it. It moves through the arrays, and ends where it began. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_run_matrices(const diagops_impl_task *task, diagops_impl_job *job,
                                                    diagops_impl_range matrices, diagops_impl_range share,
                                                    int64_t shares) {
    const int32_t arrays = diagops_impl_array_count(job->call);
    uint8_t *starts[DIAGOPS_IMPL_MOST_ARRAYS] = {NULL};
    for (int32_t array = DIAGOPS_IMPL_DST; array < arrays; ++array)
        starts[array] = diagops_impl_operand_at(job, array)->data;
    diagops_impl_outer batch;
    diagops_impl_get_batch(&batch, job);
    job->share = share;
    job->shares = shares;
    while (matrices.begin < matrices.end) {
        const int64_t first = matrices.begin % batch.count;
        int64_t index = matrices.begin / batch.count;
        diagops_impl_advance(job, &batch, first);
        for (int32_t axis = 0; axis < task->rank; ++axis) {
            diagops_impl_advance(job, &task->axes[axis], index % task->axes[axis].count);
            index /= task->axes[axis].count;
        }
        diagops_impl_set_batch(job, &batch, diagops_impl_min(batch.count - first, matrices.end - matrices.begin));
        matrices.begin += job->dst.m.batch;
        task->kernel(job);
        for (int32_t array = DIAGOPS_IMPL_DST; array < arrays; ++array)
            diagops_impl_operand_at(job, array)->data = starts[array];
    }
    diagops_impl_set_batch(job, &batch, batch.count);
}

DIAGOPS_IMPL_END

#endif
