/* A Levenberg-Marquardt fit of y = a exp(-b t) + c. Only the lower triangle of J'J is summed; diagops mirrors it
 * and damps its diagonal, and then turns its inverse into a covariance and a correlation matrix. */
#include <diagops.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 3, SAMPLES = 40, STEPS = 60 };

static const double truth[N] = {2.5, 0.7, 0.3};

static void check(diagops_status status) {
    if (status == DIAGOPS_OK) return;
    (void)fprintf(stderr, "%s\n", diagops_status_string(status));
    exit(1);
}

static double model(const double *p, double t) {
    return p[0] * exp(-p[1] * t) + p[2];
}

/* Writes J'J and J'r at the parameters p, and returns the sum of the squared residuals r. */
static double linearise(const double *p, double *hessian, double *gradient) {
    double cost = 0;
    memset(hessian, 0, sizeof *hessian * N * N);
    memset(gradient, 0, N * sizeof *gradient);
    for (int32_t n = 0; n < SAMPLES; ++n) {
        const double t = 0.2 * n;
        const double noise = n % 2 ? 1e-3 : -1e-3;
        const double residual = model(truth, t) + noise - model(p, t);
        const double slope[N] = {exp(-p[1] * t), -t * p[0] * exp(-p[1] * t), 1};
        for (int32_t i = 0; i < N; ++i) {
            gradient[i] += slope[i] * residual;
            for (int32_t j = 0; j <= i; ++j) hessian[i * N + j] += slope[i] * slope[j];
        }
        cost += residual * residual;
    }
    check(diagops_mirror(hessian, diagops_row_major(N, N), DIAGOPS_LOWER, DIAGOPS_SYMMETRIC));
    return cost;
}

/* Gauss-Jordan elimination for a positive definite a, which it destroys. b has `cols` columns, and becomes inv(a) b. */
static void solve(double *a, double *b, int32_t cols) {
    for (int32_t pivot = 0; pivot < N; ++pivot) {
        for (int32_t i = 0; i < N; ++i) {
            const double factor = i == pivot ? 0 : a[i * N + pivot] / a[pivot * N + pivot];
            for (int32_t j = 0; j < N; ++j) a[i * N + j] -= factor * a[pivot * N + j];
            for (int32_t j = 0; j < cols; ++j) b[i * cols + j] -= factor * b[pivot * cols + j];
        }
    }
    for (int32_t n = 0; n < N * cols; ++n) b[n] /= a[n / cols * (N + 1)];
}

static void fit(double *p) {
    double hessian[N * N];
    double trial[N];
    double unused[N];
    double lambda = 1;
    for (int32_t step = 0; step < STEPS; ++step) {
        const double cost = linearise(p, hessian, trial);
        /* Marquardt's damping; Levenberg's is diag_shift. */
        check(diagops_diag_scale(hessian, diagops_row_major(N, N), 0, 1 + lambda));
        solve(hessian, trial, 1);
        for (int32_t i = 0; i < N; ++i) trial[i] += p[i];
        const bool better = linearise(trial, hessian, unused) < cost;
        if (better) memcpy(p, trial, N * sizeof *p);
        lambda *= better ? 0.3 : 4;
    }
}

/* inv(J'J) times the variance of the noise. */
static void find_covariance(double *covariance, const double *p) {
    const diagops_layout m = diagops_row_major(N, N);
    double hessian[N * N];
    double unused[N];
    const double noise_variance = linearise(p, hessian, unused) / (SAMPLES - N);
    check(diagops_eye(covariance, m, 0));
    solve(hessian, covariance, N);
    check(diagops_symmetrize(covariance, m, covariance, m, DIAGOPS_SYMMETRIC)); /* rounding made the triangles differ */
    check(diagops_band_scale(covariance, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, noise_variance));
}

int main(void) {
    const diagops_layout m = diagops_row_major(N, N);
    double p[N] = {1, 3, 0};
    double covariance[N * N];
    double variances[N];
    double asymmetry = 0;
    fit(p);
    find_covariance(covariance, p);
    check(diagops_asymmetry(&asymmetry, covariance, m, DIAGOPS_SYMMETRIC));
    check(diagops_diag_get(variances, covariance, m, 0));

    bool right = asymmetry == 0;
    double weights[N];
    for (int32_t i = 0; i < N; ++i) {
        const double deviation = sqrt(variances[i]);
        printf("curve_fit: %c = %.4f +- %.4f\n", "abc"[i], p[i], deviation);
        right &= deviation < 1e-3 && fabs(p[i] - truth[i]) < 3 * deviation;
        weights[i] = 1 / deviation;
    }

    /* A correlation near 1 would mean that the data cannot tell two parameters apart. */
    double correlation[N * N];
    double strongest = 0;
    check(diagops_diag_multiply(correlation, m, covariance, m, weights, weights));
    check(diagops_band_norm(&strongest, correlation, m, DIAGOPS_K_MIN, -1, DIAGOPS_NORM_MAX));
    printf("curve_fit: strongest correlation %.4f\n", strongest);
    return !(right && fabs(strongest - 0.71185) < 1e-4); /* as SciPy's curve_fit finds */
}
