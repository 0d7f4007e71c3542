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

/* The zeros at the start of `count` elements that are `step` bytes apart. Contiguous ones, in either direction, are
 * skipped a vec at a time. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_leading_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                       const uint8_t *mask, int64_t width) {
    const int64_t per_vec = DIAGOPS_IMPL_VEC / width;
    int64_t n = 0;
    if (step == 0) return diagops_impl_is_nonzero(src, mask, width) ? 0 : count;
    if (count >= per_vec && (step == width || step == -width)) {
        const diagops_impl_vec masks = diagops_impl_splat(mask, width);
        const uint8_t *const lowest = step > 0 ? src : src - (per_vec - 1) * width;
        while (n < count - per_vec && !diagops_impl_any(diagops_impl_load(lowest + n * step), masks)) n += per_vec;
        if (n >= count - per_vec && !diagops_impl_any(diagops_impl_load(lowest + (count - per_vec) * step), masks)) {
            return count;
        }
    } else if (width < 4 && count * width >= 8 && (step == width || step == -width)) { /* the same, in words */
        uint64_t masks = 0;
        diagops_impl_store_first(&masks, diagops_impl_splat(mask, width), 8);
        const int64_t per_word = 8 / width;
        const uint8_t *const lowest = step > 0 ? src : src - (per_word - 1) * width;
        uint64_t bits = diagops_impl_load_bits(lowest + (count - per_word) * step, 8);
        for (int64_t first = 0; first < count - per_word; first += per_word)
            bits |= diagops_impl_load_bits(lowest + first * step, 8);
        if (!(bits & masks)) return count;
    }
    while (n < count && !diagops_impl_is_nonzero(src + n * step, mask, width)) ++n;
    return n;
}

/* Each triangle is searched from its far corner inwards, and only beyond the width found so far. So a dense matrix is
 * done after two elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_bandwidth_kernel(diagops_impl_job *job, int64_t width) {
    const uint64_t magnitude = ~diagops_impl_sign_bit(job->dtype);
    const diagops_impl_element mask = diagops_impl_element_of(job->dtype, magnitude, magnitude);
    const diagops_impl_job own = *job;
    const bool swap =
        diagops_impl_abs(own.rows.from) < diagops_impl_abs(own.cols.from) ? own.rows.count > 1 : own.cols.count == 1;
    const diagops_impl_axis rows = swap ? own.cols : own.rows;
    const diagops_impl_axis cols = swap ? own.rows : own.cols;

    for (int64_t b = 0; b < own.batch.count; ++b) {
        int64_t below = 0;
        int64_t above = 0;
        const uint8_t *const src = own.src ? own.src + b * own.batch.from : NULL;
        for (int64_t i = rows.count - 1; src && i > below; --i) {
            const int64_t count = diagops_impl_min(i - below, cols.count);
            const int64_t zeros = diagops_impl_leading_zeros(src + i * rows.from, count, cols.from, mask.bytes, width);
            if (zeros < count) below = i - zeros;
        }
        for (int64_t i = 0; src && i < rows.count && cols.count - 1 - i > above; ++i) {
            const int64_t count = cols.count - 1 - i - above;
            const uint8_t *const last = src + i * rows.from + (cols.count - 1) * cols.from;
            above += count - diagops_impl_leading_zeros(last, count, -cols.from, mask.bytes, width);
        }
        uint8_t *const out = own.dst + b * own.batch.to;
        diagops_impl_store_bits(out, (uint64_t)(swap ? above : below), 8);
        diagops_impl_store_bits(out + own.cols.to, (uint64_t)(swap ? below : above), 8);
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_bandwidth_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_END

#endif
