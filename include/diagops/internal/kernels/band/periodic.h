/* A dense batch of small matrices is one flat stream with a period of a few matrices. Aligned vecs go across the ends
 * of rows and matrices, and no run is measured or tested for its size.
 *
 *   period   #..##.####..##.####..##.###      three 3 x 3 lower triangles
 *   dst      [      ][      ][      ][        vecs  */
#ifndef DIAGOPS_IMPL_KERNELS_BAND_PERIODIC_H
#define DIAGOPS_IMPL_KERNELS_BAND_PERIODIC_H

#include "corner.h"
#include "table.h"

DIAGOPS_IMPL_BEGIN

/* A period is doubled to this length at least, so that the unaligned ends of a run count for little. */
enum { DIAGOPS_IMPL_PERIOD_BYTES = 2 << 10 };

/* Writes one matrix of the walk's values or mask, doubles it to a period, and returns how often. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_first_period(uint8_t *period, const diagops_impl_walk *w) {
    int32_t doublings = 0;
    diagops_impl_band_small(period, NULL, w, diagops_impl_table_inside(w), diagops_impl_table_outside(w));
    for (int64_t bytes = w->batch.to; bytes < DIAGOPS_IMPL_PERIOD_BYTES && w->batch.count >> doublings > 1;
         bytes *= 2, ++doublings)
        DIAGOPS_IMPL_MEMMOVE(period + bytes, period, (size_t)bytes);
    return doublings;
}

/* With two constants, the destination's own first period is copied over the rest. */
static inline void diagops_impl_repeat(const diagops_impl_walk *w, int64_t period, int64_t periods) {
    const int64_t done = periods * period;
    if (DIAGOPS_IMPL_VEC == 16) {
        /* libc has wider vectors. Given more at once it turns to string instructions, which some offsets slow tenfold
         * on Zen. */
        for (int64_t at = period; at < done; at += period) {
            for (int64_t n = 0; n < period; n += DIAGOPS_IMPL_PERIOD_BYTES)
                DIAGOPS_IMPL_MEMMOVE(w->dst + at + n, w->dst + n,
                                     (size_t)diagops_impl_min(period - n, DIAGOPS_IMPL_PERIOD_BYTES));
        }
    } else if (periods > 1) {
        const diagops_impl_runs copies = diagops_impl_whole_runs(
            diagops_impl_axis_of(1, 0, 0), diagops_impl_axis_of(periods - 1, period, 0), period, w->width);
        diagops_impl_copy_runs(w->dst + period, w->dst, &copies);
    }
    DIAGOPS_IMPL_MEMMOVE(w->dst + done, w->dst, (size_t)(w->batch.count * w->batch.to - done));
}

DIAGOPS_IMPL_INLINE bool diagops_impl_can_repeat(const diagops_impl_walk *w) {
    const int64_t bytes = w->rows.count * w->cols.count * w->width;
    return w->outside && diagops_impl_is_dense(w) && w->batch.to == bytes && (!w->src || w->batch.from == bytes) &&
           (w->inside || bytes <= DIAGOPS_IMPL_TABLE_BYTES) && w->batch.count * bytes >= (int64_t)2 * DIAGOPS_IMPL_VEC;
}

/* Without an inside, the period is a mask on the stack; without a
 * source too, the walk is in place. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_band_periodic(const diagops_impl_walk *w) {
    uint8_t room[DIAGOPS_IMPL_TABLE_BYTES + DIAGOPS_IMPL_VEC];
    /* Aligned like dst, so that with a period of whole vecs no load of the mask straddles two cache lines. */
    uint8_t *const mask = room + ((uintptr_t)w->dst - (uintptr_t)room) % DIAGOPS_IMPL_VEC;
    const int32_t doublings = diagops_impl_first_period(w->inside ? w->dst : mask, w);
    const int64_t period = w->batch.to << doublings;
    const diagops_impl_axis once = {1, 0, 0};
    const diagops_impl_axis periods = {w->batch.count >> doublings, period, period};
    if (w->inside) {
        diagops_impl_repeat(w, period, periods.count);
        return;
    }
    const int64_t bytes = w->batch.count * w->batch.to;
    int64_t rest = bytes - periods.count * period;
    diagops_impl_apply_mask(w, 0, &once, &periods, period, mask, 0);
    if (rest == 0) return;
    while (rest < DIAGOPS_IMPL_VEC) rest += w->batch.to;
    diagops_impl_apply_mask(w, bytes - rest, &once, &once, rest, mask, 0);
}

DIAGOPS_IMPL_END

#endif
