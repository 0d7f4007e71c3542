/* The view calls that have no typed form: copies, and diagonals over any axes. */
#ifndef DIAGOPS_AXES_H
#define DIAGOPS_AXES_H

#include "backend.h"
#include "view.h"

#if DGOP_DEFINES_API
#include "internal/call/copy.h"
#endif

DGOP_BEGIN

/* Copies from any strides to any strides. dst may be src. */
DGOP_API DGOP_STATUS diagops_nd_copy(const diagops_view *dst, const diagops_view *src)
    DGOP_BODY({ return dgop_copy_all(DGOP_WHO, dst, src); });

/* Copies diagops_view_diagonal of src. The cost follows the size of dst. */
DGOP_API DGOP_STATUS diagops_nd_diagonal(const diagops_view *dst, const diagops_view *src, int64_t k, int axis1,
                                         int axis2)
    DGOP_BODY({ return dgop_from_diagonal(DGOP_WHO, dst, src, k, axis1, axis2); });

/* Copies src onto diagops_view_diagonal of dst; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diagonal_scatter(const diagops_view *dst, const diagops_view *src, int64_t k, int axis1,
                                                 int axis2)
    DGOP_BODY({ return dgop_scatter_on_axes(DGOP_WHO, dst, src, k, axis1, axis2); });

/* Copies src onto diagops_view_diagonal of dst, with 0 elsewhere. The axes are dst's, and need not be equally long.
 */
DGOP_API DGOP_STATUS diagops_nd_diag_embed(const diagops_view *dst, const diagops_view *src, int64_t k, int axis1,
                                           int axis2)
    DGOP_BODY({ return dgop_embed_on_axes(DGOP_WHO, dst, src, k, axis1, axis2); });

/* Rank r >= 1 to rank 2r: dst[i..., i...] = src[i...], and 0 elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_tensor_diag(const diagops_view *dst, const diagops_view *src)
    DGOP_BODY({ return dgop_to_tensor_diagonal(DGOP_WHO, dst, src); });

/* Rank 2r to rank r: dst[i...] = src[i..., i...]. The two halves of src's shape are equal. */
DGOP_API DGOP_STATUS diagops_nd_tensor_diag_part(const diagops_view *dst, const diagops_view *src)
    DGOP_BODY({ return dgop_from_tensor_diagonal(DGOP_WHO, dst, src); });

DGOP_END

#endif
