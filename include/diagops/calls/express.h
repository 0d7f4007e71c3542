/* The express lane of the typed calls. A hand-written loop is through a 6 x 6 matrix, or a short diagonal, in less time
 * than it takes to make a job. So where a few instructions show that the arguments are valid and plain, the work is
 * done at once; with a constant shape those instructions fold away. All else, errors too, goes the general way. */
#ifndef DIAGOPS_CALLS_EXPRESS_H
#define DIAGOPS_CALLS_EXPRESS_H

#include "catalogue.h"
#include "from_layouts.h"

DIAGOPS_IMPL_BEGIN

/* Up to this many rows and columns, a matrix is small. A power of two. */
enum { DIAGOPS_IMPL_SMALL = 16 };

/* One small dense matrix, in either order. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_small(const void *data, diagops_layout m) {
    return DIAGOPS_IMPL_LIKELY(
        data && m.batch == 1 && (((uint64_t)m.rows - 1) | ((uint64_t)m.cols - 1)) < DIAGOPS_IMPL_SMALL &&
        (m.col_stride == 1 ? m.row_stride == m.cols : m.row_stride == 1 && m.col_stride == m.rows));
}

/* The offset in bytes of the first element on a tame matrix's diagonal k, which has elements. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_start(diagops_layout m, int64_t k, int64_t width) {
    return (k < 0 ? -k * m.row_stride : k * m.col_stride) * width;
}

/* The bytes from one element of a tame matrix's diagonal to the next. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_diagonal_step(diagops_layout m, int64_t width) {
    return (m.row_stride + m.col_stride) * width;
}

DIAGOPS_IMPL_END

#endif
