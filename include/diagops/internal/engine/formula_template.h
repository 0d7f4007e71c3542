/* A template for each kind of number: the loops that apply a formula, one element at a time. See call/instances.h. */
#ifdef DGOP_NAME

/* The loops take their formula as a constant pointer, and the compiler inlines it. */
typedef DGOP_NUMBER (*DGOP_NAME(dgop_formula))(DGOP_NUMBER src, DGOP_NUMBER dst, DGOP_NUMBER alpha, DGOP_NUMBER beta);

DGOP_INLINE void DGOP_NAME(dgop_compute)(DGOP_NAME(dgop_formula) formula, dgop_usage usage, uint8_t *dst,
                                         const uint8_t *src, DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(usage & DGOP_SRC_IS_DST ? dst : src);
    DGOP_NAME(dgop_store)(dst, formula(x, usage & DGOP_READS_DST ? DGOP_NAME(dgop_load)(dst) : x, alpha, beta));
}

/* Computes the first element of a row. */
DGOP_INLINE void DGOP_NAME(dgop_compute_first)(DGOP_NAME(dgop_formula) formula, dgop_usage usage,
                                               const dgop_formula_row *row, DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    DGOP_NAME(dgop_compute)
    (formula, usage, row->at.dst, row->at.src,
     usage & DGOP_ALPHA_BY_ELEMENT ? DGOP_NAME(dgop_load)(row->alpha.data) : alpha,
     usage & DGOP_BETA_BY_ELEMENT ? DGOP_NAME(dgop_load)(row->beta.data) : beta);
}

/* Computes a row that has elements, with any steps. Its last iteration has a test after each element. */
DGOP_INLINE void DGOP_NAME(dgop_compute_line)(DGOP_NAME(dgop_formula) formula, dgop_usage usage, dgop_formula_row row,
                                              DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    while (row.at.line.count > DGOP_PER_ITERATION) {
        DGOP_HIDE(row.at.line.count); /* or GCC finds where the loop ends by multiplying */
        DGOP_UNROLL
        for (int64_t n = 0; n < DGOP_PER_ITERATION; ++n) {
            DGOP_NAME(dgop_compute_first)(formula, usage, &row, alpha, beta);
            dgop_skip_elements(&row, 1);
        }
    }
    DGOP_UNROLL
    for (int64_t n = 0; n < DGOP_PER_ITERATION; ++n) {
        DGOP_NAME(dgop_compute_first)(formula, usage, &row, alpha, beta);
        if (row.at.line.count == 1) break;
        dgop_skip_elements(&row, 1);
    }
}

#if DGOP_FAST_KERNELS && !DGOP_USES_VEC
/* Computes a row in which all that changes is contiguous. This is the loop that compilers vectorise. */
DGOP_INLINE void DGOP_NAME(dgop_compute_run)(DGOP_NAME(dgop_formula) formula, dgop_usage usage, dgop_formula_row row,
                                             DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    for (int64_t at = 0; at < row.at.line.count * DGOP_WIDTH; at += DGOP_WIDTH) DGOP_NAME(dgop_compute)
    (formula, usage, row.at.dst + at, row.at.src + at,
     usage & DGOP_ALPHA_BY_ELEMENT ? DGOP_NAME(dgop_load)(row.alpha.data + at) : alpha,
     usage & DGOP_BETA_BY_ELEMENT ? DGOP_NAME(dgop_load)(row.beta.data + at) : beta);
}

/* Computes a sweeper's walk. `runs` is a constant. It says that all that changes along a row is contiguous. */
DGOP_INLINE void DGOP_NAME(dgop_compute_rows)(const dgop_walk *w, DGOP_NAME(dgop_formula) formula, dgop_usage usage,
                                              bool runs) {
    DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(w->factors[0].data);
    DGOP_NUMBER beta = DGOP_NAME(dgop_load)(w->factors[1].data);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_formula_row row = dgop_first_formula_row(w, b, usage);
        do {
            if (usage & DGOP_ALPHA_BY_ROW) alpha = DGOP_NAME(dgop_load)(row.alpha.data);
            if (usage & DGOP_BETA_BY_ROW) beta = DGOP_NAME(dgop_load)(row.beta.data);
            if (!runs)
                DGOP_NAME(dgop_compute_line)(formula, usage, row, alpha, beta);
            else if (DGOP_IN_PLACE_LOOPS && !(usage & (DGOP_SRC_IS_DST | DGOP_READS_DST)) && row.at.src == row.at.dst)
                DGOP_NAME(dgop_compute_run)(formula, usage | DGOP_SRC_IS_DST, row, alpha, beta);
            else
                DGOP_NAME(dgop_compute_run)(formula, usage, row, alpha, beta);
        } while (dgop_next_formula_row(w, &row, usage));
    }
}
#endif

#endif
