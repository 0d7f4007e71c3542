/* The shape of a result, for allocating it. Each query validates as its call does, ignores src->data, and fills `out`
 * with the dtype, the shape, dense strides and NULL data. The strides are in C order, or in Fortran order where src is
 * dense in Fortran order and not in C order. `out` may be src. */
#ifndef DIAGOPS_SHAPE_H
#define DIAGOPS_SHAPE_H

#include "axes.h"
#include "internal/call/queries.h"

DGOP_BEGIN

/* The dst of diagops_nd_diagonal: src's other axes, then the diagonal. */
DGOP_API DGOP_STATUS diagops_nd_diagonal_shape(diagops_view *out, const diagops_view *src, int64_t k, int axis1,
                                               int axis2)
    DGOP_BODY({ return dgop_diagonal_shape(DGOP_WHO, out, src, k, axis1, axis2); });

/* The dst of diagops_nd_diag_embed. Both new axes are n + |k| long, where n is src's last. */
DGOP_API DGOP_STATUS diagops_nd_diag_embed_shape(diagops_view *out, const diagops_view *src, int64_t k, int axis1,
                                                 int axis2)
    DGOP_BODY({ return dgop_embed_shape(DGOP_WHO, out, src, k, axis1, axis2); });

/* The dst of diagops_nd_tensor_diag: src's shape, twice. */
DGOP_API DGOP_STATUS diagops_nd_tensor_diag_shape(diagops_view *out, const diagops_view *src)
    DGOP_BODY({ return dgop_tensor_diag_shape(DGOP_WHO, out, src); });

/* The dst of diagops_nd_tensor_diag_part: the first half of src's shape. */
DGOP_API DGOP_STATUS diagops_nd_tensor_diag_part_shape(diagops_view *out, const diagops_view *src)
    DGOP_BODY({ return dgop_tensor_part_shape(DGOP_WHO, out, src); });

/* The out of diagops_nd_trace: the batch axes, in the type of a sum. */
DGOP_API DGOP_STATUS diagops_nd_trace_shape(diagops_view *out, const diagops_view *src)
    DGOP_BODY({ return dgop_result_shape(DGOP_WHO, DGOP_TRACE, out, src, dgop_band_of(0, 0), 0); });

/* The packed of diagops_nd_pack: the batch axes, then the band's count. */
DGOP_API DGOP_STATUS diagops_nd_pack_shape(diagops_view *out, const diagops_view *src, int64_t k_lo, int64_t k_hi)
    DGOP_BODY({ return dgop_result_shape(DGOP_WHO, DGOP_PACK, out, src, dgop_band_of(k_lo, k_hi), DIAGOPS_BY_ROWS); });

/* The dst of diagops_nd_diag_stack: the batch axes, a row for each diagonal, and the columns that `align` sets. */
DGOP_API DGOP_STATUS diagops_nd_diag_stack_shape(diagops_view *out, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                                 diagops_align align)
    DGOP_BODY({ return dgop_result_shape(DGOP_WHO, DGOP_DIAG_STACK, out, src, dgop_band_of(k_lo, k_hi), align); });

/* The out of diagops_nd_bandwidth: the batch axes and 2, as int64_t. */
DGOP_API DGOP_STATUS diagops_nd_bandwidth_shape(diagops_view *out, const diagops_view *src)
    DGOP_BODY({ return dgop_result_shape(DGOP_WHO, DGOP_BANDWIDTH, out, src, dgop_band_of(0, 0), 0); });

DGOP_END

#endif
