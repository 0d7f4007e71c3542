/* Where diagonals and bands lie. Element (i, j) is on diagonal k = j - i, and a band is k_lo <= k <= k_hi. */
#ifndef DIAGOPS_GEOMETRY_H
#define DIAGOPS_GEOMETRY_H

#include "internal/base/band.h"

DGOP_BEGIN

/* As k_lo and k_hi, these leave a band open on that side. */
#define DIAGOPS_K_MIN INT64_MIN
#define DIAGOPS_K_MAX INT64_MAX

/* The number of elements on diagonal k, or -1 for a negative extent. */
static inline int64_t diagops_diag_length(int64_t rows, int64_t cols, int64_t k) {
    return rows < 0 || cols < 0 ? -1 : dgop_length(rows, cols, k);
}

/* The number of elements in a band, or -1 for a negative extent or a count beyond int64_t. */
static inline int64_t diagops_band_count(int64_t rows, int64_t cols, int64_t k_lo, int64_t k_hi) {
    return rows < 0 || cols < 0 ? -1 : dgop_band_count(dgop_band_of(k_lo, k_hi), rows, cols);
}

/* The k that diagonal k has in a tile whose corner is (row0, col0), both >= 0. It saturates, and an open side stays
 * open. With it a caller can work tile by tile, or split a call over its own threads. */
static inline int64_t diagops_tile_k(int64_t k, int64_t row0, int64_t col0) {
    if (k == DIAGOPS_K_MIN || k == DIAGOPS_K_MAX) return k;
    return dgop_saturated_add(k, (int64_t)((uint64_t)row0 - (uint64_t)col0));
}

DGOP_END

#endif
