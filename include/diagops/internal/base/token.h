/* The rule of the masks by position. */
#ifndef DIAGOPS_IMPL_BASE_TOKEN_H
#define DIAGOPS_IMPL_BASE_TOKEN_H

#include "job.h"

DIAGOPS_IMPL_BEGIN

/* A job's extra arrays are the positions of the rows and of the columns, then their groups. */
enum { DIAGOPS_IMPL_ROW_LABELS, DIAGOPS_IMPL_COL_LABELS, DIAGOPS_IMPL_GROUPS };

typedef struct {
    int64_t position;
    int32_t group;
} diagops_impl_token;

DIAGOPS_IMPL_INLINE int32_t diagops_impl_label(const diagops_impl_operand *labels, int64_t b, int64_t index) {
    return (int32_t)diagops_impl_load_bits(diagops_impl_at(labels, b, 0, index, 4), 4);
}

/* A row or a column of matrix b. */
DIAGOPS_IMPL_INLINE diagops_impl_token diagops_impl_token_at(const diagops_impl_job *job, int32_t side, int64_t b,
                                                             int64_t index) {
    const diagops_impl_operand *const positions = &job->extra[side];
    const diagops_impl_operand *const groups = &job->extra[side + DIAGOPS_IMPL_GROUPS];
    const diagops_impl_token token = {positions->data ? diagops_impl_label(positions, b, index) : index,
                                      groups->data ? diagops_impl_label(groups, b, index) : 0};
    return token;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_sees(diagops_impl_token row, diagops_impl_token col, diagops_impl_band band) {
    const int64_t k = col.position - row.position;
    return ((row.group >= 0) & (row.group == col.group) & (k >= band.lo) & (k <= band.hi)) != 0;
}

DIAGOPS_IMPL_END

#endif
