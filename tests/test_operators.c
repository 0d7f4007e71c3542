/* The five framework operators, each for every type. */
#include "harness/numbers.h"
#include "harness/reference.h"
#include "harness/support.h"

static unsigned char source[16 * 1296], result[16 * 1296];

/* Numbers that every type holds, with runs of ones and zeros for bool. */
static int64_t value_at(int64_t n, diagops_dtype dtype) {
    return dtype == DIAGOPS_BOOL ? n % 3 != 1 : 1 + n % 101;
}

/* Numbers a view's elements in C order of their indices, whatever its strides. */
static void number_elements(const diagops_view *v) {
    int64_t index[DIAGOPS_MAX_RANK], n = 0;
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        write_number(element_at(v, index), v->dtype, number_of(value_at(n++, v->dtype)));
    }
    memset(result, 0x5A, sizeof result);
}

static void expect_element(const diagops_view *v, const int64_t *index, int64_t wanted) {
    unsigned char bytes[16];
    write_number(bytes, v->dtype, number_of(wanted));
    cr_expect_arr_eq(element_at(v, index), bytes, (size_t)size_of(v->dtype), "%s", diagops_dtype_name(v->dtype));
}

static const int64_t halves[3][6] = {{5, 5}, {3, 4, 3, 4}, {2, 3, 4, 2, 3, 4}};
static const int64_t half_counts[3] = {5, 12, 24};

Test(operators, nd4j_diag_part) {
    EACH_DTYPE(dtype) {
        for (int form = 0; form < 6; ++form) {
            const int rank = form / 2 + 1, fortran = form % 2;
            diagops_view src = c_view(source, dtype, 2 * rank, halves[rank - 1]), dst;
            for (int axis = 0; fortran && axis < src.rank; ++axis)
                src.strides[axis] = axis ? src.strides[axis - 1] * src.shape[axis - 1] : 1;
            number_elements(&src);
            expect_ok(diagops_nd_tensor_diag_part_shape(&dst, &src));
            cr_assert_eq(dst.rank, rank);
            cr_expect_eq(dst.strides[fortran ? 0 : rank - 1], 1, "the result keeps the order");
            dst.data = result;
            expect_ok(diagops_nd_tensor_diag_part(&dst, &src));
            int64_t index[DIAGOPS_MAX_RANK], n = 0;
            for (bool more = first_index(&dst, index); more; more = next_index(&dst, index)) {
                expect_element(&dst, index, value_at(n++ * (half_counts[rank - 1] + 1), dtype));
            }
            cr_expect_eq(n, half_counts[rank - 1]);
        }
    }
}

Test(operators, nd4j_tri) {
    static const char *const wanted[] = {"000010001100", "100011001110", "111011111111"};
    static const int64_t ks[] = {-1, 0, 2};
    EACH_DTYPE(dtype) {
        for (int n = 0; n < 3; ++n) {
            const diagops_view dst = VIEW_OF(result, dtype, 3, 4);
            expect_ok(diagops_nd_tri(&dst, ks[n]));
            for (int at = 0; at < 12; ++at) expect_element(&dst, (int64_t[]){at / 4, at % 4}, wanted[n][at] - '0');
        }
    }
}

Test(operators, tensorflow_diag) {
    EACH_DTYPE(dtype) {
        for (int rank = 1; rank <= 3; ++rank) {
            const diagops_view src = c_view(source, dtype, rank, halves[rank - 1]);
            const int64_t count = half_counts[rank - 1];
            diagops_view dst;
            number_elements(&src);
            expect_ok(diagops_nd_tensor_diag_shape(&dst, &src));
            cr_assert_eq(dst.rank, 2 * rank);
            cr_assert_arr_eq(dst.shape, halves[rank - 1], (size_t)dst.rank * sizeof(int64_t));
            dst.data = result;
            expect_ok(diagops_nd_tensor_diag(&dst, &src));
            int64_t index[DIAGOPS_MAX_RANK], n = 0;
            for (bool more = first_index(&dst, index); more; more = next_index(&dst, index), ++n) {
                expect_element(&dst, index, n / count == n % count ? value_at(n / count, dtype) : 0);
            }
        }
    }
}

Test(operators, paddle_diag) {
    EACH_DTYPE(dtype) {
        for (int64_t k = -2; k <= 2; ++k) {
            const diagops_view src = VIEW_OF(source, dtype, 3);
            const int64_t n = 3 + (k < 0 ? -k : k);
            diagops_view dst;
            number_elements(&src);
            expect_ok(diagops_nd_diag_embed_shape(&dst, &src, k, 0, 1));
            expect_shape(dst, n, n);
            dst.data = result;
            expect_ok(diagops_nd_diag(&dst, &src, k));
            for (int64_t at = 0; at < n * n; ++at) {
                const int64_t i = at / n, j = at % n;
                expect_element(&dst, (int64_t[]){i, j}, j - i == k ? value_at(i < j ? i : j, dtype) : 0);
            }
        }
    }
}

Test(operators, paddle_diagonal) {
    /* Of a 2 x 3 x 4 array: offset, axis1, axis2, the result's shape, and the positions of its elements. */
    static const int cases[][11] = {{1, 1, 2, 2, 3, 1, 6, 11, 13, 18, 23},
                                    {-1, -1, -2, 2, 3, 1, 6, 11, 13, 18, 23},
                                    {0, 0, -1, 3, 2, 0, 13, 4, 17, 8, 21},
                                    {-2, -2, 0, 4, 1, 8, 9, 10, 11}};
    EACH_DTYPE(dtype) {
        for (size_t n = 0; n < COUNT(cases); ++n) {
            const int *const c = cases[n];
            const diagops_view src = VIEW_OF(source, dtype, 2, 3, 4);
            diagops_view dst;
            number_elements(&src);
            expect_ok(diagops_nd_diagonal_shape(&dst, &src, c[0], c[1], c[2]));
            expect_shape(dst, c[3], c[4]);
            dst.data = result;
            expect_ok(diagops_nd_diagonal(&dst, &src, c[0], c[1], c[2]));
            for (int at = 0; at < c[3] * c[4]; ++at)
                expect_element(&dst, (int64_t[]){at / c[4], at % c[4]}, value_at(c[5 + at], dtype));
        }
    }
}

/* A call that visited this source's 2^60 elements would never return. */
Test(operators, paddle_diagonal_costs_what_its_result_costs) {
    const uint8_t seven = 7;
    const int64_t huge = (int64_t)1 << 30;
    const diagops_view src = {(void *)&seven, DIAGOPS_U8, 2, {huge, huge}, {0, 0}},
                       dst = VIEW_OF(result, DIAGOPS_U8, 3);
    expect_ok(diagops_nd_diagonal(&dst, &src, huge - 3, 0, 1));
    expect_array(uint8_t, result, 7, 7, 7, 0);
}

/* [outer, 2, 3, 3] sliced from [outer, 3, 3, 3]. The long axis is cut into pieces, with a rest or without. */
Test(operators, batch_axes_that_do_not_merge) {
    enum { MOST = 1001 };
    static int32_t x[MOST][3][3][3], v[MOST + 1][2][3];
    for (int32_t n = 0; n < MOST * 27; ++n) ((int32_t *)x)[n] = n + 1;
    for (int64_t outer = 512; outer <= MOST; outer += MOST - 512) {
        const diagops_view src = {x, DIAGOPS_I32, 4, {outer, 2, 3, 3}, {27, 9, 3, 1}};
        const diagops_view dst = VIEW_OF(v, DIAGOPS_I32, outer, 2, 3);
        memset(v, 0, sizeof v);
        expect_ok(diagops_nd_diag_get(&dst, &src, 0));
        int wrong = 0;
        for (int64_t n = 0; n < (outer + 1) * 6; ++n)
            wrong += v[n / 6][n / 3 % 2][n % 3] != (n < outer * 6 ? x[n / 6][n / 3 % 2][n % 3][n % 3] : 0);
        cr_expect_eq(wrong, 0);
    }
}
