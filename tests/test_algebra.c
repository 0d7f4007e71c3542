/* Known answers for the algebra, and its edges: special values, and results near the ends of a type's range. */
#include "harness/support.h"

#include <float.h>
#include <math.h>

static const diagops_layout M = {1, 2, 2, 0, 2, 1};

/* The sizes at which an edge is tried: a plain loop, short vectors, and whole tiles. */
enum { MOST = 67 };
static const int64_t SIZES[] = {2, 9, MOST};

static double norm_of(const double *x, diagops_layout m, diagops_norm norm) {
    double out = -1;
    expect_ok(diagops_band_norm(&out, x, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, norm));
    return out;
}

static double complex_norm_of(double re, double im, diagops_norm norm) {
    const diagops_c128 z = {re, im};
    double out = -1;
    expect_ok(diagops_band_norm(&out, &z, diagops_row_major(1, 1), 0, 0, norm));
    return out;
}

#define expect_close(got, wanted) \
    cr_expect_leq(fabs((got) / (wanted)-1), 4 * DBL_EPSILON, "%.17g is not %.17g", got, wanted)
#define EACH_NORM(norm) for (diagops_norm norm = DIAGOPS_NORM_MAX; (norm) <= DIAGOPS_NORM_FROBENIUS; ++(norm))

Test(symmetrize, known_answers) {
    double x[4] = {1, 2, 6, 4}, d[4], most = 0;
    expect_ok(diagops_asymmetry(&most, x, M, DIAGOPS_SYMMETRIC));
    cr_expect_eq(most, 4);
    expect_ok(diagops_symmetrize(d, M, x, M, DIAGOPS_SKEW));
    expect_array(double, d, 0, -2, 2, 0);
    expect_ok(diagops_symmetrize(x, M, x, M, DIAGOPS_SYMMETRIC));
    expect_array(double, x, 1, 4, 4, 4);
    diagops_c64 z[4] = {{1, 5}, {2, 1}, {6, 7}, {4, -5}};
    expect_ok(diagops_symmetrize(z, M, z, M, DIAGOPS_HERMITIAN));
    expect_array(float, z, 1, 0, 4, -3, 4, 3, 4, 0);
}

/* Two means that are computed apart would differ here: in the sign of a zero, or in a NaN's sign or payload. */
Test(symmetrize, the_upper_triangle_is_the_exact_image) {
    static const uint32_t pairs[][2] = {
        {0x3F800000, 0x3F800000}, {0x7FC00001, 0x7FC00002}, {0x7F7FFFFF, 0xFF7FFFFF}, {0x7F800000, 0x7F800000}};
    static uint32_t x[MOST * MOST], mirrored[MOST * MOST];
    for (size_t trial = 0; trial < 2 * COUNT(pairs) * COUNT(SIZES); ++trial) {
        const int64_t n = SIZES[trial / 2 / COUNT(pairs)];
        const diagops_layout m = trial / COUNT(pairs) % 2 ? diagops_col_major(n, n) : diagops_row_major(n, n);
        for (diagops_symmetry symmetry = DIAGOPS_SYMMETRIC; symmetry <= DIAGOPS_SKEW; ++symmetry) {
            expect_ok(diagops_band_mask(x, m, 0, n, pairs[trial % COUNT(pairs)][0], pairs[trial % COUNT(pairs)][1]));
            expect_ok(diagops_symmetrize((float *)x, m, (float *)x, m, symmetry));
            memcpy(mirrored, x, sizeof x);
            expect_ok(diagops_mirror((float *)mirrored, m, DIAGOPS_LOWER, symmetry));
            cr_expect_arr_eq(x, mirrored, sizeof x, "trial %d, symmetry %d", (int)trial, (int)symmetry);
        }
    }
}

/* Each bit of `turn` is one choice: the source by columns, the result by columns, and both from their last element. */
Test(symmetrize, equal_partners_give_minus_zero_above_however_the_matrices_lie) {
    static uint32_t x[MOST * MOST], d[MOST * MOST];
    for (size_t trial = 0; trial < 8 * COUNT(SIZES); ++trial) {
        const size_t turn = trial % 8;
        const int64_t n = SIZES[trial / 8], unit = turn & 4 ? -1 : 1, first = turn & 4 ? n * n - 1 : 0;
        diagops_layout from = turn & 1 ? diagops_col_major(n, n) : diagops_row_major(n, n);
        diagops_layout to = turn & 2 ? diagops_col_major(n, n) : diagops_row_major(n, n);
        from.row_stride *= unit, from.col_stride *= unit, to.row_stride *= unit, to.col_stride *= unit;
        for (int64_t at = 0; at < n * n; ++at) x[at] = d[at] = 0x3F800000;
        expect_ok(diagops_symmetrize((float *)d + first, to, (float *)x + first, from, DIAGOPS_SKEW));
        int64_t wrong = 0;
        for (int64_t i = 0; i < n; ++i) {
            for (int64_t j = 0; j < n; ++j)
                wrong += d[first + i * to.row_stride + j * to.col_stride] != (j > i ? 0x80000000 : 0);
        }
        cr_expect_eq(wrong, 0, "n %d, turn %d", (int)n, (int)turn);
    }
}

Test(symmetrize, the_sum_comes_first_and_the_diagonal_is_not_summed) {
    float x[4] = {FLT_MAX, FLT_MAX, FLT_MAX, 0x1p-149F}, zeros[4] = {5, 1, 1, 5};
    expect_ok(diagops_symmetrize(x, M, x, M, DIAGOPS_SYMMETRIC));
    expect_array(float, x, FLT_MAX, INFINITY, INFINITY, 0x1p-149F);
    expect_ok(diagops_symmetrize(zeros, M, zeros, M, DIAGOPS_SKEW));
    expect_array(float, zeros, 0, -0.0F, 0, 0);
    diagops_f16 halves[4] = {{0}, {0x7BFF}, {0x7BFF}, {0}};
    expect_ok(diagops_symmetrize(halves, M, halves, M, DIAGOPS_SYMMETRIC));
    expect_array(uint16_t, halves, 0, 0x7BFF, 0x7BFF, 0);
}

Test(asymmetry, special_values_anywhere) {
    static double x[MOST * MOST];
    for (size_t size = 0; size < COUNT(SIZES); ++size) {
        const int64_t n = SIZES[size], places[] = {0, 1, n - 1, n * (n - 1), n * n - 2, n * n - 1};
        const diagops_layout m = diagops_row_major(n, n);
        double most = -1;
        for (size_t place = 0; place < COUNT(places); ++place) {
            expect_ok(diagops_band_fill(x, m, -n, n, INFINITY));
            expect_ok(diagops_asymmetry(&most, x, m, DIAGOPS_SYMMETRIC));
            expect_array(double, &most, 0);
            x[places[place]] = NAN;
            for (diagops_symmetry symmetry = DIAGOPS_SYMMETRIC; symmetry <= DIAGOPS_SKEW; ++symmetry) {
                expect_ok(diagops_asymmetry(&most, x, m, symmetry));
                cr_expect(isnan(most), "n %d, place %d", (int)n, (int)place);
            }
        }
    }
}

Test(asymmetry, the_diagonal_counts_and_integers_are_exact) {
    double most[2] = {-1, -1};
    expect_ok(diagops_asymmetry(most, ((float[]){0, 1, -1, -3}), M, DIAGOPS_SKEW));
    cr_expect_eq(most[0], 6);
    expect_ok(diagops_asymmetry(most, ((diagops_c64[]){{9, 2}}), diagops_row_major(1, 1), DIAGOPS_HERMITIAN));
    expect_close(most[0], 4.0);
    expect_ok(diagops_asymmetry(most, ((int64_t[]){0, INT64_MAX, INT64_MIN, 0}), M, DIAGOPS_SYMMETRIC));
    cr_expect_eq(most[0], 0x1p64);
    expect_ok(diagops_asymmetry(most, ((uint64_t[]){0, UINT64_MAX - 1, UINT64_MAX, 0}), M, DIAGOPS_HERMITIAN));
    cr_expect_eq(most[0], 1);
    expect_ok(diagops_asymmetry_f32(most, NULL, diagops_batched(2, diagops_row_major(0, 0)), DIAGOPS_SKEW));
    expect_array(double, most, 0, 0);
}

Test(diag_multiply, known_answers) {
    const int x[4] = {1, 2, 3, 4};
    int d[4];
    expect_ok(diagops_diag_multiply(d, M, x, M, (int[]){1, 10}, (int[]){2, 3}));
    expect_array(int, d, 2, 6, 60, 120);
    expect_ok(diagops_diag_multiply(d, M, x, M, x, NULL));
    expect_array(int, d, 1, 2, 6, 8);
    expect_ok(diagops_diag_multiply(d, M, d, M, NULL, x));
    expect_array(int, d, 1, 4, 6, 16);
}

Test(diag_multiply, the_left_factor_comes_first_in_any_layout) {
    static float x[MOST * MOST], small[MOST], large[MOST];
    for (int n = 0; n < MOST; ++n) small[n] = 0x1p-100F, large[n] = 0x1p100F;
    for (size_t trial = 0; trial < 2 * COUNT(SIZES); ++trial) {
        const int64_t n = SIZES[trial / 2];
        const diagops_layout m = trial % 2 ? diagops_col_major(n, n) : diagops_row_major(n, n);
        expect_ok(diagops_band_fill(x, m, -n, n, 0x1p100F));
        expect_ok(diagops_diag_multiply(x, m, x, m, small, large));
        cr_expect(x[0] == 0x1p100F && x[n * n - 1] == 0x1p100F);
        expect_ok(diagops_diag_multiply(x, m, x, m, large, small));
        cr_expect(isinf(x[0]) && isinf(x[n * n - 1]));
    }
}

Test(diag_multiply, a_missing_factor_is_not_a_one) {
    const diagops_layout one = diagops_row_major(1, 1);
    const uint32_t signalling = 0x7F800001;
    float d;
    expect_ok(diagops_diag_multiply(&d, one, (const float *)&signalling, one, NULL, NULL));
    expect_array(uint32_t, &d, signalling);
    diagops_c64 z = {INFINITY, 0};
    expect_ok(diagops_diag_multiply(&z, one, &z, one, NULL, (diagops_c64[]){{1, 1}}));
    expect_array(float, &z, INFINITY, INFINITY);
}

Test(band_axpby, known_answers) {
    int d[4] = {1, 2, 3, 4};
    expect_ok(diagops_band_scale(d, M, 0, DIAGOPS_K_MAX, 10));
    expect_array(int, d, 10, 20, 3, 40);
    expect_ok(diagops_band_axpby(d, M, (int[]){1, 2, 3, 4}, M, DIAGOPS_K_MIN, 0, 2, -1));
    expect_array(int, d, -8, 20, 3, -32);
}

Test(band_axpby, a_zero_beta_is_special_and_a_zero_alpha_is_not) {
    float x[4] = {1, 2, 3, 4}, d[4] = {NAN, 7, NAN, NAN};
    expect_ok(diagops_band_axpby(d, M, x, M, DIAGOPS_K_MIN, 0, 2, 0));
    expect_array(float, d, 2, 7, 6, 8);
    const diagops_view dst = VIEW_OF(d, DIAGOPS_F32, 2, 2), src = VIEW_OF(x, DIAGOPS_F32, 2, 2);
    d[0] = NAN;
    expect_ok(diagops_nd_band_axpby(&dst, &src, 0, 0, diagops_scalar_int(1), diagops_scalar_real(-1e-60)));
    expect_array(float, d, 1, 7, 6, 4);
    x[0] = d[1] = INFINITY;
    expect_ok(diagops_band_axpby(d, M, x, M, 0, 0, 0, 1));
    expect_ok(diagops_band_scale(d, M, 1, 1, 0));
    cr_expect(isnan(d[0]) && isnan(d[1]) && d[3] == 4);
}

Test(band_axpby, halves_round_once) {
    const diagops_layout one = diagops_row_major(1, 1);
    const diagops_f16 most = {0x7BFF}, two = {0x4000}, minus_one = {0xBC00};
    diagops_f16 d = most;
    expect_ok(diagops_band_axpby(&d, one, &most, one, 0, 0, two, minus_one));
    cr_expect_eq(d.bits, most.bits);
}

Test(band_norm, known_answers) {
    const double x[6] = {1, -2, 3, -4, 5, -6};
    const diagops_layout m = diagops_row_major(2, 3);
    cr_expect(norm_of(x, m, DIAGOPS_NORM_MAX) == 6 && norm_of(x, m, DIAGOPS_NORM_ONE) == 9);
    cr_expect_eq(norm_of(x, m, DIAGOPS_NORM_INF), 15);
    expect_close(norm_of(x, m, DIAGOPS_NORM_FROBENIUS), sqrt(91));
    double out = -1;
    expect_ok(diagops_band_norm(&out, ((double[]){3e200, NAN, 0, 4e200}), M, DIAGOPS_K_MIN, 0, DIAGOPS_NORM_FROBENIUS));
    expect_close(out, 5e200);
    EACH_NORM(norm) {
        expect_ok(diagops_band_norm(&out, ((int64_t[]){INT64_MIN, 0, 0, 0}), M, 0, 0, norm));
        expect_close(out, 0x1p63);
        expect_ok(diagops_band_norm(&out, x, m, 3, 9, norm));
        expect_array(double, &out, 0);
    }
}

Test(band_norm, neither_overflows_nor_underflows) {
    static double x[MOST * MOST];
    for (int exponent = -1022; exponent <= 1016; exponent += exponent < 1000 ? 7 : 1) {
        const double unit = ldexp(1, exponent);
        EACH_NORM(norm) {
            expect_close(complex_norm_of(3 * unit, -4 * unit, norm), 5 * unit);
        }
        for (size_t size = 0; size < COUNT(SIZES); ++size) {
            const int64_t n = SIZES[size];
            for (int64_t at = 0; at < n * n; ++at) x[at] = unit;
            expect_close(norm_of(x, diagops_row_major(n, n), DIAGOPS_NORM_FROBENIUS), (double)n * unit);
        }
    }
    expect_close(norm_of((double[]){1e-300, DBL_MAX, 1, 0}, M, DIAGOPS_NORM_FROBENIUS), DBL_MAX);
    expect_close(norm_of((double[]){3e-170, 1e-300, 0, 4e-170}, M, DIAGOPS_NORM_FROBENIUS), 5e-170);
    cr_expect_eq(norm_of((double[]){0x3p-1074, 0, 0, 0x4p-1074}, M, DIAGOPS_NORM_FROBENIUS), 0x5p-1074);
    cr_expect_eq(complex_norm_of(0x3p-1074, 0x4p-1074, DIAGOPS_NORM_MAX), 0x5p-1074);
    cr_expect_eq(norm_of((double[]){DBL_MAX, DBL_MAX, 0, 0}, M, DIAGOPS_NORM_FROBENIUS), INFINITY);
}

Test(band_norm, floats_are_summed_in_double) {
    double out = -1;
    expect_ok(
        diagops_band_norm(&out, ((float[]){FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX}), M, -1, 1, DIAGOPS_NORM_FROBENIUS));
    expect_close(out, 2.0 * FLT_MAX);
    expect_ok(diagops_band_norm(&out, ((float[]){0x1p30F, 1, 0, 0}), M, -1, 1, DIAGOPS_NORM_INF));
    cr_expect_eq(out, 0x1p30 + 1);
    expect_ok(diagops_band_norm(&out, ((diagops_c64[]){{1, 1}}), diagops_row_major(1, 1), 0, 0, DIAGOPS_NORM_MAX));
    expect_close(out, sqrt(2));
}

Test(band_norm, nan_outranks_infinity) {
    static double x[MOST * MOST];
    EACH_NORM(norm) {
        cr_expect(isnan(complex_norm_of(INFINITY, NAN, norm)) && isnan(complex_norm_of(NAN, -INFINITY, norm)));
        cr_expect_eq(complex_norm_of(-INFINITY, INFINITY, norm), INFINITY);
        for (size_t trial = 0; trial < 2 * COUNT(SIZES); ++trial) {
            const int64_t n = SIZES[trial / 2];
            for (int64_t at = 0; at < n * n; ++at) x[at] = -INFINITY;
            cr_expect_eq(norm_of(x, diagops_row_major(n, n), norm), INFINITY);
            x[trial % 2 ? n * n - 1 : 0] = NAN;
            cr_expect(isnan(norm_of(x, diagops_row_major(n, n), norm)));
        }
    }
}
