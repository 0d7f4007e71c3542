/* The rules for an array's shape and strides, shared by layouts and views. */
#ifndef DIAGOPS_IMPL_CHECK_EXTENT_H
#define DIAGOPS_IMPL_CHECK_EXTENT_H

#include "../base/integer.h"
#include "fail.h"

DIAGOPS_IMPL_BEGIN

/* What an array is to a call. Each role is held to the rules of those before it. */
typedef int32_t diagops_impl_role;
enum {
    DIAGOPS_IMPL_DESCRIBED, /* its data is not touched */
    DIAGOPS_IMPL_READ,      /* it needs data */
    DIAGOPS_IMPL_WRITTEN    /* it must pass the stride test */
};

/* An array's axes so far, innermost first. It starts as {1, 1, true}. */
typedef struct {
    uint64_t count, span; /* in elements */
    bool c_order;         /* the usual way to pass the stride test, seen without sorting */
} diagops_impl_tally;

DIAGOPS_IMPL_INLINE void diagops_impl_tally_axis(diagops_impl_tally *tally, int64_t extent, int64_t stride) {
    if (extent == 1) return;
    tally->c_order &= diagops_impl_abs(stride) >= tally->span;
    tally->count = diagops_impl_size_mul(tally->count, (uint64_t)extent);
    tally->span =
        diagops_impl_size_add(tally->span, diagops_impl_size_mul(diagops_impl_abs(stride), (uint64_t)extent - 1));
}

/* After DIAGOPS_OK for an array that has elements, no offset of one overflows as bytes. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_tally(const char *who, const char *name, const void *data,
                                                            const diagops_impl_tally *tally, int64_t width,
                                                            diagops_impl_role role) {
    if (tally->count == 0) return DIAGOPS_OK;
    if (tally->count > (uint64_t)INT64_MAX)
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_OVERFLOW, "%s has more elements than int64_t counts", name);
    if (diagops_impl_size_mul(tally->span, (uint64_t)width) > (uint64_t)PTRDIFF_MAX)
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_OVERFLOW, "%s spans more bytes than ptrdiff_t counts", name);
    if (role >= DIAGOPS_IMPL_READ && !DIAGOPS_IMPL_LIKELY(data))
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_NULL, "%s has " DIAGOPS_IMPL_N " elements, and its pointer is NULL",
                                 name, (int64_t)tally->count);
    return DIAGOPS_OK;
}

/* The stride test: an axis steps further than all other axes with strides no larger span together. This is what one
 * other axis adds to that span. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_inner_span(int64_t stride, int64_t other_extent, int64_t other_stride) {
    return diagops_impl_abs(other_stride) <= diagops_impl_abs(stride)
               ? diagops_impl_abs(other_stride) * (uint64_t)(other_extent - 1)
               : 0;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_stride(const char *who, const char *name, int64_t extent,
                                                             int64_t stride, uint64_t inner_span) {
    if (extent <= 1 || diagops_impl_abs(stride) > inner_span) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_STRIDE,
                             "%s has a stride of " DIAGOPS_IMPL_N ", which must step beyond the " DIAGOPS_IMPL_N
                             " that its inner axes span",
                             name, stride, (int64_t)inner_span);
}

/* All of these rules, for extents that are not negative. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_check_axes(const char *who, const char *name, const void *data,
                                                            int32_t rank, const int64_t *shape, const int64_t *strides,
                                                            int64_t width, diagops_impl_role role) {
    diagops_impl_tally tally = {1, 1, true};
    for (int32_t axis = rank - 1; axis >= 0; --axis) diagops_impl_tally_axis(&tally, shape[axis], strides[axis]);
    DIAGOPS_IMPL_TRY(diagops_impl_check_tally(who, name, data, &tally, width, role));
    for (int32_t axis = 0; role == DIAGOPS_IMPL_WRITTEN && tally.count && !tally.c_order && axis < rank; ++axis) {
        uint64_t span = 0;
        for (int32_t other = 0; other < rank; ++other) {
            if (other != axis) span += diagops_impl_inner_span(strides[axis], shape[other], strides[other]);
        }
        DIAGOPS_IMPL_TRY(diagops_impl_check_stride(who, name, shape[axis], strides[axis], span));
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
