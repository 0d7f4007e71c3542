/* The one seam between a call and its kernel. Jobs cross it, and no vector type does.
 *
 *   header-only        the far side is static, in this file; only what is called is compiled
 *   DIAGOPS_EXTERN     it is in the implementation file
 *   DIAGOPS_DISPATCH   and in two more, among which the CPU chooses
 *
 * NAME_lookup(dtype) gives an op's entry, and diagops_impl_check_and_run takes a job that is not tame. */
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

#define DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype) op##_entry_for(by##_KEY(dtype))

#if DIAGOPS_IMPL_WIDER == 64
#define DIAGOPS_IMPL_EXPORT(op, by, leaf, extras)                              \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel op##_avx512(diagops_dtype dtype) { \
        return DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype);                         \
    }
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_EXPORT)
#elif DIAGOPS_IMPL_WIDER == 32
#define DIAGOPS_IMPL_EXPORT(op, by, leaf, extras)                            \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel op##_avx2(diagops_dtype dtype) { \
        return DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype);                       \
    }
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_EXPORT)
#endif

#if DIAGOPS_IMPL_PUBLISHES && DIAGOPS_IMPL_DISPATCHES
#define DIAGOPS_IMPL_LOOKUP(op, by, leaf, extras)                              \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel op##_avx2(diagops_dtype dtype);    \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel op##_avx512(diagops_dtype dtype);  \
    DIAGOPS_IMPL_LINKED diagops_impl_kernel op##_lookup(diagops_dtype dtype) { \
        const int32_t bytes = diagops_impl_cpu_vector_bytes();                 \
        return bytes == 64   ? op##_avx512(dtype)                              \
               : bytes == 32 ? op##_avx2(dtype)                                \
                             : DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype);         \
    }
#define DIAGOPS_IMPL_CHOSEN_BACKEND                     \
    (diagops_impl_cpu_vector_bytes() == 64   ? "avx512" \
     : diagops_impl_cpu_vector_bytes() == 32 ? "avx2"   \
                                             : DIAGOPS_IMPL_BACKEND)
#else
#define DIAGOPS_IMPL_LOOKUP(op, by, leaf, extras)                                \
    DIAGOPS_IMPL_INLINE_API diagops_impl_kernel op##_lookup(diagops_dtype dtype) \
        DIAGOPS_IMPL_BODY({ return DIAGOPS_IMPL_OWN_KERNEL(op, by, dtype); });
#define DIAGOPS_IMPL_CHOSEN_BACKEND DIAGOPS_IMPL_BACKEND
#endif
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_LOOKUP)

DIAGOPS_IMPL_SEAM diagops_status diagops_impl_check_and_run(diagops_impl_job *job, diagops_impl_shape other,
                                                            diagops_impl_kernel kernel) DIAGOPS_IMPL_BODY({
    DIAGOPS_IMPL_TRY(diagops_impl_check_job(job, other));
    if (job->dst.data) diagops_impl_run(job, kernel, NULL, 0);
    return DIAGOPS_OK;
});

DIAGOPS_IMPL_END

#endif
