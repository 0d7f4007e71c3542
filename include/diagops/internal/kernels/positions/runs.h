/* The columns of a mask, cut into runs: one group, with positions that rise by one. A row sees one span of a run at
 * most.
 *
 *   position   5 6 2 3 4 0 0
 *   group      0 0 0 0 0 - -
 *   runs       [ ] [   ] [ ]  */
#ifndef DIAGOPS_IMPL_KERNELS_POSITIONS_RUNS_H
#define DIAGOPS_IMPL_KERNELS_POSITIONS_RUNS_H

#include "../../base/token.h"
#include "../../target/lanes.h"

DIAGOPS_IMPL_BEGIN

enum { DIAGOPS_IMPL_MOST_RUNS = 128 };

typedef struct {
    int64_t begin, end;
    int64_t offset; /* from a column to its position */
    int32_t group;
} diagops_impl_run_of_tokens;

/* Padding has no runs. */
typedef struct {
    int32_t count; /* -1 if they are too many to be of use */
    diagops_impl_run_of_tokens runs[DIAGOPS_IMPL_MOST_RUNS];
} diagops_impl_token_runs;

/* One matrix's column labels, each contiguous or NULL. */
typedef struct {
    const uint8_t *positions, *groups;
} diagops_impl_labels;

DIAGOPS_IMPL_INLINE bool diagops_impl_has_contiguous_labels(const diagops_impl_job *job) {
    const diagops_impl_operand *const positions = &job->extra[DIAGOPS_IMPL_COL_LABELS];
    const diagops_impl_operand *const groups = &job->extra[DIAGOPS_IMPL_COL_LABELS + DIAGOPS_IMPL_GROUPS];
    return (!positions->data || positions->m.col_stride == 1) && (!groups->data || groups->m.col_stride == 1);
}

DIAGOPS_IMPL_INLINE diagops_impl_labels diagops_impl_labels_of(const diagops_impl_job *job, int64_t b) {
    const diagops_impl_operand *const positions = &job->extra[DIAGOPS_IMPL_COL_LABELS];
    const diagops_impl_operand *const groups = &job->extra[DIAGOPS_IMPL_COL_LABELS + DIAGOPS_IMPL_GROUPS];
    const diagops_impl_labels labels = {positions->data ? diagops_impl_at(positions, b, 0, 0, 4) : NULL,
                                        groups->data ? diagops_impl_at(groups, b, 0, 0, 4) : NULL};
    return labels;
}

#if DIAGOPS_IMPL_SIMDE
/* A bit for each byte of the labels in `vectors` of words from column j on: set where they all go on with a run. */
DIAGOPS_IMPL_INLINE uint32_t diagops_impl_agreement(diagops_impl_labels labels, int64_t j, diagops_impl_lanes positions,
                                                    diagops_impl_lanes group, int64_t vectors) {
    diagops_impl_lanes agreed = diagops_impl_words_of(-1);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < vectors; ++n) {
        const int64_t at = (j + n * DIAGOPS_IMPL_WORDS) * 4;
        if (labels.groups)
            agreed = diagops_impl_lanes_and(
                agreed, diagops_impl_words_equal(diagops_impl_load_all_lanes(labels.groups + at), group));
        if (labels.positions)
            agreed = diagops_impl_lanes_and(
                agreed,
                diagops_impl_words_equal(diagops_impl_load_all_lanes(labels.positions + at),
                                         diagops_impl_lanes_subtract(
                                             positions, diagops_impl_words_of((int32_t)(-n * DIAGOPS_IMPL_WORDS)), 4)));
    }
    return diagops_impl_top_bits(agreed) | ~(UINT32_MAX >> (32 - DIAGOPS_IMPL_LANE_BYTES));
}

/* The end of a run that has at least a vector of columns before `limit`. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_scan_run(diagops_impl_labels labels, const diagops_impl_run_of_tokens *run,
                                                  int64_t limit) {
    const diagops_impl_lanes group = diagops_impl_words_of(run->group);
    diagops_impl_lanes positions = diagops_impl_words_from(run->begin + run->offset);
    int64_t j = run->begin;
    for (; j + (int64_t)4 * DIAGOPS_IMPL_WORDS <= limit &&
           diagops_impl_agreement(labels, j, positions, group, 4) == UINT32_MAX;
         j += (int64_t)4 * DIAGOPS_IMPL_WORDS)
        positions = diagops_impl_lanes_subtract(positions, diagops_impl_words_of(-4 * DIAGOPS_IMPL_WORDS), 4);
    for (;; j += DIAGOPS_IMPL_WORDS) {
        j = diagops_impl_min(j, limit - DIAGOPS_IMPL_WORDS);
        const uint32_t agreed = diagops_impl_agreement(labels, j, diagops_impl_words_from(j + run->offset), group, 1);
        if (agreed != UINT32_MAX) return j + diagops_impl_trailing_ones(agreed) / 4;
        if (j == limit - DIAGOPS_IMPL_WORDS) return limit;
    }
}
#endif

DIAGOPS_IMPL_INLINE int64_t diagops_impl_end_of_run(const diagops_impl_job *job, int64_t b,
                                                    const diagops_impl_run_of_tokens *run) {
    diagops_impl_labels labels = diagops_impl_labels_of(job, b);
    if (run->group < 0) labels.positions = NULL;
    const int64_t limit =
        labels.positions ? diagops_impl_min(job->dst.m.cols, (int64_t)INT32_MAX + 1 - run->offset) : job->dst.m.cols;
    if (!labels.positions && !labels.groups) return limit;
#if DIAGOPS_IMPL_SIMDE
    if (diagops_impl_has_contiguous_labels(job) && limit - run->begin >= DIAGOPS_IMPL_WORDS) {
        const diagops_impl_labels groups = {NULL, labels.groups};
        const diagops_impl_labels positions = {labels.positions, NULL};
        /* Each case gets a loop without tests. */
        return !labels.positions ? diagops_impl_scan_run(groups, run, limit)
               : !labels.groups  ? diagops_impl_scan_run(positions, run, limit)
                                 : diagops_impl_scan_run(labels, run, limit);
    }
#endif
    int64_t j = run->begin + 1;
    for (; j < limit; ++j) {
        const diagops_impl_token token = diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j);
        if (token.group != run->group || (labels.positions && token.position != j + run->offset)) break;
    }
    return j;
}

/* Gives up as soon as the runs come closer than a vector's comparisons would cost. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_cut_runs(diagops_impl_token_runs *DIAGOPS_IMPL_RESTRICT table,
                                                const diagops_impl_job *job, int64_t b) {
    table->count = 0;
    for (int64_t j = 0, cuts = 0; j < job->dst.m.cols; ++cuts) {
        if (table->count == DIAGOPS_IMPL_MOST_RUNS || cuts > 8 + j / 16) {
            table->count = -1;
            return;
        }
        const diagops_impl_token first = diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j);
        diagops_impl_run_of_tokens run = {j, j, first.position - j, first.group};
        j = run.end = diagops_impl_end_of_run(job, b, &run);
        if (run.group >= 0) table->runs[table->count++] = run;
    }
}

DIAGOPS_IMPL_END

#endif
