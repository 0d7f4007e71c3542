/* The kernel of band_norm. Its walk follows the source's order. Here DIAGOPS_NORM_INF means sums along the walk's rows,
 * and DIAGOPS_NORM_ONE sums across them. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_NORM_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_NORM_H

#include "../../loops/loops.h"
#include "../../move/sweep.h"
#include "panel.h"
#include "tip_norm.h"

DIAGOPS_IMPL_BEGIN

/* How many sums are kept at once, for columns or for matrices. */
enum { DIAGOPS_IMPL_SUMS = 512 };

/* The walk over the source. It stands for the destination too, which is the array whose order a walk follows. */
DIAGOPS_IMPL_INLINE void diagops_impl_source_walk_of(diagops_impl_walk *w, const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk_of(w, job, &job->src.m, width);
    w->dst = job->src.data;
    w->batch.to = w->batch.from;
    w->rows.to = w->rows.from;
    w->cols.to = w->cols.from;
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_norm(const diagops_impl_walk *w, int64_t b, diagops_norm norm,
                                                 double measure, diagops_dtype dtype) {
    diagops_impl_store_double(diagops_impl_at(&w->job->dst, b, 0, 0, 8),
                              norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_frobenius(w, b, measure, dtype) : measure);
}

/* results[n] takes in element n of a line. */
DIAGOPS_IMPL_INLINE void diagops_impl_spread(diagops_norm norm, double *results, const uint8_t *src, int64_t step,
                                             int64_t count, diagops_dtype dtype) {
    int64_t n = 0;
#if DIAGOPS_IMPL_REALS
    const int64_t size = diagops_impl_real_count(DIAGOPS_F64);
    for (; diagops_impl_has_reals(dtype) && step == diagops_impl_width(dtype) && n + size <= count; n += size) {
        const diagops_impl_lanes so_far = diagops_impl_load_all_lanes(results + n);
        const diagops_impl_lanes x = diagops_impl_load_terms(
            norm == DIAGOPS_NORM_MAX ? (diagops_norm)DIAGOPS_NORM_ONE : norm, src + n * diagops_impl_width(dtype), size,
            diagops_impl_all_but_signs(DIAGOPS_F64), dtype);
        diagops_impl_store_lanes((uint8_t *)(results + n),
                                 norm == DIAGOPS_NORM_MAX ? diagops_impl_larger_lanes(so_far, x)
                                                          : diagops_impl_reals_add(so_far, x, DIAGOPS_F64),
                                 DIAGOPS_IMPL_LANE_BYTES);
    }
#endif
    for (; n < count; ++n)
        results[n] =
            diagops_impl_accumulate(norm, results[n], diagops_impl_load_number(src + n * step, dtype), 1.0, dtype);
}

/* The largest column sum of matrix b, for any strides. A tall strip is read row by row. */
DIAGOPS_IMPL_INLINE double diagops_impl_largest_column(const diagops_impl_walk *w, int64_t b, double *sums,
                                                       diagops_dtype dtype) {
    double largest = 0.0;
    for (int64_t left = 0; left < w->cols.count; left += DIAGOPS_IMPL_SUMS) {
        const int64_t count = diagops_impl_min(DIAGOPS_IMPL_SUMS, w->cols.count - left);
        const int64_t end = diagops_impl_min(w->rows.count, left + count - w->band.lo);
        DIAGOPS_IMPL_MEMSET(sums, 0, (size_t)count * sizeof *sums);
        for (int64_t i = diagops_impl_max(left - w->band.hi, 0); i < end; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            const int64_t begin = diagops_impl_max(cols.begin, left);
            diagops_impl_spread(DIAGOPS_NORM_ONE, sums + (begin - left), diagops_impl_src_at(w, b, i, begin),
                                w->cols.from, diagops_impl_min(cols.end, left + count) - begin, dtype);
        }
        for (int64_t n = 0; n < count; ++n) largest = diagops_impl_larger(largest, sums[n]);
    }
    return largest;
}

/* Where the batch is the innermost axis, lines follow it. */
DIAGOPS_IMPL_INLINE void diagops_impl_norms_across(const diagops_impl_walk *w, diagops_norm norm, double *room,
                                                   diagops_dtype dtype) {
    const int64_t most = DIAGOPS_IMPL_SUMS / 2;
    double *const results = room;
    double *const sums = norm == DIAGOPS_NORM_INF ? room + most : results;
    for (int64_t first = 0; first < w->batch.count; first += most) {
        const int64_t count = diagops_impl_min(most, w->batch.count - first);
        DIAGOPS_IMPL_MEMSET(results, 0, (size_t)count * sizeof *room);
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(w, i);
            if (sums != results) DIAGOPS_IMPL_MEMSET(sums, 0, (size_t)count * sizeof *room);
            for (int64_t j = cols.begin; j < cols.end; ++j)
                diagops_impl_spread(norm, sums, diagops_impl_src_at(w, first, i, j), w->batch.from, count, dtype);
            if (sums != results)
                diagops_impl_spread(DIAGOPS_NORM_MAX, results, (const uint8_t *)sums, 8, count, DIAGOPS_F64);
        }
        if (norm != DIAGOPS_NORM_FROBENIUS && w->job->dst.m.batch_stride == 1) {
            DIAGOPS_IMPL_MEMCPY(diagops_impl_at(&w->job->dst, first, 0, 0, 8), results,
                                (size_t)count * sizeof *results);
            continue;
        }
        for (int64_t n = 0; n < count; ++n) diagops_impl_store_norm(w, first + n, norm, results[n], dtype);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_across(const diagops_impl_walk *w, int64_t width) {
    return w->batch.from == width && w->job->matrices >= DIAGOPS_IMPL_LEAF_SIDE;
}

/* For a cropped walk. */
DIAGOPS_IMPL_INLINE void diagops_impl_any_norms(const diagops_impl_walk *w, diagops_norm norm, diagops_dtype dtype) {
    double sums[DIAGOPS_IMPL_SUMS];
    if (norm != DIAGOPS_NORM_ONE && diagops_impl_is_across(w, diagops_impl_width(dtype))) {
        diagops_impl_norms_across(w, norm, sums, dtype);
        return;
    }

    for (int64_t b = 0; b < w->batch.count; ++b)
        diagops_impl_store_norm(w, b, norm,
                                norm == DIAGOPS_NORM_ONE ? diagops_impl_largest_column(w, b, sums, dtype)
                                                         : diagops_impl_measure_plain(w, b, norm, 1.0, dtype),
                                dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_panel_norms(const diagops_impl_walk *w, diagops_norm norm, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    diagops_impl_lanes room[DIAGOPS_IMPL_SUMS * 8 / DIAGOPS_IMPL_LANE_BYTES];
    for (int64_t b = 0; b < w->batch.count; ++b)
        diagops_impl_store_norm(
            w, b, norm, diagops_impl_measure_panels(w, b, norm, (uint8_t *)room, DIAGOPS_IMPL_SUMS, dtype), dtype);
#else
    (void)w, (void)norm, (void)dtype;
#endif
}

/* Each norm gets a sweeper for panels, and one for all else. */
#define DIAGOPS_IMPL_NORM_SWEEPERS(name, norm)                                                                     \
    DIAGOPS_IMPL_INLINE void name##_in_panels(const diagops_impl_walk *w, diagops_dtype dtype) {                   \
        diagops_impl_panel_norms(w, norm, dtype);                                                                  \
    }                                                                                                              \
    DIAGOPS_IMPL_INLINE void name##_in_lines(const diagops_impl_walk *w, diagops_dtype dtype) {                    \
        diagops_impl_any_norms(w, norm, dtype);                                                                    \
    }                                                                                                              \
    DIAGOPS_IMPL_PER_REAL(name##_in_panels, diagops_impl_sweeper, diagops_impl_walk)                               \
    DIAGOPS_IMPL_PER_TYPE(name##_in_lines, diagops_impl_sweeper, diagops_impl_walk)                                \
    DIAGOPS_IMPL_INLINE diagops_impl_sweeper name##_for(const diagops_impl_walk *w, diagops_dtype dtype) {         \
        const int64_t least = (norm) == DIAGOPS_NORM_MAX && dtype != DIAGOPS_F64 ? 8 : 4;                          \
        const bool panels = diagops_impl_has_reals(dtype) && w->cols.from == w->width && w->cols.count >= least && \
                            w->band.hi - w->band.lo >= least / 2 + 1 && !diagops_impl_is_across(w, w->width);      \
        return panels ? name##_in_panels_for(dtype) : name##_in_lines_for(dtype);                                  \
    }
DIAGOPS_IMPL_NORM_SWEEPERS(diagops_impl_maxima, DIAGOPS_NORM_MAX)
DIAGOPS_IMPL_NORM_SWEEPERS(diagops_impl_row_sums, DIAGOPS_NORM_INF)
DIAGOPS_IMPL_NORM_SWEEPERS(diagops_impl_column_sums, DIAGOPS_NORM_ONE)
DIAGOPS_IMPL_NORM_SWEEPERS(diagops_impl_squares, DIAGOPS_NORM_FROBENIUS)

/* Does a job whose band is a small triangle with contiguous rows. False if it is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_norm_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    const diagops_norm norm = job->option;
    diagops_impl_walk w;
    diagops_impl_tip tip;
    diagops_impl_source_walk_of(&w, job, diagops_impl_width(dtype));
    const bool transposed = w.cols.from != w.width;
    if (transposed) diagops_impl_transpose_walk(&w);
    if (!diagops_impl_has_reals(dtype) || norm == (transposed ? DIAGOPS_NORM_INF : DIAGOPS_NORM_ONE) ||
        !diagops_impl_tip_of(&tip, &w, DIAGOPS_IMPL_TRIANGLE_SIDE, w.width))
        return false;
    tip.dst = job->dst.data;
    tip.batch.to = diagops_impl_wrapped(job->dst.m.batch_stride, 8);
    (norm == DIAGOPS_NORM_MAX         ? diagops_impl_tip_maxima_for(dtype)
     : norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_tip_squares_for(dtype)
                                      : diagops_impl_tip_row_sums_for(dtype))(&tip);
    for (int64_t b = 0; norm == DIAGOPS_NORM_FROBENIUS && b < w.batch.count; ++b)
        diagops_impl_store_norm(
            &w, b, norm, diagops_impl_double_of(diagops_impl_load_bits(diagops_impl_at(&job->dst, b, 0, 0, 8), 8)),
            dtype);
    return true;
}

DIAGOPS_IMPL_INLINE void diagops_impl_norm_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    const diagops_norm norm = job->option;
    if (diagops_impl_norm_leaf(job, dtype)) return;
    diagops_impl_walk w;
    diagops_impl_source_walk_of(&w, job, diagops_impl_width(dtype));
    const bool across = diagops_impl_is_across(&w, w.width);
    const bool transposed = across ? norm == DIAGOPS_NORM_ONE : diagops_impl_is_inner(w.rows, w.cols);
    if (transposed) diagops_impl_transpose_walk(&w);
    bool by_columns = norm == (transposed ? DIAGOPS_NORM_INF : DIAGOPS_NORM_ONE);
    if (!diagops_impl_crop(&w)) {
        for (int64_t b = 0; b < w.batch.count; ++b)
            diagops_impl_store_double(diagops_impl_at(&job->dst, b, 0, 0, 8), 0.0);
        return;
    }
    if (w.cols.to < 0 && !across && !diagops_impl_is_inner(w.rows, w.cols)) diagops_impl_orient_upwards(&w);
    if ((norm == DIAGOPS_NORM_MAX || norm == DIAGOPS_NORM_FROBENIUS) && diagops_impl_is_whole(&w) &&
        diagops_impl_join_axes(&w.cols, &w.rows))
        diagops_impl_make_whole(&w);
    if (by_columns && (w.band.hi - w.band.lo < 3 || w.cols.count < 4)) { /* columns that are short, or few, are lines */
        diagops_impl_transpose_walk(&w);
        by_columns = false;
    }
    (norm == DIAGOPS_NORM_MAX         ? diagops_impl_maxima_for(&w, dtype)
     : norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_squares_for(&w, dtype)
     : by_columns                     ? diagops_impl_column_sums_for(&w, dtype)
                                      : diagops_impl_row_sums_for(&w, dtype))(&w);
}

DIAGOPS_IMPL_END

#endif
