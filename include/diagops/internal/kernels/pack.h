/* A band to and from its packed form. The packed form's row step is 0, and a row starts at the count of those before
 * it. */
#ifndef DIAGOPS_IMPL_KERNELS_PACK_H
#define DIAGOPS_IMPL_KERNELS_PACK_H

#include "../move/triangle.h"
#include "band/band.h"

DIAGOPS_IMPL_BEGIN

/* Between opposite orders, this many rows and columns go together, so that they share their cache lines. */
enum { DIAGOPS_IMPL_PACK_BLOCK = 64 };

/* Some rows of a walk, and the count of elements that are packed before them. */
typedef struct {
    const diagops_impl_walk *w;
    bool packing;
    diagops_impl_range rows;
    int64_t before;
} diagops_impl_strip;

DIAGOPS_IMPL_INLINE uint8_t *diagops_impl_strip_dst(const diagops_impl_strip *s, int64_t b, int64_t i, int64_t j,
                                                    int64_t place) {
    return diagops_impl_dst_at(s->w, b, i, s->packing ? place : j);
}

DIAGOPS_IMPL_INLINE const uint8_t *diagops_impl_strip_src(const diagops_impl_strip *s, int64_t b, int64_t i, int64_t j,
                                                          int64_t place) {
    return diagops_impl_src_at(s->w, b, i, s->packing ? j : place);
}

/* For short rows with any strides. In the packed form, each starts where the last one ended. */
DIAGOPS_IMPL_INLINE void diagops_impl_pack_short_lines(const diagops_impl_strip *s, int64_t width) {
    diagops_impl_walk w = *s->w;
    w.rows.count = s->rows.end;
    const bool packing = s->packing;
    const diagops_impl_range cols = diagops_impl_cols_of(&w, s->rows.begin);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        diagops_impl_cursor row = {diagops_impl_strip_dst(s, b, s->rows.begin, cols.begin, s->before),
                                   diagops_impl_strip_src(s, b, s->rows.begin, cols.begin, s->before),
                                   diagops_impl_axis_part(w.cols, cols.end - cols.begin), s->rows.begin};
        for (;;) {
            diagops_impl_copy_apart(row.dst, row.src, row.line, width);
            const diagops_impl_cursor last = row;
            if (!diagops_impl_next_row(&w, &row)) break;
            if (packing)
                row.dst = last.dst + last.line.count * last.line.to;
            else
                row.src = last.src + last.line.count * last.line.from;
        }
    }
}

/* For longer ones, which may be turned by vectors, or go in blocks. */
DIAGOPS_IMPL_INLINE void diagops_impl_pack_long_lines(const diagops_impl_strip *strip, int64_t width) {
    const diagops_impl_walk walk = *strip->w; /* which no store can reach */
    const diagops_impl_strip own = {&walk, strip->packing, strip->rows, strip->before};
    const diagops_impl_walk *const w = &walk;
    const diagops_impl_strip *const s = &own;
    const bool opposed = s->packing ? diagops_impl_abs(w->rows.from) < diagops_impl_abs(w->cols.from)
                                    : diagops_impl_abs(w->rows.to) < diagops_impl_abs(w->cols.to);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        int64_t done = s->before;
        for (diagops_impl_range rows = {s->rows.begin, s->rows.begin}; rows.begin < s->rows.end;
             rows.begin = rows.end) {
            rows.end += diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, s->rows.end - rows.begin);
            const int64_t end = diagops_impl_cols_of(w, rows.end - 1).end;
            const int64_t before = done;
            for (int64_t left = diagops_impl_cols_of(w, rows.begin).begin, right = 0; left < end; left = right) {
                right = opposed ? left + diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, end - left) : end;
                done = before;
                for (int64_t i = rows.begin; i < rows.end; ++i) {
                    const diagops_impl_range cols = diagops_impl_cols_of(w, i);
                    const int64_t j = diagops_impl_max(cols.begin, left);
                    const int64_t place = done + (j - cols.begin);
                    const diagops_impl_axis line =
                        diagops_impl_axis_part(w->cols, diagops_impl_min(cols.end, right) - j);
                    if (line.count > 0)
                        diagops_impl_copy_any_line(diagops_impl_strip_dst(s, b, i, j, place),
                                                   diagops_impl_strip_src(s, b, i, j, place), line, width);
                    done += cols.end - cols.begin;
                }
            }
        }
    }
}

/* Matrix by matrix. */
DIAGOPS_IMPL_INLINE void diagops_impl_pack_lines(const diagops_impl_strip *s, int64_t width) {
    if (diagops_impl_min(s->w->band.hi - s->w->band.lo, s->w->cols.count) <= DIAGOPS_IMPL_PACK_BLOCK / 2)
        diagops_impl_pack_short_lines(s, width);
    else
        diagops_impl_pack_long_lines(s, width);
}

typedef void (*diagops_impl_strip_mover)(const diagops_impl_strip *s);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_pack_lines, diagops_impl_strip_mover,
                       (const diagops_impl_strip *DIAGOPS_IMPL_RESTRICT s), s)

/* Rows that are equally long, and start equally far apart in the matrix, are a box in both arrays. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_box(const diagops_impl_strip *s, int64_t b, int64_t matrices,
                                                diagops_impl_sweeper mover) {
    const diagops_impl_range cols = diagops_impl_cols_of(s->w, s->rows.begin);
    const bool sliding =
        s->rows.end - s->rows.begin > 1 && diagops_impl_cols_of(s->w, s->rows.begin + 1).begin > cols.begin;
    diagops_impl_walk box = *s->w;
    box.dst = diagops_impl_strip_dst(s, b, s->rows.begin, cols.begin, s->before);
    box.src = diagops_impl_strip_src(s, b, s->rows.begin, cols.begin, s->before);
    box.batch.count = matrices;
    box.rows.count = s->rows.end - s->rows.begin;
    box.cols.count = cols.end - cols.begin;
    box.rows.to += box.cols.to * (s->packing ? box.cols.count : sliding);
    box.rows.from += box.cols.from * (s->packing ? sliding : box.cols.count);
    diagops_impl_sweep_box(&box, mover);
}

/* Each row in a block of matrices at once. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_across(const diagops_impl_strip *s, diagops_impl_sweeper mover) {
    const int64_t batch = s->w->batch.count;
    const int64_t block = diagops_impl_max(diagops_impl_block_of(s->w->batch), DIAGOPS_IMPL_PACK_BLOCK);
    for (int64_t b = 0; b < batch; b += block) {
        for (diagops_impl_strip row = *s; row.rows.begin < s->rows.end; ++row.rows.begin) {
            const diagops_impl_range cols = diagops_impl_cols_of(s->w, row.rows.begin);
            row.rows.end = row.rows.begin + 1;
            diagops_impl_pack_box(&row, b, diagops_impl_min(block, batch - b), mover);
            row.before += cols.end - cols.begin;
        }
    }
}

/* For long contiguous rows, with a call for each. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_long_rows(const diagops_impl_strip *s, bool streamed) {
    const int64_t width = s->w->width;
    for (int64_t b = 0; b < s->w->batch.count; ++b) {
        for (int64_t i = s->rows.begin, done = s->before; i < s->rows.end; ++i) {
            const diagops_impl_range cols = diagops_impl_cols_of(s->w, i);
            diagops_impl_long_run(diagops_impl_strip_dst(s, b, i, cols.begin, done),
                                  diagops_impl_strip_src(s, b, i, cols.begin, done), diagops_impl_zeros(), 0,
                                  (cols.end - cols.begin) * width, width, streamed);
            done += cols.end - cols.begin;
        }
    }
    if (streamed) diagops_impl_fence();
}

/* Rows of any lengths. */
DIAGOPS_IMPL_INLINE void diagops_impl_pack_strip(const diagops_impl_strip *s, bool packing, bool streamed,
                                                 int64_t width) {
    const diagops_impl_walk *const w = s->w;
    const diagops_impl_axis batch = w->batch;
    if (s->rows.begin >= s->rows.end) return;
    if (!diagops_impl_is_contiguous(w)) {
        const bool batch_inside = packing ? diagops_impl_abs(batch.from) < diagops_impl_abs(w->cols.from)
                                          : diagops_impl_abs(batch.to) < diagops_impl_abs(w->cols.to);
        if (batch.count >= 8 &&
            (batch_inside || diagops_impl_max(w->rows.count, w->cols.count) <= DIAGOPS_IMPL_LEAF_SIDE))
            diagops_impl_pack_across(s, diagops_impl_mover_for(width));
        else
            diagops_impl_pack_lines_for(width)(s);
    } else if (streamed || (DIAGOPS_IMPL_VEC == 16 && diagops_impl_min(w->band.hi - w->band.lo, w->cols.count) >=
                                                          DIAGOPS_IMPL_LONG_ROW_BYTES / width)) {
        diagops_impl_pack_long_rows(s, streamed);
    } else {
        const diagops_impl_runs runs =
            diagops_impl_runs_of(batch, diagops_impl_axis_part(w->rows, s->rows.end - s->rows.begin), s->rows.begin,
                                 w->cols.count, w->band, width);
        (packing ? diagops_impl_pack_runs
                 : diagops_impl_unpack_runs)(diagops_impl_strip_dst(s, 0, s->rows.begin, 0, s->before),
                                             diagops_impl_strip_src(s, 0, s->rows.begin, 0, s->before), &runs);
    }
}

/* A small triangle with contiguous rows. False if the walk is none. */
DIAGOPS_IMPL_INLINE bool diagops_impl_pack_triangle(const diagops_impl_walk *w, const diagops_impl_axis *batch,
                                                    bool packing, int64_t width) {
    const diagops_impl_triangle triangle =
        diagops_impl_triangle_of(w->band, w->rows.count, w->cols.count, diagops_impl_most_triangle_rows(width));
    if (triangle.n <= 0 || w->cols.to != width || w->cols.from != width) return false;
    diagops_impl_transfer_triangles(w->dst, w->src, triangle, packing ? w->rows.from : w->rows.to, batch, packing,
                                    width);
    return true;
}

/* A band's rows grow, keep their length, and shrink. If many keep it, those are a box. */
DIAGOPS_IMPL_INLINE void diagops_impl_transfer_band(const diagops_impl_walk *w, bool packing, int64_t width) {
    if (!diagops_impl_is_shared(w->job) && diagops_impl_pack_triangle(w, &w->batch, packing, width)) return;
    const diagops_impl_range share = diagops_impl_share_of_rows(w);
    const diagops_impl_range reached = diagops_impl_band_rows(w->band, share.end, w->cols.count);
    const diagops_impl_range rows = {diagops_impl_max(reached.begin, share.begin), reached.end};
    if (rows.begin >= rows.end) return;
    const bool streamed = diagops_impl_wants_streaming(w);
    const int64_t left_turns = -w->band.lo;
    const int64_t right_turns = diagops_impl_saturated_add(w->cols.count - 1, -w->band.hi);
    diagops_impl_range even = {diagops_impl_max(diagops_impl_min(left_turns, right_turns), rows.begin),
                               diagops_impl_min(diagops_impl_max(left_turns, right_turns), rows.end - 1) + 1};
    if (streamed || even.end - even.begin < DIAGOPS_IMPL_LEAF_SIDE) even = diagops_impl_range_of(rows.end, rows.end);
    const int64_t cuts[4] = {rows.begin, even.begin, even.end, rows.end};
    for (int32_t n = 0; n < 3 && cuts[n] < rows.end; ++n) {
        const diagops_impl_strip s = {w,
                                      packing,
                                      {cuts[n], cuts[n + 1]},
                                      cuts[n] ? diagops_band_count(cuts[n], w->cols.count, w->band.lo, w->band.hi) : 0};
        if (n == 1)
            diagops_impl_pack_box(&s, 0, w->batch.count, diagops_impl_mover_for(width));
        else
            diagops_impl_pack_strip(&s, packing, streamed, width);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_packed_leaf(const diagops_impl_job *job, bool packing, int64_t width) {
    static const diagops_impl_axis one = {1, 0, 0};
    const diagops_layout *const m = packing ? &job->src.m : &job->dst.m;
    if (!diagops_impl_is_small(m)) return false;
    diagops_impl_walk w;
    diagops_impl_packed_walk_of(&w, job, packing, width);
    if (!diagops_impl_pack_triangle(&w, &one, packing, width)) return false;
    if (!packing && job->outside)
        diagops_impl_fill_corners(w.dst, w.rows.to, w.rows.count, w.cols.count, w.band,
                                  diagops_impl_splat(job->outside, width), width);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_pack_leaf(const diagops_impl_job *job, int64_t width) {
    return diagops_impl_packed_leaf(job, true, width);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_unpack_leaf(const diagops_impl_job *job, int64_t width) {
    return diagops_impl_packed_leaf(job, false, width);
}

DIAGOPS_IMPL_MAPPER(diagops_impl_pack)
DIAGOPS_IMPL_MAPPER(diagops_impl_unpack)

DIAGOPS_IMPL_INLINE void diagops_impl_pack_kernel(const diagops_impl_job *job, int64_t width) {
    if (diagops_impl_is_few(job, &job->src.m)) {
        diagops_impl_pack_plain(job, width);
        return;
    }
    const int64_t done = diagops_impl_shuffled(job, diagops_impl_pack_mapper, width);
    diagops_impl_walk w;
    diagops_impl_packed_walk_of(&w, job, true, width);
    diagops_impl_narrow_batch(&w, done, w.batch.count - done);
    diagops_impl_transfer_band(&w, true, width);
}

DIAGOPS_IMPL_INLINE void diagops_impl_unpack_kernel(const diagops_impl_job *job, int64_t width) {
    if (diagops_impl_is_few(job, &job->dst.m)) {
        diagops_impl_unpack_plain(job, width);
        return;
    }
    const int64_t done = job->outside ? diagops_impl_shuffled(job, diagops_impl_unpack_mapper, width) : 0;
    diagops_impl_walk w;
    diagops_impl_packed_walk_of(&w, job, false, width);
    diagops_impl_narrow_batch(&w, done, w.batch.count - done);
    diagops_impl_fill_outside(&w, diagops_impl_mover_for(width));
    diagops_impl_transfer_band(&w, false, width);
}

DIAGOPS_IMPL_END

#endif
