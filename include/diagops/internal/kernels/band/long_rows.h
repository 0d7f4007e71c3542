/* Contiguous rows that are long enough for a call per run: to libc, or to stores past the cache. */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_LONG_ROWS_H
#define DIAGOPS_IMPL_KERNELS_BAND_LONG_ROWS_H

#include "../../move/rows.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE bool diagops_impl_can_stream(const diagops_impl_walk *w) {
    return diagops_impl_is_contiguous(w) && ((uintptr_t)w->dst & (uintptr_t)(w->width - 1)) == 0;
}

/* Whether the whole call, of which the walk may be a part, passes more bytes than the cache keeps. The band is taken to
 * be as wide in every row as in the middle one. A plain copy or fill is left to libc, which has its own rule. */
DIAGOPS_IMPL_INLINE bool diagops_impl_wants_streaming(const diagops_impl_walk *w) {
    if (!DIAGOPS_IMPL_X86 || w->cols.count < DIAGOPS_IMPL_LONG_ROW_BYTES / 16 || !diagops_impl_can_stream(w))
        return false;
    const int64_t cols = w->cols.count;
    const int64_t middle = w->rows.count / 2;
    const int64_t in_band =
        diagops_impl_clamp(middle + w->band.hi + 1, 0, cols) - diagops_impl_clamp(middle + w->band.lo, 0, cols);
    const int64_t touched = (w->outside ? cols - in_band : 0) + (w->src ? 2 * in_band : w->inside ? in_band : 0);
    const int64_t enough = DIAGOPS_STREAM_BYTES;
    return (w->outside || in_band < cols) &&
           (w->outside ? cols : 2 * in_band) * w->width >= DIAGOPS_IMPL_LONG_ROW_BYTES &&
           (uint64_t)(w->job->matrices * w->rows.count * w->width) * (uint64_t)touched >= (uint64_t)enough;
}

/* Copies a run from src, or fills it if src is NULL: with memset if `byte` is not negative. */
DIAGOPS_IMPL_INLINE void diagops_impl_cached_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                 int32_t byte, int64_t bytes, int64_t width) {
    if (src)
        DIAGOPS_IMPL_MEMMOVE(dst, src, (size_t)bytes);
    else if (byte >= 0)
        DIAGOPS_IMPL_MEMSET(dst, byte, (size_t)bytes);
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

/* Writes the rows from `first` on, in each of the walk's matrices. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_long_rows(const diagops_impl_walk *w, int64_t first, bool streamed) {
    const int64_t width = w->width;
    const int64_t row_bytes = w->cols.count * width;
    const diagops_impl_vec inside = diagops_impl_pattern(w->inside, width);
    const diagops_impl_vec outside = diagops_impl_pattern(w->outside, width);
    const int32_t inside_byte = diagops_impl_byte_of(inside);
    const int32_t outside_byte = diagops_impl_byte_of(outside);
    const diagops_impl_range rows = w->outside ? diagops_impl_range_of(first, w->rows.count) : diagops_impl_rows_of(w);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            uint8_t *const row = w->dst + b * w->batch.to + i * w->rows.to;
            const int64_t begin = diagops_impl_clamp(i + w->band.lo, 0, w->cols.count) * width;
            const int64_t end = diagops_impl_clamp(i + w->band.hi + 1, 0, w->cols.count) * width;
            const uint8_t *const src = w->src ? w->src + b * w->batch.from + i * w->rows.from + begin : NULL;
            if (w->outside && begin) diagops_impl_long_run(row, NULL, outside, outside_byte, begin, width, streamed);
            if (src || w->inside)
                diagops_impl_long_run(row + begin, src, inside, inside_byte, end - begin, width, streamed);
            if (w->outside && end < row_bytes)
                diagops_impl_long_run(row + end, NULL, outside, outside_byte, row_bytes - end, width, streamed);
        }
    }
    if (streamed) diagops_impl_fence();
}

DIAGOPS_IMPL_END

#endif
