/* The express lane of the fills, masks and copies. */
#ifndef DIAGOPS_CALLS_EXPRESS_BAND_H
#define DIAGOPS_CALLS_EXPRESS_BAND_H

#include "express.h"

DIAGOPS_IMPL_BEGIN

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

/* Up to this many elements, moving them one by one takes less time than making a job. */
enum { DIAGOPS_IMPL_FEW_ELEMENTS = 64 };

/* Writes `value` in the band, or src if that is NULL, and keeps the rest. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_band_only(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                          const void *src, diagops_layout sm, int64_t k_lo,
                                                          int64_t k_hi, const void *value) {
    const int64_t width = diagops_impl_width(dtype);
    if (!diagops_impl_is_small(dst, dm) || dm.rows * dm.cols > DIAGOPS_IMPL_FEW_ELEMENTS ||
        (!value && (!diagops_impl_is_small(src, sm) || sm.rows != dm.rows || sm.cols != dm.cols || dst == src))) {
        return diagops_impl_call(diagops_impl_op_band(dtype, !value, k_lo, k_hi, value, NULL), dst, dm, src, sm);
    }
    const diagops_impl_band band = diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), dm.rows, dm.cols);
    const diagops_impl_range rows = diagops_impl_band_rows(band, dm.rows, dm.cols);
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const diagops_impl_range cols = diagops_impl_band_cols(band, i, dm.cols);
        const uint8_t *const from =
            value ? (const uint8_t *)value
                  : (const uint8_t *)src + (i * sm.row_stride + cols.begin * sm.col_stride) * width;
        diagops_impl_copy_line(
            (uint8_t *)dst + (i * dm.row_stride + cols.begin * dm.col_stride) * width, from,
            diagops_impl_axis_of(cols.end - cols.begin, dm.col_stride * width, value ? 0 : sm.col_stride * width),
            width);
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
