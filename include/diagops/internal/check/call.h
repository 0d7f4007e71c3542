/* The rules that a signature sets: for the options, for the shape of each array, and for sharing. */
#ifndef DIAGOPS_IMPL_CHECK_CALL_H
#define DIAGOPS_IMPL_CHECK_CALL_H

#include "../base/job.h"
#include "fail.h"

DIAGOPS_IMPL_BEGIN

/* An option's values count from 1 to this. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_last_value(diagops_impl_option option) {
    static const uint8_t last[] = {0, DIAGOPS_BY_COLS, DIAGOPS_ALIGN_ROWS, DIAGOPS_SKEW, DIAGOPS_NORM_FROBENIUS};
    return last[option];
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_value(diagops_impl_option option, int32_t value) {
    return option == DIAGOPS_IMPL_NO_OPTION || (value >= 1 && value <= diagops_impl_last_value(option));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_has_valid_from(const diagops_impl_job *job) {
    return !diagops_impl_has_rule(job->call, DIAGOPS_IMPL_HAS_FROM) || job->from == DIAGOPS_LOWER ||
           job->from == DIAGOPS_UPPER;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_takes_type(const diagops_impl_job *job) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(job->dtype);
    const int32_t against_skew =
        DIAGOPS_IMPL_SKEW_FLOATS | (type->kind == DIAGOPS_IMPL_LOGIC ? DIAGOPS_IMPL_SKEW_NUMBERS : 0);
    return type->fraction ||
           !diagops_impl_has_rule(job->call, DIAGOPS_IMPL_FLOATS | (job->option == DIAGOPS_SKEW ? against_skew : 0));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_takes_shape(const diagops_impl_job *job, int64_t rows, int64_t cols) {
    return !diagops_impl_has_rule(job->call, DIAGOPS_IMPL_SQUARE) || rows == cols;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_option(const char *who, diagops_impl_option option,
                                                             int32_t value) {
    if (diagops_impl_is_value(option, value)) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_VALUE, "%s is %d, and must be from 1 to %d",
                             diagops_impl_option_name(option), (int)value, (int)diagops_impl_last_value(option));
}

/* Checks a job's options and type against its matrix. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_call(const char *who, const diagops_impl_job *job, int64_t rows,
                                                           int64_t cols) {
    const char *const name = diagops_impl_array_name(job->call, diagops_impl_matrix_array(job->call));
    (void)name; /* only the messages read it */
    DIAGOPS_IMPL_TRY(diagops_impl_check_option(who, diagops_impl_signature_of(job->call)->option, job->option));
    if (!diagops_impl_has_valid_from(job))
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_VALUE, "from is %d, and must be DIAGOPS_LOWER or DIAGOPS_UPPER",
                                 (int)job->from);
    if (!diagops_impl_takes_type(job))
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_DTYPE, "%s is %s, which the call does not take%s", name,
                                 diagops_impl_type_name(job->dtype),
                                 diagops_impl_has_rule(job->call, DIAGOPS_IMPL_FLOATS) ? "" : " with DIAGOPS_SKEW");
    if (!diagops_impl_takes_shape(job, rows, cols))
        return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_SHAPE,
                                 "%s has " DIAGOPS_IMPL_N " rows and " DIAGOPS_IMPL_N " columns, and must be square",
                                 name, rows, cols);
    return DIAGOPS_OK;
}

typedef struct {
    int64_t rows, cols;
} diagops_impl_shape;

DIAGOPS_IMPL_INLINE diagops_impl_shape diagops_impl_extra_shape(int32_t array, int64_t rows, int64_t cols) {
    const diagops_impl_shape shape = {1, array % 2 ? cols : rows};
    return shape;
}

/* The shape of an array in a valid call on a rows x cols matrix. An extent beyond int64_t is -1. */
DIAGOPS_IMPL_INLINE diagops_impl_shape diagops_impl_shape_of(const diagops_impl_job *job, int32_t array, int64_t rows,
                                                             int64_t cols) {
    diagops_impl_shape shape = {1, 1};
    switch (diagops_impl_form_of(job->call, array)) {
    case DIAGOPS_IMPL_PAIR: shape.cols = 2; break;
    case DIAGOPS_IMPL_DIAGONAL: shape.cols = diagops_impl_length(rows, cols, job->band.lo); break;
    case DIAGOPS_IMPL_PACKED: /* inlined only where it folds */
        shape.cols = DIAGOPS_IMPL_KNOWN(rows) && DIAGOPS_IMPL_KNOWN(cols)
                         ? diagops_impl_band_count(job->band, rows, cols)
                         : diagops_band_count(rows, cols, job->band.lo, job->band.hi);
        break;
    case DIAGOPS_IMPL_FACTORS:
    case DIAGOPS_IMPL_LABELS: return diagops_impl_extra_shape(array, rows, cols);
    case DIAGOPS_IMPL_STACK:
        shape.rows = diagops_impl_stack_rows(job->band);
        shape.cols = diagops_impl_stack_cols(job->band, rows, cols, job->option);
        break;
    case DIAGOPS_IMPL_MATRIX:
        shape.rows = rows;
        shape.cols = cols;
        break;
    default: break;
    }
    return shape;
}

/* The shape of whichever of dst and src is not the call's matrix. The caller works it out, since it knows the
 * signature. */
DIAGOPS_IMPL_INLINE diagops_impl_shape diagops_impl_other_shape(const diagops_impl_job *job) {
    return diagops_impl_shape_of(
        job, diagops_impl_matrix_array(job->call) == DIAGOPS_IMPL_DST ? DIAGOPS_IMPL_SRC : DIAGOPS_IMPL_DST,
        diagops_impl_max(diagops_impl_rows(job), 0), diagops_impl_max(diagops_impl_cols(job), 0));
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_shape(const char *who, const char *name,
                                                            diagops_impl_shape shape) {
    if (shape.rows >= 0 && shape.cols >= 0) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_OVERFLOW, "the band gives %s more elements than int64_t counts", name);
}

/* Compares one extent of an array with what the call's matrix asks for. `unit` is what it counts. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_fit(const char *who, diagops_impl_call call, int32_t array,
                                                          const char *unit, int64_t extent, int64_t wanted) {
    if (extent == wanted) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has " DIAGOPS_IMPL_N " %s, and %s %s " DIAGOPS_IMPL_N,
                             diagops_impl_array_name(call, array), extent, unit,
                             diagops_impl_array_name(call, diagops_impl_matrix_array(call)),
                             diagops_impl_form_of(call, array) == DIAGOPS_IMPL_MATRIX ? "has" : "calls for", wanted);
}

/* For an array with elements that starts where the destination does. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_sharing(const char *who, diagops_impl_call call, int32_t array,
                                                              bool same_strides) {
    const bool allowed = array == DIAGOPS_IMPL_SRC && diagops_impl_has_rule(call, DIAGOPS_IMPL_IN_PLACE);
    if (allowed && same_strides) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_OVERLAP, "%s and %s have one pointer, %s",
                             diagops_impl_array_name(call, DIAGOPS_IMPL_DST), diagops_impl_array_name(call, array),
                             allowed ? "and strides that differ" : "and must be separate arrays");
}

/* Brings a valid operand's matrices to the form that a job promises. A destination without elements gets NULL data. */
DIAGOPS_IMPL_INLINE void diagops_impl_settle(diagops_impl_operand *operand, int32_t array) {
    const bool empty = operand->m.rows == 0 || operand->m.cols == 0;
    if (empty || operand->m.rows == 1) operand->m.row_stride = 0;
    if (empty || operand->m.cols == 1) operand->m.col_stride = 0;
    if (array == DIAGOPS_IMPL_DST && (empty || operand->m.batch == 0)) operand->data = NULL;
    if (array == DIAGOPS_IMPL_DST || !empty) return;
    operand->data = diagops_impl_without_const(diagops_impl_zero());
    operand->m.rows = operand->m.cols = operand->m.batch_stride = 0;
}

DIAGOPS_IMPL_END

#endif
