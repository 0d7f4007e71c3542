/* The plain C back end: simd.h's operations on a vec, which here is two 64-bit words. */
#ifndef DIAGOPS_IMPL_TARGET_PLAIN_H
#define DIAGOPS_IMPL_TARGET_PLAIN_H

#include "../base/element.h"
#include "simde.h"

#if !DIAGOPS_IMPL_SIMDE
DIAGOPS_IMPL_BEGIN

typedef struct {
    uint64_t first, second;
} diagops_impl_vec;

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_zeros(void) {
    const diagops_impl_vec v = {0, 0};
    return v;
}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_load(const void *from) {
    diagops_impl_vec v;
    DIAGOPS_IMPL_MEMCPY(&v, from, sizeof v);
    return v;
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_first(void *to, diagops_impl_vec v, int64_t size) {
    DIAGOPS_IMPL_MEMCPY(to, &v.first, (size_t)(size < 8 ? size : 8));
    if (size > 8) DIAGOPS_IMPL_MEMCPY((uint8_t *)to + 8, &v.second, 8);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store(void *to, diagops_impl_vec v) {
    diagops_impl_store_first(to, v, DIAGOPS_IMPL_VEC);
}

DIAGOPS_IMPL_INLINE void diagops_impl_stream(void *to, diagops_impl_vec v) {
    diagops_impl_store(to, v);
}

DIAGOPS_IMPL_INLINE void diagops_impl_fence(void) {}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_select(diagops_impl_vec mask, diagops_impl_vec yes,
                                                         diagops_impl_vec no) {
    const diagops_impl_vec v = {(mask.first & yes.first) | (~mask.first & no.first),
                                (mask.second & yes.second) | (~mask.second & no.second)};
    return v;
}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_either(diagops_impl_vec a, diagops_impl_vec b) {
    const diagops_impl_vec v = {a.first | b.first, a.second | b.second};
    return v;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_any(diagops_impl_vec v, diagops_impl_vec mask) {
    return ((v.first & mask.first) | (v.second & mask.second)) != 0;
}

DIAGOPS_IMPL_INLINE diagops_impl_vec diagops_impl_splat(const void *element, int64_t width) {
    if (width == 16) return diagops_impl_load(element);
    uint64_t word = diagops_impl_load_bits(element, width);
    for (int64_t bits = 8 * width; bits < 64; bits *= 2) word |= word << bits;
    const diagops_impl_vec v = {word, word};
    return v;
}

DIAGOPS_IMPL_END
#endif

#endif
