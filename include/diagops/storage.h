/* A band to and from its packed form, and to and from a stack of its diagonals.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_STORAGE_H
#define DIAGOPS_STORAGE_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_pack(packed, src, sm, k_lo, k_hi, order)
 * The band's diagops_band_count elements, without gaps.
 *
 *     a b c                       the lower triangle, DIAGOPS_BY_ROWS
 *     d e f  ->  a d e g h i
 *     g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_pack(packed, src, ...) DIAGOPS_IMPL_GENERIC(diagops_pack, src)(packed, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_PACK(name, dtype, M, T, Sum)                                                     \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(T *packed, const M *src, diagops_layout sm, int64_t k_lo, \
                                                 int64_t k_hi, diagops_order order) {                      \
        diagops_impl_job job;                                                                              \
        diagops_impl_start(&job, DIAGOPS_IMPL_PACK, dtype, k_lo, k_hi);                                    \
        job.option = order;                                                                                \
        return diagops_impl_pack_way(&job, packed, diagops_impl_vector(0), src, sm);                       \
    }

/* diagops_pack on each type: the band's diagops_band_count elements, without gaps. */
DIAGOPS_IMPL_DEFINE(diagops_pack, DIAGOPS_IMPL_CALL_PACK)

/* diagops_pack on views: the band's diagops_band_count elements, without gaps. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_pack(const diagops_view *packed, const diagops_view *src, int64_t k_lo,
                                                     int64_t k_hi, diagops_order order) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_PACK, packed, src, k_lo, k_hi);
    r.job.option = order;
    return diagops_impl_submit(&r, diagops_impl_pack_lookup(r.job.dtype));
});

/* diagops_unpack(dst, dm, packed, k_lo, k_hi, order)
 * The inverse of diagops_pack; the rest is kept.
 *
 *                      a . .      the lower triangle, DIAGOPS_BY_ROWS
 *     a d e g h i  ->  d e .
 *                      g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_unpack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_unpack, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_UNPACK(name, dtype, M, T, Sum)                                                   \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, \
                                                 int64_t k_hi, diagops_order order) {                      \
        diagops_impl_job job;                                                                              \
        diagops_impl_start(&job, DIAGOPS_IMPL_UNPACK, dtype, k_lo, k_hi);                                  \
        job.option = order;                                                                                \
        return diagops_impl_unpack_way(&job, dst, dm, packed, diagops_impl_vector(0));                     \
    }

/* diagops_unpack on each type: the inverse of diagops_pack; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_unpack, DIAGOPS_IMPL_CALL_UNPACK)

/* diagops_unpack on views: the inverse of diagops_pack; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_unpack(const diagops_view *dst, const diagops_view *packed,
                                                       int64_t k_lo, int64_t k_hi, diagops_order order)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_UNPACK, dst, packed, k_lo, k_hi);
        r.job.option = order;
        return diagops_impl_submit(&r, diagops_impl_unpack_lookup(r.job.dtype));
    });

/* diagops_unpack_fill(dst, dm, packed, k_lo, k_hi, order, outside)
 * The inverse of diagops_pack, with `outside` elsewhere.
 *
 *                      a o o      the lower triangle, DIAGOPS_BY_ROWS
 *     a d e g h i  ->  d e o
 *                      g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_unpack_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_unpack_fill, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_UNPACK_FILL(name, dtype, M, T, Sum)                                              \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, \
                                                 int64_t k_hi, diagops_order order, T outside) {           \
        diagops_impl_job job;                                                                              \
        diagops_impl_start(&job, DIAGOPS_IMPL_UNPACK_FILL, dtype, k_lo, k_hi);                             \
        job.option = order;                                                                                \
        job.outside = &outside;                                                                            \
        return diagops_impl_unpack_way(&job, dst, dm, packed, diagops_impl_vector(0));                     \
    }

/* diagops_unpack_fill on each type: the inverse of diagops_pack, with `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_unpack_fill, DIAGOPS_IMPL_CALL_UNPACK_FILL)

/* diagops_unpack_fill on views: the inverse of diagops_pack, with `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_unpack_fill(const diagops_view *dst, const diagops_view *packed,
                                                            int64_t k_lo, int64_t k_hi, diagops_order order,
                                                            diagops_scalar outside) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_UNPACK_FILL, dst, packed, k_lo, k_hi);
    r.job.option = order;
    r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room, outside);
    return diagops_impl_submit(&r, diagops_impl_unpack_lookup(r.job.dtype));
});

/* diagops_diag_stack(dst, dm, src, sm, k_lo, k_hi, align, pad)
 * Row r of dst is diagonal k_hi - r of src, with `pad` around it. dst has k_hi - k_lo + 1 rows, and `align` sets its
 * columns.
 *
 *     a b c      p b f      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     d e f  ->  a e i
 *     g h i      d h p  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_stack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_stack, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_STACK(name, dtype, M, T, Sum)                                                 \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k_lo, int64_t k_hi, diagops_align align, T pad) {   \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_STACK, dtype, k_lo, k_hi);                                \
        job.option = align;                                                                                  \
        job.outside = &pad;                                                                                  \
        return diagops_impl_stack_way(&job, dst, dm, src, sm);                                               \
    }

/* diagops_diag_stack on each type: row r of dst is diagonal k_hi - r of src, with `pad` around it. */
DIAGOPS_IMPL_DEFINE(diagops_diag_stack, DIAGOPS_IMPL_CALL_DIAG_STACK)

/* diagops_diag_stack on views: row r of dst is diagonal k_hi - r of src, with `pad` around it. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_stack(const diagops_view *dst, const diagops_view *src,
                                                           int64_t k_lo, int64_t k_hi, diagops_align align,
                                                           diagops_scalar pad) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_STACK, dst, src, k_lo, k_hi);
    r.job.option = align;
    r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room, pad);
    return diagops_impl_submit(&r, diagops_impl_stack_lookup(r.job.dtype));
});

/* diagops_diag_unstack(dst, dm, src, sm, k_lo, k_hi, align)
 * The inverse of diagops_diag_stack: src is the stack. The rest is kept.
 *
 *     p b f      a b .      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     a e i  ->  d e f
 *     d h p      . h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_unstack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_unstack, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_UNSTACK(name, dtype, M, T, Sum)                                               \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k_lo, int64_t k_hi, diagops_align align) {          \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_UNSTACK, dtype, k_lo, k_hi);                              \
        job.option = align;                                                                                  \
        return diagops_impl_unstack_way(&job, dst, dm, src, sm);                                             \
    }

/* diagops_diag_unstack on each type: the inverse of diagops_diag_stack: src is the stack. */
DIAGOPS_IMPL_DEFINE(diagops_diag_unstack, DIAGOPS_IMPL_CALL_DIAG_UNSTACK)

/* diagops_diag_unstack on views: the inverse of diagops_diag_stack: src is the stack. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_unstack(const diagops_view *dst, const diagops_view *src,
                                                             int64_t k_lo, int64_t k_hi, diagops_align align)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_UNSTACK, dst, src, k_lo, k_hi);
        r.job.option = align;
        return diagops_impl_submit(&r, diagops_impl_unstack_lookup(r.job.dtype));
    });

/* diagops_diag_unstack_fill(dst, dm, src, sm, k_lo, k_hi, align, outside)
 * The inverse of diagops_diag_stack, with `outside` elsewhere.
 *
 *     p b f      a b o      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     a e i  ->  d e f
 *     d h p      o h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_unstack_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_unstack_fill, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_UNSTACK_FILL(name, dtype, M, T, Sum)                                            \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm,   \
                                                 int64_t k_lo, int64_t k_hi, diagops_align align, T outside) { \
        diagops_impl_job job;                                                                                  \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_UNSTACK_FILL, dtype, k_lo, k_hi);                           \
        job.option = align;                                                                                    \
        job.outside = &outside;                                                                                \
        return diagops_impl_unstack_way(&job, dst, dm, src, sm);                                               \
    }

/* diagops_diag_unstack_fill on each type: the inverse of diagops_diag_stack, with `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_diag_unstack_fill, DIAGOPS_IMPL_CALL_DIAG_UNSTACK_FILL)

/* diagops_diag_unstack_fill on views: the inverse of diagops_diag_stack, with `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_unstack_fill(const diagops_view *dst, const diagops_view *src,
                                                                  int64_t k_lo, int64_t k_hi, diagops_align align,
                                                                  diagops_scalar outside) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_UNSTACK_FILL, dst, src, k_lo, k_hi);
    r.job.option = align;
    r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room, outside);
    return diagops_impl_submit(&r, diagops_impl_unstack_lookup(r.job.dtype));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
