/* LAPACK as the consumer of the packed and band forms, and as a peer. The last arguments are Fortran's string lengths.
 */
#include "harness/rng.h"
#include "harness/support.h"

#include <math.h>

void dgbsv_(const int *n, const int *kl, const int *ku, const int *nrhs, double *ab, const int *ldab, int *pivots,
            double *b, const int *ldb, int *info);
void dpptrf_(const char *uplo, const int *n, double *ap, int *info, size_t);
void dtrttp_(const char *uplo, const int *n, const double *a, const int *lda, double *ap, int *info, size_t);
void dtpttr_(const char *uplo, const int *n, const double *ap, double *a, const int *lda, int *info, size_t);
void dlacpy_(const char *uplo, const int *m, const int *n, const double *a, const int *lda, double *b, const int *ldb,
             size_t);
void dlaset_(const char *uplo, const int *m, const int *n, const double *alpha, const double *beta, double *a,
             const int *lda, size_t);
double dlantr_(const char *norm, const char *uplo, const char *diag, const int *m, const int *n, const double *a,
               const int *lda, double *work, size_t, size_t, size_t);
double zlantr_(const char *norm, const char *uplo, const char *diag, const int *m, const int *n, const diagops_c128 *a,
               const int *lda, double *work, size_t, size_t, size_t);
double dlangb_(const char *norm, const int *n, const int *kl, const int *ku, const double *ab, const int *ldab,
               double *work, size_t);
void dlascl_(const char *type, const int *kl, const int *ku, const double *from, const double *to, const int *m,
             const int *n, double *a, const int *lda, int *info, size_t);

enum { N = 37, LD = 41, SIZE = LD * LD };
static double a[SIZE], ours[SIZE], theirs[SIZE];

static void scramble(void) {
    static rng g = {11};
    for (int n = 0; n < SIZE; ++n) {
        a[n] = (double)between(&g, -999, 999) / 1000;
        ours[n] = theirs[n] = (double)between(&g, 1, 99);
    }
}

Test(lapack, dgbsv_solves_a_stacked_system) {
    const int n = N, kl = 3, ku = 5, ldab = 2 * kl + ku + 1, one = 1;
    const diagops_layout m = diagops_row_major(N, N);
    double b[N] = {0};
    int pivots[N], info = -1;
    scramble();
    expect_ok(diagops_band_keep(a, m, a, m, -kl, ku, 0));
    expect_ok(diagops_diag_shift(a, m, 0, 2));
    for (int at = 0; at < N * N; ++at) b[at / N] += a[at] * (at % N + 1);
    expect_ok(diagops_diag_stack(ours + kl, diagops_col_major_ld(kl + ku + 1, N, ldab), a, m, -kl, ku,
                                 DIAGOPS_ALIGN_COLS, NAN));
    dgbsv_(&n, &kl, &ku, &one, ours, &ldab, pivots, b, &n, &info);
    cr_assert_eq(info, 0);
    for (int i = 0; i < N; ++i) cr_expect_float_eq(b[i], i + 1, 1e-9);
}

Test(lapack, dpptrf_factors_a_packed_matrix) {
    const int n = N;
    const diagops_layout m = diagops_row_major(N, N);
    int info = -1;
    scramble();
    expect_ok(diagops_mirror(a, m, DIAGOPS_UPPER, DIAGOPS_SYMMETRIC));
    expect_ok(diagops_diag_shift(a, m, 0, N));
    expect_ok(diagops_pack(theirs, a, m, DIAGOPS_K_MIN, 0, DIAGOPS_BY_COLS));
    dpptrf_("L", &n, theirs, &info, 1);
    cr_assert_eq(info, 0);
    expect_ok(diagops_unpack_fill(ours, m, theirs, DIAGOPS_K_MIN, 0, DIAGOPS_BY_COLS, 0));
    for (int at = 0; at < N * N; ++at) {
        double product = 0;
        for (int t = 0; t < N; ++t) product += ours[at / N * N + t] * ours[at % N * N + t];
        cr_expect_float_eq(product, a[at], 1e-11);
    }
}

Test(lapack, counterparts_give_the_same_bytes) {
    const int ld = LD;
    const double off_diagonal = 2.5, diagonal = -0.0;
    for (int trial = 0; trial < 2 * N; ++trial) {
        const int n = trial / 2 + 1, rows = n * 7 % N + 1, lower = trial % 2;
        const char *const uplo = lower ? "L" : "U";
        const int64_t lo = lower ? DIAGOPS_K_MIN : 0, hi = lower ? 0 : DIAGOPS_K_MAX;
        const diagops_layout square = diagops_col_major_ld(n, n, LD), m = diagops_col_major_ld(rows, n, LD);
        int info = 0;
        scramble();
        dtrttp_(uplo, &n, a, &ld, theirs, &info, 1);
        expect_ok(diagops_pack(ours, a, square, lo, hi, DIAGOPS_BY_COLS));
        cr_expect_arr_eq(ours, theirs, sizeof ours, "dtrttp %s %d", uplo, n);
        dtpttr_(uplo, &n, a, theirs, &ld, &info, 1);
        expect_ok(diagops_unpack(ours, square, a, lo, hi, DIAGOPS_BY_COLS));
        cr_expect_arr_eq(ours, theirs, sizeof ours, "dtpttr %s %d", uplo, n);
        dlacpy_(uplo, &rows, &n, a, &ld, theirs, &ld, 1);
        expect_ok(diagops_band_copy(ours, m, a, m, lo, hi));
        cr_expect_arr_eq(ours, theirs, sizeof ours, "dlacpy %s %d", uplo, n);
        dlaset_(uplo, &rows, &n, &off_diagonal, &diagonal, theirs, &ld, 1);
        expect_ok(diagops_band_fill(ours, m, lo, hi, off_diagonal));
        expect_ok(diagops_diag_fill(ours, m, 0, diagonal));
        cr_expect_arr_eq(ours, theirs, sizeof ours, "dlaset %s %d", uplo, n);
    }
}

Test(lapack, lantr_gives_the_same_norms) {
    static const char *const norms[] = {
        [DIAGOPS_NORM_MAX] = "M", [DIAGOPS_NORM_ONE] = "1", [DIAGOPS_NORM_INF] = "I", [DIAGOPS_NORM_FROBENIUS] = "F"};
    static const double scales[] = {1, 1e200, 1e-200};
    const int ld = LD, complex_ld = LD / 2;
    for (int trial = 0; trial < 2 * N; ++trial) {
        const int cols = trial / 2 + 1, rows = cols * 7 % N + 1, complex_rows = rows / 2 + 1, lower = trial % 2;
        const char *const uplo = lower ? "L" : "U";
        const int64_t lo = lower ? DIAGOPS_K_MIN : 0, hi = lower ? 0 : DIAGOPS_K_MAX;
        const diagops_c128 *const z = (const diagops_c128 *)a;
        scramble();
        for (int n = 0; n < SIZE; ++n) a[n] *= scales[trial % 3];
        for (diagops_norm norm = DIAGOPS_NORM_MAX; norm <= DIAGOPS_NORM_FROBENIUS; ++norm) {
            double got = -1, wanted = dlantr_(norms[norm], uplo, "N", &rows, &cols, a, &ld, theirs, 1, 1, 1);
            expect_ok(diagops_band_norm_f64(&got, a, diagops_col_major_ld(rows, cols, ld), lo, hi, norm));
            cr_expect_leq(fabs(got - wanted), 1e-14 * wanted, "dlantr %s %s %d", norms[norm], uplo, cols);
            wanted = zlantr_(norms[norm], uplo, "N", &complex_rows, &cols, z, &complex_ld, theirs, 1, 1, 1);
            expect_ok(
                diagops_band_norm_c128(&got, z, diagops_col_major_ld(complex_rows, cols, complex_ld), lo, hi, norm));
            cr_expect_leq(fabs(got - wanted), 1e-14 * wanted, "zlantr %s %s %d", norms[norm], uplo, cols);
        }
    }
}

Test(lapack, langb_gives_the_norms_of_band_storage) {
    static const char *const norms[] = {
        [DIAGOPS_NORM_MAX] = "M", [DIAGOPS_NORM_ONE] = "1", [DIAGOPS_NORM_INF] = "I", [DIAGOPS_NORM_FROBENIUS] = "F"};
    scramble();
    for (int n = 1; n <= N; ++n) {
        const int kl = n * 5 % 11, ku = n % 7, ldab = kl + ku + 1 + n % 2;
        for (diagops_norm norm = DIAGOPS_NORM_MAX; norm <= DIAGOPS_NORM_FROBENIUS; ++norm) {
            double got = -1, wanted = dlangb_(norms[norm], &n, &kl, &ku, a, &ldab, theirs, 1);
            expect_ok(diagops_band_norm(&got, a + ku, diagops_strided(n, n, 1, ldab - 1), -kl, ku, norm));
            cr_expect_leq(fabs(got - wanted), 1e-14 * wanted, "dlangb %s %d", norms[norm], n);
        }
    }
}

Test(lapack, lascl_gives_the_same_bytes) {
    static const struct {
        const char *type;
        int64_t lo, hi;
    } shapes[] = {{"G", DIAGOPS_K_MIN, DIAGOPS_K_MAX},
                  {"L", DIAGOPS_K_MIN, 0},
                  {"U", 0, DIAGOPS_K_MAX},
                  {"H", -1, DIAGOPS_K_MAX}};
    const int ld = LD, unused = 0;
    const double from = 1, to = -0.3;
    for (int trial = 0; trial < 4 * N; ++trial) {
        const int cols = trial / 4 + 1, rows = cols * 7 % N + 1;
        int info = -1;
        scramble();
        dlascl_(shapes[trial % 4].type, &unused, &unused, &from, &to, &rows, &cols, theirs, &ld, &info, 1);
        cr_assert_eq(info, 0);
        expect_ok(diagops_band_scale(ours, diagops_col_major_ld(rows, cols, ld), shapes[trial % 4].lo,
                                     shapes[trial % 4].hi, to));
        cr_expect_arr_eq(ours, theirs, sizeof ours, "dlascl %s %d", shapes[trial % 4].type, cols);
    }
}
