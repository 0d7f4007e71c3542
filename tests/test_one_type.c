/* A build that leaves types out. */
#define DIAGOPS_ENABLE_I8 1
#include "harness/support.h"

Test(one_type, matrices_of_other_types_are_refused) {
    float x[4] = {7, 7, 7, 7}, y[2];
    diagops_view m, out;
    expect_ok(diagops_view_of(&m, x, DIAGOPS_F32, 2, (int64_t[]){2, 2}, NULL));
    const diagops_view v = VIEW_OF(y, DIAGOPS_F32, 2);
    expect_status(diagops_nd_tri(&m, 0), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_diag_shift(&m, 0, diagops_scalar_int(1)), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_diag_get(&v, &m, 0), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_copy(&m, &m), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_tensor_diag(&m, &v), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_trace_shape(&out, &m), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_status(diagops_nd_diagonal_shape(&out, &m, 0, 0, 1), DIAGOPS_ERR_DTYPE_DISABLED);
    expect_array(float, x, 7, 7, 7, 7);
    cr_expect_eq(diagops_dtype_size(DIAGOPS_F32), 4);
}

Test(one_type, other_types_still_hold_results) {
    int64_t out[2];
    const diagops_view m = VIEW_OF(((int8_t[]){100, 1, 0, 100}), DIAGOPS_I8, 2, 2), pair = VIEW_OF(out, DIAGOPS_I64, 2);
    diagops_view sum;
    expect_ok(diagops_nd_trace_shape(&sum, &m));
    sum.data = out;
    expect_ok(diagops_nd_trace(&sum, &m, 0));
    cr_expect_eq(out[0], 200);
    expect_ok(diagops_nd_bandwidth(&pair, &m));
    expect_array(int64_t, out, 0, 1);
}

Test(one_type, positions_and_measures_need_no_type_of_their_own) {
    int8_t x[4];
    double norm = 0;
    const diagops_view m = VIEW_OF(x, DIAGOPS_I8, 2, 2), out = {&norm, DIAGOPS_F64, 0, {0}, {0}};
    const diagops_view positions = VIEW_OF(((int32_t[]){1, 0}), DIAGOPS_I32, 2);
    expect_ok(diagops_nd_position_mask(&m, &positions, NULL, NULL, NULL, 0, 0, diagops_scalar_int(-128),
                                       diagops_scalar_int(1)));
    expect_array(int8_t, x, 1, -128, -128, 1);
    expect_ok(diagops_nd_band_norm(&out, &m, 0, 1, DIAGOPS_NORM_INF));
    cr_expect_eq(norm, 129);
    expect_ok(diagops_nd_asymmetry(&out, &m, DIAGOPS_SYMMETRIC));
    cr_expect_eq(norm, 0);
}

Test(one_type, the_lowest_value_of_another_type_is_known) {
    cr_expect_eq(diagops_dtype_lowest(DIAGOPS_F16), -65504);
}
