/* The library under test. This file is compiled once for each back end, with SUBJECT as the name that it exports. */
#include <diagops.h>

#include "request.h"

#ifndef SUBJECT
#define SUBJECT subject_default
#endif

static diagops_layout layout_of(const diagops_view *v) {
    const diagops_layout m = {v->shape[0], v->shape[1], v->shape[2], v->strides[0], v->strides[1], v->strides[2]};
    return m;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define RUN_TYPED(x, y, suffix, dtype, value, T, IF, ...)                                                      \
    IF(static diagops_status run_##suffix(const request *r) {                                                  \
        void *const d = r->dst.data;                                                                           \
        const void *const s = r->src.data;                                                                     \
        const diagops_layout dm = layout_of(&r->dst), sm = layout_of(&r->src);                                 \
        const int64_t lo = r->k_lo, hi = r->k_hi;                                                              \
        T a, b;                                                                                                \
        memcpy(&a, r->constants[0], sizeof a);                                                                 \
        memcpy(&b, r->constants[1], sizeof b);                                                                 \
        switch (r->call) {                                                                                     \
        case TRI: return diagops_tri_##suffix(d, dm, lo);                                                      \
        case EYE: return diagops_eye_##suffix(d, dm, lo);                                                      \
        case TRIL: return diagops_tril_##suffix(d, dm, s, sm, lo);                                             \
        case TRIU: return diagops_triu_##suffix(d, dm, s, sm, lo);                                             \
        case BAND_KEEP: return diagops_band_keep_##suffix(d, dm, s, sm, lo, hi, a);                            \
        case BAND_MASK: return diagops_band_mask_##suffix(d, dm, lo, hi, a, b);                                \
        case BAND_FILL: return diagops_band_fill_##suffix(d, dm, lo, hi, a);                                   \
        case BAND_COPY: return diagops_band_copy_##suffix(d, dm, s, sm, lo, hi);                               \
        case DIAG: return diagops_diag_##suffix(d, dm, s, lo);                                                 \
        case DIAG_GET: return diagops_diag_get_##suffix(d, s, sm, lo);                                         \
        case DIAG_SET: return diagops_diag_set_##suffix(d, dm, s, lo);                                         \
        case DIAG_FILL: return diagops_diag_fill_##suffix(d, dm, lo, a);                                       \
        case DIAG_SHIFT: return diagops_diag_shift_##suffix(d, dm, lo, a);                                     \
        case DIAG_SCALE: return diagops_diag_scale_##suffix(d, dm, lo, a);                                     \
        case DIAG_ADD: return diagops_diag_add_##suffix(d, dm, s, lo);                                         \
        case TRACE: return diagops_trace_##suffix(d, s, sm, lo);                                               \
        case PACK: return diagops_pack_##suffix(d, s, sm, lo, hi, r->option);                                  \
        case UNPACK: return diagops_unpack_##suffix(d, dm, s, lo, hi, r->option);                              \
        case UNPACK_FILL: return diagops_unpack_fill_##suffix(d, dm, s, lo, hi, r->option, a);                 \
        case DIAG_STACK: return diagops_diag_stack_##suffix(d, dm, s, sm, lo, hi, r->option, a);               \
        case DIAG_UNSTACK: return diagops_diag_unstack_##suffix(d, dm, s, sm, lo, hi, r->option);              \
        case DIAG_UNSTACK_FILL: return diagops_diag_unstack_fill_##suffix(d, dm, s, sm, lo, hi, r->option, a); \
        case MIRROR: return diagops_mirror_##suffix(d, dm, r->uplo, r->option);                                \
        default: return diagops_bandwidth_##suffix(d, s, sm);                                                  \
        }                                                                                                      \
    })
/* NOLINTEND(bugprone-macro-parentheses) */
DIAGOPS_IMPL_TYPES(RUN_TYPED, ~, ~)

static diagops_status run_nd(const request *r) {
    const diagops_view *const d = &r->dst, *const s = &r->src;
    const int64_t lo = r->k_lo, hi = r->k_hi;
    const diagops_scalar a = r->scalars[0];
    switch (r->call) {
    case TRI: return diagops_nd_tri(d, lo);
    case EYE: return diagops_nd_eye(d, lo);
    case TRIL: return diagops_nd_tril(d, s, lo);
    case TRIU: return diagops_nd_triu(d, s, lo);
    case BAND_KEEP: return diagops_nd_band_keep(d, s, lo, hi, a);
    case BAND_MASK: return diagops_nd_band_mask(d, lo, hi, a, r->scalars[1]);
    case BAND_FILL: return diagops_nd_band_fill(d, lo, hi, a);
    case BAND_COPY: return diagops_nd_band_copy(d, s, lo, hi);
    case DIAG: return diagops_nd_diag(d, s, lo);
    case DIAG_GET: return diagops_nd_diag_get(d, s, lo);
    case DIAG_SET: return diagops_nd_diag_set(d, s, lo);
    case DIAG_FILL: return diagops_nd_diag_fill(d, lo, a);
    case DIAG_SHIFT: return diagops_nd_diag_shift(d, lo, a);
    case DIAG_SCALE: return diagops_nd_diag_scale(d, lo, a);
    case DIAG_ADD: return diagops_nd_diag_add(d, s, lo);
    case TRACE: return diagops_nd_trace(d, s, lo);
    case PACK: return diagops_nd_pack(d, s, lo, hi, r->option);
    case UNPACK: return diagops_nd_unpack(d, s, lo, hi, r->option);
    case UNPACK_FILL: return diagops_nd_unpack_fill(d, s, lo, hi, r->option, a);
    case DIAG_STACK: return diagops_nd_diag_stack(d, s, lo, hi, r->option, a);
    case DIAG_UNSTACK: return diagops_nd_diag_unstack(d, s, lo, hi, r->option);
    case DIAG_UNSTACK_FILL: return diagops_nd_diag_unstack_fill(d, s, lo, hi, r->option, a);
    case MIRROR: return diagops_nd_mirror(d, r->uplo, r->option);
    case BANDWIDTH: return diagops_nd_bandwidth(d, s);
    case COPY: return diagops_nd_copy(d, s);
    case DIAGONAL: return diagops_nd_diagonal(d, s, lo, r->axis1, r->axis2);
    case DIAGONAL_SCATTER: return diagops_nd_diagonal_scatter(d, s, lo, r->axis1, r->axis2);
    case DIAG_EMBED: return diagops_nd_diag_embed(d, s, lo, r->axis1, r->axis2);
    case TENSOR_DIAG: return diagops_nd_tensor_diag(d, s);
    default: return diagops_nd_tensor_diag_part(d, s);
    }
}

static diagops_status run(const request *r) {
    if (!r->typed) return run_nd(r);
    switch (matrix_of(r)->dtype) {
#define CASE_TYPED(x, y, suffix, dtype, value, T, IF, ...) IF(case dtype : return run_##suffix(r);)
        DIAGOPS_IMPL_TYPES(CASE_TYPED, ~, ~)
    default: return DIAGOPS_ERR_DTYPE_DISABLED;
    }
}

static bool has_type(diagops_dtype wanted) {
#define OR_TYPE(x, y, suffix, dtype, value, T, IF, ...) IF(|| wanted == (dtype))
    return false DIAGOPS_IMPL_TYPES(OR_TYPE, ~, ~);
}

const subject SUBJECT = {run, diagops_backend, has_type};
