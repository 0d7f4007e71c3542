/* Known answers for the matrix calls, through their unsuffixed names. */
#include "harness/support.h"

#include <math.h>

static const int A[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
static const diagops_layout M = {1, 3, 4, 0, 4, 1};
static int d[24];

static int *nines(void) {
    for (size_t n = 0; n < COUNT(d); ++n) d[n] = -9;
    return d;
}

Test(answers, fills) {
    expect_ok(diagops_tri(nines(), M, 1));
    expect_array(int, d, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, -9);
    expect_ok(diagops_eye(nines(), M, -1));
    expect_array(int, d, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -9);
    expect_ok(diagops_band_mask(nines(), M, 0, 1, 7, 3));
    expect_array(int, d, 7, 7, 3, 3, 3, 7, 7, 3, 3, 3, 7, 7, -9);
    expect_ok(diagops_band_fill(nines(), M, 2, DIAGOPS_K_MAX, 7));
    expect_array(int, d, -9, -9, 7, 7, -9, -9, -9, 7, -9, -9, -9, -9);
}

Test(answers, masks) {
    expect_ok(diagops_tril(nines(), M, A, M, 0));
    expect_array(int, d, 1, 0, 0, 0, 5, 6, 0, 0, 9, 10, 11, 0, -9);
    expect_ok(diagops_triu(nines(), diagops_col_major(3, 4), A, M, 1));
    expect_array(int, d, 0, 0, 0, 2, 0, 0, 3, 7, 0, 4, 8, 12, -9);
    expect_ok(diagops_band_keep(nines(), M, A, M, -1, 0, 77));
    expect_array(int, d, 1, 77, 77, 77, 5, 6, 77, 77, 77, 10, 11, 77);
    expect_ok(diagops_band_copy(nines(), M, A, M, 1, 2));
    expect_array(int, d, -9, 2, 3, -9, -9, -9, 7, 8, -9, -9, -9, 12);
}

Test(answers, diagonals) {
    expect_ok(diagops_diag(nines(), M, (int[]){5, 6}, 2));
    expect_array(int, d, 0, 0, 5, 0, 0, 0, 0, 6, 0, 0, 0, 0, -9);
    expect_ok(diagops_diag_get(nines(), A, M, -1));
    expect_array(int, d, 5, 10, -9);
    expect_ok(diagops_diag_set(nines(), M, A, 0));
    expect_ok(diagops_diag_fill(d, M, 3, 40));
    expect_array(int, d, 1, -9, -9, 40, -9, 2, -9, -9, -9, -9, 3, -9);
    expect_ok(diagops_diag_shift(d, M, 0, 10));
    expect_ok(diagops_diag_scale(d, M, 0, 2));
    expect_ok(diagops_diag_add(d, M, A, -1));
    expect_array(int, d, 22, -9, -9, 40, -8, 24, -9, -9, -9, -7, 26, -9);
    int64_t sums[2];
    expect_ok(diagops_trace(sums, A, diagops_batched(2, diagops_row_major(2, 3)), 1));
    expect_array(int64_t, sums, 8, 20);
}

Test(answers, packed) {
    int64_t rows[6], cols[6];
    expect_ok(diagops_pack(nines(), A, M, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS));
    expect_array(int, d, 1, 5, 6, 9, 10, 11, -9);
    expect_ok(diagops_pack(nines(), A, M, DIAGOPS_K_MIN, 0, DIAGOPS_BY_COLS));
    expect_array(int, d, 1, 5, 9, 6, 10, 11, -9);
    expect_ok(diagops_unpack(nines(), M, A, 2, 3, DIAGOPS_BY_ROWS));
    expect_array(int, d, -9, -9, 1, 2, -9, -9, -9, 3, -9, -9, -9, -9);
    expect_ok(diagops_unpack_fill(nines(), M, A, -1, 0, DIAGOPS_BY_COLS, 0));
    expect_array(int, d, 1, 0, 0, 0, 2, 3, 0, 0, 0, 4, 5, 0);
    expect_ok(diagops_band_indices(rows, cols, 3, 4, 1, 3, DIAGOPS_BY_COLS));
    expect_array(int64_t, rows, 0, 0, 1, 0, 1, 2);
    expect_array(int64_t, cols, 1, 2, 2, 3, 3, 3);
}

Test(answers, stacks) {
    int back[12];
    expect_ok(diagops_diag_stack(nines(), M, A, M, -1, 1, DIAGOPS_ALIGN_COLS, 0));
    expect_array(int, d, 0, 2, 7, 12, 1, 6, 11, 0, 5, 10, 0, 0, -9);
    expect_ok(diagops_diag_unstack_fill(back, M, d, M, -1, 1, DIAGOPS_ALIGN_COLS, -1));
    expect_array(int, back, 1, 2, -1, -1, 5, 6, 7, -1, -1, 10, 11, 12);
    expect_ok(diagops_diag_stack(nines(), diagops_row_major(3, 3), A, M, -3, -1, DIAGOPS_ALIGN_ROWS, 0));
    expect_array(int, d, 0, 5, 10, 0, 0, 9, 0, 0, 0, -9);
    expect_ok(diagops_diag_unstack(back, M, d, diagops_row_major(3, 3), -3, -1, DIAGOPS_ALIGN_ROWS));
    expect_array(int, back, 1, 2, -1, -1, 5, 6, 7, -1, 9, 10, 11, 12);
}

Test(answers, mirror) {
    const diagops_layout m = diagops_row_major(2, 2);
    diagops_c64 z[4] = {{1, 2}, {9, 9}, {3, 0.0F}, {5, -6}};
    expect_ok(diagops_mirror(z, m, DIAGOPS_LOWER, DIAGOPS_HERMITIAN));
    expect_array(diagops_c64, z, {1, 0.0F}, {3, -0.0F}, {3, 0.0F}, {5, 0.0F});
    int8_t x[4] = {1, -128, 9, 4};
    expect_ok(diagops_mirror(x, m, DIAGOPS_UPPER, DIAGOPS_SKEW));
    expect_array(int8_t, x, 0, -128, -128, 0);
    double y[4] = {-0.0, 0.0, 9, NAN};
    expect_ok(diagops_mirror(y, m, DIAGOPS_UPPER, DIAGOPS_SKEW));
    expect_array(double, y, 0.0, 0.0, -0.0, 0.0);
}

Test(answers, bandwidth) {
    int64_t out[2];
    expect_ok(diagops_bandwidth(out, A, M));
    expect_array(int64_t, out, 2, 3);
    expect_ok(diagops_bandwidth(out, ((float[]){0, NAN, -0.0F, -0.0F, 0, 0, 0, 0, 0}), diagops_row_major(3, 3)));
    expect_array(int64_t, out, 0, 1);
}

/* The source has 2^60 elements. */
Test(answers, bandwidth_stops_early_on_a_dense_matrix) {
    int64_t out[2];
    expect_ok(diagops_bandwidth(out, A, diagops_strided(1 << 30, 1 << 30, 0, 0)));
    expect_array(int64_t, out, (1 << 30) - 1, (1 << 30) - 1);
}

Test(answers, bandwidth_reads_a_broadcast_row_once) {
    const diagops_layout m = diagops_strided(1 << 20, 1 << 20, 0, 0);
    int64_t out[2] = {-1, -1};
    expect_ok(diagops_bandwidth(out, (float[]){0}, m));
    expect_array(int64_t, out, 0, 0);
    expect_ok(diagops_bandwidth(out, (float[]){1}, m));
    expect_array(int64_t, out, (1 << 20) - 1, (1 << 20) - 1);
}

Test(answers, arithmetic_by_type) {
    const diagops_layout one = diagops_row_major(1, 1), two = diagops_strided(2, 2, 1, 0);
    int32_t wraps = INT32_MAX;
    expect_ok(diagops_diag_shift(&wraps, one, 0, 1));
    cr_expect_eq(wraps, INT32_MIN);
    uint16_t square = 65535;
    expect_ok(diagops_diag_scale_u16(&square, one, 0, 65535));
    cr_expect_eq(square, 1);
    bool truth = true;
    expect_ok(diagops_diag_shift(&truth, one, 0, true));
    expect_array(uint8_t, &truth, 1);
    diagops_f16 tie = diagops_f16_from_f32(2050);
    expect_ok(diagops_diag_shift(&tie, one, 0, diagops_f16_from_f32(1)));
    cr_expect_eq(diagops_f16_to_f32(tie), 2052);
    diagops_c128 z = {1, 2};
    expect_ok(diagops_diag_scale(&z, one, 0, diagops_c128_make(3, 4)));
    expect_array(diagops_c128, &z, {-5, 10});

    float sum = 0;
    expect_ok(diagops_trace(&sum, ((float[]){16777216, 1, 1, 1, 1}), diagops_strided(5, 5, 1, 0), 0));
    cr_expect_eq(sum, 16777220, "f32 sums in double");
    expect_ok(diagops_trace(&sum, ((float[]){-0.0F, -0.0F}), two, 0));
    expect_array(float, &sum, 0.0F);
    expect_ok(diagops_trace(&sum, ((float[]){-0.0F}), one, 0));
    expect_array(float, &sum, 0.0F);
}

Test(answers, unsuffixed_names_take_every_integer_type) {
#define CHECK_INTEGER(T, Sum)                                                               \
    do {                                                                                    \
        T x[4] = {(T)-1, 2, 3, (T)-1};                                                      \
        Sum sum = 0;                                                                        \
        expect_ok(diagops_triu(x, diagops_row_major(2, 2), x, diagops_row_major(2, 2), 0)); \
        expect_array(T, x, (T)-1, 2, 0, (T)-1);                                             \
        expect_ok(diagops_trace(&sum, (const T *)x, diagops_row_major(2, 2), 0));           \
        cr_expect_eq(sum, 2 * (Sum)(T)-1, #T);                                              \
    } while (0)
    CHECK_INTEGER(signed char, int64_t);
    CHECK_INTEGER(unsigned char, uint64_t);
    CHECK_INTEGER(short, int64_t);
    CHECK_INTEGER(int, int64_t);
    CHECK_INTEGER(unsigned, uint64_t);
    CHECK_INTEGER(long, int64_t);
    CHECK_INTEGER(unsigned long, uint64_t);
    CHECK_INTEGER(long long, int64_t);
    CHECK_INTEGER(unsigned long long, uint64_t);
#if CHAR_MIN < 0
    CHECK_INTEGER(char, int64_t);
#else
    CHECK_INTEGER(char, uint64_t);
#endif
}

Test(answers, arguments_are_evaluated_once) {
    int *p = nines();
    expect_ok(diagops_eye(p++, diagops_row_major(1, 1), 0));
    cr_expect_eq(p, d + 1);
    expect_array(int, d, 1, -9);
}
