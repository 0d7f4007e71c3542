/* A template for each kind of number: diag_multiply. See call/instances.h. With one factor, it is band_scale's formula.
 */
#ifdef DGOP_NAME

#define DGOP_PRODUCT(OF) OF(dgop_multiply)(OF(dgop_multiply)(alpha, src), beta)
DGOP_DEFINE_FORMULA(dgop_product_formula, DGOP_PRODUCT)

DGOP_INLINE void DGOP_NAME(dgop_diag_multiply_loop)(const dgop_job *job) {
    const dgop_operand *const left = &job->extra[0];
    const dgop_operand *const right = &job->extra[1];
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DGOP_FOR(i, 0, job->dst.m.rows) {
            const DGOP_NUMBER alpha =
                DGOP_NAME(dgop_load)(left->data ? dgop_at(left, b, 0, i, DGOP_WIDTH) : dgop_zero());
            DGOP_FOR(j, 0, job->dst.m.cols) {
                uint8_t *const dst = dgop_at(&job->dst, b, i, j, DGOP_WIDTH);
                const uint8_t *const src = dgop_at(&job->src, b, i, j, DGOP_WIDTH);
                DGOP_NUMBER x = DGOP_NAME(dgop_load)(src);
                if (left->data) x = DGOP_NAME(dgop_multiply)(alpha, x);
                if (right->data)
                    x = DGOP_NAME(dgop_multiply)(x, DGOP_NAME(dgop_load)(dgop_at(right, b, 0, j, DGOP_WIDTH)));
                if (left->data || right->data)
                    DGOP_NAME(dgop_store)(dst, x);
                else
                    dgop_move_element(dst, src, DGOP_WIDTH);
            }
        }
    }
}

#if DGOP_FAST_KERNELS
/* The sweeper for one factor. Along a row it stays, or it is a line of its own. */
DGOP_OUTLINE void DGOP_NAME(dgop_one_factor_sweeper)(const dgop_walk *DGOP_RESTRICT w) {
    DGOP_TRY_STAGED(dgop_one_factor_sweeper, 0)
    const bool runs = !DGOP_IS_STAGED && dgop_is_contiguous(w);
    if (runs && w->factors[0].col_step == 0)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_scale_formula), DGOP_IS_BOX | DGOP_ALPHA_BY_ROW, true);
    else if (runs && w->factors[0].col_step == DGOP_WIDTH)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_scale_formula), DGOP_IS_BOX | DGOP_ALPHA_BY_ELEMENT, true);
    else
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_scale_formula), DGOP_IS_BOX | DGOP_ALPHA_BY_ELEMENT, false);
}

/* The sweeper for two factors. Unless its rows follow the batch, one of them stays along a row. */
DGOP_OUTLINE void DGOP_NAME(dgop_two_factors_sweeper)(const dgop_walk *DGOP_RESTRICT w) {
    DGOP_TRY_STAGED(dgop_two_factors_sweeper, 0)
    const dgop_usage by_rows = DGOP_IS_BOX | DGOP_ALPHA_BY_ROW | DGOP_BETA_BY_ELEMENT;
    const dgop_usage by_cols = DGOP_IS_BOX | DGOP_ALPHA_BY_ELEMENT | DGOP_BETA_BY_ROW;
    const dgop_usage by_elements = DGOP_IS_BOX | DGOP_ALPHA_BY_ELEMENT | DGOP_BETA_BY_ELEMENT;
    const int64_t left_step = w->factors[0].col_step;
    const int64_t right_step = w->factors[1].col_step;
    const bool runs = !DGOP_IS_STAGED && dgop_is_contiguous(w);
    (void)left_step, (void)right_step; /* a small float reads neither */
    if (runs && left_step == 0 && right_step == DGOP_WIDTH)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_product_formula), by_rows, true);
    else if (runs && left_step == DGOP_WIDTH && right_step == 0)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_product_formula), by_cols, true);
    else if (runs && left_step == DGOP_WIDTH && right_step == DGOP_WIDTH)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_product_formula), by_elements, true);
    else if (DGOP_USES_VEC && left_step == 0)
        DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(dgop_product_formula), by_rows, false);
    else
        DGOP_NAME(dgop_compute_rows)
    (w, DGOP_BOTH(dgop_product_formula), by_elements, false);
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_multiply_kernel)(const dgop_job *job) {
    if (dgop_is_single(job) && dgop_try_small_product(job, DGOP_WIDTH, DGOP_NAME(dgop_two_factors_sweeper))) return;
    dgop_sweep_product(job, DGOP_WIDTH, DGOP_NAME(dgop_one_factor_sweeper), DGOP_NAME(dgop_two_factors_sweeper));
}
#endif

DGOP_DEFINE_ROUTE(dgop_diag_multiply_route, dgop_diag_multiply_kernel, DGOP_NAME(dgop_diag_multiply_loop)(job),
                  DGOP_IF_FAST(dgop_try_small_product(job, DGOP_WIDTH, DGOP_NAME(dgop_two_factors_sweeper))))

#endif
