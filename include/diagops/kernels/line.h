/* Lines: elements a fixed step apart, moved one by one. Each has a cache line of its own, so vectors would not help. */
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

/* Copies four elements or more, four at a time. The last four overlap those before them. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_fours(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                 int64_t width) {
    const int64_t last = line.count - 4;
    for (int64_t n = 0; n < last; n += 4) {
        diagops_impl_copy_few(dst + n * line.to, src + n * line.from, 4, line.to, line.from, width);
    }
    diagops_impl_copy_few(dst + last * line.to, src + last * line.from, 4, line.to, line.from, width);
}

/* Copies one element or more. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                int64_t width) {
    if (line.count >= 4)
        diagops_impl_copy_fours(dst, src, line, width);
    else
        for (int64_t n = 0; n < line.count; ++n) diagops_impl_move(dst + n * line.to, src + n * line.from, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_copy_short_lines(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                       diagops_impl_axis line, int64_t count, int64_t width) {
    for (int64_t n = 0; n < lines.count; ++n) {
        diagops_impl_copy_few(dst + n * lines.to, src + n * lines.from, count, line.to, line.from, width);
    }
}

/* Copies line after line. A loop over a few elements costs more than they do, so short lines get a constant count. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_lines(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *outer,
                                                 const diagops_impl_axis *inner, int64_t width) {
    const diagops_impl_axis lines = *outer;
    const diagops_impl_axis line = *inner;
    switch (line.count) {
    case 1: diagops_impl_copy_short_lines(dst, src, lines, line, 1, width); break;
    case 2: diagops_impl_copy_short_lines(dst, src, lines, line, 2, width); break;
    case 3: diagops_impl_copy_short_lines(dst, src, lines, line, 3, width); break;
    case 4: diagops_impl_copy_short_lines(dst, src, lines, line, 4, width); break;
    case 5: diagops_impl_copy_short_lines(dst, src, lines, line, 5, width); break;
    case 6: diagops_impl_copy_short_lines(dst, src, lines, line, 6, width); break;
    default:
        for (int64_t n = 0; n < lines.count; ++n) {
            diagops_impl_copy_fours(dst + n * lines.to, src + n * lines.from, line, width);
        }
    }
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_lines, diagops_impl_mover,
                       (uint8_t * dst, const uint8_t *src, const diagops_impl_axis *outer,
                        const diagops_impl_axis *inner),
                       dst, src, outer, inner)

DIAGOPS_IMPL_END

#endif
