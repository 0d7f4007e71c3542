/* Every threshold. They say when a path is fast, and never whether it is safe, so no value here can make a result
 * wrong. The figures are measured on AMD Zen 3, 4 and 5. */
#ifndef DGOP_SIMD_THRESHOLDS_H
#define DGOP_SIMD_THRESHOLDS_H

#include "../base/signature.h"
#include "simde.h"

DGOP_BEGIN

enum {
    /* A matrix of constant shape is unrolled up to this many rows or columns, and this many elements. */
    DGOP_UNROLLED_SIDE = 32,
    DGOP_UNROLLED_ELEMENTS = 256,
    /* No kernel repays its call on fewer matrices of a constant shape than this. */
    DGOP_KERNEL_BATCH = 256,

    /* A matrix is small up to this many rows and columns, which must be a power of two. */
    DGOP_SMALL_SIDE = 16,
    /* Up to this many elements, a plain loop is through before a kernel has arranged its walk. */
    DGOP_FEW_ELEMENTS = 64,
    /* Up to this many elements, a plain loop is through before any kernel has been called. */
    DGOP_TINY_ELEMENTS = 16,
    /* A formula or a norm skips the sweep for a triangle of up to this many rows, and so does diag_multiply. */
    DGOP_DIRECT_SIDE = 64,
    /* A triangle is copied in straight-line code up to this many rows, of up to this many bytes. That code grows with
     * the square of the rows, and its gain shrinks with their length. */
    DGOP_TRIANGLE_ROWS = 32,
    DGOP_TRIANGLE_ROW_BYTES = 128,
    /* Up to this side, mirror, bandwidth and the norm of a triangle are straight-line code. No tile is larger. */
    DGOP_SQUARE_SIDE = 8,

    DGOP_CACHE_LINE_BYTES = 64,
    /* A kernel that passes over a batch more than once takes this many bytes of it, which stay in any level 1 cache. */
    DGOP_BLOCK_BYTES = 16 << 10,
    /* Between opposite orders, this many rows and columns go together, so that each cache line is used up. */
    DGOP_BLOCK_SIDE = 64,
    /* A stack of diagonals keeps about this many cache lines of its matrices in use. */
    DGOP_BLOCK_LINES = 512,
    /* The innermost loop may follow the batch from this many matrices on, or from this many elements in one row of all
     * matrices. Such a loop takes at least DGOP_BATCH_LINE matrices at a time. */
    DGOP_LEAST_BATCH = 8,
    DGOP_BATCH_LINE = 16,
    /* A matrix of up to this many elements, or with fewer rows or columns than this, is too small for its own loops. */
    DGOP_BATCH_ORDER_ELEMENTS = 32,
    DGOP_BATCH_ORDER_SIDE = 8,
    /* A norm keeps the totals of this many matrices or columns on the stack. */
    DGOP_TOTALS = DGOP_OPTIMISED ? 512 : 256,
    /* bandwidth searches this many matrices at once, and pairs take this many bytes of a contiguous batch. */
    DGOP_BANDWIDTH_BATCH = 256,
    DGOP_PAIR_BATCH_BYTES = DGOP_OPTIMISED ? 2048 : 1024,
    /* A norm goes by vecs or by columns if its rows have at least this many elements. */
    DGOP_LEAST_PANEL = 4,
    /* A view call runs a kernel on at least this many matrices or this many elements, if any of its axes has them. */
    DGOP_WORTH_MATRICES = 256,
    DGOP_WORTH_ELEMENTS = 2048,

    /* Whether libc, which picks the CPU's widest vectors at run time, may well have wider ones than this build. */
    DGOP_LIBC_IS_WIDER = DGOP_CHUNK_BYTES == 16,
    /* From these lengths on, libc is faster. Its string instructions write cache lines without reading them first. */
    DGOP_MEMSET_BYTES = DGOP_LIBC_IS_WIDER ? 256 : 512 << 10,
    DGOP_MEMMOVE_BYTES = DGOP_LIBC_IS_WIDER ? 256 : 2048,
    /* A run of more than this many vectors repays aligning its stores. */
    DGOP_ALIGNED_VECTORS = 8,
    /* From this length on, a run in the destination repays a call for vectors. */
    DGOP_VECTOR_LINE_BYTES = 96,
    /* From this length on, a row repays a call for each run, and few of its cache lines are too ragged to stream. */
    DGOP_LONG_ROW_BYTES = 1 << 10,
    /* Up to this size, writing a matrix's corners twice costs less than setting up any other path. */
    DGOP_CORNER_BYTES = 2 << 10,

    /* The first period costs about as much to make as one matrix, and pays from this many matrices on. */
    DGOP_PERIODIC_BATCH = 4,
    /* A period is doubled to this length at least, so that the unaligned ends of a run count for little. */
    DGOP_PERIOD_BYTES = 2 << 10,
    /* In place, a period rewrites the band too, where runs would skip it. That pays for rows up to this length. */
    DGOP_REWRITE_ROW_BYTES = DGOP_CHUNK_BYTES == 64 ? 192 : 4 * DGOP_CHUNK_BYTES,
    /* Whether a mask gets its own loop for an `outside` of zeros. Wider chunks hide the instructions that this saves.
     */
    DGOP_MASKS_ZEROS_APART = DGOP_CHUNK_BYTES == 16,
    /* The largest table on the stack. A call may use 16 KiB in all, of which an unoptimised build needs more for its
     * frames, and a first call needs some for the dynamic linker. */
    DGOP_TABLE_BYTES = DGOP_OPTIMISED ? 8 << 10 : 4 << 10,
    /* A table of shuffles repays its making from this many matrices on, if each is at most this long. */
    DGOP_SHUFFLE_BATCH = 128,
    DGOP_SHUFFLE_BYTES = 128,

    /* Small floats are staged this many at a time, in rows of at least this many. Pairs go in squares of this side. */
    DGOP_STAGED_FLOATS = DGOP_OPTIMISED ? 512 : 256,
    DGOP_LEAST_STAGED = 16,
    DGOP_STAGED_SIDE = DGOP_OPTIMISED ? 32 : 16,

    /* A mask keeps up to this many segments. Beyond the first few, it gives up unless they average this length. */
    DGOP_MOST_SEGMENTS = 128,
    DGOP_FREE_SEGMENTS = 8,
    DGOP_SEGMENT_COLUMNS = 16,
    /* To find the segments of one row of up to this many columns takes longer than to compare its labels. */
    DGOP_COMPARED_COLUMNS = 1024,
    /* A prompt is patched from this many rows on, and in parts of at most this many rows and patches. */
    DGOP_LEAST_PROMPT = 8,
    DGOP_PROMPT_ROWS = 256,
    DGOP_MOST_PATCHES = 1024
};

/* The elements along a side of a tile: enough for a row to fill a vec, and 8 at most. */
DGOP_INLINE int64_t dgop_tile_side(int64_t width) {
    return width <= (DGOP_CHUNK_BYTES == 16 ? 2 : 4) ? 8 : 4;
}

/* Whether shuffles move a dense batch faster than lines or runs do, given the elements of each array in one matrix. */
DGOP_INLINE bool dgop_repays_shuffles(int64_t written, int64_t read, int64_t width) {
    return written * width <= DGOP_SHUFFLE_BYTES && read * width <= DGOP_SHUFFLE_BYTES && read <= 4 * written;
}

/* Whether a long dense batch of small constant matrices is faster by kernel than by their unrolled loop: a mask always
 * is, and so is a shuffle of few bytes. */
DGOP_INLINE bool dgop_repays_kernel(dgop_call call, int64_t elements, int64_t width) {
    if (call == DGOP_TRIL || call == DGOP_TRIU || call == DGOP_BAND_KEEP) return true;
    const bool shuffled = call == DGOP_DIAG || call == DGOP_DIAG_GET || call == DGOP_PACK || call == DGOP_UNPACK_FILL;
    return shuffled && (DGOP_HAS_SHUFFLES || DGOP_DISPATCHES) && width <= 4 &&
           elements * width <= (width == 4 ? 16 : 32);
}

DGOP_END

#endif
