/* The express lane of packed storage, band storage and mirror. */
#ifndef DIAGOPS_CALLS_EXPRESS_STORAGE_H
#define DIAGOPS_CALLS_EXPRESS_STORAGE_H

#include "express.h"

DIAGOPS_IMPL_BEGIN

/* Packs or unpacks a triangle of a small matrix whose order is the packed one's. False if the call must go the general
 * way. */
DIAGOPS_IMPL_INLINE bool diagops_impl_express_pack(void *dst, const void *src, bool packing, diagops_layout m,
                                                   int64_t k_lo, int64_t k_hi, diagops_order order, int64_t width) {
    const bool by_rows = m.col_stride == 1;
    if (!diagops_impl_is_small(dst, m) || !src || src == dst || order != (by_rows ? DIAGOPS_BY_ROWS : DIAGOPS_BY_COLS))
        return false;
    const diagops_impl_band clipped = diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), m.rows, m.cols);
    const diagops_impl_band band = by_rows ? clipped : diagops_impl_band_transposed(clipped);
    const int64_t cols = by_rows ? m.cols : m.rows;
    const diagops_impl_triangle triangle = diagops_impl_triangle_of(band, by_rows ? m.rows : m.cols, cols, width);
    static const diagops_impl_axis one = {1, 0, 0};
    if (triangle.n > 0)
        diagops_impl_transfer_triangles((uint8_t *)dst, (const uint8_t *)src, triangle, cols * width, &one, packing,
                                        width);
    return triangle.n > 0;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_pack(diagops_dtype dtype, void *packed, const void *src,
                                                     diagops_layout sm, int64_t k_lo, int64_t k_hi,
                                                     diagops_order order) {
    if (diagops_impl_express_pack(packed, src, true, sm, k_lo, k_hi, order, diagops_impl_width(dtype)))
        return DIAGOPS_OK;
    return diagops_impl_call(diagops_impl_op_pack(dtype, k_lo, k_hi, order), packed, sm, src, sm);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_unpack(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                       const void *packed, int64_t k_lo, int64_t k_hi,
                                                       diagops_order order) {
    if (diagops_impl_express_pack(dst, packed, false, dm, k_lo, k_hi, order, diagops_impl_width(dtype)))
        return DIAGOPS_OK;
    return diagops_impl_call(diagops_impl_op_unpack(dtype, k_lo, k_hi, order, NULL), dst, dm, packed, dm);
}

/* Makes the call of an op that stacks a band, or unstacks one and keeps the rest. A small matrix that has all of the
 * band's diagonals goes one diagonal at a time. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_stack(diagops_impl_op op, void *dst, diagops_layout dm, const void *src,
                                                      diagops_layout sm) {
    const bool stacking = op.dst == DIAGOPS_IMPL_STACK;
    const diagops_layout m = stacking ? sm : dm;
    const diagops_layout stack = stacking ? dm : sm;
    const int64_t width = diagops_impl_width(op.dtype);
    if (!diagops_impl_is_small(src, m) || stack.batch != 1 || !diagops_impl_is_tame_dst(dst, stack) || dst == src ||
        op.fault != DIAGOPS_OK || op.band.lo <= -m.rows || op.band.hi >= m.cols ||
        stack.rows != diagops_impl_stack_rows(op.band) ||
        stack.cols != diagops_impl_stack_cols(op.band, m.rows, m.cols, op.option)) {
        return diagops_impl_call(op, dst, dm, src, sm);
    }
    const int64_t along_stack = stack.col_stride * width;
    const int64_t along_matrix = diagops_impl_diagonal_step(m, width);
    for (int64_t k = op.band.hi, row = 0; k >= op.band.lo; --k, row += stack.row_stride * width) {
        const diagops_impl_range slot = diagops_impl_slot_in(m.rows, m.cols, k, op.option, stack.cols).cols;
        const int64_t in_stack = row + slot.begin * along_stack;
        const int64_t in_matrix = diagops_impl_diagonal_start(m, k, width);
        for (int64_t j = 0; stacking && j < slot.begin; ++j)
            diagops_impl_move((uint8_t *)dst + row + j * along_stack, (const uint8_t *)op.inside, width);
        for (int64_t j = slot.end; stacking && j < stack.cols; ++j)
            diagops_impl_move((uint8_t *)dst + row + j * along_stack, (const uint8_t *)op.inside, width);
        diagops_impl_copy_line((uint8_t *)dst + (stacking ? in_stack : in_matrix),
                               (const uint8_t *)src + (stacking ? in_matrix : in_stack),
                               diagops_impl_axis_of(slot.end - slot.begin, stacking ? along_stack : along_matrix,
                                                    stacking ? along_matrix : along_stack),
                               width);
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_mirror(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                       diagops_uplo from, diagops_symmetry symmetry) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_op op = diagops_impl_op_mirror(dtype, from, symmetry);
    if (!diagops_impl_is_small(dst, dm) || dm.rows != dm.cols || op.fault != DIAGOPS_OK ||
        diagops_impl_is_twisted(symmetry, dtype)) {
        return diagops_impl_call(op, dst, dm, NULL, dm);
    }
    const diagops_impl_mirrorer mirror = dm.rows <= DIAGOPS_IMPL_TRIANGLE_ROWS ? diagops_impl_mirror_small_for(width)
                                                                               : diagops_impl_mirror_block_for(width);
    mirror((uint8_t *)dst, dm.rows * width, dm.rows, (from == DIAGOPS_LOWER) == (dm.col_stride == 1), 1, 0);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
