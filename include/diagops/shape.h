/* The shape of a result, for allocating it. Each query validates as its call does, ignores src->data, and fills `out`
 * with the dtype, the shape, dense strides and NULL data. The strides are in C order, or in Fortran order where src is
 * dense in Fortran order and not in C order. `out` may be src. */
#ifndef DIAGOPS_SHAPE_H
#define DIAGOPS_SHAPE_H

#include "axes.h"

DIAGOPS_IMPL_BEGIN

/* Whether a valid view with elements is dense in an order. */
static inline bool diagops_impl_is_dense(const diagops_view *view, bool fortran_order) {
    diagops_view dense = *view;
    diagops_impl_make_dense(&dense, fortran_order);
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] > 1 && view->strides[axis] != dense.strides[axis]) return false;
    }
    return true;
}

static inline diagops_status diagops_impl_check_query(const diagops_view *src, int32_t min_rank) {
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_view(src, min_rank, DIAGOPS_IMPL_DESCRIBED, &count);
    return status != DIAGOPS_OK ? status : diagops_impl_check_dtype(src->dtype);
}

/* Hands out a result that has its type and shape. */
static inline diagops_status diagops_impl_answer(diagops_view *out, diagops_view *result, const diagops_view *src) {
    result->data = NULL;
    diagops_impl_make_dense(result, diagops_view_count(src) > 0 && diagops_impl_is_dense(src, true) &&
                                        !diagops_impl_is_dense(src, false));
    return diagops_impl_publish(out, result);
}

static inline diagops_status diagops_nd_diagonal_shape(diagops_view *out, const diagops_view *src, int64_t k, int axis1,
                                                       int axis2) {
    diagops_status status = diagops_impl_check_query(src, 2);
    if (status != DIAGOPS_OK) return status;
    diagops_view result = *src;
    result.data = NULL;
    status = diagops_view_diagonal(&result, &result, k, axis1, axis2);
    return status != DIAGOPS_OK ? status : diagops_impl_answer(out, &result, src);
}

/* Both new axes are n + |k| long, where n is src's last. */
static inline diagops_status diagops_nd_diag_embed_shape(diagops_view *out, const diagops_view *src, int64_t k,
                                                         int axis1, int axis2) {
    const diagops_status status = diagops_impl_check_query(src, 1);
    if (status != DIAGOPS_OK) return status;
    const int32_t rank = src->rank + 1;
    if (rank > DIAGOPS_MAX_RANK) return DIAGOPS_ERR_RANK;
    if (!diagops_impl_resolve_axes(&axis1, &axis2, rank)) return DIAGOPS_ERR_AXIS;
    const int64_t side =
        diagops_impl_size_or(diagops_impl_size_add((uint64_t)src->shape[rank - 2], diagops_impl_abs(k)), -1);
    if (side < 0) return DIAGOPS_ERR_OVERFLOW;

    diagops_view result = diagops_impl_view_origin(src);
    for (int32_t axis = 0, batch_axis = 0; axis < rank; ++axis) {
        diagops_impl_view_append(&result, axis == axis1 || axis == axis2 ? side : src->shape[batch_axis++], 0);
    }
    return diagops_impl_answer(out, &result, src);
}

static inline diagops_status diagops_nd_tensor_diag_shape(diagops_view *out, const diagops_view *src) {
    const diagops_status status = diagops_impl_check_query(src, 1);
    if (status != DIAGOPS_OK) return status;
    if (2 * src->rank > DIAGOPS_MAX_RANK) return DIAGOPS_ERR_RANK;
    diagops_view result = diagops_impl_view_origin(src);
    for (int32_t axis = 0; axis < 2 * src->rank; ++axis)
        diagops_impl_view_append(&result, src->shape[axis % src->rank], 0);
    return diagops_impl_answer(out, &result, src);
}

static inline diagops_status diagops_nd_tensor_diag_part_shape(diagops_view *out, const diagops_view *src) {
    diagops_view result;
    diagops_status status = diagops_impl_check_query(src, 2);
    if (status == DIAGOPS_OK) status = diagops_impl_tensor_diagonal(&result, src);
    return status != DIAGOPS_OK ? status : diagops_impl_answer(out, &result, src);
}

/* The result of a matrix call that reads src. */
static inline diagops_status diagops_impl_op_shape(diagops_view *out, const diagops_view *src, diagops_impl_op op) {
    diagops_status status = diagops_impl_check_query(src, 2);
    if (status != DIAGOPS_OK) return status;
    diagops_view result = diagops_impl_view_origin(src);
    status = diagops_impl_other_view(&op, src, &result);
    return status != DIAGOPS_OK ? status : diagops_impl_answer(out, &result, src);
}

static inline diagops_status diagops_nd_trace_shape(diagops_view *out, const diagops_view *src) {
    return diagops_impl_op_shape(out, src, diagops_impl_op_trace(diagops_impl_dtype_of(src), 0));
}

static inline diagops_status diagops_nd_pack_shape(diagops_view *out, const diagops_view *src, int64_t k_lo,
                                                   int64_t k_hi) {
    return diagops_impl_op_shape(out, src,
                                 diagops_impl_op_pack(diagops_impl_dtype_of(src), k_lo, k_hi, DIAGOPS_BY_ROWS));
}

static inline diagops_status diagops_nd_diag_stack_shape(diagops_view *out, const diagops_view *src, int64_t k_lo,
                                                         int64_t k_hi, diagops_align align) {
    return diagops_impl_op_shape(out, src, diagops_impl_op_stack(diagops_impl_dtype_of(src), k_lo, k_hi, align, NULL));
}

static inline diagops_status diagops_nd_bandwidth_shape(diagops_view *out, const diagops_view *src) {
    return diagops_impl_op_shape(out, src, diagops_impl_op_bandwidth(diagops_impl_dtype_of(src)));
}

DIAGOPS_IMPL_END

#endif
