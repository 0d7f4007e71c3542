/* Arrays of many axes whose type is chosen at run time, and the ways to look at them anew.
 *
 * The builders here copy no element. They allow out == in, rank 0, NULL data and types that the build leaves out.
 * A negative axis counts from the end. */
#ifndef DIAGOPS_VIEW_H
#define DIAGOPS_VIEW_H

#include "dtypes.h"
#include "extent.h"
#include "geometry.h"

DIAGOPS_IMPL_BEGIN

#define DIAGOPS_MAX_RANK 16

typedef struct diagops_view {
    void *data;    /* element (0, ..., 0) */
    int32_t dtype; /* a diagops_dtype */
    int32_t rank;
    int64_t shape[DIAGOPS_MAX_RANK];
    int64_t strides[DIAGOPS_MAX_RANK]; /* in elements */
} diagops_view;

/* Checks a view for its role in a call that takes `min_rank` axes or more, and counts its elements. */
static inline diagops_status diagops_impl_check_view(const diagops_view *view, int32_t min_rank, diagops_impl_role role,
                                                     int64_t *count) {
    if (!view) return DIAGOPS_ERR_NULL;
    if (view->rank < min_rank || view->rank > DIAGOPS_MAX_RANK) return DIAGOPS_ERR_RANK;
    const int64_t width = diagops_impl_width(view->dtype);
    if (width == 0) return DIAGOPS_ERR_DTYPE;
    return diagops_impl_check_extent(view->data, view->rank, view->shape, view->strides, width, role, count);
}

/* The number of elements, or -1 for an invalid rank or shape. */
static inline int64_t diagops_view_count(const diagops_view *view) {
    if (!view || view->rank < 0 || view->rank > DIAGOPS_MAX_RANK) return -1;
    uint64_t count = 1;
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] < 0) return -1;
        count = diagops_impl_size_mul(count, (uint64_t)view->shape[axis]);
    }
    return diagops_impl_size_or(count, -1);
}

/* Gives a view dense strides. As in NumPy, an empty axis counts as one of length 1. */
static inline void diagops_impl_make_dense(diagops_view *view, bool fortran_order) {
    uint64_t stride = 1;
    for (int32_t n = 0; n < view->rank; ++n) {
        const int32_t axis = fortran_order ? n : view->rank - 1 - n;
        view->strides[axis] = diagops_impl_size_or(stride, INT64_MAX);
        stride = diagops_impl_size_mul(stride, (uint64_t)diagops_impl_max(view->shape[axis], 1));
    }
}

/* Hands a finished view to the caller, if it is valid. */
static inline diagops_status diagops_impl_publish(diagops_view *out, const diagops_view *view) {
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_view(view, 0, DIAGOPS_IMPL_DESCRIBED, &count);
    if (status != DIAGOPS_OK) return status;
    if (!out) return DIAGOPS_ERR_NULL;
    *out = *view;
    return DIAGOPS_OK;
}

/* One struct serves sources and destinations, so the const goes. */
DIAGOPS_IMPL_UNREAD(1) DIAGOPS_IMPL_INLINE void *diagops_impl_without_const(const void *data) {
    void *writable = NULL;
    memcpy(&writable, &data, sizeof data);
    return writable;
}

/* `unit` is what the strides count: 1 for elements, or an element's size for bytes. */
static inline diagops_status diagops_impl_view_of(diagops_view *out, void *data, diagops_dtype dtype, int rank,
                                                  const int64_t *shape, const int64_t *strides, int64_t unit) {
    if (rank < 0 || rank > DIAGOPS_MAX_RANK) return DIAGOPS_ERR_RANK;
    if (rank > 0 && !shape) return DIAGOPS_ERR_NULL;
    if (unit == 0) return DIAGOPS_ERR_DTYPE;
    diagops_view view = {data, dtype, rank, {0}, {0}};
    bool split = false;
    bool empty = false;
    for (int32_t axis = 0; axis < rank; ++axis) {
        view.shape[axis] = shape[axis];
        empty |= shape[axis] == 0;
        if (!strides) continue;
        view.strides[axis] = unit == 1 ? strides[axis] : strides[axis] / unit;
        split |= shape[axis] > 1 && view.strides[axis] * unit != strides[axis];
    }
    if (!strides) diagops_impl_make_dense(&view, false);
    return split && !empty ? DIAGOPS_ERR_STRIDE : diagops_impl_publish(out, &view);
}

/* A view of `data` with strides in elements, or in C order if `strides` is NULL. */
DIAGOPS_IMPL_UNREAD(2)
DIAGOPS_IMPL_INLINE diagops_status diagops_view_of(diagops_view *out, const void *data, diagops_dtype dtype, int rank,
                                                   const int64_t *shape, const int64_t *strides) {
    return diagops_impl_view_of(out, diagops_impl_without_const(data), dtype, rank, shape, strides, 1);
}

/* The same with strides in bytes, as NumPy keeps them. Those that lead to an element must be whole elements. */
DIAGOPS_IMPL_UNREAD(2)
DIAGOPS_IMPL_INLINE diagops_status diagops_view_of_bytes(diagops_view *out, const void *data, diagops_dtype dtype,
                                                         int rank, const int64_t *shape, const int64_t *byte_strides) {
    return diagops_impl_view_of(out, diagops_impl_without_const(data), dtype, rank, shape, byte_strides,
                                diagops_impl_width(dtype));
}

/* Turns an axis that may count from the end into its index. False if it is out of range. */
static inline bool diagops_impl_resolve_axis(int *axis, int32_t rank) {
    if (*axis < -rank || *axis >= rank) return false;
    if (*axis < 0) *axis += rank;
    return true;
}

/* The same for two axes, which must differ. */
static inline bool diagops_impl_resolve_axes(int *axis1, int *axis2, int32_t rank) {
    return diagops_impl_resolve_axis(axis1, rank) && diagops_impl_resolve_axis(axis2, rank) && *axis1 != *axis2;
}

/* The first step of a builder: checks `in`, copies it to `view` and resolves one axis. */
static inline diagops_status diagops_impl_view_open(diagops_view *view, const diagops_view *in, int *axis) {
    const diagops_status status = diagops_impl_publish(view, in);
    if (status != DIAGOPS_OK) return status;
    return diagops_impl_resolve_axis(axis, view->rank) ? DIAGOPS_OK : DIAGOPS_ERR_AXIS;
}

/* Moves the origin to an index of an axis. A view without data or without elements has no origin to move. */
static inline void diagops_impl_view_advance(diagops_view *view, int32_t axis, int64_t index) {
    if (!view->data || diagops_view_count(view) == 0) return;
    view->data = (uint8_t *)view->data + index * view->strides[axis] * diagops_impl_width(view->dtype);
}

/* Adds a last axis. */
static inline void diagops_impl_view_append(diagops_view *view, int64_t extent, int64_t stride) {
    view->shape[view->rank] = extent;
    view->strides[view->rank++] = stride;
}

/* A view with the same origin and type, and no axes yet. */
static inline diagops_view diagops_impl_view_origin(const diagops_view *view) {
    const diagops_view origin = {view->data, view->dtype, 0, {0}, {0}};
    return origin;
}

/* The stride along a diagonal. It can only overflow where it leads to no element, and there it wraps. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_stride(int64_t row_stride, int64_t col_stride) {
    return (int64_t)((uint64_t)row_stride + (uint64_t)col_stride);
}

/* Swaps two axes. */
static inline diagops_status diagops_view_transpose(diagops_view *out, const diagops_view *in, int axis1, int axis2) {
    diagops_view view;
    const diagops_status status = diagops_impl_view_open(&view, in, &axis1);
    if (status != DIAGOPS_OK) return status;
    if (!diagops_impl_resolve_axes(&axis1, &axis2, view.rank)) return DIAGOPS_ERR_AXIS;
    view.shape[axis1] = in->shape[axis2];
    view.shape[axis2] = in->shape[axis1];
    view.strides[axis1] = in->strides[axis2];
    view.strides[axis2] = in->strides[axis1];
    return diagops_impl_publish(out, &view);
}

/* Reverses an axis. The diagonals of a flipped matrix are its anti-diagonals. */
static inline diagops_status diagops_view_flip(diagops_view *out, const diagops_view *in, int axis) {
    diagops_view view;
    const diagops_status status = diagops_impl_view_open(&view, in, &axis);
    if (status != DIAGOPS_OK) return status;
    diagops_impl_view_advance(&view, axis, view.shape[axis] - 1);
    view.strides[axis] = (int64_t)(0 - (uint64_t)view.strides[axis]);
    return diagops_impl_publish(out, &view);
}

/* Keeps `count` indices of an axis, from `start` on. */
static inline diagops_status diagops_view_slice(diagops_view *out, const diagops_view *in, int axis, int64_t start,
                                                int64_t count) {
    diagops_view view;
    const diagops_status status = diagops_impl_view_open(&view, in, &axis);
    if (status != DIAGOPS_OK) return status;
    if (start < 0 || count < 0 || count > view.shape[axis] - start) return DIAGOPS_ERR_SHAPE;
    view.shape[axis] = count;
    diagops_impl_view_advance(&view, axis, start);
    return diagops_impl_publish(out, &view);
}

/* The elements with index[axis2] - index[axis1] == k. Both axes go, and the diagonal becomes the last axis. */
static inline diagops_status diagops_view_diagonal(diagops_view *out, const diagops_view *in, int64_t k, int axis1,
                                                   int axis2) {
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_view(in, 2, DIAGOPS_IMPL_DESCRIBED, &count);
    if (status != DIAGOPS_OK) return status;
    if (!diagops_impl_resolve_axes(&axis1, &axis2, in->rank)) return DIAGOPS_ERR_AXIS;

    const int64_t length = diagops_diag_length(in->shape[axis1], in->shape[axis2], k);
    diagops_view start = *in;
    if (length > 0) diagops_impl_view_advance(&start, k < 0 ? axis1 : axis2, k < 0 ? -k : k);
    diagops_view view = diagops_impl_view_origin(&start);
    for (int32_t axis = 0; axis < in->rank; ++axis) {
        if (axis != axis1 && axis != axis2) diagops_impl_view_append(&view, in->shape[axis], in->strides[axis]);
    }
    diagops_impl_view_append(&view, length, diagops_impl_diagonal_stride(in->strides[axis1], in->strides[axis2]));
    return diagops_impl_publish(out, &view);
}

DIAGOPS_IMPL_END

#endif
