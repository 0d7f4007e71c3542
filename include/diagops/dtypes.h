/* The element types: the one list from which the enum, the table of traits and every typed call are made. */
#ifndef DIAGOPS_DTYPES_H
#define DIAGOPS_DTYPES_H

#include "config.h"
#include "half.h"
#include "status.h"

DIAGOPS_IMPL_BEGIN

/* Laid out as C's float _Complex and C++'s std::complex<float>. */
typedef struct diagops_c64 {
    float re, im;
} diagops_c64;

/* Laid out as C's double _Complex and C++'s std::complex<double>. */
typedef struct diagops_c128 {
    double re, im;
} diagops_c128;

/* re + im i */
static inline diagops_c64 diagops_c64_make(float re, float im) {
    const diagops_c64 z = {re, im};
    return z;
}

/* re + im i */
static inline diagops_c128 diagops_c128_make(double re, double im) {
    const diagops_c128 z = {re, im};
    return z;
}

typedef int32_t diagops_impl_kind;
enum { DIAGOPS_IMPL_LOGIC = 1, DIAGOPS_IMPL_SIGNED, DIAGOPS_IMPL_UNSIGNED, DIAGOPS_IMPL_REAL, DIAGOPS_IMPL_COMPLEX };

/* A type's arithmetic, from which its loads, stores and rounding follow: its kind, the size and fraction of a real part
 * in bits, whether it lacks infinity, and its DLPack code. */
/* clang-format off */
#define DIAGOPS_IMPL_BOOL_MATH        DIAGOPS_IMPL_LOGIC,     8,  0, false,  6
#define DIAGOPS_IMPL_INT_MATH(size)   DIAGOPS_IMPL_SIGNED, size,  0, false,  0
#define DIAGOPS_IMPL_UINT_MATH(size)  DIAGOPS_IMPL_UNSIGNED, size, 0, false, 1
#define DIAGOPS_IMPL_E4M3_MATH        DIAGOPS_IMPL_REAL,      8,  3, true,  10
#define DIAGOPS_IMPL_E5M2_MATH        DIAGOPS_IMPL_REAL,      8,  2, false, 12
#define DIAGOPS_IMPL_F16_MATH         DIAGOPS_IMPL_REAL,     16, 10, false,  2
#define DIAGOPS_IMPL_BF16_MATH        DIAGOPS_IMPL_REAL,     16,  7, false,  4
#define DIAGOPS_IMPL_F32_MATH         DIAGOPS_IMPL_REAL,     32, 23, false,  2
#define DIAGOPS_IMPL_F64_MATH         DIAGOPS_IMPL_REAL,     64, 52, false,  2
#define DIAGOPS_IMPL_C64_MATH         DIAGOPS_IMPL_COMPLEX,  32, 23, false,  5
#define DIAGOPS_IMPL_C128_MATH        DIAGOPS_IMPL_COMPLEX,  64, 52, false,  5

/* X gets a and b, then: suffix, dtype, its value, C type, switch, arithmetic, and the C type and dtype of a trace.
 * Values count up from 1. X must paste or quote the suffix at once: passed on, `bool` turns into `_Bool`. */
#define DIAGOPS_IMPL_TYPES(X, a, b) \
    X(a, b, bool,   DIAGOPS_BOOL,    1, bool,           DIAGOPS_IMPL_IF_BOOL,   DIAGOPS_IMPL_BOOL_MATH,     int64_t,      DIAGOPS_I64) \
    X(a, b, i8,     DIAGOPS_I8,      2, int8_t,         DIAGOPS_IMPL_IF_I8,     DIAGOPS_IMPL_INT_MATH(8),   int64_t,      DIAGOPS_I64) \
    X(a, b, i16,    DIAGOPS_I16,     3, int16_t,        DIAGOPS_IMPL_IF_I16,    DIAGOPS_IMPL_INT_MATH(16),  int64_t,      DIAGOPS_I64) \
    X(a, b, i32,    DIAGOPS_I32,     4, int32_t,        DIAGOPS_IMPL_IF_I32,    DIAGOPS_IMPL_INT_MATH(32),  int64_t,      DIAGOPS_I64) \
    X(a, b, i64,    DIAGOPS_I64,     5, int64_t,        DIAGOPS_IMPL_IF_I64,    DIAGOPS_IMPL_INT_MATH(64),  int64_t,      DIAGOPS_I64) \
    X(a, b, u8,     DIAGOPS_U8,      6, uint8_t,        DIAGOPS_IMPL_IF_U8,     DIAGOPS_IMPL_UINT_MATH(8),  uint64_t,     DIAGOPS_U64) \
    X(a, b, u16,    DIAGOPS_U16,     7, uint16_t,       DIAGOPS_IMPL_IF_U16,    DIAGOPS_IMPL_UINT_MATH(16), uint64_t,     DIAGOPS_U64) \
    X(a, b, u32,    DIAGOPS_U32,     8, uint32_t,       DIAGOPS_IMPL_IF_U32,    DIAGOPS_IMPL_UINT_MATH(32), uint64_t,     DIAGOPS_U64) \
    X(a, b, u64,    DIAGOPS_U64,     9, uint64_t,       DIAGOPS_IMPL_IF_U64,    DIAGOPS_IMPL_UINT_MATH(64), uint64_t,     DIAGOPS_U64) \
    X(a, b, f16,    DIAGOPS_F16,    10, diagops_f16,    DIAGOPS_IMPL_IF_F16,    DIAGOPS_IMPL_F16_MATH,      float,        DIAGOPS_F32) \
    X(a, b, bf16,   DIAGOPS_BF16,   11, diagops_bf16,   DIAGOPS_IMPL_IF_BF16,   DIAGOPS_IMPL_BF16_MATH,     float,        DIAGOPS_F32) \
    X(a, b, f32,    DIAGOPS_F32,    12, float,          DIAGOPS_IMPL_IF_F32,    DIAGOPS_IMPL_F32_MATH,      float,        DIAGOPS_F32) \
    X(a, b, f64,    DIAGOPS_F64,    13, double,         DIAGOPS_IMPL_IF_F64,    DIAGOPS_IMPL_F64_MATH,      double,       DIAGOPS_F64) \
    X(a, b, c64,    DIAGOPS_C64,    14, diagops_c64,    DIAGOPS_IMPL_IF_C64,    DIAGOPS_IMPL_C64_MATH,      diagops_c64,  DIAGOPS_C64) \
    X(a, b, c128,   DIAGOPS_C128,   15, diagops_c128,   DIAGOPS_IMPL_IF_C128,   DIAGOPS_IMPL_C128_MATH,     diagops_c128, DIAGOPS_C128) \
    X(a, b, f8e4m3, DIAGOPS_F8E4M3, 16, diagops_f8e4m3, DIAGOPS_IMPL_IF_F8E4M3, DIAGOPS_IMPL_E4M3_MATH,     float,        DIAGOPS_F32) \
    X(a, b, f8e5m2, DIAGOPS_F8E5M2, 17, diagops_f8e5m2, DIAGOPS_IMPL_IF_F8E5M2, DIAGOPS_IMPL_E5M2_MATH,     float,        DIAGOPS_F32)
/* clang-format on */

/* DIAGOPS_F32 and its kin. 0 is no type, so that a forgotten field is an error. */
typedef int32_t diagops_dtype;
#define DIAGOPS_IMPL_ENUMERATOR(a, b, suffix, dtype, value, ...) dtype = (value),
enum { DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_ENUMERATOR, ~, ~) DIAGOPS_IMPL_DTYPE_END };

/* Bit w is set if the build has a type of w bytes. */
#define DIAGOPS_IMPL_WIDTH_BIT(a, b, suffix, dtype, value, T, IF, ...) IF(| 1 << sizeof(T))
enum { DIAGOPS_IMPL_WIDTHS = 0 DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_WIDTH_BIT, ~, ~) };

typedef struct {
    uint8_t width; /* in bytes */
    uint8_t kind, size, fraction;
    bool finite;
    uint8_t dlpack_code, sum;
    bool enabled;
} diagops_impl_traits;

/* A row whose arithmetic is missing, or is that of a type of another size, does not compile. */
#define DIAGOPS_IMPL_MATH_OF(T, kind, size, ...)                                                                       \
    sizeof(char[8 * sizeof(T) == ((kind) == DIAGOPS_IMPL_COMPLEX ? 2 * (size) : (size)) ? (int)sizeof(T) : -1]), kind, \
        size, __VA_ARGS__
#define DIAGOPS_IMPL_EXPAND(...) __VA_ARGS__
#define DIAGOPS_IMPL_TRAITS(a, b, suffix, dtype, value, T, IF, math, Sum, sum) \
    {DIAGOPS_IMPL_EXPAND(DIAGOPS_IMPL_MATH_OF DIAGOPS_IMPL_EXPAND((T, math))), sum, IF(true ||) false},

/* For an unknown dtype, a row of zeros. */
DIAGOPS_IMPL_INLINE const diagops_impl_traits *diagops_impl_traits_of(diagops_dtype dtype) {
    static const diagops_impl_traits table[] = {
        {0, 0, 0, 0, false, 0, 0, false},
        DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_TRAITS, ~, ~)
    };
    return &table[dtype > 0 && dtype < DIAGOPS_IMPL_DTYPE_END ? dtype : 0];
}

#define DIAGOPS_IMPL_TYPE_NAME(a, b, suffix, ...) #suffix,

DIAGOPS_IMPL_INLINE const char *diagops_impl_type_name(diagops_dtype dtype) {
    static const char names[][8] = { "unknown", DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_TYPE_NAME, ~, ~) };
    return names[dtype > 0 && dtype < DIAGOPS_IMPL_DTYPE_END ? dtype : 0];
}

DIAGOPS_IMPL_INLINE int64_t diagops_impl_width(diagops_dtype dtype) {
    return diagops_impl_traits_of(dtype)->width;
}

/* The format of a floating-point type, or of a complex type's parts. */
DIAGOPS_IMPL_INLINE diagops_impl_format diagops_impl_part_format(diagops_dtype dtype) {
    return diagops_impl_format_of(diagops_impl_traits_of(dtype)->size, diagops_impl_traits_of(dtype)->fraction,
                                  diagops_impl_traits_of(dtype)->finite);
}

static inline double diagops_impl_lowest(diagops_dtype dtype) {
    const diagops_impl_format format = diagops_impl_part_format(dtype);
    if (diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_SIGNED) return -(double)((uint64_t)1 << (format.size - 1));
    if (format.fraction == 0) return 0.0;
    return format.size == 64 ? -diagops_impl_double_of(diagops_impl_largest(format))
                             : -(double)diagops_impl_to_float((uint32_t)diagops_impl_largest(format), format);
}

/* The size of an element in bytes, or 0 for an unknown type. */
DIAGOPS_IMPL_API size_t diagops_dtype_size(diagops_dtype dtype)
    DIAGOPS_IMPL_BODY({ return (size_t)diagops_impl_width(dtype); });

/* The type's suffix, such as "f32", or "unknown". */
DIAGOPS_IMPL_API const char *diagops_dtype_name(diagops_dtype dtype)
    DIAGOPS_IMPL_BODY({ return diagops_impl_type_name(dtype); });

/* The lowest finite value of the type, or of a complex type's parts: a finite value to write in place of a masked
 * score. Added to a score, it can overflow. It is 0 for bool, unsigned and unknown types. */
DIAGOPS_IMPL_API double diagops_dtype_lowest(diagops_dtype dtype)
    DIAGOPS_IMPL_BODY({ return diagops_impl_lowest(dtype); });

DIAGOPS_IMPL_END

#endif
