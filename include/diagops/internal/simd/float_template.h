/* A template: the operations on a vec of floats or doubles. floats.h includes it for both, with these parameters.
 *
 *   DGOP_VEC(name)           the name of this instance
 *   DGOP_WIDTH               the bytes of one number
 *   DGOP_REAL_OP(op, a, b)   SIMDe's operation on two vecs of such numbers  */
#ifdef DGOP_REAL_OP

DGOP_INLINE dgop_vec DGOP_VEC(dgop_add)(dgop_vec a, dgop_vec b) {
    return DGOP_REAL_OP(add, a, b);
}

DGOP_INLINE dgop_vec DGOP_VEC(dgop_multiply)(dgop_vec a, dgop_vec b) {
    return DGOP_REAL_OP(mul, a, b);
}

/* The result of these two is unspecified for NaN. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_min)(dgop_vec a, dgop_vec b) {
    return DGOP_REAL_OP(min, a, b);
}

DGOP_INLINE dgop_vec DGOP_VEC(dgop_max)(dgop_vec a, dgop_vec b) {
    return DGOP_REAL_OP(max, a, b);
}

#if DGOP_WIDTH == 8
DGOP_INLINE dgop_vec DGOP_VEC(dgop_splat)(double x) {
    return DGOP_FROM(pd, DGOP_VEC_OP(set1_pd)(x));
}
#else
DGOP_INLINE dgop_vec DGOP_VEC(dgop_splat)(float x) {
    return DGOP_FROM(ps, DGOP_VEC_OP(set1_ps)(x));
}
#endif

DGOP_INLINE dgop_vec DGOP_VEC(dgop_sign_bits)(void) {
    return DGOP_WIDTH == 8 ? DGOP_VEC_OP(set1_epi64x)(INT64_MIN) : dgop_splat_int(INT32_MIN);
}

DGOP_INLINE dgop_vec DGOP_VEC(dgop_infinities)(void) {
    return DGOP_WIDTH == 8 ? DGOP_VEC_OP(set1_epi64x)((int64_t)0x7FF << 52) : dgop_splat_int(0xFF << 23);
}

/* All ones where a number is NaN. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_is_nan)(dgop_vec v) {
    int32_t zero = 0;
    DGOP_KEEP_NAN(zero); /* so that the compiler does not recognise the test */
    return dgop_bits_greater(dgop_vec_andnot(DGOP_VEC(dgop_sign_bits)(), v),
                             dgop_vec_or(DGOP_VEC(dgop_infinities)(), dgop_splat_int(zero)), DGOP_WIDTH);
}

/* abs(a - b), but 0 for equal infinities. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_distance)(dgop_vec a, dgop_vec b) {
#if DGOP_FINITE_MATH /* Equal infinities have the same bits, and no fraction. */
    const dgop_vec no_fraction = dgop_vec_or(DGOP_VEC(dgop_sign_bits)(), DGOP_VEC(dgop_infinities)());
    dgop_vec same = dgop_ints_equal(dgop_vec_or(a, b), dgop_vec_and(dgop_vec_and(a, b), no_fraction));
    if (DGOP_WIDTH == 8) same = dgop_vec_and(same, DGOP_VEC_OP(shuffle_epi32)(same, 0xB1));
#elif DGOP_WIDTH == 8
    const dgop_vec same = DGOP_FROM(pd, DGOP_EQUAL(pd, DGOP_AS(pd, a), DGOP_AS(pd, b)));
#else
    const dgop_vec same = DGOP_FROM(ps, DGOP_EQUAL(ps, DGOP_AS(ps, a), DGOP_AS(ps, b)));
#endif
    return dgop_vec_andnot(dgop_vec_or(same, DGOP_VEC(dgop_sign_bits)()), DGOP_REAL_OP(sub, a, b));
}

/* Loads a vec from element n on, of a line whose numbers are `step` bytes apart. `direction` is a constant. It is 1 for
 * a run, -1 for a run backwards, and 0 for any step. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_gather)(const uint8_t *line, int64_t n, int64_t step, int64_t direction) {
    const uint8_t *const from = line + n * (direction ? direction * DGOP_WIDTH : step);
    if (direction > 0) return dgop_load_vec(from);
    if (direction < 0)
        return DGOP_VEC_OP(shuffle_epi32)(dgop_swap_lanes(dgop_load_vec(from + DGOP_WIDTH - DGOP_VEC_BYTES)),
                                          DGOP_WIDTH == 8 ? 0x4E : 0x1B);
    const simde__m128i first = dgop_gather_lane(from, step, DGOP_WIDTH);
    return dgop_join_lanes(first,
                           DGOP_LANES == 2 ? dgop_gather_lane(from + 16 / DGOP_WIDTH * step, step, DGOP_WIDTH) : first);
}

/* Loads the bits of numbers that a mask keeps, as doubles, with zeros after them. `count` is a constant power of two,
 * up to a vec of doubles. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_load_doubles)(const uint8_t *from, int64_t count, dgop_vec keep) {
    if (DGOP_WIDTH == 8) return dgop_vec_and(keep, dgop_load_partial(from, 8 * count));
    const simde__m128i kept = simde_mm_and_si128(dgop_lane(keep, false), dgop_load_lane(from, 4 * count));
    return DGOP_FROM(pd, DGOP_VEC_OP(cvtps_pd)(simde_mm_castsi128_ps(kept)));
}

/* Stores a vec of doubles as numbers, rounded. */
DGOP_INLINE void DGOP_VEC(dgop_store_doubles)(uint8_t *to, dgop_vec v) {
    if (DGOP_WIDTH == 8)
        dgop_store_vec(to, v, DGOP_VEC_BYTES);
    else
        dgop_store_lane(to, simde_mm_castps_si128(DGOP_VEC_OP(cvtpd_ps)(DGOP_AS(pd, v))), DGOP_VEC_BYTES / 2);
}

/* The sum of all numbers, or their maximum. */
DGOP_INLINE double DGOP_VEC(dgop_fold)(dgop_vec v, bool sum) {
    if (DGOP_LANES == 2) v = sum ? DGOP_REAL_OP(add, v, dgop_swap_lanes(v)) : DGOP_REAL_OP(max, v, dgop_swap_lanes(v));
    dgop_vec rest = dgop_zip(v, v, true, 8);
    v = sum ? DGOP_REAL_OP(add, v, rest) : DGOP_REAL_OP(max, v, rest);
    if (DGOP_WIDTH == 8) return simde_mm_cvtsd_f64(simde_mm_castsi128_pd(dgop_lane(v, false)));
    rest = DGOP_VEC_OP(srli_epi64)(v, 32);
    v = sum ? DGOP_REAL_OP(add, v, rest) : DGOP_REAL_OP(max, v, rest);
    return (double)simde_mm_cvtss_f32(simde_mm_castsi128_ps(dgop_lane(v, false)));
}

/* Takes two vecs of absolute values into a maximum. */
DGOP_INLINE void DGOP_VEC(dgop_update_maximum)(dgop_maximum *maximum, dgop_vec a, dgop_vec b) {
    maximum->largest = DGOP_REAL_OP(max, maximum->largest, DGOP_REAL_OP(max, a, b));
    maximum->sum = DGOP_REAL_OP(add, maximum->sum, DGOP_REAL_OP(add, a, b));
}

/* The largest number that a maximum has taken in, or NaN if any was. */
DGOP_INLINE double DGOP_VEC(dgop_maximum_value)(const dgop_maximum *maximum) {
    if (DGOP_LIKELY(dgop_top_bits(DGOP_VEC(dgop_is_nan)(maximum->sum)) == 0))
        return DGOP_VEC(dgop_fold)(maximum->largest, false);
    return DGOP_VEC(dgop_fold)(maximum->sum, true);
}

#undef DGOP_VEC
#undef DGOP_WIDTH
#undef DGOP_REAL_OP
#endif
