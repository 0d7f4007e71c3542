/* The kernel behind every fill, mask and copy. In the band it writes the source, or `inside`, or nothing. Outside the
 * band it writes `outside`, or nothing. This file brings a job to its normal form and picks the path. */
#ifndef DIAGOPS_KERNELS_BAND_H
#define DIAGOPS_KERNELS_BAND_H

#include "dense.h"
#include "periodic.h"
#include "region.h"
#include "share.h"
#include "sliding.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* Up to this size, writing a matrix's corners twice costs less than setting up any other path. */
    DIAGOPS_IMPL_SMALL_BYTES = 2 << 10,
    /* The first period costs about as much to make as one matrix, and pays from this many on. */
    DIAGOPS_IMPL_PERIODIC_BATCH = 4,
    /* In place it rewrites the band too, where runs would skip it. That pays for rows up to this length. */
    DIAGOPS_IMPL_REWRITE_ROW_BYTES = DIAGOPS_IMPL_VEC == 64 ? 192 : 4 * DIAGOPS_IMPL_VEC
};

/* Narrows the job to its share of the rows, or of the columns if there are too few rows. False if that is empty. */
static inline bool diagops_impl_take_share(diagops_impl_job *job) {
    const bool by_cols = job->rows.count < job->shares;
    if (by_cols) diagops_impl_transpose_job(job);
    const diagops_impl_range rows = diagops_impl_share_of_rows(job);
    if (rows.begin == rows.end) return false;
    job->dst += rows.begin * job->rows.to;
    if (job->src) job->src += rows.begin * job->rows.from;
    job->rows.count = rows.end - rows.begin;
    job->band = diagops_impl_band_of(job->band.lo + rows.begin, job->band.hi + rows.begin);
    diagops_impl_clip_job(job);
    if (by_cols) diagops_impl_transpose_job(job);
    return true;
}

/* How a job that is in its normal form is done. */
typedef int32_t diagops_impl_path;
enum {
    DIAGOPS_IMPL_EXACTLY,
    DIAGOPS_IMPL_LONG_ROWS,
    DIAGOPS_IMPL_CORNERS,
    DIAGOPS_IMPL_PERIODIC,
    DIAGOPS_IMPL_DENSE,
    DIAGOPS_IMPL_SLIDING
};

DIAGOPS_IMPL_INLINE diagops_impl_path diagops_impl_band_path(const diagops_impl_job *job) {
    if (!diagops_impl_is_contiguous(job)) return DIAGOPS_IMPL_EXACTLY;
    const int64_t rows = job->rows.count;
    const int64_t row_bytes = job->cols.count * job->width;
    const int64_t bytes = rows * row_bytes;
    const bool in_place = !job->src && !job->inside;
    const bool dense = rows == 1 || (job->rows.to == row_bytes && (!job->src || job->rows.from == row_bytes));
    const bool long_rows = row_bytes >= DIAGOPS_IMPL_LONG_ROW_BYTES;
    if (!job->outside) {
        const bool everything = job->band.lo == 1 - rows && job->band.hi == job->cols.count - 1;
        return long_rows && !everything ? DIAGOPS_IMPL_LONG_ROWS : DIAGOPS_IMPL_EXACTLY;
    }
    if (dense && job->batch.count >= DIAGOPS_IMPL_PERIODIC_BATCH &&
        bytes <= (job->inside ? (int64_t)DIAGOPS_IMPL_BLOCK_BYTES : (int64_t)DIAGOPS_IMPL_TABLE_BYTES) &&
        job->batch.to == bytes && (!job->src || job->batch.from == bytes) &&
        job->batch.count * bytes >= (int64_t)2 * DIAGOPS_IMPL_VEC &&
        (!in_place || row_bytes <= DIAGOPS_IMPL_REWRITE_ROW_BYTES)) {
        return DIAGOPS_IMPL_PERIODIC;
    }
    if (dense && bytes <= DIAGOPS_IMPL_SMALL_BYTES) return DIAGOPS_IMPL_CORNERS;
    if (long_rows && (DIAGOPS_IMPL_VEC == 16 || (!dense && !in_place))) return DIAGOPS_IMPL_LONG_ROWS;
    /* The rows of a tall matrix are mostly whole, and so one run. */
    if (in_place || (dense && !long_rows && rows > 2 * job->cols.count)) return DIAGOPS_IMPL_EXACTLY;
    if (dense && row_bytes >= DIAGOPS_IMPL_VEC) return DIAGOPS_IMPL_DENSE;
    const bool fits = (rows + job->cols.count) * job->width <= DIAGOPS_IMPL_TABLE_BYTES;
    return fits && (job->inside || row_bytes >= DIAGOPS_IMPL_VEC) ? DIAGOPS_IMPL_SLIDING : DIAGOPS_IMPL_EXACTLY;
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_band_kernel(diagops_impl_job *job) {
    diagops_impl_clip_job(job);
    if (diagops_impl_is_inner(job->rows, job->cols)) diagops_impl_transpose_job(job);
    const bool streamed = diagops_impl_wants_streaming(job);
    if (diagops_impl_is_shared(job) && !diagops_impl_take_share(job)) return;

    switch (streamed ? (diagops_impl_path)DIAGOPS_IMPL_LONG_ROWS : diagops_impl_band_path(job)) {
    case DIAGOPS_IMPL_LONG_ROWS: diagops_impl_band_long_rows(job, 0, streamed); break;
    case DIAGOPS_IMPL_PERIODIC: diagops_impl_band_periodic(job); break;
    case DIAGOPS_IMPL_DENSE: diagops_impl_band_dense(job); break;
    case DIAGOPS_IMPL_SLIDING: diagops_impl_band_sliding(job); break;
    case DIAGOPS_IMPL_CORNERS:
        for (int64_t b = 0; b < job->batch.count; ++b) {
            diagops_impl_band_small(job->dst + b * job->batch.to, job->src ? job->src + b * job->batch.from : NULL, job,
                                    job->inside, job->outside);
        }
        break;
    default: diagops_impl_band_exactly(job);
    }
}

/* Fills the job's matrices outside its band, if it has an `outside`, and leaves a job that has none. */
static inline void diagops_impl_fill_outside(diagops_impl_job *job) {
    if (!job->outside) return;
    diagops_impl_job fill = *job;
    fill.src = NULL;
    diagops_impl_band_kernel(&fill);
    job->outside = NULL;
}

DIAGOPS_IMPL_END

#endif
