/* Random valid requests. The sizes aim at the kernels' thresholds, and the strides at every kind that there is. */
#include "compare.h"
#include "numbers.h"
#include "reference.h"

/* A number of elements whose bytes are at or next to a multiple of a vector width. */
static int64_t near_vector(int size, rng *g) {
    const int64_t n = (16 << between(g, 0, 2)) * between(g, 1, one_in(g, 3) ? 6 : 2) / size + between(g, -1, 1);
    return n > 0 ? n : 1;
}

/* batch, rows, cols */
static void choose_extents(int64_t *n, int size, rng *g) {
    const int64_t kind = between(g, 0, 15);
    n[0] = one_in(g, 2) ? 1 : between(g, 2, 5);
    if (kind < 1)
        n[0] = between(g, 0, 3), n[1] = between(g, 0, 3), n[2] = between(g, 0, 3);
    else if (kind < 5)
        n[1] = between(g, 1, 18), n[2] = between(g, 1, 18);
    else if (kind < 8)
        n[1] = between(g, 1, 40), n[2] = near_vector(size, g);
    else if (kind < 11)
        n[0] = between(g, 4, one_in(g, 4) ? 700 : 90), n[1] = between(g, 1, 9), n[2] = between(g, 1, 9);
    else if (kind < 13)
        n[0] = between(g, 3, 24), n[1] = between(g, 1, 34), n[2] = between(g, 1, 34);
    else if (kind < 15)
        n[0] = between(g, 1, 2), n[1] = between(g, 30, 140), n[2] = between(g, 30, 140);
    else
        n[1] = between(g, 1, 6), n[2] = between(g, 500, 5000) / size;
    const int64_t rows = n[1];
    if (one_in(g, 3)) n[1] = n[2], n[2] = rows;
    if (one_in(g, 3) && n[1] < 150) n[2] = n[1];
}

static int64_t choose_k(int64_t rows, int64_t cols, bool open, rng *g) {
    static const int64_t far[] = {INT64_MIN, INT64_MIN + 1,    INT64_MAX - 1,
                                  INT64_MAX, (int64_t)1 << 32, -((int64_t)1 << 32)};
    if (open && one_in(g, 12)) return far[between(g, 0, 5)];
    return one_in(g, 2) ? between(g, -2, 2) : between(g, -rows - 1, cols + 1);
}

static void choose_band(request *r, int64_t rows, int64_t cols, rng *g) {
    const bool stack = info_of(r->call).dst == STACK || info_of(r->call).src == STACK;
    const int64_t a = choose_k(rows, cols, !stack, g), b = choose_k(rows, cols, !stack, g);
    const bool swap = a > b && !one_in(g, 8);
    const bool one_k = r->call <= TRIU || (r->call >= DIAG && r->call <= TRACE) || r->call > COPY;
    r->k_lo = swap && !one_k ? b : a;
    r->k_hi = swap ? a : b;
    if (!stack && !one_k && one_in(g, 4))
        r->k_lo = INT64_MIN;
    else if (!stack && one_in(g, 3))
        r->k_hi = INT64_MAX;
    if (stack && r->k_hi - r->k_lo > 200) r->k_hi = r->k_lo + 200;
    if (stack && one_in(g, 30)) r->k_lo = one_in(g, 2) ? INT64_MIN : INT64_MAX - 2, r->k_hi = r->k_lo + 2;
}

void make_c_order(diagops_view *v) {
    uint64_t stride = 1;
    for (int axis = v->rank - 1; axis >= 0; --axis) {
        v->strides[axis] = (int64_t)stride;
        stride *= (uint64_t)v->shape[axis];
    }
}

static void swap_axes(int *order, int64_t a, int64_t b) {
    const int first = order[a];
    order[a] = order[b];
    order[b] = first;
}

/* Dense or padded, in C order, with the last two axes swapped or in any order, some axes flipped. */
static void choose_strides(diagops_view *v, rng *g) {
    const bool padded = one_in(g, 3), flipped = one_in(g, 6), shuffled = one_in(g, 6);
    int order[DIAGOPS_MAX_RANK];
    for (int n = 0; n < DIAGOPS_MAX_RANK; ++n) order[n] = v->rank - 1 - n;
    if (v->rank >= 2 && one_in(g, 3)) swap_axes(order, 0, 1);
    for (int n = 1; shuffled && n < v->rank; ++n) swap_axes(order, n, between(g, 0, n));
    int64_t stride = padded && one_in(g, 4) ? between(g, 2, 3) : 1;
    for (int n = 0; n < v->rank; ++n) {
        v->strides[order[n]] = flipped && one_in(g, 2) ? -stride : stride;
        stride = stride * v->shape[order[n]] + (padded && one_in(g, 2) ? between(g, 1, 9) : 0);
    }
}

/* Strides that must change nothing: any on an axis of length 1, or of an empty array. */
static void spoil_idle_strides(diagops_view *v, rng *g) {
    static const int64_t odd[] = {0, -7, INT64_MAX, INT64_MIN};
    int64_t index[DIAGOPS_MAX_RANK];
    const bool empty = !first_index(v, index);
    for (int axis = 0; axis < v->rank; ++axis) {
        if ((empty || v->shape[axis] == 1) && one_in(g, 2)) v->strides[axis] = odd[between(g, 0, 3)];
    }
}

static void choose_matrix_shape(request *r, diagops_view *lead, rng *g) {
    int64_t n[3];
    choose_extents(n, size_of(lead->dtype), g);
    if (r->call == MIRROR) n[1] = n[2] = n[1] > 150 ? n[2] : n[1];
    lead->rank = 0;
    const int64_t batch_axes = r->typed ? 1 : between(g, n[0] != 1, one_in(g, 20) ? 14 : 3);
    for (int64_t left = batch_axes; left > 0; --left) {
        const int64_t extent = left == 1 ? n[0] : between(g, 1, n[0] > 3 ? 3 : n[0] > 1 ? n[0] : 1);
        lead->shape[lead->rank++] = extent;
        if (extent > 0) n[0] /= extent;
    }
    lead->shape[lead->rank++] = n[1];
    lead->shape[lead->rank++] = n[2];
    choose_band(r, n[1], n[2], g);
}

static void choose_view_shape(request *r, diagops_view *lead, rng *g) {
    if (r->call == TENSOR_DIAG || r->call == TENSOR_DIAG_PART) {
        const int half = (int)between(g, 1, one_in(g, 8) ? 8 : 3);
        int64_t room = 90;
        lead->rank = 2 * half;
        for (int axis = 0; axis < half; ++axis) {
            const int64_t extent = one_in(g, 40) ? 0 : between(g, 1, half == 1 || room < 6 ? room : 6);
            lead->shape[axis] = lead->shape[half + axis] = extent;
            room /= extent ? extent : 1;
        }
        return;
    }
    choose_matrix_shape(r, lead, g);
    if (r->call == COPY && one_in(g, 8)) lead->rank = (int32_t)between(g, 0, 1);
    if (r->call == COPY) return;
    r->axis1 = (int)between(g, 0, lead->rank - 1);
    r->axis2 = (r->axis1 + (int)between(g, 1, lead->rank - 1)) % lead->rank;
    choose_band(r, lead->shape[r->axis1], lead->shape[r->axis2], g);
    if (one_in(g, 2)) r->axis1 -= lead->rank;
    if (one_in(g, 2)) r->axis2 -= lead->rank;
}

request random_request(call_id call, diagops_dtype dtype, bool *in_place, rng *g) {
    const call_info info = info_of(call);
    request r;
    memset(&r, 0, sizeof r);
    r.call = call;
    r.typed = info.dst != VIEW && one_in(g, 2);
    r.uplo = (int32_t)between(g, 1, 2);
    r.option = (int32_t)between(g, 1,
                                info.dst == STACK || info.src == STACK    ? 6
                                : call == MIRROR && dtype != DIAGOPS_BOOL ? 3
                                                                          : 2);
    diagops_view *const lead = leading_view(&r), *const other = derived_view(&r);
    lead->dtype = dtype;
    (info.dst == VIEW ? choose_view_shape : choose_matrix_shape)(&r, lead, g);
    reference_derive(&r);

    const bool alike = info.dst == info.src && lead->rank == other->rank && one_in(g, 2);
    *in_place = alike && may_be_in_place(call) && one_in(g, 2);
    choose_strides(lead, g);
    choose_strides(other, g);
    if (alike) memcpy(other->strides, lead->strides, sizeof lead->strides);
    const bool contiguous = other->rank < lead->rank && (r.typed || one_in(g, 2));
    if (contiguous) make_c_order(other);
    if (!*in_place && !(contiguous && other == &r.src) && r.src.rank > 0 && one_in(g, 8))
        r.src.strides[between(g, 0, r.src.rank - 1)] = 0;
    if (one_in(g, 3)) spoil_idle_strides(&r.dst, g);
    if (one_in(g, 3)) spoil_idle_strides(&r.src, g);
    choose_constants(&r, g);
    return r;
}
