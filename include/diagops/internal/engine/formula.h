/* A formula gives each element of the destination from up to four numbers: the source's element, its own old value, and
 * the factors alpha and beta. This is what the kinds of number share of the work. */
#ifndef DGOP_ENGINE_FORMULA_H
#define DGOP_ENGINE_FORMULA_H

#include "sweep.h"

DGOP_BEGIN

/* How a factor changes within a walk. It is a constant wherever it is passed, so each case gets its own loop. */
typedef int32_t dgop_change;
enum { DGOP_NEVER, DGOP_BY_ROW, DGOP_BY_ELEMENT };

/* What a formula reads besides the source. */
typedef struct {
    bool dst;
    dgop_change alpha, beta;
} dgop_reads;

DGOP_INLINE dgop_reads dgop_reads_of(bool dst, dgop_change alpha, dgop_change beta) {
    const dgop_reads reads = {dst, alpha, beta};
    return reads;
}

/* A factor that never changes. NULL gives zero. */
DGOP_INLINE dgop_factor dgop_constant_factor(const void *constant) {
    const dgop_factor factor = {(const uint8_t *)(constant ? constant : dgop_zero()), 0, 0, 0};
    return factor;
}

DGOP_INLINE const uint8_t *dgop_factor_at(const dgop_factor *factor, int64_t b, int64_t i, int64_t j) {
    return factor->data + (b * factor->batch_step + i * factor->row_step + j * factor->col_step);
}

/* Where a formula works in one row. The pointers of a factor that does not change by element are not read. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src, *alpha, *beta;
    dgop_axis line;
    int64_t alpha_step, beta_step;
} dgop_formula_row;

/* The row under a cursor. Factors change only in a box, whose rows all start in column 0. */
DGOP_INLINE dgop_formula_row dgop_formula_row_at(const dgop_walk *w, int64_t b, const dgop_cursor *cursor) {
    const dgop_formula_row row = {cursor->dst,
                                  cursor->src,
                                  dgop_factor_at(&w->factors[0], b, cursor->row, 0),
                                  dgop_factor_at(&w->factors[1], b, cursor->row, 0),
                                  dgop_axis_part(cursor->line, cursor->line.count),
                                  w->factors[0].col_step,
                                  w->factors[1].col_step};
    return row;
}

/* The walk of a job that has a formula. A call without a source works in place. */
DGOP_INLINE void dgop_formula_walk_of(dgop_walk *w, const dgop_job *job, int64_t width) {
    if (job->call == DGOP_DIAG_ADD)
        dgop_diagonal_walk_of(w, job, true, width);
    else
        dgop_walk_of(w, job, &job->dst.m, width);
    if (dgop_signature_of(job->call)->src == DGOP_NOTHING) dgop_read_itself(w);
}

DGOP_END

#endif
