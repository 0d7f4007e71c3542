/* A template for each kind of number: band_norm. See call/instances.h, and band_norm.h for the terms. */
#ifdef DGOP_NAME

/* Takes an element into the total of its row. The largest absolute value is kept as a magnitude instead. */
DGOP_INLINE void DGOP_NAME(dgop_take_element)(double *row, uint64_t *largest, const uint8_t *src, diagops_norm norm,
                                              double scale, bool is_signed) {
    if (norm == DIAGOPS_NORM_MAX) {
        const uint64_t magnitude = DGOP_NAME(dgop_magnitude)(src, is_signed);
        *largest = magnitude > *largest ? magnitude : *largest;
    } else {
        *row += DGOP_NAME(dgop_norm_term)(src, norm, scale, is_signed);
    }
}

/* The total of matrix b, row by row, with each element times `scale`. */
DGOP_INLINE double DGOP_NAME(dgop_total_of_rows)(const dgop_walk *w, int64_t b, diagops_norm norm, double scale,
                                                 bool is_signed) {
    const dgop_range rows = dgop_rows_of(w);
    if (rows.begin >= rows.end) return 0.0;
    const uint8_t *const matrix = dgop_src_at(w, b, 0, 0);
    const int64_t step = w->cols.src_step;
    uint64_t largest = 0;
    double total = 0.0;
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const dgop_range cols = dgop_cols_of(w, i);
        const uint8_t *const src = matrix + i * w->rows.src_step;
#if DGOP_CATEGORY != DGOP_COMPLEX_NUMBERS && !DGOP_USES_VEC
        if (norm == DIAGOPS_NORM_MAX && step == DGOP_WIDTH) {
            const uint64_t magnitude =
                DGOP_NAME(dgop_magnitude_of_run)(src + cols.begin * DGOP_WIDTH, cols.end - cols.begin, is_signed);
            largest = magnitude > largest ? magnitude : largest;
            continue;
        }
#endif
        double row = 0.0;
        int64_t j = cols.begin;
        DGOP_KEEP_SMALL
        do DGOP_NAME(dgop_take_element)(&row, &largest, src + j * step, norm, scale, is_signed);
        while (++j < cols.end);
        total = dgop_take_row_total(norm, total, row);
    }
    return norm == DIAGOPS_NORM_MAX ? DGOP_NAME(dgop_value_of_magnitude)(largest) : total;
}

/* The norm of matrix b, from its total. Only the squares of doubles can overflow or vanish, and need a second sum. */
DGOP_INLINE double DGOP_NAME(dgop_norm_of_total)(const dgop_walk *w, int64_t b, diagops_norm norm, double total) {
    if (norm != DIAGOPS_NORM_FROBENIUS) return total;
    const double scale = dgop_traits_of(DGOP_DTYPE)->fraction == 52 ? dgop_overflow_scale(total) : 1.0;
    if (DGOP_LIKELY(scale == 1.0 || total == 0.0)) return dgop_sqrt(total);
    return dgop_sqrt(DGOP_NAME(dgop_total_of_rows)(w, b, DIAGOPS_NORM_FROBENIUS, scale, false)) / scale;
}

DGOP_INLINE void DGOP_NAME(dgop_band_norm_loop)(const dgop_job *job) {
    const diagops_norm norm = job->option;
    const bool is_signed = dgop_is_signed(job->dtype);
    dgop_walk w;
    dgop_walk_of(&w, job, &job->src.m, DGOP_WIDTH);
    if (norm == DIAGOPS_NORM_ONE) dgop_transpose_walk(&w);
    const dgop_range rows = dgop_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        uint64_t largest = 0;
        double total = 0.0;
        DGOP_FOR(i, rows.begin, rows.end) {
            const dgop_range cols = dgop_cols_of(&w, i);
            double row = 0.0;
            DGOP_FOR_INNER(j, cols.begin, cols.end)
                DGOP_NAME(dgop_take_element)(&row, &largest, dgop_src_at(&w, b, i, j), norm, 1.0, is_signed);
            total = dgop_take_row_total(norm, total, row);
        }
        if (norm == DIAGOPS_NORM_MAX) total = DGOP_NAME(dgop_value_of_magnitude)(largest);
        dgop_store_double(dgop_at(&job->dst, b, 0, 0, 8), DGOP_NAME(dgop_norm_of_total)(&w, b, norm, total));
    }
}

#if DGOP_FAST_KERNELS
/* `norm` is a constant. */
DGOP_INLINE void DGOP_NAME(dgop_accumulate_line)(double *DGOP_RESTRICT totals, const uint8_t *src, int64_t step,
                                                 int64_t count, diagops_norm norm, bool is_signed) {
    int64_t n = 0;
#if DGOP_USES_VEC
    if (step == DGOP_WIDTH) n = DGOP_VEC(dgop_accumulate_run)(totals, src, count, norm);
#endif
    for (; n < count; ++n)
        totals[n] = dgop_combine(norm, totals[n], DGOP_NAME(dgop_norm_term)(src + n * step, norm, 1.0, is_signed));
}

DGOP_OUTLINE void DGOP_NAME(dgop_accumulate)(double *totals, const uint8_t *src, int64_t step, int64_t count,
                                             diagops_norm norm, bool is_signed) {
#if DGOP_IS_STAGED
    float floats[DGOP_TOTALS];
    DGOP_NAME(dgop_widen)(floats, src, step, count);
    DGOP_KIND_F32(dgop_accumulate)(totals, (const uint8_t *)floats, sizeof *floats, count, norm, is_signed);
#else
    switch (norm) {
    case DIAGOPS_NORM_MAX:
        DGOP_NAME(dgop_accumulate_line)(totals, src, step, count, DIAGOPS_NORM_MAX, is_signed);
        break;
    case DIAGOPS_NORM_FROBENIUS:
        DGOP_NAME(dgop_accumulate_line)(totals, src, step, count, DIAGOPS_NORM_FROBENIUS, is_signed);
        break;
    default: DGOP_NAME(dgop_accumulate_line)(totals, src, step, count, DIAGOPS_NORM_ONE, is_signed);
    }
#endif
}

/* The measurer for a cropped walk whose batch is not innermost. */
DGOP_OUTLINE void DGOP_NAME(dgop_measure)(const dgop_walk *DGOP_RESTRICT w, diagops_norm norm, double *totals) {
#if DGOP_USES_VEC
    if (DGOP_VEC(dgop_try_panels)(w, norm, totals)) return;
#elif DGOP_IS_STAGED
    if ((norm == DIAGOPS_NORM_INF || norm == DIAGOPS_NORM_FROBENIUS) && dgop_repays_staging(w, DGOP_DTYPE)) {
        dgop_measure_staged(w, norm, totals, DGOP_KIND_F32(dgop_measure), DGOP_NAME(dgop_widen));
        return;
    }
#endif
    const bool is_signed = dgop_is_signed(w->job->dtype);
    if (norm == DIAGOPS_NORM_ONE) dgop_measure_columns(w, totals, DGOP_NAME(dgop_accumulate));
    for (int64_t b = 0; norm == DIAGOPS_NORM_MAX && b < w->batch.count; ++b)
        totals[b] = DGOP_NAME(dgop_total_of_rows)(w, b, DIAGOPS_NORM_MAX, 1.0, is_signed);
    for (int64_t b = 0; norm == DIAGOPS_NORM_INF && b < w->batch.count; ++b)
        totals[b] = DGOP_NAME(dgop_total_of_rows)(w, b, DIAGOPS_NORM_INF, 1.0, is_signed);
    for (int64_t b = 0; norm == DIAGOPS_NORM_FROBENIUS && b < w->batch.count; ++b)
        totals[b] = DGOP_NAME(dgop_total_of_rows)(w, b, DIAGOPS_NORM_FROBENIUS, 1.0, is_signed);
}

#if DGOP_USES_VEC
/* Takes a triangle whose rows or columns are contiguous, alone or in a batch. Sums across them go by panels. */
DGOP_INLINE bool DGOP_NAME(dgop_band_norm_try_small)(const dgop_job *job) {
    dgop_walk w;
    dgop_triangles triangles;
    dgop_source_walk_of(&w, job, DGOP_WIDTH);
    const diagops_norm norm = w.cols.src_step == DGOP_WIDTH ? job->option : dgop_transpose_norm(&w, job->option);
    if (!dgop_triangles_of(&triangles, &w, DGOP_DIRECT_SIDE, DGOP_WIDTH)) return false;
    if (norm == DIAGOPS_NORM_ONE) {
        dgop_walk copy = w; /* so that only this branch puts the walk in memory, and none the job */
        double total = 0.0;
        copy.job = NULL;
        if (w.batch.count > 1 || !DGOP_VEC(dgop_try_panels)(&copy, norm, &total)) return false;
        dgop_store_double(job->dst.data, total);
        return true;
    }
    triangles.dst = job->dst.data;
    triangles.batch.dst_step = dgop_wrapping_mul(job->dst.m.batch_stride, 8);
    DGOP_VEC(dgop_measure_triangles)(&triangles, norm);
    for (int64_t b = 0; job->option == DIAGOPS_NORM_FROBENIUS && b < w.batch.count; ++b) {
        uint8_t *const out = dgop_at(&job->dst, b, 0, 0, 8);
        dgop_store_double(
            out, DGOP_NAME(dgop_norm_of_total)(&w, b, DIAGOPS_NORM_FROBENIUS, dgop_double_of(dgop_load_bits(out, 8))));
    }
    return true;
}
#endif

DGOP_OUTLINE void DGOP_NAME(dgop_band_norm_kernel)(const dgop_job *DGOP_RESTRICT job) {
    DGOP_IF_VEC(if (DGOP_NAME(dgop_band_norm_try_small)(job)) return;)
    dgop_totals room;
    double *const totals = room.values;
    dgop_walk w;
    const diagops_norm norm = dgop_norm_walk_of(&w, job, DGOP_WIDTH, DGOP_USES_VEC);
    const dgop_range rows = dgop_rows_of(&w);
    for (int64_t first = 0; first < job->src.m.batch; first += DGOP_TOTALS) {
        dgop_slice_batch(&w, first ? DGOP_TOTALS : 0, dgop_min(DGOP_TOTALS, job->src.m.batch - first));
        if (rows.begin >= rows.end)
            DGOP_MEMSET(totals, 0, sizeof room);
        else if (dgop_is_batch_innermost(&w))
            dgop_measure_over_batch(&w, norm, totals, DGOP_NAME(dgop_accumulate));
        else
            DGOP_NAME(dgop_measure)(&w, norm, totals);
        for (int64_t b = 0; norm == DIAGOPS_NORM_FROBENIUS && b < w.batch.count; ++b)
            totals[b] = DGOP_NAME(dgop_norm_of_total)(&w, b, norm, totals[b]);
        dgop_store_results(job, first, totals, w.batch.count);
    }
}
#endif

DGOP_DEFINE_ROUTE(dgop_band_norm_route, dgop_band_norm_kernel, DGOP_NAME(dgop_band_norm_loop)(job),
                  DGOP_IF_VEC(DGOP_NAME(dgop_band_norm_try_small)(job) ||) false)

#endif
