/* A template for each kind of number: the calls that apply a formula to a diagonal or a band. See call/instances.h. */
#ifdef DGOP_NAME

#define DGOP_SHIFT(OF) OF(dgop_add)(src, alpha)
#define DGOP_ADD(OF) OF(dgop_add)(dst, src)
#define DGOP_SCALE(OF) OF(dgop_multiply)(alpha, src)
#define DGOP_AXPBY(OF) OF(dgop_add)(OF(dgop_multiply)(alpha, src), OF(dgop_multiply)(beta, dst))
DGOP_DEFINE_FORMULA(dgop_shift_formula, DGOP_SHIFT)
DGOP_DEFINE_FORMULA(dgop_add_formula, DGOP_ADD)
DGOP_DEFINE_FORMULA(dgop_scale_formula, DGOP_SCALE)
DGOP_DEFINE_FORMULA(dgop_axpby_formula, DGOP_AXPBY)

/* The plain loop of a formula on a diagonal. It works in place with alpha, or else takes the job's vector as source. */
DGOP_INLINE void DGOP_NAME(dgop_diagonal_loop)(const dgop_job *job, DGOP_NAME(dgop_formula) formula, dgop_usage usage) {
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(usage & DGOP_SRC_IS_DST ? job->alpha : dgop_zero());
    const int64_t length = dgop_length(job->dst.m.rows, job->dst.m.cols, job->band.lo);
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DGOP_FOR(n, 0, length) {
            uint8_t *const dst = dgop_on_diagonal(&job->dst, b, job->band.lo, n, DGOP_WIDTH);
            DGOP_NAME(dgop_compute)
            (formula, usage, dst, usage & DGOP_SRC_IS_DST ? dst : dgop_at(&job->src, b, 0, n, DGOP_WIDTH), alpha,
             alpha);
        }
    }
}

/* One diagonal is done in less time than it takes to call a kernel. A small float is left to a compiled kernel, which
 * may have instructions to convert it, or to staging. */
DGOP_INLINE bool DGOP_NAME(dgop_try_small_diagonal)(const dgop_job *job, DGOP_NAME(dgop_formula) formula,
                                                    dgop_usage usage) {
    const dgop_axis line = dgop_diagonal_line(job, true, DGOP_WIDTH);
    if (!DGOP_LIKELY(line.count > 0)) return true;
    if (DGOP_IS_STAGED && (!DGOP_FAST_KERNELS || dgop_stages_line(line.count, false, DGOP_DTYPE))) return false;
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(usage & DGOP_SRC_IS_DST ? job->alpha : dgop_zero());
    uint8_t *const dst = dgop_on_diagonal(&job->dst, 0, job->band.lo, 0, DGOP_WIDTH);
    const dgop_formula_row row = {{dst, usage & DGOP_SRC_IS_DST ? dst : job->src.data, line, 0},
                                  dgop_constant_factor(NULL),
                                  dgop_constant_factor(NULL)};
    DGOP_NAME(dgop_compute_line)(formula, usage, row, alpha, alpha);
    return true;
}

/* The plain loop of a formula on a band. */
DGOP_INLINE void DGOP_NAME(dgop_formula_loop)(const dgop_job *job, DGOP_NAME(dgop_formula) formula, dgop_usage usage) {
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(job->alpha);
    const DGOP_NUMBER beta = DGOP_NAME(dgop_load)(dgop_constant_factor(job->beta).data);
    dgop_walk w;
    dgop_formula_walk_of(&w, job, DGOP_WIDTH);
    dgop_orient(&w);
    const dgop_range rows = dgop_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        /* GCC would vectorise across matrices, and compute on elements outside the band, which raises flags. */
        if (w.batch.count > 1) DGOP_HIDE(b);
        DGOP_FOR(i, rows.begin, rows.end) {
            const dgop_range cols = dgop_cols_of(&w, i);
            DGOP_FOR_INNER(j, cols.begin, cols.end) DGOP_NAME(dgop_compute)
            (formula, usage, dgop_dst_at(&w, b, i, j), dgop_src_at(&w, b, i, j), alpha, beta);
        }
    }
}

/* With a beta of zero, band_axpby does not read dst, and is band_scale from a source. */
DGOP_INLINE void DGOP_NAME(dgop_band_axpby_loop)(const dgop_job *job) {
    if (dgop_equals_zero(job->beta, DGOP_DTYPE, DGOP_WIDTH))
        DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_scale_formula), 0);
    else
        DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_axpby_formula), DGOP_READS_DST);
}

#if DGOP_FAST_KERNELS
DGOP_DEFINE_SWEEPER(dgop_diag_shift_sweeper, dgop_shift_formula, DGOP_IS_BOX | DGOP_SRC_IS_DST)
DGOP_DEFINE_SWEEPER(dgop_diag_scale_sweeper, dgop_scale_formula, DGOP_IS_BOX | DGOP_SRC_IS_DST)
DGOP_DEFINE_SWEEPER(dgop_diag_add_sweeper, dgop_add_formula, DGOP_IS_BOX | DGOP_READS_DST)
DGOP_DEFINE_SWEEPER(dgop_band_scale_sweeper, dgop_scale_formula, 0)
DGOP_DEFINE_SWEEPER(dgop_band_axpby_sweeper, dgop_axpby_formula, DGOP_READS_DST)

#if DGOP_USES_VEC
DGOP_OUTLINE void DGOP_NAME(dgop_band_scale_triangles)(const dgop_triangles *DGOP_RESTRICT triangles, const void *alpha,
                                                       const void *beta) {
    DGOP_VEC(dgop_compute_triangles)(triangles, DGOP_VEC(dgop_scale_formula), 0, alpha, beta);
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_axpby_triangles)(const dgop_triangles *DGOP_RESTRICT triangles, const void *alpha,
                                                       const void *beta) {
    if (dgop_equals_zero(beta, DGOP_DTYPE, DGOP_WIDTH))
        DGOP_NAME(dgop_band_scale_triangles)(triangles, alpha, beta);
    else
        DGOP_VEC(dgop_compute_triangles)(triangles, DGOP_VEC(dgop_axpby_formula), DGOP_READS_DST, alpha, beta);
}
#endif

DGOP_OUTLINE void DGOP_NAME(dgop_diag_shift_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_shift_formula), DGOP_SRC_IS_DST))
        return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_diag_shift_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_scale_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_scale_formula), DGOP_SRC_IS_DST))
        return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_diag_scale_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_add_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_add_formula), DGOP_READS_DST))
        return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_diag_add_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_scale_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (!dgop_is_shared(job) && DGOP_TRY_TRIANGLES(dgop_band_scale_triangles)) return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_band_scale_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_axpby_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (!dgop_is_shared(job) && DGOP_TRY_TRIANGLES(dgop_band_axpby_triangles)) return;
    dgop_sweep_formula(job, DGOP_WIDTH,
                       dgop_equals_zero(job->beta, DGOP_DTYPE, DGOP_WIDTH) ? DGOP_NAME(dgop_band_scale_sweeper)
                                                                           : DGOP_NAME(dgop_band_axpby_sweeper));
}
#endif

DGOP_DEFINE_ROUTE(dgop_diag_shift_route, dgop_diag_shift_kernel,
                  DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_shift_formula), DGOP_SRC_IS_DST),
                  DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_shift_formula), DGOP_SRC_IS_DST))
DGOP_DEFINE_ROUTE(dgop_diag_scale_route, dgop_diag_scale_kernel,
                  DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_scale_formula), DGOP_SRC_IS_DST),
                  DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_scale_formula), DGOP_SRC_IS_DST))
DGOP_DEFINE_ROUTE(dgop_diag_add_route, dgop_diag_add_kernel,
                  DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_add_formula), DGOP_READS_DST),
                  DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_add_formula), DGOP_READS_DST))
DGOP_DEFINE_ROUTE(dgop_band_scale_route, dgop_band_scale_kernel,
                  DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_scale_formula), DGOP_SRC_IS_DST),
                  DGOP_TRY_TRIANGLES(dgop_band_scale_triangles))
DGOP_DEFINE_ROUTE(dgop_band_axpby_route, dgop_band_axpby_kernel, DGOP_NAME(dgop_band_axpby_loop)(job),
                  DGOP_TRY_TRIANGLES(dgop_band_axpby_triangles))

#endif
