/* What symmetrize and asymmetry share for all kinds of number. Both visit each element below the diagonal together with
 * its partner above. One writes the pair's mean, and the other measures its distance. */
#ifndef DGOP_OPS_PAIRS_H
#define DGOP_OPS_PAIRS_H

#include "../base/symmetry.h"
#include "../engine/magnitude.h"
#include "../engine/share.h"
#include "../engine/staging.h"
#include "../engine/tile.h"

DGOP_BEGIN

/* A block of pairs in some matrices. The partner of element (i, j) is element (j, i) from the `above` pointers. */
typedef struct {
    dgop_walk below; /* its band is not used */
    uint8_t *above_dst;
    const uint8_t *above_src;
    bool on_diagonal; /* then it is a square, whose rows end at the diagonal */
    bool is_signed;
    diagops_symmetry symmetry;
    double *distances; /* for asymmetry, the largest so far in each matrix. There is then no destination */
} dgop_pairs;

typedef void (*dgop_pairs_visitor)(const dgop_pairs *p);

DGOP_INLINE uint8_t *dgop_above_dst(const dgop_pairs *p, int64_t b, int64_t i, int64_t j) {
    return p->above_dst + (b * p->below.batch.dst_step + j * p->below.rows.dst_step + i * p->below.cols.dst_step);
}

DGOP_INLINE const uint8_t *dgop_above_src(const dgop_pairs *p, int64_t b, int64_t i, int64_t j) {
    return p->above_src + (b * p->below.batch.src_step + j * p->below.rows.src_step + i * p->below.cols.src_step);
}

/* All pairs of a job, as one block. `distances` is NULL for symmetrize. */
DGOP_INLINE void dgop_pairs_of(dgop_pairs *p, const dgop_job *job, int64_t width, double *distances) {
    dgop_walk_of(&p->below, job, &job->src.m, width);
    if (distances) p->below.batch.dst_step = p->below.rows.dst_step = p->below.cols.dst_step = 0;
    p->above_dst = p->below.dst;
    p->above_src = p->below.src;
    p->on_diagonal = true;
    p->is_signed = dgop_is_signed(job->dtype);
    p->symmetry = job->option;
    p->distances = distances;
}

/* Writes an element of the diagonal as its own mean. */
DGOP_INLINE void dgop_symmetrize_diagonal(uint8_t *dst, const uint8_t *src, diagops_symmetry symmetry,
                                          diagops_dtype dtype, int64_t width) {
    dgop_move_element(dst, src, width);
    if (dgop_negates(symmetry, dtype)) dgop_make_own_image(dst, symmetry, width);
}

/* The try_small of both calls: one matrix that is one block goes straight to its visitor. */
DGOP_INLINE bool dgop_try_small_pairs(const dgop_job *job, int64_t width, int64_t side, bool measuring,
                                      dgop_pairs_visitor visit) {
    if (job->src.m.rows > side) return false;
    double distance = 0.0;
    dgop_pairs p;
    dgop_pairs_of(&p, job, width, measuring ? &distance : NULL);
    p.below.job = NULL; /* so that a typed call's job stays in registers */
    visit(&p);
    if (measuring) dgop_store_double(job->dst.data, distance);
    return true;
}

/* The kernel of both calls. It cuts the triangle into blocks of a side that is a multiple of 4, whose cache lines stay
 * until each is used up. Only the last row of blocks can be lower, and a thread's rows begin at a multiple of 4.
 * A block has at most `most` matrices. `distances` has room for that many, and is NULL for symmetrize. */
DGOP_OUTLINE void dgop_visit_pairs(const dgop_job *job, int64_t width, int64_t side, dgop_pairs_visitor visit,
                                   int64_t most, double *distances) {
    const bool measuring = distances != NULL;
    if (dgop_is_single(job) && dgop_try_small_pairs(job, width, side, measuring, visit)) return;
    dgop_pairs all;
    dgop_pairs_of(&all, job, width, distances);
    dgop_walk *const w = &all.below;
    if (w->rows.src_step != width && w->cols.src_step != width &&
        (w->rows.src_step == -width || w->cols.src_step == -width))
        dgop_rotate_triangle(w);
    w->band = dgop_band_of(1 - w->rows.count, 0);
    dgop_range rows = dgop_share_of_rows(w);
    if (rows.begin < w->rows.count) rows.begin &= -4;
    if (rows.end < w->rows.count) rows.end &= -4;
    dgop_pairs block = all;
    for (int64_t b = 0; b < w->batch.count; b += most) {
        block.below.batch.count = dgop_min(most, w->batch.count - b);
        if (measuring) DGOP_MEMSET(distances, 0, (size_t)block.below.batch.count * sizeof *distances);
        for (int64_t top = rows.begin; top < rows.end; top += side) {
            block.below.rows.count = dgop_min(side, rows.end - top);
            for (int64_t left = 0; left <= top; left += block.below.cols.count) {
                block.on_diagonal = left == top;
                block.below.cols.count = left == top ? block.below.rows.count : dgop_min(side, top - left);
                block.below.dst = dgop_dst_at(w, b, top, left);
                block.below.src = dgop_src_at(w, b, top, left);
                block.above_dst = dgop_dst_at(w, b, left, top);
                block.above_src = dgop_src_at(w, b, left, top);
                visit(&block);
            }
        }
        if (measuring) dgop_store_results(job, b, distances, block.below.batch.count);
    }
}

DGOP_INLINE bool dgop_pairs_follow_batch(const dgop_pairs *p) {
    const dgop_walk *const w = &p->below;
    return w->batch.count >= DGOP_LEAST_BATCH && dgop_abs(w->batch.src_step) < dgop_abs(w->cols.src_step) &&
           dgop_abs(w->batch.src_step) < dgop_abs(w->rows.src_step);
}

/* Symmetrizes a block whose batch is innermost. The same pair of all matrices makes one row. */
DGOP_OUTLINE void dgop_symmetrize_over_batch(const dgop_pairs *p, dgop_pairs_visitor visit) {
    const dgop_walk *const w = &p->below;
    dgop_pairs line = *p;
    for (int64_t i = 0; i < w->rows.count; ++i) {
        for (int64_t j = 0; j < (p->on_diagonal ? i + 1 : w->cols.count); ++j) {
            line.on_diagonal = p->on_diagonal && i == j;
            line.below.batch = dgop_axis_part(w->batch, line.on_diagonal ? w->batch.count : 1);
            line.below.rows = dgop_axis_part(w->batch, 1);
            line.below.cols = dgop_axis_part(w->batch, line.on_diagonal ? 1 : w->batch.count);
            line.below.dst = dgop_dst_at(w, 0, i, j);
            line.below.src = dgop_src_at(w, 0, i, j);
            line.above_dst = dgop_above_dst(p, 0, i, j);
            line.above_src = dgop_above_src(p, 0, i, j);
            visit(&line);
        }
    }
}

/* Measures matrix b of a block by itself. */
DGOP_OUTLINE void dgop_visit_matrix(const dgop_pairs *p, int64_t b, dgop_pairs_visitor visit) {
    dgop_pairs one = *p;
    dgop_slice_batch(&one.below, b, 1);
    one.above_src = dgop_above_src(p, b, 0, 0);
    one.distances += b;
    visit(&one);
}

DGOP_INLINE bool dgop_pairs_repay_staging(const dgop_pairs *p) {
    const dgop_walk *const w = &p->below;
    return (w->cols.src_step == w->width || w->rows.src_step == w->width) &&
           dgop_min(w->rows.count, w->cols.count) >= DGOP_LEAST_STAGED;
}

/* Visits a block of small floats with the visitor of f32, one matrix at a time. */
DGOP_OUTLINE void dgop_visit_staged(const dgop_pairs *p, dgop_pairs_visitor visit, dgop_widener widen,
                                    dgop_narrower narrow) {
    float floats[2][DGOP_STAGED_SIDE * DGOP_STAGED_SIDE];
    const dgop_walk *const w = &p->below;
    const bool by_rows =
        dgop_abs(w->cols.src_step) <= dgop_abs(w->rows.src_step); /* the buffers keep the source's order */
    const dgop_axis line = by_rows ? w->cols : w->rows;
    const dgop_axis lines = by_rows ? w->rows : w->cols;
    const int64_t along = sizeof(float);
    const int64_t down = DGOP_STAGED_SIDE * along;
    dgop_pairs staged = *p;
    dgop_staged_walk_of(&staged.below, floats[0], floats[0], 0, w->job);
    staged.below.rows = dgop_axis_of(w->rows.count, by_rows ? down : along, by_rows ? down : along);
    staged.below.cols = dgop_axis_of(w->cols.count, by_rows ? along : down, by_rows ? along : down);
    staged.above_src = staged.above_dst = (uint8_t *)floats[!p->on_diagonal];
    for (int64_t b = 0; b < w->batch.count; ++b) {
        for (int64_t n = 0; n < lines.count; ++n)
            widen(floats[0] + n * DGOP_STAGED_SIDE, dgop_src_at(w, b, 0, 0) + n * lines.src_step, line.src_step,
                  line.count);
        for (int64_t n = 0; !p->on_diagonal && n < line.count; ++n)
            widen(floats[1] + n * DGOP_STAGED_SIDE, dgop_above_src(p, b, 0, 0) + n * lines.src_step, line.src_step,
                  lines.count);
        staged.distances = p->distances ? p->distances + b : NULL;
        visit(&staged);
        if (p->distances) continue;
        for (int64_t n = 0; n < lines.count; ++n) {
            /* The diagonal keeps its bits, which a signalling NaN would not do on its way through a float. */
            uint8_t diagonal[2];
            if (p->on_diagonal) DGOP_MEMCPY(diagonal, dgop_src_at(w, b, n, n), (size_t)w->width);
            narrow(dgop_dst_at(w, b, 0, 0) + n * lines.dst_step, line.dst_step, floats[0] + n * DGOP_STAGED_SIDE,
                   line.count);
            if (p->on_diagonal && p->symmetry != DIAGOPS_SKEW)
                DGOP_MEMCPY(dgop_dst_at(w, b, n, n), diagonal, (size_t)w->width);
        }
        for (int64_t n = 0; !p->on_diagonal && n < line.count; ++n)
            narrow(dgop_above_dst(p, b, 0, 0) + n * lines.dst_step, line.dst_step, floats[1] + n * DGOP_STAGED_SIDE,
                   lines.count);
    }
}

#if DGOP_HAS_FLOAT_VECTORS
/* How pairs_vec_template.h treats a block. It follows the contiguous axis of each array. `own` is the element in the
 * row that it is on, and `partner` the one in its column. The flips are sign bits, for a skew symmetry, on whichever of
 * the two is above the diagonal. It lives in registers. */
typedef struct {              /* NOLINT(clang-analyzer-optin.performance.Padding) */
    bool measuring, flipping; /* constants */
    dgop_vec own_in, partner_in, own_out, partner_out;
    dgop_maximum maximum;
    int64_t dst_step, src_step; /* from row to row */
} dgop_pairing;

/* Where a pair is, or the first pair of a tile. */
typedef struct {
    uint8_t *own_dst, *partner_dst;
    const uint8_t *own_src, *partner_src;
} dgop_pair;

/* The pair some rows and columns on. */
DGOP_INLINE dgop_pair dgop_pair_at(const dgop_pairing *p, dgop_pair pair, int64_t down, int64_t along, int64_t width) {
    if (!p->measuring) {
        pair.own_dst += down * p->dst_step + along * width;
        pair.partner_dst += along * p->dst_step + down * width;
    }
    pair.own_src += down * p->src_step + along * width;
    pair.partner_src += along * p->src_step + down * width;
    return pair;
}

/* Moves a pair along its row in a loop. Left to itself, GCC keeps a pointer for each row of a tile, and runs out of
 * registers. */
DGOP_INLINE void dgop_step_pair(const dgop_pairing *p, dgop_pair *pair, int64_t along, int64_t width) {
    *pair = dgop_pair_at(p, *pair, 0, along, width);
    DGOP_HIDE(pair->own_src);
    DGOP_HIDE(pair->partner_src);
    if (p->measuring) return;
    DGOP_HIDE(pair->own_dst);
    DGOP_HIDE(pair->partner_dst);
}

DGOP_INLINE dgop_vec dgop_flipped(const dgop_pairing *p, dgop_vec v, dgop_vec flip) {
    return p->flipping ? dgop_vec_xor(v, flip) : v;
}
#endif

DGOP_END

#endif
