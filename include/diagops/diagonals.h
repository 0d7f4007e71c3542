/* The calls on one diagonal. A vector has diagops_diag_length elements for each matrix.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_DIAGONALS_H
#define DIAGOPS_DIAGONALS_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_diag(dst, dm, v, k)
 * v on diagonal k, 0 elsewhere.
 *
 *                x 0 0      k = 0
 *     x y z  ->  0 y 0
 *                0 0 z  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG(name, dtype, M, T, Sum)                                               \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        diagops_impl_job job;                                                                        \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG, dtype, k, k);                                    \
        job.outside = diagops_impl_zero();                                                           \
        return diagops_impl_embed_way(&job, dst, dm, v, diagops_impl_vector(0));                     \
    }

/* diagops_diag on each type: v on diagonal k, 0 elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_diag, DIAGOPS_IMPL_CALL_DIAG)

/* diagops_diag on views: v on diagonal k, 0 elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag(const diagops_view *dst, const diagops_view *v, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG, dst, v, k, k);
        r.job.outside = diagops_impl_zero();
        return diagops_impl_submit(&r, diagops_impl_embed_lookup(r.job.dtype));
    });

/* diagops_diag_get(v, src, sm, k)
 * Gathers diagonal k into v.
 *
 *     a b c               k = 1
 *     d e f  ->  b f
 *     g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_get(v, src, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_get, src)(v, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_GET(name, dtype, M, T, Sum)                                           \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(T *v, const M *src, diagops_layout sm, int64_t k) { \
        diagops_impl_job job;                                                                        \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_GET, dtype, k, k);                                \
        return diagops_impl_gather_way(&job, v, diagops_impl_vector(0), src, sm);                    \
    }

/* diagops_diag_get on each type: gathers diagonal k into v. */
DIAGOPS_IMPL_DEFINE(diagops_diag_get, DIAGOPS_IMPL_CALL_DIAG_GET)

/* diagops_diag_get on views: gathers diagonal k into v. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_get(const diagops_view *v, const diagops_view *src, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_GET, v, src, k, k);
        return diagops_impl_submit(&r, diagops_impl_gather_lookup(r.job.dtype));
    });

/* diagops_diag_set(dst, dm, v, k)
 * Scatters v onto diagonal k; the rest is kept.
 *
 *              . . .      k = -1
 *     x y  ->  x . .
 *              . y .  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_set(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_set, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_SET(name, dtype, M, T, Sum)                                           \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        diagops_impl_job job;                                                                        \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_SET, dtype, k, k);                                \
        return diagops_impl_scatter_way(&job, dst, dm, v, diagops_impl_vector(0));                   \
    }

/* diagops_diag_set on each type: scatters v onto diagonal k; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_diag_set, DIAGOPS_IMPL_CALL_DIAG_SET)

/* diagops_diag_set on views: scatters v onto diagonal k; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_set(const diagops_view *dst, const diagops_view *v, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_SET, dst, v, k, k);
        return diagops_impl_submit(&r, diagops_impl_scatter_lookup(r.job.dtype));
    });

/* diagops_diag_fill(dst, dm, k, value)
 * `value` on diagonal k; the rest is kept.
 *
 *     v . .      k = 0
 *     . v .
 *     . . v  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_fill, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_FILL(name, dtype, M, T, Sum)                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k, T value) { \
        diagops_impl_job job;                                                                     \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_FILL, dtype, k, k);                            \
        job.inside = &value;                                                                      \
        return diagops_impl_scatter_way(&job, dst, dm, NULL, diagops_impl_absent());              \
    }

/* diagops_diag_fill on each type: `value` on diagonal k; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_diag_fill, DIAGOPS_IMPL_CALL_DIAG_FILL)

/* diagops_diag_fill on views: `value` on diagonal k; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_fill(const diagops_view *dst, int64_t k, diagops_scalar value)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_FILL, dst, NULL, k, k);
        r.job.inside = DIAGOPS_IMPL_CONSTANT(&r, &room, value);
        return diagops_impl_submit(&r, diagops_impl_scatter_lookup(r.job.dtype));
    });

/* diagops_diag_shift(dst, dm, k, alpha)
 * Diagonal k += alpha; the rest is kept.
 *
 *     1 2  ->  11  .      k = 0, alpha = 10
 *     3 4       . 14  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_shift(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_shift, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_SHIFT(name, dtype, M, T, Sum)                                      \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k, T alpha) { \
        diagops_impl_job job;                                                                     \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_SHIFT, dtype, k, k);                           \
        job.alpha = &alpha;                                                                       \
        return diagops_impl_shift_way(&job, dst, dm, NULL, diagops_impl_absent());                \
    }

/* diagops_diag_shift on each type: diagonal k += alpha; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_diag_shift, DIAGOPS_IMPL_CALL_DIAG_SHIFT)

/* diagops_diag_shift on views: diagonal k += alpha; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_shift(const diagops_view *dst, int64_t k, diagops_scalar alpha)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_SHIFT, dst, NULL, k, k);
        r.job.alpha = DIAGOPS_IMPL_CONSTANT(&r, &room, alpha);
        return diagops_impl_submit(&r, diagops_impl_shift_lookup(r.job.dtype));
    });

/* diagops_diag_scale(dst, dm, k, alpha)
 * Diagonal k *= alpha; the rest is kept.
 *
 *     1 2  ->  10  .      k = 0, alpha = 10
 *     3 4       . 40  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_scale(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_scale, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_SCALE(name, dtype, M, T, Sum)                                      \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k, T alpha) { \
        diagops_impl_job job;                                                                     \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_SCALE, dtype, k, k);                           \
        job.alpha = &alpha;                                                                       \
        return diagops_impl_stretch_way(&job, dst, dm, NULL, diagops_impl_absent());              \
    }

/* diagops_diag_scale on each type: diagonal k *= alpha; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_diag_scale, DIAGOPS_IMPL_CALL_DIAG_SCALE)

/* diagops_diag_scale on views: diagonal k *= alpha; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_scale(const diagops_view *dst, int64_t k, diagops_scalar alpha)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_SCALE, dst, NULL, k, k);
        r.job.alpha = DIAGOPS_IMPL_CONSTANT(&r, &room, alpha);
        return diagops_impl_submit(&r, diagops_impl_stretch_lookup(r.job.dtype));
    });

/* diagops_diag_add(dst, dm, v, k)
 * Diagonal k += v; the rest is kept.
 *
 *     1 2  ->  11  .      k = 0, v = 10 20
 *     3 4       . 24  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_add(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_add, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_ADD(name, dtype, M, T, Sum)                                           \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *v, int64_t k) { \
        diagops_impl_job job;                                                                        \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_ADD, dtype, k, k);                                \
        return diagops_impl_add_way(&job, dst, dm, v, diagops_impl_vector(0));                       \
    }

/* diagops_diag_add on each type: diagonal k += v; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_diag_add, DIAGOPS_IMPL_CALL_DIAG_ADD)

/* diagops_diag_add on views: diagonal k += v; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_add(const diagops_view *dst, const diagops_view *v, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_ADD, dst, v, k, k);
        return diagops_impl_submit(&r, diagops_impl_add_lookup(r.job.dtype));
    });

/* diagops_trace(out, src, sm, k)
 * The sum of diagonal k, 0 if it is empty. Sum is int64_t for bool and the signed types, uint64_t for the unsigned
 * ones, float for the floats of 8 and 16 bits, and otherwise the element type.
 *
 *     a b c                     k = 0
 *     d e f  ->  a + e + i
 *     g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_trace(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_trace, src)(out, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_TRACE(name, dtype, M, T, Sum)                                                  \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(Sum *out, const M *src, diagops_layout sm, int64_t k) { \
        diagops_impl_job job;                                                                            \
        diagops_impl_start(&job, DIAGOPS_IMPL_TRACE, dtype, k, k);                                       \
        return diagops_impl_trace_way(&job, out, diagops_impl_vector(0), src, sm);                       \
    }

/* diagops_trace on each type: the sum of diagonal k, 0 if it is empty. */
DIAGOPS_IMPL_DEFINE(diagops_trace, DIAGOPS_IMPL_CALL_TRACE)

/* diagops_trace on views: the sum of diagonal k, 0 if it is empty. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_trace(const diagops_view *out, const diagops_view *src, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TRACE, out, src, k, k);
        return diagops_impl_submit(&r, diagops_impl_trace_lookup(r.job.dtype));
    });

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
