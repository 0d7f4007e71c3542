/* The calls that keep a band of a source. Inside, tril, triu and band_keep are band_mask with a source for `inside`.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_MASKS_H
#define DIAGOPS_MASKS_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_tril(dst, dm, src, sm, k)
 * src on and below diagonal k, 0 above. dst may be src.
 *
 *     a b c      a 0 0      k = 0
 *     d e f  ->  d e 0
 *     g h i      g h i  */
#ifdef DGOP_C11
#define diagops_tril(dst, ...) DGOP_GENERIC(diagops_tril, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_TRIL(name, dtype, WIDTH, KIND, M, T, Sum)                                               \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k) { \
        dgop_job job;                                                                                     \
        dgop_start_job(&job, DGOP_TRIL, dtype, dst, dm, src, sm, DIAGOPS_K_MIN, k);                       \
        job.outside = dgop_zero();                                                                        \
        return WIDTH(dgop_band_mask_route)(&job, dgop_plan_of(&job));                                     \
    }

/* diagops_tril on each type: src on and below diagonal k, 0 above. */
DGOP_DEFINE(diagops_tril, DGOP_CALL_TRIL)

/* diagops_tril on views: src on and below diagonal k, 0 above. */
DGOP_API DGOP_STATUS diagops_nd_tril(const diagops_view *dst, const diagops_view *src, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_TRIL, dst, src, DIAGOPS_K_MIN, k);
    r.job.outside = dgop_zero();
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_mask_kernel, r.key));
});

/* diagops_triu(dst, dm, src, sm, k)
 * src on and above diagonal k, 0 below. dst may be src.
 *
 *     a b c      0 b c      k = 1
 *     d e f  ->  0 0 f
 *     g h i      0 0 0  */
#ifdef DGOP_C11
#define diagops_triu(dst, ...) DGOP_GENERIC(diagops_triu, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_TRIU(name, dtype, WIDTH, KIND, M, T, Sum)                                               \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k) { \
        dgop_job job;                                                                                     \
        dgop_start_job(&job, DGOP_TRIU, dtype, dst, dm, src, sm, k, DIAGOPS_K_MAX);                       \
        job.outside = dgop_zero();                                                                        \
        return WIDTH(dgop_band_mask_route)(&job, dgop_plan_of(&job));                                     \
    }

/* diagops_triu on each type: src on and above diagonal k, 0 below. */
DGOP_DEFINE(diagops_triu, DGOP_CALL_TRIU)

/* diagops_triu on views: src on and above diagonal k, 0 below. */
DGOP_API DGOP_STATUS diagops_nd_triu(const diagops_view *dst, const diagops_view *src, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_TRIU, dst, src, k, DIAGOPS_K_MAX);
    r.job.outside = dgop_zero();
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_mask_kernel, r.key));
});

/* diagops_band_keep(dst, dm, src, sm, k_lo, k_hi, outside)
 * src in the band, `outside` elsewhere. dst may be src.
 *
 *     a b c      a o o      k_lo = -1, k_hi = 0
 *     d e f  ->  d e o
 *     g h i      o h i  */
#ifdef DGOP_C11
#define diagops_band_keep(dst, ...) DGOP_WITH_CONSTANTS(diagops_band_keep, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_KEEP(name, dtype, WIDTH, KIND, M, T, Sum)                                           \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi, T outside) {                                                \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_BAND_KEEP, dtype, dst, dm, src, sm, k_lo, k_hi);                         \
        job.outside = &outside;                                                                            \
        return WIDTH(dgop_band_mask_route)(&job, dgop_plan_of(&job));                                      \
    }

/* diagops_band_keep on each type: src in the band, `outside` elsewhere. */
DGOP_DEFINE(diagops_band_keep, DGOP_CALL_BAND_KEEP)
DGOP_REFUSE_FLOATS(diagops_band_keep, diagops_layout, DGOP_SOURCE, diagops_layout, int64_t, int64_t, dgop_constant_1)

/* diagops_band_keep on views: src in the band, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_band_keep(const diagops_view *dst, const diagops_view *src, int64_t k_lo, int64_t k_hi,
                                          diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_BAND_KEEP, dst, src, k_lo, k_hi);
    r.job.outside = DGOP_CONSTANT(&r, &room, outside);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_mask_kernel, r.key));
});

/* diagops_band_copy(dst, dm, src, sm, k_lo, k_hi)
 * src in the band; the rest is kept. dst may be src.
 *
 *     a b c      a b .      k_lo = 0, k_hi = 1
 *     d e f  ->  . e f
 *     g h i      . . i  */
#ifdef DGOP_C11
#define diagops_band_copy(dst, ...) DGOP_GENERIC(diagops_band_copy, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_COPY(name, dtype, WIDTH, KIND, M, T, Sum)                                           \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, int64_t k_lo, \
                                 int64_t k_hi) {                                                           \
        dgop_job job;                                                                                      \
        dgop_start_job(&job, DGOP_BAND_COPY, dtype, dst, dm, src, sm, k_lo, k_hi);                         \
        return WIDTH(dgop_band_copy_route)(&job, dgop_plan_of(&job));                                      \
    }

/* diagops_band_copy on each type: src in the band; the rest is kept. */
DGOP_DEFINE(diagops_band_copy, DGOP_CALL_BAND_COPY)

/* diagops_band_copy on views: src in the band; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_band_copy(const diagops_view *dst, const diagops_view *src, int64_t k_lo, int64_t k_hi)
    DGOP_BODY({
        dgop_request r;
        dgop_start_request(&r, DGOP_WHO, DGOP_BAND_COPY, dst, src, k_lo, k_hi);
        return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_copy_kernel, r.key));
    });

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
