/* The search for the nonzeros that lie furthest from the main diagonal. `width` is a constant throughout. */
#ifndef DGOP_OPS_BANDWIDTH_H
#define DGOP_OPS_BANDWIDTH_H

#include "../simd/chunk.h"
#include "loops.h"

DGOP_BEGIN

/* The bits of a nonzero: in a word of an element, and in a chunk of elements. */
typedef struct {
    uint64_t word;
    dgop_chunk vec;
} dgop_nonzero;

DGOP_INLINE bool dgop_is_nonzero(const uint8_t *element, const dgop_nonzero *mask, int64_t width) {
    return (dgop_all_bits(element, width) & mask->word) != 0;
}

/* Whether a run of at least `size` bytes, and at most twice as many, has a nonzero. `size` is a constant below a
 * chunk's.
 */
DGOP_INLINE bool dgop_any_in_ends(const uint8_t *run, int64_t bytes, int64_t size, const dgop_nonzero *mask) {
    uint64_t words = 0;
    uint64_t bits = 0;
    dgop_store_first(&words, mask->vec, 8);
    DGOP_UNROLL
    for (int64_t n = 0; n < (size + 7) / 8; ++n)
        bits |= dgop_load_bits(run + 8 * n, dgop_min(size, 8)) |
                dgop_load_bits(run + bytes - size + 8 * n, dgop_min(size, 8));
    return (bits & words) != 0;
}

/* How many of `count` contiguous elements are known to be zeros at the start, going up or down, without a look at each.
 */
DGOP_INLINE int64_t dgop_skip_zeros(const uint8_t *src, int64_t count, int64_t step, const dgop_nonzero *mask,
                                    int64_t width) {
    const int64_t per_vec = DGOP_CHUNK_BYTES / width;
    if (count >= per_vec) {
        const uint8_t *const lowest = step > 0 ? src : src - (per_vec - 1) * width;
        int64_t n = 0;
        for (; n < count - 2 * per_vec; n += 2 * per_vec) {
            if (dgop_any_bits(
                    dgop_chunk_or(dgop_load_chunk(lowest + n * step), dgop_load_chunk(lowest + (n + per_vec) * step)),
                    mask->vec))
                return n;
        }
        return dgop_any_bits(dgop_chunk_or(dgop_load_chunk(lowest + dgop_min(n, count - per_vec) * step),
                                           dgop_load_chunk(lowest + (count - per_vec) * step)),
                             mask->vec)
                   ? n
                   : count;
    }
    const int64_t bytes = count * width;
    const uint8_t *const run = step > 0 ? src : src - (count - 1) * width;
    if (DGOP_CHUNK_BYTES > 32 && width < 32 && bytes >= 32) return dgop_any_in_ends(run, bytes, 32, mask) ? 0 : count;
    if (DGOP_CHUNK_BYTES > 16 && width < 16 && bytes >= 16) return dgop_any_in_ends(run, bytes, 16, mask) ? 0 : count;
    if (width < 8 && bytes >= 8) return dgop_any_in_ends(run, bytes, 8, mask) ? 0 : count;
    if (width < 4 && bytes >= 4) return dgop_any_in_ends(run, bytes, 4, mask) ? 0 : count;
    return 0;
}

/* The zeros at the start of a line that has elements. `contiguous` is a constant. */
DGOP_INLINE int64_t dgop_leading_zeros(const uint8_t *src, int64_t count, int64_t step, const dgop_nonzero *mask,
                                       bool contiguous, int64_t width) {
    if (!contiguous && step == 0) return dgop_is_nonzero(src, mask, width) ? 0 : count;
    int64_t n = contiguous ? dgop_skip_zeros(src, count, step, mask, width) : 0;
    while (n < count && !dgop_is_nonzero(src + n * step, mask, width)) ++n;
    return n;
}

/* Each triangle is searched from its far corner inwards, and only beyond the width found so far. So a dense matrix is
 * done after two elements. The columns' step is `along`, which is a constant if they are contiguous. */
DGOP_INLINE void dgop_find_bandwidths(const dgop_job *job, bool swap, int64_t along, bool contiguous, int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const uint64_t word = dgop_magnitude_mask(job->dtype);
    const dgop_element element = dgop_element_of_words(word, word, width);
    const dgop_nonzero mask = {word, dgop_splat_chunk(element.bytes, width)};
    const int64_t rows = swap ? m->cols : m->rows;
    const int64_t cols = swap ? m->rows : m->cols;
    const int64_t down = (swap ? m->col_stride : m->row_stride) * width;
    for (int64_t b = 0; b < m->batch; ++b) {
        const uint8_t *const src = dgop_at(&job->src, b, 0, 0, width);
        int64_t below = 0;
        int64_t above = 0;
        if (rows > 0 && dgop_is_nonzero(src + (rows - 1) * down, &mask, width)) below = rows - 1;
        if (rows > 0 && dgop_is_nonzero(src + (cols - 1) * along, &mask, width)) above = cols - 1;
        for (int64_t i = rows - 1; i > below; --i) {
            const int64_t count = dgop_min(i - below, cols);
            const int64_t zeros = dgop_leading_zeros(src + i * down, count, along, &mask, contiguous, width);
            if (zeros < count) below = i - zeros;
        }
        for (int64_t i = 0; i < rows && cols - 1 - i > above; ++i) {
            const int64_t count = cols - 1 - i - above;
            above += count -
                     dgop_leading_zeros(src + i * down + (cols - 1) * along, count, -along, &mask, contiguous, width);
        }
        dgop_store_bits(dgop_at(&job->dst, b, 0, 0, 8), (uint64_t)(swap ? above : below), 8);
        dgop_store_bits(dgop_at(&job->dst, b, 0, 1, 8), (uint64_t)(swap ? below : above), 8);
    }
}

/* Searches matrices whose batch is contiguous: diagonal by diagonal from a corner, until each has shown a nonzero. */
DGOP_INLINE void dgop_bandwidths_over_batch(const dgop_job *job, int64_t first, int64_t count, int64_t sign,
                                            int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const uint64_t mask = dgop_magnitude_mask(job->dtype);
    const int64_t word = dgop_min(width, 8);
    int32_t reach[DGOP_BANDWIDTH_BATCH] = {0};
    int32_t found = 0;
    for (int32_t k = (int32_t)(sign < 0 ? m->rows : m->cols) - 1; k > 0 && found < count; --k) {
        uint8_t bits[DGOP_BANDWIDTH_BATCH * 8];
        DGOP_MEMSET(bits, 0, (size_t)(count * word));
        for (int64_t n = 0; n < dgop_length(m->rows, m->cols, sign * k); ++n) {
            const uint8_t *const src = dgop_on_diagonal(&job->src, first, sign * k, n, width);
            for (int64_t b = 0; b < count; ++b)
                dgop_store_bits(bits + b * word,
                                dgop_load_bits(bits + b * word, word) | dgop_all_bits(src + b * width, width), word);
        }
        found = 0;
        for (int64_t b = 0; b < count; ++b) {
            reach[b] = reach[b] == 0 && dgop_load_bits(bits + b * word, word) & mask ? k : reach[b];
            found += reach[b] != 0;
        }
    }
    for (int64_t b = 0; b < count; ++b)
        dgop_store_bits(dgop_at(&job->dst, first + b, 0, sign > 0, 8), (uint64_t)reach[b], 8);
}

DGOP_END

#endif
