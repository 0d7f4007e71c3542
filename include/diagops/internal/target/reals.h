/* Lanes of real numbers: doubles for f64, and floats for f32 and f16. The dtype and each count are constants. */
#ifndef DIAGOPS_IMPL_TARGET_REALS_H
#define DIAGOPS_IMPL_TARGET_REALS_H

#include "lanes.h"

DIAGOPS_IMPL_BEGIN

/* Whether a type computes on lanes. The macro is for a literal, with which it folds before anything is inlined. */
#define DIAGOPS_IMPL_HAS_REALS(dtype) \
    (DIAGOPS_IMPL_REALS &&            \
     ((dtype) == DIAGOPS_F32 || (dtype) == DIAGOPS_F64 || (DIAGOPS_IMPL_HALVES && (dtype) == DIAGOPS_F16)))

DIAGOPS_IMPL_INLINE bool diagops_impl_has_reals(diagops_dtype dtype) {
    return DIAGOPS_IMPL_HAS_REALS(dtype);
}

#if DIAGOPS_IMPL_REALS

/* The bytes that one number takes in a lane. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_real_bytes(diagops_dtype dtype) {
    return dtype == DIAGOPS_F64 ? 8 : 4;
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_real_count(diagops_dtype dtype) {
    return DIAGOPS_IMPL_LANE_BYTES / diagops_impl_real_bytes(dtype);
}

#if DIAGOPS_IMPL_LANES == 2
#define DIAGOPS_IMPL_PS(v) simde_mm256_castsi256_ps(v)
#define DIAGOPS_IMPL_PD(v) simde_mm256_castsi256_pd(v)
#define DIAGOPS_IMPL_FROM_PS(v) simde_mm256_castps_si256(v)
#define DIAGOPS_IMPL_FROM_PD(v) simde_mm256_castpd_si256(v)
#else
#define DIAGOPS_IMPL_PS(v) simde_mm_castsi128_ps(v)
#define DIAGOPS_IMPL_PD(v) simde_mm_castsi128_pd(v)
#define DIAGOPS_IMPL_FROM_PS(v) simde_mm_castps_si128(v)
#define DIAGOPS_IMPL_FROM_PD(v) simde_mm_castpd_si128(v)
#endif

#define DIAGOPS_IMPL_REAL_OP(name, op)                                                                             \
    DIAGOPS_IMPL_INLINE diagops_impl_lanes name(diagops_impl_lanes a, diagops_impl_lanes b, diagops_dtype dtype) { \
        if (dtype == DIAGOPS_F64)                                                                                  \
            return DIAGOPS_IMPL_FROM_PD(DIAGOPS_IMPL_LANE_OP(op##pd)(DIAGOPS_IMPL_PD(a), DIAGOPS_IMPL_PD(b)));     \
        return DIAGOPS_IMPL_FROM_PS(DIAGOPS_IMPL_LANE_OP(op##ps)(DIAGOPS_IMPL_PS(a), DIAGOPS_IMPL_PS(b)));         \
    }
DIAGOPS_IMPL_REAL_OP(diagops_impl_reals_add, add_)
DIAGOPS_IMPL_REAL_OP(diagops_impl_reals_subtract, sub_)
DIAGOPS_IMPL_REAL_OP(diagops_impl_reals_multiply, mul_)
DIAGOPS_IMPL_REAL_OP(diagops_impl_reals_max, max_) /* unspecified for NaN */

/* All ones where a is greater than b, for numbers without a sign. It compares bits, so a NaN is the greatest under any
 * compiler flag. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_bits_greater(diagops_impl_lanes a, diagops_impl_lanes b,
                                                                 diagops_dtype dtype) {
    if (dtype != DIAGOPS_F64) return diagops_impl_words_greater(a, b);
#if DIAGOPS_IMPL_LANES == 2
    return simde_mm256_cmpgt_epi64(a, b);
#else
    const diagops_impl_lanes high_words = simde_mm_shuffle_epi32(simde_mm_sub_epi64(b, a), 0xF5);
    return diagops_impl_words_greater(diagops_impl_no_lanes(), high_words);
#endif
}

/* The larger of absolute values in double, or NaN if either is. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_larger_lanes(diagops_impl_lanes a, diagops_impl_lanes b) {
    return diagops_impl_lanes_xor(
        b, diagops_impl_lanes_and(diagops_impl_bits_greater(a, b, DIAGOPS_F64), diagops_impl_lanes_xor(a, b)));
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_reals_of(double x, diagops_dtype dtype) {
    return dtype == DIAGOPS_F64 ? DIAGOPS_IMPL_FROM_PD(DIAGOPS_IMPL_LANE_OP(set1_pd)(x))
                                : DIAGOPS_IMPL_FROM_PS(DIAGOPS_IMPL_LANE_OP(set1_ps)((float)x));
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_sign_bits(diagops_dtype dtype) {
    return dtype == DIAGOPS_F64 ? DIAGOPS_IMPL_LANE_OP(set1_epi64x)(INT64_MIN) : diagops_impl_words_of(INT32_MIN);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_reals_absolute(diagops_impl_lanes v, diagops_dtype dtype) {
    return diagops_impl_lanes_andnot(diagops_impl_sign_bits(dtype), v);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_infinities(diagops_dtype dtype) {
    return dtype == DIAGOPS_F64 ? DIAGOPS_IMPL_LANE_OP(set1_epi64x)((int64_t)0x7FF << 52)
                                : diagops_impl_words_of(0xFF << 23);
}

/* All ones where a number is NaN. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_nan_lanes(diagops_impl_lanes v, diagops_dtype dtype) {
    int32_t zero = 0;
    DIAGOPS_IMPL_KEEP_NAN(zero); /* so that the compiler does not recognise the test */
    return diagops_impl_bits_greater(diagops_impl_reals_absolute(v, dtype),
                                     diagops_impl_lanes_or(diagops_impl_infinities(dtype), diagops_impl_words_of(zero)),
                                     dtype);
}

/* All ones where a and b are the same infinity. It may say so of other equal numbers too, but never of NaN. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_same_infinity(diagops_impl_lanes a, diagops_impl_lanes b,
                                                                  diagops_dtype dtype) {
#if DIAGOPS_IMPL_FINITE_MATH /* equal bits, and no fraction */
    const diagops_impl_lanes no_fraction =
        diagops_impl_lanes_or(diagops_impl_sign_bits(dtype), diagops_impl_infinities(dtype));
    const diagops_impl_lanes words = diagops_impl_words_equal(
        diagops_impl_lanes_or(a, b), diagops_impl_lanes_and(diagops_impl_lanes_and(a, b), no_fraction));
    return dtype == DIAGOPS_F64 ? diagops_impl_lanes_and(words, DIAGOPS_IMPL_LANE_OP(shuffle_epi32)(words, 0xB1))
                                : words;
#elif DIAGOPS_IMPL_LANES == 2
    if (dtype == DIAGOPS_F64)
        return DIAGOPS_IMPL_FROM_PD(simde_mm256_cmp_pd(DIAGOPS_IMPL_PD(a), DIAGOPS_IMPL_PD(b), SIMDE_CMP_EQ_OQ));
    return DIAGOPS_IMPL_FROM_PS(simde_mm256_cmp_ps(DIAGOPS_IMPL_PS(a), DIAGOPS_IMPL_PS(b), SIMDE_CMP_EQ_OQ));
#else
    return dtype == DIAGOPS_F64 ? DIAGOPS_IMPL_FROM_PD(simde_mm_cmpeq_pd(DIAGOPS_IMPL_PD(a), DIAGOPS_IMPL_PD(b)))
                                : DIAGOPS_IMPL_FROM_PS(simde_mm_cmpeq_ps(DIAGOPS_IMPL_PS(a), DIAGOPS_IMPL_PS(b)));
#endif
}

/* abs(a - b), but 0 for equal infinities. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_reals_distance(diagops_impl_lanes a, diagops_impl_lanes b,
                                                                   diagops_dtype dtype) {
    return diagops_impl_lanes_andnot(
        diagops_impl_lanes_or(diagops_impl_same_infinity(a, b, dtype), diagops_impl_sign_bits(dtype)),
        diagops_impl_reals_subtract(a, b, dtype));
}

/* The first halves of a lane, as floats in all lanes. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_from_halves(simde__m128i halves) {
#if DIAGOPS_IMPL_HALVES
    return DIAGOPS_IMPL_FROM_PS(DIAGOPS_IMPL_LANE_OP(cvtph_ps)(halves));
#else
    return diagops_impl_lanes_of(halves, halves);
#endif
}

DIAGOPS_IMPL_INLINE simde__m128i diagops_impl_to_halves(diagops_impl_lanes floats) {
#if DIAGOPS_IMPL_HALVES
    return DIAGOPS_IMPL_LANE_OP(cvtps_ph)(DIAGOPS_IMPL_PS(floats), 0); /* to nearest, whatever the mode */
#else
    return diagops_impl_lane(floats, false);
#endif
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_splat_real(const void *element, diagops_dtype dtype) {
    const diagops_impl_lanes bits = diagops_impl_splat_lanes(element, diagops_impl_width(dtype));
    return dtype == DIAGOPS_F16 ? diagops_impl_from_halves(diagops_impl_lane(bits, false)) : bits;
}

/* Loads a power of two of elements, with zeros after them. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_reals(const uint8_t *from, int64_t count,
                                                               diagops_dtype dtype) {
    return dtype == DIAGOPS_F16 ? diagops_impl_from_halves(diagops_impl_load_lane(from, 2 * count))
                                : diagops_impl_load_part_lanes(from, count * diagops_impl_width(dtype));
}

/* Loads a vector of elements that are `step` bytes apart. `unit` is a constant: 1 or -1 if that is so many elements,
 * and otherwise 0. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_gather_reals(const uint8_t *from, int64_t step, int64_t unit,
                                                                 diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t count = diagops_impl_real_count(dtype);
    if (unit == 1) return diagops_impl_load_reals(from, count, dtype);
    if (unit == -1) {
        const diagops_impl_lanes v =
            diagops_impl_swap_lanes(diagops_impl_load_reals(from - (count - 1) * width, count, dtype));
        return dtype == DIAGOPS_F64 ? DIAGOPS_IMPL_LANE_OP(shuffle_epi32)(v, 0x4E)
                                    : DIAGOPS_IMPL_LANE_OP(shuffle_epi32)(v, 0x1B);
    }
    const simde__m128i first = diagops_impl_gather_lane(from, step, width);
    if (dtype == DIAGOPS_F16) return diagops_impl_from_halves(first);
    return diagops_impl_lanes_of(
        first, DIAGOPS_IMPL_LANES == 2 ? diagops_impl_gather_lane(from + count / 2 * step, step, width) : first);
}

/* Whether that is possible: halves are gathered eight at a time. */
DIAGOPS_IMPL_INLINE bool diagops_impl_gathers_reals(diagops_dtype dtype) {
    return diagops_impl_has_reals(dtype) && (dtype != DIAGOPS_F16 || DIAGOPS_IMPL_LANES == 2);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_reals(uint8_t *to, diagops_impl_lanes v, int64_t count,
                                                  diagops_dtype dtype) {
    if (dtype == DIAGOPS_F16)
        diagops_impl_store_lane(to, diagops_impl_to_halves(v), 2 * count);
    else
        diagops_impl_store_lanes(to, v, count * diagops_impl_width(dtype));
}

/* Loads elements as doubles, likewise. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_doubles(const uint8_t *from, int64_t count,
                                                                 diagops_dtype dtype) {
    const diagops_impl_lanes v = diagops_impl_load_reals(from, count, dtype);
    const simde__m128i floats =
        dtype == DIAGOPS_F32 ? diagops_impl_load_lane(from, 4 * count) : diagops_impl_lane(v, false);
    return dtype == DIAGOPS_F64 ? v
                                : DIAGOPS_IMPL_FROM_PD(DIAGOPS_IMPL_LANE_OP(cvtps_pd)(simde_mm_castsi128_ps(floats)));
}

/* Stores all the doubles of the lanes, as f64 or rounded to f32. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_doubles(uint8_t *to, diagops_impl_lanes v, diagops_dtype dtype) {
    if (dtype == DIAGOPS_F64)
        diagops_impl_store_lanes(to, v, DIAGOPS_IMPL_LANE_BYTES);
    else
        diagops_impl_store_lane(to, simde_mm_castps_si128(DIAGOPS_IMPL_LANE_OP(cvtpd_ps)(DIAGOPS_IMPL_PD(v))),
                                DIAGOPS_IMPL_LANE_BYTES / 2);
}

/* first, first + 1 and so on, each in all words of its number. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lane_numbers(int64_t first, diagops_dtype dtype) {
#if DIAGOPS_IMPL_LANES == 2
    const diagops_impl_lanes steps = dtype == DIAGOPS_F64 ? simde_mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3)
                                                          : simde_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
#else
    const diagops_impl_lanes steps =
        dtype == DIAGOPS_F64 ? simde_mm_setr_epi32(0, 0, 1, 1) : simde_mm_setr_epi32(0, 1, 2, 3);
#endif
    return DIAGOPS_IMPL_LANE_OP(add_epi32)(steps, diagops_impl_words_of((int32_t)first));
}

/* Lanes of doubles whose largest is the sum of these, none of which is negative. They hold the terms of `count`
 * elements, in pieces that are powers of two. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_total_of(diagops_impl_lanes v, int64_t count) {
    if (DIAGOPS_IMPL_LANES == 2 && count > 3)
        v = diagops_impl_reals_add(v, diagops_impl_lanes_of(diagops_impl_lane(v, true), diagops_impl_lane(v, false)),
                                   DIAGOPS_F64);
    return count > 1
               ? diagops_impl_reals_add(diagops_impl_zip(v, v, false, 8), diagops_impl_zip(v, v, true, 8), DIAGOPS_F64)
               : v;
}

DIAGOPS_IMPL_INLINE double diagops_impl_first_real(diagops_impl_lanes v, diagops_dtype dtype) {
    const simde__m128i lane = diagops_impl_lane(v, false);
    return dtype == DIAGOPS_F64 ? simde_mm_cvtsd_f64(simde_mm_castsi128_pd(lane))
                                : (double)simde_mm_cvtss_f32(simde_mm_castsi128_ps(lane));
}

/* The sum of all numbers, or their maximum. */
DIAGOPS_IMPL_INLINE double diagops_impl_fold_reals(diagops_impl_lanes v, bool sum, diagops_dtype dtype) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t step = 0; step < 3; ++step) {
        if ((step == 0 && DIAGOPS_IMPL_LANES == 1) || (step == 2 && dtype == DIAGOPS_F64)) continue;
        const diagops_impl_lanes rest =
            step == 0   ? diagops_impl_lanes_of(diagops_impl_lane(v, true), diagops_impl_lane(v, true))
            : step == 1 ? diagops_impl_zip(v, v, true, 8)
                        : DIAGOPS_IMPL_LANE_OP(srli_epi64)(v, 32);
        v = sum ? diagops_impl_reals_add(v, rest, dtype) : diagops_impl_reals_max(v, rest, dtype);
    }
    return diagops_impl_first_real(v, dtype);
}

#endif

DIAGOPS_IMPL_END

#endif
