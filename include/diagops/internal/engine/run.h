/* Runs: contiguous bytes, filled with a pattern or copied. No byte outside a run is read or written.
 *
 * There are no scalar tails. A run is covered by pieces of the largest size that fits, which overlap as they must:
 *
 *   short   [aaaa]          long   [aaaa]           [zzzz]
 *              [zzzz]                 [====][====][====]      the middle ones are aligned
 *
 * A pattern is a chunk full of one element, so it may be stored at any whole number of elements from the run's start.
 * Long copies go to memmove, not memcpy: arguments that share elements must not be undefined behaviour. */
#ifndef DGOP_ENGINE_RUN_H
#define DGOP_ENGINE_RUN_H

#include "../simd/chunk.h"
#include "../simd/thresholds.h"

DGOP_BEGIN

/* Copies `size` bytes: a constant power of two, at most a chunk. */
DGOP_INLINE void dgop_move_piece(uint8_t *dst, const uint8_t *src, int64_t size) {
    if (size == DGOP_CHUNK_BYTES) {
        dgop_store_chunk(dst, dgop_load_chunk(src));
    } else {
        uint8_t piece[DGOP_CHUNK_BYTES / 2];
        DGOP_MEMCPY(piece, src, (size_t)size);
        DGOP_MEMCPY(dst, piece, (size_t)size);
    }
}

/* Writes `size` bytes at an offset: from src if `copying`, which is a constant, and from the pattern if not. */
DGOP_INLINE void dgop_write_piece(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, bool copying, int64_t at,
                                  int64_t size) {
    if (copying)
        dgop_move_piece(dst + at, src + at, size);
    else
        dgop_store_first(dst + at, pattern, size);
}

/* How far the next aligned chunk is, rounded down to whole elements. Only a complex array can need the rounding. */
DGOP_INLINE int64_t dgop_to_aligned(const uint8_t *dst, int64_t width) {
    return (DGOP_CHUNK_BYTES - (int64_t)((uintptr_t)dst % DGOP_CHUNK_BYTES)) & -width;
}

/* Writes chunks from `at` on until they reach `end`, and returns where they stop: less than a chunk beyond it. */
DGOP_INLINE int64_t dgop_write_chunks(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, bool copying, int64_t at,
                                      int64_t end) {
    const int64_t size = DGOP_CHUNK_BYTES;
    for (; at < end - 3 * size; at += 4 * size) {
        DGOP_UNROLL
        for (int64_t n = 0; n < 4; ++n) dgop_write_piece(dst, src, pattern, copying, at + n * size, size);
    }
    if (at >= end) return at;
    dgop_write_piece(dst, src, pattern, copying, at, size);
    if (at + size >= end) return at + size;
    dgop_write_piece(dst, src, pattern, copying, at + size, size);
    if (at + 2 * size >= end) return at + 2 * size;
    dgop_write_piece(dst, src, pattern, copying, at + 2 * size, size);
    return at + 3 * size;
}

/* Writes the first and the last `size` bytes of a run. */
DGOP_INLINE void dgop_write_ends(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, bool copying, int64_t bytes,
                                 int64_t size) {
    dgop_write_piece(dst, src, pattern, copying, 0, size);
    dgop_write_piece(dst, src, pattern, copying, bytes - size, size);
}

/* Writes a run of any length, from src if `copying`, and from the pattern if not. */
DGOP_INLINE void dgop_write_run(uint8_t *dst, const uint8_t *src, dgop_chunk pattern, bool copying, int64_t bytes,
                                int64_t width) {
    const int64_t size = DGOP_CHUNK_BYTES;
    if (bytes >= size) {
        dgop_write_piece(dst, src, pattern, copying, 0, size);
        if (bytes <= DGOP_ALIGNED_VECTORS * size) { /* too short to repay aligning */
            for (int64_t at = size; at < bytes - size; at += size)
                dgop_write_piece(dst, src, pattern, copying, at, size);
        } else {
            dgop_write_chunks(dst, src, pattern, copying, dgop_to_aligned(dst, copying ? 1 : width), bytes - size);
        }
        dgop_write_piece(dst, src, pattern, copying, bytes - size, size);
    } else if (bytes >= 8) {
        if (size > 32 && bytes >= 32)
            dgop_write_ends(dst, src, pattern, copying, bytes, 32);
        else if (size > 16 && bytes >= 16)
            dgop_write_ends(dst, src, pattern, copying, bytes, 16);
        else
            dgop_write_ends(dst, src, pattern, copying, bytes, 8);
    } else if (bytes >= 4) {
        dgop_write_ends(dst, src, pattern, copying, bytes, 4);
    } else if (bytes >= 2) {
        dgop_write_ends(dst, src, pattern, copying, bytes, 2);
    } else if (bytes) {
        dgop_write_piece(dst, src, pattern, copying, 0, 1);
    }
}

/* The byte that a pattern repeats, or -1 if its bytes differ. */
DGOP_INLINE int32_t dgop_byte_of(dgop_chunk pattern) {
    uint64_t words[2];
    dgop_store_first(words, pattern, 16);
    return words[0] == words[1] && words[0] == (words[0] << 8 | words[0] >> 56) ? (uint8_t)words[0] : -1;
}

/* Fills one run of any length. */
DGOP_OUTLINE void dgop_fill(uint8_t *dst, dgop_chunk pattern, int64_t bytes, int64_t width) {
    pattern = dgop_received(pattern);
    if (bytes >= DGOP_MEMSET_BYTES && dgop_byte_of(pattern) >= 0)
        DGOP_MEMSET(dst, dgop_byte_of(pattern), (size_t)bytes);
    else
        dgop_write_run(dst, NULL, pattern, false, bytes, width);
}

DGOP_INLINE void dgop_padded_pieces(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step,
                                    dgop_chunk pattern, bool copying, int64_t rows, int64_t bytes, int64_t size) {
    for (;; dst += dst_step, src = copying ? src + src_step : NULL) {
        for (int64_t at = size; size == DGOP_CHUNK_BYTES && at < bytes - size; at += size)
            dgop_write_piece(dst, src, pattern, copying, at, size);
        dgop_write_ends(dst, src, pattern, copying, bytes, size);
        if (--rows == 0) return;
    }
}

/* Writes short rows that are equally long, so one search finds the size of the pieces for all. */
DGOP_INLINE void dgop_write_padded(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step,
                                   dgop_chunk pattern, bool copying, int64_t rows, int64_t bytes) {
    DGOP_UNROLL
    for (int32_t n = 0; n < 7; ++n) {
        const int64_t size = DGOP_CHUNK_BYTES >> n;
        if (size == 0 || bytes < size) continue;
        dgop_padded_pieces(dst, dst_step, src, src_step, pattern, copying, rows, bytes, size);
        bytes = 0; /* a return would keep the loop from being unrolled */
    }
}

DGOP_OUTLINE void dgop_fill_padded(uint8_t *dst, int64_t dst_step, dgop_chunk pattern, int64_t rows, int64_t bytes) {
    pattern = dgop_received(pattern);
    dgop_write_padded(dst, dst_step, NULL, 0, pattern, false, rows, bytes);
}

DGOP_OUTLINE void dgop_copy_padded(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step, int64_t rows,
                                   int64_t bytes) {
    dgop_write_padded(dst, dst_step, src, src_step, dgop_zero_chunk(), true, rows, bytes);
}

/* Fills rows that start `dst_step` bytes apart. */
DGOP_INLINE void dgop_fill_block(uint8_t *dst, int64_t dst_step, dgop_chunk pattern, int64_t rows, int64_t bytes,
                                 int64_t width) {
    if (DGOP_LIKELY(dst_step == bytes))
        dgop_fill(dst, pattern, rows * bytes, width);
    else
        dgop_fill_padded(dst, dst_step, pattern, rows, bytes);
}

/* Copies rows that start `dst_step` and `src_step` bytes apart. */
DGOP_INLINE void dgop_copy_block(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step, int64_t rows,
                                 int64_t bytes) {
    if (DGOP_LIKELY(dst_step == bytes && src_step == bytes))
        DGOP_MEMMOVE(dst, src, (size_t)(rows * bytes));
    else
        dgop_copy_padded(dst, dst_step, src, src_step, rows, bytes);
}

/* The pattern of an element whose width is no constant. NULL gives zeros. */
DGOP_OUTLINE dgop_chunk dgop_pattern(const void *element, int64_t width) {
    return element ? dgop_splat_chunk(element, width) : dgop_zero_chunk();
}

DGOP_END

#endif
