/* Calls that a compiler cannot always inline. They must compile all the same. */
#include <diagops.h>

typedef diagops_status (*fill)(float *, diagops_layout, int64_t);
typedef diagops_layout (*builder)(int64_t, int64_t);

static diagops_status apply(fill call, builder layout, float *x, int64_t n) {
    return call(x, layout(n, n), 0);
}

diagops_status through_a_parameter(float *x, int64_t n) {
    return apply(diagops_tri_f32, diagops_row_major, x, n);
}

diagops_status through_a_variable(float *x, int64_t n) {
    fill call = diagops_eye_f32;
    builder layout = diagops_col_major;
    return call(x, layout(n, n), 0);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) diagops_status with_more_instructions(float *x, int64_t n) {
    return diagops_tri(x, diagops_row_major(n, n), 0);
}

__attribute__((target("arch=haswell"))) diagops_status for_another_cpu(float *x, int64_t n) {
    return diagops_eye_f32(x, diagops_batched(n, diagops_transposed(diagops_row_major(3, 3))), 0);
}

__attribute__((target("arch=haswell"))) bool unsuffixed_for_another_cpu(float *x, long long *y, char *z, int64_t n) {
    const diagops_layout m = diagops_row_major(n, n);
    return diagops_tri(x, m, 0) || diagops_tri(y, m, 0) || diagops_tri(z, m, 0);
}
#endif
