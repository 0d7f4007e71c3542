/* The calls on one diagonal. A vector has diagops_diag_length elements for each matrix.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_DIAGONALS_H
#define DIAGOPS_DIAGONALS_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_diag(dst, dm, v, k)
 * v on diagonal k, 0 elsewhere.
 *
 *                x 0 0      k = 0
 *     x y z  ->  0 y 0
 *                0 0 z  */
#ifdef DGOP_C11
#define diagops_diag(dst, ...) DGOP_GENERIC(diagops_diag, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG(name, dtype, WIDTH, KIND, M, T, Sum)                              \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) {     \
        dgop_job job;                                                                    \
        dgop_start_job(&job, DGOP_DIAG, dtype, dst, dm, v, dgop_vector_layout(0), k, k); \
        job.outside = dgop_zero();                                                       \
        return WIDTH(dgop_diag_route)(&job, dgop_plan_of(&job));                         \
    }

/* diagops_diag on each type: v on diagonal k, 0 elsewhere. */
DGOP_DEFINE(diagops_diag, DGOP_CALL_DIAG)

/* diagops_diag on views: v on diagonal k, 0 elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_diag(const diagops_view *dst, const diagops_view *v, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG, dst, v, k, k);
    r.job.outside = dgop_zero();
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_kernel, r.key));
});

/* diagops_diag_get(v, src, sm, k)
 * Gathers diagonal k into v.
 *
 *     a b c               k = 1
 *     d e f  ->  b f
 *     g h i  */
#ifdef DGOP_C11
#define diagops_diag_get(v, src, ...) DGOP_GENERIC(diagops_diag_get, src)(v, src, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_GET(name, dtype, WIDTH, KIND, M, T, Sum)                              \
    DGOP_INLINE DGOP_STATUS name(T *v, const M *src, diagops_layout sm, int64_t k) {         \
        dgop_job job;                                                                        \
        dgop_start_job(&job, DGOP_DIAG_GET, dtype, v, dgop_vector_layout(0), src, sm, k, k); \
        return WIDTH(dgop_diag_get_route)(&job, dgop_plan_of(&job));                         \
    }

/* diagops_diag_get on each type: gathers diagonal k into v. */
DGOP_DEFINE(diagops_diag_get, DGOP_CALL_DIAG_GET)

/* diagops_diag_get on views: gathers diagonal k into v. */
DGOP_API DGOP_STATUS diagops_nd_diag_get(const diagops_view *v, const diagops_view *src, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_GET, v, src, k, k);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_get_kernel, r.key));
});

/* diagops_diag_set(dst, dm, v, k)
 * Scatters v onto diagonal k; the rest is kept.
 *
 *              . . .      k = -1
 *     x y  ->  x . .
 *              . y .  */
#ifdef DGOP_C11
#define diagops_diag_set(dst, ...) DGOP_GENERIC(diagops_diag_set, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_SET(name, dtype, WIDTH, KIND, M, T, Sum)                              \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) {         \
        dgop_job job;                                                                        \
        dgop_start_job(&job, DGOP_DIAG_SET, dtype, dst, dm, v, dgop_vector_layout(0), k, k); \
        return WIDTH(dgop_diag_set_route)(&job, dgop_plan_of(&job));                         \
    }

/* diagops_diag_set on each type: scatters v onto diagonal k; the rest is kept. */
DGOP_DEFINE(diagops_diag_set, DGOP_CALL_DIAG_SET)

/* diagops_diag_set on views: scatters v onto diagonal k; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diag_set(const diagops_view *dst, const diagops_view *v, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_SET, dst, v, k, k);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_set_kernel, r.key));
});

/* diagops_diag_fill(dst, dm, k, value)
 * `value` on diagonal k; the rest is kept.
 *
 *     v . .      k = 0
 *     . v .
 *     . . v  */
#ifdef DGOP_C11
#define diagops_diag_fill(dst, ...) DGOP_WITH_CONSTANTS(diagops_diag_fill, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_FILL(name, dtype, WIDTH, KIND, M, T, Sum)                         \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k, T value) {        \
        dgop_job job;                                                                    \
        dgop_start_job(&job, DGOP_DIAG_FILL, dtype, dst, dm, NULL, dgop_absent(), k, k); \
        job.inside = &value;                                                             \
        return WIDTH(dgop_diag_set_route)(&job, dgop_plan_of(&job));                     \
    }

/* diagops_diag_fill on each type: `value` on diagonal k; the rest is kept. */
DGOP_DEFINE(diagops_diag_fill, DGOP_CALL_DIAG_FILL)
DGOP_REFUSE_FLOATS(diagops_diag_fill, diagops_layout, int64_t, dgop_constant_1)

/* diagops_diag_fill on views: `value` on diagonal k; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diag_fill(const diagops_view *dst, int64_t k, diagops_scalar value) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_FILL, dst, NULL, k, k);
    r.job.inside = DGOP_CONSTANT(&r, &room, value);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_set_kernel, r.key));
});

/* diagops_diag_shift(dst, dm, k, alpha)
 * Diagonal k += alpha; the rest is kept.
 *
 *     1 2  ->  11  .      k = 0, alpha = 10
 *     3 4       . 14  */
#ifdef DGOP_C11
#define diagops_diag_shift(dst, ...) DGOP_WITH_CONSTANTS(diagops_diag_shift, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_SHIFT(name, dtype, WIDTH, KIND, M, T, Sum)                         \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k, T alpha) {         \
        dgop_job job;                                                                     \
        dgop_start_job(&job, DGOP_DIAG_SHIFT, dtype, dst, dm, NULL, dgop_absent(), k, k); \
        job.alpha = &alpha;                                                               \
        return KIND(dgop_diag_shift_route)(&job, dgop_plan_of(&job));                     \
    }

/* diagops_diag_shift on each type: diagonal k += alpha; the rest is kept. */
DGOP_DEFINE(diagops_diag_shift, DGOP_CALL_DIAG_SHIFT)
DGOP_REFUSE_FLOATS(diagops_diag_shift, diagops_layout, int64_t, dgop_constant_1)

/* diagops_diag_shift on views: diagonal k += alpha; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diag_shift(const diagops_view *dst, int64_t k, diagops_scalar alpha) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_SHIFT, dst, NULL, k, k);
    r.job.alpha = DGOP_CONSTANT(&r, &room, alpha);
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_diag_shift_kernel, r.key));
});

/* diagops_diag_scale(dst, dm, k, alpha)
 * Diagonal k *= alpha; the rest is kept.
 *
 *     1 2  ->  10  .      k = 0, alpha = 10
 *     3 4       . 40  */
#ifdef DGOP_C11
#define diagops_diag_scale(dst, ...) DGOP_WITH_CONSTANTS(diagops_diag_scale, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_SCALE(name, dtype, WIDTH, KIND, M, T, Sum)                         \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k, T alpha) {         \
        dgop_job job;                                                                     \
        dgop_start_job(&job, DGOP_DIAG_SCALE, dtype, dst, dm, NULL, dgop_absent(), k, k); \
        job.alpha = &alpha;                                                               \
        return KIND(dgop_diag_scale_route)(&job, dgop_plan_of(&job));                     \
    }

/* diagops_diag_scale on each type: diagonal k *= alpha; the rest is kept. */
DGOP_DEFINE(diagops_diag_scale, DGOP_CALL_DIAG_SCALE)
DGOP_REFUSE_FLOATS(diagops_diag_scale, diagops_layout, int64_t, dgop_constant_1)

/* diagops_diag_scale on views: diagonal k *= alpha; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diag_scale(const diagops_view *dst, int64_t k, diagops_scalar alpha) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_SCALE, dst, NULL, k, k);
    r.job.alpha = DGOP_CONSTANT(&r, &room, alpha);
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_diag_scale_kernel, r.key));
});

/* diagops_diag_add(dst, dm, v, k)
 * Diagonal k += v; the rest is kept.
 *
 *     1 2  ->  11  .      k = 0, v = 10 20
 *     3 4       . 24  */
#ifdef DGOP_C11
#define diagops_diag_add(dst, ...) DGOP_GENERIC(diagops_diag_add, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_ADD(name, dtype, WIDTH, KIND, M, T, Sum)                              \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) {         \
        dgop_job job;                                                                        \
        dgop_start_job(&job, DGOP_DIAG_ADD, dtype, dst, dm, v, dgop_vector_layout(0), k, k); \
        return KIND(dgop_diag_add_route)(&job, dgop_plan_of(&job));                          \
    }

/* diagops_diag_add on each type: diagonal k += v; the rest is kept. */
DGOP_DEFINE(diagops_diag_add, DGOP_CALL_DIAG_ADD)

/* diagops_diag_add on views: diagonal k += v; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_diag_add(const diagops_view *dst, const diagops_view *v, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_ADD, dst, v, k, k);
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_diag_add_kernel, r.key));
});

/* diagops_trace(out, src, sm, k)
 * The sum of diagonal k, 0 if it is empty. Sum is int64_t for bool and the signed types, uint64_t for the unsigned
 * ones, float for the floats of 8 and 16 bits, and otherwise the element type.
 *
 *     a b c                     k = 0
 *     d e f  ->  a + e + i
 *     g h i  */
#ifdef DGOP_C11
#define diagops_trace(out, src, ...) DGOP_GENERIC(diagops_trace, src)(out, src, __VA_ARGS__)
#endif
#define DGOP_CALL_TRACE(name, dtype, WIDTH, KIND, M, T, Sum)                                \
    DGOP_INLINE DGOP_STATUS name(Sum *out, const M *src, diagops_layout sm, int64_t k) {    \
        dgop_job job;                                                                       \
        dgop_start_job(&job, DGOP_TRACE, dtype, out, dgop_vector_layout(0), src, sm, k, k); \
        return KIND(dgop_trace_route)(&job, dgop_plan_of(&job));                            \
    }

/* diagops_trace on each type: the sum of diagonal k, 0 if it is empty. */
DGOP_DEFINE(diagops_trace, DGOP_CALL_TRACE)

/* diagops_trace on views: the sum of diagonal k, 0 if it is empty. */
DGOP_API DGOP_STATUS diagops_nd_trace(const diagops_view *out, const diagops_view *src, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_TRACE, out, src, k, k);
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_trace_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
