/* A walk is a band of two arrays, as loops with steps in bytes. Loops and kernels turn, crop and cut it to suit them.
 */
#ifndef DIAGOPS_IMPL_BASE_WALK_H
#define DIAGOPS_IMPL_BASE_WALK_H

#include "job.h"

DIAGOPS_IMPL_BEGIN

/* One loop: its turns, and the bytes that each advances in the destination and in the source. */
typedef struct {
    int64_t count, to, from;
} diagops_impl_axis;

DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_axis_of(int64_t count, int64_t to, int64_t from) {
    const diagops_impl_axis axis = {count, to, from};
    return axis;
}

/* The same steps for another count. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_axis_part(diagops_impl_axis axis, int64_t count) {
    return diagops_impl_axis_of(count, axis.to, axis.from);
}

/* Whether the destination has `inner` closer together in memory than `outer`. An axis of one element is never inner. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_inner(diagops_impl_axis inner, diagops_impl_axis outer) {
    return inner.count > 1 && (outer.count == 1 || diagops_impl_abs(inner.to) < diagops_impl_abs(outer.to));
}

typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    diagops_impl_axis batch, rows, cols;
    diagops_impl_band band; /* clipped */
    int64_t width;
    const void *inside, *outside; /* the job's, until a kernel has written them */
    const diagops_impl_job *job;
} diagops_impl_walk;

/* The walk over a job, whose matrices have the layout m. The other array may be a stack, with rows and columns of its
 * own, or a vector, which steps by `cols`. */
DIAGOPS_IMPL_INLINE void diagops_impl_walk_of(diagops_impl_walk *w, const diagops_impl_job *job,
                                              const diagops_layout *m, int64_t width) {
    w->dst = job->dst.data;
    w->src = job->src.data;
    w->batch = diagops_impl_axis_of(m->batch, diagops_impl_wrapped(job->dst.m.batch_stride, width),
                                    diagops_impl_wrapped(job->src.m.batch_stride, width));
    w->rows = diagops_impl_axis_of(m->rows, job->dst.m.row_stride * width, job->src.m.row_stride * width);
    w->cols = diagops_impl_axis_of(m->cols, job->dst.m.col_stride * width, job->src.m.col_stride * width);
    w->band = diagops_impl_clip(job->band, w->rows.count, w->cols.count);
    w->width = width;
    w->inside = job->inside;
    w->outside = job->outside;
    w->job = job;
}

/* Swaps rows and columns. */
DIAGOPS_IMPL_INLINE void diagops_impl_transpose_walk(diagops_impl_walk *w) {
    const diagops_impl_axis rows = diagops_impl_axis_part(w->rows, w->rows.count);
    w->rows = diagops_impl_axis_part(w->cols, w->cols.count);
    w->cols = rows;
    w->band = diagops_impl_band_transposed(w->band);
}

/* Makes the columns the destination's inner axis. */
DIAGOPS_IMPL_INLINE void diagops_impl_orient(diagops_impl_walk *w) {
    if (diagops_impl_is_inner(w->rows, w->cols)) diagops_impl_transpose_walk(w);
}

/* The walk between a matrix and its packed form. By columns is by the rows of the transposed matrix. */
DIAGOPS_IMPL_INLINE void diagops_impl_packed_walk_of(diagops_impl_walk *w, const diagops_impl_job *job, bool packing,
                                                     int64_t width) {
    diagops_impl_walk_of(w, job, packing ? &job->src.m : &job->dst.m, width);
    if (job->option != DIAGOPS_BY_COLS) return;
    diagops_impl_transpose_walk(w);
    if (packing) {
        w->cols.to = w->rows.to;
        w->rows.to = 0;
    } else {
        w->cols.from = w->rows.from;
        w->rows.from = 0;
    }
}

/* The walk that writes the lower triangle from the upper one. The other way round is the same on the transpose. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_walk_of(diagops_impl_walk *w, const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->dst.m;
    const int64_t down = (job->from == DIAGOPS_UPPER ? m->row_stride : m->col_stride) * width;
    const int64_t along = (job->from == DIAGOPS_UPPER ? m->col_stride : m->row_stride) * width;
    diagops_impl_walk_of(w, job, m, width);
    w->src = w->dst;
    w->batch.from = w->batch.to;
    w->rows = diagops_impl_axis_of(m->rows, down, along);
    w->cols = diagops_impl_axis_of(m->rows, along, down);
    w->band = diagops_impl_band_of(1 - m->rows, -1);
}

/* The walk between a diagonal and its vector, whose index is the row's from the main diagonal up, and the column's
 * below. */
DIAGOPS_IMPL_INLINE void diagops_impl_diagonal_walk_of(diagops_impl_walk *w, const diagops_impl_job *job,
                                                       bool scattering, int64_t width) {
    diagops_impl_walk_of(w, job, scattering ? &job->dst.m : &job->src.m, width);
    if (job->band.lo < 0) return;
    if (scattering) {
        w->rows.from = w->cols.from;
        w->cols.from = 0;
    } else {
        w->rows.to = w->cols.to;
        w->cols.to = 0;
    }
}

/* Makes the source one constant. */
DIAGOPS_IMPL_INLINE void diagops_impl_read_constant(diagops_impl_walk *w, const void *constant) {
    w->src = (const uint8_t *)constant;
    w->batch.from = w->rows.from = w->cols.from = 0;
}

/* Makes the source the destination. */
DIAGOPS_IMPL_INLINE void diagops_impl_read_itself(diagops_impl_walk *w) {
    w->src = w->dst;
    w->batch.from = w->batch.to;
    w->rows.from = w->rows.to;
    w->cols.from = w->cols.to;
}

DIAGOPS_IMPL_INLINE uint8_t *diagops_impl_dst_at(const diagops_impl_walk *w, int64_t b, int64_t i, int64_t j) {
    return w->dst + (b * w->batch.to + i * w->rows.to + j * w->cols.to);
}

DIAGOPS_IMPL_INLINE const uint8_t *diagops_impl_src_at(const diagops_impl_walk *w, int64_t b, int64_t i, int64_t j) {
    return w->src + (b * w->batch.from + i * w->rows.from + j * w->cols.from);
}

/* Whether the rows are runs in both arrays. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_contiguous(const diagops_impl_walk *w) {
    return w->cols.to == w->width && (!w->src || w->cols.from == w->width);
}

/* And whether each matrix is one run. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_dense(const diagops_impl_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    return diagops_impl_is_contiguous(w) &&
           (w->rows.count == 1 || (w->rows.to == row_bytes && (!w->src || w->rows.from == row_bytes)));
}

DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_rows_of(const diagops_impl_walk *w) {
    return diagops_impl_band_rows(w->band, w->rows.count, w->cols.count);
}

DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_cols_of(const diagops_impl_walk *w, int64_t row) {
    return diagops_impl_band_cols(w->band, row, w->cols.count);
}

DIAGOPS_IMPL_END

#endif
