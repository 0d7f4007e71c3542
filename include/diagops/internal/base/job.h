/* A job is one matrix call, with one batch axis. Typed calls and view calls make the same jobs.
 *
 * A kernel gets only valid jobs whose destination has elements. No stride of such a job overflows as bytes. A source
 * without elements has no rows and no columns. */
#ifndef DGOP_BASE_JOB_H
#define DGOP_BASE_JOB_H

#include "../../geometry.h"
#include "../../layout.h"
#include "element.h"
#include "signature.h"

DGOP_BEGIN

/* Typed calls hand jobs to kernels that may have been compiled apart from them. Raise this number whenever a job's
 * fields, their meaning, or the numbers of the calls change, so that the two no longer link. */
#define DGOP_JOB_REVISION 5

/* An array with fewer than two axes is a single row. One that is absent has NULL data and no strides. */
typedef struct {
    uint8_t *data;
    diagops_layout m;
} dgop_operand;

typedef struct {
    dgop_call call;
    diagops_dtype dtype; /* of the matrix */
    int32_t option;      /* a diagops_order, diagops_align, diagops_symmetry or diagops_norm */
    diagops_uplo uplo;   /* the triangle that mirror reads */
    dgop_band band;
    const void *inside;       /* the scalar that is written in the band, or NULL */
    const void *outside;      /* and the one that is written where the band is not */
    const void *alpha, *beta; /* the scalars of a formula */
    dgop_operand dst, src;
    dgop_operand extra[DGOP_MOST_ARRAYS - DGOP_EXTRA]; /* set only as far as the signature has them */
    int64_t matrices;                                  /* in the whole call, of which the job may be a part */
    /* Threads may split a matrix into `shares` equal parts. The job is then the parts in `share`. */
    dgop_range share;
    int64_t shares;
} dgop_job;

typedef void (*dgop_kernel)(const dgop_job *job);

DGOP_INLINE void dgop_set_operand(dgop_operand *operand, const void *data, diagops_layout m) {
    operand->data = dgop_without_const(data);
    operand->m.batch = m.batch;
    operand->m.rows = m.rows;
    operand->m.cols = m.cols;
    operand->m.batch_stride = m.batch_stride;
    operand->m.row_stride = m.row_stride;
    operand->m.col_stride = m.col_stride;
}

/* Starts a job on a band, without its arrays. It is filled field by field, so that it lives in registers until a kernel
 * needs it. */
DGOP_INLINE void dgop_start_bare_job(dgop_job *job, dgop_call call, diagops_dtype dtype, int64_t k_lo, int64_t k_hi) {
    DGOP_PRESET(job);
    job->call = call;
    job->dtype = dtype;
    job->option = job->uplo = 0;
    job->band.lo = k_lo;
    job->band.hi = k_hi;
    job->inside = job->outside = job->alpha = job->beta = NULL;
}

DGOP_INLINE void dgop_start_job(dgop_job *job, dgop_call call, diagops_dtype dtype, void *dst, diagops_layout dm,
                                const void *src, diagops_layout sm, int64_t k_lo, int64_t k_hi) {
    dgop_start_bare_job(job, call, dtype, k_lo, k_hi);
    dgop_set_operand(&job->dst, dst, dm);
    dgop_set_operand(&job->src, src, sm);
}

/* The layout of an array that the call does not have. */
DGOP_INLINE diagops_layout dgop_absent(void) {
    return diagops_strided(1, 1, 0, 0);
}

/* The layout of a typed call's vector, until the checker gives it its extents. */
DGOP_INLINE diagops_layout dgop_vector_layout(int64_t batch_stride) {
    const diagops_layout m = {1, 1, 1, batch_stride, 0, 1};
    return m;
}

/* The operands follow each other in the job, in the order of their numbers. */
DGOP_INLINE dgop_operand *dgop_operand_at(dgop_job *job, int32_t array) {
    return (dgop_operand *)(void *)((uint8_t *)job + offsetof(dgop_job, dst) + (size_t)array * sizeof(dgop_operand));
}

/* The bytes in an element of one of the arrays. */
DGOP_INLINE int64_t dgop_array_width(const dgop_job *job, int32_t array) {
    return dgop_width(dgop_form_dtype(dgop_form_of(job->call, array), job->dtype));
}

/* The rows of the call's matrix. */
DGOP_INLINE int64_t dgop_rows(const dgop_job *job) {
    return dgop_matrix_array(job->call) == DGOP_DST ? job->dst.m.rows : job->src.m.rows;
}

/* The columns of the call's matrix. */
DGOP_INLINE int64_t dgop_cols(const dgop_job *job) {
    return dgop_matrix_array(job->call) == DGOP_DST ? job->dst.m.cols : job->src.m.cols;
}

/* The address of element (i, j) of matrix b. */
DGOP_INLINE uint8_t *dgop_at(const dgop_operand *operand, int64_t b, int64_t i, int64_t j, int64_t width) {
    return operand->data +
           (b * operand->m.batch_stride + i * operand->m.row_stride + j * operand->m.col_stride) * width;
}

/* The address of element n on diagonal k of matrix b. */
DGOP_INLINE uint8_t *dgop_on_diagonal(const dgop_operand *operand, int64_t b, int64_t k, int64_t n, int64_t width) {
    return dgop_at(operand, b, n + (k < 0 ? -k : 0), n + (k < 0 ? 0 : k), width);
}

/* The bytes from one element of a diagonal to the next. They can only overflow where there is no next. */
DGOP_INLINE int64_t dgop_diagonal_step(const dgop_operand *operand, int64_t width) {
    return dgop_wrapping_mul(dgop_diagonal_stride(operand->m.row_stride, operand->m.col_stride), width);
}

/* Gives a kernel the whole of a call. */
DGOP_INLINE void dgop_execute_whole(dgop_job *job, dgop_kernel kernel) {
    job->matrices = job->dst.m.batch;
    job->shares = 1;
    kernel(job);
}

/* Whether the job is only a part of each matrix, which it shares with other threads. */
DGOP_INLINE bool dgop_is_shared(const dgop_job *job) {
    return DGOP_THREADS && job->shares > 1;
}

/* Whether a kernel's job is all of one matrix, so that the op's route for a small matrix may take it. */
DGOP_INLINE bool dgop_is_single(const dgop_job *job) {
    return !DGOP_FORCED_PATH && job->matrices == 1 && !dgop_is_shared(job);
}

DGOP_END

#endif
