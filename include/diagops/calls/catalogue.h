/* The op of each matrix call. The typed calls, their nd_ twins and the shape queries all start from these. */
#ifndef DIAGOPS_CALLS_CATALOGUE_H
#define DIAGOPS_CALLS_CATALOGUE_H

#include "../kernels/arithmetic.h"
#include "../kernels/bandwidth.h"
#include "../kernels/mirror.h"
#include "../kernels/pack.h"
#include "../kernels/plane.h"
#include "../kernels/stack.h"
#include "op.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_of(diagops_impl_kernel kernel, diagops_dtype dtype,
                                                       diagops_impl_form dst, diagops_impl_form src, int64_t k_lo,
                                                       int64_t k_hi) {
    const diagops_impl_op op = {kernel, NULL, {k_lo, k_hi}, NULL, NULL, dtype, 0, dst, src, DIAGOPS_OK, false};
    return op;
}

/* The same op, for a kernel that moves elements. */
DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_with_mover(diagops_impl_op op) {
    op.mover = diagops_impl_copy_plane_for(diagops_impl_width(op.dtype));
    return op;
}

/* An op whose kernel moves elements, and can do a share of a matrix. */
DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_moving(diagops_impl_kernel kernel, diagops_dtype dtype,
                                                           diagops_impl_form dst, diagops_impl_form src, int64_t k_lo,
                                                           int64_t k_hi) {
    diagops_impl_op op = diagops_impl_with_mover(diagops_impl_op_of(kernel, dtype, dst, src, k_lo, k_hi));
    op.divisible = true;
    return op;
}

DIAGOPS_IMPL_INLINE void diagops_impl_set_option(diagops_impl_op *op, int32_t option, int32_t last) {
    op->option = option;
    if (option < 1 || option > last) op->fault = DIAGOPS_ERR_VALUE;
}

/* In the band the source, if the call `reads` one, or `inside`; elsewhere `outside`. NULL keeps what is there. */
DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_band(diagops_dtype dtype, bool reads, int64_t k_lo, int64_t k_hi,
                                                         const void *inside, const void *outside) {
    diagops_impl_op op = diagops_impl_op_moving(diagops_impl_band_kernel, dtype, DIAGOPS_IMPL_MATRIX,
                                                reads ? DIAGOPS_IMPL_MATRIX : DIAGOPS_IMPL_NOTHING, k_lo, k_hi);
    op.inside = inside;
    op.outside = outside;
    return op;
}

/* A kernel that writes diagonal k, given `value`, or a vector if that is NULL. */
DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_diagonal(diagops_impl_kernel kernel, diagops_dtype dtype, int64_t k,
                                                             const void *value) {
    diagops_impl_op op = diagops_impl_op_of(kernel, dtype, DIAGOPS_IMPL_MATRIX,
                                            value ? DIAGOPS_IMPL_NOTHING : DIAGOPS_IMPL_DIAGONAL, k, k);
    op.inside = value;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_scatter(diagops_dtype dtype, int64_t k, const void *value) {
    return diagops_impl_with_mover(diagops_impl_op_diagonal(diagops_impl_scatter_kernel, dtype, k, value));
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_embed(diagops_dtype dtype, int64_t k, const void *value) {
    diagops_impl_op op = diagops_impl_op_scatter(dtype, k, value);
    op.kernel = diagops_impl_embed_kernel;
    op.outside = diagops_impl_zero();
    op.divisible = true;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_gather(diagops_dtype dtype, int64_t k) {
    return diagops_impl_with_mover(
        diagops_impl_op_of(diagops_impl_gather_kernel, dtype, DIAGOPS_IMPL_DIAGONAL, DIAGOPS_IMPL_MATRIX, k, k));
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_update(diagops_dtype dtype, int64_t k, diagops_impl_update update,
                                                           const void *value) {
    if (update == DIAGOPS_IMPL_SHIFT)
        return diagops_impl_op_diagonal(diagops_impl_shift_kernel_for(dtype), dtype, k, value);
    if (update == DIAGOPS_IMPL_SCALE)
        return diagops_impl_op_diagonal(diagops_impl_scale_kernel_for(dtype), dtype, k, value);
    return diagops_impl_op_diagonal(diagops_impl_add_kernel_for(dtype), dtype, k, NULL);
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_trace(diagops_dtype dtype, int64_t k) {
    return diagops_impl_op_of(diagops_impl_trace_kernel_for(dtype), dtype, DIAGOPS_IMPL_SUM, DIAGOPS_IMPL_MATRIX, k, k);
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_pack(diagops_dtype dtype, int64_t k_lo, int64_t k_hi,
                                                         diagops_order order) {
    diagops_impl_op op = diagops_impl_op_moving(diagops_impl_pack_kernel_for(diagops_impl_width(dtype)), dtype,
                                                DIAGOPS_IMPL_PACKED, DIAGOPS_IMPL_MATRIX, k_lo, k_hi);
    diagops_impl_set_option(&op, order, DIAGOPS_BY_COLS);
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_unpack(diagops_dtype dtype, int64_t k_lo, int64_t k_hi,
                                                           diagops_order order, const void *outside) {
    diagops_impl_op op = diagops_impl_op_moving(diagops_impl_unpack_kernel_for(diagops_impl_width(dtype)), dtype,
                                                DIAGOPS_IMPL_MATRIX, DIAGOPS_IMPL_PACKED, k_lo, k_hi);
    diagops_impl_set_option(&op, order, DIAGOPS_BY_COLS);
    op.outside = outside;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_stack(diagops_dtype dtype, int64_t k_lo, int64_t k_hi,
                                                          diagops_align align, const void *pad) {
    diagops_impl_op op =
        diagops_impl_op_moving(diagops_impl_stack_kernel, dtype, DIAGOPS_IMPL_STACK, DIAGOPS_IMPL_MATRIX, k_lo, k_hi);
    diagops_impl_set_option(&op, align, DIAGOPS_ALIGN_ROWS);
    op.inside = pad;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_unstack(diagops_dtype dtype, int64_t k_lo, int64_t k_hi,
                                                            diagops_align align, const void *outside) {
    diagops_impl_op op =
        diagops_impl_op_moving(diagops_impl_unstack_kernel, dtype, DIAGOPS_IMPL_MATRIX, DIAGOPS_IMPL_STACK, k_lo, k_hi);
    diagops_impl_set_option(&op, align, DIAGOPS_ALIGN_ROWS);
    op.outside = outside;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_mirror(diagops_dtype dtype, diagops_uplo from,
                                                           diagops_symmetry symmetry) {
    const bool to_upper = from == DIAGOPS_LOWER;
    diagops_impl_op op =
        diagops_impl_op_moving(diagops_impl_mirror_kernel_for(diagops_impl_width(dtype)), dtype, DIAGOPS_IMPL_SQUARE,
                               DIAGOPS_IMPL_NOTHING, to_upper ? 1 : DIAGOPS_K_MIN, to_upper ? DIAGOPS_K_MAX : -1);
    diagops_impl_set_option(&op, symmetry, DIAGOPS_SKEW);
    if (!to_upper && from != DIAGOPS_UPPER) op.fault = DIAGOPS_ERR_VALUE;
    if (symmetry == DIAGOPS_SKEW && dtype == DIAGOPS_BOOL) op.fault = DIAGOPS_ERR_DTYPE;
    return op;
}

DIAGOPS_IMPL_INLINE diagops_impl_op diagops_impl_op_bandwidth(diagops_dtype dtype) {
    return diagops_impl_op_of(diagops_impl_bandwidth_kernel_for(diagops_impl_width(dtype)), dtype, DIAGOPS_IMPL_PAIR,
                              DIAGOPS_IMPL_MATRIX, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
}

DIAGOPS_IMPL_END

#endif
