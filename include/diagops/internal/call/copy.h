/* The calls of axes.h. Each copies between views: a band job whose band is everything, on the two axes that matter
 * most. */
#ifndef DGOP_CALL_COPY_H
#define DGOP_CALL_COPY_H

#include "builders.h"
#include "instances.h"
#include "request.h"

DGOP_BEGIN

/* Copies src to dst, both valid and of one type and shape, or zeroes dst if src is NULL. */
DGOP_OUTLINE void dgop_copy_view(const diagops_view *dst, const diagops_view *src) {
    if (dgop_count(dst) == 0) return;
    const diagops_view *const views[DGOP_MOST_ARRAYS] = {dst, src};
    dgop_batches list;
    dgop_list_axes(&list, views, dst->rank);

    /* The columns are the destination's innermost axis. If the source has another, that one is the rows. */
    const dgop_outer cols = dgop_take_axis(&list, 0);
    uint64_t least = dgop_abs(cols.strides[DGOP_SRC]);
    int32_t place = 0;
    for (int32_t axis = 0; axis < list.rank; ++axis) {
        const uint64_t src_step = dgop_abs(list.axes[axis].strides[DGOP_SRC]);
        if (src_step == 0 || src_step >= least) continue;
        least = src_step;
        place = axis;
    }
    const dgop_outer rows = dgop_take_axis(&list, place);

    dgop_job job;
    dgop_start_bare_job(&job, src ? DGOP_BAND_COPY : DGOP_BAND_FILL, dst->dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    if (!src) job.inside = dgop_zero();
    dgop_set_operand(&job.dst, dst->data,
                     diagops_strided(rows.count, cols.count, rows.strides[DGOP_DST], cols.strides[DGOP_DST]));
    dgop_set_operand(&job.src, src ? src->data : NULL,
                     diagops_strided(rows.count, cols.count, rows.strides[DGOP_SRC], cols.strides[DGOP_SRC]));
    dgop_execute_batches(&job, DGOP_PICK_WIDTH(dgop_band_copy_kernel, job.dtype), &list);
}

/* Checks both arguments of a call, each by itself. */
static inline diagops_status dgop_check_pair(const char *who, const diagops_view *dst, int32_t dst_rank,
                                             const diagops_view *src, int32_t src_rank) {
    int64_t count = 0;
    DGOP_TRY(dgop_check_view(who, DGOP_TEXT("dst"), dst, dst_rank, DGOP_WRITTEN, &count));
    DGOP_TRY(dgop_check_view(who, DGOP_TEXT("src"), src, src_rank, DGOP_READ, &count));
    return dgop_check_enabled(who, DGOP_TEXT("src"), src->dtype);
}

static inline diagops_status dgop_copy_all(const char *who, const diagops_view *dst, const diagops_view *src) {
    DGOP_TRY(dgop_check_pair(who, dst, 0, src, 0));
    DGOP_TRY(dgop_check_match(who, DGOP_TEXT("src"), src, DGOP_TEXT("dst"), dst));
    if (dgop_count(dst) > 0 && dgop_views_overlap(dst, src, true))
        return dgop_fail_overlap(who, DGOP_BAND_COPY, DGOP_SRC);
    if (dst->data != src->data) dgop_copy_view(dst, src);
    return DIAGOPS_OK;
}

/* Copies a diagonal of src to all of dst, or all of src to a diagonal of dst. Zeroes dst first if `clear`. */
static inline diagops_status dgop_copy_part(const char *who, const diagops_view *dst, const diagops_view *to,
                                            const diagops_view *src, const diagops_view *from, bool clear) {
    DGOP_TRY(to == dst ? dgop_check_match(who, DGOP_TEXT("dst"), dst, DGOP_TEXT("src"), from)
                       : dgop_check_match(who, DGOP_TEXT("src"), src, DGOP_TEXT("dst"), to));
    if (dgop_count(dst) > 0 && dgop_count(src) > 0 && dgop_views_overlap(dst, src, false))
        return DGOP_FAIL(who, DIAGOPS_ERR_OVERLAP, "dst and src share an element, and must be separate arrays");
    if (clear) dgop_copy_view(dst, NULL);
    dgop_copy_view(to, from);
    return DIAGOPS_OK;
}

/* Whether two axes are the rows and the columns of a view. Its diagonals are then those of a matrix call. */
DGOP_INLINE bool dgop_are_matrix_axes(const diagops_view *view, int axis1, int axis2) {
    return !DIAGOPS_SMALL && view && view->rank >= 2 && (axis1 == -2 || axis1 == view->rank - 2) &&
           (axis2 == -1 || axis2 == view->rank - 1);
}

static inline diagops_status dgop_from_diagonal(const char *who, const diagops_view *dst, const diagops_view *src,
                                                int64_t k, int axis1, int axis2) {
    dgop_request r;
    dgop_start_request(&r, who, DGOP_DIAG_GET, dst, src, k, k);
    if (dgop_are_matrix_axes(src, axis1, axis2) &&
        dgop_try_simple_request(&r, DGOP_PICK_WIDTH(dgop_diag_get_kernel, r.key)))
        return DIAGOPS_OK;
    diagops_view from;
    DGOP_TRY(dgop_check_pair(who, dst, 1, src, 2));
    DGOP_TRY(dgop_diagonal_of(who, &from, src, k, axis1, axis2));
    return dgop_copy_part(who, dst, dst, src, &from, false);
}

static inline diagops_status dgop_to_diagonal(const char *who, const diagops_view *dst, const diagops_view *src,
                                              int64_t k, int axis1, int axis2, bool clear) {
    diagops_view to;
    DGOP_TRY(dgop_check_pair(who, dst, 2, src, 1));
    DGOP_TRY(dgop_diagonal_of(who, &to, dst, k, axis1, axis2));
    return dgop_copy_part(who, dst, &to, src, src, clear);
}

static inline diagops_status dgop_scatter_on_axes(const char *who, const diagops_view *dst, const diagops_view *src,
                                                  int64_t k, int axis1, int axis2) {
    dgop_request r;
    dgop_start_request(&r, who, DGOP_DIAG_SET, dst, src, k, k);
    if (dgop_are_matrix_axes(dst, axis1, axis2) &&
        dgop_try_simple_request(&r, DGOP_PICK_WIDTH(dgop_diag_set_kernel, r.key)))
        return DIAGOPS_OK;
    return dgop_to_diagonal(who, dst, src, k, axis1, axis2, false);
}

static inline diagops_status dgop_embed_on_axes(const char *who, const diagops_view *dst, const diagops_view *src,
                                                int64_t k, int axis1, int axis2) {
    dgop_request r;
    dgop_start_request(&r, who, DGOP_DIAG, dst, src, k, k);
    r.job.outside = dgop_zero();
    if (dgop_are_matrix_axes(dst, axis1, axis2) &&
        dgop_try_simple_request(&r, DGOP_PICK_WIDTH(dgop_diag_kernel, r.key)))
        return DIAGOPS_OK;
    return dgop_to_diagonal(who, dst, src, k, axis1, axis2, true);
}

static inline diagops_status dgop_from_tensor_diagonal(const char *who, const diagops_view *dst,
                                                       const diagops_view *src) {
    diagops_view from;
    DGOP_TRY(dgop_check_pair(who, dst, 1, src, 2));
    DGOP_TRY(dgop_tensor_diagonal_of(who, DGOP_TEXT("src"), &from, src));
    return dgop_copy_part(who, dst, dst, src, &from, false);
}

static inline diagops_status dgop_to_tensor_diagonal(const char *who, const diagops_view *dst,
                                                     const diagops_view *src) {
    diagops_view to;
    DGOP_TRY(dgop_check_pair(who, dst, 2, src, 1));
    DGOP_TRY(dgop_check_rank(who, DGOP_TEXT("src"), src->rank, 1, DIAGOPS_MAX_RANK / 2));
    DGOP_TRY(dgop_tensor_diagonal_of(who, DGOP_TEXT("dst"), &to, dst));
    return dgop_copy_part(who, dst, &to, src, src, true);
}

DGOP_END

#endif
