/* Contiguous rows that are long enough for a call per run: to libc, or to stores past the cache. */
#ifndef DIAGOPS_KERNELS_LONG_ROWS_H
#define DIAGOPS_KERNELS_LONG_ROWS_H

#include "job.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* From this length on, a row repays a call for each run, and few of its cache lines are too ragged to stream. */
enum { DIAGOPS_IMPL_LONG_ROW_BYTES = 1 << 10 };

/* Whether the whole call, of which the job may be a part, passes more bytes than the cache keeps. The band is taken to
 * be as wide in every row as in the middle one. A plain copy or fill is left to libc, which has its own rule. */
DIAGOPS_IMPL_INLINE bool diagops_impl_wants_streaming(const diagops_impl_job *job) {
    if (!DIAGOPS_IMPL_CAN_STREAM || !diagops_impl_is_contiguous(job)) return false;
    if (job->cols.count * job->width < DIAGOPS_IMPL_LONG_ROW_BYTES) return false;
    const int64_t cols = job->cols.count;
    const int64_t middle = job->rows.count / 2;
    const int64_t in_band =
        diagops_impl_clamp(middle + job->band.hi + 1, 0, cols) - diagops_impl_clamp(middle + job->band.lo, 0, cols);
    const int64_t touched = (job->outside ? cols - in_band : 0) + (job->src ? 2 * in_band : job->inside ? in_band : 0);
    const int64_t enough = DIAGOPS_STREAM_BYTES;
    return (job->outside || in_band < cols) && ((uintptr_t)job->dst & (uintptr_t)(job->width - 1)) == 0 &&
           (uint64_t)(job->matrices * job->rows.count * job->width) * (uint64_t)touched >= (uint64_t)enough;
}

/* Copies a run from src, or fills it if src is NULL: with memset if `byte` is not negative. */
DIAGOPS_IMPL_INLINE void diagops_impl_cached_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                 int32_t byte, int64_t bytes, int64_t width) {
    if (src)
        memmove(dst, src, (size_t)bytes);
    else if (byte >= 0)
        memset(dst, byte, (size_t)bytes);
    else
        diagops_impl_fill(dst, pattern, bytes, width);
}

/* The same past the cache. dst is aligned to `width`. Only whole cache lines
 * are streamed: a line that gets both kinds of store goes to memory in pieces, slower than with either. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_stream_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                  int64_t bytes, int64_t width) {
    const int64_t line = 64;
    const int64_t head = diagops_impl_min((int64_t)((0 - (uintptr_t)dst) % (uintptr_t)line), bytes);
    const int64_t tail = bytes - ((bytes - head) & (line - 1));
    diagops_impl_cached_run(dst, src, pattern, -1, head, width);
    for (int64_t at = head; at < tail; at += line) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < line; n += DIAGOPS_IMPL_VEC)
            diagops_impl_stream(dst + at + n, src ? diagops_impl_load(src + at + n) : pattern);
    }
    diagops_impl_cached_run(dst + tail, src ? src + tail : NULL, pattern, -1, bytes - tail, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_long_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern, int32_t byte,
                                               int64_t bytes, int64_t width, bool streamed) {
    if (streamed)
        diagops_impl_stream_run(dst, src, pattern, bytes, width);
    else
        diagops_impl_cached_run(dst, src, pattern, byte, bytes, width);
}

/* Writes the rows from `first` on, in each of the job's matrices. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_long_rows(const diagops_impl_job *job, int64_t first, bool streamed) {
    const int64_t width = job->width;
    const int64_t row_bytes = job->cols.count * width;
    const diagops_impl_vec inside = diagops_impl_pattern(job->inside, width);
    const diagops_impl_vec outside = diagops_impl_pattern(job->outside, width);
    const int32_t inside_byte = diagops_impl_byte_of(inside);
    const int32_t outside_byte = diagops_impl_byte_of(outside);
    for (int64_t b = 0; b < job->batch.count; ++b) {
        for (int64_t i = first; i < job->rows.count; ++i) {
            uint8_t *const row = job->dst + b * job->batch.to + i * job->rows.to;
            const int64_t begin = diagops_impl_clamp(i + job->band.lo, 0, job->cols.count) * width;
            const int64_t end = diagops_impl_clamp(i + job->band.hi + 1, 0, job->cols.count) * width;
            const uint8_t *const src = job->src ? job->src + b * job->batch.from + i * job->rows.from + begin : NULL;
            if (job->outside && begin) diagops_impl_long_run(row, NULL, outside, outside_byte, begin, width, streamed);
            if (src || job->inside)
                diagops_impl_long_run(row + begin, src, inside, inside_byte, end - begin, width, streamed);
            if (job->outside && end < row_bytes)
                diagops_impl_long_run(row + end, NULL, outside, outside_byte, row_bytes - end, width, streamed);
        }
    }
    if (streamed) diagops_impl_fence();
}

DIAGOPS_IMPL_END

#endif
