/* The view builders and the shape queries. */
#include "harness/support.h"

static const int32_t A[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

Test(views, of) {
    diagops_view v;
    expect_ok(diagops_view_of(&v, A, DIAGOPS_I32, 3, (int64_t[]){2, 3, 2}, NULL));
    expect_array(int64_t, v.strides, 6, 2, 1);
    cr_expect(v.data == A && v.dtype == DIAGOPS_I32 && diagops_view_count(&v) == 12);
    expect_ok(diagops_view_of(&v, NULL, DIAGOPS_I32, 2, v.shape + 1, v.strides));
    expect_shape(v, 3, 2);
    expect_array(int64_t, v.strides, 6, 2);
    expect_ok(diagops_view_of(&v, A, DIAGOPS_I32, 0, NULL, NULL));
    cr_expect_eq(diagops_view_count(&v), 1);
    expect_ok(diagops_view_of(&v, NULL, DIAGOPS_I32, 3, (int64_t[]){0, INT64_MAX, INT64_MAX}, NULL));
    cr_expect_eq(diagops_view_count(&v), 0);
}

Test(views, are_zeros_beyond_their_rank) {
    const diagops_view wanted = VIEW_OF(A, DIAGOPS_I32, 3, 4);
    diagops_view built[3];
    memset(built, 0xFF, sizeof built);
    expect_ok(diagops_view_of(&built[0], A, DIAGOPS_I32, 2, wanted.shape, NULL));
    expect_ok(diagops_view_of_bytes(&built[1], A, DIAGOPS_I32, 2, wanted.shape, (int64_t[]){16, 4}));
    expect_ok(diagops_view_slice(&built[2], &wanted, 0, 0, 3));
    for (size_t n = 0; n < COUNT(built); ++n) cr_expect_arr_eq(&built[n], &wanted, sizeof wanted);
}

Test(views, of_bytes) {
    diagops_view v;
    expect_ok(diagops_view_of_bytes(&v, A, DIAGOPS_I32, 2, (int64_t[]){3, 4}, (int64_t[]){-16, 4}));
    expect_array(int64_t, v.strides, -4, 1);
    expect_ok(diagops_view_of_bytes(&v, A, DIAGOPS_I32, 2, (int64_t[]){3, 4}, NULL));
    expect_array(int64_t, v.strides, 4, 1);
    expect_ok(diagops_view_of_bytes(&v, A, DIAGOPS_I32, 2, (int64_t[]){1, 4}, (int64_t[]){3, 4}));
    expect_ok(diagops_view_of_bytes(&v, A, DIAGOPS_I32, 2, (int64_t[]){0, 4}, (int64_t[]){4, 3}));
    expect_status(diagops_view_of_bytes(&v, A, DIAGOPS_I32, 2, (int64_t[]){3, 4}, (int64_t[]){18, 4}),
                  DIAGOPS_ERR_STRIDE);
    expect_status(diagops_view_of_bytes(&v, A, 0, 1, (int64_t[]){3}, (int64_t[]){4}), DIAGOPS_ERR_DTYPE);
}

Test(views, a_failed_builder_leaves_out_alone) {
    const diagops_view m = VIEW_OF(A, DIAGOPS_I32, 3, 4);
    diagops_view v = m;
    expect_status(diagops_view_of(&v, A, DIAGOPS_I32, 17, m.shape, NULL), DIAGOPS_ERR_RANK);
    expect_status(diagops_view_of(&v, A, DIAGOPS_I32, 1, NULL, NULL), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_of(&v, A, DIAGOPS_I32, 1, (int64_t[]){-1}, NULL), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_view_of(&v, A, DIAGOPS_I32, 1, (int64_t[]){INT64_MAX / 2}, NULL), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_view_transpose(&v, &m, 0, 2), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_transpose(&v, &m, 1, -1), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_flip(&v, &m, -3), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_flip(&v, NULL, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_slice(&v, &m, 0, 1, 3), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_view_slice(&v, &m, 0, -1, 1), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_view_slice(&v, &m, 0, INT64_MAX, INT64_MAX), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_view_diagonal(&v, &m, 0, 0, 0), DIAGOPS_ERR_AXIS);
    cr_expect_arr_eq(&v, &m, sizeof m);
    v.shape[0] = -1;
    cr_expect_eq(diagops_view_count(&v), -1);
    v.shape[0] = INT64_MAX;
    cr_expect_eq(diagops_view_count(&v), -1);
    cr_expect_eq(diagops_view_count(NULL), -1);
}

Test(views, builders_chain_in_place) {
    int32_t d[3];
    diagops_view v = VIEW_OF(A, DIAGOPS_I32, 3, 4);
    const diagops_view out = VIEW_OF(d, DIAGOPS_I32, 2);
    expect_ok(diagops_view_flip(&v, &v, -1));
    expect_ok(diagops_view_slice(&v, &v, 0, 1, 2));
    expect_ok(diagops_view_transpose(&v, &v, 0, 1));
    expect_shape(v, 4, 2);
    expect_ok(diagops_view_diagonal(&v, &v, -1, 0, 1));
    expect_ok(diagops_nd_copy(&out, &v));
    expect_array(int32_t, d, 7, 10);
}

Test(views, without_data_or_elements_the_origin_stays) {
    diagops_view v = VIEW_OF(NULL, DIAGOPS_I32, 3, 4);
    expect_ok(diagops_view_flip(&v, &v, 0));
    expect_ok(diagops_view_diagonal(&v, &v, 1, 0, 1));
    cr_expect_null(v.data);
    v = VIEW_OF(A, DIAGOPS_I32, 3, 4);
    expect_ok(diagops_view_slice(&v, &v, 0, 3, 0));
    expect_ok(diagops_view_flip(&v, &v, 1));
    expect_ok(diagops_view_diagonal(&v, &v, INT64_MIN, 0, 1));
    expect_shape(v, 0);
    cr_expect_eq(v.data, A);
}

Test(views, matrix_axes) {
    const diagops_view in = VIEW_OF(NULL, DIAGOPS_I32, 2, 3, 4, 5);
    diagops_view v;
    expect_ok(diagops_view_matrix_axes(&v, &in, 2, 0));
    expect_shape(v, 3, 5, 4, 2);
    expect_array(int64_t, v.strides, 20, 1, 5, 60);
    expect_ok(diagops_view_matrix_axes(&v, &in, -2, -1));
    cr_expect_arr_eq(&v, &in, sizeof v);
    expect_status(diagops_view_matrix_axes(&v, &in, 1, -3), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_matrix_axes(&v, &in, 0, 4), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_matrix_axes(&v, &in, -5, 0), DIAGOPS_ERR_AXIS);
    expect_status(diagops_view_matrix_axes(&v, NULL, 0, 1), DIAGOPS_ERR_NULL);
    const diagops_view line = VIEW_OF(A, DIAGOPS_I32, 12);
    expect_status(diagops_view_matrix_axes(&v, &line, 0, 1), DIAGOPS_ERR_RANK);
    cr_expect_arr_eq(&v, &in, sizeof v);
}

Test(views, a_trace_over_the_first_two_axes) {
    int64_t sums[3];
    diagops_view v = VIEW_OF(A, DIAGOPS_I32, 2, 2, 3);
    const diagops_view out = VIEW_OF(sums, DIAGOPS_I64, 3);
    expect_ok(diagops_view_matrix_axes(&v, &v, 0, 1));
    expect_ok(diagops_nd_trace(&out, &v, 0));
    expect_array(int64_t, sums, 11, 13, 15);
}

Test(shapes, results) {
    const diagops_view m = VIEW_OF(A, DIAGOPS_F16, 2, 3, 5);
    diagops_view out;
    expect_ok(diagops_nd_diagonal_shape(&out, &m, 1, 0, 2));
    expect_shape(out, 3, 2);
    cr_expect(!out.data && out.dtype == DIAGOPS_F16);
    expect_ok(diagops_nd_diag_embed_shape(&out, &m, -2, 2, 0));
    expect_shape(out, 7, 2, 7, 3);
    expect_array(int64_t, out.strides, 42, 21, 3, 1);
    expect_ok(diagops_nd_trace_shape(&out, &m));
    expect_shape(out, 2);
    cr_expect_eq(out.dtype, DIAGOPS_F32);
    expect_ok(diagops_nd_bandwidth_shape(&out, &m));
    expect_shape(out, 2, 2);
    cr_expect_eq(out.dtype, DIAGOPS_I64);
    expect_ok(diagops_nd_pack_shape(&out, &m, 0, DIAGOPS_K_MAX));
    expect_shape(out, 2, 12);
    expect_ok(diagops_nd_diag_stack_shape(&out, &m, 3, 6, DIAGOPS_ALIGN_RIGHT_LEFT));
    expect_shape(out, 2, 4, 2);
    expect_ok(diagops_nd_diag_stack_shape(&out, &m, 1, 0, DIAGOPS_ALIGN_COLS));
    expect_shape(out, 2, 0, 5);
}

Test(shapes, order_follows_a_fortran_source) {
    diagops_view v = {NULL, DIAGOPS_F64, 3, {2, 3, 5}, {1, 2, 6}}, out;
    expect_ok(diagops_nd_pack_shape(&out, &v, 0, 0));
    expect_array(int64_t, out.strides, 1, 2);
    v.strides[2] = 7; /* padded */
    expect_ok(diagops_nd_pack_shape(&out, &v, 0, 0));
    expect_array(int64_t, out.strides, 3, 1);
    v = (diagops_view){NULL, DIAGOPS_F64, 2, {4, 1}, {1, 99}}; /* dense in both orders */
    expect_ok(diagops_nd_tensor_diag_shape(&v, &v));
    expect_array(int64_t, v.strides, 4, 4, 1, 1);
}

Test(shapes, errors) {
    const diagops_view m = VIEW_OF(NULL, DIAGOPS_F32, 3, 4), line = VIEW_OF(NULL, DIAGOPS_F32, (int64_t)1 << 32);
    const diagops_view nine = VIEW_OF(NULL, DIAGOPS_F32, 1, 1, 1, 1, 1, 1, 1, 1, 1);
    diagops_view out, full;
    expect_ok(diagops_view_of(&full, NULL, DIAGOPS_F32, DIAGOPS_MAX_RANK, nine.shape, NULL));
    expect_status(diagops_nd_diag_embed_shape(&out, &full, 0, 0, 1), DIAGOPS_ERR_RANK);
    expect_status(diagops_nd_diag_embed_shape(&out, &m, INT64_MIN, 0, 1), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_nd_diag_embed_shape(&out, &m, 0, 0, 3), DIAGOPS_ERR_AXIS);
    expect_status(diagops_nd_tensor_diag_shape(&out, &nine), DIAGOPS_ERR_RANK);
    expect_status(diagops_nd_tensor_diag_shape(&out, &line), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_nd_tensor_diag_part_shape(&out, &m), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_nd_tensor_diag_part_shape(&out, &nine), DIAGOPS_ERR_RANK);
    expect_status(diagops_nd_trace_shape(&out, &line), DIAGOPS_ERR_RANK);
    expect_status(diagops_nd_diagonal_shape(&out, &m, 0, 1, 1), DIAGOPS_ERR_AXIS);
    expect_status(diagops_nd_diag_stack_shape(&out, &m, 0, DIAGOPS_K_MAX, DIAGOPS_ALIGN_COLS), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_nd_diag_stack_shape(&out, &m, 0, 0, 7), DIAGOPS_ERR_VALUE);
}
