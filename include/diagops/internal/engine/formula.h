/* A formula gives each element of the destination from up to four numbers: the source's element, its own old value, and
 * the factors alpha and beta. This is what the kinds of number share of the work. */
#ifndef DGOP_ENGINE_FORMULA_H
#define DGOP_ENGINE_FORMULA_H

#include "sweep.h"

DGOP_BEGIN

/* What a loop knows of its formula and its walk. This is a constant wherever it is passed, so each case gets its own
 * code. A factor that has no flag is the same for the whole walk. */
typedef int32_t dgop_usage;
enum {
    DGOP_READS_DST = 1,  /* the formula takes the destination's old value */
    DGOP_SRC_IS_DST = 2, /* the source's pointer need not be followed */
    DGOP_IS_BOX = 4,     /* all rows are equally long. Only then can a factor change */
    DGOP_ALPHA_BY_ROW = 8,
    DGOP_ALPHA_BY_ELEMENT = 16,
    DGOP_BETA_BY_ROW = 32,
    DGOP_BETA_BY_ELEMENT = 64
};

/* A factor that never changes. NULL gives zero. */
DGOP_INLINE dgop_factor dgop_constant_factor(const void *constant) {
    const dgop_factor factor = {(const uint8_t *)(constant ? constant : dgop_zero()), 0, 0, 0};
    return factor;
}

DGOP_INLINE const uint8_t *dgop_factor_at(const dgop_factor *factor, int64_t b, int64_t i, int64_t j) {
    return factor->data + (b * factor->batch_step + i * factor->row_step + j * factor->col_step);
}

/* A cursor, with the factors at the start of its row. */
typedef struct {
    dgop_cursor at;
    dgop_factor alpha, beta;
} dgop_formula_row;

DGOP_INLINE dgop_factor dgop_factor_of_matrix(const dgop_factor *factor, int64_t b) {
    const dgop_factor moved = {factor->data + b * factor->batch_step, 0, factor->row_step, factor->col_step};
    return moved;
}

DGOP_INLINE dgop_formula_row dgop_first_formula_row(const dgop_walk *w, int64_t b, dgop_usage usage) {
    const dgop_cursor in_box = {dgop_dst_at(w, b, 0, 0), dgop_src_at(w, b, 0, 0),
                                dgop_axis_part(w->cols, w->cols.count), 0};
    const dgop_formula_row row = {usage & DGOP_IS_BOX ? in_box : dgop_first_row(w, b),
                                  dgop_factor_of_matrix(&w->factors[0], b), dgop_factor_of_matrix(&w->factors[1], b)};
    return row;
}

/* False after the last row. */
DGOP_INLINE bool dgop_next_formula_row(const dgop_walk *w, dgop_formula_row *row, dgop_usage usage) {
    if (!(usage & DGOP_IS_BOX)) return dgop_next_row(w, &row->at);
    if (++row->at.row == w->rows.count) return false;
    row->at.dst += w->rows.dst_step;
    row->at.src += w->rows.src_step;
    row->alpha.data += row->alpha.row_step;
    row->beta.data += row->beta.row_step;
    return true;
}

/* Drops the first elements of a row, and leaves at least one. */
DGOP_INLINE void dgop_skip_elements(dgop_formula_row *row, int64_t count) {
    row->at.line.count -= count;
    row->at.dst += count * row->at.line.dst_step;
    row->at.src += count * row->at.line.src_step;
    row->alpha.data += count * row->alpha.col_step;
    row->beta.data += count * row->beta.col_step;
}

/* Whether each factor that changes along a row has this step. */
DGOP_INLINE bool dgop_factors_step(const dgop_formula_row *row, dgop_usage usage, int64_t step) {
    return (!(usage & DGOP_ALPHA_BY_ELEMENT) || row->alpha.col_step == step) &&
           (!(usage & DGOP_BETA_BY_ELEMENT) || row->beta.col_step == step);
}

DGOP_END

#endif
