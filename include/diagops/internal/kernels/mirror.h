/* One triangle of a square matrix made the image of the other. The walk always writes the lower one. */
#ifndef DIAGOPS_IMPL_KERNELS_MIRROR_H
#define DIAGOPS_IMPL_KERNELS_MIRROR_H

#include "../move/reflect.h"
#include "band/band.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_SIMDE
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_image_lanes(const uint8_t *src, diagops_impl_lanes flip,
                                                                diagops_impl_lanes bias, int64_t width) {
    return diagops_impl_lanes_subtract(diagops_impl_lanes_xor(diagops_impl_load_all_lanes(src), flip), bias, width);
}
#endif

/* dst may be src. */
DIAGOPS_IMPL_INLINE void diagops_impl_image_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                 const diagops_impl_twist *twist, int64_t width) {
#if DIAGOPS_IMPL_SIMDE
    const int64_t last = line.count * width - DIAGOPS_IMPL_LANE_BYTES;
    if (line.to == width && line.from == width && last >= 0) {
        const diagops_impl_element flips = diagops_impl_element_of_words(twist->flips[0], twist->flips[1], width);
        const diagops_impl_lanes flip = diagops_impl_splat_lanes(flips.bytes, width);
        const diagops_impl_lanes bias = diagops_impl_splat_lanes(&twist->bias, 8);
        const diagops_impl_lanes end = diagops_impl_image_lanes(src + last, flip, bias, width);
        for (int64_t at = 0; at < last; at += DIAGOPS_IMPL_LANE_BYTES)
            diagops_impl_store_lanes(dst + at, diagops_impl_image_lanes(src + at, flip, bias, width),
                                     DIAGOPS_IMPL_LANE_BYTES);
        diagops_impl_store_lanes(dst + last, end, DIAGOPS_IMPL_LANE_BYTES);
        return;
    }
#endif
    for (; line.count > 4; line.count -= 4) {
        DIAGOPS_IMPL_HIDE(line.count); /* or GCC finds where the loop ends by multiplying */
        DIAGOPS_IMPL_UNROLL
        for (int64_t n = 0; n < 4; ++n, dst += line.to, src += line.from)
            diagops_impl_move_image(dst, src, twist, width);
    }
    for (;; dst += line.to, src += line.from) {
        diagops_impl_move_image(dst, src, twist, width);
        if (--line.count == 0) return;
    }
}

/* The sweeper that copies each element's image. */
DIAGOPS_IMPL_INLINE void diagops_impl_imager(const diagops_impl_walk *w, int64_t width) {
    const diagops_impl_twist twist = diagops_impl_twist_of(w->job->option, w->job->dtype);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        diagops_impl_cursor row = diagops_impl_first_row(w, b);
        do diagops_impl_image_line(row.dst, row.src, row.line, &twist, width);
        while (diagops_impl_next_row(w, &row));
    }
}
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_imager, diagops_impl_sweeper, (const diagops_impl_walk *DIAGOPS_IMPL_RESTRICT w), w)

/* Sweeps what lies below the diagonal in some rows, left of column `end`. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_sweep_strip(const diagops_impl_walk *w, diagops_impl_range rows, int64_t end,
                                                   bool in_place, diagops_impl_sweeper sweeper) {
    diagops_impl_walk strip = *w;
    if (in_place) diagops_impl_read_itself(&strip);
    diagops_impl_narrow_walk(&strip, rows, diagops_impl_range_of(0, end));
    diagops_impl_sweep(&strip, sweeper);
}

/* Mirrors some rows of matrices whose rows or columns are contiguous, in strips: squares up to the diagonal, and a
 * block on it. A twisted strip is then turned into its image, while it is in the cache. */
DIAGOPS_IMPL_INLINE void diagops_impl_mirror_strips(const diagops_impl_walk *w, diagops_impl_range rows, bool twisted,
                                                    int64_t width) {
    const bool to_upper = w->rows.to == width;
    for (diagops_impl_range strip = {rows.begin, rows.begin}; strip.begin < rows.end; strip.begin = strip.end) {
        strip.end += diagops_impl_next_block(rows.end - strip.begin, width);
        if (strip.begin > 0) diagops_impl_sweep_strip(w, strip, strip.begin, false, diagops_impl_mover_for(width));
        diagops_impl_mirror_block_for(width)(diagops_impl_dst_at(w, 0, strip.begin, strip.begin),
                                             to_upper ? w->cols.to : w->rows.to, strip.end - strip.begin, to_upper,
                                             w->batch.count, w->batch.to);
        if (twisted) diagops_impl_sweep_strip(w, strip, strip.end, true, diagops_impl_imager_for(width));
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_untwist_diagonal(const diagops_impl_walk *w, diagops_impl_range rows,
                                                       int64_t width) {
    if (w->job->option == DIAGOPS_SKEW) {
        diagops_impl_walk strip = *w;
        diagops_impl_narrow_walk(&strip, rows, rows);
        diagops_impl_write_band(&strip, 0, 0, diagops_impl_zero(), diagops_impl_mover_for(width));
        return;
    }
    for (int64_t i = rows.begin; i < rows.end; ++i) {
        for (int64_t b = 0; b < w->batch.count; ++b)
            diagops_impl_untwist(diagops_impl_dst_at(w, b, i, i), DIAGOPS_HERMITIAN, width);
    }
}

DIAGOPS_IMPL_INLINE bool diagops_impl_mirror_leaf(const diagops_impl_job *job, int64_t width) {
    const diagops_layout *const m = &job->dst.m;
    const bool by_rows = m->col_stride == 1;
    if (!diagops_impl_is_small(m)) return false;
    if (diagops_impl_is_twisted(job->option, job->dtype)) {
        diagops_impl_mirror_plain(job, width);
        return true;
    }
    const diagops_impl_mirrorer mirror = m->rows <= DIAGOPS_IMPL_TRIANGLE_ROWS ? diagops_impl_mirror_small_for(width)
                                                                               : diagops_impl_mirror_block_for(width);
    mirror(job->dst.data, (by_rows ? m->row_stride : m->col_stride) * width, m->rows,
           (job->from == DIAGOPS_LOWER) == by_rows, 1, 0);
    return true;
}

DIAGOPS_IMPL_INLINE void diagops_impl_mirror_kernel(const diagops_impl_job *job, int64_t width) {
    const bool twisted = diagops_impl_is_twisted(job->option, job->dtype);
    diagops_impl_walk w;
    diagops_impl_mirror_walk_of(&w, job, width);
    if (w.rows.to == -width || w.cols.to == -width) { /* turned half round and transposed, it is the same triangle */
        diagops_impl_reverse(&w, &w.rows);
        diagops_impl_reverse(&w, &w.cols);
        diagops_impl_swap_axes(&w.rows, &w.cols);
    }
    const bool strips =
        (w.rows.to == width || w.cols.to == width) && (!twisted || w.rows.count > DIAGOPS_IMPL_LEAF_SIDE);
    const diagops_impl_range rows = diagops_impl_share_of_rows(&w);
    const int64_t block = diagops_impl_block_of(w.batch);
    for (int64_t b = 0; b < w.batch.count && rows.begin < rows.end; b += block) {
        diagops_impl_walk part = w;
        diagops_impl_narrow_batch(&part, b, diagops_impl_min(block, w.batch.count - b));
        if (strips)
            diagops_impl_mirror_strips(&part, rows, twisted, width);
        else
            diagops_impl_sweep_strip(&part, rows, rows.end, false,
                                     twisted ? diagops_impl_imager_for(width) : diagops_impl_mover_for(width));
        if (twisted) diagops_impl_untwist_diagonal(&part, rows, width);
    }
}

DIAGOPS_IMPL_END

#endif
