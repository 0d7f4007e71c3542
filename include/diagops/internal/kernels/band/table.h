/* What the periodic and the sliding path share: a table on the stack, and runs of a source under a mask in it. */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_TABLE_H
#define DIAGOPS_IMPL_KERNELS_BAND_TABLE_H

#include "../../move/rows.h"

DIAGOPS_IMPL_BEGIN

/* The largest table. A call may use 16 KiB of stack in all, of which an unoptimised build needs more for its frames,
 * and a first call some for the dynamic linker. */
enum { DIAGOPS_IMPL_TABLE_BYTES = DIAGOPS_IMPL_OPTIMISED ? 8 << 10 : 4 << 10 };

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_masked(const uint8_t *src, const uint8_t *mask, int64_t at,
                                                         diagops_impl_vec outside) {
    return diagops_impl_select(diagops_impl_load(mask + at), diagops_impl_load(src + at), outside);
}

/* Writes a run of at least a vec. Its ends are loaded first and stored last: in place, a load that overlaps a recent
 * store would have to wait for it. */
DIAGOPS_IMPL_INLINE void diagops_impl_mask_run(uint8_t *dst, const uint8_t *src, const uint8_t *mask, int64_t bytes,
                                               diagops_impl_vec outside, int64_t width) {
    const int64_t size = DIAGOPS_IMPL_VEC;
    const diagops_impl_vec first = diagops_impl_masked(src, mask, 0, outside);
    const diagops_impl_vec last = diagops_impl_masked(src, mask, bytes - size, outside);
    int64_t at = diagops_impl_to_aligned(dst, width);
    for (; at < bytes - 4 * size; at += 4 * size) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n)
            diagops_impl_store(dst + at + n * size, diagops_impl_masked(src, mask, at + n * size, outside));
    }
    for (; at < bytes - size; at += size) diagops_impl_store(dst + at, diagops_impl_masked(src, mask, at, outside));
    diagops_impl_store(dst, first);
    diagops_impl_store(dst + bytes - size, last);
}

/* Writes runs of `bytes` bytes each from offset `first` on, with the mask moved on by `slide` for each run. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_apply_mask(const diagops_impl_walk *w, int64_t first,
                                                  const diagops_impl_axis *batch, const diagops_impl_axis *runs,
                                                  int64_t bytes, const uint8_t *mask, int64_t slide) {
    const int64_t width = w->width;
    const diagops_impl_vec outside = diagops_impl_pattern(w->outside, width);
    /* Against zeros a select is one instruction of three. Only 16-byte vecs are too few bytes to hide the others. */
    const bool zeros = DIAGOPS_IMPL_VEC == 16 && diagops_impl_byte_of(outside) == 0;
    const diagops_impl_axis each = diagops_impl_axis_of(runs->count, runs->to, w->src ? runs->from : runs->to);
    for (int64_t b = 0; b < batch->count; ++b) {
        uint8_t *const dst = w->dst + first + b * batch->to;
        const uint8_t *const src = w->src ? w->src + first + b * batch->from : dst;
        for (int64_t n = 0; n < each.count; ++n) {
            if (zeros)
                diagops_impl_mask_run(dst + n * each.to, src + n * each.from, mask + n * slide, bytes,
                                      diagops_impl_zeros(), width);
            else
                diagops_impl_mask_run(dst + n * each.to, src + n * each.from, mask + n * slide, bytes, outside, width);
        }
    }
}

/* What a table holds in the band: `inside`, or a mask's ones. */
DIAGOPS_IMPL_INLINE const void *diagops_impl_table_inside(const diagops_impl_walk *w) {
    static const int64_t ones[2] = {-1, -1};
    return w->inside ? w->inside : ones;
}

/* And outside it: `outside`, or NULL for a mask's zeros. */
DIAGOPS_IMPL_INLINE const void *diagops_impl_table_outside(const diagops_impl_walk *w) {
    return w->inside ? w->outside : NULL;
}

DIAGOPS_IMPL_END

#endif
