/* How far from the main diagonal a matrix has nonzeros. */
#ifndef DIAGOPS_KERNELS_BANDWIDTH_H
#define DIAGOPS_KERNELS_BANDWIDTH_H

#include "job.h"
#include "simd.h"

DIAGOPS_IMPL_BEGIN

/* An element is nonzero if it has a bit of `mask`, which is all bits but a float's sign. No comparison of floats is
 * made, so NaN and subnormals count under any compiler flag. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_nonzero(const uint8_t *element, const uint8_t *mask, int64_t width) {
    const int64_t word = diagops_impl_min(width, 8);
    uint64_t bits = 0;
    for (int64_t at = 0; at < width; at += word) {
        bits |= diagops_impl_load_bits(element + at, word) & diagops_impl_load_bits(mask + at, word);
    }
    return bits != 0;
}

/* How many of `count` elements, `step` bytes apart, are known to be zeros at the start, without a look at each.
 * Contiguous ones, in either direction, are skipped a vec or a word at a time. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_skip_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                    const uint8_t *mask, int64_t width) {
    if (step == 0) return diagops_impl_is_nonzero(src, mask, width) ? 0 : count;
    if (step != width && step != -width) return 0;
    const diagops_impl_vec masks = diagops_impl_splat(mask, width);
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
                                                       const uint8_t *mask, bool skipping, int64_t width) {
    int64_t n = skipping ? diagops_impl_skip_zeros(src, count, step, mask, width) : 0;
    while (n < count && !diagops_impl_is_nonzero(src + n * step, mask, width)) ++n;
    return n;
}

/* Each triangle is searched from its far corner inwards, and only beyond the width found so far. So a dense matrix is
 * done after two elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_find_bandwidths(const diagops_impl_job *job, bool swap, bool skipping,
                                                      int64_t width) {
    const uint64_t magnitude = ~diagops_impl_sign_bit(job->dtype);
    const diagops_impl_element mask = diagops_impl_element_of(job->dtype, magnitude, magnitude);
    const diagops_impl_axis rows = swap ? job->cols : job->rows;
    const diagops_impl_axis cols = swap ? job->rows : job->cols;
    for (int64_t b = 0; b < job->batch.count; ++b) {
        int64_t below = 0;
        int64_t above = 0;
        const uint8_t *const src = job->src ? job->src + b * job->batch.from : NULL;
        for (int64_t i = rows.count - 1; src && i > below; --i) {
            const int64_t count = diagops_impl_min(i - below, cols.count);
            const int64_t zeros =
                diagops_impl_leading_zeros(src + i * rows.from, count, cols.from, mask.bytes, skipping, width);
            if (zeros < count) below = i - zeros;
        }
        for (int64_t i = 0; src && i < rows.count && cols.count - 1 - i > above; ++i) {
            const int64_t count = cols.count - 1 - i - above;
            const uint8_t *const last = src + i * rows.from + (cols.count - 1) * cols.from;
            above += count - diagops_impl_leading_zeros(last, count, -cols.from, mask.bytes, skipping, width);
        }
        uint8_t *const out = job->dst + b * job->batch.to;
        diagops_impl_store_bits(out, (uint64_t)(swap ? above : below), 8);
        diagops_impl_store_bits(out + job->cols.to, (uint64_t)(swap ? below : above), 8);
    }
}

/* In rows of up to this many elements, too few are skipped to repay the tests for it. */
enum { DIAGOPS_IMPL_UNSKIPPED_COLS = 12 };

DIAGOPS_IMPL_INLINE void diagops_impl_bandwidth_kernel(diagops_impl_job *job, int64_t width) {
    const bool swap = diagops_impl_abs(job->rows.from) < diagops_impl_abs(job->cols.from) ? job->rows.count > 1
                                                                                          : job->cols.count == 1;
    if ((swap ? job->rows.count : job->cols.count) <= DIAGOPS_IMPL_UNSKIPPED_COLS)
        diagops_impl_find_bandwidths(job, swap, false, width);
    else
        diagops_impl_find_bandwidths(job, swap, true, width);
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_bandwidth_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_END

#endif
