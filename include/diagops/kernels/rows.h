/* A band job whose rows are contiguous: each row is at most three runs. */
#ifndef DIAGOPS_KERNELS_ROWS_H
#define DIAGOPS_KERNELS_ROWS_H

#include "plane.h"
#include "share.h"
#include "stream.h"

DIAGOPS_IMPL_BEGIN

/* The rows of one matrix that an edge of the band crosses. Where rows follow each other without a gap, the outside
 * after one row's band and before the next row's is a single run:
 *
 *   ..####::::
 *   :::####...  */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_edge_rows(const diagops_impl_job *job, uint8_t *dst, const uint8_t *src,
                                                      int64_t first, int64_t last) {
    const int64_t width = job->width;
    const int64_t row_bytes = job->cols.count * width;
    const diagops_impl_axis rows = job->rows;
    const bool has_inside = job->inside != NULL;
    const bool has_outside = job->outside != NULL;
    const diagops_impl_vec inside = diagops_impl_pattern(has_inside ? job->inside : diagops_impl_zero(), width);
    const diagops_impl_vec outside = diagops_impl_pattern(has_outside ? job->outside : diagops_impl_zero(), width);
    const bool gapless = rows.to == row_bytes;
    int64_t left = (first + job->band.lo) * width;
    int64_t right = (first + job->band.hi + 1) * width;

    for (int64_t i = first; i < last; ++i, left += width, right += width) {
        uint8_t *const row = dst + i * rows.to;
        const int64_t begin = diagops_impl_max(left, 0);
        const int64_t end = diagops_impl_min(right, row_bytes);
        if (has_outside && begin > 0 && (!gapless || i == first)) diagops_impl_fill(row, outside, begin, width);
        if (src)
            diagops_impl_copy_run(row + begin, src + i * rows.from + begin, end - begin);
        else if (has_inside)
            diagops_impl_fill_run(row + begin, inside, end - begin, width);
        if (has_outside) {
            const int64_t next = gapless && i + 1 < last ? diagops_impl_max(left + width, 0) : 0;
            diagops_impl_fill_run(row + end, outside, row_bytes - end + next, width);
        }
    }
}

/* Rows that lie wholly inside the band or wholly outside it are one plane, and if they are dense one run. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_whole_rows(const diagops_impl_job *job, uint8_t *dst, const uint8_t *src,
                                                       const void *value, int64_t first, int64_t last) {
    if (!src && !value) return;
    const diagops_impl_axis rows = {last - first, job->rows.to, src ? job->rows.from : 0};
    const diagops_impl_axis cols = {job->cols.count, job->width, src ? job->width : 0};
    job->move(dst + first * rows.to, src ? src + first * rows.from : (const uint8_t *)value, &rows, &cols);
}

static inline void diagops_impl_band_by_rows(const diagops_impl_job *job) {
    const int64_t rows = job->rows.count;
    const diagops_impl_range reached = diagops_impl_band_rows(job->band, rows, job->cols.count);
    diagops_impl_range covered;
    covered.begin = diagops_impl_clamp(job->cols.count - 1 - job->band.hi, reached.begin, reached.end);
    covered.end = diagops_impl_clamp(1 - job->band.lo, covered.begin, reached.end);
    if (covered.end - covered.begin < 2) covered.begin = covered.end = reached.end; /* not worth a call of its own */

    for (int64_t b = 0; b < job->batch.count; ++b) {
        uint8_t *const dst = job->dst + b * job->batch.to;
        const uint8_t *const src = job->src ? job->src + b * job->batch.from : NULL;
        if (reached.begin > 0) diagops_impl_band_whole_rows(job, dst, NULL, job->outside, 0, reached.begin);
        if (reached.begin < covered.begin) diagops_impl_band_edge_rows(job, dst, src, reached.begin, covered.begin);
        if (covered.begin < covered.end) {
            diagops_impl_band_whole_rows(job, dst, src, job->inside, covered.begin, covered.end);
        }
        if (covered.end < reached.end) diagops_impl_band_edge_rows(job, dst, src, covered.end, reached.end);
        if (reached.end < rows) diagops_impl_band_whole_rows(job, dst, NULL, job->outside, reached.end, rows);
    }
}

#if DIAGOPS_IMPL_CAN_STREAM
/* Each run has up to two cache lines that cannot be streamed. In shorter rows those are too many of them. */
enum { DIAGOPS_IMPL_STREAM_ROW_BYTES = 1024 };

static inline bool diagops_impl_wants_streaming(const diagops_impl_job *job) {
    const int64_t row_bytes = job->cols.count * job->width;
    const int64_t enough = DIAGOPS_STREAM_BYTES;
    return row_bytes >= DIAGOPS_IMPL_STREAM_ROW_BYTES && job->matrices * job->rows.count * row_bytes >= enough &&
           (uintptr_t)job->dst % (uintptr_t)job->width == 0 &&
           job->matrices * diagops_impl_work(job, job->rows.count) * job->width >= enough;
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_band_streamed(const diagops_impl_job *job) {
    const int64_t width = job->width;
    const int64_t cols = job->cols.count;
    const diagops_impl_vec inside = diagops_impl_pattern(job->inside ? job->inside : diagops_impl_zero(), width);
    const diagops_impl_vec outside = diagops_impl_pattern(job->outside ? job->outside : diagops_impl_zero(), width);
    for (int64_t b = 0; b < job->batch.count; ++b) {
        for (int64_t i = 0; i < job->rows.count; ++i) {
            uint8_t *const row = job->dst + b * job->batch.to + i * job->rows.to;
            const int64_t begin = diagops_impl_clamp(i + job->band.lo, 0, cols) * width;
            const int64_t end = diagops_impl_clamp(i + job->band.hi + 1, 0, cols) * width;
            const uint8_t *const src = job->src ? job->src + b * job->batch.from + i * job->rows.from + begin : NULL;
            if (job->outside) diagops_impl_stream_run(row, NULL, outside, begin, width);
            if (src || job->inside) diagops_impl_stream_run(row + begin, src, inside, end - begin, width);
            if (job->outside) diagops_impl_stream_run(row + end, NULL, outside, cols * width - end, width);
        }
    }
    diagops_impl_fence();
}
#endif

DIAGOPS_IMPL_END

#endif
