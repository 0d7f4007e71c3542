/* One run in each row of a band, for a batch of matrices with contiguous rows. Nothing else is touched. */
#ifndef DIAGOPS_IMPL_MOVE_ROWS_H
#define DIAGOPS_IMPL_MOVE_ROWS_H

#include "../base/walk.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* In the first row the run is the bytes from `left` to `right`, cut to the row; each row moves both on by an element.
 * No run is empty, and there is a row and a matrix. */
typedef struct {
    diagops_impl_axis batch, rows;
    int64_t left, right, row_bytes, width;
} diagops_impl_runs;

/* The runs of a clipped band, from row `first` on. */
DIAGOPS_IMPL_INLINE diagops_impl_runs diagops_impl_runs_of(diagops_impl_axis batch, diagops_impl_axis rows,
                                                           int64_t first, int64_t cols, diagops_impl_band band,
                                                           int64_t width) {
    const diagops_impl_runs runs = {
        batch,        rows, (first + band.lo) * width, diagops_impl_min(first + band.hi + 1, cols) * width,
        cols * width, width};
    return runs;
}

/* Runs that are whole rows. */
DIAGOPS_IMPL_INLINE diagops_impl_runs diagops_impl_whole_runs(diagops_impl_axis batch, diagops_impl_axis rows,
                                                              int64_t row_bytes, int64_t width) {
    const diagops_impl_runs runs = {batch, rows, -rows.count * width, row_bytes, row_bytes, width};
    return runs;
}

/* Where the runs come from and go to. Packed runs follow each other without a gap. */
typedef int32_t diagops_impl_transfer;
enum { DIAGOPS_IMPL_FILLING, DIAGOPS_IMPL_COPYING, DIAGOPS_IMPL_PACKING, DIAGOPS_IMPL_UNPACKING };

DIAGOPS_IMPL_INLINE void diagops_impl_write_runs(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                 const diagops_impl_runs *runs, diagops_impl_transfer transfer) {
    const bool copying = transfer != DIAGOPS_IMPL_FILLING;
    const int64_t width = runs->width;
    const int64_t row_bytes = runs->row_bytes;
    const int64_t to_step = runs->rows.to;
    const int64_t from_step = runs->rows.from;
    for (int64_t matrices = runs->batch.count;;) {
        uint8_t *to = dst;
        const uint8_t *from = src;
        int64_t left = runs->left;
        int64_t right = runs->right;
        for (int64_t rows = runs->rows.count;; left += width, right += width) {
            const int64_t begin = diagops_impl_max(left, 0);
            const int64_t bytes = diagops_impl_min(right, row_bytes) - begin;
            diagops_impl_write_run(transfer == DIAGOPS_IMPL_PACKING ? to : to + begin,
                                   transfer == DIAGOPS_IMPL_UNPACKING || !copying ? from : from + begin, pattern,
                                   copying, bytes, width);
            if (--rows == 0) break;
            to += transfer == DIAGOPS_IMPL_PACKING ? bytes : to_step;
            if (copying) from += transfer == DIAGOPS_IMPL_UNPACKING ? bytes : from_step;
        }
        if (--matrices == 0) break;
        dst += runs->batch.to;
        if (copying) src += runs->batch.from;
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_fill_runs(uint8_t *dst, diagops_impl_vec pattern,
                                                 const diagops_impl_runs *runs) {
    diagops_impl_write_runs(dst, NULL, pattern, runs, DIAGOPS_IMPL_FILLING);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_runs(uint8_t *dst, const uint8_t *src, const diagops_impl_runs *runs) {
    diagops_impl_write_runs(dst, src, diagops_impl_zeros(), runs, DIAGOPS_IMPL_COPYING);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_runs(uint8_t *dst, const uint8_t *src, const diagops_impl_runs *runs) {
    diagops_impl_write_runs(dst, src, diagops_impl_zeros(), runs, DIAGOPS_IMPL_PACKING);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_unpack_runs(uint8_t *dst, const uint8_t *src, const diagops_impl_runs *runs) {
    diagops_impl_write_runs(dst, src, diagops_impl_zeros(), runs, DIAGOPS_IMPL_UNPACKING);
}

DIAGOPS_IMPL_END

#endif
