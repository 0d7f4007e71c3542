/* A Kalman filter that tracks a position and a velocity in the plane. Every shape is a constant, so each call compiles
 * to its loop. With -DKALMAN_WITH_LOOPS those loops are written by hand, for a comparison of the two programs. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* The state is x, y and their two velocities. Only x and y are measured. */
enum { N = 4, AXES = 2, STEPS = 300 };

static const float dt = 0.1F;
static const float fading = 1.01F; /* old measurements count for less and less */
static const float first_variance[N] = {100, 100, 10, 10};
static const float process_noise[N] = {1e-4F, 1e-4F, 1e-3F, 1e-3F};
static const float sensor_noise[AXES] = {0.04F, 0.09F};

typedef struct {
    float state[N];
    float covariance[N * N];
    float transition[N * N];
} Filter;

#ifdef KALMAN_WITH_LOOPS

static void set_up(Filter *filter) {
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j < N; ++j) {
            filter->covariance[i * N + j] = j == i ? first_variance[i] : 0;
            filter->transition[i * N + j] = j == i ? 1 : 0;
        }
    }
    for (int32_t i = 0; i < AXES; ++i) filter->transition[i * N + i + AXES] = dt;
}

static void widen(float *covariance) {
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j < i; ++j) {
            covariance[i * N + j] = covariance[j * N + i] = (covariance[i * N + j] + covariance[j * N + i]) * 0.5F;
        }
    }
    for (int32_t n = 0; n < N * N; ++n) covariance[n] *= fading;
    for (int32_t i = 0; i < N; ++i) covariance[i * N + i] += process_noise[i];
}

static void narrow(float *covariance, const float *learnt) {
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j <= i; ++j) covariance[j * N + i] = covariance[i * N + j] -= learnt[i * N + j];
    }
}

static double strongest_correlation(const float *covariance, const float *weights) {
    double strongest = 0;
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j < i; ++j) {
            const double correlation = fabsf(weights[i] * covariance[i * N + j] * weights[j]);
            if (correlation > strongest || isnan(correlation)) strongest = correlation;
        }
    }
    return strongest;
}

#else

#define DIAGOPS_ENABLE_F32 1 /* one type compiles sooner than all */
#include <diagops.h>

/* With constant shapes the status is a constant too, and this costs nothing. */
static void check(diagops_status status) {
    if (status != DIAGOPS_OK) abort();
}

static void set_up(Filter *filter) {
    const diagops_layout m = diagops_row_major(N, N);
    check(diagops_diag(filter->covariance, m, first_variance, 0));
    check(diagops_eye(filter->transition, m, 0));
    check(diagops_diag_fill(filter->transition, m, AXES, dt));
}

/* P = fading (P + P') / 2 + Q. The average undoes what rounding did to the symmetry. */
static void widen(float *covariance) {
    const diagops_layout m = diagops_row_major(N, N);
    check(diagops_symmetrize(covariance, m, covariance, m, DIAGOPS_SYMMETRIC));
    check(diagops_band_scale(covariance, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, fading));
    check(diagops_diag_add(covariance, m, process_noise, 0));
}

/* P -= learnt, of which only the lower triangle counts. */
static void narrow(float *covariance, const float *learnt) {
    const diagops_layout m = diagops_row_major(N, N);
    check(diagops_band_axpby(covariance, m, learnt, m, DIAGOPS_K_MIN, 0, -1.0F, 1.0F));
    check(diagops_mirror(covariance, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC));
}

/* The weights are the reciprocals of the standard deviations. */
static double strongest_correlation(const float *covariance, const float *weights) {
    const diagops_layout m = diagops_row_major(N, N);
    float correlation[N * N];
    double strongest = 0;
    check(diagops_diag_multiply(correlation, m, covariance, m, weights, weights));
    check(diagops_band_norm(&strongest, correlation, m, DIAGOPS_K_MIN, -1, DIAGOPS_NORM_MAX));
    return strongest;
}

#endif

/* product = a b', where b has `rows` rows. */
static void times_transposed(float *product, const float *a, const float *b, int32_t rows) {
    for (int32_t i = 0; i < N; ++i) {
        for (int32_t j = 0; j < rows; ++j) {
            float sum = 0;
            for (int32_t n = 0; n < N; ++n) sum += a[i * N + n] * b[j * N + n];
            product[i * rows + j] = sum;
        }
    }
}

static void predict(Filter *filter) {
    const Filter before = *filter;
    float half[N * N];
    times_transposed(filter->state, before.transition, before.state, 1);
    times_transposed(half, before.transition, before.covariance, N);
    times_transposed(filter->covariance, half, before.transition, N);
    widen(filter->covariance);
}

/* The sensors are independent, so one measurement at a time will do, and nothing needs an inverse. */
static void update(Filter *filter, int32_t axis, float measured) {
    const float *const row = &filter->covariance[axis * N];
    const float surprise = measured - filter->state[axis];
    float learnt[N * N] = {0};
    for (int32_t i = 0; i < N; ++i) {
        const float gain = row[i] / (row[axis] + sensor_noise[axis]);
        filter->state[i] += gain * surprise;
        for (int32_t j = 0; j <= i; ++j) learnt[i * N + j] = gain * row[j];
    }
    narrow(filter->covariance, learnt);
}

int main(void) {
    float truth[N] = {3, -2, 1.5F, 0.5F};
    Filter filter = {.state = {0}};
    set_up(&filter);
    for (int32_t step = 0; step < STEPS; ++step) {
        predict(&filter);
        for (int32_t axis = 0; axis < AXES; ++axis) {
            truth[axis] += dt * truth[axis + AXES];
            update(&filter, axis, truth[axis] + (step % 2 ? 0.2F : -0.2F));
        }
    }

    /* The covariance settles on the solution of a Riccati equation. These are from SciPy's solve_discrete_are. */
    const float settled_deviation[N] = {0.084160F, 0.115069F, 0.111148F, 0.122982F};
    const double settled_correlation = 0.66428;
    float weights[N];
    bool right = true;
    for (int32_t i = 0; i < N; ++i) {
        const float deviation = sqrtf(filter.covariance[i * N + i]);
        right &= fabsf(deviation - settled_deviation[i]) < 1e-5F && fabsf(filter.state[i] - truth[i]) < deviation;
        weights[i] = 1 / deviation;
    }
    const double correlation = strongest_correlation(filter.covariance, weights);
    printf("kalman: velocity %.2f, %.2f; strongest correlation %.4f\n", (double)filter.state[AXES],
           (double)filter.state[AXES + 1], correlation);
    return !(right && fabs(correlation - settled_correlation) < 1e-4);
}
