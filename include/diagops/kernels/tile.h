/* Square tiles of 16-byte rows, transposed in registers. The plain C back end has none. */
#ifndef DIAGOPS_KERNELS_TILE_H
#define DIAGOPS_KERNELS_TILE_H

#include "simd.h"

#ifdef DIAGOPS_IMPL_SIMDE
DIAGOPS_IMPL_BEGIN

/* The elements along a side. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_tile_side(int64_t width) {
    return 16 / width;
}

/* Loads the tile whose rows are `step` bytes apart, and leaves its columns in `lanes`. Zipping the upper half of the
 * rows with the lower half, log2(side) times over, is a transpose:
 *
 *   abcd      aibj      aeim
 *   efgh  ->  ckdl  ->  bfjn
 *   ijkl      emfn      cgko
 *   mnop      gohp      dhlp  */
DIAGOPS_IMPL_INLINE void diagops_impl_load_transposed(diagops_impl_lane *lanes, const uint8_t *src, int64_t step,
                                                      int64_t width) {
    const int64_t side = diagops_impl_tile_side(width);
    const int32_t rounds = (side >= 2) + (side >= 4) + (side >= 8) + (side >= 16);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < side; ++n) lanes[n] = diagops_impl_load_lane(src + n * step);
    DIAGOPS_IMPL_UNROLL
    for (int32_t turn = 0; turn < rounds; ++turn) {
        diagops_impl_lane zipped[16];
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < side; ++n) {
            zipped[n] = diagops_impl_zip(lanes[n / 2], lanes[(side + n) / 2], n % 2 != 0, width);
        }
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < side; ++n) lanes[n] = zipped[n];
    }
}

DIAGOPS_IMPL_END
#endif

#endif
