/* The rules that a signature sets: for the options, and for the shape of each array. */
#ifndef DGOP_CHECK_CALL_H
#define DGOP_CHECK_CALL_H

#include "../base/job.h"
#include "fail.h"

DGOP_BEGIN

/* An option's values count from its first to its last. */
DGOP_INLINE int32_t dgop_first_value(dgop_option option) {
    return option == DGOP_SYMMETRY ? (int32_t)DIAGOPS_SYMMETRIC : 1;
}

DGOP_INLINE int32_t dgop_last_value(dgop_option option) {
    static const uint8_t last[] = {0, DIAGOPS_BY_COLS, DIAGOPS_ALIGN_ROWS, DIAGOPS_SKEW, DIAGOPS_NORM_FROBENIUS};
    return last[option];
}

DGOP_INLINE bool dgop_is_value(dgop_option option, int32_t value) {
    return option == DGOP_NO_OPTION || (value >= dgop_first_value(option) && value <= dgop_last_value(option));
}

DGOP_INLINE bool dgop_has_valid_uplo(const dgop_job *job) {
    return !dgop_has_rule(job->call, DGOP_HAS_UPLO) || job->uplo == DIAGOPS_LOWER || job->uplo == DIAGOPS_UPPER;
}

DGOP_INLINE bool dgop_takes_type(const dgop_job *job) {
    const dgop_traits *const type = dgop_traits_of(job->dtype);
    const int32_t against_skew = DGOP_SKEW_FLOATS | (type->category == DGOP_LOGIC ? DGOP_SKEW_NUMBERS : 0);
    return type->fraction || !dgop_has_rule(job->call, DGOP_FLOATS | (job->option == DIAGOPS_SKEW ? against_skew : 0));
}

DGOP_INLINE bool dgop_takes_shape(const dgop_job *job, int64_t rows, int64_t cols) {
    return !dgop_has_rule(job->call, DGOP_SQUARE) || rows == cols;
}

DGOP_INLINE diagops_status dgop_check_option(const char *who, dgop_option option, int32_t value) {
    if (dgop_is_value(option, value)) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_VALUE, "%s is %d, and must be from %d to %d", dgop_option_name(option),
                     (int)value, (int)dgop_first_value(option), (int)dgop_last_value(option));
}

/* Checks a job's options and type against its matrix. */
static inline diagops_status dgop_check_call(const char *who, const dgop_job *job, int64_t rows, int64_t cols) {
    const char *const name = dgop_array_name(job->call, dgop_matrix_array(job->call));
    (void)name; /* only the messages read it */
    DGOP_TRY(dgop_check_option(who, dgop_signature_of(job->call)->option, job->option));
    if (!dgop_has_valid_uplo(job))
        return DGOP_FAIL(who, DIAGOPS_ERR_VALUE, "from is %d, and must be DIAGOPS_LOWER or DIAGOPS_UPPER",
                         (int)job->uplo);
    if (!dgop_takes_type(job))
        return DGOP_FAIL(who, DIAGOPS_ERR_DTYPE, "%s is %s, which the call does not take%s", name,
                         dgop_type_name(job->dtype), dgop_has_rule(job->call, DGOP_FLOATS) ? "" : " with DIAGOPS_SKEW");
    if (!dgop_takes_shape(job, rows, cols))
        return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has " DGOP_N " rows and " DGOP_N " columns, and must be square",
                         name, rows, cols);
    return DIAGOPS_OK;
}

typedef struct {
    int64_t rows, cols;
} dgop_shape;

DGOP_INLINE dgop_shape dgop_extra_shape(int32_t array, int64_t rows, int64_t cols) {
    const dgop_shape shape = {1, array % 2 ? cols : rows};
    return shape;
}

/* The shape of an array in a valid call on a rows x cols matrix. An extent beyond int64_t is -1. */
DGOP_INLINE dgop_shape dgop_shape_of(const dgop_job *job, int32_t array, int64_t rows, int64_t cols) {
    dgop_shape shape = {1, 1};
    switch (dgop_form_of(job->call, array)) {
    case DGOP_BANDWIDTHS: shape.cols = 2; break;
    case DGOP_DIAGONAL: shape.cols = dgop_length(rows, cols, job->band.lo); break;
    case DGOP_PACKED: /* to pass the field itself would put the whole job on the stack */
        shape.cols = dgop_band_count(dgop_band_of(job->band.lo, job->band.hi), rows, cols);
        break;
    case DGOP_FACTORS:
    case DGOP_LABELS: return dgop_extra_shape(array, rows, cols);
    case DGOP_STACK:
        shape.rows = dgop_stack_rows(job->band);
        shape.cols = dgop_stack_cols(job->band, rows, cols, job->option);
        break;
    case DGOP_MATRIX:
        shape.rows = rows;
        shape.cols = cols;
        break;
    default: break;
    }
    return shape;
}

/* The shape of whichever of dst and src is not the call's matrix. The caller works it out, since it knows the
 * signature. */
DGOP_INLINE dgop_shape dgop_other_shape(const dgop_job *job) {
    return dgop_shape_of(job, dgop_matrix_array(job->call) == DGOP_DST ? DGOP_SRC : DGOP_DST,
                         dgop_max(dgop_rows(job), 0), dgop_max(dgop_cols(job), 0));
}

DGOP_INLINE diagops_status dgop_check_shape(const char *who, const char *name, dgop_shape shape) {
    if (shape.rows >= 0 && shape.cols >= 0) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_OVERFLOW, "the band gives %s more elements than int64_t counts", name);
}

/* Compares one extent of an array with what the call's matrix asks for. `unit` is what it counts. */
DGOP_INLINE diagops_status dgop_check_fit(const char *who, dgop_call call, int32_t array, const char *unit,
                                          int64_t extent, int64_t wanted) {
    if (extent == wanted) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has " DGOP_N " %s, and %s %s " DGOP_N, dgop_array_name(call, array),
                     extent, unit, dgop_array_name(call, dgop_matrix_array(call)),
                     dgop_form_of(call, array) == DGOP_MATRIX ? "has" : "calls for", wanted);
}

/* Gives a valid operand the form that a job promises: a stride that leads to no element is 0. A destination without
 * elements gets NULL data. */
DGOP_INLINE void dgop_normalize(dgop_operand *operand, int32_t array) {
    const bool empty = (operand->m.rows == 0) | (operand->m.cols == 0);
    operand->m.batch_stride *= operand->m.batch != 1;
    operand->m.row_stride *= !empty & (operand->m.rows != 1);
    operand->m.col_stride *= !empty & (operand->m.cols != 1);
    if (array == DGOP_DST && (empty || operand->m.batch == 0)) operand->data = NULL;
    if (array == DGOP_DST || !empty) return;
    operand->data = dgop_without_const(dgop_zero());
    operand->m.rows = operand->m.cols = operand->m.batch_stride = 0;
}

DGOP_END

#endif
