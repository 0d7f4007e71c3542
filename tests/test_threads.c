/* OpenMP's workers compute in the caller's floating-point mode, and get their own back. */
#define DIAGOPS_ENABLE_F32 1
#define DIAGOPS_OPENMP 1
#define DIAGOPS_THREAD_BYTES 1
#include "harness/support.h"

#include <fenv.h>
#include <omp.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { TEAM = 3, BATCH = 12, N = 40, SIZE = BATCH * N * N, CALLS = 7 };
static float src[SIZE];

/* Every call that rounds. */
static void compute(float (*out)[SIZE], float element, float alpha, int team) {
    const diagops_layout m = diagops_batched(BATCH, diagops_row_major(N, N));
    omp_set_num_threads(team);
    for (int at = 0; at < SIZE; ++at) src[at] = at % N < at / N % N ? element : element / 8;
    for (int call = 0; call < CALLS; ++call) memcpy(out[call], src, sizeof src);
    expect_ok(diagops_diag_scale(out[0], m, -1, alpha));
    expect_ok(diagops_diag_shift(out[1], m, -1, alpha));
    expect_ok(diagops_band_scale(out[2], m, -N, 0, alpha));
    expect_ok(diagops_band_axpby(out[3], m, src, m, -N, N, alpha, alpha));
    expect_ok(diagops_diag_multiply(out[4], m, src, m, src, src));
    expect_ok(diagops_symmetrize(out[5], m, src, m, DIAGOPS_SYMMETRIC));
    expect_ok(diagops_trace(out[6], src, m, -1));
}

/* The workers that are in the default mode. A new thread inherits its mode, so this also starts them in time. */
static int count_default_workers(void) {
    int count = 0;
#pragma omp parallel num_threads(TEAM) reduction(+ : count)
    {
        volatile float tiny = 1e-38F, one = 1;
        count += omp_get_thread_num() > 0 && tiny / 4 > 0 && one + tiny == 1 && one - tiny == 1;
    }
    return count;
}

static void expect_mode_carried(void (*enter)(void), float element, float alpha) {
    static float by_default[CALLS][SIZE], alone[CALLS][SIZE], shared[CALLS][SIZE];
    cr_assert_eq(count_default_workers(), TEAM - 1);
    compute(by_default, element, alpha, TEAM);
    enter();
    compute(shared, element, alpha, TEAM);
    cr_expect_eq(count_default_workers(), TEAM - 1);
    compute(alone, element, alpha, 1);
    cr_expect_arr_neq(alone[0], by_default[0], sizeof src, "the mode has no effect");
    for (int call = 0; call < CALLS; ++call) cr_expect_arr_eq(shared[call], alone[call], sizeof src, "call %d", call);
}

static void round_upward(void) {
    cr_assert_eq(fesetround(FE_UPWARD), 0);
}

Test(threads, round_as_the_caller_does) {
    expect_mode_carried(round_upward, 1.0F + 0x1p-23F, 1.0F + 0x1p-23F);
}

#ifdef __SSE__
static void flush_to_zero(void) {
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
}

Test(threads, flush_to_zero_as_the_caller_does) {
    expect_mode_carried(flush_to_zero, 1e-37F, 0.01F);
}
#endif
