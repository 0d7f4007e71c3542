/* The builders of view.h. Each gets the name of the public call, for its messages. */
#ifndef DGOP_CALL_BUILDERS_H
#define DGOP_CALL_BUILDERS_H

#include "../check/simple.h"
#include "../check/views.h"

DGOP_BEGIN

/* Hands a finished view to the caller, if it is valid. */
static inline diagops_status dgop_return_view(const char *who, diagops_view *out, const diagops_view *view) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("the view"), view, 0));
    DGOP_TRY(dgop_check_given(who, DGOP_TEXT("out"), out));
    dgop_clear_axes(out);
    dgop_assign_view(out, view);
    return DIAGOPS_OK;
}

/* Builds a view that has elements, and so few of them and such short strides that nothing can overflow. It is false for
 * any other, and for arguments that are wrong or that lie in `out`. */
DGOP_INLINE bool dgop_try_simple_view(diagops_view *out, void *data, diagops_dtype dtype, int rank,
                                      const int64_t *shape, const int64_t *strides) {
    if (!out || !shape || rank < 1 || rank > DIAGOPS_MAX_RANK || dgop_width(dtype) == 0 ||
        (uintptr_t)shape - (uintptr_t)out < sizeof *out || (uintptr_t)strides - (uintptr_t)out < sizeof *out)
        return false;
    uint64_t numbers = 0;
    uint64_t count = 1;
    for (int32_t axis = 0; axis < rank; ++axis) {
        DGOP_HIDE(axis); /* or it is unrolled to the highest rank */
        count *= (uint64_t)shape[axis];
        numbers |= ((uint64_t)shape[axis] - 1) | count | (strides ? dgop_abs(strides[axis]) : 0);
    }
    if (numbers >> DGOP_SIMPLE_BITS != 0) return false;
    dgop_clear_axes(out);
    dgop_start_view(out, data, dtype);
    out->rank = rank;
    int64_t dense = 1;
    for (int32_t axis = rank - 1; axis >= 0; --axis) {
        DGOP_HIDE(axis);
        const int64_t extent = shape[axis];
        out->shape[axis] = extent;
        out->strides[axis] = strides ? strides[axis] : dense;
        dense *= extent;
    }
    return true;
}

/* The strides count bytes, or else elements. */
DGOP_OUTLINE diagops_status dgop_any_view_of(const char *who, diagops_view *out, void *data, diagops_dtype dtype,
                                             int rank, const int64_t *shape, const int64_t *strides, bool in_bytes) {
    DGOP_TRY(dgop_check_rank(who, DGOP_TEXT("the view"), rank, 0, DIAGOPS_MAX_RANK));
    if (rank > 0) DGOP_TRY(dgop_check_given(who, DGOP_TEXT("shape"), shape));
    DGOP_TRY(dgop_check_known(who, DGOP_TEXT("the view"), dtype));
    diagops_view view;
    dgop_start_view(&view, data, dtype);
    for (int32_t axis = 0; axis < rank; ++axis) dgop_view_append(&view, shape[axis], strides ? strides[axis] : 0);
    if (!strides) dgop_make_dense(&view, false);
    for (int32_t axis = 0; strides && in_bytes && axis < rank; ++axis) {
        view.strides[axis] /= dgop_width(dtype);
        if (shape[axis] > 1 && view.strides[axis] * dgop_width(dtype) != strides[axis] && dgop_count(&view) != 0)
            return DGOP_FAIL(who, DIAGOPS_ERR_STRIDE, "a stride of " DGOP_N " bytes splits an element of " DGOP_N,
                             strides[axis], dgop_width(dtype));
    }
    return dgop_return_view(who, out, &view);
}

static inline diagops_status dgop_view_of(const char *who, diagops_view *out, void *data, diagops_dtype dtype, int rank,
                                          const int64_t *shape, const int64_t *strides, bool in_bytes) {
    if (!DIAGOPS_SMALL && !(in_bytes && strides) &&
        DGOP_LIKELY(dgop_try_simple_view(out, data, dtype, rank, shape, strides)))
        return DIAGOPS_OK;
    return dgop_any_view_of(who, out, data, dtype, rank, shape, strides, in_bytes);
}

static inline diagops_status dgop_view_transpose(const char *who, diagops_view *out, const diagops_view *in, int axis1,
                                                 int axis2) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("in"), in, 0));
    DGOP_TRY(dgop_resolve_axes(who, &axis1, &axis2, in->rank));
    diagops_view view;
    dgop_assign_view(&view, in);
    view.shape[axis1] = in->shape[axis2];
    view.shape[axis2] = in->shape[axis1];
    view.strides[axis1] = in->strides[axis2];
    view.strides[axis2] = in->strides[axis1];
    return dgop_return_view(who, out, &view);
}

static inline diagops_status dgop_view_flip(const char *who, diagops_view *out, const diagops_view *in, int axis) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("in"), in, 0));
    DGOP_TRY(dgop_resolve_axis(who, &axis, in->rank));
    diagops_view view;
    dgop_assign_view(&view, in);
    view.data = dgop_advanced(in, axis, in->shape[axis] - 1);
    view.strides[axis] = (int64_t)(0 - (uint64_t)in->strides[axis]);
    return dgop_return_view(who, out, &view);
}

static inline diagops_status dgop_view_slice(const char *who, diagops_view *out, const diagops_view *in, int axis,
                                             int64_t start, int64_t count) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("in"), in, 0));
    DGOP_TRY(dgop_resolve_axis(who, &axis, in->rank));
    if (start < 0 || count < 0 || count > in->shape[axis] - start)
        return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE,
                         "a count of " DGOP_N " from start " DGOP_N " does not fit an axis of " DGOP_N, count, start,
                         in->shape[axis]);
    diagops_view view;
    dgop_assign_view(&view, in);
    view.shape[axis] = count;
    view.data = dgop_advanced(&view, axis, start);
    return dgop_return_view(who, out, &view);
}

static inline diagops_status dgop_view_matrix_axes(const char *who, diagops_view *out, const diagops_view *in,
                                                   int axis1, int axis2) {
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("in"), in, 2));
    DGOP_TRY(dgop_resolve_axes(who, &axis1, &axis2, in->rank));
    diagops_view view;
    dgop_view_without(&view, in, axis1, axis2);
    dgop_view_append(&view, in->shape[axis1], in->strides[axis1]);
    dgop_view_append(&view, in->shape[axis2], in->strides[axis2]);
    return dgop_return_view(who, out, &view);
}

/* Diagonal k over two axes of a valid view. `out` is another view. */
static inline diagops_status dgop_diagonal_of(const char *who, diagops_view *out, const diagops_view *in, int64_t k,
                                              int axis1, int axis2) {
    DGOP_TRY(dgop_resolve_axes(who, &axis1, &axis2, in->rank));
    const int64_t length = dgop_length(in->shape[axis1], in->shape[axis2], k);
    dgop_view_without(out, in, axis1, axis2);
    if (length > 0) out->data = dgop_advanced(in, k < 0 ? axis1 : axis2, k < 0 ? -k : k);
    dgop_view_append(out, length, dgop_diagonal_stride(in->strides[axis1], in->strides[axis2]));
    return DIAGOPS_OK;
}

static inline diagops_status dgop_view_diagonal(const char *who, diagops_view *out, const diagops_view *in, int64_t k,
                                                int axis1, int axis2) {
    diagops_view view;
    DGOP_TRY(dgop_check_described(who, DGOP_TEXT("in"), in, 2));
    DGOP_TRY(dgop_diagonal_of(who, &view, in, k, axis1, axis2));
    return dgop_return_view(who, out, &view);
}

/* The elements [i..., i...] of a valid view of rank 2r, as a view of rank r. */
static inline diagops_status dgop_tensor_diagonal_of(const char *who, const char *name, diagops_view *out,
                                                     const diagops_view *in) {
    const int32_t rank = in->rank / 2;
    if (in->rank % 2 != 0)
        return DGOP_FAIL(who, DIAGOPS_ERR_RANK, "%s has rank %d, and must have an even one", name, (int)in->rank);
    dgop_start_view(out, in->data, in->dtype);
    for (int32_t axis = 0; axis < rank; ++axis) {
        if (in->shape[axis] != in->shape[rank + axis])
            return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE,
                             "axes %d and %d of %s are " DGOP_N " and " DGOP_N " long, and must be equal", (int)axis,
                             (int)(rank + axis), name, in->shape[axis], in->shape[rank + axis]);
        dgop_view_append(out, in->shape[axis], dgop_diagonal_stride(in->strides[axis], in->strides[rank + axis]));
    }
    return DIAGOPS_OK;
}

DGOP_END

#endif
