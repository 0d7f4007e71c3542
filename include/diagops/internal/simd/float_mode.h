/* A thread's rounding and flushing of subnormals, on x86 with SSE and on 64-bit Arm. Elsewhere each thread keeps its
 * own: fenv.h would need -lm. */
#ifndef DGOP_SIMD_FLOAT_MODE_H
#define DGOP_SIMD_FLOAT_MODE_H

#include "../base/compiler.h"

#if (defined(__SSE__) && !defined(__wasm__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <xmmintrin.h>
#define DGOP_MXCSR 1
#else
#define DGOP_MXCSR 0
#endif

DGOP_BEGIN

/* The bits of MXCSR that record exceptions, and are no part of the mode. */
enum { DGOP_RAISED = 0x3F };

static inline uint64_t dgop_float_mode(void) {
    uint64_t mode = 0;
#if DGOP_MXCSR
    mode = _mm_getcsr() & ~(uint32_t)DGOP_RAISED;
#elif (defined(__aarch64__) || defined(__arm64ec__)) && DGOP_GNU
    __asm__ __volatile__("mrs %0, fpcr" : "=r"(mode));
#endif
    return mode;
}

static inline void dgop_set_float_mode(uint64_t mode) {
#if DGOP_MXCSR
    _mm_setcsr((uint32_t)mode);
#elif (defined(__aarch64__) || defined(__arm64ec__)) && DGOP_GNU
    __asm__ __volatile__("msr fpcr, %0" : : "r"(mode) : "memory");
#else
    (void)mode;
#endif
}

DGOP_END

#endif
