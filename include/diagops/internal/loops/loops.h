/* Every call has one plain loop, which takes any valid job. It serves DIAGOPS_SMALL and tiny matrices as NAME_plain,
 * and small constant shapes as NAME_unrolled.
 *
 * The two differ in a pragma, which no argument can switch, so each file of loops is included twice. In them,
 * DIAGOPS_IMPL_LOOP(NAME) is the name, and DIAGOPS_IMPL_FOR(i, begin, end) a loop over one matrix.
 * DIAGOPS_IMPL_FOR_INNER is such a loop whose count may depend on the index of another. */
#ifndef DIAGOPS_IMPL_LOOPS_LOOPS_H
#define DIAGOPS_IMPL_LOOPS_LOOPS_H

#include "../base/image.h"
#include "../base/token.h"
#include "../base/walk.h"

DIAGOPS_IMPL_BEGIN

/* The largest matrix that is unrolled. */
enum { DIAGOPS_IMPL_UNROLLED_SIDE = 32, DIAGOPS_IMPL_UNROLLED_ELEMENTS = 256 };

/* Copies a constant number of bytes, at most 32 elements, in the widest pieces. A compiler that cannot tell the arrays
 * apart would move each element by itself. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_pieces(uint8_t *dst, const uint8_t *src, int64_t bytes) {
    DIAGOPS_IMPL_UNROLL_INNER
    for (int64_t n = 0; n < bytes / 16; ++n) diagops_impl_move_element(dst + 16 * n, src + 16 * n, 16);
    if (bytes & 8) diagops_impl_move_element(dst + (bytes & -16), src + (bytes & -16), 8);
    if (bytes & 4) diagops_impl_move_element(dst + (bytes & -8), src + (bytes & -8), 4);
    if (bytes & 2) diagops_impl_move_element(dst + (bytes & -4), src + (bytes & -4), 2);
    if (bytes & 1) diagops_impl_move_element(dst + (bytes & -2), src + (bytes & -2), 1);
}

/* Copies a line that has elements, a constant number in each turn of the loop. A test after each needs no second loop
 * for a rest, and so few registers that a small call saves none. */
DIAGOPS_IMPL_INLINE void diagops_impl_copy_in_turns(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                    int64_t per_turn, int64_t width) {
    for (;; line.count -= per_turn) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= per_turn; ++done, dst += line.to, src += line.from) {
            diagops_impl_move_element(dst, src, width);
            if (!DIAGOPS_IMPL_LIKELY(done < line.count)) return;
        }
    }
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared */
#define DIAGOPS_IMPL_UNROLLED 0
#define DIAGOPS_IMPL_LOOP(name) name##_plain
#define DIAGOPS_IMPL_FOR(i, begin, end) \
    DIAGOPS_IMPL_KEEP_SMALL             \
    for (int64_t i = (begin); i < (end); ++i)
#define DIAGOPS_IMPL_FOR_INNER DIAGOPS_IMPL_FOR
#include "computing.h"
#include "moving.h"
#undef DIAGOPS_IMPL_UNROLLED
#undef DIAGOPS_IMPL_LOOP
#undef DIAGOPS_IMPL_FOR
#undef DIAGOPS_IMPL_FOR_INNER

#define DIAGOPS_IMPL_UNROLLED 1
#define DIAGOPS_IMPL_LOOP(name) name##_unrolled
#define DIAGOPS_IMPL_FOR(i, begin, end) \
    DIAGOPS_IMPL_UNROLL                 \
    for (int64_t i = (begin); i < (end); ++i)
#define DIAGOPS_IMPL_FOR_INNER(i, begin, end) \
    DIAGOPS_IMPL_UNROLL_INNER                 \
    for (int64_t i = (begin); i < (end); ++i)
#include "computing.h"
#include "moving.h"
#undef DIAGOPS_IMPL_UNROLLED
#undef DIAGOPS_IMPL_LOOP
#undef DIAGOPS_IMPL_FOR
#undef DIAGOPS_IMPL_FOR_INNER
/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
