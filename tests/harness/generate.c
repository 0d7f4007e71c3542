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
    const int64_t kind = between(g, 0, 20);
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
    else if (kind < 16)
        n[1] = between(g, 1, 6), n[2] = between(g, 500, 5000) / size;
    else if (kind < 18) /* hundreds of tiny squares */
        n[0] = between(g, 100, 500), n[1] = n[2] = between(g, 1, one_in(g, 5) ? 7 : 4);
    else if (kind < 20) /* one small matrix */
        n[0] = 1, n[1] = between(g, 1, 12), n[2] = between(g, 1, 12);
    else /* very wide, or very tall */
        n[0] = 1, n[1] = between(g, 1, 3), n[2] = between(g, 300, one_in(g, 4) ? 9000 : 1500);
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

static void choose_stacked_band(request *r, int64_t rows, int64_t cols, rng *g) {
    const int64_t most = 30000 / (rows + cols + 100);
    if (one_in(g, 10)) r->k_lo = 1 - rows, r->k_hi = cols - 1;
    if (r->k_hi - r->k_lo > most) r->k_hi = r->k_lo + most;
    if (one_in(g, 30)) r->k_lo = one_in(g, 2) ? INT64_MIN : INT64_MAX - 2, r->k_hi = r->k_lo + 2;
}

/* Causal, a window, or at the limits of a difference of two int32_t. */
static void choose_position_band(request *r, rng *g) {
    if (one_in(g, 2)) r->k_lo = one_in(g, 2) ? INT64_MIN : -between(g, 0, 70), r->k_hi = 0;
    if (!one_in(g, 6)) return;
    const int64_t limit = (int64_t)1 << between(g, 31, 32), k = limit - between(g, -2, 20);
    r->k_lo = r->k_hi = one_in(g, 2) ? k : -k;
    if (one_in(g, 2))
        r->k_lo = one_in(g, 2) ? INT64_MIN : r->k_lo - between(g, 0, 9);
    else
        r->k_hi = INT64_MAX;
}

static void choose_band(request *r, int64_t rows, int64_t cols, rng *g) {
    const bool stack = has_argument(r->call, STACK), one_k = info_of(r->call)->ks == 1;
    const int64_t a = choose_k(rows, cols, !stack, g), b = choose_k(rows, cols, !stack, g);
    const bool swap = a > b && !one_in(g, 8);
    r->k_lo = swap && !one_k ? b : a;
    r->k_hi = swap ? a : b;
    if (stack)
        choose_stacked_band(r, rows, cols, g);
    else if (!one_k && one_in(g, 4))
        r->k_lo = INT64_MIN;
    else if (one_in(g, 3))
        r->k_hi = INT64_MAX;
    if (info_of(r->call)->extras == POSITIONS) choose_position_band(r, g);
}

void make_c_order(diagops_view *v) {
    uint64_t stride = 1;
    for (int axis = v->rank - 1; axis >= 0; --axis) {
        v->strides[axis] = (int64_t)stride;
        stride *= (uint64_t)v->shape[axis];
    }
}

void complete_request(request *r) {
    reference_derive(r);
    make_c_order(derived_view(r));
    for (int n = 0; n < info_of(r->call)->extras; ++n) {
        make_c_order(&r->extras[n]);
        r->given[n] = true;
    }
}

request example_request(call_id call, bool typed, diagops_view matrix, void *dst, void *src) {
    const diagops_view tensor = {NULL, matrix.dtype, 4, {2, 4, 2, 4}, {32, 8, 4, 1}};
    request r = {.call = call,
                 .typed = typed && call < COPY,
                 .k_lo = -1,
                 .k_hi = 1,
                 .option = first_option(call),
                 .uplo = DIAGOPS_LOWER,
                 .axis1 = -2,
                 .axis2 = -1};
    *leading_view(&r) = call >= TENSOR_DIAG ? tensor : matrix;
    complete_request(&r);
    r.dst.data = dst;
    r.src.data = src;
    for (int n = 0; n < MOST_EXTRAS; ++n) r.extras[n].data = src;
    r.scalars[0] = r.scalars[1] = diagops_scalar_int(1);
    return r;
}

static void swap_axes(int *order, int64_t a, int64_t b) {
    const int first = order[a];
    order[a] = order[b];
    order[b] = first;
}

/* The kinds of layout that the kernels tell apart. ANY_STRIDES mixes padding, flips and any order of the axes. */
typedef enum { DENSE, BATCH_INNERMOST, REVERSED, SLICED_BATCH, ANY_STRIDES } stride_kind;

static stride_kind choose_stride_kind(rng *g) {
    return one_in(g, 2) ? ANY_STRIDES : one_in(g, 2) ? DENSE : (stride_kind)between(g, BATCH_INNERMOST, SLICED_BATCH);
}

/* Mostly of the kind that the case's other arguments have. */
static void choose_strides(diagops_view *v, int batch_axes, stride_kind kind, rng *g) {
    if (one_in(g, 8)) kind = choose_stride_kind(g);
    const bool any = kind == ANY_STRIDES;
    const bool padded = any && one_in(g, 2), flipped = any && one_in(g, 5), shuffled = any && one_in(g, 5);
    const int core_axes = v->rank - batch_axes, turn = kind == BATCH_INNERMOST ? core_axes : 0;
    int order[DIAGOPS_MAX_RANK] = {0}; /* from the innermost axis out */
    for (int n = 0; n < v->rank; ++n) order[n] = v->rank - 1 - (n + turn) % v->rank;
    if (v->rank >= 2 && one_in(g, any ? 3 : 4) && (any || (core_axes >= 2 && !turn))) swap_axes(order, 0, 1);
    for (int n = 1; shuffled && n < v->rank; ++n) swap_axes(order, n, between(g, 0, n));
    int64_t stride = padded && one_in(g, 4) ? between(g, 2, 3) : 1;
    for (int n = 0; n < v->rank; ++n) {
        const int64_t extent = v->shape[order[n]];
        const bool sliced = kind == SLICED_BATCH && n >= core_axes && extent > 1;
        v->strides[order[n]] = (flipped && one_in(g, 2)) || (kind == REVERSED && n == 0) ? -stride : stride;
        stride = stride * (extent + sliced) + (padded && one_in(g, 2) ? between(g, 1, 9) : 0);
    }
}

/* Strides that must change nothing: any on an axis of length 1, or of an empty array. */
static void spoil_idle_strides(diagops_view *v, rng *g) {
    static const int64_t odd[] = {0, -7, INT64_MAX, INT64_MIN};
    const bool empty = !has_elements(v);
    for (int axis = 0; axis < v->rank; ++axis) {
        if ((empty || v->shape[axis] == 1) && one_in(g, 2)) v->strides[axis] = odd[between(g, 0, 3)];
    }
}

static void choose_matrix_shape(request *r, diagops_view *lead, rng *g) {
    int64_t n[3];
    choose_extents(n, size_of(lead->dtype), g);
    if (has_trait(r->call, SQUARE)) n[1] = n[2] = n[1] > 150 ? n[2] : n[1];
    if (has_trait(r->call, SQUARE) && one_in(g, 100)) n[0] = 1, n[1] = n[2] = between(g, 250, 300);
    if (has_labels(r->call) && one_in(g, 12)) /* more runs than a table on the stack could hold */
        n[0] = between(g, 1, 2), n[1] = between(g, 1, 5), n[2] = between(g, 1000, 6000);
    if (has_labels(r->call) && one_in(g, 12)) /* prompts */
        n[0] = 1, n[1] = between(g, 8, 40), n[2] = between(g, 250, 400);
    if (info_of(r->call)->extras == INTERVALS && one_in(g, 8)) /* trees after a cache, if they are transposed */
        n[0] = between(g, 1, 2), n[1] = between(g, 90, 700), n[2] = between(g, 1, 12);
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

/* A typed call's positions and groups have one batch stride, of any kind. */
static void choose_typed_positions(diagops_view *position, diagops_view *group, rng *g) {
    const int64_t n = position->shape[1], strides[] = {n, n, 0, 0, -n, n + 3, -n - 5, 1};
    position->strides[0] = strides[between(g, 0, 7)];
    if (one_in(g, 3)) spoil_idle_strides(position, g);
    position->strides[1] = 1;
    *group = *position;
}

static void choose_extras(request *r, stride_kind kind, rng *g) {
    const int extras = info_of(r->call)->extras;
    for (int n = 0; n < extras; ++n) {
        diagops_view *const v = &r->extras[n];
        r->given[n] = !one_in(g, 3);
        make_c_order(v);
        if (r->typed || one_in(g, 2)) continue;
        choose_strides(v, v->rank - 1, kind, g);
        if (one_in(g, 3)) v->strides[between(g, 0, v->rank - 1)] = 0;
        if (one_in(g, 3)) spoil_idle_strides(v, g);
    }
    if (r->typed && has_labels(r->call)) {
        choose_typed_positions(&r->extras[ROW_POSITION], &r->extras[ROW_GROUP], g);
        choose_typed_positions(&r->extras[COL_POSITION], &r->extras[COL_GROUP], g);
        r->extras[ROW_LAST] = r->extras[ROW_POSITION];
    }
}

request random_request(call_id call, diagops_dtype dtype, bool *in_place, rng *g) {
    const call_info *const info = info_of(call);
    request r;
    memset(&r, 0, sizeof r);
    r.call = call;
    r.typed = info->dst != VIEW && one_in(g, 2);
    r.uplo = (int32_t)between(g, 1, 2);
    do r.option = info->options ? first_option(call) + (int32_t)between(g, 0, info->options - 1) : 0;
    while (!reference_takes(call, dtype, r.option));
    diagops_view *const lead = leading_view(&r), *const other = derived_view(&r);
    lead->dtype = dtype;
    (info->dst == VIEW ? choose_view_shape : choose_matrix_shape)(&r, lead, g);
    reference_derive(&r);

    const bool alike = info->dst == info->src && lead->rank == other->rank && one_in(g, 2);
    *in_place = alike && has_trait(call, IN_PLACE) && one_in(g, 2);
    const stride_kind kind = choose_stride_kind(g);
    const int batch_axes = lead->rank < 2 || call >= TENSOR_DIAG ? 0 : lead->rank - 2;
    choose_strides(lead, batch_axes, kind, g);
    choose_strides(other, batch_axes, kind, g);
    if (alike) memcpy(other->strides, lead->strides, sizeof lead->strides);
    const bool contiguous = other->rank < lead->rank && (r.typed || one_in(g, 2));
    if (contiguous) make_c_order(other);
    if (!*in_place && !(contiguous && other == &r.src) && r.src.rank > 0 && one_in(g, 8))
        r.src.strides[between(g, 0, r.src.rank - 1)] = 0;
    if (one_in(g, 3)) spoil_idle_strides(&r.dst, g);
    if (one_in(g, 3)) spoil_idle_strides(&r.src, g);
    choose_extras(&r, kind, g);
    choose_constants(&r, g);
    return r;
}
