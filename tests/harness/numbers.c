#include "numbers.h"

#include <math.h>

int size_of(diagops_dtype dtype) {
    static const int sizes[16] = {0, 1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16};
    return dtype >= 0 && dtype < 16 ? sizes[dtype] : 0;
}

bool is_integer(diagops_dtype dtype) {
    return dtype <= DIAGOPS_U64;
}

bool is_complex(diagops_dtype dtype) {
    return dtype >= DIAGOPS_C64;
}

diagops_dtype sum_type(diagops_dtype dtype) {
    if (dtype <= DIAGOPS_I64) return DIAGOPS_I64;
    if (dtype <= DIAGOPS_U64) return DIAGOPS_U64;
    return dtype <= DIAGOPS_BF16 ? DIAGOPS_F32 : dtype;
}

double half_value(uint16_t bits, int fraction) {
    const int top = (1 << (15 - fraction)) - 1, field = (bits & 0x7FFF) >> fraction, rest = bits % (1 << fraction);
    double x = ldexp(field ? rest + (1 << fraction) : rest, (field ? field : 1) - top / 2 - fraction);
    if (field == top) x = rest ? NAN : INFINITY;
    return bits >> 15 ? -x : x;
}

/* Halves are ordered as their bits are, so a bisection finds the two around x. */
uint16_t nearest_half(double x, int fraction) {
    const int infinity = 0x7FFF >> fraction << fraction;
    uint64_t bits;
    memcpy(&bits, &x, 8);
    int below = 0, above = infinity;
    while (above - below > 1) {
        const int middle = (below + above) / 2;
        *(half_value((uint16_t)middle, fraction) <= fabs(x) ? &below : &above) = middle;
    }
    const double low = half_value((uint16_t)below, fraction);
    const double gap = above < infinity ? half_value((uint16_t)above, fraction) - low
                                        : low - half_value((uint16_t)(below - 1), fraction);
    const bool up = fabs(x) > low + gap / 2 || (fabs(x) == low + gap / 2 && below % 2);
    return (uint16_t)((up ? above : below) | (bits >> 63 ? 0x8000 : 0));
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
    case DIAGOPS_F16: x.re = half_value(s.u16, 10); break;
    case DIAGOPS_BF16: x.re = half_value(s.u16, 7); break;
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
    case DIAGOPS_F16: s.u16 = nearest_half(x.re, 10); break;
    case DIAGOPS_BF16: s.u16 = nearest_half(x.re, 7); break;
    case DIAGOPS_F32:
    case DIAGOPS_C64: s.f32[0] = (float)x.re, s.f32[1] = (float)x.im; break;
    default: s.f64[0] = x.re, s.f64[1] = x.im;
    }
    memcpy(to, &s, (size_t)size_of(dtype));
}

int sign_byte(diagops_dtype dtype, int part) {
    const uint16_t probe = 1;
    const int size = size_of(dtype) / (is_complex(dtype) ? 2 : 1);
    return part * size + (*(const unsigned char *)&probe ? size - 1 : 0);
}
