/* A chunk is the most bytes that one instruction moves: a vector of 16, 32 or 64 bytes. Chunks fill and copy runs.
 * Without SIMDe, plain.h gives them in plain C. Only a streaming store needs alignment. */
#ifndef DGOP_SIMD_CHUNK_H
#define DGOP_SIMD_CHUNK_H

#include "../base/element.h"
#include "plain.h"
#include "simde.h"

#if DGOP_HAS_VECTORS
/* GCC 12's AVX-512 intrinsics warn of their own undefined vectors in C++. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
DGOP_BEGIN

/* CHUNK_OP(add_epi8) is that SIMDe operation on a chunk, and CHUNK_BITS(_and_) is that operation on its bits. */
#if DGOP_CHUNK_BYTES == 64
typedef simde__m512i dgop_chunk;
#define DGOP_CHUNK_OP(name) simde_mm512_##name
#define DGOP_CHUNK_BITS(name) simde_mm512##name##si512
#elif DGOP_CHUNK_BYTES == 32
typedef simde__m256i dgop_chunk;
#define DGOP_CHUNK_OP(name) simde_mm256_##name
#define DGOP_CHUNK_BITS(name) simde_mm256##name##si256
#else
typedef simde__m128i dgop_chunk;
#define DGOP_CHUNK_OP(name) simde_mm_##name
#define DGOP_CHUNK_BITS(name) simde_mm##name##si128
#endif

DGOP_INLINE dgop_chunk dgop_zero_chunk(void) {
    return DGOP_CHUNK_BITS(_setzero_)();
}

/* A chunk that came as an argument. Only plain.h has work to do here. */
DGOP_INLINE dgop_chunk dgop_received(dgop_chunk v) {
    return v;
}

DGOP_INLINE dgop_chunk dgop_load_chunk(const void *from) {
    return DGOP_CHUNK_BITS(_loadu_)(from);
}

DGOP_INLINE void dgop_store_chunk(void *to, dgop_chunk v) {
    DGOP_CHUNK_BITS(_storeu_)(to, v);
}

/* Stores past the cache, to an aligned address. dgop_fence must follow before the call returns. Off x86 it is
 * an ordinary store. */
DGOP_INLINE void dgop_stream_chunk(void *to, dgop_chunk v) {
#if DGOP_CHUNK_BYTES == 64
    _mm512_stream_si512((__m512i *)to, v); /* SIMDe lacks it */
#elif DGOP_CHUNK_BYTES == 16 && DGOP_X86
    _mm_stream_si128((__m128i *)to, v); /* SIMDe's is an ordinary store in a 32-bit build */
#else
    DGOP_CHUNK_BITS(_stream_)((dgop_chunk *)to, v);
#endif
}

DGOP_INLINE void dgop_fence(void) {
#if DGOP_X86
    simde_mm_sfence();
#endif
}

/* The bytes of `yes` where the mask's are all ones, and of `no` where they are 0. This form reads the mask once; with
 * and-not, GCC loads it twice for SSE2. */
DGOP_INLINE dgop_chunk dgop_select(dgop_chunk mask, dgop_chunk yes, dgop_chunk no) {
    return DGOP_CHUNK_BITS(_xor_)(DGOP_CHUNK_BITS(_and_)(mask, DGOP_CHUNK_BITS(_xor_)(yes, no)), no);
}

DGOP_INLINE dgop_chunk dgop_chunk_or(dgop_chunk a, dgop_chunk b) {
    return DGOP_CHUNK_BITS(_or_)(a, b);
}

/* Whether v has a bit set where the mask has. */
DGOP_INLINE bool dgop_any_bits(dgop_chunk v, dgop_chunk mask) {
#if DGOP_CHUNK_BYTES == 64
    return simde_mm512_test_epi64_mask(v, mask) != 0;
#elif DGOP_CHUNK_BYTES == 32
    return !simde_mm256_testz_si256(v, mask);
#else
    return simde_mm_movemask_epi8(simde_mm_cmpeq_epi8(simde_mm_and_si128(v, mask), simde_mm_setzero_si128())) != 0xFFFF;
#endif
}

#if DGOP_CHUNK_BYTES == 64
DGOP_INLINE simde__m256i dgop_first_half(dgop_chunk v) {
    return simde_mm512_castsi512_si256(v);
}
#endif

/* Stores the first `size` bytes of v: a constant power of two, up to all of it. */
DGOP_INLINE void dgop_store_first(void *to, dgop_chunk v, int64_t size) {
#if DGOP_CHUNK_BYTES == 64
    const simde__m256i half = dgop_first_half(v);
    const simde__m128i lane = simde_mm256_castsi256_si128(half);
    if (size == 32) simde_mm256_storeu_si256(to, half);
#elif DGOP_CHUNK_BYTES == 32
    const simde__m128i lane = simde_mm256_castsi256_si128(v);
#else
    const simde__m128i lane = v;
#endif
    if (size == DGOP_CHUNK_BYTES)
        dgop_store_chunk(to, v);
    else if (size <= 16)
        DGOP_MEMCPY(to, &lane, (size_t)size);
}

/* A chunk full of one element. */
DGOP_INLINE dgop_chunk dgop_splat_chunk(const void *element, int64_t width) {
    switch (width) {
    case 1: return DGOP_CHUNK_OP(set1_epi8)((int8_t) * (const uint8_t *)element);
    case 2: return DGOP_CHUNK_OP(set1_epi16)((int16_t)dgop_load_16_bits(element));
    case 4: return DGOP_CHUNK_OP(set1_epi32)((int32_t)dgop_load_32_bits(element));
#if DGOP_CHUNK_BYTES == 64
    case 8: return simde_mm512_set1_epi64((int64_t)dgop_load_64_bits(element));
    default: return simde_mm512_broadcast_i32x4(simde_mm_loadu_si128(element));
#elif DGOP_CHUNK_BYTES == 32
    case 8: return simde_mm256_set1_epi64x((int64_t)dgop_load_64_bits(element));
    default: return simde_mm256_broadcastsi128_si256(simde_mm_loadu_si128(element));
#else
    case 8: return simde_mm_set1_epi64x((int64_t)dgop_load_64_bits(element));
    default: return simde_mm_loadu_si128(element);
#endif
    }
}

DGOP_END
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
#endif

#endif
