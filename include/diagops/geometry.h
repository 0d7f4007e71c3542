/* Where diagonals and bands lie. Element (i, j) is on diagonal k = j - i, and a band is k_lo <= k <= k_hi. */
#ifndef DIAGOPS_GEOMETRY_H
#define DIAGOPS_GEOMETRY_H

#include "integer.h"
#include "options.h"

DIAGOPS_IMPL_BEGIN

/* As k_lo and k_hi, these leave a band open on that side. */
#define DIAGOPS_K_MIN INT64_MIN
#define DIAGOPS_K_MAX INT64_MAX

DIAGOPS_IMPL_INLINE int64_t diagops_impl_length(int64_t rows, int64_t cols, int64_t k) {
    return diagops_impl_max(k >= 0 ? diagops_impl_min(rows, cols - k) : diagops_impl_min(rows + k, cols), 0);
}

/* The number of elements on diagonal k, or -1 for a negative extent. */
static inline int64_t diagops_diag_length(int64_t rows, int64_t cols, int64_t k) {
    return rows < 0 || cols < 0 ? -1 : diagops_impl_length(rows, cols, k);
}

/* The elements on diagonals first to last, whose lengths go from first's to last's in steps of -1, 0 or 1. */
static inline uint64_t diagops_impl_series(int64_t rows, int64_t cols, int64_t first, int64_t last) {
    if (first > last) return 0;
    const uint64_t terms = (uint64_t)last - (uint64_t)first + 1;
    const uint64_t ends =
        (uint64_t)diagops_impl_length(rows, cols, first) + (uint64_t)diagops_impl_length(rows, cols, last);
    return ends % 2 ? diagops_impl_size_mul(terms / 2, ends) : diagops_impl_size_mul(terms, ends / 2);
}

/* The number of elements in a band, or -1 for a negative extent or a count beyond int64_t. */
static inline int64_t diagops_band_count(int64_t rows, int64_t cols, int64_t k_lo, int64_t k_hi) {
    if (rows <= 0 || cols <= 0) return rows < 0 || cols < 0 ? -1 : 0;
    /* As k rises, the diagonals grow, keep their full length, and shrink. */
    const int64_t turns[4] = {1 - rows, diagops_impl_min(0, cols - rows), diagops_impl_max(0, cols - rows) + 1, cols};
    uint64_t count = 0;
    for (int32_t piece = 0; piece < 3; ++piece) {
        const int64_t first = diagops_impl_max(k_lo, turns[piece]);
        const int64_t last = diagops_impl_min(k_hi, turns[piece + 1] - 1);
        count = diagops_impl_size_add(count, diagops_impl_series(rows, cols, first, last));
    }
    return diagops_impl_size_or(count, -1);
}

/* The k that diagonal k has in a tile whose corner is (row0, col0), both >= 0. It saturates, and an open side stays
 * open. With it a caller can work tile by tile, or split a call over its own threads. */
static inline int64_t diagops_tile_k(int64_t k, int64_t row0, int64_t col0) {
    if (k == DIAGOPS_K_MIN || k == DIAGOPS_K_MAX) return k;
    const int64_t shift = (int64_t)((uint64_t)row0 - (uint64_t)col0);
    if (shift >= 0) return k > INT64_MAX - shift ? INT64_MAX : k + shift;
    return k < INT64_MIN - shift ? INT64_MIN : k + shift;
}

/* The indices begin <= index < end. */
typedef struct {
    int64_t begin, end;
} diagops_impl_range;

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
    diagops_impl_range range = {diagops_impl_max(-band.hi, 0), band.lo <= cols - rows ? rows : cols - band.lo};
    if (band.lo > band.hi) range.end = range.begin;
    return range;
}

/* The columns of a clipped band in one of the rows that it reaches. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_band_cols(diagops_impl_band band, int64_t row, int64_t cols) {
    const diagops_impl_range range = {diagops_impl_max(row + band.lo, 0),
                                      row + diagops_impl_min(band.hi + 1, cols - row)};
    return range;
}

/* The rows of a stack of diagonals, or -1 if they are beyond int64_t. */
static inline int64_t diagops_impl_stack_rows(diagops_impl_band band) {
    if (band.lo > band.hi) return 0;
    return diagops_impl_size_or(diagops_impl_size_add((uint64_t)band.hi - (uint64_t)band.lo, 1), -1);
}

static inline int64_t diagops_impl_stack_cols(diagops_impl_band band, int64_t rows, int64_t cols, diagops_align align) {
    if (align == DIAGOPS_ALIGN_COLS) return cols;
    if (align == DIAGOPS_ALIGN_ROWS) return rows;
    /* No diagonal is longer than the one nearest to the main diagonal. */
    return band.lo > band.hi ? 0 : diagops_diag_length(rows, cols, diagops_impl_clamp(0, band.lo, band.hi));
}

DIAGOPS_IMPL_END

#endif
