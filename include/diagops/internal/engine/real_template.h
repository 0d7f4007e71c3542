/* A template: the arithmetic of real floats. See call/instances.h. Those of 16 and 8 bits compute in float. */
#ifdef DGOP_NAME

#define DGOP_PER_ITERATION (DGOP_WIDTH >= 4 ? DGOP_FORMULA_UNROLL : DGOP_DTYPE == DIAGOPS_F16 ? DGOP_F16_UNROLL : 1)
#define DGOP_SUM_TYPE double
#define DGOP_ADD_SUMS(a, b) ((a) + (b))

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_load)(const void *from) {
#if DGOP_WIDTH < 4
    return dgop_widen_bits((uint32_t)dgop_load_bits(from, DGOP_WIDTH), dgop_part_format(DGOP_DTYPE));
#else
    DGOP_NUMBER x;
    DGOP_MEMCPY(&x, from, sizeof x);
    return x;
#endif
}

DGOP_INLINE void DGOP_NAME(dgop_store)(uint8_t *to, DGOP_NUMBER x) {
#if DGOP_WIDTH < 4
    dgop_store_bits(to, dgop_narrow_float(x, dgop_part_format(DGOP_DTYPE)), DGOP_WIDTH);
#else
    DGOP_MEMCPY(to, &x, sizeof x);
#endif
}

#if DGOP_IS_STAGED && DGOP_FAST_KERNELS
DGOP_OUTLINE void DGOP_NAME(dgop_widen)(float *to, const uint8_t *from, int64_t step, int64_t count) {
    dgop_widen_line(to, from, step, count, dgop_part_format(DGOP_DTYPE));
}

DGOP_OUTLINE void DGOP_NAME(dgop_narrow)(uint8_t *to, int64_t step, const float *from, int64_t count) {
    dgop_narrow_line(to, step, from, count, dgop_part_format(DGOP_DTYPE));
}
#endif

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_add)(DGOP_NUMBER a, DGOP_NUMBER b) {
    return a + b;
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_multiply)(DGOP_NUMBER a, DGOP_NUMBER b) {
    return a * b;
}

/* An element in the type of a sum. */
DGOP_INLINE double DGOP_NAME(dgop_summand)(const void *from, bool is_signed) {
    (void)is_signed;
    return (double)DGOP_NAME(dgop_load)(from);
}

DGOP_INLINE void DGOP_NAME(dgop_store_sum)(uint8_t *to, double sum) {
    const DGOP_NUMBER rounded = (DGOP_NUMBER)sum;
    DGOP_MEMCPY(to, &rounded, sizeof rounded);
}

/* An integer that is in the order of the elements' absolute values, with NaN last: the bits without their sign. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_magnitude)(const uint8_t *from, bool is_signed) {
    (void)is_signed;
    return dgop_load_bits(from, DGOP_WIDTH) & UINT64_MAX >> (65 - 8 * DGOP_WIDTH);
}

#if !DGOP_USES_VEC
/* The largest magnitude in a run. Compilers vectorise this, and best in a type that is no wider than it must be. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_magnitude_of_run)(const uint8_t *from, int64_t count, bool is_signed) {
#if DGOP_WIDTH == 8
    typedef int64_t dgop_bits;
#elif DGOP_WIDTH == 4
    typedef int32_t dgop_bits;
#else
    typedef int16_t dgop_bits;
#endif
    dgop_bits largest = 0;
    for (int64_t n = 0; n < count; ++n) {
        const dgop_bits magnitude = (dgop_bits)DGOP_NAME(dgop_magnitude)(from + n * DGOP_WIDTH, is_signed);
        largest = (dgop_bits)(magnitude > largest ? magnitude : largest);
    }
    return (uint64_t)largest;
}
#endif

DGOP_INLINE double DGOP_NAME(dgop_value_of_magnitude)(uint64_t magnitude) {
    const dgop_element element = dgop_element_of_words(magnitude, 0, DGOP_WIDTH);
    return (double)DGOP_NAME(dgop_load)(element.bytes);
}

/* What an element adds to a norm. */
DGOP_INLINE double DGOP_NAME(dgop_norm_term)(const uint8_t *from, diagops_norm norm, double scale, bool is_signed) {
    return dgop_real_term(DGOP_NAME(dgop_summand)(from, is_signed), norm, scale, DGOP_WIDTH == 8);
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_load_image)(const uint8_t *from, diagops_symmetry symmetry) {
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(from);
    return symmetry == DIAGOPS_SKEW ? -x : x;
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_halve)(DGOP_NUMBER x) {
    return x * (DGOP_NUMBER)0.5;
}

/* The larger of a distance so far, and that of an element from the image of its partner. */
DGOP_INLINE double DGOP_NAME(dgop_larger_distance)(double so_far, const uint8_t *below, const uint8_t *above,
                                                   diagops_symmetry symmetry, bool is_signed) {
    (void)is_signed;
    DGOP_KEEP_NAN(above); /* it may be `below`, or hold the same value */
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(below);
    const DGOP_NUMBER y = DGOP_NAME(dgop_load_image)(above, symmetry);
    if (DGOP_LIKELY(dgop_is_at_most(dgop_fabs((double)(x - y)), so_far))) return so_far;
    return dgop_larger(so_far, dgop_real_distance((double)x, (double)y, (double)(x - y)));
}

#endif
