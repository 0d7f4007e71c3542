/* A template for f32 and f64: the loops that apply a formula to vecs. See call/instances.h. */
#ifdef DGOP_NAME

typedef dgop_vec (*DGOP_VEC(dgop_formula))(dgop_vec src, dgop_vec dst, dgop_vec alpha, dgop_vec beta);

/* A formula at work on one row. It lives in registers. */
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    dgop_vec alpha, beta;
    DGOP_VEC(dgop_formula) formula;
    dgop_usage usage;
    dgop_formula_row row;
} DGOP_VEC(dgop_computation);

/* The results for `size` bytes at an offset in a contiguous row. The size is a constant power of two. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_evaluate)(const DGOP_VEC(dgop_computation) * c, int64_t at, int64_t size) {
    const dgop_vec src = dgop_load_partial((c->usage & DGOP_SRC_IS_DST ? c->row.at.dst : c->row.at.src) + at, size);
    return c->formula(src, c->usage & DGOP_READS_DST ? dgop_load_partial(c->row.at.dst + at, size) : src,
                      c->usage & DGOP_ALPHA_BY_ELEMENT ? dgop_load_partial(c->row.alpha.data + at, size) : c->alpha,
                      c->usage & DGOP_BETA_BY_ELEMENT ? dgop_load_partial(c->row.beta.data + at, size) : c->beta);
}

DGOP_INLINE void DGOP_VEC(dgop_compute_piece)(const DGOP_VEC(dgop_computation) * c, int64_t at, int64_t size) {
    dgop_store_vec(c->row.at.dst + at, DGOP_VEC(dgop_evaluate)(c, at, size), size);
}

/* Computes what whole vecs leave of a contiguous row, with a piece for each bit of its length. */
DGOP_INLINE void DGOP_VEC(dgop_compute_rest)(const DGOP_VEC(dgop_computation) * c, int64_t bytes) {
    if (DGOP_VEC_BYTES > 16 && bytes & 16) DGOP_VEC(dgop_compute_piece)(c, bytes & -32, 16);
    if (bytes & 8) DGOP_VEC(dgop_compute_piece)(c, bytes & -16, 8);
    if (DGOP_WIDTH == 4 && bytes & 4) DGOP_VEC(dgop_compute_piece)(c, bytes & -8, 4);
}

/* Computes a contiguous row. The vecs at its ends may overlap others, and are therefore computed first. Those in the
 * middle of a long row are aligned.
 *
 *   short   [====][====]          long   [aaaa]           [zzzz]
 *                    [zzzz]                 [====][====][====]  */
DGOP_INLINE void DGOP_VEC(dgop_compute_run)(const DGOP_VEC(dgop_computation) * c, int64_t bytes) {
    const int64_t size = DGOP_VEC_BYTES;
    uint8_t *const dst = c->row.at.dst;
    if (!DGOP_LIKELY(bytes >= size)) {
        DGOP_VEC(dgop_compute_rest)(c, bytes & (size - 1));
        return;
    }
    const dgop_vec last = DGOP_VEC(dgop_evaluate)(c, bytes - size, size);
    if (DGOP_LIKELY(bytes <= DGOP_ALIGNED_VECTORS * size)) {
        for (int64_t at = 0; at < bytes - size; at += size) DGOP_VEC(dgop_compute_piece)(c, at, size);
    } else {
        const dgop_vec first = DGOP_VEC(dgop_evaluate)(c, 0, size);
        int64_t at = (size - (int64_t)((uintptr_t)dst % DGOP_VEC_BYTES)) & -DGOP_WIDTH;
        for (; at < bytes - 2 * size; at += 2 * size) {
            const dgop_vec even = DGOP_VEC(dgop_evaluate)(c, at, size);
            const dgop_vec odd = DGOP_VEC(dgop_evaluate)(c, at + size, size);
            dgop_store_vec(dst + at, even, size);
            dgop_store_vec(dst + at + size, odd, size);
        }
        if (at < bytes - size) DGOP_VEC(dgop_compute_piece)(c, at, size);
        dgop_store_vec(dst, first, size);
    }
    dgop_store_vec(dst + bytes - size, last, size);
}

/* Computes the first `count` elements, whole vecs, of a row that is contiguous in the destination. The two directions
 * are constants, for the source and for the factors, as dgop_gather takes them. */
DGOP_INLINE void DGOP_VEC(dgop_compute_gathered)(const DGOP_VEC(dgop_computation) * c, int64_t count,
                                                 int64_t src_direction, int64_t factor_direction) {
    const dgop_formula_row *const row = &c->row;
    for (int64_t n = 0; n < count; n += DGOP_VEC_BYTES / DGOP_WIDTH) {
        uint8_t *const dst = row->at.dst + n * DGOP_WIDTH;
        const dgop_vec src = DGOP_VEC(dgop_gather)(row->at.src, n, row->at.line.src_step, src_direction);
        const dgop_vec alpha = c->usage & DGOP_ALPHA_BY_ELEMENT
                                   ? DGOP_VEC(dgop_gather)(row->alpha.data, n, row->alpha.col_step, factor_direction)
                                   : c->alpha;
        const dgop_vec beta = c->usage & DGOP_BETA_BY_ELEMENT
                                  ? DGOP_VEC(dgop_gather)(row->beta.data, n, row->beta.col_step, factor_direction)
                                  : c->beta;
        dgop_store_vec(dst, c->formula(src, c->usage & DGOP_READS_DST ? dgop_load_vec(dst) : src, alpha, beta),
                       DGOP_VEC_BYTES);
    }
}

/* Computes what vecs can of a row that is contiguous in the destination, and returns how many elements. It leaves at
 * least one.
 */
DGOP_INLINE int64_t DGOP_VEC(dgop_compute_whole_vecs)(const DGOP_VEC(dgop_computation) * c) {
    const dgop_axis line = c->row.at.line;
    const int64_t count = (line.count - 1) & -(DGOP_VEC_BYTES / DGOP_WIDTH);
    const bool src_is_run = c->usage & (DGOP_ALPHA_BY_ELEMENT | DGOP_BETA_BY_ELEMENT) && line.src_step == DGOP_WIDTH;
    if (count == 0) return 0;
    if (src_is_run && dgop_factors_step(&c->row, c->usage, -DGOP_WIDTH))
        DGOP_VEC(dgop_compute_gathered)(c, count, 1, -1);
    else if (src_is_run)
        DGOP_VEC(dgop_compute_gathered)(c, count, 1, 0);
    else if (!dgop_factors_step(&c->row, c->usage, DGOP_WIDTH))
        return 0;
    else if (line.src_step == -DGOP_WIDTH)
        DGOP_VEC(dgop_compute_gathered)(c, count, -1, 1);
    else
        DGOP_VEC(dgop_compute_gathered)(c, count, 0, 1);
    return count;
}

/* Computes a sweeper's walk, with a formula for numbers and the same for vecs. `runs` is a constant, and says that all
 * that changes along a row is contiguous. */
DGOP_INLINE void DGOP_NAME(dgop_compute_rows)(const dgop_walk *w, DGOP_NAME(dgop_formula) formula,
                                              DGOP_VEC(dgop_formula) vec_formula, dgop_usage usage, bool runs) {
    DGOP_NUMBER alpha = DGOP_NAME(dgop_load)(w->factors[0].data);
    DGOP_NUMBER beta = DGOP_NAME(dgop_load)(w->factors[1].data);
    DGOP_VEC(dgop_computation) c;
    c.formula = vec_formula;
    c.usage = usage;
    for (int64_t b = 0; b < w->batch.count; ++b) {
        c.row = dgop_first_formula_row(w, b, usage);
        do {
            if (usage & DGOP_ALPHA_BY_ROW) alpha = DGOP_NAME(dgop_load)(c.row.alpha.data);
            if (usage & DGOP_BETA_BY_ROW) beta = DGOP_NAME(dgop_load)(c.row.beta.data);
            c.alpha = DGOP_VEC(dgop_splat)(alpha);
            c.beta = DGOP_VEC(dgop_splat)(beta);
            if (runs) {
                DGOP_VEC(dgop_compute_run)(&c, c.row.at.line.count * DGOP_WIDTH);
                continue;
            }
            dgop_formula_row rest = c.row;
            if (!(usage & DGOP_SRC_IS_DST) && w->cols.dst_step == DGOP_WIDTH)
                dgop_skip_elements(&rest, DGOP_VEC(dgop_compute_whole_vecs)(&c));
            DGOP_NAME(dgop_compute_line)(formula, usage, rest, alpha, beta);
        } while (dgop_next_formula_row(w, &c.row, usage));
    }
}

/* Computes triangles with constant factors. Row t has t elements, so the short rows are straight-line code. */
DGOP_INLINE void DGOP_VEC(dgop_compute_triangles)(const dgop_triangles *triangles, DGOP_VEC(dgop_formula) formula,
                                                  dgop_usage usage, const void *alpha, const void *beta) {
    const dgop_axis rows = triangles->rows;
    DGOP_VEC(dgop_computation) c;
    c.formula = formula;
    c.usage = usage;
    c.alpha = dgop_splat_vec(alpha, DGOP_WIDTH);
    c.beta = dgop_splat_vec(beta, DGOP_WIDTH);
    for (int64_t b = 0; b < triangles->batch.count; ++b) {
        c.row.at.dst = triangles->dst + b * triangles->batch.dst_step;
        c.row.at.src = triangles->src + b * triangles->batch.src_step;
        DGOP_UNROLL
        for (int64_t t = 1; t <= DGOP_UNROLLED_TRIANGLE_ROWS; ++t) {
            DGOP_UNROLL_INNER
            for (int64_t n = 0; n < t * DGOP_WIDTH / DGOP_VEC_BYTES; ++n)
                DGOP_VEC(dgop_compute_piece)(&c, n * DGOP_VEC_BYTES, DGOP_VEC_BYTES);
            DGOP_VEC(dgop_compute_rest)(&c, t * DGOP_WIDTH);
            if (t == rows.count) break;
            c.row.at.dst += rows.dst_step;
            c.row.at.src += rows.src_step;
            DGOP_HIDE(c.row.at.dst); /* or GCC puts the offsets of all rows on the stack before the first matrix */
            DGOP_HIDE(c.row.at.src);
        }
        for (int64_t t = DGOP_UNROLLED_TRIANGLE_ROWS + 1; t <= rows.count; ++t) {
            DGOP_VEC(dgop_compute_run)(&c, t * DGOP_WIDTH);
            if (t == rows.count) break;
            c.row.at.dst += rows.dst_step;
            c.row.at.src += rows.src_step;
        }
    }
}

#endif
