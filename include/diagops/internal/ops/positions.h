/* The kernel of the masks by position. Rows are spans where the columns are a few segments, and otherwise come from
 * comparing labels. */
#ifndef DGOP_OPS_POSITIONS_H
#define DGOP_OPS_POSITIONS_H

#include "../engine/share.h"
#include "position_patches.h"
#include "position_spans.h"

DGOP_BEGIN

/* What the masks need of a width. */
typedef struct {
    dgop_query_writer compare_rows, mask_elements;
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
DGOP_INLINE void dgop_mask_by_labels(const dgop_queries *q, const dgop_position_parts *parts) {
    if (!dgop_can_compare(q))
        parts->mask_elements(q);
    else if (!dgop_has_contiguous_labels(q))
        dgop_compare_gathered(q, parts->compare_rows);
#if DGOP_HAS_VECTORS
    else if (q->inside && q->rows >= DGOP_LEAST_PROMPT && q->cols >= DGOP_PROMPT_COLUMNS && dgop_rows_share_columns(q))
        dgop_patch_prompts(q, parts->compare_rows);
#endif
    else
        parts->compare_rows(q);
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

/* Whether all matrices have the same labels. */
DGOP_INLINE bool dgop_has_common_labels(const dgop_job *job) {
    for (int32_t n = 0; n < DGOP_MOST_ARRAYS - DGOP_EXTRA; ++n) {
        if (job->extra[n].data && job->extra[n].m.batch_stride) return false;
    }
    return true;
}

/* Makes the rows the destination's outer axis, and brings the band so close that adding a position cannot overflow. */
static inline void dgop_arrange_mask(dgop_job *own, const dgop_job *job) {
    const int64_t far_enough = (int64_t)1 << 61;
    const diagops_layout *const m = &job->dst.m;

    *own = *job;
    own->band = dgop_band_of(dgop_clamp(job->band.lo, -far_enough, far_enough),
                             dgop_clamp(job->band.hi, -far_enough, far_enough));
    if (!dgop_is_inner(dgop_axis_of(m->rows, m->row_stride, 0), dgop_axis_of(m->cols, m->col_stride, 0))) return;
    own->band = dgop_band_transposed(own->band);
    own->dst.m = diagops_transposed(job->dst.m);
    own->src.m = diagops_transposed(job->src.m);
    for (int32_t n = 0; n < 4; ++n) own->extra[n] = job->extra[n ^ 1];
}

DGOP_OUTLINE void dgop_position_any_width(const dgop_job *job, int64_t width, const dgop_position_parts *parts) {
    dgop_job own;
    dgop_arrange_mask(&own, job);
    const diagops_layout *const m = &own.dst.m;
    const dgop_range rows = dgop_share_of(job, m->rows);
    if (rows.begin == rows.end) return;
    const bool shared = dgop_has_common_labels(&own);
    const bool over_batch = m->batch >= DGOP_LEAST_BATCH && (dgop_abs(m->batch_stride) < dgop_abs(m->col_stride) ||
                                                             (shared && m->rows * m->cols <= DGOP_FEW_ELEMENTS));
    /* A matrix with one row or few elements does not repay its own start. Then each of its rows goes with that of the
     * others. */
    const bool by_batch =
        over_batch || (m->batch > m->rows && (m->rows == 1 || m->rows * m->cols <= DGOP_SMALL_MASK_ELEMENTS));
    dgop_queries q;
    dgop_start_queries(&q, &own, rows, by_batch, width);
    if (over_batch) {
        dgop_mask_over_batch(&q, shared, parts);
        return;
    }
    bool cutting = true;
    do {
        if (cutting && dgop_try_spans(&q, parts->copy_line)) continue;
        cutting = !dgop_sets_share_columns(&q);
        dgop_mask_by_labels(&q, parts);
    } while (dgop_next_set(&q));
}

DGOP_END

#endif
