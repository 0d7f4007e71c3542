/* The batch axes of views: put in the destination's order, merged, and executed. */
#ifndef DGOP_CALL_BATCHES_H
#define DGOP_CALL_BATCHES_H

#include "../base/view.h"
#include "../simd/thresholds.h"
#include "threads.h"

DGOP_BEGIN

/* Innermost first, and none of length 1. One may be cut in two. */
typedef struct {
    dgop_outer axes[DIAGOPS_MAX_RANK + 1];
    int32_t rank;
} dgop_batches;

/* Whether in every array `outer` goes on where `inner` ends. */
DGOP_INLINE bool dgop_continues(const dgop_outer *inner, const dgop_outer *outer) {
    bool all = true;
    for (int32_t array = DGOP_DST; array < DGOP_MOST_ARRAYS; ++array)
        all &= (uint64_t)inner->count * (uint64_t)inner->strides[array] == (uint64_t)outer->strides[array];
    return all;
}

/* Lists the first `rank` axes of valid views. Those that are absent or empty are NULL. */
DGOP_OUTLINE void dgop_list_axes(dgop_batches *list, const diagops_view *const *views, int32_t rank) {
    int32_t order[DIAGOPS_MAX_RANK];
    int32_t count = 0;
    const int64_t *const strides = views[DGOP_DST]->strides;
    for (int32_t axis = rank - 1; axis >= 0; --axis) {
        if (views[DGOP_DST]->shape[axis] == 1) continue;
        int32_t place = count++;
        for (; place > 0 && dgop_abs(strides[axis]) < dgop_abs(strides[order[place - 1]]); --place)
            order[place] = order[place - 1];
        order[place] = axis;
    }
    list->rank = 0;
    for (int32_t n = 0; n < count; ++n) {
        dgop_outer *const next = &list->axes[list->rank];
        next->count = views[DGOP_DST]->shape[order[n]];
        for (int32_t array = DGOP_DST; array < DGOP_MOST_ARRAYS; ++array)
            next->strides[array] = views[array] ? views[array]->strides[order[n]] : 0;
        if (list->rank > 0 && dgop_continues(next - 1, next))
            next[-1].count *= next->count;
        else
            ++list->rank;
    }
}

/* Takes an axis out of the list. Past its end there are axes of one element. */
static inline dgop_outer dgop_take_axis(dgop_batches *list, int32_t place) {
    dgop_outer taken = {1, {0}};
    if (place >= list->rank) return taken;
    taken = list->axes[place];
    for (--list->rank; place < list->rank; ++place) list->axes[place] = list->axes[place + 1];
    return taken;
}

/* Executes a job for the whole list. Its batch is the innermost axis, unless that gives a kernel too little to do. Then
 * it is the longest, in pieces, so that each piece is still in the cache for the next index of the axes inside it. */
DGOP_OUTLINE void dgop_execute_batches(dgop_job *job, dgop_kernel kernel, dgop_batches *list) {
    int32_t best = 0;
    if (list->rank > 1 && list->axes[0].count < DGOP_WORTH_MATRICES &&
        dgop_size_mul((uint64_t)list->axes[0].count, (uint64_t)(dgop_rows(job) * dgop_cols(job))) <
            DGOP_WORTH_ELEMENTS) {
        for (int32_t axis = 1; axis < list->rank; ++axis) {
            if (list->axes[axis].count > list->axes[best].count) best = axis;
        }
    }
    const dgop_outer batch = dgop_take_axis(list, best);
    const int64_t pieces = best > 0 ? batch.count / DGOP_WORTH_MATRICES : 0;
    int64_t left = batch.count;
    if (pieces > 1) {
        dgop_outer *const cut = &list->axes[list->rank];
        cut->count = pieces;
        for (int32_t array = DGOP_DST; array < DGOP_MOST_ARRAYS; ++array)
            cut->strides[array] = batch.strides[array] * DGOP_WORTH_MATRICES;
        dgop_set_batch(job, &batch, DGOP_WORTH_MATRICES);
        dgop_execute(job, kernel, list->axes, list->rank + 1);
        left -= pieces * DGOP_WORTH_MATRICES;
        if (left == 0) return;
        dgop_advance(job, cut, pieces);
    }
    dgop_set_batch(job, &batch, left);
    dgop_execute(job, kernel, list->axes, list->rank);
}

DGOP_END

#endif
