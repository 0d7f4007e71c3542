/* The sums and maxima of a band with contiguous rows. It goes in panels of a few rows, one vector of columns at a time.
 * Where an edge of the band crosses a vector, what lies beyond is loaded and masked off, so there is no scalar tail.
 *
 *   [####][#...]
 *   [####][##..]
 *   [####][###.]  */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_PANEL_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_PANEL_H

#include "../../base/magnitude.h"
#include "../../base/walk.h"
#include "peak.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_REALS

enum { DIAGOPS_IMPL_PANEL_ROWS = 4 };

/* The type in which a norm's lanes compute. A maximum needs no more precision than its elements. */
DIAGOPS_IMPL_INLINE diagops_dtype diagops_impl_lane_type(diagops_norm norm, diagops_dtype dtype) {
    return norm == DIAGOPS_NORM_MAX ? dtype : (diagops_dtype)DIAGOPS_F64;
}

/* Absolute values for a norm, where `keep` has all bits but the sign, and zeros where it has none. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_terms(diagops_norm norm, const uint8_t *src, int64_t count,
                                                               diagops_impl_lanes keep, diagops_dtype dtype) {
    const diagops_impl_lanes x =
        diagops_impl_lanes_and(keep, norm == DIAGOPS_NORM_MAX ? diagops_impl_load_reals(src, count, dtype)
                                                              : diagops_impl_load_doubles(src, count, dtype));
    return norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_reals_multiply(x, x, DIAGOPS_F64) : x;
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_all_but_signs(diagops_dtype dtype) {
    return diagops_impl_reals_absolute(diagops_impl_words_of(-1), dtype);
}

typedef struct {       /* NOLINT(clang-analyzer-optin.performance.Padding): it lives in registers */
    diagops_norm norm; /* a constant. DIAGOPS_NORM_INF sums along the rows, and DIAGOPS_NORM_ONE across them */
    diagops_impl_lanes sums[DIAGOPS_IMPL_PANEL_ROWS];
    diagops_impl_peak peak;
    uint8_t *columns; /* the sums across, a vector for each vector of the strip */
} diagops_impl_totals;

/* Takes in one vector of `rows` rows. If `ragged`, lane l of row r counts only if first <= l - r < end. */
DIAGOPS_IMPL_INLINE void diagops_impl_take_vectors(diagops_impl_totals *t, const uint8_t *src, int64_t down,
                                                   int64_t rows, uint8_t *column, diagops_impl_lanes keep, bool ragged,
                                                   int64_t first, int64_t end, diagops_dtype dtype) {
    const diagops_dtype type = diagops_impl_lane_type(t->norm, dtype);
    const diagops_impl_lanes firsts = diagops_impl_words_of((int32_t)diagops_impl_max(first, -16));
    const diagops_impl_lanes ends = diagops_impl_words_of((int32_t)diagops_impl_min(end, 16));
    diagops_impl_lanes x[DIAGOPS_IMPL_PANEL_ROWS];
    DIAGOPS_IMPL_UNROLL
    for (int64_t r = 0; r < DIAGOPS_IMPL_PANEL_ROWS; ++r) {
        if (r >= rows) continue;
        const diagops_impl_lanes k = diagops_impl_lane_numbers(-r, type);
        x[r] = diagops_impl_load_terms(
            t->norm, src + r * down, diagops_impl_real_count(type),
            ragged ? diagops_impl_lanes_and(keep, diagops_impl_lanes_andnot(diagops_impl_words_greater(firsts, k),
                                                                            diagops_impl_words_greater(ends, k)))
                   : keep,
            dtype);
        if (t->norm == DIAGOPS_NORM_INF || t->norm == DIAGOPS_NORM_FROBENIUS)
            t->sums[r] = diagops_impl_reals_add(t->sums[r], x[r], type);
    }
    if (t->norm == DIAGOPS_NORM_MAX && rows == 1) diagops_impl_climb(&t->peak, x[0], x[0], type);
    if (t->norm == DIAGOPS_NORM_MAX && rows > 1) {
        t->peak.largest = diagops_impl_reals_max(t->peak.largest,
                                                 diagops_impl_reals_max(diagops_impl_reals_max(x[0], x[1], type),
                                                                        diagops_impl_reals_max(x[2], x[3], type), type),
                                                 type);
    }
    if (rows > 1)
        x[0] = diagops_impl_reals_add(diagops_impl_reals_add(x[0], x[1], type),
                                      diagops_impl_reals_add(x[2], x[3], type), type);
    if (t->norm == DIAGOPS_NORM_MAX && rows > 1) t->peak.sum = diagops_impl_reals_add(t->peak.sum, x[0], type);
    if (t->norm == DIAGOPS_NORM_ONE)
        diagops_impl_store_lanes(column, diagops_impl_reals_add(diagops_impl_load_all_lanes(column), x[0], type),
                                 DIAGOPS_IMPL_LANE_BYTES);
}

/* Takes in `rows` rows from row i on, as far as they lie in a strip of columns. A last vector that would pass the end
 * of the rows moves back; a column that it repeats keeps a second sum, and counts in no other. */
DIAGOPS_IMPL_INLINE void diagops_impl_take_panel(diagops_impl_totals *t, const diagops_impl_walk *w,
                                                 const uint8_t *matrix, int64_t i, int64_t rows,
                                                 diagops_impl_range strip, diagops_dtype dtype) {
    const diagops_dtype type = diagops_impl_lane_type(t->norm, dtype);
    const int64_t size = diagops_impl_real_count(type);
    const int64_t width = diagops_impl_width(dtype);
    const int64_t down = w->rows.from;
    const uint8_t *const src = matrix + i * down;
    const int64_t first = i + w->band.lo;
    const int64_t end = i + w->band.hi + 1;
    const int64_t stop = diagops_impl_min(end + rows - 1, strip.end);
    const int64_t last = w->cols.count - size;
    const int64_t last_whole = diagops_impl_min(end, strip.end) - size;
    int64_t j = diagops_impl_max(first, strip.begin) & -size;
    while (j < stop) {
        if (j >= first + rows - 1) {
            for (; j <= last_whole; j += size)
                diagops_impl_take_vectors(t, src + j * width, down, rows, t->columns + (j - strip.begin) * 8,
                                          diagops_impl_all_but_signs(type), false, 0, 0, dtype);
            if (j >= stop) break;
        }
        const int64_t at = diagops_impl_min(j, last);
        diagops_impl_lanes keep = diagops_impl_all_but_signs(type);
        if (at < j && t->norm != DIAGOPS_NORM_ONE)
            keep = diagops_impl_lanes_andnot(diagops_impl_words_greater(diagops_impl_words_of((int32_t)(j - at)),
                                                                        diagops_impl_lane_numbers(0, type)),
                                             keep);
        diagops_impl_take_vectors(t, src + at * width, down, rows, t->columns + (j - strip.begin) * 8, keep, true,
                                  first - at, end - at, dtype);
        j += size;
    }
    if (t->norm != DIAGOPS_NORM_INF) return;
    diagops_impl_climb_rows(&t->peak, t->sums, rows);
    t->sums[0] = t->sums[1] = t->sums[2] = t->sums[3] = diagops_impl_no_lanes();
}

/* The norm of a matrix whose rows are at least a vector long, as diagops_impl_measure_plain gives it. `room` holds
 * `most` sums. */
DIAGOPS_IMPL_INLINE double diagops_impl_measure_panels(const diagops_impl_walk *w, int64_t b, diagops_norm norm,
                                                       uint8_t *room, int64_t most, diagops_dtype dtype) {
    const diagops_impl_lanes none = diagops_impl_no_lanes();
    const uint8_t *const matrix = w->src + b * w->batch.from;
    diagops_impl_totals t = {norm, {none, none, none, none}, {none, none}, room};
    for (diagops_impl_range strip = {0, 0}; strip.begin < w->cols.count; strip.begin = strip.end) {
        strip.end = norm == DIAGOPS_NORM_ONE ? diagops_impl_min(strip.begin + most, w->cols.count) : w->cols.count;
        const int64_t bytes = norm == DIAGOPS_NORM_ONE ? (strip.end - strip.begin) * 8 : 0;
        const int64_t end = diagops_impl_min(w->rows.count, strip.end - w->band.lo);
        int64_t i = diagops_impl_max(strip.begin - w->band.hi, 0);
        for (int64_t at = 0; at < bytes; at += DIAGOPS_IMPL_LANE_BYTES) {
            DIAGOPS_IMPL_HIDE(at); /* a call to memset would take longer */
            diagops_impl_store_lanes(room + at, none, DIAGOPS_IMPL_LANE_BYTES);
        }
        for (; i + DIAGOPS_IMPL_PANEL_ROWS <= end; i += DIAGOPS_IMPL_PANEL_ROWS)
            diagops_impl_take_panel(&t, w, matrix, i, DIAGOPS_IMPL_PANEL_ROWS, strip, dtype);
        for (; i < end; ++i) diagops_impl_take_panel(&t, w, matrix, i, 1, strip, dtype);
        for (int64_t at = 0; at < bytes; at += DIAGOPS_IMPL_LANE_BYTES)
            diagops_impl_climb(&t.peak, diagops_impl_load_all_lanes(room + at), none, DIAGOPS_F64);
    }
    if (norm != DIAGOPS_NORM_FROBENIUS) return diagops_impl_height(&t.peak, diagops_impl_lane_type(norm, dtype));
    return diagops_impl_fold_reals(diagops_impl_reals_add(diagops_impl_reals_add(t.sums[0], t.sums[1], DIAGOPS_F64),
                                                          diagops_impl_reals_add(t.sums[2], t.sums[3], DIAGOPS_F64),
                                                          DIAGOPS_F64),
                                   true, DIAGOPS_F64);
}

#endif

DIAGOPS_IMPL_END

#endif
