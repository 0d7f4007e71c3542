/* The rule of the masks by position and by interval. */
#ifndef DGOP_BASE_LABELS_H
#define DGOP_BASE_LABELS_H

#include "job.h"

DGOP_BEGIN

/* A job's extra arrays are the positions of the rows and of the columns, then their groups. For intervals, the rows'
 * positions are the first that they see, and one more array has the last. The band is then the main diagonal. */
enum { DGOP_ROW_LABELS, DGOP_COL_LABELS, DGOP_GROUPS, DGOP_LASTS = 2 * DGOP_GROUPS };

/* Beyond any position, and so near that no sum of two overflows. */
#define DGOP_FAR ((int64_t)1 << 61)

/* A row or a column. Unless it has an interval, its first and its last position are the same. */
typedef struct {
    int64_t first, last;
    int32_t group;
} dgop_token;

DGOP_INLINE int32_t dgop_label(const dgop_operand *labels, int64_t b, int64_t index) {
    return (int32_t)dgop_load_32_bits(dgop_at(labels, b, 0, index, 4));
}

/* A row or a column of matrix b. */
DGOP_INLINE dgop_token dgop_token_at(const dgop_job *job, int32_t side, int64_t b, int64_t index) {
    const dgop_operand *const positions = &job->extra[side];
    const dgop_operand *const groups = &job->extra[side + DGOP_GROUPS];
    const dgop_operand *const lasts = &job->extra[DGOP_LASTS];
    const bool interval = side == DGOP_ROW_LABELS && dgop_has_rule(job->call, DGOP_INTERVALS);
    const int64_t first = positions->data ? dgop_label(positions, b, index) : interval ? -DGOP_FAR : index;
    const dgop_token token = {first,
                              !interval     ? first
                              : lasts->data ? dgop_label(lasts, b, index)
                                            : DGOP_FAR,
                              groups->data ? dgop_label(groups, b, index) : 0};
    return token;
}

DGOP_INLINE bool dgop_sees(dgop_token row, dgop_token col, dgop_band band) {
    return ((row.group >= 0) & (row.group == col.group) & (col.first - row.first >= band.lo) &
            (col.first - row.last <= band.hi)) != 0;
}

DGOP_END

#endif
