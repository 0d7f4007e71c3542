/* One band of a job's matrices, written exactly and with any strides. What surrounds a band is two more bands. */
#ifndef DIAGOPS_KERNELS_REGION_H
#define DIAGOPS_KERNELS_REGION_H

#include "rows.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* A block that an edge of the band crosses is halved until it has no more rows than this, then goes by rows. */
    DIAGOPS_IMPL_LEAF_ROWS = 8,
    /* A matrix of up to this many elements is not worth a call of its own: the batch becomes an axis of each plane. */
    DIAGOPS_IMPL_TINY_ELEMENTS = 32
};

/* What lies of a clipped band in a block of rows and columns. */
typedef struct {
    diagops_impl_band band;
    diagops_impl_range rows, cols;
} diagops_impl_region;

/* One plane of batch x columns for each row, or where rows are contiguous, one run for each. */
DIAGOPS_IMPL_INLINE void diagops_impl_region_by_rows(const diagops_impl_job *job, diagops_impl_region r,
                                                     bool contiguous) {
    uint8_t *const dst = job->dst + r.rows.begin * job->rows.to;
    const uint8_t *const src = job->src + r.rows.begin * job->rows.from;
    if (contiguous) {
        const diagops_impl_runs runs =
            diagops_impl_runs_of(job->batch, diagops_impl_axis_part(job->rows, r.rows.end - r.rows.begin), r.rows.begin,
                                 job->cols.count, r.band, job->width);
        if (job->cols.from)
            diagops_impl_copy_runs(dst, src, &runs);
        else
            diagops_impl_fill_runs(dst, diagops_impl_pattern(src, job->width), &runs);
        return;
    }
    for (int64_t i = r.rows.begin; i < r.rows.end; ++i) {
        const int64_t j = diagops_impl_max(i + r.band.lo, r.cols.begin);
        const diagops_impl_axis run =
            diagops_impl_axis_part(job->cols, diagops_impl_min(i + r.band.hi + 1, r.cols.end) - j);
        job->mover(job->dst + i * job->rows.to + j * run.to, job->src + i * job->rows.from + j * run.from, &job->batch,
                   &run);
    }
}

/* Halving the longer side turns a triangle into squares, which suit every level of cache and the tile transposes.
 * Contiguous rows need neither; there it only parts a tall matrix's whole rows, which may be one run, from the rest.
 * The depth is at most the logarithm of the element count.
 *
 *   a
 *   bba
 *   bbaa  */
/* NOLINTNEXTLINE(misc-no-recursion) */
DIAGOPS_IMPL_OUTLINE void diagops_impl_write_region(const diagops_impl_job *job, diagops_impl_region r,
                                                    bool contiguous) {
    for (;;) {
        r.rows.begin = diagops_impl_max(r.rows.begin, r.cols.begin - r.band.hi);
        r.rows.end = diagops_impl_min(r.rows.end, r.cols.end - r.band.lo);
        r.cols.begin = diagops_impl_max(r.cols.begin, r.rows.begin + r.band.lo);
        r.cols.end = diagops_impl_min(r.cols.end, r.rows.end + r.band.hi);
        const diagops_impl_axis down = diagops_impl_axis_part(job->rows, r.rows.end - r.rows.begin);
        const diagops_impl_axis along = diagops_impl_axis_part(job->cols, r.cols.end - r.cols.begin);
        if (down.count <= 0 || along.count <= 0) return;

        const bool across = job->batch.count > 1 && (diagops_impl_is_inner(job->batch, job->rows) ||
                                                     down.count * along.count <= DIAGOPS_IMPL_TINY_ELEMENTS);
        if (across) break;
        if (r.cols.begin - (r.rows.end - 1) >= r.band.lo && r.cols.end - 1 - r.rows.begin <= r.band.hi) {
            for (int64_t b = 0; b < job->batch.count; ++b) {
                job->mover(job->dst + b * job->batch.to + r.rows.begin * down.to + r.cols.begin * along.to,
                           job->src + b * job->batch.from + r.rows.begin * down.from + r.cols.begin * along.from, &down,
                           &along);
            }
            return;
        }
        if (down.count <= DIAGOPS_IMPL_LEAF_ROWS || (contiguous && down.count <= 2 * along.count)) break;
        diagops_impl_region half = r;
        if (down.count >= along.count)
            r.rows.begin = half.rows.end = r.rows.begin + down.count / 2;
        else
            r.cols.begin = half.cols.end = r.cols.begin + along.count / 2;
        diagops_impl_write_region(job, half, contiguous);
    }
    diagops_impl_region_by_rows(job, r, contiguous);
}

/* Writes one band in `count` of the job's matrices, from matrix `first` on: `value`, or the source if that is NULL. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_write_band(const diagops_impl_job *job, int64_t first, int64_t count,
                                                  int64_t k_lo, int64_t k_hi, const void *value) {
    const diagops_impl_region r = {
        diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), job->rows.count, job->cols.count),
        {0, job->rows.count},
        {0, job->cols.count}};
    if (r.band.lo > r.band.hi) return;
    diagops_impl_job part;
    part.dst = job->dst + first * job->batch.to;
    part.src = value ? (const uint8_t *)value : job->src + first * job->batch.from;
    part.batch = diagops_impl_axis_of(count, job->batch.to, value ? 0 : job->batch.from);
    part.rows = diagops_impl_axis_of(job->rows.count, job->rows.to, value ? 0 : job->rows.from);
    part.cols = diagops_impl_axis_of(job->cols.count, job->cols.to, value ? 0 : job->cols.from);
    part.width = job->width;
    part.mover = job->mover;
    diagops_impl_write_region(&part, r, job->cols.to == job->width && (value || job->cols.from == job->width));
}

/* The whole job, as up to three bands. The batch goes in blocks, so that each pass finds the last one's cache lines. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_exactly(const diagops_impl_job *job) {
    const bool one_pass = !job->outside && diagops_impl_is_contiguous(job);
    const int64_t block = one_pass ? job->batch.count : diagops_impl_block_of(job);
    for (int64_t b = 0; b < job->batch.count; b += block) {
        const int64_t count = diagops_impl_min(block, job->batch.count - b);
        if (job->src || job->inside) diagops_impl_write_band(job, b, count, job->band.lo, job->band.hi, job->inside);
        if (!job->outside) continue;
        diagops_impl_write_band(job, b, count, DIAGOPS_K_MIN, job->band.lo - 1, job->outside);
        diagops_impl_write_band(job, b, count, job->band.hi + 1, DIAGOPS_K_MAX, job->outside);
    }
}

DIAGOPS_IMPL_END

#endif
