/* Quick tests that show most jobs to be valid. What they do not accept may still be valid: only the checker can tell.
 */
#ifndef DGOP_CHECK_SIMPLE_H
#define DGOP_CHECK_SIMPLE_H

#include "bounds.h"

DGOP_BEGIN

/* Three products of two numbers of this many bits, times the widest element, fit ptrdiff_t. */
enum { DGOP_SIMPLE_BITS = (8 * sizeof(ptrdiff_t) - 8) / 2 };

/* A simple matrix has elements. Its strides go up, and no offset in it can overflow. */
DGOP_INLINE bool dgop_is_simple_matrix(const diagops_layout *m) {
    const uint64_t numbers =
        ((uint64_t)m->rows - 1) | ((uint64_t)m->cols - 1) | (uint64_t)m->row_stride | (uint64_t)m->col_stride;
    return numbers >> DGOP_SIMPLE_BITS == 0;
}

/* Whether a simple matrix is in row-major or in column-major order, and so passes the stride test. */
DGOP_INLINE bool dgop_is_in_order(const diagops_layout *m) {
    return (m->col_stride != 0 && m->row_stride >= m->cols * m->col_stride) ||
           (m->row_stride != 0 && m->col_stride >= m->rows * m->row_stride);
}

DGOP_INLINE bool dgop_has_valid_values(const dgop_job *job) {
    return dgop_is_value(dgop_signature_of(job->call)->option, job->option) && dgop_has_valid_uplo(job);
}

DGOP_INLINE bool dgop_has_valid_options(const dgop_job *job) {
    return dgop_has_valid_values(job) && dgop_takes_type(job) && dgop_takes_shape(job, dgop_rows(job), dgop_cols(job));
}

/* Whether the call has two layouts. Its other arrays are vectors, whose extents follow from its matrix. */
DGOP_INLINE bool dgop_has_two_layouts(dgop_call call) {
    return dgop_form_rank(dgop_signature_of(call)->dst) == 2 && dgop_form_rank(dgop_signature_of(call)->src) == 2;
}

/* Whether the rows and columns of a call's two layouts fit each other. Neither has a negative extent. */
DGOP_INLINE bool dgop_layouts_fit(const dgop_job *job) {
    const bool stacking = dgop_signature_of(job->call)->dst == DGOP_STACK;
    const int64_t rows = stacking ? job->dst.m.rows : job->src.m.rows;
    const int64_t cols = stacking ? job->dst.m.cols : job->src.m.cols;
    if (!stacking && dgop_signature_of(job->call)->src != DGOP_STACK)
        return rows == job->dst.m.rows && cols == job->dst.m.cols;
    return rows == dgop_stack_rows(job->band) &&
           cols == dgop_stack_cols(job->band, dgop_rows(job), dgop_cols(job), job->option);
}

/* A simple job is on simple matrices that are too small for threads, and is valid but for its batch and for overlap.
 * The extents of vectors are not looked at, since a typed call has none to get wrong. */
DGOP_INLINE bool dgop_is_simple(const dgop_job *job) {
    const dgop_signature *const signature = dgop_signature_of(job->call);
    const dgop_operand *const dst = &job->dst;
    const dgop_operand *const src = &job->src;
    const int64_t for_threads = DIAGOPS_THREAD_BYTES;
    if (!dgop_has_valid_options(job) || !dst->data) return false;
    if (dgop_form_rank(signature->dst) == 2 && !(dgop_is_simple_matrix(&dst->m) && dgop_is_in_order(&dst->m)))
        return false;
    if (signature->src != DGOP_NOTHING && !src->data) return false;
    if (dgop_form_rank(signature->src) == 2 && !dgop_is_simple_matrix(&src->m)) return false;
    if (dgop_has_two_layouts(job->call) && !dgop_layouts_fit(job)) return false;
    return !DGOP_THREADS || dgop_has_rule(job->call, DGOP_UNSHARED) ||
           dgop_max(dgop_rows(job) * dgop_cols(job), dst->m.rows * dst->m.cols) * dgop_width(job->dtype) < for_threads;
}

/* Whether a simple job is valid with its batch but for overlap, because each matrix or vector lies after the one before
 * it, and is still too small for threads. Its vectors have their extents, and it has no extra arrays. Matrices of one
 * row or column are left to the checker, which clears their idle strides. */
DGOP_INLINE bool dgop_has_simple_batch(const dgop_job *job) {
    const diagops_layout *const dm = &job->dst.m;
    const diagops_layout *const sm = &job->src.m;
    const int64_t for_threads = DIAGOPS_THREAD_BYTES;
    const uint64_t numbers = ((uint64_t)dm->batch - 1) | ((uint64_t)dgop_min(dm->cols, sm->cols) - 1) |
                             ((uint64_t)dgop_min(dgop_rows(job), dgop_cols(job)) - 2) |
                             (uint64_t)(dgop_rows(job) * dgop_cols(job)) | (uint64_t)dm->batch_stride |
                             (uint64_t)sm->batch_stride;
    return numbers >> DGOP_SIMPLE_BITS == 0 && (!job->src.data || sm->batch == dm->batch) &&
           (dm->batch == 1 || dm->batch_stride > (dm->rows - 1) * dm->row_stride + (dm->cols - 1) * dm->col_stride) &&
           (!DGOP_THREADS || dgop_max(dgop_rows(job) * dgop_cols(job), dm->rows * dm->cols) * dgop_width(job->dtype) <
                                 for_threads / dm->batch);
}

/* The same for a typed call, whose vector first gets its length. */
DGOP_INLINE bool dgop_check_simple_batch(dgop_job *job, int64_t length) {
    const dgop_signature *const signature = dgop_signature_of(job->call);
    dgop_size_vector(&job->dst.m, signature->dst, job->src.m.batch, length);
    dgop_size_vector(&job->src.m, signature->src, job->dst.m.batch, length);
    return signature->extra == DGOP_NOTHING && dgop_has_simple_batch(job);
}

/* The stride test of check/extent.h, without its loops. The layout has no offset that overflows. */
DGOP_INLINE bool dgop_passes_stride_test(const diagops_layout *m) {
    return dgop_steps_beyond(m->batch, m->batch_stride,
                             dgop_inner_span(m->batch_stride, m->rows, m->row_stride) +
                                 dgop_inner_span(m->batch_stride, m->cols, m->col_stride)) &&
           dgop_steps_beyond(m->rows, m->row_stride,
                             dgop_inner_span(m->row_stride, m->batch, m->batch_stride) +
                                 dgop_inner_span(m->row_stride, m->cols, m->col_stride)) &&
           dgop_steps_beyond(m->cols, m->col_stride,
                             dgop_inner_span(m->col_stride, m->batch, m->batch_stride) +
                                 dgop_inner_span(m->col_stride, m->rows, m->row_stride));
}

/* Whether a job on small matrices is valid, its pointers aside. Its vectors have been given their extents. For
 * constants this folds to nothing, flipped and broadcast layouts too. */
DGOP_INLINE bool dgop_has_valid_layouts(const dgop_job *job) {
    const int64_t batch = job->dst.m.batch;
    uint64_t numbers = (uint64_t)batch | dgop_abs(job->dst.m.batch_stride) | dgop_abs(job->src.m.batch_stride);
    if (dgop_signature_of(job->call)->extra == DGOP_LABELS)
        numbers |= dgop_abs(job->extra[0].m.batch_stride) | dgop_abs(job->extra[1].m.batch_stride);
    return dgop_has_valid_options(job) && (batch == 1 || numbers >> DGOP_SIMPLE_BITS == 0) &&
           (!dgop_has_two_layouts(job->call) || (job->src.m.batch == batch && dgop_layouts_fit(job))) &&
           (dgop_form_rank(dgop_signature_of(job->call)->dst) < 2 || dgop_passes_stride_test(&job->dst.m));
}

DGOP_END

#endif
