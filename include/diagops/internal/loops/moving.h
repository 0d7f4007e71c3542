/* The plain loops that move elements. loops.h includes this file twice, and says how to read it. */
#ifdef DIAGOPS_IMPL_LOOP

DIAGOPS_IMPL_BEGIN

/* Copies a line that has elements. */
DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_line)(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                              int64_t width) {
    if (DIAGOPS_IMPL_UNROLLED + DIAGOPS_SMALL == 0) {
        diagops_impl_copy_in_turns(dst, src, line, 4, width);
    } else if (DIAGOPS_IMPL_UNROLLED && line.to == width && line.from == width) {
        diagops_impl_copy_pieces(dst, src, line.count * width);
    } else if (DIAGOPS_IMPL_UNROLLED &&
               width <= 8) { /* with all loads first, a compiler may join them, or the stores */
        uint64_t bits[DIAGOPS_IMPL_UNROLLED_SIDE];
        DIAGOPS_IMPL_FOR_INNER(n, 0, line.count) bits[n] = diagops_impl_load_bits(src + n * line.from, width);
        DIAGOPS_IMPL_FOR_INNER(n, 0, line.count) diagops_impl_store_bits(dst + n * line.to, bits[n], width);
    } else {
        DIAGOPS_IMPL_FOR_INNER(n, 0, line.count)
            diagops_impl_move_element(dst + n * line.to, src + n * line.from, width);
    }
}

/* Writes the diagonals from k_lo to k_hi of matrix b: a constant, or the source if that is NULL. */
DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_diagonals)(const diagops_impl_walk *w, int64_t b, int64_t k_lo,
                                                                   int64_t k_hi, const void *constant, int64_t width) {
    const diagops_impl_band band = diagops_impl_clip(diagops_impl_band_of(k_lo, k_hi), w->rows.count, w->cols.count);
    const diagops_impl_range rows = diagops_impl_band_rows(band, w->rows.count, w->cols.count);
    const diagops_impl_element value = diagops_impl_held(constant, width);
    DIAGOPS_IMPL_FOR(i, rows.begin, rows.end) {
        const diagops_impl_range cols = diagops_impl_band_cols(band, i, w->cols.count);
        DIAGOPS_IMPL_LOOP(diagops_impl_line)
        (diagops_impl_dst_at(w, b, i, cols.begin), constant ? value.bytes : diagops_impl_src_at(w, b, i, cols.begin),
         diagops_impl_axis_of(cols.end - cols.begin, w->cols.to, constant ? 0 : w->cols.from), width);
    }
}

/* Writes the band of matrix b if `within`, and fills what lies below it and above it if the walk has an `outside`. */
DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_parts)(const diagops_impl_walk *w, int64_t b, bool within,
                                                               int64_t width) {
    DIAGOPS_IMPL_FOR(part, 0, 3) {
        if (part == 0 ? !within : !w->outside) continue;
        const int64_t k_lo = part == 0 ? w->band.lo : part == 1 ? DIAGOPS_K_MIN : w->band.hi + 1;
        const int64_t k_hi = part == 0 ? w->band.hi : part == 1 ? w->band.lo - 1 : DIAGOPS_K_MAX;
        DIAGOPS_IMPL_LOOP(diagops_impl_diagonals)(w, b, k_lo, k_hi, part == 0 ? w->inside : w->outside, width);
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_band)(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    diagops_impl_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b)
        DIAGOPS_IMPL_LOOP(diagops_impl_parts)(&w, b, DIAGOPS_IMPL_UNROLLED || w.src != w.dst, width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_gather)(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_axis line = {diagops_impl_length(job->src.m.rows, job->src.m.cols, job->band.lo),
                                    job->dst.m.col_stride * width, diagops_impl_diagonal_step(&job->src, width)};
    for (int64_t b = 0; line.count > 0 && b < job->src.m.batch; ++b) DIAGOPS_IMPL_LOOP(diagops_impl_line)
    (diagops_impl_at(&job->dst, b, 0, 0, width), diagops_impl_on_diagonal(&job->src, b, job->band.lo, 0, width), line,
     width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_onto_diagonal)(const diagops_impl_job *job, int64_t b,
                                                                       int64_t width) {
    const diagops_impl_element value = diagops_impl_held(job->inside, width);
    const diagops_impl_axis line = {diagops_impl_length(job->dst.m.rows, job->dst.m.cols, job->band.lo),
                                    diagops_impl_diagonal_step(&job->dst, width), job->src.m.col_stride * width};
    if (line.count > 0) DIAGOPS_IMPL_LOOP(diagops_impl_line)
    (diagops_impl_on_diagonal(&job->dst, b, job->band.lo, 0, width),
     job->inside ? value.bytes : diagops_impl_at(&job->src, b, 0, 0, width), line, width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_scatter)(const diagops_impl_job *job, int64_t width) {
    for (int64_t b = 0; b < job->dst.m.batch; ++b) DIAGOPS_IMPL_LOOP(diagops_impl_onto_diagonal)(job, b, width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_embed)(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    diagops_impl_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DIAGOPS_IMPL_LOOP(diagops_impl_diagonals)(&w, b, DIAGOPS_K_MIN, DIAGOPS_K_MAX, job->outside, width);
        DIAGOPS_IMPL_LOOP(diagops_impl_onto_diagonal)(job, b, width);
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_packed)(const diagops_impl_job *job, bool packing,
                                                                int64_t width) {
    diagops_impl_walk w;
    diagops_impl_packed_walk_of(&w, job, packing, width);
    const diagops_impl_range rows = diagops_impl_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        int64_t done = 0;
        DIAGOPS_IMPL_FOR(i, rows.begin, rows.end) {
            const diagops_impl_range cols = diagops_impl_cols_of(&w, i);
            DIAGOPS_IMPL_LOOP(diagops_impl_line)
            (diagops_impl_dst_at(&w, b, i, packing ? done : cols.begin),
             diagops_impl_src_at(&w, b, i, packing ? cols.begin : done),
             diagops_impl_axis_part(w.cols, cols.end - cols.begin), width);
            done += cols.end - cols.begin;
        }
        if (!packing) DIAGOPS_IMPL_LOOP(diagops_impl_parts)(&w, b, false, width);
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_pack)(const diagops_impl_job *job, int64_t width) {
    DIAGOPS_IMPL_LOOP(diagops_impl_packed)(job, true, width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_unpack)(const diagops_impl_job *job, int64_t width) {
    DIAGOPS_IMPL_LOOP(diagops_impl_packed)(job, false, width);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_stack)(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_element pad = diagops_impl_held(job->outside, width);
    const int64_t stack_cols = job->dst.m.cols;
    const int64_t step = job->dst.m.col_stride * width;
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        DIAGOPS_IMPL_FOR(r, 0, job->dst.m.rows) {
            const int64_t k = job->band.hi - r;
            uint8_t *const row = diagops_impl_at(&job->dst, b, r, 0, width);
            diagops_impl_range slot = {0, 0};
            if (diagops_impl_length(job->src.m.rows, job->src.m.cols, k) > 0) {
                slot = diagops_impl_slot_of(job->src.m.rows, job->src.m.cols, k, job->option, stack_cols).cols;
                DIAGOPS_IMPL_LOOP(diagops_impl_line)
                (row + slot.begin * step, diagops_impl_on_diagonal(&job->src, b, k, 0, width),
                 diagops_impl_axis_of(slot.end - slot.begin, step, diagops_impl_diagonal_step(&job->src, width)),
                 width);
            }
            DIAGOPS_IMPL_FOR_INNER(j, 0, slot.begin) diagops_impl_move_element(row + j * step, pad.bytes, width);
            DIAGOPS_IMPL_FOR_INNER(j, slot.end, stack_cols) diagops_impl_move_element(row + j * step, pad.bytes, width);
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_unstack)(const diagops_impl_job *job, int64_t width) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, width);
    const diagops_impl_band band = w.band;
    diagops_impl_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DIAGOPS_IMPL_FOR(k, band.lo, band.hi + 1) {
            const diagops_impl_range slot =
                diagops_impl_slot_of(job->dst.m.rows, job->dst.m.cols, k, job->option, job->src.m.cols).cols;
            DIAGOPS_IMPL_LOOP(diagops_impl_line)
            (diagops_impl_on_diagonal(&job->dst, b, k, 0, width),
             diagops_impl_at(&job->src, b, job->band.hi - k, slot.begin, width),
             diagops_impl_axis_of(slot.end - slot.begin, diagops_impl_diagonal_step(&job->dst, width),
                                  job->src.m.col_stride * width),
             width);
        }
        DIAGOPS_IMPL_LOOP(diagops_impl_parts)(&w, b, false, width);
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_mirror)(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_twist twist = diagops_impl_twist_of(job->option, job->dtype);
    const bool twisted = diagops_impl_is_twisted(job->option, job->dtype);
    const diagops_symmetry symmetry = job->option;
    diagops_impl_walk w;
    diagops_impl_mirror_walk_of(&w, job, width);
    if (DIAGOPS_IMPL_UNROLLED) diagops_impl_orient(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DIAGOPS_IMPL_FOR(i, 0, w.rows.count) {
            const diagops_impl_range cols =
                w.band.hi < 0 ? diagops_impl_range_of(0, i) : diagops_impl_range_of(i + 1, w.cols.count);
            if (twisted) diagops_impl_untwist(diagops_impl_dst_at(&w, b, i, i), symmetry, width);
            if (cols.begin == cols.end) continue;
            if (DIAGOPS_IMPL_UNROLLED && !twisted && !(DIAGOPS_IMPL_KNOWN(w.batch.count) && w.batch.count == 1)) {
                DIAGOPS_IMPL_LOOP(diagops_impl_line)
                (diagops_impl_dst_at(&w, b, i, cols.begin), diagops_impl_src_at(&w, b, i, cols.begin),
                 diagops_impl_axis_part(w.cols, cols.end - cols.begin), width);
                continue;
            }
            DIAGOPS_IMPL_FOR_INNER(j, cols.begin, cols.end)
                diagops_impl_move_image(diagops_impl_dst_at(&w, b, i, j), diagops_impl_src_at(&w, b, i, j), &twist,
                                        width);
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_position)(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_element inside = diagops_impl_held(job->inside, width);
    const diagops_impl_element outside = diagops_impl_held(job->outside, width);
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DIAGOPS_IMPL_FOR(i, 0, job->dst.m.rows) {
            const diagops_impl_token row = diagops_impl_token_at(job, DIAGOPS_IMPL_ROW_LABELS, b, i);
            DIAGOPS_IMPL_FOR(j, 0, job->dst.m.cols) {
                const uint8_t *const within = job->inside ? inside.bytes : diagops_impl_at(&job->src, b, i, j, width);
                diagops_impl_move_element(
                    diagops_impl_at(&job->dst, b, i, j, width),
                    diagops_impl_sees(row, diagops_impl_token_at(job, DIAGOPS_IMPL_COL_LABELS, b, j), job->band)
                        ? within
                        : outside.bytes,
                    width);
            }
        }
    }
}

/* How far a nonzero lies from the main diagonal, on the side where k has this sign. The search starts in the corner. */
DIAGOPS_IMPL_INLINE int64_t DIAGOPS_IMPL_LOOP(diagops_impl_reach)(const diagops_impl_job *job, int64_t b, int64_t sign,
                                                                  int64_t width) {
    const uint64_t mask = diagops_impl_magnitude_mask(job->dtype);
    const int64_t extent = sign < 0 ? job->src.m.rows : job->src.m.cols;
    DIAGOPS_IMPL_FOR(passed, 1, extent) {
        const int64_t k = sign * (extent - passed);
        const int64_t length = diagops_impl_length(job->src.m.rows, job->src.m.cols, k);
        uint64_t bits = 0;
        DIAGOPS_IMPL_FOR_INNER(n, 0, length)
            bits |= diagops_impl_all_bits(diagops_impl_on_diagonal(&job->src, b, k, n, width), width);
        if (bits & mask) return extent - passed;
    }
    return 0;
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_bandwidth)(const diagops_impl_job *job, int64_t width) {
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 0, 8),
                                (uint64_t)DIAGOPS_IMPL_LOOP(diagops_impl_reach)(job, b, -1, width), 8);
        diagops_impl_store_bits(diagops_impl_at(&job->dst, b, 0, 1, 8),
                                (uint64_t)DIAGOPS_IMPL_LOOP(diagops_impl_reach)(job, b, 1, width), 8);
    }
}

DIAGOPS_IMPL_END

#endif
