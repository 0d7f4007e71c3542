/* How band_mask writes one small matrix without its kernel. Under DIAGOPS_EXTERN that is a function of the
 * implementation file, which takes no job and is not dispatched: either would take longer than the work. */
#ifndef DGOP_OPS_BAND_SMALL_H
#define DGOP_OPS_BAND_SMALL_H

#include "../base/linking.h"
#include "../base/walk.h"
#include "../simd/thresholds.h"
#if DGOP_FAST_KERNELS
#include "band_corners.h"
#endif

DGOP_BEGIN

/* Whether one simple matrix is small, and has contiguous rows or columns. */
DGOP_INLINE bool dgop_is_small_matrix(const diagops_layout *m) {
    return (((uint64_t)m->rows - 1) | ((uint64_t)m->cols - 1)) < DGOP_SMALL_SIDE &&
           (m->col_stride == 1 || m->row_stride == 1);
}

/* The walk over a small matrix, with contiguous rows in the destination. Its band is not clipped. */
DGOP_INLINE void dgop_small_walk_of(dgop_walk *w, const dgop_job *job, int64_t width) {
    dgop_walk_of(w, job, &job->dst.m, width);
    w->band = job->band;
    if (job->dst.m.col_stride == 1) return;
    dgop_swap_axes(&w->rows, &w->cols);
    w->band = dgop_band_of(-dgop_max(job->band.hi, -INT64_MAX), -dgop_max(job->band.lo, -INT64_MAX));
}

#if DGOP_FAST_KERNELS
/* Writes all of a matrix with contiguous rows, from src or if that is NULL from `inside`, and then its corners. The
 * constants have `size` bytes, which are whole elements. */
DGOP_INLINE void dgop_write_small_band(uint8_t *dst, const uint8_t *src, dgop_axis rows, int64_t cols, dgop_band band,
                                       const void *inside, const void *outside, int64_t size, int64_t width) {
    if (!src)
        dgop_fill_block(dst, rows.dst_step, dgop_splat_chunk(inside, size), rows.count, cols * width, width);
    else if (src != dst)
        dgop_copy_block(dst, rows.dst_step, src, rows.src_step, rows.count, cols * width);
    dgop_fill_corners(dst, rows.dst_step, rows.count, cols, band, dgop_splat_chunk(outside, size), width);
}
#endif

#if DIAGOPS_EXTERN
/* The same for other files, with each constant repeated to fill a word. False if this file has no fast kernels. */
#define DGOP_SMALL_BAND DGOP_SYMBOL(dgop_write_small_band, _words)
DGOP_LINKED bool DGOP_SMALL_BAND(uint8_t *dst, const uint8_t *src, int64_t cols, int64_t width, int64_t k_lo,
                                 int64_t k_hi, int64_t rows, int64_t dst_step, int64_t src_step, uint64_t inside,
                                 uint64_t outside)
#if DGOP_FAST_KERNELS
    DGOP_BODY({
        dgop_write_small_band(dst, src, dgop_axis_of(rows, dst_step, src_step), cols, dgop_band_of(k_lo, k_hi), &inside,
                              &outside, 8, width);
        return true;
    });
#else
    DGOP_BODY({
        (void)dst, (void)src, (void)cols, (void)width, (void)k_lo, (void)k_hi, (void)rows, (void)dst_step,
            (void)src_step, (void)inside, (void)outside;
        return false;
    });
#endif
#endif

/* Takes a small matrix, unless its source is in another order. */
DGOP_INLINE bool dgop_band_mask_try_small(const dgop_job *job, int64_t width) {
    if (!dgop_is_small_matrix(&job->dst.m)) return false;
    dgop_walk w;
    dgop_small_walk_of(&w, job, width);
    if (!job->inside && (w.cols.src_step != width || !w.src)) return false;
    const uint8_t *const src = job->inside ? NULL : w.src;
#if DGOP_FAST_KERNELS
    dgop_write_small_band(w.dst, src, w.rows, w.cols.count, w.band, job->inside, job->outside, width, width);
    return true;
#elif DIAGOPS_EXTERN && !DIAGOPS_SMALL
    return width <= 8 && w.rows.count * w.cols.count * width <= DGOP_UNDISPATCHED_BYTES &&
           DGOP_SMALL_BAND(w.dst, src, w.cols.count, width, w.band.lo, w.band.hi, w.rows.count, w.rows.dst_step,
                           w.rows.src_step, src ? 0 : dgop_repeated(job->inside, width),
                           dgop_repeated(job->outside, width));
#else
    (void)src;
    return false;
#endif
}

DGOP_END

#endif
