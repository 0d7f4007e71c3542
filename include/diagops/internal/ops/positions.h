/* The kernel of the masks by position and by interval. Rows are spans where the columns are a few segments, and
 * otherwise come from comparing labels. */
#ifndef DGOP_OPS_POSITIONS_H
#define DGOP_OPS_POSITIONS_H

#include "../engine/share.h"
#include "position_intervals.h"
#include "position_patches.h"
#include "position_spans.h"

DGOP_BEGIN

/* What the masks need of a width. */
typedef struct {
    dgop_query_writer compare_rows, compare_intervals, mask_elements;
    dgop_line_copier copy_line;
} dgop_position_parts;

/* Writes a set as spans if that pays, and with it all later sets that share its columns. It says whether it did.
 * Cutting reads all labels, as comparing one row does, and the cuts are paid for by the rows that share them. */
DGOP_OUTLINE bool dgop_try_spans(dgop_queries *q, dgop_line_copier copy_line) {
    const bool labelled = !q->col_slope || dgop_is_given(q, DGOP_COL_GROUPS);
    const bool shared = dgop_sets_share_columns(q);
    const bool comparable = dgop_can_compare(q);
    const int64_t rows = shared ? q->sets * q->rows : q->rows;
    if (!dgop_rows_share_columns(q) || (labelled && comparable && rows == 1)) return false;
    dgop_segments table;
    if (!dgop_find_segments(&table, q, labelled && comparable ? DGOP_SEGMENT_COLUMNS + DGOP_CUT_COLUMNS / rows : 1) ||
        (!table.ascending &&
         table.count * (int64_t)(comparable ? DGOP_SPAN_COLUMNS : DGOP_STRIDED_SPAN_COLUMNS) > q->cols))
        return false;
    do dgop_span_rows(q, &table, copy_line);
    while (shared && dgop_next_set(q));
    return true;
}

/* Writes a set from the labels of all its columns. */
DGOP_OUTLINE void dgop_mask_by_labels(const dgop_queries *q, const dgop_position_parts *parts) {
    const dgop_query_writer compare = q->col_intervals ? parts->compare_intervals : parts->compare_rows;
    if (!dgop_can_compare(q))
        parts->mask_elements(q);
    else if (!dgop_has_contiguous_labels(q))
        dgop_compare_gathered(q, compare);
#if DGOP_HAS_VECTORS
    else if (q->inside && !q->col_intervals && q->rows >= DGOP_LEAST_PROMPT && q->cols >= DGOP_PROMPT_COLUMNS &&
             dgop_rows_share_columns(q))
        dgop_patch_prompts(q, compare);
#endif
    else
        compare(q);
}

/* Writes a set whose columns have intervals. */
DGOP_INLINE void dgop_mask_by_intervals(const dgop_queries *q, const dgop_position_parts *parts) {
    for (dgop_range alike = {0, 0}; alike.end < q->cols;) {
        const int64_t done = alike.end;
        dgop_queries part;
        alike = dgop_find_alike(q, done);
        if (alike.begin < alike.end) dgop_write_alike(q, alike, done == 0);
        if (done == alike.begin) continue;
        dgop_slice_queries(&part, q, dgop_range_of(0, q->rows), dgop_range_of(done, alike.begin));
        dgop_mask_by_labels(&part, parts);
    }
}

/* Writes sets that follow the batch, a column at a time, in a block of matrices. If those share their labels, each
 * column is one line. */
DGOP_OUTLINE void dgop_mask_over_batch(const dgop_queries *all, bool shared, const dgop_position_parts *parts) {
    const dgop_axis batch = {all->rows, all->planes[DGOP_DST].row_step, all->planes[DGOP_SRC].row_step};
    const int64_t block = dgop_max(dgop_block_of(batch), DGOP_BATCH_LINE);
    for (int64_t first = 0; first < batch.count; first += block) {
        dgop_queries q;
        dgop_slice_queries(&q, all, dgop_range_of(first, dgop_min(first + block, batch.count)),
                           dgop_range_of(0, all->cols));
        do {
            if (!shared) {
                parts->mask_elements(&q);
                continue;
            }
            const dgop_query_cursor at = dgop_cursor_of(&q, 0);
            const dgop_query row = dgop_query_of(&q, at);
            for (int64_t j = 0; j < q.cols; ++j) {
                const bool sees = dgop_query_sees(&row, dgop_column_at(&q, j));
                parts->copy_line(at.dst + j * q.planes[DGOP_DST].col_step,
                                 sees ? at.src + j * q.planes[DGOP_SRC].col_step : (const uint8_t *)q.outside, q.rows,
                                 batch.dst_step, sees ? batch.src_step : 0);
            }
        } while (dgop_next_set(&q));
    }
}

/* Whether all sets have the same labels. */
DGOP_INLINE bool dgop_has_common_labels(const dgop_queries *q) {
    int64_t steps = 0;
    for (int32_t n = DGOP_EXTRA; n < DGOP_PLANES; ++n) steps |= q->planes[n].set_step;
    return steps == 0;
}

/* The rows are the destination's outer axis, whichever that is in the job. */
DGOP_OUTLINE void dgop_position_any_width(const dgop_job *job, int64_t width, const dgop_position_parts *parts) {
    const diagops_layout *const m = &job->dst.m;
    dgop_queries q;
    dgop_start_queries(&q, job,
                       dgop_is_inner(dgop_axis_of(m->rows, m->row_stride, 0), dgop_axis_of(m->cols, m->col_stride, 0)),
                       width);
    const int64_t elements = q.rows * q.cols;
    if (dgop_is_shared(job)) {
        const dgop_queries all = q;
        const dgop_range rows = dgop_share_of(job, q.rows);
        if (rows.begin == rows.end) return;
        dgop_slice_queries(&q, &all, rows, dgop_range_of(0, q.cols));
    }
    const bool shared = dgop_has_common_labels(&q);
    const dgop_plane *const dst = &q.planes[DGOP_DST];
    const bool over_batch = q.sets >= DGOP_LEAST_BATCH && (dgop_abs(dst->set_step) < dgop_abs(dst->col_step) ||
                                                           (shared && elements <= DGOP_FEW_ELEMENTS));
    /* A matrix with one row or few elements does not repay a set of its own. */
    if (over_batch || (q.sets > q.rows && (q.rows == 1 || elements <= DGOP_SMALL_MASK_ELEMENTS))) dgop_follow_batch(&q);
    if (over_batch) {
        dgop_mask_over_batch(&q, shared, parts);
        return;
    }
    bool cutting = true;
    do {
        if (q.col_intervals) {
            dgop_mask_by_intervals(&q, parts);
        } else if (!cutting || !dgop_try_spans(&q, parts->copy_line)) {
            cutting = !dgop_sets_share_columns(&q);
            dgop_mask_by_labels(&q, parts);
        }
    } while (dgop_next_set(&q));
}

DGOP_END

#endif
