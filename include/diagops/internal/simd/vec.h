/* A vec is the vector for all work but plain runs: transposes, shuffles, comparisons and arithmetic. It is one lane of
 * 16 bytes, or two from AVX2 up. It is the same type as a chunk, except with AVX-512, whose chunks are twice as wide.
 */
#ifndef DGOP_SIMD_VEC_H
#define DGOP_SIMD_VEC_H

#include "chunk.h"

DGOP_BEGIN

#if DGOP_HAS_VECTORS

#if DGOP_CHUNK_BYTES == 16
#define DGOP_LANES 1
#define DGOP_VEC_OP(name) simde_mm_##name
#define DGOP_VEC_BITS(name) simde_mm##name##si128
typedef simde__m128i dgop_vec;
#else
#define DGOP_LANES 2
#define DGOP_VEC_OP(name) simde_mm256_##name
#define DGOP_VEC_BITS(name) simde_mm256##name##si256
typedef simde__m256i dgop_vec;
#endif

enum { DGOP_VEC_BYTES = 16 * DGOP_LANES };

DGOP_INLINE dgop_vec dgop_zero_vec(void) {
    return DGOP_VEC_BITS(_setzero_)();
}

DGOP_INLINE dgop_vec dgop_vec_and(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_BITS(_and_)(a, b);
}

/* b without the bits of a. */
DGOP_INLINE dgop_vec dgop_vec_andnot(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_BITS(_andnot_)(a, b);
}

DGOP_INLINE dgop_vec dgop_vec_or(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_BITS(_or_)(a, b);
}

DGOP_INLINE dgop_vec dgop_vec_xor(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_BITS(_xor_)(a, b);
}

/* The bytes of `yes` where the mask's are all ones, and of `no` where they are 0. */
DGOP_INLINE dgop_vec dgop_vec_select(dgop_vec mask, dgop_vec yes, dgop_vec no) {
#if DGOP_LANES == 2
    return simde_mm256_blendv_epi8(no, yes, mask);
#else
    return dgop_select(mask, yes, no);
#endif
}

/* The top bit of each byte. */
DGOP_INLINE uint32_t dgop_top_bits(dgop_vec v) {
    return (uint32_t)DGOP_VEC_OP(movemask_epi8)(v);
}

DGOP_INLINE simde__m128i dgop_lane(dgop_vec v, bool second) {
#if DGOP_LANES == 2
    return second ? simde_mm256_extracti128_si256(v, 1) : simde_mm256_castsi256_si128(v);
#else
    (void)second;
    return v;
#endif
}

/* Where there is one lane, `second` is dropped. */
DGOP_INLINE dgop_vec dgop_join_lanes(simde__m128i first, simde__m128i second) {
#if DGOP_LANES == 2
    return simde_mm256_inserti128_si256(simde_mm256_castsi128_si256(first), second, 1);
#else
    (void)second;
    return first;
#endif
}

DGOP_INLINE dgop_vec dgop_swap_lanes(dgop_vec v) {
#if DGOP_LANES == 2
    return simde_mm256_permute4x64_epi64(v, 0x4E);
#else
    return v;
#endif
}

/* Loads `size` bytes, a constant power of two up to a lane, with zeros after them. */
DGOP_INLINE simde__m128i dgop_load_lane(const uint8_t *from, int64_t size) {
    if (size == 16) return simde_mm_loadu_si128(from);
    if (size == 8) return simde_mm_set_epi64x(0, (int64_t)dgop_load_64_bits(from));
    return simde_mm_cvtsi32_si128((int32_t)dgop_load_bits(from, size));
}

/* Loads `size` bytes, a constant power of two up to a vec, with zeros after them. */
DGOP_INLINE dgop_vec dgop_load_partial(const uint8_t *from, int64_t size) {
#if DGOP_LANES == 2
    if (size == 32) return simde_mm256_loadu_si256(from);
    return simde_mm256_inserti128_si256(simde_mm256_setzero_si256(), dgop_load_lane(from, size), 0);
#else
    return dgop_load_lane(from, size);
#endif
}

DGOP_INLINE dgop_vec dgop_load_vec(const void *from) {
    return DGOP_VEC_BITS(_loadu_)(from);
}

/* Loads 8 or 16 bytes into the first lane, and leaves the second undefined; or 32, from two places `apart` bytes apart.
 */
DGOP_INLINE dgop_vec dgop_load_lanes(const uint8_t *from, int64_t apart, int64_t size) {
    const simde__m128i first = dgop_load_lane(from, dgop_min(size, 16));
#if DGOP_LANES == 2
    return size == 32 ? dgop_join_lanes(first, simde_mm_loadu_si128(from + apart)) : simde_mm256_castsi128_si256(first);
#else
    (void)apart;
    return first;
#endif
}

/* A lane of elements that are `step` bytes apart; of bytes, half a lane. */
DGOP_INLINE simde__m128i dgop_gather_lane(const uint8_t *from, int64_t step, int64_t width) {
#define DGOP_BYTE(n) (int8_t) from[(n)*step]
#define DGOP_NTH(bits, n) (int##bits##_t) dgop_load_##bits##_bits(from + (n)*step)
    switch (width) {
    case 1:
        return simde_mm_setr_epi8(DGOP_BYTE(0), DGOP_BYTE(1), DGOP_BYTE(2), DGOP_BYTE(3), DGOP_BYTE(4), DGOP_BYTE(5),
                                  DGOP_BYTE(6), DGOP_BYTE(7), 0, 0, 0, 0, 0, 0, 0, 0);
    case 2:
        return simde_mm_setr_epi16(DGOP_NTH(16, 0), DGOP_NTH(16, 1), DGOP_NTH(16, 2), DGOP_NTH(16, 3), DGOP_NTH(16, 4),
                                   DGOP_NTH(16, 5), DGOP_NTH(16, 6), DGOP_NTH(16, 7));
    case 4: return simde_mm_setr_epi32(DGOP_NTH(32, 0), DGOP_NTH(32, 1), DGOP_NTH(32, 2), DGOP_NTH(32, 3));
    default: return simde_mm_set_epi64x(DGOP_NTH(64, 1), DGOP_NTH(64, 0));
    }
}

DGOP_INLINE void dgop_store_lane(uint8_t *to, simde__m128i lane, int64_t size) {
    DGOP_MEMCPY(to, &lane, (size_t)size);
}

/* Stores the first `size` bytes, a constant, without a gap. */
DGOP_INLINE void dgop_store_vec(uint8_t *to, dgop_vec v, int64_t size) {
    if (size == DGOP_VEC_BYTES)
        DGOP_VEC_BITS(_storeu_)(to, v);
    else
        dgop_store_lane(to, dgop_lane(v, false), size);
}

/* A vec full of one element. */
DGOP_INLINE dgop_vec dgop_splat_vec(const void *element, int64_t width) {
#if DGOP_CHUNK_BYTES == 64
    return dgop_first_half(dgop_splat_chunk(element, width));
#else
    return dgop_splat_chunk(element, width);
#endif
}

/* In each lane, interleaves the first or the second halves:  abcd, wxyz  ->  awbx  or  cydz */
DGOP_INLINE dgop_vec dgop_zip(dgop_vec a, dgop_vec b, bool second, int64_t width) {
    switch (width) {
    case 1: return second ? DGOP_VEC_OP(unpackhi_epi8)(a, b) : DGOP_VEC_OP(unpacklo_epi8)(a, b);
    case 2: return second ? DGOP_VEC_OP(unpackhi_epi16)(a, b) : DGOP_VEC_OP(unpacklo_epi16)(a, b);
    case 4: return second ? DGOP_VEC_OP(unpackhi_epi32)(a, b) : DGOP_VEC_OP(unpacklo_epi32)(a, b);
    default: return second ? DGOP_VEC_OP(unpackhi_epi64)(a, b) : DGOP_VEC_OP(unpacklo_epi64)(a, b);
    }
}

/* a - b, for integers of this width or of 8 bytes, whichever is less. */
DGOP_INLINE dgop_vec dgop_ints_subtract(dgop_vec a, dgop_vec b, int64_t width) {
    switch (width) {
    case 1: return DGOP_VEC_OP(sub_epi8)(a, b);
    case 2: return DGOP_VEC_OP(sub_epi16)(a, b);
    case 4: return DGOP_VEC_OP(sub_epi32)(a, b);
    default: return DGOP_VEC_OP(sub_epi64)(a, b);
    }
}

/* The ints of a vec are int32_t. A comparison gives an int of all ones where it holds. */
enum { DGOP_VEC_INTS = DGOP_VEC_BYTES / 4 };

DGOP_INLINE dgop_vec dgop_splat_int(int32_t x) {
    return DGOP_VEC_OP(set1_epi32)(x);
}

DGOP_INLINE dgop_vec dgop_ints_equal(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_OP(cmpeq_epi32)(a, b);
}

DGOP_INLINE dgop_vec dgop_ints_greater(dgop_vec a, dgop_vec b) {
    return DGOP_VEC_OP(cmpgt_epi32)(a, b);
}

/* The ints of 4 / width vecs, in order, as signed integers of 1 or 2 bytes that can hold them. */
DGOP_INLINE dgop_vec dgop_pack_ints(const dgop_vec *ints, int64_t width) {
    dgop_vec packed = DGOP_VEC_OP(packs_epi32)(ints[0], ints[1]);
    if (width == 1) packed = DGOP_VEC_OP(packs_epi16)(packed, DGOP_VEC_OP(packs_epi32)(ints[2], ints[3]));
#if DGOP_LANES == 2 /* each lane was packed by itself */
    if (width == 2) return simde_mm256_permute4x64_epi64(packed, 0xD8);
    return simde_mm256_permutevar8x32_epi32(packed, simde_mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
#else
    return packed;
#endif
}

/* The first or the second half of the ints, each twice. */
DGOP_INLINE dgop_vec dgop_repeat_ints(dgop_vec ints, bool second) {
#if DGOP_LANES == 2
    ints = simde_mm256_permute4x64_epi64(ints, 0xD8);
#endif
    return dgop_zip(ints, ints, second, 4);
}

#endif

#if DGOP_HAS_SHUFFLES

/* In each lane, the bytes at these indices, and 0 for an index with its top bit set. */
DGOP_INLINE dgop_vec dgop_shuffle_bytes(dgop_vec v, dgop_vec indices) {
    return DGOP_VEC_OP(shuffle_epi8)(v, indices);
}

/* Adds to `picked`, which has zeros there, the bytes of a window of 16 whose indices have no top bit. */
DGOP_INLINE dgop_vec dgop_pick(dgop_vec picked, const uint8_t *window, dgop_vec indices) {
    return dgop_vec_or(picked, dgop_shuffle_bytes(dgop_splat_vec(window, 16), indices));
}

#endif

DGOP_END

#endif
