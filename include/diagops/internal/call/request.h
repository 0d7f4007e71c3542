/* The route of a view call. Simple matrices go straight to the kernel, since the loops over axes may take longer than
 * the work. Anything else is checked as views. */
#ifndef DGOP_CALL_REQUEST_H
#define DGOP_CALL_REQUEST_H

#include "../base/convert.h"
#include "../check/simple.h"
#include "../check/views.h"
#include "batches.h"
#include "link.h"

DGOP_BEGIN

/* A job, with views that are not checked yet in place of its operands. */
typedef struct {
    dgop_job job;
    const diagops_view *views[DGOP_MOST_ARRAYS];
    const char *who;
    diagops_status status; /* of its scalars */
    diagops_dtype key;     /* the job's dtype, for picking its kernel */
} dgop_request;

DGOP_INLINE void dgop_start_request(dgop_request *r, const char *who, dgop_call call, const diagops_view *dst,
                                    const diagops_view *src, int64_t k_lo, int64_t k_hi) {
    const diagops_view *const matrix = dgop_matrix_array(call) == DGOP_DST ? dst : src;
    DGOP_PRESET(r);
    dgop_start_bare_job(&r->job, call, matrix ? matrix->dtype : 0, k_lo, k_hi);
    r->views[DGOP_DST] = dst;
    r->views[DGOP_SRC] = src;
    r->who = who;
    r->status = DIAGOPS_OK;
    diagops_dtype key = r->job.dtype;
    DGOP_HIDE(key); /* or GCC copies the rest of the call into the branch of each type */
    r->key = key;
}

/* Converts a scalar to the matrix's type, in `room`. A type that is wrong is left for the checker to name. */
#define DGOP_CONSTANT(r, room, scalar) dgop_constant(r, room, DGOP_TEXT(#scalar), &(scalar))
DGOP_INLINE const void *dgop_constant(dgop_request *r, dgop_element *room, const char *name,
                                      const diagops_scalar *scalar) {
    const dgop_traits *const type = dgop_traits_of(r->job.dtype);
    if (r->status == DIAGOPS_OK && type->enabled &&
        !dgop_convert(room, r->job.dtype, scalar->dgop_tag, scalar->dgop_re, scalar->dgop_im))
        r->status =
            DGOP_FAIL(r->who, DIAGOPS_ERR_VALUE, "%s is no value that %s holds", name, dgop_type_name(r->job.dtype));
    return room;
}

/* One matrix of a view, or one vector, from its last axes. */
DGOP_INLINE void dgop_take_view(dgop_operand *operand, const diagops_view *view, dgop_form form) {
    const int32_t axes = dgop_form_rank(form);
    const int32_t last = view->rank - 1;
    dgop_set_operand(operand, view->data,
                     diagops_strided(axes == 2 ? view->shape[last - 1] : 1, axes ? view->shape[last] : 1,
                                     axes == 2 ? view->strides[last - 1] : 0, axes ? view->strides[last] : 1));
}

/* Takes the first matrix or vector of a view, if it has the right type and rank. */
DGOP_INLINE bool dgop_take_first(dgop_request *r, dgop_operand *operand, int32_t array, int32_t batch_rank) {
    const dgop_form form = dgop_form_of(r->job.call, array);
    if (array >= dgop_array_count(r->job.call)) return true;
    const diagops_view *const view = r->views[array];
    if (form == DGOP_NOTHING || (array >= DGOP_EXTRA && !view)) {
        dgop_set_operand(operand, NULL, dgop_absent());
        return true;
    }
    if (!view || !view->data || view->dtype != dgop_form_dtype(form, r->job.dtype) ||
        view->rank != batch_rank + dgop_form_rank(form))
        return false;
    dgop_take_view(operand, view, form);
    return true;
}

/* Whether an array that is a vector has the length that a simple job's matrix calls for, and a simple stride. */
DGOP_INLINE bool dgop_is_simple_vector(const dgop_job *job, const dgop_operand *operand, int32_t array) {
    const dgop_form form = dgop_form_of(job->call, array);
    if (form == DGOP_NOTHING || dgop_form_rank(form) == 2 || !operand->data) return true;
    return dgop_is_simple_matrix(&operand->m) && (array != DGOP_DST || operand->m.col_stride != 0) &&
           operand->m.cols == dgop_shape_of(job, array, dgop_rows(job), dgop_cols(job)).cols;
}

/* For a request whose type is in the build. */
DGOP_INLINE bool dgop_has_simple_matrices(dgop_request *r) {
    dgop_job *const job = &r->job;
    const int32_t rank = r->views[dgop_matrix_array(job->call)]->rank;
    return rank >= 2 && rank <= DIAGOPS_MAX_RANK && dgop_take_first(r, &job->dst, DGOP_DST, rank - 2) &&
           dgop_take_first(r, &job->src, DGOP_SRC, rank - 2) &&
           dgop_take_first(r, &job->extra[0], DGOP_EXTRA, rank - 2) &&
           dgop_take_first(r, &job->extra[1], DGOP_EXTRA + 1, rank - 2) &&
           dgop_take_first(r, &job->extra[2], DGOP_EXTRA + 2, rank - 2) &&
           dgop_take_first(r, &job->extra[3], DGOP_EXTRA + 3, rank - 2) &&
           dgop_take_first(r, &job->extra[4], DGOP_EXTRA + 4, rank - 2) && dgop_is_simple(job) &&
           dgop_is_simple_vector(job, &job->dst, DGOP_DST) && dgop_is_simple_vector(job, &job->src, DGOP_SRC) &&
           dgop_is_simple_vector(job, &job->extra[0], DGOP_EXTRA) &&
           dgop_is_simple_vector(job, &job->extra[1], DGOP_EXTRA + 1) &&
           dgop_is_simple_vector(job, &job->extra[2], DGOP_EXTRA + 2) &&
           dgop_is_simple_vector(job, &job->extra[3], DGOP_EXTRA + 3) &&
           dgop_is_simple_vector(job, &job->extra[4], DGOP_EXTRA + 4);
}

/* Whether each batch axis has a length of 1. */
DGOP_INLINE bool dgop_has_one_matrix(const dgop_request *r, int32_t batch_rank) {
    for (int32_t axis = 0; axis < batch_rank; ++axis) {
        DGOP_HIDE(axis); /* or it is unrolled to the highest rank */
        for (int32_t array = DGOP_DST; array < dgop_array_count(r->job.call); ++array) {
            if (r->views[array] && r->views[array]->shape[axis] != 1) return false;
        }
    }
    return true;
}

/* Does a request whose matrices are simple and that has no extra arrays, and says whether it did. Its batch axes must
 * make one simple batch. */
DGOP_OUTLINE bool dgop_try_simple_batch(dgop_request *r, dgop_kernel kernel, int32_t batch_rank) {
    dgop_job *const job = &r->job;
    const diagops_view *const dst = r->views[DGOP_DST];
    const diagops_view *const src = r->views[DGOP_SRC] ? r->views[DGOP_SRC] : dst;
    int64_t count = 1;
    int64_t dst_stride = 0;
    int64_t src_stride = 0;
    for (int32_t axis = batch_rank - 1; axis >= 0; --axis) {
        DGOP_HIDE(axis); /* or it is unrolled to the highest rank */
        const int64_t extent = dst->shape[axis];
        if (src->shape[axis] != extent) return false;
        if (extent == 1) continue;
        if (count == 1) {
            dst_stride = dst->strides[axis];
            src_stride = src->strides[axis];
        }
        if (dst->strides[axis] != dgop_wrapping_mul(count, dst_stride) ||
            src->strides[axis] != dgop_wrapping_mul(count, src_stride))
            return false;
        count = dgop_wrapping_mul(count, extent);
        if (((uint64_t)extent | (uint64_t)count) >> DGOP_SIMPLE_BITS != 0) return false;
    }
    job->dst.m.batch = job->src.m.batch = count;
    job->dst.m.batch_stride = dst_stride;
    job->src.m.batch_stride = job->src.data ? src_stride : 0;
    if (!dgop_has_simple_batch(job) || !dgop_batch_lies_apart(job)) return false;
    dgop_execute_whole(job, kernel);
    return true;
}

/* Does a request that needs no checker, and says whether it did. */
DGOP_INLINE bool dgop_try_simple_request(dgop_request *r, dgop_kernel kernel) {
    if (DIAGOPS_SMALL || !kernel || !dgop_has_simple_matrices(r)) return false;
    const int32_t batch_rank = r->views[dgop_matrix_array(r->job.call)]->rank - 2;
    if (batch_rank > 0 && !dgop_has_one_matrix(r, batch_rank))
        return dgop_array_count(r->job.call) == DGOP_EXTRA && dgop_try_simple_batch(r, kernel, batch_rank);
    if (!dgop_lies_apart(&r->job, r->job.dst.m.cols, r->job.src.m.cols)) return false;
    dgop_execute_whole(&r->job, kernel);
    return true;
}

/* Does a valid request. Its list of axes is not on the stack together with the checker's. */
DGOP_OUTLINE void dgop_execute_views(dgop_request *r, dgop_kernel kernel, const int64_t *counts) {
    dgop_job *const job = &r->job;
    const diagops_view *with_elements[DGOP_MOST_ARRAYS] = {NULL};
    for (int32_t array = DGOP_DST; array < dgop_array_count(job->call); ++array) {
        DGOP_HIDE(array); /* or each array gets code of its own */
        dgop_operand *const operand = dgop_operand_at(job, array);
        dgop_set_operand(operand, NULL, dgop_absent());
        if (!r->views[array]) continue;
        dgop_take_view(operand, r->views[array], dgop_form_of(job->call, array));
        dgop_normalize(operand, array);
        if (counts[array]) with_elements[array] = r->views[array];
    }
    dgop_batches list;
    dgop_list_axes(&list, with_elements, r->views[dgop_matrix_array(job->call)]->rank - 2);
    dgop_execute_batches(job, kernel, &list);
}

DGOP_OUTLINE diagops_status dgop_check_and_execute_views(dgop_request *r, dgop_kernel kernel) {
    int64_t counts[DGOP_MOST_ARRAYS] = {0};
    DGOP_TRY(dgop_check_views(r->who, &r->job, r->views, counts));
    if (counts[DGOP_DST]) dgop_execute_views(r, kernel, counts);
    return DIAGOPS_OK;
}

/* The kernel is NULL if the matrix is missing or its type is not in the build, and the checker then says so. */
DGOP_INLINE diagops_status dgop_submit(dgop_request *r, dgop_kernel kernel) {
    DGOP_TRY(r->status);
    return dgop_try_simple_request(r, kernel) ? (diagops_status)DIAGOPS_OK : dgop_check_and_execute_views(r, kernel);
}

DGOP_END

#endif
