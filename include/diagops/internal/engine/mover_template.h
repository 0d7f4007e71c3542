/* A template for each width: the moves that depend on an element's size. See call/instances.h. */
#ifdef DGOP_NAME

/* Copies lines of a constant length. */
DGOP_INLINE void DGOP_NAME(dgop_copy_short_lines)(uint8_t *dst, const uint8_t *src, dgop_axis lines, dgop_axis line,
                                                  int64_t count) {
    for (int64_t n = 0; n < lines.count; ++n)
        dgop_copy_few(dst + n * lines.dst_step, src + n * lines.src_step, count, line.dst_step, line.src_step,
                      DGOP_WIDTH);
}

/* Copies line after line. A loop over a few elements costs more than they do, so the shortest get a constant count. */
DGOP_OUTLINE void DGOP_NAME(dgop_copy_lines)(uint8_t *dst, const uint8_t *src, const dgop_axis *outer,
                                             const dgop_axis *inner) {
    dgop_axis lines = *outer;
    const dgop_axis line = *inner;
    switch (line.count) {
    case 2: DGOP_NAME(dgop_copy_short_lines)(dst, src, lines, line, 2); return;
    case 3: DGOP_NAME(dgop_copy_short_lines)(dst, src, lines, line, 3); return;
    case 4: DGOP_NAME(dgop_copy_short_lines)(dst, src, lines, line, 4); return;
    default: break;
    }
#if DGOP_HAS_VECTORS && DGOP_WIDTH <= 8
    /* A gather fills a register for each store. The last piece of a line moves back to overlap the one before it. */
    const int64_t piece = dgop_min(16 / DGOP_WIDTH, 8);
    const int64_t last = line.count - piece;
    for (; line.dst_step == DGOP_WIDTH && last >= 0; dst += lines.dst_step, src += lines.src_step) {
        const uint8_t *from = src;
        for (int64_t n = 0; n < last; n += piece, from += piece * line.src_step)
            dgop_store_lane(dst + n * DGOP_WIDTH, dgop_gather_lane(from, line.src_step, DGOP_WIDTH),
                            piece * DGOP_WIDTH);
        dgop_store_lane(dst + last * DGOP_WIDTH,
                        dgop_gather_lane(src + last * line.src_step, line.src_step, DGOP_WIDTH), piece * DGOP_WIDTH);
        if (--lines.count == 0) return;
    }
#endif
    /* A scatter takes four lines at once, which keeps each access at one stride for the prefetcher. */
    const int64_t in_fours = lines.count & -4;
    for (int64_t first = 0; first < in_fours; first += 4) {
        for (int64_t n = 0; n < line.count; ++n)
            dgop_copy_few(dst + first * lines.dst_step + n * line.dst_step,
                          src + first * lines.src_step + n * line.src_step, 4, lines.dst_step, lines.src_step,
                          DGOP_WIDTH);
    }
    for (int64_t first = in_fours; first < lines.count; ++first)
        dgop_copy_strided(dst + first * lines.dst_step, src + first * lines.src_step, line, DGOP_WIDTH);
}

/* Copies any one line. A line that goes down in the destination is taken from its other end. */
DGOP_OUTLINE void DGOP_NAME(dgop_copy_line)(uint8_t *dst, const uint8_t *src, int64_t count, int64_t dst_step,
                                            int64_t src_step) {
    if (dgop_abs(dst_step) != DGOP_WIDTH || count * DGOP_WIDTH < DGOP_VECTOR_LINE_BYTES)
        dgop_copy_strided(dst, src, dgop_axis_of(count, dst_step, src_step), DGOP_WIDTH);
    else if (dst_step > 0)
        dgop_copy_long_line(dst, src, count, src_step, DGOP_WIDTH, DGOP_NAME(dgop_copy_lines));
    else
        dgop_copy_long_line(dst + (count - 1) * dst_step, src + (count - 1) * src_step, count, -src_step, DGOP_WIDTH,
                            DGOP_NAME(dgop_copy_lines));
}

/* Transposes tile by tile. The last tile of each axis moves back to overlap the one before it. */
DGOP_OUTLINE void DGOP_NAME(dgop_transpose)(uint8_t *dst, int64_t dst_step, const uint8_t *src, int64_t src_step,
                                            int64_t rows, int64_t cols) {
    const int64_t side = dgop_tile_side(DGOP_WIDTH);
    for (int64_t i = 0;; i = dgop_min(i + side, rows - side)) {
        for (int64_t j = 0;; j = dgop_min(j + side, cols - side)) {
            dgop_transpose_tile(dst + i * dst_step + j * DGOP_WIDTH, dst_step, src + j * src_step + i * DGOP_WIDTH,
                                src_step, DGOP_WIDTH);
            if (j == cols - side) break;
        }
        if (i == rows - side) break;
    }
}

/* The sweeper that copies, with the instructions that the strides call for. */
DGOP_OUTLINE void DGOP_NAME(dgop_mover)(const dgop_walk *DGOP_RESTRICT w) {
    if (dgop_has_runs(w)) {
        dgop_move_rows(w);
        return;
    }
    if (dgop_is_whole(w) && !dgop_is_fill_or_reversal(w->cols, DGOP_WIDTH)) {
        dgop_move_box(w, DGOP_NAME(dgop_copy_lines), DGOP_NAME(dgop_transpose));
        return;
    }
    const bool long_lines = w->cols.dst_step == DGOP_WIDTH && dgop_widest_row(w) * DGOP_WIDTH >= DGOP_VECTOR_LINE_BYTES;
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor row = dgop_first_row(w, b);
        if (long_lines) {
            do DGOP_NAME(dgop_copy_line)(row.dst, row.src, row.line.count, row.line.dst_step, row.line.src_step);
            while (dgop_next_row(w, &row));
        } else {
            do dgop_copy_strided(row.dst, row.src, row.line, DGOP_WIDTH);
            while (dgop_next_row(w, &row));
        }
    }
}

#endif
