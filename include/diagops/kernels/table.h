/* Band jobs with short rows, read off a table on the stack: of the values themselves, or of a mask for the source.
 * No run is then measured or tested for its size. */
#ifndef DIAGOPS_KERNELS_TABLE_H
#define DIAGOPS_KERNELS_TABLE_H

#include "corner.h"
#include "rows.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* The largest table. A call may use 16 KiB of stack in all. */
    DIAGOPS_IMPL_TABLE_BYTES = 8 << 10,
    /* A table of matrices is repeated to this length at least, so that the unaligned ends of a run count for little. */
    DIAGOPS_IMPL_PERIOD_BYTES = 2 << 10
};

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_masked(const uint8_t *src, const uint8_t *mask, int64_t at,
                                                         diagops_impl_vec outside) {
    return diagops_impl_select(diagops_impl_load(mask + at), diagops_impl_load(src + at), outside);
}

/* Writes a run of at least a vec. Its ends are loaded first and stored last: in place, a load that overlaps a recent
 * store would have to wait for it. */
DIAGOPS_IMPL_INLINE void diagops_impl_mask_run(uint8_t *dst, const uint8_t *src, const uint8_t *mask, int64_t bytes,
                                               diagops_impl_vec outside, int64_t width) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    const diagops_impl_vec first = diagops_impl_masked(src, mask, 0, outside);
    const diagops_impl_vec last = diagops_impl_masked(src, mask, bytes - size, outside);
    int64_t at = diagops_impl_to_aligned(dst, width);
    for (; at < bytes - 4 * size; at += 4 * size) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n)
            diagops_impl_store(dst + at + n * size, diagops_impl_masked(src, mask, at + n * size, outside));
    }
    for (; at < bytes - size; at += size) diagops_impl_store(dst + at, diagops_impl_masked(src, mask, at, outside));
    diagops_impl_store(dst, first);
    diagops_impl_store(dst + bytes - size, last);
}

/* Writes runs of `bytes` bytes each, with the table moved on by `slide` for each run. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_apply_table(const diagops_impl_job *job, int64_t first,
                                                   const diagops_impl_axis *batch, const diagops_impl_axis *runs,
                                                   int64_t bytes, const uint8_t *table, int64_t slide) {
    const int64_t width = job->width;
    if (job->inside) {
        const diagops_impl_runs copies = {
            {batch->count, batch->to, 0}, {runs->count, runs->to, slide}, -runs->count * width, bytes, bytes, width};
        diagops_impl_copy_runs(job->dst + first, table, &copies);
        return;
    }
    const diagops_impl_vec outside = diagops_impl_pattern(job->outside, width);
    const diagops_impl_axis each = *runs;
    for (int64_t b = 0; b < batch->count; ++b) {
        uint8_t *const dst = job->dst + first + b * batch->to;
        const uint8_t *const src = job->src ? job->src + first + b * batch->from : dst;
        for (int64_t n = 0; n < each.count; ++n) {
            diagops_impl_mask_run(dst + n * each.to, src + n * each.from, table + n * slide, bytes, outside, width);
        }
    }
}

/* What a table holds in the band: `inside`, or a mask's ones. */
DIAGOPS_IMPL_INLINE const void *diagops_impl_table_inside(const diagops_impl_job *job) {
    static const int64_t ones[2] = {-1, -1};
    return job->inside ? job->inside : ones;
}

/* A dense batch is one flat stream under a table of a few matrices. Aligned vecs go across the ends of rows and
 * matrices. The job has an outside, and is longer than a vec. Without a source or an inside it is in place.
 *
 *   table   #..##.####..##.####..##.###      three 3 x 3 lower triangles
 *   dst     [      ][      ][      ][        vecs  */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_periodic(const diagops_impl_job *job) {
    uint8_t room[DIAGOPS_IMPL_TABLE_BYTES + DIAGOPS_IMPL_VEC];
    /* Aligned like dst, so that with a period of whole vecs no load of the table straddles two cache lines. */
    uint8_t *const table = room + ((uintptr_t)job->dst - (uintptr_t)room) % DIAGOPS_IMPL_VEC;
    const int64_t bytes = job->batch.count * job->batch.to;
    int64_t period = job->batch.to;
    int32_t doublings = 0;
    diagops_impl_band_small(table, NULL, job, diagops_impl_table_inside(job), job->inside ? job->outside : NULL);
    for (; period < DIAGOPS_IMPL_PERIOD_BYTES && 2 * period <= bytes; period *= 2, ++doublings)
        memmove(table + period, table, (size_t)period);

    const diagops_impl_axis once = {1, 0, 0};
    const diagops_impl_axis periods = {job->batch.count >> doublings, period, period};
    int64_t rest = bytes - periods.count * period;
    diagops_impl_apply_table(job, 0, &once, &periods, period, table, 0);
    if (rest == 0) return;
    while (rest < DIAGOPS_IMPL_VEC) rest += job->batch.to;
    diagops_impl_apply_table(job, bytes - rest, &once, &once, rest, table, 0);
}

/* Each row of a band is the one above, moved right. So padded rows are all windows into a table of the diagonals.
 * The job has an outside, and an inside or a source and rows of at least a vec.
 *
 *   table   ###..
 *   rows      #..
 *            ##.
 *           ###  */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_sliding(const diagops_impl_job *job) {
    uint8_t table[DIAGOPS_IMPL_TABLE_BYTES];
    const int64_t width = job->width;
    uint8_t *const main_diagonal = table + (job->rows.count - 1) * width;
    diagops_impl_fill(table, diagops_impl_pattern(job->inside ? job->outside : NULL, width),
                      (job->rows.count + job->cols.count - 1) * width, width);
    diagops_impl_fill(main_diagonal + job->band.lo * width, diagops_impl_pattern(diagops_impl_table_inside(job), width),
                      (job->band.hi + 1 - job->band.lo) * width, width);
    diagops_impl_apply_table(job, 0, &job->batch, &job->rows, job->cols.count * width, main_diagonal, -width);
}

DIAGOPS_IMPL_END

#endif
