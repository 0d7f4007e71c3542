/* A template for each kind of number: symmetrize and asymmetry. See call/instances.h. */
#ifdef DGOP_NAME

#if DGOP_IS_FLOAT
/* Writes the mean of an element and the image of its partner, and that mean's image. The image is made on the bits,
 * since a compiler may move a negation into the sum, which changes the sign of a zero. */
DGOP_INLINE void DGOP_NAME(dgop_symmetrize_pair)(const dgop_pairs *p, int64_t b, int64_t i, int64_t j,
                                                 diagops_symmetry symmetry) {
    const dgop_negation negation = dgop_negation_of(symmetry, DGOP_DTYPE);
    dgop_element mean = {{0}};
    DGOP_NAME(dgop_store)
    (mean.bytes,
     DGOP_NAME(dgop_halve)(DGOP_NAME(dgop_add)(DGOP_NAME(dgop_load)(dgop_src_at(&p->below, b, i, j)),
                                               DGOP_NAME(dgop_load_image)(dgop_above_src(p, b, i, j), symmetry))));
    dgop_move_element(dgop_dst_at(&p->below, b, i, j), mean.bytes, DGOP_WIDTH);
    if (dgop_negates(symmetry, DGOP_DTYPE))
        dgop_move_image(dgop_above_dst(p, b, i, j), mean.bytes, &negation, DGOP_WIDTH);
    else
        dgop_move_element(dgop_above_dst(p, b, i, j), mean.bytes, DGOP_WIDTH);
}
#endif

/* The checker lets no other type through than floats. */
DGOP_INLINE void DGOP_NAME(dgop_symmetrize_loop)(const dgop_job *job) {
#if DGOP_IS_FLOAT
    dgop_pairs p;
    dgop_pairs_of(&p, job, DGOP_WIDTH, NULL);
    for (int64_t b = 0; b < p.below.batch.count; ++b) {
        DGOP_FOR(i, 0, p.below.rows.count) {
            DGOP_FOR_INNER(j, 0, i) DGOP_NAME(dgop_symmetrize_pair)(&p, b, i, j, p.symmetry);
            dgop_symmetrize_diagonal(dgop_dst_at(&p.below, b, i, i), dgop_src_at(&p.below, b, i, i), p.symmetry,
                                     DGOP_DTYPE, DGOP_WIDTH);
        }
    }
#else
    (void)job;
#endif
}

DGOP_INLINE void DGOP_NAME(dgop_asymmetry_loop)(const dgop_job *job) {
    const bool is_signed = dgop_is_signed(job->dtype);
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        double largest = 0.0;
        DGOP_FOR(i, 0, job->src.m.rows) {
            DGOP_FOR_INNER(j, 0, i + 1)
                largest =
                    DGOP_NAME(dgop_larger_distance)(largest, dgop_at(&job->src, b, i, j, DGOP_WIDTH),
                                                    dgop_at(&job->src, b, j, i, DGOP_WIDTH), job->option, is_signed);
        }
        dgop_store_double(dgop_at(&job->dst, b, 0, 0, 8), largest);
    }
}

#if DGOP_FAST_KERNELS
#define DGOP_PAIRS_SIDE (DGOP_IS_STAGED ? DGOP_STAGED_SIDE : DGOP_BLOCK_SIDE)
/* The matrices in a block. Staging needs the stack for its buffers, and does one matrix at a time in any case. */
#define DGOP_PAIRS_BATCH \
    (DGOP_IS_STAGED ? DGOP_BATCH_LINE : DGOP_USES_VEC ? DGOP_PAIR_BATCH_BYTES / DGOP_WIDTH : DGOP_TOTALS)

/* Visits a block pair by pair, for any strides. `measuring` is a constant. */
DGOP_INLINE void DGOP_NAME(dgop_visit_each_pair)(const dgop_pairs *block, diagops_symmetry symmetry, bool measuring) {
    const dgop_pairs own = *block; /* which no store can reach */
    const dgop_pairs *const p = &own;
    const dgop_walk *const w = &p->below;
    for (int64_t b = 0; b < w->batch.count; ++b) {
        double largest = measuring ? p->distances[b] : 0.0;
        for (int64_t i = 0; i < w->rows.count; ++i) {
            const int64_t end = p->on_diagonal ? i + measuring : w->cols.count;
            for (int64_t j = 0; measuring && j < end; ++j)
                largest = DGOP_NAME(dgop_larger_distance)(largest, dgop_src_at(w, b, i, j), dgop_above_src(p, b, i, j),
                                                          symmetry, p->is_signed);
#if DGOP_IS_FLOAT
            for (int64_t j = 0; !measuring && j < end; ++j) DGOP_NAME(dgop_symmetrize_pair)(p, b, i, j, symmetry);
            if (!measuring && p->on_diagonal)
                dgop_symmetrize_diagonal(dgop_dst_at(w, b, i, i), dgop_src_at(w, b, i, i), symmetry, DGOP_DTYPE,
                                         DGOP_WIDTH);
#endif
        }
        if (measuring) p->distances[b] = largest;
    }
}

/* The same for either call. A symmetry that negates nothing gets a loop of its own. */
DGOP_OUTLINE void DGOP_NAME(dgop_visit_strided)(const dgop_pairs *DGOP_RESTRICT p) {
    const bool negates = DGOP_IS_FLOAT && dgop_negates(p->symmetry, DGOP_DTYPE);
    if (DGOP_IS_FLOAT && !p->distances && negates)
        DGOP_NAME(dgop_visit_each_pair)(p, p->symmetry, false);
    else if (DGOP_IS_FLOAT && !p->distances)
        DGOP_NAME(dgop_visit_each_pair)(p, DIAGOPS_SYMMETRIC, false);
    else if (negates)
        DGOP_NAME(dgop_visit_each_pair)(p, p->symmetry, true);
    else
        DGOP_NAME(dgop_visit_each_pair)(p, DIAGOPS_SYMMETRIC, true);
}

#if DGOP_CATEGORY == DGOP_COMPLEX_NUMBERS
/* Measures a block by the bits of its largest squared distances, with one root for each matrix. A square that is NaN,
 * or that may have overflowed or vanished, sends its matrix to the exact loop. */
DGOP_INLINE void DGOP_NAME(dgop_measure_by_squares)(const dgop_pairs *p) {
    const dgop_walk *const w = &p->below;
    const DGOP_NUMBER signs = {p->symmetry == DIAGOPS_SKEW ? -1.0F : 1.0F,
                               p->symmetry == DIAGOPS_SYMMETRIC ? 1.0F : -1.0F};
    const bool by_batch = w->batch.src_step == DGOP_WIDTH && dgop_pairs_follow_batch(p);
    uint64_t squares[DGOP_PAIRS_BATCH];
    if (by_batch) DGOP_MEMSET(squares, 0, sizeof squares);
    for (int64_t i = 0; by_batch && i < w->rows.count; ++i) {
        for (int64_t j = 0; j < (p->on_diagonal ? i + 1 : w->cols.count); ++j) {
            const uint8_t *const below = dgop_src_at(w, 0, i, j);
            const uint8_t *const above = dgop_above_src(p, 0, i, j);
            for (int64_t b = 0; b < w->batch.count; ++b)
                squares[b] =
                    DGOP_NAME(dgop_larger_square)(squares[b], below + b * DGOP_WIDTH, above + b * DGOP_WIDTH, signs);
        }
    }
    for (int64_t b = 0; b < w->batch.count; ++b) {
        uint64_t bits = by_batch ? squares[b] : 0;
        for (int64_t i = 0; !by_batch && i < w->rows.count; ++i) {
            const uint8_t *const below = dgop_src_at(w, b, i, 0);
            const uint8_t *const above = dgop_above_src(p, b, i, 0);
            for (int64_t j = 0; j < (p->on_diagonal ? i + 1 : w->cols.count); ++j)
                bits = DGOP_NAME(dgop_larger_square)(bits, below + j * w->cols.src_step, above + j * w->rows.src_step,
                                                     signs);
        }
        if (DGOP_LIKELY(dgop_is_safe_square(bits)))
            p->distances[b] = dgop_larger(p->distances[b], dgop_sqrt(dgop_double_of(bits)));
        else
            dgop_visit_matrix(p, b, DGOP_NAME(dgop_visit_strided));
    }
}
#endif

/* Visits a block by the fastest path. `measuring` is a constant. */
DGOP_INLINE void DGOP_NAME(dgop_visit_block)(const dgop_pairs *p, bool measuring) {
#if DGOP_USES_VEC
    if (DGOP_VEC(dgop_try_pair_vecs)(p, measuring)) return;
#elif DGOP_IS_STAGED
    if (dgop_pairs_repay_staging(p)) {
        dgop_visit_staged(p, measuring ? DGOP_KIND_F32(dgop_asymmetry_block) : DGOP_KIND_F32(dgop_symmetrize_block),
                          DGOP_NAME(dgop_widen), DGOP_NAME(dgop_narrow));
        return;
    }
#elif DGOP_CATEGORY == DGOP_COMPLEX_NUMBERS
    if (measuring && (p->below.rows.count * p->below.cols.count >= DGOP_FEW_ELEMENTS || dgop_pairs_follow_batch(p))) {
        DGOP_NAME(dgop_measure_by_squares)(p);
        return;
    }
#endif
    if (DGOP_IS_FLOAT && !measuring && p->below.batch.count >= DGOP_BOX_ELEMENTS && dgop_pairs_follow_batch(p))
        dgop_symmetrize_over_batch(p, DGOP_NAME(dgop_visit_strided));
    else
        DGOP_NAME(dgop_visit_strided)(p);
}

DGOP_OUTLINE void DGOP_NAME(dgop_symmetrize_block)(const dgop_pairs *DGOP_RESTRICT p) {
    DGOP_NAME(dgop_visit_block)(p, false);
}

DGOP_OUTLINE void DGOP_NAME(dgop_asymmetry_block)(const dgop_pairs *DGOP_RESTRICT p) {
    DGOP_NAME(dgop_visit_block)(p, true);
}

DGOP_OUTLINE void DGOP_NAME(dgop_symmetrize_kernel)(const dgop_job *job) {
    dgop_visit_pairs(job, DGOP_WIDTH, DGOP_PAIRS_SIDE, DGOP_NAME(dgop_symmetrize_block), DGOP_PAIRS_BATCH, NULL);
}

DGOP_OUTLINE void DGOP_NAME(dgop_asymmetry_kernel)(const dgop_job *job) {
    double distances[DGOP_PAIRS_BATCH];
    dgop_visit_pairs(job, DGOP_WIDTH, DGOP_PAIRS_SIDE, DGOP_NAME(dgop_asymmetry_block), DGOP_PAIRS_BATCH, distances);
}
#endif

DGOP_DEFINE_ROUTE(dgop_symmetrize_route, dgop_symmetrize_kernel, DGOP_NAME(dgop_symmetrize_loop)(job),
                  DGOP_IF_FAST(dgop_try_small_pairs(job, DGOP_WIDTH, DGOP_PAIRS_SIDE, false,
                                                    DGOP_NAME(dgop_symmetrize_block))))
DGOP_DEFINE_ROUTE(dgop_asymmetry_route, dgop_asymmetry_kernel, DGOP_NAME(dgop_asymmetry_loop)(job),
                  DGOP_IF_FAST(dgop_try_small_pairs(job, DGOP_WIDTH, DGOP_PAIRS_SIDE, true,
                                                    DGOP_NAME(dgop_asymmetry_block))))

#endif
