/* A thread's rounding and flushing of subnormals, on x86 with SSE and on 64-bit Arm. Elsewhere each thread keeps its
 * own: fenv.h would need -lm. */
#ifndef DIAGOPS_IMPL_TARGET_FLOAT_MODE_H
#define DIAGOPS_IMPL_TARGET_FLOAT_MODE_H

#include "../base/compiler.h"

#if (defined(__SSE__) && !defined(__wasm__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <xmmintrin.h>
#define DIAGOPS_IMPL_MXCSR 1
#else
#define DIAGOPS_IMPL_MXCSR 0
#endif

DIAGOPS_IMPL_BEGIN

/* The bits of MXCSR that record exceptions, and are no part of the mode. */
enum { DIAGOPS_IMPL_RAISED = 0x3F };

static inline uint64_t diagops_impl_float_mode(void) {
    uint64_t mode = 0;
#if DIAGOPS_IMPL_MXCSR
    mode = _mm_getcsr() & ~(uint32_t)DIAGOPS_IMPL_RAISED;
#elif (defined(__aarch64__) || defined(__arm64ec__)) && DIAGOPS_IMPL_GNU
    __asm__ __volatile__("mrs %0, fpcr" : "=r"(mode));
#endif
    return mode;
}

static inline void diagops_impl_set_float_mode(uint64_t mode) {
#if DIAGOPS_IMPL_MXCSR
    _mm_setcsr((uint32_t)mode);
#elif (defined(__aarch64__) || defined(__arm64ec__)) && DIAGOPS_IMPL_GNU
    __asm__ __volatile__("msr fpcr, %0" : : "r"(mode) : "memory");
#else
    (void)mode;
#endif
}

DIAGOPS_IMPL_END

#endif
