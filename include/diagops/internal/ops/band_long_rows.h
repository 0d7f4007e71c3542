/* Contiguous rows that are long enough for a call per run: to libc, or to stores past the cache. */
#ifndef DGOP_OPS_BAND_LONG_ROWS_H
#define DGOP_OPS_BAND_LONG_ROWS_H

#include "../engine/rows.h"

DGOP_BEGIN

DGOP_INLINE bool dgop_can_stream(const dgop_walk *w) {
    return dgop_is_contiguous(w) && ((uintptr_t)w->dst & (uintptr_t)(w->width - 1)) == 0;
}

/* Whether the whole call, of which the walk may be a part, passes more bytes than the cache keeps. The band is taken to
 * be as wide in every row as in the middle one. A plain copy or fill is left to libc, which has its own rule. */
static inline bool dgop_wants_streaming(const dgop_walk *w) {
    if (!DGOP_HAS_STREAMING || w->cols.count < DGOP_LONG_ROW_BYTES / 16 || !dgop_can_stream(w)) return false;
    const int64_t cols = w->cols.count;
    const int64_t middle = w->rows.count / 2;
    const int64_t in_band = dgop_clamp(middle + w->band.hi + 1, 0, cols) - dgop_clamp(middle + w->band.lo, 0, cols);
    const int64_t touched = (w->outside ? cols - in_band : 0) + (w->src ? 2 * in_band : w->inside ? in_band : 0);
    const int64_t enough = DIAGOPS_STREAM_BYTES;
    return (w->outside || in_band < cols) && (w->outside ? cols : 2 * in_band) * w->width >= DGOP_LONG_ROW_BYTES &&
           (uint64_t)(w->job->matrices * w->rows.count * w->width) * (uint64_t)touched >= (uint64_t)enough;
}

/* A constant that is ready to fill runs. */
typedef struct {
    dgop_chunk pattern;
    int64_t width;
    int32_t byte; /* the byte that the pattern repeats, or -1 */
} dgop_filler;

/* NULL gives zeros. */
static inline dgop_filler dgop_filler_of(const void *element, int64_t width) {
    const dgop_chunk pattern = dgop_pattern(element, width);
    const dgop_filler filler = {pattern, width, dgop_byte_of(pattern)};
    return filler;
}

/* Copies a run from src, or fills it if src is NULL: with memset if `byte` is not negative. */
static inline void dgop_cached_run(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, int32_t byte, int64_t bytes,
                                   int64_t width) {
    if (src)
        DGOP_MEMMOVE(dst, src, (size_t)bytes);
    else if (byte >= 0)
        DGOP_MEMSET(dst, byte, (size_t)bytes);
    else
        dgop_fill(dst, pattern, bytes, width);
}

/* Copies a run from src, or fills it if src is NULL, past the cache. dst is aligned to `width`. Only whole cache lines
 * are streamed: a line that gets both kinds of store goes to memory in pieces, slower than with either. */
DGOP_OUTLINE void dgop_stream_run(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, int64_t bytes, int64_t width) {
    const int64_t cache_line = DGOP_CACHE_LINE_BYTES;
    const int64_t head = dgop_min((int64_t)((0 - (uintptr_t)dst) % (uintptr_t)cache_line), bytes);
    const int64_t tail = bytes - ((bytes - head) & (cache_line - 1));
    dgop_cached_run(dst, src, pattern, -1, head, width);
    for (int64_t at = head; at < tail; at += cache_line) {
        DGOP_UNROLL
        for (int64_t n = 0; n < cache_line; n += DGOP_CHUNK_BYTES)
            dgop_stream_chunk(dst + at + n, src ? dgop_load_chunk(src + at + n) : pattern);
    }
    dgop_cached_run(dst + tail, src ? src + tail : NULL, pattern, -1, bytes - tail, width);
}

/* Copies or fills a run, through the cache or past it. */
DGOP_OUTLINE void dgop_long_run(uint8_t *dst, const uint8_t *src, const dgop_filler *filler, int64_t bytes,
                                bool streamed) {
    if (streamed)
        dgop_stream_run(dst, src, filler->pattern, bytes, filler->width);
    else
        dgop_cached_run(dst, src, filler->pattern, filler->byte, bytes, filler->width);
}

/* Writes the rows from `first` on, in each of the walk's matrices. */
DGOP_OUTLINE void dgop_band_long_rows(const dgop_walk *w, int64_t first, bool streamed) {
    const int64_t width = w->width;
    const int64_t row_bytes = w->cols.count * width;
    const dgop_filler inside = dgop_filler_of(w->inside, width);
    const dgop_filler outside = dgop_filler_of(w->outside, width);
    const dgop_range rows = w->outside ? dgop_range_of(first, w->rows.count) : dgop_rows_of(w);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            uint8_t *const row = w->dst + b * w->batch.dst_step + i * w->rows.dst_step;
            const int64_t begin = dgop_clamp(i + w->band.lo, 0, w->cols.count) * width;
            const int64_t end = dgop_clamp(i + w->band.hi + 1, 0, w->cols.count) * width;
            const uint8_t *const src = w->src ? w->src + b * w->batch.src_step + i * w->rows.src_step + begin : NULL;
            if (w->outside && begin) dgop_long_run(row, NULL, &outside, begin, streamed);
            if (src || w->inside) dgop_long_run(row + begin, src, &inside, end - begin, streamed);
            if (w->outside && end < row_bytes) dgop_long_run(row + end, NULL, &outside, row_bytes - end, streamed);
        }
    }
    if (streamed) dgop_fence();
}

DGOP_END

#endif
