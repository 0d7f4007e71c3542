/* What the shape queries share. They read signatures, and no kernel. */
#ifndef DIAGOPS_IMPL_VIEWS_QUERIES_H
#define DIAGOPS_IMPL_VIEWS_QUERIES_H

#include "builders.h"

DIAGOPS_IMPL_BEGIN

/* Whether a valid view with elements is dense in an order. */
static inline bool diagops_impl_is_dense_view(const diagops_view *view, bool fortran_order) {
    diagops_view dense = *view;
    diagops_impl_make_dense(&dense, fortran_order);
    return diagops_impl_have_same_strides(view, &dense);
}

static inline diagops_status diagops_impl_check_query(const char *who, const diagops_view *src, int32_t least,
                                                      int32_t most) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("src"), src, least));
    DIAGOPS_IMPL_TRY(diagops_impl_check_enabled(who, DIAGOPS_IMPL_TEXT("src"), src->dtype));
    return diagops_impl_check_rank(who, DIAGOPS_IMPL_TEXT("src"), src->rank, least, most);
}

/* Hands out a result that has its type and shape. */
static inline diagops_status diagops_impl_answer(const char *who, diagops_view *out, diagops_view *result,
                                                 const diagops_view *src) {
    result->data = NULL;
    diagops_impl_make_dense(result, diagops_impl_count(src) > 0 && diagops_impl_is_dense_view(src, true) &&
                                        !diagops_impl_is_dense_view(src, false));
    return diagops_impl_publish(who, out, result);
}

/* The result of a matrix call that reads src. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_result_shape(const char *who, diagops_impl_call call, diagops_view *out,
                                                             const diagops_view *src, diagops_impl_band band,
                                                             int32_t option) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    DIAGOPS_IMPL_TRY(diagops_impl_check_option(who, diagops_impl_signature_of(call)->option, option));
    diagops_impl_job job;
    diagops_impl_start(&job, call, src->dtype, band.lo, band.hi);
    job.option = option;
    diagops_view result = diagops_impl_view_origin(src);
    DIAGOPS_IMPL_TRY(diagops_impl_wanted_view(who, &job, DIAGOPS_IMPL_DST, src, &result));
    return diagops_impl_answer(who, out, &result, src);
}

static inline diagops_status diagops_impl_diagonal_shape(const char *who, diagops_view *out, const diagops_view *src,
                                                         int64_t k, int axis1, int axis2) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    diagops_view result;
    diagops_view shape = *src;
    shape.data = NULL;
    DIAGOPS_IMPL_TRY(diagops_impl_diagonal_of(who, &result, &shape, k, axis1, axis2));
    return diagops_impl_answer(who, out, &result, src);
}

static inline diagops_status diagops_impl_embed_shape(const char *who, diagops_view *out, const diagops_view *src,
                                                      int64_t k, int axis1, int axis2) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_query(who, src, 1, DIAGOPS_MAX_RANK - 1));
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axes(who, &axis1, &axis2, src->rank + 1));
    const int64_t length = src->shape[src->rank - 1];
    const int64_t side = diagops_impl_size_or(diagops_impl_size_add((uint64_t)length, diagops_impl_abs(k)), -1);
    if (side < 0)
        return DIAGOPS_IMPL_FAIL(
            who, DIAGOPS_ERR_OVERFLOW,
            "a diagonal of " DIAGOPS_IMPL_N " at k = " DIAGOPS_IMPL_N " needs a side beyond int64_t", length, k);
    diagops_view result = diagops_impl_view_origin(src);
    for (int32_t axis = 0, batch_axis = 0; axis <= src->rank; ++axis)
        diagops_impl_view_append(&result, axis == axis1 || axis == axis2 ? side : src->shape[batch_axis++], 0);
    return diagops_impl_answer(who, out, &result, src);
}

static inline diagops_status diagops_impl_tensor_diag_shape(const char *who, diagops_view *out,
                                                            const diagops_view *src) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_query(who, src, 1, DIAGOPS_MAX_RANK / 2));
    diagops_view result = diagops_impl_view_origin(src);
    for (int32_t axis = 0; axis < 2 * src->rank; ++axis)
        diagops_impl_view_append(&result, src->shape[axis % src->rank], 0);
    return diagops_impl_answer(who, out, &result, src);
}

static inline diagops_status diagops_impl_tensor_part_shape(const char *who, diagops_view *out,
                                                            const diagops_view *src) {
    diagops_view result;
    DIAGOPS_IMPL_TRY(diagops_impl_check_query(who, src, 2, DIAGOPS_MAX_RANK));
    DIAGOPS_IMPL_TRY(diagops_impl_tensor_diagonal_of(who, DIAGOPS_IMPL_TEXT("src"), &result, src));
    return diagops_impl_answer(who, out, &result, src);
}

DIAGOPS_IMPL_END

#endif
