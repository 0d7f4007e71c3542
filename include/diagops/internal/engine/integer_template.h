/* A template: the arithmetic of integers and of bool. See call/instances.h. Integers compute unsigned and wrap, so
 * both signs share an instance. Only a sum or a size needs to know the sign. */
#ifdef DGOP_NAME

#define DGOP_PER_ITERATION DGOP_FORMULA_UNROLL
#define DGOP_SUM_TYPE uint64_t
#define DGOP_ADD_SUMS(a, b) ((a) + (b))

/* NOLINTBEGIN(misc-redundant-expression): for bool, both sides are the same */
/* A bool is loaded and stored as 0 or 1, which makes adding an OR and multiplying an AND. */
DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_load)(const void *from) {
    DGOP_NUMBER x;
    DGOP_MEMCPY(&x, from, sizeof x);
    return DGOP_DTYPE == DIAGOPS_BOOL ? (DGOP_NUMBER)(x != 0) : x;
}

DGOP_INLINE void DGOP_NAME(dgop_store)(uint8_t *to, DGOP_NUMBER x) {
    if (DGOP_DTYPE == DIAGOPS_BOOL) x = x != 0;
    DGOP_MEMCPY(to, &x, sizeof x);
}
/* NOLINTEND(misc-redundant-expression) */

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_add)(DGOP_NUMBER a, DGOP_NUMBER b) {
    return (DGOP_NUMBER)(a + b);
}

/* Without the 1U, two uint16_t would multiply as int, and could overflow. */
DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_multiply)(DGOP_NUMBER a, DGOP_NUMBER b) {
    return (DGOP_NUMBER)(1U * a * b);
}

/* An element in the type of a sum, which here is its value modulo 2^64. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_summand)(const void *from, bool is_signed) {
    const uint64_t sign = (uint64_t)is_signed << (8 * DGOP_WIDTH - 1);
    return (DGOP_NAME(dgop_load)(from) ^ sign) - sign;
}

DGOP_INLINE void DGOP_NAME(dgop_store_sum)(uint8_t *to, uint64_t sum) {
    dgop_store_bits(to, sum, 8);
}

/* An integer that is in the order of the elements' absolute values. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_magnitude)(const uint8_t *from, bool is_signed) {
    const uint64_t x = DGOP_NAME(dgop_summand)(from, is_signed);
    return is_signed ? dgop_abs((int64_t)x) : x;
}

/* The largest magnitude in a run is that of its least or its greatest element. Compilers vectorise this. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_magnitude_of_run)(const uint8_t *from, int64_t count, bool is_signed) {
    const DGOP_NUMBER zero = (DGOP_NUMBER)((uint64_t)is_signed << (8 * DGOP_WIDTH - 1));
    DGOP_NUMBER least = zero;
    DGOP_NUMBER greatest = zero;
    for (int64_t n = 0; n < count; ++n) {
        const DGOP_NUMBER x = DGOP_NAME(dgop_load)(from + n * DGOP_WIDTH) ^ zero;
        least = x < least ? x : least;
        greatest = x > greatest ? x : greatest;
    }
    return (uint64_t)(greatest - zero > zero - least ? greatest - zero : zero - least);
}

DGOP_INLINE double DGOP_NAME(dgop_value_of_magnitude)(uint64_t magnitude) {
    return DGOP_WIDTH == 8 ? (double)magnitude : (double)(int64_t)magnitude;
}

/* What an element adds to a norm. */
DGOP_INLINE double DGOP_NAME(dgop_norm_term)(const uint8_t *from, diagops_norm norm, double scale, bool is_signed) {
    return dgop_real_term(DGOP_NAME(dgop_value_of_magnitude)(DGOP_NAME(dgop_magnitude)(from, is_signed)), norm, scale,
                          false);
}

/* The larger of a distance so far and that between two elements, which is exact until it is rounded to a double. */
DGOP_INLINE double DGOP_NAME(dgop_larger_distance)(double so_far, const uint8_t *below, const uint8_t *above,
                                                   diagops_symmetry symmetry, bool is_signed) {
    const uint64_t sign = (uint64_t)is_signed << (8 * DGOP_WIDTH - 1);
    const uint64_t x = DGOP_NAME(dgop_load)(below) ^ sign;
    const uint64_t y = DGOP_NAME(dgop_load)(above) ^ sign;
    (void)symmetry; /* an integer is its own conjugate, and is never skew */
    return dgop_larger(so_far, DGOP_NAME(dgop_value_of_magnitude)(x < y ? y - x : x - y));
}

#endif
