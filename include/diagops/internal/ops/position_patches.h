/* The rows of a prompt: one group, at positions that rise by one. Each differs from the row above only in the columns
 * that enter its band or leave it, so it is a copy of that row with a few patches. */
#ifndef DGOP_OPS_POSITION_PATCHES_H
#define DGOP_OPS_POSITION_PATCHES_H

#include "../engine/run.h"
#include "position_compare.h"
#include "position_rows.h"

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
static inline int64_t dgop_prompt_length(const dgop_job *job, int64_t b, int64_t i, int64_t end) {
    const dgop_token first = dgop_token_at(job, DGOP_ROW_LABELS, b, i);
    int64_t count = 1;
    for (; count < dgop_min(end - i, DGOP_PROMPT_ROWS); ++count) {
        const dgop_token token = dgop_token_at(job, DGOP_ROW_LABELS, b, i + count);
        if (token.group != first.group || token.position != first.position + count) break;
    }
    return count;
}

/* Lists the group's columns at position edge + r under row r, for 0 < r < rows. False if they are too many. */
static inline bool dgop_list_patches(dgop_patches *patches, const dgop_job *job, int64_t b, int32_t group, int64_t edge,
                                     int64_t rows) {
    const int64_t lowest = dgop_max(edge + 1, INT32_MIN);
    const int64_t highest = dgop_min(edge + rows - 1, INT32_MAX);
    if (lowest > highest) return true;
    const dgop_visible visible = dgop_visible_of(group, lowest, highest);
    const dgop_labels labels = dgop_labels_of(job, b);
    for (int64_t j = 0; j < job->dst.m.cols; j += DGOP_VEC_INTS) {
        const int64_t at = dgop_min(j, job->dst.m.cols - DGOP_VEC_INTS);
        for (uint32_t bits = (dgop_top_bits(dgop_seen(labels, at, &visible)) & 0x11111111U) >> 4 * (j - at); bits;
             bits &= bits - 1) {
            const int64_t column = j + dgop_trailing_ones(~bits) / 4;
            const int64_t row = dgop_token_at(job, DGOP_COL_LABELS, b, column).position - edge;
            if (patches->count++ == DGOP_MOST_PATCHES) return false;
            patches->columns[patches->count] = (int32_t)column;
            patches->next[patches->count] = patches->first[row];
            patches->first[row] = (uint16_t)patches->count;
        }
    }
    return true;
}

/* Writes the other rows of a prompt whose first row, row i, is written. False if it has written none. */
DGOP_OUTLINE bool dgop_patch_rows(const dgop_job *job, int64_t b, int64_t i, int64_t rows, int64_t width) {
    const dgop_query first = dgop_query_of(job, b, i, width);
    dgop_patches patches;
    patches.count = 0;
    DGOP_MEMSET(patches.first, 0, sizeof patches.first);
    if (!dgop_list_patches(&patches, job, b, first.group, first.highest, rows) ||
        !dgop_list_patches(&patches, job, b, first.group, first.lowest - 1, rows))
        return false;
    for (int64_t r = 1; r < rows; ++r) {
        const dgop_token token = dgop_token_at(job, DGOP_ROW_LABELS, b, i + r);
        uint8_t *const row = dgop_at(&job->dst, b, i + r, 0, width);
        /* Not by libc: its string instructions are ten times slower on Zen where rows are just over a page apart. */
        dgop_write_run(row, dgop_at(&job->dst, b, i + r - 1, 0, width), dgop_zero_chunk(), true,
                       job->dst.m.cols * width, width);
        for (uint16_t n = patches.first[r]; n; n = patches.next[n]) {
            const bool sees = dgop_sees(token, dgop_token_at(job, DGOP_COL_LABELS, b, patches.columns[n]), job->band);
            DGOP_MEMCPY(row + patches.columns[n] * width, sees ? job->inside : job->outside, (size_t)width);
        }
    }
    return true;
}

#endif

DGOP_END

#endif
