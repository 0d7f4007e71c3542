/* Long lines whose destination is a run. Vectors write them if the source is one element, or a run in either
 * direction. */
#ifndef DGOP_ENGINE_LINE_H
#define DGOP_ENGINE_LINE_H

#include "../simd/vec.h"
#include "run.h"
#include "strided.h"

DGOP_BEGIN

/* Copies one line that has elements, with any steps. */
typedef void (*dgop_line_copier)(uint8_t *dst, const uint8_t *src, int64_t count, int64_t dst_step, int64_t src_step);

/* Copies one line after another. */
typedef void (*dgop_lines_copier)(uint8_t *dst, const uint8_t *src, const dgop_axis *lines, const dgop_axis *line);

#if DGOP_HAS_SHUFFLES
DGOP_INLINE void dgop_store_reversed(uint8_t *dst, const uint8_t *src, dgop_vec indices) {
    dgop_store_vec(dst, dgop_swap_lanes(dgop_shuffle_bytes(dgop_load_vec(src), indices)), DGOP_VEC_BYTES);
}

/* Writes a run of at least a vec from elements that go down from src. */
DGOP_OUTLINE void dgop_copy_reversed(uint8_t *dst, const uint8_t *src, int64_t bytes, int64_t width) {
    static const uint8_t backwards[16] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const dgop_vec indices =
        dgop_vec_xor(dgop_splat_vec(backwards, 16), dgop_splat_int((int32_t)(width - 1) * 0x01010101));
    const int64_t size = DGOP_VEC_BYTES;
    src += width - size;
    dgop_store_reversed(dst, src, indices);
    for (int64_t at = (size - (int64_t)((uintptr_t)dst % DGOP_VEC_BYTES)) & -width; at < bytes - size; at += size)
        dgop_store_reversed(dst + at, src - at, indices);
    dgop_store_reversed(dst + (bytes - size), src - (bytes - size), indices);
}
#endif

/* Whether a line is long, and is written by vectors from a source that is no run: one element, or a run backwards. */
DGOP_INLINE bool dgop_is_fill_or_reversal(dgop_axis line, int64_t width) {
    return line.dst_step == width && line.count * width >= DGOP_VECTOR_LINE_BYTES &&
           (line.src_step == 0 || (DGOP_HAS_SHUFFLES && line.src_step == -width));
}

/* Writes a run of at least a chunk from any line. */
DGOP_OUTLINE void dgop_copy_long_line(uint8_t *dst, const uint8_t *src, int64_t count, int64_t step, int64_t width,
                                      dgop_lines_copier copy_lines) {
    if (step == 0) {
        dgop_fill(dst, dgop_pattern(src, width), count * width, width);
    } else if (step == width) {
        DGOP_MEMMOVE(dst, src, (size_t)(count * width));
#if DGOP_HAS_SHUFFLES
    } else if (step == -width) {
        dgop_copy_reversed(dst, src, count * width, width);
#endif
    } else {
        const dgop_axis one = {1, 0, 0};
        const dgop_axis line = {count, width, step};
        copy_lines(dst, src, &one, &line);
    }
}

DGOP_END

#endif
