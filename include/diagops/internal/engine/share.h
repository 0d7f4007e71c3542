/* The part of a matrix that falls to one thread. Without threads it is the whole, at no cost. */
#ifndef DGOP_ENGINE_SHARE_H
#define DGOP_ENGINE_SHARE_H

#include "sweep.h"

DGOP_BEGIN

/* The job's share of `count` equal pieces of work. */
DGOP_INLINE dgop_range dgop_share_of(const dgop_job *job, int64_t count) {
    if (!dgop_is_shared(job)) return dgop_range_of(0, count);
    return dgop_range_of(dgop_fraction(count, job->share.begin, job->shares),
                         dgop_fraction(count, job->share.end, job->shares));
}

#if DGOP_THREADS
/* The elements that a walk writes in its first `rows` rows. */
DGOP_OUTLINE int64_t dgop_written_count(const dgop_walk *w, int64_t rows) {
    const int64_t in_band = dgop_band_count(w->band, rows, w->cols.count);
    if (!w->outside) return in_band;
    return rows * w->cols.count - (w->src || w->inside ? 0 : in_band);
}

/* The first row at which the rows before it hold a share of the work. */
static inline int64_t dgop_row_at_share(const dgop_walk *w, int64_t share) {
    if (share == w->job->shares) return w->rows.count;
    const int64_t goal = dgop_fraction(dgop_written_count(w, w->rows.count), share, w->job->shares);
    dgop_range rows = {0, w->rows.count};
    while (rows.begin < rows.end) {
        const int64_t middle = rows.begin + (rows.end - rows.begin) / 2;
        if (dgop_written_count(w, middle) < goal)
            rows.begin = middle + 1;
        else
            rows.end = middle;
    }
    return rows.begin;
}

#endif

/* The job's share of the rows. A triangle's rows are unequal, so they are cut by the elements written. */
DGOP_INLINE dgop_range dgop_share_of_rows(const dgop_walk *w) {
#if DGOP_THREADS
    if (dgop_is_shared(w->job))
        return dgop_range_of(dgop_row_at_share(w, w->job->share.begin), dgop_row_at_share(w, w->job->share.end));
#endif
    return dgop_range_of(0, w->rows.count);
}

/* Cuts a walk down to its share of the rows, or of the columns if there are too few rows. False if that is empty. */
DGOP_INLINE bool dgop_take_share(dgop_walk *w) {
    if (!DGOP_THREADS || !dgop_is_shared(w->job)) return true;
    const bool by_cols = w->rows.count < w->job->shares;
    if (by_cols) dgop_transpose_walk(w);
    const dgop_range rows = dgop_share_of_rows(w);
    if (rows.begin == rows.end) return false;
    dgop_slice_walk(w, rows, dgop_range_of(0, w->cols.count));
    if (by_cols) dgop_transpose_walk(w);
    return true;
}

DGOP_END

#endif
