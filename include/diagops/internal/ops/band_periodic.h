/* A dense batch of small matrices is one flat array with a period of a few matrices. Aligned chunks go across the ends
 * of rows and matrices, and no run is measured or tested for its size.
 *
 *   period   #..##.####..##.####..##.###      three 3 x 3 lower triangles
 *   dst      [      ][      ][      ][        chunks  */
#ifndef DGOP_OPS_BAND_PERIODIC_H
#define DGOP_OPS_BAND_PERIODIC_H

#include "band_corners.h"

DGOP_BEGIN

DGOP_INLINE dgop_chunk dgop_masked(const uint8_t *src, const uint8_t *mask, int64_t at, dgop_chunk outside) {
    return dgop_select(dgop_load_chunk(mask + at), dgop_load_chunk(src + at), outside);
}

/* Writes a run of at least a chunk: the source where the mask has ones, and `outside` elsewhere. Its ends are loaded
 * first and stored last. In place, a load that overlaps a recent store would have to wait for it. */
DGOP_INLINE void dgop_mask_run(uint8_t *dst, const uint8_t *src, const uint8_t *mask, int64_t bytes, dgop_chunk outside,
                               int64_t width) {
    const int64_t size = DGOP_CHUNK_BYTES;
    const dgop_chunk first = dgop_masked(src, mask, 0, outside);
    const dgop_chunk last = dgop_masked(src, mask, bytes - size, outside);
    int64_t at = dgop_to_aligned(dst, width);
    for (; at < bytes - 4 * size; at += 4 * size) {
        DGOP_UNROLL
        for (int64_t n = 0; n < 4; ++n)
            dgop_store_chunk(dst + at + n * size, dgop_masked(src, mask, at + n * size, outside));
    }
    for (; at < bytes - size; at += size) dgop_store_chunk(dst + at, dgop_masked(src, mask, at, outside));
    dgop_store_chunk(dst, first);
    dgop_store_chunk(dst + bytes - size, last);
}

/* Applies a mask of `bytes` bytes `count` times over, from offset `first` on. Without a source the walk is in place. */
DGOP_OUTLINE void dgop_apply_mask(const dgop_walk *w, int64_t first, int64_t count, int64_t bytes,
                                  const uint8_t *mask) {
    const int64_t width = w->width;
    const dgop_chunk outside = dgop_pattern(w->outside, width);
    const bool zeros = DGOP_MASKS_ZEROS_APART && dgop_byte_of(outside) == 0;
    uint8_t *const dst = w->dst + first;
    const uint8_t *const src = w->src ? w->src + first : dst;
    for (int64_t at = 0; at < count * bytes; at += bytes) {
        if (zeros)
            dgop_mask_run(dst + at, src + at, mask, bytes, dgop_zero_chunk(), width);
        else
            dgop_mask_run(dst + at, src + at, mask, bytes, outside, width);
    }
}

/* Writes one matrix of the walk's values or mask, doubles it to a period, and returns how often. */
static inline int32_t dgop_first_period(uint8_t *period, const dgop_walk *w) {
    static const int64_t ones[2] = {-1, -1};
    int32_t doublings = 0;
    dgop_write_then_fill_corners(period, NULL, w, w->inside ? w->inside : ones, w->inside ? w->outside : dgop_zero());
    for (int64_t bytes = w->batch.dst_step; bytes < DGOP_PERIOD_BYTES && w->batch.count >> doublings > 1;
         bytes *= 2, ++doublings)
        DGOP_MEMMOVE(period + bytes, period, (size_t)bytes);
    return doublings;
}

/* With two constants, the destination's own first period is copied over the rest. */
static inline void dgop_repeat(const dgop_walk *w, int64_t period, int64_t periods) {
    const int64_t done = periods * period;
    if (DGOP_LIBC_IS_WIDER) {
        /* libc has wider vectors. Given more at once it turns to string instructions, which some offsets slow tenfold
         * on Zen. */
        for (int64_t at = period; at < done; at += period) {
            for (int64_t n = 0; n < period; n += DGOP_PERIOD_BYTES)
                DGOP_MEMMOVE(w->dst + at + n, w->dst + n, (size_t)dgop_min(period - n, DGOP_PERIOD_BYTES));
        }
    } else if (periods > 1) {
        const dgop_runs copies =
            dgop_whole_runs(dgop_axis_of(1, 0, 0), dgop_axis_of(periods - 1, period, 0), period, w->width);
        dgop_copy_runs(w->dst + period, w->dst, &copies);
    }
    DGOP_MEMMOVE(w->dst + done, w->dst, (size_t)(w->batch.count * w->batch.dst_step - done));
}

static inline bool dgop_can_repeat(const dgop_walk *w) {
    const int64_t bytes = w->rows.count * w->cols.count * w->width;
    return dgop_is_dense(w) && w->batch.dst_step == bytes && (!w->src || w->batch.src_step == bytes) &&
           (w->inside || bytes <= DGOP_TABLE_BYTES) && w->batch.count * bytes >= (int64_t)2 * DGOP_CHUNK_BYTES;
}

/* With an `inside`, the first period is made in the destination. Without one, it is a mask on the stack. */
DGOP_OUTLINE void dgop_band_periodic(const dgop_walk *w) {
    uint8_t room[DGOP_TABLE_BYTES + DGOP_CHUNK_BYTES];
    /* Aligned like dst, so that with a period of whole chunks no load of the mask straddles two cache lines. */
    uint8_t *const mask = room + ((uintptr_t)w->dst - (uintptr_t)room) % DGOP_CHUNK_BYTES;
    const int32_t doublings = dgop_first_period(w->inside ? w->dst : mask, w);
    const int64_t period = w->batch.dst_step << doublings;
    const int64_t periods = w->batch.count >> doublings;
    if (w->inside) {
        dgop_repeat(w, period, periods);
        return;
    }
    const int64_t bytes = w->batch.count * w->batch.dst_step;
    int64_t rest = bytes - periods * period;
    dgop_apply_mask(w, 0, periods, period, mask);
    if (rest == 0) return;
    while (rest < DGOP_CHUNK_BYTES) rest += w->batch.dst_step;
    dgop_apply_mask(w, bytes - rest, 1, rest, mask);
}

DGOP_END

#endif
