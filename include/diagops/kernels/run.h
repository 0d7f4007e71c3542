/* Runs: contiguous bytes, filled with a pattern or copied. No byte outside a run is read or written.
 *
 * There are no scalar tails. A run is covered by pieces of the largest size that fits, which overlap as they must:
 *
 *   short   [aaaa]          long   [aaaa]           [zzzz]
 *              [zzzz]                 [====][====][====]      the middle ones are aligned
 *
 * A pattern is a vec full of one element, so it may be stored at any whole number of elements from the run's start. */
#ifndef DIAGOPS_KERNELS_RUN_H
#define DIAGOPS_KERNELS_RUN_H

#include "../integer.h"
#include "simd.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* The piece sizes are DIAGOPS_IMPL_VEC >> n, for n below this. */
    DIAGOPS_IMPL_PIECE_SIZES = DIAGOPS_IMPL_VEC == 64   ? 7
                               : DIAGOPS_IMPL_VEC == 32 ? 6
                                                        : 5,
    /* From these lengths on, libc is faster. It picks the CPU's widest vectors at run time, which repays the call
     * soon in a 16-byte build, and its string instructions write whole lines without reading them first. */
    DIAGOPS_IMPL_MEMSET_BYTES = DIAGOPS_IMPL_VEC == 16 ? 512 : 512 << 10,
    DIAGOPS_IMPL_MEMMOVE_BYTES = DIAGOPS_IMPL_VEC == 16 ? 256 : 32 << 10
};

/* Copies `size` bytes: a constant power of two, at most a vec. */
DIAGOPS_IMPL_INLINE void diagops_impl_move(uint8_t *dst, const uint8_t *src, int64_t size) {
    if (size == DIAGOPS_IMPL_VEC) {
        diagops_impl_store(dst, diagops_impl_load(src));
    } else {
        uint8_t piece[DIAGOPS_IMPL_VEC / 2];
        memcpy(piece, src, (size_t)size);
        memcpy(dst, piece, (size_t)size);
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

/* Writes a run of at least one vec. */
DIAGOPS_IMPL_INLINE void diagops_impl_vector_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                 bool copying, int64_t bytes, int64_t width) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    diagops_impl_piece(dst, src, pattern, copying, 0, size);
    if (bytes > 2 * size) {
        int64_t at = diagops_impl_to_aligned(dst, width);
        for (; at < bytes - 4 * size; at += 4 * size) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t n = 0; n < 4; ++n) diagops_impl_piece(dst, src, pattern, copying, at + n * size, size);
        }
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 3; ++n) {
            if (at >= bytes - (n + 1) * size) break;
            diagops_impl_piece(dst, src, pattern, copying, at + n * size, size);
        }
    }
    diagops_impl_piece(dst, src, pattern, copying, bytes - size, size);
}

/* Writes a run of less than a vec, or of nothing. */
DIAGOPS_IMPL_INLINE void diagops_impl_short_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                bool copying, int64_t bytes) {
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 1; n < DIAGOPS_IMPL_PIECE_SIZES; ++n) {
        const int64_t size = DIAGOPS_IMPL_VEC >> n;
        if (bytes >= size) {
            diagops_impl_piece(dst, src, pattern, copying, 0, size);
            diagops_impl_piece(dst, src, pattern, copying, bytes - size, size);
            return;
        }
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_fill_long_run(uint8_t *dst, diagops_impl_vec pattern, int64_t bytes,
                                                     int64_t width) {
    uint64_t words[2];
    diagops_impl_store_first(words, pattern, 16);
    if (words[0] == words[1] && words[0] == (words[0] << 8 | words[0] >> 56)) {
        memset(dst, (uint8_t)words[0], (size_t)bytes);
    } else {
        diagops_impl_vector_run(dst, NULL, pattern, false, bytes, width);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_fill_run(uint8_t *dst, diagops_impl_vec pattern, int64_t bytes, int64_t width) {
    if (bytes < DIAGOPS_IMPL_VEC)
        diagops_impl_short_run(dst, NULL, pattern, false, bytes);
    else if (bytes < DIAGOPS_IMPL_MEMSET_BYTES)
        diagops_impl_vector_run(dst, NULL, pattern, false, bytes, width);
    else
        diagops_impl_fill_long_run(dst, pattern, bytes, width);
}

/* memmove, not memcpy: arguments that share elements may give unspecified values, but not undefined behaviour. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_run(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    const diagops_impl_vec unused = diagops_impl_splat(diagops_impl_zero(), 8);
    if (bytes < DIAGOPS_IMPL_VEC)
        diagops_impl_short_run(dst, src, unused, true, bytes);
    else if (bytes < DIAGOPS_IMPL_MEMMOVE_BYTES)
        diagops_impl_vector_run(dst, src, unused, true, bytes, 1);
    else
        memmove(dst, src, (size_t)bytes);
}

/* One copy of each, for the callers that do not loop over them. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_fill(uint8_t *dst, diagops_impl_vec pattern, int64_t bytes, int64_t width) {
    diagops_impl_fill_run(dst, pattern, bytes, width);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_copy(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    diagops_impl_copy_run(dst, src, bytes);
}

DIAGOPS_IMPL_OUTLINE diagops_impl_vec diagops_impl_pattern(const void *element, int64_t width) {
    return diagops_impl_splat(element, width);
}

DIAGOPS_IMPL_END

#endif
