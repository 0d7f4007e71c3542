/* Lanes are one vector of 16 bytes, or from AVX2 up two side by side: for transposes, shuffles and comparisons. */
#ifndef DIAGOPS_IMPL_TARGET_LANES_H
#define DIAGOPS_IMPL_TARGET_LANES_H

#include "simd.h"

DIAGOPS_IMPL_BEGIN

#if DIAGOPS_IMPL_SIMDE

#if DIAGOPS_IMPL_VEC == 16
#define DIAGOPS_IMPL_LANES 1
#define DIAGOPS_IMPL_LANE_OP(name) simde_mm_##name
#define DIAGOPS_IMPL_LANE_BITS(name) simde_mm##name##si128
typedef simde__m128i diagops_impl_lanes;
#else
#define DIAGOPS_IMPL_LANES 2
#define DIAGOPS_IMPL_LANE_OP(name) simde_mm256_##name
#define DIAGOPS_IMPL_LANE_BITS(name) simde_mm256##name##si256
typedef simde__m256i diagops_impl_lanes;
#endif

enum { DIAGOPS_IMPL_LANE_BYTES = 16 * DIAGOPS_IMPL_LANES };

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_no_lanes(void) {
    return DIAGOPS_IMPL_LANE_BITS(_setzero_)();
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_and(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_BITS(_and_)(a, b);
}

/* b without the bits of a. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_andnot(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_BITS(_andnot_)(a, b);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_or(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_BITS(_or_)(a, b);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_xor(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_BITS(_xor_)(a, b);
}

/* The top bit of each byte. */
DIAGOPS_IMPL_INLINE uint32_t diagops_impl_top_bits(diagops_impl_lanes v) {
    return (uint32_t)DIAGOPS_IMPL_LANE_OP(movemask_epi8)(v);
}

DIAGOPS_IMPL_INLINE simde__m128i diagops_impl_lane(diagops_impl_lanes v, bool second) {
#if DIAGOPS_IMPL_LANES == 2
    return second ? simde_mm256_extracti128_si256(v, 1) : simde_mm256_castsi256_si128(v);
#else
    (void)second;
    return v;
#endif
}

/* Where there is one lane, `second` is dropped. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_of(simde__m128i first, simde__m128i second) {
#if DIAGOPS_IMPL_LANES == 2
    return simde_mm256_inserti128_si256(simde_mm256_castsi128_si256(first), second, 1);
#else
    (void)second;
    return first;
#endif
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_swap_lanes(diagops_impl_lanes v) {
#if DIAGOPS_IMPL_LANES == 2
    return simde_mm256_permute4x64_epi64(v, 0x4E);
#else
    return v;
#endif
}

/* Loads `size` bytes, a constant power of two up to a lane, with zeros after them. */
DIAGOPS_IMPL_INLINE simde__m128i diagops_impl_load_lane(const uint8_t *from, int64_t size) {
    if (size == 16) return simde_mm_loadu_si128(from);
    if (size == 8) return simde_mm_set_epi64x(0, (int64_t)diagops_impl_load_bits(from, 8));
    return simde_mm_cvtsi32_si128((int32_t)diagops_impl_load_bits(from, size));
}

/* The same, up to all lanes. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_part_lanes(const uint8_t *from, int64_t size) {
#if DIAGOPS_IMPL_LANES == 2
    if (size == 32) return simde_mm256_loadu_si256(from);
    return simde_mm256_inserti128_si256(simde_mm256_setzero_si256(), diagops_impl_load_lane(from, size), 0);
#else
    return diagops_impl_load_lane(from, size);
#endif
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_all_lanes(const void *from) {
    return DIAGOPS_IMPL_LANE_BITS(_loadu_)(from);
}

/* Loads 8 or 16 bytes into the first lane, and leaves the second undefined; or 32, from two places `apart` bytes apart.
 */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_load_lanes(const uint8_t *from, int64_t apart, int64_t size) {
    const simde__m128i first = diagops_impl_load_lane(from, diagops_impl_min(size, 16));
#if DIAGOPS_IMPL_LANES == 2
    return size == 32 ? diagops_impl_lanes_of(first, simde_mm_loadu_si128(from + apart))
                      : simde_mm256_castsi128_si256(first);
#else
    (void)apart;
    return first;
#endif
}

/* A lane of elements that are `step` bytes apart; of bytes, half a lane. */
DIAGOPS_IMPL_INLINE simde__m128i diagops_impl_gather_lane(const uint8_t *from, int64_t step, int64_t width) {
#define DIAGOPS_IMPL_NTH(Type, n) (Type) diagops_impl_load_bits(from + (n)*step, width)
#define DIAGOPS_IMPL_EIGHT(Type)                                                                                \
    DIAGOPS_IMPL_NTH(Type, 0), DIAGOPS_IMPL_NTH(Type, 1), DIAGOPS_IMPL_NTH(Type, 2), DIAGOPS_IMPL_NTH(Type, 3), \
        DIAGOPS_IMPL_NTH(Type, 4), DIAGOPS_IMPL_NTH(Type, 5), DIAGOPS_IMPL_NTH(Type, 6), DIAGOPS_IMPL_NTH(Type, 7)
    switch (width) {
    case 1: return simde_mm_setr_epi8(DIAGOPS_IMPL_EIGHT(int8_t), 0, 0, 0, 0, 0, 0, 0, 0);
    case 2: return simde_mm_setr_epi16(DIAGOPS_IMPL_EIGHT(int16_t));
    case 4:
        return simde_mm_setr_epi32(DIAGOPS_IMPL_NTH(int32_t, 0), DIAGOPS_IMPL_NTH(int32_t, 1),
                                   DIAGOPS_IMPL_NTH(int32_t, 2), DIAGOPS_IMPL_NTH(int32_t, 3));
    default: return simde_mm_set_epi64x(DIAGOPS_IMPL_NTH(int64_t, 1), DIAGOPS_IMPL_NTH(int64_t, 0));
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_lane(uint8_t *to, simde__m128i lane, int64_t size) {
    DIAGOPS_IMPL_MEMCPY(to, &lane, (size_t)size);
}

/* Stores the first `size` bytes, a constant, without a gap. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_lanes(uint8_t *to, diagops_impl_lanes lanes, int64_t size) {
    if (size == DIAGOPS_IMPL_LANE_BYTES)
        DIAGOPS_IMPL_LANE_BITS(_storeu_)(to, lanes);
    else
        diagops_impl_store_lane(to, diagops_impl_lane(lanes, false), size);
}

/* Lanes full of one element. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_splat_lanes(const void *element, int64_t width) {
#if DIAGOPS_IMPL_VEC == 64
    return diagops_impl_first_half(diagops_impl_splat(element, width));
#else
    return diagops_impl_splat(element, width);
#endif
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

/* a - b, for integers of this width or of 8 bytes, whichever is less. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_lanes_subtract(diagops_impl_lanes a, diagops_impl_lanes b,
                                                                   int64_t width) {
    switch (width) {
    case 1: return DIAGOPS_IMPL_LANE_OP(sub_epi8)(a, b);
    case 2: return DIAGOPS_IMPL_LANE_OP(sub_epi16)(a, b);
    case 4: return DIAGOPS_IMPL_LANE_OP(sub_epi32)(a, b);
    default: return DIAGOPS_IMPL_LANE_OP(sub_epi64)(a, b);
    }
}

/* Words are int32_t. A comparison gives a word of ones where it holds. */
enum { DIAGOPS_IMPL_WORDS = DIAGOPS_IMPL_LANE_BYTES / 4 };

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_words_of(int32_t word) {
    return DIAGOPS_IMPL_LANE_OP(set1_epi32)(word);
}

/* first, first + 1, and so on, modulo 2^32. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_words_from(int64_t first) {
    static const int32_t steps[8] = {0, -1, -2, -3, -4, -5, -6, -7};
    return diagops_impl_lanes_subtract(diagops_impl_words_of((int32_t)first), diagops_impl_load_all_lanes(steps), 4);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_words_equal(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_OP(cmpeq_epi32)(a, b);
}

DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_words_greater(diagops_impl_lanes a, diagops_impl_lanes b) {
    return DIAGOPS_IMPL_LANE_OP(cmpgt_epi32)(a, b);
}

/* Comparisons of words as a mask for elements of 1 or 2 bytes, from 4 / width of them in order. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_narrow_mask(const diagops_impl_lanes *words, int64_t width) {
    diagops_impl_lanes mask = DIAGOPS_IMPL_LANE_OP(packs_epi32)(words[0], words[1]);
    if (width == 1)
        mask = DIAGOPS_IMPL_LANE_OP(packs_epi16)(mask, DIAGOPS_IMPL_LANE_OP(packs_epi32)(words[2], words[3]));
#if DIAGOPS_IMPL_LANES == 2 /* each lane was packed by itself */
    if (width == 2) return simde_mm256_permute4x64_epi64(mask, 0xD8);
    return simde_mm256_permutevar8x32_epi32(mask, simde_mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
#else
    return mask;
#endif
}

/* The first or the second half of the words, each twice. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_double_words(diagops_impl_lanes words, bool second) {
#if DIAGOPS_IMPL_LANES == 2
    words = simde_mm256_permute4x64_epi64(words, 0xD8);
#endif
    return diagops_impl_zip(words, words, second, 4);
}

#endif

#if DIAGOPS_IMPL_SHUFFLES

/* In each lane, the bytes at these indices, and 0 for an index with its top bit set. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_shuffle_bytes(diagops_impl_lanes v, diagops_impl_lanes indices) {
    return DIAGOPS_IMPL_LANE_OP(shuffle_epi8)(v, indices);
}

/* Adds to `picked`, which has zeros there, the bytes of a window of 16 whose indices have no top bit. */
DIAGOPS_IMPL_INLINE diagops_impl_lanes diagops_impl_pick(diagops_impl_lanes picked, const uint8_t *window,
                                                         diagops_impl_lanes indices) {
    return diagops_impl_lanes_or(picked, diagops_impl_shuffle_bytes(diagops_impl_splat_lanes(window, 16), indices));
}

#endif

DIAGOPS_IMPL_END

#endif
