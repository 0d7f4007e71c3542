/* A template for f32 and f64: the norms of a band with contiguous rows. See call/instances.h.
 *
 * The band goes in panels of four rows, one vec of columns at a time. Where an edge of the band crosses a vec, what
 * lies beyond it is loaded and masked off, so there is no scalar tail. Sums are in double, and a maximum is in the
 * elements' own type. In each function that is inlined, `norm` is a constant.
 *
 *   [####][#...]
 *   [####][##..]
 *   [####][###.]  */
#ifdef DGOP_NAME
/* NOLINTBEGIN(bugprone-branch-clone): for f64, the type of a sum is that of an element */

/* The bytes of a term in a vec. */
#define DGOP_TERM_BYTES(norm) ((norm) == DIAGOPS_NORM_MAX ? DGOP_WIDTH : 8)

/* Loads the terms of `count` elements, a constant power of two up to a vec, with zeros after them. The mask `keep`
 * comes before any conversion, so that an element which it drops raises no flag. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_load_terms)(const uint8_t *src, int64_t count, dgop_vec keep, diagops_norm norm) {
    if (norm == DIAGOPS_NORM_MAX)
        return dgop_vec_andnot(DGOP_VEC(dgop_sign_bits)(),
                               dgop_vec_and(keep, dgop_load_partial(src, count * DGOP_WIDTH)));
    const dgop_vec value = DGOP_VEC(dgop_load_doubles)(src, count, keep);
    const dgop_vec x = dgop_vec_andnot(DGOP_F64_VEC(dgop_sign_bits)(), value);
    if (norm != DIAGOPS_NORM_FROBENIUS) return x;
    const dgop_vec square = DGOP_F64_VEC(dgop_multiply)(value, value);
    if (DGOP_WIDTH == 4) return square;
    return DGOP_F64_VEC(dgop_add)(
        square, DGOP_F64_VEC(dgop_min)(x, DGOP_F64_VEC(dgop_splat)(DBL_MIN))); /* see dgop_real_term */
}

/* Takes a vec of elements into as many totals. */
DGOP_INLINE void DGOP_VEC(dgop_accumulate_vec)(double *totals, const uint8_t *src, diagops_norm norm) {
    const diagops_norm in_double = norm == DIAGOPS_NORM_MAX ? (diagops_norm)DIAGOPS_NORM_ONE : norm;
    const dgop_vec so_far = dgop_load_vec(totals);
    const dgop_vec x = DGOP_VEC(dgop_load_terms)(src, DGOP_VEC_BYTES / 8, dgop_all_ones(), in_double);
    dgop_store_vec((uint8_t *)totals,
                   norm == DIAGOPS_NORM_MAX ? dgop_larger_doubles(so_far, x) : DGOP_F64_VEC(dgop_add)(so_far, x),
                   DGOP_VEC_BYTES);
}

/* Takes element n of a run into totals[n], as far as pairs of vecs go, and returns how far that is. */
DGOP_INLINE int64_t DGOP_VEC(dgop_accumulate_run)(double *totals, const uint8_t *src, int64_t count,
                                                  diagops_norm norm) {
    const int64_t half = DGOP_VEC_BYTES / 8;
    int64_t n = 0;
    for (; n + 2 * half <= count; n += 2 * half) {
        DGOP_VEC(dgop_accumulate_vec)(totals + n, src + n * DGOP_WIDTH, norm);
        DGOP_VEC(dgop_accumulate_vec)(totals + n + half, src + (n + half) * DGOP_WIDTH, norm);
    }
    return n;
}

/* Takes in one vec from each of `rows` rows, which are 1 or 4. If `ragged`, term n of row r counts only where
 * first <= n - r < end. */
DGOP_INLINE void DGOP_VEC(dgop_take_vecs)(dgop_panel *p, const uint8_t *src, int64_t down, int64_t rows,
                                          uint8_t *column, dgop_vec keep, bool ragged, int64_t first, int64_t end,
                                          diagops_norm norm) {
    const dgop_vec firsts = dgop_splat_int((int32_t)dgop_max(first, -DGOP_VEC_BYTES));
    const dgop_vec ends = dgop_splat_int((int32_t)dgop_min(end, DGOP_VEC_BYTES));
    dgop_vec x[4] = {dgop_zero_vec(), dgop_zero_vec(), dgop_zero_vec(), dgop_zero_vec()};
    DGOP_UNROLL
    for (int64_t r = 0; r < 4; ++r) {
        if (r >= rows) continue;
        const dgop_vec k = dgop_number_indices(-r, DGOP_WIDTH);
        const dgop_vec in_band = dgop_vec_andnot(dgop_ints_greater(firsts, k), dgop_ints_greater(ends, k));
        x[r] = DGOP_VEC(dgop_load_terms)(src + r * down, DGOP_VEC_BYTES / DGOP_TERM_BYTES(norm),
                                         ragged ? dgop_vec_and(keep, in_band) : keep, norm);
        if (norm == DIAGOPS_NORM_INF || norm == DIAGOPS_NORM_FROBENIUS)
            p->sums[r] = DGOP_F64_VEC(dgop_add)(p->sums[r], x[r]);
    }
    if (norm == DIAGOPS_NORM_MAX && rows == 1) DGOP_VEC(dgop_update_maximum)(&p->maximum, x[0], x[0]);
    if (norm == DIAGOPS_NORM_MAX && rows > 1) {
        p->maximum.largest = DGOP_VEC(dgop_max)(
            p->maximum.largest, DGOP_VEC(dgop_max)(DGOP_VEC(dgop_max)(x[0], x[1]), DGOP_VEC(dgop_max)(x[2], x[3])));
        p->maximum.sum = DGOP_VEC(dgop_add)(
            p->maximum.sum, DGOP_VEC(dgop_add)(DGOP_VEC(dgop_add)(x[0], x[1]), DGOP_VEC(dgop_add)(x[2], x[3])));
    }
    if (norm != DIAGOPS_NORM_ONE) return;
    if (rows > 1) x[0] = DGOP_F64_VEC(dgop_add)(DGOP_F64_VEC(dgop_add)(x[0], x[1]), DGOP_F64_VEC(dgop_add)(x[2], x[3]));
    dgop_store_vec(column, DGOP_F64_VEC(dgop_add)(dgop_load_vec(column), x[0]), DGOP_VEC_BYTES);
}

/* Takes in `rows` rows from row i on, as far as they lie in a strip of columns. A last vec that would pass the end of
 * the rows moves back. A column that it repeats keeps a second column sum, and counts in no other total. */
DGOP_INLINE void DGOP_VEC(dgop_take_panel)(dgop_panel *p, const dgop_walk *w, const uint8_t *matrix, int64_t i,
                                           int64_t rows, dgop_range strip, diagops_norm norm) {
    const int64_t size = DGOP_VEC_BYTES / DGOP_TERM_BYTES(norm);
    const int64_t down = w->rows.src_step;
    const uint8_t *const src = matrix + i * down;
    const int64_t first = i + w->band.lo;
    const int64_t end = i + w->band.hi + 1;
    const int64_t stop = dgop_min(end + rows - 1, strip.end);
    const int64_t last_whole = dgop_min(end, strip.end) - size;
    for (int64_t j = dgop_max(first, strip.begin) & -size; j < stop; j += size) {
        dgop_vec keep = dgop_all_ones();
        if (j >= first + rows - 1) {
            for (; j <= last_whole; j += size) DGOP_VEC(dgop_take_vecs)
            (p, src + j * DGOP_WIDTH, down, rows, p->columns + (j - strip.begin) * 8, keep, false, 0, 0, norm);
            if (j >= stop) break;
        }
        const int64_t at = dgop_min(j, w->cols.count - size);
        if (at < j && norm != DIAGOPS_NORM_ONE)
            keep = dgop_vec_andnot(
                dgop_ints_greater(dgop_splat_int((int32_t)(j - at)), dgop_number_indices(0, DGOP_WIDTH)), keep);
        DGOP_VEC(dgop_take_vecs)
        (p, src + at * DGOP_WIDTH, down, rows, p->columns + (j - strip.begin) * 8, keep, true, first - at, end - at,
         norm);
    }
    if (norm != DIAGOPS_NORM_INF) return;
    DGOP_F64_VEC(dgop_update_maximum)(&p->maximum, dgop_sums_of_four(p->sums, false), dgop_sums_of_four(p->sums, true));
    p->sums[0] = p->sums[1] = p->sums[2] = p->sums[3] = dgop_zero_vec();
}

DGOP_INLINE void DGOP_VEC(dgop_measure_panels)(const dgop_walk *w, double *totals, uint8_t *columns,
                                               diagops_norm norm) {
    const dgop_vec none = dgop_zero_vec();
    for (int64_t b = 0; b < w->batch.count; ++b) {
        const uint8_t *const matrix = w->src + b * w->batch.src_step;
        dgop_panel p = {{none, none, none, none}, {none, none}, columns};
        for (dgop_range strip = {0, 0}; strip.begin < w->cols.count; strip.begin = strip.end) {
            strip.end = norm == DIAGOPS_NORM_ONE ? dgop_min(strip.begin + DGOP_TOTALS, w->cols.count) : w->cols.count;
            const int64_t bytes = norm == DIAGOPS_NORM_ONE ? (strip.end - strip.begin) * 8 : 0;
            const int64_t end = dgop_min(w->rows.count, strip.end - w->band.lo);
            int64_t i = dgop_max(strip.begin - w->band.hi, 0);
            for (int64_t at = 0; at < bytes; at += DGOP_VEC_BYTES) {
                DGOP_HIDE(at); /* a call to memset would take longer */
                dgop_store_vec(columns + at, none, DGOP_VEC_BYTES);
            }
            for (; i + 4 <= end; i += 4) DGOP_VEC(dgop_take_panel)(&p, w, matrix, i, 4, strip, norm);
            for (; i < end; ++i) DGOP_VEC(dgop_take_panel)(&p, w, matrix, i, 1, strip, norm);
            for (int64_t at = 0; at < bytes; at += DGOP_VEC_BYTES)
                DGOP_F64_VEC(dgop_update_maximum)(&p.maximum, dgop_load_vec(columns + at), none);
        }
        if (norm == DIAGOPS_NORM_FROBENIUS)
            totals[b] = DGOP_F64_VEC(dgop_fold)(DGOP_F64_VEC(dgop_add)(DGOP_F64_VEC(dgop_add)(p.sums[0], p.sums[1]),
                                                                       DGOP_F64_VEC(dgop_add)(p.sums[2], p.sums[3])),
                                                true);
        else
            totals[b] = norm == DIAGOPS_NORM_MAX ? DGOP_VEC(dgop_maximum_value)(&p.maximum)
                                                 : DGOP_F64_VEC(dgop_maximum_value)(&p.maximum);
    }
}

/* Takes the terms of `count` elements into the sum of their row, and for DIAGOPS_NORM_MAX into the maximum. */
DGOP_INLINE dgop_vec DGOP_VEC(dgop_take_terms)(dgop_maximum *maximum, dgop_vec sum, bool first, const uint8_t *src,
                                               int64_t count, dgop_vec keep, diagops_norm norm) {
    const dgop_vec x = DGOP_VEC(dgop_load_terms)(src, count, keep, norm);
    if (norm == DIAGOPS_NORM_MAX) maximum->largest = DGOP_VEC(dgop_max)(maximum->largest, x);
    if (first) return x;
    return norm == DIAGOPS_NORM_MAX ? DGOP_VEC(dgop_add)(sum, x) : DGOP_F64_VEC(dgop_add)(sum, x);
}

/* Takes in one row of a triangle. A short row has a constant length, and goes in pieces that are powers of two. In a
 * longer one the last vec moves back, and what it repeats is masked off. */
DGOP_INLINE void DGOP_VEC(dgop_take_row)(dgop_maximum *maximum, const uint8_t *src, int64_t count, bool is_short,
                                         diagops_norm norm) {
    const int64_t size = DGOP_VEC_BYTES / DGOP_TERM_BYTES(norm);
    const dgop_vec keep = dgop_all_ones();
    dgop_vec sum = dgop_zero_vec();
    if (is_short) {
        const int64_t vecs =
            count / size; /* in the loop's test, a sanitizer's check would make GCC ignore the pragma */
        DGOP_UNROLL_INNER
        for (int64_t n = 0; n < vecs; ++n)
            sum = DGOP_VEC(dgop_take_terms)(maximum, sum, n == 0, src + n * size * DGOP_WIDTH, size, keep, norm);
        if (size > 4 && count & 4)
            sum = DGOP_VEC(dgop_take_terms)(maximum, sum, count < 8, src + (count & -8) * DGOP_WIDTH, 4, keep, norm);
        if (size > 2 && count & 2)
            sum = DGOP_VEC(dgop_take_terms)(maximum, sum, count < 4, src + (count & -4) * DGOP_WIDTH, 2, keep, norm);
        if (count & 1)
            sum = DGOP_VEC(dgop_take_terms)(maximum, sum, count < 2, src + (count & -2) * DGOP_WIDTH, 1, keep, norm);
    } else {
        const dgop_vec repeated =
            dgop_ints_greater(dgop_splat_int((int32_t)(-count & (size - 1))), dgop_number_indices(0, DGOP_WIDTH));
        dgop_maximum row = dgop_no_maximum();
        sum = DGOP_VEC(dgop_take_terms)(&row, sum, true, src + (count - size) * DGOP_WIDTH, size,
                                        dgop_vec_andnot(repeated, keep), norm);
        for (int64_t n = 0; n < count - size; n += size)
            sum = DGOP_VEC(dgop_take_terms)(&row, sum, false, src + n * DGOP_WIDTH, size, keep, norm);
        if (norm == DIAGOPS_NORM_MAX) maximum->largest = DGOP_VEC(dgop_max)(maximum->largest, row.largest);
    }
    if (norm == DIAGOPS_NORM_INF)
        maximum->largest = DGOP_F64_VEC(dgop_max)(maximum->largest, dgop_sum_of_doubles(sum, is_short ? count : size));
    maximum->sum =
        norm == DIAGOPS_NORM_MAX ? DGOP_VEC(dgop_add)(maximum->sum, sum) : DGOP_F64_VEC(dgop_add)(maximum->sum, sum);
}

/* Writes the total of each triangle to its destination, as a double. */
DGOP_INLINE void DGOP_VEC(dgop_total_triangles)(const dgop_triangles *triangles, diagops_norm norm) {
    const dgop_axis rows = triangles->rows;
    for (int64_t b = 0; b < triangles->batch.count; ++b) {
        const uint8_t *src = triangles->src + b * triangles->batch.src_step;
        dgop_maximum maximum = dgop_no_maximum();
        DGOP_UNROLL
        for (int64_t t = 1; t <= DGOP_SQUARE_SIDE; ++t) {
            DGOP_VEC(dgop_take_row)(&maximum, src, t, true, norm);
            if (t == rows.count) break;
            src += rows.src_step;
        }
        for (int64_t t = DGOP_SQUARE_SIDE + 1; t <= rows.count; ++t)
            DGOP_VEC(dgop_take_row)(&maximum, src + (t - DGOP_SQUARE_SIDE - 1) * rows.src_step, t, false, norm);
        dgop_store_double(triangles->dst + b * triangles->batch.dst_step,
                          norm == DIAGOPS_NORM_FROBENIUS ? DGOP_F64_VEC(dgop_fold)(maximum.sum, true)
                          : norm == DIAGOPS_NORM_MAX     ? DGOP_VEC(dgop_maximum_value)(&maximum)
                                                         : DGOP_F64_VEC(dgop_maximum_value)(&maximum));
    }
}

/* The norm is not DIAGOPS_NORM_ONE. */
DGOP_OUTLINE void DGOP_VEC(dgop_measure_triangles)(const dgop_triangles *DGOP_RESTRICT triangles, diagops_norm norm) {
    switch (norm) {
    case DIAGOPS_NORM_MAX: DGOP_VEC(dgop_total_triangles)(triangles, DIAGOPS_NORM_MAX); break;
    case DIAGOPS_NORM_INF: DGOP_VEC(dgop_total_triangles)(triangles, DIAGOPS_NORM_INF); break;
    default: DGOP_VEC(dgop_total_triangles)(triangles, DIAGOPS_NORM_FROBENIUS);
    }
}

/* Measures a walk if its rows are contiguous and fill a vec, and says whether it did. */
DGOP_OUTLINE bool DGOP_VEC(dgop_try_panels)(const dgop_walk *DGOP_RESTRICT w, diagops_norm norm, double *totals) {
    dgop_vec columns[DGOP_TOTALS * 8 / DGOP_VEC_BYTES];
    if (w->cols.src_step != DGOP_WIDTH || w->cols.count < DGOP_VEC_BYTES / DGOP_TERM_BYTES(norm) ||
        dgop_widest_row(w) < DGOP_LEAST_PANEL)
        return false;
    switch (norm) {
    case DIAGOPS_NORM_MAX: DGOP_VEC(dgop_measure_panels)(w, totals, (uint8_t *)columns, DIAGOPS_NORM_MAX); break;
    case DIAGOPS_NORM_ONE: DGOP_VEC(dgop_measure_panels)(w, totals, (uint8_t *)columns, DIAGOPS_NORM_ONE); break;
    case DIAGOPS_NORM_INF: DGOP_VEC(dgop_measure_panels)(w, totals, (uint8_t *)columns, DIAGOPS_NORM_INF); break;
    default: DGOP_VEC(dgop_measure_panels)(w, totals, (uint8_t *)columns, DIAGOPS_NORM_FROBENIUS);
    }
    return true;
}

/* NOLINTEND(bugprone-branch-clone) */
#endif
