/* A template for each kind of number: the loops that apply a formula, one element at a time. See call/instances.h. */
#ifdef DGOP_NAME

/* The loops take their formula as a constant pointer, and the compiler inlines it. */
typedef DGOP_NUMBER (*DGOP_NAME(dgop_formula))(DGOP_NUMBER src, DGOP_NUMBER dst, DGOP_NUMBER alpha, DGOP_NUMBER beta);

DGOP_INLINE void DGOP_NAME(dgop_compute)(DGOP_NAME(dgop_formula) formula, bool reads_dst, uint8_t *dst,
                                         const uint8_t *src, DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    const DGOP_NUMBER x = DGOP_NAME(dgop_load)(src);
    DGOP_NAME(dgop_store)(dst, formula(x, reads_dst ? DGOP_NAME(dgop_load)(dst) : x, alpha, beta));
}

/* Computes a row that has elements, with any steps. A test after each element needs no second loop for a rest. */
DGOP_INLINE void DGOP_NAME(dgop_compute_line)(DGOP_NAME(dgop_formula) formula, dgop_reads reads, dgop_formula_row row,
                                              DGOP_NUMBER alpha, DGOP_NUMBER beta) {
    for (;; row.line.count -= DGOP_PER_TURN) {
        DGOP_UNROLL
        for (int64_t done = 1; done <= DGOP_PER_TURN; ++done, row.dst += row.line.to, row.src += row.line.from) {
            if (reads.alpha == DGOP_BY_ELEMENT) alpha = DGOP_NAME(dgop_load)(row.alpha);
            if (reads.beta == DGOP_BY_ELEMENT) beta = DGOP_NAME(dgop_load)(row.beta);
            DGOP_NAME(dgop_compute)(formula, reads.dst, row.dst, row.src, alpha, beta);
            if (!DGOP_LIKELY(done < row.line.count)) return;
            if (reads.alpha == DGOP_BY_ELEMENT) row.alpha += row.alpha_step;
            if (reads.beta == DGOP_BY_ELEMENT) row.beta += row.beta_step;
        }
    }
}

#if DGOP_FAST_KERNELS
/* Computes a sweeper's walk. `runs` is a constant. It says that all that changes along a row is contiguous, and selects
 * the loop that compilers vectorise. */
DGOP_INLINE void DGOP_NAME(dgop_compute_rows)(const dgop_walk *w, DGOP_NAME(dgop_formula) formula, dgop_reads reads,
                                              bool runs) {
    DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(w->factors[0].data);
    DGOP_NUMBER beta = DGOP_NAME(dgop_load)(w->factors[1].data);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor cursor = dgop_first_row(w, b);
        do {
            const dgop_formula_row row = dgop_formula_row_at(w, b, &cursor);
            if (reads.alpha == DGOP_BY_ROW) alpha = DGOP_NAME(dgop_load)(row.alpha);
            if (reads.beta == DGOP_BY_ROW) beta = DGOP_NAME(dgop_load)(row.beta);
            if (!runs) DGOP_NAME(dgop_compute_line)(formula, reads, row, alpha, beta);
            for (int64_t at = 0; runs && at < row.line.count * DGOP_WIDTH; at += DGOP_WIDTH)
                DGOP_NAME(dgop_compute)
                (formula, reads.dst, row.dst + at, row.src + at,
                 reads.alpha == DGOP_BY_ELEMENT ? DGOP_NAME(dgop_load)(row.alpha + at) : alpha,
                 reads.beta == DGOP_BY_ELEMENT ? DGOP_NAME(dgop_load)(row.beta + at) : beta);
        } while (dgop_next_row(w, &cursor));
    }
}
#endif

#endif
