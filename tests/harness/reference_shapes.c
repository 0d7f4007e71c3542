/* The reference's geometry. */
#include "numbers.h"
#include "reference.h"

unsigned char *element_at(const diagops_view *v, const int64_t *index) {
    int64_t offset = 0;
    for (int axis = 0; axis < v->rank; ++axis) offset += index[axis] * v->strides[axis];
    return (unsigned char *)v->data + offset * size_of(v->dtype);
}

bool has_elements(const diagops_view *v) {
    for (int axis = 0; axis < v->rank; ++axis) {
        if (v->shape[axis] == 0) return false;
    }
    return true;
}

bool first_index(const diagops_view *v, int64_t *index) {
    memset(index, 0, DIAGOPS_MAX_RANK * sizeof *index);
    return has_elements(v);
}

bool next_index(const diagops_view *v, int64_t *index) {
    for (int axis = v->rank - 1; axis >= 0; --axis) {
        if (++index[axis] < v->shape[axis]) return true;
        index[axis] = 0;
    }
    return false;
}

diagops_view *leading_view(request *r) {
    const bool dst = info_of(r->call)->dst == MATRIX || r->call == DIAGONAL_SCATTER || r->call == DIAG_EMBED ||
                     r->call == TENSOR_DIAG;
    return dst ? &r->dst : &r->src;
}

diagops_view *derived_view(request *r) {
    return leading_view(r) == &r->dst ? &r->src : &r->dst;
}

static int64_t length_of(int64_t rows, int64_t cols, int64_t k) {
    if (k >= cols || k <= -rows) return 0;
    const int64_t rows_left = k < 0 ? rows + k : rows, cols_left = k > 0 ? cols - k : cols;
    return rows_left < cols_left ? rows_left : cols_left;
}

/* The sum and the largest of the lengths of a band's diagonals. */
static void measure_band(const request *r, int64_t rows, int64_t cols, int64_t *count, int64_t *longest) {
    *count = *longest = 0;
    if (rows == 0 || cols == 0) return;
    for (int64_t k = r->k_lo > -rows ? r->k_lo : -rows; k <= r->k_hi && k < cols; ++k) {
        *count += length_of(rows, cols, k);
        if (length_of(rows, cols, k) > *longest) *longest = length_of(rows, cols, k);
    }
}

static void derive_for_view_call(const request *r, const diagops_view *lead, diagops_view *out) {
    if (r->call == COPY) return;
    if (r->call == TENSOR_DIAG || r->call == TENSOR_DIAG_PART) {
        out->rank = lead->rank / 2;
        return;
    }
    const int axis1 = (r->axis1 + lead->rank) % lead->rank, axis2 = (r->axis2 + lead->rank) % lead->rank;
    out->rank = 0;
    for (int axis = 0; axis < lead->rank; ++axis) {
        if (axis != axis1 && axis != axis2) out->shape[out->rank++] = lead->shape[axis];
    }
    out->shape[out->rank++] = length_of(lead->shape[axis1], lead->shape[axis2], r->k_lo);
}

bool reference_takes(call_id call, diagops_dtype dtype, int32_t option) {
    if (call == MIRROR) return option != DIAGOPS_SKEW || dtype != DIAGOPS_BOOL;
    return !is_integer(dtype) || !(call == SYMMETRIZE || (call == ASYMMETRY && option == DIAGOPS_SKEW));
}

bool is_operand(const request *r, int64_t i, int64_t j) {
    const int ks = info_of(r->call)->ks;
    return ks == 0 || (r->k_lo <= j - i && j - i <= (ks == 1 ? r->k_lo : r->k_hi));
}

static void derive_extras(request *r, const diagops_view *lead) {
    const int extras = info_of(r->call)->extras;
    for (int n = 0; n < extras; ++n) {
        diagops_view *const v = &r->extras[n];
        v->dtype = has_labels(r->call) ? DIAGOPS_I32 : lead->dtype;
        v->rank = lead->rank - 1;
        memcpy(v->shape, lead->shape, sizeof v->shape);
        if (runs_along_cols(r->call, n)) v->shape[v->rank - 1] = lead->shape[v->rank];
    }
}

bool reference_derive(request *r) {
    const diagops_view *const lead = leading_view(r);
    diagops_view *const out = derived_view(r);
    const shape_kind kind = out == &r->dst ? info_of(r->call)->dst : info_of(r->call)->src;
    derive_extras(r, lead);
    out->dtype = lead->dtype;
    out->rank = lead->rank;
    memcpy(out->shape, lead->shape, sizeof out->shape);
    if (kind == VIEW) derive_for_view_call(r, lead, out);
    if (kind == VIEW || kind == MATRIX || kind == NONE) return true;

    int64_t *const core = &out->shape[lead->rank - 2];
    const int64_t rows = core[0], cols = core[1];
    int64_t count = 0, longest = 0;
    if (kind == PACKED || kind == STACK) measure_band(r, rows, cols, &count, &longest);
    out->rank -= kind == STACK ? 0 : kind == SUM || kind == MEASURE ? 2 : 1;
    if (kind == SUM) out->dtype = sum_type(lead->dtype);
    if (kind == MEASURE) out->dtype = DIAGOPS_F64;
    if (kind == PAIR) out->dtype = DIAGOPS_I64, core[0] = 2;
    if (kind == VECTOR) core[0] = length_of(rows, cols, r->k_lo);
    if (kind == PACKED) core[0] = count;
    if (kind == STACK) {
        if (r->k_lo <= r->k_hi && (uint64_t)r->k_hi - (uint64_t)r->k_lo >= INT64_MAX) return false;
        core[0] = r->k_lo <= r->k_hi ? r->k_hi - r->k_lo + 1 : 0;
        core[1] = r->option == DIAGOPS_ALIGN_COLS ? cols : r->option == DIAGOPS_ALIGN_ROWS ? rows : longest;
    }
    return true;
}
