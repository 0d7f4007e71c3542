/* One triangle of a square matrix made the image of the other. The job's band is the triangle that is written. */
#ifndef DIAGOPS_KERNELS_MIRROR_H
#define DIAGOPS_KERNELS_MIRROR_H

#include "run.h"
#include "share.h"
#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* Every symmetry is (x ^ flip) - bias. A float is negated or conjugated by flipping sign bits, an integer is negated
 * by ~x - (-1), and zeros do nothing. */
typedef struct {
    diagops_impl_element flip, bias;
} diagops_impl_twist;

/* For j < i, the element at i * down + j * along is written from the one at j * down + i * along. Swapping the two
 * steps swaps the triangles. */
typedef struct {
    int64_t down, along;
} diagops_impl_fold;

static inline diagops_impl_twist diagops_impl_twist_of(diagops_symmetry symmetry, diagops_dtype dtype) {
    const uint64_t sign = symmetry == DIAGOPS_SYMMETRIC ? 0 : diagops_impl_sign_bit(dtype);
    const uint64_t ones = symmetry == DIAGOPS_SKEW && !sign ? UINT64_MAX : 0;
    const diagops_impl_twist twist = {diagops_impl_element_of(dtype, symmetry == DIAGOPS_SKEW ? sign | ones : 0, sign),
                                      diagops_impl_element_of(dtype, ones, 0)};
    return twist;
}

DIAGOPS_IMPL_INLINE void diagops_impl_move_twisted(uint8_t *dst, const uint8_t *src, const diagops_impl_twist *twist,
                                                   int64_t width) {
    const int64_t word = diagops_impl_min(width, 8);
    for (int64_t at = 0; at < width; at += word) {
        const uint64_t flipped =
            diagops_impl_load_bits(src + at, word) ^ diagops_impl_load_bits(twist->flip.bytes + at, word);
        diagops_impl_store_bits(dst + at, flipped - diagops_impl_load_bits(twist->bias.bytes, word), word);
    }
}

/* Element by element, each in all matrices of a block before the next, which makes the inner loop the long one. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_across(uint8_t *data, diagops_impl_axis block, diagops_impl_fold fold,
                                                    diagops_impl_range rows, diagops_impl_twist twist, int64_t width) {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        for (int64_t j = 0; j < i; ++j) {
            uint8_t *const dst = data + i * fold.down + j * fold.along;
            const uint8_t *const src = data + j * fold.down + i * fold.along;
            int64_t b = 0;
            for (; b < block.count - 3; b += 4) {
                DIAGOPS_IMPL_UNROLL
                for (int64_t n = 0; n < 4; ++n) {
                    diagops_impl_move_twisted(dst + (b + n) * block.to, src + (b + n) * block.to, &twist, width);
                }
            }
            for (; b < block.count; ++b)
                diagops_impl_move_twisted(dst + b * block.to, src + b * block.to, &twist, width);
        }
    }
}

/* Element by element in one matrix. A strip of rows goes column by column, so each line of the source is read once. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_elements(uint8_t *data, diagops_impl_fold fold, diagops_impl_range rows,
                                                      diagops_impl_twist twist, int64_t width) {
    const int64_t strip_rows = 16;
    for (int64_t strip = rows.begin; strip < rows.end; strip += strip_rows) {
        const int64_t end = diagops_impl_min(strip + strip_rows, rows.end);
        for (int64_t j = 0; j < end - 1; ++j) {
            for (int64_t i = diagops_impl_max(strip, j + 1); i < end; ++i) {
                diagops_impl_move_twisted(data + i * fold.down + j * fold.along, data + j * fold.down + i * fold.along,
                                          &twist, width);
            }
        }
    }
}

#ifdef DIAGOPS_IMPL_SIMDE
/* A lane whose first `bytes` bytes are set, for -16 <= bytes <= 32: a window into ones, then zeros. */
DIAGOPS_IMPL_INLINE diagops_impl_lane diagops_impl_prefix_mask(int64_t bytes) {
    static const int64_t ones_then_zeros[8] = {-1, -1, -1, -1, 0, 0, 0, 0};
    return diagops_impl_load_lane((const uint8_t *)ones_then_zeros + 32 - bytes);
}

/* Writes the tile at (i, j). If the diagonal `crosses` it, what lies on the diagonal or beyond keeps its value. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_tile(uint8_t *data, diagops_impl_fold fold, int64_t i, int64_t j,
                                                  bool crosses, diagops_impl_lane flip, diagops_impl_lane bias,
                                                  int64_t width) {
    const bool by_rows = fold.along == width; /* whether a lane is part of a row i, or of a column j */
    const int64_t step = by_rows ? fold.down : fold.along;
    const diagops_impl_lane invert = diagops_impl_prefix_mask(by_rows ? 0 : 16);
    const int64_t edge = by_rows ? i - j : j - i + 1;
    uint8_t *const dst = data + i * fold.down + j * fold.along;
    const int64_t side = diagops_impl_tile_side(width);
    diagops_impl_lane lanes[16];
    diagops_impl_load_transposed(lanes, data + j * fold.down + i * fold.along, step, width);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < side; ++n) {
        diagops_impl_lane lane = diagops_impl_twist_lane(lanes[n], flip, bias, width);
        if (crosses) {
            const diagops_impl_lane mask = diagops_impl_xor_lane(diagops_impl_prefix_mask((edge + n) * width), invert);
            lane = diagops_impl_select_lane(mask, lane, diagops_impl_load_lane(dst + n * step));
        }
        diagops_impl_store_lane(dst + n * step, lane);
    }
}

/* One step of the fold is the width, and the rows hold a tile. A tile that would stick out moves back and overlaps. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_tiles(uint8_t *data, diagops_impl_fold fold, diagops_impl_range rows,
                                                   diagops_impl_twist twist, int64_t width) {
    const diagops_impl_lane flip = diagops_impl_lane_of(diagops_impl_splat(&twist.flip, width));
    const diagops_impl_lane bias = diagops_impl_lane_of(diagops_impl_splat(&twist.bias, width));
    const int64_t side = diagops_impl_tile_side(width);
    const int64_t block = 64; /* rows and columns: both triangles' parts of a block stay in the level 1 or 2 cache */
    for (int64_t top = rows.begin; top < rows.end; top += block) {
        const int64_t bottom = diagops_impl_min(top + block, rows.end);
        for (int64_t left = 0; left < bottom; left += block) {
            for (int64_t row = top; row < bottom; row += side) {
                const int64_t i = diagops_impl_min(row, rows.end - side);
                const int64_t right = i < side ? 0 : diagops_impl_min(left + block, i);
                for (int64_t j = left; j < right; j += side) {
                    diagops_impl_mirror_tile(data, fold, i, diagops_impl_min(j, i - side), false, flip, bias, width);
                }
            }
        }
        for (int64_t row = top; row < bottom && side > 1; row += side) {
            const int64_t i = diagops_impl_min(row, rows.end - side);
            /* So near the corner, the columns before the diagonal tile have no room for a tile of their own. */
            for (int64_t j = i < side ? 0 : i; j <= i; j += diagops_impl_max(i, 1)) {
                diagops_impl_mirror_tile(data, fold, i, j, true, flip, bias, width);
            }
        }
    }
}
#endif

/* Zeroes the last `bytes` bytes of each element on the diagonal. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_diagonal(uint8_t *data, diagops_impl_axis block, diagops_impl_fold fold,
                                                      diagops_impl_range rows, int64_t bytes, int64_t width) {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        uint8_t *const dst = data + i * (fold.down + fold.along) + width - bytes;
        for (int64_t b = 0; b < block.count; ++b) memset(dst + b * block.to, 0, (size_t)bytes);
    }
}

enum {
    /* Up to this size, a batch is faster element by element than in tiles that overlap or cross the diagonal. */
    DIAGOPS_IMPL_MIRROR_ACROSS_SIZE = 7,
    /* The matrices that make a loop across the batch worth its start. */
    DIAGOPS_IMPL_MIRROR_ACROSS_BATCH = 4
};

DIAGOPS_IMPL_INLINE bool diagops_impl_mirror_has_tiles(diagops_impl_fold fold, diagops_impl_range rows, int64_t width) {
#ifdef DIAGOPS_IMPL_SIMDE
    return (fold.along == width || fold.down == width) && rows.end - rows.begin >= diagops_impl_tile_side(width);
#else
    (void)fold, (void)rows, (void)width;
    return false;
#endif
}

DIAGOPS_IMPL_INLINE void diagops_impl_mirror_kernel(diagops_impl_job *job, int64_t width) {
    diagops_impl_clip_job(job);
    if (job->band.hi > 0) diagops_impl_transpose_job(job);
    const diagops_impl_fold fold = {job->rows.to, job->cols.to};
    const diagops_impl_range rows = diagops_impl_share_of_rows(job);
    const diagops_impl_twist twist = diagops_impl_twist_of(job->option, job->dtype);
    const diagops_impl_axis batch = job->batch;
    const int64_t most = diagops_impl_is_inner(batch, job->rows) ? batch.count : diagops_impl_block_of(job);
    const bool tiles = diagops_impl_mirror_has_tiles(fold, rows, width);
    const bool across = diagops_impl_min(most, batch.count) >= DIAGOPS_IMPL_MIRROR_ACROSS_BATCH &&
                        (!tiles || rows.end <= DIAGOPS_IMPL_MIRROR_ACROSS_SIZE);
    const bool skew = job->option == DIAGOPS_SKEW;
    const bool conjugate = job->option == DIAGOPS_HERMITIAN && diagops_impl_part_width(job->dtype) < width;
    uint8_t *const first = job->dst;

    for (int64_t b = 0; b < batch.count; b += across ? most : 1) {
        const diagops_impl_axis block =
            diagops_impl_axis_part(batch, across ? diagops_impl_min(most, batch.count - b) : 1);
        uint8_t *const data = first + b * batch.to;
        if (across) diagops_impl_mirror_across(data, block, fold, rows, twist, width);
#ifdef DIAGOPS_IMPL_SIMDE
        else if (tiles)
            diagops_impl_mirror_tiles(data, fold, rows, twist, width);
#endif
        else
            diagops_impl_mirror_elements(data, fold, rows, twist, width);
        if (skew) diagops_impl_mirror_diagonal(data, block, fold, rows, width, width);
        if (conjugate) diagops_impl_mirror_diagonal(data, block, fold, rows, width / 2, width);
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_mirror_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_END

#endif
