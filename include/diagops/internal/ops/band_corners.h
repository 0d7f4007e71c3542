/* The path for small matrices. Each is written whole, and then the two corners that its band leaves are filled. */
#ifndef DGOP_OPS_BAND_CORNERS_H
#define DGOP_OPS_BAND_CORNERS_H

#include "../engine/rows.h"

DGOP_BEGIN

/* Fills a staircase: runs that start `step` bytes apart and lose an element each, from `bytes` down to more than
 * `stop`. As the runs only shrink, each piece size gets one loop, and no run is tested for its size.
 *
 *   .######
 *   ..#####
 *   ...####  */
DGOP_OUTLINE void dgop_fill_stairs(uint8_t *dst, dgop_chunk pattern, int64_t step, int64_t bytes, int64_t stop,
                                   int64_t width) {
    pattern = dgop_received(pattern);
    DGOP_UNROLL
    for (int32_t n = 0; n < 7; ++n) {
        const int64_t size = DGOP_CHUNK_BYTES >> n;
        for (; size > 0 && bytes >= size; dst += step) {
            for (int64_t at = size; n == 0 && at < bytes - size; at += size) dgop_store_chunk(dst + at, pattern);
            dgop_store_first(dst, pattern, size);
            dgop_store_first(dst + bytes - size, pattern, size);
            bytes -= width;
            if (bytes <= stop) return;
        }
    }
}

/* Fills a matrix whose rows start `step` bytes apart, outside any band. Each corner is some whole rows and a staircase.
 */
DGOP_INLINE void dgop_fill_corners(uint8_t *dst, int64_t step, int64_t rows, int64_t cols, dgop_band band,
                                   dgop_chunk pattern, int64_t width) {
    if (band.hi < cols - 1) { /* from the top down */
        int64_t first = band.hi + 1;
        int64_t whole = 0;
        if (!DGOP_LIKELY(first >= 0)) {
            whole = -dgop_max(first, 1 - rows);
            first = 0;
            if (whole) dgop_fill_padded(dst, step, pattern, whole, cols * width);
        }
        dgop_fill_stairs(dst + whole * step + first * width, pattern, step + width, (cols - first) * width,
                         dgop_max(cols - first - rows + whole, 0) * width, width);
    }
    if (band.lo > 1 - rows) { /* from the bottom up */
        const int64_t reach = dgop_min(band.lo, cols) + rows - 1;
        int64_t whole = 0;
        if (!DGOP_LIKELY(reach <= cols)) {
            whole = reach - cols;
            dgop_fill_padded(dst + (rows - whole) * step, step, pattern, whole, cols * width);
        }
        dgop_fill_stairs(dst + (rows - whole - 1) * step, pattern, -step, (reach - whole) * width,
                         dgop_max(reach - rows, 0) * width, width);
    }
}

/* Writes one matrix with contiguous rows: src, or `inside`, or nothing in the band, and `outside` elsewhere. */
DGOP_OUTLINE void dgop_write_then_fill_corners(uint8_t *dst, const uint8_t *src, const dgop_walk *w, const void *inside,
                                               const void *outside) {
    const int64_t row_bytes = w->cols.count * w->width;
    if (src) dgop_copy_block(dst, w->rows.dst_step, src, w->rows.src_step, w->rows.count, row_bytes);
    if (inside)
        dgop_fill_block(dst, w->rows.dst_step, dgop_pattern(inside, w->width), w->rows.count, row_bytes, w->width);
    dgop_fill_corners(dst, w->rows.dst_step, w->rows.count, w->cols.count, w->band, dgop_pattern(outside, w->width),
                      w->width);
}

/* With two constants, the other matrices of a batch are copies of the first. */
static inline void dgop_band_corners(const dgop_walk *w) {
    for (int64_t b = 0; b < w->batch.count; ++b) {
        if (w->inside && b > 0)
            dgop_copy_block(dgop_dst_at(w, b, 0, 0), w->rows.dst_step, w->dst, w->rows.dst_step, w->rows.count,
                            w->cols.count * w->width);
        else
            dgop_write_then_fill_corners(dgop_dst_at(w, b, 0, 0), w->src ? dgop_src_at(w, b, 0, 0) : NULL, w, w->inside,
                                         w->outside);
    }
}

DGOP_END

#endif
