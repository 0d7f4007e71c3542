/* The kernels that move one diagonal: diag (and eye), diag_get and diag_set (and diag_fill). Each is a copy of a band,
 * in which a vector stands in for a matrix. */
#ifndef DGOP_OPS_DIAG_H
#define DGOP_OPS_DIAG_H

#include "band.h"

DGOP_BEGIN

DGOP_DEFINE_MAPPER(dgop_diag_get_mapper, dgop_diag_get_loop)
DGOP_DEFINE_MAPPER(dgop_diag_mapper, dgop_diag_loop)

/* Diagonals that are apart in both arrays need no arranging, and are copied one after another. */
DGOP_OUTLINE void dgop_gather_diagonals(const dgop_job *job, int64_t width, dgop_lines_copier copy_lines,
                                        dgop_sweeper mover) {
    const int64_t done = dgop_try_shuffles(job, dgop_diag_get_mapper, width);
    dgop_walk w;
    dgop_walk_of(&w, job, &job->src.m, width);
    w.cols = dgop_diagonal_line(job, false, width);
    if (w.cols.count == 0) return;
    w.rows = dgop_axis_part(w.batch, w.batch.count - done);
    w.batch = dgop_axis_of(1, 0, 0);
    w.dst = dgop_at(&job->dst, done, 0, 0, width);
    w.src = dgop_on_diagonal(&job->src, done, job->band.lo, 0, width);
    if (dgop_abs(w.rows.dst_step) > dgop_abs(w.cols.dst_step) &&
        dgop_abs(w.rows.src_step) > dgop_abs(w.cols.src_step) && w.cols.count > 1)
        copy_lines(w.dst, w.src, &w.rows, &w.cols);
    else
        dgop_sweep_box(&w, mover);
}

DGOP_OUTLINE void dgop_scatter_diagonals(const dgop_job *job, int64_t width, dgop_sweeper mover) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_read_vector(&w);
    if (w.inside) dgop_read_constant(&w, w.inside);
    dgop_sweep(&w, mover);
}

/* Fills a small matrix with zeros. */
DGOP_INLINE void dgop_clear_small(const dgop_job *job, int64_t width) {
    dgop_walk w;
    dgop_small_walk_of(&w, job, width);
    dgop_fill_block(w.dst, w.rows.dst_step, dgop_zero_chunk(), w.rows.count, w.cols.count * width, width);
}

/* Zeros, then the diagonal: libc clears one long run faster than any cut of it into rows. Small matrices go in blocks,
 * so that the diagonal finds its lines in the cache; but only a few would not repay a block's two calls. */
DGOP_OUTLINE void dgop_clear_and_scatter(dgop_walk *w, dgop_sweeper mover) {
    if (dgop_is_shared(w->job)) {
        dgop_walk constant = *w; /* a share that misses the diagonal has no place in the vector */
        dgop_read_constant(&constant, w->outside);
        if (!dgop_take_share(&constant)) return;
        if (constant.band.lo > constant.band.hi)
            *w = constant;
        else
            dgop_take_share(w);
    }
    int64_t block = dgop_block_of(w->batch);
    if (block < DGOP_LEAST_TINY_BATCH || dgop_is_inner(w->batch, w->rows)) block = w->batch.count;
    for (int64_t b = 0; b < w->batch.count; b += block) {
        dgop_walk part = *w;
        dgop_slice_batch(&part, b, dgop_min(block, w->batch.count - b));
        dgop_move_band(&part, DIAGOPS_K_MIN, DIAGOPS_K_MAX, w->outside, mover);
        dgop_sweep(&part, mover);
    }
}

/* Whether nothing lies between the destination's elements, rows or matrices. */
DGOP_INLINE bool dgop_is_one_run(const dgop_walk *w) {
    return w->cols.dst_step == w->width && w->rows.dst_step == w->cols.count * w->width &&
           (w->batch.count == 1 || w->batch.dst_step == w->rows.count * w->rows.dst_step);
}

/* Writes zeros and then the diagonals, in matrices that make one run and so need no arranging. */
DGOP_INLINE void dgop_embed_in_run(const dgop_walk *w, dgop_lines_copier copy_lines) {
    const int64_t bytes = w->rows.count * w->rows.dst_step;
    const int64_t block = dgop_block_of(w->batch);
    const dgop_range rows = dgop_rows_of(w);
    const dgop_axis line = {rows.end - rows.begin, w->rows.dst_step + w->width, w->rows.src_step + w->cols.src_step};
    for (int64_t b = 0; b < w->batch.count; b += block) {
        const dgop_axis lines = dgop_axis_part(w->batch, dgop_min(block, w->batch.count - b));
        dgop_fill(w->dst + b * bytes, dgop_zero_chunk(), lines.count * bytes, w->width);
        if (line.count > 0)
            copy_lines(dgop_dst_at(w, b, rows.begin, rows.begin + w->band.lo),
                       dgop_src_at(w, b, rows.begin, rows.begin + w->band.lo), &lines, &line);
    }
}

DGOP_OUTLINE void dgop_embed_diagonals(const dgop_job *job, int64_t width, dgop_line_copier copy_line,
                                       dgop_lines_copier copy_lines, dgop_sweeper mover) {
    if (dgop_is_single(job) && dgop_is_small_matrix(&job->dst.m)) {
        const dgop_axis line = dgop_diagonal_line(job, true, width);
        dgop_clear_small(job, width);
        if (line.count > 0)
            copy_line(dgop_on_diagonal(&job->dst, 0, job->band.lo, 0, width),
                      job->inside ? (const uint8_t *)job->inside : job->src.data, line.count, line.dst_step,
                      line.src_step);
        return;
    }
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_read_vector(&w);
    dgop_orient(&w);
    const bool in_run = dgop_is_one_run(&w);
    if (w.inside && w.batch.count >= DGOP_BATCH_LINE && in_run && w.batch.dst_step <= DGOP_BLOCK_BYTES &&
        dgop_can_repeat(&w)) {
        dgop_band_periodic(&w);
        return;
    }
    const int64_t done = dgop_try_shuffles(job, dgop_diag_mapper, width);
    dgop_slice_batch(&w, done, w.batch.count - done);
    if (w.inside) dgop_read_constant(&w, w.inside);
    if (!dgop_is_shared(job) && in_run)
        dgop_embed_in_run(&w, copy_lines);
    else
        dgop_clear_and_scatter(&w, mover);
}

DGOP_END

#endif
