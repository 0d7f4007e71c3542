/* A job is what a kernel gets: arguments that are already valid, for one batch axis, with a destination that has
 * elements. Typed calls and view calls make the same jobs. */
#ifndef DIAGOPS_KERNELS_JOB_H
#define DIAGOPS_KERNELS_JOB_H

#include "../dtypes.h"
#include "../geometry.h"

DIAGOPS_IMPL_BEGIN

/* One loop of a copy: its turns, and the bytes that each advances in the destination and in the source. */
typedef struct {
    int64_t count, to, from;
} diagops_impl_axis;

DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_axis_of(int64_t count, int64_t to, int64_t from) {
    const diagops_impl_axis axis = {count, to, from};
    return axis;
}

/* The same steps for another count. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_axis_part(diagops_impl_axis axis, int64_t count) {
    return diagops_impl_axis_of(count, axis.to, axis.from);
}

/* Copies the elements that two axes span, for one element width. See plane.h. */
typedef void (*diagops_impl_mover)(uint8_t *dst, const uint8_t *src, const diagops_impl_axis *a,
                                   const diagops_impl_axis *b);

typedef struct {
    uint8_t *dst;
    const uint8_t *src; /* NULL if the call reads no array, or its source is empty */
    /* The counts are those of the call's matrix. The other argument may be a stack, with rows and columns of its own,
     * or a vector, which steps by `cols`. Where an argument's axis has one element, its step is 0. */
    diagops_impl_axis batch, rows, cols;
    diagops_impl_band band;
    const void *inside, *outside; /* the call's constants, or NULL */
    int32_t option;               /* its diagops_order, diagops_align or diagops_symmetry */
    diagops_dtype dtype;
    int64_t width;
    diagops_impl_mover mover;
    int64_t matrices; /* in the whole call, of which this job may be a part */
    /* With threads: this job does the work from share.begin / shares to share.end / shares of each matrix. */
    diagops_impl_range share;
    int64_t shares;
} diagops_impl_job;

/* A kernel may change its job. */
typedef void (*diagops_impl_kernel)(diagops_impl_job *job);

/* Swaps rows and columns. The band must be clipped. */
DIAGOPS_IMPL_INLINE void diagops_impl_transpose_job(diagops_impl_job *job) {
    const diagops_impl_axis rows = job->rows;
    job->rows = job->cols;
    job->cols = rows;
    job->band = diagops_impl_band_transposed(job->band);
}

DIAGOPS_IMPL_INLINE void diagops_impl_clip_job(diagops_impl_job *job) {
    job->band = diagops_impl_clip(job->band, job->rows.count, job->cols.count);
}

/* Whether the destination has `inner` closer together in memory than `outer`. An axis of one element is never inner. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_inner(diagops_impl_axis inner, diagops_impl_axis outer) {
    return inner.count > 1 && (outer.count == 1 || diagops_impl_abs(inner.to) < diagops_impl_abs(outer.to));
}

/* Whether the job's rows are runs in both arrays. */
DIAGOPS_IMPL_INLINE bool diagops_impl_is_contiguous(const diagops_impl_job *job) {
    return job->cols.to == job->width && (!job->src || job->cols.from == job->width);
}

/* Kernels that pass over a batch more than once take it in blocks of this size, which stay in any level 1 cache. */
enum { DIAGOPS_IMPL_BLOCK_BYTES = 16 << 10 };

/* How many of the job's matrices make such a block. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_block_of(const diagops_impl_job *job) {
    const uint64_t step = diagops_impl_abs(job->batch.to) > diagops_impl_abs(job->batch.from)
                              ? diagops_impl_abs(job->batch.to)
                              : diagops_impl_abs(job->batch.from);
    if (step == 0 || step >= DIAGOPS_IMPL_BLOCK_BYTES) return 1;
    return DIAGOPS_IMPL_BLOCK_BYTES / (uint32_t)step;
}

/* Fifteen types are five widths. From an inline `name(arguments, width)` this makes one function for each width, and
 * `name_for(width)` to pick it. With a constant width the pick folds away, and the other four are never compiled. */
#define DIAGOPS_IMPL_FOR_WIDTH(name, width, parameters, ...) \
    DIAGOPS_IMPL_OUTLINE void name##_##width parameters {    \
        name(__VA_ARGS__, width);                            \
    }
#define DIAGOPS_IMPL_PICK_WIDTH(name, candidate) \
    if (DIAGOPS_IMPL_WIDTHS >> (candidate)&1 && width == (candidate)) return name##_##candidate
#define DIAGOPS_IMPL_PER_WIDTH(name, Pointer, parameters, ...) \
    DIAGOPS_IMPL_FOR_WIDTH(name, 1, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 2, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 4, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 8, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 16, parameters, __VA_ARGS__)  \
    DIAGOPS_IMPL_INLINE Pointer name##_for(int64_t width) {    \
        DIAGOPS_IMPL_PICK_WIDTH(name, 1);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 2);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 4);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 8);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 16);                     \
        return NULL;                                           \
    }

/* The same for a kernel `name(job, dtype)` that computes, and so needs one function for each type. */
#define DIAGOPS_IMPL_FOR_TYPE(name, b, suffix, dtype, ...)             \
    DIAGOPS_IMPL_OUTLINE void name##_##suffix(diagops_impl_job *job) { \
        name(job, dtype);                                              \
    }
#define DIAGOPS_IMPL_PICK_TYPE(name, b, suffix, candidate, value, T, IF, ...) \
    IF(if (dtype == (candidate)) return name##_##suffix;)
#define DIAGOPS_IMPL_PER_TYPE(name)                                           \
    DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_FOR_TYPE, name, ~)                        \
    DIAGOPS_IMPL_INLINE diagops_impl_kernel name##_for(diagops_dtype dtype) { \
        DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_PICK_TYPE, name, ~)                   \
        return NULL;                                                          \
    }

DIAGOPS_IMPL_END

#endif
