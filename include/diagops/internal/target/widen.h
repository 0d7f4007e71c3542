/* Sets the target of the two files that DIAGOPS_DISPATCH adds. SIMDe chooses between native and emulated code when it
 * is first included, so this comes first. */
#ifndef DIAGOPS_IMPL_TARGET_WIDEN_H
#define DIAGOPS_IMPL_TARGET_WIDEN_H

#include "../../config.h"

/* Whether the build has wider vectors to choose. GCC for Windows cannot align its stack for them. ARM64EC is Arm,
 * though it defines the macros of x86-64. */
#if DIAGOPS_DISPATCH && !DIAGOPS_SMALL && !DIAGOPS_NO_SIMD && (defined(__x86_64__) || defined(_M_X64)) && \
    !defined(_M_ARM64EC) && !defined(__arm64ec__) && defined(__has_include) && !defined(__TINYC__) &&     \
    !defined(SIMDE_NO_NATIVE) && !(defined(_WIN32) && defined(__GNUC__) && !defined(__clang__))
#if __has_include(<simde/x86/sse2.h>)
#define DIAGOPS_IMPL_DISPATCHES 1
#endif
#endif
#ifndef DIAGOPS_IMPL_DISPATCHES
#define DIAGOPS_IMPL_DISPATCHES 0
#endif

/* The bytes of a vector in one of those two files, and 0 in any other. */
#if DIAGOPS_IMPL_DISPATCHES && defined(DIAGOPS_IMPLEMENTATION_AVX512)
#define DIAGOPS_IMPL_WIDER 64
#elif DIAGOPS_IMPL_DISPATCHES && defined(DIAGOPS_IMPLEMENTATION_AVX2)
#define DIAGOPS_IMPL_WIDER 32
#else
#define DIAGOPS_IMPL_WIDER 0
#endif

/* Whether this file defines the public functions. */
#if !DIAGOPS_EXTERN || defined(DIAGOPS_IMPLEMENTATION)
#define DIAGOPS_IMPL_PUBLISHES 1
#else
#define DIAGOPS_IMPL_PUBLISHES 0
#endif

#if DIAGOPS_IMPL_WIDER
#if defined(_MSC_VER)
#if DIAGOPS_IMPL_WIDER == 64 ? !defined(__AVX512BW__) : !defined(__AVX2__)
#error \
    "This compiler takes no target from the source: build this file with /arch:AVX2 or /arch:AVX512, as its name says"
#endif
#elif defined(__clang__)
#include <immintrin.h>
#if DIAGOPS_IMPL_WIDER == 64
#pragma clang attribute push(__attribute__((target("avx2,f16c,avx512f,avx512bw,avx512vl"))), apply_to = function)
#else
#pragma clang attribute push(__attribute__((target("avx2,f16c"))), apply_to = function)
#endif
#define DIAGOPS_IMPL_TARGET_PUSHED 1
#pragma STDC FP_CONTRACT OFF /* AVX-512 brings fused multiply-adds, and a result must not depend on the CPU */
#elif defined(__GNUC__)
#if DIAGOPS_IMPL_WIDER == 64
#pragma GCC target("avx2,f16c,avx512f,avx512bw,avx512vl")
#pragma GCC optimize("fp-contract=off")
#else
#pragma GCC target("avx2,f16c")
#endif
#else
#error "This compiler takes no target from the source: build without DIAGOPS_DISPATCH"
#endif

/* Only GCC's C front end tells SIMDe of such a target. */
#define SIMDE_X86_AVX2_NATIVE
#define SIMDE_X86_F16C_NATIVE
#if DIAGOPS_IMPL_WIDER == 64
#define SIMDE_X86_AVX512F_NATIVE
#define SIMDE_X86_AVX512BW_NATIVE
#define SIMDE_X86_AVX512VL_NATIVE
#endif
#endif

#endif
