/* A job is one matrix call, with one batch axis. Typed calls and view calls make the same jobs.
 *
 * Loops and kernels get only valid jobs whose destination is there to be written. No stride of such a job overflows as
 * bytes, except that a loop may get any batch stride with a single matrix. A source without elements has no rows and no
 * columns. */
#ifndef DIAGOPS_IMPL_BASE_JOB_H
#define DIAGOPS_IMPL_BASE_JOB_H

#include "../../geometry.h"
#include "../../layout.h"
#include "element.h"
#include "signature.h"

DIAGOPS_IMPL_BEGIN

/* Typed calls hand jobs to kernels that may have been compiled apart from them. Raise this number whenever a job's
 * fields, their meaning, or the numbers of the calls change, so that the two no longer link. */
#define DIAGOPS_IMPL_JOB_REVISION 1

/* An array with fewer than two axes is a single row. One that is absent has NULL data and no strides. */
typedef struct {
    uint8_t *data;
    diagops_layout m;
} diagops_impl_operand;

typedef struct {
    diagops_impl_call call;
    diagops_dtype dtype; /* of the matrix */
    int32_t option;      /* a diagops_order, diagops_align, diagops_symmetry or diagops_norm */
    diagops_uplo from;
    diagops_impl_band band;
    const void *inside;       /* the constant that is written in the band, or NULL */
    const void *outside;      /* and the one that is written where the band is not */
    const void *alpha, *beta; /* the constants of a computation */
    diagops_impl_operand dst, src;
    diagops_impl_operand
        extra[DIAGOPS_IMPL_MOST_ARRAYS - DIAGOPS_IMPL_EXTRA]; /* set only as far as the signature has them */
    int64_t matrices;                                         /* in the whole call, of which the job may be a part */
    /* With threads: the job is the work from share.begin / shares to share.end / shares of each matrix. */
    diagops_impl_range share;
    int64_t shares;
} diagops_impl_job;

typedef void (*diagops_impl_kernel)(const diagops_impl_job *job);

/* Starts a job on a band. It is filled field by field, so that it lives in registers until a kernel needs it. */
DIAGOPS_IMPL_INLINE void diagops_impl_start(diagops_impl_job *job, diagops_impl_call call, diagops_dtype dtype,
                                            int64_t k_lo, int64_t k_hi) {
    DIAGOPS_IMPL_PRESET(job);
    job->call = call;
    job->dtype = dtype;
    job->option = job->from = 0;
    job->band.lo = k_lo;
    job->band.hi = k_hi;
    job->inside = job->outside = job->alpha = job->beta = NULL;
}

DIAGOPS_IMPL_INLINE void diagops_impl_set_operand(diagops_impl_operand *operand, const void *data, diagops_layout m) {
    operand->data = diagops_impl_without_const(data);
    operand->m.batch = m.batch;
    operand->m.rows = m.rows;
    operand->m.cols = m.cols;
    operand->m.batch_stride = m.batch_stride;
    operand->m.row_stride = m.row_stride;
    operand->m.col_stride = m.col_stride;
}

DIAGOPS_IMPL_INLINE diagops_layout diagops_impl_absent(void) {
    return diagops_strided(1, 1, 0, 0);
}

/* The layout of a typed call's vector, until the checker gives it its extents. */
DIAGOPS_IMPL_INLINE diagops_layout diagops_impl_vector(int64_t batch_stride) {
    const diagops_layout m = {1, 1, 1, batch_stride, 0, 1};
    return m;
}

DIAGOPS_IMPL_INLINE diagops_impl_operand *diagops_impl_operand_at(diagops_impl_job *job, int32_t array) {
    return array == DIAGOPS_IMPL_DST   ? &job->dst
           : array == DIAGOPS_IMPL_SRC ? &job->src
                                       : &job->extra[array - DIAGOPS_IMPL_EXTRA];
}

/* The extents of the call's matrix. */

DIAGOPS_IMPL_INLINE int64_t diagops_impl_rows(const diagops_impl_job *job) {
    return diagops_impl_matrix_array(job->call) == DIAGOPS_IMPL_DST ? job->dst.m.rows : job->src.m.rows;
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_cols(const diagops_impl_job *job) {
    return diagops_impl_matrix_array(job->call) == DIAGOPS_IMPL_DST ? job->dst.m.cols : job->src.m.cols;
}

/* The address of element (i, j) of matrix b. */
DIAGOPS_IMPL_INLINE uint8_t *diagops_impl_at(const diagops_impl_operand *operand, int64_t b, int64_t i, int64_t j,
                                             int64_t width) {
    return operand->data +
           (b * operand->m.batch_stride + i * operand->m.row_stride + j * operand->m.col_stride) * width;
}

/* The same for element n of diagonal k. */
DIAGOPS_IMPL_INLINE uint8_t *diagops_impl_on_diagonal(const diagops_impl_operand *operand, int64_t b, int64_t k,
                                                      int64_t n, int64_t width) {
    return diagops_impl_at(operand, b, n + (k < 0 ? -k : 0), n + (k < 0 ? 0 : k), width);
}

/* The bytes from one element of a diagonal to the next. They can only overflow where there is no next. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_step(const diagops_impl_operand *operand, int64_t width) {
    return (int64_t)(((uint64_t)operand->m.row_stride + (uint64_t)operand->m.col_stride) * (uint64_t)width);
}

/* Gives a kernel the whole of a call on one matrix. */
DIAGOPS_IMPL_INLINE void diagops_impl_run_alone(diagops_impl_job *job, diagops_impl_kernel kernel) {
    job->matrices = job->shares = 1;
    kernel(job);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_shared(const diagops_impl_job *job) {
    return DIAGOPS_IMPL_THREADS && job->shares > 1;
}

DIAGOPS_IMPL_END

#endif
