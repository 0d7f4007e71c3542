/* Finds the band of a dense row-major matrix, stores it as LAPACK wants it, and solves A x = b with dgbsv. */
#include <diagops.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 100 };

void dgbsv_(const int *n, const int *kl, const int *ku, const int *nrhs, double *ab, const int *ldab, int *ipiv,
            double *b, const int *ldb, int *info);

static void check(diagops_status status) {
    if (status == DIAGOPS_OK) return;
    (void)fprintf(stderr, "%s\n", diagops_status_string(status));
    exit(1);
}

int main(void) {
    static double a[N * N];
    const diagops_layout m = diagops_row_major(N, N);
    check(diagops_band_mask(a, m, -2, 1, -1.0, 0.0));
    check(diagops_diag_fill(a, m, 0, 5.0));

    double b[N] = {0}; /* for x = 1, 2, 3, ... */
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j < N; ++j) b[i] += a[i * N + j] * (j + 1);
    }

    int64_t band[2];
    check(diagops_bandwidth(band, a, m));
    const int kl = (int)band[0];
    const int ku = (int)band[1];
    const int ldab = 2 * kl + ku + 1; /* dgbsv pivots into kl more rows above the band */
    double *const ab = malloc(sizeof *ab * (size_t)ldab * N);
    if (!ab) return 1;
    check(diagops_diag_stack(ab + kl, diagops_col_major_ld(kl + ku + 1, N, ldab), a, m, -kl, ku, DIAGOPS_ALIGN_COLS,
                             0.0));

    const int n = N;
    const int right_sides = 1;
    int pivots[N];
    int info = 0;
    dgbsv_(&n, &kl, &ku, &right_sides, ab, &ldab, pivots, b, &n, &info);
    free(ab);

    double error = 0;
    for (int32_t i = 0; i < N; ++i) error += fabs(b[i] - (i + 1));
    printf("banded_solve: kl = %d, ku = %d, error %.1e\n", kl, ku, error);
    return !(info == 0 && kl == 2 && ku == 1 && error < 1e-9);
}
