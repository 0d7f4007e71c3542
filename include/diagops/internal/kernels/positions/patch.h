/* The rows of a prompt: one group, at positions that rise by one. Each differs from the row above only in the columns
 * that enter its band or leave it, so it is a copy of that row with a few patches. */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_PATCH_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_PATCH_H

#include "../../move/run.h"
#include "compare.h"
#include "query.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_SIMDE

enum { DIAGOPS_IMPL_PROMPT_ROWS = 256, DIAGOPS_IMPL_MOST_PATCHES = 1024, DIAGOPS_IMPL_LEAST_PROMPT = 8 };

/* For each row of a prompt, a list of columns. Entries count from 1, and 0 ends a list. */
typedef struct {
    int32_t count;
    uint16_t first[DIAGOPS_IMPL_PROMPT_ROWS];
    uint16_t next[DIAGOPS_IMPL_MOST_PATCHES + 1];
    int32_t columns[DIAGOPS_IMPL_MOST_PATCHES + 1];
} diagops_impl_patches;

/* How many rows from row i on are a prompt. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_prompt_length(const diagops_impl_job *job, int64_t b, int64_t i, int64_t end) {
    const diagops_impl_token first = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i);
    int64_t count = 1;
    for (; count < diagops_impl_min(end - i, DIAGOPS_IMPL_PROMPT_ROWS); ++count) {
        const diagops_impl_token token = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i + count);
        if (token.group != first.group || token.position != first.position + count) break;
    }
    return count;
}

/* Lists the group's columns at position edge + r under row r, for 0 < r < rows. False if they are too many. */
DIAGOPS_IMPL_INLINE bool diagops_impl_list_patches(diagops_impl_patches *patches, const diagops_impl_job *job,
                                                   int64_t b, int32_t group, int64_t edge, int64_t rows) {
    const int64_t lowest = diagops_impl_max(edge + 1, INT32_MIN);
    const int64_t highest = diagops_impl_min(edge + rows - 1, INT32_MAX);
    if (lowest > highest) return true;
    const diagops_impl_sight sight = diagops_impl_sight_of(group, lowest, highest);
    const diagops_impl_labels labels = diagops_impl_labels_of(job, b);
    for (int64_t j = 0; j < job->dst.m.cols; j += DIAGOPS_IMPL_WORDS) {
        const int64_t at = diagops_impl_min(j, job->dst.m.cols - DIAGOPS_IMPL_WORDS);
        for (uint32_t bits =
                 (diagops_impl_top_bits(diagops_impl_seen(labels, at, &sight)) & 0x11111111U) >> 4 * (j - at);
             bits; bits &= bits - 1) {
            const int64_t column = j + diagops_impl_trailing_ones(~bits) / 4;
            const int64_t row = diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, column).position - edge;
            if (patches->count++ == DIAGOPS_IMPL_MOST_PATCHES) return false;
            patches->columns[patches->count] = (int32_t)column;
            patches->next[patches->count] = patches->first[row];
            patches->first[row] = (uint16_t)patches->count;
        }
    }
    return true;
}

/* Writes the other rows of a prompt whose first row, row i, is written. False if it has written none. */
DIAGOPS_IMPL_OUTLINE bool diagops_impl_patch_rows(const diagops_impl_job *job, int64_t b, int64_t i, int64_t rows,
                                                  int64_t width) {
    const diagops_impl_query first = diagops_impl_query_of(job, b, i, width);
    diagops_impl_patches patches;
    patches.count = 0;
    DIAGOPS_IMPL_MEMSET(patches.first, 0, sizeof patches.first);
    if (!diagops_impl_list_patches(&patches, job, b, first.group, first.highest, rows) ||
        !diagops_impl_list_patches(&patches, job, b, first.group, first.lowest - 1, rows))
        return false;
    for (int64_t r = 1; r < rows; ++r) {
        const diagops_impl_token token = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i + r);
        uint8_t *const row = diagops_impl_at(&job->dst, b, i + r, 0, width);
        /* Not by libc: its string instructions are ten times slower on Zen where rows are just over a page apart. */
        diagops_impl_write_run(row, diagops_impl_at(&job->dst, b, i + r - 1, 0, width), diagops_impl_zeros(), true,
                               job->dst.m.cols * width, width);
        for (uint16_t n = patches.first[r]; n; n = patches.next[n]) {
            const bool sees = diagops_impl_sees(
                token, diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, patches.columns[n]), job->band);
            DIAGOPS_IMPL_MEMCPY(row + patches.columns[n] * width, sees ? job->inside : job->outside, (size_t)width);
        }
    }
    return true;
}

#endif

DIAGOPS_IMPL_END

#endif
