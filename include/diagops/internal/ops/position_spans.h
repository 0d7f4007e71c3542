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
DGOP_INLINE void dgop_write_span(const dgop_queries *q, const dgop_query_cursor *row, int64_t begin, int64_t end,
                                 const void *constant, dgop_chunk pattern, dgop_spanning how,
                                 dgop_line_copier copy_line) {
    const int64_t width = q->width;
    const int64_t bytes = (end - begin) * width;
    if (how == DGOP_STRIDED_SPANS) {
        const dgop_axis line = {end - begin, q->planes[DGOP_DST].col_step, constant ? 0 : q->planes[DGOP_SRC].col_step};
        if (bytes > 0)
            copy_line(row->dst + begin * line.dst_step,
                      constant ? (const uint8_t *)constant : row->src + begin * line.src_step, line.count,
                      line.dst_step, line.src_step);
    } else if (how == DGOP_COPIED_SPANS && !constant) {
        if (row->src != row->dst) DGOP_MEMMOVE(row->dst + begin * width, row->src + begin * width, (size_t)bytes);
    } else if (DGOP_LIBC_IS_WIDER && bytes >= DGOP_MEMSET_BYTES && dgop_byte_of(pattern) >= 0) {
        DGOP_MEMSET(row->dst + begin * width, dgop_byte_of(pattern), (size_t)bytes);
    } else {
        dgop_write_run(row->dst + begin * width, NULL, pattern, false, bytes, width);
    }
}

DGOP_INLINE void dgop_write_spans(const dgop_queries *q, const dgop_segments *table, dgop_spanning how,
                                  dgop_line_copier copy_line) {
    const dgop_chunk inside = dgop_pattern(q->inside, q->width);
    const dgop_chunk outside = dgop_pattern(q->outside, q->width);
    int32_t group = -1;
    const dgop_segment *first = table->segments; /* from the group's first segment to its last */
    const dgop_segment *end = first;
    dgop_query_cursor at = dgop_cursor_of(q, 0);
    for (int64_t left = q->rows;; dgop_skip_queries(&at, q, 1)) {
        const dgop_query row = dgop_query_of(q, at);
        if (!DGOP_LIKELY(row.group == group)) {
            group = row.group;
            for (first = table->segments, end = first + table->count; first < end && first->group != group;) ++first;
            while (first < end && end[-1].group != group) --end;
        }
        int64_t done = 0;
        for (const dgop_segment *segment = first; segment < end; ++segment) {
            const dgop_range seen = {dgop_max(segment->begin, row.lowest - segment->offset),
                                     dgop_min(segment->end, row.highest + 1 - segment->offset)};
            if (segment->group != group || seen.begin >= seen.end) continue;
            if (seen.begin > done) dgop_write_span(q, &at, done, seen.begin, q->outside, outside, how, copy_line);
            dgop_write_span(q, &at, seen.begin, seen.end, how == DGOP_COPIED_SPANS ? NULL : q->inside, inside, how,
                            copy_line);
            done = seen.end;
        }
        dgop_write_span(q, &at, done, q->cols, q->outside, outside, how, copy_line);
        if (--left == 0) return;
    }
}

DGOP_OUTLINE void dgop_span_rows(const dgop_queries *DGOP_RESTRICT q, const dgop_segments *DGOP_RESTRICT table,
                                 dgop_line_copier copy_line) {
    if (!q->outside) return; /* it always has one, and now the compiler knows */
    if (!dgop_has_contiguous_rows(q))
        dgop_write_spans(q, table, DGOP_STRIDED_SPANS, copy_line);
    else if (q->inside)
        dgop_write_spans(q, table, DGOP_FILLED_SPANS, copy_line);
    else
        dgop_write_spans(q, table, DGOP_COPIED_SPANS, copy_line);
}

DGOP_END

#endif
