/* A dense batch of tiny matrices is a periodic permutation. Each vector of a few matrices' output is picked from a few
 * windows of their input, with indices that are the same for the next few.
 *
 *   src   a...b...c d...e...f g..      diag_get of 3 x 3 matrices
 *         [window ][window ][
 *   dst   [abcdefg.]  */
#ifndef DIAGOPS_IMPL_MOVE_SHUFFLE_H
#define DIAGOPS_IMPL_MOVE_SHUFFLE_H

#include "../base/job.h"
#include "../target/lanes.h"
#include "../target/tuning.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_SHUFFLES

enum {
    DIAGOPS_IMPL_MAP_OUTSIDE = 255, /* in a map, all lower values are elements of the source */
    DIAGOPS_IMPL_MOST_VECTORS = 16,
    DIAGOPS_IMPL_MOST_WINDOWS = 64,
    DIAGOPS_IMPL_VECTOR_WINDOWS = 8 /* the most for one vector */
};

typedef struct {
    int64_t matrices, to, from; /* in a period, and its bytes */
    int32_t vectors;
    int32_t first_window[DIAGOPS_IMPL_MOST_VECTORS + 1];
    int32_t offsets[DIAGOPS_IMPL_MOST_WINDOWS];
    uint8_t constants[DIAGOPS_IMPL_MOST_VECTORS][DIAGOPS_IMPL_LANE_BYTES];
    uint8_t indices[DIAGOPS_IMPL_MOST_WINDOWS][DIAGOPS_IMPL_LANE_BYTES];
} diagops_impl_shuffles;

/* The elements of one matrix in an array that has nothing between them or between its matrices; otherwise -1. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_dense_count(const diagops_layout *m) {
    const bool by_rows = (m->cols == 1 || m->col_stride == 1) && (m->rows == 1 || m->row_stride == m->cols);
    const bool by_cols = m->row_stride == 1 && (m->cols == 1 || m->col_stride == m->rows);
    return (by_rows || by_cols) && m->batch_stride == m->rows * m->cols ? m->batch_stride : -1;
}

/* Where each element of one matrix's output comes from. The op's own plain loop says so, given indices for elements. */
DIAGOPS_IMPL_INLINE void diagops_impl_make_map(uint8_t *map, const diagops_impl_job *job, diagops_impl_kernel mapper,
                                               int64_t read) {
    static const uint8_t outside = DIAGOPS_IMPL_MAP_OUTSIDE;
    uint8_t indices[DIAGOPS_IMPL_MAP_OUTSIDE];
    for (int64_t n = 0; n < read; ++n) indices[n] = (uint8_t)n;
    diagops_impl_job one = *job;
    one.dst.data = map;
    one.src.data = indices;
    one.dst.m.batch = one.src.m.batch = 1;
    one.outside = job->outside ? &outside : NULL;
    mapper(&one);
}

/* Adds one vector of output, whose elements come from these offsets, or are `outside` where they are negative. */
DIAGOPS_IMPL_INLINE bool diagops_impl_add_vector(diagops_impl_shuffles *s, const diagops_impl_job *job,
                                                 const int32_t *sources, int32_t count, int32_t width) {
    uint8_t *const constants = s->constants[s->vectors];
    int32_t windows = s->first_window[s->vectors];
    int32_t lowest = INT32_MAX;
    for (int32_t n = 0; n < count; ++n) lowest = sources[n] >= 0 && sources[n] < lowest ? sources[n] : lowest;
    DIAGOPS_IMPL_MEMSET(constants, 0, DIAGOPS_IMPL_LANE_BYTES);
    for (int32_t n = 0, window = windows; n < count; ++n) {
        if (sources[n] < 0) {
            diagops_impl_move_element(constants + n * width, job->outside, width);
            continue;
        }
        const int32_t offset = lowest + ((sources[n] - lowest) & -16);
        if (window == windows || s->offsets[window] != offset) {
            for (window = s->first_window[s->vectors]; window < windows && s->offsets[window] != offset;) ++window;
            if (window == DIAGOPS_IMPL_MOST_WINDOWS ||
                window == s->first_window[s->vectors] + DIAGOPS_IMPL_VECTOR_WINDOWS)
                return false;
            if (window == windows) DIAGOPS_IMPL_MEMSET(s->indices[windows++], 0x80, DIAGOPS_IMPL_LANE_BYTES);
            s->offsets[window] = offset;
        }
        for (int32_t at = 0; at < width; ++at) s->indices[window][n * width + at] = (uint8_t)(sources[n] - offset + at);
    }
    s->first_window[++s->vectors] = windows;
    return true;
}

/* The period is the fewest matrices whose last vector wastes no more than a quarter of the stores. */
DIAGOPS_IMPL_INLINE bool diagops_impl_make_shuffles(diagops_impl_shuffles *s, const diagops_impl_job *job,
                                                    const uint8_t *map, int32_t written, int32_t read, int32_t width) {
    const int32_t per_vector = DIAGOPS_IMPL_LANE_BYTES / width;
    int32_t matrices = written < per_vector ? per_vector / written : 1;
    while (3 * (-(matrices * written) & (per_vector - 1)) > matrices * written) ++matrices;

    if (matrices * written > DIAGOPS_IMPL_MOST_VECTORS * per_vector) return false;
    s->matrices = matrices;
    s->to = (int64_t)matrices * written * width;
    s->from = (int64_t)matrices * read * width;
    s->vectors = s->first_window[0] = 0;
    for (int32_t matrix = 0, element = 0; matrix < matrices;) {
        int32_t sources[DIAGOPS_IMPL_LANE_BYTES];
        int32_t count = 0;
        for (; count < per_vector && matrix < matrices; ++count) {
            sources[count] = map[element] < DIAGOPS_IMPL_MAP_OUTSIDE ? (matrix * read + map[element]) * width : -1;
            if (++element == written) element = 0, ++matrix;
        }
        if (!diagops_impl_add_vector(s, job, sources, count, width)) return false;
    }
    return true;
}

/* Writes one vector in each of an even number of periods. The count of its windows is a constant. */
DIAGOPS_IMPL_INLINE void diagops_impl_pick_vector(uint8_t *dst, const uint8_t *src, const diagops_impl_shuffles *s,
                                                  int32_t vector, int32_t windows, int64_t periods) {
    const int64_t to = s->to;
    const int64_t from = s->from;
    const diagops_impl_lanes constants = diagops_impl_load_all_lanes(s->constants[vector]);
    diagops_impl_lanes indices[DIAGOPS_IMPL_VECTOR_WINDOWS];
    int64_t offsets[DIAGOPS_IMPL_VECTOR_WINDOWS];
    DIAGOPS_IMPL_UNROLL
    for (int32_t n = 0; n < windows; ++n) {
        indices[n] = diagops_impl_load_all_lanes(s->indices[s->first_window[vector] + n]);
        offsets[n] = s->offsets[s->first_window[vector] + n];
    }
    for (; periods > 0; periods -= 2) {
        DIAGOPS_IMPL_UNROLL
        for (int32_t turn = 0; turn < 2; ++turn, dst += to, src += from) {
            diagops_impl_lanes picked = constants;
            DIAGOPS_IMPL_UNROLL
            for (int32_t n = 0; n < windows; ++n) picked = diagops_impl_pick(picked, src + offsets[n], indices[n]);
            diagops_impl_store_lanes(dst, picked, DIAGOPS_IMPL_LANE_BYTES);
        }
    }
}

/* The last vector of a period goes first, as it may overshoot into the next period. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_apply_shuffles(uint8_t *dst, const uint8_t *src, const diagops_impl_shuffles *s,
                                                      int64_t periods) {
    for (int32_t vector = s->vectors - 1; vector >= 0; --vector) {
        DIAGOPS_IMPL_UNROLL
        for (int32_t windows = 0; windows <= DIAGOPS_IMPL_VECTOR_WINDOWS; ++windows) {
            if (s->first_window[vector + 1] - s->first_window[vector] == windows)
                diagops_impl_pick_vector(dst + (int64_t)vector * DIAGOPS_IMPL_LANE_BYTES, src, s, vector, windows,
                                         periods);
        }
    }
}

/* Sets *done to the matrices that it has written: none, or all but the last few, which take the overshoot of whole
 * vectors. */
DIAGOPS_IMPL_INLINE void diagops_impl_shuffle_batch(const diagops_impl_job *job, diagops_impl_kernel mapper,
                                                    int64_t *done, int64_t width) {
    const int64_t written = diagops_impl_dense_count(&job->dst.m);
    const int64_t read = diagops_impl_dense_count(&job->src.m);
    if (written < 1 || written > DIAGOPS_IMPL_MAP_OUTSIDE || read < 1 || read > DIAGOPS_IMPL_MAP_OUTSIDE ||
        job->src.data == job->dst.data)
        return;
    if (!DIAGOPS_IMPL_FORCED_PATH && !diagops_impl_repays_shuffles(written, read, width)) return;
    uint8_t map[DIAGOPS_IMPL_MAP_OUTSIDE];
    diagops_impl_shuffles s;
    diagops_impl_make_map(map, job, mapper, read);
    if (!diagops_impl_make_shuffles(&s, job, map, (int32_t)written, (int32_t)read, (int32_t)width)) return;

    const int64_t spare = DIAGOPS_IMPL_LANE_BYTES / (diagops_impl_min(written, read) * width) + 1;
    const int64_t periods = (job->dst.m.batch - spare) / s.matrices / 2 * 2;
    const int64_t block = diagops_impl_max(DIAGOPS_IMPL_BLOCK_BYTES / 4 / diagops_impl_max(s.to, s.from), 1) * 2;
    for (int64_t period = 0; period < periods; period += block)
        diagops_impl_apply_shuffles(job->dst.data + period * s.to, job->src.data + period * s.from, &s,
                                    diagops_impl_min(block, periods - period));
    *done = diagops_impl_max(periods, 0) * s.matrices;
}

typedef void (*diagops_impl_shuffler)(const diagops_impl_job *job, diagops_impl_kernel mapper, int64_t *done);
DIAGOPS_IMPL_PER_WIDTH(diagops_impl_shuffle_batch, diagops_impl_shuffler,
                       (const diagops_impl_job *job, diagops_impl_kernel mapper, int64_t *done), job, mapper, done)

#endif

/* Does the first matrices of a job that writes all of its destination, where that pays, and returns how many. `mapper`
 * is its plain loop for bytes. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_shuffled(const diagops_impl_job *job, diagops_impl_kernel mapper,
                                                  int64_t width) {
    int64_t done = 0;
#if DIAGOPS_IMPL_SHUFFLES
    if (width <= 4 && job->dst.m.batch >= (DIAGOPS_IMPL_FORCED_PATH ? 2 : DIAGOPS_IMPL_SHUFFLE_BATCH))
        diagops_impl_shuffle_batch_for(width)(job, mapper, &done);
#else
    (void)job, (void)mapper, (void)width;
#endif
    return done;
}

#define DIAGOPS_IMPL_MAPPER(op)                                          \
    DIAGOPS_IMPL_OUTLINE void op##_mapper(const diagops_impl_job *job) { \
        op##_plain(job, 1);                                              \
    }

DIAGOPS_IMPL_END

#endif
