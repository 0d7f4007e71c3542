/* The far side of the seam: each op's kernel and entry, as a function for each width or type. */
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

#define DIAGOPS_IMPL_BY_WIDTH_INSTANCES(name) \
    DIAGOPS_IMPL_PER_WIDTH(name, diagops_impl_kernel, (const diagops_impl_job *DIAGOPS_IMPL_RESTRICT job), job)
#define DIAGOPS_IMPL_BY_TYPE_INSTANCES(name) DIAGOPS_IMPL_PER_TYPE(name, diagops_impl_kernel, diagops_impl_job)

/* NAME_kernel_for(key) is the kernel. NAME_entry_for(key) tries the leaf first, for a caller that could not: a view
 * call does not know its type, and with DIAGOPS_EXTERN no caller has vectors. */
#if DIAGOPS_SMALL
#define DIAGOPS_IMPL_ENTRY(op, by, leaf, extras)                                    \
    DIAGOPS_IMPL_INLINE void op##_entry(const diagops_impl_job *job, int64_t key) { \
        op##_plain(job, (int32_t)key);                                              \
    }                                                                               \
    by##_INSTANCES(op##_entry)
#else
#define DIAGOPS_IMPL_ENTRY(op, by, leaf, extras)                                                                \
    by##_INSTANCES(op##_kernel) DIAGOPS_IMPL_INLINE void op##_entry(const diagops_impl_job *job, int64_t key) { \
        if (DIAGOPS_IMPL_FORCED_PATH || job->matrices != 1 || diagops_impl_is_shared(job) ||                    \
            !leaf(op, job, (int32_t)key))                                                                       \
            op##_kernel_for((int32_t)key)(job);                                                                 \
    }                                                                                                           \
    by##_INSTANCES(op##_entry)
#endif
DIAGOPS_IMPL_OPS(DIAGOPS_IMPL_ENTRY)

DIAGOPS_IMPL_END

#endif
