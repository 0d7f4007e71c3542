/* The arithmetic of diagonals and bands, for extents that are not negative. */
#ifndef DIAGOPS_IMPL_BASE_BAND_H
#define DIAGOPS_IMPL_BASE_BAND_H

#include "../../options.h"
#include "integer.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE int64_t diagops_impl_length(int64_t rows, int64_t cols, int64_t k) {
    return diagops_impl_max(k >= 0 ? diagops_impl_min(rows, cols - k) : diagops_impl_min(rows + k, cols), 0);
}

/* The indices begin <= index < end. */
typedef struct {
    int64_t begin, end;
} diagops_impl_range;

DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_range_of(int64_t begin, int64_t end) {
    const diagops_impl_range range = {begin, end};
    return range;
}

/* The diagonals lo <= k <= hi. */
typedef struct {
    int64_t lo, hi;
} diagops_impl_band;

DIAGOPS_IMPL_INLINE diagops_impl_band diagops_impl_band_of(int64_t k_lo, int64_t k_hi) {
    const diagops_impl_band band = {k_lo, k_hi};
    return band;
}

/* The same elements, with -rows <= hi < cols and -rows < lo <= hi + 1: now the ends can be negated and added to. */
DIAGOPS_IMPL_INLINE diagops_impl_band diagops_impl_clip(diagops_impl_band band, int64_t rows, int64_t cols) {
    const int64_t hi = diagops_impl_clamp(band.hi, -rows, cols - 1);
    return diagops_impl_band_of(diagops_impl_clamp(band.lo, 1 - rows, hi + 1), hi);
}

/* A clipped band as the transposed matrix sees it. */
DIAGOPS_IMPL_INLINE diagops_impl_band diagops_impl_band_transposed(diagops_impl_band band) {
    return diagops_impl_band_of(-band.hi, -band.lo);
}

/* The rows that a clipped band reaches. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_band_rows(diagops_impl_band band, int64_t rows, int64_t cols) {
    const int64_t begin = diagops_impl_max(-band.hi, 0);
    return diagops_impl_range_of(begin, band.lo > band.hi ? begin : band.lo <= cols - rows ? rows : cols - band.lo);
}

/* The columns of a clipped band in one of the rows that it reaches. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_band_cols(diagops_impl_band band, int64_t row, int64_t cols) {
    return diagops_impl_range_of(diagops_impl_max(row + band.lo, 0), row + diagops_impl_min(band.hi + 1, cols - row));
}

/* The elements of a band on the diagonals first to last, whose lengths change in steps of -1, 0 or 1. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_series(diagops_impl_band band, int64_t rows, int64_t cols, int64_t first,
                                                 int64_t last) {
    first = diagops_impl_max(first, band.lo);
    last = diagops_impl_min(last, band.hi);
    if (first > last) return 0;
    const uint64_t terms = (uint64_t)last - (uint64_t)first + 1;
    const uint64_t ends =
        (uint64_t)diagops_impl_length(rows, cols, first) + (uint64_t)diagops_impl_length(rows, cols, last);
    return diagops_impl_size_mul(ends % 2 ? terms / 2 : terms, ends % 2 ? ends : ends / 2);
}

/* The elements in a band, or -1 if they are beyond int64_t. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_band_count(diagops_impl_band band, int64_t rows, int64_t cols) {
    if (rows == 0 || cols == 0) return 0;
    const int64_t first_full = diagops_impl_min(0, cols - rows);
    const int64_t last_full = diagops_impl_max(0, cols - rows);
    const uint64_t growing = diagops_impl_series(band, rows, cols, 1 - rows, first_full - 1);
    const uint64_t full = diagops_impl_series(band, rows, cols, first_full, last_full);
    const uint64_t shrinking = diagops_impl_series(band, rows, cols, last_full + 1, cols - 1);
    return diagops_impl_size_or(diagops_impl_size_add(diagops_impl_size_add(growing, full), shrinking), -1);
}

/* The rows of a stack of diagonals, or -1 if they are beyond int64_t. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_stack_rows(diagops_impl_band band) {
    if (band.lo > band.hi) return 0;
    return diagops_impl_size_or(diagops_impl_size_add((uint64_t)band.hi - (uint64_t)band.lo, 1), -1);
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_stack_cols(diagops_impl_band band, int64_t rows, int64_t cols,
                                                    diagops_align align) {
    if (align == DIAGOPS_ALIGN_COLS) return cols;
    if (align == DIAGOPS_ALIGN_ROWS) return rows;
    /* No diagonal is longer than the one nearest to the main diagonal. */
    return band.lo > band.hi ? 0 : diagops_impl_length(rows, cols, diagops_impl_clamp(0, band.lo, band.hi));
}

/* A diagonal in a stack: it fills the columns in `cols`, and element (i, j) is in column shift + (by_col ? j : i). */
typedef struct {
    diagops_impl_range cols;
    int64_t shift;
    bool by_col;
} diagops_impl_slot;

/* The slot of a diagonal that has elements. One set to the left starts at column 0, and one set to the right ends
 * where the stack does; what pins it there is the edge of the matrix at which it starts or ends. */
DIAGOPS_IMPL_INLINE diagops_impl_slot diagops_impl_slot_of(int64_t rows, int64_t cols, int64_t k, diagops_align align,
                                                           int64_t stack_cols) {
    const bool right =
        align == DIAGOPS_ALIGN_RIGHT_RIGHT || align == (k >= 0 ? DIAGOPS_ALIGN_RIGHT_LEFT : DIAGOPS_ALIGN_LEFT_RIGHT);
    diagops_impl_slot slot = {{0, 0}, 0, k < 0};
    if (align == DIAGOPS_ALIGN_COLS || align == DIAGOPS_ALIGN_ROWS) slot.by_col = align == DIAGOPS_ALIGN_COLS;
    if (right) {
        slot.by_col = k >= cols - rows;
        slot.shift = stack_cols - (slot.by_col ? cols : rows);
    }
    slot.cols.begin = slot.shift + diagops_impl_max(slot.by_col ? k : -k, 0);
    slot.cols.end = slot.cols.begin + diagops_impl_length(rows, cols, k);
    return slot;
}

DIAGOPS_IMPL_END

#endif
