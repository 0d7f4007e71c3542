/* Runs written past the cache, for results too large to stay in it. */
#ifndef DIAGOPS_KERNELS_STREAM_H
#define DIAGOPS_KERNELS_STREAM_H

#include "run.h"

#if DIAGOPS_IMPL_CAN_STREAM
DIAGOPS_IMPL_BEGIN

enum { DIAGOPS_IMPL_LINE = 64 };

/* Copies a run from src, or fills it if src is NULL. dst is aligned to `width`. Only whole cache lines are streamed:
 * a line that gets both kinds of store goes to memory in pieces, which is slower than either. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_stream_run(uint8_t *dst, const uint8_t *src, diagops_impl_vec pattern,
                                                  int64_t bytes, int64_t width) {
    const int64_t head = diagops_impl_min((int64_t)((0 - (uintptr_t)dst) % DIAGOPS_IMPL_LINE), bytes);
    const int64_t tail = bytes - (bytes - head) % DIAGOPS_IMPL_LINE;
    if (src) {
        diagops_impl_copy(dst, src, head);
        for (int64_t at = head; at < tail; at += DIAGOPS_IMPL_VEC) {
            diagops_impl_stream(dst + at, diagops_impl_load(src + at));
        }
        diagops_impl_copy(dst + tail, src + tail, bytes - tail);
    } else {
        diagops_impl_fill(dst, pattern, head, width);
        for (int64_t at = head; at < tail; at += DIAGOPS_IMPL_VEC) diagops_impl_stream(dst + at, pattern);
        diagops_impl_fill(dst + tail, pattern, bytes - tail, width);
    }
}

DIAGOPS_IMPL_END
#endif

#endif
