/* The nd_ twins of the matrix calls in matrix.h: a view for each pointer and its layout, a diagops_scalar for each
 * constant. The last two axes are the matrix and the others the batch. A vector has the batch axes and one more, a
 * trace the batch axes alone, and bandwidths the batch axes and 2. Shapes match exactly; a stride of 0 broadcasts. */
#ifndef DIAGOPS_ND_H
#define DIAGOPS_ND_H

#include "calls/express_band.h"
#include "calls/from_views.h"
#include "scalar.h"

DIAGOPS_IMPL_BEGIN

/* Converts a scalar to the destination's type. */
static inline diagops_status diagops_impl_nd_scalar(diagops_impl_element *element, diagops_scalar scalar,
                                                    const diagops_view *dst) {
    if (!dst) return DIAGOPS_ERR_NULL;
    const diagops_status status = diagops_impl_check_dtype(dst->dtype);
    return status != DIAGOPS_OK ? status : diagops_impl_convert(element, dst->dtype, scalar);
}

/* Runs an op that points to `element`, once the scalar is there. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_nd_call_with(diagops_impl_op op, diagops_impl_element *element,
                                                             diagops_scalar scalar, const diagops_view *dst,
                                                             const diagops_view *src) {
    const diagops_status status = diagops_impl_nd_scalar(element, scalar, dst);
    return status != DIAGOPS_OK ? status : diagops_impl_nd_call(op, dst, src);
}

/* Writes all of dst: in the band `inside`, or src if that is NULL. One matrix goes to the typed calls' express lane. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_nd_band(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                        int64_t k_hi, const void *inside, const void *outside) {
    const diagops_dtype dtype = diagops_impl_dtype_of(dst);
    const diagops_layout dm = diagops_impl_lone_layout(dst, DIAGOPS_IMPL_MATRIX, dtype);
    const diagops_layout sm = inside ? dm : diagops_impl_lone_layout(src, DIAGOPS_IMPL_MATRIX, dtype);
    if (dm.rows > 0 && sm.rows > 0 && diagops_impl_check_dtype(dtype) == DIAGOPS_OK) {
        return inside ? diagops_impl_band_mask(dtype, dst->data, dm, k_lo, k_hi, inside, outside)
                      : diagops_impl_band_keep(dtype, dst->data, dm, src->data, sm, k_lo, k_hi, outside);
    }
    const diagops_impl_op op = diagops_impl_op_band(dtype, !inside, k_lo, k_hi, inside, outside);
    return diagops_impl_run_views(dst, src, DIAGOPS_IMPL_OP_ARGUMENTS(op));
}

static inline diagops_status diagops_nd_tri(const diagops_view *dst, int64_t k) {
    const diagops_impl_element one = diagops_impl_one(diagops_impl_dtype_of(dst));
    return diagops_impl_nd_band(dst, NULL, DIAGOPS_K_MIN, k, &one, diagops_impl_zero());
}

static inline diagops_status diagops_nd_eye(const diagops_view *dst, int64_t k) {
    const diagops_impl_element one = diagops_impl_one(diagops_impl_dtype_of(dst));
    return diagops_impl_nd_call(diagops_impl_op_embed(diagops_impl_dtype_of(dst), k, &one), dst, NULL);
}

static inline diagops_status diagops_nd_tril(const diagops_view *dst, const diagops_view *src, int64_t k) {
    return diagops_impl_nd_band(dst, src, DIAGOPS_K_MIN, k, NULL, diagops_impl_zero());
}

static inline diagops_status diagops_nd_triu(const diagops_view *dst, const diagops_view *src, int64_t k) {
    return diagops_impl_nd_band(dst, src, k, DIAGOPS_K_MAX, NULL, diagops_impl_zero());
}

static inline diagops_status diagops_nd_band_keep(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                  int64_t k_hi, diagops_scalar outside) {
    diagops_impl_element element;
    const diagops_status status = diagops_impl_nd_scalar(&element, outside, dst);
    return status != DIAGOPS_OK ? status : diagops_impl_nd_band(dst, src, k_lo, k_hi, NULL, &element);
}

static inline diagops_status diagops_nd_band_mask(const diagops_view *dst, int64_t k_lo, int64_t k_hi,
                                                  diagops_scalar inside, diagops_scalar outside) {
    diagops_impl_element elements[2];
    diagops_status status = diagops_impl_nd_scalar(&elements[0], inside, dst);
    if (status == DIAGOPS_OK) status = diagops_impl_nd_scalar(&elements[1], outside, dst);
    return status != DIAGOPS_OK ? status : diagops_impl_nd_band(dst, NULL, k_lo, k_hi, &elements[0], &elements[1]);
}

static inline diagops_status diagops_nd_band_fill(const diagops_view *dst, int64_t k_lo, int64_t k_hi,
                                                  diagops_scalar value) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(
        diagops_impl_op_band(diagops_impl_dtype_of(dst), false, k_lo, k_hi, &element, NULL), &element, value, dst,
        NULL);
}

static inline diagops_status diagops_nd_band_copy(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                  int64_t k_hi) {
    return diagops_impl_nd_call(diagops_impl_op_band(diagops_impl_dtype_of(dst), true, k_lo, k_hi, NULL, NULL), dst,
                                src);
}

static inline diagops_status diagops_nd_diag(const diagops_view *dst, const diagops_view *v, int64_t k) {
    return diagops_impl_nd_call(diagops_impl_op_embed(diagops_impl_dtype_of(dst), k, NULL), dst, v);
}

static inline diagops_status diagops_nd_diag_get(const diagops_view *v, const diagops_view *src, int64_t k) {
    return diagops_impl_nd_call(diagops_impl_op_gather(diagops_impl_dtype_of(src), k), v, src);
}

static inline diagops_status diagops_nd_diag_set(const diagops_view *dst, const diagops_view *v, int64_t k) {
    return diagops_impl_nd_call(diagops_impl_op_scatter(diagops_impl_dtype_of(dst), k, NULL), dst, v);
}

static inline diagops_status diagops_nd_diag_fill(const diagops_view *dst, int64_t k, diagops_scalar value) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(diagops_impl_op_scatter(diagops_impl_dtype_of(dst), k, &element), &element, value,
                                     dst, NULL);
}

static inline diagops_status diagops_nd_diag_shift(const diagops_view *dst, int64_t k, diagops_scalar alpha) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(
        diagops_impl_op_update(diagops_impl_dtype_of(dst), k, DIAGOPS_IMPL_SHIFT, &element), &element, alpha, dst,
        NULL);
}

static inline diagops_status diagops_nd_diag_scale(const diagops_view *dst, int64_t k, diagops_scalar alpha) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(
        diagops_impl_op_update(diagops_impl_dtype_of(dst), k, DIAGOPS_IMPL_SCALE, &element), &element, alpha, dst,
        NULL);
}

static inline diagops_status diagops_nd_diag_add(const diagops_view *dst, const diagops_view *v, int64_t k) {
    return diagops_impl_nd_call(diagops_impl_op_update(diagops_impl_dtype_of(dst), k, DIAGOPS_IMPL_ADD, NULL), dst, v);
}

static inline diagops_status diagops_nd_trace(const diagops_view *out, const diagops_view *src, int64_t k) {
    return diagops_impl_nd_call(diagops_impl_op_trace(diagops_impl_dtype_of(src), k), out, src);
}

static inline diagops_status diagops_nd_pack(const diagops_view *packed, const diagops_view *src, int64_t k_lo,
                                             int64_t k_hi, diagops_order order) {
    return diagops_impl_nd_call(diagops_impl_op_pack(diagops_impl_dtype_of(src), k_lo, k_hi, order), packed, src);
}

static inline diagops_status diagops_nd_unpack(const diagops_view *dst, const diagops_view *packed, int64_t k_lo,
                                               int64_t k_hi, diagops_order order) {
    return diagops_impl_nd_call(diagops_impl_op_unpack(diagops_impl_dtype_of(dst), k_lo, k_hi, order, NULL), dst,
                                packed);
}

static inline diagops_status diagops_nd_unpack_fill(const diagops_view *dst, const diagops_view *packed, int64_t k_lo,
                                                    int64_t k_hi, diagops_order order, diagops_scalar outside) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(diagops_impl_op_unpack(diagops_impl_dtype_of(dst), k_lo, k_hi, order, &element),
                                     &element, outside, dst, packed);
}

static inline diagops_status diagops_nd_diag_stack(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                   int64_t k_hi, diagops_align align, diagops_scalar pad) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(diagops_impl_op_stack(diagops_impl_dtype_of(src), k_lo, k_hi, align, &element),
                                     &element, pad, dst, src);
}

static inline diagops_status diagops_nd_diag_unstack(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                     int64_t k_hi, diagops_align align) {
    return diagops_impl_nd_call(diagops_impl_op_unstack(diagops_impl_dtype_of(dst), k_lo, k_hi, align, NULL), dst, src);
}

static inline diagops_status diagops_nd_diag_unstack_fill(const diagops_view *dst, const diagops_view *src,
                                                          int64_t k_lo, int64_t k_hi, diagops_align align,
                                                          diagops_scalar outside) {
    diagops_impl_element element;
    return diagops_impl_nd_call_with(diagops_impl_op_unstack(diagops_impl_dtype_of(dst), k_lo, k_hi, align, &element),
                                     &element, outside, dst, src);
}

static inline diagops_status diagops_nd_mirror(const diagops_view *dst, diagops_uplo from, diagops_symmetry symmetry) {
    return diagops_impl_nd_call(diagops_impl_op_mirror(diagops_impl_dtype_of(dst), from, symmetry), dst, NULL);
}

static inline diagops_status diagops_nd_bandwidth(const diagops_view *out, const diagops_view *src) {
    return diagops_impl_nd_call(diagops_impl_op_bandwidth(diagops_impl_dtype_of(src)), out, src);
}

DIAGOPS_IMPL_END

#endif
