/* Every matrix call and each kind of view call, as C99, C11 or C++11, for the checks of the headers. It must compile
 * without a warning, and exits with the number of calls that failed. */
#include <diagops/dlpack.h>

/* A C99 build has only the suffixed names. */
#if defined(__cplusplus) || __STDC_VERSION__ >= 201112L
#define CALL(name) diagops_##name
#else
#define CALL(name) diagops_##name##_f32
#endif

static float a[2 * 20 * 20], b[2 * 20 * 20];
static int64_t pairs[2][20];
static int32_t groups[20];
static int failures;

static void check(diagops_status status) {
    failures += status != DIAGOPS_OK;
}

static void typed_calls(int64_t batch, int64_t n) {
    const diagops_layout m = diagops_batched(batch, diagops_row_major(n, n));
    const diagops_layout stack = diagops_batched(batch, diagops_col_major(3, n));
    const diagops_positions tokens = {NULL, groups, 0};
    double measures[2];
    check(CALL(tri)(a, m, 0));
    check(CALL(eye)(b, m, 0));
    check(CALL(tril)(a, m, b, m, 0));
    check(CALL(triu)(a, m, a, m, 0));
    check(CALL(band_keep)(a, m, b, m, -1, 1, 2));
    check(CALL(band_mask)(a, m, -1, 1, 1, 2));
    check(CALL(band_fill)(a, m, -1, 1, 2));
    check(CALL(band_copy)(a, m, b, diagops_transposed(m), -1, 1));
    check(CALL(diag)(a, m, b, 0));
    check(CALL(diag_get)(b, a, m, 0));
    check(CALL(diag_set)(a, m, b, 0));
    check(CALL(diag_fill)(a, m, 0, 2));
    check(CALL(diag_shift)(a, m, 0, 2));
    check(CALL(diag_scale)(a, m, 0, 2));
    check(CALL(diag_add)(a, m, b, 1));
    check(CALL(trace)(b, a, m, 0));
    failures += n == 4 && b[0] != 32;
    check(CALL(pack)(b, a, m, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS));
    check(CALL(unpack)(a, m, b, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS));
    check(CALL(unpack_fill)(a, m, b, DIAGOPS_K_MIN, 0, DIAGOPS_BY_COLS, 2));
    check(CALL(diag_stack)(b, stack, a, m, -1, 1, DIAGOPS_ALIGN_COLS, 2));
    check(CALL(diag_unstack)(a, m, b, stack, -1, 1, DIAGOPS_ALIGN_COLS));
    check(CALL(diag_unstack_fill)(a, m, b, stack, -1, 1, DIAGOPS_ALIGN_COLS, 0));
    check(CALL(mirror)(a, m, DIAGOPS_UPPER, DIAGOPS_SKEW));
    check(CALL(bandwidth)(pairs[0], a, m));
    failures += pairs[0][0] != 1;
    check(CALL(position_mask)(a, m, tokens, tokens, DIAGOPS_K_MIN, 0, 1, 2));
    const diagops_intervals intervals = {tokens.position, tokens.group, NULL, 0};
    check(CALL(interval_mask)(a, m, intervals, tokens, 1, 2));
    check(CALL(interval_keep)(a, m, b, m, intervals, tokens, 2));
    check(CALL(position_keep)(a, m, b, m, tokens, tokens, DIAGOPS_K_MIN, 0, 2));
    check(CALL(symmetrize)(b, m, a, m, DIAGOPS_SYMMETRIC));
    check(CALL(asymmetry)(measures, b, m, DIAGOPS_SYMMETRIC));
    failures += measures[0] > 0;
    check(CALL(diag_multiply)(a, m, a, m, b, NULL));
    check(CALL(band_scale)(a, m, -1, 1, 2));
    check(CALL(band_axpby)(a, m, b, m, -1, 1, 2, 3));
    check(CALL(band_norm)(measures, a, m, -1, 1, DIAGOPS_NORM_FROBENIUS));
    check(diagops_band_indices(pairs[0], pairs[1], n, n, 0, 0, DIAGOPS_BY_ROWS));
}

static void view_calls(int64_t n) {
    const int64_t shape[2] = {n, n};
    const diagops_scalar two = diagops_scalar_real(2);
    diagops_view m = {NULL, 0, 0, {0}, {0}}, other = m;
    DLTensor tensor;
    check(diagops_view_of_bytes(&m, a, DIAGOPS_F32, 2, shape, NULL));
    if (diagops_view_to_dlpack(&tensor, &m) == DIAGOPS_OK) check(diagops_view_from_dlpack(&other, &tensor));
    check(diagops_view_flip(&other, &other, 0));
    check(diagops_view_slice(&other, &other, 0, 0, n));
    check(diagops_view_transpose(&other, &other, 0, 1));
    check(diagops_view_matrix_axes(&other, &other, 1, 0));
    check(diagops_nd_position_mask(&m, NULL, NULL, NULL, NULL, 0, 1, two, two));
    check(diagops_nd_tri(&other, 0));
    check(diagops_nd_band_mask(&m, 0, 1, two, two));
    check(diagops_nd_diag_shift(&m, 0, two));
    check(diagops_nd_mirror(&m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC));
    check(diagops_nd_diag_stack_shape(&other, &m, 0, 1, DIAGOPS_ALIGN_LEFT_LEFT));
    other.data = b;
    check(diagops_nd_diag_stack(&other, &m, 0, 1, DIAGOPS_ALIGN_LEFT_LEFT, two));
    check(diagops_nd_diagonal_shape(&other, &m, 0, 0, 1));
    other.data = b;
    check(diagops_nd_diagonal(&other, &m, 0, 0, 1));
    check(diagops_nd_tensor_diag(&m, &other));
    failures += a[0] != 4 || a[1] != 0;
}

int main(int argc, char **argv) {
    (void)argv;
    typed_calls(1, 4);
    typed_calls(argc + 1, argc + 19);
    view_calls(argc + 5);
    return failures;
}
