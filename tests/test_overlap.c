/* Arguments in one piece of memory. A destination that shares a byte with another array is refused, and nothing is
 * written. One that only interleaves with the others gets the result that it would get apart from them. */
#include "harness/compare.h"
#include "harness/numbers.h"
#include "harness/reference.h"
#include "harness/support.h"
#include "programs/constant_subject.h"

extern const subject subject_baseline, subject_small;

enum { ROOM = 1 << 13, ARGUMENTS = 2 + MOST_EXTRAS };
static _Alignas(16) unsigned char memory[ROOM], before[ROOM], expected[ROOM], in_dst[ROOM];

/* NULL for an argument that the call does not get. */
static diagops_view *argument(request *r, int n) {
    if (n == 0) return &r->dst;
    if (n == 1) return info_of(r->call)->src == NONE ? NULL : &r->src;
    return r->given[n - 2] ? &r->extras[n - 2] : NULL;
}

/* The bytes from the lowest element to the end of the highest, and how many of them lie below element 0. */
static int64_t span_of(const diagops_view *v, int64_t *below) {
    int64_t span = size_of(v->dtype);
    *below = 0;
    for (int axis = 0; has_elements(v) && axis < v->rank; ++axis) {
        const int64_t reach = (v->shape[axis] - 1) * v->strides[axis] * size_of(v->dtype);
        span += llabs(reach);
        *below -= reach < 0 ? reach : 0;
    }
    return span;
}

/* Puts the destination in the middle, and one other array so that their spans meet or nearly do. The rest lie outside
 * the memory. False if the arrays are too large. */
static bool place(request *r, int near, rng *g) {
    int64_t dst_span = 0;
    for (int n = 0; n < ARGUMENTS; ++n) {
        diagops_view *const v = argument(r, n);
        if (!v) continue;
        int64_t below;
        const int64_t span = span_of(v, &below), unit = part_size(v->dtype), start = ROOM / 2;
        if (span > ROOM / 8) return false;
        if (n == 0) dst_span = span;
        const int64_t ends[] = {-span, unit - span, dst_span - unit, dst_span};
        const int64_t shift = one_in(g, 4) ? ends[between(g, 0, 3)] : between(g, -span, dst_span);
        v->data = (n == 0 ? memory + start : n == near ? memory + (start + shift) / unit * unit : before) + below;
    }
    return true;
}

/* Marks the bytes of a view's elements as the destination's, or else tells whether one of them is. */
static bool visit_bytes(const diagops_view *v, bool mark) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        unsigned char *const flags = in_dst + (element_at(v, index) - memory);
        if (mark) memset(flags, 1, (size_t)size_of(v->dtype));
        if (!mark && memchr(flags, 1, (size_t)size_of(v->dtype))) return true;
    }
    return false;
}

static bool is_in_place(const request *r, int near) {
    bool same = near == 1 && has_trait(r->call, IN_PLACE) && r->dst.data == r->src.data;
    for (int axis = 0; same && axis < r->dst.rank; ++axis)
        same = r->dst.shape[axis] == 1 || r->dst.strides[axis] == r->src.strides[axis];
    return same;
}

static int refused, accepted;

static void compare(const subject *library, request r, rng *g) {
    const int near = (int)between(g, 1, 1 + info_of(r.call)->extras);
    if (!argument(&r, near) || !place(&r, near, g)) return;
    diagops_view *const other = argument(&r, near);
    memset(in_dst, 0, ROOM);
    visit_bytes(&r.dst, true);
    const bool overlaps = visit_bytes(other, false) && !is_in_place(&r, near);

    for (int n = 0; n < ROOM; n += 8) { /* bytes of 0 and 1 are valid in every type, and never NaN */
        const uint64_t bytes = next_bits(g) & 0x0101010101010101U;
        memcpy(before + n, &bytes, 8);
    }
    memcpy(memory, before, ROOM);
    if (!overlaps) {
        const ptrdiff_t at = (unsigned char *)other->data - memory;
        other->data = before + at;
        cr_assert_eq(library->run(&r), DIAGOPS_OK);
        other->data = memory + at;
    }
    memcpy(expected, memory, ROOM);
    memcpy(memory, before, ROOM);
    const diagops_status status = library->run(&r);
    const bool right = status == (overlaps ? DIAGOPS_ERR_OVERLAP : DIAGOPS_OK) && memcmp(memory, expected, ROOM) == 0;
    if (!right) print_request(&r);
    cr_assert(right, "status %d, where argument %d %s", (int)status, near, overlaps ? "overlaps" : "does not overlap");
    ++*(overlaps ? &refused : &accepted);
}

/* Leaves gaps in an array whose strides the caller chooses, so that another may interleave with it. */
static void spread(const request *r, diagops_view *v, int64_t factor, int64_t from) {
    for (int axis = 0; (!r->typed || v->rank == 3) && axis < v->rank; ++axis) {
        if (has_elements(v) && v->shape[axis] > 1 && llabs(v->strides[axis]) >= from) v->strides[axis] *= factor;
    }
}

Test(overlap, is_exact_for_every_call_and_layout) {
    rng g = {1};
    for (int n = 0; n < 2000 * CALL_COUNT; ++n) {
        const call_id call = (call_id)(n % CALL_COUNT);
        const diagops_dtype dtype = (diagops_dtype)between(&g, 1, LAST_DTYPE);
        if (!reference_takes(call, dtype, first_option(call))) continue;
        bool in_place;
        request r = random_request(call, dtype, &in_place, &g);
        const int64_t factor = between(&g, 1, 3), from = between(&g, 1, 2);
        spread(&r, &r.dst, factor, from);
        spread(&r, &r.src, one_in(&g, 4) ? between(&g, 1, 3) : factor, from);
        compare(one_in(&g, 4) ? &subject_small : &subject_baseline, r, &g);
    }
    cr_expect(refused > 2000 && accepted > 2000, "%d refused, %d accepted", refused, accepted);
}

Test(overlap, is_exact_on_constant_shapes) {
    rng g = {2};
    for (int n = 0; n < 100 * MATRIX_CALLS * constant_shape_count; ++n) {
        const int shape = n / MATRIX_CALLS % constant_shape_count;
        const int64_t batch = constant_shape_is_batched(shape) && one_in(&g, 3) ? between(&g, 0, 3) : 1;
        const request r = constant_request(shape, (call_id)(n % MATRIX_CALLS), batch);
        if (reference_takes(r.call, matrix_of(&r)->dtype, r.option)) compare(&subject_constant, r, &g);
    }
    cr_expect(refused > 2000 && accepted > 2000, "%d refused, %d accepted", refused, accepted);
}

Test(overlap, a_row_of_the_destination_is_refused) {
    float a[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const diagops_layout m = diagops_row_major(3, 3);
    const diagops_view whole = VIEW_OF(a, DIAGOPS_F32, 3, 3);
    diagops_view flipped;
    expect_ok(diagops_view_flip(&flipped, &whole, 0));
    expect_status(diagops_diag(a, m, a + 3, 0), DIAGOPS_ERR_OVERLAP);
    expect_status(diagops_nd_copy(&whole, &flipped), DIAGOPS_ERR_OVERLAP);
    expect_status(diagops_diag_multiply(a, m, a, m, NULL, a + 3), DIAGOPS_ERR_OVERLAP);
    expect_array(float, a, 1, 2, 3, 4, 5, 6, 7, 8, 9);
}

Test(overlap, a_shift_by_one_element_is_refused_at_any_size) {
    static float x[2 * 600 * 600];
    for (int64_t n = 3; n <= 600; n *= 5) {
        const diagops_layout m = diagops_row_major(n, n);
        const diagops_positions within = {(const int32_t *)x + 1, (const int32_t *)x + 2, 0};
        expect_status(diagops_tril(x + 1, m, x, m, 0), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_band_copy(x, m, x + 1, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_pack(x + 1, x, m, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_diag(x, m, x + 1, 0), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_symmetrize(x + 1, m, x, m, DIAGOPS_SKEW), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_diag_multiply(x, m, x + 1, m, x + 2, x + 3), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_band_axpby(x, m, x + 1, m, DIAGOPS_K_MIN, 0, 2, 3), DIAGOPS_ERR_OVERLAP);
        expect_status(diagops_position_mask(x, m, within, within, DIAGOPS_K_MIN, 0, 1, -1), DIAGOPS_ERR_OVERLAP);
    }
}

Test(overlap, blocks_side_by_side_are_apart) {
    float a[2 * 4] = {1, 2, 0, 0, 3, 4, 0, 0};
    const diagops_layout block = diagops_row_major_ld(2, 2, 4);
    expect_ok(diagops_band_copy(a + 2, block, a, diagops_transposed(block), DIAGOPS_K_MIN, DIAGOPS_K_MAX));
    expect_status(diagops_band_copy(a + 1, block, a, block, DIAGOPS_K_MIN, DIAGOPS_K_MAX), DIAGOPS_ERR_OVERLAP);
    expect_array(float, a, 1, 2, 1, 3, 3, 4, 2, 4);
}

/* No memory is behind these layouts, and the band is empty. A search element by element would never end. */
Test(overlap, of_even_and_odd_columns_is_decided_by_their_strides) {
    static char x[2];
    const int64_t rows = 1 << 10, cols = (int64_t)1 << 40, ld = 8 * cols + 1;
    expect_ok(
        diagops_band_copy(x, diagops_strided(rows, cols, ld, 2), x + 1, diagops_strided(rows, cols, 2 * ld, 4), 1, 0));
}

Test(overlap, of_indices) {
    int64_t x[4] = {7, 7, 7, 7};
    expect_status(diagops_band_indices(x, x + 1, 2, 2, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERLAP);
    expect_status(diagops_band_indices(x + 1, x, 2, 2, 0, 0, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERLAP);
    expect_array(int64_t, x, 7, 7, 7, 7);
    expect_ok(diagops_band_indices(x + 2, x, 2, 2, 0, 0, DIAGOPS_BY_ROWS));
    expect_array(int64_t, x, 0, 1, 0, 1);
}
