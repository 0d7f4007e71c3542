/* What the shape queries share. They read signatures, and no kernel. */
#ifndef DGOP_CALL_QUERIES_H
#define DGOP_CALL_QUERIES_H

#include "builders.h"

DGOP_BEGIN

/* Whether a valid view with elements is dense in an order. */
static inline bool dgop_is_dense_view(const diagops_view *view, bool fortran_order) {
    diagops_view dense;
    dgop_assign_view(&dense, view);
    dgop_make_dense(&dense, fortran_order);
    return dgop_have_same_strides(view, &dense);
}

static inline diagops_status dgop_check_query(const char *who, const diagops_view *src, int32_t least, int32_t most) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("src"), src, least));
    DGOP_TRY(dgop_check_enabled(who, DGOP_TEXT("src"), src->dtype));
    return dgop_check_rank(who, DGOP_TEXT("src"), src->rank, least, most);
}

/* Hands out a result that has its type and shape. */
static inline diagops_status dgop_return_shape(const char *who, diagops_view *out, diagops_view *result,
                                               const diagops_view *src) {
    result->data = NULL;
    dgop_make_dense(result, dgop_count(src) > 0 && dgop_is_dense_view(src, true) && !dgop_is_dense_view(src, false));
    return dgop_return_view(who, out, result);
}

/* The result of a matrix call that reads src. */
DGOP_INLINE diagops_status dgop_result_shape(const char *who, dgop_call call, diagops_view *out,
                                             const diagops_view *src, dgop_band band, int32_t option) {
    DGOP_TRY(dgop_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    DGOP_TRY(dgop_check_option(who, dgop_signature_of(call)->option, option));
    dgop_job job;
    dgop_start_bare_job(&job, call, src->dtype, band.lo, band.hi);
    job.option = option;
    diagops_view result;
    dgop_start_view(&result, NULL, src->dtype);
    DGOP_TRY(dgop_wanted_view(who, &job, DGOP_DST, src, &result));
    return dgop_return_shape(who, out, &result, src);
}

static inline diagops_status dgop_diagonal_shape(const char *who, diagops_view *out, const diagops_view *src, int64_t k,
                                                 int axis1, int axis2) {
    DGOP_TRY(dgop_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    diagops_view result;
    diagops_view shape;
    dgop_assign_view(&shape, src);
    shape.data = NULL;
    DGOP_TRY(dgop_diagonal_of(who, &result, &shape, k, axis1, axis2));
    return dgop_return_shape(who, out, &result, src);
}

static inline diagops_status dgop_embed_shape(const char *who, diagops_view *out, const diagops_view *src, int64_t k,
                                              int axis1, int axis2) {
    DGOP_TRY(dgop_check_query(who, src, 1, DIAGOPS_MAX_RANK - 1));
    DGOP_TRY(dgop_resolve_axes(who, &axis1, &axis2, src->rank + 1));
    const int64_t length = src->shape[src->rank - 1];
    const int64_t side = dgop_size_or(dgop_size_add((uint64_t)length, dgop_abs(k)), -1);
    if (side < 0)
        return DGOP_FAIL(who, DIAGOPS_ERR_OVERFLOW,
                         "a diagonal of " DGOP_N " at k = " DGOP_N " needs a side beyond int64_t", length, k);
    diagops_view result;
    dgop_start_view(&result, NULL, src->dtype);
    for (int32_t axis = 0, batch_axis = 0; axis <= src->rank; ++axis)
        dgop_view_append(&result, axis == axis1 || axis == axis2 ? side : src->shape[batch_axis++], 0);
    return dgop_return_shape(who, out, &result, src);
}

static inline diagops_status dgop_tensor_diag_shape(const char *who, diagops_view *out, const diagops_view *src) {
    DGOP_TRY(dgop_check_query(who, src, 1, DIAGOPS_MAX_RANK / 2));
    diagops_view result;
    dgop_start_view(&result, NULL, src->dtype);
    for (int32_t axis = 0; axis < 2 * src->rank; ++axis) dgop_view_append(&result, src->shape[axis % src->rank], 0);
    return dgop_return_shape(who, out, &result, src);
}

static inline diagops_status dgop_tensor_part_shape(const char *who, diagops_view *out, const diagops_view *src) {
    diagops_view result;
    DGOP_TRY(dgop_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    DGOP_TRY(dgop_tensor_diagonal_of(who, DGOP_TEXT("src"), &result, src));
    return dgop_return_shape(who, out, &result, src);
}

DGOP_END

#endif
