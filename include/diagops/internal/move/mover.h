/* The sweeper that copies, with the instructions that the strides call for. A fill is a copy whose source steps are 0.
 */
#ifndef DIAGOPS_IMPL_MOVE_MOVER_H
#define DIAGOPS_IMPL_MOVE_MOVER_H

#include "line.h"
#include "rows.h"
#include "sweep.h"
#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* For a walk that has runs. Long ones get a call each, which may go to libc. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_move_rows(const diagops_impl_walk *w) {
    const bool copying = w->cols.from != 0;
    const diagops_impl_vec pattern = diagops_impl_pattern(copying ? NULL : w->src, w->width);
    const diagops_impl_range middle = diagops_impl_cols_of(w, w->rows.count / 2);
    if ((middle.end - middle.begin) * w->width <
        (copying ? (int64_t)DIAGOPS_IMPL_MEMMOVE_BYTES : (int64_t)DIAGOPS_IMPL_MEMSET_BYTES)) {
        const diagops_impl_runs runs = diagops_impl_runs_of(w->batch, w->rows, 0, w->cols.count, w->band, w->width);
        if (copying)
            diagops_impl_copy_runs(w->dst, w->src, &runs);
        else
            diagops_impl_fill_runs(w->dst, pattern, &runs);
        return;
    }
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            const int64_t bytes = (cols.end - cols.begin) * w->width;
            if (copying)
                DIAGOPS_IMPL_MEMMOVE(diagops_impl_dst_at(w, b, i, cols.begin), diagops_impl_src_at(w, b, i, cols.begin),
                                     (size_t)bytes);
            else
                diagops_impl_fill(diagops_impl_dst_at(w, b, i, cols.begin), pattern, bytes, w->width);
        }
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_move_box(const diagops_impl_walk *w, int64_t width) {
    const bool tiles = w->cols.to == width && diagops_impl_abs(w->rows.from) == (uint64_t)width &&
                       diagops_impl_min(w->rows.count, w->cols.count) >= diagops_impl_tile_side(width);
    const int64_t first = w->rows.from < 0 ? w->rows.count - 1 : 0; /* tiles read upwards */
    for (int64_t b = 0; b < w->batch.count; ++b) {
        if (tiles)
            diagops_impl_transpose_blocks(diagops_impl_dst_at(w, b, first, 0), first ? -w->rows.to : w->rows.to,
                                          diagops_impl_src_at(w, b, first, 0), w->cols.from, w->rows.count,
                                          w->cols.count, width);
        else
            diagops_impl_copy_lines_for(width)(diagops_impl_dst_at(w, b, 0, 0), diagops_impl_src_at(w, b, 0, 0),
                                               &w->rows, &w->cols);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_mover(const diagops_impl_walk *w, int64_t width) {
    if (diagops_impl_has_runs(w)) {
        diagops_impl_move_rows(w);
    } else if (diagops_impl_is_whole(w) && !diagops_impl_is_half_run(w->cols, width)) {
        diagops_impl_move_box(w, width);
    } else {
        const bool vectors = w->cols.to == width && w->cols.count * width >= DIAGOPS_IMPL_VECTOR_LINE_BYTES;
        for (int64_t b = 0; b < w->batch.count; ++b) {
            diagops_impl_cursor row = diagops_impl_first_row(w, b);
            if (vectors) {
                do diagops_impl_copy_any_line(row.dst, row.src, row.line, width);
                while (diagops_impl_next_row(w, &row));
            } else {
                do diagops_impl_copy_apart(row.dst, row.src, row.line, width);
                while (diagops_impl_next_row(w, &row));
            }
        }
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_mover, diagops_impl_sweeper, (const diagops_impl_walk *DIAGOPS_IMPL_RESTRICT w), w)

/* Copies what two axes span. Lines that are apart in both arrays need no arranging. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_plane(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                 diagops_impl_axis line, int64_t width) {
    if (diagops_impl_abs(lines.to) > diagops_impl_abs(line.to) &&
        diagops_impl_abs(lines.from) > diagops_impl_abs(line.from) && line.count > 1) {
        diagops_impl_copy_lines_for(width)(dst, src, &lines, &line);
        return;
    }
    diagops_impl_walk w = {dst, src, {1, 0, 0}, lines, line, {0, 0}, width, NULL, NULL, NULL};
    diagops_impl_sweep_box(&w, diagops_impl_mover_for(width));
}

/* Writes the diagonals from k_lo to k_hi of a walk: `constant`, or the source if that is NULL. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_write_band(const diagops_impl_walk *w, int64_t k_lo, int64_t k_hi,
                                                  const void *constant, diagops_impl_sweeper mover) {
    diagops_impl_walk part = *w;
    part.band = diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), w->rows.count, w->cols.count);
    if (constant) diagops_impl_read_constant(&part, constant);
    diagops_impl_sweep(&part, mover);
}

DIAGOPS_IMPL_END

#endif
