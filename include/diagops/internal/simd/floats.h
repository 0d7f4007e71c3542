/* Vecs of floats and of doubles, and the conversions of half floats by the vec. */
#ifndef DGOP_SIMD_FLOATS_H
#define DGOP_SIMD_FLOATS_H

#include "thresholds.h"
#include "vec.h"

DGOP_BEGIN

/* DGOP_F32_VEC(dgop_add) names the instance of float_template.h's dgop_add for floats. */
#define DGOP_F32_VEC(name) name##_f32_vec
#define DGOP_F64_VEC(name) name##_f64_vec

#if DGOP_HAS_FLOAT_VECTORS

/* The largest of many absolute values. A vector maximum drops a NaN, so a sum is kept beside it, which does not. */
typedef struct {
    dgop_vec largest, sum;
} dgop_maximum;

DGOP_INLINE dgop_maximum dgop_no_maximum(void) {
    const dgop_maximum maximum = {dgop_zero_vec(), dgop_zero_vec()};
    return maximum;
}

DGOP_INLINE dgop_vec dgop_all_ones(void) {
    return dgop_splat_int(-1);
}

/* All ones where a is greater than b, for floats of this width without a sign. It compares bits, so a NaN is the
 * greatest under any compiler flag. */
DGOP_INLINE dgop_vec dgop_bits_greater(dgop_vec a, dgop_vec b, int64_t width) {
    if (width == 4) return dgop_ints_greater(a, b);
#if DGOP_LANES == 2
    return simde_mm256_cmpgt_epi64(a, b);
#else
    return dgop_ints_greater(dgop_zero_vec(), simde_mm_shuffle_epi32(simde_mm_sub_epi64(b, a), 0xF5));
#endif
}

/* first, first + 1 and so on, as ints. Each is in all ints of a number of this width. */
DGOP_INLINE dgop_vec dgop_number_indices(int64_t first, int64_t width) {
    static const int32_t steps[2][8] = {{0, 1, 2, 3, 4, 5, 6, 7}, {0, 0, 1, 1, 2, 2, 3, 3}};
    return DGOP_VEC_OP(add_epi32)(dgop_load_vec(steps[width == 8]), dgop_splat_int((int32_t)first));
}

#if DGOP_LANES == 2
#define DGOP_AS(type, v) simde_mm256_castsi256_##type(v)
#define DGOP_FROM(type, v) simde_mm256_cast##type##_si256(v)
#define DGOP_EQUAL(type, a, b) simde_mm256_cmp_##type(a, b, SIMDE_CMP_EQ_OQ)
#define DGOP_F16C(name) _mm256_##name
#else
#define DGOP_AS(type, v) simde_mm_castsi128_##type(v)
#define DGOP_FROM(type, v) simde_mm_cast##type##_si128(v)
#define DGOP_EQUAL(type, a, b) simde_mm_cmpeq_##type(a, b)
#define DGOP_F16C(name) _mm_##name
#endif

#define DGOP_VEC DGOP_F64_VEC
#define DGOP_WIDTH 8
#define DGOP_REAL_OP(op, a, b) DGOP_FROM(pd, DGOP_VEC_OP(op##_pd)(DGOP_AS(pd, a), DGOP_AS(pd, b)))
#include "float_template.h"

#define DGOP_VEC DGOP_F32_VEC
#define DGOP_WIDTH 4
#define DGOP_REAL_OP(op, a, b) DGOP_FROM(ps, DGOP_VEC_OP(op##_ps)(DGOP_AS(ps, a), DGOP_AS(ps, b)))
#include "float_template.h"

/* A vec whose largest double is the sum of these, none of which is negative. They hold the terms of `count` elements,
 * which were added in pieces that are powers of two. */
DGOP_INLINE dgop_vec dgop_sum_of_doubles(dgop_vec v, int64_t count) {
    if (DGOP_LANES == 2 && count > 3) v = DGOP_F64_VEC(dgop_add)(v, dgop_swap_lanes(v));
    return count > 1 ? DGOP_F64_VEC(dgop_add)(dgop_zip(v, v, false, 8), dgop_zip(v, v, true, 8)) : v;
}

/* A vec whose doubles are the sums of the doubles in four vecs, in no order. With one lane, it gives the first two
 * sums, or the second two. */
DGOP_INLINE dgop_vec dgop_sums_of_four(const dgop_vec *v, bool second) {
    const dgop_vec low = DGOP_F64_VEC(dgop_add)(dgop_zip(v[0], v[1], false, 8), dgop_zip(v[0], v[1], true, 8));
    const dgop_vec high = DGOP_F64_VEC(dgop_add)(dgop_zip(v[2], v[3], false, 8), dgop_zip(v[2], v[3], true, 8));
    if (DGOP_LANES == 1) return second ? high : low;
    return DGOP_F64_VEC(dgop_add)(dgop_join_lanes(dgop_lane(low, false), dgop_lane(high, false)),
                                  dgop_join_lanes(dgop_lane(low, true), dgop_lane(high, true)));
}

/* The larger of absolute values in double, or NaN if either is. A computed NaN may have its sign bit set. */
DGOP_INLINE dgop_vec dgop_larger_doubles(dgop_vec a, dgop_vec b) {
    a = dgop_vec_andnot(DGOP_F64_VEC(dgop_sign_bits)(), a);
    b = dgop_vec_andnot(DGOP_F64_VEC(dgop_sign_bits)(), b);
    return dgop_vec_xor(b, dgop_vec_and(dgop_bits_greater(a, b, 8), dgop_vec_xor(a, b)));
}

#endif

DGOP_INLINE void dgop_widen_block(float *DGOP_RESTRICT to, const uint8_t *DGOP_RESTRICT from, dgop_format format) {
    const int64_t width = format.size / 8;
#if DGOP_HAS_F16C
    if (format.fraction == 10) {
        for (int64_t n = 0; n < DGOP_CONVERTED; n += DGOP_VEC_INTS)
            DGOP_VEC_OP(storeu_ps)(to + n, DGOP_F16C(cvtph_ps)(dgop_load_lane(from + 2 * n, 2 * DGOP_VEC_INTS)));
        return;
    }
#endif
    for (int64_t n = 0; n < DGOP_CONVERTED; ++n)
        to[n] = dgop_to_float((uint32_t)dgop_load_bits(from + n * width, width), format);
}

#if DGOP_X86
/* Rounds results to bf16, in the low half of each int. Here a NaN that is computed from bf16 has no bits to round. */
DGOP_INLINE dgop_vec dgop_round_to_bf16(const float *from) {
    const dgop_vec bits = dgop_load_vec(from);
    const dgop_vec odd = dgop_vec_and(DGOP_VEC_OP(srli_epi32)(bits, 16), dgop_splat_int(1));
    return DGOP_VEC_OP(srai_epi32)(DGOP_VEC_OP(add_epi32)(DGOP_VEC_OP(add_epi32)(bits, dgop_splat_int(0x7FFF)), odd),
                                   16);
}
#endif

/* The floats are results of arithmetic on this format. */
DGOP_INLINE void dgop_narrow_block(uint8_t *DGOP_RESTRICT to, const float *DGOP_RESTRICT from, dgop_format format) {
    const int64_t width = format.size / 8;
#if DGOP_HAS_F16C
    if (format.fraction == 10) {
        for (int64_t n = 0; n < DGOP_CONVERTED; n += DGOP_VEC_INTS) /* 0 rounds to nearest, whatever the mode */
            dgop_store_lane(to + 2 * n, DGOP_F16C(cvtps_ph)(DGOP_VEC_OP(loadu_ps)(from + n), 0), 2 * DGOP_VEC_INTS);
        return;
    }
#endif
#if DGOP_X86
    if (format.fraction == 7) {
        for (int64_t n = 0; n < DGOP_CONVERTED; n += DGOP_VEC_BYTES / 2) {
            const dgop_vec rounded[2] = {dgop_round_to_bf16(from + n), dgop_round_to_bf16(from + n + DGOP_VEC_INTS)};
            dgop_store_vec(to + 2 * n, dgop_pack_ints(rounded, 2), DGOP_VEC_BYTES);
        }
        return;
    }
#endif
    for (int64_t n = 0; n < DGOP_CONVERTED; ++n)
        dgop_store_bits(to + n * width, dgop_from_float(from[n], format), width);
}

DGOP_END

#endif
