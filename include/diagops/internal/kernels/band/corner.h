/* A small dense matrix is written whole, as one run, and then the two corners that its band leaves. */
#ifndef DIAGOPS_KERNELS_CORNER_H
#define DIAGOPS_KERNELS_CORNER_H

#include "job.h"
#include "run.h"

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

/* Fills a dense row-major matrix outside a band, for any k. Each corner is some whole rows and a staircase. */
DIAGOPS_IMPL_INLINE void diagops_impl_fill_corners(uint8_t *dst, int64_t rows, int64_t cols, int64_t k_lo, int64_t k_hi,
                                                   diagops_impl_vec pattern, int64_t width) {
    const int64_t row_bytes = cols * width;
    if (k_hi < cols - 1) { /* from the top down */
        int64_t first = k_hi + 1;
        int64_t whole = 0;
        if (!DIAGOPS_IMPL_LIKELY(first >= 0)) {
            whole = -diagops_impl_max(first, 1 - rows);
            first = 0;
            diagops_impl_fill(dst, pattern, whole * row_bytes, width);
        }
        diagops_impl_fill_stairs(dst + whole * row_bytes + first * width, pattern, row_bytes + width,
                                 (cols - first) * width, diagops_impl_max(cols - first - rows + whole, 0) * width,
                                 width);
    }
    if (k_lo > 1 - rows) { /* from the bottom up */
        const int64_t reach = diagops_impl_min(k_lo, cols) + rows - 1;
        int64_t whole = 0;
        if (!DIAGOPS_IMPL_LIKELY(reach <= cols)) {
            whole = reach - cols;
            diagops_impl_fill(dst + (rows - whole) * row_bytes, pattern, whole * row_bytes, width);
        }
        diagops_impl_fill_stairs(dst + (rows - whole - 1) * row_bytes, pattern, -row_bytes, (reach - whole) * width,
                                 diagops_impl_max(reach - rows, 0) * width, width);
    }
}

/* Writes src, or `inside`, or nothing in the band, and `outside` elsewhere. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_small(uint8_t *dst, const uint8_t *src, const diagops_impl_job *job,
                                                  const void *inside, const void *outside) {
    const int64_t bytes = job->rows.count * job->cols.count * job->width;
    if (src) memmove(dst, src, (size_t)bytes);
    if (inside) diagops_impl_fill(dst, diagops_impl_pattern(inside, job->width), bytes, job->width);
    diagops_impl_fill_corners(dst, job->rows.count, job->cols.count, job->band.lo, job->band.hi,
                              diagops_impl_pattern(outside, job->width), job->width);
}

DIAGOPS_IMPL_END

#endif
