/* One element of any type, as bytes. No access to memory assumes a type, so callers may cast their pointers. */
#ifndef DGOP_BASE_ELEMENT_H
#define DGOP_BASE_ELEMENT_H

#include "../../dtypes.h"
#include "integer.h"

DGOP_BEGIN

/* The element is the first `width` bytes. */
typedef struct {
    uint8_t bytes[16];
} dgop_element;

/* Zero has no bit set in any type. */
DGOP_INLINE const void *dgop_zero(void) {
    static const dgop_element zero = {{0}};
    return &zero;
}

/* dst may be src. */
DGOP_INLINE void dgop_move_element(void *dst, const void *src, int64_t width) {
    uint8_t bytes[16];
    DGOP_MEMCPY(bytes, src, (size_t)width);
    DGOP_MEMCPY(dst, bytes, (size_t)width);
}

/* A constant's copy, which no store can alias and which so stays in a register. NULL gives zeros. */
DGOP_INLINE dgop_element dgop_copy_of(const void *constant, int64_t width) {
    dgop_element element = {{0}};
    if (constant) DGOP_MEMCPY(element.bytes, constant, (size_t)width);
    return element;
}

/* One struct serves sources and destinations, so the const goes. */
DGOP_UNREAD(1) DGOP_INLINE uint8_t *dgop_without_const(const void *data) {
    uint8_t *writable = NULL;
    DGOP_MEMCPY((void *)&writable, (const void *)&data, sizeof data);
    return writable;
}

DGOP_INLINE uint16_t dgop_load_16_bits(const void *from) {
    uint16_t bits;
    DGOP_MEMCPY(&bits, from, sizeof bits);
    return bits;
}

DGOP_INLINE uint32_t dgop_load_32_bits(const void *from) {
    uint32_t bits;
    DGOP_MEMCPY(&bits, from, sizeof bits);
    return bits;
}

DGOP_INLINE uint64_t dgop_load_64_bits(const void *from) {
    uint64_t bits;
    DGOP_MEMCPY(&bits, from, sizeof bits);
    return bits;
}

/* Reads an unsigned integer of 1, 2, 4 or 8 bytes. */
DGOP_INLINE uint64_t dgop_load_bits(const void *from, int64_t width) {
    switch (width) {
    case 1: return *(const uint8_t *)from;
    case 2: return dgop_load_16_bits(from);
    case 4: return dgop_load_32_bits(from);
    default: return dgop_load_64_bits(from);
    }
}

/* Writes the low 1, 2, 4 or 8 bytes of an integer. */
DGOP_INLINE void dgop_store_bits(void *to, uint64_t bits, int64_t width) {
    const uint8_t bits8 = (uint8_t)bits;
    const uint16_t bits16 = (uint16_t)bits;
    const uint32_t bits32 = (uint32_t)bits;
    switch (width) {
    case 1: DGOP_MEMCPY(to, &bits8, 1); break;
    case 2: DGOP_MEMCPY(to, &bits16, 2); break;
    case 4: DGOP_MEMCPY(to, &bits32, 4); break;
    default: DGOP_MEMCPY(to, &bits, 8); break;
    }
}

/* A word full of one element, of up to 8 bytes. */
DGOP_INLINE uint64_t dgop_repeated(const void *element, int64_t width) {
    uint64_t word = dgop_load_bits(element, width);
    for (int64_t bits = 8 * width; bits < 64; bits *= 2) word |= word << bits;
    return word;
}

/* The bytes in one real number of the type: half of a complex element, all of any other. */
DGOP_INLINE int32_t dgop_part_width(diagops_dtype dtype) {
    return dgop_traits_of(dtype)->size / 8;
}

DGOP_INLINE bool dgop_is_signed(diagops_dtype dtype) {
    return dgop_traits_of(dtype)->category == DGOP_SIGNED;
}

/* The sign bit of a floating-point type's real numbers; 0 for the other types. */
DGOP_INLINE uint64_t dgop_sign_bit(diagops_dtype dtype) {
    return dgop_traits_of(dtype)->fraction ? (uint64_t)1 << (8 * dgop_part_width(dtype) - 1) : 0;
}

/* What dgop_load_bits gives for up to the first 8 bytes of an element whose parts have these bits. Unlike an
 * element, a word stays in a register. */
DGOP_INLINE uint64_t dgop_first_word(diagops_dtype dtype, uint64_t re, uint64_t im) {
    const uint16_t probe = 1;
    if (dgop_width(dtype) != 8 || dgop_part_width(dtype) != 4) return re;
    return dgop_load_bits(&probe, 1) ? (re & UINT32_MAX) | im << 32 : (im & UINT32_MAX) | re << 32;
}

/* The bits of which a nonzero element has at least one, in some word: all but a float's sign. No floats are compared,
 * so NaN and subnormals count under any compiler flag. */
DGOP_INLINE uint64_t dgop_magnitude_mask(diagops_dtype dtype) {
    return dgop_first_word(dtype, ~dgop_sign_bit(dtype), ~dgop_sign_bit(dtype));
}

/* The words of an element, ORed together. */
DGOP_INLINE uint64_t dgop_all_bits(const void *element, int64_t width) {
    return dgop_load_bits(element, dgop_min(width, 8)) |
           (width == 16 ? dgop_load_bits((const uint8_t *)element + 8, 8) : 0);
}

/* Whether an element is zero, of either sign. The two words of a c128 lose their signs in different ways on purpose.
 * If both were only masked, GCC 12 would vectorise their OR, for which the order of the words does not matter, and then
 * forget to swap them in a complex product too. */
DGOP_INLINE bool dgop_equals_zero(const void *element, diagops_dtype dtype, int64_t width) {
    const uint64_t first = dgop_load_bits(element, dgop_min(width, 8));
    const uint64_t second = width == 16 ? dgop_load_bits((const uint8_t *)element + 8, 8) : 0;
    return ((first & dgop_magnitude_mask(dtype)) | second << 1) == 0;
}

DGOP_INLINE void dgop_store_double(uint8_t *to, double x) {
    DGOP_MEMCPY(to, &x, sizeof x);
}

/* The element whose words are these. */
DGOP_INLINE dgop_element dgop_element_of_words(uint64_t first, uint64_t second, int64_t width) {
    dgop_element element;
    dgop_store_bits(element.bytes, first, dgop_min(width, 8));
    dgop_store_bits(element.bytes + 8, second, 8);
    return element;
}

/* Makes a one in `room`. */
DGOP_INLINE const void *dgop_one(dgop_element *room, diagops_dtype dtype) {
    /* A floating-point one has every bit of the exponent set but the highest. */
    const int32_t fraction = dgop_traits_of(dtype)->fraction;
    const uint64_t bits = fraction ? dgop_sign_bit(dtype) / 2 - ((uint64_t)1 << fraction) : 1;
    dgop_store_bits(room->bytes, dgop_first_word(dtype, bits, 0), dgop_min(dgop_width(dtype), 8));
    dgop_store_bits(room->bytes + 8, 0, 8);
    return room;
}

DGOP_END

#endif
