/* A walk is a band of two arrays, as loops with steps in bytes. Loops and kernels reorder, crop and cut it to suit
 * them.
 */
#ifndef DGOP_BASE_WALK_H
#define DGOP_BASE_WALK_H

#include "job.h"

DGOP_BEGIN

/* One loop: its iterations, and the bytes that each advances in the destination and in the source. */
typedef struct {
    int64_t count, dst_step, src_step;
} dgop_axis;

DGOP_INLINE dgop_axis dgop_axis_of(int64_t count, int64_t dst_step, int64_t src_step) {
    const dgop_axis axis = {count, dst_step, src_step};
    return axis;
}

/* The same steps for another count. */
DGOP_INLINE dgop_axis dgop_axis_part(dgop_axis axis, int64_t count) {
    return dgop_axis_of(count, axis.dst_step, axis.src_step);
}

/* Whether the destination has `inner` closer together in memory than `outer`. An axis of one element is never inner. */
DGOP_INLINE bool dgop_is_inner(dgop_axis inner, dgop_axis outer) {
    return inner.count > 1 && (outer.count == 1 || dgop_abs(inner.dst_step) < dgop_abs(outer.dst_step));
}

/* A number that a formula takes besides the elements, with its steps in bytes. A constant has no steps. */
typedef struct {
    const uint8_t *data;
    int64_t batch_step, row_step, col_step;
} dgop_factor;

typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    dgop_axis batch, rows, cols;
    dgop_band band; /* clipped */
    int64_t width;
    const void *inside, *outside; /* the job's, until a kernel has written them */
    const dgop_factor *factors;   /* alpha and beta, for a formula */
    const dgop_job *job;
} dgop_walk;

/* The walk over a job, whose matrices have the layout m. The other array may be a stack, with rows and columns of its
 * own, or a vector, which steps by `cols`. */
DGOP_INLINE void dgop_walk_of(dgop_walk *w, const dgop_job *job, const diagops_layout *m, int64_t width) {
    w->dst = job->dst.data;
    w->src = job->src.data;
    w->batch = dgop_axis_of(m->batch, dgop_wrapping_mul(job->dst.m.batch_stride, width),
                            dgop_wrapping_mul(job->src.m.batch_stride, width));
    w->rows = dgop_axis_of(m->rows, job->dst.m.row_stride * width, job->src.m.row_stride * width);
    w->cols = dgop_axis_of(m->cols, job->dst.m.col_stride * width, job->src.m.col_stride * width);
    w->band = dgop_clip(job->band, w->rows.count, w->cols.count);
    w->width = width;
    w->inside = job->inside;
    w->outside = job->outside;
    w->factors = NULL;
    w->job = job;
}

DGOP_INLINE void dgop_swap_axes(dgop_axis *a, dgop_axis *b) {
    const dgop_axis first = dgop_axis_part(*a, a->count);
    *a = dgop_axis_part(*b, b->count);
    *b = first;
}

/* Swaps rows and columns. */
DGOP_INLINE void dgop_transpose_walk(dgop_walk *w) {
    dgop_swap_axes(&w->rows, &w->cols);
    w->band = dgop_band_transposed(w->band);
}

/* Makes the columns the destination's inner axis. */
DGOP_INLINE void dgop_orient(dgop_walk *w) {
    if (dgop_is_inner(w->rows, w->cols)) dgop_transpose_walk(w);
}

/* The walk between a matrix and its packed form. By columns is by the rows of the transposed matrix. */
DGOP_INLINE void dgop_packed_walk_of(dgop_walk *w, const dgop_job *job, bool packing, int64_t width) {
    dgop_walk_of(w, job, packing ? &job->src.m : &job->dst.m, width);
    if (job->option != DIAGOPS_BY_COLS) return;
    dgop_transpose_walk(w);
    if (packing) {
        w->cols.dst_step = w->rows.dst_step;
        w->rows.dst_step = 0;
    } else {
        w->cols.src_step = w->rows.src_step;
        w->rows.src_step = 0;
    }
}

/* The walk that writes the lower triangle from the upper one. The other way round is the same on the transpose. */
DGOP_INLINE void dgop_mirror_walk_of(dgop_walk *w, const dgop_job *job, int64_t width) {
    const diagops_layout *const m = &job->dst.m;
    const int64_t down = (job->uplo == DIAGOPS_UPPER ? m->row_stride : m->col_stride) * width;
    const int64_t along = (job->uplo == DIAGOPS_UPPER ? m->col_stride : m->row_stride) * width;
    dgop_walk_of(w, job, m, width);
    w->src = w->dst;
    w->batch.src_step = w->batch.dst_step;
    w->rows = dgop_axis_of(m->rows, down, along);
    w->cols = dgop_axis_of(m->rows, along, down);
    w->band = dgop_band_of(1 - m->rows, -1);
}

/* Makes the source of a job's walk a diagonal's vector. It is indexed by the row for k >= 0, and by
 * the column for k < 0. */
DGOP_INLINE void dgop_read_vector(dgop_walk *w) {
    if (w->job->band.lo < 0) return;
    w->rows.src_step = w->cols.src_step;
    w->cols.src_step = 0;
}

/* The line of a job's diagonal. The other array is a vector, or absent. */
DGOP_INLINE dgop_axis dgop_diagonal_line(const dgop_job *job, bool scattering, int64_t width) {
    if (scattering)
        return dgop_axis_of(dgop_length(job->dst.m.rows, job->dst.m.cols, job->band.lo),
                            dgop_diagonal_step(&job->dst, width), job->src.m.col_stride * width);
    return dgop_axis_of(dgop_length(job->src.m.rows, job->src.m.cols, job->band.lo), job->dst.m.col_stride * width,
                        dgop_diagonal_step(&job->src, width));
}

/* Makes the source one constant. */
DGOP_INLINE void dgop_read_constant(dgop_walk *w, const void *constant) {
    w->src = (const uint8_t *)constant;
    w->batch.src_step = w->rows.src_step = w->cols.src_step = 0;
}

/* Makes the source the destination. */
DGOP_INLINE void dgop_read_itself(dgop_walk *w) {
    w->src = w->dst;
    w->batch.src_step = w->batch.dst_step;
    w->rows.src_step = w->rows.dst_step;
    w->cols.src_step = w->cols.dst_step;
}

DGOP_INLINE uint8_t *dgop_dst_at(const dgop_walk *w, int64_t b, int64_t i, int64_t j) {
    return w->dst + (b * w->batch.dst_step + i * w->rows.dst_step + j * w->cols.dst_step);
}

DGOP_INLINE const uint8_t *dgop_src_at(const dgop_walk *w, int64_t b, int64_t i, int64_t j) {
    return w->src + (b * w->batch.src_step + i * w->rows.src_step + j * w->cols.src_step);
}

/* Whether each row is a run, which is elements side by side, in both arrays. */
DGOP_INLINE bool dgop_is_contiguous(const dgop_walk *w) {
    return w->cols.dst_step == w->width && (!w->src || w->cols.src_step == w->width);
}

/* Whether each matrix of a walk with contiguous rows is one run in both arrays. */
DGOP_INLINE bool dgop_is_dense(const dgop_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    return w->rows.count == 1 || (w->rows.dst_step == row_bytes && (!w->src || w->rows.src_step == row_bytes));
}

/* The rows that the band reaches. */
DGOP_INLINE dgop_range dgop_rows_of(const dgop_walk *w) {
    return dgop_band_rows(w->band, w->rows.count, w->cols.count);
}

/* The columns of the band in one of those rows. */
DGOP_INLINE dgop_range dgop_cols_of(const dgop_walk *w, int64_t row) {
    return dgop_band_cols(w->band, row, w->cols.count);
}

DGOP_END

#endif
