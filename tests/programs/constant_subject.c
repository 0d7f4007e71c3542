/* Compiled with optimisation and without sanitizers, as they would hide the constants. */
#include "constant_subject.h"

#include "../harness/compare.h"
#include "../harness/constant_shapes.h"
#include "../harness/reference.h"

ALWAYS_INLINE void set_batch(arguments *x, int64_t batch) {
    x->dm = diagops_batched(batch, x->dm);
    x->sm = diagops_batched(batch, x->sm);
}

#define CALLS_BY_VALUE(shape, tail, dtype, T, ...) \
    CALLS_WITH_SCALARS(DEFINE_CALL, (BY_VALUE, by_value_##shape, shape, tail, T), T, a, b)
#define CALLS_ON_MANY(shape, tail, dtype, T, Sum, ...)                                                                 \
    TYPED_CALLS(DEFINE_CALL, (BY_MEMCPY, many_##shape, shape, tail, T, set_batch(&fixed, given->dm.batch)), T, Sum, a, \
                b)
/* The larger shape, and a batch of run-time length, take the compiler longest. So `make test` has batches of the first
 * shape alone, and no larger shape. `make test-targets` and `make coverage` have them all. */
#ifdef QUICK
#define BATCHED_SHAPES(X) FIRST_SHAPE(X)
#define SINGLE_SHAPES(X) OTHER_SMALL_SHAPES(X) FURTHER_SHAPES(X) OTHER_NUMBERS(X)
#else
#define BATCHED_SHAPES(X) SMALL_SHAPES(X) FURTHER_SHAPES(X) LARGER_SHAPE(X)
#define SINGLE_SHAPES(X) OTHER_NUMBERS(X)
#endif
BATCHED_SHAPES(CALLS_ON_ONE)
BATCHED_SHAPES(CALLS_BY_VALUE)
BATCHED_SHAPES(CALLS_ON_MANY)
SINGLE_SHAPES(CALLS_ON_ONE)
SINGLE_SHAPES(CALLS_BY_VALUE)

#define ENTRY(prefix, id, name, ...) [id] = prefix##_##name,
#define ON_ONE(shape, dtype)                                    \
    dtype, &(shape), {TYPED_CALLS(ENTRY, shape, ~, ~, ~, ~)}, { \
        CALLS_WITH_SCALARS(ENTRY, by_value_##shape, ~, ~, ~)    \
    }
#define ROW(shape, tail, dtype, ...) {ON_ONE(shape, dtype)},
#define BATCHED_ROW(shape, tail, dtype, ...) {ON_ONE(shape, dtype), {TYPED_CALLS(ENTRY, many_##shape, ~, ~, ~, ~)}},
static const struct {
    diagops_dtype dtype;
    const constant_shape *shape;
    typed_call on_one[MATRIX_CALLS], by_value[MATRIX_CALLS], on_many[MATRIX_CALLS];
} table[] = {BATCHED_SHAPES(BATCHED_ROW) SINGLE_SHAPES(ROW)};

const int constant_shape_count = sizeof table / sizeof *table;

bool constant_shape_is_batched(int shape) {
    return table[shape].on_many[0] != NULL;
}

static diagops_view view_of(diagops_dtype dtype, diagops_layout m) {
    return (diagops_view){NULL, dtype, 3, {m.batch, m.rows, m.cols}, {m.batch_stride, m.row_stride, m.col_stride}};
}

request constant_request(int shape, call_id call, int64_t batch) {
    arguments x;
    fix_arguments(&x, call, *table[shape].shape);
    set_batch(&x, batch);
    const diagops_view dst = view_of(table[shape].dtype, x.dm), src = view_of(table[shape].dtype, x.sm);
    request r = {.call = call,
                 .typed = true,
                 .dst = dst,
                 .src = src,
                 .k_lo = x.lo,
                 .k_hi = x.hi,
                 .option = x.option,
                 .uplo = x.uplo};
    complete_request(&r);
    if (info_of(call)->dst == info_of(call)->src) r.src = src;
    return r;
}

static diagops_status call_on_shape(const request *r, bool by_value) {
    const diagops_view *const m = matrix_of(r);
    arguments x;
    take_arguments(&x, r);
    for (int n = 0; n < constant_shape_count; ++n) {
        if (table[n].dtype == m->dtype && table[n].shape->rows == m->shape[1])
            return (by_value ? table[n].by_value : m->shape[0] == 1 ? table[n].on_one : table[n].on_many)[r->call](&x);
    }
    return DIAGOPS_ERR_SHAPE;
}

static diagops_status run(const request *r) {
    return call_on_shape(r, false);
}

static diagops_status run_by_value(const request *r) {
    return call_on_shape(r, true);
}

const subject subject_constant = {.run = run, .backend = diagops_backend, .fast_math = FAST_MATH};
const subject subject_constant_by_value = {.run = run_by_value, .backend = diagops_backend, .fast_math = FAST_MATH};

diagops_status axpby_as_in_cblas(const void *alpha, const void *src, const void *beta, void *dst) {
    diagops_c128 a, b;
    memcpy(&a, alpha, sizeof a);
    memcpy(&b, beta, sizeof b);
    return diagops_band_axpby_c128(dst, diagops_row_major(3, 3), src, diagops_row_major(3, 3), 0, 0, a, b);
}
