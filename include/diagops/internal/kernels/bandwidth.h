/* How far from the main diagonal a matrix has nonzeros. */
#ifndef DIAGOPS_IMPL_KERNELS_BANDWIDTH_H
#define DIAGOPS_IMPL_KERNELS_BANDWIDTH_H

#include "../loops/loops.h"
#include "../run/instances.h"
#include "../target/simd.h"

DIAGOPS_IMPL_BEGIN

/* The bits of a nonzero: in a word of an element, and in a vec of elements. */
typedef struct {
    uint64_t word;
    diagops_impl_vec vec;
} diagops_impl_nonzero;

DIAGOPS_IMPL_INLINE bool diagops_impl_is_nonzero(const uint8_t *element, const diagops_impl_nonzero *mask,
                                                 int64_t width) {
    return (diagops_impl_all_bits(element, width) & mask->word) != 0;
}

/* Whether a run of at least `size` bytes, and at most twice as many, has a nonzero. `size` is a constant below a vec's.
 */
DIAGOPS_IMPL_INLINE bool diagops_impl_any_in_ends(const uint8_t *run, int64_t bytes, int64_t size,
                                                  const diagops_impl_nonzero *mask) {
    uint64_t words = 0;
    uint64_t bits = 0;
    diagops_impl_store_first(&words, mask->vec, 8);
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < (size + 7) / 8; ++n)
        bits |= diagops_impl_load_bits(run + 8 * n, diagops_impl_min(size, 8)) |
                diagops_impl_load_bits(run + bytes - size + 8 * n, diagops_impl_min(size, 8));
    return (bits & words) != 0;
}

/* How many of `count` contiguous elements are known to be zeros at the start, going up or down, without a look at each.
 */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_skip_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                    const diagops_impl_nonzero *mask, int64_t width) {
    const int64_t per_vec = DIAGOPS_IMPL_VEC / width;
    if (count >= per_vec) {
        const uint8_t *const lowest = step > 0 ? src : src - (per_vec - 1) * width;
        int64_t n = 0;
        for (; n < count - 2 * per_vec; n += 2 * per_vec) {
            if (diagops_impl_any(diagops_impl_either(diagops_impl_load(lowest + n * step),
                                                     diagops_impl_load(lowest + (n + per_vec) * step)),
                                 mask->vec))
                return n;
        }
        return diagops_impl_any(
                   diagops_impl_either(diagops_impl_load(lowest + diagops_impl_min(n, count - per_vec) * step),
                                       diagops_impl_load(lowest + (count - per_vec) * step)),
                   mask->vec)
                   ? n
                   : count;
    }
    const int64_t bytes = count * width;
    const uint8_t *const run = step > 0 ? src : src - (count - 1) * width;
    if (DIAGOPS_IMPL_VEC > 32 && width < 32 && bytes >= 32)
        return diagops_impl_any_in_ends(run, bytes, 32, mask) ? 0 : count;
    if (DIAGOPS_IMPL_VEC > 16 && width < 16 && bytes >= 16)
        return diagops_impl_any_in_ends(run, bytes, 16, mask) ? 0 : count;
    if (width < 8 && bytes >= 8) return diagops_impl_any_in_ends(run, bytes, 8, mask) ? 0 : count;
    if (width < 4 && bytes >= 4) return diagops_impl_any_in_ends(run, bytes, 4, mask) ? 0 : count;
    return 0;
}

/* The zeros at the start of a line that has elements. `contiguous` is a constant. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_leading_zeros(const uint8_t *src, int64_t count, int64_t step,
                                                       const diagops_impl_nonzero *mask, bool contiguous,
                                                       int64_t width) {
    if (!contiguous && step == 0) return diagops_impl_is_nonzero(src, mask, width) ? 0 : count;
    int64_t n = contiguous ? diagops_impl_skip_zeros(src, count, step, mask, width) : 0;
    while (n < count && !diagops_impl_is_nonzero(src + n * step, mask, width)) ++n;
    return n;
}

/* Each triangle is searched from its far corner inwards, and only beyond the width found so far. So a dense matrix is
 * done after two elements. The columns' step is `along`, which is a constant if they are contiguous. */
DIAGOPS_IMPL_INLINE void diagops_impl_find_bandwidths(const diagops_impl_job *job, bool swap, int64_t along,
                                                      bool contiguous, int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const uint64_t word = diagops_impl_magnitude_mask(job->dtype);
    const diagops_impl_element element = diagops_impl_element_of_words(word, word, width);
    const diagops_impl_nonzero mask = {word, diagops_impl_splat(element.bytes, width)};
    const int64_t rows = swap ? m->cols : m->rows;
    const int64_t cols = swap ? m->rows : m->cols;
    const int64_t down = (swap ? m->col_stride : m->row_stride) * width;
    for (int64_t b = 0; b < m->batch; ++b) {
        const uint8_t *const src = diagops_impl_at(&job->src, b, 0, 0, width);
        int64_t below = 0;
        int64_t above = 0;
        if (rows > 0 && diagops_impl_is_nonzero(src + (rows - 1) * down, &mask, width)) below = rows - 1;
        if (rows > 0 && diagops_impl_is_nonzero(src + (cols - 1) * along, &mask, width)) above = cols - 1;
        for (int64_t i = rows - 1; i > below; --i) {
            const int64_t count = diagops_impl_min(i - below, cols);
            const int64_t zeros = diagops_impl_leading_zeros(src + i * down, count, along, &mask, contiguous, width);
            if (zeros < count) below = i - zeros;
        }
        for (int64_t i = 0; i < rows && cols - 1 - i > above; ++i) {
            const int64_t count = cols - 1 - i - above;
            above += count - diagops_impl_leading_zeros(src + i * down + (cols - 1) * along, count, -along, &mask,
                                                        contiguous, width);
        }
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 0, 8), (uint64_t)(swap ? above : below), 8);
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 1, 8), (uint64_t)(swap ? below : above), 8);
    }
}

/* Up to this side, the loops of that search cost more than its elements do. */
enum { DIAGOPS_IMPL_SQUARE_SIDE = 8 };

/* So each such size gets the unrolled loop. The steps of this batch count elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_square_bandwidths(uint8_t *dst, const uint8_t *src, int64_t n, int64_t row_stride,
                                                        const diagops_impl_axis *batch, diagops_dtype dtype,
                                                        int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int64_t side = 2; side <= DIAGOPS_IMPL_SQUARE_SIDE; ++side) {
        if (n != side) continue;
        const diagops_layout pairs = {batch->count, 1, 2, batch->to, 0, 1};
        const diagops_layout squares = {batch->count, side, side, batch->from, row_stride, 1};
        diagops_impl_job job;
        diagops_impl_start(&job, DIAGOPS_IMPL_BANDWIDTH, dtype, 0, 0);
        diagops_impl_set_operand(&job.dst, dst, pairs);
        diagops_impl_set_operand(&job.src, src, squares);
        diagops_impl_bandwidth_unrolled(&job, width);
    }
}
typedef void (*diagops_impl_square_searcher)(uint8_t *dst, const uint8_t *src, int64_t n, int64_t row_stride,
                                             const diagops_impl_axis *batch, diagops_dtype dtype);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_square_bandwidths, diagops_impl_square_searcher,
                       (uint8_t * dst, const uint8_t *src, int64_t n, int64_t row_stride,
                        const diagops_impl_axis *DIAGOPS_IMPL_RESTRICT batch, diagops_dtype dtype),
                       dst, src, n, row_stride, batch, dtype)

/* Does a job of such squares with contiguous rows. False if it is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_squares_done(const diagops_impl_job *job, const diagops_impl_axis *batch,
                                                   int64_t width) {
    const diagops_layout *const m = &job->src.m;
    if (m->rows != m->cols || m->rows < 2 || m->rows > DIAGOPS_IMPL_SQUARE_SIDE || m->col_stride != 1 ||
        job->dst.m.col_stride != 1)
        return false;
    diagops_impl_square_bandwidths_for(width)(job->dst.data, job->src.data, m->rows, m->row_stride, batch, job->dtype);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_bandwidth_leaf(const diagops_impl_job *job, int64_t width) {
    static const diagops_impl_axis one = {1, 0, 0};
    return diagops_impl_squares_done(job, &one, width);
}

/* Where the batch is contiguous, this many matrices go at once. */
enum { DIAGOPS_IMPL_BANDWIDTHS_ABREAST = 256 };

/* The same search for them: diagonal by diagonal from a corner, until each has shown a nonzero. */
DIAGOPS_IMPL_INLINE void diagops_impl_reach_across(const diagops_impl_job *job, int64_t first, int64_t count,
                                                   int64_t sign, int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const uint64_t mask = diagops_impl_magnitude_mask(job->dtype);
    const int64_t word = diagops_impl_min(width, 8);
    int32_t reach[DIAGOPS_IMPL_BANDWIDTHS_ABREAST] = {0};
    int32_t found = 0;
    for (int32_t k = (int32_t)(sign < 0 ? m->rows : m->cols) - 1; k > 0 && found < count; --k) {
        uint8_t bits[DIAGOPS_IMPL_BANDWIDTHS_ABREAST * 8];
        DIAGOPS_IMPL_MEMSET(bits, 0, (size_t)(count * word));
        for (int64_t n = 0; n < diagops_impl_length(m->rows, m->cols, sign * k); ++n) {
            const uint8_t *const src = diagops_impl_on_diagonal(&job->src, first, sign * k, n, width);
            for (int64_t b = 0; b < count; ++b)
                diagops_impl_store_bits(bits + b * word,
                                        diagops_impl_load_bits(bits + b * word, word) |
                                            diagops_impl_all_bits(src + b * width, width),
                                        word);
        }
        found = 0;
        for (int64_t b = 0; b < count; ++b) {
            reach[b] = reach[b] == 0 && diagops_impl_load_bits(bits + b * word, word) & mask ? k : reach[b];
            found += reach[b] != 0;
        }
    }
    for (int64_t b = 0; b < count; ++b)
        diagops_impl_store_bits(diagops_impl_at(&job->dst, first + b, 0, sign > 0, 8), (uint64_t)reach[b], 8);
}

DIAGOPS_IMPL_INLINE void diagops_impl_bandwidth_kernel(const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->src.m;
    const bool swap =
        m->rows > 1 && (m->cols == 1 || diagops_impl_abs(m->row_stride) < diagops_impl_abs(m->col_stride));
    const int64_t along = (swap ? m->row_stride : m->col_stride) * width;
    if (m->batch_stride == 1 && m->batch >= DIAGOPS_IMPL_SQUARE_SIDE && (m->rows | m->cols) <= INT32_MAX) {
        for (int64_t b = 0; b < m->batch; b += DIAGOPS_IMPL_BANDWIDTHS_ABREAST) {
            for (int64_t sign = -1; sign <= 1; sign += 2)
                diagops_impl_reach_across(job, b, diagops_impl_min(DIAGOPS_IMPL_BANDWIDTHS_ABREAST, m->batch - b), sign,
                                          width);
        }
        return;
    }
    const diagops_impl_axis batch = {m->batch, job->dst.m.batch_stride, m->batch_stride};
    if (diagops_impl_squares_done(job, &batch, width)) return;
    if (along == width)
        diagops_impl_find_bandwidths(job, swap, width, true, width);
    else if (along == -width)
        diagops_impl_find_bandwidths(job, swap, -width, true, width);
    else
        diagops_impl_find_bandwidths(job, swap, along, false, width);
}

DIAGOPS_IMPL_END

#endif
