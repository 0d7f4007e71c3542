/* The kernels that compute on a band or a diagonal. Each is a formula, swept. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_BANDS_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_BANDS_H

#include "../../run/instances.h"
#include "../../run/share.h"
#include "line.h"

DIAGOPS_IMPL_BEGIN

/* A sum is taken in place. Its p is the walk's source if `by_source`, and otherwise, as in every product, alpha. */
DIAGOPS_IMPL_INLINE void diagops_impl_compute_rows(const diagops_impl_walk *w, diagops_impl_formula formula,
                                                   bool by_source, bool runs, diagops_dtype dtype) {
    const diagops_impl_element alpha =
        diagops_impl_held(by_source ? diagops_impl_zero() : w->job->alpha, diagops_impl_width(dtype));
    const diagops_impl_element beta = diagops_impl_held(
        formula == DIAGOPS_IMPL_BLEND ? w->job->beta : diagops_impl_zero(), diagops_impl_width(dtype));
    const diagops_impl_factor q = diagops_impl_factor_of(beta.bytes, 0, false);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const diagops_impl_range cols = formula == DIAGOPS_IMPL_PLUS
                                                ? diagops_impl_range_of(0, w->cols.count)
                                                : diagops_impl_cols_of(w, i); /* a diagonal is a box */
            uint8_t *const dst = diagops_impl_dst_at(w, b, i, cols.begin);
            const uint8_t *const src = diagops_impl_src_at(w, b, i, cols.begin);
            const diagops_impl_factor p = by_source ? diagops_impl_factor_of(src, w->cols.from, true)
                                                    : diagops_impl_factor_of(alpha.bytes, 0, false);
            diagops_impl_compute_line(formula, dst, formula == DIAGOPS_IMPL_PLUS ? dst : src,
                                      diagops_impl_axis_of(cols.end - cols.begin, w->cols.to,
                                                           formula == DIAGOPS_IMPL_PLUS ? w->cols.to : w->cols.from),
                                      p, q, runs, dtype);
        }
    }
}

#define DIAGOPS_IMPL_FORMULA_SWEEPER(name, formula, by_source)                                    \
    DIAGOPS_IMPL_INLINE void name(const diagops_impl_walk *w, diagops_dtype dtype) {              \
        if (w->cols.to == diagops_impl_width(dtype) && w->cols.from == diagops_impl_width(dtype)) \
            diagops_impl_compute_rows(w, formula, by_source, true, dtype);                        \
        else                                                                                      \
            diagops_impl_compute_rows(w, formula, by_source, false, dtype);                       \
    }                                                                                             \
    DIAGOPS_IMPL_PER_TYPE(name, diagops_impl_sweeper, diagops_impl_walk)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_shifter, DIAGOPS_IMPL_PLUS, false)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_adder, DIAGOPS_IMPL_PLUS, true)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_scaler, DIAGOPS_IMPL_TIMES, false)
DIAGOPS_IMPL_FORMULA_SWEEPER(diagops_impl_blender, DIAGOPS_IMPL_BLEND, false)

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

DIAGOPS_IMPL_INLINE void diagops_impl_scale_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_sweep_job(job, diagops_impl_width(dtype), diagops_impl_scaler_for(dtype));
}

DIAGOPS_IMPL_INLINE void diagops_impl_stretch_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_scale_kernel(job, dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_axpby_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_sweep_job(job, diagops_impl_width(dtype),
                           diagops_impl_equals_zero(job->beta, dtype) ? diagops_impl_scaler_for(dtype)
                                                                      : diagops_impl_blender_for(dtype));
}

DIAGOPS_IMPL_END

#endif
