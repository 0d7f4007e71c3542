#include "reference.h"

#include "numbers.h"

#include <math.h>

/* One matrix of the batch. */
typedef struct {
    const request *r;
    access_hook hook;
    diagops_dtype dtype;
    int size;
    int64_t rows, cols;
    int batch_rank;
    unsigned char *dst, *src, *extras[MOST_EXTRAS];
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

static number src_number(const slice *s, int64_t i, int64_t j) {
    return read_number(src_at(s, i, j), s->dtype);
}

/* Element n of an extra that is given. */
static number extra_at(const slice *s, int extra, int64_t n) {
    const diagops_view *const v = &s->r->extras[extra];
    return read_number(locate(s, v, s->extras[extra], n, 0), v->dtype);
}

/* A result that is not stored yet. Without `volatile`, GCC 12 vectorises the two roundings, and then drops them. */
static number in_working_precision(number x, diagops_dtype dtype) {
    const volatile float re = (float)x.re, im = (float)x.im;
    if (part_size(dtype) < 8) x.re = re, x.im = im;
    return x;
}

static number add(number a, number b) {
    const number sum = {a.whole + b.whole, a.re + b.re, a.im + b.im};
    return sum;
}

static number multiply(number a, number b, diagops_dtype dtype) {
    const number product = {a.whole * b.whole, a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    const number real = {product.whole, a.re * b.re, 0};
    return in_working_precision(is_complex(dtype) ? product : real, dtype);
}

static int64_t label(const slice *s, int extra, int64_t n, int64_t otherwise) {
    return s->r->given[extra] ? (int64_t)extra_at(s, extra, n).whole : otherwise;
}

static bool in_band(const slice *s, int64_t i, int64_t j) {
    int64_t k = j - i;
    if (has_labels(s->r->call)) {
        const int64_t group = label(s, ROW_GROUP, i, 0);
        if (group < 0 || group != label(s, COL_GROUP, j, 0)) return false;
        const int64_t position = label(s, COL_POSITION, j, j);
        if (info_of(s->r->call)->extras == INTERVALS)
            return label(s, ROW_POSITION, i, INT64_MIN) <= position && position <= label(s, ROW_LAST, i, INT64_MAX);
        k = position - label(s, ROW_POSITION, i, i);
    }
    return s->r->k_lo <= k && k <= s->r->k_hi;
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

void reflect(unsigned char *x, diagops_dtype dtype, diagops_symmetry symmetry) {
    if (symmetry == DIAGOPS_SKEW && is_integer(dtype))
        write_number(x, dtype, number_of((int64_t)(0 - read_number(x, dtype).whole)));
    if (symmetry == DIAGOPS_SKEW && !is_integer(dtype)) x[sign_byte(dtype, 0)] ^= 0x80;
    if (symmetry != DIAGOPS_SYMMETRIC && is_complex(dtype)) x[sign_byte(dtype, 1)] ^= 0x80;
}

/* Writes the image of an element that came from (j, i). */
static void put_image(const slice *s, int64_t i, int64_t j, const unsigned char *element) {
    const int32_t symmetry = s->r->option;
    unsigned char x[16];
    memcpy(x, element, (size_t)s->size);
    if (i != j) reflect(x, s->dtype, symmetry);
    if (i == j && symmetry == DIAGOPS_HERMITIAN && is_complex(s->dtype))
        memset(x + s->size / 2, 0, (size_t)s->size / 2);
    put(s, i, j, i == j && symmetry == DIAGOPS_SKEW ? zero : x);
}

static void mirror(const slice *s, int64_t i, int64_t j) {
    if (i == j || (i > j) != (s->r->uplo == DIAGOPS_LOWER)) put_image(s, i, j, use(s, dst_at(s, j, i)));
}

static number src_image(const slice *s, int64_t i, int64_t j) {
    unsigned char x[16];
    memcpy(x, src_at(s, i, j), (size_t)s->size);
    reflect(x, s->dtype, s->r->option);
    return read_number(x, s->dtype);
}

static void symmetrize(const slice *s, int64_t i, int64_t j) {
    if (i == j) put_image(s, i, j, src_at(s, i, j));
    if (i <= j) return;
    number mean = in_working_precision(add(src_number(s, i, j), src_image(s, j, i)), s->dtype);
    mean.re /= 2, mean.im /= 2;
    put_number(s, i, j, mean);
    put_image(s, j, i, dst_at(s, i, j));
}

static void diag_multiply(const slice *s, int64_t i, int64_t j) {
    const bool *const given = s->r->given;
    number x = src_number(s, i, j);
    if (given[LEFT]) x = multiply(extra_at(s, LEFT, i), x, s->dtype);
    if (given[RIGHT]) x = multiply(x, extra_at(s, RIGHT, j), s->dtype);
    if (given[LEFT] || given[RIGHT])
        put_number(s, i, j, x);
    else
        put(s, i, j, src_at(s, i, j));
}

/* dst's element times one of the constants. */
static number scaled(const slice *s, int64_t i, int64_t j, int constant) {
    return multiply(read_number(s->r->constants[constant], s->dtype), read_number(use(s, dst_at(s, i, j)), s->dtype),
                    s->dtype);
}

static void axpby(const slice *s, int64_t i, int64_t j) {
    const number x = multiply(read_number(s->r->constants[0], s->dtype), src_number(s, i, j), s->dtype);
    put_number(s, i, j, is_zero(read_number(s->r->constants[1], s->dtype)) ? x : add(x, scaled(s, i, j, 1)));
}

/* The calls that touch one diagonal, for an element of it. */
static void on_diagonal(const slice *s, int64_t i, int64_t j) {
    const int64_t n = i < j ? i : j;
    const call_id call = s->r->call;
    const unsigned char *const given = info_of(call)->src == VECTOR ? src_at(s, n, 0) : s->r->constants[0];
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
    case INTERVAL_MASK:
    case POSITION_MASK:
    case BAND_MASK: put(s, i, j, r->constants[!in]); break;
    case BAND_FILL:
        if (in) put(s, i, j, a);
        break;
    case INTERVAL_KEEP:
    case POSITION_KEEP:
    case BAND_KEEP: put(s, i, j, in ? src_at(s, i, j) : a); break;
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
    case SYMMETRIZE: symmetrize(s, i, j); break;
    case DIAG_MULTIPLY: diag_multiply(s, i, j); break;
    case BAND_SCALE:
        if (in) put_number(s, i, j, scaled(s, i, j, 0));
        break;
    case BAND_AXPBY:
        if (in) axpby(s, i, j);
        break;
    default:
        if (j - i == r->k_lo)
            on_diagonal(s, i, j);
        else if (r->call == EYE || r->call == DIAG)
            put(s, i, j, zero);
    }
    if (!in && (r->call == UNPACK_FILL || r->call == DIAG_UNSTACK_FILL)) put(s, i, j, a);
}

static void trace(const slice *s) {
    number sum = number_of(0);
    for (int64_t i = 0; i < s->rows && s->cols > 0; ++i) {
        for (int64_t j = 0; j < s->cols; ++j) {
            if (j - i == s->r->k_lo) sum = add(sum, src_number(s, i, j));
        }
    }
    put_number(s, 0, 0, sum);
}

static void bandwidth(const slice *s) {
    int64_t below = 0, above = 0;
    for (int64_t i = 0; i < s->rows && s->cols > 0; ++i) {
        for (int64_t j = 0; j < s->cols; ++j) {
            if (is_zero(src_number(s, i, j))) continue;
            if (i - j > below) below = i - j;
            if (j - i > above) above = j - i;
        }
    }
    put_number(s, 0, 0, number_of(below));
    put_number(s, 1, 0, number_of(above));
}

/* abs(a - b) */
static double distance(number a, number b, diagops_dtype dtype) {
    if (is_integer(dtype)) {
        const bool less = is_signed(dtype) ? (int64_t)a.whole < (int64_t)b.whole : a.whole < b.whole;
        return (double)(less ? b.whole - a.whole : a.whole - b.whole);
    }
    const double re = a.re == b.re ? 0 : a.re - b.re, im = a.im == b.im ? 0 : a.im - b.im;
    return isnan(re) || isnan(im) ? NAN : hypot(re, im);
}

static double larger(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

static void put_measure(const slice *s, double value) {
    const number x = {0, value, 0};
    put_number(s, 0, 0, x);
}

static void asymmetry(const slice *s) {
    double most = 0;
    for (int64_t i = 0; i < s->rows; ++i) {
        for (int64_t j = 0; j < s->cols; ++j)
            most = larger(most, distance(src_number(s, i, j), src_image(s, j, i), s->dtype));
    }
    put_measure(s, most);
}

static double abs_in_band(const slice *s, int64_t i, int64_t j) {
    return in_band(s, i, j) ? distance(src_number(s, i, j), number_of(0), s->dtype) : 0;
}

static void band_norm(const slice *s) {
    const int32_t norm = s->r->option;
    const bool by_cols = norm == DIAGOPS_NORM_ONE;
    const int64_t lines = by_cols ? s->cols : s->rows, length = by_cols ? s->rows : s->cols;
    double most = 0, most_sum = 0, root = 0;
    for (int64_t line = 0; line < lines && length > 0; ++line) {
        double sum = 0;
        for (int64_t n = 0; n < length; ++n) {
            const double x = by_cols ? abs_in_band(s, n, line) : abs_in_band(s, line, n);
            most = larger(most, x);
            sum += x;
            root = hypot(root, x);
        }
        most_sum = larger(most_sum, sum);
    }
    put_measure(s, norm == DIAGOPS_NORM_MAX || isnan(most) ? most : norm == DIAGOPS_NORM_FROBENIUS ? root : most_sum);
}

static void visit_all(const slice *s) {
    const request *const r = s->r;
    for (int64_t i = 0; r->call == DIAG_STACK && i < r->dst.shape[s->batch_rank]; ++i) {
        for (int64_t j = 0; j < r->dst.shape[s->batch_rank + 1]; ++j) put(s, i, j, r->constants[0]);
    }
    const bool by_cols = has_argument(r->call, PACKED) && r->option == DIAGOPS_BY_COLS;
    int64_t packed = 0;
    const int64_t lines = by_cols ? s->cols : s->rows, length = by_cols ? s->rows : s->cols;
    for (int64_t line = 0; line < lines && length > 0; ++line) {
        for (int64_t n = 0; n < length; ++n) visit(s, by_cols ? n : line, by_cols ? line : n, &packed);
    }
}

static void run_slice(const slice *s) {
    switch (s->r->call) {
    case TRACE: trace(s); break;
    case BANDWIDTH: bandwidth(s); break;
    case ASYMMETRY: asymmetry(s); break;
    case BAND_NORM: band_norm(s); break;
    default: visit_all(s);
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
    if (!has_elements(&r->dst)) return;
    if (info_of(r->call)->dst == VIEW) {
        run_view_call(r, hook);
        return;
    }
    const bool reads = info_of(r->call)->src != NONE && has_elements(&r->src);
    diagops_view batch = *matrix_of(r);
    batch.rank -= 2;
    slice s = {.r = r,
               .hook = hook,
               .dtype = batch.dtype,
               .size = size_of(batch.dtype),
               .rows = batch.shape[batch.rank],
               .cols = batch.shape[batch.rank + 1],
               .batch_rank = batch.rank};
    write_number(s.one, s.dtype, number_of(1));
    for (bool more = first_index(&batch, index); more; more = next_index(&batch, index)) {
        s.dst = element_at(&r->dst, index);
        s.src = reads ? element_at(&r->src, index) : NULL;
        for (int n = 0; n < MOST_EXTRAS; ++n) s.extras[n] = r->given[n] ? element_at(&r->extras[n], index) : NULL;
        run_slice(&s);
    }
}
