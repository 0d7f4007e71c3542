/* The calls that write constants: triangles, identities, masks and bands.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_FILLS_H
#define DIAGOPS_FILLS_H

#include "internal/calls.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_tri(dst, dm, k)
 * 1 on and below diagonal k, 0 above.
 *
 *     1 0 0 0      k = 0
 *     1 1 0 0
 *     1 1 1 0  */
#ifdef DGOP_C11
#define diagops_tri(dst, ...) DGOP_GENERIC(diagops_tri, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_TRI(name, dtype, WIDTH, KIND, M, T, Sum)                                     \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k) {                       \
        dgop_job job;                                                                          \
        dgop_start_job(&job, DGOP_TRI, dtype, dst, dm, NULL, dgop_absent(), DIAGOPS_K_MIN, k); \
        dgop_element room;                                                                     \
        job.inside = dgop_one(&room, dtype);                                                   \
        job.outside = dgop_zero();                                                             \
        return WIDTH(dgop_band_mask_route)(&job, dgop_plan_of(&job));                          \
    }

/* diagops_tri on each type: 1 on and below diagonal k, 0 above. */
DGOP_DEFINE(diagops_tri, DGOP_CALL_TRI)

/* diagops_tri on views: 1 on and below diagonal k, 0 above. */
DGOP_API DGOP_STATUS diagops_nd_tri(const diagops_view *dst, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_TRI, dst, NULL, DIAGOPS_K_MIN, k);
    dgop_element room;
    r.job.inside = dgop_one(&room, r.job.dtype);
    r.job.outside = dgop_zero();
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_mask_kernel, r.key));
});

/* diagops_eye(dst, dm, k)
 * 1 on diagonal k, 0 elsewhere.
 *
 *     0 1 0 0      k = 1
 *     0 0 1 0
 *     0 0 0 1  */
#ifdef DGOP_C11
#define diagops_eye(dst, ...) DGOP_GENERIC(diagops_eye, dst)(dst, __VA_ARGS__)
#endif
#define DGOP_CALL_EYE(name, dtype, WIDTH, KIND, M, T, Sum)                         \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k) {           \
        dgop_job job;                                                              \
        dgop_start_job(&job, DGOP_EYE, dtype, dst, dm, NULL, dgop_absent(), k, k); \
        dgop_element room;                                                         \
        job.inside = dgop_one(&room, dtype);                                       \
        job.outside = dgop_zero();                                                 \
        return WIDTH(dgop_diag_route)(&job, dgop_plan_of(&job));                   \
    }

/* diagops_eye on each type: 1 on diagonal k, 0 elsewhere. */
DGOP_DEFINE(diagops_eye, DGOP_CALL_EYE)

/* diagops_eye on views: 1 on diagonal k, 0 elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_eye(const diagops_view *dst, int64_t k) DGOP_BODY({
    dgop_request r;
    dgop_start_request(&r, DGOP_WHO, DGOP_EYE, dst, NULL, k, k);
    dgop_element room;
    r.job.inside = dgop_one(&room, r.job.dtype);
    r.job.outside = dgop_zero();
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_diag_kernel, r.key));
});

/* diagops_band_mask(dst, dm, k_lo, k_hi, inside, outside)
 * `inside` in the band, `outside` elsewhere.
 *
 *     i o o o      k_lo = -1, k_hi = 0
 *     i i o o
 *     o i i o  */
#ifdef DGOP_C11
#define diagops_band_mask(dst, ...) DGOP_WITH_CONSTANTS(diagops_band_mask, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_MASK(name, dtype, WIDTH, KIND, M, T, Sum)                                               \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T inside, T outside) { \
        dgop_job job;                                                                                          \
        dgop_start_job(&job, DGOP_BAND_MASK, dtype, dst, dm, NULL, dgop_absent(), k_lo, k_hi);                 \
        job.inside = &inside;                                                                                  \
        job.outside = &outside;                                                                                \
        return WIDTH(dgop_band_mask_route)(&job, dgop_plan_of(&job));                                          \
    }

/* diagops_band_mask on each type: `inside` in the band, `outside` elsewhere. */
DGOP_DEFINE(diagops_band_mask, DGOP_CALL_BAND_MASK)
DGOP_REFUSE_FLOATS(diagops_band_mask, diagops_layout, int64_t, int64_t, dgop_constant_1, dgop_constant_2)

/* diagops_band_mask on views: `inside` in the band, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_band_mask(const diagops_view *dst, int64_t k_lo, int64_t k_hi, diagops_scalar inside,
                                          diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room[2];
    dgop_start_request(&r, DGOP_WHO, DGOP_BAND_MASK, dst, NULL, k_lo, k_hi);
    r.job.inside = DGOP_CONSTANT(&r, &room[0], inside);
    r.job.outside = DGOP_CONSTANT(&r, &room[1], outside);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_mask_kernel, r.key));
});

/* diagops_band_fill(dst, dm, k_lo, k_hi, value)
 * `value` in the band; the rest is kept.
 *
 *     v v . .      k_lo = 0, k_hi = 1
 *     . v v .
 *     . . v v  */
#ifdef DGOP_C11
#define diagops_band_fill(dst, ...) DGOP_WITH_CONSTANTS(diagops_band_fill, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_BAND_FILL(name, dtype, WIDTH, KIND, M, T, Sum)                                   \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, int64_t k_lo, int64_t k_hi, T value) { \
        dgop_job job;                                                                              \
        dgop_start_job(&job, DGOP_BAND_FILL, dtype, dst, dm, NULL, dgop_absent(), k_lo, k_hi);     \
        job.inside = &value;                                                                       \
        return WIDTH(dgop_band_copy_route)(&job, dgop_plan_of(&job));                              \
    }

/* diagops_band_fill on each type: `value` in the band; the rest is kept. */
DGOP_DEFINE(diagops_band_fill, DGOP_CALL_BAND_FILL)
DGOP_REFUSE_FLOATS(diagops_band_fill, diagops_layout, int64_t, int64_t, dgop_constant_1)

/* diagops_band_fill on views: `value` in the band; the rest is kept. */
DGOP_API DGOP_STATUS diagops_nd_band_fill(const diagops_view *dst, int64_t k_lo, int64_t k_hi, diagops_scalar value)
    DGOP_BODY({
        dgop_request r;
        dgop_element room;
        dgop_start_request(&r, DGOP_WHO, DGOP_BAND_FILL, dst, NULL, k_lo, k_hi);
        r.job.inside = DGOP_CONSTANT(&r, &room, value);
        return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_band_copy_kernel, r.key));
    });

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
