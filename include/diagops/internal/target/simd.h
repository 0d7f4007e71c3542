/* The only file that knows SIMDe or the target. It gives the kernels two types:
 *
 *   vec    the widest vector that the target has natively, DIAGOPS_IMPL_VEC bytes, for runs
 *   lanes  one lane of 16 bytes, or from AVX2 up two, for transposes
 *
 * Without SIMDe, plain.h gives vec in plain C, and there are no lanes.
 * Only a streaming store needs alignment. */
#ifndef DIAGOPS_KERNELS_SIMD_H
#define DIAGOPS_KERNELS_SIMD_H

#include "../config.h"
#include "../element.h"

#if !DIAGOPS_NO_SIMD && defined(__has_include) && !defined(__TINYC__)
#if __has_include(<simde/x86/sse2.h>)
#define DIAGOPS_IMPL_SIMDE 1
#endif
#endif

#ifndef DIAGOPS_IMPL_SIMDE
#include "plain.h"
#else

/* GCC for Windows spills wider vectors to stack slots that it has not aligned for them. */
#if !defined(__AVX2__) || defined(SIMDE_NO_NATIVE) || (defined(_WIN32) && defined(__GNUC__) && !defined(__clang__))
#define DIAGOPS_IMPL_VEC 16
#elif defined(__AVX512BW__)
#define DIAGOPS_IMPL_VEC 64
#else
#define DIAGOPS_IMPL_VEC 32
#endif

/* A vendored SIMDe is no system header, and its warnings are not the user's. */
#ifdef __GNUC__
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
#include <simde/x86/avx512/and.h>
#include <simde/x86/avx512/broadcast.h>
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/setzero.h>
#include <simde/x86/avx512/storeu.h>
#include <simde/x86/avx512/test.h>
#include <simde/x86/avx512/xor.h>
#elif DIAGOPS_IMPL_VEC == 32
#include <simde/x86/avx2.h>
#else
#include <simde/x86/sse2.h>
#endif
DIAGOPS_IMPL_END
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

/* GCC 12's AVX-512 intrinsics warn of their own undefined vectors in C++. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
DIAGOPS_IMPL_BEGIN

/* OP(add_epi8) is that SIMDe operation on a vec, and BITS(and) that operation on its bits. */
#if DIAGOPS_IMPL_VEC == 64
typedef simde__m512i diagops_impl_vec;
#define DIAGOPS_IMPL_OP(name) simde_mm512_##name
#define DIAGOPS_IMPL_BITS(name) simde_mm512##name##si512
#define DIAGOPS_IMPL_BACKEND "avx512"
#elif DIAGOPS_IMPL_VEC == 32
typedef simde__m256i diagops_impl_vec;
#define DIAGOPS_IMPL_OP(name) simde_mm256_##name
#define DIAGOPS_IMPL_BITS(name) simde_mm256##name##si256
#define DIAGOPS_IMPL_BACKEND "avx2"
#else
typedef simde__m128i diagops_impl_vec;
#define DIAGOPS_IMPL_OP(name) simde_mm_##name
#define DIAGOPS_IMPL_BITS(name) simde_mm##name##si128
#if defined(SIMDE_X86_SSE2_NATIVE)
#define DIAGOPS_IMPL_BACKEND "sse2"
#elif defined(SIMDE_ARM_NEON_A32V7_NATIVE)
#define DIAGOPS_IMPL_BACKEND "neon"
#elif defined(SIMDE_WASM_SIMD128_NATIVE)
#define DIAGOPS_IMPL_BACKEND "wasm"
#else
#define DIAGOPS_IMPL_BACKEND "simde"
#endif
#endif

/* Elsewhere SIMDe makes a streaming store an ordinary one. */
#ifdef SIMDE_X86_SSE2_NATIVE
#define DIAGOPS_IMPL_CAN_STREAM 1
#else
#define DIAGOPS_IMPL_CAN_STREAM 0
#endif

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_zeros(void) {
    return DIAGOPS_IMPL_BITS(_setzero_)();
}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_load(const void *from) {
    return DIAGOPS_IMPL_BITS(_loadu_)(from);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store(void *to, diagops_impl_vec v) {
    DIAGOPS_IMPL_BITS(_storeu_)(to, v);
}

/* Stores past the cache, to an aligned address. diagops_impl_fence must follow before the call returns. */
DIAGOPS_IMPL_INLINE void diagops_impl_stream(void *to, diagops_impl_vec v) {
#if DIAGOPS_IMPL_VEC == 64
    _mm512_stream_si512((__m512i *)to, v); /* SIMDe lacks it */
#else
    DIAGOPS_IMPL_BITS(_stream_)((diagops_impl_vec *)to, v);
#endif
}

DIAGOPS_IMPL_INLINE void diagops_impl_fence(void) {
    simde_mm_sfence();
}

/* The bytes of `yes` where the mask's are all ones, and of `no` where they are 0. This form reads the mask once; with
 * and-not, GCC loads it twice for SSE2. */
DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_select(diagops_impl_vec mask, diagops_impl_vec yes,
                                                         diagops_impl_vec no) {
    return DIAGOPS_IMPL_BITS(_xor_)(DIAGOPS_IMPL_BITS(_and_)(mask, DIAGOPS_IMPL_BITS(_xor_)(yes, no)), no);
}

/* Whether v has a bit set where the mask has. */
DIAGOPS_IMPL_INLINE bool diagops_impl_any(diagops_impl_vec v, diagops_impl_vec mask) {
#if DIAGOPS_IMPL_VEC == 64
    return simde_mm512_test_epi64_mask(v, mask) != 0;
#elif DIAGOPS_IMPL_VEC == 32
    return !simde_mm256_testz_si256(v, mask);
#else
    return simde_mm_movemask_epi8(simde_mm_cmpeq_epi8(simde_mm_and_si128(v, mask), simde_mm_setzero_si128())) != 0xFFFF;
#endif
}

/* Stores the first `size` bytes of v: a constant power of two, up to all of it. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_first(void *to, diagops_impl_vec v, int64_t size) {
#if DIAGOPS_IMPL_VEC == 64
    const simde__m256i half = simde_mm512_castsi512_si256(v);
    const simde__m128i lane = simde_mm256_castsi256_si128(half);
    if (size == 32) simde_mm256_storeu_si256(to, half);
#elif DIAGOPS_IMPL_VEC == 32
    const simde__m128i lane = simde_mm256_castsi256_si128(v);
#else
    const simde__m128i lane = v;
#endif
    if (size == DIAGOPS_IMPL_VEC)
        diagops_impl_store(to, v);
    else if (size <= 16)
        memcpy(to, &lane, (size_t)size);
}

/* A vec full of one element. */
DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_splat(const void *element, int64_t width) {
    switch (width) {
    case 1: return DIAGOPS_IMPL_OP(set1_epi8)((int8_t)diagops_impl_load_bits(element, 1));
    case 2: return DIAGOPS_IMPL_OP(set1_epi16)((int16_t)diagops_impl_load_bits(element, 2));
    case 4: return DIAGOPS_IMPL_OP(set1_epi32)((int32_t)diagops_impl_load_bits(element, 4));
#if DIAGOPS_IMPL_VEC == 64
    case 8: return simde_mm512_set1_epi64((int64_t)diagops_impl_load_bits(element, 8));
    default: return simde_mm512_broadcast_i32x4(simde_mm_loadu_si128(element));
#elif DIAGOPS_IMPL_VEC == 32
    case 8: return simde_mm256_set1_epi64x((int64_t)diagops_impl_load_bits(element, 8));
    default: return simde_mm256_broadcastsi128_si256(simde_mm_loadu_si128(element));
#else
    case 8: return simde_mm_set1_epi64x((int64_t)diagops_impl_load_bits(element, 8));
    default: return simde_mm_loadu_si128(element);
#endif
    }
}

#if DIAGOPS_IMPL_VEC == 16
#define DIAGOPS_IMPL_LANES 1
#define DIAGOPS_IMPL_LANE_OP(name) simde_mm_##name
typedef simde__m128i diagops_impl_lanes;
#else
#define DIAGOPS_IMPL_LANES 2
#define DIAGOPS_IMPL_LANE_OP(name) simde_mm256_##name
typedef simde__m256i diagops_impl_lanes;
#endif

/* Loads `size` bytes, a constant: 8 or 16 into the first lane, or 32 into both, from two places `apart` bytes apart. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_lanes(const uint8_t *from, int64_t apart, int64_t size) {
    const simde__m128i first =
        size == 8 ? simde_mm_set_epi64x(0, (int64_t)diagops_impl_load_bits(from, 8)) : simde_mm_loadu_si128(from);
#if DIAGOPS_IMPL_LANES == 2
    const simde__m256i lanes = simde_mm256_castsi128_si256(first);
    return size == 32 ? simde_mm256_inserti128_si256(lanes, simde_mm_loadu_si128(from + apart), 1) : lanes;
#else
    (void)apart;
    return first;
#endif
}

/* Stores the first `size` bytes, a constant, without a gap. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_lanes(uint8_t *to, diagops_impl_lanes lanes, int64_t size) {
#if DIAGOPS_IMPL_LANES == 2
    const simde__m128i first = simde_mm256_castsi256_si128(lanes);
    if (size == 32) simde_mm256_storeu_si256(to, lanes);
#else
    const simde__m128i first = lanes;
#endif
    if (size <= 16) memcpy(to, &first, (size_t)size);
}

/* In each lane, interleaves the first or the second halves:  abcd, wxyz  ->  awbx  or  cydz */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_zip(diagops_impl_lanes a, diagops_impl_lanes b, bool second,
                                                        int64_t width) {
    switch (width) {
    case 1: return second ? DIAGOPS_IMPL_LANE_OP(unpackhi_epi8)(a, b) : DIAGOPS_IMPL_LANE_OP(unpacklo_epi8)(a, b);
    case 2: return second ? DIAGOPS_IMPL_LANE_OP(unpackhi_epi16)(a, b) : DIAGOPS_IMPL_LANE_OP(unpacklo_epi16)(a, b);
    case 4: return second ? DIAGOPS_IMPL_LANE_OP(unpackhi_epi32)(a, b) : DIAGOPS_IMPL_LANE_OP(unpacklo_epi32)(a, b);
    default: return second ? DIAGOPS_IMPL_LANE_OP(unpackhi_epi64)(a, b) : DIAGOPS_IMPL_LANE_OP(unpacklo_epi64)(a, b);
    }
}

DIAGOPS_IMPL_END
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#endif

DIAGOPS_IMPL_BEGIN

/* Where that is safe for every bit pattern, this moves 4 or 8 bytes through a vector register and returns true. Zen
 * keeps more of those loads in flight than of integer ones, which shows in a gather that misses the level 1 cache. */
DIAGOPS_IMPL_INLINE bool diagops_impl_move_as_float(void *to, const void *from, int64_t size) {
#if defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__GNUC__)
    typedef float any_float __attribute__((may_alias, aligned(1)));
    typedef double any_double __attribute__((may_alias, aligned(1)));
    if (size == 4) *(any_float *)to = *(const any_float *)from;
    if (size == 8) *(any_double *)to = *(const any_double *)from;
    return size == 4 || size == 8;
#else
    (void)to, (void)from, (void)size;
    return false;
#endif
}

DIAGOPS_IMPL_END

/* The vector code that this translation unit uses: "avx512", "avx2", "sse2", "neon", "wasm", "simde" (any other target
 * through SIMDe) or "scalar". */
static inline const char *diagops_backend(void) {
    return DIAGOPS_IMPL_BACKEND;
}

#endif
