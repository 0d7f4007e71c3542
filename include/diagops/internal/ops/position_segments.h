/* The columns of a mask, cut into segments: one group, with positions that rise by one. A row sees one span of a
 * segment at most.
 *
 *   position   5 6 2 3 4 0 0
 *   group      0 0 0 0 0 - -
 *   segments   [ ] [   ] [ ]  */
#ifndef DGOP_OPS_POSITION_SEGMENTS_H
#define DGOP_OPS_POSITION_SEGMENTS_H

#include "../base/labels.h"
#include "../simd/thresholds.h"
#include "../simd/vec.h"

DGOP_BEGIN

typedef struct {
    int64_t begin, end;
    int64_t offset; /* from a column to its position */
    int32_t group;
} dgop_segment;

/* Padding has no segments. */
typedef struct {
    int32_t count; /* -1 if they are too many to be of use */
    dgop_segment segments[DGOP_MOST_SEGMENTS];
} dgop_segments;

/* One matrix's column labels, each contiguous or NULL. */
typedef struct {
    const uint8_t *positions, *groups;
} dgop_labels;

DGOP_INLINE bool dgop_has_contiguous_labels(const dgop_job *job) {
    const dgop_operand *const positions = &job->extra[DGOP_COL_LABELS];
    const dgop_operand *const groups = &job->extra[DGOP_COL_LABELS + DGOP_GROUPS];
    return (!positions->data || positions->m.col_stride == 1) && (!groups->data || groups->m.col_stride == 1);
}

DGOP_INLINE dgop_labels dgop_labels_of(const dgop_job *job, int64_t b) {
    const dgop_operand *const positions = &job->extra[DGOP_COL_LABELS];
    const dgop_operand *const groups = &job->extra[DGOP_COL_LABELS + DGOP_GROUPS];
    const dgop_labels labels = {positions->data ? dgop_at(positions, b, 0, 0, 4) : NULL,
                                groups->data ? dgop_at(groups, b, 0, 0, 4) : NULL};
    return labels;
}

#if DGOP_HAS_VECTORS
/* A bit for each byte of the labels in `vectors` of ints from column j on: set where they all go on with a segment. */
DGOP_INLINE uint32_t dgop_agreement(dgop_labels labels, int64_t j, dgop_vec positions, dgop_vec group,
                                    int64_t vectors) {
    dgop_vec agreed = dgop_splat_int(-1);
    DGOP_UNROLL
    for (int64_t n = 0; n < vectors; ++n) {
        const int64_t at = (j + n * DGOP_VEC_INTS) * 4;
        if (labels.groups) agreed = dgop_vec_and(agreed, dgop_ints_equal(dgop_load_vec(labels.groups + at), group));
        if (labels.positions)
            agreed = dgop_vec_and(
                agreed,
                dgop_ints_equal(dgop_load_vec(labels.positions + at),
                                dgop_ints_subtract(positions, dgop_splat_int((int32_t)(-n * DGOP_VEC_INTS)), 4)));
    }
    return dgop_top_bits(agreed) | ~(UINT32_MAX >> (32 - DGOP_VEC_BYTES));
}

/* The end of a segment that has at least a vector of columns before `limit`. */
DGOP_INLINE int64_t dgop_scan_segment(dgop_labels labels, const dgop_segment *segment, int64_t limit) {
    const dgop_vec group = dgop_splat_int(segment->group);
    dgop_vec positions = dgop_ints_from(segment->begin + segment->offset);
    int64_t j = segment->begin;
    for (; j + (int64_t)4 * DGOP_VEC_INTS <= limit && dgop_agreement(labels, j, positions, group, 4) == UINT32_MAX;
         j += (int64_t)4 * DGOP_VEC_INTS)
        positions = dgop_ints_subtract(positions, dgop_splat_int(-4 * DGOP_VEC_INTS), 4);
    for (;; j += DGOP_VEC_INTS) {
        j = dgop_min(j, limit - DGOP_VEC_INTS);
        const uint32_t agreed = dgop_agreement(labels, j, dgop_ints_from(j + segment->offset), group, 1);
        if (agreed != UINT32_MAX) return j + dgop_trailing_ones(agreed) / 4;
        if (j == limit - DGOP_VEC_INTS) return limit;
    }
}
#endif

static inline int64_t dgop_end_of_segment(const dgop_job *job, int64_t b, const dgop_segment *segment) {
    dgop_labels labels = dgop_labels_of(job, b);
    if (segment->group < 0) labels.positions = NULL;
    const int64_t limit =
        labels.positions ? dgop_min(job->dst.m.cols, (int64_t)INT32_MAX + 1 - segment->offset) : job->dst.m.cols;
    if (!labels.positions && !labels.groups) return limit;
#if DGOP_HAS_VECTORS
    if (dgop_has_contiguous_labels(job) && limit - segment->begin >= DGOP_VEC_INTS) {
        const dgop_labels groups = {NULL, labels.groups};
        const dgop_labels positions = {labels.positions, NULL};
        /* Each case gets a loop without tests. */
        return !labels.positions ? dgop_scan_segment(groups, segment, limit)
               : !labels.groups  ? dgop_scan_segment(positions, segment, limit)
                                 : dgop_scan_segment(labels, segment, limit);
    }
#endif
    int64_t j = segment->begin + 1;
    for (; j < limit; ++j) {
        const dgop_token token = dgop_token_at(job, DGOP_COL_LABELS, b, j);
        if (token.group != segment->group || (labels.positions && token.position != j + segment->offset)) break;
    }
    return j;
}

/* Gives up as soon as the segments come closer than a vector's comparisons would cost. */
DGOP_OUTLINE void dgop_find_segments(dgop_segments *DGOP_RESTRICT table, const dgop_job *job, int64_t b) {
    table->count = 0;
    for (int64_t j = 0, cuts = 0; j < job->dst.m.cols; ++cuts) {
        if (table->count == DGOP_MOST_SEGMENTS || cuts > DGOP_FREE_SEGMENTS + j / DGOP_SEGMENT_COLUMNS) {
            table->count = -1;
            return;
        }
        const dgop_token first = dgop_token_at(job, DGOP_COL_LABELS, b, j);
        dgop_segment segment = {j, j, first.position - j, first.group};
        j = segment.end = dgop_end_of_segment(job, b, &segment);
        if (segment.group >= 0) table->segments[table->count++] = segment;
    }
}

DGOP_END

#endif
