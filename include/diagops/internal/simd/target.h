/* Sets the target of the two files that DIAGOPS_DISPATCH adds. SIMDe chooses between native and emulated code when it
 * is first included, so this comes first. */
#ifndef DGOP_SIMD_TARGET_H
#define DGOP_SIMD_TARGET_H

#include "../base/mode.h"

/* Whether the build has wider vectors to choose. GCC for Windows cannot align its stack for them. ARM64EC is Arm,
 * though it defines the macros of x86-64. */
#if DIAGOPS_DISPATCH && !DIAGOPS_SMALL && !DIAGOPS_NO_SIMD && (defined(__x86_64__) || defined(_M_X64)) && \
    !defined(_M_ARM64EC) && !defined(__arm64ec__) && defined(__has_include) && !defined(__TINYC__) &&     \
    !defined(SIMDE_NO_NATIVE) && !(defined(_WIN32) && defined(__GNUC__) && !defined(__clang__))
#if __has_include(<simde/x86/sse2.h>)
#define DGOP_DISPATCHES 1
#endif
#endif
#ifndef DGOP_DISPATCHES
#define DGOP_DISPATCHES 0
#endif

/* In those two "wider" files, the bytes of the widest vector. In any other file it is 0. */
#if DGOP_DISPATCHES && defined(DIAGOPS_IMPLEMENTATION_AVX512)
#define DGOP_WIDER_FILE_BYTES 64
#elif DGOP_DISPATCHES && defined(DIAGOPS_IMPLEMENTATION_AVX2)
#define DGOP_WIDER_FILE_BYTES 32
#else
#define DGOP_WIDER_FILE_BYTES 0
#endif

/* Whether the kernels are compiled in this file. With DIAGOPS_EXTERN, most files only call them. */
#if DGOP_WIDER_FILE_BYTES || DGOP_DEFINES_API
#define DGOP_DEFINES_KERNELS 1
#else
#define DGOP_DEFINES_KERNELS 0
#endif

/* Whether this file compiles the fast kernels. Under DIAGOPS_SMALL, each kernel is its op's plain loop. */
#if DGOP_DEFINES_KERNELS && !DIAGOPS_SMALL
#define DGOP_FAST_KERNELS 1
#else
#define DGOP_FAST_KERNELS 0
#endif

#if DGOP_WIDER_FILE_BYTES
#if defined(_MSC_VER)
#if DGOP_WIDER_FILE_BYTES == 64 ? !defined(__AVX512BW__) : !defined(__AVX2__)
#error \
    "This compiler takes no target from the source: build this file with /arch:AVX2 or /arch:AVX512, as its name says"
#endif
#elif defined(__clang__)
#include <immintrin.h>
#if DGOP_WIDER_FILE_BYTES == 64
#pragma clang attribute push(__attribute__((target("avx2,f16c,avx512f,avx512bw,avx512vl"))), apply_to = function)
#else
#pragma clang attribute push(__attribute__((target("avx2,f16c"))), apply_to = function)
#endif
#define DGOP_TARGET_PUSHED 1
#elif defined(__GNUC__)
#if DGOP_WIDER_FILE_BYTES == 64
#pragma GCC target("avx2,f16c,avx512f,avx512bw,avx512vl")
#else
#pragma GCC target("avx2,f16c")
#endif
#else
#error "This compiler takes no target from the source: build without DIAGOPS_DISPATCH"
#endif

/* Only GCC's C front end tells SIMDe of such a target. */
#define SIMDE_X86_AVX2_NATIVE
#if DGOP_WIDER_FILE_BYTES == 64
#define SIMDE_X86_AVX512F_NATIVE
#define SIMDE_X86_AVX512BW_NATIVE
#define SIMDE_X86_AVX512VL_NATIVE
#endif
#endif

#endif
