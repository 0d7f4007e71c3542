/* The kernels that move one diagonal. The job's band is that diagonal. */
#ifndef DIAGOPS_KERNELS_DIAGONAL_H
#define DIAGOPS_KERNELS_DIAGONAL_H

#include "../element.h"
#include "share.h"

DIAGOPS_IMPL_BEGIN

/* Narrows a job to its diagonal: `cols` becomes the line along it, and the matrix's pointer its first element. The
 * matrix is the destination if `scatter`. A constant becomes a source that does not step. False if there is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_enter_diagonal(diagops_impl_job *job, bool scatter) {
    const int64_t k = job->band.lo;
    job->cols.count = diagops_impl_length(job->rows.count, job->cols.count, k);
    if (job->cols.count == 0) return false;
    if (scatter) {
        job->dst += k < 0 ? -k * job->rows.to : k * job->cols.to;
        job->cols.to += job->rows.to;
    } else {
        job->src += k < 0 ? -k * job->rows.from : k * job->cols.from;
        job->cols.from += job->rows.from;
    }
    if (job->inside) job->src = (const uint8_t *)job->inside;
    return true;
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_gather_kernel(diagops_impl_job *job) {
    if (diagops_impl_enter_diagonal(job, false)) job->mover(job->dst, job->src, &job->batch, &job->cols);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_scatter_kernel(diagops_impl_job *job) {
    if (diagops_impl_enter_diagonal(job, true)) job->mover(job->dst, job->src, &job->batch, &job->cols);
}

/* Zeroes the job's matrices. Dense ones are a single run, which libc fills faster than any cut of it into rows. */
static inline void diagops_impl_clear(const diagops_impl_job *job) {
    diagops_impl_axis rows = {job->rows.count, job->rows.to, 0};
    diagops_impl_axis cols = {job->cols.count, job->cols.to, 0};
    const diagops_impl_axis batch = {job->batch.count, job->batch.to, 0};
    const uint8_t *const zero = (const uint8_t *)diagops_impl_zero();
    if (diagops_impl_is_inner(rows, cols)) {
        const diagops_impl_axis inner = rows;
        rows = cols;
        cols = inner;
    }
    if (rows.count == 1 || (cols.count > 1 && rows.to - cols.to == (cols.count - 1) * cols.to)) {
        cols.count *= rows.count;
        job->mover(job->dst, zero, &batch, &cols);
    } else if (diagops_impl_is_inner(batch, rows)) {
        for (int64_t i = 0; i < rows.count; ++i) job->mover(job->dst + i * rows.to, zero, &batch, &cols);
    } else {
        for (int64_t b = 0; b < batch.count; ++b) job->mover(job->dst + b * batch.to, zero, &rows, &cols);
    }
}

/* Narrows a job that scatters onto a diagonal to its share of the rows. False if that is empty. */
static inline bool diagops_impl_take_diagonal_share(diagops_impl_job *job) {
    const diagops_impl_range rows = diagops_impl_share_of(job, job->rows.count);
    if (rows.begin == rows.end) return false;
    const int64_t k = diagops_tile_k(job->band.lo, rows.begin, 0);
    job->dst += rows.begin * job->rows.to;
    job->rows.count = rows.end - rows.begin;
    if (job->src && diagops_impl_length(job->rows.count, job->cols.count, k) > 0) {
        job->src += diagops_impl_length(rows.begin, job->cols.count, job->band.lo) * job->cols.from;
    }
    job->band = diagops_impl_band_of(k, k);
    return true;
}

/* A block of fewer matrices would not repay its two calls: the whole batch is then cleared at once. */
enum { DIAGOPS_IMPL_LEAST_BLOCK = 4 };

/* Zeros, then the diagonal. Small matrices go in blocks, so that the scatter finds its lines in the cache. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_embed_kernel(diagops_impl_job *job) {
    if (diagops_impl_is_shared(job) && !diagops_impl_take_diagonal_share(job)) return;
    const diagops_impl_axis batch = job->batch;
    int64_t block = diagops_impl_block_of(job);
    if (block < DIAGOPS_IMPL_LEAST_BLOCK || diagops_impl_is_inner(batch, job->rows)) block = batch.count;
    for (int64_t b = 0; b < batch.count; b += block) {
        diagops_impl_job part = *job;
        part.dst += b * batch.to;
        if (part.src) part.src += b * batch.from;
        part.batch.count = diagops_impl_min(block, batch.count - b);
        diagops_impl_clear(&part);
        diagops_impl_scatter_kernel(&part);
    }
}

DIAGOPS_IMPL_END

#endif
