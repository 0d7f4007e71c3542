/* Sizes past 32 bits, and past the default threshold for streaming stores. */
#define _DEFAULT_SOURCE /* NOLINT: for MAP_ANONYMOUS */
#include "harness/support.h"

#include <stdlib.h>
#include <sys/mman.h>

Test(huge, counts) {
    cr_expect_eq(diagops_band_count(65537, 65537, DIAGOPS_K_MIN, 0), 2147581953);
    cr_expect_eq(diagops_band_count(4294967295, 4294967295, DIAGOPS_K_MIN, 0), 9223372034707292160);
    cr_expect_eq(diagops_band_count(4294967296, 4294967296, DIAGOPS_K_MIN, 0), -1);
    cr_expect_eq(diagops_band_count(INT64_MAX, INT64_MAX, 0, 0), INT64_MAX);
    cr_expect_eq(diagops_band_count(INT64_MAX, INT64_MAX, 0, 1), -1);
    cr_expect_eq(diagops_band_count(1, INT64_MAX, DIAGOPS_K_MIN, DIAGOPS_K_MAX), INT64_MAX);
    cr_expect_eq(diagops_band_count(INT64_MAX, INT64_MAX, INT64_MAX - 3, DIAGOPS_K_MAX), 6);
}

Test(huge, positions_in_a_far_corner) {
    int64_t rows[3], cols[3];
    expect_ok(diagops_band_indices(rows, cols, INT64_MAX, INT64_MAX, DIAGOPS_K_MIN, 2 - INT64_MAX, DIAGOPS_BY_ROWS));
    expect_array(int64_t, rows, INT64_MAX - 2, INT64_MAX - 1, INT64_MAX - 1);
    expect_array(int64_t, cols, 0, 0, 1);
}

Test(huge, a_far_corner_of_a_broadcast_source) {
    const double x[2] = {4, 5};
    const int64_t rows = INT64_MAX / 2;
    double d[4];
    expect_ok(diagops_pack(d, x, diagops_strided(rows, 2, 0, 1), DIAGOPS_K_MIN, 2 - rows, DIAGOPS_BY_ROWS));
    expect_array(double, d, 4, 4, 5);
    expect_ok(diagops_pack(d, x, diagops_strided(rows, 2, 0, 1), 0, 1, DIAGOPS_BY_COLS));
    expect_array(double, d, 4, 5, 5);
    expect_ok(diagops_diag_stack(d, diagops_row_major(2, 2), x, diagops_strided(2, rows, 1, 0), rows - 2, rows - 1,
                                 DIAGOPS_ALIGN_ROWS, 0));
    expect_array(double, d, 4, 0, 4, 5);
}

#if PTRDIFF_MAX > INT32_MAX
/* Address space of which only the touched pages become memory. */
static uint8_t *sparse(int64_t bytes) {
    uint8_t *const p =
        mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    cr_assert_neq(p, MAP_FAILED);
#ifdef MADV_NOHUGEPAGE
    madvise(p, (size_t)bytes, MADV_NOHUGEPAGE);
#endif
    return p;
}

/* A dense matrix of more than 2^32 elements, whose last two rows and columns are a corner of a band. */
Test(huge, a_matrix_of_more_than_2_to_the_32_elements) {
    const int64_t n = 65540, k = 2 - n;
    const diagops_layout m = diagops_row_major(n, n), stack = diagops_row_major(2, 2);
    uint8_t *const x = sparse(n * n), *const last_row = x + (n - 1) * n, small[4];
    uint64_t sum = 0;
    expect_ok(diagops_band_fill(x, m, DIAGOPS_K_MIN, k, 3));
    expect_ok(diagops_diag_set(x, m, (uint8_t[]){10, 20}, k));
    expect_ok(diagops_diag_shift(x, m, k, 1));
    expect_ok(diagops_diag_scale(x, m, k, 2));
    expect_ok(diagops_diag_add(x, m, (uint8_t[]){1, 2}, k));
    expect_array(uint8_t, last_row, 3, 44, 0);
    expect_ok(diagops_diag_get(small, x, m, k));
    expect_array(uint8_t, small, 23, 44);
    expect_ok(diagops_trace(&sum, x, m, k));
    cr_expect_eq(sum, 67);
    expect_ok(diagops_pack(small, x, m, DIAGOPS_K_MIN, k, DIAGOPS_BY_ROWS));
    expect_array(uint8_t, small, 23, 3, 44);
    expect_ok(diagops_unpack(x, m, (uint8_t[]){1, 2, 3}, DIAGOPS_K_MIN, k, DIAGOPS_BY_COLS));
    expect_ok(diagops_diag_stack(small, stack, x, m, k - 1, k, DIAGOPS_ALIGN_LEFT_LEFT, 9));
    expect_array(uint8_t, small, 1, 3, 2, 9);
    expect_ok(diagops_diag_unstack(x, m, (uint8_t[]){5, 6, 7, 8}, stack, k - 1, k, DIAGOPS_ALIGN_LEFT_LEFT));
    expect_array(uint8_t, last_row, 7, 6, 0);
    expect_ok(diagops_diag_fill(x, m, 0, 1));
    cr_expect_eq(last_row[n - 1], 1);
    munmap(x, (size_t)(n * n));
}

/* The calls that touch every element, on few elements that lie more than 2^32 apart. */
Test(huge, offsets_of_more_than_2_to_the_32) {
    const int64_t n = 40, ld = (int64_t)1 << 27;
    const diagops_layout far = diagops_row_major_ld(n, n, ld), near = diagops_row_major(n, n);
    uint8_t *const x = sparse(n * ld), *const last_row = x + (n - 1) * ld, copy[40 * 40];
    int64_t widths[2];
    expect_ok(diagops_tri(x, far, -38));
    expect_array(uint8_t, last_row, 1, 1, 0);
    expect_ok(diagops_mirror(x, far, DIAGOPS_LOWER, DIAGOPS_SKEW));
    expect_array(uint8_t, x + 37, 0, 255, 255, 0);
    expect_ok(diagops_triu(copy, near, x, diagops_transposed(far), 0));
    expect_array(uint8_t, copy + 37, 0, 1, 1, 0);
    expect_ok(diagops_band_keep(x, far, x, far, -38, 0, 0));
    expect_ok(diagops_bandwidth(widths, x, far));
    expect_array(int64_t, widths, 38, 0);
    expect_ok(diagops_eye(x, far, -38));
    expect_array(uint8_t, last_row, 0, 1, 0);
    const diagops_view view = {x, DIAGOPS_U8, 4, {2, 20, 2, 20}, {20 * ld, ld, 20, 1}},
                       v = VIEW_OF(copy, DIAGOPS_U8, 2, 20);
    expect_ok(diagops_nd_tensor_diag(&view, &v));
    expect_array(uint8_t, last_row + 38, 0, 1, 0);
    munmap(x, (size_t)(n * ld));
}

/* A matrix of 2^36 lines of 4 bytes, of which only those near either end can be touched. A call that visits
 * any other line ends on a fault, and one that only counts through them takes minutes. */
enum { LINE = 4, END = 1 << 16 };
static const int64_t LINES = (int64_t)1 << 36;

static uint8_t *with_only_its_ends(void) {
    uint8_t *const p =
        mmap(NULL, (size_t)(LINES * LINE), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    cr_assert_neq(p, MAP_FAILED);
    cr_assert_eq(mprotect(p, END, PROT_READ | PROT_WRITE), 0);
    cr_assert_eq(mprotect(p + LINES * LINE - END, END, PROT_READ | PROT_WRITE), 0);
    return p;
}

/* Diagonals k - 1 to k + 1 have 11 elements, in the five lines from `lines` on. */
static void expect_only_the_band_visited(uint8_t *x, uint8_t *y, diagops_layout m, int64_t k, const uint8_t *lines) {
    const int64_t lo = k - 1, hi = k + 1;
    uint8_t packed[11];
    double norm = 0;
    cr_assert_eq(diagops_band_count(m.rows, m.cols, lo, hi), sizeof packed);
    expect_ok(diagops_band_fill(y, m, lo, hi, 3));
    expect_ok(diagops_band_copy(x, m, y, m, lo, hi));
    expect_ok(diagops_band_scale(x, m, lo, hi, 2));
    expect_ok(diagops_band_axpby(x, m, y, m, lo, hi, 5, 1));
    for (diagops_norm kind = DIAGOPS_NORM_MAX; kind <= DIAGOPS_NORM_FROBENIUS; ++kind) {
        static const double squares[] = {0, 1, 9, 9, 11};
        expect_ok(diagops_band_norm(&norm, x, m, lo, hi, kind));
        cr_expect_float_eq(norm * norm, 21 * 21 * squares[kind], 1e-9);
    }
    for (diagops_order order = DIAGOPS_BY_ROWS; order <= DIAGOPS_BY_COLS; ++order) {
        expect_ok(diagops_pack(packed, x, m, lo, hi, order));
        for (size_t n = 0; n < sizeof packed; ++n) cr_expect_eq(packed[n]++, 20 + order);
        expect_ok(diagops_unpack(x, m, packed, lo, hi, order));
    }
    int sum = 0;
    for (int n = 0; n < 5 * LINE; ++n) sum += lines[n];
    cr_expect_eq(sum, 11 * 23);
}

/* Tall and wide, with the band at the first lines and at the last. */
Test(huge, lines_that_a_band_misses_are_never_visited) {
    const diagops_layout tall = diagops_row_major(LINES, LINE);
    for (int n = 0; n < 4; ++n) {
        uint8_t *const x = with_only_its_ends(), *const y = with_only_its_ends();
        const int64_t k = n / 2 ? LINES - LINE : 0;
        expect_only_the_band_visited(x, y, n % 2 ? diagops_transposed(tall) : tall, n % 2 ? k : -k,
                                     k ? x + (LINES - 5) * LINE : x);
        munmap(x, (size_t)(LINES * LINE));
        munmap(y, (size_t)(LINES * LINE));
    }
}

/* In place it is the other way round: the lines that are wholly in the band need no visit. */
Test(huge, lines_that_stay_in_place_are_never_visited) {
    const diagops_layout tall = diagops_row_major(LINES, LINE), wide = diagops_transposed(tall);
    uint8_t *const x = with_only_its_ends(), *const last = x + (LINES - 2) * LINE;
    memset(x, 7, END);
    memset(last, 7, 2 * LINE);
    expect_ok(diagops_tril(x, tall, x, tall, 1));
    expect_array(uint8_t, x, 7, 7, 0, 0, 7, 7, 7, 0, 7, 7, 7, 7);
    expect_ok(diagops_triu(x, wide, x, wide, 0));
    expect_array(uint8_t, x, 7, 0, 0, 0, 7, 7, 0, 0, 7, 7, 7, 0);
    expect_ok(diagops_band_keep(x, tall, x, tall, 3 - LINES, 2, 9));
    expect_array(uint8_t, x, 7, 0, 0, 9, 7, 7, 0, 0);
    expect_array(uint8_t, last, 9, 7, 7, 7, 9, 9, 7, 7);
    expect_ok(diagops_band_copy(x, tall, x, tall, DIAGOPS_K_MIN, DIAGOPS_K_MAX));
    munmap(x, (size_t)(LINES * LINE));
}
#endif

Test(huge, a_result_that_is_streamed) {
    const int64_t n = 2503;
    const diagops_layout m = diagops_row_major(n, n);
    cr_assert_gt(n * n * 4, DIAGOPS_STREAM_BYTES);
    float *const src = malloc((size_t)(n * n) * 4), *const dst = malloc((size_t)(n * n) * 4);
    expect_ok(diagops_band_mask(src, m, -5, 900, 2, 3));
    expect_ok(diagops_band_keep(dst, m, src, m, -700, 1000, 4));
    int64_t wrong = 0;
    for (int64_t at = 0; at < n * n; ++at) {
        const int64_t k = at % n - at / n;
        wrong += dst[at] != (k < -700 || k > 1000 ? 4.0F : k < -5 || k > 900 ? 3.0F : 2.0F);
    }
    cr_expect_eq(wrong, 0);
    free(src);
    free(dst);
}
