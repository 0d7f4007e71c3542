/* The kernels of symmetrize and asymmetry. Both visit each element below the diagonal with its partner above, and
 * differ in what they make of the pair. Where rows are contiguous, the partners of a tile are transposed in registers.
 */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_SYMMETRIC_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_SYMMETRIC_H

#include "../../move/tile.h"
#include "../../run/share.h"
#include "norm.h"

DIAGOPS_IMPL_BEGIN

/* Pairs go in blocks of this many rows and columns, whose cache lines stay until all of each is used. */
enum { DIAGOPS_IMPL_PAIR_BLOCK = 32 };

/* Does the pairs of matrix b in some rows, one by one and for any strides. It returns their largest distance if
 * `measuring`, which is a constant, and writes their means if not. */
DIAGOPS_IMPL_INLINE double diagops_impl_visit_pairs(const diagops_impl_walk *w, int64_t b, diagops_impl_range rows,
                                                    bool measuring, diagops_dtype dtype) {
    const diagops_symmetry symmetry = w->job->option;
    double largest = 0.0;
    for (int64_t top = rows.begin; top < rows.end; top += DIAGOPS_IMPL_PAIR_BLOCK) {
        const int64_t bottom = diagops_impl_min(top + DIAGOPS_IMPL_PAIR_BLOCK, rows.end);
        for (int64_t left = 0; left < bottom; left += DIAGOPS_IMPL_PAIR_BLOCK) {
            for (int64_t i = top; i < bottom; ++i) {
                for (int64_t j = left, end = diagops_impl_min(left + DIAGOPS_IMPL_PAIR_BLOCK, i + measuring); j < end;
                     ++j) {
                    if (measuring)
                        largest = diagops_impl_larger(
                            largest, diagops_impl_pair_distance(diagops_impl_src_at(w, b, i, j),
                                                                diagops_impl_src_at(w, b, j, i), symmetry, dtype));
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

#if DIAGOPS_IMPL_REALS
/* One matrix with contiguous rows, as memory has it. Of a pair, `own` is in the row that is being done, and `partner`
 * in its column. The flips are sign bits, on the one of the two that is above the diagonal as its array's layout has
 * it.
 */
typedef struct {
    uint8_t *dst;
    const uint8_t *src;
    int64_t to, from;
    bool measuring, skew; /* constants */
    diagops_impl_lanes own_in, partner_in, own_out, partner_out;
    diagops_impl_peak peak;
} diagops_impl_pairs;

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_flipped(const diagops_impl_pairs *p, diagops_impl_lanes v,
                                                            diagops_impl_lanes flip) {
    return p->skew ? diagops_impl_lanes_xor(v, flip) : v;
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_mean_of(const diagops_impl_pairs *p, diagops_impl_lanes own,
                                                            diagops_impl_lanes partner, diagops_dtype dtype) {
    return diagops_impl_reals_multiply(diagops_impl_reals_add(diagops_impl_flipped(p, own, p->own_in),
                                                              diagops_impl_flipped(p, partner, p->partner_in), dtype),
                                       diagops_impl_reals_of(0.5, dtype), dtype);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_gap_of(const diagops_impl_pairs *p, diagops_impl_lanes own,
                                                           diagops_impl_lanes partner, diagops_dtype dtype) {
    partner = diagops_impl_flipped(p, partner, diagops_impl_sign_bits(dtype));
    return diagops_impl_lanes_andnot(diagops_impl_reals_equal(own, partner, dtype),
                                     diagops_impl_reals_subtract(own, partner, dtype));
}

/* Does `count` pairs whose elements are side by side on both sides, at these offsets. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_lanes(diagops_impl_pairs *p, int64_t own_to, int64_t partner_to,
                                                 int64_t own_from, int64_t partner_from, int64_t count,
                                                 diagops_dtype dtype) {
    const diagops_impl_lanes own = diagops_impl_load_reals(p->src + own_from, count, dtype);
    const diagops_impl_lanes partner = diagops_impl_load_reals(p->src + partner_from, count, dtype);
    if (p->measuring) {
        const diagops_impl_lanes gap = diagops_impl_gap_of(p, own, partner, dtype);
        diagops_impl_climb(&p->peak, gap, gap, dtype);
        return;
    }
    const diagops_impl_lanes mean = diagops_impl_mean_of(p, own, partner, dtype);
    diagops_impl_store_reals(p->dst + own_to, diagops_impl_flipped(p, mean, p->own_out), count, dtype);
    diagops_impl_store_reals(p->dst + partner_to, diagops_impl_flipped(p, mean, p->partner_out), count, dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_pair_at(diagops_impl_pairs *p, int64_t i, int64_t j, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    diagops_impl_pair_lanes(p, i * p->to + j * width, j * p->to + i * width, i * p->from + j * width,
                            j * p->from + i * width, 1, dtype);
}

/* Does a tile of one lane's numbers in rows, and of `squares` times as many in columns. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_tile(diagops_impl_pairs *p, int64_t i, int64_t j, int64_t squares,
                                                diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const int32_t side = (int32_t)(16 / diagops_impl_real_bytes(dtype));
    diagops_impl_lanes v[4];
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        const uint8_t *const partner = p->src + (j + n) * p->from + i * width;
        v[n] = diagops_impl_load_reals(partner, side, dtype);
        if (squares == 2)
            v[n] = diagops_impl_lanes_of(
                diagops_impl_lane(v[n], false),
                diagops_impl_lane(diagops_impl_load_reals(partner + side * p->from, side, dtype), false));
    }
    diagops_impl_interleave(v, side, side / 2, diagops_impl_real_bytes(dtype));
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        const diagops_impl_lanes own =
            diagops_impl_load_reals(p->src + (i + n) * p->from + j * width, squares * side, dtype);
        v[n] = p->measuring ? diagops_impl_gap_of(p, own, v[n], dtype) : diagops_impl_mean_of(p, own, v[n], dtype);
        if (p->measuring && n % 2) diagops_impl_climb(&p->peak, v[n - 1], v[n], dtype);
    }
    if (p->measuring) return;
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n)
        diagops_impl_store_reals(p->dst + (i + n) * p->to + j * width, diagops_impl_flipped(p, v[n], p->own_out),
                                 squares * side, dtype);
    diagops_impl_interleave(v, side, side / 2, diagops_impl_real_bytes(dtype));
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        uint8_t *const partner = p->dst + (j + n) * p->to + i * width;
        const diagops_impl_lanes image = diagops_impl_flipped(p, v[n], p->partner_out);
        diagops_impl_store_reals(partner, image, side, dtype);
        if (squares == 2)
            diagops_impl_store_reals(
                partner + side * p->to,
                diagops_impl_lanes_of(diagops_impl_lane(image, true), diagops_impl_lane(image, true)), side, dtype);
    }
}

/* The square on the diagonal from (i, i), of a constant number of rows. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_corner(diagops_impl_pairs *p, int64_t i, int64_t rows, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    if (p->measuring && rows > 1) {
        diagops_impl_pair_tile(p, i, i, 1, dtype);
        return;
    }
    DIAGOPS_IMPL_UNROLL
    for (int64_t down = 0; down < rows; ++down) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t along = 0; along < rows; ++along) {
            if (along < down + p->measuring) diagops_impl_pair_at(p, i + down, i + along, dtype);
        }
        if (!p->measuring)
            diagops_impl_average_alone(p->dst + (i + down) * (p->to + width), p->src + (i + down) * (p->from + width),
                                       p->skew ? DIAGOPS_SKEW : DIAGOPS_SYMMETRIC, dtype);
    }
}

/* Strips of tiles, and then the rows that are too few for one. rows.begin is a multiple of a tile's side. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_rows(diagops_impl_pairs *p, diagops_impl_range rows, diagops_dtype dtype) {
    const int64_t side = 16 / diagops_impl_real_bytes(dtype);
    const int64_t tiled = rows.end & -side;
    for (int64_t top = rows.begin; top < tiled; top += DIAGOPS_IMPL_PAIR_BLOCK) {
        const int64_t bottom = diagops_impl_min(top + DIAGOPS_IMPL_PAIR_BLOCK, tiled);
        for (int64_t left = 0; left < bottom - side; left += DIAGOPS_IMPL_PAIR_BLOCK) {
            for (int64_t i = top; i < bottom; i += side) {
                const int64_t end = diagops_impl_min(left + DIAGOPS_IMPL_PAIR_BLOCK, i);
                int64_t j = left;
                for (; j + DIAGOPS_IMPL_LANES * side <= end; j += DIAGOPS_IMPL_LANES * side)
                    diagops_impl_pair_tile(p, i, j, DIAGOPS_IMPL_LANES, dtype);
                if (DIAGOPS_IMPL_LANES > 1 && j < end) diagops_impl_pair_tile(p, i, j, 1, dtype);
            }
        }
        for (int64_t i = top; i < bottom; i += side) diagops_impl_pair_corner(p, i, side, dtype);
    }
    for (int64_t i = diagops_impl_max(tiled, rows.begin); i < rows.end; ++i) {
        for (int64_t j = 0; j < i; ++j) diagops_impl_pair_at(p, i, j, dtype);
        diagops_impl_pair_corner(p, i, 1, dtype);
    }
}

/* Where the batch is contiguous: each pair in some matrices at once. A peak is kept for each of them. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_across(diagops_impl_pairs *p, const diagops_impl_walk *w, int64_t first,
                                                  int64_t count, diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(dtype);
    const int64_t width = diagops_impl_width(dtype);
    diagops_impl_peak peaks[DIAGOPS_IMPL_SPREAD / 16];
    for (int64_t n = 0; p->measuring && n < count / size; ++n) peaks[n] = diagops_impl_no_peak();
    for (int64_t i = 0; i < w->rows.count; ++i) {
        for (int64_t j = 0; j < i + p->measuring; ++j) {
            for (int64_t n = 0; n < count / size; ++n) {
                const int64_t at = (first + n * size) * width;
                if (p->measuring) p->peak = peaks[n];
                diagops_impl_pair_lanes(p, at + i * w->rows.to + j * w->cols.to, at + j * w->rows.to + i * w->cols.to,
                                        at + i * w->rows.from + j * w->cols.from,
                                        at + j * w->rows.from + i * w->cols.from, size, dtype);
                if (p->measuring) peaks[n] = p->peak;
            }
        }
        for (int64_t b = first; !p->measuring && b < first + count; b += size)
            diagops_impl_store_lanes(diagops_impl_dst_at(w, b, i, i),
                                     p->skew
                                         ? diagops_impl_no_lanes()
                                         : diagops_impl_load_part_lanes(diagops_impl_src_at(w, b, i, i), size * width),
                                     size * width);
    }
    for (int64_t n = 0; p->measuring && n < count; ++n) {
        const diagops_dtype real = dtype == DIAGOPS_F64 ? dtype : (diagops_dtype)DIAGOPS_F32;
        const double sum = diagops_impl_part_to_double(
            diagops_impl_load_part((const uint8_t *)&peaks[n / size].sum + n % size * diagops_impl_width(real), real),
            real);
        const double largest = diagops_impl_part_to_double(
            diagops_impl_load_part((const uint8_t *)&peaks[n / size].largest + n % size * diagops_impl_width(real),
                                   real),
            real);
        diagops_impl_store_double(diagops_impl_at(&w->job->dst, first + n, 0, 0, 8), sum == sum ? largest : sum);
    }
}

/* Returns how many of the matrices it has done. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_pair_vectors(const diagops_impl_walk *w, diagops_impl_range rows,
                                                      bool measuring, bool skew, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_lanes sign = diagops_impl_sign_bits(dtype);
    const diagops_impl_lanes none = diagops_impl_no_lanes();
    diagops_impl_pairs p = {w->dst, w->src, 0, 0, measuring, skew, none, sign, none, sign, diagops_impl_no_peak()};
    if (w->batch.from == width && (measuring || w->batch.to == width) && w->batch.count > 1) {
        const int64_t count = w->batch.count & -diagops_impl_real_count(dtype);
        const int64_t most =
            measuring ? DIAGOPS_IMPL_SPREAD / 16 * diagops_impl_real_count(dtype) : (int64_t)DIAGOPS_IMPL_BLOCK_BYTES;
        for (int64_t b = 0; b < count; b += most)
            diagops_impl_pair_across(&p, w, b, diagops_impl_min(most, count - b), dtype);
        return count;
    }
    const bool dst_by_rows = w->cols.to == width;
    const bool src_by_rows = w->cols.from == width;
    if ((!measuring && !dst_by_rows && w->rows.to != width) || (!src_by_rows && w->rows.from != width)) return 0;
    p.to = dst_by_rows ? w->rows.to : w->cols.to;
    p.from = src_by_rows ? w->rows.from : w->cols.from;
    if (!src_by_rows) {
        p.own_in = sign;
        p.partner_in = none;
    }
    if (!dst_by_rows) {
        p.own_out = sign;
        p.partner_out = none;
    }
    for (int64_t b = 0; b < w->batch.count; ++b) {
        if (!measuring) p.dst = w->dst + b * w->batch.to;
        p.src = w->src + b * w->batch.from;
        p.peak = diagops_impl_no_peak();
        diagops_impl_pair_rows(&p, rows, dtype);
        if (measuring)
            diagops_impl_store_double(diagops_impl_at(&w->job->dst, b, 0, 0, 8), diagops_impl_height(&p.peak, dtype));
    }
    return w->batch.count;
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_pair_kernel(const diagops_impl_job *job, bool measuring, diagops_dtype dtype) {
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, diagops_impl_width(dtype));
    w.band = diagops_impl_band_of(1 - w.rows.count, 0);
    diagops_impl_range rows = diagops_impl_share_of_rows(&w);
    if (rows.begin < w.rows.count) rows.begin &= -4; /* shares end where tiles do */
    if (rows.end < w.rows.count) rows.end &= -4;
    int64_t done = 0;
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_reals(dtype))
        done = job->option == DIAGOPS_SKEW ? diagops_impl_pair_vectors(&w, rows, measuring, true, dtype)
                                           : diagops_impl_pair_vectors(&w, rows, measuring, false, dtype);
#endif
    for (int64_t b = done; b < w.batch.count; ++b) {
        const double largest = diagops_impl_visit_pairs(&w, b, rows, measuring, dtype);
        if (measuring) diagops_impl_store_double(diagops_impl_at(&job->dst, b, 0, 0, 8), largest);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_symmetrize_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    if (diagops_impl_traits_of(dtype)->fraction) diagops_impl_pair_kernel(job, false, dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_asymmetry_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_pair_kernel(job, true, dtype);
}

DIAGOPS_IMPL_END

#endif
