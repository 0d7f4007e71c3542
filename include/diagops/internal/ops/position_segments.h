/* The columns of a mask, cut into segments: one group, with positions that rise by one. A row sees one span of a
 * segment at most.
 *
 *   position   5 6 2 3 4 0 0
 *   group      0 0 0 0 0 - -
 *   segments   [ ] [   ] [ ]  */
#ifndef DGOP_OPS_POSITION_SEGMENTS_H
#define DGOP_OPS_POSITION_SEGMENTS_H

#include "position_compare.h"

DGOP_BEGIN

typedef struct {
    int64_t begin, end;
    int64_t offset; /* from a column to its position */
    int32_t group;
} dgop_segment;

/* Padding has no segments. */
typedef struct {
    int32_t count;
    bool ascending; /* each group is one segment, and a row visits no other */
    dgop_segment segments[DGOP_MOST_SEGMENTS];
} dgop_segments;

/* A segment's end is sought this many columns at a time, which is at most DGOP_MOST_LABELS. */
enum { DGOP_SCANNED_LABELS = 32 };

/* Whether the next DGOP_SCANNED_LABELS contiguous labels, from column j on, all go on with a segment. Compilers
 * vectorise this. */
DGOP_INLINE bool dgop_all_go_on(dgop_labels labels, int64_t j, const dgop_segment *segment) {
    const uint32_t first = (uint32_t)(j + segment->offset - labels.offset);
    const uint32_t matters = segment->group < 0 ? 0 : UINT32_MAX;
    uint32_t differences = 0;
    DGOP_KEEP_LOOP
    for (uint32_t n = 0; n < DGOP_SCANNED_LABELS; ++n)
        differences |= (dgop_load_32_bits(labels.groups + (size_t)4 * n) ^ (uint32_t)segment->group) |
                       ((dgop_load_32_bits(labels.positions + (size_t)4 * n) ^ (first + n)) & matters);
    return differences == 0;
}

static inline int64_t dgop_end_of_segment(const dgop_queries *q, const dgop_segment *segment) {
    const int64_t limit = q->col_slope ? q->cols : dgop_min(q->cols, (int64_t)INT32_MAX + 1 - segment->offset);
    int64_t j = segment->begin + 1;
    if (q->col_slope && !q->planes[DGOP_COL_GROUPS].col_step) return q->cols;
    if (dgop_has_contiguous_labels(q)) {
        while (j + DGOP_SCANNED_LABELS <= limit && dgop_all_go_on(dgop_labels_at(q, j), j, segment))
            j += DGOP_SCANNED_LABELS;
    }
    for (; j < limit; ++j) {
        const dgop_token token = dgop_column_at(q, j);
        if (token.group != segment->group || (token.group >= 0 && token.first != j + segment->offset)) break;
    }
    return j;
}

/* Cuts the first row's columns. It gives up, and is false, as soon as the cuts come closer than `apart` columns on
 * average. The first few may. */
DGOP_OUTLINE bool dgop_find_segments(dgop_segments *DGOP_RESTRICT table, const dgop_queries *q, int64_t apart) {
    table->count = 0;
    table->ascending = true;
    for (int64_t j = 0, cuts = 0; j < q->cols; ++cuts) {
        if (table->count == DGOP_MOST_SEGMENTS || cuts * apart > dgop_min(j + DGOP_FREE_SEGMENTS * apart, q->cols))
            return false;
        const dgop_token token = dgop_column_at(q, j);
        dgop_segment segment = {j, j, token.first - j, token.group};
        j = segment.end = dgop_end_of_segment(q, &segment);
        if (segment.group < 0) continue;
        table->ascending &= table->count == 0 || table->segments[table->count - 1].group < segment.group;
        table->segments[table->count++] = segment;
    }
    return true;
}

DGOP_END

#endif
