/* Lines: elements a fixed step apart, moved one by one. A vector gather would make as many loads, and is no faster. */
#ifndef DIAGOPS_KERNELS_LINE_H
#define DIAGOPS_KERNELS_LINE_H

#include "job.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* Copies a constant number of elements, with no loop left. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_few(uint8_t *dst, const uint8_t *src, int64_t count, int64_t to,
                                               int64_t from, int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < count; ++n) diagops_impl_move(dst + n * to, src + n * from, width);
}

/* Copies a line that has elements. A test after each needs no second loop for a rest, and so few registers that a small
 * call saves none. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                int64_t width) {
    for (;; line.count -= 8) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 8; ++done, dst += line.to, src += line.from) {
            diagops_impl_move(dst, src, width);
            if (!DIAGOPS_IMPL_LIKELY(done < line.count)) return;
        }
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_copy_short_lines(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                       diagops_impl_axis line, int64_t count, int64_t width) {
    for (int64_t n = 0; n < lines.count; ++n)
        diagops_impl_copy_few(dst + n * lines.to, src + n * lines.from, count, line.to, line.from, width);
}

/* With steps in this range, a gather reads at least every fourth cache line, and most of them once. */
enum { DIAGOPS_IMPL_SCAN_LEAST_STEP = 48, DIAGOPS_IMPL_SCAN_MOST_STEP = 255 };

/* Whether a gather does so over more memory than the level 1 cache holds. The prefetcher then sets the pace, and it
 * follows a single stream best. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_scan(diagops_impl_axis lines, diagops_impl_axis line) {
    return line.from >= DIAGOPS_IMPL_SCAN_LEAST_STEP && line.from <= DIAGOPS_IMPL_SCAN_MOST_STEP &&
           (lines.count - 1) * lines.from > (int64_t)3 * DIAGOPS_IMPL_BLOCK_BYTES;
}

DIAGOPS_IMPL_INLINE void diagops_impl_scan_element(uint8_t *dst, const uint8_t *src, int64_t n, int64_t step,
                                                   int64_t width) {
    if (!diagops_impl_move_as_float(dst + n * width, src + n * step, width))
        diagops_impl_move(dst + n * width, src + n * step, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_scan_lines(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                 diagops_impl_axis line, int64_t width) {
    for (;; dst += lines.to, src += lines.from) {
        for (int64_t n = 0; n < line.count - 1; n += 2) {
            diagops_impl_scan_element(dst, src, n, line.from, width);
            diagops_impl_scan_element(dst, src, n + 1, line.from, width);
        }
        if (line.count & 1) diagops_impl_scan_element(dst, src, line.count - 1, line.from, width);
        if (--lines.count == 0) break;
    }
}

/* Copies line after line. A loop over a few elements costs more than they do, so the shortest get a constant count.
 * Longer ones go four lines abreast, which keeps each load at one stride for the prefetcher. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_lines(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *outer,
                                                 const diagops_impl_axis *inner, int64_t width) {
    const diagops_impl_axis lines = *outer;
    const diagops_impl_axis line = *inner;
    switch (line.count) {
    case 2: diagops_impl_copy_short_lines(dst, src, lines, line, 2, width); return;
    case 3: diagops_impl_copy_short_lines(dst, src, lines, line, 3, width); return;
    case 4: diagops_impl_copy_short_lines(dst, src, lines, line, 4, width); return;
    default: break;
    }
    if (line.to == width && diagops_impl_is_scan(lines, line)) {
        diagops_impl_scan_lines(dst, src, lines, line, width);
        return;
    }
    const int64_t in_fours = lines.count & -4;
    for (int64_t first = 0; first < in_fours; first += 4) {
        for (int64_t n = 0; n < line.count; ++n) {
            diagops_impl_copy_few(dst + first * lines.to + n * line.to, src + first * lines.from + n * line.from, 4,
                                  lines.to, lines.from, width);
        }
    }
    for (int64_t first = in_fours; first < lines.count; ++first)
        diagops_impl_copy_line(dst + first * lines.to, src + first * lines.from, line, width);
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_lines, diagops_impl_mover,
                       (uint8_t * dst, const uint8_t *src, const diagops_impl_axis *lines,
                        const diagops_impl_axis *line),
                       dst, src, lines, line)

DIAGOPS_IMPL_END

#endif
