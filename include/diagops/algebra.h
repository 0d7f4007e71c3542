/* Arithmetic on the rows, columns and bands of a matrix. Floats of 8 and 16 bits compute in float, and round once.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_ALGEBRA_H
#define DIAGOPS_ALGEBRA_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_diag_multiply(dst, dm, src, sm, left, right)
 * diag(left) src diag(right): each element is (left[i] * src(i, j)) * right[j]. A NULL vector is no factor. dst may be
 * src.
 *
 *     1 2  ->   1  2      left = 1 10, right = NULL
 *     3 4      30 40  */
#ifdef DGOP_C11
#define diagops_diag_multiply(dst, ...) DGOP_GENERIC(diagops_diag_multiply, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_DIAG_MULTIPLY(name, dtype, WIDTH, KIND, M, T, Sum)                                        \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, const T *left, \
                                 const T *right) {                                                          \
        dgop_job job;                                                                                       \
        dgop_start_job(&job, DGOP_DIAG_MULTIPLY, dtype, dst, dm, src, sm, DIAGOPS_K_MIN, DIAGOPS_K_MAX);    \
        dgop_set_operand(&job.extra[0], left, dgop_vector_layout(0));                                       \
        dgop_set_operand(&job.extra[1], right, dgop_vector_layout(0));                                      \
        return KIND(dgop_diag_multiply_route)(&job, dgop_plan_of(&job));                                    \
    }

/* diagops_diag_multiply on each type: diag(left) src diag(right): each element is (left[i] * src(i, j)) *
 * right[j]. */
DGOP_DEFINE(diagops_diag_multiply, DGOP_CALL_DIAG_MULTIPLY)

/* diagops_diag_multiply on views: diag(left) src diag(right): each element is (left[i] * src(i, j)) * right[j]. */
DGOP_API DGOP_STATUS diagops_nd_diag_multiply(const diagops_view *dst, const diagops_view *src,
                                              const diagops_view *left, const diagops_view *right) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_DIAG_MULTIPLY, dst, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    r.views[DGOP_EXTRA] = left;
    r.views[DGOP_EXTRA + 1] = right;
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_diag_multiply_kernel, r.key));
});

/* diagops_band_scale(dst, dm, k_lo, k_hi, alpha)
 * The band *= alpha; the rest is kept.
 *
 *     1 2  ->  10  .      the lower triangle, alpha = 10
 *     3 4      30 40  */
#ifdef DGOP_C11
#define diagops_band_scale(dst, ...) DGOP_WITH_CONSTANTS(diagops_band_scale, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_SCALE(name, dtype, WIDTH, KIND, M, T, Sum)                                  \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T alpha) { \
        dgop_job job;                                                                              \
        dgop_start_job(&job, DGOP_BAND_SCALE, dtype, dst, dm, NULL, dgop_absent(), k_lo, k_hi);    \
        job.alpha = &alpha;                                                                        \
        return KIND(dgop_band_scale_route)(&job, dgop_plan_of(&job));                              \
    }

/* diagops_band_scale on each type: the band *= alpha; the rest is kept. */
DGOP_DEFINE(diagops_band_scale, DGOP_CALL_BAND_SCALE)
DGOP_REFUSE_FLOATS(diagops_band_scale, diagops_layout, int64_t, int64_t, dgop_constant_1)

/* diagops_band_scale on views: the band *= alpha; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_band_scale(const diagops_view *dst, int64_t k_lo, int64_t k_hi, diagops_scalar alpha)
    DGOP_BODY({
        dgop_request r;
        dgop_element room;
        dgop_start_request(&r, DGOP_WHO, DGOP_BAND_SCALE, dst, NULL, k_lo, k_hi);
        r.job.alpha = DGOP_CONSTANT(&r, &room, alpha);
        return dgop_submit(&r, DGOP_PICK_KIND(dgop_band_scale_kernel, r.key));
    });

/* diagops_band_axpby(dst, dm, src, sm, k_lo, k_hi, alpha, beta)
 * alpha * src + beta * dst in the band; the rest is kept. If beta is zero, dst is not read.
 *
 *     1 2  ->  15  .      the lower triangle, alpha = 10, beta = 1, dst all 5
 *     3 4      35 45  */
#ifdef DGOP_C11
#define diagops_band_axpby(dst, ...) DGOP_WITH_CONSTANTS(diagops_band_axpby, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_AXPBY(name, dtype, WIDTH, KIND, M, T, Sum)                                          \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi, T alpha, T beta) {                                          \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_BAND_AXPBY, dtype, dst, dm, src, sm, k_lo, k_hi);                        \
        job.alpha = &alpha;                                                                                \
        job.beta = &beta;                                                                                  \
        return KIND(dgop_band_axpby_route)(&job, dgop_plan_of(&job));                                      \
    }

/* diagops_band_axpby on each type: alpha * src + beta * dst in the band; the rest is kept. */
DGOP_DEFINE(diagops_band_axpby, DGOP_CALL_BAND_AXPBY)
DGOP_REFUSE_FLOATS(diagops_band_axpby, diagops_layout, DGOP_SOURCE, diagops_layout, int64_t, int64_t, dgop_constant_1,
                   dgop_constant_2)

/* diagops_band_axpby on views: alpha * src + beta * dst in the band; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_band_axpby(const diagops_view *dst, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                           diagops_scalar alpha, diagops_scalar beta) DGOP_BODY({
    dgop_request r;
    dgop_element room[2];
    dgop_start_request(&r, DGOP_WHO, DGOP_BAND_AXPBY, dst, src, k_lo, k_hi);
    r.job.alpha = DGOP_CONSTANT(&r, &room[0], alpha);
    r.job.beta = DGOP_CONSTANT(&r, &room[1], beta);
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_band_axpby_kernel, r.key));
});

/* diagops_band_norm(out, src, sm, k_lo, k_hi, norm)
 * For each matrix, the norm of the band with zeros around it: 0 if it is empty, and NaN if it holds one.
 *
 *     1  9  ->  7      the lower triangle, DIAGOPS_NORM_INF
 *     3 -4  */
#ifdef DGOP_C11
#define diagops_band_norm(out, src, ...) DGOP_GENERIC(diagops_band_norm, src)(out, src, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_NORM(name, dtype, WIDTH, KIND, M, T, Sum)                                           \
    DGOP_INLINE DGOP_STATUS name(double *out, const M *src, diagops_layout sm, int64_t k_lo, int64_t k_hi, \
                                 diagops_norm norm) {                                                      \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_BAND_NORM, dtype, out, dgop_vector_layout(0), src, sm, k_lo, k_hi);      \
        job.option = norm;                                                                                 \
        return KIND(dgop_band_norm_route)(&job, dgop_plan_of(&job));                                       \
    }

/* diagops_band_norm on each type: for each matrix, the norm of the band with zeros around it: 0 if it is empty, and
 * NaN if it holds one. */
DGOP_DEFINE(diagops_band_norm, DGOP_CALL_BAND_NORM)

/* diagops_band_norm on views: for each matrix, the norm of the band with zeros around it: 0 if it is empty, and NaN
 * if it holds one. */
DGOP_API DGOP_STATUS diagops_nd_band_norm(const diagops_view *out, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                          diagops_norm norm) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_BAND_NORM, out, src, k_lo, k_hi);
    r.job.option = norm;
    return dgop_submit(&r, DGOP_PICK_KIND(dgop_band_norm_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
