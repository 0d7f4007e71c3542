/* The positions of a band's elements. */
#ifndef DIAGOPS_INDICES_H
#define DIAGOPS_INDICES_H

#include "geometry.h"
#include "internal/check/layouts.h"

DGOP_BEGIN

/* Lists the positions that diagops_pack reads, in its order. Each array takes diagops_band_count elements. */
static inline DGOP_STATUS diagops_band_indices(int64_t *rows_out, int64_t *cols_out, int64_t rows, int64_t cols,
                                               int64_t k_lo, int64_t k_hi, diagops_order order) {
    DGOP_TRY(dgop_check_signs(DGOP_WHO, DGOP_TEXT("the matrix"), 1, rows, cols));
    DGOP_TRY(dgop_check_option(DGOP_WHO, DGOP_ORDER, order));
    const int64_t count = diagops_band_count(rows, cols, k_lo, k_hi);
    const dgop_footprint footprint = {(uint64_t)count, (uint64_t)count, true};
    DGOP_TRY(dgop_check_footprint(DGOP_WHO, DGOP_TEXT("rows_out"), rows_out, &footprint, 8, DGOP_WRITTEN));
    DGOP_TRY(dgop_check_footprint(DGOP_WHO, DGOP_TEXT("cols_out"), cols_out, &footprint, 8, DGOP_WRITTEN));
    if (count == 0) return DIAGOPS_OK;
    if (dgop_bounds_meet(dgop_bounds_of(rows_out, 8 * count), dgop_bounds_of(cols_out, 8 * count)))
        return DGOP_FAIL(DGOP_WHO, DIAGOPS_ERR_OVERLAP,
                         "rows_out and cols_out share an element, and must be separate arrays");

    /* By columns is by the rows of the transposed matrix. */
    const bool by_rows = order == DIAGOPS_BY_ROWS;
    const dgop_band clipped = dgop_clip(dgop_band_of(k_lo, k_hi), rows, cols);
    const dgop_band band = by_rows ? clipped : dgop_band_transposed(clipped);
    const int64_t length = by_rows ? cols : rows;
    int64_t *outer_out = by_rows ? rows_out : cols_out;
    int64_t *inner_out = by_rows ? cols_out : rows_out;
    const dgop_range outer = dgop_band_rows(band, by_rows ? rows : cols, length);
    for (int64_t i = outer.begin; i < outer.end; ++i) {
        const dgop_range inner = dgop_band_cols(band, i, length);
        for (int64_t j = inner.begin; j < inner.end; ++j) {
            dgop_store_bits(outer_out++, (uint64_t)i, 8);
            dgop_store_bits(inner_out++, (uint64_t)j, 8);
        }
    }
    return DIAGOPS_OK;
}

DGOP_END

#endif
