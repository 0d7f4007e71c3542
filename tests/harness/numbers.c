#include "numbers.h"

#include <math.h>
#include <string.h>

typedef enum { UNKNOWN, LOGIC, SIGNED, UNSIGNED, REAL, COMPLEX } family;

/* A narrow float has its bits of fraction, its exponent's bias, and the bits of its largest finite value. */
static const struct {
    int size;
    family family;
    int fraction, bias, largest;
} types[] = {
    [DIAGOPS_BOOL] = {1, LOGIC, 0, 0, 0},       [DIAGOPS_I8] = {1, SIGNED, 0, 0, 0},
    [DIAGOPS_I16] = {2, SIGNED, 0, 0, 0},       [DIAGOPS_I32] = {4, SIGNED, 0, 0, 0},
    [DIAGOPS_I64] = {8, SIGNED, 0, 0, 0},       [DIAGOPS_U8] = {1, UNSIGNED, 0, 0, 0},
    [DIAGOPS_U16] = {2, UNSIGNED, 0, 0, 0},     [DIAGOPS_U32] = {4, UNSIGNED, 0, 0, 0},
    [DIAGOPS_U64] = {8, UNSIGNED, 0, 0, 0},     [DIAGOPS_F16] = {2, REAL, 10, 15, 0x7BFF},
    [DIAGOPS_BF16] = {2, REAL, 7, 127, 0x7F7F}, [DIAGOPS_F32] = {4, REAL, 0, 0, 0},
    [DIAGOPS_F64] = {8, REAL, 0, 0, 0},         [DIAGOPS_C64] = {8, COMPLEX, 0, 0, 0},
    [DIAGOPS_C128] = {16, COMPLEX, 0, 0, 0},    [DIAGOPS_F8E4M3] = {1, REAL, 3, 7, 0x7E},
    [DIAGOPS_F8E5M2] = {1, REAL, 2, 15, 0x7B},
};
_Static_assert(sizeof types / sizeof *types == LAST_DTYPE + 1, "the library has a type that the reference lacks");

int size_of(diagops_dtype dtype) {
    return dtype >= 0 && dtype <= LAST_DTYPE ? types[dtype].size : 0;
}

int part_size(diagops_dtype dtype) {
    return is_complex(dtype) ? size_of(dtype) / 2 : size_of(dtype);
}

bool is_integer(diagops_dtype dtype) {
    return types[dtype].family < REAL;
}

bool is_signed(diagops_dtype dtype) {
    return types[dtype].family == SIGNED;
}

bool is_complex(diagops_dtype dtype) {
    return size_of(dtype) && types[dtype].family == COMPLEX;
}

diagops_dtype sum_type(diagops_dtype dtype) {
    if (is_integer(dtype)) return types[dtype].family == UNSIGNED ? DIAGOPS_U64 : DIAGOPS_I64;
    return size_of(dtype) < 4 ? DIAGOPS_F32 : dtype;
}

static int sign_bit(diagops_dtype dtype) {
    return size_of(dtype) == 1 ? 0x80 : 0x8000;
}

/* What a value beyond the largest becomes: infinity, where the type has one. */
static int overflow_bits(diagops_dtype dtype) {
    return types[dtype].largest + (dtype != DIAGOPS_F8E4M3);
}

double narrow_value(uint16_t bits, diagops_dtype dtype) {
    const int fraction = types[dtype].fraction, magnitude = bits % sign_bit(dtype);
    const int field = magnitude >> fraction, rest = magnitude % (1 << fraction);
    double x = ldexp(field ? rest + (1 << fraction) : rest, (field ? field : 1) - types[dtype].bias - fraction);
    if (magnitude > types[dtype].largest) x = magnitude == overflow_bits(dtype) ? INFINITY : NAN;
    return bits & sign_bit(dtype) ? -x : x;
}

/* The values are ordered as their bits are, and evenly spaced between two powers of two. */
uint16_t nearest_narrow(double x, diagops_dtype dtype) {
    const int fraction = types[dtype].fraction, bias = types[dtype].bias, sign = signbit(x) ? sign_bit(dtype) : 0;
    if (isnan(x)) return (uint16_t)(sign_bit(dtype) - 1);
    if (isinf(x)) return (uint16_t)(sign + overflow_bits(dtype));
    int exponent = 0;
    (void)frexp(x, &exponent);
    const int field = x != 0 && exponent + bias > 1 ? exponent + bias - 1 : 1;
    const double steps = ldexp(fabs(x), fraction + bias - field), rest = steps - (int)steps;
    const int below = ((field - 1) << fraction) + (int)steps;
    const int nearest = below + (rest > 0.5 || (rest == 0.5 && below % 2));
    return (uint16_t)(sign + (nearest > types[dtype].largest ? overflow_bits(dtype) : nearest));
}

typedef union {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32[2];
    double f64[2];
} storage;

number read_number(const void *from, diagops_dtype dtype) {
    storage s;
    number x = {0, 0, 0};
    memset(&s, 0, sizeof s);
    memcpy(&s, from, (size_t)size_of(dtype));
    switch (dtype) {
    case DIAGOPS_I8: return number_of(s.i8);
    case DIAGOPS_I16: return number_of(s.i16);
    case DIAGOPS_I32: return number_of(s.i32);
    case DIAGOPS_BOOL:
    case DIAGOPS_U8: return number_of(s.u8);
    case DIAGOPS_U16: return number_of(s.u16);
    case DIAGOPS_U32: return number_of(s.u32);
    case DIAGOPS_I64:
    case DIAGOPS_U64: return number_of((int64_t)s.u64);
    case DIAGOPS_F8E4M3:
    case DIAGOPS_F8E5M2: x.re = narrow_value(s.u8, dtype); break;
    case DIAGOPS_F16:
    case DIAGOPS_BF16: x.re = narrow_value(s.u16, dtype); break;
    case DIAGOPS_F32:
    case DIAGOPS_C64: x.re = s.f32[0], x.im = s.f32[1]; break;
    default: x.re = s.f64[0], x.im = s.f64[1];
    }
    return x;
}

void write_number(void *to, diagops_dtype dtype, number x) {
    storage s;
    switch (dtype) {
    case DIAGOPS_BOOL: s.u8 = x.whole != 0; break;
    case DIAGOPS_I8:
    case DIAGOPS_U8: s.u8 = (uint8_t)x.whole; break;
    case DIAGOPS_I16:
    case DIAGOPS_U16: s.u16 = (uint16_t)x.whole; break;
    case DIAGOPS_I32:
    case DIAGOPS_U32: s.u32 = (uint32_t)x.whole; break;
    case DIAGOPS_I64:
    case DIAGOPS_U64: s.u64 = x.whole; break;
    case DIAGOPS_F8E4M3:
    case DIAGOPS_F8E5M2: s.u8 = (uint8_t)nearest_narrow(x.re, dtype); break;
    case DIAGOPS_F16:
    case DIAGOPS_BF16: s.u16 = nearest_narrow(x.re, dtype); break;
    case DIAGOPS_F32:
    case DIAGOPS_C64: s.f32[0] = (float)x.re, s.f32[1] = (float)x.im; break;
    default: s.f64[0] = x.re, s.f64[1] = x.im;
    }
    memcpy(to, &s, (size_t)size_of(dtype));
}

int sign_byte(diagops_dtype dtype, int part) {
    const uint16_t probe = 1;
    const int size = part_size(dtype);
    return part * size + (*(const unsigned char *)&probe ? size - 1 : 0);
}
