/* A size-minded build: one element type, and plain C99 with no SIMDe. Compile it with -Os. */
#define DIAGOPS_ENABLE_F32 1
#define DIAGOPS_NO_SIMD 1
#include <diagops.h>

#include <stdio.h>

int main(void) {
    /* A filter's covariance starts as the identity, and each step adds the process noise. */
    const diagops_layout m = diagops_row_major(3, 3);
    const float noise[3] = {0.5F, 0.25F, 0.125F};
    float covariance[3 * 3];
    float uncertainty = 0;
    if (diagops_eye_f32(covariance, m, 0) != DIAGOPS_OK) return 1;
    if (diagops_diag_add_f32(covariance, m, noise, 0) != DIAGOPS_OK) return 1;
    if (diagops_trace_f32(&uncertainty, covariance, m, 0) != DIAGOPS_OK) return 1;
    printf("minimal: trace %g, back end %s\n", (double)uncertainty, diagops_backend());
    return uncertainty != 3.875F;
}
