/* How a batch of matrices lies in memory. */
#ifndef DIAGOPS_LAYOUT_H
#define DIAGOPS_LAYOUT_H

#include "internal/base/integer.h"

DGOP_BEGIN

/* Element (i, j) of matrix b is data[b * batch_stride + i * row_stride + j * col_stride]. */
typedef struct diagops_layout {
    int64_t batch, rows, cols;
    int64_t batch_stride, row_stride, col_stride;
} diagops_layout;

/* One matrix with any strides, counted in elements. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_strided)(int64_t rows, int64_t cols, int64_t row_stride,
                                                              int64_t col_stride) {
    const diagops_layout m = {1, rows, cols, 0, row_stride, col_stride};
    return m;
}
DGOP_ALIAS(diagops_strided)

/* One matrix whose rows start `ld` elements apart: BLAS's leading dimension. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_row_major_ld)(int64_t rows, int64_t cols, int64_t ld) {
    return diagops_strided(rows, cols, ld, 1);
}
DGOP_ALIAS(diagops_row_major_ld)

/* One matrix whose columns start `ld` elements apart. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_col_major_ld)(int64_t rows, int64_t cols, int64_t ld) {
    return diagops_strided(rows, cols, 1, ld);
}
DGOP_ALIAS(diagops_col_major_ld)

/* One dense matrix in C order. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_row_major)(int64_t rows, int64_t cols) {
    return diagops_row_major_ld(rows, cols, cols);
}
DGOP_ALIAS(diagops_row_major)

/* One dense matrix in Fortran order. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_col_major)(int64_t rows, int64_t cols) {
    return diagops_col_major_ld(rows, cols, rows);
}
DGOP_ALIAS(diagops_col_major)

/* The same memory with rows and columns swapped. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_transposed)(diagops_layout m) {
    const diagops_layout swapped = {m.batch, m.cols, m.rows, m.batch_stride, m.col_stride, m.row_stride};
    return swapped;
}
DGOP_ALIAS(diagops_transposed)

DGOP_INLINE int64_t dgop_saturated_span(int64_t extent, int64_t stride) {
    return dgop_size_or(dgop_size_mul(dgop_abs(extent), dgop_abs(stride)), INT64_MAX);
}

/* `batch` matrices like m, one after the other. The batch stride saturates, and a call then reports the overflow. */
DGOP_INLINE diagops_layout DGOP_INLINED_NAME(diagops_batched)(int64_t batch, diagops_layout m) {
    m.batch = batch;
    if (DGOP_LIKELY(((uint64_t)m.rows | (uint64_t)m.cols | (uint64_t)m.row_stride | (uint64_t)m.col_stride) <=
                    INT32_MAX)) {
        m.batch_stride = dgop_max(m.rows * m.row_stride, m.cols * m.col_stride);
    } else {
        m.batch_stride = dgop_max(dgop_saturated_span(m.rows, m.row_stride), dgop_saturated_span(m.cols, m.col_stride));
    }
    return m;
}
DGOP_ALIAS(diagops_batched)

DGOP_END

#endif
