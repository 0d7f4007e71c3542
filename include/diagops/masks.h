/* The calls that keep a band of a source.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_MASKS_H
#define DIAGOPS_MASKS_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_tril(dst, dm, src, sm, k)
 * src on and below diagonal k, 0 above. dst may be src.
 *
 *     a b c      a 0 0      k = 0
 *     d e f  ->  d e 0
 *     g h i      g h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_tril(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_tril, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_TRIL(name, dtype, M, T, Sum)                                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k) {                                                \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_TRIL, dtype, DIAGOPS_K_MIN, k);                                \
        job.outside = diagops_impl_zero();                                                                   \
        return diagops_impl_band_way(&job, dst, dm, src, sm);                                                \
    }

/* diagops_tril on each type: src on and below diagonal k, 0 above. */
DIAGOPS_IMPL_DEFINE(diagops_tril, DIAGOPS_IMPL_CALL_TRIL)

/* diagops_tril on views: src on and below diagonal k, 0 above. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tril(const diagops_view *dst, const diagops_view *src, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TRIL, dst, src, DIAGOPS_K_MIN, k);
        r.job.outside = diagops_impl_zero();
        return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
    });

/* diagops_triu(dst, dm, src, sm, k)
 * src on and above diagonal k, 0 below. dst may be src.
 *
 *     a b c      0 b c      k = 1
 *     d e f  ->  0 0 f
 *     g h i      0 0 0  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_triu(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_triu, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_TRIU(name, dtype, M, T, Sum)                                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k) {                                                \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_TRIU, dtype, k, DIAGOPS_K_MAX);                                \
        job.outside = diagops_impl_zero();                                                                   \
        return diagops_impl_band_way(&job, dst, dm, src, sm);                                                \
    }

/* diagops_triu on each type: src on and above diagonal k, 0 below. */
DIAGOPS_IMPL_DEFINE(diagops_triu, DIAGOPS_IMPL_CALL_TRIU)

/* diagops_triu on views: src on and above diagonal k, 0 below. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_triu(const diagops_view *dst, const diagops_view *src, int64_t k)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TRIU, dst, src, k, DIAGOPS_K_MAX);
        r.job.outside = diagops_impl_zero();
        return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
    });

/* diagops_band_keep(dst, dm, src, sm, k_lo, k_hi, outside)
 * src in the band, `outside` elsewhere. dst may be src.
 *
 *     a b c      a o o      k_lo = -1, k_hi = 0
 *     d e f  ->  d e o
 *     g h i      o h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_keep(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_keep, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_KEEP(name, dtype, M, T, Sum)                                                  \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k_lo, int64_t k_hi, T outside) {                    \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_KEEP, dtype, k_lo, k_hi);                                 \
        job.outside = &outside;                                                                              \
        return diagops_impl_band_way(&job, dst, dm, src, sm);                                                \
    }

/* diagops_band_keep on each type: src in the band, `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_band_keep, DIAGOPS_IMPL_CALL_BAND_KEEP)

/* diagops_band_keep on views: src in the band, `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_keep(const diagops_view *dst, const diagops_view *src,
                                                          int64_t k_lo, int64_t k_hi, diagops_scalar outside)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room;
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_KEEP, dst, src, k_lo, k_hi);
        r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room, outside);
        return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
    });

/* diagops_band_copy(dst, dm, src, sm, k_lo, k_hi)
 * src in the band; the rest is kept. dst may be src.
 *
 *     a b c      a b .      k_lo = 0, k_hi = 1
 *     d e f  ->  . e f
 *     g h i      . . i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_copy(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_copy, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_COPY(name, dtype, M, T, Sum)                                                  \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, \
                                                 int64_t k_lo, int64_t k_hi) {                               \
        diagops_impl_job job;                                                                                \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_COPY, dtype, k_lo, k_hi);                                 \
        return diagops_impl_band_way(&job, dst, dm, src, sm);                                                \
    }

/* diagops_band_copy on each type: src in the band; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_band_copy, DIAGOPS_IMPL_CALL_BAND_COPY)

/* diagops_band_copy on views: src in the band; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_copy(const diagops_view *dst, const diagops_view *src,
                                                          int64_t k_lo, int64_t k_hi) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_COPY, dst, src, k_lo, k_hi);
    return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
