/* Arrays of many axes whose type is chosen at run time, and the ways to look at them anew.
 *
 * The builders here copy no element. They allow out == in, rank 0, NULL data and types that the build leaves out.
 * A negative axis counts from the end. Beyond the rank, they set `shape` and `strides` to 0. */
#ifndef DIAGOPS_VIEW_H
#define DIAGOPS_VIEW_H

#include "geometry.h"
#include "internal/call/builders.h"

DGOP_BEGIN

/* The number of elements, or -1 for an invalid rank or shape. */
DGOP_API int64_t diagops_view_count(const diagops_view *view) DGOP_BODY({ return dgop_count(view); });

/* A view of `data` with strides in elements, or in C order if `strides` is NULL. */
DGOP_INLINE_API DGOP_UNREAD(2) DGOP_STATUS diagops_view_of(diagops_view *out, const void *data, diagops_dtype dtype,
                                                           int rank, const int64_t *shape, const int64_t *strides)
    DGOP_BODY({ return dgop_view_of(DGOP_WHO, out, dgop_without_const(data), dtype, rank, shape, strides, false); });

/* The same with strides in bytes, as NumPy keeps them. Those that lead to an element must be whole elements. */
DGOP_INLINE_API DGOP_UNREAD(2) DGOP_STATUS
    diagops_view_of_bytes(diagops_view *out, const void *data, diagops_dtype dtype, int rank, const int64_t *shape,
                          const int64_t *byte_strides) DGOP_BODY({
        return dgop_view_of(DGOP_WHO, out, dgop_without_const(data), dtype, rank, shape, byte_strides, true);
    });

/* Swaps two axes. */
DGOP_API DGOP_STATUS diagops_view_transpose(diagops_view *out, const diagops_view *in, int axis1, int axis2)
    DGOP_BODY({ return dgop_view_transpose(DGOP_WHO, out, in, axis1, axis2); });

/* Reverses an axis. The diagonals of a flipped matrix are its anti-diagonals. */
DGOP_API DGOP_STATUS diagops_view_flip(diagops_view *out, const diagops_view *in, int axis)
    DGOP_BODY({ return dgop_view_flip(DGOP_WHO, out, in, axis); });

/* Keeps `count` indices of an axis, from `start` on. */
DGOP_API DGOP_STATUS diagops_view_slice(diagops_view *out, const diagops_view *in, int axis, int64_t start,
                                        int64_t count)
    DGOP_BODY({ return dgop_view_slice(DGOP_WHO, out, in, axis, start, count); });

/* Makes axis1 the rows and axis2 the columns, with the other axes before them in their order. So any nd_ call can
 * work on any two axes. */
DGOP_API DGOP_STATUS diagops_view_matrix_axes(diagops_view *out, const diagops_view *in, int axis1, int axis2)
    DGOP_BODY({ return dgop_view_matrix_axes(DGOP_WHO, out, in, axis1, axis2); });

/* The elements with index[axis2] - index[axis1] == k. Both axes go, and the diagonal becomes the last axis. */
DGOP_API DGOP_STATUS diagops_view_diagonal(diagops_view *out, const diagops_view *in, int64_t k, int axis1, int axis2)
    DGOP_BODY({ return dgop_view_diagonal(DGOP_WHO, out, in, k, axis1, axis2); });

DGOP_END

#endif
