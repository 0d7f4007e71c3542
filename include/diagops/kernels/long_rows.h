/* A band job whose contiguous rows are long enough for a call per run: to libc, or to stores past the cache. */
#ifndef DIAGOPS_KERNELS_LONG_ROWS_H
#define DIAGOPS_KERNELS_LONG_ROWS_H

#include "job.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* Copies a run from src, or fills it if src is NULL. To be `streamed`, dst must be aligned to `width`. Only whole
 * cache lines are streamed: a line that gets both kinds of store goes to memory in pieces, slower than with either. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_long_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                int64_t bytes, int64_t width, bool streamed) {
    int64_t done = 0;
#if DIAGOPS_IMPL_CAN_STREAM
    const int64_t line = 64;
    if (streamed && bytes >= 2 * line) {
        const int64_t head = (int64_t)((0 - (uintptr_t)dst) % (uintptr_t)line);
        done = bytes - ((bytes - head) & (line - 1));
        if (src) {
            memmove(dst, src, (size_t)head);
            for (int64_t at = head; at < done; at += DIAGOPS_IMPL_VEC)
                diagops_impl_stream(dst + at, diagops_impl_load(src + at));
        } else {
            diagops_impl_fill(dst, pattern, head, width);
            for (int64_t at = head; at < done; at += DIAGOPS_IMPL_VEC) diagops_impl_stream(dst + at, pattern);
        }
    }
#else
    (void)streamed;
#endif
    if (src)
        memmove(dst + done, src + done, (size_t)(bytes - done));
    else
        diagops_impl_fill(dst + done, pattern, bytes - done, width);
}

/* Writes the rows from `first` on, in each of the job's matrices. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_long_rows(const diagops_impl_job *job, int64_t first, bool streamed) {
    const int64_t width = job->width;
    const int64_t cols = job->cols.count;
    const diagops_impl_vec inside = diagops_impl_pattern(job->inside, width);
    const diagops_impl_vec outside = diagops_impl_pattern(job->outside, width);
    for (int64_t b = 0; b < job->batch.count; ++b) {
        for (int64_t i = first; i < job->rows.count; ++i) {
            uint8_t *const row = job->dst + b * job->batch.to + i * job->rows.to;
            const int64_t begin = diagops_impl_clamp(i + job->band.lo, 0, cols) * width;
            const int64_t end = diagops_impl_clamp(i + job->band.hi + 1, 0, cols) * width;
            const uint8_t *const src = job->src ? job->src + b * job->batch.from + i * job->rows.from + begin : NULL;
            if (job->outside && begin) diagops_impl_long_run(row, NULL, outside, begin, width, streamed);
            if (src || job->inside) diagops_impl_long_run(row + begin, src, inside, end - begin, width, streamed);
            if (job->outside) diagops_impl_long_run(row + end, NULL, outside, cols * width - end, width, streamed);
        }
    }
#if DIAGOPS_IMPL_CAN_STREAM
    if (streamed) diagops_impl_fence();
#endif
}

DIAGOPS_IMPL_END

#endif
