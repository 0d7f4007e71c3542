/* Floats of 16 and 8 bits have no vector kernels of their own. A piece of a long row is widened into a buffer on the
 * stack, goes through the kernel of f32, and is narrowed again. Short rows would not repay that, and convert in their
 * loops. */
#ifndef DGOP_ENGINE_STAGING_H
#define DGOP_ENGINE_STAGING_H

#include "../simd/floats.h"
#include "../simd/scalar.h"
#include "formula.h"

DGOP_BEGIN

/* The conversions of one format, for a line of `count` elements that are `step` bytes apart. */
typedef void (*dgop_widener)(float *to, const uint8_t *from, int64_t step, int64_t count);
typedef void (*dgop_narrower)(uint8_t *to, int64_t step, const float *from, int64_t count);

/* The last block of a contiguous line moves back to overlap the one before it. */
DGOP_INLINE void dgop_widen_line(float *to, const uint8_t *from, int64_t step, int64_t count, dgop_format format) {
    const int64_t last = count - DGOP_CONVERTED;
    if (step != format.size / 8 || last < 0) {
        for (int64_t n = 0; n < count; ++n)
            to[n] = dgop_widen_bits((uint32_t)dgop_load_bits(from + n * step, format.size / 8), format);
        return;
    }
    for (int64_t n = 0; n < count; n += DGOP_CONVERTED)
        dgop_widen_block(to + dgop_min(n, last), from + dgop_min(n, last) * (format.size / 8), format);
}

DGOP_INLINE void dgop_narrow_line(uint8_t *to, int64_t step, const float *from, int64_t count, dgop_format format) {
    const int64_t last = count - DGOP_CONVERTED;
    if (step != format.size / 8 || last < 0) {
        for (int64_t n = 0; n < count; ++n)
            dgop_store_bits(to + n * step, dgop_narrow_float(from[n], format), format.size / 8);
        return;
    }
    for (int64_t n = 0; n < count; n += DGOP_CONVERTED)
        dgop_narrow_block(to + dgop_min(n, last) * (format.size / 8), from + dgop_min(n, last), format);
}

/* The harder a format is to convert, the more its vectors gain. Without an instruction for it, that outweighs gathering
 * a strided line. */
DGOP_INLINE bool dgop_stages_line(int64_t count, bool contiguous, diagops_dtype dtype) {
    const bool easy = dtype == DIAGOPS_BF16 || (dtype == DIAGOPS_F16 && DGOP_HAS_F16C);
    return easy ? contiguous && count >= DGOP_LEAST_EASILY_STAGED : count >= DGOP_LEAST_STAGED;
}

DGOP_INLINE bool dgop_repays_staging(const dgop_walk *w, diagops_dtype dtype) {
    return dgop_stages_line(dgop_widest_row(w), w->cols.dst_step == w->width, dtype);
}

/* The walk over one row of floats. */
DGOP_INLINE void dgop_staged_walk_of(dgop_walk *w, float *dst, const float *src, int64_t count, const dgop_job *job) {
    w->dst = (uint8_t *)dst;
    w->src = (const uint8_t *)src;
    w->batch = w->rows = dgop_axis_of(1, 0, 0);
    w->cols = dgop_axis_of(count, sizeof *dst, sizeof *src);
    w->band = dgop_band_of(0, count - 1);
    w->width = sizeof *dst;
    w->inside = w->outside = NULL;
    w->factors = NULL;
    w->job = job;
}

/* Computes a sweeper's walk with the sweeper that f32 has for its formula. */
DGOP_OUTLINE void dgop_compute_staged(const dgop_walk *w, dgop_usage usage, dgop_sweeper sweeper, dgop_widener widen,
                                      dgop_narrower narrow) {
    union {
        float floats[4][DGOP_STAGED_FLOATS];
        dgop_chunk alignment;
    } room;
    float(*const numbers)[DGOP_STAGED_FLOATS] = room.floats;
    float *const dst = room.floats[2];
    float *const src = room.floats[3];
    bool changing = false; /* whether a factor does */
    dgop_factor factors[2];
    for (int32_t f = 0; f < 2; ++f) {
        factors[f] = dgop_constant_factor(numbers[f]);
        factors[f].col_step = w->factors[f].col_step ? (int64_t)sizeof(float) : 0;
        widen(numbers[f], w->factors[f].data, 0, 1);
        changing |= (w->factors[f].batch_step | w->factors[f].row_step | w->factors[f].col_step) != 0;
    }
    dgop_walk piece;
    dgop_staged_walk_of(&piece, dst, src, 0, w->job);
    piece.factors = factors;
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor row = dgop_first_row(w, b);
        do {
            for (int64_t j = 0; j < row.line.count; j += DGOP_STAGED_FLOATS) {
                const int64_t count = dgop_min(DGOP_STAGED_FLOATS, row.line.count - j);
                for (int32_t f = 0; changing && f < 2; ++f) {
                    const dgop_factor *const factor = &w->factors[f];
                    /* In a box, a factor of the columns is still there from the row above, if that was one piece. */
                    if (factor->row_step || row.row == 0 || (factor->col_step && row.line.count > DGOP_STAGED_FLOATS))
                        widen(numbers[f], dgop_factor_at(factor, b, row.row, j), factor->col_step,
                              factor->col_step ? count : 1);
                }
                if (!(usage & DGOP_SRC_IS_DST)) widen(src, row.src + j * row.line.src_step, row.line.src_step, count);
                if (usage & (DGOP_READS_DST | DGOP_SRC_IS_DST))
                    widen(dst, row.dst + j * row.line.dst_step, row.line.dst_step, count);
                piece.cols.count = count;
                piece.band.hi = count - 1;
                sweeper(&piece);
                narrow(row.dst + j * row.line.dst_step, row.line.dst_step, dst, count);
            }
        } while (dgop_next_row(w, &row));
    }
}

DGOP_END

#endif
