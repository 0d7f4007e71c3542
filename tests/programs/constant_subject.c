/* Compiled with optimisation and without sanitizers, as they would hide the constants. */
#include "constant_subject.h"

#include "../harness/compare.h"
#include "../harness/constant_shapes.h"
#include "../harness/reference.h"

ALWAYS_INLINE void set_batch(arguments *x, int64_t batch) {
    x->dm = diagops_batched(batch, x->dm);
    x->sm = diagops_batched(batch, x->sm);
}

#define CALLS_ON_MANY(shape, tail, dtype, T, Sum, ...) \
    TYPED_CALLS(DEFINE_CALL, (many_##shape, shape, tail, set_batch(&fixed, given->dm.batch)), T, Sum, as##tail)
CONSTANT_SHAPES(CALLS_ON_ONE)
CONSTANT_SHAPES(CALLS_ON_MANY)

#define ENTRY(prefix, id, name, ...) [id] = prefix##_##name,
#define ROW(shape, tail, dtype, ...) \
    {dtype, &shape, {TYPED_CALLS(ENTRY, shape, void, void, ~)}, {TYPED_CALLS(ENTRY, many_##shape, void, void, ~)}},
static const struct {
    diagops_dtype dtype;
    const constant_shape *shape;
    typed_call on_one[MATRIX_CALLS], on_many[MATRIX_CALLS];
} table[] = {CONSTANT_SHAPES(ROW)};

const int constant_shape_count = sizeof table / sizeof *table;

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

static diagops_status run(const request *r) {
    const diagops_view *const m = matrix_of(r);
    arguments x;
    take_arguments(&x, r);
    for (int n = 0; n < constant_shape_count; ++n) {
        if (table[n].dtype == m->dtype && table[n].shape->rows == m->shape[1])
            return (m->shape[0] == 1 ? table[n].on_one : table[n].on_many)[r->call](&x);
    }
    return DIAGOPS_ERR_SHAPE;
}

const subject subject_constant = {.run = run, .backend = diagops_backend};
