/* The rule of the masks by position. */
#ifndef DGOP_BASE_LABELS_H
#define DGOP_BASE_LABELS_H

#include "job.h"

DGOP_BEGIN

/* A job's extra arrays are the positions of the rows and of the columns, then their groups. */
enum { DGOP_ROW_LABELS, DGOP_COL_LABELS, DGOP_GROUPS };

typedef struct {
    int64_t position;
    int32_t group;
} dgop_token;

DGOP_INLINE int32_t dgop_label(const dgop_operand *labels, int64_t b, int64_t index) {
    return (int32_t)dgop_load_32_bits(dgop_at(labels, b, 0, index, 4));
}

/* A row or a column of matrix b. */
DGOP_INLINE dgop_token dgop_token_at(const dgop_job *job, int32_t side, int64_t b, int64_t index) {
    const dgop_operand *const positions = &job->extra[side];
    const dgop_operand *const groups = &job->extra[side + DGOP_GROUPS];
    const dgop_token token = {positions->data ? dgop_label(positions, b, index) : index,
                              groups->data ? dgop_label(groups, b, index) : 0};
    return token;
}

DGOP_INLINE bool dgop_sees(dgop_token row, dgop_token col, dgop_band band) {
    const int64_t k = col.position - row.position;
    return ((row.group >= 0) & (row.group == col.group) & (k >= band.lo) & (k <= band.hi)) != 0;
}

DGOP_END

#endif
