#include "contents.h"

#include "numbers.h"
#include "reference.h"

#include <float.h>
#include <math.h>

/* The x87 keeps more bits, and a wider range, until it stores. */
#if FLT_EVAL_METHOD == 0
enum { ROUNDS_EACH_STEP = true };
#else
enum { ROUNDS_EACH_STEP = false };
#endif

void random_bytes(unsigned char *bytes, size_t size, diagops_dtype dtype, rng *g) {
    for (size_t at = 0; at < size; at += 8) {
        const uint64_t bits = next_bits(g) & (dtype == DIAGOPS_BOOL ? 0x0101010101010101U : UINT64_MAX);
        memcpy(bytes + at, &bits, 8);
    }
}

bool computes(const request *r) {
    return has_trait(r->call, COMPUTES) && (r->call != DIAG_MULTIPLY || r->given[LEFT] || r->given[RIGHT]);
}

/* A float is a nonzero number of eighths: sums, and products of up to three, are then exact in any order, fused or not,
 * until they are rounded to a narrow type. An integer is any that the type holds. */
static number random_number(diagops_dtype dtype, rng *g) {
    number x = number_of(0);
    x.whole = dtype == DIAGOPS_BOOL ? next_bits(g) % 2 : next_bits(g);
    x.re = (double)(2 * between(g, -64, 63) + 1) / 8;
    x.im = (double)(between(g, -32, 31) * 4 + 2) / 8;
    return x;
}

void choose_constants(request *r, rng *g) {
    const diagops_dtype dtype = matrix_of(r)->dtype;
    for (int n = 0; n < 2; ++n) {
        number x = one_in(g, computes(r) && n == 0 ? 10 : 4) ? number_of(0) : random_number(dtype, g);
        if (one_in(g, 8)) x.re = -0.0;
        write_number(r->constants[n], dtype, x);
        x = read_number(r->constants[n], dtype);
        if (!is_integer(dtype))
            r->scalars[n] = diagops_scalar_complex(x.re, x.im);
        else if (is_signed(dtype))
            r->scalars[n] = diagops_scalar_int((int64_t)x.whole);
        else
            r->scalars[n] = diagops_scalar_uint(x.whole);
#ifndef __i386__ /* there a float argument may pass through the x87, which quiets a signalling NaN */
        if (r->typed && !computes(r) && one_in(g, 2)) random_bytes(r->constants[n], 16, dtype, g);
#endif
    }
}

/* Zeros of either sign, and nonzeros that are few or none beyond a random band. */
static void make_banded(const diagops_view *v, bool subnormals, rng *g) {
    const int64_t below = between(g, 0, 40) / between(g, 1, 8), above = between(g, 0, 40) / between(g, 1, 8);
    const int64_t rarity = one_in(g, 2) ? 1 : 30, strays = one_in(g, 2) ? 500 : INT32_MAX;
    const int size = size_of(v->dtype);
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        unsigned char *const x = element_at(v, index);
        const int64_t k = index[v->rank - 1] - index[v->rank - 2];
        memset(x, 0, (size_t)size);
        if (!is_integer(v->dtype) && one_in(g, 2)) x[sign_byte(v->dtype, is_complex(v->dtype) && one_in(g, 2))] = 0x80;
        if (!one_in(g, -below <= k && k <= above ? rarity : strays)) continue;
        if (subnormals)
            x[between(g, 0, size - 1)] |= (unsigned char)(v->dtype == DIAGOPS_BOOL ? 1 : 1 << between(g, 0, 7));
        else
            write_number(x, v->dtype, number_of(1));
    }
}

/* The numbers of one case. */
typedef struct {
    int64_t rarity; /* one number in this many is rare: about one for each matrix */
    bool specials;  /* a rare one may be a zero, an infinity or NaN */
    bool peaks;     /* a rare one is larger than the others, so that a norm depends on finding it */
    bool fine;      /* every bit of a fraction is used, so that each rounding and their order show */
    int exponent;   /* all are scaled by this power of two */
} palette;

static int choose_exponent(call_id call, diagops_dtype dtype, rng *g) {
    const bool wide = part_size(dtype) == 8;
    if ((part_size(dtype) < 4 && dtype != DIAGOPS_BF16) || !one_in(g, 4)) return 0;
    if (call == SYMMETRIZE && ROUNDS_EACH_STEP) return wide ? 1020 : 124;                    /* sums overflow */
    return info_of(call)->dst == MEASURE ? (one_in(g, 2) ? 1 : -1) * (wide ? 700 : 100) : 0; /* squares would */
}

static palette choose_palette(const request *r, bool fast_math, rng *g) {
    const diagops_view *const m = matrix_of(r);
    const int64_t rows = m->shape[m->rank - 2], cols = m->shape[m->rank - 1];
    palette p = {.rarity = 2, .peaks = r->call == BAND_NORM};
    if (has_elements(m)) p.rarity += info_of(r->call)->ks == 1 ? rows : rows * cols / 2;
    p.specials = one_in(g, 4);
    /* -ffast-math may regroup sums and products, which moves their roundings and overflows. A measure must not care. */
    if (fast_math && info_of(r->call)->dst != MEASURE) return p;
    p.exponent = choose_exponent(r->call, m->dtype, g);
    const bool products = r->call == DIAG_MULTIPLY || r->call == BAND_SCALE || r->call == DIAG_SCALE;
    p.fine = ROUNDS_EACH_STEP && (r->call == SYMMETRIZE || (products && !is_complex(m->dtype))) && one_in(g, 2);
    return p;
}

static double tint(double x, const palette *p, bool rare, rng *g) {
    const double specials[] = {0.0, -0.0, INFINITY, -INFINITY, NAN, -NAN};
    if (rare && p->specials && one_in(g, 2)) return specials[between(g, 0, 5)];
    if (rare && p->peaks) x *= 16;
    if (p->fine) x += (double)(next_bits(g) >> 11) * 0x1p-57;
    return p->exponent ? ldexp(x, p->exponent) : x;
}

static void write_random(unsigned char *to, diagops_dtype dtype, const palette *p, rng *g) {
    const bool rare = one_in(g, p->rarity);
    number x = random_number(dtype, g);
    if (p->peaks && !rare) x.whole %= dtype == DIAGOPS_BOOL ? 2 : 50;
    if (rare && one_in(g, 4)) x.whole = ((uint64_t)1 << (8 * part_size(dtype) - 1)) - next_bits(g) % 2;
    x.re = tint(x.re, p, rare, g);
    x.im = tint(x.im, p, rare, g);
    write_number(to, dtype, x);
}

/* Puts numbers where a call computes. The rest stays random bits, NaN included. */
static void make_numbers(const request *r, const diagops_view *v, bool is_matrix, const palette *p, rng *g) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        if (!is_matrix || is_operand(r, index[v->rank - 2], index[v->rank - 1]))
            write_random(element_at(v, index), v->dtype, p, g);
    }
}

/* Gives a matrix of numbers a symmetry, but for a rare element, on which its asymmetry then depends. */
static void make_nearly_symmetric(const diagops_view *v, diagops_symmetry symmetry, const palette *p, rng *g) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        const int64_t k = index[v->rank - 1] - index[v->rank - 2];
        if (k < 0 || one_in(g, p->rarity)) continue;
        unsigned char *const x = element_at(v, index);
        const size_t size = (size_t)size_of(v->dtype);
        if (k > 0) {
            memmove(x, x + k * (v->strides[v->rank - 2] - v->strides[v->rank - 1]) * size_of(v->dtype), size);
            reflect(x, v->dtype, symmetry);
        } else if (symmetry == DIAGOPS_SKEW) {
            memset(x, 0, size);
        } else if (symmetry == DIAGOPS_HERMITIAN && is_complex(v->dtype)) {
            memset(x + size / 2, 0, size / 2);
        }
    }
}

static bool reads_dst(const request *r) {
    if (r->call == BAND_AXPBY) return !is_zero(read_number(r->constants[1], r->dst.dtype));
    return info_of(r->call)->dst == MATRIX && info_of(r->call)->src != MATRIX;
}

/* Any arithmetic on such a NaN raises FE_INVALID, and so does its conversion. */
static void make_signalling(const diagops_view *v) {
    int64_t index[DIAGOPS_MAX_RANK];
    const int size = part_size(v->dtype);
    for (bool more = first_index(v, index); more && !is_integer(v->dtype); more = next_index(v, index)) {
        unsigned char *const x = element_at(v, index);
        write_number(x, v->dtype, (number){.re = INFINITY, .im = INFINITY});
        for (int at = 0; at < size_of(v->dtype); at += size) x[at + size - 1 - sign_byte(v->dtype, 0)] |= 1;
    }
}

bool choose_contents(const request *r, bool fast_math, rng *g) {
    if (r->call == BANDWIDTH) make_banded(&r->src, !fast_math, g);
    if (has_labels(r->call)) choose_positions(r, g);
    if (!computes(r)) return true;
    const palette p = choose_palette(r, fast_math, g);
    if (one_in(g, 4)) make_signalling(&r->dst), make_signalling(&r->src);
    if (reads_dst(r)) make_numbers(r, &r->dst, true, &p, g);
    make_numbers(r, &r->src, info_of(r->call)->src == MATRIX, &p, g);
    for (int n = 0; n < FACTORS; ++n) {
        if (r->given[n]) make_numbers(r, &r->extras[n], false, &p, g);
    }
    if (r->call == ASYMMETRY && !one_in(g, 4)) make_nearly_symmetric(&r->src, r->option, &p, g);
    return !p.specials && !p.exponent;
}
