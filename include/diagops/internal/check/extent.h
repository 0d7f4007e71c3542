/* The rules for a shape and its strides, shared by layouts and views. */
#ifndef DIAGOPS_EXTENT_H
#define DIAGOPS_EXTENT_H

#include "integer.h"
#include "status.h"

DIAGOPS_IMPL_BEGIN

/* What an argument is to a call. Each role is held to the rules of those before it. */
typedef int32_t diagops_impl_role;
enum {
    DIAGOPS_IMPL_DESCRIBED, /* its data is not touched */
    DIAGOPS_IMPL_READ,      /* it needs data */
    DIAGOPS_IMPL_WRITTEN    /* it must pass the stride test */
};

/* The stride test: each axis steps further than all axes with smaller strides span together. */
DIAGOPS_IMPL_OUTLINE bool diagops_impl_axes_nest(int32_t rank, const int64_t *shape, const int64_t *strides) {
    for (int32_t axis = 0; axis < rank; ++axis) {
        const uint64_t stride = diagops_impl_abs(strides[axis]);
        uint64_t inner_span = 0;
        for (int32_t other = 0; other < rank; ++other) {
            const uint64_t other_stride = diagops_impl_abs(strides[other]);
            if (other != axis && other_stride <= stride) inner_span += other_stride * (uint64_t)(shape[other] - 1);
        }
        if (shape[axis] > 1 && stride <= inner_span) return false;
    }
    return true;
}

/* Checks an array of `width`-byte elements for its role, and counts them. After DIAGOPS_OK with a count above 0, no
 * offset of an element, in bytes, overflows. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_check_extent(const void *data, int32_t rank, const int64_t *shape,
                                                              const int64_t *strides, int64_t width,
                                                              diagops_impl_role role, int64_t *count) {
    uint64_t elements = 1;
    uint64_t span = 1;
    bool c_order = true; /* the usual way to pass the stride test, seen without sorting */
    for (int32_t axis = rank - 1; axis >= 0; --axis) {
        if (shape[axis] < 0) return DIAGOPS_ERR_SHAPE;
        if (shape[axis] == 1) continue;
        const uint64_t stride = diagops_impl_abs(strides[axis]);
        c_order &= stride >= span;
        elements = diagops_impl_size_mul(elements, (uint64_t)shape[axis]);
        span = diagops_impl_size_add(span, diagops_impl_size_mul(stride, (uint64_t)shape[axis] - 1));
    }
    *count = diagops_impl_size_or(elements, -1);
    if (*count == 0) return DIAGOPS_OK;
    if (*count < 0 || diagops_impl_size_mul(span, (uint64_t)width) > (uint64_t)PTRDIFF_MAX) return DIAGOPS_ERR_OVERFLOW;
    if (role >= DIAGOPS_IMPL_READ && !data) return DIAGOPS_ERR_NULL;
    if (role == DIAGOPS_IMPL_WRITTEN && !c_order && !diagops_impl_axes_nest(rank, shape, strides)) {
        return DIAGOPS_ERR_STRIDE;
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
