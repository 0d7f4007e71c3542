/* The two corners that a band leaves of a small dense matrix, filled at the least cost per row. */
#ifndef DIAGOPS_KERNELS_CORNER_H
#define DIAGOPS_KERNELS_CORNER_H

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
    int64_t at = 0;
    for (; bytes > 2 * DIAGOPS_IMPL_VEC && bytes > stop; bytes -= width, at += step) {
        for (int64_t piece = 0; piece < bytes - DIAGOPS_IMPL_VEC; piece += DIAGOPS_IMPL_VEC) {
            diagops_impl_store(dst + at + piece, pattern);
        }
        diagops_impl_store(dst + at + bytes - DIAGOPS_IMPL_VEC, pattern);
    }
    DIAGOPS_IMPL_UNROLL
    for (int32_t shift = 0; shift < DIAGOPS_IMPL_PIECE_SIZES; ++shift) {
        const int64_t size = DIAGOPS_IMPL_VEC >> shift;
        for (; bytes >= size; bytes -= width, at += step) {
            if (bytes <= stop) return;
            diagops_impl_store_first(dst + at, pattern, size);
            diagops_impl_store_first(dst + at + bytes - size, pattern, size);
        }
    }
}

/* Fills a dense row-major matrix outside a band. Each corner is some whole rows and a staircase. */
DIAGOPS_IMPL_INLINE void diagops_impl_fill_corners(uint8_t *dst, int64_t rows, int64_t cols, int64_t k_lo, int64_t k_hi,
                                                   diagops_impl_vec pattern, int64_t width) {
    const int64_t row_bytes = cols * width;
    if (k_hi < cols - 1) { /* from the top down */
        const int64_t whole = k_hi < -1 ? -1 - diagops_impl_max(k_hi, -rows) : 0;
        const int64_t first = diagops_impl_max(k_hi + 1, 0);
        if (whole) diagops_impl_fill(dst, pattern, whole * row_bytes, width);
        diagops_impl_fill_stairs(dst + whole * row_bytes + first * width, pattern, row_bytes + width,
                                 (cols - first) * width, (cols - first - rows + whole) * width, width);
    }
    if (k_lo > 1 - rows) { /* from the bottom up */
        const int64_t reach = diagops_impl_min(k_lo, cols) + rows - 1;
        const int64_t whole = diagops_impl_max(reach - cols, 0);
        if (whole) diagops_impl_fill(dst + (rows - whole) * row_bytes, pattern, whole * row_bytes, width);
        diagops_impl_fill_stairs(dst + (rows - whole - 1) * row_bytes, pattern, -row_bytes, (reach - whole) * width,
                                 (reach - rows) * width, width);
    }
}

DIAGOPS_IMPL_END

#endif
