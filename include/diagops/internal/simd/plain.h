/* The plain C back end: chunk.h's operations on a chunk, which here is two 64-bit words. */
#ifndef DGOP_SIMD_PLAIN_H
#define DGOP_SIMD_PLAIN_H

#include "../base/element.h"
#include "simde.h"

#if !DGOP_HAS_VECTORS
DGOP_BEGIN

typedef struct {
    uint64_t first, second;
} dgop_chunk;

DGOP_INLINE dgop_chunk dgop_zero_chunk(void) {
    const dgop_chunk v = {0, 0};
    return v;
}

/* A chunk that came as an argument. Without this, GCC stores the two words and loads them as one, which stalls. */
DGOP_INLINE dgop_chunk dgop_received(dgop_chunk v) {
    DGOP_HIDE(v.first);
    DGOP_HIDE(v.second);
    return v;
}

DGOP_INLINE dgop_chunk dgop_load_chunk(const void *from) {
    dgop_chunk v;
    DGOP_MEMCPY(&v, from, sizeof v);
    return v;
}

DGOP_INLINE void dgop_store_first(void *to, dgop_chunk v, int64_t size) {
    DGOP_MEMCPY(to, &v.first, (size_t)(size < 8 ? size : 8));
    if (size > 8) DGOP_MEMCPY((uint8_t *)to + 8, &v.second, 8);
}

DGOP_INLINE void dgop_store_chunk(void *to, dgop_chunk v) {
    dgop_store_first(to, v, DGOP_CHUNK_BYTES);
}

DGOP_INLINE void dgop_stream_chunk(void *to, dgop_chunk v) {
    dgop_store_chunk(to, v);
}

DGOP_INLINE void dgop_fence(void) {}

DGOP_INLINE dgop_chunk dgop_select(dgop_chunk mask, dgop_chunk yes, dgop_chunk no) {
    const dgop_chunk v = {(mask.first & yes.first) | (~mask.first & no.first),
                          (mask.second & yes.second) | (~mask.second & no.second)};
    return v;
}

DGOP_INLINE dgop_chunk dgop_chunk_or(dgop_chunk a, dgop_chunk b) {
    const dgop_chunk v = {a.first | b.first, a.second | b.second};
    return v;
}

DGOP_INLINE bool dgop_any_bits(dgop_chunk v, dgop_chunk mask) {
    return ((v.first & mask.first) | (v.second & mask.second)) != 0;
}

DGOP_INLINE dgop_chunk dgop_splat_chunk(const void *element, int64_t width) {
    if (width == 16) return dgop_load_chunk(element);
    const uint64_t word = dgop_repeated(element, width);
    const dgop_chunk v = {word, word};
    return v;
}

DGOP_END
#endif

#endif
