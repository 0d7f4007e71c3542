/* One run in each row of a band, for a batch of matrices with contiguous rows. Nothing else is touched. */
#ifndef DGOP_ENGINE_ROWS_H
#define DGOP_ENGINE_ROWS_H

#include "../base/walk.h"
#include "run.h"

DGOP_BEGIN

/* In the first row the run is the bytes from `left` to `right`, cut to the row; each row moves both on by an element.
 * No run is empty, and there is a row and a matrix. */
typedef struct {
    dgop_axis batch, rows;
    int64_t left, right, row_bytes, width;
} dgop_runs;

/* The runs of a clipped band, from row `first` on. */
DGOP_INLINE dgop_runs dgop_runs_of(dgop_axis batch, dgop_axis rows, int64_t first, int64_t cols, dgop_band band,
                                   int64_t width) {
    const dgop_runs runs = {batch,        rows, (first + band.lo) * width, dgop_min(first + band.hi + 1, cols) * width,
                            cols * width, width};
    return runs;
}

/* Runs that are whole rows. */
DGOP_INLINE dgop_runs dgop_whole_runs(dgop_axis batch, dgop_axis rows, int64_t row_bytes, int64_t width) {
    const dgop_runs runs = {batch, rows, -rows.count * width, row_bytes, row_bytes, width};
    return runs;
}

/* Where the runs come from and go to. Packed runs follow each other without a gap. */
typedef int32_t dgop_transfer;
enum { DGOP_FILLING, DGOP_COPYING, DGOP_PACKING, DGOP_UNPACKING };

DGOP_INLINE void dgop_write_runs(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, const dgop_runs *runs,
                                 dgop_transfer transfer) {
    const bool copying = transfer != DGOP_FILLING;
    const int64_t width = runs->width;
    const int64_t row_bytes = runs->row_bytes;
    const int64_t to_step = runs->rows.dst_step;
    const int64_t from_step = runs->rows.src_step;
    for (int64_t matrices = runs->batch.count;;) {
        uint8_t *to = dst;
        const uint8_t *from = src;
        int64_t left = runs->left;
        int64_t right = runs->right;
        for (int64_t rows = runs->rows.count;; left += width, right += width) {
            const int64_t begin = dgop_max(left, 0);
            const int64_t bytes = dgop_min(right, row_bytes) - begin;
            dgop_write_run(transfer == DGOP_PACKING ? to : to + begin,
                           transfer == DGOP_UNPACKING || !copying ? from : from + begin, pattern, copying, bytes,
                           width);
            if (--rows == 0) break;
            to += transfer == DGOP_PACKING ? bytes : to_step;
            if (copying) from += transfer == DGOP_UNPACKING ? bytes : from_step;
        }
        if (--matrices == 0) break;
        dst += runs->batch.dst_step;
        if (copying) src += runs->batch.src_step;
    }
}

DGOP_OUTLINE void dgop_fill_runs(uint8_t *dst, dgop_chunk pattern, const dgop_runs *runs) {
    pattern = dgop_received(pattern);
    dgop_write_runs(dst, NULL, pattern, runs, DGOP_FILLING);
}

DGOP_OUTLINE void dgop_copy_runs(uint8_t *dst, const uint8_t *src, const dgop_runs *runs) {
    dgop_write_runs(dst, src, dgop_zero_chunk(), runs, DGOP_COPYING);
}

DGOP_OUTLINE void dgop_pack_runs(uint8_t *dst, const uint8_t *src, const dgop_runs *runs) {
    dgop_write_runs(dst, src, dgop_zero_chunk(), runs, DGOP_PACKING);
}

DGOP_OUTLINE void dgop_unpack_runs(uint8_t *dst, const uint8_t *src, const dgop_runs *runs) {
    dgop_write_runs(dst, src, dgop_zero_chunk(), runs, DGOP_UNPACKING);
}

DGOP_END

#endif
