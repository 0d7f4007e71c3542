/* The calls of axes.h. Each copies between views: a band job whose band is everything, on the two axes that matter
 * most. */
#ifndef DIAGOPS_IMPL_VIEWS_COPY_H
#define DIAGOPS_IMPL_VIEWS_COPY_H

#include "../run/seam.h"
#include "batches.h"
#include "builders.h"

DIAGOPS_IMPL_BEGIN

/* Copies src to dst, both valid and of one type and shape, or zeroes dst if src is NULL. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_view(const diagops_view *dst, const diagops_view *src) {
    if (diagops_impl_count(dst) == 0) return;
    const diagops_view *const views[DIAGOPS_IMPL_MOST_ARRAYS] = {dst, src};
    diagops_impl_batches list;
    diagops_impl_list_axes(&list, views, dst->rank);

    /* The columns are the destination's innermost axis. If the source has another, that one is the rows. */
    const diagops_impl_outer cols = diagops_impl_take_axis(&list, 0);
    uint64_t least = diagops_impl_abs(cols.strides[DIAGOPS_IMPL_SRC]);
    int32_t place = 0;
    for (int32_t axis = 0; axis < list.rank; ++axis) {
        const uint64_t from = diagops_impl_abs(list.axes[axis].strides[DIAGOPS_IMPL_SRC]);
        if (from == 0 || from >= least) continue;
        least = from;
        place = axis;
    }
    const diagops_impl_outer rows = diagops_impl_take_axis(&list, place);

    diagops_impl_job job;
    diagops_impl_start(&job, src ? DIAGOPS_IMPL_BAND_COPY : DIAGOPS_IMPL_BAND_FILL, dst->dtype, DIAGOPS_K_MIN,
                       DIAGOPS_K_MAX);
    if (!src) job.inside = diagops_impl_zero();
    diagops_impl_set_operand(
        &job.dst, dst->data,
        diagops_strided(rows.count, cols.count, rows.strides[DIAGOPS_IMPL_DST], cols.strides[DIAGOPS_IMPL_DST]));
    diagops_impl_set_operand(
        &job.src, src ? src->data : NULL,
        diagops_strided(rows.count, cols.count, rows.strides[DIAGOPS_IMPL_SRC], cols.strides[DIAGOPS_IMPL_SRC]));
    diagops_impl_run_batches(&job, diagops_impl_band_lookup(job.dtype), &list);
}

/* Checks both arguments of a call, each by itself. */
static inline diagops_status diagops_impl_check_pair(const char *who, const diagops_view *dst, int32_t dst_rank,
                                                     const diagops_view *src, int32_t src_rank) {
    int64_t count = 0;
    DIAGOPS_IMPL_TRY(
        diagops_impl_check_view(who, DIAGOPS_IMPL_TEXT("dst"), dst, dst_rank, DIAGOPS_IMPL_WRITTEN, &count));
    DIAGOPS_IMPL_TRY(diagops_impl_check_view(who, DIAGOPS_IMPL_TEXT("src"), src, src_rank, DIAGOPS_IMPL_READ, &count));
    return diagops_impl_check_enabled(who, DIAGOPS_IMPL_TEXT("src"), src->dtype);
}

static inline diagops_status diagops_impl_copy_all(const char *who, const diagops_view *dst, const diagops_view *src) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_pair(who, dst, 0, src, 0));
    DIAGOPS_IMPL_TRY(diagops_impl_check_match(who, DIAGOPS_IMPL_TEXT("src"), src, DIAGOPS_IMPL_TEXT("dst"), dst));
    if (dst->data == src->data && diagops_impl_count(dst) > 0)
        return diagops_impl_check_sharing(who, DIAGOPS_IMPL_BAND_COPY, DIAGOPS_IMPL_SRC,
                                          diagops_impl_have_same_strides(dst, src));
    diagops_impl_copy_view(dst, src);
    return DIAGOPS_OK;
}

/* Copies a diagonal of src to all of dst, or all of src to a diagonal of dst. Zeroes dst first if `clear`. */
static inline diagops_status diagops_impl_copy_part(const char *who, const diagops_view *dst, const diagops_view *to,
                                                    const diagops_view *src, const diagops_view *from, bool clear) {
    DIAGOPS_IMPL_TRY(to == dst
                         ? diagops_impl_check_match(who, DIAGOPS_IMPL_TEXT("dst"), dst, DIAGOPS_IMPL_TEXT("src"), from)
                         : diagops_impl_check_match(who, DIAGOPS_IMPL_TEXT("src"), src, DIAGOPS_IMPL_TEXT("dst"), to));
    if (dst->data == src->data && diagops_impl_count(dst) > 0 && diagops_impl_count(src) > 0)
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_OVERLAP, "dst and src have one pointer, and must be separate arrays");
    if (clear) diagops_impl_copy_view(dst, NULL);
    /* Parts that start at one address share an element, which leaves their values unspecified and is no error. */
    if (to->data != from->data) diagops_impl_copy_view(to, from);
    return DIAGOPS_OK;
}

static inline diagops_status diagops_impl_from_diagonal(const char *who, const diagops_view *dst,
                                                        const diagops_view *src, int64_t k, int axis1, int axis2) {
    diagops_view from;
    DIAGOPS_IMPL_TRY(diagops_impl_check_pair(who, dst, 1, src, 2));
    DIAGOPS_IMPL_TRY(diagops_impl_diagonal_of(who, &from, src, k, axis1, axis2));
    return diagops_impl_copy_part(who, dst, dst, src, &from, false);
}

static inline diagops_status diagops_impl_to_diagonal(const char *who, const diagops_view *dst, const diagops_view *src,
                                                      int64_t k, int axis1, int axis2, bool clear) {
    diagops_view to;
    DIAGOPS_IMPL_TRY(diagops_impl_check_pair(who, dst, 2, src, 1));
    DIAGOPS_IMPL_TRY(diagops_impl_diagonal_of(who, &to, dst, k, axis1, axis2));
    return diagops_impl_copy_part(who, dst, &to, src, src, clear);
}

static inline diagops_status diagops_impl_from_tensor_diagonal(const char *who, const diagops_view *dst,
                                                               const diagops_view *src) {
    diagops_view from;
    DIAGOPS_IMPL_TRY(diagops_impl_check_pair(who, dst, 1, src, 2));
    DIAGOPS_IMPL_TRY(diagops_impl_tensor_diagonal_of(who, DIAGOPS_IMPL_TEXT("src"), &from, src));
    return diagops_impl_copy_part(who, dst, dst, src, &from, false);
}

static inline diagops_status diagops_impl_to_tensor_diagonal(const char *who, const diagops_view *dst,
                                                             const diagops_view *src) {
    diagops_view to;
    DIAGOPS_IMPL_TRY(diagops_impl_check_pair(who, dst, 2, src, 1));
    DIAGOPS_IMPL_TRY(diagops_impl_check_rank(who, DIAGOPS_IMPL_TEXT("src"), src->rank, 1, DIAGOPS_MAX_RANK / 2));
    DIAGOPS_IMPL_TRY(diagops_impl_tensor_diagonal_of(who, DIAGOPS_IMPL_TEXT("dst"), &to, dst));
    return diagops_impl_copy_part(who, dst, &to, src, src, true);
}

DIAGOPS_IMPL_END

#endif
