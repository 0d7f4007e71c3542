/* Planes: the elements that two axes span, copied in the order and with the instructions that their strides call for.
 * A fill is a copy whose source steps are 0. */
#ifndef DIAGOPS_KERNELS_PLANE_H
#define DIAGOPS_KERNELS_PLANE_H

#include "line.h"
#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* Writes runs of one length. The piece size is chosen once for all of them. */
DIAGOPS_IMPL_INLINE void diagops_impl_write_runs(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                 bool copying, diagops_impl_axis runs, int64_t bytes, int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t shift = 0; shift < DIAGOPS_IMPL_PIECE_SIZES; ++shift) {
        const int64_t size = DIAGOPS_IMPL_VEC >> shift;
        if (bytes < size || bytes > 2 * size) continue;
        for (int64_t n = 0; n < runs.count; ++n) {
            diagops_impl_piece(dst + n * runs.to, src + n * runs.from, pattern, copying, 0, size);
            diagops_impl_piece(dst + n * runs.to, src + n * runs.from, pattern, copying, bytes - size, size);
        }
        return;
    }
    for (int64_t n = 0; n < runs.count; ++n) {
        if (copying)
            diagops_impl_copy(dst + n * runs.to, src + n * runs.from, bytes);
        else
            diagops_impl_fill(dst + n * runs.to, pattern, bytes, width);
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_runs(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *runs,
                                                 int64_t bytes) {
    diagops_impl_write_runs(dst, src, diagops_impl_splat(diagops_impl_zero(), 8), true, *runs, bytes, 1);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_fill_runs(uint8_t *dst, diagops_impl_vec pattern, int64_t count, int64_t step,
                                                 int64_t bytes, int64_t width) {
    diagops_impl_write_runs(dst, dst, pattern, false, diagops_impl_axis_of(count, step, 0), bytes, width);
}

#ifdef DIAGOPS_IMPL_SIMDE
/* Copies between opposite orders: `cols` is contiguous in dst and `rows` in src, and both hold a tile. The last tile
 * of each axis overlaps the one before it. A strip of rows is one cache line of src, which is so read only once. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_tiles(uint8_t *dst, const uint8_t *src, diagops_impl_axis rows,
                                                 diagops_impl_axis cols, int64_t width) {
    const int64_t side = diagops_impl_tile_side(width);
    for (int64_t strip = 0; strip < rows.count; strip += 4 * side) {
        const int64_t strip_end = diagops_impl_min(strip + 4 * side, rows.count);
        for (int64_t col = 0; col < cols.count; col += side) {
            const int64_t j = diagops_impl_min(col, cols.count - side);
            for (int64_t row = strip; row < strip_end; row += side) {
                const int64_t i = diagops_impl_min(row, rows.count - side);
                diagops_impl_lane lanes[16];
                diagops_impl_load_transposed(lanes, src + i * width + j * cols.from, cols.from, width);
                DIAGOPS_IMPL_UNROLL
                for (int64_t n = 0; n < side; ++n)
                    diagops_impl_store_lane(dst + (i + n) * rows.to + j * width, lanes[n]);
            }
        }
    }
}
#endif

/* Walks an axis from its other end. */
DIAGOPS_IMPL_INLINE void diagops_impl_reverse(uint8_t **dst, const uint8_t **src, diagops_impl_axis *axis) {
    *dst += (axis->count - 1) * axis->to;
    *src += (axis->count - 1) * axis->from;
    axis->to = -axis->to;
    axis->from = -axis->from;
}

DIAGOPS_IMPL_INLINE void diagops_impl_copy_plane(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *a,
                                                 const diagops_impl_axis *b, int64_t width) {
    if (a->count <= 0 || b->count <= 0) return;
    const bool swap = diagops_impl_is_inner(*a, *b);
    diagops_impl_axis outer = *(swap ? b : a);
    diagops_impl_axis inner = *(swap ? a : b);
    if (inner.to < 0) diagops_impl_reverse(&dst, &src, &inner);

    if (inner.to == width && (inner.from == width || (inner.from == 0 && outer.from == 0))) {
        if (outer.to == inner.count * width && outer.from == inner.count * inner.from) {
            inner.count *= outer.count;
            outer.count = 1;
        }
        if (inner.from)
            diagops_impl_copy_runs(dst, src, &outer, inner.count * width);
        else
            diagops_impl_fill_runs(dst, diagops_impl_splat(src, width), outer.count, outer.to, inner.count * width,
                                   width);
        return;
    }
#ifdef DIAGOPS_IMPL_SIMDE
    if (inner.to == width && (outer.from == width || outer.from == -width) &&
        diagops_impl_min(inner.count, outer.count) >= diagops_impl_tile_side(width)) {
        if (outer.from < 0) diagops_impl_reverse(&dst, &src, &outer);
        diagops_impl_copy_tiles(dst, src, outer, inner, width);
        return;
    }
#endif
    diagops_impl_copy_lines_for(width)(dst, src, &outer, &inner);
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_plane, diagops_impl_mover,
                       (uint8_t * dst, const uint8_t *src, const diagops_impl_axis *a, const diagops_impl_axis *b), dst,
                       src, a, b)

DIAGOPS_IMPL_END

#endif
