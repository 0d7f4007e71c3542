/* A band to and from its packed form. Packing by columns is packing the transposed matrix by rows. */
#ifndef DIAGOPS_KERNELS_PACK_H
#define DIAGOPS_KERNELS_PACK_H

#include "band.h"
#include "triangle.h"

DIAGOPS_IMPL_BEGIN

/* Where rows are not contiguous, this many rows and columns go together, so that they share their cache lines. */
enum { DIAGOPS_IMPL_PACK_BLOCK = 64 };

/* A strip of rows in a block of the batch, some columns at a time. `before` elements are packed before the strip, and
 * the count after it is returned. The packed form's row step is 0. */
DIAGOPS_IMPL_OUTLINE int64_t diagops_impl_pack_strip(const diagops_impl_job *job, bool packing, int64_t b,
                                                     const diagops_impl_axis *block, diagops_impl_range rows,
                                                     int64_t before) {
    const int64_t end = diagops_impl_band_cols(job->band, rows.end - 1, job->cols.count).end;
    int64_t done = before;
    for (int64_t left = diagops_impl_band_cols(job->band, rows.begin, job->cols.count).begin, right = 0; left < end;
         left = right) {
        right = left + diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, end - left);
        done = before;
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            const diagops_impl_range cols = diagops_impl_band_cols(job->band, i, job->cols.count);
            const int64_t j = diagops_impl_max(cols.begin, left);
            const int64_t place = done + (j - cols.begin);
            const diagops_impl_axis line = diagops_impl_axis_part(job->cols, diagops_impl_min(cols.end, right) - j);
            done += cols.end - cols.begin;
            if (line.count <= 0) continue;
            job->mover(job->dst + b * block->to + i * job->rows.to + (packing ? place : j) * line.to,
                       job->src + b * block->from + i * job->rows.from + (packing ? j : place) * line.from, block,
                       &line);
        }
    }
    return done;
}

/* For any strides. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_planes(const diagops_impl_job *job, bool packing, diagops_impl_range rows,
                                                   int64_t before) {
    const int64_t most = diagops_impl_block_of(job);
    for (int64_t b = 0; b < job->batch.count; b += most) {
        const diagops_impl_axis block =
            diagops_impl_axis_part(job->batch, diagops_impl_min(most, job->batch.count - b));
        int64_t done = before;
        for (diagops_impl_range strip = {rows.begin, rows.begin}; strip.begin < rows.end; strip.begin = strip.end) {
            strip.end += diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, rows.end - strip.begin);
            done = diagops_impl_pack_strip(job, packing, b, &block, strip, done);
        }
    }
}

/* For long contiguous rows, with a call for each. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_long_rows(const diagops_impl_job *job, bool packing,
                                                      diagops_impl_range rows, int64_t before, bool streamed) {
    const int64_t width = job->width;
    for (int64_t b = 0; b < job->batch.count; ++b) {
        for (int64_t i = rows.begin, done = before; i < rows.end; ++i) {
            const diagops_impl_range cols = diagops_impl_band_cols(job->band, i, job->cols.count);
            diagops_impl_long_run(
                job->dst + b * job->batch.to + i * job->rows.to + (packing ? done : cols.begin) * width,
                job->src + b * job->batch.from + i * job->rows.from + (packing ? cols.begin : done) * width,
                diagops_impl_zeros(), 0, (cols.end - cols.begin) * width, width, streamed);
            done += cols.end - cols.begin;
        }
    }
    if (streamed) diagops_impl_fence();
}

DIAGOPS_IMPL_INLINE void diagops_impl_transfer_band(diagops_impl_job *job, bool packing, int64_t width) {
    diagops_impl_clip_job(job);
    if (job->option == DIAGOPS_BY_COLS) {
        diagops_impl_transpose_job(job);
        int64_t *const row_step =
            packing ? &job->rows.to : &job->rows.from; /* the packed form steps by `cols` in any order */
        *(packing ? &job->cols.to : &job->cols.from) = *row_step;
        *row_step = 0;
    }
    const int64_t cols = job->cols.count;
    const diagops_impl_range share = diagops_impl_share_of_rows(job);
    const int64_t before = share.begin ? diagops_band_count(share.begin, cols, job->band.lo, job->band.hi) : 0;
    diagops_impl_range rows = diagops_impl_band_rows(job->band, share.end, cols);
    rows.begin = diagops_impl_max(rows.begin, share.begin);
    if (rows.begin >= rows.end) return;

    const diagops_impl_triangle triangle = diagops_impl_triangle_of(job->band, job->rows.count, cols, width);
    const bool streamed = diagops_impl_wants_streaming(job);
    if (!diagops_impl_is_contiguous(job)) {
        diagops_impl_pack_planes(job, packing, rows, before);
    } else if (streamed || (DIAGOPS_IMPL_VEC == 16 && diagops_impl_min(job->band.hi - job->band.lo, cols) >=
                                                          DIAGOPS_IMPL_LONG_ROW_BYTES / width)) {
        diagops_impl_pack_long_rows(job, packing, rows, before, streamed);
    } else if (triangle.n > 0 && !diagops_impl_is_shared(job)) {
        diagops_impl_transfer_triangles(job->dst, job->src, triangle, packing ? job->rows.from : job->rows.to,
                                        &job->batch, packing, width);
    } else {
        const diagops_impl_runs runs = diagops_impl_runs_of(
            job->batch, diagops_impl_axis_part(job->rows, rows.end - rows.begin), rows.begin, cols, job->band, width);
        if (packing)
            diagops_impl_pack_runs(job->dst + before * width, job->src + rows.begin * job->rows.from, &runs);
        else
            diagops_impl_unpack_runs(job->dst + rows.begin * job->rows.to, job->src + before * width, &runs);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_pack_kernel(diagops_impl_job *job, int64_t width) {
    diagops_impl_transfer_band(job, true, width);
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_pack_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_INLINE void diagops_impl_unpack_kernel(diagops_impl_job *job, int64_t width) {
    diagops_impl_fill_outside(job);
    if (job->src) diagops_impl_transfer_band(job, false, width);
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_unpack_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_END

#endif
