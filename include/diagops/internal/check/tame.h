/* A tame job is one matrix in row-major or column-major order, with strides that go up and numbers too small to
 * overflow. Most jobs are, and a handful of instructions show it. A tame job is valid; of any other, only the checker
 * can tell. */
#ifndef DIAGOPS_IMPL_CHECK_TAME_H
#define DIAGOPS_IMPL_CHECK_TAME_H

#include "call.h"

DIAGOPS_IMPL_BEGIN

/* Two numbers of this many bits, times the widest element, fit ptrdiff_t with room for a sum. */
enum { DIAGOPS_IMPL_TAME_BITS = (8 * sizeof(ptrdiff_t) - 8) / 2 };

/* `shaped` says that the operand's extents are the caller's. Those of a typed call's vector are not, and need no test.
 */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_tame_operand(const diagops_impl_job *job, const diagops_impl_operand *operand,
                                                      int32_t array, bool shaped) {
    const diagops_impl_form form = diagops_impl_form_of(job->call, array);
    const diagops_layout *const m = &operand->m;
    if (form == DIAGOPS_IMPL_NOTHING) return true;
    if (!operand->data) return array >= DIAGOPS_IMPL_EXTRA;
    if (array != DIAGOPS_IMPL_DST && operand->data == job->dst.data &&
        !(array == DIAGOPS_IMPL_SRC && diagops_impl_has_rule(job->call, DIAGOPS_IMPL_IN_PLACE) &&
          m->row_stride == job->dst.m.row_stride && m->col_stride == job->dst.m.col_stride))
        return false;
    if (!shaped && diagops_impl_form_rank(form) < 2) return true;
    const uint64_t numbers =
        ((uint64_t)m->rows - 1) | ((uint64_t)m->cols - 1) | (uint64_t)m->row_stride | (uint64_t)m->col_stride;
    if (m->batch != 1 || numbers >> DIAGOPS_IMPL_TAME_BITS != 0 ||
        (form != DIAGOPS_IMPL_MATRIX && (diagops_impl_rows(job) | diagops_impl_cols(job)) < 0))
        return false;
    const diagops_impl_shape shape = diagops_impl_shape_of(job, array, diagops_impl_rows(job), diagops_impl_cols(job));
    return m->rows == shape.rows && m->cols == shape.cols &&
           (array != DIAGOPS_IMPL_DST ||
            (m->col_stride != 0 && (m->row_stride >= m->cols * m->col_stride || diagops_impl_form_rank(form) < 2)) ||
            (m->row_stride != 0 && m->col_stride >= m->rows * m->row_stride));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_has_valid_options(const diagops_impl_job *job) {
    return diagops_impl_is_value(diagops_impl_signature_of(job->call)->option, job->option) &&
           diagops_impl_has_valid_from(job) && diagops_impl_takes_type(job) &&
           diagops_impl_takes_shape(job, diagops_impl_rows(job), diagops_impl_cols(job));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_tame(const diagops_impl_job *job, bool shaped) {
    const int64_t for_threads = DIAGOPS_THREAD_BYTES;
    return !DIAGOPS_SMALL && diagops_impl_has_valid_options(job) &&
           diagops_impl_is_tame_operand(job, &job->dst, DIAGOPS_IMPL_DST, shaped) &&
           diagops_impl_is_tame_operand(job, &job->src, DIAGOPS_IMPL_SRC, shaped) &&
           diagops_impl_is_tame_operand(job, &job->extra[0], DIAGOPS_IMPL_EXTRA, shaped) &&
           diagops_impl_is_tame_operand(job, &job->extra[1], DIAGOPS_IMPL_EXTRA + 1, shaped) &&
           diagops_impl_is_tame_operand(job, &job->extra[2], DIAGOPS_IMPL_EXTRA + 2, shaped) &&
           diagops_impl_is_tame_operand(job, &job->extra[3], DIAGOPS_IMPL_EXTRA + 3, shaped) &&
           (!DIAGOPS_IMPL_THREADS || diagops_impl_has_rule(job->call, DIAGOPS_IMPL_UNCUT) ||
            diagops_impl_max(diagops_impl_rows(job) * diagops_impl_cols(job), job->dst.m.rows * job->dst.m.cols) *
                    diagops_impl_width(job->dtype) <
                for_threads);
}

DIAGOPS_IMPL_END

#endif
