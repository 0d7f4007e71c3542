/* The calls that write constants: triangles, identities, masks and bands.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_FILLS_H
#define DIAGOPS_FILLS_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_tri(dst, dm, k)
 * 1 on and below diagonal k, 0 above.
 *
 *     1 0 0 0      k = 0
 *     1 1 0 0
 *     1 1 1 0  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_tri(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_tri, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_TRI(name, dtype, M, T, Sum)                                    \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k) { \
        diagops_impl_job job;                                                            \
        diagops_impl_start(&job, DIAGOPS_IMPL_TRI, dtype, DIAGOPS_K_MIN, k);             \
        diagops_impl_element room;                                                       \
        job.inside = diagops_impl_one(&room, dtype);                                     \
        job.outside = diagops_impl_zero();                                               \
        return diagops_impl_band_way(&job, dst, dm, NULL, diagops_impl_absent());        \
    }

/* diagops_tri on each type: 1 on and below diagonal k, 0 above. */
DIAGOPS_IMPL_DEFINE(diagops_tri, DIAGOPS_IMPL_CALL_TRI)

/* diagops_tri on views: 1 on and below diagonal k, 0 above. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_tri(const diagops_view *dst, int64_t k) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TRI, dst, NULL, DIAGOPS_K_MIN, k);
    diagops_impl_element room;
    r.job.inside = diagops_impl_one(&room, r.job.dtype);
    r.job.outside = diagops_impl_zero();
    return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
});

/* diagops_eye(dst, dm, k)
 * 1 on diagonal k, 0 elsewhere.
 *
 *     0 1 0 0      k = 1
 *     0 0 1 0
 *     0 0 0 1  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_eye(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_eye, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_EYE(name, dtype, M, T, Sum)                                    \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k) { \
        diagops_impl_job job;                                                            \
        diagops_impl_start(&job, DIAGOPS_IMPL_EYE, dtype, k, k);                         \
        diagops_impl_element room;                                                       \
        job.inside = diagops_impl_one(&room, dtype);                                     \
        job.outside = diagops_impl_zero();                                               \
        return diagops_impl_embed_way(&job, dst, dm, NULL, diagops_impl_absent());       \
    }

/* diagops_eye on each type: 1 on diagonal k, 0 elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_eye, DIAGOPS_IMPL_CALL_EYE)

/* diagops_eye on views: 1 on diagonal k, 0 elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_eye(const diagops_view *dst, int64_t k) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_EYE, dst, NULL, k, k);
    diagops_impl_element room;
    r.job.inside = diagops_impl_one(&room, r.job.dtype);
    r.job.outside = diagops_impl_zero();
    return diagops_impl_submit(&r, diagops_impl_embed_lookup(r.job.dtype));
});

/* diagops_band_mask(dst, dm, k_lo, k_hi, inside, outside)
 * `inside` in the band, `outside` elsewhere.
 *
 *     i o o o      k_lo = -1, k_hi = 0
 *     i i o o
 *     o i i o  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_mask(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_mask, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_MASK(name, dtype, M, T, Sum)                                                       \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T inside, \
                                                 T outside) {                                                     \
        diagops_impl_job job;                                                                                     \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_MASK, dtype, k_lo, k_hi);                                      \
        job.inside = &inside;                                                                                     \
        job.outside = &outside;                                                                                   \
        return diagops_impl_band_way(&job, dst, dm, NULL, diagops_impl_absent());                                 \
    }

/* diagops_band_mask on each type: `inside` in the band, `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_band_mask, DIAGOPS_IMPL_CALL_BAND_MASK)

/* diagops_band_mask on views: `inside` in the band, `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_mask(const diagops_view *dst, int64_t k_lo, int64_t k_hi,
                                                          diagops_scalar inside, diagops_scalar outside)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room[2];
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_MASK, dst, NULL, k_lo, k_hi);
        r.job.inside = DIAGOPS_IMPL_CONSTANT(&r, &room[0], inside);
        r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room[1], outside);
        return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
    });

/* diagops_band_fill(dst, dm, k_lo, k_hi, value)
 * `value` in the band; the rest is kept.
 *
 *     v v . .      k_lo = 0, k_hi = 1
 *     . v v .
 *     . . v v  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_band_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_fill, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_BAND_FILL(name, dtype, M, T, Sum)                                                        \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T value) { \
        diagops_impl_job job;                                                                                      \
        diagops_impl_start(&job, DIAGOPS_IMPL_BAND_FILL, dtype, k_lo, k_hi);                                       \
        job.inside = &value;                                                                                       \
        return diagops_impl_band_way(&job, dst, dm, NULL, diagops_impl_absent());                                  \
    }

/* diagops_band_fill on each type: `value` in the band; the rest is kept. */
DIAGOPS_IMPL_DEFINE(diagops_band_fill, DIAGOPS_IMPL_CALL_BAND_FILL)

/* diagops_band_fill on views: `value` in the band; the rest is kept. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_band_fill(const diagops_view *dst, int64_t k_lo, int64_t k_hi,
                                                          diagops_scalar value) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_BAND_FILL, dst, NULL, k_lo, k_hi);
    r.job.inside = DIAGOPS_IMPL_CONSTANT(&r, &room, value);
    return diagops_impl_submit(&r, diagops_impl_band_lookup(r.job.dtype));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
