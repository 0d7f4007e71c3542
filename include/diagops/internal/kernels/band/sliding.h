/* Each row of a band is the one above, moved right. So short padded rows are all windows into one table of the
 * diagonals: of their values, or of a mask for the source.
 *
 *   table   ###..
 *   rows      #..
 *            ##.
 *           ###  */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_SLIDING_H
#define DIAGOPS_IMPL_KERNELS_BAND_SLIDING_H

#include "table.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE bool diagops_impl_can_slide(const diagops_impl_walk *w) {
    return w->outside && diagops_impl_is_contiguous(w) &&
           w->rows.count + w->cols.count <= DIAGOPS_IMPL_TABLE_BYTES / w->width &&
           (w->inside || w->cols.count * w->width >= DIAGOPS_IMPL_VEC);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_band_sliding(const diagops_impl_walk *w) {
    uint8_t table[DIAGOPS_IMPL_TABLE_BYTES];
    const int64_t width = w->width;
    uint8_t *const main_diagonal = table + (w->rows.count - 1) * width;
    diagops_impl_fill(table, diagops_impl_pattern(diagops_impl_table_outside(w), width),
                      (w->rows.count + w->cols.count - 1) * width, width);
    diagops_impl_fill(main_diagonal + w->band.lo * width, diagops_impl_pattern(diagops_impl_table_inside(w), width),
                      (w->band.hi + 1 - w->band.lo) * width, width);
    if (w->inside) {
        const diagops_impl_runs copies = diagops_impl_whole_runs(
            diagops_impl_axis_of(w->batch.count, w->batch.to, 0),
            diagops_impl_axis_of(w->rows.count, w->rows.to, -width), w->cols.count * width, width);
        diagops_impl_copy_runs(w->dst, main_diagonal, &copies);
    } else {
        diagops_impl_apply_mask(w, 0, &w->batch, &w->rows, w->cols.count * width, main_diagonal, -width);
    }
}

DIAGOPS_IMPL_END

#endif
