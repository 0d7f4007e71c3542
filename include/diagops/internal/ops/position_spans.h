/* Rows whose columns are a few segments. Each is written once, from left to right, as spans to fill or copy. */
#ifndef DGOP_OPS_POSITION_SPANS_H
#define DGOP_OPS_POSITION_SPANS_H

#include "../engine/line.h"
#include "position_rows.h"
#include "position_segments.h"

DGOP_BEGIN

/* How spans are written. It is a constant. */
typedef int32_t dgop_spanning;
enum { DGOP_FILLED_SPANS, DGOP_COPIED_SPANS, DGOP_STRIDED_SPANS };

/* Writes some columns of a row, which may be none: a constant, or the source if that is NULL. */
DGOP_INLINE void dgop_write_span(const dgop_job *job, const dgop_query *row, int64_t begin, int64_t end,
                                 const void *constant, dgop_chunk pattern, dgop_spanning how, int64_t width,
                                 dgop_line_copier copy_line) {
    const int64_t bytes = (end - begin) * width;
    if (how == DGOP_STRIDED_SPANS) {
        const dgop_axis line = {end - begin, job->dst.m.col_stride * width,
                                constant ? 0 : job->src.m.col_stride * width};
        if (bytes > 0)
            copy_line(row->dst + begin * line.dst_step,
                      constant ? (const uint8_t *)constant : row->src + begin * line.src_step, line.count,
                      line.dst_step, line.src_step);
    } else if (how == DGOP_COPIED_SPANS && !constant) {
        if (row->src != row->dst) DGOP_MEMMOVE(row->dst + begin * width, row->src + begin * width, (size_t)bytes);
    } else if (DGOP_LIBC_IS_WIDER && bytes >= DGOP_MEMSET_BYTES) {
        dgop_fill(row->dst + begin * width, pattern, bytes, width);
    } else {
        dgop_write_run(row->dst + begin * width, NULL, pattern, false, bytes, width);
    }
}

DGOP_INLINE void dgop_write_spans(const dgop_job *job, const dgop_queries *q, const dgop_segments *table,
                                  dgop_spanning how, int64_t width, dgop_line_copier copy_line) {
    const dgop_chunk inside = dgop_pattern(job->inside ? job->inside : job->outside, width);
    const dgop_chunk outside = dgop_pattern(job->outside, width);
    int32_t group = -1;
    const dgop_segment *first = table->segments; /* from the group's first segment to its last */
    const dgop_segment *end = first;
    for (int64_t b = q->matrices.begin; b < q->matrices.end; ++b) {
        for (int64_t i = q->rows.begin; i < q->rows.end; ++i) {
            const dgop_query row = dgop_query_of(job, b, i, width);
            if (!DGOP_LIKELY(row.group == group)) {
                group = row.group;
                for (first = table->segments, end = first + table->count; first < end && first->group != group;)
                    ++first;
                while (first < end && end[-1].group != group) --end;
            }
            int64_t done = 0;
            for (const dgop_segment *segment = first; segment < end; ++segment) {
                const dgop_range seen = {dgop_max(segment->begin, row.lowest - segment->offset),
                                         dgop_min(segment->end, row.highest + 1 - segment->offset)};
                if (segment->group != group || seen.begin >= seen.end) continue;
                if (seen.begin > done)
                    dgop_write_span(job, &row, done, seen.begin, job->outside, outside, how, width, copy_line);
                dgop_write_span(job, &row, seen.begin, seen.end, how == DGOP_COPIED_SPANS ? NULL : job->inside, inside,
                                how, width, copy_line);
                done = seen.end;
            }
            dgop_write_span(job, &row, done, job->dst.m.cols, job->outside, outside, how, width, copy_line);
        }
    }
}

DGOP_OUTLINE void dgop_span_rows(const dgop_job *DGOP_RESTRICT job, const dgop_queries *DGOP_RESTRICT q,
                                 const dgop_segments *DGOP_RESTRICT table, int64_t width, dgop_line_copier copy_line) {
    if (!job->outside) return; /* it always has one, and now the compiler knows */
    if (!dgop_has_contiguous_rows(job))
        dgop_write_spans(job, q, table, DGOP_STRIDED_SPANS, width, copy_line);
    else if (job->inside)
        dgop_write_spans(job, q, table, DGOP_FILLED_SPANS, width, copy_line);
    else
        dgop_write_spans(job, q, table, DGOP_COPIED_SPANS, width, copy_line);
}

DGOP_END

#endif
