/* The kernel of mirror, for all widths. Its walk always writes the lower triangle from the upper one. */
#ifndef DGOP_OPS_MIRROR_H
#define DGOP_OPS_MIRROR_H

#include "band.h"

DGOP_BEGIN

/* Mirrors a square of n contiguous rows that are `step` bytes apart, in each matrix of a batch. */
typedef void (*dgop_square_mirror)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                   int64_t batch_step);

/* What mirror needs of a width. `image_mover` is the sweeper that copies each element's image. */
typedef struct {
    dgop_sweeper mover, image_mover;
    dgop_square_mirror mirror_block;
} dgop_mirror_parts;

/* Sweeps what lies below the diagonal in some rows, left of column `end`. */
DGOP_OUTLINE void dgop_sweep_strip(const dgop_walk *w, dgop_range rows, int64_t end, bool in_place,
                                   dgop_sweeper sweeper) {
    dgop_walk strip = *w;
    if (in_place) dgop_read_itself(&strip);
    dgop_slice_walk(&strip, rows, dgop_range_of(0, end));
    dgop_sweep(&strip, sweeper);
}

/* Mirrors some rows of matrices whose rows or columns are contiguous, in strips: squares up to the diagonal, and a
 * block on it. If the symmetry negates, a strip is then turned into its image, while it is in the cache. */
static inline void dgop_mirror_strips(const dgop_walk *w, dgop_range rows, bool negates,
                                      const dgop_mirror_parts *parts) {
    const bool to_upper = w->rows.dst_step == w->width;
    for (dgop_range strip = {rows.begin, rows.begin}; strip.begin < rows.end; strip.begin = strip.end) {
        strip.end += dgop_next_block(rows.end - strip.begin);
        if (strip.begin > 0) dgop_sweep_strip(w, strip, strip.begin, false, parts->mover);
        parts->mirror_block(dgop_dst_at(w, 0, strip.begin, strip.begin), to_upper ? w->cols.dst_step : w->rows.dst_step,
                            strip.end - strip.begin, to_upper, w->batch.count, w->batch.dst_step);
        if (negates) dgop_sweep_strip(w, strip, strip.end, true, parts->image_mover);
    }
}

/* Makes the diagonal its own image, for a symmetry that negates. */
static inline void dgop_mirror_diagonal(const dgop_walk *w, dgop_range rows, dgop_sweeper mover) {
    if (w->job->option == DIAGOPS_SKEW) {
        dgop_walk strip = *w;
        dgop_slice_walk(&strip, rows, rows);
        dgop_move_band(&strip, 0, 0, dgop_zero(), mover);
        return;
    }
    const dgop_walk own = *w; /* which no store can reach */
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        for (int64_t b = 0; own.width == 8 && b < own.batch.count; ++b)
            dgop_make_own_image(dgop_dst_at(&own, b, i, i), DIAGOPS_HERMITIAN, 8);
        for (int64_t b = 0; own.width == 16 && b < own.batch.count; ++b)
            dgop_make_own_image(dgop_dst_at(&own, b, i, i), DIAGOPS_HERMITIAN, 16);
    }
}

DGOP_OUTLINE void dgop_mirror_any_width(const dgop_job *job, int64_t width, const dgop_mirror_parts *parts) {
    const bool negates = dgop_negates(job->option, job->dtype);
    dgop_walk w;
    dgop_mirror_walk_of(&w, job, width);
    if (w.rows.dst_step == -width || w.cols.dst_step == -width) dgop_rotate_triangle(&w);
    const bool strips =
        (w.rows.dst_step == width || w.cols.dst_step == width) && (!negates || w.rows.count > DGOP_SMALL_SIDE);
    const dgop_range rows = dgop_share_of_rows(&w);
    const int64_t block = dgop_block_of(w.batch);
    for (int64_t b = 0; b < w.batch.count && rows.begin < rows.end; b += block) {
        dgop_walk part = w;
        dgop_slice_batch(&part, b, dgop_min(block, w.batch.count - b));
        if (strips)
            dgop_mirror_strips(&part, rows, negates, parts);
        else
            dgop_sweep_strip(&part, rows, rows.end, false, negates ? parts->image_mover : parts->mover);
        if (negates) dgop_mirror_diagonal(&part, rows, parts->mover);
    }
}

DGOP_END

#endif
