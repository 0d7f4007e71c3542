/* Each element below the diagonal with its partner above, on vectors: their means, or their largest distance. Where
 * rows are contiguous, the partners of a tile are transposed in registers. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_PAIRS_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_PAIRS_H

#include "../../base/image.h"
#include "../../move/tile.h"
#include "peak.h"

DIAGOPS_IMPL_BEGIN

/* Pairs go in blocks of this many rows and columns, whose cache lines stay until all of each is used. */
enum { DIAGOPS_IMPL_PAIR_BLOCK = 64 };

#if DIAGOPS_IMPL_REALS

/* What becomes of a pair. `own` is the element in the row that is being done, as memory has it, and `partner` the one
 * in its column. The flips are sign bits, on the one of the two that is above the diagonal in its array's layout. */
typedef struct {              /* NOLINT(clang-analyzer-optin.performance.Padding): it lives in registers */
    bool measuring, flipping; /* constants */
    bool skew;
    diagops_impl_lanes own_in, partner_in, own_out, partner_out;
    diagops_impl_peak peak;
    int64_t to, from; /* from row to row */
} diagops_impl_pairing;

/* Where a pair is, or the first pair of a tile. */
typedef struct {
    uint8_t *own_dst, *partner_dst;
    const uint8_t *own_src, *partner_src;
} diagops_impl_pair;

/* The pair some rows and columns on. */
DIAGOPS_IMPL_INLINE diagops_impl_pair diagops_impl_pair_at(const diagops_impl_pairing *p, diagops_impl_pair pair,
                                                           int64_t down, int64_t along, int64_t width) {
    if (!p->measuring) {
        pair.own_dst += down * p->to + along * width;
        pair.partner_dst += along * p->to + down * width;
    }
    pair.own_src += down * p->from + along * width;
    pair.partner_src += along * p->from + down * width;
    return pair;
}

/* The same as a step of a loop. Left to itself, GCC keeps a pointer for each row of a tile, and runs out of registers.
 */
DIAGOPS_IMPL_INLINE void diagops_impl_step_pair(const diagops_impl_pairing *p, diagops_impl_pair *pair, int64_t along,
                                                int64_t width) {
    *pair = diagops_impl_pair_at(p, *pair, 0, along, width);
    DIAGOPS_IMPL_HIDE(pair->own_src);
    DIAGOPS_IMPL_HIDE(pair->partner_src);
    if (p->measuring) return;
    DIAGOPS_IMPL_HIDE(pair->own_dst);
    DIAGOPS_IMPL_HIDE(pair->partner_dst);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_flipped(const diagops_impl_pairing *p, diagops_impl_lanes v,
                                                            diagops_impl_lanes flip) {
    return p->flipping ? diagops_impl_lanes_xor(v, flip) : v;
}

/* The means, or the distances. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_outcome_of(const diagops_impl_pairing *p, diagops_impl_lanes own,
                                                               diagops_impl_lanes partner, diagops_dtype dtype) {
    partner = diagops_impl_flipped(p, partner, p->partner_in);
    if (p->measuring) return diagops_impl_reals_distance(own, partner, dtype);
    return diagops_impl_reals_multiply(diagops_impl_reals_add(diagops_impl_flipped(p, own, p->own_in), partner, dtype),
                                       diagops_impl_reals_of(0.5, dtype), dtype);
}

/* Does `count` pairs whose elements are side by side on both sides. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_lanes(diagops_impl_pairing *p, diagops_impl_pair pair, int64_t count,
                                                 diagops_dtype dtype) {
    if (p->measuring) DIAGOPS_IMPL_KEEP_NAN(pair.partner_src); /* an element of the diagonal is its own partner */
    const diagops_impl_lanes outcome =
        diagops_impl_outcome_of(p, diagops_impl_load_reals(pair.own_src, count, dtype),
                                diagops_impl_load_reals(pair.partner_src, count, dtype), dtype);
    if (p->measuring) {
        p->peak.largest = diagops_impl_reals_max(p->peak.largest, outcome, dtype);
        p->peak.sum = diagops_impl_reals_add(p->peak.sum, outcome, dtype);
        return;
    }
    diagops_impl_store_reals(pair.own_dst, diagops_impl_flipped(p, outcome, p->own_out), count, dtype);
    diagops_impl_store_reals(pair.partner_dst, diagops_impl_flipped(p, outcome, p->partner_out), count, dtype);
}

/* A tile has as many rows as a lane has numbers. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_pair_side(diagops_dtype dtype) {
    return 16 / diagops_impl_real_bytes(dtype);
}

/* Does a tile of one square, or of two side by side. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_tile(diagops_impl_pairing *p, diagops_impl_pair pair, int64_t squares,
                                                diagops_dtype dtype) {
    const int32_t side = (int32_t)diagops_impl_pair_side(dtype);
    diagops_impl_lanes v[4];
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        v[n] = diagops_impl_load_reals(pair.partner_src + n * p->from, side, dtype);
        if (squares == 2)
            v[n] = diagops_impl_lanes_of(
                diagops_impl_lane(v[n], false),
                diagops_impl_lane(diagops_impl_load_reals(pair.partner_src + (side + n) * p->from, side, dtype),
                                  false));
    }
    diagops_impl_interleave(v, side, side / 2, diagops_impl_real_bytes(dtype));
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        v[n] = diagops_impl_outcome_of(p, diagops_impl_load_reals(pair.own_src + n * p->from, squares * side, dtype),
                                       v[n], dtype);
        if (p->measuring && n % 2) diagops_impl_climb(&p->peak, v[n - 1], v[n], dtype);
    }
    if (p->measuring) return;
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n)
        diagops_impl_store_reals(pair.own_dst + n * p->to, diagops_impl_flipped(p, v[n], p->own_out), squares * side,
                                 dtype);
    diagops_impl_interleave(v, side, side / 2, diagops_impl_real_bytes(dtype));
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < side; ++n) {
        const diagops_impl_lanes image = diagops_impl_flipped(p, v[n], p->partner_out);
        diagops_impl_store_reals(pair.partner_dst + n * p->to, image, side, dtype);
        if (squares == 2)
            diagops_impl_store_reals(
                pair.partner_dst + (side + n) * p->to,
                diagops_impl_lanes_of(diagops_impl_lane(image, true), diagops_impl_lane(image, true)), side, dtype);
    }
}

/* The square on the diagonal, of a constant number of rows. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_corner(diagops_impl_pairing *p, diagops_impl_pair pair, int64_t rows,
                                                  diagops_dtype dtype) {
    if (p->measuring && rows > 1) {
        diagops_impl_pair_tile(p, pair, 1, dtype);
        return;
    }
    DIAGOPS_IMPL_UNROLL
    for (int64_t down = 0; down < rows; ++down) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t along = 0; along < rows; ++along) {
            if (along < down + p->measuring)
                diagops_impl_pair_lanes(p, diagops_impl_pair_at(p, pair, down, along, diagops_impl_width(dtype)), 1,
                                        dtype);
        }
        const diagops_impl_pair alone = diagops_impl_pair_at(p, pair, down, down, diagops_impl_width(dtype));
        if (!p->measuring)
            diagops_impl_average_alone(alone.own_dst, alone.own_src, p->skew ? DIAGOPS_SKEW : DIAGOPS_SYMMETRIC, dtype);
    }
}

/* Does the tiles of `cols` columns, a multiple of a tile's side, and moves the pair past them. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_strip(diagops_impl_pairing *p, diagops_impl_pair *pair, int64_t cols,
                                                 diagops_dtype dtype) {
    const int64_t side = diagops_impl_pair_side(dtype);
    for (; cols >= DIAGOPS_IMPL_LANES * side; cols -= DIAGOPS_IMPL_LANES * side) {
        diagops_impl_pair_tile(p, *pair, DIAGOPS_IMPL_LANES, dtype);
        diagops_impl_step_pair(p, pair, DIAGOPS_IMPL_LANES * side, diagops_impl_width(dtype));
    }
    if (DIAGOPS_IMPL_LANES == 1 || cols == 0) return;
    diagops_impl_pair_tile(p, *pair, 1, dtype);
    diagops_impl_step_pair(p, pair, side, diagops_impl_width(dtype));
}

/* Does the pairs of a block in `rows` rows and `cols` columns, or up to the diagonal if it starts there. The rows that
 * are too few for a tile go one pair at a time. */
DIAGOPS_IMPL_INLINE void diagops_impl_pair_block(diagops_impl_pairing *p, diagops_impl_pair start, int64_t rows,
                                                 int64_t cols, bool diagonal, diagops_dtype dtype) {
    const int64_t side = diagops_impl_pair_side(dtype);
    int64_t i = 0;
    for (; i + side <= rows; i += side) {
        diagops_impl_pair pair = diagops_impl_pair_at(p, start, i, 0, diagops_impl_width(dtype));
        diagops_impl_pair_strip(p, &pair, diagonal ? i : cols, dtype);
        if (diagonal) diagops_impl_pair_corner(p, pair, side, dtype);
    }
    for (; i < rows; ++i) {
        diagops_impl_pair pair = diagops_impl_pair_at(p, start, i, 0, diagops_impl_width(dtype));
        for (int64_t left = diagonal ? i : cols; left > 0; --left) {
            diagops_impl_pair_lanes(p, pair, 1, dtype);
            diagops_impl_step_pair(p, &pair, 1, diagops_impl_width(dtype));
        }
        if (diagonal) diagops_impl_pair_corner(p, pair, 1, dtype);
    }
}

#endif

DIAGOPS_IMPL_END

#endif
