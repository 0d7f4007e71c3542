/* A template for each width: pack and unpack. See call/instances.h, and pack.h for their kernels. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* Moves short rows with any strides. In the packed form, each starts where the last one ended. */
DGOP_OUTLINE void DGOP_NAME(dgop_pack_short_lines)(const dgop_strip *DGOP_RESTRICT s) {
    dgop_walk w = *s->w;
    w.rows.count = s->rows.end;
    const bool packing = s->packing;
    const dgop_range cols = dgop_cols_of(&w, s->rows.begin);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        dgop_cursor row = {dgop_strip_dst(s, b, s->rows.begin, cols.begin, s->before),
                           dgop_strip_src(s, b, s->rows.begin, cols.begin, s->before),
                           dgop_axis_part(w.cols, cols.end - cols.begin), s->rows.begin};
        for (;;) {
            dgop_copy_strided(row.dst, row.src, row.line, DGOP_WIDTH);
            const dgop_cursor last = row;
            if (!dgop_next_row(&w, &row)) break;
            if (packing)
                row.dst = last.dst + last.line.count * last.line.dst_step;
            else
                row.src = last.src + last.line.count * last.line.src_step;
        }
    }
}

DGOP_OUTLINE void DGOP_NAME(dgop_pack_triangles)(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n, bool lower,
                                                 const dgop_axis *batch) {
    dgop_move_triangles(dst, src, step, n, lower, batch, true, DGOP_WIDTH);
}

DGOP_OUTLINE void DGOP_NAME(dgop_unpack_triangles)(uint8_t *dst, const uint8_t *src, int64_t step, int64_t n,
                                                   bool lower, const dgop_axis *batch) {
    dgop_move_triangles(dst, src, step, n, lower, batch, false, DGOP_WIDTH);
}

/* Packs or unpacks a walk whose band is a small triangle with contiguous rows, and says whether it is one. */
DGOP_INLINE bool DGOP_NAME(dgop_try_triangles)(const dgop_walk *w, const dgop_axis *batch, bool packing) {
    const dgop_triangle t =
        dgop_triangle_of(w->band, w->rows.count, w->cols.count, dgop_most_triangle_rows(DGOP_WIDTH));
    if (t.n <= 0 || w->cols.dst_step != DGOP_WIDTH || w->cols.src_step != DGOP_WIDTH) return false;
    const int64_t row_step = packing ? w->rows.src_step : w->rows.dst_step;
    const int64_t in_matrix = t.row * row_step + t.col * DGOP_WIDTH;
    const int64_t in_packed = t.lower ? 0 : (t.n * (t.n + 1) / 2 - 1) * DGOP_WIDTH;
    const int64_t step = t.lower ? row_step : -row_step - DGOP_WIDTH;
    if (packing)
        DGOP_NAME(dgop_pack_triangles)(w->dst + in_packed, w->src + in_matrix, step, t.n, t.lower, batch);
    else
        DGOP_NAME(dgop_unpack_triangles)(w->dst + in_matrix, w->src + in_packed, step, t.n, t.lower, batch);
    return true;
}

DGOP_INLINE bool DGOP_NAME(dgop_packed_try_small)(const dgop_job *job, bool packing) {
    static const dgop_axis one = {1, 0, 0};
    if (!dgop_is_small_matrix(packing ? &job->src.m : &job->dst.m)) return false;
    dgop_walk w;
    dgop_packed_walk_of(&w, job, packing, DGOP_WIDTH);
    if (!DGOP_NAME(dgop_try_triangles)(&w, &one, packing)) return false;
    if (!packing && job->outside)
        dgop_fill_corners(w.dst, w.rows.dst_step, w.rows.count, w.cols.count, w.band,
                          dgop_splat_chunk(job->outside, DGOP_WIDTH), DGOP_WIDTH);
    return true;
}

/* The kernel of both directions. `packing` is a constant. */
DGOP_INLINE void DGOP_NAME(dgop_transfer_job)(const dgop_job *job, bool packing) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_packed_try_small)(job, packing)) return;
    if (dgop_has_few_elements(job, packing ? &job->src.m : &job->dst.m)) {
        dgop_packed_loop(job, packing, DGOP_WIDTH);
        return;
    }
    const int64_t done = packing || job->outside
                             ? dgop_try_shuffles(job, packing ? dgop_pack_mapper : dgop_unpack_mapper, DGOP_WIDTH)
                             : 0;
    const dgop_packers packers = {DGOP_NAME(dgop_mover), DGOP_NAME(dgop_copy_line), DGOP_NAME(dgop_pack_short_lines)};
    dgop_walk w;
    dgop_packed_walk_of(&w, job, packing, DGOP_WIDTH);
    dgop_slice_batch(&w, done, w.batch.count - done);
    if (!packing) dgop_fill_outside(&w, packers.mover);
    if (dgop_is_shared(job) || !DGOP_NAME(dgop_try_triangles)(&w, &w.batch, packing))
        dgop_transfer_band(&w, packing, &packers);
}

DGOP_OUTLINE void DGOP_NAME(dgop_pack_kernel)(const dgop_job *DGOP_RESTRICT job) {
    DGOP_NAME(dgop_transfer_job)(job, true);
}

DGOP_OUTLINE void DGOP_NAME(dgop_unpack_kernel)(const dgop_job *DGOP_RESTRICT job) {
    DGOP_NAME(dgop_transfer_job)(job, false);
}
#endif

DGOP_DEFINE_ROUTE(dgop_pack_route, dgop_pack_kernel, DGOP_UNROLLED(dgop_pack_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_packed_try_small)(job, true)))
DGOP_DEFINE_ROUTE(dgop_unpack_route, dgop_unpack_kernel, DGOP_UNROLLED(dgop_unpack_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_packed_try_small)(job, false)))

#endif
