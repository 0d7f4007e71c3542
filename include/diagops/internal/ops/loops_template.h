/* A template: the plain loops of the ops that move elements. loops.h includes this file twice, and says how to read it.
 */
#ifdef DGOP_LOOP

/* Copies a line that has elements. */
DGOP_INLINE void DGOP_LOOP(dgop_line_loop)(uint8_t *dst, const uint8_t *src, dgop_axis line, int64_t width) {
    if (DGOP_IS_UNROLLED + DIAGOPS_SMALL == 0) {
        dgop_copy_short_line(dst, src, line, DGOP_LINE_UNROLL, width);
    } else if (DGOP_IS_UNROLLED && line.dst_step == width && line.src_step == width) {
        dgop_copy_pieces(dst, src, line.count * width);
    } else if (DGOP_IS_UNROLLED && width <= 8) { /* with all loads first, a compiler may join them, or the stores */
        uint64_t bits[DGOP_UNROLLED_SIDE];
        DGOP_FOR_INNER(n, 0, line.count) bits[n] = dgop_load_bits(src + n * line.src_step, width);
        DGOP_FOR_INNER(n, 0, line.count) dgop_store_bits(dst + n * line.dst_step, bits[n], width);
    } else {
        DGOP_FOR_INNER(n, 0, line.count) dgop_move_element(dst + n * line.dst_step, src + n * line.src_step, width);
    }
}

/* Writes a clipped band of matrix b: a constant, or the source if that is NULL. */
DGOP_INLINE void DGOP_LOOP(dgop_diagonals_loop)(const dgop_walk *w, int64_t b, dgop_band band, const void *constant,
                                                int64_t width) {
    const dgop_range rows = dgop_band_rows(band, w->rows.count, w->cols.count);
    const dgop_element value = dgop_copy_of(constant, width);
    DGOP_FOR(i, rows.begin, rows.end) {
        const dgop_range cols = dgop_band_cols(band, i, w->cols.count);
        DGOP_LOOP(dgop_line_loop)
        (dgop_dst_at(w, b, i, cols.begin), constant ? value.bytes : dgop_src_at(w, b, i, cols.begin),
         dgop_axis_of(cols.end - cols.begin, w->cols.dst_step, constant ? 0 : w->cols.src_step), width);
    }
}

/* Writes the band of matrix b if `within`, and fills what lies below it and above it if the walk has an `outside`. */
DGOP_INLINE void DGOP_LOOP(dgop_parts_loop)(const dgop_walk *w, int64_t b, bool within, int64_t width) {
    int64_t parts = 3;
    if (DGOP_IS_UNROLLED && DGOP_UNROLLS_DEAD_CODE && !DGOP_KNOWN(w->rows.count)) DGOP_HIDE(parts);
    DGOP_FOR(part, 0, parts) {
        if (part == 0 ? !within : !w->outside) continue;
        const int64_t k_lo = part == 0 ? w->band.lo : part == 1 ? DIAGOPS_K_MIN : w->band.hi + 1;
        const int64_t k_hi = part == 0 ? w->band.hi : part == 1 ? w->band.lo - 1 : DIAGOPS_K_MAX;
        DGOP_LOOP(dgop_diagonals_loop)
        (w, b, dgop_clip(dgop_band_of(k_lo, k_hi), w->rows.count, w->cols.count), part == 0 ? w->inside : w->outside,
         width);
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_band_mask_loop)(const dgop_job *job, int64_t width) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b)
        DGOP_LOOP(dgop_parts_loop)(&w, b, DGOP_IS_UNROLLED || w.src != w.dst, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_band_copy_loop)(const dgop_job *job, int64_t width) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) DGOP_LOOP(dgop_diagonals_loop)(&w, b, w.band, w.inside, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_diag_get_loop)(const dgop_job *job, int64_t width) {
    const dgop_axis line = dgop_diagonal_line(job, false, width);
    for (int64_t b = 0; line.count > 0 && b < job->src.m.batch; ++b) DGOP_LOOP(dgop_line_loop)
    (dgop_at(&job->dst, b, 0, 0, width), dgop_on_diagonal(&job->src, b, job->band.lo, 0, width), line, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_onto_diagonal_loop)(const dgop_job *job, int64_t b, int64_t width) {
    const dgop_element value = dgop_copy_of(job->inside, width);
    const dgop_axis line = dgop_diagonal_line(job, true, width);
    if (line.count > 0) DGOP_LOOP(dgop_line_loop)
    (dgop_on_diagonal(&job->dst, b, job->band.lo, 0, width),
     job->inside ? value.bytes : dgop_at(&job->src, b, 0, 0, width), line, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_diag_set_loop)(const dgop_job *job, int64_t width) {
    for (int64_t b = 0; b < job->dst.m.batch; ++b) DGOP_LOOP(dgop_onto_diagonal_loop)(job, b, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_diag_loop)(const dgop_job *job, int64_t width) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    dgop_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DGOP_LOOP(dgop_diagonals_loop)(&w, b, dgop_band_of(1 - w.rows.count, w.cols.count - 1), job->outside, width);
        DGOP_LOOP(dgop_onto_diagonal_loop)(job, b, width);
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_packed_loop)(const dgop_job *job, bool packing, int64_t width) {
    dgop_walk w;
    dgop_packed_walk_of(&w, job, packing, width);
    const dgop_range rows = dgop_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        int64_t done = 0;
        DGOP_FOR(i, rows.begin, rows.end) {
            const dgop_range cols = dgop_cols_of(&w, i);
            DGOP_LOOP(dgop_line_loop)
            (dgop_dst_at(&w, b, i, packing ? done : cols.begin), dgop_src_at(&w, b, i, packing ? cols.begin : done),
             dgop_axis_part(w.cols, cols.end - cols.begin), width);
            done += cols.end - cols.begin;
        }
        if (!packing) DGOP_LOOP(dgop_parts_loop)(&w, b, false, width);
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_pack_loop)(const dgop_job *job, int64_t width) {
    DGOP_LOOP(dgop_packed_loop)(job, true, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_unpack_loop)(const dgop_job *job, int64_t width) {
    DGOP_LOOP(dgop_packed_loop)(job, false, width);
}

DGOP_INLINE void DGOP_LOOP(dgop_diag_stack_loop)(const dgop_job *job, int64_t width) {
    const dgop_element pad = dgop_copy_of(job->outside, width);
    const int64_t stack_cols = job->dst.m.cols;
    const int64_t step = job->dst.m.col_stride * width;
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        DGOP_FOR(r, 0, job->dst.m.rows) {
            const int64_t k = job->band.hi - r;
            uint8_t *const row = dgop_at(&job->dst, b, r, 0, width);
            dgop_range slot = {0, 0};
            if (dgop_length(job->src.m.rows, job->src.m.cols, k) > 0) {
                slot = dgop_slot_of(job->src.m.rows, job->src.m.cols, k, job->option, stack_cols).cols;
                DGOP_LOOP(dgop_line_loop)
                (row + slot.begin * step, dgop_on_diagonal(&job->src, b, k, 0, width),
                 dgop_axis_of(slot.end - slot.begin, step, dgop_diagonal_step(&job->src, width)), width);
            }
            DGOP_FOR_INNER(j, 0, slot.begin) dgop_move_element(row + j * step, pad.bytes, width);
            DGOP_FOR_INNER(j, slot.end, stack_cols) dgop_move_element(row + j * step, pad.bytes, width);
        }
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_diag_unstack_loop)(const dgop_job *job, int64_t width) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    const dgop_band band = w.band;
    dgop_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DGOP_FOR(k, band.lo, band.hi + 1) {
            const dgop_range slot =
                dgop_slot_of(job->dst.m.rows, job->dst.m.cols, k, job->option, job->src.m.cols).cols;
            DGOP_LOOP(dgop_line_loop)
            (dgop_on_diagonal(&job->dst, b, k, 0, width), dgop_at(&job->src, b, job->band.hi - k, slot.begin, width),
             dgop_axis_of(slot.end - slot.begin, dgop_diagonal_step(&job->dst, width), job->src.m.col_stride * width),
             width);
        }
        DGOP_LOOP(dgop_parts_loop)(&w, b, false, width);
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_mirror_loop)(const dgop_job *job, int64_t width) {
    const dgop_negation negation = dgop_negation_of(job->option, job->dtype);
    const bool negates = dgop_negates(job->option, job->dtype);
    const diagops_symmetry symmetry = job->option;
    dgop_walk w;
    dgop_mirror_walk_of(&w, job, width);
    if (DGOP_IS_UNROLLED) dgop_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DGOP_FOR(i, 0, w.rows.count) {
            const dgop_range cols = w.band.hi < 0 ? dgop_range_of(0, i) : dgop_range_of(i + 1, w.cols.count);
            if (negates) dgop_make_own_image(dgop_dst_at(&w, b, i, i), symmetry, width);
            if (cols.begin == cols.end) continue;
            if (DGOP_IS_UNROLLED && !negates && !(DGOP_KNOWN(w.batch.count) && w.batch.count == 1)) {
                DGOP_LOOP(dgop_line_loop)
                (dgop_dst_at(&w, b, i, cols.begin), dgop_src_at(&w, b, i, cols.begin),
                 dgop_axis_part(w.cols, cols.end - cols.begin), width);
                continue;
            }
            DGOP_FOR_INNER(j, cols.begin, cols.end)
                dgop_move_image(dgop_dst_at(&w, b, i, j), dgop_src_at(&w, b, i, j), &negation, width);
        }
    }
}

DGOP_INLINE void DGOP_LOOP(dgop_position_loop)(const dgop_job *job, int64_t width) {
    const dgop_element inside = dgop_copy_of(job->inside, width);
    const dgop_element outside = dgop_copy_of(job->outside, width);
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DGOP_FOR(i, 0, job->dst.m.rows) {
            const dgop_token row = dgop_token_at(job, DGOP_ROW_LABELS, b, i);
            DGOP_FOR(j, 0, job->dst.m.cols) {
                const uint8_t *const within = job->inside ? inside.bytes : dgop_at(&job->src, b, i, j, width);
                dgop_move_element(dgop_at(&job->dst, b, i, j, width),
                                  dgop_sees(row, dgop_token_at(job, DGOP_COL_LABELS, b, j), job->band) ? within
                                                                                                       : outside.bytes,
                                  width);
            }
        }
    }
}

/* How far a nonzero lies from the main diagonal, on the side where k has this sign. The search starts in the corner. */
DGOP_INLINE int64_t DGOP_LOOP(dgop_one_bandwidth_loop)(const dgop_job *job, int64_t b, int64_t sign, int64_t width) {
    const uint64_t mask = dgop_magnitude_mask(job->dtype);
    const int64_t extent = sign < 0 ? job->src.m.rows : job->src.m.cols;
    DGOP_FOR(passed, 1, extent) {
        const int64_t k = sign * (extent - passed);
        const int64_t length = dgop_length(job->src.m.rows, job->src.m.cols, k);
        uint64_t bits = 0;
        DGOP_FOR_INNER(n, 0, length) bits |= dgop_all_bits(dgop_on_diagonal(&job->src, b, k, n, width), width);
        if (bits & mask) return extent - passed;
    }
    return 0;
}

DGOP_INLINE void DGOP_LOOP(dgop_bandwidth_loop)(const dgop_job *job, int64_t width) {
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        dgop_store_bits(dgop_at(&job->dst, b, 0, 0, 8), (uint64_t)DGOP_LOOP(dgop_one_bandwidth_loop)(job, b, -1, width),
                        8);
        dgop_store_bits(dgop_at(&job->dst, b, 0, 1, 8), (uint64_t)DGOP_LOOP(dgop_one_bandwidth_loop)(job, b, 1, width),
                        8);
    }
}

#undef DGOP_LOOP
#undef DGOP_IS_UNROLLED
#endif
