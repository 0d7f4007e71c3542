/* A template for each width: the op of the fills, masks and copies. See call/instances.h, and band.h for its kernel. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* Copies the triangle of a small matrix, from its row of one element. */
DGOP_OUTLINE void DGOP_NAME(dgop_copy_triangle)(uint8_t *dst, const uint8_t *src, int64_t n, int64_t to, int64_t from) {
    dgop_move_triangle(dst, src, dgop_axis_of(n, to, from), 0, 0,
                       dgop_min(dgop_most_triangle_rows(DGOP_WIDTH), DGOP_SMALL_SIDE), DGOP_WIDTH);
}

/* A call that keeps the rest may write the band alone: as a triangle of runs, or as a few elements one by one. */
DGOP_INLINE bool DGOP_NAME(dgop_band_try_small)(const dgop_job *job) {
    if (!dgop_is_small_matrix(&job->dst.m)) return false;
    if (job->outside) return dgop_try_small_mask(job, DGOP_WIDTH);
    dgop_walk w;
    dgop_small_walk_of(&w, job, DGOP_WIDTH);
    w.band = dgop_clip(w.band, w.rows.count, w.cols.count);
    const dgop_triangle t = dgop_triangle_of(w.band, w.rows.count, w.cols.count, dgop_most_triangle_rows(DGOP_WIDTH));
    if (!job->inside && w.cols.from == DGOP_WIDTH && t.n > 0) {
        DGOP_NAME(dgop_copy_triangle)
        (dgop_dst_at(&w, 0, t.row, t.col), dgop_src_at(&w, 0, t.row, t.col), t.n,
         t.lower ? w.rows.to : -w.rows.to - DGOP_WIDTH, t.lower ? w.rows.from : -w.rows.from - DGOP_WIDTH);
        return true;
    }
    if (w.rows.count * w.cols.count > DGOP_FEW_ELEMENTS) return false;
    const dgop_element value = dgop_copy_of(job->inside, DGOP_WIDTH);
    const dgop_range rows = dgop_rows_of(&w);
    if (job->inside) dgop_read_constant(&w, value.bytes);
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        const dgop_range cols = dgop_cols_of(&w, i);
        dgop_copy_short_line(w.dst + i * w.rows.to + cols.begin * DGOP_WIDTH, dgop_src_at(&w, 0, i, cols.begin),
                             dgop_axis_of(cols.end - cols.begin, DGOP_WIDTH, w.cols.from), 8, DGOP_WIDTH);
    }
    return true;
}

DGOP_OUTLINE void DGOP_NAME(dgop_band_kernel)(const dgop_job *job) {
    dgop_band_any_width(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}
#endif

DGOP_OP(dgop_band_route, dgop_band_kernel, DGOP_UNROLLED(dgop_band_loop)(job, DGOP_WIDTH),
        DGOP_IF_FAST(DGOP_NAME(dgop_band_try_small)(job)))

#endif
