/* A small triangle with contiguous rows, taken from its tip: row t has t elements. So each length is a constant in
 * straight-line code, and no row is measured or tested for its size.
 *
 *   1          4 4 4 4
 *   2 2          3 3 3
 *   3 3 3          2 2
 *   4 4 4 4          1  */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_TIP_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_TIP_H

#include "../../base/walk.h"
#include "../../move/triangle.h"

DIAGOPS_IMPL_BEGIN

/* The straight-line rows. Beyond them a triangle goes on in a loop, up to the second number. */
enum { DIAGOPS_IMPL_TIP_ROWS = 16, DIAGOPS_IMPL_TRIANGLE_SIDE = 64 };

/* The pointers are at the row of one element, and each longer row starts a step on. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    diagops_impl_axis batch, rows;
} diagops_impl_tip;

/* The tip of an oriented walk whose band is a triangle of at most `most` rows. False if it is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_tip_of(diagops_impl_tip *tip, const diagops_impl_walk *w, int64_t most,
                                             int64_t width) {
    const diagops_impl_triangle triangle = diagops_impl_triangle_of(w->band, w->rows.count, w->cols.count, most);
    if (triangle.n <= 0 || w->cols.to != width || w->cols.from != width) return false;
    tip->dst = w->dst + triangle.row * w->rows.to + triangle.col * width;
    tip->src = w->src + triangle.row * w->rows.from + triangle.col * width;
    tip->batch = diagops_impl_axis_part(w->batch, w->batch.count);
    tip->rows = triangle.lower ? diagops_impl_axis_part(w->rows, triangle.n)
                               : diagops_impl_axis_of(triangle.n, -w->rows.to - width, -w->rows.from - width);
    return true;
}

DIAGOPS_IMPL_END

#endif
