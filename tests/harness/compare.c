#include "compare.h"

#include "arena.h"
#include "numbers.h"
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>

/* An argument's memory: what the library gets, the reference's copy of it, and the rights to each byte. */
typedef struct {
    arena real;
    unsigned char *expected, *rights;
} memory;

static memory *watched[2];

static bool computes(call_id call) {
    return call == DIAG_SHIFT || call == DIAG_SCALE || call == DIAG_ADD || call == TRACE;
}

/* A float is a nonzero number of eighths: sums and products are then exact in any order, fused or not, until they are
 * rounded to a half. An integer is any that the type holds. */
static number random_number(diagops_dtype dtype, rng *g) {
    number x = {next_bits(g), (double)(2 * between(g, -64, 63) + 1) / 8, (double)(between(g, -32, 31) * 4 + 2) / 8};
    unsigned char bytes[16];
    if (dtype == DIAGOPS_BOOL) x.whole %= 2;
    write_number(bytes, dtype, x);
    return read_number(bytes, dtype);
}

static void random_bytes(unsigned char *bytes, size_t size, diagops_dtype dtype, rng *g) {
    for (size_t at = 0; at < size; at += 8) {
        const uint64_t bits = next_bits(g) & (dtype == DIAGOPS_BOOL ? 0x0101010101010101U : UINT64_MAX);
        memcpy(bytes + at, &bits, 8);
    }
}

void choose_constants(request *r, rng *g) {
    const diagops_dtype dtype = matrix_of(r)->dtype;
    for (int n = 0; n < 2; ++n) {
        const number x = one_in(g, 4) && !computes(r->call) ? number_of(0) : random_number(dtype, g);
        write_number(r->constants[n], dtype, x);
        if (!is_integer(dtype))
            r->scalars[n] = diagops_scalar_complex(x.re, x.im);
        else if (sum_type(dtype) == DIAGOPS_I64)
            r->scalars[n] = diagops_scalar_int((int64_t)x.whole);
        else
            r->scalars[n] = diagops_scalar_uint(x.whole);
#ifndef __i386__ /* there a float argument may pass through the x87, which quiets a signalling NaN */
        if (r->typed && !computes(r->call) && one_in(g, 2)) random_bytes(r->constants[n], 16, dtype, g);
#endif
    }
}

/* Places a view in new memory full of random bits: against the lower guard page, the upper, or at any alignment. */
static memory place(diagops_view *v, rng *g) {
    const int64_t size = size_of(v->dtype), alignment = is_complex(v->dtype) ? size / 2 : size;
    int64_t index[DIAGOPS_MAX_RANK], below = 0, above = size;
    const bool filled = first_index(v, index);
    for (int axis = 0; filled && axis < v->rank; ++axis) {
        const int64_t reach = (v->shape[axis] - 1) * v->strides[axis] * size;
        *(reach < 0 ? &below : &above) += llabs(reach);
    }
    const int64_t gap = one_in(g, 2) ? 0 : between(g, 0, 63) / alignment * alignment;
    memory m = {arena_open((size_t)(below + above + gap)), NULL, NULL};
    m.expected = malloc(m.real.size);
    m.rights = calloc(m.real.size, 1);
    random_bytes(m.real.begin, m.real.size, v->dtype, g);
    v->data = one_in(g, 2) ? m.real.begin + gap + below : m.real.begin + m.real.size - gap - above;
    if (!filled && one_in(g, 2)) v->data = NULL;
    return m;
}

static void release(memory m) {
    arena_close(m.real);
    free(m.expected);
    free(m.rights);
}

/* Zeros of either sign, and nonzeros that are few or none beyond a random band. */
static void make_banded(const diagops_view *v, rng *g) {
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
#ifdef FLUSH_TO_ZERO /* the reference would take a subnormal for zero */
        write_number(x, v->dtype, number_of(1));
#else
        x[between(g, 0, size - 1)] |= (unsigned char)(v->dtype == DIAGOPS_BOOL ? 1 : 1 << between(g, 0, 7));
#endif
    }
}

/* Puts numbers where a call computes. The rest stays random bits, NaN included. */
static void make_numbers(const request *r, const diagops_view *v, rng *g) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        if (v == matrix_of(r) && index[v->rank - 1] - index[v->rank - 2] != r->k_lo) continue;
        write_number(element_at(v, index), v->dtype, random_number(v->dtype, g));
    }
}

static void allow_all(const memory *m, const diagops_view *v, unsigned char right) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        memset(m->rights + (element_at(v, index) - m->real.begin), right, (size_t)size_of(v->dtype));
    }
}

static void note_access(const void *element, int size, bool written) {
    for (int n = 0; n < 2; ++n) {
        const uintptr_t at = (uintptr_t)element - (uintptr_t)watched[n]->expected;
        if (at >= watched[n]->real.size || watched[n]->rights[at] == SELECTED) continue;
        memset(watched[n]->rights + at, written ? UNSELECTED : SELECTED, (size_t)size);
    }
}

static void *in_copy(const memory *m, void *data) {
    return data ? m->expected + ((unsigned char *)data - m->real.begin) : NULL;
}

/* Ends the watch on an argument, and tells whether it has the reference's bytes. What the call was to write stays
 * undefined to Valgrind unless it has been written from defined values. */
static bool settle(const memory *m, bool is_dst) {
    if (!is_dst) memset(m->rights, OFF_LIMITS, m->real.size);
    lift_rights(m->real.begin, m->rights, m->real.size);
    return memcmp(m->real.begin, m->expected, m->real.size) == 0;
}

bool agrees(const subject *library, request r, bool in_place, rng *g) {
    const bool reads = info_of(r.call).src != NONE;
    if (!reads) r.src = (diagops_view){NULL, DIAGOPS_U8, 1, {0}, {0}};
    memory dst = place(&r.dst, g), src = place(&r.src, g);
    if (in_place) r.src.data = r.dst.data;
    if (r.call == BANDWIDTH) make_banded(&r.src, g);
    if (computes(r.call) && r.call != TRACE) make_numbers(&r, &r.dst, g);
    if (computes(r.call)) make_numbers(&r, &r.src, g);
    if (!in_place) allow_all(&src, &r.src, UNSELECTED);
    if (r.call == MIRROR) allow_all(&dst, &r.dst, UNSELECTED);

    request copy = r;
    memcpy(dst.expected, dst.real.begin, dst.real.size);
    memcpy(src.expected, src.real.begin, src.real.size);
    copy.dst.data = in_copy(&dst, r.dst.data);
    copy.src.data = in_copy(in_place ? &dst : &src, r.src.data);
    watched[0] = &dst, watched[1] = &src;
    reference_run(&copy, note_access);
    watched[0] = watched[1] = NULL;

    enforce_rights(dst.real.begin, dst.rights, dst.real.size);
    enforce_rights(src.real.begin, src.rights, src.real.size);
    const diagops_status status = library->run(&r);
    const bool dst_right = settle(&dst, true), src_kept = settle(&src, false);
    if (status != DIAGOPS_OK || !dst_right || !src_kept) {
        printf("%s: status %d, destination %s, source %s%s\n", library->backend(), (int)status,
               dst_right ? "right" : "WRONG", src_kept ? "kept" : "CHANGED", in_place ? ", in place" : "");
        print_request(&r);
    }
    release(dst);
    release(src);
    return status == DIAGOPS_OK && dst_right && src_kept;
}

static void print_view(const char *name, const diagops_view *v) {
    printf("  %s: %s at %p,", name, diagops_dtype_name(v->dtype), v->data);
    for (int axis = 0; axis < v->rank && axis < DIAGOPS_MAX_RANK; ++axis) {
        printf(" %lld (stride %lld)", (long long)v->shape[axis], (long long)v->strides[axis]);
    }
    printf("\n");
}

void print_request(const request *r) {
    printf("  %s%s, k %lld to %lld, option %d, uplo %d, axes %d and %d\n", r->typed ? "" : "nd_", info_of(r->call).name,
           (long long)r->k_lo, (long long)r->k_hi, (int)r->option, (int)r->uplo, r->axis1, r->axis2);
    print_view("dst", &r->dst);
    print_view("src", &r->src);
    (void)fflush(stdout);
}

int count_disagreements(const subject *library, call_id call, uint64_t seed, int count) {
    int failures = 0;
    diagops_dtype dtype = 0;
    for (int n = 0; n < count && failures < 3; ++n) {
        rng g = {seed << 40 ^ (uint64_t)call << 32 ^ (uint64_t)n};
        bool in_place = false;
        do dtype = dtype % DIAGOPS_C128 + 1;
        while (!library->has_type(dtype));
        const request r = random_request(call, dtype, &in_place, &g);
        failures += !agrees(library, r, in_place, &g);
    }
    return failures;
}
