/* How a batch of matrices lies in memory. */
#ifndef DIAGOPS_LAYOUT_H
#define DIAGOPS_LAYOUT_H

#include "internal/base/integer.h"

DIAGOPS_IMPL_BEGIN

/* Element (i, j) of matrix b is data[b * batch_stride + i * row_stride + j * col_stride]. */
typedef struct diagops_layout {
    int64_t batch, rows, cols;
    int64_t batch_stride, row_stride, col_stride;
} diagops_layout;

/* One matrix with any strides, counted in elements. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_strided)(int64_t rows, int64_t cols, int64_t row_stride, int64_t col_stride) {
    const diagops_layout m = {1, rows, cols, 0, row_stride, col_stride};
    return m;
}
DIAGOPS_IMPL_FRONT(diagops_strided)

/* One matrix whose rows start `ld` elements apart: BLAS's leading dimension. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_row_major_ld)(int64_t rows, int64_t cols, int64_t ld) {
    return diagops_strided(rows, cols, ld, 1);
}
DIAGOPS_IMPL_FRONT(diagops_row_major_ld)

/* One matrix whose columns start `ld` elements apart. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_col_major_ld)(int64_t rows, int64_t cols, int64_t ld) {
    return diagops_strided(rows, cols, 1, ld);
}
DIAGOPS_IMPL_FRONT(diagops_col_major_ld)

/* One dense matrix in C order. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_row_major)(int64_t rows, int64_t cols) {
    return diagops_row_major_ld(rows, cols, cols);
}
DIAGOPS_IMPL_FRONT(diagops_row_major)

/* One dense matrix in Fortran order. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_col_major)(int64_t rows, int64_t cols) {
    return diagops_col_major_ld(rows, cols, rows);
}
DIAGOPS_IMPL_FRONT(diagops_col_major)

/* The same memory with rows and columns swapped. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_transposed)(diagops_layout m) {
    const diagops_layout swapped = {m.batch, m.cols, m.rows, m.batch_stride, m.col_stride, m.row_stride};
    return swapped;
}
DIAGOPS_IMPL_FRONT(diagops_transposed)

DIAGOPS_IMPL_INLINE int64_t diagops_impl_saturated_span(int64_t extent, int64_t stride) {
    return diagops_impl_size_or(diagops_impl_size_mul(diagops_impl_abs(extent), diagops_impl_abs(stride)), INT64_MAX);
}

/* `batch` matrices like m, one after the other. The batch stride saturates, and a call then reports the overflow. */
DIAGOPS_IMPL_INLINE diagops_layout DIAGOPS_IMPL_FORCED(diagops_batched)(int64_t batch, diagops_layout m) {
    m.batch = batch;
    if (DIAGOPS_IMPL_LIKELY(((uint64_t)m.rows | (uint64_t)m.cols | (uint64_t)m.row_stride | (uint64_t)m.col_stride) <=
                            INT32_MAX)) {
        m.batch_stride = diagops_impl_max(m.rows * m.row_stride, m.cols * m.col_stride);
    } else {
        m.batch_stride = diagops_impl_max(diagops_impl_saturated_span(m.rows, m.row_stride),
                                          diagops_impl_saturated_span(m.cols, m.col_stride));
    }
    return m;
}
DIAGOPS_IMPL_FRONT(diagops_batched)

DIAGOPS_IMPL_END

#endif
