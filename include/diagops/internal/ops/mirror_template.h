/* A template for each width: mirror. See call/instances.h, and mirror.h for its kernel. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* Copies the images of a line's elements. dst may be src. */
DGOP_INLINE void DGOP_NAME(dgop_copy_images)(uint8_t *dst, const uint8_t *src, dgop_axis line,
                                             const dgop_negation *negation) {
#if DGOP_HAS_VECTORS
    const int64_t last = line.count * DGOP_WIDTH - DGOP_VEC_BYTES;
    if (line.dst_step == DGOP_WIDTH && line.src_step == DGOP_WIDTH && last >= 0) {
        const dgop_element flips = dgop_element_of_words(negation->flips[0], negation->flips[1], DGOP_WIDTH);
        const dgop_vec flip = dgop_splat_vec(flips.bytes, DGOP_WIDTH);
        const dgop_vec bias = dgop_splat_vec(&negation->bias, 8);
        const dgop_vec end = dgop_ints_subtract(dgop_vec_xor(dgop_load_vec(src + last), flip), bias, DGOP_WIDTH);
        for (int64_t at = 0; at < last; at += DGOP_VEC_BYTES)
            dgop_store_vec(dst + at, dgop_ints_subtract(dgop_vec_xor(dgop_load_vec(src + at), flip), bias, DGOP_WIDTH),
                           DGOP_VEC_BYTES);
        dgop_store_vec(dst + last, end, DGOP_VEC_BYTES);
        return;
    }
#endif
    for (; line.count > DGOP_LINE_UNROLL; line.count -= DGOP_LINE_UNROLL) {
        DGOP_HIDE(line.count); /* or GCC finds where the loop ends by multiplying */
        DGOP_UNROLL
        for (int64_t n = 0; n < DGOP_LINE_UNROLL; ++n, dst += line.dst_step, src += line.src_step)
            dgop_move_image(dst, src, negation, DGOP_WIDTH);
    }
    for (;; dst += line.dst_step, src += line.src_step) {
        dgop_move_image(dst, src, negation, DGOP_WIDTH);
        if (--line.count == 0) return;
    }
}

DGOP_OUTLINE void DGOP_NAME(dgop_image_mover)(const dgop_walk *DGOP_RESTRICT w) {
    const dgop_negation negation = dgop_negation_of(w->job->option, w->job->dtype);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor row = dgop_first_row(w, b);
        do DGOP_NAME(dgop_copy_images)(row.dst, row.src, row.line, &negation);
        while (dgop_next_row(w, &row));
    }
}

/* Mirrors squares of up to DGOP_SQUARE_SIDE rows in straight-line code. `to_upper` is a constant. */
DGOP_INLINE void DGOP_NAME(dgop_mirror_triangles)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                  int64_t batch_step) {
    for (;; data += batch_step) {
        DGOP_UNROLL
        for (int64_t i = 0; i < DGOP_SQUARE_SIDE; ++i) {
            DGOP_UNROLL
            for (int64_t j = 0; j < DGOP_SQUARE_SIDE - 1; ++j) {
                uint8_t *const lower = data + i * step + j * DGOP_WIDTH;
                uint8_t *const upper = data + j * step + i * DGOP_WIDTH;
                if (j < i) dgop_move_element(to_upper ? upper : lower, to_upper ? lower : upper, DGOP_WIDTH);
            }
            if (i + 1 == n) break;
        }
        if (--batch == 0) break;
    }
}

DGOP_OUTLINE void DGOP_NAME(dgop_mirror_square)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                                int64_t batch_step) {
    if (to_upper)
        DGOP_NAME(dgop_mirror_triangles)(data, step, n, true, batch, batch_step);
    else
        DGOP_NAME(dgop_mirror_triangles)(data, step, n, false, batch, batch_step);
}

/* Mirrors a square of any size, strip by strip: tiles up to the diagonal, and a triangle on it. A last strip too low
 * for a tile reaches back into the one before it, which is symmetric by then and so stays as it is.
 *
 *   a
 *   aa
 *   ##b
 *   ##bb  */
DGOP_OUTLINE void DGOP_NAME(dgop_mirror_block)(uint8_t *data, int64_t step, int64_t n, bool to_upper, int64_t batch,
                                               int64_t batch_step) {
    for (int64_t i = 0; i < n; i += DGOP_SQUARE_SIDE) {
        const int64_t end = dgop_min(i + DGOP_SQUARE_SIDE, n);
        const int64_t top = dgop_min(i, end - dgop_tile_side(DGOP_WIDTH));
        DGOP_NAME(dgop_mirror_square)(data + i * (step + DGOP_WIDTH), step, end - i, to_upper, batch, batch_step);
        for (int64_t b = 0; i > 0 && b < batch; ++b) {
            uint8_t *const lower = data + b * batch_step + top * step;
            uint8_t *const upper = data + b * batch_step + top * DGOP_WIDTH;
            if (to_upper)
                DGOP_NAME(dgop_transpose)(upper, step, lower, step, i, end - top);
            else
                DGOP_NAME(dgop_transpose)(lower, step, upper, step, end - top, i);
        }
    }
}

DGOP_INLINE bool DGOP_NAME(dgop_mirror_try_small)(const dgop_job *job) {
    const diagops_layout *const m = &job->dst.m;
    const bool by_rows = m->col_stride == 1;
    if (!dgop_is_small_matrix(m)) return false;
    if (dgop_negates(job->option, job->dtype))
        dgop_mirror_loop(job, DGOP_WIDTH);
    else
        (m->rows <= DGOP_SQUARE_SIDE ? DGOP_NAME(dgop_mirror_square) : DGOP_NAME(dgop_mirror_block))(
            job->dst.data, (by_rows ? m->row_stride : m->col_stride) * DGOP_WIDTH, m->rows,
            (job->uplo == DIAGOPS_LOWER) == by_rows, 1, 0);
    return true;
}

DGOP_OUTLINE void DGOP_NAME(dgop_mirror_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_mirror_try_small)(job)) return;
    const dgop_mirror_parts parts = {DGOP_NAME(dgop_mover), DGOP_NAME(dgop_image_mover), DGOP_NAME(dgop_mirror_block)};
    dgop_mirror_any_width(job, DGOP_WIDTH, &parts);
}
#endif

DGOP_DEFINE_ROUTE(dgop_mirror_route, dgop_mirror_kernel, DGOP_UNROLLED(dgop_mirror_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_mirror_try_small)(job)))

#endif
