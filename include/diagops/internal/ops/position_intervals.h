/* Columns that have intervals, as the keys of a tree do. Where many of them have the same labels, as those in a cache
 * do, each row sees them all or none of them.
 *
 *   first   - - - - - - 0 1 2 3
 *   last    + + + + + + 3 2 2 3
 *           [  alike  ]  */
#ifndef DGOP_OPS_POSITION_INTERVALS_H
#define DGOP_OPS_POSITION_INTERVALS_H

#include "position_compare.h"

DGOP_BEGIN

/* Whether the DGOP_SPAN_COLUMNS contiguous labels before column `end` are all those of column `like`. Compilers
 * vectorise this. */
DGOP_OUTLINE bool dgop_all_alike(const dgop_queries *q, int64_t end, int64_t like) {
    for (int32_t plane = DGOP_COL_POSITIONS; plane < DGOP_PLANES; plane += 2) {
        if (!dgop_is_given(q, plane)) continue;
        const uint8_t *const labels = q->planes[plane].data + 4 * (end - DGOP_SPAN_COLUMNS);
        const uint32_t wanted = dgop_load_32_bits(q->planes[plane].data + 4 * like);
        uint32_t differences = 0;
        for (int64_t n = 0; n < DGOP_SPAN_COLUMNS; ++n) differences |= dgop_load_32_bits(labels + 4 * n) ^ wanted;
        if (differences) return false;
    }
    return true;
}

/* The first long stretch of columns that are alike, from column j on. If there is none, it is empty and at the end.
 * It grows in steps that leave a multiple of DGOP_MANY_COLUMNS after it, as those are the quickest to compare. */
DGOP_INLINE dgop_range dgop_find_alike(const dgop_queries *q, int64_t j) {
    if (q->rows == 1 || !dgop_rows_share_columns(q) || !dgop_has_contiguous_labels(q) || !dgop_has_contiguous_rows(q))
        j = q->cols;
    for (; j + DGOP_SPAN_COLUMNS <= q->cols; j += DGOP_SPAN_COLUMNS) {
        int64_t end = j + DGOP_SPAN_COLUMNS;
        if (!dgop_all_alike(q, end, j)) continue;
        for (int64_t step = DGOP_SPAN_COLUMNS; step > 0;) {
            const int64_t next =
                q->cols - ((q->cols - end - step + DGOP_MANY_COLUMNS - 1) & -(int64_t)DGOP_MANY_COLUMNS);
            if (end < next && next <= q->cols && dgop_all_alike(q, next, j))
                end = next;
            else
                step -= DGOP_MANY_COLUMNS;
        }
        return dgop_range_of(j, end);
    }
    return dgop_range_of(q->cols, q->cols);
}

/* The first row from row i on that does not see a column, or the number of rows. */
DGOP_INLINE int64_t dgop_end_of_seeing(const dgop_queries *q, int64_t i, dgop_token col) {
    for (dgop_query_cursor at = dgop_cursor_of(q, i);; dgop_skip_queries(&at, q, 1)) {
        const dgop_query row = dgop_query_of(q, at);
        if (!dgop_query_sees(&row, col)) return i;
        if (++i == q->rows) return i;
    }
}

/* Writes columns that are alike, as runs. If they are most of a dense set, and its other columns are `unwritten`, one
 * run passes through all neighbouring rows that see them. */
DGOP_OUTLINE void dgop_write_alike(const dgop_queries *DGOP_RESTRICT q, dgop_range cols, bool unwritten) {
    const dgop_plane *const dst = &q->planes[DGOP_DST];
    const dgop_plane *const src = &q->planes[DGOP_SRC];
    const dgop_token col = dgop_column_at(q, cols.begin);
    const int64_t bytes = (cols.end - cols.begin) * q->width;
    const bool joined = unwritten && dst->row_step == q->cols * q->width &&
                        (q->inside || src->row_step == dst->row_step) && dst->row_step - bytes <= bytes / 4;
    for (int64_t i = 0, seeing = 0, rows; i < q->rows; i += rows) {
        if (i >= seeing) seeing = dgop_end_of_seeing(q, i, col);
        uint8_t *const to = dst->data + i * dst->row_step + cols.begin * q->width;
        const uint8_t *const from = src->data + i * src->row_step + cols.begin * src->col_step;
        rows = joined && i < seeing ? seeing - i : 1;
        const int64_t run = bytes + (rows - 1) * dst->row_step;
        if (i == seeing || q->inside)
            dgop_fill(to, dgop_pattern(i == seeing ? q->outside : q->inside, q->width), run, q->width);
        else if (from != to)
            DGOP_MEMMOVE(to, from, (size_t)run);
    }
}

DGOP_END

#endif
