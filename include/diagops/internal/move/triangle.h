/* Small triangles copied, packed and unpacked in straight-line code: the t-th shortest row has t elements, so every
 * length is a constant. */
#ifndef DIAGOPS_IMPL_MOVE_TRIANGLE_H
#define DIAGOPS_IMPL_MOVE_TRIANGLE_H

#include "../base/walk.h"
#include "../run/instances.h"
#include "../target/tuning.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* The code grows with the square of the rows, and the gain shrinks with their length. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_most_triangle_rows(int64_t width) {
    return diagops_impl_min(128 / width, 32);
}

/* A triangle of n rows, by its row of one element: the first if it is a lower triangle, and the last if not. */
typedef struct {
    int64_t n, row, col;
    bool lower;
} diagops_impl_triangle;

/* The triangle that a clipped band is. n is 0 if the band is none, or has more than `most` rows. */
DIAGOPS_IMPL_INLINE diagops_impl_triangle diagops_impl_triangle_of(diagops_impl_band band, int64_t rows, int64_t cols,
                                                                   int64_t most) {
    const diagops_impl_triangle lower = {rows + band.hi, -band.hi, 0, true};
    const diagops_impl_triangle upper = {cols - band.lo, cols - band.lo - 1, cols - 1, false};
    const diagops_impl_triangle none = {0, 0, 0, false};

    if (band.lo == 1 - rows && band.hi <= 0 && lower.n <= diagops_impl_min(cols, most)) return lower;
    if (band.hi == cols - 1 && band.lo >= 0 && upper.n <= diagops_impl_min(rows, most)) return upper;
    return none;
}

/* Copies a constant number of bytes. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_bytes(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    const int64_t fits = bytes >= 64   ? 64
                         : bytes >= 32 ? 32
                         : bytes >= 16 ? 16
                         : bytes >= 8  ? 8
                         : bytes >= 4  ? 4
                         : bytes >= 2  ? 2
                                       : 1;
    const int64_t size = diagops_impl_min(fits, DIAGOPS_IMPL_VEC);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < 128 / DIAGOPS_IMPL_VEC; ++n) {
        const int64_t at = diagops_impl_min(n * size, bytes - size);
        if (n * size < bytes) diagops_impl_move(dst + at, src + at, size);
    }
}

/* Both pointers are at the row of one element. The steps from each row to the next longer one start as those of `rows`,
 * and may grow. `most` is a constant that their count does not pass. */
DIAGOPS_IMPL_INLINE void diagops_impl_move_triangle(uint8_t *dst, const uint8_t *src, diagops_impl_axis rows,
                                                    int64_t to_growth, int64_t from_growth, int64_t most,
                                                    int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int64_t t = 1; t <= 32; ++t) {
        if (t > most) continue; /* with a second `break`, Clang cannot unroll the loop */
        diagops_impl_copy_bytes(dst, src, t * width);
        if (t == rows.count) break;
        dst += rows.to;
        src += rows.from;
        rows.to += to_growth;
        rows.from += from_growth;
    }
}

/* From one matrix of a leaf's size to another. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_triangle(uint8_t *dst, const uint8_t *src, int64_t n, int64_t to,
                                                    int64_t from, int64_t width) {
    diagops_impl_move_triangle(dst, src, diagops_impl_axis_of(n, to, from), 0, 0,
                               diagops_impl_min(diagops_impl_most_triangle_rows(width), DIAGOPS_IMPL_LEAF_SIDE), width);
}
typedef void (*diagops_impl_triangle_copier)(uint8_t *dst, const uint8_t *src, int64_t n, int64_t to, int64_t from);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_triangle, diagops_impl_triangle_copier,
                       (uint8_t * dst, const uint8_t *src, int64_t n, int64_t to, int64_t from), dst, src, n, to, from)

/* In the matrix, each longer row starts `step` bytes on. */
DIAGOPS_IMPL_INLINE void diagops_impl_move_triangles(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n,
                                                     bool lower, const diagops_impl_axis *batch, bool packing,
                                                     int64_t width) {
    const ptrdiff_t growth = (ptrdiff_t)(lower ? width : -width);
    for (int64_t left = batch->count;; dst += batch->to, src += batch->from) {
        ptrdiff_t packed_step = lower ? growth : 2 * growth;
        DIAGOPS_IMPL_HIDE(packed_step); /* or GCC puts the steps of all rows on the stack before the first matrix */
        diagops_impl_move_triangle(
            dst, src, diagops_impl_axis_of(n, packing ? packed_step : step, packing ? step : packed_step),
            packing ? growth : 0, packing ? 0 : growth, diagops_impl_most_triangle_rows(width), width);
        if (--left == 0) break;
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_pack_triangles(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n,
                                                     bool lower, const diagops_impl_axis *batch, int64_t width) {
    diagops_impl_move_triangles(dst, src, step, n, lower, batch, true, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_unpack_triangles(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n,
                                                       bool lower, const diagops_impl_axis *batch, int64_t width) {
    diagops_impl_move_triangles(dst, src, step, n, lower, batch, false, width);
}

typedef void (*diagops_impl_triangle_mover)(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n, bool lower,
                                            const diagops_impl_axis *batch);
#define DIAGOPS_IMPL_PER_WIDTH_TRIANGLES(name)                                                                         \
    DIAGOPS_IMPL_PER_WIDTH(                                                                                            \
        name, diagops_impl_triangle_mover,                                                                             \
        (uint8_t * dst, const uint8_t *src, int64_t step, int64_t n, bool lower, const diagops_impl_axis *batch), dst, \
        src, step, n, lower, batch)
DIAGOPS_IMPL_PER_WIDTH_TRIANGLES(diagops_impl_pack_triangles)
DIAGOPS_IMPL_PER_WIDTH_TRIANGLES(diagops_impl_unpack_triangles)

/* Packs or unpacks a triangle that has rows, in a batch of matrices whose contiguous rows are `row_step` bytes apart.
 */
DIAGOPS_IMPL_INLINE void diagops_impl_transfer_triangles(uint8_t *dst, const uint8_t *src,
                                                         diagops_impl_triangle triangle, int64_t row_step,
                                                         const diagops_impl_axis *batch, bool packing, int64_t width) {
    const int64_t in_matrix = triangle.row * row_step + triangle.col * width;
    const int64_t in_packed = triangle.lower ? 0 : (triangle.n * (triangle.n + 1) / 2 - 1) * width;
    const int64_t step = triangle.lower ? row_step : -row_step - width;
    if (packing)
        diagops_impl_pack_triangles_for(width)(dst + in_packed, src + in_matrix, step, triangle.n, triangle.lower,
                                               batch);
    else
        diagops_impl_unpack_triangles_for(width)(dst + in_matrix, src + in_packed, step, triangle.n, triangle.lower,
                                                 batch);
}

DIAGOPS_IMPL_END

#endif
