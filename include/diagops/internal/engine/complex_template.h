/* A template: the arithmetic of complex numbers, whose parts are DGOP_PART. See call/instances.h. */
#ifdef DGOP_NAME

#define DGOP_PER_ITERATION DGOP_COMPLEX_UNROLL
#define DGOP_SUM_TYPE diagops_c128
#define DGOP_ADD_SUMS(a, b) dgop_add_complex(a, b)

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_load)(const void *from) {
    DGOP_PART re;
    DGOP_PART im;
    DGOP_MEMCPY(&re, from, sizeof re);
    DGOP_MEMCPY(&im, (const uint8_t *)from + sizeof re, sizeof im);
    const DGOP_NUMBER z = {re, im};
    return z;
}

DGOP_INLINE void DGOP_NAME(dgop_store)(uint8_t *to, DGOP_NUMBER z) {
    const DGOP_PART re = z.re;
    const DGOP_PART im = z.im;
    DGOP_MEMCPY(to, &re, sizeof re);
    DGOP_MEMCPY(to + sizeof re, &im, sizeof im);
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_add)(DGOP_NUMBER a, DGOP_NUMBER b) {
    const DGOP_NUMBER z = {a.re + b.re, a.im + b.im};
    return z;
}

/* The textbook formula. */
DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_multiply)(DGOP_NUMBER a, DGOP_NUMBER b) {
    const DGOP_NUMBER z = {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    return z;
}

/* An element in the type of a sum. */
DGOP_INLINE diagops_c128 DGOP_NAME(dgop_summand)(const void *from, bool is_signed) {
    const DGOP_NUMBER z = DGOP_NAME(dgop_load)(from);
    const diagops_c128 summand = {(double)z.re, (double)z.im};
    (void)is_signed;
    return summand;
}

DGOP_INLINE void DGOP_NAME(dgop_store_sum)(uint8_t *to, diagops_c128 sum) {
    const DGOP_NUMBER rounded = {(DGOP_PART)sum.re, (DGOP_PART)sum.im};
    DGOP_NAME(dgop_store)(to, rounded);
}

/* What an element adds to a norm. */
DGOP_INLINE double DGOP_NAME(dgop_norm_term)(const uint8_t *from, diagops_norm norm, double scale, bool is_signed) {
    const diagops_c128 z = DGOP_NAME(dgop_summand)(from, is_signed);
    return norm == DIAGOPS_NORM_FROBENIUS ? dgop_real_term(z.re, norm, scale, DGOP_WIDTH == 16) +
                                                dgop_real_term(z.im, norm, scale, DGOP_WIDTH == 16)
                                          : dgop_hypot(z.re, z.im);
}

/* An integer that is in the order of the elements' moduli, with NaN last: the bits of the modulus. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_magnitude)(const uint8_t *from, bool is_signed) {
    uint64_t bits = dgop_double_bits(DGOP_NAME(dgop_norm_term)(from, DIAGOPS_NORM_MAX, 1.0, is_signed));
    DGOP_KEEP_NAN(bits);
    return bits;
}

DGOP_INLINE double DGOP_NAME(dgop_value_of_magnitude)(uint64_t magnitude) {
    return dgop_double_of(magnitude);
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_load_image)(const uint8_t *from, diagops_symmetry symmetry) {
    const DGOP_NUMBER z = DGOP_NAME(dgop_load)(from);
    const DGOP_NUMBER image = {symmetry == DIAGOPS_SKEW ? -z.re : z.re, symmetry == DIAGOPS_SYMMETRIC ? z.im : -z.im};
    return image;
}

DGOP_INLINE DGOP_NUMBER DGOP_NAME(dgop_halve)(DGOP_NUMBER z) {
    const DGOP_NUMBER half = {z.re * (DGOP_PART)0.5, z.im * (DGOP_PART)0.5};
    return half;
}

/* The larger of the bits of a square so far, and those of the squared distance of an element from its partner, whose
 * parts are multiplied by `signs`. As in dgop_real_term, only a distance of 0 gives 0. */
DGOP_INLINE uint64_t DGOP_NAME(dgop_larger_square)(uint64_t so_far, const uint8_t *below, const uint8_t *above,
                                                   DGOP_NUMBER signs) {
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(below);
    const DGOP_NUMBER y = DGOP_NAME(dgop_load)(above);
    const double re = (double)(x.re - signs.re * y.re);
    const double im = (double)(x.im - signs.im * y.im);
    const double size = DGOP_WIDTH == 16 ? dgop_fabs(re) + dgop_fabs(im) : 0.0;
    const uint64_t bits = dgop_double_bits(re * re + im * im + (size < DBL_MIN ? size : DBL_MIN));
    return bits > so_far ? bits : so_far;
}

/* The larger of a distance so far, and that of an element from the image of its partner. No distance is more than
 * the sum of its parts, which saves most square roots. */
DGOP_INLINE double DGOP_NAME(dgop_larger_distance)(double so_far, const uint8_t *below, const uint8_t *above,
                                                   diagops_symmetry symmetry, bool is_signed) {
    (void)is_signed;
    DGOP_KEEP_NAN(above); /* it may be `below`, or hold the same value */
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(below);
    const DGOP_NUMBER y = DGOP_NAME(dgop_load_image)(above, symmetry);
    const double re = (double)(x.re - y.re);
    const double im = (double)(x.im - y.im);
    if (DGOP_LIKELY(dgop_is_at_most(dgop_fabs(dgop_fabs(re) + dgop_fabs(im)), so_far))) return so_far;
    return dgop_larger(so_far, dgop_hypot(dgop_real_distance((double)x.re, (double)y.re, re),
                                          dgop_real_distance((double)x.im, (double)y.im, im)));
}

#endif
