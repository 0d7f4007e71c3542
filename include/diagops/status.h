/* What a call returns. After any status but DIAGOPS_OK it has written nothing. */
#ifndef DIAGOPS_STATUS_H
#define DIAGOPS_STATUS_H

#include "internal/base/compiler.h"

DGOP_BEGIN

/* DIAGOPS_OK, or the cause of an error. */
typedef int32_t diagops_status;
enum {
    DIAGOPS_OK = 0,
    DIAGOPS_ERR_NULL = 1,
    DIAGOPS_ERR_RANK = 2,
    DIAGOPS_ERR_SHAPE = 3,
    DIAGOPS_ERR_STRIDE = 4,
    DIAGOPS_ERR_AXIS = 5,
    DIAGOPS_ERR_DTYPE = 6,
    DIAGOPS_ERR_DTYPE_DISABLED = 7,
    DIAGOPS_ERR_OVERFLOW = 8,
    DIAGOPS_ERR_OVERLAP = 9,
    DIAGOPS_ERR_VALUE = 10
};

static inline const char *dgop_sentence(diagops_status status) {
    switch (status) {
    case DIAGOPS_OK: return "The call succeeded.";
    case DIAGOPS_ERR_NULL: return "A view is NULL, or an array that has elements has a NULL pointer.";
    case DIAGOPS_ERR_RANK: return "The call does not take an array of this rank.";
    case DIAGOPS_ERR_SHAPE: return "An extent is negative, or the shapes do not fit each other.";
    case DIAGOPS_ERR_STRIDE:
        return "The destination's strides interleave its axes, or a byte stride splits an element.";
    case DIAGOPS_ERR_AXIS: return "An axis is out of range or named twice.";
    case DIAGOPS_ERR_DTYPE: return "An element type is unknown, differs between arguments or does not suit the call.";
    case DIAGOPS_ERR_DTYPE_DISABLED:
        return "The element type is disabled in this build by the DIAGOPS_ENABLE_ switches.";
    case DIAGOPS_ERR_OVERFLOW: return "An extent, element count or byte span overflows int64_t or ptrdiff_t.";
    case DIAGOPS_ERR_OVERLAP:
        return "The destination shares an element with another array, and the call does not work in place that way.";
    case DIAGOPS_ERR_VALUE:
        return "An enum value is unknown, a scalar does not fit the type, or a tensor is not on the CPU or not "
               "writable.";
    default: return "The status is unknown.";
    }
}

/* A sentence that names the cause. Never NULL. For the argument and its numbers, define DIAGOPS_ON_ERROR. */
DGOP_API const char *diagops_status_string(diagops_status status) DGOP_BODY({ return dgop_sentence(status); });

DGOP_END

#endif
