/* Arithmetic on the rows, columns and bands of a matrix. Floats of 8 and 16 bits compute in float, and round once.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_ALGEBRA_H
#define DIAGOPS_ALGEBRA_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_diag_multiply(dst, dm, src, sm, left, right)
 * diag(left) src diag(right): each element is (left[i] * src(i, j)) * right[j]. A NULL vector is no factor. dst may be
 * src.
 *
 *     1 2  ->   1  2      left = 1 10, right = NULL
 *     3 4      30 40  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_diag_multiply(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_multiply, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_DIAG_MULTIPLY(name, dtype, M, T, Sum)                                              \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 const T *left, const T *right) {                            \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_DIAG_MULTIPLY, dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX);           \
        diagops_impl_set_operand(&job.extra[0], left, diagops_impl_vector(0));                               \
        diagops_impl_set_operand(&job.extra[1], right, diagops_impl_vector(0));                              \
        return diagops_impl_weigh_way(&job, dst, dm, src, sm);                                               \
    }

/* diagops_diag_multiply on each type: diag(left) src diag(right): each element is (left[i] * src(i, j)) *
 * right[j]. */
DIAGOPS_IMPL_DEFINE(diagops_diag_multiply, DIAGOPS_IMPL_CALL_DIAG_MULTIPLY)

/* diagops_diag_multiply on views: diag(left) src diag(right): each element is (left[i] * src(i, j)) * right[j]. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_diag_multiply(const diagops_view *dst, const diagops_view *src,
                                                              const diagops_view *left, const diagops_view *right)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_DIAG_MULTIPLY, dst, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
        r.views[DIAGOPS_IMPL_EXTRA] = left;
        r.views[DIAGOPS_IMPL_EXTRA + 1] = right;
        return diagops_impl_submit(&r, diagops_impl_weigh_lookup(r.job.dtype));
    });

/* diagops_band_scale(dst, dm, k_lo, k_hi, alpha)
 * The band *= alpha; the rest is kept.
 *
 *     1 2  ->  10  .      the lower triangle, alpha = 10
 *     3 4      30 40  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_scale(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_scale, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_SCALE(name, dtype, M, T, Sum)                                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T alpha) { \
        diagops_impl_job job;                                                                                      \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_SCALE, dtype, k_lo, k_hi);                                      \
        job.alpha = &alpha;                                                                                        \
        return diagops_impl_scale_way(&job, dst, dm, NULL, diagops_impl_absent());                                 \
    }

/* diagops_band_scale on each type: the band *= alpha; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_band_scale, DIAGOPS_IMPL_CALL_BAND_SCALE)

/* diagops_band_scale on views: the band *= alpha; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_scale(const diagops_view *dst, int64_t k_lo, int64_t k_hi,
                                                           diagops_scalar alpha) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_SCALE, dst, NULL, k_lo, k_hi);
    r.job.alpha = DIAGOPS_IMPL_CONSTANT(&r, &room, alpha);
    return diagops_impl_submit(&r, diagops_impl_scale_lookup(r.job.dtype));
});

/* diagops_band_axpby(dst, dm, src, sm, k_lo, k_hi, alpha, beta)
 * alpha * src + beta * dst in the band; the rest is kept. If beta is zero, dst is not read.
 *
 *     1 2  ->  15  .      the lower triangle, alpha = 10, beta = 1, dst all 5
 *     3 4      35 45  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_axpby(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_axpby, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_AXPBY(name, dtype, M, T, Sum)                                                 \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k_lo, int64_t k_hi, T alpha, T beta) {              \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_AXPBY, dtype, k_lo, k_hi);                                \
        job.alpha = &alpha;                                                                                  \
        job.beta = &beta;                                                                                    \
        return diagops_impl_axpby_way(&job, dst, dm, src, sm);                                               \
    }

/* diagops_band_axpby on each type: alpha * src + beta * dst in the band; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_band_axpby, DIAGOPS_IMPL_CALL_BAND_AXPBY)

/* diagops_band_axpby on views: alpha * src + beta * dst in the band; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_axpby(const diagops_view *dst, const diagops_view *src,
                                                           int64_t k_lo, int64_t k_hi, diagops_scalar alpha,
                                                           diagops_scalar beta) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room[2];
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_AXPBY, dst, src, k_lo, k_hi);
    r.job.alpha = DIAGOPS_IMPL_CONSTANT(&r, &room[0], alpha);
    r.job.beta = DIAGOPS_IMPL_CONSTANT(&r, &room[1], beta);
    return diagops_impl_submit(&r, diagops_impl_axpby_lookup(r.job.dtype));
});

/* diagops_band_norm(out, src, sm, k_lo, k_hi, norm)
 * For each matrix, the norm of the band with zeros around it: 0 if it is empty, and NaN if it holds one.
 *
 *     1  9  ->  7      the lower triangle, DIAGOPS_NORM_INF
 *     3 -4  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_norm(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_band_norm, src)(out, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_NORM(name, dtype, M, T, Sum)                                                  \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(double *out, const M *src, diagops_layout sm, int64_t k_lo, \
                                                 int64_t k_hi, diagops_norm norm) {                          \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_NORM, dtype, k_lo, k_hi);                                 \
        job.option = norm;                                                                                   \
        return diagops_impl_norm_way(&job, out, diagops_impl_vector(0), src, sm);                            \
    }

/* diagops_band_norm on each type: for each matrix, the norm of the band with zeros around it: 0 if it is empty, and
 * NaN if it holds one. */
DIAGOPS_IMPL_DEFINE(diagops_band_norm, DIAGOPS_IMPL_CALL_BAND_NORM)

/* diagops_band_norm on views: for each matrix, the norm of the band with zeros around it: 0 if it is empty, and NaN
 * if it holds one. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_norm(const diagops_view *out, const diagops_view *src,
                                                          int64_t k_lo, int64_t k_hi, diagops_norm norm)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_NORM, out, src, k_lo, k_hi);
        r.job.option = norm;
        return diagops_impl_submit(&r, diagops_impl_norm_lookup(r.job.dtype));
    });

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
