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
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_matrix(const diagops_impl_job *job) {
    const char *const who = diagops_impl_call_name(job->call);
    DIAGOPS_IMPL_TRY(diagops_impl_check_signs(who,
                                              diagops_impl_array_name(job->call, diagops_impl_matrix_array(job->call)),
                                              diagops_impl_batch(job), diagops_impl_rows(job), diagops_impl_cols(job)));
    return diagops_impl_check_call(who, job, diagops_impl_rows(job), diagops_impl_cols(job));
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_strides(const char *who, const char *name,
                                                              const diagops_layout *m) {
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

/* Checks one array, and settles it. The destination goes first. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_operand(const diagops_impl_job *job,
                                                              diagops_impl_operand *operand, int32_t array) {
    const char *const who = diagops_impl_call_name(job->call);
    const char *const name = diagops_impl_array_name(job->call, array);
    const diagops_impl_form form = diagops_impl_form_of(job->call, array);
    diagops_layout *const m = &operand->m;
    if (form == DIAGOPS_IMPL_NOTHING) return DIAGOPS_OK;
    if (array >= DIAGOPS_IMPL_EXTRA && !operand->data) {
        m->batch_stride = m->col_stride = 0;
        return DIAGOPS_OK;
    }
    const diagops_impl_shape shape = diagops_impl_shape_of(job, array, diagops_impl_rows(job), diagops_impl_cols(job));
    DIAGOPS_IMPL_TRY(diagops_impl_check_shape(who, name, shape));
    if (diagops_impl_form_rank(form) < 2) {
        m->batch = diagops_impl_batch(job);
        m->cols = shape.cols;
        if (form != DIAGOPS_IMPL_LABELS) m->batch_stride = shape.cols;
    }
    DIAGOPS_IMPL_TRY(diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("matrices"), m->batch,
                                            diagops_impl_batch(job)));
    DIAGOPS_IMPL_TRY(diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("rows"), m->rows, shape.rows));
    DIAGOPS_IMPL_TRY(diagops_impl_check_fit(who, job->call, array, DIAGOPS_IMPL_TEXT("columns"), m->cols, shape.cols));

    diagops_impl_tally tally = {1, 1, true};
    diagops_impl_tally_axis(&tally, m->cols, m->col_stride);
    diagops_impl_tally_axis(&tally, m->rows, m->row_stride);
    diagops_impl_tally_axis(&tally, m->batch, m->batch_stride);
    DIAGOPS_IMPL_TRY(diagops_impl_check_tally(who, name, operand->data, &tally,
                                              diagops_impl_width(diagops_impl_form_dtype(form, job->dtype)),
                                              DIAGOPS_IMPL_READ));
    if (array == DIAGOPS_IMPL_DST && tally.count && !tally.c_order)
        DIAGOPS_IMPL_TRY(diagops_impl_check_strides(who, name, m));
    diagops_impl_settle(operand, array);
    if (array == DIAGOPS_IMPL_DST || tally.count == 0 || DIAGOPS_IMPL_LIKELY(operand->data != job->dst.data))
        return DIAGOPS_OK;
    return diagops_impl_check_sharing(who, job->call, array,
                                      (m->batch == 1 || m->batch_stride == job->dst.m.batch_stride) &&
                                          m->row_stride == job->dst.m.row_stride &&
                                          m->col_stride == job->dst.m.col_stride);
}

/* The whole check, with no loop, so that for constants it folds to the tests of the pointers. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_constant(diagops_impl_job *job, bool extras) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_matrix(job));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->dst, DIAGOPS_IMPL_DST));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->src, DIAGOPS_IMPL_SRC));
    if (!extras) return DIAGOPS_OK;
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[0], DIAGOPS_IMPL_EXTRA));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[1], DIAGOPS_IMPL_EXTRA + 1));
    DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, &job->extra[2], DIAGOPS_IMPL_EXTRA + 2));
    return diagops_impl_check_operand(job, &job->extra[3], DIAGOPS_IMPL_EXTRA + 3);
}

/* The same, in the least code. Its frame is gone before the kernel runs. */
DIAGOPS_IMPL_OUTLINE diagops_status diagops_impl_check_job(diagops_impl_job *job) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_matrix(job));
    for (int32_t array = DIAGOPS_IMPL_DST; array < diagops_impl_array_count(job->call); ++array) {
        diagops_impl_operand *const operand = diagops_impl_operand_at(job, array);
        DIAGOPS_IMPL_TRY(diagops_impl_check_operand(job, operand, array));
        if (operand->m.batch == 1) operand->m.batch_stride = 0;
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
