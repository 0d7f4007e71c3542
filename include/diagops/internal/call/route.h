/* The route of a typed call. All of it is inlined, so what the caller knows at compile time decides the branches.
 *
 *   a small constant shape?   ->   a test of the pointers   ->   the op's loop, unrolled
 *   one simple matrix?        ->   the op's try_small, or else its kernel
 *   a simple batch of them?   ->   a quick test             ->   its kernel
 *   anything else             ->   the checker              ->   its kernel, perhaps in threads  */
#ifndef DGOP_CALL_ROUTE_H
#define DGOP_CALL_ROUTE_H

#include "../check/simple.h"
#include "../simd/thresholds.h"
#include "link.h"

DGOP_BEGIN

/* A number if it is a constant, and all ones if not. A test of an extent itself would tell GCC its bound, and it would
 * unroll the loop that far before it found the branch dead. That takes seconds for each call with a run-time size. */
DGOP_INLINE uint64_t dgop_if_known(int64_t number) {
    return (uint64_t)number | ((uint64_t)DGOP_KNOWN(number) - 1);
}

DGOP_INLINE bool dgop_is_unrollable(const diagops_layout *m) {
    return DGOP_KNOWN(m->row_stride) && DGOP_KNOWN(m->col_stride) &&
           (dgop_abs(m->row_stride) | dgop_abs(m->col_stride)) >> DGOP_SIMPLE_BITS == 0 &&
           dgop_if_known(m->rows) - 1 < DGOP_UNROLLED_SIDE && dgop_if_known(m->cols) - 1 < DGOP_UNROLLED_SIDE;
}

/* Whether a kernel does a batch of small constant matrices in less time than their loop. */
DGOP_INLINE bool dgop_kernel_is_faster(const dgop_job *job) {
    const bool writes_matrix = dgop_matrix_array(job->call) == DGOP_DST;
    const int64_t batch = writes_matrix ? job->dst.m.batch : job->src.m.batch;
    const int64_t batch_stride = writes_matrix ? job->dst.m.batch_stride : job->src.m.batch_stride;
    const int64_t elements = dgop_rows(job) * dgop_cols(job);
    const int64_t width = dgop_width(job->dtype);
    const int64_t for_threads = DIAGOPS_THREAD_BYTES;
    if (batch <= 1) return false;
    if (DGOP_THREADS && batch >= for_threads / dgop_max(elements * width, 1)) return true;
    if (batch < DGOP_KERNEL_BATCH) return false;
    if (dgop_abs(batch_stride) == 1) return true; /* the batch is what fills vectors */
    return batch_stride == elements && dgop_repays_kernel(job->call, elements, width);
}

/* Whether the job takes the constant route. If its batch's length is not a constant, both the loop and the kernel may
 * be compiled, and the call picks one by that length. */
DGOP_INLINE bool dgop_suits_loop(const dgop_job *job) {
    return DGOP_KNOWN(job->band.lo) && DGOP_KNOWN(job->band.hi) && DGOP_KNOWN(job->option) && DGOP_KNOWN(job->uplo) &&
           dgop_is_unrollable(&job->dst.m) && dgop_is_unrollable(&job->src.m) &&
           dgop_if_known(dgop_rows(job) * dgop_cols(job)) <= DGOP_UNROLLED_ELEMENTS &&
           (DIAGOPS_SMALL || !dgop_kernel_is_faster(job));
}

DGOP_INLINE const void *dgop_spill_scalar(dgop_element *room, const void *scalar, int64_t width) {
    return scalar ? DGOP_MEMCPY(room, scalar, (size_t)width) : NULL;
}

/* Without volatile, GCC gathers a job's fields in vector registers before it knows whether a kernel needs them. Under
 * DIAGOPS_SMALL one always does. */
#if DIAGOPS_SMALL
#define DGOP_SPILLED
#else
#define DGOP_SPILLED volatile
#endif

DGOP_INLINE void dgop_spill_operand(DGOP_SPILLED dgop_operand *to, const dgop_operand *from) {
    to->data = from->data;
    to->m.batch = from->m.batch;
    to->m.rows = from->m.rows;
    to->m.cols = from->m.cols;
    to->m.batch_stride = from->m.batch_stride;
    to->m.row_stride = from->m.row_stride;
    to->m.col_stride = from->m.col_stride;
}

/* Copies a job, without its scalars, for a function that is not inlined. So only that branch puts it in memory. */
DGOP_INLINE void dgop_spill_job(DGOP_SPILLED dgop_job *to, const dgop_job *job) {
    const int32_t extras = dgop_array_count(job->call) - DGOP_EXTRA;
    to->call = job->call;
    to->dtype = job->dtype;
    to->option = job->option;
    to->uplo = job->uplo;
    to->band.lo = job->band.lo;
    to->band.hi = job->band.hi;
    dgop_spill_operand(&to->dst, &job->dst);
    dgop_spill_operand(&to->src, &job->src);
    if (extras > 0) {
        dgop_spill_operand(&to->extra[0], &job->extra[0]);
        dgop_spill_operand(&to->extra[1], &job->extra[1]);
    }
    if (extras > 2) {
        dgop_spill_operand(&to->extra[2], &job->extra[2]);
        dgop_spill_operand(&to->extra[3], &job->extra[3]);
    }
    if (extras > 4) dgop_spill_operand(&to->extra[4], &job->extra[4]);
}

/* The length of a call's vector, for a small matrix. */
DGOP_INLINE int64_t dgop_small_vector_length(const dgop_job *job, dgop_form form) {
    const int64_t rows = dgop_rows(job);
    const int64_t cols = dgop_cols(job);
    if (form == DGOP_DIAGONAL) return dgop_length(rows, cols, job->band.lo);
    if (form != DGOP_PACKED) return form == DGOP_BANDWIDTHS ? 2 : 1;
    const dgop_band band = dgop_clip(job->band, rows, cols);
    return dgop_small_count_from(band.lo, rows, cols) - dgop_small_count_from(band.hi + 1, rows, cols);
}

/* The check on the constant route, which also gives the vectors their extents. It folds to tests of the pointers. The
 * checker is compiled only for a batch of run-time length, for a layout that is wrong, or to word a message. */
DGOP_INLINE diagops_status dgop_check_constant(dgop_job *job) {
    const dgop_signature *const signature = dgop_signature_of(job->call);
    const bool writes_matrix = signature->dst == DGOP_MATRIX;
    const int64_t batch = writes_matrix ? job->dst.m.batch : job->src.m.batch;
    const int64_t length = dgop_small_vector_length(job, writes_matrix ? signature->src : signature->dst);
    dgop_size_vector(&job->dst.m, signature->dst, batch, length);
    dgop_size_vector(&job->src.m, signature->src, batch, length);
    if (signature->extra == DGOP_FACTORS) {
        job->extra[0].m.batch_stride = dgop_rows(job);
        job->extra[1].m.batch_stride = dgop_cols(job);
    }
    const bool valid = DGOP_LIKELY(dgop_has_valid_layouts(job));
    const diagops_status status = valid ? dgop_pointer_status(job) : (diagops_status)DGOP_UNDECIDED;
    if (status == DIAGOPS_OK || (!DGOP_HAS_HOOK && status != DGOP_UNDECIDED)) return status;
    /* A generic wrapper may make every call on every type. One that refuses the type needs no checker either. */
    if (!DGOP_HAS_HOOK && batch >= 0 && dgop_has_valid_values(job) && !dgop_takes_type(job)) return DIAGOPS_ERR_DTYPE;
    dgop_job copy;
    DGOP_PRESET(&copy);
    dgop_spill_job(&copy, job);
    if (!valid || (DGOP_HAS_HOOK && status == DIAGOPS_ERR_NULL)) DGOP_TRY(dgop_check_job(&copy, dgop_other_shape(job)));
    for (int32_t array = DGOP_EXTRA; array < dgop_array_count(job->call); ++array)
        dgop_size_vector(&dgop_operand_at(&copy, array)->m, signature->extra, batch,
                         dgop_extra_shape(array, dgop_rows(job), dgop_cols(job)).cols);
    return copy.dst.data ? dgop_check_overlaps(&copy) : (diagops_status)DIAGOPS_OK;
}

/* The columns of an array in a simple job. For a vector this is only a limit, which is quicker to find. */
DGOP_INLINE int64_t dgop_most_cols(const dgop_job *job, const dgop_operand *operand, int32_t array) {
    switch (dgop_form_of(job->call, array)) {
    case DGOP_BANDWIDTHS: return 2;
    case DGOP_DIAGONAL: return dgop_min(dgop_rows(job), dgop_cols(job));
    case DGOP_PACKED: return dgop_rows(job) * dgop_cols(job);
    default: return operand->m.cols;
    }
}

/* What is known of a job before its op sees it. */
typedef struct {
    bool is_constant, is_simple;
    bool is_single;        /* simple, one matrix, and free of overlap */
    diagops_status status; /* of the check on the constant route */
} dgop_plan;

/* This stands apart from the ops' routes, so that a compiler works on it once for all of them. */
DGOP_INLINE dgop_plan dgop_plan_of(dgop_job *job) {
    dgop_plan plan = {dgop_suits_loop(job), false, false, DIAGOPS_OK};
    if (plan.is_constant) {
        plan.status = dgop_check_constant(job);
    } else if (!DIAGOPS_SMALL && DGOP_LIKELY(dgop_is_simple(job))) {
        DGOP_ASSUME(dgop_rows(job) > 0);
        DGOP_ASSUME(dgop_cols(job) > 0);
        plan.is_simple = true;
        plan.is_single =
            job->dst.m.batch == 1 && job->src.m.batch == 1 &&
            dgop_lies_apart(job, dgop_most_cols(job, &job->dst, DGOP_DST), dgop_most_cols(job, &job->src, DGOP_SRC));
    }
    return plan;
}

/* Gives a kernel a copy of the job and of its scalars. Any but a single matrix is checked first. The batch strides of
 * that one may be anything, and become 0. */
DGOP_INLINE diagops_status dgop_call_kernel(const dgop_job *job, dgop_plan plan, dgop_kernel kernel, int64_t width) {
    dgop_element scalars[2]; /* a call writes scalars or computes with them, and never both */
    dgop_job copy;
    DGOP_PRESET(&copy);
    DGOP_SPILLED dgop_job *const to = &copy;
    dgop_spill_job(to, job);
    to->inside = dgop_spill_scalar(&scalars[0], job->inside, width);
    to->outside = dgop_spill_scalar(&scalars[1], job->outside, width);
    to->alpha = dgop_spill_scalar(&scalars[0], job->alpha, width);
    to->beta = dgop_spill_scalar(&scalars[1], job->beta, width);
    if (!plan.is_single || (DIAGOPS_EXTERN && !kernel))
        return DGOP_SYMBOL(dgop_check_and_execute, _job)(&copy, dgop_other_shape(job), plan.is_simple, kernel);
    to->dst.m.batch_stride = 0;
    to->src.m.batch_stride = 0;
    dgop_execute_whole(&copy, kernel);
    return DIAGOPS_OK;
}

/* Under DIAGOPS_SMALL, an op's kernel is its loop. */
#if DIAGOPS_SMALL && DGOP_DEFINES_KERNELS
#define DGOP_LOOP_AS_KERNEL(kernel, loop)                         \
    DGOP_OUTLINE void kernel(const dgop_job *DGOP_RESTRICT job) { \
        loop;                                                     \
    }
#else
#define DGOP_LOOP_AS_KERNEL(kernel, loop)
#endif

/* Encloses a try_small that needs vectors or calls a kernel's parts, and so exists only beside the fast kernels. */
#if DGOP_FAST_KERNELS
#define DGOP_IF_FAST(try_small) try_small
#else
#define DGOP_IF_FAST(try_small) false
#endif

/* Ends an op's template, and defines this instance of its route. `loop` and `try_small` are expressions of `job`.
 * try_small gets one simple matrix, with any batch strides. It does it at once if it is small enough, and says whether
 * it did. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `loop` is a statement */
#define DGOP_DEFINE_ROUTE(route, kernel, loop, try_small)                               \
    DGOP_LOOP_AS_KERNEL(DGOP_NAME(kernel), loop)                                        \
    DGOP_LINK(DGOP_NAME(kernel))                                                        \
    DGOP_INLINE diagops_status DGOP_NAME(route)(const dgop_job *job, dgop_plan plan) {  \
        if (plan.is_constant) {                                                         \
            if (DGOP_LIKELY(plan.status == DIAGOPS_OK)) loop;                           \
            return plan.status;                                                         \
        }                                                                               \
        if (plan.is_single && !DGOP_FORCED_PATH && (try_small)) return DIAGOPS_OK;      \
        return dgop_call_kernel(job, plan, DGOP_KERNEL(DGOP_NAME(kernel)), DGOP_WIDTH); \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
