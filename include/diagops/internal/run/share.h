/* The part of a matrix that falls to one thread. Without threads it is the whole, at no cost. */
#ifndef DIAGOPS_IMPL_RUN_SHARE_H
#define DIAGOPS_IMPL_RUN_SHARE_H

#include "../move/sweep.h"

DIAGOPS_IMPL_BEGIN

/* The job's share of `count` equal pieces of work. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_share_of(const diagops_impl_job *job, int64_t count) {
    if (!diagops_impl_is_shared(job)) return diagops_impl_range_of(0, count);
    return diagops_impl_range_of(diagops_impl_fraction(count, job->share.begin, job->shares),
                                 diagops_impl_fraction(count, job->share.end, job->shares));
}

/* The elements that a walk writes in its first `rows` rows. */
DIAGOPS_IMPL_OUTLINE int64_t diagops_impl_work(const diagops_impl_walk *w, int64_t rows) {
    const int64_t in_band = diagops_impl_band_count(w->band, rows, w->cols.count);
    if (!w->outside) return in_band;
    return rows * w->cols.count - (w->src || w->inside ? 0 : in_band);
}

/* The first row at which the rows before it hold a share of the work. */
static inline int64_t diagops_impl_row_at_share(const diagops_impl_walk *w, int64_t share) {
    if (share == w->job->shares) return w->rows.count;
    const int64_t goal = diagops_impl_fraction(diagops_impl_work(w, w->rows.count), share, w->job->shares);
    diagops_impl_range rows = {0, w->rows.count};
    while (rows.begin < rows.end) {
        const int64_t middle = rows.begin + (rows.end - rows.begin) / 2;
        if (diagops_impl_work(w, middle) < goal)
            rows.begin = middle + 1;
        else
            rows.end = middle;
    }
    return rows.begin;
}

/* The job's share of the rows. A triangle's rows are unequal, so they are cut by the elements written. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_share_of_rows(const diagops_impl_walk *w) {
    if (!diagops_impl_is_shared(w->job)) return diagops_impl_range_of(0, w->rows.count);
    return diagops_impl_range_of(diagops_impl_row_at_share(w, w->job->share.begin),
                                 diagops_impl_row_at_share(w, w->job->share.end));
}

/* Narrows a walk to its share of the rows, or of the columns if there are too few rows. False if that is empty. */
DIAGOPS_IMPL_INLINE bool diagops_impl_take_share(diagops_impl_walk *w) {
    if (!diagops_impl_is_shared(w->job)) return true;
    const bool by_cols = w->rows.count < w->job->shares;
    if (by_cols) diagops_impl_transpose_walk(w);
    const diagops_impl_range rows = diagops_impl_share_of_rows(w);
    if (rows.begin == rows.end) return false;
    diagops_impl_narrow_walk(w, rows, diagops_impl_range_of(0, w->cols.count));
    if (by_cols) diagops_impl_transpose_walk(w);
    return true;
}

DIAGOPS_IMPL_END

#endif
