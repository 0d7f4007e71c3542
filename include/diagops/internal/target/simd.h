/* A vec is the widest vector that the target has natively, for runs of bytes. Without SIMDe, plain.h gives it in plain
 * C. Only a streaming store needs alignment. */
#ifndef DIAGOPS_IMPL_TARGET_SIMD_H
#define DIAGOPS_IMPL_TARGET_SIMD_H

#include "../base/element.h"
#include "plain.h"
#include "simde.h"

#if DIAGOPS_IMPL_SIMDE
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
#elif DIAGOPS_IMPL_VEC == 32
typedef simde__m256i diagops_impl_vec;
#define DIAGOPS_IMPL_OP(name) simde_mm256_##name
#define DIAGOPS_IMPL_BITS(name) simde_mm256##name##si256
#else
typedef simde__m128i diagops_impl_vec;
#define DIAGOPS_IMPL_OP(name) simde_mm_##name
#define DIAGOPS_IMPL_BITS(name) simde_mm##name##si128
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

/* Stores past the cache, to an aligned address. diagops_impl_fence must follow before the call returns. Off x86 it is
 * an ordinary store. */
DIAGOPS_IMPL_INLINE void diagops_impl_stream(void *to, diagops_impl_vec v) {
#if DIAGOPS_IMPL_VEC == 64
    _mm512_stream_si512((__m512i *)to, v); /* SIMDe lacks it */
#elif DIAGOPS_IMPL_VEC == 16 && DIAGOPS_IMPL_X86
    _mm_stream_si128((__m128i *)to, v); /* SIMDe's is an ordinary store in a 32-bit build */
#else
    DIAGOPS_IMPL_BITS(_stream_)((diagops_impl_vec *)to, v);
#endif
}

DIAGOPS_IMPL_INLINE void diagops_impl_fence(void) {
#if DIAGOPS_IMPL_X86
    simde_mm_sfence();
#endif
}

/* The bytes of `yes` where the mask's are all ones, and of `no` where they are 0. This form reads the mask once; with
 * and-not, GCC loads it twice for SSE2. */
DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_select(diagops_impl_vec mask, diagops_impl_vec yes,
                                                         diagops_impl_vec no) {
    return DIAGOPS_IMPL_BITS(_xor_)(DIAGOPS_IMPL_BITS(_and_)(mask, DIAGOPS_IMPL_BITS(_xor_)(yes, no)), no);
}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_either(diagops_impl_vec a, diagops_impl_vec b) {
    return DIAGOPS_IMPL_BITS(_or_)(a, b);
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

#if DIAGOPS_IMPL_VEC == 64
DIAGOPS_IMPL_INLINE simde__m256i diagops_impl_first_half(diagops_impl_vec v) {
    return simde_mm512_castsi512_si256(v);
}
#endif

/* Stores the first `size` bytes of v: a constant power of two, up to all of it. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_first(void *to, diagops_impl_vec v, int64_t size) {
#if DIAGOPS_IMPL_VEC == 64
    const simde__m256i half = diagops_impl_first_half(v);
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
        DIAGOPS_IMPL_MEMCPY(to, &lane, (size_t)size);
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

DIAGOPS_IMPL_END
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
#endif

#endif
