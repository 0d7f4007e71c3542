/* Runs a valid job: on the calling thread, or if it is large and DIAGOPS_OPENMP is set, on a team. */
#ifndef DIAGOPS_IMPL_RUN_THREADS_H
#define DIAGOPS_IMPL_RUN_THREADS_H

#include "outer.h"

#if DIAGOPS_IMPL_THREADS
#ifndef _OPENMP
#error "DIAGOPS_OPENMP=1 needs the compiler's OpenMP flag, such as -fopenmp"
#endif
#include "../target/float_mode.h"
#include <omp.h>
#endif

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_THREADS
/* Does one of `threads` equal parts. It may begin and end within a matrix:  |  0   :  | 1 :    |  2    | */
static inline void diagops_impl_run_part(const diagops_impl_task *task, int64_t thread, int64_t threads) {
    const bool cut = !diagops_impl_has_rule(task->job->call, DIAGOPS_IMPL_UNCUT);
    const int64_t matrices = task->job->matrices;
    const int64_t first = diagops_impl_fraction(matrices, thread, threads);
    const int64_t last = diagops_impl_fraction(matrices, thread + 1, threads);
    const int64_t begin = cut ? matrices % threads * thread % threads : 0;
    const int64_t end = cut ? matrices % threads * (thread + 1) % threads : 0;
    const diagops_impl_range whole = {first + (begin > 0), last};
    diagops_impl_job job = *task->job;
    if (begin > 0)
        diagops_impl_run_matrices(task, &job, diagops_impl_range_of(first, first + 1),
                                  diagops_impl_range_of(begin, first == last ? end : threads), threads);
    diagops_impl_run_matrices(task, &job, whole, diagops_impl_range_of(0, 1), 1);
    if (end > 0 && whole.begin <= last)
        diagops_impl_run_matrices(task, &job, diagops_impl_range_of(last, last + 1), diagops_impl_range_of(0, end),
                                  threads);
}

static inline bool diagops_impl_wants_threads(const diagops_impl_job *job) {
    const uint64_t unit = diagops_impl_size_mul((uint64_t)job->matrices, (uint64_t)diagops_impl_width(job->dtype));
    const uint64_t enough = DIAGOPS_THREAD_BYTES;
    const int64_t elements = job->outside
                                 ? job->dst.m.rows * job->dst.m.cols
                                 : diagops_impl_band_count(job->band, diagops_impl_rows(job), diagops_impl_cols(job));
    return diagops_impl_size_mul(unit, (uint64_t)elements) >= enough &&
           (job->matrices > 1 || !diagops_impl_has_rule(job->call, DIAGOPS_IMPL_UNCUT));
}

/* Each worker rounds and flushes as the caller does, and then goes back to its own mode. */
DIAGOPS_IMPL_OUTLINE void diagops_impl_run_team(const diagops_impl_task *task) {
    const uint64_t mode = diagops_impl_float_mode();
#pragma omp parallel
    {
        const uint64_t own = diagops_impl_float_mode();
        if (own != mode) diagops_impl_set_float_mode(mode);
        diagops_impl_run_part(task, omp_get_thread_num(), omp_get_num_threads());
        if (own != mode) diagops_impl_set_float_mode(own);
    }
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_run(diagops_impl_job *job, diagops_impl_kernel kernel,
                                          const diagops_impl_outer *axes, int32_t rank) {
    const diagops_impl_task task = {job, kernel, axes, rank};
    job->matrices = job->dst.m.batch;
    job->shares = 1;
    for (int32_t axis = 0; axis < rank; ++axis) job->matrices *= axes[axis].count;
#if DIAGOPS_IMPL_THREADS
    if (diagops_impl_wants_threads(job)) {
        diagops_impl_run_team(&task);
        return;
    }
#endif
    if (rank == 0)
        kernel(job);
    else
        diagops_impl_run_matrices(&task, job, diagops_impl_range_of(0, job->matrices), diagops_impl_range_of(0, 1), 1);
}

DIAGOPS_IMPL_END

#endif
