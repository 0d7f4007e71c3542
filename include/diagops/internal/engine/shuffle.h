/* A dense batch of tiny matrices is a periodic permutation. Each vector of a few matrices' output is picked from a few
 * windows of their input, with indices that are the same for the next few.
 *
 *   src   a...b...c d...e...f g..      diag_get of 3 x 3 matrices
 *         [window ][window ][
 *   dst   [abcdefg.]  */
#ifndef DGOP_ENGINE_SHUFFLE_H
#define DGOP_ENGINE_SHUFFLE_H

#include "../base/job.h"
#include "../simd/thresholds.h"
#include "../simd/vec.h"

DGOP_BEGIN

#if DGOP_HAS_SHUFFLES

/* The sizes of the tables. */
enum {
    DGOP_MAP_OUTSIDE = 255, /* in a map, all lower values are elements of the source */
    DGOP_MOST_VECTORS = 16,
    DGOP_MOST_WINDOWS = 64,
    DGOP_VECTOR_WINDOWS = 8 /* the most for one vector */
};

typedef struct {
    int64_t matrices, dst_step, src_step; /* in a period, and its bytes */
    int32_t vectors;
    int32_t first_window[DGOP_MOST_VECTORS + 1];
    int32_t offsets[DGOP_MOST_WINDOWS];
    uint8_t constants[DGOP_MOST_VECTORS][DGOP_VEC_BYTES];
    uint8_t indices[DGOP_MOST_WINDOWS][DGOP_VEC_BYTES];
} dgop_shuffles;

/* The elements of one matrix in an array that has nothing between them or between its matrices; otherwise -1. */
DGOP_INLINE int64_t dgop_dense_count(const diagops_layout *m) {
    const bool by_rows = (m->cols == 1 || m->col_stride == 1) && (m->rows == 1 || m->row_stride == m->cols);
    const bool by_cols = m->row_stride == 1 && (m->cols == 1 || m->col_stride == m->rows);
    return (by_rows || by_cols) && m->batch_stride == m->rows * m->cols ? m->batch_stride : -1;
}

/* Where each element of one matrix's output comes from. The op's own plain loop says so, given indices for elements. */
static inline void dgop_make_map(uint8_t *map, const dgop_job *job, dgop_kernel mapper, int64_t read) {
    static const uint8_t outside = DGOP_MAP_OUTSIDE;
    uint8_t indices[DGOP_MAP_OUTSIDE];
    for (int64_t n = 0; n < read; ++n) indices[n] = (uint8_t)n;
    dgop_job one = *job;
    one.dst.data = map;
    one.src.data = indices;
    one.dst.m.batch = one.src.m.batch = 1;
    one.outside = job->outside ? &outside : NULL;
    mapper(&one);
}

/* Adds one vector of output, whose elements come from these offsets, or are `outside` where they are negative. */
static inline bool dgop_add_vector(dgop_shuffles *s, const dgop_job *job, const int32_t *sources, int32_t count,
                                   int32_t width) {
    uint8_t *const constants = s->constants[s->vectors];
    int32_t windows = s->first_window[s->vectors];
    int32_t lowest = INT32_MAX;
    for (int32_t n = 0; n < count; ++n) lowest = sources[n] >= 0 && sources[n] < lowest ? sources[n] : lowest;
    DGOP_MEMSET(constants, 0, DGOP_VEC_BYTES);
    for (int32_t n = 0, window = windows; n < count; ++n) {
        if (sources[n] < 0) {
            DGOP_MEMCPY(constants + n * width, job->outside, (size_t)width);
            continue;
        }
        const int32_t offset = lowest + ((sources[n] - lowest) & -16);
        if (window == windows || s->offsets[window] != offset) {
            for (window = s->first_window[s->vectors]; window < windows && s->offsets[window] != offset;) ++window;
            if (window == DGOP_MOST_WINDOWS || window == s->first_window[s->vectors] + DGOP_VECTOR_WINDOWS)
                return false;
            if (window == windows) DGOP_MEMSET(s->indices[windows++], 0x80, DGOP_VEC_BYTES);
            s->offsets[window] = offset;
        }
        for (int32_t at = 0; at < width; ++at) s->indices[window][n * width + at] = (uint8_t)(sources[n] - offset + at);
    }
    s->first_window[++s->vectors] = windows;
    return true;
}

/* The period is the fewest matrices whose last vec wastes few of the stores. */
static inline bool dgop_make_shuffles(dgop_shuffles *s, const dgop_job *job, const uint8_t *map, int32_t written,
                                      int32_t read, int32_t width) {
    const int32_t per_vector = DGOP_VEC_BYTES / width;
    int32_t matrices = written < per_vector ? per_vector / written : 1;
    while (DGOP_SHUFFLE_USE * (-(matrices * written) & (per_vector - 1)) > matrices * written) ++matrices;

    if (matrices * written > DGOP_MOST_VECTORS * per_vector) return false;
    s->matrices = matrices;
    s->dst_step = (int64_t)matrices * written * width;
    s->src_step = (int64_t)matrices * read * width;
    s->vectors = s->first_window[0] = 0;
    for (int32_t matrix = 0, element = 0; matrix < matrices;) {
        int32_t sources[DGOP_VEC_BYTES];
        int32_t count = 0;
        for (; count < per_vector && matrix < matrices; ++count) {
            sources[count] = map[element] < DGOP_MAP_OUTSIDE ? (matrix * read + map[element]) * width : -1;
            if (++element == written) element = 0, ++matrix;
        }
        if (!dgop_add_vector(s, job, sources, count, width)) return false;
    }
    return true;
}

/* Writes one vector in each of an even number of periods. The count of its windows is a constant. */
DGOP_INLINE void dgop_pick_vector(uint8_t *dst, const uint8_t *src, const dgop_shuffles *s, int32_t vector,
                                  int32_t windows, int64_t periods) {
    const int64_t dst_step = s->dst_step;
    const int64_t src_step = s->src_step;
    const dgop_vec constants = dgop_load_vec(s->constants[vector]);
    dgop_vec indices[DGOP_VECTOR_WINDOWS];
    int64_t offsets[DGOP_VECTOR_WINDOWS];
    DGOP_UNROLL
    for (int32_t n = 0; n < windows; ++n) {
        indices[n] = dgop_load_vec(s->indices[s->first_window[vector] + n]);
        offsets[n] = s->offsets[s->first_window[vector] + n];
    }
    for (; periods > 0; periods -= 2) {
        DGOP_UNROLL
        for (int32_t period = 0; period < 2; ++period, dst += dst_step, src += src_step) {
            dgop_vec picked = constants;
            DGOP_UNROLL
            for (int32_t n = 0; n < windows; ++n) picked = dgop_pick(picked, src + offsets[n], indices[n]);
            dgop_store_vec(dst, picked, DGOP_VEC_BYTES);
        }
    }
}

/* The last vector of a period goes first, as it may overshoot into the next period. */
DGOP_OUTLINE void dgop_apply_shuffles(uint8_t *dst, const uint8_t *src, const dgop_shuffles *s, int64_t periods) {
    for (int32_t vector = s->vectors - 1; vector >= 0; --vector) {
        DGOP_UNROLL
        for (int32_t windows = 0; windows <= DGOP_VECTOR_WINDOWS; ++windows) {
            if (s->first_window[vector + 1] - s->first_window[vector] == windows)
                dgop_pick_vector(dst + (int64_t)vector * DGOP_VEC_BYTES, src, s, vector, windows, periods);
        }
    }
}

/* Returns how many matrices it has written: none, or all but the last few, which take the overshoot of whole vectors.
 */
DGOP_OUTLINE int64_t dgop_shuffle_batch(const dgop_job *job, dgop_kernel mapper, int64_t width) {
    const int64_t written = dgop_dense_count(&job->dst.m);
    const int64_t read = dgop_dense_count(&job->src.m);
    if (written < 1 || written > DGOP_MAP_OUTSIDE || read < 1 || read > DGOP_MAP_OUTSIDE ||
        job->src.data == job->dst.data)
        return 0;
    if (!DGOP_FORCED_PATH && !dgop_repays_shuffles(written, read, width)) return 0;
    uint8_t map[DGOP_MAP_OUTSIDE];
    dgop_shuffles s;
    dgop_make_map(map, job, mapper, read);
    if (!dgop_make_shuffles(&s, job, map, (int32_t)written, (int32_t)read, (int32_t)width)) return 0;

    const int64_t spare = DGOP_VEC_BYTES / (dgop_min(written, read) * width) + 1;
    const int64_t periods = (job->dst.m.batch - spare) / s.matrices / 2 * 2;
    const int64_t block = dgop_max(DGOP_SHUFFLE_BLOCK_BYTES / 2 / dgop_max(s.dst_step, s.src_step), 1) * 2;
    for (int64_t period = 0; period < periods; period += block)
        dgop_apply_shuffles(job->dst.data + period * s.dst_step, job->src.data + period * s.src_step, &s,
                            dgop_min(block, periods - period));
    return dgop_max(periods, 0) * s.matrices;
}

#endif

/* Does the first matrices of a job that writes all of its destination, where that pays, and returns how many. `mapper`
 * is its plain loop for bytes. */
DGOP_INLINE int64_t dgop_try_shuffles(const dgop_job *job, dgop_kernel mapper, int64_t width) {
#if DGOP_HAS_SHUFFLES
    if (width <= DGOP_SHUFFLE_WIDTH && job->dst.m.batch >= (DGOP_FORCED_PATH ? 2 : DGOP_SHUFFLE_BATCH))
        return dgop_shuffle_batch(job, mapper, width);
#else
    (void)job, (void)mapper, (void)width;
#endif
    return 0;
}

/* Defines a mapper from an op's plain loop. */
#define DGOP_DEFINE_MAPPER(mapper, loop)            \
    DGOP_OUTLINE void mapper(const dgop_job *job) { \
        loop(job, 1);                               \
    }

DGOP_END

#endif
