/* Columns that have intervals, as the keys of a tree do. Where many of them have the same labels, as those in a cache
 * do, each row sees them all or none of them.
 *
 *   first   - - - - - - 0 1 2 3
 *   last    + + + + + + 3 2 2 3
 *           [  alike  ]  */
#ifndef DGOP_OPS_POSITION_INTERVALS_H
#define DGOP_OPS_POSITION_INTERVALS_H

#include "../engine/line.h"
#include "position_segments.h"

DGOP_BEGIN

/* Whether the next DGOP_SCANNED_LABELS contiguous labels from column j on are all those of column `like`. */
DGOP_INLINE bool dgop_all_alike(const dgop_queries *q, int64_t j, int64_t like) {
    for (int32_t plane = DGOP_COL_POSITIONS; plane < DGOP_PLANES; plane += 2) {
        if (!dgop_is_given(q, plane)) continue;
        const uint8_t *const labels = q->planes[plane].data;
        const uint32_t wanted = dgop_load_32_bits(labels + 4 * like);
        uint32_t differences = 0;
        DGOP_KEEP_LOOP
        for (int64_t n = 0; n < DGOP_SCANNED_LABELS; ++n)
            differences |= dgop_load_32_bits(labels + 4 * (j + n)) ^ wanted;
        if (differences) return false;
    }
    return true;
}

/* The first long stretch of columns that are alike, from column j on. If there is none, it is empty and at the end. */
DGOP_OUTLINE dgop_range dgop_find_alike(const dgop_queries *q, int64_t j) {
    if (q->rows == 1 || !dgop_rows_share_columns(q) || !dgop_has_contiguous_labels(q)) j = q->cols;
    for (; j + DGOP_SPAN_COLUMNS <= q->cols; j += DGOP_SPAN_COLUMNS) {
        int64_t end = j;
        while (end + DGOP_SCANNED_LABELS <= q->cols && dgop_all_alike(q, end, j)) end += DGOP_SCANNED_LABELS;
        if (end - j >= DGOP_SPAN_COLUMNS) return dgop_range_of(j, end);
    }
    return dgop_range_of(q->cols, q->cols);
}

/* Writes columns that are alike, as one line in each row. */
DGOP_OUTLINE void dgop_write_alike(const dgop_queries *q, dgop_line_copier copy_line) {
    const dgop_token col = dgop_column_at(q, 0);
    for (int64_t i = 0; i < q->rows; ++i) {
        const dgop_query_cursor at = dgop_cursor_of(q, i);
        const dgop_query row = dgop_query_of(q, at);
        const bool sees = dgop_query_sees(&row, col);
        if (!sees || at.src != at.dst)
            copy_line(at.dst, sees ? at.src : (const uint8_t *)q->outside, q->cols, q->planes[DGOP_DST].col_step,
                      sees ? q->planes[DGOP_SRC].col_step : 0);
    }
}

DGOP_END

#endif
