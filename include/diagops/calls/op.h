/* An op is a call without its arrays: its kernel, its constants, and the forms of its arguments. With valid arrays, it
 * becomes a job and runs. */
#ifndef DIAGOPS_CALLS_OP_H
#define DIAGOPS_CALLS_OP_H

#include "../kernels/threads.h"
#include "form.h"

DIAGOPS_IMPL_BEGIN

typedef struct {
    diagops_impl_kernel kernel;
    diagops_impl_mover mover;
    diagops_impl_band band;
    const void *inside, *outside;
    diagops_dtype dtype; /* of the matrix */
    int32_t option;
    diagops_impl_form dst, src;
    diagops_status fault; /* what is wrong with the options */
    bool divisible;
} diagops_impl_op;

/* An op crosses a function call field by field. Given a struct, GCC builds it in vector registers before it knows
 * whether the express lane is taken, and then copies it with loads that wait for those stores: tens of cycles each. */
#define DIAGOPS_IMPL_OP_ARGUMENTS(op)                                                                        \
    (op).kernel, (op).mover, (op).band.lo, (op).band.hi, (op).inside, (op).outside, (op).dtype, (op).option, \
        (op).dst | (op).src << 8 | (op).fault << 16 | (op).divisible << 24
#define DIAGOPS_IMPL_OP_PARAMETERS                                                                        \
    diagops_impl_kernel kernel, diagops_impl_mover mover, int64_t k_lo, int64_t k_hi, const void *inside, \
        const void *outside, diagops_dtype dtype, int32_t option, int32_t flags
#define DIAGOPS_IMPL_OP_FROM_PARAMETERS                                                               \
    {                                                                                                 \
        kernel, mover, {k_lo, k_hi}, inside, outside, dtype, option, flags & 0xFF, flags >> 8 & 0xFF, \
            flags >> 16 & 0xFF, flags >> 24 != 0                                                      \
    }

/* The matrix of a call is its destination if that is one, and its source if not. */
DIAGOPS_IMPL_INLINE bool diagops_impl_writes_matrix(const diagops_impl_op *op) {
    return op->dst >= DIAGOPS_IMPL_MATRIX;
}

/* Checks the op against a valid rows x cols matrix, and gives the rows and columns of its other argument. Axes that
 * the form lacks have length 1. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_other_shape(const diagops_impl_op *op, int64_t rows, int64_t cols,
                                                            int64_t *shape) {
    if (op->fault != DIAGOPS_OK) return op->fault;
    if (op->dst == DIAGOPS_IMPL_SQUARE && rows != cols) return DIAGOPS_ERR_SHAPE;
    shape[0] = shape[1] = 1;
    switch (diagops_impl_writes_matrix(op) ? op->src : op->dst) {
    case DIAGOPS_IMPL_PAIR: shape[1] = 2; break;
    case DIAGOPS_IMPL_DIAGONAL: shape[1] = diagops_impl_length(rows, cols, op->band.lo); break;
    case DIAGOPS_IMPL_PACKED: shape[1] = diagops_band_count(rows, cols, op->band.lo, op->band.hi); break;
    case DIAGOPS_IMPL_STACK:
        shape[0] = diagops_impl_stack_rows(op->band);
        shape[1] = diagops_impl_stack_cols(op->band, rows, cols, op->option);
        break;
    case DIAGOPS_IMPL_MATRIX:
        shape[0] = rows;
        shape[1] = cols;
        break;
    default: break;
    }
    return shape[0] < 0 || shape[1] < 0 ? DIAGOPS_ERR_OVERFLOW : DIAGOPS_OK;
}

/* The step in bytes of a valid array's axis. An ignored stride may be anything, so its step is 0. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_step(int64_t extent, int64_t stride, int64_t width) {
    return extent > 1 ? stride * width : 0;
}

/* The last step of a call: its arrays are valid, the destination has elements, and the task has its pointers and axes.
 */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_finish(const diagops_impl_op *op, diagops_impl_task *task) {
    diagops_impl_job *const job = &task->job;
    if (job->dst == job->src) {
        bool in_place = op->dst == op->src && job->batch.to == job->batch.from && job->rows.to == job->rows.from &&
                        job->cols.to == job->cols.from;
        for (int32_t axis = 0; axis < task->outer_rank; ++axis)
            in_place &= task->outer[axis].to == task->outer[axis].from;
        if (!in_place) return DIAGOPS_ERR_OVERLAP;
        job->src = NULL; /* the band already holds the source */
    }
    job->band = op->band;
    job->inside = op->inside;
    job->outside = op->outside;
    job->option = op->option;
    job->dtype = op->dtype;
    job->width = diagops_impl_width(op->dtype);
    job->mover = op->mover;
    job->share.begin = 0;
    job->share.end = job->shares = 1;
    task->kernel = op->kernel;
    task->divisible = op->divisible;
    diagops_impl_run(task);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
