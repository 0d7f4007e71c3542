/* Lines: elements a fixed step apart, moved one by one. Each has a cache line of its own, so vectors would not help. */
#ifndef DIAGOPS_KERNELS_LINE_H
#define DIAGOPS_KERNELS_LINE_H

#include "job.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* Copies a constant number of elements, with no loop left. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_few(uint8_t *dst, const uint8_t *src, int64_t count, int64_t to, int64_t from,
                                               int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < count; ++n) diagops_impl_move(dst + n * to, src + n * from, width);
}

/* Copies a line of four elements or more, four at a time. The last four overlap those before them. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_fours(uint8_t *dst, const uint8_t *src, diagops_impl_axis line, int64_t width) {
    const int64_t last = line.count - 4;
    for (int64_t n = 0; n < last; n += 4) diagops_impl_copy_few(dst + n * line.to, src + n * line.from, 4, line.to, line.from, width);
    diagops_impl_copy_few(dst + last * line.to, src + last * line.from, 4, line.to, line.from, width);
}

/* Copies a line that has elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line, int64_t width) {
    if (line.count >= 4) {
        diagops_impl_copy_fours(dst, src, line, width);
        return;
    }
    diagops_impl_move(dst, src, width);
    if (line.count > 1) diagops_impl_move(dst + line.to, src + line.from, width);
    if (line.count > 2) diagops_impl_move(dst + 2 * line.to, src + 2 * line.from, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_each_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines, int64_t count,
                                                int64_t to, int64_t from, int64_t width) {
    for (;; dst += lines.to, src += lines.from) {
        diagops_impl_copy_line(dst, src, diagops_impl_axis_of(count, to, from), width);
        if (--lines.count == 0) break;
    }
}

/* Copies line after line. A loop over a few elements costs more than they do, so the shortest get a constant count.
 * A constant step on the contiguous side leaves registers enough for the other. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_lines(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *lines,
                                                 const diagops_impl_axis *line, int64_t width) {
    const int64_t count = line->count;
    if (count == 2) diagops_impl_each_line(dst, src, *lines, 2, line->to, line->from, width);
    else if (count == 3) diagops_impl_each_line(dst, src, *lines, 3, line->to, line->from, width);
    else if (count >= 4 && line->to == width) diagops_impl_each_line(dst, src, *lines, count, width, line->from, width);
    else if (count >= 4 && line->from == width) diagops_impl_each_line(dst, src, *lines, count, line->to, width, width);
    else diagops_impl_each_line(dst, src, *lines, count, line->to, line->from, width);
}

DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_lines, diagops_impl_mover,
                       (uint8_t *dst, const uint8_t *src, const diagops_impl_axis *lines, const diagops_impl_axis *line),
                       dst, src, lines, line)

DIAGOPS_IMPL_END

#endif
