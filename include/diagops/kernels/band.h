/* The kernel behind every fill, mask and copy. In the band it writes the source, or `inside`, or nothing. Outside the
 * band it writes `outside`, or nothing. This file brings a job to its normal form and picks the path. */
#ifndef DIAGOPS_KERNELS_BAND_H
#define DIAGOPS_KERNELS_BAND_H

#include "periodic.h"
#include "rows.h"
#include "strided.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* A periodic mask costs about as much to make as one matrix, and pays from this many on. */
    DIAGOPS_IMPL_PERIODIC_BATCH = 4,
    /* In place it rewrites the band too, where runs would skip it. That pays for rows up to this length. */
    DIAGOPS_IMPL_REWRITE_ROW_BYTES = 4 * DIAGOPS_IMPL_VEC,
    /* Rows up to this length are two stores each if a block of the batch goes together, row by row. */
    DIAGOPS_IMPL_ACROSS_ROW_BYTES = 2 * DIAGOPS_IMPL_VEC,
    /* A block must hold this many matrices to repay the call for each row. */
    DIAGOPS_IMPL_ACROSS_BATCH = 16
};

DIAGOPS_IMPL_INLINE bool diagops_impl_goes_across(const diagops_impl_job *job) {
    return job->batch.count >= DIAGOPS_IMPL_ACROSS_BATCH &&
           job->cols.count <= DIAGOPS_IMPL_ACROSS_ROW_BYTES / job->width &&
           diagops_impl_block_of(job) >= DIAGOPS_IMPL_ACROSS_BATCH;
}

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

/* Whether the job's contiguous rows follow each other in the destination, and the source is laid out alike. */
DIAGOPS_IMPL_INLINE bool diagops_impl_rows_are_dense(const diagops_impl_job *job) {
    return job->rows.count == 1 ||
           (job->rows.to == job->cols.count * job->width && (!job->src || job->rows.from == job->rows.to));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_periodic(const diagops_impl_job *job) {
    const int64_t row_bytes = job->cols.count * job->width;
    const int64_t bytes = job->rows.count * row_bytes;
    return job->batch.count >= DIAGOPS_IMPL_PERIODIC_BATCH && job->outside && bytes <= DIAGOPS_IMPL_PERIOD_BYTES &&
           job->batch.to == bytes && (!job->src || job->batch.from == bytes) && diagops_impl_rows_are_dense(job) &&
           job->batch.count * bytes >= 2 * DIAGOPS_IMPL_TURN_BYTES &&
           (job->src || job->inside || row_bytes <= DIAGOPS_IMPL_REWRITE_ROW_BYTES);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_band_kernel(diagops_impl_job *job) {
    diagops_impl_clip_job(job);
    if (diagops_impl_is_inner(job->rows, job->cols)) diagops_impl_transpose_job(job);
    const bool contiguous = job->cols.to == job->width && (!job->src || job->cols.from == job->width);
#if DIAGOPS_IMPL_CAN_STREAM
    const bool streaming = contiguous && diagops_impl_wants_streaming(job);
#endif
    if (diagops_impl_is_shared(job) && !diagops_impl_take_share(job)) return;

    if (contiguous && diagops_impl_is_periodic(job)) diagops_impl_band_periodic(job);
#if DIAGOPS_IMPL_CAN_STREAM
    else if (streaming)
        diagops_impl_band_streamed(job);
#endif
    else if (contiguous && !diagops_impl_goes_across(job))
        diagops_impl_band_by_rows(job);
    else
        diagops_impl_band_strided(job);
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
