/* The check of a job that a typed call has made. */
#ifndef DIAGOPS_IMPL_CHECK_LAYOUTS_H
#define DIAGOPS_IMPL_CHECK_LAYOUTS_H

#include "call.h"
#include "extent.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_signs(const char *who, const char *name, int64_t batch,
                                                            int64_t rows, int64_t cols) {
    if ((batch | rows | cols) >= 0) return DIAGOPS_OK;
    return DIAGOPS_IMPL_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has " DIAGOPS_IMPL_N " %s, and no extent may be negative",
                             name,
                             batch < 0  ? batch
                             : rows < 0 ? rows
                                        : cols,
                             batch < 0  ? "matrices"
                             : rows < 0 ? "rows"
                                        : "columns");
}

/* What must hold before any array is looked at. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_matrix(const diagops_impl_job *job,
                                                             const diagops_layout *matrix) {
    const char *const who = diagops_impl_call_name(job->call);
    DIAGOPS_IMPL_TRY(diagops_impl_check_signs(who,
                                              diagops_impl_array_name(job->call, diagops_impl_matrix_array(job->call)),
                                              matrix->batch, matrix->rows, matrix->cols));
    return diagops_impl_check_call(who, job, matrix->rows, matrix->cols);
}

/* diagops_impl_check_axes with no loop, so that it folds. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_constant_axes(const char *who, const char *name, const void *data,
                                                                    const diagops_layout *m, int64_t width,
                                                                    diagops_impl_role role) {
    diagops_impl_tally tally = {1, 1, true};
    diagops_impl_tally_axis(&tally, m->cols, m->col_stride);
    diagops_impl_tally_axis(&tally, m->rows, m->row_stride);
    diagops_impl_tally_axis(&tally, m->batch, m->batch_stride);
    DIAGOPS_IMPL_TRY(diagops_impl_check_tally(who, name, data, &tally, width, role));
    if (role != DIAGOPS_IMPL_WRITTEN || tally.count == 0 || tally.c_order) return DIAGOPS_OK;
    DIAGOPS_IMPL_TRY(diagops_impl_check_stride(who, name, m->batch, m->batch_stride,
                                               diagops_impl_inner_span(m->batch_stride, m->rows, m->row_stride) +
                                                   diagops_impl_inner_span(m->batch_stride, m->cols, m->col_stride)));
    DIAGOPS_IMPL_TRY(diagops_impl_check_stride(who, name, m->rows, m->row_stride,
                                               diagops_impl_inner_span(m->row_stride, m->batch, m->batch_stride) +
                                                   diagops_impl_inner_span(m->row_stride, m->cols, m->col_stride)));
    return diagops_impl_check_stride(who, name, m->cols, m->col_stride,
                                     diagops_impl_inner_span(m->col_stride, m->batch, m->batch_stride) +
                                         diagops_impl_inner_span(m->col_stride, m->rows, m->row_stride));
}

/* Checks one array, and settles it. The destination goes first. `matrix` is the call's, and `other` is
 * diagops_impl_other_shape. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_operand(const diagops_impl_job *job,
                                                              diagops_impl_operand *operand, int32_t array,
                                                              const diagops_layout *matrix, diagops_impl_shape other,
                                                              bool constant) {
    const char *const who = diagops_impl_call_name(job->call);
    const char *const name = diagops_impl_array_name(job->call, array);
    const diagops_impl_form form = diagops_impl_form_of(job->call, array);
    diagops_layout *const m = &operand->m;
    if (form == DIAGOPS_IMPL_NOTHING) return DIAGOPS_OK;
    if (array >= DIAGOPS_IMPL_EXTRA && !operand->data) {
        m->batch_stride = m->col_stride = 0;
        return DIAGOPS_OK;
    }
    if (array >= DIAGOPS_IMPL_EXTRA) other = diagops_impl_extra_shape(array, matrix->rows, matrix->cols);
    if (diagops_impl_form_rank(form) < 2) {
        m->batch = matrix->batch;
        m->cols = other.cols;
        if (form != DIAGOPS_IMPL_LABELS) m->batch_stride = other.cols;
    }
    if (m != matrix) {
        DIAGOPS_IMPL_TRY(diagops_impl_check_shape(who, name, other));
        DIAGOPS_IMPL_TRY(
            diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("matrices"), m->batch, matrix->batch));
        DIAGOPS_IMPL_TRY(diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("rows"), m->rows, other.rows));
        DIAGOPS_IMPL_TRY(
            diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("columns"), m->cols, other.cols));
    }
    const int64_t width = diagops_impl_width(diagops_impl_form_dtype(form, job->dtype));
    const diagops_impl_role role = array == DIAGOPS_IMPL_DST ? DIAGOPS_IMPL_WRITTEN : DIAGOPS_IMPL_READ;
    if (constant) {
        DIAGOPS_IMPL_TRY(diagops_impl_check_constant_axes(who, name, operand->data, m, width, role));
    } else {
        const int64_t shape[3] = {m->batch, m->rows, m->cols};
        const int64_t strides[3] = {m->batch_stride, m->row_stride, m->col_stride};
        DIAGOPS_IMPL_TRY(diagops_impl_check_axes(who, name, operand->data, 3, shape, strides, width, role));
    }
    diagops_impl_settle(operand, array);
    if (array == DIAGOPS_IMPL_DST || DIAGOPS_IMPL_LIKELY(operand->data != job->dst.data) || !operand->data)
        return DIAGOPS_OK;
    return diagops_impl_check_sharing(who, job->call, array,
                                      (m->batch == 1 || m->batch_stride == job->dst.m.batch_stride) &&
                                          m->row_stride == job->dst.m.row_stride &&
                                          m->col_stride == job->dst.m.col_stride);
}

/* The whole check, which for constants folds to the tests of the pointers. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_constant(diagops_impl_job *job, bool extras) {
    const diagops_layout *const matrix =
        diagops_impl_matrix_array(job->call) == DIAGOPS_IMPL_DST ? &job->dst.m : &job->src.m;
    const diagops_impl_shape other = diagops_impl_other_shape(job);
    DIAGOPS_IMPL_TRY(diagops_impl_check_matrix(job, matrix));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->dst, DIAGOPS_IMPL_DST, matrix, other, true));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->src, DIAGOPS_IMPL_SRC, matrix, other, true));
    if (!extras) return DIAGOPS_OK;
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[0], DIAGOPS_IMPL_EXTRA, matrix, other, true));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[1], DIAGOPS_IMPL_EXTRA + 1, matrix, other, true));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[2], DIAGOPS_IMPL_EXTRA + 2, matrix, other, true));
    return diagops_impl_check_operand(job, &job->extra[3], DIAGOPS_IMPL_EXTRA + 3, matrix, other, true);
}

/* The same, in the least code, and in a frame that is gone before a kernel needs the stack. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_check_job(diagops_impl_job *job, diagops_impl_shape other) {
    const diagops_layout *const matrix = &diagops_impl_operand_at(job, diagops_impl_matrix_array(job->call))->m;
    const int32_t arrays = diagops_impl_array_count(job->call);
    DIAGOPS_IMPL_TRY(diagops_impl_check_matrix(job, matrix));
    for (int32_t array = DIAGOPS_IMPL_DST; array < arrays; ++array) {
        DIAGOPS_IMPL_HIDE(array); /* or each array gets code of its own */
        diagops_impl_operand *const operand = diagops_impl_operand_at(job, array);
        DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, operand, array, matrix, other, false));
        if (operand->m.batch == 1) operand->m.batch_stride = 0;
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
