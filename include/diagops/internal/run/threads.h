/* Runs a job: on the calling thread, or if it is large and DIAGOPS_OPENMP is set, on a team. */
#ifndef DIAGOPS_KERNELS_THREADS_H
#define DIAGOPS_KERNELS_THREADS_H

#include "share.h"

#if DIAGOPS_OPENMP
#ifndef _OPENMP
#error "DIAGOPS_OPENMP=1 needs the compiler's OpenMP flag, such as -fopenmp"
#endif
#include <omp.h>
#endif

DIAGOPS_IMPL_BEGIN

/* One axis more than a job has is a further batch axis; a view can have this many. */
enum { DIAGOPS_IMPL_MAX_OUTER = 16 };

/* A job, to be done for every index of the outer axes. */
typedef struct {
    diagops_impl_job job;
    diagops_impl_kernel kernel;
    bool divisible; /* whether the kernel can do a share of one matrix; a sum cannot */
    int32_t outer_rank;
    diagops_impl_axis outer[DIAGOPS_IMPL_MAX_OUTER]; /* innermost first */
} diagops_impl_task;

/* Does a share of each of the matrices in a range, which counts through all batch axes. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_run_matrices(const diagops_impl_task *task, diagops_impl_range matrices,
                                                    diagops_impl_range share, int64_t shares) {
    const diagops_impl_axis batch = task->job.batch;
    while (matrices.begin < matrices.end) {
        const int64_t first = matrices.begin % batch.count;
        int64_t to = first * batch.to;
        int64_t from = first * batch.from;
        int64_t index = matrices.begin / batch.count;
        for (int32_t axis = 0; axis < task->outer_rank; ++axis) {
            to += index % task->outer[axis].count * task->outer[axis].to;
            from += index % task->outer[axis].count * task->outer[axis].from;
            index /= task->outer[axis].count;
        }
        diagops_impl_job job = task->job;
        job.dst += to;
        if (job.src) job.src += from;
        job.batch.count = diagops_impl_min(batch.count - first, matrices.end - matrices.begin);
        job.share = share;
        job.shares = shares;
        matrices.begin += job.batch.count;
        task->kernel(&job);
    }
}

#if DIAGOPS_OPENMP
/* Does one of `threads` equal parts. It may begin and end within a matrix:  |  0   :  | 1 :    |  2    | */
static inline void diagops_impl_run_part(const diagops_impl_task *task, int64_t thread, int64_t threads) {
    const int64_t matrices = task->job.matrices;
    const int64_t first = diagops_impl_fraction(matrices, thread, threads);
    const int64_t last = diagops_impl_fraction(matrices, thread + 1, threads);
    const int64_t begin = task->divisible ? matrices % threads * thread % threads : 0;
    const int64_t end = task->divisible ? matrices % threads * (thread + 1) % threads : 0;

    const diagops_impl_range all = {0, 1};
    const diagops_impl_range head = {first, first + 1};
    const diagops_impl_range head_share = {begin, first == last ? end : threads};
    const diagops_impl_range whole = {first + (begin > 0), last};
    const diagops_impl_range tail = {last, last + 1};
    const diagops_impl_range tail_share = {0, end};
    if (begin > 0) diagops_impl_run_matrices(task, head, head_share, threads);
    diagops_impl_run_matrices(task, whole, all, 1);
    if (end > 0 && whole.begin <= last) diagops_impl_run_matrices(task, tail, tail_share, threads);
}

static inline bool diagops_impl_wants_threads(const diagops_impl_task *task) {
    const diagops_impl_job *const job = &task->job;
    const uint64_t unit = diagops_impl_size_mul((uint64_t)job->matrices, (uint64_t)job->width);
    const uint64_t enough = DIAGOPS_THREAD_BYTES;
    /* The first test is a bound that costs a small call next to nothing. */
    return diagops_impl_size_mul(unit, (uint64_t)(job->rows.count * job->cols.count)) >= enough &&
           diagops_impl_size_mul(unit, (uint64_t)diagops_impl_work(job, job->rows.count)) >= enough &&
           (task->divisible || job->matrices > 1);
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_run(diagops_impl_task *task) {
#if DIAGOPS_OPENMP
    if (diagops_impl_wants_threads(task)) {
#pragma omp parallel
        diagops_impl_run_part(task, omp_get_thread_num(), omp_get_num_threads());
        return;
    }
#endif
    if (task->outer_rank == 0) {
        task->kernel(&task->job);
    } else {
        const diagops_impl_range matrices = {0, task->job.matrices};
        diagops_impl_run_matrices(task, matrices, task->job.share, 1);
    }
}

DIAGOPS_IMPL_END

#endif
