/* The shape of a result, for allocating it. Each query validates as its call does, ignores src->data, and fills `out`
 * with the dtype, the shape, dense strides and NULL data. The strides are in C order, or in Fortran order where src is
 * dense in Fortran order and not in C order. `out` may be src. */
#ifndef DIAGOPS_SHAPE_H
#define DIAGOPS_SHAPE_H

#include "axes.h"
#include "internal/views/queries.h"

DIAGOPS_IMPL_BEGIN

/* The dst of diagops_nd_diagonal: src's other axes, then the diagonal. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diagonal_shape(diagops_view *out, const diagops_view *src, int64_t k,
                                                               int axis1, int axis2)
    DIAGOPS_IMPL_BODY({ return diagops_impl_diagonal_shape(DIAGOPS_IMPL_WHO, out, src, k, axis1, axis2); });

/* The dst of diagops_nd_diag_embed. Both new axes are n + |k| long, where n is src's last. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_embed_shape(diagops_view *out, const diagops_view *src, int64_t k,
                                                                 int axis1, int axis2)
    DIAGOPS_IMPL_BODY({ return diagops_impl_embed_shape(DIAGOPS_IMPL_WHO, out, src, k, axis1, axis2); });

/* The dst of diagops_nd_tensor_diag: src's shape, twice. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tensor_diag_shape(diagops_view *out, const diagops_view *src)
    DIAGOPS_IMPL_BODY({ return diagops_impl_tensor_diag_shape(DIAGOPS_IMPL_WHO, out, src); });

/* The dst of diagops_nd_tensor_diag_part: the first half of src's shape. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tensor_diag_part_shape(diagops_view *out, const diagops_view *src)
    DIAGOPS_IMPL_BODY({ return diagops_impl_tensor_part_shape(DIAGOPS_IMPL_WHO, out, src); });

/* The out of diagops_nd_trace: the batch axes, in the type of a sum. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_trace_shape(diagops_view *out, const diagops_view *src)
    DIAGOPS_IMPL_BODY({
        return diagops_impl_result_shape(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TRACE, out, src, diagops_impl_band_of(0, 0), 0);
    });

/* The packed of diagops_nd_pack: the batch axes, then the band's count. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_pack_shape(diagops_view *out, const diagops_view *src, int64_t k_lo,
                                                           int64_t k_hi) DIAGOPS_IMPL_BODY({
    return diagops_impl_result_shape(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_PACK, out, src, diagops_impl_band_of(k_lo, k_hi),
                                     DIAGOPS_BY_ROWS);
});

/* The dst of diagops_nd_diag_stack: the batch axes, a row for each diagonal, and the columns that `align` sets. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_stack_shape(diagops_view *out, const diagops_view *src,
                                                                 int64_t k_lo, int64_t k_hi, diagops_align align)
    DIAGOPS_IMPL_BODY({
        return diagops_impl_result_shape(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_STACK, out, src,
                                         diagops_impl_band_of(k_lo, k_hi), align);
    });

/* The out of diagops_nd_bandwidth: the batch axes and 2, as int64_t. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_bandwidth_shape(diagops_view *out,
                                                                const diagops_view *src) DIAGOPS_IMPL_BODY({
    return diagops_impl_result_shape(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BANDWIDTH, out, src, diagops_impl_band_of(0, 0), 0);
});

DIAGOPS_IMPL_END

#endif
