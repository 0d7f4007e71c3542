/* A band to and from its packed form. The packed form's row step is 0, and a row starts at the count of those before
 * it. */
#ifndef DGOP_OPS_PACK_H
#define DGOP_OPS_PACK_H

#include "../engine/triangle.h"
#include "band.h"

DGOP_BEGIN

/* Some rows of a walk, and the count of elements that are packed before them. */
typedef struct {
    const dgop_walk *w;
    bool packing;
    dgop_range rows;
    int64_t before;
} dgop_strip;

/* What pack and unpack need of a width. */
typedef struct {
    dgop_sweeper mover;
    dgop_line_copier copy_line;
    void (*short_lines)(const dgop_strip *s);
} dgop_packers;

DGOP_INLINE uint8_t *dgop_strip_dst(const dgop_strip *s, int64_t b, int64_t i, int64_t j, int64_t place) {
    return dgop_dst_at(s->w, b, i, s->packing ? place : j);
}

DGOP_INLINE const uint8_t *dgop_strip_src(const dgop_strip *s, int64_t b, int64_t i, int64_t j, int64_t place) {
    return dgop_src_at(s->w, b, i, s->packing ? j : place);
}

/* Moves long rows with any strides. Between opposite orders they go in blocks. */
DGOP_OUTLINE void dgop_pack_long_lines(const dgop_strip *strip, dgop_line_copier copy_line) {
    const dgop_walk walk = *strip->w; /* which no store can reach */
    const dgop_strip own = {&walk, strip->packing, strip->rows, strip->before};
    const dgop_walk *const w = &walk;
    const dgop_strip *const s = &own;
    const bool transposed = s->packing ? dgop_abs(w->rows.src_step) < dgop_abs(w->cols.src_step)
                                       : dgop_abs(w->rows.dst_step) < dgop_abs(w->cols.dst_step);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        int64_t done = s->before;
        for (dgop_range rows = {s->rows.begin, s->rows.begin}; rows.begin < s->rows.end; rows.begin = rows.end) {
            rows.end += dgop_min(DGOP_BLOCK_SIDE, s->rows.end - rows.begin);
            const int64_t end = dgop_cols_of(w, rows.end - 1).end;
            const int64_t before = done;
            for (int64_t left = dgop_cols_of(w, rows.begin).begin, right = 0; left < end; left = right) {
                right = transposed ? left + dgop_min(DGOP_BLOCK_SIDE, end - left) : end;
                done = before;
                for (int64_t i = rows.begin; i < rows.end; ++i) {
                    const dgop_range cols = dgop_cols_of(w, i);
                    const int64_t j = dgop_max(cols.begin, left);
                    const int64_t place = done + (j - cols.begin);
                    const dgop_axis line = dgop_axis_part(w->cols, dgop_min(cols.end, right) - j);
                    if (line.count > 0)
                        copy_line(dgop_strip_dst(s, b, i, j, place), dgop_strip_src(s, b, i, j, place), line.count,
                                  line.dst_step, line.src_step);
                    done += cols.end - cols.begin;
                }
            }
        }
    }
}

/* Rows that are equally long, and start equally far apart in the matrix, are a box in both arrays. */
DGOP_OUTLINE void dgop_pack_box(const dgop_strip *s, int64_t b, int64_t matrices, dgop_sweeper mover) {
    const dgop_range cols = dgop_cols_of(s->w, s->rows.begin);
    const bool sliding = s->rows.end - s->rows.begin > 1 && dgop_cols_of(s->w, s->rows.begin + 1).begin > cols.begin;
    dgop_walk box = *s->w;
    box.dst = dgop_strip_dst(s, b, s->rows.begin, cols.begin, s->before);
    box.src = dgop_strip_src(s, b, s->rows.begin, cols.begin, s->before);
    box.batch.count = matrices;
    box.rows.count = s->rows.end - s->rows.begin;
    box.cols.count = cols.end - cols.begin;
    box.rows.dst_step += box.cols.dst_step * (s->packing ? box.cols.count : sliding);
    box.rows.src_step += box.cols.src_step * (s->packing ? sliding : box.cols.count);
    dgop_sweep_box(&box, mover);
}

/* Moves each row in a block of matrices at once. */
DGOP_OUTLINE void dgop_pack_over_batch(const dgop_strip *s, dgop_sweeper mover) {
    const int64_t batch = s->w->batch.count;
    const int64_t block = dgop_max(dgop_block_of(s->w->batch), DGOP_BLOCK_SIDE);
    for (int64_t b = 0; b < batch; b += block) {
        for (dgop_strip row = *s; row.rows.begin < s->rows.end; ++row.rows.begin) {
            const dgop_range cols = dgop_cols_of(s->w, row.rows.begin);
            row.rows.end = row.rows.begin + 1;
            dgop_pack_box(&row, b, dgop_min(block, batch - b), mover);
            row.before += cols.end - cols.begin;
        }
    }
}

/* Moves long contiguous rows, with a call for each. */
DGOP_OUTLINE void dgop_pack_long_rows(const dgop_strip *s, bool streamed) {
    const int64_t width = s->w->width;
    const dgop_filler unused = dgop_filler_of(NULL, width);
    for (int64_t b = 0; b < s->w->batch.count; ++b) {
        for (int64_t i = s->rows.begin, done = s->before; i < s->rows.end; ++i) {
            const dgop_range cols = dgop_cols_of(s->w, i);
            dgop_long_run(dgop_strip_dst(s, b, i, cols.begin, done), dgop_strip_src(s, b, i, cols.begin, done), &unused,
                          (cols.end - cols.begin) * width, streamed);
            done += cols.end - cols.begin;
        }
    }
    if (streamed) dgop_fence();
}

/* Moves rows of any lengths. */
static inline void dgop_pack_strip(const dgop_strip *s, bool streamed, const dgop_packers *packers) {
    const dgop_walk *const w = s->w;
    const dgop_axis batch = w->batch;
    if (s->rows.begin >= s->rows.end) return;
    if (!dgop_is_contiguous(w)) {
        const bool batch_inside = s->packing ? dgop_abs(batch.src_step) < dgop_abs(w->cols.src_step)
                                             : dgop_abs(batch.dst_step) < dgop_abs(w->cols.dst_step);
        if (batch.count >= DGOP_LEAST_BATCH &&
            (batch_inside || dgop_max(w->rows.count, w->cols.count) <= DGOP_SMALL_SIDE))
            dgop_pack_over_batch(s, packers->mover);
        else if (dgop_widest_row(w) <= DGOP_SHORT_PACKED_LINE)
            packers->short_lines(s);
        else
            dgop_pack_long_lines(s, packers->copy_line);
    } else if (streamed || (DGOP_LIBC_IS_WIDER && dgop_widest_row(w) * w->width > DGOP_LONG_ROW_BYTES)) {
        dgop_pack_long_rows(s, streamed);
    } else {
        const dgop_runs runs = dgop_runs_of(batch, dgop_axis_part(w->rows, s->rows.end - s->rows.begin), s->rows.begin,
                                            w->cols.count, w->band, w->width);
        (s->packing ? dgop_pack_runs : dgop_unpack_runs)(dgop_strip_dst(s, 0, s->rows.begin, 0, s->before),
                                                         dgop_strip_src(s, 0, s->rows.begin, 0, s->before), &runs);
    }
}

/* Packs or unpacks any walk. A band's rows grow, keep their length, and shrink. If many keep it, those are a box. */
DGOP_OUTLINE void dgop_transfer_band(const dgop_walk *w, bool packing, const dgop_packers *packers) {
    const dgop_range share = dgop_share_of_rows(w);
    const dgop_range reached = dgop_band_rows(w->band, share.end, w->cols.count);
    const dgop_range rows = {dgop_max(reached.begin, share.begin), reached.end};
    if (rows.begin >= rows.end) return;
    const bool streamed = dgop_wants_streaming(w);
    const int64_t left_corner = -w->band.lo;
    const int64_t right_corner = dgop_saturated_add(w->cols.count - 1, -w->band.hi);
    dgop_range even = {dgop_max(dgop_min(left_corner, right_corner), rows.begin),
                       dgop_min(dgop_max(left_corner, right_corner), rows.end - 1) + 1};
    if (streamed || even.end - even.begin < DGOP_LEAST_BOX_ROWS) even = dgop_range_of(rows.end, rows.end);
    const int64_t cuts[4] = {rows.begin, even.begin, even.end, rows.end};
    for (int32_t n = 0; n < 3 && cuts[n] < rows.end; ++n) {
        const dgop_strip s = {w,
                              packing,
                              {cuts[n], cuts[n + 1]},
                              cuts[n] ? diagops_band_count(cuts[n], w->cols.count, w->band.lo, w->band.hi) : 0};
        if (n == 1)
            dgop_pack_box(&s, 0, w->batch.count, packers->mover);
        else
            dgop_pack_strip(&s, streamed, packers);
    }
}

DGOP_DEFINE_MAPPER(dgop_pack_mapper, dgop_pack_loop)
DGOP_DEFINE_MAPPER(dgop_unpack_mapper, dgop_unpack_loop)

DGOP_END

#endif
