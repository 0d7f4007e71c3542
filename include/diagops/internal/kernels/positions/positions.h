/* The kernel of the masks by position. It writes each row once, from left to right: as spans where the columns are a
 * few runs, and otherwise by comparing labels. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_POSITIONS_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_POSITIONS_H

#include "../../move/line.h"
#include "../../run/share.h"
#include "compare.h"

DIAGOPS_IMPL_BEGIN

/* A row of the walk, and the positions that it sees. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src; /* NULL for a constant */
    int64_t lowest, highest;
    int32_t group;
} diagops_impl_query;

DIAGOPS_IMPL_INLINE diagops_impl_query diagops_impl_query_of(const diagops_impl_walk *w, int64_t b, int64_t i) {
    const diagops_impl_token token = diagops_impl_token_at(w->job, DIAGOPS_IMPL_ROW_LABELS, b, i);
    const diagops_impl_query query = {diagops_impl_dst_at(w, b, i, 0),
                                      w->inside ? NULL : diagops_impl_src_at(w, b, i, 0),
                                      token.position + w->job->band.lo, token.position + w->job->band.hi, token.group};
    return query;
}

/* Writes some columns of a row, which may be none: a constant, or the source if that is NULL. */
DIAGOPS_IMPL_INLINE void diagops_impl_write_span(const diagops_impl_walk *w, const diagops_impl_query *row,
                                                 int64_t begin, int64_t end, const void *constant,
                                                 diagops_impl_vec pattern, bool contiguous, int64_t width) {
    const int64_t bytes = (end - begin) * width;
    if (bytes <= 0 || (!constant && row->src == row->dst)) return;
    uint8_t *const dst = row->dst + begin * (contiguous ? width : w->cols.to);
    if (!contiguous)
        diagops_impl_copy_any_line(dst, constant ? (const uint8_t *)constant : row->src + begin * w->cols.from,
                                   diagops_impl_axis_of(end - begin, w->cols.to, constant ? 0 : w->cols.from), width);
    else if (!constant)
        memmove(dst, row->src + begin * width, (size_t)bytes);
    else if (bytes >= DIAGOPS_IMPL_MEMSET_BYTES)
        diagops_impl_fill(dst, pattern, bytes, width);
    else
        diagops_impl_write_run(dst, NULL, pattern, false, bytes, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_span_rows(const diagops_impl_walk *w, int64_t b, diagops_impl_range rows,
                                                const diagops_impl_token_runs *table, bool contiguous, int64_t width) {
    const diagops_impl_vec inside = diagops_impl_splat(w->inside ? w->inside : w->outside, width);
    const diagops_impl_vec outside = diagops_impl_splat(w->outside, width);
    int32_t group = -1;
    diagops_impl_range own = {0, 0}; /* the runs from the group's first to its last */
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const diagops_impl_query row = diagops_impl_query_of(w, b, i);
        if (row.group != group) {
            group = row.group;
            own = diagops_impl_range_of(0, table->count);
            while (own.begin < own.end && table->runs[own.begin].group != group) ++own.begin;
            while (own.begin < own.end && table->runs[own.end - 1].group != group) --own.end;
        }
        int64_t done = 0;
        for (int64_t n = own.begin; n < own.end; ++n) {
            const diagops_impl_run_of_tokens *const run = &table->runs[n];
            const int64_t begin = diagops_impl_max(run->begin, row.lowest - run->offset);
            const int64_t end = diagops_impl_min(run->end, row.highest + 1 - run->offset);
            if (run->group != group || begin >= end) continue;
            diagops_impl_write_span(w, &row, done, begin, w->outside, outside, contiguous, width);
            diagops_impl_write_span(w, &row, begin, end, w->inside, inside, contiguous, width);
            done = end;
        }
        diagops_impl_write_span(w, &row, done, w->cols.count, w->outside, outside, contiguous, width);
    }
}

/* One element, for any strides. */
DIAGOPS_IMPL_INLINE void diagops_impl_decide(const diagops_impl_walk *w, int64_t b, int64_t i, int64_t j,
                                             diagops_impl_token row, diagops_impl_token col, int64_t width) {
    const void *const within = w->inside ? w->inside : diagops_impl_src_at(w, b, i, j);
    diagops_impl_move_element(diagops_impl_dst_at(w, b, i, j),
                              diagops_impl_sees(row, col, w->job->band) ? within : w->outside, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_compare_rows(const diagops_impl_walk *w, int64_t b, diagops_impl_range rows,
                                                   int64_t width) {
    const diagops_impl_job *const job = w->job;
#if DIAGOPS_IMPL_SIMDE
    if (diagops_impl_is_contiguous(w) && diagops_impl_has_contiguous_labels(job) &&
        w->cols.count >= diagops_impl_compared(width) && w->cols.count <= INT32_MAX) {
        const diagops_impl_labels labels = diagops_impl_labels_of(job, b);
        const diagops_impl_lanes inside = diagops_impl_splat_lanes(w->inside ? w->inside : w->outside, width);
        const diagops_impl_lanes outside = diagops_impl_splat_lanes(w->outside, width);
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            const diagops_impl_query row = diagops_impl_query_of(w, b, i);
            const int64_t lowest = diagops_impl_max(row.lowest, INT32_MIN);
            const int64_t highest = diagops_impl_min(row.highest, INT32_MAX);
            if (row.group < 0 || lowest > highest)
                diagops_impl_fill(row.dst, diagops_impl_splat(w->outside, width), w->cols.count * width, width);
            else if (labels.positions && labels.groups && !row.src) /* the same call, with no test left in its loop */
                diagops_impl_compare_row(row.dst, NULL, w->cols.count, labels,
                                         diagops_impl_sight_of(row.group, lowest, highest), inside, outside, width);
            else
                diagops_impl_compare_row(row.dst, row.src, w->cols.count, labels,
                                         diagops_impl_sight_of(row.group, lowest, highest), inside, outside, width);
        }
        return;
    }
#endif
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const diagops_impl_token row = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i);
        for (int64_t j = 0; j < w->cols.count; ++j)
            diagops_impl_decide(w, b, i, j, row, diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j), width);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_shares_labels(const diagops_impl_job *job, int32_t side) {
    return (!job->extra[side].data || !job->extra[side].m.batch_stride) &&
           (!job->extra[side + DIAGOPS_IMPL_GROUPS].data || !job->extra[side + DIAGOPS_IMPL_GROUPS].m.batch_stride);
}

/* Where the batch is the innermost axis, or the matrices are tiny: element by element, in a block of matrices at once.
 */
DIAGOPS_IMPL_INLINE void diagops_impl_decide_across(const diagops_impl_walk *w, int64_t width) {
    const diagops_impl_job *const job = w->job;
    const bool shared = diagops_impl_shares_labels(job, DIAGOPS_IMPL_ROW_LABELS) &&
                        diagops_impl_shares_labels(job, DIAGOPS_IMPL_COL_LABELS);
    const int64_t block = diagops_impl_max(diagops_impl_block_of(w->batch), 16);
    for (int64_t first = 0; first < w->batch.count; first += block) {
        const int64_t count = diagops_impl_min(block, w->batch.count - first);
        for (int64_t i = 0; i < w->rows.count; ++i) {
            for (int64_t j = 0; j < w->cols.count; ++j) {
                if (shared) {
                    const void *const constant =
                        diagops_impl_sees(diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, 0, i),
                                          diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, 0, j), job->band)
                            ? w->inside
                            : w->outside;
                    const diagops_impl_axis line = {count, w->batch.to, constant ? 0 : w->batch.from};
                    uint8_t *const dst = diagops_impl_dst_at(w, first, i, j);
                    const uint8_t *const src =
                        constant ? (const uint8_t *)constant : diagops_impl_src_at(w, first, i, j);
                    if (line.to == width && line.from == width && count > DIAGOPS_IMPL_LEAF_SIDE)
                        memmove(dst, src, (size_t)(count * width));
                    else
                        diagops_impl_copy_any_line(dst, src, line, width);
                }
                for (int64_t b = first; !shared && b < first + count; ++b)
                    diagops_impl_decide(w, b, i, j, diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i),
                                        diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j), width);
            }
        }
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_mask_rows(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    if (diagops_impl_is_inner(w.batch, w.cols) ||
        (w.batch.count > 1 && w.rows.count * w.cols.count <= DIAGOPS_IMPL_ACROSS_ELEMENTS)) {
        diagops_impl_decide_across(&w, width);
        return;
    }
    const diagops_impl_range rows = diagops_impl_share_of(job, w.rows.count);
    diagops_impl_token_runs table;
    for (int64_t b = 0; b < w.batch.count; ++b) {
        if (b == 0 || !diagops_impl_shares_labels(job, DIAGOPS_IMPL_COL_LABELS)) diagops_impl_cut_runs(&table, job, b);
        if (table.count < 0)
            diagops_impl_compare_rows(&w, b, rows, width);
        else if (diagops_impl_is_contiguous(&w))
            diagops_impl_span_rows(&w, b, rows, &table, true, width);
        else
            diagops_impl_span_rows(&w, b, rows, &table, false, width);
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_mask_rows, diagops_impl_kernel, (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job),
                       job)

/* Makes the rows the destination's outer axis, and brings the band so close that adding a position cannot overflow. */
DIAGOPS_IMPL_INLINE void diagops_impl_position_kernel(const diagops_impl_job *job, int64_t width) {
    const int64_t far_enough = (int64_t)1 << 61;
    const diagops_layout *const m = &job->dst.m;
    diagops_impl_job own = *job;
    own.band = diagops_impl_band_of(diagops_impl_clamp(job->band.lo, -far_enough, far_enough),
                                    diagops_impl_clamp(job->band.hi, -far_enough, far_enough));
    if (diagops_impl_is_inner(diagops_impl_axis_of(m->rows, m->row_stride, 0),
                              diagops_impl_axis_of(m->cols, m->col_stride, 0))) {
        own.band = diagops_impl_band_transposed(own.band);
        own.dst.m = diagops_transposed(job->dst.m);
        own.src.m = diagops_transposed(job->src.m);
        for (int32_t n = 0; n < 4; ++n) own.extra[n] = job->extra[n ^ 1];
    }
    diagops_impl_mask_rows_for(width)(&own);
}

DIAGOPS_IMPL_END

#endif
