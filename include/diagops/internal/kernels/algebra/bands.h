/* The kernels that compute on a band or a diagonal. Each is a formula, swept. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_BANDS_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_BANDS_H

#include "../../run/instances.h"
#include "../../run/share.h"
#include "line.h"
#include "tip.h"

DIAGOPS_IMPL_BEGIN

/* A band, from the walk's source. p and q are alpha and beta. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_band(const diagops_impl_walk *w, diagops_impl_formula formula, bool runs,
                                                   diagops_dtype dtype) {
    const diagops_impl_element alpha = diagops_impl_held(w->job->alpha, diagops_impl_width(dtype));
    const diagops_impl_element beta = diagops_impl_held(
        formula == DIAGOPS_IMPL_BLEND ? w->job->beta : diagops_impl_zero(), diagops_impl_width(dtype));
    for (int64_t b = 0; b < w->batch.count; ++b) {
        diagops_impl_cursor row = diagops_impl_first_row(w, b);
        do {
            diagops_impl_compute_line(formula, row.dst, row.src, row.line,
                                      diagops_impl_factor_of(alpha.bytes, 0, false),
                                      diagops_impl_factor_of(beta.bytes, 0, false), runs, dtype);
        } while (diagops_impl_next_row(w, &row));
    }
}

/* A diagonal, in place. It comes as a box. p is the walk's source if `by_source`, and otherwise alpha. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_diagonal(const diagops_impl_walk *w, diagops_impl_formula formula,
                                                       bool by_source, bool runs, diagops_dtype dtype) {
    const diagops_impl_element alpha =
        diagops_impl_held(by_source ? diagops_impl_zero() : w->job->alpha, diagops_impl_width(dtype));
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            uint8_t *const dst = diagops_impl_dst_at(w, b, i, 0);
            const diagops_impl_factor p =
                by_source ? diagops_impl_factor_of(diagops_impl_src_at(w, b, i, 0), w->cols.from, true)
                          : diagops_impl_factor_of(alpha.bytes, 0, false);
            diagops_impl_compute_line(formula, dst, dst, diagops_impl_axis_of(w->cols.count, w->cols.to, w->cols.to), p,
                                      diagops_impl_factor_of(diagops_impl_zero(), 0, false), runs, dtype);
        }
    }
}

#define DIAGOPS_IMPL_FORMULA_SWEEPER(name, compute, ...)                                          \
    DIAGOPS_IMPL_INLINE void name(const diagops_impl_walk *w, diagops_dtype dtype) {              \
        if (w->cols.to == diagops_impl_width(dtype) && w->cols.from == diagops_impl_width(dtype)) \
            compute(w, __VA_ARGS__, true, dtype);                                                 \
        else                                                                                      \
            compute(w, __VA_ARGS__, false, dtype);                                                \
    }                                                                                             \
    DIAGOPS_IMPL_PER_TYPE(name, diagops_impl_sweeper, diagops_impl_walk)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_shifter, diagops_impl_compute_diagonal, DIAGOPS_IMPL_PLUS, false)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_adder, diagops_impl_compute_diagonal, DIAGOPS_IMPL_PLUS, true)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_stretcher, diagops_impl_compute_diagonal, DIAGOPS_IMPL_TIMES, false)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_scaler, diagops_impl_compute_band, DIAGOPS_IMPL_TIMES)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_blender, diagops_impl_compute_band, DIAGOPS_IMPL_BLEND)

typedef struct {
    diagops_impl_tip tip;
    const void *alpha, *beta;
} diagops_impl_weighted_tip;

DIAGOPS_IMPL_INLINE void diagops_impl_compute_triangles(const diagops_impl_weighted_tip *triangle,
                                                        diagops_impl_formula formula, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    const diagops_impl_tip *const tip = &triangle->tip;
    const diagops_impl_factor constant = diagops_impl_factor_of(NULL, 0, false);
    diagops_impl_row row = {
        formula,
        NULL,
        NULL,
        constant,
        constant,
        diagops_impl_splat_real(triangle->alpha, dtype),
        diagops_impl_splat_real(formula == DIAGOPS_IMPL_BLEND ? triangle->beta : diagops_impl_zero(), dtype)};
    for (int64_t b = 0; b < tip->batch.count; ++b) {
        row.dst = tip->dst + b * tip->batch.to;
        row.src = tip->src + b * tip->batch.from;
        DIAGOPS_IMPL_UNROLL
        for (int64_t t = 1; t <= DIAGOPS_IMPL_TIP_ROWS; ++t) {
            diagops_impl_compute_few(&row, t, dtype);
            if (t == tip->rows.count) break;
            row.dst += tip->rows.to;
            row.src += tip->rows.from;
        }
        for (int64_t t = DIAGOPS_IMPL_TIP_ROWS + 1; t <= tip->rows.count; ++t) {
            diagops_impl_compute_pieces(&row, t, diagops_impl_real_count(dtype), dtype);
            if (t == tip->rows.count) break;
            row.dst += tip->rows.to;
            row.src += tip->rows.from;
        }
    }
#else
    (void)triangle, (void)formula, (void)dtype;
#endif
}

typedef void (*diagops_impl_triangle_computer)(const diagops_impl_weighted_tip *triangle);
#define DIAGOPS_IMPL_FORMULA_TRIANGLES(name, formula)                                               \
    DIAGOPS_IMPL_INLINE void name(const diagops_impl_weighted_tip *triangle, diagops_dtype dtype) { \
        diagops_impl_compute_triangles(triangle, formula, dtype);                                   \
    }                                                                                               \
    DIAGOPS_IMPL_PER_REAL(name, diagops_impl_triangle_computer, diagops_impl_weighted_tip)
DIAGOPS_IMPL_FORMULA_TRIANGLES(diagops_impl_scale_triangles, DIAGOPS_IMPL_TIMES)
DIAGOPS_IMPL_FORMULA_TRIANGLES(diagops_impl_blend_triangles, DIAGOPS_IMPL_BLEND)

/* Does a job whose band is a small triangle with contiguous rows. False if it is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_triangles_done(const diagops_impl_job *job, bool in_place, diagops_dtype dtype) {
    diagops_impl_weighted_tip triangle;
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, diagops_impl_width(dtype));
    if (in_place) diagops_impl_read_itself(&w);
    if (w.cols.to != w.width) diagops_impl_transpose_walk(&w);
    if (!diagops_impl_has_reals(dtype) || !diagops_impl_tip_of(&triangle.tip, &w, DIAGOPS_IMPL_TRIANGLE_SIDE, w.width))
        return false;
    triangle.alpha = job->alpha;
    triangle.beta = job->beta;
    (in_place || diagops_impl_equals_zero(job->beta, dtype) ? diagops_impl_scale_triangles_for(dtype)
                                                            : diagops_impl_blend_triangles_for(dtype))(&triangle);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_scale_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    return diagops_impl_triangles_done(job, true, dtype);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_axpby_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    return diagops_impl_triangles_done(job, false, dtype);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_sweep_job(const diagops_impl_job *job, int64_t width,
                                                 diagops_impl_sweeper sweeper) {
    diagops_impl_walk w;
    if (job->call == DIAGOPS_IMPL_DIAG_ADD)
        diagops_impl_diagonal_walk_of(&w, job, true, width);
    else
        diagops_impl_walk_of(&w, job, &job->dst.m, width);
    if (!w.src) diagops_impl_read_itself(&w);
    if (diagops_impl_is_shared(job)) diagops_impl_orient(&w);
    if (diagops_impl_take_share(&w)) diagops_impl_sweep(&w, sweeper);
}

DIAGOPS_IMPL_INLINE void diagops_impl_shift_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_sweep_job(job, diagops_impl_width(dtype), diagops_impl_shifter_for(dtype));
}

DIAGOPS_IMPL_INLINE void diagops_impl_add_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_sweep_job(job, diagops_impl_width(dtype), diagops_impl_adder_for(dtype));
}

DIAGOPS_IMPL_INLINE void diagops_impl_stretch_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_sweep_job(job, diagops_impl_width(dtype), diagops_impl_stretcher_for(dtype));
}

DIAGOPS_IMPL_INLINE void diagops_impl_scale_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    if (diagops_impl_is_shared(job) || !diagops_impl_triangles_done(job, true, dtype))
        diagops_impl_sweep_job(job, diagops_impl_width(dtype), diagops_impl_scaler_for(dtype));
}

DIAGOPS_IMPL_INLINE void diagops_impl_axpby_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    if (!diagops_impl_is_shared(job) && diagops_impl_triangles_done(job, false, dtype)) return;
    diagops_impl_sweep_job(job, diagops_impl_width(dtype),
                           diagops_impl_equals_zero(job->beta, dtype) ? diagops_impl_scaler_for(dtype)
                                                                      : diagops_impl_blender_for(dtype));
}

DIAGOPS_IMPL_END

#endif
