/* The kernel of the masks by position. Rows are spans where the columns are a few segments, and otherwise come from
 * comparing labels. */
#ifndef DGOP_OPS_POSITIONS_H
#define DGOP_OPS_POSITIONS_H

#include "../engine/share.h"
#include "loops.h"
#include "position_patches.h"
#include "position_spans.h"

DGOP_BEGIN

/* Writes some rows of some matrices. */
typedef void (*dgop_query_writer)(const dgop_job *job, const dgop_queries *q);

/* What the masks need of a width. */
typedef struct {
    dgop_query_writer compare_rows, mask_over_batch;
    dgop_line_copier copy_line;
} dgop_position_parts;

/* Does the matrices, from the first on, whose columns are a few segments, and moves the first past them. */
DGOP_OUTLINE void dgop_span_matrices(const dgop_job *job, dgop_queries *q, int64_t width, dgop_line_copier copy_line) {
    const int64_t step = dgop_has_common_labels(job, DGOP_COL_LABELS) ? q->matrices.end : 1;
    dgop_segments table;
    for (; q->matrices.begin < q->matrices.end; q->matrices.begin += step) {
        const dgop_queries some = {{q->matrices.begin, q->matrices.begin + step}, q->rows};
        dgop_find_segments(&table, job, q->matrices.begin);
        if (table.count < 0) return;
        dgop_span_rows(job, &some, &table, width, copy_line);
    }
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

DGOP_INLINE bool dgop_position_try_small(const dgop_job *job, int64_t width) {
    if (job->dst.m.rows * job->dst.m.cols > DGOP_TINY_ELEMENTS) return false;
    dgop_position_loop(job, width);
    return true;
}

DGOP_OUTLINE void dgop_position_any_width(const dgop_job *job, int64_t width, const dgop_position_parts *parts) {
    dgop_job own;
    dgop_arrange_mask(&own, job);
    const diagops_layout *const m = &own.dst.m;
    const bool common = dgop_has_common_labels(&own, DGOP_COL_LABELS);
    dgop_queries q = {{0, m->batch}, dgop_share_of(job, m->rows)};
    if (m->batch >= DGOP_LEAST_BATCH &&
        (dgop_abs(m->batch_stride) < dgop_abs(m->col_stride) || m->rows * m->cols <= DGOP_FEW_ELEMENTS)) {
        parts->mask_over_batch(&own, &q);
        return;
    }
    if (DGOP_HAS_VECTORS && m->rows == 1 && m->cols <= DGOP_COMPARED_COLUMNS && !common) {
        parts->compare_rows(&own, &q);
        return;
    }
    for (;;) {
        dgop_span_matrices(&own, &q, width, parts->copy_line);
        if (q.matrices.begin >= m->batch) return;
        const dgop_queries some = {{q.matrices.begin, common ? m->batch : q.matrices.begin + 1}, q.rows};
        parts->compare_rows(&own, &some);
        q.matrices.begin = some.matrices.end;
    }
}

DGOP_END

#endif
