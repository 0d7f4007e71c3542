/* A request as the arguments of a typed call, for the subjects. */
#ifndef TYPED_CALLS_H
#define TYPED_CALLS_H

#include <diagops.h>

#include "request.h"

/* Its members are as_f32 and so on. */
#define MEMBER(a, b, suffix, dtype, value, T, ...) T as_##suffix;
typedef union {
    DGOP_TYPES(MEMBER, ~, ~)
} constant;

typedef struct {
    void *dst;
    const void *src, *left, *right;
    diagops_layout dm, sm;
    diagops_positions rows, cols;
    diagops_intervals intervals;
    int64_t lo, hi;
    int32_t option, uplo;
    constant a, b;
} arguments;

typedef diagops_status (*typed_call)(const arguments *x);

/* X gets `with`, a call's identifier and name, and its arguments from `x`. The elements are T, a trace is Sum, and
 * a and b are the scalars. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */
#define TYPED_CALLS(X, with, T, Sum, a, b) CALLS_WITHOUT_SCALARS(X, with, T, Sum) CALLS_WITH_SCALARS(X, with, T, a, b)
#define CALLS_WITHOUT_SCALARS(X, with, T, Sum)                                                     \
    X(with, TRI, tri, DST(T), x->lo)                                                               \
    X(with, EYE, eye, DST(T), x->lo)                                                               \
    X(with, TRIL, tril, DST(T), SRC(T), x->lo)                                                     \
    X(with, TRIU, triu, DST(T), SRC(T), x->lo)                                                     \
    X(with, BAND_COPY, band_copy, DST(T), SRC(T), x->lo, x->hi)                                    \
    X(with, DIAG, diag, DST(T), (const T *)x->src, x->lo)                                          \
    X(with, DIAG_GET, diag_get, (T *)x->dst, SRC(T), x->lo)                                        \
    X(with, DIAG_SET, diag_set, DST(T), (const T *)x->src, x->lo)                                  \
    X(with, DIAG_ADD, diag_add, DST(T), (const T *)x->src, x->lo)                                  \
    X(with, TRACE, trace, (Sum *)x->dst, SRC(T), x->lo)                                            \
    X(with, PACK, pack, (T *)x->dst, SRC(T), x->lo, x->hi, x->option)                              \
    X(with, UNPACK, unpack, DST(T), (const T *)x->src, x->lo, x->hi, x->option)                    \
    X(with, DIAG_UNSTACK, diag_unstack, DST(T), SRC(T), x->lo, x->hi, x->option)                   \
    X(with, MIRROR, mirror, DST(T), x->uplo, x->option)                                            \
    X(with, BANDWIDTH, bandwidth, (int64_t *)x->dst, SRC(T))                                       \
    X(with, SYMMETRIZE, symmetrize, DST(T), SRC(T), x->option)                                     \
    X(with, ASYMMETRY, asymmetry, (double *)x->dst, SRC(T), x->option)                             \
    X(with, DIAG_MULTIPLY, diag_multiply, DST(T), SRC(T), (const T *)x->left, (const T *)x->right) \
    X(with, BAND_NORM, band_norm, (double *)x->dst, SRC(T), x->lo, x->hi, x->option)
#define CALLS_WITH_SCALARS(X, with, T, a, b)                                                  \
    X(with, BAND_KEEP, band_keep, DST(T), SRC(T), x->lo, x->hi, a)                            \
    X(with, BAND_MASK, band_mask, DST(T), x->lo, x->hi, a, b)                                 \
    X(with, BAND_FILL, band_fill, DST(T), x->lo, x->hi, a)                                    \
    X(with, DIAG_FILL, diag_fill, DST(T), x->lo, a)                                           \
    X(with, DIAG_SHIFT, diag_shift, DST(T), x->lo, a)                                         \
    X(with, DIAG_SCALE, diag_scale, DST(T), x->lo, a)                                         \
    X(with, UNPACK_FILL, unpack_fill, DST(T), (const T *)x->src, x->lo, x->hi, x->option, a)  \
    X(with, DIAG_STACK, diag_stack, DST(T), SRC(T), x->lo, x->hi, x->option, a)               \
    X(with, DIAG_UNSTACK_FILL, diag_unstack_fill, DST(T), SRC(T), x->lo, x->hi, x->option, a) \
    X(with, POSITION_MASK, position_mask, DST(T), x->rows, x->cols, x->lo, x->hi, a, b)       \
    X(with, POSITION_KEEP, position_keep, DST(T), SRC(T), x->rows, x->cols, x->lo, x->hi, a)  \
    X(with, INTERVAL_MASK, interval_mask, DST(T), x->intervals, x->cols, a, b)                \
    X(with, INTERVAL_KEEP, interval_keep, DST(T), SRC(T), x->intervals, x->cols, a)           \
    X(with, BAND_SCALE, band_scale, DST(T), x->lo, x->hi, a)                                  \
    X(with, BAND_AXPBY, band_axpby, DST(T), SRC(T), x->lo, x->hi, a, b)
#define DST(T) (T *)x->dst, x->dm
#define SRC(T) (const T *)x->src, x->sm
/* NOLINTEND(bugprone-macro-parentheses) */

static inline diagops_layout layout_of(const diagops_view *v) {
    const diagops_layout m = {v->shape[0], v->shape[1], v->shape[2], v->strides[0], v->strides[1], v->strides[2]};
    return m;
}

static inline const void *extra_data(const request *r, int extra) {
    return r->given[extra] ? r->extras[extra].data : NULL;
}

static inline diagops_positions positions_of(const request *r, int position, int group) {
    const diagops_positions p = {(const int32_t *)extra_data(r, position), (const int32_t *)extra_data(r, group),
                                 r->extras[position].strides[0]};
    return p;
}

static inline void take_arguments(arguments *x, const request *r) {
    x->dst = r->dst.data, x->dm = layout_of(&r->dst);
    x->src = r->src.data, x->sm = layout_of(&r->src);
    x->left = extra_data(r, LEFT), x->right = extra_data(r, RIGHT);
    x->rows = positions_of(r, ROW_POSITION, ROW_GROUP), x->cols = positions_of(r, COL_POSITION, COL_GROUP);
    x->intervals.first = x->rows.position, x->intervals.last = (const int32_t *)extra_data(r, ROW_LAST);
    x->intervals.group = x->rows.group, x->intervals.batch_stride = x->rows.batch_stride;
    x->lo = r->k_lo, x->hi = r->k_hi;
    x->option = r->option, x->uplo = r->uplo;
    memcpy(&x->a, r->constants[0], sizeof x->a);
    memcpy(&x->b, r->constants[1], sizeof x->b);
}

#endif
