/* How far from the main diagonal a matrix has nonzeros. */
#ifndef DIAGOPS_IMPL_KERNELS_BANDWIDTH_H
#define DIAGOPS_IMPL_KERNELS_BANDWIDTH_H

#include "../base/walk.h"
#include "../target/simd.h"

DIAGOPS_IMPL_BEGIN

/* How many of `count` elements, `step` bytes apart, are known to be zeros at the start, without a look at each.
 * Contiguous ones, in either direction, are skipped a vec or a word at a time. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_skip_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                    const diagops_impl_element *mask, int64_t width) {
    if (step == 0) return diagops_impl_is_nonzero(src, mask, width) ? 0 : count;
    if (step != width && step != -width) return 0;
    const diagops_impl_vec masks = diagops_impl_splat(mask->bytes, width);
    const int64_t per_vec = DIAGOPS_IMPL_VEC / width;
    if (count >= per_vec) {
        const uint8_t *const lowest = step > 0 ? src : src - (per_vec - 1) * width;
        for (int64_t n = 0; n < count - per_vec; n += per_vec) {
            if (diagops_impl_any(diagops_impl_load(lowest + n * step), masks)) return n;
        }
        return diagops_impl_any(diagops_impl_load(lowest + (count - per_vec) * step), masks) ? count - per_vec : count;
    }
    if (width >= 4 || count * width < 8) return 0;
    uint64_t word_mask = 0;
    diagops_impl_store_first(&word_mask, masks, 8);
    const int64_t per_word = 8 / width;
    const uint8_t *const lowest = step > 0 ? src : src - (per_word - 1) * width;
    uint64_t bits = diagops_impl_load_bits(lowest + (count - per_word) * step, 8);
    for (int64_t n = 0; n < count - per_word; n += per_word) bits |= diagops_impl_load_bits(lowest + n * step, 8);
    return bits & word_mask ? 0 : count;
}

/* The zeros at the start of such elements. `skipping` is a constant. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_leading_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                       const diagops_impl_element *mask, bool skipping, int64_t width) {
    int64_t n = skipping ? diagops_impl_skip_zeros(src, count, step, mask, width) : 0;
    while (n < count && !diagops_impl_is_nonzero(src + n * step, mask, width)) ++n;
    return n;
}

/* Each triangle is searched from its far corner inwards, and only beyond the width found so far. So a dense matrix is
 * done after two elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_find_bandwidths(const diagops_impl_job *job, bool swap, bool skipping,
                                                      int64_t width) {
    const diagops_impl_element mask = diagops_impl_magnitude_mask(job->dtype);
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, width);
    const diagops_impl_axis rows = swap ? w.cols : w.rows;
    const diagops_impl_axis cols = swap ? w.rows : w.cols;
    for (int64_t b = 0; b < w.batch.count; ++b) {
        int64_t below = 0;
        int64_t above = 0;
        const uint8_t *const src = w.src + b * w.batch.from;
        for (int64_t i = rows.count - 1; i > below; --i) {
            const int64_t count = diagops_impl_min(i - below, cols.count);
            const int64_t zeros =
                diagops_impl_leading_zeros(src + i * rows.from, count, cols.from, &mask, skipping, width);
            if (zeros < count) below = i - zeros;
        }
        for (int64_t i = 0; i < rows.count && cols.count - 1 - i > above; ++i) {
            const int64_t count = cols.count - 1 - i - above;
            const uint8_t *const last = src + i * rows.from + (cols.count - 1) * cols.from;
            above += count - diagops_impl_leading_zeros(last, count, -cols.from, &mask, skipping, width);
        }
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 0, 8), (uint64_t)(swap ? above : below), 8);
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 1, 8), (uint64_t)(swap ? below : above), 8);
    }
}

/* In rows of up to this many elements, too few are skipped to repay the tests for it. */
enum { DIAGOPS_IMPL_UNSKIPPED_COLS = 12 };

DIAGOPS_IMPL_INLINE void diagops_impl_bandwidth_kernel(const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const bool swap = diagops_impl_abs(m->row_stride) < diagops_impl_abs(m->col_stride) ? m->rows > 1 : m->cols == 1;
    if ((swap ? m->rows : m->cols) <= DIAGOPS_IMPL_UNSKIPPED_COLS)
        diagops_impl_find_bandwidths(job, swap, false, width);
    else
        diagops_impl_find_bandwidths(job, swap, true, width);
}

DIAGOPS_IMPL_END

#endif
