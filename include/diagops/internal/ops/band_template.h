/* A template for each width: band_mask and band_copy. See call/instances.h, and band.h for their kernels. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
DGOP_OUTLINE void DGOP_NAME(dgop_copy_triangle)(uint8_t *dst, const uint8_t *src, int64_t n, int64_t dst_step,
                                                int64_t src_step) {
    dgop_move_triangle(dst, src, dgop_axis_of(n, dst_step, src_step), 0, 0,
                       dgop_min(dgop_most_triangle_rows(DGOP_WIDTH), DGOP_SMALL_SIDE), DGOP_WIDTH);
}

/* Writes the band of a small matrix: as a triangle of runs, or as a few elements one by one. */
DGOP_INLINE bool DGOP_NAME(dgop_band_copy_try_small)(const dgop_job *job) {
    if (!dgop_is_small_matrix(&job->dst.m)) return false;
    dgop_walk w;
    dgop_triangles t;
    dgop_small_walk_of(&w, job, DGOP_WIDTH);
    w.band = dgop_clip(w.band, w.rows.count, w.cols.count);
    if (!job->inside && dgop_triangles_of(&t, &w, dgop_most_triangle_rows(DGOP_WIDTH), DGOP_WIDTH)) {
        DGOP_NAME(dgop_copy_triangle)(t.dst, t.src, t.rows.count, t.rows.dst_step, t.rows.src_step);
        return true;
    }
    if (w.rows.count * w.cols.count > DGOP_FEW_ELEMENTS) return false;
    const dgop_element value = dgop_copy_of(job->inside, DGOP_WIDTH);
    const dgop_range rows = dgop_rows_of(&w);
    if (job->inside) dgop_read_constant(&w, value.bytes);
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const dgop_range cols = dgop_cols_of(&w, i);
        dgop_copy_short_line(w.dst + i * w.rows.dst_step + cols.begin * DGOP_WIDTH, dgop_src_at(&w, 0, i, cols.begin),
                             dgop_axis_of(cols.end - cols.begin, DGOP_WIDTH, w.cols.src_step), DGOP_SMALL_LINE_UNROLL,
                             DGOP_WIDTH);
    }
    return true;
}

/* A kernel tries a small matrix too, for the view calls and for what band_small.h declines under DIAGOPS_EXTERN. */
DGOP_OUTLINE void DGOP_NAME(dgop_band_mask_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && dgop_band_mask_try_small(job, DGOP_WIDTH)) return;
    dgop_band_mask_any_width(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}

/* A view call alone does not repay the code for a small matrix, five times over. */
DGOP_OUTLINE void DGOP_NAME(dgop_band_copy_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (DIAGOPS_EXTERN && dgop_is_single(job) && DGOP_NAME(dgop_band_copy_try_small)(job)) return;
    dgop_band_copy_any_width(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}
#endif

DGOP_DEFINE_ROUTE(dgop_band_mask_route, dgop_band_mask_kernel, DGOP_UNROLLED(dgop_band_mask_loop)(job, DGOP_WIDTH),
                  dgop_band_mask_try_small(job, DGOP_WIDTH))
DGOP_DEFINE_ROUTE(dgop_band_copy_route, dgop_band_copy_kernel, DGOP_UNROLLED(dgop_band_copy_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_band_copy_try_small)(job)))

#endif
