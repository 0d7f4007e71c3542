/* The rows of a prompt: one group, at positions that rise by one. Each differs from the row above only in the columns
 * that enter its band or leave it, so it is a copy of that row with a few patches. */
#ifndef DGOP_OPS_POSITION_PATCHES_H
#define DGOP_OPS_POSITION_PATCHES_H

#include "../engine/run.h"
#include "position_compare.h"

DGOP_BEGIN

#if DGOP_HAS_VECTORS

/* For each row of a prompt, a list of columns. Entries count from 1, and 0 ends a list. */
typedef struct {
    int32_t count;
    uint16_t first[DGOP_PROMPT_ROWS];
    uint16_t next[DGOP_MOST_PATCHES + 1];
    int32_t columns[DGOP_MOST_PATCHES + 1];
} dgop_patches;

/* How many rows from row i on are a prompt. */
static inline int64_t dgop_prompt_length(const dgop_queries *q, int64_t i) {
    const dgop_query first = dgop_query_of(q, dgop_cursor_of(q, i));
    int64_t count = 1;
    for (; count < dgop_min(q->rows - i, DGOP_PROMPT_ROWS); ++count) {
        const dgop_query row = dgop_query_of(q, dgop_cursor_of(q, i + count));
        if (row.group != first.group || row.lowest != first.lowest + count || row.highest != first.highest + count)
            break;
    }
    return count;
}

/* Lists the group's columns at position edge + r under row r, for 0 < r < rows. False if they are too many. */
DGOP_OUTLINE bool dgop_list_patches(dgop_patches *patches, const dgop_queries *q, int32_t group, int64_t edge,
                                    int64_t rows) {
    dgop_visible visible;
    if (!dgop_visible_of(&visible, group, edge + 1, edge + rows - 1, false)) return true;
    for (int64_t j = 0; j < q->cols; j += DGOP_VEC_INTS) {
        const int64_t at = dgop_min(j, q->cols - DGOP_VEC_INTS);
        for (uint32_t bits =
                 (dgop_top_bits(dgop_seen(dgop_labels_at(q, at), 0, visible)) & 0x11111111U) >> 4 * (j - at);
             bits; bits &= bits - 1) {
            const int64_t column = j + dgop_trailing_ones(~bits) / 4;
            const int64_t row = dgop_column_at(q, column).first - edge;
            if (patches->count++ == DGOP_MOST_PATCHES) return false;
            patches->columns[patches->count] = (int32_t)column;
            patches->next[patches->count] = patches->first[row];
            patches->first[row] = (uint16_t)patches->count;
        }
    }
    return true;
}

/* Writes the other rows of a prompt whose first row, row i, is written. False if it has written none. */
DGOP_OUTLINE bool dgop_patch_rows(const dgop_queries *q, int64_t i, int64_t rows) {
    const dgop_query first = dgop_query_of(q, dgop_cursor_of(q, i));
    dgop_patches patches;
    patches.count = 0;
    DGOP_MEMSET(patches.first, 0, sizeof patches.first);
    if (!dgop_list_patches(&patches, q, first.group, first.highest, rows) ||
        !dgop_list_patches(&patches, q, first.group, first.lowest - 1, rows))
        return false;
    for (int64_t r = 1; r < rows; ++r) {
        const dgop_query_cursor at = dgop_cursor_of(q, i + r);
        const dgop_query row = dgop_query_of(q, at);
        /* Not by libc: its string instructions are ten times slower on Zen where rows are just over a page apart. */
        dgop_write_run(at.dst, at.dst - q->planes[DGOP_DST].row_step, dgop_zero_chunk(), true, q->cols * q->width,
                       q->width);
        for (uint16_t n = patches.first[r]; n; n = patches.next[n]) {
            const bool sees = dgop_query_sees(&row, dgop_column_at(q, patches.columns[n]));
            DGOP_MEMCPY(at.dst + patches.columns[n] * q->width, sees ? q->inside : q->outside, (size_t)q->width);
        }
    }
    return true;
}

/* Writes rows that share their columns. It patches the prompts among them, and compares the rest. */
DGOP_OUTLINE void dgop_patch_prompts(const dgop_queries *q, dgop_query_writer compare_rows) {
    for (int64_t i = 0, written = 0, prompt = 0; written < q->rows; i += prompt) {
        prompt = i < q->rows ? dgop_prompt_length(q, i) : 0;
        if (prompt > 0 && prompt < DGOP_LEAST_PROMPT) continue;
        dgop_queries pending;
        dgop_slice_queries(&pending, q, dgop_range_of(written, dgop_min(i + 1, q->rows)), dgop_range_of(0, q->cols));
        compare_rows(&pending);
        written = prompt > 0 && dgop_patch_rows(q, i, prompt) ? i + prompt : i + 1;
    }
}

#endif

DGOP_END

#endif
