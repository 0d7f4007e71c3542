/* The element types: the one list from which the enum, the table of traits and every typed call are made. */
#ifndef DIAGOPS_DTYPES_H
#define DIAGOPS_DTYPES_H

#include "compiler.h"
#include "config.h"
#include "half.h"
#include "status.h"

DIAGOPS_IMPL_BEGIN

/* Laid out as C's float _Complex and C++'s std::complex<float>. */
typedef struct diagops_c64 {
    float re, im;
} diagops_c64;

typedef struct diagops_c128 {
    double re, im;
} diagops_c128;

static inline diagops_c64 diagops_c64_make(float re, float im) {
    const diagops_c64 z = {re, im};
    return z;
}

static inline diagops_c128 diagops_c128_make(double re, double im) {
    const diagops_c128 z = {re, im};
    return z;
}

typedef int32_t diagops_impl_kind;
enum { DIAGOPS_IMPL_LOGIC = 1, DIAGOPS_IMPL_SIGNED, DIAGOPS_IMPL_UNSIGNED, DIAGOPS_IMPL_REAL, DIAGOPS_IMPL_COMPLEX };

/* X gets a and b, then: suffix, dtype, its value, C type, switch, kind, bits of fraction, and the C type and dtype of
 * a trace. Values count up from 1. X must paste or quote the suffix at once: passed on, `bool` turns into `_Bool`. */
/* clang-format off */
#define DIAGOPS_IMPL_TYPES(X, a, b)                                                                                      \
    X(a, b, bool, DIAGOPS_BOOL,  1, bool,         DIAGOPS_IMPL_IF_BOOL, DIAGOPS_IMPL_LOGIC,     0, int64_t,      DIAGOPS_I64) \
    X(a, b, i8,   DIAGOPS_I8,    2, int8_t,       DIAGOPS_IMPL_IF_I8,   DIAGOPS_IMPL_SIGNED,    0, int64_t,      DIAGOPS_I64) \
    X(a, b, i16,  DIAGOPS_I16,   3, int16_t,      DIAGOPS_IMPL_IF_I16,  DIAGOPS_IMPL_SIGNED,    0, int64_t,      DIAGOPS_I64) \
    X(a, b, i32,  DIAGOPS_I32,   4, int32_t,      DIAGOPS_IMPL_IF_I32,  DIAGOPS_IMPL_SIGNED,    0, int64_t,      DIAGOPS_I64) \
    X(a, b, i64,  DIAGOPS_I64,   5, int64_t,      DIAGOPS_IMPL_IF_I64,  DIAGOPS_IMPL_SIGNED,    0, int64_t,      DIAGOPS_I64) \
    X(a, b, u8,   DIAGOPS_U8,    6, uint8_t,      DIAGOPS_IMPL_IF_U8,   DIAGOPS_IMPL_UNSIGNED,  0, uint64_t,     DIAGOPS_U64) \
    X(a, b, u16,  DIAGOPS_U16,   7, uint16_t,     DIAGOPS_IMPL_IF_U16,  DIAGOPS_IMPL_UNSIGNED,  0, uint64_t,     DIAGOPS_U64) \
    X(a, b, u32,  DIAGOPS_U32,   8, uint32_t,     DIAGOPS_IMPL_IF_U32,  DIAGOPS_IMPL_UNSIGNED,  0, uint64_t,     DIAGOPS_U64) \
    X(a, b, u64,  DIAGOPS_U64,   9, uint64_t,     DIAGOPS_IMPL_IF_U64,  DIAGOPS_IMPL_UNSIGNED,  0, uint64_t,     DIAGOPS_U64) \
    X(a, b, f16,  DIAGOPS_F16,  10, diagops_f16,  DIAGOPS_IMPL_IF_F16,  DIAGOPS_IMPL_REAL,     10, float,        DIAGOPS_F32) \
    X(a, b, bf16, DIAGOPS_BF16, 11, diagops_bf16, DIAGOPS_IMPL_IF_BF16, DIAGOPS_IMPL_REAL,      7, float,        DIAGOPS_F32) \
    X(a, b, f32,  DIAGOPS_F32,  12, float,        DIAGOPS_IMPL_IF_F32,  DIAGOPS_IMPL_REAL,     23, float,        DIAGOPS_F32) \
    X(a, b, f64,  DIAGOPS_F64,  13, double,       DIAGOPS_IMPL_IF_F64,  DIAGOPS_IMPL_REAL,     52, double,       DIAGOPS_F64) \
    X(a, b, c64,  DIAGOPS_C64,  14, diagops_c64,  DIAGOPS_IMPL_IF_C64,  DIAGOPS_IMPL_COMPLEX,  23, diagops_c64,  DIAGOPS_C64) \
    X(a, b, c128, DIAGOPS_C128, 15, diagops_c128, DIAGOPS_IMPL_IF_C128, DIAGOPS_IMPL_COMPLEX,  52, diagops_c128, DIAGOPS_C128)
/* clang-format on */

/* 0 is no type, so that a forgotten field is an error. */
typedef int32_t diagops_dtype;
#define DIAGOPS_IMPL_ENUMERATOR(a, b, suffix, dtype, value, ...) dtype = (value),
enum { DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_ENUMERATOR, ~, ~) DIAGOPS_IMPL_DTYPE_END };

/* Bit w is set if the build has a type of w bytes. */
#define DIAGOPS_IMPL_WIDTH_BIT(a, b, suffix, dtype, value, T, IF, ...) IF(| 1 << sizeof(T))
enum { DIAGOPS_IMPL_WIDTHS = 0 DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_WIDTH_BIT, ~, ~) };

typedef struct {
    char name[8];
    int32_t width; /* in bytes */
    diagops_impl_kind kind;
    int32_t fraction;
    diagops_dtype sum;
    bool enabled;
} diagops_impl_traits;

#define DIAGOPS_IMPL_TRAITS(a, b, suffix, dtype, value, T, IF, kind, fraction, Sum, sum) \
    {#suffix, (int32_t)sizeof(T), kind, fraction, sum, IF(true ||) false},

/* For an unknown dtype, a row of zeros. */
DIAGOPS_IMPL_INLINE const diagops_impl_traits *diagops_impl_traits_of(diagops_dtype dtype) {
    static const diagops_impl_traits table[] = {
        {"unknown", 0, 0, 0, 0, false},
        DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_TRAITS, ~, ~)
    };
    return &table[dtype > 0 && dtype < DIAGOPS_IMPL_DTYPE_END ? dtype : 0];
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_width(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->width;
}

/* Whether this build can work on matrices of the type. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_check_dtype(diagops_dtype dtype) {
    if (diagops_impl_traits_of(dtype)->enabled) return DIAGOPS_OK;
    return diagops_impl_width(dtype) ? DIAGOPS_ERR_DTYPE_DISABLED : DIAGOPS_ERR_DTYPE;
}

/* The size of an element in bytes, or 0 for an unknown type. */
static inline size_t diagops_dtype_size(diagops_dtype dtype) {
    return (size_t)diagops_impl_width(dtype);
}

/* The type's suffix, such as "f32", or "unknown". */
static inline const char *diagops_dtype_name(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->name;
}

DIAGOPS_IMPL_END

#endif
