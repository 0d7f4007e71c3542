/* A view may have more batch axes than the one of a job. The others are outer axes, and the job is done for each of
 * their indices. */
#ifndef DGOP_CALL_OUTER_H
#define DGOP_CALL_OUTER_H

#include "../base/job.h"

DGOP_BEGIN

typedef struct {
    int64_t count;
    int64_t strides[DGOP_MOST_ARRAYS]; /* in elements; 0 for an array that is absent or empty */
} dgop_outer;

typedef struct {
    const dgop_job *job;
    dgop_kernel kernel;
    const dgop_outer *axes; /* innermost first */
    int32_t rank;
} dgop_task;

/* Moves each of a job's arrays along an axis. */
DGOP_OUTLINE void dgop_advance(dgop_job *job, const dgop_outer *axis, int64_t steps) {
    for (int32_t array = DGOP_DST; array < dgop_array_count(job->call); ++array) {
        const int64_t width = dgop_array_width(job, array);
        if (axis->strides[array]) dgop_operand_at(job, array)->data += steps * axis->strides[array] * width;
    }
}

/* A job's own batch, as such an axis. */
DGOP_INLINE void dgop_get_batch(dgop_outer *axis, dgop_job *job) {
    axis->count = job->dst.m.batch;
    for (int32_t array = DGOP_DST; array < DGOP_MOST_ARRAYS; ++array)
        axis->strides[array] = array < dgop_array_count(job->call) ? dgop_operand_at(job, array)->m.batch_stride : 0;
}

DGOP_OUTLINE void dgop_set_batch(dgop_job *job, const dgop_outer *axis, int64_t count) {
    for (int32_t array = DGOP_DST; array < dgop_array_count(job->call); ++array) {
        dgop_operand_at(job, array)->m.batch = count;
        dgop_operand_at(job, array)->m.batch_stride = axis->strides[array];
    }
}

/* Does a share of each of the matrices in a range, which counts through all batch axes. `job` is the task's, or a
 * thread's copy of it. It moves through the arrays, and ends where it began. */
DGOP_OUTLINE void dgop_execute_matrices(const dgop_task *task, dgop_job *job, dgop_range matrices, dgop_range share,
                                        int64_t shares) {
    const int32_t arrays = dgop_array_count(job->call);
    uint8_t *starts[DGOP_MOST_ARRAYS] = {NULL};
    for (int32_t array = DGOP_DST; array < arrays; ++array) starts[array] = dgop_operand_at(job, array)->data;
    dgop_outer batch;
    dgop_get_batch(&batch, job);
    job->share = share;
    job->shares = shares;
    while (matrices.begin < matrices.end) {
        const int64_t first = matrices.begin % batch.count;
        int64_t index = matrices.begin / batch.count;
        dgop_advance(job, &batch, first);
        for (int32_t axis = 0; axis < task->rank; ++axis) {
            dgop_advance(job, &task->axes[axis], index % task->axes[axis].count);
            index /= task->axes[axis].count;
        }
        dgop_set_batch(job, &batch, dgop_min(batch.count - first, matrices.end - matrices.begin));
        matrices.begin += job->dst.m.batch;
        task->kernel(job);
        for (int32_t array = DGOP_DST; array < arrays; ++array) dgop_operand_at(job, array)->data = starts[array];
    }
    dgop_set_batch(job, &batch, batch.count);
}

DGOP_END

#endif
