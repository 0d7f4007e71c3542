/* The builders of view.h. Each gets the name of the public call, for its messages. */
#ifndef DIAGOPS_IMPL_VIEWS_BUILDERS_H
#define DIAGOPS_IMPL_VIEWS_BUILDERS_H

#include "../check/views.h"

DIAGOPS_IMPL_BEGIN

/* Hands a finished view to the caller, if it is valid. */
static inline diagops_status diagops_impl_publish(const char *who, diagops_view *out, const diagops_view *view) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("the view"), view, 0));
    DIAGOPS_IMPL_TRY(diagops_impl_check_given(who, DIAGOPS_IMPL_TEXT("out"), out));
    *out = *view;
    return DIAGOPS_OK;
}

/* The strides count bytes, or else elements. */
static inline diagops_status diagops_impl_view_of(const char *who, diagops_view *out, void *data, diagops_dtype dtype,
                                                  int rank, const int64_t *shape, const int64_t *strides,
                                                  bool in_bytes) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_rank(who, DIAGOPS_IMPL_TEXT("the view"), rank, 0, DIAGOPS_MAX_RANK));
    if (rank > 0) DIAGOPS_IMPL_TRY(diagops_impl_check_given(who, DIAGOPS_IMPL_TEXT("shape"), shape));
    DIAGOPS_IMPL_TRY(diagops_impl_check_known(who, DIAGOPS_IMPL_TEXT("the view"), dtype));
    diagops_view view = {data, dtype, 0, {0}, {0}};
    bool empty = false;
    for (int32_t axis = 0; axis < rank; ++axis) {
        diagops_impl_view_append(&view, shape[axis], strides ? strides[axis] : 0);
        empty |= shape[axis] == 0;
    }
    if (!strides) diagops_impl_make_dense(&view, false);
    for (int32_t axis = 0; strides && in_bytes && axis < rank; ++axis) {
        view.strides[axis] /= diagops_impl_width(dtype);
        if (!empty && shape[axis] > 1 && view.strides[axis] * diagops_impl_width(dtype) != strides[axis])
            return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_STRIDE,
                                     "a stride of " DIAGOPS_IMPL_N " bytes splits an element of " DIAGOPS_IMPL_N,
                                     strides[axis], diagops_impl_width(dtype));
    }
    return diagops_impl_publish(who, out, &view);
}

static inline diagops_status diagops_impl_view_transpose(const char *who, diagops_view *out, const diagops_view *in,
                                                         int axis1, int axis2) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("in"), in, 0));
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axes(who, &axis1, &axis2, in->rank));
    diagops_view view = *in;
    view.shape[axis1] = in->shape[axis2];
    view.shape[axis2] = in->shape[axis1];
    view.strides[axis1] = in->strides[axis2];
    view.strides[axis2] = in->strides[axis1];
    return diagops_impl_publish(who, out, &view);
}

static inline diagops_status diagops_impl_view_flip(const char *who, diagops_view *out, const diagops_view *in,
                                                    int axis) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("in"), in, 0));
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axis(who, &axis, in->rank));
    diagops_view view = *in;
    view.data = diagops_impl_advanced(in, axis, in->shape[axis] - 1);
    view.strides[axis] = (int64_t)(0 - (uint64_t)in->strides[axis]);
    return diagops_impl_publish(who, out, &view);
}

static inline diagops_status diagops_impl_view_slice(const char *who, diagops_view *out, const diagops_view *in,
                                                     int axis, int64_t start, int64_t count) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("in"), in, 0));
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axis(who, &axis, in->rank));
    if (start < 0 || count < 0 || count > in->shape[axis] - start)
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_SHAPE,
                                 "a count of " DIAGOPS_IMPL_N " from start " DIAGOPS_IMPL_N
                                 " does not fit an axis of " DIAGOPS_IMPL_N,
                                 count, start, in->shape[axis]);
    diagops_view view = *in;
    view.shape[axis] = count;
    view.data = diagops_impl_advanced(&view, axis, start);
    return diagops_impl_publish(who, out, &view);
}

static inline diagops_status diagops_impl_view_matrix_axes(const char *who, diagops_view *out, const diagops_view *in,
                                                           int axis1, int axis2) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("in"), in, 2));
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axes(who, &axis1, &axis2, in->rank));
    diagops_view view = diagops_impl_view_without(in, axis1, axis2);
    diagops_impl_view_append(&view, in->shape[axis1], in->strides[axis1]);
    diagops_impl_view_append(&view, in->shape[axis2], in->strides[axis2]);
    return diagops_impl_publish(who, out, &view);
}

/* Diagonal k over two axes of a valid view. `out` is another view. */
static inline diagops_status diagops_impl_diagonal_of(const char *who, diagops_view *out, const diagops_view *in,
                                                      int64_t k, int axis1, int axis2) {
    DIAGOPS_IMPL_TRY(diagops_impl_resolve_axes(who, &axis1, &axis2, in->rank));
    const int64_t length = diagops_impl_length(in->shape[axis1], in->shape[axis2], k);
    *out = diagops_impl_view_without(in, axis1, axis2);
    if (length > 0) out->data = diagops_impl_advanced(in, k < 0 ? axis1 : axis2, k < 0 ? -k : k);
    diagops_impl_view_append(out, length, diagops_impl_diagonal_stride(in->strides[axis1], in->strides[axis2]));
    return DIAGOPS_OK;
}

static inline diagops_status diagops_impl_view_diagonal(const char *who, diagops_view *out, const diagops_view *in,
                                                        int64_t k, int axis1, int axis2) {
    diagops_view view;
    DIAGOPS_IMPL_TRY(diagops_impl_check_described(who, DIAGOPS_IMPL_TEXT("in"), in, 2));
    DIAGOPS_IMPL_TRY(diagops_impl_diagonal_of(who, &view, in, k, axis1, axis2));
    return diagops_impl_publish(who, out, &view);
}

/* The elements [i..., i...] of a valid view of rank 2r, as a view of rank r. */
static inline diagops_status diagops_impl_tensor_diagonal_of(const char *who, const char *name, diagops_view *out,
                                                             const diagops_view *in) {
    const int32_t rank = in->rank / 2;
    if (in->rank % 2 != 0)
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_RANK, "%s has rank %d, and must have an even one", name,
                                 (int)in->rank);
    *out = diagops_impl_view_origin(in);
    for (int32_t axis = 0; axis < rank; ++axis) {
        if (in->shape[axis] != in->shape[rank + axis])
            return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_SHAPE,
                                     "axes %d and %d of %s are " DIAGOPS_IMPL_N " and " DIAGOPS_IMPL_N
                                     " long, and must be equal",
                                     (int)axis, (int)(rank + axis), name, in->shape[axis], in->shape[rank + axis]);
        diagops_impl_view_append(out, in->shape[axis],
                                 diagops_impl_diagonal_stride(in->strides[axis], in->strides[rank + axis]));
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
