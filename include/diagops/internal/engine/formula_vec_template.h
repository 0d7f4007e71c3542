/* A template for f32 and f64: the loops that apply a formula to vecs. See call/instances.h. */
#ifdef DGOP_NAME

typedef dgop_vec (*DGOP_VEC(dgop_formula))(dgop_vec src, dgop_vec dst, dgop_vec alpha, dgop_vec beta);

/* A formula at work on one row. It lives in registers. */
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    dgop_vec alpha, beta;
    DGOP_VEC(dgop_formula) formula;
    dgop_reads reads;
    dgop_formula_row row;
} DGOP_VEC(dgop_computation);

/* The results for `size` bytes at an offset in a contiguous row. The size is a constant power of two. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_evaluate)(const DGOP_VEC(dgop_computation) * c, int64_t at, int64_t size) {
    const dgop_vec src = dgop_load_partial(c->row.src + at, size);
    return c->formula(src, c->reads.dst ? dgop_load_partial(c->row.dst + at, size) : src,
                      c->reads.alpha == DGOP_BY_ELEMENT ? dgop_load_partial(c->row.alpha + at, size) : c->alpha,
                      c->reads.beta == DGOP_BY_ELEMENT ? dgop_load_partial(c->row.beta + at, size) : c->beta);
}

DGOP_INLINE void DGOP_VEC(dgop_compute_piece)(const DGOP_VEC(dgop_computation) * c, int64_t at, int64_t size) {
    dgop_store_vec(c->row.dst + at, DGOP_VEC(dgop_evaluate)(c, at, size), size);
}

/* Computes a contiguous row. A short one is whole vecs, and then a piece for each bit of the rest. A long one is
 * aligned vecs between two that overlap them, and which are therefore computed first.
 *
 *   short   [====][====][==][=]        long   [aaaa]           [zzzz]
 *                                               [====][====][====]  */
DGOP_INLINE void DGOP_VEC(dgop_compute_run)(const DGOP_VEC(dgop_computation) * c) {
    const int64_t size = DGOP_VEC_BYTES;
    const int64_t bytes = c->row.line.count * DGOP_WIDTH;
    if (DGOP_LIKELY(bytes <= DGOP_ALIGNED_VECTORS * size)) {
        for (int64_t at = 0; at + size <= bytes; at += size) DGOP_VEC(dgop_compute_piece)(c, at, size);
        if (size > 16 && bytes & 16) DGOP_VEC(dgop_compute_piece)(c, bytes & -32, 16);
        if (bytes & 8) DGOP_VEC(dgop_compute_piece)(c, bytes & -16, 8);
        if (DGOP_WIDTH == 4 && bytes & 4) DGOP_VEC(dgop_compute_piece)(c, bytes & -8, 4);
        return;
    }
    const dgop_vec first = DGOP_VEC(dgop_evaluate)(c, 0, size);
    const dgop_vec last = DGOP_VEC(dgop_evaluate)(c, bytes - size, size);
    int64_t at = (size - (int64_t)((uintptr_t)c->row.dst % DGOP_VEC_BYTES)) & -DGOP_WIDTH;
    for (; at < bytes - 2 * size; at += 2 * size) {
        const dgop_vec even = DGOP_VEC(dgop_evaluate)(c, at, size);
        const dgop_vec odd = DGOP_VEC(dgop_evaluate)(c, at + size, size);
        dgop_store_vec(c->row.dst + at, even, size);
        dgop_store_vec(c->row.dst + at + size, odd, size);
    }
    if (at < bytes - size) DGOP_VEC(dgop_compute_piece)(c, at, size);
    dgop_store_vec(c->row.dst, first, size);
    dgop_store_vec(c->row.dst + bytes - size, last, size);
}

/* Computes a row of at least a vec that is contiguous in the destination alone. Its last vec moves back, and so is
 * computed first. */
DGOP_INLINE void DGOP_VEC(dgop_compute_gathered)(const DGOP_VEC(dgop_computation) * c) {
    const dgop_formula_row *const row = &c->row;
    const int64_t per_vec = DGOP_VEC_BYTES / DGOP_WIDTH;
    const int64_t last = row->line.count - per_vec;
    dgop_vec end = dgop_zero_vec();
    for (int64_t next = 0, n = last; next < last + per_vec; n = next, next += per_vec) {
        const dgop_vec src = DGOP_VEC(dgop_gather)(row->src + n * row->line.from, row->line.from);
        const dgop_vec result = c->formula(
            src, c->reads.dst ? dgop_load_vec(row->dst + n * DGOP_WIDTH) : src,
            c->reads.alpha == DGOP_BY_ELEMENT ? DGOP_VEC(dgop_gather)(row->alpha + n * row->alpha_step, row->alpha_step)
                                              : c->alpha,
            c->reads.beta == DGOP_BY_ELEMENT ? DGOP_VEC(dgop_gather)(row->beta + n * row->beta_step, row->beta_step)
                                             : c->beta);
        if (next == 0)
            end = result;
        else
            dgop_store_vec(row->dst + n * DGOP_WIDTH, result, DGOP_VEC_BYTES);
    }
    dgop_store_vec(row->dst + last * DGOP_WIDTH, end, DGOP_VEC_BYTES);
}

/* Computes a sweeper's walk whose rows are contiguous in the destination. `runs` is a constant, and says that all else
 * that changes along a row is contiguous too. */
DGOP_INLINE void DGOP_VEC(dgop_compute_rows)(const dgop_walk *w, DGOP_VEC(dgop_formula) formula, dgop_reads reads,
                                             bool runs) {
    DGOP_VEC(dgop_computation) c;
    c.formula = formula;
    c.reads = reads;
    c.alpha = dgop_splat_vec(w->factors[0].data, DGOP_WIDTH);
    c.beta = dgop_splat_vec(w->factors[1].data, DGOP_WIDTH);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor cursor = dgop_first_row(w, b);
        do {
            c.row = dgop_formula_row_at(w, b, &cursor);
            if (reads.alpha == DGOP_BY_ROW) c.alpha = dgop_splat_vec(c.row.alpha, DGOP_WIDTH);
            if (reads.beta == DGOP_BY_ROW) c.beta = dgop_splat_vec(c.row.beta, DGOP_WIDTH);
            if (runs)
                DGOP_VEC(dgop_compute_run)(&c);
            else if (c.row.line.count >= DGOP_VEC_BYTES / DGOP_WIDTH)
                DGOP_VEC(dgop_compute_gathered)(&c);
            else
                for (; c.row.line.count > 0; --c.row.line.count) {
                    DGOP_VEC(dgop_compute_piece)(&c, 0, DGOP_WIDTH);
                    if (c.row.line.count == 1) break;
                    c.row.dst += DGOP_WIDTH;
                    c.row.src += c.row.line.from;
                    c.row.alpha += c.row.alpha_step;
                    c.row.beta += c.row.beta_step;
                }
        } while (dgop_next_row(w, &cursor));
    }
}

#endif
