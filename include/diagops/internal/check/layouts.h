/* The check of a job that a typed call has made. */
#ifndef DGOP_CHECK_LAYOUTS_H
#define DGOP_CHECK_LAYOUTS_H

#include "call.h"
#include "extent.h"
#include "overlap.h"

DGOP_BEGIN

DGOP_INLINE diagops_status dgop_check_signs(const char *who, const char *name, int64_t batch, int64_t rows,
                                            int64_t cols) {
    if ((batch | rows | cols) >= 0) return DIAGOPS_OK;
    return DGOP_FAIL(who, DIAGOPS_ERR_SHAPE, "%s has " DGOP_N " %s, and no extent may be negative", name,
                     batch < 0  ? batch
                     : rows < 0 ? rows
                                : cols,
                     batch < 0  ? "matrices"
                     : rows < 0 ? "rows"
                                : "columns");
}

/* Gives a typed call's vector its extents. Only labels have a batch stride of their own. */
DGOP_INLINE void dgop_size_vector(diagops_layout *m, dgop_form form, int64_t batch, int64_t length) {
    if (form == DGOP_NOTHING || dgop_form_rank(form) == 2) return;
    m->batch = batch;
    m->cols = length;
    if (form != DGOP_LABELS) m->batch_stride = length;
}

/* Checks one array, and normalizes it. `form` is its form, `matrix` is the call's layout, and `other` is
 * dgop_other_shape. */
static inline diagops_status dgop_check_operand(dgop_job *job, int32_t array, dgop_form form,
                                                const diagops_layout *matrix, dgop_shape other) {
    const char *const who = dgop_call_name(job->call);
    const char *const name = dgop_array_name(job->call, array);
    dgop_operand *const operand = dgop_operand_at(job, array);
    diagops_layout *const m = &operand->m;
    if (form == DGOP_NOTHING || (array >= DGOP_EXTRA && !operand->data)) {
        m->batch_stride = m->col_stride = 0;
        return DIAGOPS_OK;
    }
    if (array >= DGOP_EXTRA) other = dgop_extra_shape(array, matrix->rows, matrix->cols);
    dgop_size_vector(m, form, matrix->batch, other.cols);
    if (m != matrix) {
        DGOP_TRY(dgop_check_shape(who, name, other));
        DGOP_TRY(dgop_check_fit(who, job->call, array, DGOP_TEXT("matrices"), m->batch, matrix->batch));
        DGOP_TRY(dgop_check_fit(who, job->call, array, DGOP_TEXT("rows"), m->rows, other.rows));
        DGOP_TRY(dgop_check_fit(who, job->call, array, DGOP_TEXT("columns"), m->cols, other.cols));
    }
    const int64_t shape[3] = {m->batch, m->rows, m->cols};
    const int64_t strides[3] = {m->batch_stride, m->row_stride, m->col_stride};
    DGOP_TRY(dgop_check_axes(who, name, operand->data, 3, shape, strides, dgop_width(dgop_form_dtype(form, job->dtype)),
                             array == DGOP_DST ? DGOP_WRITTEN : DGOP_READ));
    dgop_normalize(operand, array);
    return DIAGOPS_OK;
}

/* The whole check, but for overlap. It has a frame of its own, which is gone before a kernel needs the stack. */
DGOP_OUTLINE diagops_status dgop_check_job(dgop_job *job, dgop_shape other) {
    const char *const who = dgop_call_name(job->call);
    const int32_t lead = dgop_matrix_array(job->call);
    const diagops_layout *const matrix = &dgop_operand_at(job, lead)->m;
    DGOP_TRY(dgop_check_signs(who, dgop_array_name(job->call, lead), matrix->batch, matrix->rows, matrix->cols));
    DGOP_TRY(dgop_check_call(who, job, matrix->rows, matrix->cols));
    const dgop_signature *const signature = dgop_signature_of(job->call);
    const int32_t arrays = dgop_array_count(job->call);
    for (int32_t array = DGOP_DST; array < arrays; ++array) {
        dgop_form form = array == DGOP_DST ? signature->dst : array == DGOP_SRC ? signature->src : signature->extra;
        DGOP_HIDE(array); /* or each array, and each form, gets code of its own */
        DGOP_HIDE(form);
        DGOP_TRY(dgop_check_operand(job, array, form, matrix, other));
    }
    return DIAGOPS_OK;
}

DGOP_INLINE bool dgop_is_in_place(const dgop_job *job) {
    const diagops_layout *const a = &job->dst.m;
    const diagops_layout *const b = &job->src.m;
    return dgop_has_rule(job->call, DGOP_IN_PLACE) && job->src.data == job->dst.data &&
           (a->batch == 1 || a->batch_stride == b->batch_stride) && (a->rows == 1 || a->row_stride == b->row_stride) &&
           (a->cols == 1 || a->col_stride == b->col_stride);
}

/* Checks the destination of a valid job against each other array. The destination has elements. */
DGOP_OUTLINE diagops_status dgop_check_overlaps(dgop_job *job) {
    dgop_array arrays[2];
    dgop_term terms[6];
    for (int32_t array = DGOP_DST; array < dgop_array_count(job->call); ++array) {
        DGOP_HIDE(array); /* or each array gets code of its own */
        const dgop_operand *const operand = dgop_operand_at(job, array);
        if (!operand->data || operand->m.cols == 0 || (array == DGOP_SRC && dgop_is_in_place(job))) continue;
        const dgop_signature *const signature = dgop_signature_of(job->call);
        dgop_form form = array == DGOP_DST ? signature->dst : array == DGOP_SRC ? signature->src : signature->extra;
        DGOP_HIDE(form); /* as in dgop_check_job: with dgop_array_width, each form would get code of its own */
        dgop_describe_array(&arrays[array != DGOP_DST], operand->data, 3, &operand->m,
                            offsetof(diagops_layout, batch_stride), dgop_width(dgop_form_dtype(form, job->dtype)));
        DGOP_HIDE(array);
        if (array != DGOP_DST && dgop_arrays_overlap(&arrays[0], &arrays[1], terms))
            return dgop_fail_overlap(dgop_call_name(job->call), job->call, array);
    }
    return DIAGOPS_OK;
}

DGOP_END

#endif
