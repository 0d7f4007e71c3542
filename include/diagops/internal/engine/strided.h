/* Copies of lines that need no vectors. A line is elements a fixed step apart. */
#ifndef DGOP_ENGINE_STRIDED_H
#define DGOP_ENGINE_STRIDED_H

#include "../base/walk.h"
#include "../simd/thresholds.h"

DGOP_BEGIN

/* Copies a constant number of elements, with no loop left. */
DGOP_INLINE void dgop_copy_few(uint8_t *dst, const uint8_t *src, int64_t count, int64_t dst_step, int64_t src_step,
                               int64_t width) {
    DGOP_UNROLL
    for (int64_t n = 0; n < count; ++n) dgop_move_element(dst + n * dst_step, src + n * src_step, width);
}

/* Copies a short line that has elements, a constant number in each iteration. A test after each element needs
 * no second loop for a rest, and so few registers that a small call saves none. */
DGOP_INLINE void dgop_copy_short_line(uint8_t *dst, const uint8_t *src, dgop_axis line, int64_t per_iteration,
                                      int64_t width) {
    for (;; line.count -= per_iteration) {
        DGOP_UNROLL
        for (int64_t done = 1; done <= per_iteration; ++done, dst += line.dst_step, src += line.src_step) {
            dgop_move_element(dst, src, width);
            if (!DGOP_LIKELY(done < line.count)) return;
        }
    }
}

/* Copies a line of any length that has elements, one by one. */
DGOP_INLINE void dgop_copy_strided(uint8_t *dst, const uint8_t *src, dgop_axis line, int64_t width) {
    const int64_t few = DGOP_LINE_UNROLL;
    for (; line.count > few; line.count -= few, dst += few * line.dst_step, src += few * line.src_step) {
        DGOP_HIDE(line.count); /* or GCC finds where the loop ends by multiplying */
        dgop_copy_few(dst, src, few, line.dst_step, line.src_step, width);
    }
    dgop_copy_short_line(dst, src, line, few, width);
}

/* Copies a constant number of bytes, at most 32 elements, in the widest pieces. A compiler that cannot tell the arrays
 * apart would move each element by itself. Unlike dgop_copy_bytes it needs no vectors, so a call on a constant
 * shape can use it in any mode. */
DGOP_INLINE void dgop_copy_pieces(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    DGOP_UNROLL_INNER
    for (int64_t n = 0; n < bytes / 16; ++n) dgop_move_element(dst + 16 * n, src + 16 * n, 16);
    if (bytes & 8) dgop_move_element(dst + (bytes & -16), src + (bytes & -16), 8);
    if (bytes & 4) dgop_move_element(dst + (bytes & -8), src + (bytes & -8), 4);
    if (bytes & 2) dgop_move_element(dst + (bytes & -4), src + (bytes & -4), 2);
    if (bytes & 1) dgop_move_element(dst + (bytes & -2), src + (bytes & -2), 1);
}

DGOP_END

#endif
