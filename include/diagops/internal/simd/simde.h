/* Includes SIMDe where the kernels are compiled, and says what the target has natively.
 *
 *   DGOP_HAS_VECTORS         SIMDe is there. Without it, the kernels use plain C
 *   DGOP_CHUNK_BYTES         the bytes of the widest vector
 *   DGOP_HAS_STREAMING       stores that bypass the cache
 *   DGOP_HAS_SHUFFLES        a shuffle of bytes by indices
 *   DGOP_HAS_FLOAT_VECTORS   vectors of floats and doubles that compute as scalars do. 32-bit NEON flushes subnormals
 *   DGOP_HAS_F16C            instructions that convert half floats  */
#ifndef DGOP_SIMD_SIMDE_H
#define DGOP_SIMD_SIMDE_H

#include "target.h"

#include "../base/compiler.h"

/* On big-endian Arm, SIMDe's NEON code has its lanes reversed. A microcontroller has no vectors to gain, and nor has
 * 32-bit x86 without SSE2. SIMDe does not compile with a fenv.h that has no rounding modes, such as newlib 3's for Arm.
 */
#if DGOP_FAST_KERNELS && !DIAGOPS_NO_SIMD && defined(__has_include) && !defined(__TINYC__) && !DGOP_MICROCONTROLLER && \
    !defined(__ARM_BIG_ENDIAN) && !(defined(__i386__) && !defined(__SSE2__))
#if __has_include(<simde/x86/sse2.h>) && __has_include(<fenv.h>)
#include <fenv.h>
#endif
#if __has_include(<simde/x86/sse2.h>) && (defined(FE_TONEAREST) || !__has_include(<fenv.h>))
#define DGOP_HAS_VECTORS 1
#endif
#endif
#ifndef DGOP_HAS_VECTORS
#define DGOP_HAS_VECTORS 0
#endif

/* Emscripten defines x86's macros, and emulates what they name. */
#if DGOP_HAS_VECTORS && !defined(SIMDE_NO_NATIVE) && !defined(__wasm__)
#define DGOP_NATIVE 1
#else
#define DGOP_NATIVE 0
#endif

/* GCC for Windows spills wider vectors to stack slots that it has not aligned for them. */
#if DGOP_WIDER_FILE_BYTES
#define DGOP_CHUNK_BYTES DGOP_WIDER_FILE_BYTES
#elif !DGOP_NATIVE || !defined(__AVX2__) || (defined(_WIN32) && defined(__GNUC__) && !defined(__clang__))
#define DGOP_CHUNK_BYTES 16
#elif defined(__AVX512BW__)
#define DGOP_CHUNK_BYTES 64
#else
#define DGOP_CHUNK_BYTES 32
#endif

#if DGOP_NATIVE && (DGOP_WIDER_FILE_BYTES || defined(__F16C__))
#define DGOP_HAS_F16C 1
#else
#define DGOP_HAS_F16C 0
#endif

#if DGOP_HAS_VECTORS && (DGOP_CHUNK_BYTES > 16 || (DGOP_NATIVE && (defined(__SSSE3__) || defined(__ARM_NEON))) || \
                         (defined(__wasm_simd128__) && !defined(SIMDE_NO_NATIVE)))
#define DGOP_HAS_SHUFFLES 1
#else
#define DGOP_HAS_SHUFFLES 0
#endif

#if DGOP_HAS_VECTORS
/* SIMDe 0.8 takes every Clang to have _Float16. Where this one lacks it, SIMDe would not compile at all. */
#if defined(__clang__) && !defined(__FLT16_MAX__) && !defined(SIMDE_FLOAT16_API)
#define SIMDE_FLOAT16_API SIMDE_FLOAT16_API_PORTABLE
#endif

/* Under clang-cl for Arm, SIMDe calls C11's fence without including its header. */
#if defined(__clang__) && defined(_MSC_VER) && defined(__ARM_NEON) && !defined(__cplusplus)
#include <stdatomic.h>
#endif

/* A vendored SIMDe is no system header, and its warnings are not the user's. */
#if DGOP_GNU
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcast-qual"
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wundef"
#endif
#ifdef __clang__
#pragma clang diagnostic ignored "-Weverything"
#endif
DGOP_BEGIN
#if DGOP_CHUNK_BYTES == 64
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
#elif DGOP_CHUNK_BYTES == 32
#include <simde/x86/avx2.h>
#elif DGOP_HAS_SHUFFLES
#include <simde/x86/ssse3.h>
#else
#include <simde/x86/sse2.h>
#endif
#if DGOP_HAS_F16C
#include <immintrin.h> /* SIMDe 0.7.2 lacks F16C */
#endif
DGOP_END
#if DGOP_GNU
#pragma GCC diagnostic pop
#endif
#endif

#if DGOP_NATIVE && defined(SIMDE_X86_SSE2_NATIVE)
#define DGOP_X86 1
#else
#define DGOP_X86 0
#endif
#define DGOP_HAS_STREAMING DGOP_X86

#if DGOP_X86 || (DGOP_HAS_VECTORS && (defined(SIMDE_ARM_NEON_A64V8_NATIVE) || defined(SIMDE_WASM_SIMD128_NATIVE)))
#define DGOP_HAS_FLOAT_VECTORS 1
#else
#define DGOP_HAS_FLOAT_VECTORS 0
#endif

#if !DGOP_HAS_VECTORS
#define DGOP_BACKEND "scalar"
#elif DGOP_CHUNK_BYTES == 64
#define DGOP_BACKEND "avx512"
#elif DGOP_CHUNK_BYTES == 32
#define DGOP_BACKEND "avx2"
#elif DGOP_X86
#define DGOP_BACKEND "sse2"
#elif defined(SIMDE_ARM_NEON_A32V7_NATIVE)
#define DGOP_BACKEND "neon"
#elif defined(SIMDE_WASM_SIMD128_NATIVE)
#define DGOP_BACKEND "wasm"
#else
#define DGOP_BACKEND "simde"
#endif

#endif
