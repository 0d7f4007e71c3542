/* The kernel of band_norm. Lines follow the source's innermost axis. A line is folded into one number where a norm sums
 * along it, and spread over as many as it has elements where the norm sums across it. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_NORM_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_NORM_H

#include "../../loops/loops.h"
#include "../../move/sweep.h"
#include "../../target/reals.h"

DIAGOPS_IMPL_BEGIN

/* How many sums a line is spread over, at most. */
enum { DIAGOPS_IMPL_SPREAD = 512 };

#if DIAGOPS_IMPL_REALS
/* Takes `count` more elements into lanes of doubles, as diagops_impl_accumulate takes one. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_accumulate_lanes(diagops_norm norm, diagops_impl_lanes so_far,
                                                                     const uint8_t *src, int64_t count,
                                                                     diagops_dtype dtype) {
    const diagops_impl_lanes x = diagops_impl_load_doubles(src, count, dtype);
    if (norm == DIAGOPS_NORM_MAX) return diagops_impl_larger_lanes(so_far, diagops_impl_reals_absolute(x, DIAGOPS_F64));
    return diagops_impl_reals_add(so_far,
                                  norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_reals_multiply(x, x, DIAGOPS_F64)
                                                                 : diagops_impl_reals_absolute(x, DIAGOPS_F64),
                                  DIAGOPS_F64);
}

/* The sums of a run's absolute values or squares, in lanes of doubles. Zeros fill the pieces at its end. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_sum_run(diagops_norm norm, const uint8_t *src, int64_t count,
                                                            diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(DIAGOPS_F64);
    const int64_t width = diagops_impl_width(dtype);
    diagops_impl_lanes sums[4] = {diagops_impl_no_lanes(), diagops_impl_no_lanes(), diagops_impl_no_lanes(),
                                  diagops_impl_no_lanes()};
    if (count >= 4 * size) {
        for (; count >= 4 * size; count -= 4 * size, src += 4 * size * width) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t n = 0; n < 4; ++n)
                sums[n] = diagops_impl_accumulate_lanes(norm, sums[n], src + n * size * width, size, dtype);
        }
        sums[0] = diagops_impl_reals_add(diagops_impl_reals_add(sums[0], sums[1], DIAGOPS_F64),
                                         diagops_impl_reals_add(sums[2], sums[3], DIAGOPS_F64), DIAGOPS_F64);
    }
    for (; count >= size; count -= size, src += size * width)
        sums[0] = diagops_impl_accumulate_lanes(norm, sums[0], src, size, dtype);
    if (size > 2 && count & 2) sums[0] = diagops_impl_accumulate_lanes(norm, sums[0], src, 2, dtype);
    if (count & 1) sums[0] = diagops_impl_accumulate_lanes(norm, sums[0], src + (count - 1) * width, 1, dtype);
    return sums[0];
}

/* The largest of absolute values. Vector maxima drop a NaN, so their sum is kept beside them: that is NaN only with
 * one. */
typedef struct {
    diagops_impl_lanes largest, sum;
} diagops_impl_peak;

DIAGOPS_IMPL_INLINE diagops_impl_peak diagops_impl_no_peak(void) {
    const diagops_impl_peak peak = {diagops_impl_no_lanes(), diagops_impl_no_lanes()};
    return peak;
}

DIAGOPS_IMPL_INLINE void diagops_impl_climb(diagops_impl_peak *peak, diagops_impl_lanes a, diagops_impl_lanes b,
                                            diagops_dtype dtype) {
    a = diagops_impl_reals_absolute(a, dtype);
    b = diagops_impl_reals_absolute(b, dtype);
    peak->largest = diagops_impl_reals_max(peak->largest, diagops_impl_reals_max(a, b, dtype), dtype);
    peak->sum = diagops_impl_reals_add(peak->sum, diagops_impl_reals_add(a, b, dtype), dtype);
}

DIAGOPS_IMPL_INLINE double diagops_impl_height(const diagops_impl_peak *peak, diagops_dtype dtype) {
    const bool has_nan = diagops_impl_top_bits(diagops_impl_reals_equal(peak->sum, peak->sum, dtype)) !=
                         UINT32_MAX >> (32 - DIAGOPS_IMPL_LANE_BYTES);
    return diagops_impl_absolute(diagops_impl_fold_reals(has_nan ? peak->sum : peak->largest, has_nan, dtype));
}

/* Pieces may overlap, as a maximum does not mind. */
DIAGOPS_IMPL_INLINE void diagops_impl_climb_run(diagops_impl_peak *peak, const uint8_t *src, int64_t count,
                                                diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    DIAGOPS_IMPL_UNROLL
    for (int32_t halvings = 0; halvings < 4; ++halvings) {
        const int64_t size = diagops_impl_real_count(dtype) >> halvings;
        if (size == 0 || count < size) continue;
        int64_t n = 0;
        if (halvings == 0 && count > 4 * size) {
            diagops_impl_peak other = diagops_impl_no_peak();
            for (; n < count - 4 * size; n += 4 * size) {
                diagops_impl_climb(peak, diagops_impl_load_reals(src + n * width, size, dtype),
                                   diagops_impl_load_reals(src + (n + size) * width, size, dtype), dtype);
                diagops_impl_climb(&other, diagops_impl_load_reals(src + (n + 2 * size) * width, size, dtype),
                                   diagops_impl_load_reals(src + (n + 3 * size) * width, size, dtype), dtype);
            }
            peak->largest = diagops_impl_reals_max(peak->largest, other.largest, dtype);
            peak->sum = diagops_impl_reals_add(peak->sum, other.sum, dtype);
        }
        if (halvings == 0 && n < count - 2 * size) {
            diagops_impl_climb(peak, diagops_impl_load_reals(src + n * width, size, dtype),
                               diagops_impl_load_reals(src + (n + size) * width, size, dtype), dtype);
            n += 2 * size;
        }
        diagops_impl_climb(peak, diagops_impl_load_reals(src + diagops_impl_min(n, count - size) * width, size, dtype),
                           diagops_impl_load_reals(src + (count - size) * width, size, dtype), dtype);
        count = 0; /* as in diagops_impl_write_padded */
    }
}

DIAGOPS_IMPL_INLINE double diagops_impl_fold_runs(const diagops_impl_walk *w, int64_t b, diagops_norm norm,
                                                  diagops_dtype dtype) {
    diagops_impl_peak peak = diagops_impl_no_peak();
    diagops_impl_lanes squares = diagops_impl_no_lanes();
    double largest = 0.0;
    for (int64_t i = 0; i < w->rows.count; ++i) {
        const diagops_impl_range cols = diagops_impl_cols_of(w, i);
        const uint8_t *const src =
            w->src + b * w->batch.from + i * w->rows.from + cols.begin * diagops_impl_width(dtype);
        if (norm == DIAGOPS_NORM_MAX)
            diagops_impl_climb_run(&peak, src, cols.end - cols.begin, dtype);
        else if (norm == DIAGOPS_NORM_FROBENIUS)
            squares = diagops_impl_reals_add(squares, diagops_impl_sum_run(norm, src, cols.end - cols.begin, dtype),
                                             DIAGOPS_F64);
        else
            largest = diagops_impl_larger(
                largest, diagops_impl_fold_reals(diagops_impl_sum_run(norm, src, cols.end - cols.begin, dtype), true,
                                                 DIAGOPS_F64));
    }
    return norm == DIAGOPS_NORM_MAX         ? diagops_impl_height(&peak, dtype)
           : norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_fold_reals(squares, true, DIAGOPS_F64)
                                            : largest;
}
#endif

/* As diagops_impl_measure_plain, for a cropped walk. */
DIAGOPS_IMPL_INLINE double diagops_impl_fold(const diagops_impl_walk *w, int64_t b, diagops_norm norm,
                                             diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_reals(dtype) && w->cols.from == diagops_impl_width(dtype))
        return diagops_impl_fold_runs(w, b, norm, dtype);
#endif
    return diagops_impl_measure_plain(w, b, norm, 1.0, dtype);
}

/* Takes the elements of a line into results[n], for n in a range. src is element `range.begin`. Vectors start at
 * multiples of their size, so that each load of results finds the last line's store whole. */
DIAGOPS_IMPL_INLINE void diagops_impl_spread(diagops_norm norm, double *results, const uint8_t *src, int64_t step,
                                             diagops_impl_range range, diagops_dtype dtype) {
    int64_t n = range.begin;
    int64_t at = 0;
#if DIAGOPS_IMPL_REALS
    const int64_t size = diagops_impl_real_count(DIAGOPS_F64);
    if (diagops_impl_has_reals(dtype) && step == diagops_impl_width(dtype)) {
        for (; n % size != 0 && n < range.end; ++n, at += step)
            results[n] =
                diagops_impl_accumulate(norm, results[n], diagops_impl_load_number(src + at, dtype), 1.0, dtype);
        for (; n + size <= range.end; n += size, at += size * diagops_impl_width(dtype))
            diagops_impl_store_lanes(
                (uint8_t *)(results + n),
                diagops_impl_accumulate_lanes(norm, diagops_impl_load_all_lanes(results + n), src + at, size, dtype),
                DIAGOPS_IMPL_LANE_BYTES);
    }
#endif
    for (; n < range.end; ++n, at += step)
        results[n] = diagops_impl_accumulate(norm, results[n], diagops_impl_load_number(src + at, dtype), 1.0, dtype);
}

/* The largest column sum of matrix b, strip by strip. */
DIAGOPS_IMPL_INLINE double diagops_impl_largest_column(const diagops_impl_walk *w, int64_t b, double *sums,
                                                       diagops_dtype dtype) {
    double largest = 0.0;
    for (int64_t left = 0; left < w->cols.count; left += DIAGOPS_IMPL_SPREAD) {
        const int64_t count = diagops_impl_min(DIAGOPS_IMPL_SPREAD, w->cols.count - left);
        const int64_t end = w->rows.count - 1 + w->band.lo < left + count ? w->rows.count : left + count - w->band.lo;
        memset(sums, 0, (size_t)count * sizeof *sums);
        for (int64_t i = diagops_impl_max(left - w->band.hi, 0); i < end; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            const diagops_impl_range range = {diagops_impl_max(cols.begin - left, 0),
                                              diagops_impl_min(cols.end - left, count)};
            diagops_impl_spread(DIAGOPS_NORM_ONE, sums, diagops_impl_src_at(w, b, i, left + range.begin), w->cols.from,
                                range, dtype);
        }
        for (int64_t n = 0; n < count; ++n) largest = diagops_impl_larger(largest, sums[n]);
    }
    return largest;
}

/* Where the batch is the innermost axis, lines follow it. A sum is along the walk's rows. */
DIAGOPS_IMPL_INLINE void diagops_impl_norms_across(const diagops_impl_walk *w, diagops_norm norm, double *room,
                                                   diagops_dtype dtype) {
    const int64_t most = DIAGOPS_IMPL_SPREAD / 2;
    double *const results = room;
    double *const sums = norm == DIAGOPS_NORM_INF ? room + most : results;
    for (int64_t first = 0; first < w->batch.count; first += most) {
        const int64_t count = diagops_impl_min(most, w->batch.count - first);
        memset(room, 0, DIAGOPS_IMPL_SPREAD * sizeof *room);
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            for (int64_t j = cols.begin; j < cols.end; ++j)
                diagops_impl_spread(norm, sums, diagops_impl_src_at(w, first, i, j), w->batch.from,
                                    diagops_impl_range_of(0, count), dtype);
            for (int64_t n = 0; sums != results && n < count; ++n) {
                results[n] = diagops_impl_larger(results[n], sums[n]);
                sums[n] = 0.0;
            }
        }
        for (int64_t n = 0; n < count; ++n)
            diagops_impl_store_double(
                diagops_impl_at(&w->job->dst, first + n, 0, 0, 8),
                norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_frobenius(w, first + n, results[n], dtype) : results[n]);
    }
}

/* DIAGOPS_NORM_ONE here means sums across the walk's rows, and DIAGOPS_NORM_INF along them. */
DIAGOPS_IMPL_INLINE void diagops_impl_norms(const diagops_impl_walk *w, diagops_norm norm, bool across, double *room,
                                            diagops_dtype dtype) {
    if (across && norm != DIAGOPS_NORM_ONE) {
        diagops_impl_norms_across(w, norm, room, dtype);
        return;
    }
    for (int64_t b = 0; b < w->batch.count; ++b) {
        const double result = norm == DIAGOPS_NORM_ONE ? diagops_impl_largest_column(w, b, room, dtype)
                                                       : diagops_impl_fold(w, b, norm, dtype);
        diagops_impl_store_double(diagops_impl_at(&w->job->dst, b, 0, 0, 8),
                                  norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_frobenius(w, b, result, dtype)
                                                                 : result);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_norm_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    const bool sums = job->option == DIAGOPS_NORM_ONE || job->option == DIAGOPS_NORM_INF;
    double room[DIAGOPS_IMPL_SPREAD];
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, diagops_impl_width(dtype));
    w.dst = diagops_impl_without_const(w.src); /* the walk follows its destination; nothing is written there */
    w.batch.to = w.batch.from;
    w.rows.to = w.rows.from;
    w.cols.to = w.cols.from;
    if (!diagops_impl_crop(&w)) {
        diagops_impl_norm_plain(job, dtype);
        return;
    }
    const bool across = w.batch.from == diagops_impl_width(dtype) && job->matrices >= DIAGOPS_IMPL_LEAF_SIDE;
    const bool transposed = across ? job->option == DIAGOPS_NORM_ONE : diagops_impl_is_inner(w.rows, w.cols);
    if (transposed) diagops_impl_transpose_walk(&w);
    if (w.cols.to < 0 && !across) diagops_impl_orient_upwards(&w);
    if (!sums && diagops_impl_is_whole(&w) && diagops_impl_join_axes(&w.cols, &w.rows)) diagops_impl_make_whole(&w);
    if (job->option == DIAGOPS_NORM_MAX)
        diagops_impl_norms(&w, DIAGOPS_NORM_MAX, across, room, dtype);
    else if (job->option == DIAGOPS_NORM_FROBENIUS)
        diagops_impl_norms(&w, DIAGOPS_NORM_FROBENIUS, across, room, dtype);
    else if (transposed == (job->option == DIAGOPS_NORM_ONE))
        diagops_impl_norms(&w, DIAGOPS_NORM_INF, across, room, dtype);
    else
        diagops_impl_norms(&w, DIAGOPS_NORM_ONE, false, room, dtype);
}

DIAGOPS_IMPL_END

#endif
