/* What the movers of all widths share. A mover is the sweeper that copies, and a fill is a copy whose source steps
 * are 0. The rest is in mover_template.h. */
#ifndef DGOP_ENGINE_MOVER_H
#define DGOP_ENGINE_MOVER_H

#include "line.h"
#include "rows.h"
#include "sweep.h"
#include "tile.h"

DGOP_BEGIN

/* Moves a walk whose rows are runs. Long ones get a call each, which may go to libc. */
DGOP_OUTLINE void dgop_move_rows(const dgop_walk *w) {
    const bool copying = w->cols.src_step != 0;
    const dgop_chunk pattern = dgop_pattern(copying ? NULL : w->src, w->width);
    const dgop_range middle = dgop_cols_of(w, w->rows.count / 2);
    if ((middle.end - middle.begin) * w->width < (copying ? (int64_t)DGOP_MEMMOVE_BYTES : (int64_t)DGOP_MEMSET_BYTES)) {
        const dgop_runs runs = dgop_runs_of(w->batch, w->rows, 0, w->cols.count, w->band, w->width);
        if (copying)
            dgop_copy_runs(w->dst, w->src, &runs);
        else
            dgop_fill_runs(w->dst, pattern, &runs);
        return;
    }
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const dgop_range cols = dgop_cols_of(w, i);
            const int64_t bytes = (cols.end - cols.begin) * w->width;
            if (copying)
                DGOP_MEMMOVE(dgop_dst_at(w, b, i, cols.begin), dgop_src_at(w, b, i, cols.begin), (size_t)bytes);
            else
                dgop_fill(dgop_dst_at(w, b, i, cols.begin), pattern, bytes, w->width);
        }
    }
}

/* Moves a box whose rows are no runs: by tiles between opposite orders, and otherwise line by line. */
DGOP_OUTLINE void dgop_move_box(const dgop_walk *w, dgop_lines_copier copy_lines, dgop_transposer transpose) {
    const int64_t width = w->width;
    if (w->cols.dst_step != width || dgop_abs(w->rows.src_step) != (uint64_t)width ||
        dgop_min(w->rows.count, w->cols.count) < dgop_tile_side(width)) {
        for (int64_t b = 0; b < w->batch.count; ++b)
            copy_lines(dgop_dst_at(w, b, 0, 0), dgop_src_at(w, b, 0, 0), &w->rows, &w->cols);
        return;
    }
    const int64_t first = w->rows.src_step < 0 ? w->rows.count - 1 : 0; /* tiles read upwards */
    const int64_t dst_step = first ? -w->rows.dst_step : w->rows.dst_step;
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = 0, height = 0; i < w->rows.count; i += height) {
            height = dgop_next_block(w->rows.count - i);
            for (int64_t j = 0, length = 0; j < w->cols.count; j += length) {
                length = dgop_next_block(w->cols.count - j);
                transpose(dgop_dst_at(w, b, first, j) + i * dst_step, dst_step, dgop_src_at(w, b, first, j) + i * width,
                          w->cols.src_step, height, length);
            }
        }
    }
}

/* Writes the diagonals from k_lo to k_hi of a walk: `constant`, or the source if that is NULL. */
DGOP_OUTLINE void dgop_move_band(const dgop_walk *w, int64_t k_lo, int64_t k_hi, const void *constant,
                                 dgop_sweeper mover) {
    dgop_walk part = *w;
    part.band = dgop_clip(dgop_band_of(k_lo, k_hi), w->rows.count, w->cols.count);
    if (constant) dgop_read_constant(&part, constant);
    dgop_sweep(&part, mover);
}

DGOP_END

#endif
