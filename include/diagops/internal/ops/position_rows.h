/* A row of a mask, and what it sees. */
#ifndef DGOP_OPS_POSITION_ROWS_H
#define DGOP_OPS_POSITION_ROWS_H

#include "../base/labels.h"
#include "../base/walk.h"

DGOP_BEGIN

typedef struct {
    uint8_t *dst;
    const uint8_t *src;      /* NULL for a constant */
    int64_t lowest, highest; /* positions */
    int32_t group;
} dgop_query;

DGOP_INLINE dgop_query dgop_query_of(const dgop_job *job, int64_t b, int64_t i, int64_t width) {
    const dgop_token token = dgop_token_at(job, DGOP_ROW_LABELS, b, i);
    const dgop_query query = {dgop_at(&job->dst, b, i, 0, width),
                              job->inside ? NULL : dgop_at(&job->src, b, i, 0, width), token.position + job->band.lo,
                              token.position + job->band.hi, token.group};
    return query;
}

/* Whether all matrices have the same labels on one side. */
DGOP_INLINE bool dgop_has_common_labels(const dgop_job *job, int32_t side) {
    return (!job->extra[side].data || !job->extra[side].m.batch_stride) &&
           (!job->extra[side + DGOP_GROUPS].data || !job->extra[side + DGOP_GROUPS].m.batch_stride);
}

/* Some rows of some matrices. */
typedef struct {
    dgop_range matrices, rows;
} dgop_queries;

/* Whether the rows are runs in both arrays. */
DGOP_INLINE bool dgop_has_contiguous_rows(const dgop_job *job) {
    return job->dst.m.col_stride == 1 && (job->inside || job->src.m.col_stride == 1);
}

DGOP_END

#endif
