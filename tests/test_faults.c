/* Kinds of fault that other libraries have shipped: the known example, then the kind across all calls. */
#include "harness/compare.h"
#include "harness/numbers.h"
#include "harness/reference.h"
#include "harness/support.h"

#include <math.h>

extern const subject subject_baseline;

static const int A[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

/* Holds every call with a matrix to the reference, typed and nd_, for one layout and band. The memory around the
 * selected elements is random bits, so NaN and infinity are among what a call must ignore or keep. */
static void compare_everywhere(diagops_layout m, int64_t k_lo, int64_t k_hi) {
    static rng g = {5};
    for (int n = 0; n < 2 * TENSOR_DIAG; ++n) {
        request r = {.call = (call_id)(n / 2),
                     .k_lo = k_lo,
                     .k_hi = k_hi,
                     .option = first_option((call_id)(n / 2)),
                     .uplo = DIAGOPS_LOWER,
                     .axis1 = 1,
                     .axis2 = 2};
        r.typed = n % 2 && r.call < COPY;
        *leading_view(&r) = (diagops_view){NULL,
                                           (diagops_dtype)between(&g, 1, LAST_DTYPE),
                                           3,
                                           {m.batch, m.rows, m.cols},
                                           {m.batch_stride, m.row_stride, m.col_stride}};
        const bool stack = has_argument(r.call, STACK);
        if (stack && k_lo <= k_hi && (uint64_t)k_hi - (uint64_t)k_lo > 100) r.k_lo = r.k_hi;
        if (has_trait(r.call, SQUARE) && m.rows != m.cols) continue;
        if (!reference_takes(r.call, leading_view(&r)->dtype, r.option)) leading_view(&r)->dtype = DIAGOPS_F32;
        complete_request(&r);
        choose_constants(&r, &g);
        cr_expect(agrees(&subject_baseline, r, false, &g));
    }
}

Test(faults, offsets_do_not_overflow) {
    const diagops_layout m = diagops_row_major(3, 4);
    int d[12];
    expect_ok(diagops_triu(d, m, A, m, INT64_MAX));
    expect_array(int, d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    expect_ok(diagops_triu(d, m, A, m, INT64_MIN));
    cr_expect_arr_eq(d, A, sizeof A);
    expect_ok(diagops_tril(d, m, A, m, INT64_MIN));
    expect_array(int, d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    static const int64_t ks[] = {INT64_MIN,     INT64_MIN + 1, -((int64_t)1 << 32), 0, (int64_t)1 << 32,
                                 INT64_MAX - 1, INT64_MAX};
    for (size_t n = 0; n < COUNT(ks) * COUNT(ks); ++n) {
        compare_everywhere(m, ks[n / COUNT(ks)], ks[n % COUNT(ks)]);
        compare_everywhere(diagops_col_major(3, 4), ks[n / COUNT(ks)], ks[n % COUNT(ks)]);
        compare_everywhere(diagops_batched(5, diagops_row_major(20, 20)), ks[n / COUNT(ks)], ks[n % COUNT(ks)]);
    }
}

Test(faults, rectangles_do_not_wrap) {
    int d[10] = {0};
    expect_ok(diagops_diag_fill(d, diagops_row_major(5, 2), 0, 7));
    expect_ok(diagops_diag_fill(d, diagops_row_major(5, 2), 2, 8));
    expect_ok(diagops_diag_fill(d, diagops_row_major(5, 2), -5, 8));
    expect_array(int, d, 7, 0, 0, 7, 0, 0, 0, 0, 0, 0);
    for (int64_t k = -6; k <= 6; ++k) {
        compare_everywhere(diagops_row_major(5, 2), k, k + 1);
        compare_everywhere(diagops_row_major(2, 5), k, k + 1);
    }
}

Test(faults, masks_select_and_do_not_multiply) {
    const diagops_layout m = diagops_row_major(2, 2);
    float d[4];
    expect_ok(diagops_tril(d, m, (float[]){1, INFINITY, 2, 3}, m, 0));
    expect_array(float, d, 1, 0, 2, 3);
    expect_ok(diagops_trace(d, ((float[]){1, INFINITY, NAN, 3}), m, 0));
    cr_expect_eq(d[0], 4);
}

Test(faults, moves_keep_every_bit) {
    const uint32_t odd[4] = {0x7F800001, 0xFFC12345, 0x80000000, 0x00000001};
    const diagops_layout m = diagops_row_major(2, 2);
    float d[4];
    expect_ok(diagops_band_copy(d, diagops_transposed(m), (const float *)odd, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX));
    expect_array(uint32_t, d, odd[0], odd[2], odd[1], odd[3]);
}

Test(faults, the_stride_of_an_axis_of_length_one_is_ignored) {
    static const int64_t odd[] = {0, -3, 1, INT64_MAX, INT64_MIN};
    for (size_t n = 0; n < COUNT(odd); ++n) {
        compare_everywhere((diagops_layout){1, 1, 9, odd[n], odd[n], 1}, 0, 2);
        compare_everywhere((diagops_layout){2, 9, 1, 9, 1, odd[n]}, -2, 0);
        compare_everywhere((diagops_layout){1, 1, 1, odd[n], odd[n], odd[n]}, 0, 0);
    }
}

static bool passes_stride_test(diagops_layout m) {
    const int64_t down = llabs(m.row_stride), along = llabs(m.col_stride);
    return (m.rows == 1 || down > (along <= down ? along * (m.cols - 1) : 0)) &&
           (m.cols == 1 || along > (down <= along ? down * (m.rows - 1) : 0));
}

Test(faults, one_matrix_meets_the_whole_stride_test) {
    for (int64_t shape = 0; shape < 9; ++shape) {
        for (int64_t down = -7; down <= 7; ++down) {
            for (int64_t along = -7; along <= 7; ++along) {
                const diagops_layout m = diagops_strided(1 + shape / 3, 1 + shape % 3, down, along);
                float a[57] = {0};
                const diagops_status status = diagops_band_fill(a + 28, m, -2, 2, 1.0F);
                cr_assert_eq(status, passes_stride_test(m) ? DIAGOPS_OK : DIAGOPS_ERR_STRIDE);
                int64_t written = 0;
                for (int n = 0; n < 57; ++n) written += a[n] == 1;
                cr_assert_eq(written, status == DIAGOPS_OK ? m.rows * m.cols : 0);
            }
        }
    }
}

Test(faults, the_kept_triangle_is_not_overwritten) {
    const diagops_layout m = diagops_col_major(2, 2);
    int d[4] = {-1, -2, -3, -4};
    expect_ok(diagops_band_copy(d, m, A, m, 0, DIAGOPS_K_MAX));
    expect_array(int, d, 1, -2, 3, 4);
    for (int64_t n = 2; n < 80; n += 7) {
        compare_everywhere(diagops_batched(3, diagops_row_major(n, n)), 0, DIAGOPS_K_MAX);
        compare_everywhere(diagops_col_major(n, n), -n, 0);
    }
}

Test(faults, sums_are_wide) {
    const diagops_layout m = diagops_row_major(2, 2);
    uint64_t unsigned_sum = 0;
    int64_t sum = 0;
    float real = 0;
    expect_ok(diagops_trace(&unsigned_sum, ((uint8_t[]){200, 0, 0, 100}), m, 0));
    cr_expect_eq(unsigned_sum, 300);
    expect_ok(diagops_trace(&sum, ((int32_t[]){INT32_MIN, 0, 0, INT32_MIN}), m, 0));
    cr_expect_eq(sum, -((int64_t)1 << 32));
    expect_ok(diagops_trace(&sum, ((bool[]){true, false, false, true}), m, 0));
    cr_expect_eq(sum, 2);
    const diagops_f16 most[4] = {{0x7BFF}, {0x7BFF}, {0x7BFF}, {0x7BFF}};
    expect_ok(diagops_trace(&real, most, m, 0));
    cr_expect_eq(real, 131008);
}

Test(faults, interleaved_arguments_that_share_no_element) {
    int x[18];
    for (int n = 0; n < 18; ++n) x[n] = n;
    const diagops_layout m = diagops_strided(3, 3, 6, 2);
    expect_ok(diagops_tril(x + 1, m, x, m, 0));
    expect_array(int, x, 0, 0, 2, 0, 4, 0, 6, 6, 8, 8, 10, 0, 12, 12, 14, 14, 16, 16);
}
