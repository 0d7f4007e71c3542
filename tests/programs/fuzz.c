/* A libFuzzer target over raw views and layouts. An invalid call must give an error and write nothing; a valid one must
 * give the reference's result. Validity is judged here, from the contract, in 128-bit arithmetic. */
#include "../harness/compare.h"
#include "../harness/numbers.h"
#include "../harness/reference.h"

#include <stdlib.h>

extern const subject subject_default;

__extension__ typedef __int128 wide;

/* A valid call beyond this is not made: it would need the memory, and the reference the time. */
enum { MOST_ELEMENTS = 1 << 14, MOST_SPAN = 1 << 16 };

typedef struct {
    const uint8_t *data;
    size_t size;
} input;

static uint8_t take_byte(input *in) {
    return in->size ? (--in->size, *in->data++) : 0;
}

/* Mostly small, often near a power of two or a limit, and sometimes any. */
static int64_t take_number(input *in) {
    const uint8_t tag = take_byte(in);
    uint64_t bits = 0;
    if (tag < 200) return tag < 160 ? tag % 40 : 159 - tag;
    if (tag < 220) return take_byte(in);
    if (tag < 250) bits = ((uint64_t)1 << take_byte(in) % 64) + tag % 3 - 1;
    for (int n = 0; tag >= 250 && n < 8; ++n) bits = bits << 8 | take_byte(in);
    return (int64_t)(tag % 2 ? 0 - bits : bits);
}

static wide capped_product(wide a, wide b) {
    const wide cap = (wide)1 << 63;
    return a * b > cap ? cap : a * b;
}

static wide magnitude(int64_t x) {
    return x < 0 ? -(wide)x : x;
}

static wide count_of(const diagops_view *v) {
    wide count = 1;
    for (int axis = 0; axis < v->rank; ++axis) count = capped_product(count, v->shape[axis]);
    return count;
}

/* The distance that the axes span whose stride is at most `most`, but for one axis. */
static wide span_of(const diagops_view *v, wide most, int but) {
    wide span = 0;
    for (int axis = 0; axis < v->rank; ++axis) {
        if (axis != but && magnitude(v->strides[axis]) <= most)
            span += capped_product(v->shape[axis] - 1, magnitude(v->strides[axis]));
    }
    return span;
}

static wide bytes_of(const diagops_view *v) {
    return count_of(v) ? (span_of(v, (wide)1 << 63, -1) + 1) * size_of(v->dtype) : 0;
}

static bool has_shape(const diagops_view *v) {
    if (v->rank < 0 || v->rank > DIAGOPS_MAX_RANK || !size_of(v->dtype)) return false;
    for (int axis = 0; axis < v->rank; ++axis) {
        if (v->shape[axis] < 0) return false;
    }
    return true;
}

static bool is_valid_view(const diagops_view *v, bool written) {
    if (!has_shape(v)) return false;
    if (count_of(v) == 0) return true;
    for (int axis = 0; written && axis < v->rank; ++axis) {
        if (v->shape[axis] > 1 && magnitude(v->strides[axis]) <= span_of(v, magnitude(v->strides[axis]), axis))
            return false;
    }
    return count_of(v) <= INT64_MAX && bytes_of(v) <= PTRDIFF_MAX;
}

/* Whether the options and axes suit the leading view, which has a shape. */
static bool has_valid_options(const request *r, const diagops_view *lead) {
    const int rank = lead->rank;
    if (r->call == COPY) return true;
    if (rank < 2) return false;
    if (r->call >= TENSOR_DIAG)
        return rank % 2 == 0 && memcmp(lead->shape, lead->shape + rank / 2, (size_t)rank * 4) == 0;
    if (r->call > COPY) {
        return r->axis1 >= -rank && r->axis1 < rank && r->axis2 >= -rank && r->axis2 < rank &&
               (r->axis1 - r->axis2) % rank != 0;
    }
    if (r->call == MIRROR && r->uplo != DIAGOPS_LOWER && r->uplo != DIAGOPS_UPPER) return false;
    if (has_trait(r->call, SQUARE) && lead->shape[rank - 2] != lead->shape[rank - 1]) return false;
    const int options = info_of(r->call)->options;
    return (options == 0 || (r->option >= first_option(r->call) && r->option < first_option(r->call) + options)) &&
           reference_takes(r->call, lead->dtype, r->option);
}

static void take_strides(diagops_view *v, input *in) {
    const uint8_t mode = take_byte(in);
    make_c_order(v);
    for (int axis = 0; axis < v->rank; ++axis) {
        if (mode >> axis % 8 & 1) v->strides[axis] = take_number(in);
    }
}

/* Changes one field of a view, now and then. */
static void take_damage(diagops_view *v, input *in, bool typed) {
    const uint8_t what = take_byte(in);
    if (what >= 240) v->shape[what % 16] = take_number(in);
    if (what == 239 && !typed) v->rank = (int32_t)take_number(in);
    if (what == 238 && !typed) v->dtype = (int32_t)take_number(in);
}

static bool is_same_shape(const diagops_view *a, const diagops_view *b) {
    return a->dtype == b->dtype && a->rank == b->rank &&
           memcmp(a->shape, b->shape, (size_t)a->rank * sizeof(int64_t)) == 0;
}

/* Takes the extras that are given, from their derived shapes, and tells whether they are valid. */
static bool take_extras(request *r, input *in) {
    const int extras = info_of(r->call)->extras;
    const uint8_t given = extras ? take_byte(in) : 0;
    bool valid = true;
    for (int n = 0; n < extras; ++n) {
        diagops_view *const v = &r->extras[n];
        const diagops_view wanted = *v;
        r->given[n] = given >> n & 1;
        make_c_order(v);
        if (!r->typed) {
            take_strides(v, in);
            take_damage(v, in, false);
        } else if (has_labels(r->call)) {
            v->strides[0] = n == first_of_side(n) ? take_number(in) : r->extras[first_of_side(n)].strides[0];
        }
        valid &= !r->given[n] || (is_same_shape(v, &wanted) && is_valid_view(v, false));
    }
    return valid;
}

static bool is_small(const diagops_view *v) {
    return count_of(v) <= MOST_ELEMENTS && bytes_of(v) <= MOST_SPAN;
}

static bool is_quick_to_run(const request *r) {
    for (int n = 0; n < MOST_EXTRAS; ++n) {
        if (r->given[n] && !is_small(&r->extras[n])) return false;
    }
    return is_small(&r->dst) && (info_of(r->call)->src == NONE || is_small(&r->src));
}

static void expect_refusal(request r) {
    static unsigned char dst[256], src[256];
    memset(dst, 0x5A, sizeof dst);
    r.dst.data = dst + 128;
    r.src.data = src + 128;
    for (int n = 0; n < MOST_EXTRAS; ++n) r.extras[n].data = src + 64;
    if (subject_default.run(&r) != DIAGOPS_OK && dst[0] == 0x5A && memcmp(dst, dst + 1, sizeof dst - 1) == 0) return;
    print_request(&r);
    abort();
}

/* The reference walks a band's diagonals to find the shape of its packed or stacked form. */
static bool is_quick_to_derive(const request *r, const diagops_view *lead) {
    if (!has_argument(r->call, PACKED) && !has_argument(r->call, STACK)) return true;
    return lead->shape[lead->rank - 1] <= MOST_SPAN && lead->shape[lead->rank - 2] <= MOST_SPAN;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    request r;
    memset(&r, 0, sizeof r);
    r.call = (call_id)(take_byte(&in) % CALL_COUNT);
    const uint8_t flags = take_byte(&in);
    rng g = {take_byte(&in)};
    subject_default.force_path(flags / 4 % 16);
    r.typed = flags % 2 && r.call < COPY;
    r.k_lo = take_number(&in), r.k_hi = take_number(&in);
    r.option = (int32_t)take_number(&in), r.uplo = (int32_t)take_number(&in);
    r.axis1 = (int)take_number(&in), r.axis2 = (int)take_number(&in);

    diagops_view *const lead = leading_view(&r), *const other = derived_view(&r);
    lead->dtype = take_byte(&in) % LAST_DTYPE + 1;
    lead->rank = r.typed ? 3 : take_byte(&in) % (DIAGOPS_MAX_RANK + 1);
    for (int axis = 0; axis < lead->rank; ++axis) lead->shape[axis] = take_number(&in);
    take_strides(lead, &in);
    *other = *lead;
    choose_constants(&r, &g);
    const diagops_dtype dtype = lead->dtype;
    take_damage(lead, &in, r.typed);
    if (size_of(lead->dtype) && lead->dtype != dtype) return 0; /* the constants are for another type */

    bool valid = has_shape(lead) && has_valid_options(&r, lead);
    if (valid && !is_quick_to_derive(&r, lead)) return 0;
    valid = valid && reference_derive(&r);
    const bool has_other = info_of(r.call)->src != NONE;
    const bool in_place = valid && flags & 2 && has_trait(r.call, IN_PLACE);
    if (valid && r.typed && other->rank < 3)
        make_c_order(other);
    else if (valid && !in_place) {
        const diagops_view wanted = *other;
        take_strides(other, &in);
        take_damage(other, &in, r.typed);
        valid = !has_other || is_same_shape(other, &wanted);
    }
    valid =
        valid && take_extras(&r, &in) && is_valid_view(&r.dst, true) && (!has_other || is_valid_view(&r.src, false));

    if (!valid)
        expect_refusal(r);
    else if (is_quick_to_run(&r) && !agrees(&subject_default, r, in_place, &g))
        abort();
    return 0;
}
