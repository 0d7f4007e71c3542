/* The rules for an array's shape and strides, shared by layouts and views. */
#ifndef DGOP_CHECK_EXTENT_H
#define DGOP_CHECK_EXTENT_H

#include "../base/integer.h"
#include "fail.h"

DGOP_BEGIN

/* What an array is to a call. Each role is held to the rules of those before it. */
typedef int32_t dgop_role;
enum {
    DGOP_DESCRIBED, /* its data is not touched */
    DGOP_READ,      /* it needs data */
    DGOP_WRITTEN    /* it must pass the stride test */
};

/* What an array's axes take up so far, innermost first. It starts as {1, 1, true}. */
typedef struct {
    uint64_t count, span; /* in elements */
    bool c_order;         /* the usual way to pass the stride test, seen without sorting */
} dgop_footprint;

DGOP_INLINE void dgop_add_axis(dgop_footprint *footprint, int64_t extent, int64_t stride) {
    if (extent == 1) return;
    footprint->c_order &= dgop_abs(stride) >= footprint->span;
    footprint->count = dgop_size_mul(footprint->count, (uint64_t)extent);
    footprint->span = dgop_size_add(footprint->span, dgop_size_mul(dgop_abs(stride), (uint64_t)extent - 1));
}

/* After DIAGOPS_OK for an array that has elements, no offset of one overflows as bytes. */
static inline diagops_status dgop_check_footprint(const char *who, const char *name, const void *data,
                                                  const dgop_footprint *footprint, int64_t width, dgop_role role) {
    if (footprint->count == 0) return DIAGOPS_OK;
    if (footprint->count > (uint64_t)INT64_MAX)
        return DGOP_FAIL(who, DIAGOPS_ERR_OVERFLOW, "%s has more elements than int64_t counts", name);
    if (dgop_size_mul(footprint->span, (uint64_t)width) > (uint64_t)PTRDIFF_MAX)
        return DGOP_FAIL(who, DIAGOPS_ERR_OVERFLOW, "%s spans more bytes than ptrdiff_t counts", name);
    if (role >= DGOP_READ && !DGOP_LIKELY(data))
        return DGOP_FAIL(who, DIAGOPS_ERR_NULL, "%s has " DGOP_N " elements, and its pointer is NULL", name,
                         (int64_t)footprint->count);
    return DIAGOPS_OK;
}

/* The stride test: an axis steps further than all other axes with strides no larger span together. This is what one
 * other axis adds to that span. */
DGOP_INLINE uint64_t dgop_inner_span(int64_t stride, int64_t other_extent, int64_t other_stride) {
    return dgop_abs(other_stride) <= dgop_abs(stride) ? dgop_abs(other_stride) * (uint64_t)(other_extent - 1) : 0;
}

DGOP_INLINE bool dgop_steps_beyond(int64_t extent, int64_t stride, uint64_t inner_span) {
    return extent <= 1 || dgop_abs(stride) > inner_span;
}

DGOP_INLINE diagops_status dgop_check_stride(const char *who, const char *name, int64_t extent, int64_t stride,
                                             uint64_t inner_span) {
    if (dgop_steps_beyond(extent, stride, inner_span)) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_STRIDE,
                     "%s has a stride of " DGOP_N ", which must step beyond the " DGOP_N " that its inner axes span",
                     name, stride, (int64_t)inner_span);
}

/* All of these rules, for extents that are not negative. */
DGOP_OUTLINE diagops_status dgop_check_axes(const char *who, const char *name, const void *data, int32_t rank,
                                            const int64_t *shape, const int64_t *strides, int64_t width,
                                            dgop_role role) {
    dgop_footprint footprint = {1, 1, true};
    for (int32_t axis = rank - 1; axis >= 0; --axis) dgop_add_axis(&footprint, shape[axis], strides[axis]);
    DGOP_TRY(dgop_check_footprint(who, name, data, &footprint, width, role));
    for (int32_t axis = 0; role == DGOP_WRITTEN && footprint.count && !footprint.c_order && axis < rank; ++axis) {
        uint64_t span = 0;
        for (int32_t other = 0; other < rank; ++other) {
            if (other != axis) span += dgop_inner_span(strides[axis], shape[other], strides[other]);
        }
        DGOP_TRY(dgop_check_stride(who, name, shape[axis], strides[axis], span));
    }
    return DIAGOPS_OK;
}

DGOP_END

#endif
