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

/* A view with the same origin and type, and no axes yet. */
static inline diagops_view dgop_view_origin(const diagops_view *view) {
    const diagops_view origin = {view->data, view->dtype, 0, {0}, {0}};
    return origin;
}

/* Adds a last axis. */
static inline void dgop_view_append(diagops_view *view, int64_t extent, int64_t stride) {
    view->shape[view->rank] = extent;
    view->strides[view->rank++] = stride;
}

/* The same origin, with all axes but two. */
static inline diagops_view dgop_view_without(const diagops_view *view, int axis1, int axis2) {
    diagops_view rest = dgop_view_origin(view);
    for (int32_t axis = 0; axis < view->rank; ++axis) {
        if (axis != axis1 && axis != axis2) dgop_view_append(&rest, view->shape[axis], view->strides[axis]);
    }
    return rest;
}

/* The origin at an index of an axis. A view without data or without elements has no origin to move. */
static inline void *dgop_advanced(const diagops_view *view, int32_t axis, int64_t index) {
    if (!view->data || dgop_count(view) == 0) return view->data;
    return (uint8_t *)view->data + index * view->strides[axis] * dgop_width(view->dtype);
}

DGOP_END

#endif
