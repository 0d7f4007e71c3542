/* The matrix calls on typed pointers. Each exists as diagops_NAME_f32 and so on for every type of the build, and in C11
 * and C++11 as diagops_NAME, which takes the type from its first matrix. M and T below are both the element type.
 *
 * Each matrix pointer is followed by its layout. Two layouts agree in batch, and but for a stack in rows and cols.
 * v, packed and out are contiguous, with one vector or value for each matrix of the batch. Where "the rest is kept",
 * it is neither read nor written. */
#ifndef DIAGOPS_MATRIX_H
#define DIAGOPS_MATRIX_H

#include "calls/define.h"
#include "calls/express_band.h"
#include "calls/express_diagonal.h"
#include "calls/express_storage.h"

DIAGOPS_IMPL_BEGIN
/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_tri: 1 on and below diagonal k, 0 above. */
#define DIAGOPS_IMPL_CALL_TRI(name, dtype, M, T, Sum)                                               \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k) {                       \
        const diagops_impl_element one = diagops_impl_one(dtype);                                   \
        return diagops_impl_band_mask(dtype, dst, dm, DIAGOPS_K_MIN, k, &one, diagops_impl_zero()); \
    }
DIAGOPS_IMPL_DEFINE(diagops_tri, DIAGOPS_IMPL_CALL_TRI)

/* diagops_eye: 1 on diagonal k, 0 elsewhere. */
#define DIAGOPS_IMPL_CALL_EYE(name, dtype, M, T, Sum)                         \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k) { \
        const diagops_impl_element one = diagops_impl_one(dtype);             \
        return diagops_impl_scatter(dtype, dst, dm, NULL, &one, k, true);     \
    }
DIAGOPS_IMPL_DEFINE(diagops_eye, DIAGOPS_IMPL_CALL_EYE)

/* diagops_tril: src on and below diagonal k, 0 above. dst may be src. */
#define DIAGOPS_IMPL_CALL_TRIL(name, dtype, M, T, Sum)                                                         \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k) { \
        return diagops_impl_band_keep(dtype, dst, dm, src, sm, DIAGOPS_K_MIN, k, diagops_impl_zero());         \
    }
DIAGOPS_IMPL_DEFINE(diagops_tril, DIAGOPS_IMPL_CALL_TRIL)

/* diagops_triu: src on and above diagonal k, 0 below. dst may be src. */
#define DIAGOPS_IMPL_CALL_TRIU(name, dtype, M, T, Sum)                                                         \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k) { \
        return diagops_impl_band_keep(dtype, dst, dm, src, sm, k, DIAGOPS_K_MAX, diagops_impl_zero());         \
    }
DIAGOPS_IMPL_DEFINE(diagops_triu, DIAGOPS_IMPL_CALL_TRIU)

/* diagops_band_keep: src in the band, `outside` elsewhere. dst may be src. */
#define DIAGOPS_IMPL_CALL_BAND_KEEP(name, dtype, M, T, Sum)                                                     \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                      int64_t k_hi, T outside) {                                                \
        return diagops_impl_band_keep(dtype, dst, dm, src, sm, k_lo, k_hi, &outside);                           \
    }
DIAGOPS_IMPL_DEFINE(diagops_band_keep, DIAGOPS_IMPL_CALL_BAND_KEEP)

/* diagops_band_mask: `inside` in the band, `outside` elsewhere. */
#define DIAGOPS_IMPL_CALL_BAND_MASK(name, dtype, M, T, Sum)                                                         \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T inside, T outside) { \
        return diagops_impl_band_mask(dtype, dst, dm, k_lo, k_hi, &inside, &outside);                               \
    }
DIAGOPS_IMPL_DEFINE(diagops_band_mask, DIAGOPS_IMPL_CALL_BAND_MASK)

/* diagops_band_fill: `value` in the band; the rest is kept. */
#define DIAGOPS_IMPL_CALL_BAND_FILL(name, dtype, M, T, Sum)                                             \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T value) { \
        return diagops_impl_band_only(dtype, dst, dm, NULL, dm, k_lo, k_hi, &value);                    \
    }
DIAGOPS_IMPL_DEFINE(diagops_band_fill, DIAGOPS_IMPL_CALL_BAND_FILL)

/* diagops_band_copy: src in the band; the rest is kept. dst may be src. */
#define DIAGOPS_IMPL_CALL_BAND_COPY(name, dtype, M, T, Sum)                                                     \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                      int64_t k_hi) {                                                           \
        return diagops_impl_band_only(dtype, dst, dm, src, sm, k_lo, k_hi, NULL);                               \
    }
DIAGOPS_IMPL_DEFINE(diagops_band_copy, DIAGOPS_IMPL_CALL_BAND_COPY)

/* diagops_diag: v on diagonal k, 0 elsewhere. */
#define DIAGOPS_IMPL_CALL_DIAG(name, dtype, M, T, Sum)                                    \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        return diagops_impl_scatter(dtype, dst, dm, v, NULL, k, true);                    \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag, DIAGOPS_IMPL_CALL_DIAG)

/* diagops_diag_get: gathers diagonal k into v. */
#define DIAGOPS_IMPL_CALL_DIAG_GET(name, dtype, M, T, Sum)                                \
    static inline diagops_status name(T *v, const M *src, diagops_layout sm, int64_t k) { \
        return diagops_impl_gather(dtype, v, src, sm, k);                                 \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_get, DIAGOPS_IMPL_CALL_DIAG_GET)

/* diagops_diag_set: scatters v onto diagonal k; the rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_SET(name, dtype, M, T, Sum)                                \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        return diagops_impl_scatter(dtype, dst, dm, v, NULL, k, false);                   \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_set, DIAGOPS_IMPL_CALL_DIAG_SET)

/* diagops_diag_fill: `value` on diagonal k; the rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_FILL(name, dtype, M, T, Sum)                            \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k, T value) { \
        return diagops_impl_scatter(dtype, dst, dm, NULL, &value, k, false);           \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_fill, DIAGOPS_IMPL_CALL_DIAG_FILL)

/* diagops_diag_shift: diagonal k += alpha; the rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_SHIFT(name, dtype, M, T, Sum)                                  \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k, T alpha) {        \
        return diagops_impl_update_with(dtype, dst, dm, NULL, &alpha, k, DIAGOPS_IMPL_SHIFT); \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_shift, DIAGOPS_IMPL_CALL_DIAG_SHIFT)

/* diagops_diag_scale: diagonal k *= alpha; the rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_SCALE(name, dtype, M, T, Sum)                                  \
    static inline diagops_status name(M *dst, diagops_layout dm, int64_t k, T alpha) {        \
        return diagops_impl_update_with(dtype, dst, dm, NULL, &alpha, k, DIAGOPS_IMPL_SCALE); \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_scale, DIAGOPS_IMPL_CALL_DIAG_SCALE)

/* diagops_diag_add: diagonal k += v; the rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_ADD(name, dtype, M, T, Sum)                                \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        return diagops_impl_update_with(dtype, dst, dm, v, NULL, k, DIAGOPS_IMPL_ADD);    \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_add, DIAGOPS_IMPL_CALL_DIAG_ADD)

/* diagops_trace: the sum of diagonal k, 0 if it is empty. Sum is int64_t for bool and the signed types, uint64_t for
 * the unsigned ones, float for the halves, and otherwise the element type. */
#define DIAGOPS_IMPL_CALL_TRACE(name, dtype, M, T, Sum)                                       \
    static inline diagops_status name(Sum *out, const M *src, diagops_layout sm, int64_t k) { \
        return diagops_impl_trace(dtype, out, src, sm, k);                                    \
    }
DIAGOPS_IMPL_DEFINE(diagops_trace, DIAGOPS_IMPL_CALL_TRACE)

/* diagops_pack: the band's diagops_band_count elements, without gaps. */
#define DIAGOPS_IMPL_CALL_PACK(name, dtype, M, T, Sum)                                                        \
    static inline diagops_status name(T *packed, const M *src, diagops_layout sm, int64_t k_lo, int64_t k_hi, \
                                      diagops_order order) {                                                  \
        return diagops_impl_pack(dtype, packed, src, sm, k_lo, k_hi, order);                                  \
    }
DIAGOPS_IMPL_DEFINE(diagops_pack, DIAGOPS_IMPL_CALL_PACK)

/* diagops_unpack: the inverse of diagops_pack; the rest is kept. */
#define DIAGOPS_IMPL_CALL_UNPACK(name, dtype, M, T, Sum)                                                      \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, int64_t k_hi, \
                                      diagops_order order) {                                                  \
        return diagops_impl_unpack(dtype, dst, dm, packed, k_lo, k_hi, order);                                \
    }
DIAGOPS_IMPL_DEFINE(diagops_unpack, DIAGOPS_IMPL_CALL_UNPACK)

/* diagops_unpack_fill: the inverse of diagops_pack, with `outside` elsewhere. */
#define DIAGOPS_IMPL_CALL_UNPACK_FILL(name, dtype, M, T, Sum)                                                      \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, int64_t k_hi,      \
                                      diagops_order order, T outside) {                                            \
        return diagops_impl_call(diagops_impl_op_unpack(dtype, k_lo, k_hi, order, &outside), dst, dm, packed, dm); \
    }
DIAGOPS_IMPL_DEFINE(diagops_unpack_fill, DIAGOPS_IMPL_CALL_UNPACK_FILL)

/* diagops_diag_stack: row r of dst is diagonal k_hi - r of src, with `pad` around it. dst has k_hi - k_lo + 1 rows,
 * and `align` sets its columns. */
#define DIAGOPS_IMPL_CALL_DIAG_STACK(name, dtype, M, T, Sum)                                                    \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                      int64_t k_hi, diagops_align align, T pad) {                               \
        return diagops_impl_stack(diagops_impl_op_stack(dtype, k_lo, k_hi, align, &pad), dst, dm, src, sm);     \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_stack, DIAGOPS_IMPL_CALL_DIAG_STACK)

/* diagops_diag_unstack: the inverse of diagops_diag_stack: src is the stack. The rest is kept. */
#define DIAGOPS_IMPL_CALL_DIAG_UNSTACK(name, dtype, M, T, Sum)                                                  \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                      int64_t k_hi, diagops_align align) {                                      \
        return diagops_impl_stack(diagops_impl_op_unstack(dtype, k_lo, k_hi, align, NULL), dst, dm, src, sm);   \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_unstack, DIAGOPS_IMPL_CALL_DIAG_UNSTACK)

/* diagops_diag_unstack_fill: the inverse of diagops_diag_stack, with `outside` elsewhere. */
#define DIAGOPS_IMPL_CALL_DIAG_UNSTACK_FILL(name, dtype, M, T, Sum)                                              \
    static inline diagops_status name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo,  \
                                      int64_t k_hi, diagops_align align, T outside) {                            \
        return diagops_impl_call(diagops_impl_op_unstack(dtype, k_lo, k_hi, align, &outside), dst, dm, src, sm); \
    }
DIAGOPS_IMPL_DEFINE(diagops_diag_unstack_fill, DIAGOPS_IMPL_CALL_DIAG_UNSTACK_FILL)

/* diagops_mirror: the other triangle of a square matrix becomes the image of triangle `from`. */
#define DIAGOPS_IMPL_CALL_MIRROR(name, dtype, M, T, Sum)                                                         \
    static inline diagops_status name(M *dst, diagops_layout dm, diagops_uplo from, diagops_symmetry symmetry) { \
        return diagops_impl_mirror(dtype, dst, dm, from, symmetry);                                              \
    }
DIAGOPS_IMPL_DEFINE(diagops_mirror, DIAGOPS_IMPL_CALL_MIRROR)

/* diagops_bandwidth: two values per matrix: how far below, then how far above, the main diagonal a nonzero lies.
 * NaN is nonzero and -0.0 is zero. */
#define DIAGOPS_IMPL_CALL_BANDWIDTH(name, dtype, M, T, Sum)                            \
    static inline diagops_status name(int64_t *out, const M *src, diagops_layout sm) { \
        return diagops_impl_call(diagops_impl_op_bandwidth(dtype), out, sm, src, sm);  \
    }
DIAGOPS_IMPL_DEFINE(diagops_bandwidth, DIAGOPS_IMPL_CALL_BANDWIDTH)

/* NOLINTEND(bugprone-macro-parentheses) */
DIAGOPS_IMPL_END

#endif
