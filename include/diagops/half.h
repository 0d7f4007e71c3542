/* The floating-point types of 16 and 8 bits. Conversions from float round to nearest even, whatever the rounding mode.
 * Those to float are exact. A NaN stays a NaN. */
#ifndef DIAGOPS_HALF_H
#define DIAGOPS_HALF_H

#include "internal/base/format.h"

DGOP_BEGIN

/* IEEE 754 binary16. */
typedef struct diagops_f16 {
    uint16_t bits;
} diagops_f16;

/* bfloat16: the upper half of a float. */
typedef struct diagops_bf16 {
    uint16_t bits;
} diagops_bf16;

/* The bits of float8_e4m3fn in PyTorch and ml_dtypes: at most 448, with no infinity. */
typedef struct diagops_f8e4m3 {
    uint8_t bits;
} diagops_f8e4m3;

/* PyTorch's float8_e5m2: the upper half of a binary16. */
typedef struct diagops_f8e5m2 {
    uint8_t bits;
} diagops_f8e5m2;

/* Overflows to infinity. */
static inline diagops_f16 diagops_f16_from_f32(float x) {
    const diagops_f16 half = {(uint16_t)dgop_from_float(x, dgop_format_of(16, 10, false))};
    return half;
}

/* Exact. */
static inline float diagops_f16_to_f32(diagops_f16 x) {
    return dgop_to_float(x.bits, dgop_format_of(16, 10, false));
}

/* Overflows to infinity. */
static inline diagops_bf16 diagops_bf16_from_f32(float x) {
    const diagops_bf16 half = {(uint16_t)dgop_from_float(x, dgop_format_of(16, 7, false))};
    return half;
}

/* Exact. */
static inline float diagops_bf16_to_f32(diagops_bf16 x) {
    return dgop_to_float(x.bits, dgop_format_of(16, 7, false));
}

/* Saturates at 448, from infinity too, so that a mask never becomes NaN. Other libraries may give NaN there. */
static inline diagops_f8e4m3 diagops_f8e4m3_from_f32(float x) {
    const diagops_f8e4m3 byte = {(uint8_t)dgop_from_float(x, dgop_format_of(8, 3, true))};
    return byte;
}

/* Exact. */
static inline float diagops_f8e4m3_to_f32(diagops_f8e4m3 x) {
    return dgop_to_float(x.bits, dgop_format_of(8, 3, true));
}

/* Overflows to infinity. */
static inline diagops_f8e5m2 diagops_f8e5m2_from_f32(float x) {
    const diagops_f8e5m2 byte = {(uint8_t)dgop_from_float(x, dgop_format_of(8, 2, false))};
    return byte;
}

/* Exact. */
static inline float diagops_f8e5m2_to_f32(diagops_f8e5m2 x) {
    return dgop_to_float(x.bits, dgop_format_of(8, 2, false));
}

DGOP_END

#endif
