/* The checks of views. */
#ifndef DGOP_CHECK_VIEWS_H
#define DGOP_CHECK_VIEWS_H

#include "../base/view.h"
#include "call.h"
#include "extent.h"
#include "overlap.h"

DGOP_BEGIN

DGOP_INLINE diagops_status dgop_check_given(const char *who, const char *name, const void *pointer) {
    return pointer ? (diagops_status)DIAGOPS_OK : DGOP_FAIL(who, DIAGOPS_ERR_NULL, "%s is NULL", name);
}

DGOP_INLINE diagops_status dgop_check_rank(const char *who, const char *name, int32_t rank, int32_t least,
                                           int32_t most) {
    if (rank >= least && rank <= most) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_RANK, "%s has rank %d, and must have from %d to %d", name, (int)rank, (int)least,
                     (int)most);
}

DGOP_INLINE diagops_status dgop_check_known(const char *who, const char *name, diagops_dtype dtype) {
    if (dgop_width(dtype)) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_DTYPE, "%s has dtype %d, which is no type", name, (int)dtype);
}

/* Whether this build can work on matrices of a known type. */
DGOP_INLINE diagops_status dgop_check_enabled(const char *who, const char *name, diagops_dtype dtype) {
    if (dgop_traits_of(dtype)->enabled) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_DTYPE_DISABLED, "%s is %s, which this build leaves out", name,
                     dgop_type_name(dtype));
}

/* Checks a view by itself, for a call that takes `least` axes or more, and counts its elements. */
DGOP_OUTLINE diagops_status dgop_check_view(const char *who, const char *name, const diagops_view *view, int32_t least,
                                            dgop_role role, int64_t *count) {
    DGOP_TRY(dgop_check_given(who, name, view));
    DGOP_TRY(dgop_check_rank(who, name, view->rank, least, DIAGOPS_MAX_RANK));
    DGOP_TRY(dgop_check_known(who, name, view->dtype));
    uint64_t elements = 1;
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] < 0)
            return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "axis %d of %s is " DGOP_N " long, and no extent may be negative",
                             (int)axis, name, view->shape[axis]);
        elements = dgop_size_mul(elements, (uint64_t)view->shape[axis]);
    }
    *count = (int64_t)elements;
    return dgop_check_axes(who, name, view->data, view->rank, view->shape, view->strides, dgop_width(view->dtype),
                           role);
}

/* The same for a view whose data is not touched. */
static inline diagops_status dgop_check_described(const char *who, const char *name, const diagops_view *view,
                                                  int32_t least) {
    int64_t count = 0;
    return dgop_check_view(who, name, view, least, DGOP_DESCRIBED, &count);
}

/* Turns an axis that may count from the end into its index. */
static inline diagops_status dgop_resolve_axis(const char *who, int *axis, int32_t rank) {
    if (*axis < -rank || *axis >= rank)
        return DGOP_FAIL(who, DIAGOPS_ERR_AXIS, "axis %d is out of range for rank %d", *axis, (int)rank);
    if (*axis < 0) *axis += rank;
    return DIAGOPS_OK;
}

/* The same for two axes, which must differ. */
static inline diagops_status dgop_resolve_axes(const char *who, int *axis1, int *axis2, int32_t rank) {
    DGOP_TRY(dgop_resolve_axis(who, axis1, rank));
    DGOP_TRY(dgop_resolve_axis(who, axis2, rank));
    return *axis1 != *axis2 ? (diagops_status)DIAGOPS_OK
                            : DGOP_FAIL(who, DIAGOPS_ERR_AXIS, "axis1 and axis2 are both axis %d", *axis1);
}

/* The type and shape that an array of a call must have, given the call's valid matrix. */
static inline diagops_status dgop_wanted_view(const char *who, const dgop_job *job, int32_t array,
                                              const diagops_view *matrix, diagops_view *wanted) {
    const dgop_form form = dgop_form_of(job->call, array);
    const int32_t batch_rank = matrix->rank - 2;
    const dgop_shape shape = dgop_shape_of(job, array, matrix->shape[batch_rank], matrix->shape[batch_rank + 1]);
    wanted->dtype = dgop_form_dtype(form, job->dtype);
    wanted->rank = batch_rank + dgop_form_rank(form);
    for (int32_t axis = 0; axis < wanted->rank; ++axis)
        wanted->shape[axis] = axis < batch_rank          ? matrix->shape[axis]
                              : axis == wanted->rank - 1 ? shape.cols
                                                         : shape.rows;
    return dgop_check_shape(who, dgop_array_name(job->call, array), shape);
}

/* Whether a view has the type and shape that another array, `by`, calls for. */
DGOP_OUTLINE diagops_status dgop_check_match(const char *who, const char *name, const diagops_view *view,
                                             const char *by, const diagops_view *wanted) {
    if (view->dtype != wanted->dtype)
        return DGOP_FAIL(who, DIAGOPS_ERR_DTYPE, "%s is %s, and %s calls for %s", name, dgop_type_name(view->dtype), by,
                         dgop_type_name(wanted->dtype));
    if (view->rank != wanted->rank)
        return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has rank %d, and %s calls for %d", name, (int)view->rank, by,
                         (int)wanted->rank);
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] != wanted->shape[axis])
            return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "axis %d of %s is " DGOP_N " long, and %s calls for " DGOP_N,
                             (int)axis, name, view->shape[axis], by, wanted->shape[axis]);
    }
    return DIAGOPS_OK;
}

/* For two valid views of one shape. */
static inline bool dgop_have_same_strides(const diagops_view *a, const diagops_view *b) {
    bool same = a->rank == b->rank;
    for (int32_t axis = 0; same && axis < a->rank; ++axis)
        same = a->shape[axis] == 1 || a->strides[axis] == b->strides[axis];
    return same;
}

/* Whether two valid views that have elements share a byte, other than by being one array where that is allowed. */
DGOP_OUTLINE bool dgop_views_overlap(const diagops_view *a, const diagops_view *b, bool may_be_same) {
    if (a->data == b->data) return !may_be_same || !dgop_have_same_strides(a, b);
    dgop_array arrays[2];
    dgop_term terms[2 * DIAGOPS_MAX_RANK];
    dgop_describe_array(&arrays[0], a->data, a->rank, a->shape, sizeof a->shape, dgop_width(a->dtype));
    dgop_describe_array(&arrays[1], b->data, b->rank, b->shape, sizeof b->shape, dgop_width(b->dtype));
    return dgop_arrays_overlap(&arrays[0], &arrays[1], terms);
}

/* The check of a matrix call on views. It sets the count of elements of each one that is there. */
static inline diagops_status dgop_check_views(const char *who, const dgop_job *job, const diagops_view *const *views,
                                              int64_t *counts) {
    const int32_t arrays = dgop_array_count(job->call);
    for (int32_t array = DGOP_DST; array < arrays; ++array) {
        DGOP_HIDE(array); /* or each array gets code of its own */
        const dgop_form form = dgop_form_of(job->call, array);
        if (form == DGOP_NOTHING || (array >= DGOP_EXTRA && !views[array])) continue;
        DGOP_TRY(dgop_check_view(who, dgop_array_name(job->call, array), views[array], dgop_form_rank(form),
                                 array == DGOP_DST ? DGOP_WRITTEN : DGOP_READ, &counts[array]));
    }
    const int32_t lead = dgop_matrix_array(job->call);
    const diagops_view *const matrix = views[lead];
    DGOP_TRY(dgop_check_enabled(who, dgop_array_name(job->call, lead), job->dtype));
    DGOP_TRY(dgop_check_call(who, job, matrix->shape[matrix->rank - 2], matrix->shape[matrix->rank - 1]));
    for (int32_t array = DGOP_DST; array < arrays; ++array) {
        DGOP_HIDE(array);
        diagops_view wanted;
        if (array == lead || !views[array]) continue;
        DGOP_TRY(dgop_wanted_view(who, job, array, matrix, &wanted));
        DGOP_TRY(dgop_check_match(who, dgop_array_name(job->call, array), views[array],
                                  dgop_array_name(job->call, lead), &wanted));
    }
    for (int32_t array = DGOP_SRC; array < arrays && counts[DGOP_DST]; ++array) {
        const bool may_be_same = array == DGOP_SRC && dgop_has_rule(job->call, DGOP_IN_PLACE);
        if (counts[array] && dgop_views_overlap(views[DGOP_DST], views[array], may_be_same))
            return dgop_fail_overlap(who, job->call, array);
    }
    return DIAGOPS_OK;
}

DGOP_END

#endif
