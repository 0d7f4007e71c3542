/* The calls that make a matrix symmetric, and those that find how far it is from symmetric or from diagonal.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_STRUCTURE_H
#define DIAGOPS_STRUCTURE_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_mirror(dst, dm, from, symmetry)
 * The other triangle of a square matrix becomes the image of triangle `from`. Both options count from 1, so mind their
 * order: swapped, they compile.
 *
 *     a b c      a d g      DIAGOPS_LOWER, DIAGOPS_SYMMETRIC
 *     d e f  ->  d e h
 *     g h i      g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_mirror(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_mirror, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_MIRROR(name, dtype, M, T, Sum)                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, diagops_uplo from, \
                                                 diagops_symmetry symmetry) {                  \
        diagops_impl_job job;                                                                  \
        diagops_impl_start(&job, DIAGOPS_IMPL_MIRROR, dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX);    \
        job.from = from;                                                                       \
        job.option = symmetry;                                                                 \
        return diagops_impl_mirror_way(&job, dst, dm, NULL, diagops_impl_absent());            \
    }

/* diagops_mirror on each type: the other triangle of a square matrix becomes the image of triangle `from`. */
DIAGOPS_IMPL_DEFINE(diagops_mirror, DIAGOPS_IMPL_CALL_MIRROR)

/* diagops_mirror on views: the other triangle of a square matrix becomes the image of triangle `from`. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_mirror(const diagops_view *dst, diagops_uplo from,
                                                       diagops_symmetry symmetry) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_MIRROR, dst, NULL, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    r.job.from = from;
    r.job.option = symmetry;
    return diagops_impl_submit(&r, diagops_impl_mirror_lookup(r.job.dtype));
});

/* diagops_symmetrize(dst, dm, src, sm, symmetry)
 * The mean of a square matrix and its image, for floating-point types. The diagonal is as diagops_mirror leaves it.
 * dst may be src.
 *
 *     1 2  ->  1 4      DIAGOPS_SYMMETRIC
 *     6 4      4 4  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_symmetrize(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_symmetrize, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_SYMMETRIZE(name, dtype, M, T, Sum)                                                 \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 diagops_symmetry symmetry) {                                \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_SYMMETRIZE, dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX);              \
        job.option = symmetry;                                                                               \
        return diagops_impl_symmetrize_way(&job, dst, dm, src, sm);                                          \
    }

/* diagops_symmetrize on each type: the mean of a square matrix and its image, for floating-point types. */
DIAGOPS_IMPL_DEFINE(diagops_symmetrize, DIAGOPS_IMPL_CALL_SYMMETRIZE)

/* diagops_symmetrize on views: the mean of a square matrix and its image, for floating-point types. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_symmetrize(const diagops_view *dst, const diagops_view *src,
                                                           diagops_symmetry symmetry) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_SYMMETRIZE, dst, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    r.job.option = symmetry;
    return diagops_impl_submit(&r, diagops_impl_symmetrize_lookup(r.job.dtype));
});

/* diagops_asymmetry(out, src, sm, symmetry)
 * For each square matrix, the largest distance of an element from the image of its partner: 0 if it has the symmetry,
 * and NaN if it holds one.
 *
 *     1 2  ->  4      DIAGOPS_SYMMETRIC
 *     6 4  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_asymmetry(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_asymmetry, src)(out, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_ASYMMETRY(name, dtype, M, T, Sum)                                    \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(double *out, const M *src, diagops_layout sm, \
                                                 diagops_symmetry symmetry) {                  \
        diagops_impl_job job;                                                                  \
        diagops_impl_start(&job, DIAGOPS_IMPL_ASYMMETRY, dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX); \
        job.option = symmetry;                                                                 \
        return diagops_impl_asymmetry_way(&job, out, diagops_impl_vector(0), src, sm);         \
    }

/* diagops_asymmetry on each type: for each square matrix, the largest distance of an element from the image of its
 * partner: 0 if it has the symmetry, and NaN if it holds one. */
DIAGOPS_IMPL_DEFINE(diagops_asymmetry, DIAGOPS_IMPL_CALL_ASYMMETRY)

/* diagops_asymmetry on views: for each square matrix, the largest distance of an element from the image of its
 * partner: 0 if it has the symmetry, and NaN if it holds one. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_asymmetry(const diagops_view *out, const diagops_view *src,
                                                          diagops_symmetry symmetry) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_ASYMMETRY, out, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    r.job.option = symmetry;
    return diagops_impl_submit(&r, diagops_impl_asymmetry_lookup(r.job.dtype));
});

/* diagops_bandwidth(out, src, sm)
 * Two values for each matrix: how far below, then how far above, the main diagonal a nonzero lies. NaN is nonzero and
 * -0.0 is zero.
 *
 *     1 0 5
 *     2 1 0  ->  1 2
 *     0 0 1  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_bandwidth(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_bandwidth, src)(out, src, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BANDWIDTH(name, dtype, M, T, Sum)                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(int64_t *out, const M *src, diagops_layout sm) { \
        diagops_impl_job job;                                                                     \
        diagops_impl_start(&job, DIAGOPS_IMPL_BANDWIDTH, dtype, DIAGOPS_K_MIN, DIAGOPS_K_MAX);    \
        return diagops_impl_bandwidth_way(&job, out, diagops_impl_vector(0), src, sm);            \
    }

/* diagops_bandwidth on each type: two values for each matrix: how far below, then how far above, the main diagonal a
 * nonzero lies. */
DIAGOPS_IMPL_DEFINE(diagops_bandwidth, DIAGOPS_IMPL_CALL_BANDWIDTH)

/* diagops_bandwidth on views: two values for each matrix: how far below, then how far above, the main diagonal a
 * nonzero lies. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_bandwidth(const diagops_view *out, const diagops_view *src)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BANDWIDTH, out, src, DIAGOPS_K_MIN, DIAGOPS_K_MAX);
        return diagops_impl_submit(&r, diagops_impl_bandwidth_lookup(r.job.dtype));
    });

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
