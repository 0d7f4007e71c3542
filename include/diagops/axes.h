/* The view calls that are not twins of a matrix call: copies, and diagonals over any axes. */
#ifndef DIAGOPS_AXES_H
#define DIAGOPS_AXES_H

#include "backend.h"
#include "view.h"

#if DIAGOPS_IMPL_PUBLISHES
#include "internal/views/copy.h"
#endif

DIAGOPS_IMPL_BEGIN

/* Copies from any strides to any strides. dst may be src. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_copy(const diagops_view *dst, const diagops_view *src)
    DIAGOPS_IMPL_BODY({ return diagops_impl_copy_all(DIAGOPS_IMPL_WHO, dst, src); });

/* Copies diagops_view_diagonal of src. The cost follows the size of dst. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diagonal(const diagops_view *dst, const diagops_view *src, int64_t k,
                                                         int axis1, int axis2)
    DIAGOPS_IMPL_BODY({ return diagops_impl_from_diagonal(DIAGOPS_IMPL_WHO, dst, src, k, axis1, axis2); });

/* Copies src onto diagops_view_diagonal of dst; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diagonal_scatter(const diagops_view *dst, const diagops_view *src,
                                                                 int64_t k, int axis1, int axis2)
    DIAGOPS_IMPL_BODY({ return diagops_impl_to_diagonal(DIAGOPS_IMPL_WHO, dst, src, k, axis1, axis2, false); });

/* Copies src onto diagops_view_diagonal of dst, with 0 elsewhere. The axes are dst's, and need not be equally long.
 */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_embed(const diagops_view *dst, const diagops_view *src, int64_t k,
                                                           int axis1, int axis2)
    DIAGOPS_IMPL_BODY({ return diagops_impl_to_diagonal(DIAGOPS_IMPL_WHO, dst, src, k, axis1, axis2, true); });

/* Rank r >= 1 to rank 2r: dst[i..., i...] = src[i...], and 0 elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tensor_diag(const diagops_view *dst, const diagops_view *src)
    DIAGOPS_IMPL_BODY({ return diagops_impl_to_tensor_diagonal(DIAGOPS_IMPL_WHO, dst, src); });

/* Rank 2r to rank r: dst[i...] = src[i..., i...]. The two halves of src's shape are equal. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tensor_diag_part(const diagops_view *dst, const diagops_view *src)
    DIAGOPS_IMPL_BODY({ return diagops_impl_from_tensor_diagonal(DIAGOPS_IMPL_WHO, dst, src); });

DIAGOPS_IMPL_END

#endif
