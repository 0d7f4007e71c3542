/* A row of a mask, and what it sees. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_QUERY_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_QUERY_H

#include "../../base/token.h"
#include "../../base/walk.h"

DIAGOPS_IMPL_BEGIN

typedef struct {
    uint8_t *dst;
    const uint8_t *src;      /* NULL for a constant */
    int64_t lowest, highest; /* positions */
    int32_t group;
} diagops_impl_query;

DIAGOPS_IMPL_INLINE diagops_impl_query diagops_impl_query_of(const diagops_impl_job *job, int64_t b, int64_t i,
                                                             int64_t width) {
    const diagops_impl_token token = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i);
    const diagops_impl_query query = {diagops_impl_at(&job->dst, b, i, 0, width),
                                      job->inside ? NULL : diagops_impl_at(&job->src, b, i, 0, width),
                                      token.position + job->band.lo, token.position + job->band.hi, token.group};
    return query;
}

/* Whether all matrices have the same labels on one side. */
DIAGOPS_IMPL_INLINE bool diagops_impl_shares_labels(const diagops_impl_job *job, int32_t side) {
    return (!job->extra[side].data || !job->extra[side].m.batch_stride) &&
           (!job->extra[side + DIAGOPS_IMPL_GROUPS].data || !job->extra[side + DIAGOPS_IMPL_GROUPS].m.batch_stride);
}

/* Some rows of some matrices. */
typedef struct {
    diagops_impl_range matrices, rows;
} diagops_impl_queries;

/* Whether the rows are runs in both arrays. */
DIAGOPS_IMPL_INLINE bool diagops_impl_has_contiguous_rows(const diagops_impl_job *job) {
    return job->dst.m.col_stride == 1 && (job->inside || job->src.m.col_stride == 1);
}

DIAGOPS_IMPL_END

#endif
