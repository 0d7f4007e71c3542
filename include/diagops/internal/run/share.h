/* The part of a matrix that falls to one thread. Without threads it is the whole, at no cost. */
#ifndef DIAGOPS_KERNELS_SHARE_H
#define DIAGOPS_KERNELS_SHARE_H

#include "job.h"

DIAGOPS_IMPL_BEGIN

/* total * share / shares, without overflow. */
static inline int64_t diagops_impl_fraction(int64_t total, int64_t share, int64_t shares) {
    return total / shares * share + total % shares * share / shares;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_shared(const diagops_impl_job *job) {
    return DIAGOPS_OPENMP && job->shares > 1;
}

/* The job's share of `count` equal pieces of work. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_share_of(const diagops_impl_job *job, int64_t count) {
    diagops_impl_range range = {0, count};
    if (diagops_impl_is_shared(job)) {
        range.begin = diagops_impl_fraction(count, job->share.begin, job->shares);
        range.end = diagops_impl_fraction(count, job->share.end, job->shares);
    }
    return range;
}

/* The elements that a job writes in the first `rows` rows of a matrix. */
DIAGOPS_IMPL_OUTLINE int64_t diagops_impl_work(const diagops_impl_job *job, int64_t rows) {
    const int64_t in_band = diagops_band_count(rows, job->cols.count, job->band.lo, job->band.hi);
    if (!job->outside) return in_band;
    return rows * job->cols.count - (job->src || job->inside ? 0 : in_band);
}

/* The first row at which the rows before it hold a share of the work. */
static inline int64_t diagops_impl_row_at_share(const diagops_impl_job *job, int64_t share) {
    if (share == job->shares) return job->rows.count;
    const int64_t goal = diagops_impl_fraction(diagops_impl_work(job, job->rows.count), share, job->shares);
    diagops_impl_range rows = {0, job->rows.count};
    while (rows.begin < rows.end) {
        const int64_t middle = rows.begin + (rows.end - rows.begin) / 2;
        if (diagops_impl_work(job, middle) < goal)
            rows.begin = middle + 1;
        else
            rows.end = middle;
    }
    return rows.begin;
}

/* The job's share of the rows. A triangle's rows are unequal, so they are cut by the elements written. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_share_of_rows(const diagops_impl_job *job) {
    diagops_impl_range range = {0, job->rows.count};
    if (diagops_impl_is_shared(job)) {
        range.begin = diagops_impl_row_at_share(job, job->share.begin);
        range.end = diagops_impl_row_at_share(job, job->share.end);
    }
    return range;
}

DIAGOPS_IMPL_END

#endif
