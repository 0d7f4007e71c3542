/* Planes: the elements that two axes span, copied in the order and with the instructions that their strides call for.
 * A fill is a copy whose source steps are 0. */
#ifndef DIAGOPS_KERNELS_PLANE_H
#define DIAGOPS_KERNELS_PLANE_H

#include "line.h"
#include "rows.h"
#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* Writes `count` elements in each of some rows: copies of contiguous ones, or if not `copying`, of the one at src. */
DIAGOPS_IMPL_INLINE void diagops_impl_plane_of_runs(uint8_t *dst, const uint8_t *src, diagops_impl_axis rows,
                                                    int64_t count, bool copying, int64_t width) {
    int64_t bytes = count * width;
    if (rows.to == bytes && (!copying || rows.from == bytes)) {
        bytes *= rows.count;
        rows.count = 1;
    }
    if (rows.count > 1 && bytes < DIAGOPS_IMPL_MEMMOVE_BYTES) {
        const diagops_impl_runs runs = diagops_impl_whole_runs(diagops_impl_axis_of(1, 0, 0), rows, bytes, width);
        if (copying)
            diagops_impl_copy_runs(dst, src, &runs);
        else
            diagops_impl_fill_runs(dst, diagops_impl_splat(src, width), &runs);
        return;
    }
    for (int64_t i = 0; i < rows.count; ++i) {
        if (copying)
            memmove(dst + i * rows.to, src + i * rows.from, (size_t)bytes);
        else
            diagops_impl_fill(dst + i * rows.to, diagops_impl_splat(src, width), bytes, width);
    }
}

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
    const diagops_impl_axis *const lines = diagops_impl_is_inner(*a, *b) ? b : a;
    const diagops_impl_axis *const line = lines == a ? b : a;
    diagops_impl_axis outer = diagops_impl_axis_of(lines->count, lines->to, lines->from);
    diagops_impl_axis inner = diagops_impl_axis_of(line->count, line->to, line->from);
    const bool contiguous = diagops_impl_abs(inner.to) == (uint64_t)width;
    const bool runs = inner.from == inner.to || (inner.from == 0 && outer.from == 0);
    const bool tiles = diagops_impl_abs(outer.from) == (uint64_t)width &&
                       diagops_impl_min(inner.count, outer.count) >= diagops_impl_tile_side(width);
    if (!contiguous || !(runs || tiles)) {
        diagops_impl_copy_lines_for(width)(dst, src, lines, line);
        return;
    }
    if (inner.to < 0) diagops_impl_reverse(&dst, &src, &inner);
    if (outer.from < 0) diagops_impl_reverse(&dst, &src, &outer);
    if (runs)
        diagops_impl_plane_of_runs(dst, src, outer, inner.count, inner.from != 0, width);
    else
        diagops_impl_transpose_blocks(dst, outer.to, src, inner.from, outer.count, inner.count, width);
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_plane, diagops_impl_mover,
                       (uint8_t * dst, const uint8_t *src, const diagops_impl_axis *a, const diagops_impl_axis *b), dst,
                       src, a, b)

DIAGOPS_IMPL_END

#endif
