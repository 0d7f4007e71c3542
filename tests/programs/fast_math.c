/* Under -ffast-math, a norm and an asymmetry still find a NaN, also where the compiler sees the shape, or equal pairs.
 * Everything here goes by bits, since this file is compiled with that flag. It exits with 1 if an answer is wrong. */
#include <diagops.h>

#include <stdio.h>
#include <string.h>

enum { MOST = 40 };
static int failures;

static void expect_nan(diagops_status status, const double *result, const char *call, const char *type, int64_t n,
                       int64_t place) {
    uint64_t bits;
    memcpy(&bits, result, sizeof bits);
    if (status == DIAGOPS_OK && bits << 1 > 0xFFE0000000000000U) return;
    printf("%s of %s, %d x %d with a NaN at %d: status %d, result %g\n", call, type, (int)n, (int)n, (int)place,
           (int)status, *result);
    ++failures;
}

/* A matrix of ones, where one element has every bit set. That is a NaN in each type. */
#define PLANT(T, tail, a, m, place)                                                \
    T a[MOST * MOST], one;                                                         \
    failures += diagops_eye##tail(&one, diagops_row_major(1, 1), 0) != DIAGOPS_OK; \
    for (int64_t e = 0; e < (m).rows * (m).cols; ++e) (a)[e] = one;                \
    memset(&(a)[place], 0xFF, sizeof one)

#define NORM(tail, norm)                                                                                          \
    expect_nan(diagops_band_norm##tail(&result, a, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, norm), &result, #norm, #tail, \
               m.rows, place)
#define ASYMMETRY(tail, symmetry) \
    expect_nan(diagops_asymmetry##tail(&result, a, m, symmetry), &result, #symmetry, #tail, m.rows, place)

/* After the mirror, the compiler may know that each pair holds one value twice. */
#define MEASURES(name, T, tail, side)                                                           \
    static void name(int64_t n, int64_t place) {                                                \
        const diagops_layout m = diagops_row_major(side, side);                                 \
        double result = 0;                                                                      \
        (void)n;                                                                                \
        PLANT(T, tail, a, m, place);                                                            \
        NORM(tail, DIAGOPS_NORM_MAX), NORM(tail, DIAGOPS_NORM_ONE);                             \
        NORM(tail, DIAGOPS_NORM_INF), NORM(tail, DIAGOPS_NORM_FROBENIUS);                       \
        ASYMMETRY(tail, DIAGOPS_SYMMETRIC), ASYMMETRY(tail, DIAGOPS_SKEW);                      \
        if (place % m.cols > place / m.cols) return;                                            \
        failures += diagops_mirror##tail(a, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC) != DIAGOPS_OK; \
        ASYMMETRY(tail, DIAGOPS_SYMMETRIC);                                                     \
    }

/* Sixteen 2 x 2 matrices with the batch innermost, so that one vec holds the totals of several. The NaN has its sign
 * bit set, as that of 0.0 / 0.0 has on x86. */
#define IN_A_BATCH(T, tail)                                                                        \
    static void in_a_batch##tail(int64_t place) {                                                  \
        const diagops_layout m = {16, 2, 2, 1, 32, 16};                                            \
        double results[16];                                                                        \
        PLANT(T, tail, a, diagops_row_major(8, 8), place);                                         \
        for (diagops_norm norm = DIAGOPS_NORM_MAX; norm <= DIAGOPS_NORM_FROBENIUS; ++norm)         \
            expect_nan(diagops_band_norm##tail(results, a, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, norm), \
                       &results[place % 16], "a batch's norm", #tail, 2, place);                   \
    }

#define TYPES(X) X(diagops_f16, _f16) X(float, _f32) X(double, _f64) X(diagops_c64, _c64) X(diagops_c128, _c128)
#define DEFINE(T, tail) MEASURES(constant##tail, T, tail, 4) MEASURES(variable##tail, T, tail, n) IN_A_BATCH(T, tail)
TYPES(DEFINE)

int main(void) {
    static const volatile int64_t sides[] = {1, 2, 4, 5, 9, 17, MOST};
    for (size_t s = 0; s < sizeof sides / sizeof *sides; ++s) {
        const int64_t n = sides[s];
        for (int64_t place = 0; place < n * n && failures < 20; ++place) {
#define RUN(T, tail)                      \
    variable##tail(n, place);             \
    if (n == 4) constant##tail(n, place); \
    if (n == MOST && place < 64) in_a_batch##tail(place);
            TYPES(RUN)
        }
    }
    return failures > 0;
}
