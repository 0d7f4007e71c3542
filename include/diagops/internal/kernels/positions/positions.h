/* The kernel of the masks by position. Rows are spans where the columns are a few runs, and otherwise come from
 * comparing labels. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_POSITIONS_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_POSITIONS_H

#include "../../run/share.h"
#include "patch.h"
#include "spans.h"

DIAGOPS_IMPL_BEGIN

/* One element, for any strides. */
DIAGOPS_IMPL_INLINE void diagops_impl_decide(const diagops_impl_job *job, int64_t b, int64_t i, int64_t j,
                                             diagops_impl_token row, int64_t width) {
    const void *const within = job->inside ? job->inside : diagops_impl_at(&job->src, b, i, j, width);
    diagops_impl_move_element(
        diagops_impl_at(&job->dst, b, i, j, width),
        diagops_impl_sees(row, diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j), job->band) ? within
                                                                                                     : job->outside,
        width);
}

#if DIAGOPS_IMPL_SIMDE
DIAGOPS_IMPL_INLINE void diagops_impl_compare_query(const diagops_impl_job *job, const diagops_impl_query *row,
                                                    diagops_impl_labels labels, int64_t width) {
    const int64_t cols = job->dst.m.cols;
    const int64_t lowest = diagops_impl_max(row->lowest, INT32_MIN);
    const int64_t highest = diagops_impl_min(row->highest, INT32_MAX);
    if (row->group < 0 || lowest > highest) {
        diagops_impl_fill(row->dst, diagops_impl_splat(job->outside, width), cols * width, width);
        return;
    }
    const diagops_impl_sight sight = diagops_impl_sight_of(row->group, lowest, highest);
    const diagops_impl_lanes inside = diagops_impl_splat_lanes(job->inside ? job->inside : job->outside, width);
    const diagops_impl_lanes outside = diagops_impl_splat_lanes(job->outside, width);
    /* NOLINTBEGIN(bugprone-branch-clone): the usual cases get loops without tests */
    if (labels.positions && labels.groups && !row->src)
        diagops_impl_compare_row(row->dst, NULL, cols, labels, sight, inside, outside, width);
    else if (labels.positions && labels.groups)
        diagops_impl_compare_row(row->dst, row->src, cols, labels, sight, inside, outside, width);
    else if (labels.groups && !row->src)
        diagops_impl_compare_row(row->dst, NULL, cols, labels, sight, inside, outside, width);
    else
        diagops_impl_compare_row(row->dst, row->src, cols, labels, sight, inside, outside, width);
    /* NOLINTEND(bugprone-branch-clone) */
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_compare_rows(const diagops_impl_job *job, const diagops_impl_queries *q,
                                                   int64_t width) {
    const int64_t cols = job->dst.m.cols;
    for (int64_t b = q->matrices.begin; b < q->matrices.end; ++b) {
        int64_t i = q->rows.begin;
#if DIAGOPS_IMPL_SIMDE
        const bool vectors = diagops_impl_has_contiguous_rows(job) && diagops_impl_has_contiguous_labels(job) &&
                             cols >= diagops_impl_compared(width) && cols <= INT32_MAX;
        for (int64_t tried = i; vectors && i < q->rows.end; ++i) {
            const diagops_impl_query row = diagops_impl_query_of(job, b, i, width);
            diagops_impl_compare_query(job, &row, diagops_impl_labels_of(job, b), width);
            if (i < tried || q->rows.end - i < DIAGOPS_IMPL_LEAST_PROMPT || !job->inside || row.group < 0) continue;
            const int64_t prompt = diagops_impl_prompt_length(job, b, i, q->rows.end);
            tried = i + prompt;
            if (prompt >= DIAGOPS_IMPL_LEAST_PROMPT && diagops_impl_patch_rows(job, b, i, prompt, width)) i = tried - 1;
        }
#endif
        for (; i < q->rows.end; ++i) {
            const diagops_impl_token row = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i);
            for (int64_t j = 0; j < cols; ++j) diagops_impl_decide(job, b, i, j, row, width);
        }
    }
}

typedef void (*diagops_impl_comparer)(const diagops_impl_job *job, const diagops_impl_queries *q);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_compare_rows, diagops_impl_comparer,
                       (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job,
                        const diagops_impl_queries *DIAGOPS_IMPL_RESTRICT q),
                       job, q)

/* Element by element, in a block of matrices at once. If they share their labels, each element is one line. */
DIAGOPS_IMPL_INLINE void diagops_impl_decide_across(const diagops_impl_job *job, const diagops_impl_queries *q,
                                                    int64_t width) {
    const bool shared = diagops_impl_shares_labels(job, DIAGOPS_IMPL_ROW_LABELS) &&
                        diagops_impl_shares_labels(job, DIAGOPS_IMPL_COL_LABELS);
    const diagops_impl_axis batch = {q->matrices.end, job->dst.m.batch_stride * width, job->src.m.batch_stride * width};
    const int64_t block = diagops_impl_max(diagops_impl_block_of(batch), 16);
    for (int64_t first = 0; first < batch.count; first += block) {
        const int64_t count = diagops_impl_min(block, batch.count - first);
        for (int64_t i = q->rows.begin; i < q->rows.end; ++i) {
            for (int64_t j = 0; j < job->dst.m.cols; ++j) {
                for (int64_t b = first; !shared && b < first + count; ++b)
                    diagops_impl_decide(job, b, i, j, diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i), width);
                if (!shared) continue;
                const void *const constant =
                    diagops_impl_sees(diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, 0, i),
                                      diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, 0, j), job->band)
                        ? job->inside
                        : job->outside;
                diagops_impl_copy_any_line(diagops_impl_at(&job->dst, first, i, j, width),
                                           constant ? (const uint8_t *)constant
                                                    : diagops_impl_at(&job->src, first, i, j, width),
                                           diagops_impl_axis_of(count, batch.to, constant ? 0 : batch.from), width);
            }
        }
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_decide_across, diagops_impl_comparer,
                       (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job,
                        const diagops_impl_queries *DIAGOPS_IMPL_RESTRICT q),
                       job, q)

/* Does the matrices, from the first on, whose columns are a few runs, and moves the first past them. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_span_matrices(const diagops_impl_job *job, diagops_impl_queries *q,
                                                     diagops_impl_spanner spanner) {
    const int64_t step = diagops_impl_shares_labels(job, DIAGOPS_IMPL_COL_LABELS) ? q->matrices.end : 1;
    diagops_impl_token_runs table;
    for (; q->matrices.begin < q->matrices.end; q->matrices.begin += step) {
        const diagops_impl_queries some = {{q->matrices.begin, q->matrices.begin + step}, q->rows};
        diagops_impl_cut_runs(&table, job, q->matrices.begin);
        if (table.count < 0) return;
        spanner(job, &some, &table);
    }
}

/* Makes the rows the destination's outer axis, and brings the band so close that adding a position cannot overflow. */
DIAGOPS_IMPL_INLINE void diagops_impl_arrange_mask(diagops_impl_job *own, const diagops_impl_job *job) {
    const int64_t far_enough = (int64_t)1 << 61;
    const diagops_layout *const m = &job->dst.m;

    *own = *job;
    own->band = diagops_impl_band_of(diagops_impl_clamp(job->band.lo, -far_enough, far_enough),
                                     diagops_impl_clamp(job->band.hi, -far_enough, far_enough));
    if (!diagops_impl_is_inner(diagops_impl_axis_of(m->rows, m->row_stride, 0),
                               diagops_impl_axis_of(m->cols, m->col_stride, 0)))
        return;
    own->band = diagops_impl_band_transposed(own->band);
    own->dst.m = diagops_transposed(job->dst.m);
    own->src.m = diagops_transposed(job->src.m);
    for (int32_t n = 0; n < 4; ++n) own->extra[n] = job->extra[n ^ 1];
}

DIAGOPS_IMPL_INLINE void diagops_impl_position_kernel(const diagops_impl_job *job, int64_t width) {
    diagops_impl_job own;
    diagops_impl_arrange_mask(&own, job);
    const diagops_layout *const m = &own.dst.m;
    diagops_impl_queries q = {{0, m->batch}, diagops_impl_share_of(job, m->rows)};
    if (m->batch >= 8 && (diagops_impl_abs(m->batch_stride) < diagops_impl_abs(m->col_stride) ||
                          m->rows * m->cols <= DIAGOPS_IMPL_FEW_ELEMENTS)) {
        diagops_impl_decide_across_for(width)(&own, &q);
        return;
    }
    /* To cut runs for one short row takes longer than to compare its labels. */
    if (DIAGOPS_IMPL_SIMDE && m->rows == 1 && m->cols <= 1024 &&
        !diagops_impl_shares_labels(&own, DIAGOPS_IMPL_COL_LABELS)) {
        diagops_impl_compare_rows_for(width)(&own, &q);
        return;
    }
    for (diagops_impl_span_matrices(&own, &q, diagops_impl_span_rows_for(width)); q.matrices.begin < m->batch;
         diagops_impl_span_matrices(&own, &q, diagops_impl_span_rows_for(width))) {
        const diagops_impl_queries some = {{q.matrices.begin, diagops_impl_shares_labels(&own, DIAGOPS_IMPL_COL_LABELS)
                                                                  ? m->batch
                                                                  : q.matrices.begin + 1},
                                           q.rows};
        diagops_impl_compare_rows_for(width)(&own, &some);
        q.matrices.begin = some.matrices.end;
    }
}

DIAGOPS_IMPL_END

#endif
