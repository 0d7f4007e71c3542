/* Copies between opposite orders, in square tiles that are transposed in registers. */
#ifndef DIAGOPS_IMPL_MOVE_TILE_H
#define DIAGOPS_IMPL_MOVE_TILE_H

#include "../base/walk.h"
#include "../run/instances.h"
#include "../target/lanes.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* The elements along a side of a tile: enough for a row to fill the lanes, and 8 at most. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_tile_side(int64_t width) {
    return width <= (DIAGOPS_IMPL_VEC == 16 ? 2 : 4) ? 8 : 4;
}

#if DIAGOPS_IMPL_SIMDE
/* Zips the upper half of `count` lanes with the lower half, `rounds` times. After log2(count) rounds a square is
 * transposed:
 *
 *   abcd      aibj      aeim
 *   efgh  ->  ckdl  ->  bfjn
 *   ijkl      emfn      cgko
 *   mnop      gohp      dhlp  */
DIAGOPS_IMPL_INLINE void diagops_impl_interleave(diagops_impl_lanes *lanes, int32_t count, int32_t rounds,
                                                 int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t turn = 0; turn < rounds; ++turn) {
        diagops_impl_lanes zipped[8];
        DIAGOPS_IMPL_UNROLL
        for (int32_t n = 0; n < count; ++n)
            zipped[n] = diagops_impl_zip(lanes[n / 2], lanes[(count + n) / 2], n % 2 != 0, width);
        DIAGOPS_IMPL_UNROLL
        for (int32_t n = 0; n < count; ++n) lanes[n] = zipped[n];
    }
}

/* The rows of dst are `to` bytes apart, and those of src `from`. */
DIAGOPS_IMPL_INLINE void diagops_impl_transpose_tile(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                     int64_t width) {
    diagops_impl_lanes lanes[8];
    if (width == 1) { /* a row is half a lane */
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n) {
            lanes[n] = diagops_impl_zip(diagops_impl_load_lanes(src + n * from, 0, 8),
                                        diagops_impl_load_lanes(src + (n + 4) * from, 0, 8), false, 1);
        }
        diagops_impl_interleave(lanes, 4, 2, 1);
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 8; ++n)
            diagops_impl_store_lanes(dst + n * to,
                                     n % 2 ? diagops_impl_zip(lanes[n / 2], lanes[n / 2], true, 8) : lanes[n / 2], 8);
        return;
    }
    /* The tile is squares of `count` elements a side. A lane holds a row of one, and a second lane of the next. */
    const int32_t count = (int32_t)(16 / width);
    const int64_t side = diagops_impl_tile_side(width);
    const int64_t abreast = diagops_impl_min(side, (int64_t)DIAGOPS_IMPL_LANES * count);
    const int64_t parts = side * side / (count * abreast);
    DIAGOPS_IMPL_UNROLL
    for (int64_t part = 0; part < parts; ++part) {
        const int64_t i = part / (side / abreast) * count;
        const int64_t j = part % (side / abreast) * abreast;
        DIAGOPS_IMPL_UNROLL
        for (int32_t n = 0; n < count; ++n)
            lanes[n] = diagops_impl_load_lanes(src + (j + n) * from + i * width, count * from, abreast * width);
        diagops_impl_interleave(lanes, count, (count >= 2) + (count >= 4) + (count >= 8), width);
        DIAGOPS_IMPL_UNROLL
        for (int32_t n = 0; n < count; ++n)
            diagops_impl_store_lanes(dst + (i + n) * to + j * width, lanes[n], abreast * width);
    }
}
#else
DIAGOPS_IMPL_INLINE void diagops_impl_transpose_tile(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                     int64_t width) {
    const int64_t side = diagops_impl_tile_side(width);
    for (int64_t i = 0; i < side; ++i) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t j = 0; j < side; ++j)
            diagops_impl_move(dst + i * to + j * width, src + j * from + i * width, width);
    }
}
#endif

/* A rectangle goes in blocks of this many elements a side, whose cache lines stay until all of each is used. */
enum { DIAGOPS_IMPL_TILE_BLOCK = 64 };

/* Writes rows x cols elements, no fewer than a tile each way, from their transpose. The last tile of each axis moves
 * back to overlap the one before it. */
DIAGOPS_IMPL_INLINE void diagops_impl_transpose(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                int64_t rows, int64_t cols, int64_t width) {
    const int64_t side = diagops_impl_tile_side(width);
    for (int64_t i = 0;; i = diagops_impl_min(i + side, rows - side)) {
        for (int64_t j = 0;; j = diagops_impl_min(j + side, cols - side)) {
            diagops_impl_transpose_tile(dst + i * to + j * width, to, src + j * from + i * width, from, width);
            if (j == cols - side) break;
        }
        if (i == rows - side) break;
    }
}

typedef void (*diagops_impl_transposer)(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from, int64_t rows,
                                        int64_t cols);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_transpose, diagops_impl_transposer,
                       (uint8_t * dst, int64_t to, const uint8_t *src, int64_t from, int64_t rows, int64_t cols), dst,
                       to, src, from, rows, cols)

/* The length of the next block of an axis. A rest too short for a tile goes with it. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_next_block(int64_t remaining, int64_t width) {
    return remaining < DIAGOPS_IMPL_TILE_BLOCK + diagops_impl_tile_side(width) ? remaining
                                                                               : (int64_t)DIAGOPS_IMPL_TILE_BLOCK;
}

/* The same for a rectangle of any size. */
DIAGOPS_IMPL_INLINE void diagops_impl_transpose_blocks(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                       int64_t rows, int64_t cols, int64_t width) {
    for (int64_t i = 0, height = 0; i < rows; i += height) {
        height = diagops_impl_next_block(rows - i, width);
        for (int64_t j = 0, length = 0; j < cols; j += length) {
            length = diagops_impl_next_block(cols - j, width);
            diagops_impl_transpose_for(width)(dst + i * to + j * width, to, src + j * from + i * width, from, height,
                                              length);
        }
    }
}

DIAGOPS_IMPL_END

#endif
