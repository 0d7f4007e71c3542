/* The kernel behind every fill, mask and copy. In the band it writes the source, or `inside`, or nothing. Outside the
 * band it writes `outside`, or nothing. This file brings a walk to its normal form, and takes the path that suits it.
 */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_BAND_H
#define DIAGOPS_IMPL_KERNELS_BAND_BAND_H

#include "../../move/shuffle.h"
#include "../../run/share.h"
#include "dense.h"
#include "exact.h"
#include "leaf.h"
#include "periodic.h"
#include "sliding.h"

DIAGOPS_IMPL_BEGIN

typedef int32_t diagops_impl_path;
enum {
    DIAGOPS_IMPL_EXACTLY = 1,
    DIAGOPS_IMPL_LONG_ROWS,
    DIAGOPS_IMPL_STREAMED,
    DIAGOPS_IMPL_CORNERS,
    DIAGOPS_IMPL_PERIODIC,
    DIAGOPS_IMPL_DENSE,
    DIAGOPS_IMPL_SLIDING,
    DIAGOPS_IMPL_PATH_END
};

DIAGOPS_IMPL_INLINE bool diagops_impl_is_safe(diagops_impl_path path, const diagops_impl_walk *w) {
    switch (path) {
    case DIAGOPS_IMPL_LONG_ROWS: return diagops_impl_is_contiguous(w);
    case DIAGOPS_IMPL_STREAMED: return diagops_impl_can_stream(w);
    case DIAGOPS_IMPL_CORNERS: return diagops_impl_can_corner(w);
    case DIAGOPS_IMPL_PERIODIC: return diagops_impl_can_repeat(w);
    case DIAGOPS_IMPL_DENSE: return diagops_impl_can_overshoot(w);
    case DIAGOPS_IMPL_SLIDING: return diagops_impl_can_slide(w);
    default: return true;
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_repays_period(const diagops_impl_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    return w->batch.count >= DIAGOPS_IMPL_PERIODIC_BATCH && w->rows.count * row_bytes <= DIAGOPS_IMPL_BLOCK_BYTES &&
           (w->src || w->inside || row_bytes <= DIAGOPS_IMPL_REWRITE_ROW_BYTES);
}

/* The first path that is both fast and safe. */
DIAGOPS_IMPL_INLINE diagops_impl_path diagops_impl_fastest_path(const diagops_impl_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    const int64_t bytes = w->rows.count * row_bytes;
    const bool in_place = !w->src && !w->inside;
    const bool long_rows = row_bytes >= DIAGOPS_IMPL_LONG_ROW_BYTES;
    if (!w->outside || !diagops_impl_is_contiguous(w)) return DIAGOPS_IMPL_EXACTLY;
    if (diagops_impl_repays_period(w) && diagops_impl_can_repeat(w)) return DIAGOPS_IMPL_PERIODIC;
    if (bytes <= DIAGOPS_IMPL_CORNER_BYTES && diagops_impl_can_corner(w)) return DIAGOPS_IMPL_CORNERS;
    if (in_place) return DIAGOPS_IMPL_EXACTLY;
    if (long_rows && (DIAGOPS_IMPL_VEC == 16 || !diagops_impl_is_dense(w))) return DIAGOPS_IMPL_LONG_ROWS;
    /* The rows of a tall matrix are mostly whole, and so one run. */
    if (diagops_impl_is_dense(w) && !long_rows && w->rows.count > 2 * w->cols.count) return DIAGOPS_IMPL_EXACTLY;
    if (diagops_impl_can_overshoot(w)) return DIAGOPS_IMPL_DENSE;
    return diagops_impl_can_slide(w) ? DIAGOPS_IMPL_SLIDING : DIAGOPS_IMPL_EXACTLY;
}

/* Changes the walk. Its source is NULL if it has none, or if the band already holds it. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_paint(diagops_impl_walk *w, diagops_impl_sweeper mover) {
    diagops_impl_orient_upwards(w);
    const bool streamed = diagops_impl_wants_streaming(w);
    if (!diagops_impl_take_share(w)) return;
    const diagops_impl_path forced = DIAGOPS_IMPL_FORCED_PATH;
    const diagops_impl_path path = forced && diagops_impl_is_safe(forced, w) ? forced
                                   : streamed                                ? (diagops_impl_path)DIAGOPS_IMPL_STREAMED
                                                                             : diagops_impl_fastest_path(w);
    DIAGOPS_IMPL_ON_PATH(path);
    switch (path) {
    case DIAGOPS_IMPL_LONG_ROWS: diagops_impl_band_long_rows(w, 0, false); break;
    case DIAGOPS_IMPL_STREAMED: diagops_impl_band_long_rows(w, 0, true); break;
    case DIAGOPS_IMPL_CORNERS: diagops_impl_band_corners(w); break;
    case DIAGOPS_IMPL_PERIODIC: diagops_impl_band_periodic(w); break;
    case DIAGOPS_IMPL_DENSE: diagops_impl_band_dense(w); break;
    case DIAGOPS_IMPL_SLIDING: diagops_impl_band_sliding(w); break;
    default: diagops_impl_band_exactly(w, mover);
    }
}

/* Fills a walk outside its band, if it has an `outside`, and leaves one that has none. */
DIAGOPS_IMPL_INLINE void diagops_impl_fill_outside(diagops_impl_walk *w, diagops_impl_sweeper mover) {
    if (!w->outside) return;
    diagops_impl_walk fill = *w;
    fill.src = NULL;
    diagops_impl_paint(&fill, mover);
    w->outside = NULL;
}

DIAGOPS_IMPL_MAPPER(diagops_impl_band)

DIAGOPS_IMPL_INLINE void diagops_impl_band_kernel(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    if (w.src == w.dst) w.src = NULL;
    diagops_impl_orient(&w);
    if (w.src && w.cols.from != w.cols.to && (w.outside || diagops_impl_is_whole(&w))) {
        const int64_t done = diagops_impl_shuffled(job, diagops_impl_band_mapper, width);
        diagops_impl_narrow_batch(&w, done, w.batch.count - done);
    }
    diagops_impl_paint(&w, diagops_impl_mover_for(width));
}

DIAGOPS_IMPL_END

#endif
