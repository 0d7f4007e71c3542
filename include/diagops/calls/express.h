/* The express lane of the typed calls. A hand-written loop is through a 6 x 6 matrix, or a short diagonal, in less time
 * than it takes to make a job. So where a few instructions show that the arguments are valid and plain, the work is
 * done at once; with a constant shape those instructions fold away. All else, errors too, goes the general way. */
#ifndef DIAGOPS_CALLS_EXPRESS_H
#define DIAGOPS_CALLS_EXPRESS_H

#include "catalogue.h"
#include "from_layouts.h"

DIAGOPS_IMPL_BEGIN

/* Up to this many rows and columns, a matrix is small. A power of two. */
enum { DIAGOPS_IMPL_SMALL = 16 };

/* One small dense matrix, in either order. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_small(const void *data, diagops_layout m) {
    return DIAGOPS_IMPL_LIKELY(
        data && m.batch == 1 && (((uint64_t)m.rows - 1) | ((uint64_t)m.cols - 1)) < DIAGOPS_IMPL_SMALL &&
        (m.col_stride == 1 ? m.row_stride == m.cols : m.row_stride == 1 && m.col_stride == m.rows));
}

/* Fills a small matrix outside a band. A column-major one is its row-major transpose. */
DIAGOPS_IMPL_INLINE void diagops_impl_express_corners(void *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi,
                                                      const void *outside, int64_t width) {
    const bool by_rows = dm.col_stride == 1;
    diagops_impl_fill_corners((uint8_t *)dst, by_rows ? dm.rows : dm.cols, by_rows ? dm.cols : dm.rows,
                              by_rows ? k_lo : -diagops_impl_max(k_hi, -INT64_MAX),
                              by_rows ? k_hi : -diagops_impl_max(k_lo, -INT64_MAX), diagops_impl_splat(outside, width),
                              width);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_band_mask(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                          int64_t k_lo, int64_t k_hi, const void *inside,
                                                          const void *outside) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, dm)) {
        return diagops_impl_call(diagops_impl_op_band(dtype, false, k_lo, k_hi, inside, outside), dst, dm, NULL, dm);
    }
    diagops_impl_fill((uint8_t *)dst, diagops_impl_splat(inside, width), dm.rows * dm.cols * width, width);
    diagops_impl_express_corners(dst, dm, k_lo, k_hi, outside, width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_band_keep(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                          const void *src, diagops_layout sm, int64_t k_lo,
                                                          int64_t k_hi, const void *outside) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, dm) || !src || sm.batch != 1 || sm.rows != dm.rows || sm.cols != dm.cols ||
        sm.row_stride != dm.row_stride || sm.col_stride != dm.col_stride) {
        return diagops_impl_call(diagops_impl_op_band(dtype, true, k_lo, k_hi, NULL, outside), dst, dm, src, sm);
    }
    if (dst != src) memmove(dst, src, (size_t)(dm.rows * dm.cols * width));
    diagops_impl_express_corners(dst, dm, k_lo, k_hi, outside, width);
    return DIAGOPS_OK;
}

/* The offset in bytes of the first element on a tame matrix's diagonal k, which has elements. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_start(diagops_layout m, int64_t k, int64_t width) {
    return (k < 0 ? -k * m.row_stride : k * m.col_stride) * width;
}

/* The line from the vector v, or from one `value` if that is not NULL, onto diagonal k of one matrix. Its count is 0 if
 * the call must go the general way, as it must unless the matrix is `plain`. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_express_line(bool plain, const void *dst, diagops_layout dm,
                                                                const void *v, const void *value, int64_t k,
                                                                int64_t width) {
    if (!DIAGOPS_IMPL_LIKELY(plain && (value || (v && v != dst)))) return diagops_impl_axis_of(0, 0, 0);
    return diagops_impl_axis_of(diagops_impl_length(dm.rows, dm.cols, k), (dm.row_stride + dm.col_stride) * width,
                                value ? 0 : width);
}

/* v or `value` onto diagonal k, and if `clear`, zeros elsewhere. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_scatter(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                        const void *v, const void *value, int64_t k, bool clear) {
    const int64_t width = diagops_impl_width(dtype);
    const bool plain = clear ? diagops_impl_is_small(dst, dm) : dm.batch == 1 && diagops_impl_is_tame_dst(dst, dm);
    const diagops_impl_axis line = diagops_impl_express_line(plain, dst, dm, v, value, k, width);
    if (!DIAGOPS_IMPL_LIKELY(line.count > 0)) {
        return diagops_impl_call(
            clear ? diagops_impl_op_embed(dtype, k, value) : diagops_impl_op_scatter(dtype, k, value), dst, dm, v, dm);
    }
    if (clear) diagops_impl_fill((uint8_t *)dst, diagops_impl_zeros(), dm.rows * dm.cols * width, width);
    diagops_impl_copy_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                           (const uint8_t *)(value ? value : v), line, width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_update_with(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                            const void *v, const void *value, int64_t k,
                                                            diagops_impl_update update) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_axis line =
        diagops_impl_express_line(dm.batch == 1 && diagops_impl_is_tame_dst(dst, dm), dst, dm, v, value, k, width);
    if (!DIAGOPS_IMPL_LIKELY(line.count > 0))
        return diagops_impl_call(diagops_impl_op_update(dtype, k, update, value), dst, dm, v, dm);
    diagops_impl_update_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                             (const uint8_t *)(value ? value : v), line, update, dtype);
    return DIAGOPS_OK;
}

/* The length of diagonal k of one tame source whose result goes to `out`, or 0 if the call must go the general way. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_express_length(const void *out, const void *src, diagops_layout sm,
                                                        int64_t k) {
    if (!DIAGOPS_IMPL_LIKELY(
            sm.batch == 1 && out && out != src &&
            diagops_impl_is_tame(src, diagops_strided(sm.rows, sm.cols, sm.row_stride, sm.col_stride))))
        return 0;
    return diagops_impl_length(sm.rows, sm.cols, k);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_gather(diagops_dtype dtype, void *v, const void *src, diagops_layout sm,
                                                       int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_express_length(v, src, sm, k);
    if (!DIAGOPS_IMPL_LIKELY(length > 0)) return diagops_impl_call(diagops_impl_op_gather(dtype, k), v, sm, src, sm);
    diagops_impl_copy_line((uint8_t *)v, (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width),
                           diagops_impl_axis_of(length, width, (sm.row_stride + sm.col_stride) * width), width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_trace(diagops_dtype dtype, void *out, const void *src,
                                                      diagops_layout sm, int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_express_length(out, src, sm, k);
    if (!DIAGOPS_IMPL_LIKELY(length > 0)) return diagops_impl_call(diagops_impl_op_trace(dtype, k), out, sm, src, sm);
    diagops_impl_sum_line((uint8_t *)out, (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width), length,
                          (sm.row_stride + sm.col_stride) * width, dtype);
    return DIAGOPS_OK;
}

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
