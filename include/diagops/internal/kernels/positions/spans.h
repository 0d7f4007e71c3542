/* Rows whose columns are a few runs. Each is written once, from left to right, as spans to fill or copy. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_SPANS_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_SPANS_H

#include "../../move/line.h"
#include "query.h"
#include "runs.h"

DIAGOPS_IMPL_BEGIN

/* How spans are written. It is a constant. */
typedef int32_t diagops_impl_spanning;
enum { DIAGOPS_IMPL_FILLED_SPANS, DIAGOPS_IMPL_COPIED_SPANS, DIAGOPS_IMPL_STRIDED_SPANS };

/* Writes some columns of a row, which may be none: a constant, or the source if that is NULL. */
DIAGOPS_IMPL_INLINE void diagops_impl_write_span(const diagops_impl_job *job, const diagops_impl_query *row,
                                                 int64_t begin, int64_t end, const void *constant,
                                                 diagops_impl_vec pattern, diagops_impl_spanning how, int64_t width) {
    const int64_t bytes = (end - begin) * width;
    if (how == DIAGOPS_IMPL_STRIDED_SPANS) {
        const diagops_impl_axis line = {end - begin, job->dst.m.col_stride * width,
                                        constant ? 0 : job->src.m.col_stride * width};
        if (bytes > 0)
            diagops_impl_copy_any_line(row->dst + begin * line.to,
                                       constant ? (const uint8_t *)constant : row->src + begin * line.from, line,
                                       width);
    } else if (how == DIAGOPS_IMPL_COPIED_SPANS && !constant) {
        if (row->src != row->dst)
            DIAGOPS_IMPL_MEMMOVE(row->dst + begin * width, row->src + begin * width, (size_t)bytes);
    } else if (DIAGOPS_IMPL_VEC == 16 && bytes >= DIAGOPS_IMPL_MEMSET_BYTES) {
        diagops_impl_fill(row->dst + begin * width, pattern, bytes, width);
    } else {
        diagops_impl_write_run(row->dst + begin * width, NULL, pattern, false, bytes, width);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_write_spans(const diagops_impl_job *job, const diagops_impl_queries *q,
                                                  const diagops_impl_token_runs *table, diagops_impl_spanning how,
                                                  int64_t width) {
    const diagops_impl_vec inside = diagops_impl_splat(job->inside ? job->inside : job->outside, width);
    const diagops_impl_vec outside = diagops_impl_splat(job->outside, width);
    int32_t group = -1;
    const diagops_impl_run_of_tokens *first = table->runs; /* from the group's first run to its last */
    const diagops_impl_run_of_tokens *end = first;
    for (int64_t b = q->matrices.begin; b < q->matrices.end; ++b) {
        for (int64_t i = q->rows.begin; i < q->rows.end; ++i) {
            const diagops_impl_query row = diagops_impl_query_of(job, b, i, width);
            if (!DIAGOPS_IMPL_LIKELY(row.group == group)) {
                group = row.group;
                for (first = table->runs, end = first + table->count; first < end && first->group != group;) ++first;
                while (first < end && end[-1].group != group) --end;
            }
            int64_t done = 0;
            for (const diagops_impl_run_of_tokens *run = first; run < end; ++run) {
                const diagops_impl_range seen = {diagops_impl_max(run->begin, row.lowest - run->offset),
                                                 diagops_impl_min(run->end, row.highest + 1 - run->offset)};
                if (run->group != group || seen.begin >= seen.end) continue;
                if (seen.begin > done)
                    diagops_impl_write_span(job, &row, done, seen.begin, job->outside, outside, how, width);
                diagops_impl_write_span(job, &row, seen.begin, seen.end,
                                        how == DIAGOPS_IMPL_COPIED_SPANS ? NULL : job->inside, inside, how, width);
                done = seen.end;
            }
            diagops_impl_write_span(job, &row, done, job->dst.m.cols, job->outside, outside, how, width);
        }
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_span_rows(const diagops_impl_job *job, const diagops_impl_queries *q,
                                                const diagops_impl_token_runs *table, int64_t width) {
    if (!job->outside) return; /* it always has one, and now the compiler knows */
    if (!diagops_impl_has_contiguous_rows(job))
        diagops_impl_write_spans(job, q, table, DIAGOPS_IMPL_STRIDED_SPANS, width);
    else if (job->inside)
        diagops_impl_write_spans(job, q, table, DIAGOPS_IMPL_FILLED_SPANS, width);
    else
        diagops_impl_write_spans(job, q, table, DIAGOPS_IMPL_COPIED_SPANS, width);
}

typedef void (*diagops_impl_spanner)(const diagops_impl_job *job, const diagops_impl_queries *q,
                                     const diagops_impl_token_runs *table);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_span_rows, diagops_impl_spanner,
                       (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job,
                        const diagops_impl_queries *DIAGOPS_IMPL_RESTRICT q,
                        const diagops_impl_token_runs *DIAGOPS_IMPL_RESTRICT table),
                       job, q, table)

DIAGOPS_IMPL_END

#endif
