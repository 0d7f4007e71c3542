/* The positions of a band's elements. */
#ifndef DIAGOPS_INDICES_H
#define DIAGOPS_INDICES_H

#include "geometry.h"
#include "internal/check/layouts.h"

DIAGOPS_IMPL_BEGIN

/* Lists the positions that diagops_pack reads, in its order. Each array takes diagops_band_count elements. */
static inline DIAGOPS_IMPL_STATUS diagops_band_indices(int64_t *rows_out, int64_t *cols_out, int64_t rows, int64_t cols,
                                                       int64_t k_lo, int64_t k_hi, diagops_order order) {
    DIAGOPS_IMPL_TRY(diagops_impl_check_signs(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TEXT("the matrix"), 1, rows, cols));
    DIAGOPS_IMPL_TRY(diagops_impl_check_option(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_ORDER, order));
    const int64_t count = diagops_band_count(rows, cols, k_lo, k_hi);
    const diagops_impl_tally tally = {(uint64_t)count, (uint64_t)count, true};
    DIAGOPS_IMPL_TRY(diagops_impl_check_tally(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TEXT("rows_out"), rows_out, &tally, 8,
                                              DIAGOPS_IMPL_WRITTEN));
    DIAGOPS_IMPL_TRY(diagops_impl_check_tally(DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_TEXT("cols_out"), cols_out, &tally, 8,
                                              DIAGOPS_IMPL_WRITTEN));
    if (count == 0) return DIAGOPS_OK;
    if (rows_out == cols_out)
        return DIAGOPS_IMPL_FAIL(DIAGOPS_IMPL_WHO, DIAGOPS_ERR_OVERLAP,
                                 "rows_out and cols_out have one pointer, and must be separate arrays");

    /* By columns is by the rows of the transposed matrix. */
    const bool by_rows = order == DIAGOPS_BY_ROWS;
    const diagops_impl_band clipped = diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), rows, cols);
    const diagops_impl_band band = by_rows ? clipped : diagops_impl_band_transposed(clipped);
    const int64_t length = by_rows ? cols : rows;
    int64_t *outer_out = by_rows ? rows_out : cols_out;
    int64_t *inner_out = by_rows ? cols_out : rows_out;
    const diagops_impl_range outer = diagops_impl_band_rows(band, by_rows ? rows : cols, length);
    for (int64_t i = outer.begin; i < outer.end; ++i) {
        const diagops_impl_range inner = diagops_impl_band_cols(band, i, length);
        for (int64_t j = inner.begin; j < inner.end; ++j) {
            diagops_impl_store_bits(outer_out++, (uint64_t)i, 8);
            diagops_impl_store_bits(inner_out++, (uint64_t)j, 8);
        }
    }
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
