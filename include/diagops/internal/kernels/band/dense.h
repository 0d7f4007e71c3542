/* A walk that writes all of a dense matrix. Such a matrix is runs that alternate without a gap, so a run needs no
 * exact end: it overshoots by less than a vec, and the first vec of the next run mends that.
 *
 *   [####][####]
 *           [....][....]
 *                    [####][####]  */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_DENSE_H
#define DIAGOPS_IMPL_KERNELS_BAND_DENSE_H

#include "long_rows.h"

DIAGOPS_IMPL_BEGIN

/* Writes all rows but the last, which takes their overshoot. A run is one vec at its start, then the aligned ones. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_overshoot_rows(const diagops_impl_walk *w, uint8_t *dst, const uint8_t *src) {
    const int64_t width = w->width;
    const diagops_impl_vec inside = diagops_impl_pattern(w->inside, width);
    const diagops_impl_vec outside = diagops_impl_pattern(w->outside, width);
    const int64_t row_bytes = w->rows.to;
    const diagops_impl_range rows = diagops_impl_band_rows(w->band, w->rows.count - 1, w->cols.count);
    const int64_t stop = rows.end * row_bytes;
    const int64_t band_bytes = (w->band.hi + 1 - w->band.lo) * width;
    int64_t left = rows.begin * (row_bytes + width) + w->band.lo * width; /* of the band, were the row endless */
    int64_t aligned = diagops_impl_to_aligned(dst, width);
    int64_t end = 0;
    for (int64_t row = rows.begin * row_bytes; row < stop; left += row_bytes + width) {
        const int64_t begin = diagops_impl_max(left, row);
        diagops_impl_store(dst + end, outside);
        aligned = diagops_impl_pieces(dst, NULL, outside, false, aligned, begin);
        row += row_bytes;
        end = diagops_impl_min(left + band_bytes, row);
        if (src) {
            diagops_impl_move(dst + begin, src + begin, DIAGOPS_IMPL_VEC);
            aligned = diagops_impl_pieces(dst, src, inside, true, aligned, end);
        } else {
            diagops_impl_store(dst + begin, inside);
            aligned = diagops_impl_pieces(dst, NULL, inside, false, aligned, end);
        }
    }
    diagops_impl_fill(dst + end, outside, (w->rows.count - 1) * row_bytes - end, width);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_can_overshoot(const diagops_impl_walk *w) {
    return w->outside && (w->src || w->inside) && diagops_impl_is_dense(w) &&
           w->cols.count * w->width >= DIAGOPS_IMPL_VEC;
}

static inline void diagops_impl_band_dense(const diagops_impl_walk *w) {
    for (int64_t b = 0; b < w->batch.count; ++b) {
        diagops_impl_overshoot_rows(w, w->dst + b * w->batch.to, w->src ? w->src + b * w->batch.from : NULL);
    }
    diagops_impl_band_long_rows(w, w->rows.count - 1, false);
}

DIAGOPS_IMPL_END

#endif
