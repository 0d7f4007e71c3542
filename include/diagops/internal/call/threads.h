/* Executes a valid job: on the calling thread, or if it is large and DIAGOPS_OPENMP is set, on a team. */
#ifndef DGOP_CALL_THREADS_H
#define DGOP_CALL_THREADS_H

#include "outer.h"

#if DGOP_THREADS
#ifndef _OPENMP
#error "DIAGOPS_OPENMP=1 needs the compiler's OpenMP flag, such as -fopenmp"
#endif
#include "../simd/float_mode.h"
#include <omp.h>
#endif

DGOP_BEGIN

#if DGOP_THREADS
/* Does one of `threads` equal parts. Each thread gets consecutive matrices, and its first and last may be split with a
 * neighbour. Here three threads do four matrices:  |000|011|112|222|  */
static inline void dgop_execute_part(const dgop_task *task, int64_t thread, int64_t threads) {
    const bool cut = !dgop_has_rule(task->job->call, DGOP_UNSHARED);
    const int64_t matrices = task->job->matrices;
    const int64_t first = dgop_fraction(matrices, thread, threads);
    const int64_t last = dgop_fraction(matrices, thread + 1, threads);
    const int64_t begin = cut ? matrices % threads * thread % threads : 0;
    const int64_t end = cut ? matrices % threads * (thread + 1) % threads : 0;
    const dgop_range whole = {first + (begin > 0), last};
    dgop_job job = *task->job;
    if (begin > 0)
        dgop_execute_matrices(task, &job, dgop_range_of(first, first + 1),
                              dgop_range_of(begin, first == last ? end : threads), threads);
    dgop_execute_matrices(task, &job, whole, dgop_range_of(0, 1), 1);
    if (end > 0 && whole.begin <= last)
        dgop_execute_matrices(task, &job, dgop_range_of(last, last + 1), dgop_range_of(0, end), threads);
}

static inline bool dgop_wants_threads(const dgop_job *job) {
    const uint64_t unit = dgop_size_mul((uint64_t)job->matrices, (uint64_t)dgop_width(job->dtype));
    const uint64_t enough = DIAGOPS_THREAD_BYTES;
    const int64_t elements =
        job->outside ? job->dst.m.rows * job->dst.m.cols : dgop_band_count(job->band, dgop_rows(job), dgop_cols(job));
    return dgop_size_mul(unit, (uint64_t)elements) >= enough &&
           (job->matrices > 1 || !dgop_has_rule(job->call, DGOP_UNSHARED));
}

/* Each worker rounds and flushes as the caller does, and then goes back to its own mode. */
DGOP_OUTLINE void dgop_execute_in_threads(const dgop_task *task) {
    const uint64_t mode = dgop_float_mode();
#pragma omp parallel
    {
        const uint64_t own = dgop_float_mode();
        if (own != mode) dgop_set_float_mode(mode);
        dgop_execute_part(task, omp_get_thread_num(), omp_get_num_threads());
        if (own != mode) dgop_set_float_mode(own);
    }
}
#endif

/* Executes a job in threads if it has enough work for them, and says whether it did. The job is for each index of the
 * outer axes, if there are any. */
DGOP_INLINE bool dgop_try_threads(dgop_job *job, dgop_kernel kernel, const dgop_outer *axes, int32_t rank) {
    job->matrices = job->dst.m.batch;
    job->shares = 1;
    for (int32_t axis = 0; axis < rank; ++axis) job->matrices *= axes[axis].count;
#if DGOP_THREADS
    const dgop_task task = {job, kernel, axes, rank};
    if (dgop_wants_threads(job)) {
        dgop_execute_in_threads(&task);
        return true;
    }
#endif
    (void)kernel;
    return false;
}

/* Executes a job for each index of its outer axes. */
DGOP_OUTLINE void dgop_execute(dgop_job *job, dgop_kernel kernel, const dgop_outer *axes, int32_t rank) {
    const dgop_task task = {job, kernel, axes, rank};
    if (dgop_try_threads(job, kernel, axes, rank)) return;
    if (rank == 0)
        kernel(job);
    else
        dgop_execute_matrices(&task, job, dgop_range_of(0, job->matrices), dgop_range_of(0, 1), 1);
}

DGOP_END

#endif
