/* Each row of a band is the one above, moved right. So short padded rows are all windows into one table of the
 * diagonals: of their values, or of a mask for the source.
 *
 *   table   ###..
 *   rows      #..
 *            ##.
 *           ###  */
#ifndef DIAGOPS_KERNELS_SLIDING_H
#define DIAGOPS_KERNELS_SLIDING_H

#include "table.h"

DIAGOPS_IMPL_BEGIN

/* The job has an outside, and an inside or a source and rows of at least a vec. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_sliding(const diagops_impl_job *job) {
    uint8_t table[DIAGOPS_IMPL_TABLE_BYTES];
    const int64_t width = job->width;
    uint8_t *const main_diagonal = table + (job->rows.count - 1) * width;
    diagops_impl_fill(table, diagops_impl_pattern(diagops_impl_table_outside(job), width),
                      (job->rows.count + job->cols.count - 1) * width, width);
    diagops_impl_fill(main_diagonal + job->band.lo * width, diagops_impl_pattern(diagops_impl_table_inside(job), width),
                      (job->band.hi + 1 - job->band.lo) * width, width);
    if (job->inside) {
        const diagops_impl_runs copies = diagops_impl_whole_runs(
            diagops_impl_axis_of(job->batch.count, job->batch.to, 0),
            diagops_impl_axis_of(job->rows.count, job->rows.to, -width), job->cols.count * width, width);
        diagops_impl_copy_runs(job->dst, main_diagonal, &copies);
    } else {
        diagops_impl_apply_mask(job, 0, &job->batch, &job->rows, job->cols.count * width, main_diagonal, -width);
    }
}

DIAGOPS_IMPL_END

#endif
