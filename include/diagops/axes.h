/* The view calls that are not twins of a matrix call: copies, and diagonals over any axes. */
#ifndef DIAGOPS_AXES_H
#define DIAGOPS_AXES_H

#include "calls/copy.h"

DIAGOPS_IMPL_BEGIN

/* The elements [i..., i...] of a valid view of rank 2r, as a view of rank r. */
static inline diagops_status diagops_impl_tensor_diagonal(diagops_view *out, const diagops_view *in) {
    const int32_t rank = in->rank / 2;
    if (rank == 0 || in->rank % 2 != 0) return DIAGOPS_ERR_RANK;
    *out = diagops_impl_view_origin(in);
    for (int32_t axis = 0; axis < rank; ++axis) {
        if (in->shape[axis] != in->shape[rank + axis]) return DIAGOPS_ERR_SHAPE;
        diagops_impl_view_append(out, in->shape[axis],
                                 diagops_impl_diagonal_stride(in->strides[axis], in->strides[rank + axis]));
    }
    return DIAGOPS_OK;
}

/* Checks both arguments of a call, each by itself. */
static inline diagops_status diagops_impl_check_pair(const diagops_view *dst, int32_t dst_rank, const diagops_view *src,
                                                     int32_t src_rank) {
    int64_t count = 0;
    diagops_status status = diagops_impl_check_view(dst, dst_rank, DIAGOPS_IMPL_WRITTEN, &count);
    if (status == DIAGOPS_OK) status = diagops_impl_check_view(src, src_rank, DIAGOPS_IMPL_READ, &count);
    return status != DIAGOPS_OK ? status : diagops_impl_check_dtype(src->dtype);
}

/* Copies `from`, which is part or all of src, to `to`, which is part or all of dst. Zeroes dst first if `clear`. */
static inline diagops_status diagops_impl_copy_part(const diagops_view *dst, const diagops_view *to,
                                                    const diagops_view *src, const diagops_view *from, bool clear) {
    const diagops_status status = diagops_impl_check_match(to, from);
    if (status != DIAGOPS_OK) return status;
    if (dst->data == src->data && diagops_view_count(dst) > 0 && diagops_view_count(src) > 0)
        return DIAGOPS_ERR_OVERLAP;
    if (clear) diagops_impl_copy_view(dst, NULL);
    /* Parts that start at one address share an element, which leaves their values unspecified and is no error. */
    if (to->data != from->data) diagops_impl_copy_view(to, from);
    return DIAGOPS_OK;
}

/* Copies from any strides to any strides. dst may be src. */
static inline diagops_status diagops_nd_copy(const diagops_view *dst, const diagops_view *src) {
    diagops_status status = diagops_impl_check_pair(dst, 0, src, 0);
    if (status == DIAGOPS_OK) status = diagops_impl_check_match(dst, src);
    return status != DIAGOPS_OK ? status : diagops_impl_copy_view(dst, src);
}

/* Copies diagops_view_diagonal of src. The cost follows the size of dst. */
static inline diagops_status diagops_nd_diagonal(const diagops_view *dst, const diagops_view *src, int64_t k, int axis1,
                                                 int axis2) {
    diagops_view from;
    diagops_status status = diagops_impl_check_pair(dst, 1, src, 2);
    if (status == DIAGOPS_OK) status = diagops_view_diagonal(&from, src, k, axis1, axis2);
    return status != DIAGOPS_OK ? status : diagops_impl_copy_part(dst, dst, src, &from, false);
}

static inline diagops_status diagops_impl_onto_diagonal(const diagops_view *dst, const diagops_view *src, int64_t k,
                                                        int axis1, int axis2, bool clear) {
    diagops_view to;
    diagops_status status = diagops_impl_check_pair(dst, 2, src, 1);
    if (status == DIAGOPS_OK) status = diagops_view_diagonal(&to, dst, k, axis1, axis2);
    return status != DIAGOPS_OK ? status : diagops_impl_copy_part(dst, &to, src, src, clear);
}

/* Copies src onto diagops_view_diagonal of dst; the rest is kept. */
static inline diagops_status diagops_nd_diagonal_scatter(const diagops_view *dst, const diagops_view *src, int64_t k,
                                                         int axis1, int axis2) {
    return diagops_impl_onto_diagonal(dst, src, k, axis1, axis2, false);
}

/* The same, with 0 elsewhere. The axes are dst's, and need not be equally long. */
static inline diagops_status diagops_nd_diag_embed(const diagops_view *dst, const diagops_view *src, int64_t k,
                                                   int axis1, int axis2) {
    return diagops_impl_onto_diagonal(dst, src, k, axis1, axis2, true);
}

/* Rank r >= 1 to rank 2r: dst[i..., i...] = src[i...], and 0 elsewhere. */
static inline diagops_status diagops_nd_tensor_diag(const diagops_view *dst, const diagops_view *src) {
    diagops_view to;
    diagops_status status = diagops_impl_check_pair(dst, 2, src, 1);
    if (status == DIAGOPS_OK && 2 * src->rank > DIAGOPS_MAX_RANK) status = DIAGOPS_ERR_RANK;
    if (status == DIAGOPS_OK) status = diagops_impl_tensor_diagonal(&to, dst);
    return status != DIAGOPS_OK ? status : diagops_impl_copy_part(dst, &to, src, src, true);
}

/* Rank 2r to rank r: dst[i...] = src[i..., i...]. The two halves of src's shape are equal. */
static inline diagops_status diagops_nd_tensor_diag_part(const diagops_view *dst, const diagops_view *src) {
    diagops_view from;
    diagops_status status = diagops_impl_check_pair(dst, 1, src, 2);
    if (status == DIAGOPS_OK) status = diagops_impl_tensor_diagonal(&from, src);
    return status != DIAGOPS_OK ? status : diagops_impl_copy_part(dst, dst, src, &from, false);
}

DIAGOPS_IMPL_END

#endif
