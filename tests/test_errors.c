/* Each fault in every call that can have it: the status names it, and nothing is written. */
#include "harness/compare.h"
#include "harness/numbers.h"
#include "harness/reference.h"
#include "harness/support.h"

extern const subject subject_baseline;

static _Alignas(16) unsigned char dst[4096], src[4096];

/* Typed, on one matrix and on two; then as views of rank 3 likewise, of rank 2, and of shape [1, 1, 4, 4]. The forms
 * with one matrix may each have a shortcut past the checks. */
typedef enum { TYPED_ONE, TYPED_TWO, VIEW_ONE, VIEW_TWO, RANK_2, RANK_4, FORMS } form;

static diagops_view matrix_in(form f) {
    if (f == RANK_2) return VIEW_OF(NULL, DIAGOPS_F32, 4, 4);
    if (f == RANK_4) return VIEW_OF(NULL, DIAGOPS_F32, 1, 1, 4, 4);
    return VIEW_OF(NULL, DIAGOPS_F32, f == TYPED_TWO || f == VIEW_TWO ? 2 : 1, 4, 4);
}

/* Which extra gets a fault that is planted in one. */
static int turn;

/* Plants a fault, and returns false where the call cannot have it. */
typedef bool (*fault)(request *r);

static void expect_everywhere(fault plant, diagops_status wanted) {
    int planted = 0;
    for (int n = 0; n < MOST_EXTRAS * FORMS * CALL_COUNT; ++n) {
        const form f = (form)(n / CALL_COUNT % FORMS);
        request r = example_request((call_id)(n % CALL_COUNT), f <= TYPED_TWO, matrix_in(f), dst, src);
        turn = n / CALL_COUNT / FORMS;
        if (turn > 0 && turn >= info_of(r.call)->extras) continue;
        cr_assert_eq(subject_baseline.run(&r), DIAGOPS_OK);
        if (!plant(&r)) continue;
        ++planted;
        memset(dst, 0x5A, sizeof dst);
        memset(src, 0x3C, sizeof src);
        const diagops_status got = subject_baseline.run(&r);
        cr_expect_eq(got, wanted, "%s in form %d, turn %d, gave %d", info_of(r.call)->name, (int)f, turn, (int)got);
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

static int64_t *rows_of(diagops_view *v) {
    return &v->shape[v->rank - 2];
}

static int64_t *last_stride(diagops_view *v) {
    return &v->strides[v->rank - 1];
}

/* Whether the destination has rows and columns. */
static bool writes_rows(const request *r) {
    return info_of(r->call)->dst == MATRIX || info_of(r->call)->dst == STACK || r->call == COPY ||
           r->call == DIAGONAL_SCATTER || r->call == DIAG_EMBED;
}

/* Gives every argument's first axis an extent, and tells whether that is a batch axis. */
static bool set_batch(request *r, int64_t extent) {
    r->dst.shape[0] = r->src.shape[0] = extent;
    for (int n = 0; n < MOST_EXTRAS; ++n) r->extras[n].shape[0] = extent;
    return leading_view(r)->rank > 2;
}

static void set_dtype(request *r, diagops_dtype dtype) {
    leading_view(r)->dtype = dtype;
    reference_derive(r);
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
    set_batch(r, -1);
    return true;
}

FAULT(negative_columns, DIAGOPS_ERR_SHAPE) {
    rows_of(leading_view(r))[1] = INT64_MIN;
    return true;
}

FAULT(batches_differ, DIAGOPS_ERR_SHAPE) {
    derived_view(r)->shape[0] = 3;
    return has_second_shape(r) && leading_view(r)->rank > 2;
}

FAULT(last_extents_differ, DIAGOPS_ERR_SHAPE) {
    if (!has_second_shape(r) || derived_view(r)->rank == 0) return false;
    derived_view(r)->shape[derived_view(r)->rank - 1] -= 1;
    return true;
}

FAULT(rows_differ, DIAGOPS_ERR_SHAPE) {
    if (!has_second_shape(r) || derived_view(r)->rank != leading_view(r)->rank) return false;
    *rows_of(derived_view(r)) -= 1;
    return true;
}

FAULT(ranks_differ, DIAGOPS_ERR_SHAPE) {
    diagops_view *const v = derived_view(r);
    v->shape[v->rank++] = 1;
    return reads(r) && !r->typed;
}

FAULT(not_square, DIAGOPS_ERR_SHAPE) {
    --*rows_of(leading_view(r));
    if (has_trait(r->call, SQUARE)) reference_derive(r);
    return has_trait(r->call, SQUARE) || r->call >= TENSOR_DIAG;
}

FAULT(broadcast_destination, DIAGOPS_ERR_STRIDE) {
    if (r->dst.rank == 0 || (r->typed && r->dst.rank < 3)) return false;
    *last_stride(&r->dst) = 0;
    return r->dst.shape[r->dst.rank - 1] > 1;
}

FAULT(rows_that_overlap, DIAGOPS_ERR_STRIDE) {
    if (writes_rows(r)) last_stride(&r->dst)[-1] = 3;
    return writes_rows(r);
}

FAULT(matrices_that_overlap, DIAGOPS_ERR_STRIDE) {
    r->dst.strides[0] -= 1;
    return r->dst.rank == 3 && r->dst.shape[0] > 1;
}

/* No two elements meet, but the axes do not nest. */
FAULT(axes_that_interleave, DIAGOPS_ERR_STRIDE) {
    if (!writes_rows(r)) return false;
    r->dst.strides[0] = 100;
    last_stride(&r->dst)[-1] = 5;
    *last_stride(&r->dst) = -4;
    return true;
}

static bool has_axes(const request *r) {
    return r->call >= DIAGONAL && r->call <= DIAG_EMBED;
}

FAULT(axis_too_high, DIAGOPS_ERR_AXIS) {
    r->axis2 = leading_view(r)->rank;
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
    r->dst.dtype = r->src.dtype = LAST_DTYPE + 1;
    return !r->typed;
}

FAULT(types_differ, DIAGOPS_ERR_DTYPE) {
    derived_view(r)->dtype = DIAGOPS_I32;
    return !r->typed && reads(r);
}

FAULT(skew_bool, DIAGOPS_ERR_DTYPE) {
    set_dtype(r, DIAGOPS_BOOL);
    r->option = DIAGOPS_SKEW;
    return has_trait(r->call, SQUARE);
}

FAULT(skew_asymmetry_of_integers, DIAGOPS_ERR_DTYPE) {
    set_dtype(r, DIAGOPS_I32);
    r->option = DIAGOPS_SKEW;
    return r->call == ASYMMETRY;
}

FAULT(mean_of_integers, DIAGOPS_ERR_DTYPE) {
    set_dtype(r, DIAGOPS_U8);
    return r->call == SYMMETRIZE;
}

FAULT(measure_in_the_type_of_the_matrix, DIAGOPS_ERR_DTYPE) {
    r->dst.dtype = DIAGOPS_F32;
    return !r->typed && info_of(r->call)->dst == MEASURE;
}

FAULT(span_overflows, DIAGOPS_ERR_OVERFLOW) {
    last_stride(leading_view(r))[-1] = INT64_MAX / (r->call < TENSOR_DIAG ? 8 : 2);
    return true;
}

FAULT(negative_span_overflows, DIAGOPS_ERR_OVERFLOW) {
    *last_stride(leading_view(r)) = INT64_MIN;
    return true;
}

FAULT(count_overflows, DIAGOPS_ERR_OVERFLOW) {
    r->src.strides[0] = 0;
    return set_batch(r, INT64_MAX);
}

FAULT(open_stack, DIAGOPS_ERR_OVERFLOW) {
    r->k_lo = DIAGOPS_K_MIN;
    return has_argument(r->call, STACK);
}

FAULT(same_pointer, DIAGOPS_ERR_OVERLAP) {
    r->src.data = dst;
    return reads(r) && !has_trait(r->call, IN_PLACE);
}

FAULT(in_place_with_another_layout, DIAGOPS_ERR_OVERLAP) {
    if (!has_trait(r->call, IN_PLACE)) return false;
    r->src.data = dst;
    last_stride(&r->src)[-1] = 1;
    *last_stride(&r->src) = 4;
    return true;
}

static bool has_option(const request *r) {
    return info_of(r->call)->options > 0;
}

FAULT(option_zero, DIAGOPS_ERR_VALUE) {
    r->option = 0;
    return has_option(r);
}

FAULT(option_past_the_last, DIAGOPS_ERR_VALUE) {
    r->option = first_option(r->call) + info_of(r->call)->options;
    return has_option(r);
}

FAULT(option_before_the_first, DIAGOPS_ERR_VALUE) {
    r->option = first_option(r->call) - 1;
    return has_option(r);
}

FAULT(symmetry_from_1_to_3, DIAGOPS_ERR_VALUE) {
    r->option = 1 + (int32_t)r->dst.shape[0] + r->typed;
    return has_trait(r->call, SQUARE) && r->option <= 3;
}

FAULT(options_swapped, DIAGOPS_ERR_VALUE) {
    r->option = DIAGOPS_UPPER;
    r->uplo = DIAGOPS_SYMMETRIC;
    return r->call == MIRROR;
}

FAULT(unknown_triangle, DIAGOPS_ERR_VALUE) {
    r->uplo = 3;
    return r->call == MIRROR;
}

FAULT(imaginary_constant, DIAGOPS_ERR_VALUE) {
    r->scalars[0] = diagops_scalar_complex(1, 1);
    return !r->typed && info_of(r->call)->constants > 0;
}

FAULT(imaginary_second_constant, DIAGOPS_ERR_VALUE) {
    r->scalars[1] = diagops_scalar_complex(1, 1);
    return !r->typed && info_of(r->call)->constants > 1;
}

FAULT(an_empty_call_still_checks_its_options, DIAGOPS_ERR_VALUE) {
    r->option = -1;
    return set_batch(r, 0) && has_option(r);
}

FAULT(an_empty_call_takes_null_and_any_strides, DIAGOPS_OK) {
    r->dst.data = r->src.data = r->extras[turn].data = NULL;
    r->dst.strides[1] = r->src.strides[1] = r->extras[turn].strides[0] = INT64_MIN;
    return set_batch(r, 0) && r->call < TENSOR_DIAG;
}

static bool has_extras(const request *r) {
    return info_of(r->call)->extras > 0;
}

static bool has_extra_views(const request *r) {
    return has_extras(r) && !r->typed;
}

FAULT(an_extra_view_without_data, DIAGOPS_ERR_NULL) {
    r->extras[turn].data = NULL;
    return has_extra_views(r);
}

FAULT(an_extra_of_a_rank_above_the_limit, DIAGOPS_ERR_RANK) {
    r->extras[turn].rank = DIAGOPS_MAX_RANK + 1;
    return has_extra_views(r);
}

FAULT(an_extra_with_an_axis_too_many, DIAGOPS_ERR_SHAPE) {
    r->extras[turn].shape[r->extras[turn].rank++] = 1;
    return has_extra_views(r);
}

FAULT(an_extra_that_is_too_short, DIAGOPS_ERR_SHAPE) {
    if (has_extra_views(r)) r->extras[turn].shape[r->extras[turn].rank - 1] = 1;
    return has_extra_views(r);
}

FAULT(an_extra_of_another_batch, DIAGOPS_ERR_SHAPE) {
    r->extras[turn].shape[0] = 3;
    return has_extra_views(r);
}

FAULT(an_extra_as_long_as_the_other_side, DIAGOPS_ERR_SHAPE) {
    if (!has_extra_views(r)) return false;
    *rows_of(&r->dst) = 3;
    reference_derive(r);
    int64_t *const length = &r->extras[turn].shape[r->extras[turn].rank - 1];
    *length = *length == 3 ? 4 : 3;
    return true;
}

FAULT(an_extra_of_another_type, DIAGOPS_ERR_DTYPE) {
    r->extras[turn].dtype = DIAGOPS_U32;
    return has_extra_views(r);
}

FAULT(an_empty_call_still_checks_its_extras, DIAGOPS_ERR_DTYPE) {
    r->extras[turn].dtype = DIAGOPS_I64;
    return set_batch(r, 0) && has_extra_views(r);
}

FAULT(an_extra_whose_span_overflows, DIAGOPS_ERR_OVERFLOW) {
    r->extras[turn].strides[0] = r->extras[first_of_side(turn)].strides[0] = INT64_MIN / 2;
    return (has_extra_views(r) || has_labels(r->call)) && r->extras[turn].shape[0] > 1;
}

FAULT(an_extra_that_is_the_destination, DIAGOPS_ERR_OVERLAP) {
    r->extras[turn].data = dst;
    return has_extras(r);
}

FAULT(an_extra_that_is_the_destination_in_place, DIAGOPS_ERR_OVERLAP) {
    r->src.data = r->extras[turn].data = dst;
    return has_extras(r) && reads(r);
}

/* Finds, by trying, the values that each call takes in each of the job's two options. */
Test(errors, no_call_takes_two_options_whose_values_overlap) {
    int with_two = 0;
    for (call_id call = 0; call < CALL_COUNT; ++call) {
        uint64_t taken[2] = {0, 0};
        for (int n = 0; n < 2 * 64; ++n) {
            request r = example_request(call, false, matrix_in(RANK_2), dst, src);
            *(n % 2 ? &r.uplo : &r.option) = n / 2;
            taken[n % 2] |= (uint64_t)(subject_baseline.run(&r) == DIAGOPS_OK) << n / 2;
        }
        if (taken[0] == UINT64_MAX || taken[1] == UINT64_MAX) continue; /* it has no such option */
        ++with_two;
        cr_expect(taken[0] && taken[1] && !(taken[0] & taken[1]), "%s", info_of(call)->name);
    }
    cr_expect_gt(with_two, 0);
}

Test(errors, null_views) {
    const diagops_view m = VIEW_OF(dst, DIAGOPS_F32, 2, 2);
    const diagops_scalar one = diagops_scalar_int(1);
    expect_status(diagops_nd_tri(NULL, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_tril(&m, NULL, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_trace(NULL, &m, 0), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_diag_fill(NULL, 0, one), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_position_mask(NULL, NULL, NULL, NULL, NULL, 0, 0, one, one), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_position_keep(&m, NULL, NULL, NULL, NULL, NULL, 0, 0, one), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_symmetrize(&m, NULL, DIAGOPS_SKEW), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_asymmetry(NULL, &m, DIAGOPS_SKEW), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_diag_multiply(&m, NULL, NULL, NULL), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_band_scale(NULL, 0, 0, one), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_band_axpby(&m, NULL, 0, 0, one, one), DIAGOPS_ERR_NULL);
    expect_status(diagops_nd_band_norm(NULL, &m, 0, 0, DIAGOPS_NORM_MAX), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_matrix_axes(NULL, &m, 0, 1), DIAGOPS_ERR_NULL);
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
