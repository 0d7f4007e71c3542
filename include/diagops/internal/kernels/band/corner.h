/* A small matrix is written whole, and then the two corners that its band leaves. */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_CORNER_H
#define DIAGOPS_IMPL_KERNELS_BAND_CORNER_H

#include "../../move/rows.h"

DIAGOPS_IMPL_BEGIN

/* Fills a staircase: runs that start `step` bytes apart and lose an element each, from `bytes` down to more than
 * `stop`. As the runs only shrink, each piece size gets one loop, and no run is tested for its size.
 *
 *   .######
 *   ..#####
 *   ...####  */
DIAGOPS_IMPL_OUTLINE void diagops_impl_fill_stairs(uint8_t *dst, diagops_impl_vec pattern, int64_t step, int64_t bytes,
                                                   int64_t stop, int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < 7; ++n) {
        const int64_t size = DIAGOPS_IMPL_VEC >> n;
        for (; size > 0 && bytes >= size; dst += step) {
            for (int64_t at = size; n == 0 && at < bytes - size; at += size) diagops_impl_store(dst + at, pattern);
            diagops_impl_store_first(dst, pattern, size);
            diagops_impl_store_first(dst + bytes - size, pattern, size);
            bytes -= width;
            if (bytes <= stop) return;
        }
    }
}

/* Fills a matrix whose rows start `step` bytes apart, outside any band. Each corner is some whole rows and a staircase.
 */
DIAGOPS_IMPL_INLINE void diagops_impl_fill_corners(uint8_t *dst, int64_t step, int64_t rows, int64_t cols,
                                                   diagops_impl_band band, diagops_impl_vec pattern, int64_t width) {
    if (band.hi < cols - 1) { /* from the top down */
        int64_t first = band.hi + 1;
        int64_t whole = 0;
        if (!DIAGOPS_IMPL_LIKELY(first >= 0)) {
            whole = -diagops_impl_max(first, 1 - rows);
            first = 0;
            if (whole) diagops_impl_fill_padded(dst, step, pattern, whole, cols * width);
        }
        diagops_impl_fill_stairs(dst + whole * step + first * width, pattern, step + width, (cols - first) * width,
                                 diagops_impl_max(cols - first - rows + whole, 0) * width, width);
    }
    if (band.lo > 1 - rows) { /* from the bottom up */
        const int64_t reach = diagops_impl_min(band.lo, cols) + rows - 1;
        int64_t whole = 0;
        if (!DIAGOPS_IMPL_LIKELY(reach <= cols)) {
            whole = reach - cols;
            diagops_impl_fill_padded(dst + (rows - whole) * step, step, pattern, whole, cols * width);
        }
        diagops_impl_fill_stairs(dst + (rows - whole - 1) * step, pattern, -step, (reach - whole) * width,
                                 diagops_impl_max(reach - rows, 0) * width, width);
    }
}

/* Writes one dense matrix: src, or `inside`, or nothing in the band, and `outside` elsewhere. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_small(uint8_t *dst, const uint8_t *src, const diagops_impl_walk *w,
                                                  const void *inside, const void *outside) {
    const int64_t row_bytes = w->cols.count * w->width;
    if (src) DIAGOPS_IMPL_MEMMOVE(dst, src, (size_t)(w->rows.count * row_bytes));
    if (inside) diagops_impl_fill(dst, diagops_impl_pattern(inside, w->width), w->rows.count * row_bytes, w->width);
    diagops_impl_fill_corners(dst, row_bytes, w->rows.count, w->cols.count, w->band,
                              diagops_impl_pattern(outside, w->width), w->width);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_can_corner(const diagops_impl_walk *w) {
    return w->outside && diagops_impl_is_dense(w);
}

DIAGOPS_IMPL_INLINE void diagops_impl_band_corners(const diagops_impl_walk *w) {
    for (int64_t b = 0; b < w->batch.count; ++b)
        diagops_impl_band_small(diagops_impl_dst_at(w, b, 0, 0), w->src ? diagops_impl_src_at(w, b, 0, 0) : NULL, w,
                                w->inside, w->outside);
}

DIAGOPS_IMPL_END

#endif
