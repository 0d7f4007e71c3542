/* The kernels of symmetrize and asymmetry. Both visit each element below the diagonal with its partner above, and
 * differ in what they make of the pair. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_SYMMETRIC_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_SYMMETRIC_H

#include "../../run/share.h"
#include "pairs.h"

DIAGOPS_IMPL_BEGIN

/* Does the pairs of matrix b in some rows, one by one and for any strides. It returns their largest distance if
 * `measuring`, which is a constant, and writes their means if not. */
DIAGOPS_IMPL_INLINE double diagops_impl_visit_pairs(const diagops_impl_walk *w, int64_t b, diagops_impl_range rows,
                                                    diagops_symmetry symmetry, bool measuring, diagops_dtype dtype) {
    double largest = 0.0;
    for (int64_t top = rows.begin; top < rows.end; top += DIAGOPS_IMPL_PAIR_BLOCK) {
        const int64_t bottom = diagops_impl_min(top + DIAGOPS_IMPL_PAIR_BLOCK, rows.end);
        for (int64_t left = 0; left < bottom; left += DIAGOPS_IMPL_PAIR_BLOCK) {
            for (int64_t i = top; i < bottom; ++i) {
                for (int64_t j = left, end = diagops_impl_min(left + DIAGOPS_IMPL_PAIR_BLOCK, i + measuring); j < end;
                     ++j) {
                    if (measuring)
                        largest = diagops_impl_farther(largest, diagops_impl_src_at(w, b, i, j),
                                                       diagops_impl_src_at(w, b, j, i), symmetry, dtype);
                    else
                        diagops_impl_average_pair(diagops_impl_dst_at(w, b, i, j), diagops_impl_dst_at(w, b, j, i),
                                                  diagops_impl_src_at(w, b, i, j), diagops_impl_src_at(w, b, j, i),
                                                  symmetry, dtype);
                }
            }
        }
        for (int64_t i = top; !measuring && i < bottom; ++i)
            diagops_impl_average_alone(diagops_impl_dst_at(w, b, i, i), diagops_impl_src_at(w, b, i, i), symmetry,
                                       dtype);
    }
    return largest;
}

/* The rows of a job's share. They begin where a tile does. */
DIAGOPS_IMPL_INLINE diagops_impl_range diagops_impl_pair_share(const diagops_impl_job *job, int64_t width) {
    if (!diagops_impl_is_shared(job)) return diagops_impl_range_of(0, job->src.m.rows);
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, width);
    w.band = diagops_impl_band_of(1 - w.rows.count, 0);
    const diagops_impl_range rows = diagops_impl_share_of_rows(&w);
    return diagops_impl_range_of(rows.begin < w.rows.count ? rows.begin & -4 : rows.begin,
                                 rows.end < w.rows.count ? rows.end & -4 : rows.end);
}

/* The stride of a matrix's rows or columns if they are contiguous: 1, or else -1. Otherwise 0. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_unit_stride(const diagops_layout *m) {
    return m->col_stride == 1 || m->row_stride == 1 ? 1 : -(m->col_stride == -1 || m->row_stride == -1);
}

/* Whether tiles can do the job. Matrices with a stride of -1 are turned half round, which keeps each pair together. */
DIAGOPS_IMPL_INLINE bool diagops_impl_has_tiles(const diagops_impl_job *job, bool measuring, diagops_dtype dtype) {
    const int64_t unit = diagops_impl_unit_stride(&job->src.m);
    return diagops_impl_has_reals(dtype) && job->src.m.rows >= 2 && unit != 0 &&
           (measuring || unit == diagops_impl_unit_stride(&job->dst.m));
}

#if DIAGOPS_IMPL_REALS
/* `dst_below` and `src_below` say whether a pair's own element is the one below the diagonal in that array. */
DIAGOPS_IMPL_INLINE diagops_impl_pairing diagops_impl_pairing_of(bool measuring, bool flipping, bool skew,
                                                                 bool dst_below, bool src_below, diagops_dtype dtype) {
    const diagops_impl_lanes sign = skew ? diagops_impl_sign_bits(dtype) : diagops_impl_no_lanes();
    const diagops_impl_lanes none = diagops_impl_no_lanes();
    const bool own_in = !src_below && !measuring;
    const diagops_impl_pairing p = {measuring,
                                    flipping,
                                    skew,
                                    own_in ? sign : none,
                                    own_in ? none : sign,
                                    dst_below ? none : sign,
                                    dst_below ? sign : none,
                                    {none, none},
                                    0,
                                    0};
    return p;
}

/* `blocked` is a constant, and false for matrices of one block that are neither skew nor turned. */
DIAGOPS_IMPL_INLINE void diagops_impl_tile_pairs(const diagops_impl_job *job, bool measuring, bool blocked,
                                                 diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_layout *const m = &job->src.m;
    const int64_t unit = blocked ? diagops_impl_unit_stride(m) : 1;
    const bool dst_by_rows = job->dst.m.col_stride == unit;
    const bool src_by_rows = m->col_stride == unit;
    const int64_t origin = unit < 0 ? m->rows - 1 : 0;
    const int64_t dst_origin = measuring ? 0 : origin;
    const diagops_impl_range rows = blocked ? diagops_impl_pair_share(job, width) : diagops_impl_range_of(0, m->rows);
    /* A half turn swaps the triangles, as a transposition does. */
    diagops_impl_pairing p = diagops_impl_pairing_of(measuring, blocked, blocked && job->option == DIAGOPS_SKEW,
                                                     dst_by_rows == (unit > 0), src_by_rows == (unit > 0), dtype);
    p.to = (dst_by_rows ? job->dst.m.row_stride : job->dst.m.col_stride) * unit * width;
    p.from = (src_by_rows ? m->row_stride : m->col_stride) * unit * width;
    for (int64_t b = 0; b < m->batch; ++b) {
        uint8_t *const dst = diagops_impl_at(&job->dst, b, dst_origin, dst_origin, measuring ? 8 : width);
        const uint8_t *const src = diagops_impl_at(&job->src, b, origin, origin, width);
        const diagops_impl_pair start = {dst, dst, src, src};
        p.peak = diagops_impl_no_peak();
        if (!blocked) diagops_impl_pair_block(&p, start, rows.end, 0, true, dtype);
        for (int64_t top = rows.begin; blocked && top < rows.end; top += DIAGOPS_IMPL_PAIR_BLOCK) {
            for (int64_t left = 0, cols = 1; cols > 0; left += cols) {
                cols = diagops_impl_min(DIAGOPS_IMPL_PAIR_BLOCK, top - left);
                diagops_impl_pair_block(&p, diagops_impl_pair_at(&p, start, top, left, width),
                                        diagops_impl_min(DIAGOPS_IMPL_PAIR_BLOCK, rows.end - top), cols, cols == 0,
                                        dtype);
            }
        }
        if (measuring) diagops_impl_store_double(dst, diagops_impl_height(&p.peak, dtype));
    }
}

/* Where the batch is contiguous, a pair goes in this many vectors of matrices at once, each with its own peak. */
enum { DIAGOPS_IMPL_VECTORS_ACROSS = 64 };

DIAGOPS_IMPL_INLINE void diagops_impl_pairs_across(const diagops_impl_walk *w, int64_t first, int64_t vectors,
                                                   bool measuring, bool skew, diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(dtype);
    const int64_t width = diagops_impl_width(dtype);
    diagops_impl_pairing p = diagops_impl_pairing_of(measuring, true, skew, true, true, dtype);
    diagops_impl_peak peaks[DIAGOPS_IMPL_VECTORS_ACROSS];
    for (int64_t n = 0; measuring && n < vectors; ++n) peaks[n] = diagops_impl_no_peak();
    for (int64_t i = 0; i < w->rows.count; ++i) {
        for (int64_t j = 0; j < i + measuring; ++j) {
            diagops_impl_pair pair = {measuring ? NULL : diagops_impl_dst_at(w, first, i, j),
                                      measuring ? NULL : diagops_impl_dst_at(w, first, j, i),
                                      diagops_impl_src_at(w, first, i, j), diagops_impl_src_at(w, first, j, i)};
            for (int64_t n = 0; n < vectors; ++n, pair.own_src += size * width, pair.partner_src += size * width) {
                if (measuring) p.peak = peaks[n];
                diagops_impl_pair_lanes(&p, pair, size, dtype);
                if (measuring) {
                    peaks[n] = p.peak;
                } else {
                    pair.own_dst += size * width;
                    pair.partner_dst += size * width;
                }
            }
        }
        if (measuring) continue;
        uint8_t *const dst = diagops_impl_dst_at(w, first, i, i);
        const uint8_t *const src = diagops_impl_src_at(w, first, i, i);
        for (int64_t at = 0; at < vectors * size * width; at += size * width)
            diagops_impl_store_lanes(
                dst + at, skew ? diagops_impl_no_lanes() : diagops_impl_load_part_lanes(src + at, size * width),
                size * width);
    }
    const diagops_dtype real = dtype == DIAGOPS_F64 ? dtype : (diagops_dtype)DIAGOPS_F32;
    for (int64_t n = 0; measuring && n < vectors; ++n) {
        const diagops_impl_lanes heights = diagops_impl_lanes_or(
            peaks[n].largest, diagops_impl_lanes_and(diagops_impl_nan_lanes(peaks[n].sum, dtype), peaks[n].sum));
        DIAGOPS_IMPL_UNROLL
        for (int64_t lane = 0; lane < size; ++lane)
            diagops_impl_store_double(
                diagops_impl_at(&w->job->dst, first + n * size + lane, 0, 0, 8),
                diagops_impl_part_to_double(
                    diagops_impl_load_part((const uint8_t *)&heights + lane * diagops_impl_width(real), real), real));
    }
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_visit_all(const diagops_impl_job *job, diagops_symmetry symmetry, bool measuring,
                                                diagops_dtype dtype) {
    const diagops_impl_range rows = diagops_impl_pair_share(job, diagops_impl_width(dtype));
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, diagops_impl_width(dtype));
    int64_t b = 0;
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_reals(dtype) && w.batch.from == w.width && (measuring || w.batch.to == w.width)) {
        for (int64_t vectors = 0; (vectors = diagops_impl_min((w.batch.count - b) / diagops_impl_real_count(dtype),
                                                              DIAGOPS_IMPL_VECTORS_ACROSS)) > 0;
             b += vectors * diagops_impl_real_count(dtype))
            diagops_impl_pairs_across(&w, b, vectors, measuring, symmetry == DIAGOPS_SKEW, dtype);
    }
#endif
    for (; b < w.batch.count; ++b) {
        const double largest = diagops_impl_visit_pairs(&w, b, rows, symmetry, measuring, dtype);
        if (measuring) diagops_impl_store_double(diagops_impl_at(&job->dst, b, 0, 0, 8), largest);
    }
}

#define DIAGOPS_IMPL_PAIR_KERNEL(PER, name, work)                                     \
    DIAGOPS_IMPL_INLINE void name(const diagops_impl_job *job, diagops_dtype dtype) { \
        work;                                                                         \
    }                                                                                 \
    PER(name, diagops_impl_kernel, diagops_impl_job)

/* A real matrix is Hermitian if it is symmetric. */
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_TYPE, diagops_impl_means,
                         diagops_impl_visit_all(job,
                                                diagops_impl_is_complex(dtype) || job->option == DIAGOPS_SKEW
                                                    ? job->option
                                                    : (diagops_symmetry)DIAGOPS_SYMMETRIC,
                                                false, dtype))
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_TYPE, diagops_impl_distances,
                         diagops_impl_visit_all(job,
                                                diagops_impl_is_complex(dtype) ? job->option
                                                                               : (diagops_symmetry)DIAGOPS_SYMMETRIC,
                                                true, dtype))
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_TYPE, diagops_impl_skew_distances,
                         if (diagops_impl_traits_of(dtype)->fraction)
                             diagops_impl_visit_all(job, DIAGOPS_SKEW, true, dtype))

#if DIAGOPS_IMPL_REALS
/* A matrix of one block that is not skew has little to set up. */
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_REAL, diagops_impl_few_means,
                         diagops_impl_tile_pairs(job, false, false, dtype))
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_REAL, diagops_impl_few_distances,
                         diagops_impl_tile_pairs(job, true, false, dtype))
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_REAL, diagops_impl_tiled_means,
                         diagops_impl_tile_pairs(job, false, true, dtype))
DIAGOPS_IMPL_PAIR_KERNEL(DIAGOPS_IMPL_PER_REAL, diagops_impl_tiled_distances,
                         diagops_impl_tile_pairs(job, true, true, dtype))
#endif

DIAGOPS_IMPL_INLINE bool diagops_impl_has_few_pairs(const diagops_impl_job *job) {
    return job->option != DIAGOPS_SKEW && job->src.m.rows <= DIAGOPS_IMPL_PAIR_BLOCK && !diagops_impl_is_shared(job) &&
           diagops_impl_unit_stride(&job->src.m) > 0;
}

DIAGOPS_IMPL_INLINE void diagops_impl_symmetrize_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_tiles(job, false, dtype)) {
        (diagops_impl_has_few_pairs(job) ? diagops_impl_few_means_for(dtype)
                                         : diagops_impl_tiled_means_for(dtype))(job);
        return;
    }
#endif
    if (diagops_impl_traits_of(dtype)->fraction)
        diagops_impl_means_for(dtype)(job); /* the checker lets no other type through */
}

DIAGOPS_IMPL_INLINE void diagops_impl_asymmetry_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_tiles(job, true, dtype)) {
        (diagops_impl_has_few_pairs(job) ? diagops_impl_few_distances_for(dtype)
                                         : diagops_impl_tiled_distances_for(dtype))(job);
        return;
    }
#endif
    (job->option == DIAGOPS_SKEW ? diagops_impl_skew_distances_for(dtype) : diagops_impl_distances_for(dtype))(job);
}

DIAGOPS_IMPL_END

#endif
