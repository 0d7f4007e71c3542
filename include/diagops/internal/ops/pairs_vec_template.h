/* A template for f32 and f64: pairs on vecs. See call/instances.h. Where rows are contiguous, the partners of a tile
 * are transposed in registers. Where the batch is, a vec holds one pair of several matrices. */
#ifdef DGOP_NAME

/* A tile has as many rows as a lane has numbers. */
#define DGOP_PAIR_ROWS (16 / DGOP_WIDTH)

/* The means, or the distances. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_pair_result)(const dgop_pairing *p, dgop_vec own, dgop_vec partner) {
    partner = dgop_flipped(p, partner, p->partner_in);
    if (p->measuring) return DGOP_VEC(dgop_distance)(own, partner);
    return DGOP_VEC(dgop_multiply)(DGOP_VEC(dgop_add)(dgop_flipped(p, own, p->own_in), partner),
                                   DGOP_VEC(dgop_splat)((DGOP_NUMBER)0.5));
}

/* Does the pairs in `size` bytes, where the elements are side by side on both sides. */
DGOP_INLINE void DGOP_VEC(dgop_pair_piece)(dgop_pairing *p, dgop_pair pair, int64_t size) {
    if (p->measuring) DGOP_KEEP_NAN(pair.partner_src); /* an element of the diagonal is its own partner */
    const dgop_vec result =
        DGOP_VEC(dgop_pair_result)(p, dgop_load_partial(pair.own_src, size), dgop_load_partial(pair.partner_src, size));
    if (p->measuring) {
        p->maximum.largest = DGOP_VEC(dgop_max)(p->maximum.largest, result);
        p->maximum.sum = DGOP_VEC(dgop_add)(p->maximum.sum, result);
        return;
    }
    dgop_store_vec(pair.own_dst, dgop_flipped(p, result, p->own_out), size);
    dgop_store_vec(pair.partner_dst, dgop_flipped(p, result, p->partner_out), size);
}

/* Does a tile of one square, or of two side by side. */
DGOP_INLINE void DGOP_VEC(dgop_pair_tile)(dgop_pairing *p, dgop_pair pair, int64_t squares) {
    dgop_vec v[4];
    DGOP_UNROLL
    for (int32_t n = 0; n < DGOP_PAIR_ROWS; ++n) {
        const uint8_t *const partners = pair.partner_src + n * p->src_step;
        v[n] = squares == 2 ? dgop_load_lanes(partners, DGOP_PAIR_ROWS * p->src_step, 32)
                            : dgop_load_partial(partners, 16);
    }
    dgop_interleave(v, DGOP_PAIR_ROWS, DGOP_PAIR_ROWS / 2, DGOP_WIDTH);
    DGOP_UNROLL
    for (int32_t n = 0; n < DGOP_PAIR_ROWS; ++n) {
        v[n] = DGOP_VEC(dgop_pair_result)(p, dgop_load_partial(pair.own_src + n * p->src_step, 16 * squares), v[n]);
        if (p->measuring && n % 2) DGOP_VEC(dgop_update_maximum)(&p->maximum, v[n - 1], v[n]);
    }
    if (p->measuring) return;
    DGOP_UNROLL
    for (int32_t n = 0; n < DGOP_PAIR_ROWS; ++n)
        dgop_store_vec(pair.own_dst + n * p->dst_step, dgop_flipped(p, v[n], p->own_out), 16 * squares);
    dgop_interleave(v, DGOP_PAIR_ROWS, DGOP_PAIR_ROWS / 2, DGOP_WIDTH);
    DGOP_UNROLL
    for (int32_t n = 0; n < DGOP_PAIR_ROWS; ++n) {
        const dgop_vec image = dgop_flipped(p, v[n], p->partner_out);
        dgop_store_lane(pair.partner_dst + n * p->dst_step, dgop_lane(image, false), 16);
        if (squares == 2)
            dgop_store_lane(pair.partner_dst + (DGOP_PAIR_ROWS + n) * p->dst_step, dgop_lane(image, true), 16);
    }
}

/* Does the square on the diagonal, of a constant number of rows. */
DGOP_INLINE void DGOP_VEC(dgop_pair_corner)(dgop_pairing *p, dgop_pair pair, int64_t rows, diagops_symmetry symmetry) {
    if (p->measuring && rows > 1) {
        DGOP_VEC(dgop_pair_tile)(p, pair, 1);
        return;
    }
    DGOP_UNROLL
    for (int64_t down = 0; down < rows; ++down) {
        DGOP_UNROLL
        for (int64_t along = 0; along < rows; ++along) {
            if (along < down + p->measuring)
                DGOP_VEC(dgop_pair_piece)(p, dgop_pair_at(p, pair, down, along, DGOP_WIDTH), DGOP_WIDTH);
        }
        const dgop_pair diagonal = dgop_pair_at(p, pair, down, down, DGOP_WIDTH);
        if (!p->measuring)
            dgop_symmetrize_diagonal(diagonal.own_dst, diagonal.own_src, symmetry, DGOP_DTYPE, DGOP_WIDTH);
    }
}

/* Does one matrix of a block. The rows that are too few for a tile go one pair at a time. */
DGOP_INLINE void DGOP_VEC(dgop_pair_rows)(dgop_pairing *p, dgop_pair start, const dgop_pairs *block) {
    const diagops_symmetry symmetry = p->flipping ? block->symmetry : (diagops_symmetry)DIAGOPS_SYMMETRIC;
    const int64_t rows = block->below.rows.count;
    int64_t i = 0;
    for (; i + DGOP_PAIR_ROWS <= rows; i += DGOP_PAIR_ROWS) {
        dgop_pair pair = dgop_pair_at(p, start, i, 0, DGOP_WIDTH);
        int64_t cols = block->on_diagonal ? i : block->below.cols.count;
        for (; cols >= DGOP_LANES * DGOP_PAIR_ROWS; cols -= DGOP_LANES * DGOP_PAIR_ROWS) {
            DGOP_VEC(dgop_pair_tile)(p, pair, DGOP_LANES);
            dgop_step_pair(p, &pair, DGOP_LANES * DGOP_PAIR_ROWS, DGOP_WIDTH);
        }
        if (DGOP_LANES == 2 && cols > 0) {
            DGOP_VEC(dgop_pair_tile)(p, pair, 1);
            dgop_step_pair(p, &pair, DGOP_PAIR_ROWS, DGOP_WIDTH);
        }
        if (block->on_diagonal) DGOP_VEC(dgop_pair_corner)(p, pair, DGOP_PAIR_ROWS, symmetry);
    }
    for (; i < rows; ++i) {
        dgop_pair pair = dgop_pair_at(p, start, i, 0, DGOP_WIDTH);
        for (int64_t cols = block->on_diagonal ? i : block->below.cols.count; cols > 0; --cols) {
            DGOP_VEC(dgop_pair_piece)(p, pair, DGOP_WIDTH);
            dgop_step_pair(p, &pair, 1, DGOP_WIDTH);
        }
        if (block->on_diagonal) DGOP_VEC(dgop_pair_corner)(p, pair, 1, symmetry);
    }
}

/* `dst_below` and `src_below` say whether a pair's own element is the one below the diagonal in that array. */
DGOP_INLINE dgop_pairing DGOP_VEC(dgop_pairing_of)(const dgop_pairs *block, bool measuring, bool flipping,
                                                   bool dst_below, bool src_below) {
    const dgop_vec none = dgop_zero_vec();
    const dgop_vec sign = block->symmetry == DIAGOPS_SKEW ? DGOP_VEC(dgop_sign_bits)() : none;
    const bool own_in = !src_below && !measuring;
    const dgop_walk *const w = &block->below;
    const dgop_pairing p = {measuring,
                            flipping,
                            own_in ? sign : none,
                            own_in ? none : sign,
                            dst_below ? none : sign,
                            dst_below ? sign : none,
                            {none, none},
                            dst_below ? w->rows.dst_step : w->cols.dst_step,
                            src_below ? w->rows.src_step : w->cols.src_step};
    return p;
}

/* Does a block whose rows or columns are contiguous. In an array with contiguous columns, the two sides trade places.
 */
DGOP_INLINE void DGOP_VEC(dgop_pair_tiles)(const dgop_pairs *block, bool measuring, bool flipping) {
    const dgop_walk *const w = &block->below;
    const bool dst_below = w->cols.dst_step == DGOP_WIDTH;
    const bool src_below = w->cols.src_step == DGOP_WIDTH;
    dgop_pairing p = DGOP_VEC(dgop_pairing_of)(block, measuring, flipping, dst_below, src_below);
    dgop_pair start = {dst_below ? w->dst : block->above_dst, dst_below ? block->above_dst : w->dst,
                       src_below ? w->src : block->above_src, src_below ? block->above_src : w->src};
    for (int64_t b = 0;;) {
        p.maximum = dgop_no_maximum();
        DGOP_VEC(dgop_pair_rows)(&p, start, block);
        if (measuring)
            block->distances[b] = dgop_larger(block->distances[b], dgop_fabs(DGOP_VEC(dgop_maximum_value)(&p.maximum)));
        if (++b == w->batch.count) return;
        start.own_dst += w->batch.dst_step;
        start.partner_dst += w->batch.dst_step;
        start.own_src += w->batch.src_step;
        start.partner_src += w->batch.src_step;
    }
}

/* Does one pair in the matrices that take `size` bytes from an offset on. Distances go into their own maximum. */
DGOP_INLINE void DGOP_VEC(dgop_pair_of_batch)(dgop_pairing *p, dgop_pair pair, int64_t at, int64_t size,
                                              dgop_maximum *maximum) {
    const int64_t dst_step = p->measuring ? 0 : at;
    const dgop_pair moved = {pair.own_dst + dst_step, pair.partner_dst + dst_step, pair.own_src + at,
                             pair.partner_src + at};
    if (p->measuring) p->maximum = *maximum;
    DGOP_VEC(dgop_pair_piece)(p, moved, size);
    if (p->measuring) *maximum = p->maximum;
}

/* Does a block whose batch is contiguous and fills a vec. A distance may be measured twice, so there a last vec that is
 * not full moves back. The last means go one by one. Only distances need room for `maxima`. */
DGOP_INLINE void DGOP_VEC(dgop_pairs_over_batch)(const dgop_pairs *block, bool measuring, dgop_maximum *maxima) {
    const dgop_walk *const w = &block->below;
    const int64_t bytes = w->batch.count * DGOP_WIDTH;
    const int64_t whole = bytes & -DGOP_VEC_BYTES;
    dgop_pairing p = DGOP_VEC(dgop_pairing_of)(block, measuring, true, true, true);
    for (int64_t n = 0; measuring && n * DGOP_VEC_BYTES < bytes; ++n) maxima[n] = dgop_no_maximum();
    for (int64_t i = 0; i < w->rows.count; ++i) {
        for (int64_t j = 0; j < (block->on_diagonal ? i + measuring : w->cols.count); ++j) {
            const dgop_pair pair = {dgop_dst_at(w, 0, i, j), dgop_above_dst(block, 0, i, j), dgop_src_at(w, 0, i, j),
                                    dgop_above_src(block, 0, i, j)};
            for (int64_t n = 0; n < whole / DGOP_VEC_BYTES; ++n) {
                dgop_maximum *const maximum = measuring ? maxima + n : NULL;
                DGOP_VEC(dgop_pair_of_batch)(&p, pair, n * DGOP_VEC_BYTES, DGOP_VEC_BYTES, maximum);
            }
            if (measuring && whole < bytes) DGOP_VEC(dgop_pair_of_batch)
            (&p, pair, bytes - DGOP_VEC_BYTES, DGOP_VEC_BYTES, maxima + whole / DGOP_VEC_BYTES);
            for (int64_t at = whole; !measuring && at < bytes; at += DGOP_WIDTH)
                DGOP_VEC(dgop_pair_of_batch)(&p, pair, at, DGOP_WIDTH, NULL);
        }
        if (measuring || !block->on_diagonal) continue;
        if (block->symmetry == DIAGOPS_SKEW)
            DGOP_MEMSET(dgop_dst_at(w, 0, i, i), 0, (size_t)bytes);
        else
            DGOP_MEMMOVE(dgop_dst_at(w, 0, i, i), dgop_src_at(w, 0, i, i), (size_t)bytes);
    }
    for (int64_t n = 0; measuring && n * DGOP_VEC_BYTES < bytes; ++n) {
        const dgop_vec largest =
            dgop_vec_or(maxima[n].largest, dgop_vec_and(DGOP_VEC(dgop_is_nan)(maxima[n].sum), maxima[n].sum));
        double *const distances = block->distances + dgop_min(n * DGOP_VEC_BYTES, bytes - DGOP_VEC_BYTES) / DGOP_WIDTH;
        for (int64_t b = 0; b < DGOP_VEC_BYTES / DGOP_WIDTH; b += DGOP_VEC_BYTES / 8)
            DGOP_VEC(dgop_accumulate_vec)(distances + b, (const uint8_t *)&largest + b * DGOP_WIDTH, DIAGOPS_NORM_MAX);
    }
}

/* This has a frame of its own, so that its maxima are not on the stack together with the buffers of staging. */
DGOP_OUTLINE void DGOP_VEC(dgop_distances_over_batch)(const dgop_pairs *DGOP_RESTRICT block) {
    dgop_maximum maxima[(int64_t)DGOP_PAIR_BATCH_BYTES / DGOP_VEC_BYTES];
    DGOP_VEC(dgop_pairs_over_batch)(block, true, maxima);
}

/* Does a block if one of its axes is contiguous, and says whether it did. `measuring` is a constant. */
DGOP_INLINE bool DGOP_VEC(dgop_try_pair_vecs)(const dgop_pairs *block, bool measuring) {
    const dgop_walk *const w = &block->below;
    if ((w->cols.src_step == DGOP_WIDTH || w->rows.src_step == DGOP_WIDTH) &&
        (measuring || w->cols.dst_step == DGOP_WIDTH || w->rows.dst_step == DGOP_WIDTH)) {
        if (block->symmetry == DIAGOPS_SKEW)
            DGOP_VEC(dgop_pair_tiles)(block, measuring, true);
        else
            DGOP_VEC(dgop_pair_tiles)(block, measuring, false);
        return true;
    }
    if (w->batch.src_step != DGOP_WIDTH || (!measuring && w->batch.dst_step != DGOP_WIDTH) ||
        w->batch.count * DGOP_WIDTH < DGOP_VEC_BYTES)
        return false;
    if (measuring)
        DGOP_VEC(dgop_distances_over_batch)(block);
    else
        DGOP_VEC(dgop_pairs_over_batch)(block, false, NULL);
    return true;
}

#endif
