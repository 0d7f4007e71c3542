/* The path for any strides: the band, and the two bands that surround it, each written exactly. */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_EXACT_H
#define DIAGOPS_IMPL_KERNELS_BAND_EXACT_H

#include "../../move/mover.h"

DIAGOPS_IMPL_BEGIN

/* With more than one of them, the batch goes in blocks, so that each pass finds the last one's cache lines. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_exactly(const diagops_impl_walk *w, diagops_impl_sweeper mover) {
    const bool within = w->src || w->inside;
    const bool below = w->outside && w->band.lo > 1 - w->rows.count;
    const bool above = w->outside && w->band.hi < w->cols.count - 1;
    const bool one_pass = within + below + above <= 1 || diagops_impl_is_inner(w->batch, w->rows);
    const int64_t block = one_pass ? w->batch.count : diagops_impl_block_of(w->batch);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        diagops_impl_walk part = *w;
        diagops_impl_narrow_batch(&part, b, diagops_impl_min(block, w->batch.count - b));
        if (within) diagops_impl_write_band(&part, w->band.lo, w->band.hi, w->inside, mover);
        if (below) diagops_impl_write_band(&part, DIAGOPS_K_MIN, w->band.lo - 1, w->outside, mover);
        if (above) diagops_impl_write_band(&part, w->band.hi + 1, DIAGOPS_K_MAX, w->outside, mover);
    }
}

DIAGOPS_IMPL_END

#endif
