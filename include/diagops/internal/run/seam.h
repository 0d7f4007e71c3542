/* The one seam between a call and its kernel. Jobs cross it, and no vector type does.
 *
 *   header-only        the far side is static, in this file; only what is called is compiled
 *   DIAGOPS_EXTERN     it is in the implementation file
 *   DIAGOPS_DISPATCH   and in two more, among which the CPU chooses
 *
 * NAME_lookup(dtype) gives an op's entry, or NULL if the far side lacks the type. diagops_impl_check_and_run takes a
 * job that is not tame. */
#ifndef DIAGOPS_IMPL_RUN_SEAM_H
#define DIAGOPS_IMPL_RUN_SEAM_H

#include "../check/layouts.h"
#include "ops.h"

#if DIAGOPS_IMPL_KERNELS
#include "entries.h"
#endif
#if DIAGOPS_IMPL_PUBLISHES
#include "threads.h"
#endif
#if DIAGOPS_IMPL_PUBLISHES && DIAGOPS_IMPL_DISPATCHES
#include "../target/cpu.h"
#endif

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_EXTERN
#define DIAGOPS_IMPL_SEAM DIAGOPS_IMPL_LINKED
#else
#define DIAGOPS_IMPL_SEAM DIAGOPS_IMPL_OUTLINE
#endif

/* A symbol that takes or gives a job carries the release and the job's revision: NAME_v0_1_0_r1. So files that were
 * compiled from different headers do not link, and do not load. */
#define DIAGOPS_IMPL_PASTE_VERSION(name, major, minor, patch, revision) \
    name##_v##major##_##minor##_##patch##_r##revision
#define DIAGOPS_IMPL_WITH_VERSION(name, major, minor, patch, revision) \
    DIAGOPS_IMPL_PASTE_VERSION(name, major, minor, patch, revision)
#define DIAGOPS_IMPL_VERSIONED(name)                                                                     \
    DIAGOPS_IMPL_WITH_VERSION(name, DIAGOPS_VERSION_MAJOR, DIAGOPS_VERSION_MINOR, DIAGOPS_VERSION_PATCH, \
                              DIAGOPS_IMPL_JOB_REVISION)

/* The function that gives an op's entry in one of the two wider files. Without threads, a kernel would do all of a
 * matrix that it is to share, so the name has that switch too. */
#if DIAGOPS_IMPL_THREADS
#define DIAGOPS_IMPL_IN_FILE(op, file) DIAGOPS_IMPL_VERSIONED(op##file##_with_openmp)
#else
#define DIAGOPS_IMPL_IN_FILE(op, file) DIAGOPS_IMPL_VERSIONED(op##file)
#endif

#define DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype) op##_entry_for(by##_KEY(dtype))

#if DIAGOPS_IMPL_WIDER
#if DIAGOPS_IMPL_WIDER == 64
#define DIAGOPS_IMPL_IN_THIS_FILE(op) DIAGOPS_IMPL_IN_FILE(op, _avx512)
#else
#define DIAGOPS_IMPL_IN_THIS_FILE(op) DIAGOPS_IMPL_IN_FILE(op, _avx2)
#endif
#define DIAGOPS_IMPL_EXPORT(op, by, leaf, extras)                                                \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel DIAGOPS_IMPL_IN_THIS_FILE(op)(diagops_dtype dtype) { \
        return DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype);                                           \
    }
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_EXPORT)
#endif

/* A wider file may have been compiled with fewer types. What it lacks, this file does. */
#if DIAGOPS_IMPL_PUBLISHES && DIAGOPS_IMPL_DISPATCHES
#define DIAGOPS_IMPL_FINDER(op, by)                                                                    \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel DIAGOPS_IMPL_IN_FILE(op, _avx2)(diagops_dtype dtype);      \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel DIAGOPS_IMPL_IN_FILE(op, _avx512)(diagops_dtype dtype);    \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel DIAGOPS_IMPL_VERSIONED(op##_lookup)(diagops_dtype dtype) { \
        const int32_t bytes = diagops_impl_cpu_vector_bytes();                                         \
        const diagops_impl_kernel wider = bytes == 64   ? DIAGOPS_IMPL_IN_FILE(op, _avx512)(dtype)     \
                                          : bytes == 32 ? DIAGOPS_IMPL_IN_FILE(op, _avx2)(dtype)       \
                                                        : NULL;                                        \
        return wider ? wider : DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype);                                 \
    }
#define DIAGOPS_IMPL_CHOSEN_BACKEND                     \
    (diagops_impl_cpu_vector_bytes() == 64   ? "avx512" \
     : diagops_impl_cpu_vector_bytes() == 32 ? "avx2"   \
                                             : DIAGOPS_IMPL_BACKEND)
#else
#define DIAGOPS_IMPL_FINDER(op, by)                                                                      \
    DIAGOPS_IMPL_INLINE_API diagops_impl_kernel DIAGOPS_IMPL_VERSIONED(op##_lookup)(diagops_dtype dtype) \
        DIAGOPS_IMPL_BODY({ return DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype); });
#define DIAGOPS_IMPL_CHOSEN_BACKEND DIAGOPS_IMPL_BACKEND
#endif

#define DIAGOPS_IMPL_LOOKUP(op, by, leaf, extras)                              \
    DIAGOPS_IMPL_FINDER(op, by)                                                \
    DIAGOPS_IMPL_INLINE diagops_impl_kernel op##_lookup(diagops_dtype dtype) { \
        return DIAGOPS_IMPL_VERSIONED(op##_lookup)(dtype);                     \
    }
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_LOOKUP)

/* The kernel is NULL if the caller has a type that the implementation file was compiled without. */
DIAGOPS_IMPL_SEAM diagops_status DIAGOPS_IMPL_VERSIONED(diagops_impl_check_and_run)(diagops_impl_job *job,
                                                                                    diagops_impl_shape other,
                                                                                    diagops_impl_kernel kernel)
    DIAGOPS_IMPL_BODY({
        if (DIAGOPS_EXTERN && !kernel)
            return DIAGOPS_IMPL_FAIL(diagops_impl_call_name(job->call), DIAGOPS_ERR_DTYPE_DISABLED,
                                     "%s is %s, which the compiled kernels leave out",
                                     diagops_impl_array_name(job->call, diagops_impl_matrix_array(job->call)),
                                     diagops_impl_type_name(job->dtype));
        DIAGOPS_IMPL_TRY(diagops_impl_check_job(job, other));
        if (job->dst.data) diagops_impl_run(job, kernel, NULL, 0);
        return DIAGOPS_OK;
    });

DIAGOPS_IMPL_END

#endif
