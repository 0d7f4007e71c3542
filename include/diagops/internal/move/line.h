/* Lines: elements a fixed step apart, loaded one by one. A gather instruction would make as many loads. */
#ifndef DIAGOPS_IMPL_MOVE_LINE_H
#define DIAGOPS_IMPL_MOVE_LINE_H

#include "../loops/leaves.h"
#include "../run/instances.h"
#include "../target/lanes.h"
#include "run.h"

DIAGOPS_IMPL_BEGIN

/* Copies a constant number of elements, with no loop left. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_few(uint8_t *dst, const uint8_t *src, int64_t count, int64_t to,
                                               int64_t from, int64_t width) {
    DIAGOPS_IMPL_UNROLL
    for (int64_t n = 0; n < count; ++n) diagops_impl_move(dst + n * to, src + n * from, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_copy_short_lines(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                       diagops_impl_axis line, int64_t count, int64_t width) {
    for (int64_t n = 0; n < lines.count; ++n)
        diagops_impl_copy_few(dst + n * lines.to, src + n * lines.from, count, line.to, line.from, width);
}

#if DIAGOPS_IMPL_SIMDE
/* How many elements are gathered in a register, for one store. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_gathered(int64_t width) {
    return diagops_impl_min(16 / width, 8);
}

/* Gathers lines of at least that many into runs. The last piece of each moves back to overlap the one before it. */
DIAGOPS_IMPL_INLINE void diagops_impl_gather_lines(uint8_t *dst, const uint8_t *src, diagops_impl_axis lines,
                                                   diagops_impl_axis line, int64_t width) {
    const int64_t piece = diagops_impl_gathered(width);
    const int64_t last = line.count - piece;
    for (;; dst += lines.to, src += lines.from) {
        const uint8_t *from = src;
        for (int64_t n = 0; n < last; n += piece, from += piece * line.from)
            diagops_impl_store_lane(dst + n * width, diagops_impl_gather_lane(from, line.from, width), piece * width);
        diagops_impl_store_lane(dst + last * width, diagops_impl_gather_lane(src + last * line.from, line.from, width),
                                piece * width);
        if (--lines.count == 0) break;
    }
}
#endif

/* Copies line after line. A loop over a few elements costs more than they do, so the shortest get a constant count.
 * A scatter goes four lines abreast, which keeps each access at one stride for the prefetcher. */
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
#if DIAGOPS_IMPL_SIMDE
    if (width <= 8 && line.to == width && line.count >= diagops_impl_gathered(width)) {
        diagops_impl_gather_lines(dst, src, lines, line, width);
        return;
    }
#endif
    const int64_t in_fours = lines.count & -4;
    for (int64_t first = 0; first < in_fours; first += 4) {
        for (int64_t n = 0; n < line.count; ++n)
            diagops_impl_copy_few(dst + first * lines.to + n * line.to, src + first * lines.from + n * line.from, 4,
                                  lines.to, lines.from, width);
    }
    for (int64_t first = in_fours; first < lines.count; ++first)
        diagops_impl_copy_line(dst + first * lines.to, src + first * lines.from, line, width);
}

typedef void (*diagops_impl_liner)(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *lines,
                                   const diagops_impl_axis *line);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_copy_lines, diagops_impl_liner,
                       (uint8_t * dst, const uint8_t *src, const diagops_impl_axis *lines,
                        const diagops_impl_axis *line),
                       dst, src, lines, line)

#if DIAGOPS_IMPL_SHUFFLES
DIAGOPS_IMPL_INLINE void diagops_impl_store_reversed(uint8_t *dst, const uint8_t *src, diagops_impl_lanes indices) {
    diagops_impl_store_lanes(
        dst, diagops_impl_swap_lanes(diagops_impl_shuffle_bytes(diagops_impl_load_all_lanes(src), indices)),
        DIAGOPS_IMPL_LANE_BYTES);
}

/* Writes a run of at least the lanes' size from elements that go down from src. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_copy_reversed(uint8_t *dst, const uint8_t *src, int64_t bytes, int64_t width) {
    static const uint8_t backwards[16] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const diagops_impl_lanes indices = diagops_impl_lanes_xor(diagops_impl_splat_lanes(backwards, 16),
                                                              DIAGOPS_IMPL_LANE_OP(set1_epi8)((int8_t)(width - 1)));
    const int64_t size = DIAGOPS_IMPL_LANE_BYTES;
    src += width - size;
    diagops_impl_store_reversed(dst, src, indices);
    for (int64_t at = (size - (int64_t)((uintptr_t)dst % DIAGOPS_IMPL_LANE_BYTES)) & -width; at < bytes - size;
         at += size)
        diagops_impl_store_reversed(dst + at, src - at, indices);
    diagops_impl_store_reversed(dst + (bytes - size), src - (bytes - size), indices);
}
#endif

/* Writes a run of at least a vec from any line. */
DIAGOPS_IMPL_INLINE void diagops_impl_long_line(uint8_t *dst, const uint8_t *src, int64_t count, int64_t step,
                                                int64_t width) {
    if (step == 0) {
        diagops_impl_fill(dst, diagops_impl_splat(src, width), count * width, width);
    } else if (step == width) {
        DIAGOPS_IMPL_MEMMOVE(dst, src, (size_t)(count * width));
#if DIAGOPS_IMPL_SHUFFLES
    } else if (step == -width) {
        diagops_impl_copy_reversed(dst, src, count * width, width);
#endif
    } else {
        const diagops_impl_axis one = {1, 0, 0};
        const diagops_impl_axis line = {count, width, step};
        diagops_impl_copy_lines_for(width)(dst, src, &one, &line);
    }
}
typedef void (*diagops_impl_run_writer)(uint8_t *dst, const uint8_t *src, int64_t count, int64_t step);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_long_line, diagops_impl_run_writer,
                       (uint8_t * dst, const uint8_t *src, int64_t count, int64_t step), dst, src, count, step)

/* From this length on, a run in the destination repays a call for vectors. */
enum { DIAGOPS_IMPL_VECTOR_LINE_BYTES = 96 };

/* Whether a line is such a run, from one element or from a run backwards. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_half_run(diagops_impl_axis line, int64_t width) {
    return line.to == width && line.count * width >= DIAGOPS_IMPL_VECTOR_LINE_BYTES &&
           (line.from == 0 || (DIAGOPS_IMPL_SHUFFLES && line.from == -width));
}

/* Copies a line that has elements, one by one. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_apart(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                 int64_t width) {
    for (; line.count > 4; line.count -= 4, dst += 4 * line.to, src += 4 * line.from) {
        DIAGOPS_IMPL_HIDE(line.count); /* or GCC finds where the loop ends by multiplying */
        diagops_impl_copy_few(dst, src, 4, line.to, line.from, width);
    }
    diagops_impl_copy_in_turns(dst, src, line, 4, width);
}

/* A line that goes down in the destination is taken from its other end. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_any_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                    int64_t width) {
    if (line.to == -width) {
        dst += (line.count - 1) * line.to;
        src += (line.count - 1) * line.from;
        line = diagops_impl_axis_of(line.count, width, -line.from);
    }
    if (line.to == width && line.count * width >= DIAGOPS_IMPL_VECTOR_LINE_BYTES)
        diagops_impl_long_line_for(width)(dst, src, line.count, line.from);
    else
        diagops_impl_copy_apart(dst, src, line, width);
}

DIAGOPS_IMPL_END

#endif
