/* A dense batch of small matrices as one flat stream under a repeating mask. Whole aligned vectors are selected and
 * stored across the ends of rows and matrices, so short rows cost no more than long ones.
 *
 *   mask   #..##.####..##.####..##.###      three 3 x 3 lower triangles
 *   dst    [      ][      ][      ][        vectors  */
#ifndef DIAGOPS_KERNELS_PERIODIC_H
#define DIAGOPS_KERNELS_PERIODIC_H

#include "corner.h"
#include "job.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* The largest matrix. Its mask lies on the stack, of which a call may use 16 KiB in all. */
    DIAGOPS_IMPL_PERIOD_BYTES = 8 << 10,
    /* The mask is repeated to this length at least, so that the loop over it seldom has to wrap. */
    DIAGOPS_IMPL_MIN_PERIOD_BYTES = 16 * DIAGOPS_IMPL_VEC,
    /* The bytes that one turn of that loop writes. */
    DIAGOPS_IMPL_TURN_BYTES = 4 * DIAGOPS_IMPL_VEC
};

/* Writes one vec: `inside`, or src if `copying`, where the mask is set, and `outside` elsewhere. */
DIAGOPS_IMPL_INLINE void diagops_impl_blend(uint8_t *dst, const uint8_t *src, const uint8_t *mask, int64_t at,
                                            diagops_impl_vec inside, diagops_impl_vec outside, bool copying) {
    if (copying) inside = diagops_impl_load(src + at);
    diagops_impl_store(dst + at, diagops_impl_select(diagops_impl_load(mask), inside, outside));
}

/* The mask repeats after `period` bytes, and is readable for a turn beyond that. */
DIAGOPS_IMPL_INLINE void diagops_impl_blend_stream(uint8_t *dst, const uint8_t *src, int64_t bytes, const uint8_t *mask,
                                                   int64_t period, diagops_impl_vec inside, diagops_impl_vec outside,
                                                   bool copying, int64_t width) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    int64_t at = diagops_impl_to_aligned(dst, width);
    int64_t start = 0; /* of the current period */
    diagops_impl_blend(dst, src, mask, 0, inside, outside, copying);
    for (;; start += period) {
        const int64_t end = diagops_impl_min(start + period, bytes - DIAGOPS_IMPL_TURN_BYTES);
        for (; at < end; at += DIAGOPS_IMPL_TURN_BYTES) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t n = 0; n < 4; ++n) {
                diagops_impl_blend(dst, src, mask + (at - start) + n * size, at + n * size, inside, outside, copying);
            }
        }
        if (end < start + period) break;
    }
    for (; at < bytes; at += size) {
        const int64_t within = diagops_impl_min(at, bytes - size);
        diagops_impl_blend(dst, src, mask + (within - start), within, inside, outside, copying);
    }
}

/* The job is dense, has an outside, and is at least two turns long. Without a source or an inside it is in place. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_periodic(const diagops_impl_job *job) {
    uint8_t room[DIAGOPS_IMPL_PERIOD_BYTES + DIAGOPS_IMPL_TURN_BYTES + DIAGOPS_IMPL_VEC];
    /* Aligned like dst, so that with a period of whole vectors no load of the mask straddles two cache lines. */
    uint8_t *const mask = room + ((uintptr_t)job->dst - (uintptr_t)room) % DIAGOPS_IMPL_VEC;
    const int64_t width = job->width;
    const int64_t bytes = job->batch.count * job->batch.to;
    const uint8_t ones = 0xFF;

    int64_t period = job->batch.to;
    diagops_impl_fill(mask, diagops_impl_splat(&ones, 1), period, 1);
    diagops_impl_fill_corners(mask, job->rows.count, job->cols.count, job->band.lo, job->band.hi,
                              diagops_impl_splat(diagops_impl_zero(), 8), width);
    for (; period < DIAGOPS_IMPL_MIN_PERIOD_BYTES; period *= 2) diagops_impl_copy(mask + period, mask, period);
    diagops_impl_copy(mask + period, mask, DIAGOPS_IMPL_TURN_BYTES);

    const diagops_impl_vec outside = diagops_impl_pattern(job->outside, width);
    if (job->inside) {
        diagops_impl_blend_stream(job->dst, NULL, bytes, mask, period, diagops_impl_pattern(job->inside, width),
                                  outside, false, width);
    } else {
        diagops_impl_blend_stream(job->dst, job->src ? job->src : job->dst, bytes, mask, period, outside, outside, true,
                                  width);
    }
}

DIAGOPS_IMPL_END

#endif
