/* The two ops that write a band, compiled once for all widths. In the band, both write the source or `inside`.
 *
 *   band_copy   keeps the rest. It serves band_fill too
 *   band_mask   writes `outside` there. It serves tri, tril, triu and band_keep too, and in place it may skip the band
 *
 * band_template.h gives them the mover of their width. */
#ifndef DGOP_OPS_BAND_H
#define DGOP_OPS_BAND_H

#include "../engine/mover.h"
#include "../engine/share.h"
#include "../engine/shuffle.h"
#include "band_dense.h"
#include "band_periodic.h"
#include "band_small.h"
#include "loops.h"

DGOP_BEGIN

/* The paths that write a walk that has an `outside`. */
typedef int32_t dgop_path;
enum {
    DGOP_SWEPT = 1, /* below, for any strides */
    DGOP_LONG_ROWS, /* band_long_rows.h */
    DGOP_STREAMED,  /* the same, past the cache */
    DGOP_CORNERS,   /* band_corners.h */
    DGOP_PERIODIC,  /* band_periodic.h */
    DGOP_DENSE,     /* band_dense.h */
    DGOP_PATH_END
};

/* Sweeps the band, and the two bands that surround it. With more than one of them, the batch goes in blocks, so that
 * each pass finds the cache lines of the last. */
DGOP_OUTLINE void dgop_band_swept(const dgop_walk *w, dgop_sweeper mover) {
    const dgop_band parts[3] = {w->band, {1 - w->rows.count, w->band.lo - 1}, {w->band.hi + 1, w->cols.count - 1}};
    const int32_t first = w->src || w->inside ? 0 : 1;
    const int32_t passes = 1 - first + (parts[1].lo <= parts[1].hi) + (parts[2].lo <= parts[2].hi);
    const int64_t block = passes <= 1 || dgop_is_inner(w->batch, w->rows) ? w->batch.count : dgop_block_of(w->batch);
    for (int64_t b = 0; b < w->batch.count; b += block) {
        dgop_walk some = *w;
        dgop_slice_batch(&some, b, dgop_min(block, w->batch.count - b));
        for (int32_t part = first; part < 3; ++part) {
            if (parts[part].lo <= parts[part].hi)
                dgop_move_band(&some, parts[part].lo, parts[part].hi, part == 0 ? w->inside : w->outside, mover);
        }
    }
}

/* Whether a path gives the right result. The tests force each path wherever this holds. */
static inline bool dgop_is_safe(dgop_path path, const dgop_walk *w) {
    if (!dgop_is_contiguous(w)) return path == DGOP_SWEPT;
    switch (path) {
    case DGOP_STREAMED: return dgop_can_stream(w);
    case DGOP_PERIODIC: return dgop_can_repeat(w);
    case DGOP_DENSE: return dgop_can_overshoot(w);
    default: return true;
    }
}

static inline bool dgop_repays_period(const dgop_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    return w->batch.count >= DGOP_PERIODIC_BATCH && w->rows.count * row_bytes <= DGOP_BLOCK_BYTES &&
           (w->src || w->inside || row_bytes <= DGOP_REWRITE_ROW_BYTES);
}

/* The first path that is both fast and safe. */
static inline dgop_path dgop_fastest_path(const dgop_walk *w) {
    const int64_t row_bytes = w->cols.count * w->width;
    const int64_t bytes = w->rows.count * row_bytes;
    const bool in_place = !w->src && !w->inside;
    const bool long_rows = row_bytes >= DGOP_LONG_ROW_BYTES;
    if (!dgop_is_contiguous(w)) return DGOP_SWEPT;
    if (!dgop_is_dense(w))
        return in_place                    ? DGOP_SWEPT
               : long_rows                 ? DGOP_LONG_ROWS
               : bytes <= DGOP_BLOCK_BYTES ? DGOP_CORNERS
                                           : DGOP_SWEPT;
    if (dgop_repays_period(w) && dgop_can_repeat(w)) return DGOP_PERIODIC;
    if (bytes <= DGOP_CORNER_BYTES) return DGOP_CORNERS;
    if (in_place) return DGOP_SWEPT;
    if (long_rows && DGOP_LIBC_IS_WIDER) return DGOP_LONG_ROWS;
    if (!long_rows && w->rows.count > DGOP_TALL_RATIO * w->cols.count) return DGOP_SWEPT;
    return dgop_can_overshoot(w) ? DGOP_DENSE : DGOP_SWEPT;
}

/* Writes the band and what is outside it, and modifies the walk. The source is NULL if there is none, or if the band
 * already holds it. */
DGOP_OUTLINE void dgop_write_band(dgop_walk *w, dgop_sweeper mover) {
    dgop_orient_upwards(w);
    const bool streamed = dgop_wants_streaming(w);
    if (!dgop_take_share(w)) return;
    dgop_path path = streamed ? (dgop_path)DGOP_STREAMED : dgop_fastest_path(w);
    if (DGOP_FORCED_PATH && dgop_is_safe(DGOP_FORCED_PATH, w)) path = DGOP_FORCED_PATH;
    DGOP_ON_PATH(path);
    switch (path) {
    case DGOP_LONG_ROWS: dgop_band_long_rows(w, 0, false); break;
    case DGOP_STREAMED: dgop_band_long_rows(w, 0, true); break;
    case DGOP_CORNERS: dgop_band_corners(w); break;
    case DGOP_PERIODIC: dgop_band_periodic(w); break;
    case DGOP_DENSE: dgop_band_dense(w); break;
    default: dgop_band_swept(w, mover);
    }
}

/* If a walk has an `outside`, this fills what is outside its band, and then sets `outside` to NULL. */
DGOP_INLINE void dgop_fill_outside(dgop_walk *w, dgop_sweeper mover) {
    if (!w->outside) return;
    dgop_walk fill = *w;
    fill.src = NULL;
    dgop_write_band(&fill, mover);
    w->outside = NULL;
}

DGOP_DEFINE_MAPPER(dgop_band_mapper, dgop_band_mask_loop)

/* Makes a job's walk. Shuffles may do most of a batch whose source is in another order, and the walk is then the rest.
 */
static inline void dgop_shuffle_then_walk(dgop_walk *w, const dgop_job *job, int64_t width) {
    dgop_walk_of(w, job, &job->dst.m, width);
    if (w->src == w->dst) w->src = NULL;
    if (!DGOP_HAS_SHUFFLES || !w->src) return;
    const dgop_axis inner = dgop_is_inner(w->rows, w->cols) ? w->rows : w->cols;
    if (inner.src_step == inner.dst_step || (!w->outside && !dgop_is_whole(w))) return;
    const int64_t done = dgop_try_shuffles(job, dgop_band_mapper, width);
    dgop_slice_batch(w, done, w->batch.count - done);
}

DGOP_OUTLINE void dgop_band_mask_any_width(const dgop_job *DGOP_RESTRICT job, int64_t width, dgop_sweeper mover) {
    dgop_walk w;
    dgop_shuffle_then_walk(&w, job, width);
    dgop_write_band(&w, mover);
}

DGOP_OUTLINE void dgop_band_copy_any_width(const dgop_job *job, int64_t width, dgop_sweeper mover) {
    dgop_walk w;
    dgop_shuffle_then_walk(&w, job, width);
    if (!w.src && !w.inside) return;
    dgop_orient_upwards(&w);
    const bool streamed = dgop_wants_streaming(&w);
    if (!dgop_take_share(&w)) return;
    if (streamed) {
        dgop_band_long_rows(&w, 0, true);
        return;
    }
    if (w.inside) dgop_read_constant(&w, w.inside);
    if (dgop_is_single(job) && dgop_is_small_matrix(&job->dst.m))
        dgop_sweep_small(&w, mover);
    else
        dgop_sweep(&w, mover);
}

DGOP_END

#endif
