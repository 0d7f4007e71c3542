/* A band to and from its packed form. Packing by columns is packing the transposed matrix by rows. */
#ifndef DIAGOPS_KERNELS_PACK_H
#define DIAGOPS_KERNELS_PACK_H

#include "band.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* The most pieces in a plan, which lies on the stack. */
    DIAGOPS_IMPL_PLAN_PIECES = 1024,
    /* A plan covers several matrices until it has this many pieces, so that the loop over it is a long one. */
    DIAGOPS_IMPL_PLAN_MIN_PIECES = 32,
    /* A plan costs as much to make as a few matrices cost to pack without it. */
    DIAGOPS_IMPL_PLAN_BATCH = 16,
    /* Where rows are not contiguous, this many rows and columns go together, so that they share their cache lines. */
    DIAGOPS_IMPL_PACK_BLOCK = 64
};

/* Offsets in bytes. */
typedef struct {
    uint16_t to, from;
} diagops_impl_planned;

/* Lists the pieces of `size` bytes that pack the first matrices of a job, and returns how many matrices those are: 0
 * if one does not fit. Without contiguous rows, each element is a piece. */
static inline int64_t diagops_impl_plan_pack(const diagops_impl_job *job, int64_t size, diagops_impl_planned *plan,
                                             int64_t *pieces) {
    const diagops_impl_range rows = diagops_impl_band_rows(job->band, job->rows.count, job->cols.count);
    const int64_t piece_cols = job->cols.from == job->width ? size / job->width : 1;
    int64_t matrices = 0;
    int64_t done = 0;
    for (*pieces = 0; *pieces < DIAGOPS_IMPL_PLAN_MIN_PIECES; ++matrices) {
        if ((matrices + 1) * job->batch.from > UINT16_MAX) break;
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            const diagops_impl_range cols = diagops_impl_band_cols(job->band, i, job->cols.count);
            for (int64_t j = cols.begin; j < cols.end; j += piece_cols) {
                if (*pieces == DIAGOPS_IMPL_PLAN_PIECES) return 0;
                plan[*pieces].to = (uint16_t)((done + j - cols.begin) * job->width);
                plan[(*pieces)++].from =
                    (uint16_t)(matrices * job->batch.from + i * job->rows.from + j * job->cols.from);
            }
            done += cols.end - cols.begin;
        }
    }
    return matrices;
}

DIAGOPS_IMPL_INLINE void diagops_impl_follow_plan(uint8_t *dst, const uint8_t *src, diagops_impl_axis turns,
                                                  const diagops_impl_planned *plan, int64_t pieces, int64_t size) {
    for (int64_t turn = 0; turn < turns.count; ++turn, dst += turns.to, src += turns.from) {
        for (int64_t first = 0; first < pieces; first += 4) {
            DIAGOPS_IMPL_UNROLL
            for (int64_t n = 0; n < 4; ++n)
                diagops_impl_move(dst + plan[first + n].to, src + plan[first + n].from, size);
        }
    }
}

/* Packs a dense batch of small matrices in whole vectors. A piece may overshoot its row: what it reads is still the
 * source, and what it writes the next piece mends. So the last matrices are left in the job, for an exact path.
 *
 *   [a...]
 *    [bb..]
 *      [ccc.]  */
DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_planned(diagops_impl_job *job) {
    const bool wide = job->cols.from == job->width && job->cols.count * job->width > DIAGOPS_IMPL_VEC / 2;
    const int64_t size = wide ? DIAGOPS_IMPL_VEC : 16;
    diagops_impl_planned plan[DIAGOPS_IMPL_PLAN_PIECES];
    int64_t pieces = 0;
    const int64_t matrices = diagops_impl_plan_pack(job, size, plan, &pieces);
    const int64_t spare = (size + job->batch.to - 1) / job->batch.to;
    if (matrices == 0 || job->batch.count < spare) return;
    for (; pieces % 4 != 0; ++pieces) plan[pieces] = plan[pieces - 1];

    const diagops_impl_axis turns = {(job->batch.count - spare) / matrices, matrices * job->batch.to,
                                     matrices * job->batch.from};
    if (wide)
        diagops_impl_follow_plan(job->dst, job->src, turns, plan, pieces, DIAGOPS_IMPL_VEC);
    else
        diagops_impl_follow_plan(job->dst, job->src, turns, plan, pieces, 16);
    job->dst += turns.count * turns.to;
    job->src += turns.count * turns.from;
    job->batch.count -= turns.count * matrices;
}

static inline bool diagops_impl_can_plan(const diagops_impl_job *job) {
    const int64_t width = job->width;
    const int64_t rows = job->rows.count;
    const int64_t cols = job->cols.count;
    if (job->batch.count < DIAGOPS_IMPL_PLAN_BATCH || rows * cols > DIAGOPS_IMPL_BLOCK_BYTES) return false;
    const bool dense = (job->cols.from == width && job->rows.from == cols * width) ||
                       (job->rows.from == width && job->cols.from == rows * width);
    return dense && job->batch.from == rows * cols * width && job->cols.to == width &&
           job->batch.to == diagops_band_count(rows, cols, job->band.lo, job->band.hi) * width;
}

/* A strip of rows in a block of the batch, some columns at a time. `before` elements are packed before the strip, and
 * the count after it is returned. The packed form's row step is 0. */
DIAGOPS_IMPL_OUTLINE int64_t diagops_impl_pack_strip(const diagops_impl_job *job, bool packing, int64_t b,
                                                     const diagops_impl_axis *block, diagops_impl_range rows,
                                                     int64_t before) {
    const int64_t end = diagops_impl_band_cols(job->band, rows.end - 1, job->cols.count).end;
    int64_t done = before;
    for (int64_t left = diagops_impl_band_cols(job->band, rows.begin, job->cols.count).begin, right = 0; left < end; left = right) {
        right = left + diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, end - left);
        done = before;
        for (int64_t i = rows.begin; i < rows.end; ++i) {
            const diagops_impl_range cols = diagops_impl_band_cols(job->band, i, job->cols.count);
            const int64_t j = diagops_impl_max(cols.begin, left);
            const int64_t place = done + (j - cols.begin);
            const diagops_impl_axis line = diagops_impl_axis_part(job->cols, diagops_impl_min(cols.end, right) - j);
            done += cols.end - cols.begin;
            if (line.count <= 0) continue;
            job->move(job->dst + b * block->to + i * job->rows.to + (packing ? place : j) * line.to,
                      job->src + b * block->from + i * job->rows.from + (packing ? j : place) * line.from, block, &line);
        }
    }
    return done;
}

/* Packs or unpacks, exactly, a job that is clipped and goes by rows. */
DIAGOPS_IMPL_INLINE void diagops_impl_pack_exactly(const diagops_impl_job *job, bool packing) {
    const diagops_impl_range share = diagops_impl_share_of_rows(job);
    const int64_t cols = job->cols.count;
    const int64_t before = share.begin ? diagops_band_count(share.begin, cols, job->band.lo, job->band.hi) : 0;
    diagops_impl_range rows = diagops_impl_band_rows(job->band, share.end, cols);
    rows.begin = diagops_impl_max(rows.begin, share.begin);
    if (rows.begin >= rows.end) return;

    if (diagops_impl_is_contiguous(job)) {
        const diagops_impl_runs runs = diagops_impl_runs_of(job->batch, diagops_impl_axis_part(job->rows, rows.end - rows.begin), rows.begin, cols, job->band, job->width);
        if (packing) diagops_impl_pack_runs(job->dst + before * job->width, job->src + rows.begin * job->rows.from, &runs);
        else diagops_impl_unpack_runs(job->dst + rows.begin * job->rows.to, job->src + before * job->width, &runs);
        return;
    }
    const int64_t most = diagops_impl_block_of(job);
    for (int64_t b = 0; b < job->batch.count; b += most) {
        const diagops_impl_axis block = diagops_impl_axis_part(job->batch, diagops_impl_min(most, job->batch.count - b));
        int64_t done = before;
        for (diagops_impl_range strip = {rows.begin, rows.begin}; strip.begin < rows.end; strip.begin = strip.end) {
            strip.end += diagops_impl_min(DIAGOPS_IMPL_PACK_BLOCK, rows.end - strip.begin);
            done = diagops_impl_pack_strip(job, packing, b, &block, strip, done);
        }
    }
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_pack_kernel(diagops_impl_job *job) {
    diagops_impl_clip_job(job);
    if (job->option == DIAGOPS_BY_COLS) {
        diagops_impl_transpose_job(job);
        job->cols.to = job->rows.to; /* the packed form steps by `cols` whatever the order */
        job->rows.to = 0;
    }
    if (diagops_impl_can_plan(job)) diagops_impl_pack_planned(job);
    diagops_impl_pack_exactly(job, true);
}

DIAGOPS_IMPL_OUTLINE void diagops_impl_unpack_kernel(diagops_impl_job *job) {
    diagops_impl_fill_outside(job);
    if (!job->src) return;
    diagops_impl_clip_job(job);
    if (job->option == DIAGOPS_BY_COLS) {
        diagops_impl_transpose_job(job);
        job->cols.from = job->rows.from;
        job->rows.from = 0;
    }
    diagops_impl_pack_exactly(job, false);
}

DIAGOPS_IMPL_END

#endif
