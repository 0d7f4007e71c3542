/* The express lane of the typed calls. A hand-written loop is through a 6 x 6 matrix, or a short diagonal, in less time
 * than it takes to make a job. So where a few instructions show that the arguments are valid and plain, the work is
 * done at once; with a constant shape those instructions fold away. All else, errors too, goes the general way. */
#ifndef DIAGOPS_CALLS_EXPRESS_H
#define DIAGOPS_CALLS_EXPRESS_H

#include "from_layouts.h"
#include "op.h"

DIAGOPS_IMPL_BEGIN

/* Up to this many rows and columns, writing a corner twice costs less than the general way does. A power of two. */
enum { DIAGOPS_IMPL_SMALL = 16 };

/* One small dense row-major matrix. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_small(const void *data, diagops_layout m) {
    return data && m.batch == 1 && (((uint64_t)m.rows - 1) | ((uint64_t)m.cols - 1)) < DIAGOPS_IMPL_SMALL &&
           m.col_stride == 1 && m.row_stride == m.cols;
}

/* A column-major matrix as the row-major one that it also is. */
DIAGOPS_IMPL_INLINE diagops_layout diagops_impl_by_rows(diagops_layout m) {
    return m.col_stride == 1 ? m : diagops_transposed(m);
}

/* Fills a small matrix outside a band. */
DIAGOPS_IMPL_INLINE void diagops_impl_express_corners(void *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi,
                                                      const void *outside, int64_t width) {
    const diagops_layout m = diagops_impl_by_rows(dm);
    /* ~k + 1 is -k; the open sides, which have no negative, trade places as they are */
    const int64_t lo = dm.col_stride == 1 ? k_lo : -diagops_impl_max(k_hi, -INT64_MAX);
    const int64_t hi = dm.col_stride == 1 ? k_hi : -diagops_impl_max(k_lo, -INT64_MAX);
    diagops_impl_fill_corners((uint8_t *)dst, m.rows, m.cols, lo, hi, diagops_impl_splat(outside, width), width);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_band_mask(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                          int64_t k_lo, int64_t k_hi, const void *inside,
                                                          const void *outside) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, diagops_impl_by_rows(dm))) {
        return diagops_impl_call_to(diagops_impl_op_band(dtype, false, k_lo, k_hi, inside, outside), dst, dm, NULL);
    }
    diagops_impl_fill((uint8_t *)dst, diagops_impl_splat(inside, width), dm.rows * dm.cols * width, width);
    diagops_impl_express_corners(dst, dm, k_lo, k_hi, outside, width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_band_keep(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                          const void *src, diagops_layout sm, int64_t k_lo,
                                                          int64_t k_hi, const void *outside) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, diagops_impl_by_rows(dm)) || !src || sm.batch != 1 || sm.rows != dm.rows ||
        sm.cols != dm.cols || sm.row_stride != dm.row_stride || sm.col_stride != dm.col_stride) {
        return diagops_impl_call(diagops_impl_op_band(dtype, true, k_lo, k_hi, NULL, outside), dst, dm, src, sm);
    }
    if (dst != src) diagops_impl_copy((uint8_t *)dst, (const uint8_t *)src, dm.rows * dm.cols * width);
    diagops_impl_express_corners(dst, dm, k_lo, k_hi, outside, width);
    return DIAGOPS_OK;
}

/* The offset in bytes of the first element on a tame matrix's diagonal k, which has elements. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_start(diagops_layout m, int64_t k, int64_t width) {
    return (k < 0 ? -k * m.row_stride : k * m.col_stride) * width;
}

/* The line from a vector, or from one `value` if that is not NULL, onto diagonal k of one tame matrix. Its count is 0
 * if the call must go the general way. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_express_line(const void *dst, diagops_layout dm, const void *v,
                                                                const void *value, int64_t k, int64_t width) {
    if (dm.batch != 1 || !diagops_impl_is_tame_dst(dst, dm) || !(value || (v && v != dst)))
        return diagops_impl_axis_of(0, 0, 0);
    return diagops_impl_axis_of(diagops_diag_length(dm.rows, dm.cols, k), (dm.row_stride + dm.col_stride) * width,
                                value ? 0 : width);
}

/* v or `value` onto diagonal k. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_scatter(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                        const void *v, const void *value, int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_axis line = diagops_impl_express_line(dst, dm, v, value, k, width);
    if (line.count == 0) return diagops_impl_call_to(diagops_impl_op_scatter(dtype, k, value), dst, dm, v);
    diagops_impl_copy_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                           (const uint8_t *)(value ? value : v), line, width);
    return DIAGOPS_OK;
}

/* The same, with zeros elsewhere. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_embed(diagops_dtype dtype, void *dst, diagops_layout dm, const void *v,
                                                      const void *value, int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, diagops_impl_by_rows(dm)) || !(value || (v && v != dst))) {
        return diagops_impl_call_to(diagops_impl_op_embed(dtype, k, value), dst, dm, v);
    }
    const diagops_impl_axis line = {diagops_diag_length(dm.rows, dm.cols, k), (dm.row_stride + dm.col_stride) * width,
                                    value ? 0 : width};
    diagops_impl_fill((uint8_t *)dst, diagops_impl_splat(diagops_impl_zero(), 8), dm.rows * dm.cols * width, width);
    if (line.count == 0) return DIAGOPS_OK;
    diagops_impl_copy_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                           (const uint8_t *)(value ? value : v), line, width);
    return DIAGOPS_OK;
}

/* Diagonal k += v, or += `value`, or *= `value`. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_update(diagops_dtype dtype, void *dst, diagops_layout dm, const void *v,
                                                       const void *value, int64_t k, bool multiply) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_axis line = diagops_impl_express_line(dst, dm, v, value, k, width);
    if (line.count == 0) {
        return diagops_impl_call_to(
            multiply ? diagops_impl_op_scale(dtype, k, value) : diagops_impl_op_add(dtype, k, value), dst, dm, v);
    }
    diagops_impl_combine_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                              (const uint8_t *)(value ? value : v), line, multiply, dtype);
    return DIAGOPS_OK;
}

/* The length of diagonal k of a tame source whose results go to `out`, or 0 if the call must go the general way. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_express_length(const void *out, const void *src, diagops_layout sm,
                                                        int64_t k) {
    return out && out != src && diagops_impl_is_tame(src, sm) ? diagops_diag_length(sm.rows, sm.cols, k) : 0;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_gather(diagops_dtype dtype, void *v, const void *src, diagops_layout sm,
                                                       int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_express_length(v, src, sm, k);
    if (length == 0 || (DIAGOPS_OPENMP && sm.batch * length * width >= DIAGOPS_THREAD_BYTES)) {
        return diagops_impl_call_from(diagops_impl_op_gather(dtype, k), v, src, sm);
    }
    const uint8_t *const start = (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width);
    const int64_t step = (sm.row_stride + sm.col_stride) * width;
    if (sm.batch == 1) {
        diagops_impl_copy_line((uint8_t *)v, start, diagops_impl_axis_of(length, width, step), width);
    } else {
        const diagops_impl_axis batch = {sm.batch, length * width, sm.batch_stride * width};
        const diagops_impl_axis line = {length, width, step};
        diagops_impl_copy_lines_for(width)((uint8_t *)v, start, &batch, &line);
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_trace(diagops_dtype dtype, void *out, const void *src,
                                                      diagops_layout sm, int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = sm.batch == 1 ? diagops_impl_express_length(out, src, sm, k) : 0;
    if (length == 0) return diagops_impl_call_from(diagops_impl_op_trace(dtype, k), out, src, sm);
    diagops_impl_sum_line((uint8_t *)out, (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width), length,
                          (sm.row_stride + sm.col_stride) * width, dtype);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_pack(diagops_dtype dtype, void *packed, const void *src,
                                                     diagops_layout sm, int64_t k_lo, int64_t k_hi,
                                                     diagops_order order) {
    return diagops_impl_call_from(diagops_impl_op_pack(dtype, k_lo, k_hi, order), packed, src, sm);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_mirror(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                       diagops_uplo from, diagops_symmetry symmetry) {
    return diagops_impl_call_to(diagops_impl_op_mirror(dtype, from, symmetry), dst, dm, NULL);
}

DIAGOPS_IMPL_END

#endif
