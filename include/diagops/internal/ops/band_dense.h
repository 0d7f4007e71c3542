/* A walk that writes all of a dense matrix. Such a matrix is runs that alternate without a gap, so a run needs no
 * exact end: it overshoots by less than a chunk, and the first chunk of the next run mends that.
 *
 *   [####][####]
 *           [....][....]
 *                    [####][####]  */
#ifndef DGOP_OPS_BAND_DENSE_H
#define DGOP_OPS_BAND_DENSE_H

#include "band_long_rows.h"

DGOP_BEGIN

/* Writes all rows but the last, which takes their overshoot. A run is one chunk at its start, then the aligned ones. */
DGOP_OUTLINE void dgop_overshoot_rows(const dgop_walk *w, uint8_t *dst, const uint8_t *src) {
    const int64_t width = w->width;
    const dgop_chunk inside = dgop_pattern(w->inside, width);
    const dgop_chunk outside = dgop_pattern(w->outside, width);
    const int64_t row_bytes = w->rows.dst_step;
    const dgop_range rows = dgop_band_rows(w->band, w->rows.count - 1, w->cols.count);
    const int64_t stop = rows.end * row_bytes;
    const int64_t band_bytes = (w->band.hi + 1 - w->band.lo) * width;
    int64_t left = rows.begin * (row_bytes + width) + w->band.lo * width; /* of the band, were the row endless */
    int64_t aligned = dgop_to_aligned(dst, width);
    int64_t end = 0;
    for (int64_t row = rows.begin * row_bytes; row < stop; left += row_bytes + width) {
        const int64_t begin = dgop_max(left, row);
        dgop_store_chunk(dst + end, outside);
        aligned = dgop_write_chunks(dst, NULL, outside, false, aligned, begin);
        row += row_bytes;
        end = dgop_min(left + band_bytes, row);
        if (src) {
            dgop_move_piece(dst + begin, src + begin, DGOP_CHUNK_BYTES);
            aligned = dgop_write_chunks(dst, src, inside, true, aligned, end);
        } else {
            dgop_store_chunk(dst + begin, inside);
            aligned = dgop_write_chunks(dst, NULL, inside, false, aligned, end);
        }
    }
    dgop_fill(dst + end, outside, (w->rows.count - 1) * row_bytes - end, width);
}

static inline bool dgop_can_overshoot(const dgop_walk *w) {
    return (w->src || w->inside) && dgop_is_dense(w) && w->cols.count * w->width >= DGOP_CHUNK_BYTES;
}

static inline void dgop_band_dense(const dgop_walk *w) {
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_overshoot_rows(w, w->dst + b * w->batch.dst_step, w->src ? w->src + b * w->batch.src_step : NULL);
    }
    dgop_band_long_rows(w, w->rows.count - 1, false);
}

DGOP_END

#endif
