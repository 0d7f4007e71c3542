/* Includes SIMDe where the kernels are compiled, and says what the target has natively.
 *
 *   DIAGOPS_IMPL_SIMDE      there is SIMDe; without it the kernels use plain C
 *   DIAGOPS_IMPL_VEC        the bytes of the widest vector
 *   DIAGOPS_IMPL_X86        SSE2, with streaming stores
 *   DIAGOPS_IMPL_SHUFFLES   a shuffle of bytes by indices
 *   DIAGOPS_IMPL_REALS      vectors of floats and doubles that compute as scalars do; 32-bit NEON flushes subnormals
 *   DIAGOPS_IMPL_HALVES     F16C's conversions of half floats; SIMDe emulates them on any other CPU  */
#ifndef DIAGOPS_IMPL_TARGET_SIMDE_H
#define DIAGOPS_IMPL_TARGET_SIMDE_H

#include "../base/compiler.h"

/* On big-endian Arm, SIMDe's NEON code has its lanes reversed. Without SSE2, 32-bit x86 has no vectors to gain. */
#if DIAGOPS_IMPL_KERNELS && !DIAGOPS_SMALL && !DIAGOPS_NO_SIMD && defined(__has_include) && !defined(__TINYC__) && \
    !defined(__ARM_BIG_ENDIAN) && !(defined(__i386__) && !defined(__SSE2__))
#if __has_include(<simde/x86/sse2.h>)
#define DIAGOPS_IMPL_SIMDE 1
#endif
#endif
#ifndef DIAGOPS_IMPL_SIMDE
#define DIAGOPS_IMPL_SIMDE 0
#endif

/* Emscripten defines x86's macros, and emulates what they name. */
#if DIAGOPS_IMPL_SIMDE && !defined(SIMDE_NO_NATIVE) && !defined(__wasm__)
#define DIAGOPS_IMPL_NATIVE 1
#else
#define DIAGOPS_IMPL_NATIVE 0
#endif

/* GCC for Windows spills wider vectors to stack slots that it has not aligned for them. */
#if DIAGOPS_IMPL_WIDER
#define DIAGOPS_IMPL_VEC DIAGOPS_IMPL_WIDER
#elif !DIAGOPS_IMPL_NATIVE || !defined(__AVX2__) || (defined(_WIN32) && defined(__GNUC__) && !defined(__clang__))
#define DIAGOPS_IMPL_VEC 16
#elif defined(__AVX512BW__)
#define DIAGOPS_IMPL_VEC 64
#else
#define DIAGOPS_IMPL_VEC 32
#endif

#if DIAGOPS_IMPL_NATIVE && (DIAGOPS_IMPL_WIDER || defined(__F16C__))
#define DIAGOPS_IMPL_HALVES 1
#else
#define DIAGOPS_IMPL_HALVES 0
#endif

#if DIAGOPS_IMPL_SIMDE &&                                                                             \
    (DIAGOPS_IMPL_VEC > 16 || (DIAGOPS_IMPL_NATIVE && (defined(__SSSE3__) || defined(__ARM_NEON))) || \
     (defined(__wasm_simd128__) && !defined(SIMDE_NO_NATIVE)))
#define DIAGOPS_IMPL_SHUFFLES 1
#else
#define DIAGOPS_IMPL_SHUFFLES 0
#endif

#if DIAGOPS_IMPL_SIMDE
/* SIMDe 0.8 takes every Clang to have _Float16. Where this one lacks it, SIMDe would not compile at all. */
#if defined(__clang__) && !defined(__FLT16_MAX__) && !defined(SIMDE_FLOAT16_API)
#define SIMDE_FLOAT16_API SIMDE_FLOAT16_API_PORTABLE
#endif

/* Under clang-cl for Arm, SIMDe calls C11's fence without including its header. */
#if defined(__clang__) && defined(_MSC_VER) && defined(__ARM_NEON) && !defined(__cplusplus)
#include <stdatomic.h>
#endif

/* A vendored SIMDe is no system header, and its warnings are not the user's. */
#if DIAGOPS_IMPL_GNU
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcast-qual"
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wundef"
#endif
DIAGOPS_IMPL_BEGIN
#if DIAGOPS_IMPL_VEC == 64
#include <simde/x86/avx512/mov.h> /* first: SIMDe 0.8 needs it, and does not include it */

#include <simde/x86/avx512/and.h>
#include <simde/x86/avx512/broadcast.h>
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/or.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/setzero.h>
#include <simde/x86/avx512/storeu.h>
#include <simde/x86/avx512/test.h>
#include <simde/x86/avx512/xor.h>
#elif DIAGOPS_IMPL_VEC == 32
#include <simde/x86/avx2.h>
#elif DIAGOPS_IMPL_SHUFFLES
#include <simde/x86/ssse3.h>
#else
#include <simde/x86/sse2.h>
#endif
#if DIAGOPS_IMPL_HALVES
#include <simde/x86/f16c.h>
#endif
DIAGOPS_IMPL_END
#if DIAGOPS_IMPL_GNU
#pragma GCC diagnostic pop
#endif
#endif

#if DIAGOPS_IMPL_NATIVE && defined(SIMDE_X86_SSE2_NATIVE)
#define DIAGOPS_IMPL_X86 1
#else
#define DIAGOPS_IMPL_X86 0
#endif

#if DIAGOPS_IMPL_X86 || \
    (DIAGOPS_IMPL_SIMDE && (defined(SIMDE_ARM_NEON_A64V8_NATIVE) || defined(SIMDE_WASM_SIMD128_NATIVE)))
#define DIAGOPS_IMPL_REALS 1
#else
#define DIAGOPS_IMPL_REALS 0
#endif

#if !DIAGOPS_IMPL_SIMDE
#define DIAGOPS_IMPL_BACKEND "scalar"
#elif DIAGOPS_IMPL_VEC == 64
#define DIAGOPS_IMPL_BACKEND "avx512"
#elif DIAGOPS_IMPL_VEC == 32
#define DIAGOPS_IMPL_BACKEND "avx2"
#elif DIAGOPS_IMPL_X86
#define DIAGOPS_IMPL_BACKEND "sse2"
#elif defined(SIMDE_ARM_NEON_A32V7_NATIVE)
#define DIAGOPS_IMPL_BACKEND "neon"
#elif defined(SIMDE_WASM_SIMD128_NATIVE)
#define DIAGOPS_IMPL_BACKEND "wasm"
#else
#define DIAGOPS_IMPL_BACKEND "simde"
#endif

#endif
