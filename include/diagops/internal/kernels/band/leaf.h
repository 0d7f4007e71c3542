/* The leaf of the fills, masks and copies: one small matrix, in either order and with any leading dimension. */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_LEAF_H
#define DIAGOPS_IMPL_KERNELS_BAND_LEAF_H

#include "../../loops/loops.h"
#include "../../move/sweep.h"
#include "../../move/triangle.h"
#include "corner.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE bool diagops_impl_is_small(const diagops_layout *m) {
    return (((uint64_t)m->rows - 1) | ((uint64_t)m->cols - 1)) < DIAGOPS_IMPL_LEAF_SIDE &&
           (m->col_stride == 1 || m->row_stride == 1);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_band_leaf(const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->dst.m;
    const bool by_rows = m->col_stride == 1;
    const bool copying = !job->inside;
    const int64_t along = !copying ? 0 : (by_rows ? job->src.m.col_stride : job->src.m.row_stride) * width;
    const bool few = !job->outside && m->rows * m->cols <= DIAGOPS_IMPL_FEW_ELEMENTS;
    if (!diagops_impl_is_small(m) || (copying && along != width && !few)) return false;
    const int64_t rows = by_rows ? m->rows : m->cols;
    const int64_t cols = by_rows ? m->cols : m->rows;
    const int64_t to = (by_rows ? m->row_stride : m->col_stride) * width;
    const int64_t from = (by_rows ? job->src.m.row_stride : job->src.m.col_stride) * width;
    const diagops_impl_band band = by_rows ? job->band
                                           : diagops_impl_band_of(-diagops_impl_max(job->band.hi, -INT64_MAX),
                                                                  -diagops_impl_max(job->band.lo, -INT64_MAX));
    uint8_t *const dst = job->dst.data;
    const uint8_t *const src = job->src.data;
    if (job->outside) {
        if (!copying)
            diagops_impl_fill_block(dst, to, diagops_impl_splat(job->inside, width), rows, cols * width, width);
        else if (src != dst)
            diagops_impl_copy_block(dst, to, src, from, rows, cols * width);
        diagops_impl_fill_corners(dst, to, rows, cols, band, diagops_impl_splat(job->outside, width), width);
        return true;
    }
    const diagops_impl_band clipped = diagops_impl_clip(band, rows, cols);
    const diagops_impl_triangle triangle =
        diagops_impl_triangle_of(clipped, rows, cols, diagops_impl_most_triangle_rows(width));
    if (along == width && triangle.n > 0) {
        diagops_impl_copy_triangle_for(width)(dst + triangle.row * to + triangle.col * width,
                                              src + triangle.row * from + triangle.col * width, triangle.n,
                                              triangle.lower ? to : -to - width, triangle.lower ? from : -from - width);
        return true;
    }
    const diagops_impl_range reached = diagops_impl_band_rows(clipped, rows, cols);
    const diagops_impl_element value = diagops_impl_held(job->inside, width);
    for (int64_t i = reached.begin; few && i < reached.end; ++i) {
        const diagops_impl_range run = diagops_impl_band_cols(clipped, i, cols);
        diagops_impl_copy_in_turns(dst + i * to + run.begin * width,
                                   copying ? src + i * from + run.begin * along : value.bytes,
                                   diagops_impl_axis_of(run.end - run.begin, width, along), 8, width);
    }
    if (few || reached.begin == reached.end) return true;
    const diagops_impl_runs runs =
        diagops_impl_runs_of(diagops_impl_axis_of(1, 0, 0), diagops_impl_axis_of(reached.end - reached.begin, to, from),
                             reached.begin, cols, clipped, width);
    if (copying)
        diagops_impl_copy_runs(dst + reached.begin * to, src + reached.begin * from, &runs);
    else
        diagops_impl_fill_runs(dst + reached.begin * to, diagops_impl_splat(job->inside, width), &runs);
    return true;
}

DIAGOPS_IMPL_END

#endif
