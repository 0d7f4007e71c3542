/* Each fault in every call that can have it: the status names it, and nothing is written. */
#include "harness/compare.h"
#include "harness/numbers.h"
#include "harness/reference.h"
#include "harness/support.h"

extern const subject subject_baseline;

static unsigned char dst[4096], src[4096];

/* A valid call on two 4 x 4 matrices of f32, or on one, which takes the express lane. */
static request valid(call_id call, bool typed, int64_t batch) {
    request r = {.call = call,
                 .typed = typed,
                 .k_lo = -1,
                 .k_hi = 1,
                 .option = 1,
                 .uplo = DIAGOPS_LOWER,
                 .axis1 = 1,
                 .axis2 = 2};
    const bool tensor = call == TENSOR_DIAG || call == TENSOR_DIAG_PART;
    *leading_view(&r) = tensor ? VIEW_OF(NULL, DIAGOPS_F32, 2, 4, 2, 4) : VIEW_OF(NULL, DIAGOPS_F32, batch, 4, 4);
    reference_derive(&r);
    make_c_order(derived_view(&r));
    r.dst.data = dst;
    r.src.data = src;
    r.scalars[0] = r.scalars[1] = diagops_scalar_int(1);
    return r;
}

/* Plants a fault, and returns false where the call cannot have it. */
typedef bool (*fault)(request *r);

static void expect_everywhere(fault plant, diagops_status wanted) {
    int planted = 0;
    for (int n = 0; n < 4 * CALL_COUNT; ++n) {
        request r = valid((call_id)(n / 4), n % 2 && n / 4 < COPY, n / 2 % 2 + 1);
        cr_assert_eq(subject_baseline.run(&r), DIAGOPS_OK);
        if (!plant(&r)) continue;
        ++planted;
        memset(dst, 0x5A, sizeof dst);
        memset(src, 0x3C, sizeof src);
        const diagops_status got = subject_baseline.run(&r);
        cr_expect_eq(got, wanted, "%s%s gave %d", r.typed ? "" : "nd_", info_of(r.call)->name, (int)got);
        cr_expect(dst[0] == 0x5A && memcmp(dst, dst + 1, sizeof dst - 1) == 0, "%s wrote", info_of(r.call)->name);
    }
    cr_expect_gt(planted, 0);
}

#define FAULT(name, wanted)              \
    static bool name(request *r);        \
    Test(errors, name) {                 \
        expect_everywhere(name, wanted); \
    }                                    \
    static bool name(request *r)

static bool reads(const request *r) {
    return info_of(r->call)->src != NONE;
}

/* Whether the argument that follows from the other has a shape that the caller gives. */
static bool has_second_shape(request *r) {
    return reads(r) && (!r->typed || derived_view(r)->rank == 3);
}

static bool is_stack(const request *r) {
    return info_of(r->call)->dst == STACK || info_of(r->call)->src == STACK;
}

FAULT(null_destination, DIAGOPS_ERR_NULL) {
    r->dst.data = NULL;
    return true;
}

FAULT(null_source, DIAGOPS_ERR_NULL) {
    r->src.data = NULL;
    return reads(r);
}

FAULT(rank_above_the_limit, DIAGOPS_ERR_RANK) {
    r->dst.rank = DIAGOPS_MAX_RANK + 1;
    return !r->typed;
}

FAULT(negative_rank, DIAGOPS_ERR_RANK) {
    r->src.rank = -1;
    return !r->typed && reads(r);
}

FAULT(rank_too_low, DIAGOPS_ERR_RANK) {
    leading_view(r)->rank = 1;
    return !r->typed && r->call != COPY;
}

FAULT(odd_rank, DIAGOPS_ERR_RANK) {
    leading_view(r)->rank = 3;
    return r->call >= TENSOR_DIAG;
}

FAULT(negative_batch, DIAGOPS_ERR_SHAPE) {
    r->dst.shape[0] = r->src.shape[0] = -1;
    return true;
}

FAULT(negative_columns, DIAGOPS_ERR_SHAPE) {
    leading_view(r)->shape[2] = INT64_MIN;
    return true;
}

FAULT(batches_differ, DIAGOPS_ERR_SHAPE) {
    derived_view(r)->shape[0] = 3;
    return has_second_shape(r);
}

FAULT(last_extents_differ, DIAGOPS_ERR_SHAPE) {
    derived_view(r)->shape[derived_view(r)->rank - 1] -= 1;
    return has_second_shape(r);
}

FAULT(rows_differ, DIAGOPS_ERR_SHAPE) {
    derived_view(r)->shape[1] -= 1;
    return has_second_shape(r) && derived_view(r)->rank == 3;
}

FAULT(ranks_differ, DIAGOPS_ERR_SHAPE) {
    diagops_view *const v = derived_view(r);
    v->shape[v->rank++] = 1;
    return reads(r) && !r->typed;
}

FAULT(not_square, DIAGOPS_ERR_SHAPE) {
    leading_view(r)->shape[1] = 3;
    return r->call == MIRROR || r->call >= TENSOR_DIAG;
}

FAULT(broadcast_destination, DIAGOPS_ERR_STRIDE) {
    r->dst.strides[r->dst.rank - 1] = 0;
    return (!r->typed || r->dst.rank == 3) && r->dst.shape[r->dst.rank - 1] > 1;
}

FAULT(rows_that_overlap, DIAGOPS_ERR_STRIDE) {
    r->dst.strides[1] = 3;
    return r->dst.rank == 3;
}

FAULT(matrices_that_overlap, DIAGOPS_ERR_STRIDE) {
    r->dst.strides[0] -= 1;
    return r->dst.rank == 3 && r->dst.shape[0] > 1;
}

/* No two elements meet, but the axes do not nest. */
FAULT(axes_that_interleave, DIAGOPS_ERR_STRIDE) {
    r->dst.strides[0] = 100;
    r->dst.strides[1] = 5;
    r->dst.strides[2] = -4;
    return r->dst.rank == 3;
}

static bool has_axes(const request *r) {
    return r->call >= DIAGONAL && r->call <= DIAG_EMBED;
}

FAULT(axis_too_high, DIAGOPS_ERR_AXIS) {
    r->axis2 = 3;
    return has_axes(r);
}

FAULT(axis_too_low, DIAGOPS_ERR_AXIS) {
    r->axis1 = INT32_MIN;
    return has_axes(r);
}

FAULT(axis_twice, DIAGOPS_ERR_AXIS) {
    r->axis1 = -1;
    return has_axes(r);
}

FAULT(no_type, DIAGOPS_ERR_DTYPE) {
    r->dst.dtype = r->src.dtype = 0;
    return !r->typed;
}

FAULT(unknown_type, DIAGOPS_ERR_DTYPE) {
    r->dst.dtype = r->src.dtype = 16;
    return !r->typed;
}

FAULT(types_differ, DIAGOPS_ERR_DTYPE) {
    derived_view(r)->dtype = DIAGOPS_I32;
    return !r->typed && reads(r);
}

FAULT(skew_bool, DIAGOPS_ERR_DTYPE) {
    r->dst.dtype = DIAGOPS_BOOL;
    r->option = DIAGOPS_SKEW;
    return r->call == MIRROR;
}

FAULT(span_overflows, DIAGOPS_ERR_OVERFLOW) {
    leading_view(r)->strides[1] = INT64_MAX / 8;
    return true;
}

FAULT(negative_span_overflows, DIAGOPS_ERR_OVERFLOW) {
    leading_view(r)->strides[2] = INT64_MIN;
    return true;
}

FAULT(count_overflows, DIAGOPS_ERR_OVERFLOW) {
    r->dst.shape[0] = r->src.shape[0] = INT64_MAX;
    r->src.strides[0] = 0;
    return true;
}

FAULT(open_stack, DIAGOPS_ERR_OVERFLOW) {
    r->k_lo = DIAGOPS_K_MIN;
    return is_stack(r);
}

FAULT(same_pointer, DIAGOPS_ERR_OVERLAP) {
    r->src.data = dst;
    return reads(r) && !has_trait(r->call, IN_PLACE);
}

FAULT(in_place_with_another_layout, DIAGOPS_ERR_OVERLAP) {
    r->src.data = dst;
    r->src.strides[1] = 1;
    r->src.strides[2] = 4;
    return has_trait(r->call, IN_PLACE);
}

static bool has_option(const request *r) {
    return is_stack(r) || r->call == MIRROR || info_of(r->call)->dst == PACKED || info_of(r->call)->src == PACKED;
}

FAULT(option_zero, DIAGOPS_ERR_VALUE) {
    r->option = 0;
    return has_option(r);
}

FAULT(option_past_the_last, DIAGOPS_ERR_VALUE) {
    r->option = is_stack(r) ? 7 : r->call == MIRROR ? 4 : 3;
    return has_option(r);
}

FAULT(unknown_triangle, DIAGOPS_ERR_VALUE) {
    r->uplo = 3;
    return r->call == MIRROR;
}

FAULT(imaginary_constant, DIAGOPS_ERR_VALUE) {
    r->scalars[info_of(r->call)->constants / 2] = diagops_scalar_complex(1, 1);
    return !r->typed && info_of(r->call)->constants > 0;
}

FAULT(an_empty_call_still_checks_its_options, DIAGOPS_ERR_VALUE) {
    r->dst.shape[0] = r->src.shape[0] = 0;
    r->option = -1;
    return has_option(r);
}

FAULT(an_empty_call_takes_null_and_any_strides, DIAGOPS_OK) {
    r->dst.shape[0] = r->src.shape[0] = 0;
    r->dst.data = r->src.data = NULL;
    r->dst.strides[1] = r->src.strides[1] = INT64_MIN;
    return r->call < TENSOR_DIAG;
}

Test(errors, null_views) {
    const diagops_view m = VIEW_OF(dst, DIAGOPS_F32, 2, 2);
    expect_status(diagops_nd_tri(NULL, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_tril(&m, NULL, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_trace(NULL, &m, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_diag_fill(NULL, 0, diagops_scalar_int(1)), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_copy(NULL, &m), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_diagonal(&m, NULL, 0, 0, 1), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_pack_shape(NULL, &m, 0, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_flip(NULL, &m, 0), DIAGOPS_ERR_NULL);
}

Test(errors, band_indices) {
    int64_t rows[1] = {7}, cols[1] = {7};
    expect_status(diagops_band_indices(rows, cols, -1, 1, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_SHAPE);
    expect_status(diagops_band_indices(rows, cols, 1, 1, 0, 0, 0), DIAGOPS_ERR_VALUE);
    expect_status(diagops_band_indices(rows, NULL, 1, 1, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_NULL);
    expect_status(diagops_band_indices(rows, rows, 1, 1, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERLAP);
    expect_status(diagops_band_indices(rows, cols, INT64_MAX, INT64_MAX, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERFLOW);
    expect_ok(diagops_band_indices(NULL, NULL, 3, 3, 1, 0, DIAGOPS_BY_ROWS));
    cr_expect(rows[0] == 7 && cols[0] == 7);
}

Test(errors, each_status_has_its_own_sentence) {
    for (diagops_status a = 0; a <= DIAGOPS_ERR_VALUE; ++a) {
        for (diagops_status b = -1; b < a; ++b) cr_expect_str_neq(diagops_status_string(a), diagops_status_string(b));
    }
}
