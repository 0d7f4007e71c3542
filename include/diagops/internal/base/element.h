/* One element of any type, as bytes. No access to memory assumes a type, so callers may cast their pointers. */
#ifndef DIAGOPS_IMPL_BASE_ELEMENT_H
#define DIAGOPS_IMPL_BASE_ELEMENT_H

#include "../../dtypes.h"
#include "integer.h"

DIAGOPS_IMPL_BEGIN

/* The element is the first `width` bytes. */
typedef struct {
    uint8_t bytes[16];
} diagops_impl_element;

/* Zero has no bit set in any type. */
DIAGOPS_IMPL_INLINE const void *diagops_impl_zero(void) {
    static const diagops_impl_element zero = {{0}};
    return &zero;
}

/* dst may be src. */
DIAGOPS_IMPL_INLINE void diagops_impl_move_element(void *dst, const void *src, int64_t width) {
    uint8_t bytes[16];
    DIAGOPS_IMPL_MEMCPY(bytes, src, (size_t)width);
    DIAGOPS_IMPL_MEMCPY(dst, bytes, (size_t)width);
}

/* A constant's copy, which no store can alias and which so stays in a register. NULL gives zeros. */
DIAGOPS_IMPL_INLINE diagops_impl_element diagops_impl_held(const void *constant, int64_t width) {
    diagops_impl_element element = {{0}};
    if (constant) DIAGOPS_IMPL_MEMCPY(element.bytes, constant, (size_t)width);
    return element;
}

/* One struct serves sources and destinations, so the const goes. */
DIAGOPS_IMPL_UNREAD(1) DIAGOPS_IMPL_INLINE uint8_t *diagops_impl_without_const(const void *data) {
    uint8_t *writable = NULL;
    DIAGOPS_IMPL_MEMCPY((void *)&writable, (const void *)&data, sizeof data);
    return writable;
}

/* Reads an unsigned integer of 1, 2, 4 or 8 bytes. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_load_bits(const void *from, int64_t width) {
    uint8_t bits8;
    uint16_t bits16;
    uint32_t bits32;
    uint64_t bits64;
    switch (width) {
    case 1: DIAGOPS_IMPL_MEMCPY(&bits8, from, 1); return bits8;
    case 2: DIAGOPS_IMPL_MEMCPY(&bits16, from, 2); return bits16;
    case 4: DIAGOPS_IMPL_MEMCPY(&bits32, from, 4); return bits32;
    default: DIAGOPS_IMPL_MEMCPY(&bits64, from, 8); return bits64;
    }
}

/* Writes the low 1, 2, 4 or 8 bytes of an integer. */
DIAGOPS_IMPL_INLINE void diagops_impl_store_bits(void *to, uint64_t bits, int64_t width) {
    const uint8_t bits8 = (uint8_t)bits;
    const uint16_t bits16 = (uint16_t)bits;
    const uint32_t bits32 = (uint32_t)bits;
    switch (width) {
    case 1: DIAGOPS_IMPL_MEMCPY(to, &bits8, 1); break;
    case 2: DIAGOPS_IMPL_MEMCPY(to, &bits16, 2); break;
    case 4: DIAGOPS_IMPL_MEMCPY(to, &bits32, 4); break;
    default: DIAGOPS_IMPL_MEMCPY(to, &bits, 8); break;
    }
}

/* The bytes in one real number of the type: half of a complex element, all of any other. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_part_width(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->size / 8;
}

/* The sign bit of a floating-point type's real numbers; 0 for the other types. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_sign_bit(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->fraction ? (uint64_t)1 << (8 * diagops_impl_part_width(dtype) - 1) : 0;
}

/* What diagops_impl_load_bits gives for up to the first 8 bytes of an element whose parts have these bits. Unlike an
 * element, a word stays in a register. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_first_word(diagops_dtype dtype, uint64_t re, uint64_t im) {
    const uint16_t probe = 1;
    if (diagops_impl_width(dtype) != 8 || diagops_impl_part_width(dtype) != 4) return re;
    return diagops_impl_load_bits(&probe, 1) ? (re & UINT32_MAX) | im << 32 : (im & UINT32_MAX) | re << 32;
}

/* The bits of which a nonzero element has at least one, in some word: all but a float's sign. No floats are compared,
 * so NaN and subnormals count under any compiler flag. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_magnitude_mask(diagops_dtype dtype) {
    return diagops_impl_first_word(dtype, ~diagops_impl_sign_bit(dtype), ~diagops_impl_sign_bit(dtype));
}

/* The words of an element, ORed together. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_all_bits(const void *element, int64_t width) {
    return diagops_impl_load_bits(element, diagops_impl_min(width, 8)) |
           (width == 16 ? diagops_impl_load_bits((const uint8_t *)element + 8, 8) : 0);
}

/* The element whose words are these. */
DIAGOPS_IMPL_INLINE diagops_impl_element diagops_impl_element_of_words(uint64_t first, uint64_t second, int64_t width) {
    diagops_impl_element element;
    diagops_impl_store_bits(element.bytes, first, diagops_impl_min(width, 8));
    diagops_impl_store_bits(element.bytes + 8, second, 8);
    return element;
}

/* Makes a one in `room`. */
DIAGOPS_IMPL_INLINE const void *diagops_impl_one(diagops_impl_element *room, diagops_dtype dtype) {
    /* A floating-point one has every bit of the exponent set but the highest. */
    const int32_t fraction = diagops_impl_traits_of(dtype)->fraction;
    const uint64_t bits = fraction ? diagops_impl_sign_bit(dtype) / 2 - ((uint64_t)1 << fraction) : 1;
    diagops_impl_store_bits(room->bytes, diagops_impl_first_word(dtype, bits, 0),
                            diagops_impl_min(diagops_impl_width(dtype), 8));
    diagops_impl_store_bits(room->bytes + 8, 0, 8);
    return room;
}

DIAGOPS_IMPL_END

#endif
