/* The way of a typed call. All of it is inlined, so what the caller knows at compile time decides the branches.
 *
 *   small constants?  ->  the check, which folds  ->  the plain loop, unrolled
 *   tame?             ->  a leaf, or else the kernel
 *   otherwise         ->  the check, then the kernel, perhaps in threads  */
#ifndef DIAGOPS_IMPL_RUN_WAY_H
#define DIAGOPS_IMPL_RUN_WAY_H

#include "../check/tame.h"
#include "../target/tuning.h"
#include "define.h"
#include "seam.h"

DIAGOPS_IMPL_BEGIN

/* An extent that is a constant, and all ones for any other. A test of the extent itself would tell GCC its bound, and
 * it would unroll the loop that far before it found the branch dead: seconds for each call with a run-time size. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_if_known(int64_t extent) {
    return (uint64_t)extent | ((uint64_t)DIAGOPS_IMPL_KNOWN(extent) - 1);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_is_small_constant(const diagops_layout *m) {
    return DIAGOPS_IMPL_KNOWN(m->row_stride) && DIAGOPS_IMPL_KNOWN(m->col_stride) &&
           diagops_impl_if_known(m->rows) <= DIAGOPS_IMPL_UNROLLED_SIDE &&
           diagops_impl_if_known(m->cols) <= DIAGOPS_IMPL_UNROLLED_SIDE;
}

/* Whether a kernel does a batch of small constant matrices in less time than their loop. */
DIAGOPS_IMPL_INLINE bool diagops_impl_outruns_loop(const diagops_impl_job *job) {
    if (DIAGOPS_SMALL) return false;
    const diagops_layout *const m =
        diagops_impl_matrix_array(job->call) == DIAGOPS_IMPL_DST ? &job->dst.m : &job->src.m;
    const int64_t width = diagops_impl_width(job->dtype);
    const int64_t for_threads = DIAGOPS_THREAD_BYTES;
    if (m->batch <= 1) return false;
    if (DIAGOPS_IMPL_THREADS && m->batch >= for_threads / diagops_impl_max(m->rows * m->cols * width, 1)) return true;
    if (m->batch < DIAGOPS_IMPL_KERNEL_BATCH) return false;
    if (diagops_impl_abs(m->batch_stride) == 1) return true; /* the batch is what fills vectors */
    return m->batch_stride == m->rows * m->cols && diagops_impl_repays_kernel(job->call, m->rows * m->cols, width);
}

/* Whether the unrolled loop takes the job. The batch may be of any length. */
DIAGOPS_IMPL_INLINE bool diagops_impl_suits_loop(const diagops_impl_job *job) {
    return DIAGOPS_IMPL_KNOWN(job->band.lo) && DIAGOPS_IMPL_KNOWN(job->band.hi) && DIAGOPS_IMPL_KNOWN(job->option) &&
           DIAGOPS_IMPL_KNOWN(job->from) && diagops_impl_is_small_constant(&job->dst.m) &&
           diagops_impl_is_small_constant(&job->src.m) &&
           diagops_impl_if_known(diagops_impl_rows(job) * diagops_impl_cols(job)) <= DIAGOPS_IMPL_UNROLLED_ELEMENTS &&
           !diagops_impl_outruns_loop(job);
}

/* Settles a tame job, whose batch strides may be anything. */
DIAGOPS_IMPL_INLINE void diagops_impl_make_lone(diagops_impl_job *job) {
    job->dst.m.batch = job->src.m.batch = 1;
    job->dst.m.batch_stride = job->src.m.batch_stride = 0;
}

DIAGOPS_IMPL_INLINE const void *diagops_impl_copy_constant(diagops_impl_element *room, const void *constant,
                                                           int64_t width) {
    return constant ? DIAGOPS_IMPL_MEMCPY(room, constant, (size_t)width) : NULL;
}

DIAGOPS_IMPL_INLINE void diagops_impl_spill_operand(volatile diagops_impl_operand *to,
                                                    const diagops_impl_operand *from) {
    to->data = from->data;
    to->m.batch = from->m.batch;
    to->m.rows = from->m.rows;
    to->m.cols = from->m.cols;
    to->m.batch_stride = from->m.batch_stride;
    to->m.row_stride = from->m.row_stride;
    to->m.col_stride = from->m.col_stride;
}

/* Gives a kernel a copy of the job and of its constants, so that only this branch puts them in memory. Without
 * volatile, GCC gathers the fields in vector registers before it knows whether the branch is taken. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_hand_over(const diagops_impl_job *job, bool tame,
                                                          diagops_impl_kernel kernel) {
    const int64_t width = diagops_impl_width(job->dtype);
    const int32_t extras = diagops_impl_array_count(job->call) - DIAGOPS_IMPL_EXTRA;
    diagops_impl_element constants[2]; /* a call writes constants or computes with them, and never both */
    diagops_impl_job copy;
    volatile diagops_impl_job *const to = &copy;
    to->call = job->call;
    to->dtype = job->dtype;
    to->option = job->option;
    to->from = job->from;
    to->band.lo = job->band.lo;
    to->band.hi = job->band.hi;
    to->inside = diagops_impl_copy_constant(&constants[0], job->inside, width);
    to->outside = diagops_impl_copy_constant(&constants[1], job->outside, width);
    to->alpha = diagops_impl_copy_constant(&constants[0], job->alpha, width);
    to->beta = diagops_impl_copy_constant(&constants[1], job->beta, width);
    diagops_impl_spill_operand(&to->dst, &job->dst);
    diagops_impl_spill_operand(&to->src, &job->src);
    if (extras > 0) diagops_impl_spill_operand(&to->extra[0], &job->extra[0]);
    if (extras > 1) diagops_impl_spill_operand(&to->extra[1], &job->extra[1]);
    if (extras > 2) diagops_impl_spill_operand(&to->extra[2], &job->extra[2]);
    if (extras > 3) diagops_impl_spill_operand(&to->extra[3], &job->extra[3]);
    if (!tame || (DIAGOPS_EXTERN && !kernel))
        return DIAGOPS_IMPL_VERSIONED(diagops_impl_check_and_run)(&copy, diagops_impl_other_shape(job), kernel);
    diagops_impl_run_alone(&copy, kernel);
    return DIAGOPS_OK;
}

#if DIAGOPS_EXTERN || DIAGOPS_SMALL
#define DIAGOPS_IMPL_AFTER_LEAF(op, by, dtype) op##_lookup(dtype)
#else
#define DIAGOPS_IMPL_AFTER_LEAF(op, by, dtype) op##_kernel_for(by##_KEY(dtype))
#endif

/* NAME_way(job, dst, dm, src, sm) makes a typed call whose job has all but those two arrays. */
#define DIAGOPS_IMPL_WAY(op, by, leaf, extras)                                                                        \
    DIAGOPS_IMPL_INLINE diagops_status op##_way(diagops_impl_job *job, void *dst, diagops_layout dm, const void *src, \
                                                diagops_layout sm) {                                                  \
        diagops_impl_set_operand(&job->dst, dst, dm);                                                                 \
        diagops_impl_set_operand(&job->src, src, sm);                                                                 \
        if (diagops_impl_suits_loop(job)) {                                                                           \
            DIAGOPS_IMPL_TRY(diagops_impl_check_constant(job, extras));                                               \
            if (job->dst.data) op##_unrolled(job, by##_KEY(job->dtype));                                              \
            return DIAGOPS_OK;                                                                                        \
        }                                                                                                             \
        const bool tame = diagops_impl_is_tame(job, false);                                                           \
        if (DIAGOPS_IMPL_LIKELY(tame)) {                                                                              \
            diagops_impl_make_lone(job);                                                                              \
            if (!DIAGOPS_IMPL_FORCED_PATH && leaf(op, job, by##_KEY(job->dtype))) return DIAGOPS_OK;                  \
        }                                                                                                             \
        return diagops_impl_hand_over(job, tame, DIAGOPS_IMPL_AFTER_LEAF(op, by, job->dtype));                        \
    }
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_WAY)

DIAGOPS_IMPL_END

#endif
