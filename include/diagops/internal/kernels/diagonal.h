/* The kernels that move one diagonal. Each is a copy of a band, in which a vector stands in for a matrix. */
#ifndef DIAGOPS_IMPL_KERNELS_DIAGONAL_H
#define DIAGOPS_IMPL_KERNELS_DIAGONAL_H

#include "band/band.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_MAPPER(diagops_impl_gather)
DIAGOPS_IMPL_MAPPER(diagops_impl_embed)

DIAGOPS_IMPL_INLINE void diagops_impl_gather_kernel(const diagops_impl_job *job, int64_t width) {
    const int64_t done = diagops_impl_shuffled(job, diagops_impl_gather_mapper, width);
    const int64_t k = job->band.lo;
    const diagops_impl_axis line = {diagops_impl_length(job->src.m.rows, job->src.m.cols, k),
                                    job->dst.m.col_stride * width, diagops_impl_diagonal_step(&job->src, width)};
    const diagops_impl_axis lines = {job->dst.m.batch - done, job->dst.m.batch_stride * width,
                                     job->src.m.batch_stride * width};
    if (line.count > 0)
        diagops_impl_copy_plane(diagops_impl_at(&job->dst, done, 0, 0, width),
                                diagops_impl_on_diagonal(&job->src, done, k, 0, width), lines, line, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_scatter_kernel(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_diagonal_walk_of(&w, job, true, width);
    if (w.inside) diagops_impl_read_constant(&w, w.inside);
    diagops_impl_sweep(&w, diagops_impl_mover_for(width));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_embed_leaf(const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->dst.m;
    const bool by_rows = m->col_stride == 1;
    if (!diagops_impl_is_small(m)) return false;
    diagops_impl_fill_block(job->dst.data, (by_rows ? m->row_stride : m->col_stride) * width, diagops_impl_zeros(),
                            by_rows ? m->rows : m->cols, (by_rows ? m->cols : m->rows) * width, width);
    return diagops_impl_scatter_leaf(job, width);
}

/* Zeros, then the diagonal: libc clears one long run faster than any cut of it into rows. Small matrices go in blocks,
 * so that the diagonal finds its lines in the cache; but fewer than four would not repay a block's two calls. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_clear_and_scatter(diagops_impl_walk *w, diagops_impl_sweeper mover) {
    if (diagops_impl_is_shared(w->job)) {
        diagops_impl_walk constant = *w; /* a share that misses the diagonal has no place in the vector */
        diagops_impl_read_constant(&constant, w->outside);
        if (!diagops_impl_take_share(&constant)) return;
        if (constant.band.lo > constant.band.hi)
            *w = constant;
        else
            diagops_impl_take_share(w);
    }
    int64_t block = diagops_impl_block_of(w->batch);
    if (block < 4 || diagops_impl_is_inner(w->batch, w->rows)) block = w->batch.count;
    for (int64_t b = 0; b < w->batch.count; b += block) {
        diagops_impl_walk part = *w;
        diagops_impl_narrow_batch(&part, b, diagops_impl_min(block, w->batch.count - b));
        diagops_impl_write_band(&part, DIAGOPS_K_MIN, DIAGOPS_K_MAX, w->outside, mover);
        diagops_impl_sweep(&part, mover);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_embed_kernel(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_diagonal_walk_of(&w, job, true, width);
    diagops_impl_orient(&w);
    if (w.inside && diagops_impl_repays_period(&w) && diagops_impl_can_repeat(&w)) {
        diagops_impl_band_periodic(&w);
        return;
    }
    const int64_t done = diagops_impl_shuffled(job, diagops_impl_embed_mapper, width);
    diagops_impl_narrow_batch(&w, done, w.batch.count - done);
    if (w.inside) diagops_impl_read_constant(&w, w.inside);
    diagops_impl_clear_and_scatter(&w, diagops_impl_mover_for(width));
}

DIAGOPS_IMPL_END

#endif
