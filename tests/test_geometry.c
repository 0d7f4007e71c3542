/* Lengths, counts, positions and layouts, and the values that are part of the interface. */
#include "harness/support.h"

/* Walks a matrix in an order, and holds the band's count and positions to what it meets. */
static bool band_is_right(int64_t rows, int64_t cols, int64_t lo, int64_t hi, diagops_order order) {
    int64_t is[37], js[37], count = 0;
    memset(is, 0xFF, sizeof is);
    bool right = diagops_band_indices(is, js, rows, cols, lo, hi, order) == DIAGOPS_OK;
    for (int64_t n = 0; n < rows * cols; ++n) {
        const int64_t i = order == DIAGOPS_BY_ROWS ? n / cols : n % rows,
                      j = order == DIAGOPS_BY_ROWS ? n % cols : n / rows;
        if (j - i < lo || j - i > hi) continue;
        right &= is[count] == i && js[count] == j;
        ++count;
    }
    return right && is[count] == -1 && diagops_band_count(rows, cols, lo, hi) == count &&
           (lo != hi || diagops_diag_length(rows, cols, lo) == count);
}

Test(geometry, every_small_band) {
    static const int64_t ks[] = {INT64_MIN, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, INT64_MAX};
    for (int64_t shape = 0; shape < 49; ++shape) {
        for (size_t n = 0; n < COUNT(ks) * COUNT(ks); ++n) {
            const int64_t lo = ks[n / COUNT(ks)], hi = ks[n % COUNT(ks)];
            cr_assert(band_is_right(shape / 7, shape % 7, lo, hi, DIAGOPS_BY_ROWS) &&
                          band_is_right(shape / 7, shape % 7, lo, hi, DIAGOPS_BY_COLS),
                      "shape %d, band %d", (int)shape, (int)n);
        }
    }
    cr_expect_eq(diagops_diag_length(-1, 3, 0), -1);
    cr_expect_eq(diagops_band_count(0, -1, 0, 0), -1);
}

Test(geometry, tile_k) {
    cr_expect_eq(diagops_tile_k(1, 10, 4), 7);
    cr_expect_eq(diagops_tile_k(1, 4, 10), -5);
    cr_expect_eq(diagops_tile_k(DIAGOPS_K_MIN, 10, 0), DIAGOPS_K_MIN);
    cr_expect_eq(diagops_tile_k(DIAGOPS_K_MAX, 0, 10), DIAGOPS_K_MAX);
    cr_expect_eq(diagops_tile_k(INT64_MAX - 1, 10, 0), INT64_MAX);
    cr_expect_eq(diagops_tile_k(-2, 0, INT64_MAX), INT64_MIN);
    cr_expect_eq(diagops_tile_k(5, INT64_MAX, INT64_MAX), 5);
}

#define expect_layout(m, ...) expect_array(int64_t, ((diagops_layout[]){m}), __VA_ARGS__)

Test(geometry, layouts) {
    expect_layout(diagops_row_major(3, 4), 1, 3, 4, 0, 4, 1);
    expect_layout(diagops_col_major(3, 4), 1, 3, 4, 0, 1, 3);
    expect_layout(diagops_row_major_ld(3, 4, 9), 1, 3, 4, 0, 9, 1);
    expect_layout(diagops_col_major_ld(3, 4, 9), 1, 3, 4, 0, 1, 9);
    expect_layout(diagops_batched(5, diagops_col_major_ld(3, 4, 9)), 5, 3, 4, 36, 1, 9);
    expect_layout(diagops_transposed(diagops_batched(2, diagops_strided(3, 4, -10, 2))), 2, 4, 3, 30, 2, -10);
    expect_layout(diagops_batched(2, diagops_strided(3, 4, INT64_MIN, 1)), 2, 3, 4, INT64_MAX, INT64_MIN, 1);
}

Test(geometry, enum_values) {
    expect_array(int32_t,
                 ((int32_t[]){DIAGOPS_OK, DIAGOPS_ERR_NULL, DIAGOPS_ERR_RANK, DIAGOPS_ERR_SHAPE, DIAGOPS_ERR_STRIDE,
                              DIAGOPS_ERR_AXIS, DIAGOPS_ERR_DTYPE, DIAGOPS_ERR_DTYPE_DISABLED, DIAGOPS_ERR_OVERFLOW,
                              DIAGOPS_ERR_OVERLAP, DIAGOPS_ERR_VALUE}),
                 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    expect_array(int32_t,
                 ((int32_t[]){DIAGOPS_BY_ROWS, DIAGOPS_BY_COLS, DIAGOPS_LOWER, DIAGOPS_UPPER, DIAGOPS_SYMMETRIC,
                              DIAGOPS_HERMITIAN, DIAGOPS_SKEW}),
                 1, 2, 1, 2, 11, 12, 13);
    expect_array(int32_t,
                 ((int32_t[]){DIAGOPS_ALIGN_LEFT_LEFT, DIAGOPS_ALIGN_LEFT_RIGHT, DIAGOPS_ALIGN_RIGHT_LEFT,
                              DIAGOPS_ALIGN_RIGHT_RIGHT, DIAGOPS_ALIGN_COLS, DIAGOPS_ALIGN_ROWS}),
                 1, 2, 3, 4, 5, 6);
    static const char *const names[] = {"unknown", "bool", "i8",     "i16",    "i32",    "i64", "u8",
                                        "u16",     "u32",  "u64",    "f16",    "bf16",   "f32", "f64",
                                        "c64",     "c128", "f8e4m3", "f8e5m2", "unknown"};
    static const size_t sizes[] = {0, 1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16, 1, 1, 0};
    for (diagops_dtype dtype = 0; dtype <= 18; ++dtype) {
        cr_expect_str_eq(diagops_dtype_name(dtype), names[dtype]);
        cr_expect_eq(diagops_dtype_size(dtype), sizes[dtype]);
    }
    cr_expect_eq(diagops_dtype_size(INT32_MIN), 0);
}
