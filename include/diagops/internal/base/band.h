/* The arithmetic of diagonals and bands, for extents that are not negative. */
#ifndef DGOP_BASE_BAND_H
#define DGOP_BASE_BAND_H

#include "../../options.h"
#include "integer.h"

DGOP_BEGIN

DGOP_INLINE int64_t dgop_length(int64_t rows, int64_t cols, int64_t k) {
    return dgop_max(k >= 0 ? dgop_min(rows, cols - k) : dgop_min(rows + k, cols), 0);
}

/* The indices begin <= index < end. */
typedef struct {
    int64_t begin, end;
} dgop_range;

DGOP_INLINE dgop_range dgop_range_of(int64_t begin, int64_t end) {
    const dgop_range range = {begin, end};
    return range;
}

/* The diagonals lo <= k <= hi. */
typedef struct {
    int64_t lo, hi;
} dgop_band;

DGOP_INLINE dgop_band dgop_band_of(int64_t k_lo, int64_t k_hi) {
    const dgop_band band = {k_lo, k_hi};
    return band;
}

/* The same elements, with -rows <= hi < cols and -rows < lo <= hi + 1: now the ends can be negated and added to. */
DGOP_INLINE dgop_band dgop_clip(dgop_band band, int64_t rows, int64_t cols) {
    const int64_t hi = dgop_clamp(band.hi, -rows, cols - 1);
    return dgop_band_of(dgop_clamp(band.lo, 1 - rows, hi + 1), hi);
}

/* A clipped band as the transposed matrix sees it. */
DGOP_INLINE dgop_band dgop_band_transposed(dgop_band band) {
    return dgop_band_of(-band.hi, -band.lo);
}

/* The rows that a clipped band reaches. */
DGOP_INLINE dgop_range dgop_band_rows(dgop_band band, int64_t rows, int64_t cols) {
    const int64_t begin = dgop_max(-band.hi, 0);
    return dgop_range_of(begin, band.lo > band.hi ? begin : band.lo <= cols - rows ? rows : cols - band.lo);
}

/* The columns of a clipped band in one of the rows that it reaches. */
DGOP_INLINE dgop_range dgop_band_cols(dgop_band band, int64_t row, int64_t cols) {
    return dgop_range_of(dgop_max(row + band.lo, 0), row + dgop_min(band.hi + 1, cols - row));
}

/* The elements of a band on the diagonals first to last, whose lengths change in steps of -1, 0 or 1. */
static inline uint64_t dgop_series(dgop_band band, int64_t rows, int64_t cols, int64_t first, int64_t last) {
    first = dgop_max(first, band.lo);
    last = dgop_min(last, band.hi);
    if (first > last) return 0;
    const uint64_t terms = (uint64_t)last - (uint64_t)first + 1;
    const uint64_t ends = (uint64_t)dgop_length(rows, cols, first) + (uint64_t)dgop_length(rows, cols, last);
    return dgop_size_mul(ends % 2 ? terms / 2 : terms, ends % 2 ? ends : ends / 2);
}

/* The elements in a band, or -1 if they are beyond int64_t. */
static inline int64_t dgop_band_count(dgop_band band, int64_t rows, int64_t cols) {
    if (rows == 0 || cols == 0) return 0;
    const int64_t first_full = dgop_min(0, cols - rows);
    const int64_t last_full = dgop_max(0, cols - rows);
    const uint64_t growing = dgop_series(band, rows, cols, 1 - rows, first_full - 1);
    const uint64_t full = dgop_series(band, rows, cols, first_full, last_full);
    const uint64_t shrinking = dgop_series(band, rows, cols, last_full + 1, cols - 1);
    return dgop_size_or(dgop_size_add(dgop_size_add(growing, full), shrinking), -1);
}

DGOP_INLINE int64_t dgop_triangular(int64_t n) {
    return n > 0 ? n * (n + 1) / 2 : 0;
}

/* The elements on and above diagonal k, for 1 - rows <= k <= cols, of a matrix so small that nothing overflows. They
 * are a triangle, less the two corners that pass the matrix's edges. Unlike dgop_band_count, this always folds. */
DGOP_INLINE int64_t dgop_small_count_from(int64_t k, int64_t rows, int64_t cols) {
    return dgop_triangular(cols - k) - dgop_triangular(cols - k - rows) - dgop_triangular(-k);
}

/* The rows of a stack of diagonals, or -1 if they are beyond int64_t. */
DGOP_INLINE int64_t dgop_stack_rows(dgop_band band) {
    if (band.lo > band.hi) return 0;
    return dgop_size_or(dgop_size_add((uint64_t)band.hi - (uint64_t)band.lo, 1), -1);
}

DGOP_INLINE int64_t dgop_stack_cols(dgop_band band, int64_t rows, int64_t cols, diagops_align align) {
    if (align == DIAGOPS_ALIGN_COLS) return cols;
    if (align == DIAGOPS_ALIGN_ROWS) return rows;
    /* No diagonal is longer than the one nearest to the main diagonal. */
    return band.lo > band.hi ? 0 : dgop_length(rows, cols, dgop_clamp(0, band.lo, band.hi));
}

/* A diagonal in a stack: it fills the columns in `cols`, and element (i, j) is in column shift + (by_col ? j : i). */
typedef struct {
    dgop_range cols;
    int64_t shift;
    bool by_col;
} dgop_slot;

/* The slot of a diagonal that has elements. One set to the left starts at column 0, and one set to the right ends
 * where the stack does; what pins it there is the edge of the matrix at which it starts or ends. */
DGOP_INLINE dgop_slot dgop_slot_of(int64_t rows, int64_t cols, int64_t k, diagops_align align, int64_t stack_cols) {
    const bool right =
        align == DIAGOPS_ALIGN_RIGHT_RIGHT || align == (k >= 0 ? DIAGOPS_ALIGN_RIGHT_LEFT : DIAGOPS_ALIGN_LEFT_RIGHT);
    dgop_slot slot = {{0, 0}, 0, k < 0};
    if (align == DIAGOPS_ALIGN_COLS || align == DIAGOPS_ALIGN_ROWS) slot.by_col = align == DIAGOPS_ALIGN_COLS;
    if (right) {
        slot.by_col = k >= cols - rows;
        slot.shift = stack_cols - (slot.by_col ? cols : rows);
    }
    slot.cols.begin = slot.shift + dgop_max(slot.by_col ? k : -k, 0);
    slot.cols.end = slot.cols.begin + dgop_length(rows, cols, k);
    return slot;
}

DGOP_END

#endif
