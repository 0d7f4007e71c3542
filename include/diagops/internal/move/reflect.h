/* A triangle of a square with contiguous rows, copied onto the other one. */
#ifndef DIAGOPS_IMPL_MOVE_REFLECT_H
#define DIAGOPS_IMPL_MOVE_REFLECT_H

#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* A triangle of up to this many rows is straight-line code. No tile is larger. */
enum { DIAGOPS_IMPL_TRIANGLE_ROWS = 8 };

/* Mirrors n <= DIAGOPS_IMPL_TRIANGLE_ROWS contiguous rows that are `step` bytes apart, in each matrix of a batch. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_triangles(uint8_t *data, int64_t step, int64_t n, bool to_upper,
                                                       int64_t batch, int64_t batch_step, int64_t width) {
    for (;; data += batch_step) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t i = 0; i < DIAGOPS_IMPL_TRIANGLE_ROWS; ++i) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t j = 0; j < DIAGOPS_IMPL_TRIANGLE_ROWS - 1; ++j) {
                uint8_t *const lower = data + i * step + j * width;
                uint8_t *const upper = data + j * step + i * width;
                if (j < i) diagops_impl_move(to_upper ? upper : lower, to_upper ? lower : upper, width);
            }
            if (i + 1 == n) break;
        }
        if (--batch == 0) break;
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_mirror_small(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                   int64_t batch_step, int64_t width) {
    if (to_upper)
        diagops_impl_mirror_triangles(data, step, n, true, batch, batch_step, width);
    else
        diagops_impl_mirror_triangles(data, step, n, false, batch, batch_step, width);
}

typedef void (*diagops_impl_mirrorer)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                      int64_t batch_step);
#define DIAGOPS_IMPL_PER_WIDTH_MIRRORER(name)                                                                       \
    DIAGOPS_IMPL_PER_WIDTH(                                                                                         \
        name, diagops_impl_mirrorer,                                                                                \
        (uint8_t * data, int64_t step, int64_t n, bool to_upper, int64_t batch, int64_t batch_step), data, step, n, \
        to_upper, batch, batch_step)
DIAGOPS_IMPL_PER_WIDTH_MIRRORER(diagops_impl_mirror_small)

/* The same for any n, strip by strip: tiles up to the diagonal, and a triangle on it. A last strip too low for a tile
 * reaches back into the one before it, which is symmetric by then and so stays as it is.
 *
 *   a
 *   aa
 *   ##b
 *   ##bb  */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_block(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                   int64_t batch_step, int64_t width) {
    for (int64_t i = 0; i < n; i += DIAGOPS_IMPL_TRIANGLE_ROWS) {
        const int64_t end = diagops_impl_min(i + DIAGOPS_IMPL_TRIANGLE_ROWS, n);
        const int64_t top = diagops_impl_min(i, end - diagops_impl_tile_side(width));
        diagops_impl_mirror_small_for(width)(data + i * (step + width), step, end - i, to_upper, batch, batch_step);
        for (int64_t b = 0; i > 0 && b < batch; ++b) {
            uint8_t *const lower = data + b * batch_step + top * step;
            uint8_t *const upper = data + b * batch_step + top * width;
            if (to_upper)
                diagops_impl_transpose_for(width)(upper, step, lower, step, i, end - top);
            else
                diagops_impl_transpose_for(width)(lower, step, upper, step, end - top, i);
        }
    }
}
DIAGOPS_IMPL_PER_WIDTH_MIRRORER(diagops_impl_mirror_block)

DIAGOPS_IMPL_END

#endif
