/* The view itself, and steps on one that is known to be valid. */
#ifndef DGOP_BASE_VIEW_H
#define DGOP_BASE_VIEW_H

#include "element.h"

DGOP_BEGIN

#define DIAGOPS_MAX_RANK 16

/* An array of up to DIAGOPS_MAX_RANK axes, whose type is chosen at run time. view.h has the ways to build one. */
typedef struct diagops_view {
    void *data;    /* element (0, ..., 0) */
    int32_t dtype; /* a diagops_dtype */
    int32_t rank;
    int64_t shape[DIAGOPS_MAX_RANK];
    int64_t strides[DIAGOPS_MAX_RANK]; /* in elements */
} diagops_view;

/* The number of elements, or -1 for an invalid rank or shape. */
static inline int64_t dgop_count(const diagops_view *view) {
    if (!view || view->rank < 0 || view->rank > DIAGOPS_MAX_RANK) return -1;
    uint64_t count = 1;
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (view->shape[axis] < 0) return -1;
        count = dgop_size_mul(count, (uint64_t)view->shape[axis]);
    }
    return dgop_size_or(count, -1);
}

/* Gives a view dense strides. As in NumPy, an empty axis counts as one of length 1. */
static inline void dgop_make_dense(diagops_view *view, bool fortran_order) {
    uint64_t stride = 1;
    for (int32_t n = 0; n < view->rank; ++n) {
        const int32_t axis = fortran_order ? n : view->rank - 1 - n;
        view->strides[axis] = dgop_size_or(stride, INT64_MAX);
        stride = dgop_size_mul(stride, (uint64_t)dgop_max(view->shape[axis], 1));
    }
}

/* Starts a view without axes. Inside the library only the axes that a view has are written, since all of it is large.
 */
static inline void dgop_start_view(diagops_view *view, void *data, diagops_dtype dtype) {
    view->data = data;
    view->dtype = dtype;
    view->rank = 0;
}

/* Adds a last axis. */
static inline void dgop_view_append(diagops_view *view, int64_t extent, int64_t stride) {
    view->shape[view->rank] = extent;
    view->strides[view->rank++] = stride;
}

/* Gives another view the same origin, with all axes but two. */
static inline void dgop_view_without(diagops_view *rest, const diagops_view *view, int axis1, int axis2) {
    dgop_start_view(rest, view->data, view->dtype);
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        DGOP_HIDE(axis);
        if (axis != axis1 && axis != axis2) dgop_view_append(rest, view->shape[axis], view->strides[axis]);
    }
}

static inline void dgop_assign_view(diagops_view *to, const diagops_view *from) {
    const int32_t rank = from->rank;
    to->data = from->data;
    to->dtype = from->dtype;
    to->rank = rank;
    for (int32_t axis = 0; axis < rank; ++axis) {
        DGOP_HIDE(axis); /* or GCC makes string instructions of this, which are slow to start */
        to->shape[axis] = from->shape[axis];
        to->strides[axis] = from->strides[axis];
    }
}

/* A user may compare a view's arrays whole, so one that a user gets has zeros beyond its rank. They are written in
 * pieces, since compilers do a longer memset with a string instruction, which is slow to start. */
DGOP_INLINE void dgop_clear_axes(diagops_view *to) {
    DGOP_UNROLL
    for (int32_t axis = 0; axis < DIAGOPS_MAX_RANK; axis += 4) {
        DGOP_MEMSET(to->shape + axis, 0, 4 * sizeof *to->shape);
        DGOP_MEMSET(to->strides + axis, 0, 4 * sizeof *to->strides);
    }
}

/* The origin at an index of an axis. A view without data or without elements has no origin to move. */
static inline void *dgop_advanced(const diagops_view *view, int32_t axis, int64_t index) {
    if (!view->data || dgop_count(view) == 0) return view->data;
    return (uint8_t *)view->data + index * view->strides[axis] * dgop_width(view->dtype);
}

DGOP_END

#endif
