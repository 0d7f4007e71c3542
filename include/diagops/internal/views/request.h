/* The way of a view call. One tame matrix goes straight to its kernel: the loops over axes would take longer than the
 * work on a small one. All else is checked as views. */
#ifndef DIAGOPS_IMPL_VIEWS_REQUEST_H
#define DIAGOPS_IMPL_VIEWS_REQUEST_H

#include "../base/convert.h"
#include "../check/tame.h"
#include "../check/views.h"
#include "../run/seam.h"
#include "batches.h"

DIAGOPS_IMPL_BEGIN

/* A job, with views that are not checked yet in place of its operands. */
typedef struct {
    diagops_impl_job job;
    const diagops_view *views[DIAGOPS_IMPL_MOST_ARRAYS];
    const char *who;
    diagops_status status; /* of its scalars */
} diagops_impl_request;

DIAGOPS_IMPL_INLINE void diagops_impl_open(diagops_impl_request *r, const char *who, diagops_impl_call call,
                                           const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                           int64_t k_hi) {
    const diagops_view *const matrix = diagops_impl_matrix_array(call) == DIAGOPS_IMPL_DST ? dst : src;
    DIAGOPS_IMPL_PRESET(r);
    diagops_impl_start(&r->job, call, matrix ? matrix->dtype : 0, k_lo, k_hi);
    r->views[DIAGOPS_IMPL_DST] = dst;
    r->views[DIAGOPS_IMPL_SRC] = src;
    r->who = who;
    r->status = DIAGOPS_OK;
}

/* Converts a scalar to the matrix's type, in `room`. A type that is wrong is left for the checker to name. */
#define DIAGOPS_IMPL_CONSTANT(r, room, scalar) diagops_impl_constant(r, room, DIAGOPS_IMPL_TEXT(#scalar), &(scalar))
DIAGOPS_IMPL_INLINE const void *diagops_impl_constant(diagops_impl_request *r, diagops_impl_element *room,
                                                      const char *name, const diagops_scalar *scalar) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(r->job.dtype);
    if (r->status == DIAGOPS_OK && type->enabled &&
        !diagops_impl_convert(room, r->job.dtype, scalar->diagops_impl_tag, scalar->diagops_impl_re,
                              scalar->diagops_impl_im))
        r->status = DIAGOPS_IMPL_FAIL(r->who, DIAGOPS_ERR_VALUE, "%s is no value that %s holds", name,
                                      diagops_impl_type_name(r->job.dtype));
    return room;
}

/* One matrix of a view, or one vector, from its last axes. */
DIAGOPS_IMPL_INLINE void diagops_impl_take_view(diagops_impl_operand *operand, const diagops_view *view,
                                                diagops_impl_form form) {
    const int32_t axes = diagops_impl_form_rank(form);
    const int32_t last = view->rank - 1;
    diagops_impl_set_operand(operand, view->data,
                             diagops_strided(axes == 2 ? view->shape[last - 1] : 1, axes ? view->shape[last] : 1,
                                             axes == 2 ? view->strides[last - 1] : 0, axes ? view->strides[last] : 1));
}

/* The same, if the view has the right type and rank, and all of its batch axes have length 1. */
DIAGOPS_IMPL_INLINE bool diagops_impl_take_lone(diagops_impl_request *r, diagops_impl_operand *operand, int32_t array,
                                                int32_t batch_rank) {
    const diagops_impl_form form = diagops_impl_form_of(r->job.call, array);
    if (array >= diagops_impl_array_count(r->job.call)) return true;
    const diagops_view *const view = r->views[array];
    if (form == DIAGOPS_IMPL_NOTHING || (array >= DIAGOPS_IMPL_EXTRA && !view)) {
        diagops_impl_set_operand(operand, NULL, diagops_impl_absent());
        return true;
    }
    if (!view || !view->data || view->dtype != diagops_impl_form_dtype(form, r->job.dtype) ||
        view->rank != batch_rank + diagops_impl_form_rank(form))
        return false;
    for (int32_t axis = 0; axis < batch_rank; ++axis) {
        DIAGOPS_IMPL_HIDE(axis); /* unrolled to the highest rank, this would be most of a call's code */
        if (view->shape[axis] != 1) return false;
    }
    diagops_impl_take_view(operand, view, form);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_lone(diagops_impl_request *r) {
    if (DIAGOPS_SMALL || !diagops_impl_traits_of(r->job.dtype)->enabled) return false;
    diagops_impl_job *const job = &r->job;
    const int32_t rank = r->views[diagops_impl_matrix_array(job->call)]->rank;
    return rank >= 2 && rank <= DIAGOPS_MAX_RANK && diagops_impl_take_lone(r, &job->dst, DIAGOPS_IMPL_DST, rank - 2) &&
           diagops_impl_take_lone(r, &job->src, DIAGOPS_IMPL_SRC, rank - 2) &&
           diagops_impl_take_lone(r, &job->extra[0], DIAGOPS_IMPL_EXTRA, rank - 2) &&
           diagops_impl_take_lone(r, &job->extra[1], DIAGOPS_IMPL_EXTRA + 1, rank - 2) &&
           diagops_impl_take_lone(r, &job->extra[2], DIAGOPS_IMPL_EXTRA + 2, rank - 2) &&
           diagops_impl_take_lone(r, &job->extra[3], DIAGOPS_IMPL_EXTRA + 3, rank - 2) &&
           diagops_impl_is_tame(job, true);
}

DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_run_views(diagops_impl_request *r, diagops_impl_kernel kernel) {
    diagops_impl_job *const job = &r->job;
    int64_t counts[DIAGOPS_IMPL_MOST_ARRAYS] = {0};
    DIAGOPS_IMPL_TRY(diagops_impl_check_views(r->who, job, r->views, counts));
    if (counts[DIAGOPS_IMPL_DST] == 0) return DIAGOPS_OK;

    const diagops_view *with_elements[DIAGOPS_IMPL_MOST_ARRAYS] = {NULL};
    for (int32_t array = DIAGOPS_IMPL_DST; array < diagops_impl_array_count(job->call); ++array) {
        diagops_impl_operand *const operand = diagops_impl_operand_at(job, array);
        diagops_impl_set_operand(operand, NULL, diagops_impl_absent());
        if (!r->views[array]) continue;
        diagops_impl_take_view(operand, r->views[array], diagops_impl_form_of(job->call, array));
        diagops_impl_settle(operand, array);
        if (counts[array]) with_elements[array] = r->views[array];
    }
    diagops_impl_batches list;
    diagops_impl_list_axes(&list, with_elements, r->views[diagops_impl_matrix_array(job->call)]->rank - 2);
    diagops_impl_run_batches(job, kernel, &list);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_submit(diagops_impl_request *r, diagops_impl_kernel kernel) {
    DIAGOPS_IMPL_TRY(r->status);
    if (!diagops_impl_is_lone(r)) return diagops_impl_run_views(r, kernel);

    diagops_impl_run_alone(&r->job, kernel);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
