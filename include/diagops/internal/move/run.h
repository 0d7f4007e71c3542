/* Runs: contiguous bytes, filled with a pattern or copied. No byte outside a run is read or written.
 *
 * There are no scalar tails. A run is covered by pieces of the largest size that fits, which overlap as they must:
 *
 *   short   [aaaa]          long   [aaaa]           [zzzz]
 *              [zzzz]                 [====][====][====]      the middle ones are aligned
 *
 * A pattern is a vec full of one element, so it may be stored at any whole number of elements from the run's start.
 * Long copies go to memmove, not memcpy: arguments that share elements must not be undefined behaviour. */
#ifndef DIAGOPS_IMPL_MOVE_RUN_H
#define DIAGOPS_IMPL_MOVE_RUN_H

#include "../target/simd.h"
#include "../target/tuning.h"

DIAGOPS_IMPL_BEGIN

/* Copies `size` bytes: a constant power of two, at most a vec. */
DIAGOPS_IMPL_INLINE void diagops_impl_move(uint8_t *dst, const uint8_t *src, int64_t size) {
    if (size == DIAGOPS_IMPL_VEC) {
        diagops_impl_store(dst, diagops_impl_load(src));
    } else {
        uint8_t piece[DIAGOPS_IMPL_VEC / 2];
        DIAGOPS_IMPL_MEMCPY(piece, src, (size_t)size);
        DIAGOPS_IMPL_MEMCPY(dst, piece, (size_t)size);
    }
}

/* Writes `size` bytes at an offset: from src if `copying`, which is a constant, and from the pattern if not. */
DIAGOPS_IMPL_INLINE void diagops_impl_piece(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern, bool copying,
                                            int64_t at, int64_t size) {
    if (copying)
        diagops_impl_move(dst + at, src + at, size);
    else
        diagops_impl_store_first(dst + at, pattern, size);
}

/* How far the next aligned vec is, rounded down to whole elements. Only a complex array can need the rounding. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_to_aligned(const uint8_t *dst, int64_t width) {
    return (DIAGOPS_IMPL_VEC - (int64_t)((uintptr_t)dst % DIAGOPS_IMPL_VEC)) & -width;
}

/* Writes vecs from `at` on until they reach `end`, and returns where they stop: less than a vec beyond it. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_pieces(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                bool copying, int64_t at, int64_t end) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    for (; at < end - 3 * size; at += 4 * size) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n) diagops_impl_piece(dst, src, pattern, copying, at + n * size, size);
    }
    if (at >= end) return at;
    diagops_impl_piece(dst, src, pattern, copying, at, size);
    if (at + size >= end) return at + size;
    diagops_impl_piece(dst, src, pattern, copying, at + size, size);
    if (at + 2 * size >= end) return at + 2 * size;
    diagops_impl_piece(dst, src, pattern, copying, at + 2 * size, size);
    return at + 3 * size;
}

/* Writes the first and the last `size` bytes of a run. */
DIAGOPS_IMPL_INLINE void diagops_impl_ends(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern, bool copying,
                                           int64_t bytes, int64_t size) {
    diagops_impl_piece(dst, src, pattern, copying, 0, size);
    diagops_impl_piece(dst, src, pattern, copying, bytes - size, size);
}

DIAGOPS_IMPL_INLINE void diagops_impl_write_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                bool copying, int64_t bytes, int64_t width) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    if (bytes >= size) {
        diagops_impl_piece(dst, src, pattern, copying, 0, size);
        if (bytes <= 8 * size) { /* too short to repay aligning */
            for (int64_t at = size; at < bytes - size; at += size)
                diagops_impl_piece(dst, src, pattern, copying, at, size);
        } else {
            diagops_impl_pieces(dst, src, pattern, copying, diagops_impl_to_aligned(dst, copying ? 1 : width),
                                bytes - size);
        }
        diagops_impl_piece(dst, src, pattern, copying, bytes - size, size);
    } else if (bytes >= 8) {
        if (size > 32 && bytes >= 32)
            diagops_impl_ends(dst, src, pattern, copying, bytes, 32);
        else if (size > 16 && bytes >= 16)
            diagops_impl_ends(dst, src, pattern, copying, bytes, 16);
        else
            diagops_impl_ends(dst, src, pattern, copying, bytes, 8);
    } else if (bytes >= 4) {
        diagops_impl_ends(dst, src, pattern, copying, bytes, 4);
    } else if (bytes >= 2) {
        diagops_impl_ends(dst, src, pattern, copying, bytes, 2);
    } else if (bytes) {
        diagops_impl_piece(dst, src, pattern, copying, 0, 1);
    }
}

/* The byte that a pattern repeats, or -1 if its bytes differ. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_byte_of(diagops_impl_vec pattern) {
    uint64_t words[2];
    diagops_impl_store_first(words, pattern, 16);
    return words[0] == words[1] && words[0] == (words[0] << 8 | words[0] >> 56) ? (uint8_t)words[0] : -1;
}

/* Fills one run of any length. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_fill(uint8_t *dst, diagops_impl_vec pattern, int64_t bytes, int64_t width) {
    if (bytes >= DIAGOPS_IMPL_MEMSET_BYTES && diagops_impl_byte_of(pattern) >= 0)
        DIAGOPS_IMPL_MEMSET(dst, diagops_impl_byte_of(pattern), (size_t)bytes);
    else
        diagops_impl_write_run(dst, NULL, pattern, false, bytes, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_padded_pieces(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                    diagops_impl_vec pattern, bool copying, int64_t rows, int64_t bytes,
                                                    int64_t size) {
    for (;; dst += to, src = copying ? src + from : NULL) {
        for (int64_t at = size; size == DIAGOPS_IMPL_VEC && at < bytes - size; at += size)
            diagops_impl_piece(dst, src, pattern, copying, at, size);
        diagops_impl_ends(dst, src, pattern, copying, bytes, size);
        if (--rows == 0) return;
    }
}

/* Writes short rows that are equally long, so one search finds the size of the pieces for all. */
DIAGOPS_IMPL_INLINE void diagops_impl_write_padded(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                   diagops_impl_vec pattern, bool copying, int64_t rows,
                                                   int64_t bytes) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < 7; ++n) {
        const int64_t size = DIAGOPS_IMPL_VEC >> n;
        if (size == 0 || bytes < size) continue;
        diagops_impl_padded_pieces(dst, to, src, from, pattern, copying, rows, bytes, size);
        bytes = 0; /* a return would keep the loop from being unrolled */
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_fill_padded(uint8_t *dst, int64_t to, diagops_impl_vec pattern, int64_t rows,
                                                   int64_t bytes) {
    diagops_impl_write_padded(dst, to, NULL, 0, pattern, false, rows, bytes);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_padded(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                   int64_t rows, int64_t bytes) {
    diagops_impl_write_padded(dst, to, src, from, diagops_impl_zeros(), true, rows, bytes);
}

/* Fills rows that start `to` bytes apart. */
DIAGOPS_IMPL_INLINE void diagops_impl_fill_block(uint8_t *dst, int64_t to, diagops_impl_vec pattern, int64_t rows,
                                                 int64_t bytes, int64_t width) {
    if (DIAGOPS_IMPL_LIKELY(to == bytes))
        diagops_impl_fill(dst, pattern, rows * bytes, width);
    else
        diagops_impl_fill_padded(dst, to, pattern, rows, bytes);
}

DIAGOPS_IMPL_INLINE void diagops_impl_copy_block(uint8_t *dst, int64_t to, const uint8_t *src, int64_t from,
                                                 int64_t rows, int64_t bytes) {
    if (DIAGOPS_IMPL_LIKELY(to == bytes && from == bytes))
        DIAGOPS_IMPL_MEMMOVE(dst, src, (size_t)(rows * bytes));
    else
        diagops_impl_copy_padded(dst, to, src, from, rows, bytes);
}

/* diagops_impl_splat for a width that is no constant. NULL gives zeros. */
DIAGOPS_IMPL_OUTLINE diagops_impl_vec diagops_impl_pattern(const void *element, int64_t width) {
    return element ? diagops_impl_splat(element, width) : diagops_impl_zeros();
}

DIAGOPS_IMPL_END

#endif
