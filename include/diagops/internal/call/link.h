/* How a call finds its kernel. Only jobs pass between the two, and no vector type does.
 *
 *   header-only        the kernel is a static function of this file, and only what is called is compiled
 *   DIAGOPS_EXTERN     it is in the implementation file, which has a lookup function for it
 *   DIAGOPS_DISPATCH   that lookup asks the CPU, and may hand out the kernel of a wider file  */
#ifndef DGOP_CALL_LINK_H
#define DGOP_CALL_LINK_H

#include "../base/linking.h"
#include "../check/simple.h"
#include "../simd/simde.h"
#if DGOP_DEFINES_API
#include "threads.h"
#endif
#if DGOP_DEFINES_API && DGOP_DISPATCHES
#include "../simd/cpu.h"
#endif

DGOP_BEGIN

/* A lookup returns its kernel, or NULL if its file was compiled without it. Without threads, a kernel would do all of
 * a matrix that it is to share, so the names in the wider files carry that switch too. */
#define DGOP_LOOKUP(kernel) DGOP_SYMBOL(kernel, _lookup)
#if DGOP_THREADS
#define DGOP_AVX2_LOOKUP(kernel) DGOP_SYMBOL(kernel, _avx2_with_openmp)
#define DGOP_AVX512_LOOKUP(kernel) DGOP_SYMBOL(kernel, _avx512_with_openmp)
#else
#define DGOP_AVX2_LOOKUP(kernel) DGOP_SYMBOL(kernel, _avx2)
#define DGOP_AVX512_LOOKUP(kernel) DGOP_SYMBOL(kernel, _avx512)
#endif

/* An instance of a kernel, wherever it is compiled. */
#if DIAGOPS_EXTERN
#define DGOP_KERNEL(kernel) DGOP_LOOKUP(kernel)()
#else
#define DGOP_KERNEL(kernel) kernel
#endif

/* DGOP_LINK(kernel) stands in a template, and declares or defines the kernel's lookups. A wider file holds only the
 * instances that gain by its vectors, and the others are borrowed from the next narrower file. */
#define DGOP_OWN(kernel) (DGOP_ENABLED && DGOP_WIDER_FILE_BYTES <= DGOP_USEFUL_VECTOR_BYTES ? (kernel) : NULL)
#if DGOP_WIDER_FILE_BYTES == 64
#define DGOP_LINK_WIDER(kernel)                                           \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_AVX512_LOOKUP(kernel)(void) { \
        return DGOP_OWN(kernel);                                          \
    }
#elif DGOP_WIDER_FILE_BYTES == 32
#define DGOP_LINK_WIDER(kernel)                                         \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_AVX2_LOOKUP(kernel)(void) { \
        return DGOP_OWN(kernel);                                        \
    }
#else
#define DGOP_LINK_WIDER(kernel)
#endif

#if !DIAGOPS_EXTERN
#define DGOP_LINK(kernel)
#elif !DGOP_DEFINES_API
#define DGOP_LINK(kernel) DGOP_LINK_WIDER(kernel) DGOP_LINKED DGOP_CONST dgop_kernel DGOP_LOOKUP(kernel)(void);
#elif !DGOP_DISPATCHES
#define DGOP_LINK(kernel)                                          \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_LOOKUP(kernel)(void) { \
        return DGOP_OWN(kernel);                                   \
    }
#else
#define DGOP_LINK(kernel)                                                                              \
    DGOP_LINK_WIDER(kernel)                                                                            \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_AVX2_LOOKUP(kernel)(void);                                 \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_AVX512_LOOKUP(kernel)(void);                               \
    DGOP_LINKED DGOP_CONST dgop_kernel DGOP_LOOKUP(kernel)(void) {                                     \
        return dgop_widest_kernel(DGOP_ENABLED ? (kernel) : NULL,                                      \
                                  DGOP_USEFUL_VECTOR_BYTES >= 32 ? DGOP_AVX2_LOOKUP(kernel) : NULL,    \
                                  DGOP_USEFUL_VECTOR_BYTES >= 64 ? DGOP_AVX512_LOOKUP(kernel) : NULL); \
    }

/* A wider file may have been compiled with fewer types, and then a narrower one stands in. */
DGOP_OUTLINE DGOP_CONST dgop_kernel dgop_widest_kernel(dgop_kernel own, dgop_kernel (*avx2)(void),
                                                       dgop_kernel (*avx512)(void)) {
    const int32_t bytes = dgop_cpu_vector_bytes();
    dgop_kernel kernel = avx512 && bytes >= 64 ? avx512() : NULL;
    if (!kernel && avx2 && bytes >= 32) kernel = avx2();
    return kernel ? kernel : own;
}
#endif

#if DGOP_DEFINES_API && DGOP_DISPATCHES
#define DGOP_CHOSEN_BACKEND dgop_dispatched_backend()
#else
#define DGOP_CHOSEN_BACKEND DGOP_BACKEND
#endif

/* The kernel for a type that is known only at run time, or NULL if the build lacks it. This mentions every instance,
 * and the compiler works on each one that is mentioned, so only the view calls use it. */
#define DGOP_WIDTH_CASE(kernel, chosen, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF((chosen) == (dtype) ? DGOP_KERNEL(WIDTH(kernel)) :)
#define DGOP_KIND_CASE(kernel, chosen, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF((chosen) == (dtype) ? DGOP_KERNEL(KIND(kernel)) :)
#define DGOP_PICK_WIDTH(kernel, dtype) (DGOP_TYPES(DGOP_WIDTH_CASE, kernel, dtype)(dgop_kernel) NULL)
#define DGOP_PICK_KIND(kernel, dtype) (DGOP_TYPES(DGOP_KIND_CASE, kernel, dtype)(dgop_kernel) NULL)

#if DIAGOPS_EXTERN
#define DGOP_COMPILED_ONCE DGOP_LINKED
#else
#define DGOP_COMPILED_ONCE DGOP_OUTLINE
#endif

/* Takes a typed call's job that is not one simple matrix. `other` is dgop_other_shape, and `simple` is dgop_is_simple.
 */
DGOP_COMPILED_ONCE diagops_status DGOP_SYMBOL(dgop_check_and_execute, _job)(dgop_job *job, dgop_shape other,
                                                                            bool simple, dgop_kernel kernel) DGOP_BODY({
    if (DIAGOPS_EXTERN && !kernel)
        return DGOP_FAIL(dgop_call_name(job->call), DIAGOPS_ERR_DTYPE_DISABLED,
                         "%s is %s, which the compiled kernels leave out",
                         dgop_array_name(job->call, dgop_matrix_array(job->call)), dgop_type_name(job->dtype));
    if (!DIAGOPS_SMALL && simple && dgop_check_simple_batch(job, other.cols)) {
        if (!dgop_batch_lies_apart(job)) DGOP_TRY(dgop_check_overlaps(job));
        dgop_execute_whole(job, kernel);
        return DIAGOPS_OK;
    }
    DGOP_TRY(dgop_check_job(job, other));
    if (!job->dst.data) return DIAGOPS_OK;
    DGOP_TRY(dgop_check_overlaps(job));
    if (!dgop_try_threads(job, kernel, NULL, 0)) kernel(job);
    return DIAGOPS_OK;
});

DGOP_END

#endif
