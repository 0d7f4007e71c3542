/* One triangle of a square matrix made the image of the other. The job's band is the triangle that is written. */
#ifndef DIAGOPS_KERNELS_MIRROR_H
#define DIAGOPS_KERNELS_MIRROR_H

#include "region.h"
#include "share.h"
#include "tile.h"

DIAGOPS_IMPL_BEGIN

/* A triangle of up to this many rows is straight-line code. No tile is larger. */
enum { DIAGOPS_IMPL_TRIANGLE_ROWS = 8 };

/* Mirrors n <= DIAGOPS_IMPL_TRIANGLE_ROWS contiguous rows that are `step` bytes apart, in each matrix of a batch. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_triangles(uint8_t *data, int64_t step, int64_t n, bool to_upper,
                                                       int64_t batch, int64_t batch_step, int64_t width) {
    for (;; data += batch_step) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t i = 0; i < DIAGOPS_IMPL_TRIANGLE_ROWS; ++i) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t j = 0; j < DIAGOPS_IMPL_TRIANGLE_ROWS - 1; ++j) {
                uint8_t *const lower = data + i * step + j * width;
                uint8_t *const upper = data + j * step + i * width;
                if (j < i) diagops_impl_move(to_upper ? upper : lower, to_upper ? lower : upper, width);
            }
            if (i + 1 == n) break;
        }
        if (--batch == 0) break;
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_mirror_small(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                   int64_t batch_step, int64_t width) {
    if (to_upper)
        diagops_impl_mirror_triangles(data, step, n, true, batch, batch_step, width);
    else
        diagops_impl_mirror_triangles(data, step, n, false, batch, batch_step, width);
}

typedef void (*diagops_impl_mirrorer)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                      int64_t batch_step);
#define DIAGOPS_IMPL_PER_WIDTH_MIRRORER(name)                                                                       \
    DIAGOPS_IMPL_PER_WIDTH(                                                                                         \
        name, diagops_impl_mirrorer,                                                                                \
        (uint8_t * data, int64_t step, int64_t n, bool to_upper, int64_t batch, int64_t batch_step), data, step, n, \
        to_upper, batch, batch_step)
DIAGOPS_IMPL_PER_WIDTH_MIRRORER(diagops_impl_mirror_small)

/* The same for any n, strip by strip: tiles up to the diagonal, and a triangle on it. A last strip too low for a tile
 * reaches back into the one before it, which is symmetric by then and so stays as it is.
 *
 *   a
 *   aa
 *   ##b
 *   ##bb  */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_block(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                   int64_t batch_step, int64_t width) {
    for (int64_t i = 0; i < n; i += DIAGOPS_IMPL_TRIANGLE_ROWS) {
        const int64_t end = diagops_impl_min(i + DIAGOPS_IMPL_TRIANGLE_ROWS, n);
        const int64_t top = diagops_impl_min(i, end - diagops_impl_tile_side(width));
        diagops_impl_mirror_small_for(width)(data + i * (step + width), step, end - i, to_upper, batch, batch_step);
        for (int64_t b = 0; i > 0 && b < batch; ++b) {
            uint8_t *const lower = data + b * batch_step + top * step;
            uint8_t *const upper = data + b * batch_step + top * width;
            if (to_upper)
                diagops_impl_transpose_for(width)(upper, step, lower, step, i, end - top);
            else
                diagops_impl_transpose_for(width)(lower, step, upper, step, end - top, i);
        }
    }
}
DIAGOPS_IMPL_PER_WIDTH_MIRRORER(diagops_impl_mirror_block)

/* Writes a strip of rows below the diagonal, for a job that copies its matrices from their own transposes. The block on
 * the diagonal is mirrored as above if rows or columns are contiguous. All else is a region like any other. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_strip(const diagops_impl_job *job, diagops_impl_range rows,
                                                   int64_t width) {
    const bool to_upper = job->rows.to == width;
    const bool contiguous = to_upper || job->cols.to == width;
    const diagops_impl_region region = {job->band, rows, {0, contiguous ? rows.begin : rows.end}};
    if (region.cols.end > 0) diagops_impl_write_region(job, region, false);
    if (!contiguous) return;
    diagops_impl_mirror_block_for(width)(job->dst + rows.begin * (job->rows.to + job->cols.to),
                                         to_upper ? job->cols.to : job->rows.to, rows.end - rows.begin, to_upper,
                                         job->batch.count, job->batch.to);
}

/* Negation and conjugation are both (x ^ flip) - bias on the words of an element: a float has its sign bit flipped,
 * and an integer becomes ~x - (-1). The diagonal, or its imaginary part, becomes +0. */
DIAGOPS_IMPL_INLINE void diagops_impl_twist_rows(const diagops_impl_job *job, diagops_impl_range rows, int64_t width) {
    const bool skew = job->option == DIAGOPS_SKEW;
    const int64_t word = diagops_impl_min(width, 8);
    const uint64_t sign = diagops_impl_sign_bit(job->dtype);
    const uint64_t bias = sign ? 0 : UINT64_MAX;
    const diagops_impl_element flip = diagops_impl_element_of(job->dtype, skew ? sign | bias : 0, sign);
    const int64_t down = job->rows.to;
    const int64_t along = job->cols.to;
    const bool by_rows = diagops_impl_abs(along) <= diagops_impl_abs(down);
    for (int64_t b = 0; b < job->batch.count; ++b) {
        uint8_t *const data = job->dst + b * job->batch.to;
        for (int64_t line = by_rows ? rows.begin : 0; line < rows.end; ++line) {
            const int64_t end = by_rows ? line : rows.end;
            for (int64_t n = by_rows ? 0 : diagops_impl_max(line + 1, rows.begin); n < end; ++n) {
                uint8_t *const x = data + (by_rows ? line * down + n * along : n * down + line * along);
                for (int64_t at = 0; at < width; at += word) {
                    const uint64_t flipped =
                        diagops_impl_load_bits(x + at, word) ^ diagops_impl_load_bits(flip.bytes + at, word);
                    diagops_impl_store_bits(x + at, flipped - bias, word);
                }
            }
        }
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            if (skew)
                memset(data + i * (down + along), 0, (size_t)width);
            else
                memset(data + i * (down + along) + width / 2, 0, (size_t)(width / 2));
        }
    }
}

/* Whether the image differs from the original. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_twisted(diagops_symmetry symmetry, diagops_dtype dtype) {
    return symmetry == DIAGOPS_SKEW ||
           (symmetry == DIAGOPS_HERMITIAN && diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_COMPLEX);
}

DIAGOPS_IMPL_INLINE void diagops_impl_mirror_kernel(diagops_impl_job *job, int64_t width) {
    const bool twisted = diagops_impl_is_twisted(job->option, job->dtype);
    const int64_t n = job->rows.count;
    if (job->band.hi > 0) { /* the upper triangle is the lower one of the transpose */
        const int64_t down = job->cols.to;
        job->cols.to = job->rows.to;
        job->rows.to = down;
    }
    job->band = diagops_impl_band_of(1 - n, -1);
    job->batch.from = job->batch.to;
    job->rows.from = job->cols.to;
    job->cols.from = job->rows.to;
    const diagops_impl_range share = diagops_impl_share_of_rows(job);
    const int64_t block = diagops_impl_block_of(job);
    for (int64_t left = job->batch.count;; job->dst += block * job->batch.to) {
        job->src = job->dst;
        job->batch.count = diagops_impl_min(block, left);
        for (diagops_impl_range strip = {share.begin, share.begin}; strip.begin < share.end; strip.begin = strip.end) {
            strip.end += diagops_impl_next_block(share.end - strip.begin, width);
            diagops_impl_mirror_strip(job, strip, width);
            if (twisted) diagops_impl_twist_rows(job, strip, width); /* while the strip is in the cache */
        }
        left -= block;
        if (left <= 0) break;
    }
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_mirror_kernel, diagops_impl_kernel, (diagops_impl_job * job), job)

DIAGOPS_IMPL_END

#endif
