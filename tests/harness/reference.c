#include "reference.h"

#include "numbers.h"

/* One matrix of the batch. */
typedef struct {
    const request *r;
    access_hook hook;
    diagops_dtype dtype;
    int size;
    int64_t rows, cols;
    int batch_rank;
    unsigned char *dst, *src;
    unsigned char one[16];
} slice;

static const unsigned char zero[16];

/* Element (i, j) of an argument. One with a single axis takes i. */
static unsigned char *locate(const slice *s, const diagops_view *v, unsigned char *origin, int64_t i, int64_t j) {
    const int axes = v->rank - s->batch_rank;
    const int64_t offset =
        (axes > 0 ? i * v->strides[s->batch_rank] : 0) + (axes > 1 ? j * v->strides[s->batch_rank + 1] : 0);
    return origin + offset * size_of(v->dtype);
}

static unsigned char *dst_at(const slice *s, int64_t i, int64_t j) {
    return locate(s, &s->r->dst, s->dst, i, j);
}

static const unsigned char *use(const slice *s, const unsigned char *element) {
    s->hook(element, s->size, false);
    return element;
}

static const unsigned char *src_at(const slice *s, int64_t i, int64_t j) {
    return use(s, locate(s, &s->r->src, s->src, i, j));
}

static void put(const slice *s, int64_t i, int64_t j, const void *value) {
    s->hook(dst_at(s, i, j), size_of(s->r->dst.dtype), true);
    memmove(dst_at(s, i, j), value, (size_t)size_of(s->r->dst.dtype));
}

static void put_number(const slice *s, int64_t i, int64_t j, number x) {
    unsigned char bytes[16];
    write_number(bytes, s->r->dst.dtype, x);
    put(s, i, j, bytes);
}

static number add(number a, number b) {
    const number sum = {a.whole + b.whole, a.re + b.re, a.im + b.im};
    return sum;
}

static number multiply(number a, number b, diagops_dtype dtype) {
    const number product = {a.whole * b.whole, a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    const number real = {product.whole, a.re * b.re, 0};
    return is_complex(dtype) ? product : real;
}

static bool in_band(const slice *s, int64_t i, int64_t j) {
    return s->r->k_lo <= j - i && j - i <= s->r->k_hi;
}

/* The column of the stack that holds (i, j). */
static int64_t stack_column(const slice *s, const diagops_view *stack, int64_t i, int64_t j) {
    const int32_t align = s->r->option;
    if (align == DIAGOPS_ALIGN_COLS) return j;
    if (align == DIAGOPS_ALIGN_ROWS) return i;
    const bool left = j >= i ? align == DIAGOPS_ALIGN_LEFT_LEFT || align == DIAGOPS_ALIGN_LEFT_RIGHT
                             : align == DIAGOPS_ALIGN_LEFT_LEFT || align == DIAGOPS_ALIGN_RIGHT_LEFT;
    const int64_t before = i < j ? i : j;
    const int64_t after = s->rows - i < s->cols - j ? s->rows - 1 - i : s->cols - 1 - j;
    return left ? before : stack->shape[stack->rank - 1] - 1 - after;
}

static void mirror(const slice *s, int64_t i, int64_t j) {
    const int32_t symmetry = s->r->option;
    const bool conjugate = symmetry == DIAGOPS_HERMITIAN && is_complex(s->dtype);
    unsigned char x[16];
    if (i != j && (i > j) == (s->r->uplo == DIAGOPS_LOWER)) return;
    memcpy(x, use(s, dst_at(s, j, i)), (size_t)s->size);
    if (i == j) {
        if (conjugate) memset(x + s->size / 2, 0, (size_t)s->size / 2);
        put(s, i, j, symmetry == DIAGOPS_SKEW ? zero : x);
        return;
    }
    if (symmetry == DIAGOPS_SKEW && is_integer(s->dtype))
        write_number(x, s->dtype, number_of((int64_t)(0 - read_number(x, s->dtype).whole)));
    if (symmetry == DIAGOPS_SKEW && !is_integer(s->dtype)) x[sign_byte(s->dtype, 0)] ^= 0x80;
    if (symmetry != DIAGOPS_SYMMETRIC && is_complex(s->dtype)) x[sign_byte(s->dtype, 1)] ^= 0x80;
    put(s, i, j, x);
}

/* The calls that touch one diagonal, for an element of it. */
static void on_diagonal(const slice *s, int64_t i, int64_t j) {
    const int64_t n = i < j ? i : j;
    const call_id call = s->r->call;
    const unsigned char *const given = info_of(call).src == VECTOR ? src_at(s, n, 0) : s->r->constants[0];
    if (call == DIAG_GET) {
        put(s, n, 0, src_at(s, i, j));
    } else if (call == DIAG_SHIFT || call == DIAG_SCALE || call == DIAG_ADD) {
        const number a = read_number(use(s, dst_at(s, i, j)), s->dtype), b = read_number(given, s->dtype);
        put_number(s, i, j, call == DIAG_SCALE ? multiply(a, b, s->dtype) : add(a, b));
    } else {
        put(s, i, j, call == EYE ? s->one : given);
    }
}

/* What a call does for element (i, j) of its matrix. `packed` counts the band's elements so far. */
static void visit(const slice *s, int64_t i, int64_t j, int64_t *packed) {
    const request *const r = s->r;
    const unsigned char *const a = r->constants[0];
    const bool in = in_band(s, i, j);
    switch (r->call) {
    case TRI: put(s, i, j, j - i <= r->k_lo ? s->one : zero); break;
    case TRIL: put(s, i, j, j - i <= r->k_lo ? src_at(s, i, j) : zero); break;
    case TRIU: put(s, i, j, j - i >= r->k_lo ? src_at(s, i, j) : zero); break;
    case BAND_MASK: put(s, i, j, r->constants[!in]); break;
    case BAND_FILL:
        if (in) put(s, i, j, a);
        break;
    case BAND_KEEP:
    case BAND_COPY:
        if (in) put(s, i, j, src_at(s, i, j));
        break;
    case PACK:
        if (in) put(s, (*packed)++, 0, src_at(s, i, j));
        break;
    case UNPACK:
    case UNPACK_FILL:
        if (in) put(s, i, j, src_at(s, (*packed)++, 0));
        break;
    case DIAG_STACK:
        if (in) put(s, r->k_hi - (j - i), stack_column(s, &r->dst, i, j), src_at(s, i, j));
        break;
    case DIAG_UNSTACK:
    case DIAG_UNSTACK_FILL:
        if (in) put(s, i, j, src_at(s, r->k_hi - (j - i), stack_column(s, &r->src, i, j)));
        break;
    case MIRROR: mirror(s, i, j); break;
    default:
        if (j - i == r->k_lo)
            on_diagonal(s, i, j);
        else if (r->call == EYE || r->call == DIAG)
            put(s, i, j, zero);
    }
    if (!in && (r->call == BAND_KEEP || r->call == UNPACK_FILL || r->call == DIAG_UNSTACK_FILL)) put(s, i, j, a);
}

static void trace(const slice *s) {
    number sum = number_of(0);
    for (int64_t i = 0; i < s->rows && s->cols > 0; ++i) {
        for (int64_t j = 0; j < s->cols; ++j) {
            if (j - i == s->r->k_lo) sum = add(sum, read_number(src_at(s, i, j), s->dtype));
        }
    }
    put_number(s, 0, 0, sum);
}

static void bandwidth(const slice *s) {
    int64_t below = 0, above = 0;
    for (int64_t i = 0; i < s->rows && s->cols > 0; ++i) {
        for (int64_t j = 0; j < s->cols; ++j) {
            const number x = read_number(src_at(s, i, j), s->dtype);
            if (x.whole == 0 && x.re == 0 && x.im == 0) continue;
            if (i - j > below) below = i - j;
            if (j - i > above) above = j - i;
        }
    }
    put_number(s, 0, 0, number_of(below));
    put_number(s, 1, 0, number_of(above));
}

static void run_slice(const slice *s) {
    const request *const r = s->r;
    if (r->call == TRACE || r->call == BANDWIDTH) {
        (r->call == TRACE ? trace : bandwidth)(s);
        return;
    }
    for (int64_t i = 0; r->call == DIAG_STACK && i < r->dst.shape[s->batch_rank]; ++i) {
        for (int64_t j = 0; j < r->dst.shape[s->batch_rank + 1]; ++j) put(s, i, j, r->constants[0]);
    }
    const bool by_cols =
        (info_of(r->call).dst == PACKED || info_of(r->call).src == PACKED) && r->option == DIAGOPS_BY_COLS;
    int64_t packed = 0;
    for (int64_t n = 0; n < s->rows * s->cols; ++n) {
        if (by_cols)
            visit(s, n % s->rows, n / s->rows, &packed);
        else
            visit(s, n / s->cols, n % s->cols, &packed);
    }
}

/* The index that an element of a view call's larger argument has in the smaller. False if it has none. */
static bool smaller_index(const request *r, int rank, const int64_t *index, int64_t *smaller) {
    memcpy(smaller, index, DIAGOPS_MAX_RANK * sizeof *index);
    if (r->call == COPY) return true;
    if (r->call == TENSOR_DIAG || r->call == TENSOR_DIAG_PART)
        return memcmp(index, index + rank / 2, (size_t)(rank / 2) * sizeof *index) == 0;
    const int axis1 = (r->axis1 + rank) % rank, axis2 = (r->axis2 + rank) % rank;
    for (int axis = 0; axis < rank; ++axis) {
        if (axis != axis1 && axis != axis2) *smaller++ = index[axis];
    }
    *smaller = index[axis1] < index[axis2] ? index[axis1] : index[axis2];
    return index[axis2] - index[axis1] == r->k_lo;
}

static void run_view_call(const request *r, access_hook hook) {
    const bool gathers = r->dst.rank < r->src.rank;
    const diagops_view *const larger = gathers ? &r->src : &r->dst;
    const int size = size_of(r->dst.dtype);
    int64_t index[DIAGOPS_MAX_RANK], smaller[DIAGOPS_MAX_RANK];
    for (bool more = first_index(larger, index); more; more = next_index(larger, index)) {
        const bool selected = smaller_index(r, larger->rank, index, smaller);
        if (!selected && (gathers || r->call == DIAGONAL_SCATTER)) continue;
        const unsigned char *const from = selected ? element_at(&r->src, gathers ? index : smaller) : zero;
        unsigned char *const to = element_at(&r->dst, gathers ? smaller : index);
        if (selected) hook(from, size, false);
        hook(to, size, true);
        memmove(to, from, (size_t)size);
    }
}

void reference_run(const request *r, access_hook hook) {
    int64_t index[DIAGOPS_MAX_RANK];
    if (!first_index(&r->dst, index)) return;
    if (info_of(r->call).dst == VIEW) {
        run_view_call(r, hook);
        return;
    }
    const bool reads = info_of(r->call).src != NONE && first_index(&r->src, index);
    diagops_view batch = *matrix_of(r);
    batch.rank -= 2;
    slice s = {
        r,    hook, batch.dtype, size_of(batch.dtype), batch.shape[batch.rank], batch.shape[batch.rank + 1], batch.rank,
        NULL, NULL, {0}};
    write_number(s.one, s.dtype, number_of(1));
    for (bool more = first_index(&batch, index); more; more = next_index(&batch, index)) {
        s.dst = element_at(&r->dst, index);
        s.src = reads ? element_at(&r->src, index) : NULL;
        run_slice(&s);
    }
}
