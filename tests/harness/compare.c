#include "compare.h"

#include "arena.h"
#include "numbers.h"
#include "reference.h"

#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* An argument's memory: what the library gets, the reference's copy of it, and the rights to each byte. */
typedef struct {
    arena real;
    unsigned char *expected, *rights;
} memory;

/* The destination, the source and the extras. */
enum { ARGUMENTS = 2 + MOST_EXTRAS };

static const memory *watched;

/* Whether a flag for overflow or an invalid operation was raised since the last call. Some CPUs have no flags. */
static bool take_flags(void) {
#if defined(FE_INVALID) && !defined(__wasm__)
    const bool raised = fetestexcept(FE_INVALID | FE_OVERFLOW) != 0;
    if (raised) feclearexcept(FE_INVALID | FE_OVERFLOW);
    return raised;
#else
    return false;
#endif
}

static diagops_view *argument(request *r, int n) {
    return n == 0 ? &r->dst : n == 1 ? &r->src : &r->extras[n - 2];
}

/* Memory that earlier cases have given back, by its size in units of 4 KiB. To map fresh pages for each case would take
 * most of the time. */
enum { UNIT = 4096, POOLED_UNITS = 512 };
static struct {
    memory kept[ARGUMENTS];
    int count;
} pools[POOLED_UNITS + 1];

/* At least `size` bytes between two guard pages, to which the library has no rights yet. */
static memory acquire(size_t size) {
    const size_t units = size / UNIT + 1;
    memory m;
    if (units <= POOLED_UNITS && pools[units].count > 0) {
        m = pools[units].kept[--pools[units].count];
    } else {
        m.real = arena_open(size);
        m.expected = malloc(m.real.size);
        m.rights = malloc(m.real.size);
        if (!m.expected || !m.rights) abort();
    }
    memset(m.rights, OFF_LIMITS, m.real.size);
    return m;
}

static void release(memory m) {
    const size_t units = m.real.size / UNIT;
    if (m.real.size % UNIT == 0 && units <= POOLED_UNITS && pools[units].count < ARGUMENTS) {
        pools[units].kept[pools[units].count++] = m;
        return;
    }
    arena_close(m.real);
    free(m.expected);
    free(m.rights);
}

/* Places a view in new memory full of random bits: against the lower guard page, the upper, or at any alignment. */
static memory place(diagops_view *v, rng *g) {
    const int64_t size = size_of(v->dtype), alignment = part_size(v->dtype);
    int64_t below = 0, above = size;
    const bool filled = has_elements(v);
    for (int axis = 0; filled && axis < v->rank; ++axis) {
        const int64_t reach = (v->shape[axis] - 1) * v->strides[axis] * size;
        *(reach < 0 ? &below : &above) += llabs(reach);
    }
    const int64_t gap = one_in(g, 2) ? 0 : between(g, 0, 63) / alignment * alignment;
    const memory m = acquire((size_t)(below + above + gap));
    random_bytes(m.real.begin, m.real.size, v->dtype, g);
    v->data = one_in(g, 2) ? m.real.begin + gap + below : m.real.begin + m.real.size - gap - above;
    if (!filled && one_in(g, 2)) v->data = NULL;
    return m;
}

static void allow_all(const memory *m, const diagops_view *v, unsigned char right) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        memset(m->rights + (element_at(v, index) - m->real.begin), right, (size_t)size_of(v->dtype));
    }
}

static void note_access(const void *element, int size, bool written) {
    for (int n = 0; n < 2; ++n) {
        const uintptr_t at = (uintptr_t)element - (uintptr_t)watched[n].expected;
        if (at >= watched[n].real.size || watched[n].rights[at] == SELECTED) continue;
        memset(watched[n].rights + at, written ? UNSELECTED : SELECTED, (size_t)size);
    }
}

static void *in_copy(const memory *m, void *data) {
    return data ? m->expected + ((unsigned char *)data - m->real.begin) : NULL;
}

/* An earlier argument whose array argument n is to be too, or n. Arguments that are only read may be one array. */
static int choose_owner(request *r, int n, bool in_place, rng *g) {
    if (n == 1 && in_place) return 0;
    const diagops_view *const v = argument(r, n);
    for (int earlier = 2; earlier < n; ++earlier) {
        const diagops_view *const other = argument(r, earlier);
        const size_t bytes = (size_t)v->rank * sizeof *v->shape;
        const bool alike = memcmp(v->shape, other->shape, bytes) == 0 && memcmp(v->strides, other->strides, bytes) == 0;
        const bool counterpart = n - earlier == info_of(r->call)->extras / 2;
        if (r->given[earlier - 2] && alike && one_in(g, counterpart ? 3 : 30)) return earlier;
    }
    return n;
}

/* The relative error that the contract leaves to a result: that of a modulus, and of a sum in any order. */
static double tolerance_of(const request *r) {
    if (info_of(r->call)->dst != MEASURE) return 0;
    const int64_t *const extents = &r->src.shape[r->src.rank - 2];
    const bool sums = r->call == BAND_NORM && r->option != DIAGOPS_NORM_MAX;
    if (!sums && !is_complex(r->src.dtype)) return 0;
    return DBL_EPSILON * (4 + (sums ? 2 * (double)extents[0] * (double)extents[1] : 0));
}

/* Whether a computed part may stand for one with other bits. */
static bool is_as_good(double got, double expected, double tolerance, bool fast_math) {
    if (isnan(expected)) return isnan(got);
    if (expected == 0) return got == 0 && fast_math;
    return isfinite(expected) && fabs(got - expected) <= tolerance * fabs(expected);
}

/* Lets the reference have the library's bits where the contract allows both. */
static void concede(const request *r, const memory *dst, bool fast_math) {
    const diagops_view *const v = &r->dst;
    const size_t part = (size_t)part_size(v->dtype);
    const double tolerance = tolerance_of(r);
    int64_t index[DIAGOPS_MAX_RANK];
    if (!computes(r) || is_integer(v->dtype)) return;
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        unsigned char *const x = element_at(v, index), *const y = in_copy(dst, x);
        if (dst->rights[x - dst->real.begin] == OFF_LIMITS) continue;
        const number got = read_number(x, v->dtype), expected = read_number(y, v->dtype);
        if (is_as_good(got.re, expected.re, tolerance, fast_math)) memcpy(y, x, part);
        if (is_complex(v->dtype) && is_as_good(got.im, expected.im, 0, fast_math)) memcpy(y + part, x + part, part);
    }
}

static bool is_as_expected(const memory *m) {
    return memcmp(m->real.begin, m->expected, m->real.size) == 0;
}

static void print_element(const char *name, const unsigned char *x, diagops_dtype dtype) {
    const number value = read_number(x, dtype);
    printf(" %s %.17g%+gi, bytes ", name, value.re, value.im);
    for (int n = 0; n < size_of(dtype); ++n) printf("%02x", x[n]);
}

static void print_first_difference(const diagops_view *v, const memory *m) {
    int64_t index[DIAGOPS_MAX_RANK];
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        unsigned char *const x = element_at(v, index);
        if (memcmp(x, in_copy(m, x), (size_t)size_of(v->dtype)) == 0) continue;
        printf("  first at");
        for (int axis = 0; axis < v->rank; ++axis) printf(" %lld", (long long)index[axis]);
        print_element("is", x, v->dtype);
        print_element("and should be", in_copy(m, x), v->dtype);
        printf("\n");
        return;
    }
    printf("  the elements are right, and a byte beside them has changed\n");
}

/* Gives each argument memory and contents. `copy` becomes the same request on the reference's memory. An argument that
 * is absent, or is another one's array, has no memory of its own. Returns what choose_contents does. */
static bool prepare(request *r, request *copy, memory *m, bool in_place, bool fast_math, rng *g) {
    int owners[ARGUMENTS];
    if (info_of(r->call)->src == NONE) r->src = (diagops_view){NULL, DIAGOPS_U8, 1, {0}, {0}};
    for (int n = 0; n < ARGUMENTS; ++n) {
        owners[n] = n;
        if (n >= 2 && !r->given[n - 2]) continue;
        const int owner = choose_owner(r, n, in_place, g);
        owners[n] = owners[owner];
        if (owner == n) m[n] = place(argument(r, n), g);
        argument(r, n)->data = argument(r, owner)->data;
        if (owner == n && (n > 0 || r->call == MIRROR)) allow_all(&m[n], argument(r, n), n < 2 ? UNSELECTED : SELECTED);
    }
    const bool ordinary = choose_contents(r, fast_math, g);
    *copy = *r;
    for (int n = 0; n < ARGUMENTS; ++n) {
        if (m[n].expected) memcpy(m[n].expected, m[n].real.begin, m[n].real.size);
        if (m[owners[n]].expected) argument(copy, n)->data = in_copy(&m[owners[n]], argument(r, n)->data);
    }
    return ordinary;
}

bool agrees(const subject *library, request r, bool in_place, rng *g) {
    memory m[ARGUMENTS] = {{{NULL, 0}, NULL, NULL}};
    request copy;
    const bool ordinary = prepare(&r, &copy, m, in_place, library->fast_math, g);
    watched = m;
    reference_run(&copy, note_access);
    watched = NULL;

    for (int n = 0; n < ARGUMENTS; ++n) enforce_rights(m[n].real.begin, m[n].rights, m[n].real.size);
    take_flags();
    const diagops_status status = library->run(&r);
    const bool raised = take_flags() && ordinary;
    /* What the call was to write stays undefined to Valgrind unless it has been written from defined values. */
    lift_rights(m[0].real.begin, m[0].rights, m[0].real.size);
    if (!is_as_expected(&m[0])) concede(&r, &m[0], library->fast_math);
    const bool dst_right = is_as_expected(&m[0]);
    bool sources_kept = true;
    for (int n = 1; n < ARGUMENTS; ++n) {
        if (!m[n].expected) continue;
        memset(m[n].rights, OFF_LIMITS, m[n].real.size);
        lift_rights(m[n].real.begin, m[n].rights, m[n].real.size);
        sources_kept &= is_as_expected(&m[n]);
        release(m[n]);
    }

    const bool right = status == DIAGOPS_OK && dst_right && sources_kept && !raised;
    if (!right) {
        printf("%s: status %d, destination %s, sources %s%s%s\n", library->backend(), (int)status,
               dst_right ? "right" : "WRONG", sources_kept ? "kept" : "CHANGED", in_place ? ", in place" : "",
               raised ? ", RAISED A FLAG" : "");
        if (!dst_right) print_first_difference(&r.dst, &m[0]);
        print_request(&r);
    }
    release(m[0]);
    return right;
}

static void print_view(const char *name, const diagops_view *v) {
    printf("  %s: %s at %p,", name, diagops_dtype_name(v->dtype), v->data);
    for (int axis = 0; axis < v->rank && axis < DIAGOPS_MAX_RANK; ++axis) {
        printf(" %lld (stride %lld)", (long long)v->shape[axis], (long long)v->strides[axis]);
    }
    printf("\n");
}

void print_request(const request *r) {
    printf("  %s%s, k %lld to %lld, option %d, uplo %d, axes %d and %d\n", r->typed ? "" : "nd_",
           info_of(r->call)->name, (long long)r->k_lo, (long long)r->k_hi, (int)r->option, (int)r->uplo, r->axis1,
           r->axis2);
    print_view("dst", &r->dst);
    print_view("src", &r->src);
    static const char *const names[] = {"left",         "right",     "row_position", "row_group",
                                        "col_position", "col_group", "row_last"};
    for (int n = 0; n < MOST_EXTRAS; ++n) {
        if (r->given[n]) print_view(names[r->call == DIAG_MULTIPLY ? n : FACTORS + n], &r->extras[n]);
    }
    (void)fflush(stdout);
}

/* The next type in turn that both the build and the call have, or 0 if there is none. */
static diagops_dtype next_type(const subject *library, call_id call, diagops_dtype dtype) {
    for (int tried = 0; tried < LAST_DTYPE; ++tried) {
        dtype = dtype % LAST_DTYPE + 1;
        if (library->has_type(dtype) && reference_takes(call, dtype, 1)) return dtype;
    }
    return 0;
}

int count_disagreements(const subject *library, call_id call, uint64_t seed, int count) {
    int failures = 0;
    diagops_dtype dtype = next_type(library, call, 0);
    for (int n = 0; dtype && n < count && failures < 3; ++n, dtype = next_type(library, call, dtype)) {
        rng g = {seed << 40 ^ (uint64_t)call << 32 ^ (uint64_t)n};
        bool in_place = false;
        const request r = random_request(call, dtype, &in_place, &g);
        failures += !agrees(library, r, in_place, &g);
    }
    return failures;
}
