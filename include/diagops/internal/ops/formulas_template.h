/* A template for each kind of number: the calls that apply a formula to a diagonal or a band. See call/instances.h. */
#ifdef DGOP_NAME

#define DGOP_SHIFT(OF) OF(dgop_add)(dst, alpha)
#define DGOP_ADD(OF) OF(dgop_add)(dst, src)
#define DGOP_SCALE(OF) OF(dgop_multiply)(alpha, src)
#define DGOP_AXPBY(OF) OF(dgop_add)(OF(dgop_multiply)(alpha, src), OF(dgop_multiply)(beta, dst))
DGOP_FORMULA(dgop_shift_formula, DGOP_SHIFT)
DGOP_FORMULA(dgop_add_formula, DGOP_ADD)
DGOP_FORMULA(dgop_scale_formula, DGOP_SCALE)
DGOP_FORMULA(dgop_axpby_formula, DGOP_AXPBY)

/* The plain loop of a formula on a diagonal. Its source is the job's vector, or else the diagonal itself. */
DGOP_INLINE void DGOP_NAME(dgop_diagonal_loop)(const dgop_job *job, DGOP_NAME(dgop_formula) formula, bool by_vector) {
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(by_vector ? dgop_zero() : job->alpha);
    const int64_t length = dgop_length(job->dst.m.rows, job->dst.m.cols, job->band.lo);
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DGOP_FOR(n, 0, length) {
            uint8_t *const dst = dgop_on_diagonal(&job->dst, b, job->band.lo, n, DGOP_WIDTH);
            DGOP_NAME(dgop_compute)
            (formula, true, dst, by_vector ? dgop_at(&job->src, b, 0, n, DGOP_WIDTH) : dst, alpha, alpha);
        }
    }
}

/* One diagonal of any length is small: it is done in less time than it takes to call a kernel. */
DGOP_INLINE bool DGOP_NAME(dgop_try_small_diagonal)(const dgop_job *job, DGOP_NAME(dgop_formula) formula,
                                                    bool by_vector) {
    dgop_axis line = dgop_diagonal_line(job, true, DGOP_WIDTH);
    if (!DGOP_LIKELY(line.count > 0)) return true;
    if (!by_vector) line.from = line.to;
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(by_vector ? dgop_zero() : job->alpha);
    uint8_t *const dst = dgop_on_diagonal(&job->dst, 0, job->band.lo, 0, DGOP_WIDTH);
    const dgop_formula_row row = {dst, by_vector ? job->src.data : dst, NULL, NULL, line, 0, 0};
    DGOP_NAME(dgop_compute_line)(formula, dgop_reads_of(true, DGOP_NEVER, DGOP_NEVER), row, alpha, alpha);
    return true;
}

/* The plain loop of a formula on a band. */
DGOP_INLINE void DGOP_NAME(dgop_formula_loop)(const dgop_job *job, DGOP_NAME(dgop_formula) formula, bool reads_dst) {
    const DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(dgop_constant_factor(job->alpha).data);
    const DGOP_NUMBER beta = DGOP_NAME(dgop_load)(dgop_constant_factor(job->beta).data);
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, DGOP_WIDTH);
    if (dgop_signature_of(job->call)->src == DGOP_NOTHING) dgop_read_itself(&w);
    dgop_orient(&w);
    const dgop_range rows = dgop_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DGOP_FOR(i, rows.begin, rows.end) {
            const dgop_range cols = dgop_cols_of(&w, i);
            DGOP_FOR_INNER(j, cols.begin, cols.end)
                DGOP_NAME(dgop_compute)
                (formula, reads_dst, dgop_dst_at(&w, b, i, j), dgop_src_at(&w, b, i, j), alpha, beta);
        }
    }
}

/* With a beta of zero, band_axpby does not read dst, and is band_scale from a source. */
DGOP_INLINE void DGOP_NAME(dgop_band_axpby_loop)(const dgop_job *job) {
    if (dgop_equals_zero(job->beta, DGOP_DTYPE, DGOP_WIDTH))
        DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_scale_formula), false);
    else
        DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_axpby_formula), true);
}

#if DGOP_FAST_KERNELS
/* Defines the sweeper of a formula with constant factors. Its contiguous rows go by vecs, or through the sweeper of
 * f32, or by the loop that compilers vectorise. */
#if DGOP_USES_VEC
#define DGOP_SWEEPER(sweeper, formula, reads_dst)                              \
    DGOP_OUTLINE void DGOP_NAME(sweeper)(const dgop_walk *DGOP_RESTRICT w) {   \
        const dgop_reads reads = {reads_dst, DGOP_NEVER, DGOP_NEVER};          \
        if (w->cols.to != DGOP_WIDTH)                                          \
            DGOP_NAME(dgop_compute_rows)(w, DGOP_NAME(formula), reads, false); \
        else if (w->cols.from == DGOP_WIDTH)                                   \
            DGOP_VEC(dgop_compute_rows)(w, DGOP_VEC(formula), reads, true);    \
        else                                                                   \
            DGOP_VEC(dgop_compute_rows)(w, DGOP_VEC(formula), reads, false);   \
    }
#elif DGOP_IS_STAGED
#define DGOP_SWEEPER(sweeper, formula, reads_dst)                                                                     \
    DGOP_OUTLINE void DGOP_NAME(sweeper)(const dgop_walk *DGOP_RESTRICT w) {                                          \
        if (dgop_repays_staging(w))                                                                                   \
            dgop_compute_staged(w, reads_dst, DGOP_KIND_F32(sweeper), DGOP_NAME(dgop_widen), DGOP_NAME(dgop_narrow)); \
        else                                                                                                          \
            DGOP_NAME(dgop_compute_rows)                                                                              \
            (w, DGOP_NAME(formula), dgop_reads_of(reads_dst, DGOP_NEVER, DGOP_NEVER), false);                         \
    }
#else
#define DGOP_SWEEPER(sweeper, formula, reads_dst)                              \
    DGOP_OUTLINE void DGOP_NAME(sweeper)(const dgop_walk *DGOP_RESTRICT w) {   \
        const dgop_reads reads = {reads_dst, DGOP_NEVER, DGOP_NEVER};          \
        if (dgop_is_contiguous(w))                                             \
            DGOP_NAME(dgop_compute_rows)(w, DGOP_NAME(formula), reads, true);  \
        else                                                                   \
            DGOP_NAME(dgop_compute_rows)(w, DGOP_NAME(formula), reads, false); \
    }
#endif
DGOP_SWEEPER(dgop_shift_sweeper, dgop_shift_formula, true)
DGOP_SWEEPER(dgop_add_sweeper, dgop_add_formula, true)
DGOP_SWEEPER(dgop_scale_sweeper, dgop_scale_formula, false)
DGOP_SWEEPER(dgop_axpby_sweeper, dgop_axpby_formula, true)
#undef DGOP_SWEEPER

DGOP_INLINE dgop_sweeper DGOP_NAME(dgop_band_axpby_sweeper)(const dgop_job *job) {
    return dgop_equals_zero(job->beta, DGOP_DTYPE, DGOP_WIDTH) ? DGOP_NAME(dgop_scale_sweeper)
                                                               : DGOP_NAME(dgop_axpby_sweeper);
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_shift_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_shift_formula), false)) return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_shift_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_scale_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_scale_formula), false)) return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_scale_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_add_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_add_formula), true)) return;
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_add_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_scale_kernel)(const dgop_job *job) {
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_scale_sweeper));
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_axpby_kernel)(const dgop_job *job) {
    dgop_sweep_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_band_axpby_sweeper)(job));
}
#endif

DGOP_OP(dgop_diag_shift_route, dgop_diag_shift_kernel,
        DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_shift_formula), false),
        DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_shift_formula), false))
DGOP_OP(dgop_diag_scale_route, dgop_diag_scale_kernel,
        DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_scale_formula), false),
        DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_scale_formula), false))
DGOP_OP(dgop_diag_add_route, dgop_diag_add_kernel,
        DGOP_NAME(dgop_diagonal_loop)(job, DGOP_NAME(dgop_add_formula), true),
        DGOP_NAME(dgop_try_small_diagonal)(job, DGOP_NAME(dgop_add_formula), true))
DGOP_OP(dgop_band_scale_route, dgop_band_scale_kernel,
        DGOP_NAME(dgop_formula_loop)(job, DGOP_NAME(dgop_scale_formula), false),
        DGOP_IF_FAST(dgop_try_small_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_scale_sweeper))))
DGOP_OP(dgop_band_axpby_route, dgop_band_axpby_kernel, DGOP_NAME(dgop_band_axpby_loop)(job),
        DGOP_IF_FAST(dgop_try_small_formula(job, DGOP_WIDTH, DGOP_NAME(dgop_band_axpby_sweeper)(job))))

#endif
