/* The quick tests of a job's pointers. They are inlined, and compare the bounds of its arrays. */
#ifndef DGOP_CHECK_BOUNDS_H
#define DGOP_CHECK_BOUNDS_H

#include "layouts.h"

DGOP_BEGIN

/* The bounds of `batch` matrices of `cols` columns, whose strides go up. */
DGOP_INLINE dgop_bounds dgop_simple_bounds(const dgop_operand *operand, int64_t batch, int64_t cols, int64_t width) {
    const diagops_layout *const m = &operand->m;
    const int64_t last = (batch - 1) * m->batch_stride + (m->rows - 1) * m->row_stride + (cols - 1) * m->col_stride;
    return dgop_bounds_of(operand->data, last * width + width);
}

DGOP_INLINE bool dgop_extra_meets(const dgop_job *job, int32_t n, dgop_bounds dst, int64_t batch, int64_t width) {
    const dgop_operand *const extra = &job->extra[n];
    const int64_t length = dgop_extra_shape(DGOP_EXTRA + n, job->dst.m.rows, job->dst.m.cols).cols;
    dgop_bounds bounds = dgop_bounds_of(extra->data, ((length - 1) * extra->m.col_stride + 1) * width);
    dgop_extend_bounds(&bounds, batch, extra->m.batch_stride, width);
    return !DGOP_LIKELY(!dgop_bounds_meet(dst, bounds)) && extra->data;
}

/* Whether the bounds of one of the optional vectors meet those of the destination. */
DGOP_INLINE bool dgop_extras_meet(const dgop_job *job, dgop_bounds dst, int64_t batch) {
    const int32_t extras = dgop_array_count(job->call) - DGOP_EXTRA;
    const int64_t width = dgop_array_width(job, DGOP_EXTRA);
    return (extras > 0 &&
            (dgop_extra_meets(job, 0, dst, batch, width) || dgop_extra_meets(job, 1, dst, batch, width))) ||
           (extras > 2 &&
            (dgop_extra_meets(job, 2, dst, batch, width) || dgop_extra_meets(job, 3, dst, batch, width))) ||
           (extras > 4 && dgop_extra_meets(job, 4, dst, batch, width));
}

/* Whether the bounds show that the source of `batch` simple matrices does not overlap the destination, except by
 * working in place. dst and src have at most so many columns. */
DGOP_INLINE bool dgop_source_lies_apart(const dgop_job *job, int64_t batch, int64_t dst_cols, int64_t src_cols) {
    return dgop_signature_of(job->call)->src == DGOP_NOTHING || dgop_is_in_place(job) ||
           !dgop_bounds_meet(dgop_simple_bounds(&job->dst, batch, dst_cols, dgop_array_width(job, DGOP_DST)),
                             dgop_simple_bounds(&job->src, batch, src_cols, dgop_width(job->dtype)));
}

/* The same for a simple batch whose vectors have their extents. */
DGOP_INLINE bool dgop_batch_lies_apart(const dgop_job *job) {
    return dgop_source_lies_apart(job, job->dst.m.batch, job->dst.m.cols, job->src.m.cols);
}

/* The same for one matrix, and for its optional vectors too. */
DGOP_INLINE bool dgop_lies_apart(const dgop_job *job, int64_t dst_cols, int64_t src_cols) {
    return dgop_source_lies_apart(job, 1, dst_cols, src_cols) &&
           !dgop_extras_meet(job, dgop_simple_bounds(&job->dst, 1, dst_cols, dgop_width(job->dtype)), 1);
}

/* The bounds of an array with any strides, and its runs of contiguous elements. */
typedef struct {
    dgop_bounds bounds;
    uintptr_t run; /* from the first byte of a run to its last */
    int64_t pitch; /* the bytes from one run to the next: 0 if there is only one, and -1 if they are not so regular */
} dgop_pitched;

DGOP_INLINE dgop_pitched dgop_pitched_of(const dgop_operand *operand, int64_t width) {
    const diagops_layout *const m = &operand->m;
    const bool by_rows = m->col_stride == 1;
    const int64_t length = by_rows ? m->cols : m->row_stride == 1 ? m->rows : 0;
    const int64_t stride = by_rows ? m->row_stride : m->col_stride;
    dgop_pitched runs = {dgop_bounds_of(operand->data, width), (uintptr_t)(length * width - 1), -1};
    dgop_extend_bounds(&runs.bounds, m->batch, m->batch_stride, width);
    dgop_extend_bounds(&runs.bounds, m->rows, m->row_stride, width);
    dgop_extend_bounds(&runs.bounds, m->cols, m->col_stride, width);
    if (length && m->batch == 1 && stride > 0) runs.pitch = stride * width;
    if (length && (stride == length || length == m->rows * m->cols) &&
        (m->batch == 1 || m->batch_stride == m->rows * m->cols)) {
        runs.run = runs.bounds.reach;
        runs.pitch = 0;
    }
    return runs;
}

/* No status: only the exact test can tell. */
enum { DGOP_UNDECIDED = -1 };

/* The rest of the check for a job of a constant shape whose layouts are valid. A pointer is tested only if its array
 * has elements. Where bounds meet, two arrays of one pitch overlap if their runs do, modulo that pitch.
 *
 *   aaa.bb..
 *   aaa.bb..  */
DGOP_INLINE diagops_status dgop_pointer_status(const dgop_job *job) {
    const int64_t batch = job->dst.m.batch;
    const bool writes = batch > 0 && job->dst.m.cols > 0;
    const bool reads = batch > 0 && job->src.m.cols > 0 && dgop_signature_of(job->call)->src != DGOP_NOTHING;
    if (!DGOP_LIKELY(!writes || job->dst.data) || !DGOP_LIKELY(!reads || job->src.data)) return DIAGOPS_ERR_NULL;
    if (!writes) return DIAGOPS_OK;
    const dgop_pitched dst = dgop_pitched_of(&job->dst, dgop_array_width(job, DGOP_DST));
    const dgop_pitched src = dgop_pitched_of(&job->src, dgop_width(job->dtype));
    if (dgop_extras_meet(job, dst.bounds, batch))
        return dst.pitch == 0 && batch == 1 ? (diagops_status)DIAGOPS_ERR_OVERLAP : (diagops_status)DGOP_UNDECIDED;
    if (DGOP_LIKELY(!reads || !dgop_bounds_meet(dst.bounds, src.bounds)) || dgop_is_in_place(job)) return DIAGOPS_OK;
    if (dst.pitch < 0 || src.pitch < 0 || (dst.pitch && src.pitch && dst.pitch != src.pitch)) return DGOP_UNDECIDED;
    const uintptr_t pitch = (uintptr_t)dgop_max(dgop_max(dst.pitch, src.pitch), 1);
    return dgop_bounds_distance(dst.bounds, src.bounds) % pitch <= dst.run + src.run ? DIAGOPS_ERR_OVERLAP : DIAGOPS_OK;
}

DGOP_END

#endif
