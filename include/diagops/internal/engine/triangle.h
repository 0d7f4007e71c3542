/* A small triangle is walked from its row of one element. Row t then has t elements, so each length is a constant in
 * straight-line code, and no row is measured or tested for its size. */
#ifndef DGOP_ENGINE_TRIANGLE_H
#define DGOP_ENGINE_TRIANGLE_H

#include "../base/walk.h"
#include "run.h"

DGOP_BEGIN

DGOP_INLINE int64_t dgop_most_triangle_rows(int64_t width) {
    return dgop_min(DGOP_TRIANGLE_ROW_BYTES / width, DGOP_TRIANGLE_ROWS);
}

/* A triangle of n rows, by its row of one element: the first if it is a lower triangle, and the last if not. */
typedef struct {
    int64_t n, row, col;
    bool lower;
} dgop_triangle;

/* The triangle that a clipped band is. n is 0 if the band is no triangle, or has more than `most` rows. */
DGOP_INLINE dgop_triangle dgop_triangle_of(dgop_band band, int64_t rows, int64_t cols, int64_t most) {
    const dgop_triangle lower = {rows + band.hi, -band.hi, 0, true};
    const dgop_triangle upper = {cols - band.lo, cols - band.lo - 1, cols - 1, false};
    const dgop_triangle none = {0, 0, 0, false};

    if (band.lo == 1 - rows && band.hi <= 0 && lower.n <= dgop_min(cols, most)) return lower;
    if (band.hi == cols - 1 && band.lo >= 0 && upper.n <= dgop_min(rows, most)) return upper;
    return none;
}

/* A batch of triangles with contiguous rows. The pointers are at the row of one element, and each longer row starts one
 * step of `rows` on.
 *
 *   1          4 4 4 4
 *   2 2          3 3 3
 *   3 3 3          2 2
 *   4 4 4 4          1  */
typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    dgop_axis batch, rows;
} dgop_triangles;

/* Sees a walk as triangles of at most `most` rows. False if it is not such a batch. */
DGOP_INLINE bool dgop_triangles_of(dgop_triangles *triangles, const dgop_walk *w, int64_t most, int64_t width) {
    const dgop_triangle t = dgop_triangle_of(w->band, w->rows.count, w->cols.count, most);
    if (t.n <= 0 || w->cols.dst_step != width || w->cols.src_step != width) return false;
    triangles->dst = w->dst + t.row * w->rows.dst_step + t.col * width;
    triangles->src = w->src + t.row * w->rows.src_step + t.col * width;
    triangles->batch = dgop_axis_part(w->batch, w->batch.count);
    triangles->rows = t.lower ? dgop_axis_part(w->rows, t.n)
                              : dgop_axis_of(t.n, -w->rows.dst_step - width, -w->rows.src_step - width);
    return true;
}

/* Copies a constant number of bytes. */
DGOP_INLINE void dgop_copy_bytes(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    const int64_t fits = bytes >= 64   ? 64
                         : bytes >= 32 ? 32
                         : bytes >= 16 ? 16
                         : bytes >= 8  ? 8
                         : bytes >= 4  ? 4
                         : bytes >= 2  ? 2
                                       : 1;
    const int64_t size = dgop_min(fits, DGOP_CHUNK_BYTES);
    DGOP_UNROLL
    for (int64_t n = 0; n < DGOP_TRIANGLE_ROW_BYTES / DGOP_CHUNK_BYTES; ++n) {
        const int64_t at = dgop_min(n * size, bytes - size);
        if (n * size < bytes) dgop_move_piece(dst + at, src + at, size);
    }
}

/* Both pointers are at the row of one element. The steps from each row to the next longer one start as those of `rows`,
 * and may grow. `most` is a constant that their count does not pass. */
DGOP_INLINE void dgop_move_triangle(uint8_t *dst, const uint8_t *src, dgop_axis rows, int64_t dst_growth,
                                    int64_t src_growth, int64_t most, int64_t width) {
    DGOP_UNROLL
    for (int64_t t = 1; t <= DGOP_TRIANGLE_ROWS; ++t) {
        if (t > most) continue; /* with a second `break`, Clang cannot unroll the loop */
        dgop_copy_bytes(dst, src, t * width);
        if (t == rows.count) break;
        dst += rows.dst_step;
        src += rows.src_step;
        rows.dst_step += dst_growth;
        rows.src_step += src_growth;
    }
}

/* Packs or unpacks a triangle in each matrix of a batch. In the matrix, each longer row starts `step` bytes on. */
DGOP_INLINE void dgop_move_triangles(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n, bool lower,
                                     const dgop_axis *batch, bool packing, int64_t width) {
    const ptrdiff_t growth = (ptrdiff_t)(lower ? width : -width);
    for (int64_t left = batch->count;; dst += batch->dst_step, src += batch->src_step) {
        ptrdiff_t packed_step = lower ? growth : 2 * growth;
        DGOP_HIDE(packed_step); /* or GCC puts the steps of all rows on the stack before the first matrix */
        dgop_move_triangle(dst, src, dgop_axis_of(n, packing ? packed_step : step, packing ? step : packed_step),
                           packing ? growth : 0, packing ? 0 : growth, dgop_most_triangle_rows(width), width);
        if (--left == 0) break;
    }
}

DGOP_END

#endif
