/* The calls that make a matrix symmetric, and those that find how far it is from symmetric or from diagonal.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_STRUCTURE_H
#define DIAGOPS_STRUCTURE_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_mirror(dst, dm, from, symmetry)
 * The other triangle of a square matrix becomes the image of triangle `from`.
 *
 *     a b c      a d g      DIAGOPS_LOWER, DIAGOPS_SYMMETRIC
 *     d e f  ->  d e h
 *     g h i      g h i  */
#ifdef DGOP_C11
#define diagops_mirror(dst, ...) DGOP_GENERIC(diagops_mirror, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_MIRROR(name, dtype, WIDTH, KIND, M, T, Sum)                                                 \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, diagops_uplo from, diagops_symmetry symmetry) {   \
        dgop_job job;                                                                                         \
        dgop_start_job(&job, DGOP_MIRROR, dtype, dst, dm, NULL, dgop_absent(), DIAGOPS_K_MIN, DIAGOPS_K_MAX); \
        job.uplo = from;                                                                                      \
        job.option = symmetry;                                                                                \
        return WIDTH(dgop_mirror_route)(&job, dgop_plan_of(&job));                                            \
    }

/* diagops_mirror on each type: the other triangle of a square matrix becomes the image of triangle `from`. */
DGOP_DEFINE(diagops_mirror, DGOP_CALL_MIRROR)

/* diagops_mirror on views: the other triangle of a square matrix becomes the image of triangle `from`. */
DGOP_API DGOP_STATUS diagops_nd_mirror(const diagops_view *dst, diagops_uplo from, diagops_symmetry symmetry)
    DGOP_BODY({
        dgop_request r;
        dgop_start_request(&r, DGOP_WHO, DGOP_MIRROR, dst, NULL, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
        r.job.uplo = from;
        r.job.option = symmetry;
        return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_mirror_kernel, r.key));
    });

/* diagops_symmetrize(dst, dm, src, sm, symmetry)
 * The mean of a square matrix and its image, for floating-point types. The diagonal is as diagops_mirror leaves it.
 * dst may be src.
 *
 *     1 2  ->  1 4      DIAGOPS_SYMMETRIC
 *     6 4      4 4  */
#ifdef DGOP_C11
#define diagops_symmetrize(dst, ...) DGOP_GENERIC(diagops_symmetrize, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_SYMMETRIZE(name, dtype, WIDTH, KIND, M, T, Sum)                                     \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm,          \
                                 diagops_symmetry symmetry) {                                         \
        dgop_job job;                                                                                 \
        dgop_start_job(&job, DGOP_SYMMETRIZE, dtype, dst, dm, src, sm, DIAGOPS_K_MIN, DIAGOPS_K_MAX); \
        job.option = symmetry;                                                                        \
        return KIND(dgop_symmetrize_route)(&job, dgop_plan_of(&job));                                 \
    }

/* diagops_symmetrize on each type: the mean of a square matrix and its image, for floating-point types. */
DGOP_DEFINE(diagops_symmetrize, DGOP_CALL_SYMMETRIZE)

/* diagops_symmetrize on views: the mean of a square matrix and its image, for floating-point types. */
DGOP_API DGOP_STATUS diagops_nd_symmetrize(const diagops_view *dst, const diagops_view *src, diagops_symmetry symmetry)
    DGOP_BODY({
        dgop_request r;
        dgop_start_request(&r, DGOP_WHO, DGOP_SYMMETRIZE, dst, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
        r.job.option = symmetry;
        return dgop_submit(&r, DGOP_PICK_KIND(dgop_symmetrize_kernel, r.key));
    });

/* diagops_asymmetry(out, src, sm, symmetry)
 * For each square matrix, the largest distance of an element from the image of its partner: 0 if it has the symmetry,
 * and NaN if it holds one.
 *
 *     1 2  ->  4      DIAGOPS_SYMMETRIC
 *     6 4  */
#ifdef DGOP_C11
#define diagops_asymmetry(out, src, ...) DGOP_GENERIC(diagops_asymmetry, src)(out, src, __VA_ARGS__)
#endif
#define DGOP_CALL_ASYMMETRY(name, dtype, WIDTH, KIND, M, T, Sum)                                            \
    DGOP_INLINE DGOP_STATUS name(double *out, const M *src, diagops_layout sm, diagops_symmetry symmetry) { \
        dgop_job job;                                                                                       \
        dgop_start_job(&job, DGOP_ASYMMETRY, dtype, out, dgop_vector_layout(0), src, sm, DIAGOPS_K_MIN,     \
                       DIAGOPS_K_MAX);                                                                      \
        job.option = symmetry;                                                                              \
        return KIND(dgop_asymmetry_route)(&job, dgop_plan_of(&job));                                        \
    }

/* diagops_asymmetry on each type: for each square matrix, the largest distance of an element from the image of its
 * partner: 0 if it has the symmetry, and NaN if it holds one. */
DGOP_DEFINE(diagops_asymmetry, DGOP_CALL_ASYMMETRY)

/* diagops_asymmetry on views: for each square matrix, the largest distance of an element from the image of its
 * partner: 0 if it has the symmetry, and NaN if it holds one. */
DGOP_API DGOP_STATUS diagops_nd_asymmetry(const diagops_view *out, const diagops_view *src, diagops_symmetry symmetry)
    DGOP_BODY({
        dgop_request r;
        dgop_start_request(&r, DGOP_WHO, DGOP_ASYMMETRY, out, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
        r.job.option = symmetry;
        return dgop_submit(&r, DGOP_PICK_KIND(dgop_asymmetry_kernel, r.key));
    });

/* diagops_bandwidth(out, src, sm)
 * Two values for each matrix: how far below, then how far above, the main diagonal a nonzero lies. NaN is nonzero and
 * -0.0 is zero.
 *
 *     1 0 5
 *     2 1 0  ->  1 2
 *     0 0 1  */
#ifdef DGOP_C11
#define diagops_bandwidth(out, src, ...) DGOP_GENERIC(diagops_bandwidth, src)(out, src, __VA_ARGS__)
#endif
#define DGOP_CALL_BANDWIDTH(name, dtype, WIDTH, KIND, M, T, Sum)                                        \
    DGOP_INLINE DGOP_STATUS name(int64_t *out, const M *src, diagops_layout sm) {                       \
        dgop_job job;                                                                                   \
        dgop_start_job(&job, DGOP_BANDWIDTH, dtype, out, dgop_vector_layout(0), src, sm, DIAGOPS_K_MIN, \
                       DIAGOPS_K_MAX);                                                                  \
        return WIDTH(dgop_bandwidth_route)(&job, dgop_plan_of(&job));                                   \
    }

/* diagops_bandwidth on each type: two values for each matrix: how far below, then how far above, the main diagonal a
 * nonzero lies. */
DGOP_DEFINE(diagops_bandwidth, DGOP_CALL_BANDWIDTH)

/* diagops_bandwidth on views: two values for each matrix: how far below, then how far above, the main diagonal a
 * nonzero lies. */
DGOP_API DGOP_STATUS diagops_nd_bandwidth(const diagops_view *out, const diagops_view *src) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_BANDWIDTH, out, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_bandwidth_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
