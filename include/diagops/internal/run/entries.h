/* The far side of the seam: each op's entry, as a function for each width or type. */
#ifndef DIAGOPS_IMPL_RUN_ENTRIES_H
#define DIAGOPS_IMPL_RUN_ENTRIES_H

#include "ops.h"

#if !DIAGOPS_SMALL
#include "../kernels/algebra/bands.h"
#include "../kernels/algebra/norm.h"
#include "../kernels/algebra/symmetric.h"
#include "../kernels/algebra/trace.h"
#include "../kernels/algebra/weigh.h"
#include "../kernels/bandwidth.h"
#include "../kernels/diagonal.h"
#include "../kernels/mirror.h"
#include "../kernels/pack.h"
#include "../kernels/positions/positions.h"
#include "../kernels/stack.h"
#endif

DIAGOPS_IMPL_BEGIN

/* A view call has had no leaf yet, and nor has a caller without vectors. */
#if DIAGOPS_SMALL
#define DIAGOPS_IMPL_ENTER(op, leaf, job, key) op##_plain(job, key)
#else
#define DIAGOPS_IMPL_ENTER(op, leaf, job, key)                                                                  \
    if (DIAGOPS_IMPL_FORCED_PATH || (job)->matrices != 1 || diagops_impl_is_shared(job) || !leaf(op, job, key)) \
    op##_kernel(job, key)
#endif

#define DIAGOPS_IMPL_BY_WIDTH_INSTANCES(name) \
    DIAGOPS_IMPL_PER_WIDTH(name, diagops_impl_kernel, (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job), job)
#define DIAGOPS_IMPL_BY_TYPE_INSTANCES(name) DIAGOPS_IMPL_PER_TYPE(name, diagops_impl_kernel, diagops_impl_job)

#define DIAGOPS_IMPL_ENTRY(op, by, leaf, extras)                                    \
    DIAGOPS_IMPL_INLINE void op##_entry(const diagops_impl_job *job, int32_t key) { \
        DIAGOPS_IMPL_ENTER(op, leaf, job, key);                                     \
    }                                                                               \
    by##_INSTANCES(op##_entry)
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_ENTRY)

DIAGOPS_IMPL_END

#endif
