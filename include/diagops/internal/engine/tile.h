/* Copies between opposite orders, in square tiles that are transposed in registers. */
#ifndef DGOP_ENGINE_TILE_H
#define DGOP_ENGINE_TILE_H

#include "../simd/vec.h"
#include "run.h"

DGOP_BEGIN

#if DGOP_HAS_VECTORS
/* Zips the upper half of `count` vecs with the lower half, `rounds` times. After log2(count) rounds a square is
 * transposed:
 *
 *   abcd      aibj      aeim
 *   efgh  ->  ckdl  ->  bfjn
 *   ijkl      emfn      cgko
 *   mnop      gohp      dhlp  */
DGOP_INLINE void dgop_interleave(dgop_vec *rows, int32_t count, int32_t rounds, int64_t width) {
    DGOP_UNROLL
    for (int32_t pass = 0; pass < rounds; ++pass) {
        dgop_vec zipped[8];
        DGOP_UNROLL
        for (int32_t n = 0; n < count; ++n) zipped[n] = dgop_zip(rows[n / 2], rows[(count + n) / 2], n % 2 != 0, width);
        DGOP_UNROLL
        for (int32_t n = 0; n < count; ++n) rows[n] = zipped[n];
    }
}

/* The rows of dst are `dst_step` bytes apart, and those of src `src_step`. */
DGOP_INLINE void dgop_transpose_tile(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step,
                                     int64_t width) {
    dgop_vec rows[8];
    if (width == 1) { /* a row is half a lane */
        DGOP_UNROLL
        for (int64_t n = 0; n < 4; ++n) {
            rows[n] = dgop_zip(dgop_load_lanes(src + n * src_step, 0, 8),
                               dgop_load_lanes(src + (n + 4) * src_step, 0, 8), false, 1);
        }
        dgop_interleave(rows, 4, 2, 1);
        DGOP_UNROLL
        for (int64_t n = 0; n < 8; ++n)
            dgop_store_vec(dst + n * dst_step, n % 2 ? dgop_zip(rows[n / 2], rows[n / 2], true, 8) : rows[n / 2], 8);
        return;
    }
    /* The tile is squares of `count` elements a side. A lane holds a row of one, and a second lane of the next. */
    const int32_t count = (int32_t)(16 / width);
    const int64_t side = dgop_tile_side(width);
    const int64_t abreast = dgop_min(side, (int64_t)DGOP_LANES * count);
    const int64_t parts = side * side / (count * abreast);
    DGOP_UNROLL
    for (int64_t part = 0; part < parts; ++part) {
        const int64_t i = part / (side / abreast) * count;
        const int64_t j = part % (side / abreast) * abreast;
        DGOP_UNROLL
        for (int32_t n = 0; n < count; ++n)
            rows[n] = dgop_load_lanes(src + (j + n) * src_step + i * width, count * src_step, abreast * width);
        dgop_interleave(rows, count, (count >= 2) + (count >= 4) + (count >= 8), width);
        DGOP_UNROLL
        for (int32_t n = 0; n < count; ++n)
            dgop_store_vec(dst + (i + n) * dst_step + j * width, rows[n], abreast * width);
    }
}
#else
DGOP_INLINE void dgop_transpose_tile(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step,
                                     int64_t width) {
    const int64_t side = dgop_tile_side(width);
    for (int64_t i = 0; i < side; ++i) {
        DGOP_UNROLL
        for (int64_t j = 0; j < side; ++j)
            dgop_move_piece(dst + i * dst_step + j * width, src + j * src_step + i * width, width);
    }
}
#endif

/* Writes rows x cols elements, no fewer than a tile each way, from their transpose. */
typedef void (*dgop_transposer)(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step, int64_t rows,
                                int64_t cols);

/* The length of the next block of an axis. A rest too short for a tile goes with it. */
DGOP_INLINE int64_t dgop_next_block(int64_t remaining) {
    return remaining < DGOP_BLOCK_SIDE + DGOP_SQUARE_SIDE ? remaining : (int64_t)DGOP_BLOCK_SIDE;
}

DGOP_END

#endif
