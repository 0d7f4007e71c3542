/* The batch axes of views: put in the destination's order, merged, and run. */
#ifndef DIAGOPS_IMPL_VIEWS_BATCHES_H
#define DIAGOPS_IMPL_VIEWS_BATCHES_H

#include "../base/view.h"
#include "../run/threads.h"

DIAGOPS_IMPL_BEGIN

/* Innermost first, and none of length 1. One may be cut in two. */
typedef struct {
    diagops_impl_outer axes[DIAGOPS_MAX_RANK + 1];
    int32_t rank;
} diagops_impl_batches;

/* Whether in every array `outer` goes on where `inner` ends. */
DIAGOPS_IMPL_INLINE bool diagops_impl_continues(const diagops_impl_outer *inner, const diagops_impl_outer *outer) {
    bool all = true;
    for (int32_t array = DIAGOPS_IMPL_DST; array < DIAGOPS_IMPL_MOST_ARRAYS; ++array)
        all &= (uint64_t)inner->count * (uint64_t)inner->strides[array] == (uint64_t)outer->strides[array];
    return all;
}

/* Lists the first `rank` axes of valid views. Those that are absent or empty are NULL. */
DIAGOPS_IMPL_INLINE void diagops_impl_list_axes(diagops_impl_batches *list, const diagops_view *const *views,
                                                int32_t rank) {
    int32_t order[DIAGOPS_MAX_RANK];
    int32_t count = 0;
    const int64_t *const strides = views[DIAGOPS_IMPL_DST]->strides;
    for (int32_t axis = rank - 1; axis >= 0; --axis) {
        if (views[DIAGOPS_IMPL_DST]->shape[axis] == 1) continue;
        int32_t place = count++;
        for (; place > 0 && diagops_impl_abs(strides[axis]) < diagops_impl_abs(strides[order[place - 1]]); --place)
            order[place] = order[place - 1];
        order[place] = axis;
    }
    list->rank = 0;
    for (int32_t n = 0; n < count; ++n) {
        diagops_impl_outer *const next = &list->axes[list->rank];
        next->count = views[DIAGOPS_IMPL_DST]->shape[order[n]];
        for (int32_t array = DIAGOPS_IMPL_DST; array < DIAGOPS_IMPL_MOST_ARRAYS; ++array)
            next->strides[array] = views[array] ? views[array]->strides[order[n]] : 0;
        if (list->rank > 0 && diagops_impl_continues(next - 1, next))
            next[-1].count *= next->count;
        else
            ++list->rank;
    }
}

/* Takes an axis out of the list. Past its end there are axes of one element. */
static inline diagops_impl_outer diagops_impl_take_axis(diagops_impl_batches *list, int32_t place) {
    diagops_impl_outer taken = {1, {0}};
    if (place >= list->rank) return taken;
    taken = list->axes[place];
    for (--list->rank; place < list->rank; ++place) list->axes[place] = list->axes[place + 1];
    return taken;
}

/* A kernel repays its call from about this many matrices, or this many elements. */
enum { DIAGOPS_IMPL_WORTH_MATRICES = 256, DIAGOPS_IMPL_WORTH_ELEMENTS = 2048 };

/* Runs a job for the whole list. Its batch is the innermost axis, unless that gives a kernel too little to do. Then it
 * is the longest, in pieces, so that each piece is still in the cache for the next index of the axes inside it. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_run_batches(diagops_impl_job *job, diagops_impl_kernel kernel,
                                                   diagops_impl_batches *list) {
    int32_t best = 0;
    if (list->rank > 1 && list->axes[0].count < DIAGOPS_IMPL_WORTH_MATRICES &&
        diagops_impl_size_mul((uint64_t)list->axes[0].count,
                              (uint64_t)(diagops_impl_rows(job) * diagops_impl_cols(job))) <
            DIAGOPS_IMPL_WORTH_ELEMENTS) {
        for (int32_t axis = 1; axis < list->rank; ++axis) {
            if (list->axes[axis].count > list->axes[best].count) best = axis;
        }
    }
    const diagops_impl_outer batch = diagops_impl_take_axis(list, best);
    const int64_t pieces = best > 0 ? batch.count / DIAGOPS_IMPL_WORTH_MATRICES : 0;
    int64_t left = batch.count;
    if (pieces > 1) {
        diagops_impl_outer *const cut = &list->axes[list->rank];
        cut->count = pieces;
        for (int32_t array = DIAGOPS_IMPL_DST; array < DIAGOPS_IMPL_MOST_ARRAYS; ++array)
            cut->strides[array] = batch.strides[array] * DIAGOPS_IMPL_WORTH_MATRICES;
        diagops_impl_set_batch(job, &batch, DIAGOPS_IMPL_WORTH_MATRICES);
        diagops_impl_run(job, kernel, list->axes, list->rank + 1);
        left -= pieces * DIAGOPS_IMPL_WORTH_MATRICES;
        if (left == 0) return;
        diagops_impl_advance(job, cut, pieces);
    }
    diagops_impl_set_batch(job, &batch, left);
    diagops_impl_run(job, kernel, list->axes, list->rank);
}

DIAGOPS_IMPL_END

#endif
