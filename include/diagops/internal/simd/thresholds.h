/* Every threshold, but for the two that users may set in config.h. Within the limits at the end of the list, they
 * affect only speed. The figures are measured on AMD Zen 3, 4 and 5. */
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

    /* A matrix is small up to this many rows and columns. */
    DGOP_SMALL_SIDE = 16,
    /* Under DIAGOPS_EXTERN, a job and the choice of its kernel cost more than wider vectors gain up to this size. */
    DGOP_UNDISPATCHED_BYTES = 1 << 10,
    /* Up to this many elements, a plain loop finishes before a kernel has arranged its walk. */
    DGOP_FEW_ELEMENTS = 64,
    /* A stack of up to this many elements goes by its plain loop, in either direction. */
    DGOP_STACK_LOOP_ELEMENTS = 512,
    /* A formula does this many rows of a triangle in straight-line code. */
    DGOP_UNROLLED_TRIANGLE_ROWS = 16,
    /* One iteration of a loop copies this many elements of a small matrix's line, or this many of any other line. */
    DGOP_SMALL_LINE_UNROLL = 8,
    DGOP_LINE_UNROLL = 4,
    /* In a kernel, which a view call links for every width, it copies this many of a single diagonal. */
    DGOP_KERNEL_LINE_UNROLL = 1,
    /* One iteration computes this many elements. It takes one if each is converted in software, which is long. */
    DGOP_FORMULA_UNROLL = 4,
    DGOP_COMPLEX_UNROLL = 2,
    DGOP_F16_UNROLL = DGOP_HAS_F16C ? 4 : 1,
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
    /* The sweep halves pieces of at most this many rows, which bounds its stack. */
    DGOP_STRIP_ROWS = 256,
    /* A stack of diagonals keeps about this many cache lines of its matrices in use. */
    DGOP_BLOCK_LINES = 512,
    /* A band is narrow below this many diagonals, if it also has this many rows for each. */
    DGOP_NARROW_DIAGONALS = 16,
    DGOP_NARROW_RATIO = 8,
    /* A matrix is tall beyond this many rows for each column. Most of its rows are then whole, and make one run. */
    DGOP_TALL_RATIO = 2,
    /* Between opposite orders, a band is cut into squares from this many diagonals on: if tiles can move it, or not. */
    DGOP_TILED_DIAGONALS = 16,
    DGOP_BLOCKED_DIAGONALS = 32,
    /* pack takes strided rows of up to this many elements without a call, and this many equal rows as one box. */
    DGOP_SHORT_PACKED_LINE = 32,
    DGOP_LEAST_BOX_ROWS = 16,
    /* The innermost loop may follow the batch from this many matrices on. */
    DGOP_LEAST_BATCH = 8,
    /* For tiny matrices this many are enough. A block of fewer does not repay its calls either. */
    DGOP_LEAST_TINY_BATCH = 4,
    /* A loop along the batch takes at least this many elements at a time. */
    DGOP_BATCH_LINE = 16,
    /* To arrange a box takes as long as to move this many elements one by one. */
    DGOP_BOX_ELEMENTS = 48,
    /* A matrix of up to this many elements, or with fewer rows or columns than this, is too small for its own loops. */
    DGOP_BATCH_ORDER_ELEMENTS = 32,
    DGOP_BATCH_ORDER_SIDE = 8,
    /* A norm keeps the totals of this many matrices or columns on the stack. */
    DGOP_TOTALS = DGOP_OPTIMISED ? 512 : 256,
    /* bandwidth searches this many matrices at once, and pairs take this many bytes of a contiguous batch. */
    DGOP_BANDWIDTH_BATCH = 256,
    DGOP_PAIR_BATCH_BYTES = DGOP_OPTIMISED ? 2048 : 1024,
    /* A norm goes by vecs if its rows have at least this many elements. Without vecs, it sums its columns a row at a
       time from this many on. */
    DGOP_LEAST_PANEL = 4,
    DGOP_LEAST_SUMMED_ROW = 24,
    /* A view call gives a kernel at least this many matrices or this many elements, if any of its axes has them. */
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
    /* Shuffles take elements of up to this many bytes, and read at most this many for each that they write. */
    DGOP_SHUFFLE_WIDTH = 4,
    DGOP_SHUFFLE_READS = 4,
    /* Their period has at least this many elements for each that its last vec wastes. A pass takes this many bytes. */
    DGOP_SHUFFLE_USE = 3,
    DGOP_SHUFFLE_BLOCK_BYTES = 8 << 10,
    /* They beat the unrolled loop of a constant matrix up to this many bytes: for elements of 4 bytes, and for fewer.
     */
    DGOP_SHUFFLED_WORD_BYTES = 16,
    DGOP_SHUFFLED_CONSTANT_BYTES = 32,

    /* Small floats are staged this many at a time, in rows of at least this many, or this many if one alone converts in
       a few instructions. Pairs go in squares of this side. */
    DGOP_STAGED_FLOATS = DGOP_OPTIMISED ? 384 : 256,
    DGOP_LEAST_STAGED = 16,
    DGOP_LEAST_EASILY_STAGED = 56,
    DGOP_STAGED_SIDE = DGOP_OPTIMISED ? 32 : 16,
    /* They are converted this many at a time. GCC at -O2 vectorises only a loop of a fixed length. */
    DGOP_CONVERTED = 16,

    /* The widest vectors by which a kernel gains: one that writes runs, that works on tiles, that computes on real
     * floats, and that computes on other numbers. DIAGOPS_DISPATCH compiles it for none that are wider. */
    DGOP_RUN_VECTOR_BYTES = 64,
    DGOP_TILE_VECTOR_BYTES = 32,
    DGOP_REAL_VECTOR_BYTES = 32,
    DGOP_OTHER_VECTOR_BYTES = 16,

    /* A mask keeps up to this many segments (ops/position_segments.h). Beyond the first few, it gives up unless they
     * average this length, and more if few rows share them. */
    DGOP_MOST_SEGMENTS = 128,
    DGOP_FREE_SEGMENTS = 8,
    DGOP_SEGMENT_COLUMNS = 16,
    /* Making a cut takes as long as comparing this many columns. So does writing a row's span of one segment: against
     * vectors, and against single elements. */
    DGOP_CUT_COLUMNS = 256,
    DGOP_SPAN_COLUMNS = 96,
    DGOP_STRIDED_SPAN_COLUMNS = 4,
    /* A mask of up to this many elements takes less time to write than to start. */
    DGOP_SMALL_MASK_ELEMENTS = 512,
    /* Strided labels are gathered this many at a time. */
    DGOP_GATHERED_LABELS = 512,
    /* A prompt (ops/position_patches.h) is patched from this many columns and rows on, and in parts of at most this
     * many rows and patches. */
    DGOP_PROMPT_COLUMNS = 256,
    DGOP_LEAST_PROMPT = 8,
    DGOP_PROMPT_ROWS = 256,
    DGOP_MOST_PATCHES = 1024
};

/* What the code relies on. A threshold beyond these limits does not compile, and the error names the need. */
#define DGOP_NEEDS(need, condition) typedef char dgop_thresholds_need_##need[(condition) ? 1 : -1]
DGOP_NEEDS(steps_above_zero, DGOP_SMALL_LINE_UNROLL > 0 && DGOP_LINE_UNROLL > 0 && DGOP_KERNEL_LINE_UNROLL > 0 &&
                                 DGOP_FORMULA_UNROLL > 0 && DGOP_COMPLEX_UNROLL > 0 && DGOP_F16_UNROLL > 0 &&
                                 DGOP_STRIP_ROWS > 0 && DGOP_BATCH_LINE > 0 && DGOP_NARROW_RATIO > 0 &&
                                 DGOP_TALL_RATIO > 0 && DGOP_BANDWIDTH_BATCH > 0 && DGOP_WORTH_MATRICES > 0 &&
                                 DGOP_NARROW_DIAGONALS > 0 && DGOP_SPAN_COLUMNS > 0 && DGOP_PROMPT_ROWS > 0);
#define DGOP_IS_MULTIPLE(value, unit) ((value) > 0 && (value) % (unit) == 0)
DGOP_NEEDS(whole_tiles,
           DGOP_IS_MULTIPLE(DGOP_BLOCK_SIDE, 8) && DGOP_IS_MULTIPLE(DGOP_STAGED_SIDE, 4) && DGOP_SQUARE_SIDE >= 8);
DGOP_NEEDS(whole_vectors,
           DGOP_IS_MULTIPLE(DGOP_TRIANGLE_ROW_BYTES, DGOP_CHUNK_BYTES) &&
               DGOP_IS_MULTIPLE(DGOP_CACHE_LINE_BYTES, DGOP_CHUNK_BYTES) && DGOP_IS_MULTIPLE(DGOP_TOTALS, 4) &&
               DGOP_IS_MULTIPLE(DGOP_PAIR_BATCH_BYTES, 32) && DGOP_IS_MULTIPLE(DGOP_CONVERTED, 16) &&
               DGOP_IS_MULTIPLE(DGOP_STAGED_FLOATS, DGOP_CONVERTED) && DGOP_VECTOR_LINE_BYTES >= DGOP_CHUNK_BYTES &&
               DGOP_PERIOD_BYTES >= 2 * DGOP_CHUNK_BYTES && DGOP_GATHERED_LABELS >= 8 && DGOP_PROMPT_COLUMNS >= 8);
DGOP_NEEDS(powers_of_two, DGOP_SMALL_SIDE > 0 && (DGOP_SMALL_SIDE & (DGOP_SMALL_SIDE - 1)) == 0 &&
                              (DGOP_CACHE_LINE_BYTES & (DGOP_CACHE_LINE_BYTES - 1)) == 0);
DGOP_NEEDS(room_in_tables, 2 * DGOP_PERIOD_BYTES <= DGOP_TABLE_BYTES && DGOP_SHUFFLE_WIDTH <= 16);
/* Each buffer lies on the stack together with those of the kernels that it calls. */
DGOP_NEEDS(room_on_the_stack, DGOP_TABLE_BYTES <= 8 << 10 && DGOP_TOTALS <= 512 && DGOP_STAGED_FLOATS <= 384 &&
                                  DGOP_STAGED_SIDE <= 32 && DGOP_STRIP_ROWS <= 512 && DGOP_PAIR_BATCH_BYTES <= 2048 &&
                                  DGOP_BATCH_LINE <= 64 && DGOP_BANDWIDTH_BATCH <= 512 && DGOP_MOST_SEGMENTS <= 256 &&
                                  DGOP_GATHERED_LABELS <= 640 && DGOP_UNROLLED_SIDE <= 32 &&
                                  2 * DGOP_PROMPT_ROWS + 6 * DGOP_MOST_PATCHES <= 8 << 10);

/* The elements along a side of a tile: enough for a row to fill a vec, and 8 at most. */
DGOP_INLINE int64_t dgop_tile_side(int64_t width) {
    return width <= (DGOP_CHUNK_BYTES == 16 ? 2 : 4) ? 8 : 4;
}

/* Whether shuffles move a dense batch faster than lines or runs do, given the elements of each array in one matrix. */
DGOP_INLINE bool dgop_repays_shuffles(int64_t written, int64_t read, int64_t width) {
    return written * width <= DGOP_SHUFFLE_BYTES && read * width <= DGOP_SHUFFLE_BYTES &&
           read <= DGOP_SHUFFLE_READS * written;
}

/* Whether a long dense batch of small constant matrices is faster by kernel than by their unrolled loop: a mask always
 * is, and so is a shuffle of few bytes. */
DGOP_INLINE bool dgop_repays_kernel(dgop_call call, int64_t elements, int64_t width) {
    if (call == DGOP_TRIL || call == DGOP_TRIU || call == DGOP_BAND_KEEP) return true;
    const bool shuffled = call == DGOP_DIAG || call == DGOP_DIAG_GET || call == DGOP_PACK || call == DGOP_UNPACK_FILL;
    return shuffled && (DGOP_HAS_SHUFFLES || DGOP_DISPATCHES) && width <= DGOP_SHUFFLE_WIDTH &&
           elements * width <= (width == 4 ? DGOP_SHUFFLED_WORD_BYTES : DGOP_SHUFFLED_CONSTANT_BYTES);
}

DGOP_END

#endif
