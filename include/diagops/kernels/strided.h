/* A band job with any strides: the band is cut into planes, each of which finds its own best way. */
#ifndef DIAGOPS_KERNELS_STRIDED_H
#define DIAGOPS_KERNELS_STRIDED_H

#include "job.h"

DIAGOPS_IMPL_BEGIN

/* A block that an edge of the band crosses is halved until it has no more rows than this, and then goes row by row. */
enum { DIAGOPS_IMPL_LEAF_ROWS = 8 };

/* Copies what lies of the band in some rows, one plane of batch x columns per row. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_across(const diagops_impl_job *job, diagops_impl_range rows,
                                                   diagops_impl_range cols) {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const int64_t j = diagops_impl_max(i + job->band.lo, cols.begin);
        const diagops_impl_axis run =
            diagops_impl_axis_part(job->cols, diagops_impl_min(i + job->band.hi + 1, cols.end) - j);
        job->move(job->dst + i * job->rows.to + j * run.to, job->src + i * job->rows.from + j * run.from, &job->batch,
                  &run);
    }
}

/* Copies what lies of the band in a block of one matrix. Halving the longer side turns a triangle into squares, which
 * suit every level of cache and the tile transposes. The depth is at most the logarithm of the element count.
 *
 *   a
 *   bba
 *   bbaa  */
/* NOLINTNEXTLINE(misc-no-recursion) */
DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_block(const diagops_impl_job *job, diagops_impl_range rows,
                                                  diagops_impl_range cols) {
    for (;;) {
        rows.begin = diagops_impl_max(rows.begin, cols.begin - job->band.hi);
        rows.end = diagops_impl_min(rows.end, cols.end - job->band.lo);
        cols.begin = diagops_impl_max(cols.begin, rows.begin + job->band.lo);
        cols.end = diagops_impl_min(cols.end, rows.end + job->band.hi);
        const diagops_impl_axis down = diagops_impl_axis_part(job->rows, rows.end - rows.begin);
        const diagops_impl_axis along = diagops_impl_axis_part(job->cols, cols.end - cols.begin);
        if (down.count <= 0 || along.count <= 0) return;

        if (cols.begin - (rows.end - 1) >= job->band.lo && cols.end - 1 - rows.begin <= job->band.hi) {
            job->move(job->dst + rows.begin * down.to + cols.begin * along.to,
                      job->src + rows.begin * down.from + cols.begin * along.from, &down, &along);
            return;
        }
        if (down.count <= DIAGOPS_IMPL_LEAF_ROWS) break;
        diagops_impl_range *const longer = down.count >= along.count ? &rows : &cols;
        const diagops_impl_range whole = *longer;
        longer->end = whole.begin + (whole.end - whole.begin) / 2;
        diagops_impl_copy_block(job, rows, cols);
        longer->begin = longer->end;
        longer->end = whole.end;
    }
    diagops_impl_copy_across(job, rows, cols);
}

/* Writes one band of the job's matrices, from its source if `value` is NULL. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_write_band(const diagops_impl_job *job, int64_t k_lo, int64_t k_hi,
                                                  const void *value) {
    diagops_impl_job part = *job;
    part.band = diagops_impl_band_of(k_lo, k_hi);
    diagops_impl_clip_job(&part);
    if (value) {
        part.src = (const uint8_t *)value;
        part.batch.from = part.rows.from = part.cols.from = 0;
    }
    const diagops_impl_range rows = diagops_impl_band_rows(part.band, part.rows.count, part.cols.count);
    const diagops_impl_range cols = {0, part.cols.count};
    if (rows.begin >= rows.end) return;
    if (part.batch.count > 1)
        diagops_impl_copy_across(&part, rows, cols);
    else
        diagops_impl_copy_block(&part, rows, cols);
}

/* Small matrices go a block of the batch at a time, so that the long loop of each plane is the one over the batch. */
static inline void diagops_impl_band_strided(diagops_impl_job *job) {
    const diagops_impl_axis batch = job->batch;
    const int64_t block = diagops_impl_is_inner(batch, job->rows) ? batch.count : diagops_impl_block_of(job);
    uint8_t *const dst = job->dst;
    const uint8_t *const src = job->src;
    for (int64_t b = 0; b < batch.count; b += block) {
        job->dst = dst + b * batch.to;
        if (src) job->src = src + b * batch.from;
        job->batch.count = diagops_impl_min(block, batch.count - b);
        if (src || job->inside) diagops_impl_write_band(job, job->band.lo, job->band.hi, job->inside);
        if (!job->outside) continue;
        diagops_impl_write_band(job, DIAGOPS_K_MIN, job->band.lo - 1, job->outside);
        diagops_impl_write_band(job, job->band.hi + 1, DIAGOPS_K_MAX, job->outside);
    }
}

DIAGOPS_IMPL_END

#endif
