/* A band to and from its packed form, and to and from a stack of its diagonals.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_STORAGE_H
#define DIAGOPS_STORAGE_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_pack(packed, src, sm, k_lo, k_hi, order)
 * The band's diagops_band_count elements, without gaps.
 *
 *     a b c                       the lower triangle, DIAGOPS_BY_ROWS
 *     d e f  ->  a d e g h i
 *     g h i  */
#ifdef DGOP_C11
#define diagops_pack(packed, src, ...) DGOP_GENERIC(diagops_pack, src)(packed, src, __VA_ARGS__)
#endif
#define DGOP_CALL_PACK(name, dtype, WIDTH, KIND, M, T, Sum)                                              \
    DGOP_INLINE DGOP_STATUS name(T *packed, const M *src, diagops_layout sm, int64_t k_lo, int64_t k_hi, \
                                 diagops_order order) {                                                  \
        dgop_job job;                                                                                    \
        dgop_start_job(&job, DGOP_PACK, dtype, packed, dgop_vector_layout(0), src, sm, k_lo, k_hi);      \
        job.option = order;                                                                              \
        return WIDTH(dgop_pack_route)(&job, dgop_plan_of(&job));                                         \
    }

/* diagops_pack on each type: the band's diagops_band_count elements, without gaps. */
DGOP_DEFINE(diagops_pack, DGOP_CALL_PACK)

/* diagops_pack on views: the band's diagops_band_count elements, without gaps. */
DGOP_API DGOP_STATUS diagops_nd_pack(const diagops_view *packed, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                     diagops_order order) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_PACK, packed, src, k_lo, k_hi);
    r.job.option = order;
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_pack_kernel, r.key));
});

/* diagops_unpack(dst, dm, packed, k_lo, k_hi, order)
 * The inverse of diagops_pack; the rest is kept.
 *
 *                      a . .      the lower triangle, DIAGOPS_BY_ROWS
 *     a d e g h i  ->  d e .
 *                      g h i  */
#ifdef DGOP_C11
#define diagops_unpack(dst, ...) DGOP_GENERIC(diagops_unpack, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_UNPACK(name, dtype, WIDTH, KIND, M, T, Sum)                                            \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, int64_t k_hi, \
                                 diagops_order order) {                                                  \
        dgop_job job;                                                                                    \
        dgop_start_job(&job, DGOP_UNPACK, dtype, dst, dm, packed, dgop_vector_layout(0), k_lo, k_hi);    \
        job.option = order;                                                                              \
        return WIDTH(dgop_unpack_route)(&job, dgop_plan_of(&job));                                       \
    }

/* diagops_unpack on each type: the inverse of diagops_pack; the rest is kept. */
DGOP_DEFINE(diagops_unpack, DGOP_CALL_UNPACK)

/* diagops_unpack on views: the inverse of diagops_pack; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_unpack(const diagops_view *dst, const diagops_view *packed, int64_t k_lo, int64_t k_hi,
                                       diagops_order order) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_UNPACK, dst, packed, k_lo, k_hi);
    r.job.option = order;
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_unpack_kernel, r.key));
});

/* diagops_unpack_fill(dst, dm, packed, k_lo, k_hi, order, outside)
 * The inverse of diagops_pack, with `outside` elsewhere.
 *
 *                      a o o      the lower triangle, DIAGOPS_BY_ROWS
 *     a d e g h i  ->  d e o
 *                      g h i  */
#ifdef DGOP_C11
#define diagops_unpack_fill(dst, ...) DGOP_WITH_CONSTANTS(diagops_unpack_fill, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_UNPACK_FILL(name, dtype, WIDTH, KIND, M, T, Sum)                                         \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *packed, int64_t k_lo, int64_t k_hi,   \
                                 diagops_order order, T outside) {                                         \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_UNPACK_FILL, dtype, dst, dm, packed, dgop_vector_layout(0), k_lo, k_hi); \
        job.option = order;                                                                                \
        job.outside = &outside;                                                                            \
        return WIDTH(dgop_unpack_route)(&job, dgop_plan_of(&job));                                         \
    }

/* diagops_unpack_fill on each type: the inverse of diagops_pack, with `outside` elsewhere. */
DGOP_DEFINE(diagops_unpack_fill, DGOP_CALL_UNPACK_FILL)
DGOP_REFUSE_FLOATS(diagops_unpack_fill, diagops_layout, DGOP_SOURCE, int64_t, int64_t, diagops_order, dgop_constant_1)

/* diagops_unpack_fill on views: the inverse of diagops_pack, with `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_unpack_fill(const diagops_view *dst, const diagops_view *packed, int64_t k_lo,
                                            int64_t k_hi, diagops_order order, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_UNPACK_FILL, dst, packed, k_lo, k_hi);
    r.job.option = order;
    r.job.outside = DGOP_CONSTANT(&r, &room, outside);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_unpack_kernel, r.key));
});

/* diagops_diag_stack(dst, dm, src, sm, k_lo, k_hi, align, pad)
 * Row r of dst is diagonal k_hi - r of src, with `pad` around it. dst has k_hi - k_lo + 1 rows, and `align` sets its
 * columns.
 *
 *     a b c      p b f      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     d e f  ->  a e i
 *     g h i      d h p  */
#ifdef DGOP_C11
#define diagops_diag_stack(dst, ...) DGOP_WITH_CONSTANTS(diagops_diag_stack, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_STACK(name, dtype, WIDTH, KIND, M, T, Sum)                                          \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi, diagops_align align, T pad) {                               \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_DIAG_STACK, dtype, dst, dm, src, sm, k_lo, k_hi);                        \
        job.option = align;                                                                                \
        job.outside = &pad;                                                                                \
        return WIDTH(dgop_diag_stack_route)(&job, dgop_plan_of(&job));                                     \
    }

/* diagops_diag_stack on each type: row r of dst is diagonal k_hi - r of src, with `pad` around it. */
DGOP_DEFINE(diagops_diag_stack, DGOP_CALL_DIAG_STACK)
DGOP_REFUSE_FLOATS(diagops_diag_stack, diagops_layout, DGOP_SOURCE, diagops_layout, int64_t, int64_t, diagops_align,
                   dgop_constant_1)

/* diagops_diag_stack on views: row r of dst is diagonal k_hi - r of src, with `pad` around it. */
DGOP_API DGOP_STATUS diagops_nd_diag_stack(const diagops_view *dst, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                           diagops_align align, diagops_scalar pad) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_STACK, dst, src, k_lo, k_hi);
    r.job.option = align;
    r.job.outside = DGOP_CONSTANT(&r, &room, pad);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_stack_kernel, r.key));
});

/* diagops_diag_unstack(dst, dm, src, sm, k_lo, k_hi, align)
 * The inverse of diagops_diag_stack: src is the stack. The rest is kept.
 *
 *     p b f      a b .      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     a e i  ->  d e f
 *     d h p      . h i  */
#ifdef DGOP_C11
#define diagops_diag_unstack(dst, ...) DGOP_GENERIC(diagops_diag_unstack, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_UNSTACK(name, dtype, WIDTH, KIND, M, T, Sum)                                        \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi, diagops_align align) {                                      \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_DIAG_UNSTACK, dtype, dst, dm, src, sm, k_lo, k_hi);                      \
        job.option = align;                                                                                \
        return WIDTH(dgop_diag_unstack_route)(&job, dgop_plan_of(&job));                                   \
    }

/* diagops_diag_unstack on each type: the inverse of diagops_diag_stack: src is the stack. */
DGOP_DEFINE(diagops_diag_unstack, DGOP_CALL_DIAG_UNSTACK)

/* diagops_diag_unstack on views: the inverse of diagops_diag_stack: src is the stack. */
DGOP_API DGOP_STATUS diagops_nd_diag_unstack(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                             int64_t k_hi, diagops_align align) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_UNSTACK, dst, src, k_lo, k_hi);
    r.job.option = align;
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_unstack_kernel, r.key));
});

/* diagops_diag_unstack_fill(dst, dm, src, sm, k_lo, k_hi, align, outside)
 * The inverse of diagops_diag_stack, with `outside` elsewhere.
 *
 *     p b f      a b o      k_lo = -1, k_hi = 1, DIAGOPS_ALIGN_COLS
 *     a e i  ->  d e f
 *     d h p      o h i  */
#ifdef DGOP_C11
#define diagops_diag_unstack_fill(dst, ...) DGOP_WITH_CONSTANTS(diagops_diag_unstack_fill, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_UNSTACK_FILL(name, dtype, WIDTH, KIND, M, T, Sum)                                   \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi, diagops_align align, T outside) {                           \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_DIAG_UNSTACK_FILL, dtype, dst, dm, src, sm, k_lo, k_hi);                 \
        job.option = align;                                                                                \
        job.outside = &outside;                                                                            \
        return WIDTH(dgop_diag_unstack_route)(&job, dgop_plan_of(&job));                                   \
    }

/* diagops_diag_unstack_fill on each type: the inverse of diagops_diag_stack, with `outside` elsewhere. */
DGOP_DEFINE(diagops_diag_unstack_fill, DGOP_CALL_DIAG_UNSTACK_FILL)
DGOP_REFUSE_FLOATS(diagops_diag_unstack_fill, diagops_layout, DGOP_SOURCE, diagops_layout, int64_t, int64_t,
                   diagops_align, dgop_constant_1)

/* diagops_diag_unstack_fill on views: the inverse of diagops_diag_stack, with `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_diag_unstack_fill(const diagops_view *dst, const diagops_view *src, int64_t k_lo,
                                                  int64_t k_hi, diagops_align align, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_UNSTACK_FILL, dst, src, k_lo, k_hi);
    r.job.option = align;
    r.job.outside = DGOP_CONSTANT(&r, &room, outside);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_unstack_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
