/* The calls that do their work inline, on arrays whose small size the optimiser sees. It must not warn of the paths
 * that only longer ones take. N is a constant or `n`. */
#include <diagops.h>

void use(void *array);

#define CASE(suffix, T, name, ...)                                            \
    diagops_status name##_##suffix(int64_t n) {                               \
        const diagops_layout m = diagops_row_major(N, N);                     \
        T a[9], b[9], v[3];                                                   \
        (void)n, use(a), use(b), use(v);                                      \
        const diagops_status status = diagops_##name##_##suffix(__VA_ARGS__); \
        use(a), use(v);                                                       \
        return status;                                                        \
    }
#define CASES(suffix, T)                                                   \
    CASE(suffix, T, tri, a, m, 0)                                          \
    CASE(suffix, T, eye, a, m, 1)                                          \
    CASE(suffix, T, triu, a, m, b, m, 0)                                   \
    CASE(suffix, T, band_fill, a, m, 0, 1, *v)                             \
    CASE(suffix, T, band_copy, a, m, b, diagops_transposed(m), 0, 1)       \
    CASE(suffix, T, diag_stack, a, m, b, m, -1, 1, DIAGOPS_ALIGN_COLS, *v) \
    CASE(suffix, T, diag, a, m, v, 0)                                      \
    CASE(suffix, T, diag_get, v, a, m, 0)                                  \
    CASE(suffix, T, diag_set, a, m, v, -1)                                 \
    CASE(suffix, T, diag_add, a, m, v, 0)                                  \
    CASE(suffix, T, pack, v, a, m, 1, DIAGOPS_K_MAX, DIAGOPS_BY_ROWS)      \
    CASE(suffix, T, unpack, a, m, v, DIAGOPS_K_MIN, -1, DIAGOPS_BY_ROWS)   \
    CASE(suffix, T, mirror, a, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC)

#ifndef N
#define N n
#endif
CASES(u8, uint8_t)
CASES(f64, double)

/* A view of a destination that is not initialised yet. */
diagops_status views(void) {
    const int64_t shape[2] = {3, 3};
    float a[9], b[9], c[9];
    diagops_view first, second, third;
    diagops_view_of(&first, a, DIAGOPS_F32, 2, shape, NULL);
    diagops_view_of(&second, b, DIAGOPS_F32, 2, shape, NULL);
    diagops_view_of_bytes(&third, c, DIAGOPS_F32, 2, shape, NULL);
    use(&first), use(&second), use(&third);
    return DIAGOPS_OK;
}
