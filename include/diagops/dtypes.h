/* The element types: the one list from which the enum, the table of traits and every typed call are made. */
#ifndef DIAGOPS_DTYPES_H
#define DIAGOPS_DTYPES_H

#include "config.h"
#include "half.h"
#include "status.h"

DGOP_BEGIN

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

typedef int32_t dgop_category;
enum { DGOP_LOGIC = 1, DGOP_SIGNED, DGOP_UNSIGNED, DGOP_REAL, DGOP_COMPLEX };

/* A type's arithmetic, from which its loads, stores and rounding follow: its category, the size and fraction of a real
 * part in bits, whether it lacks infinity, and its DLPack code. */
/* clang-format off */
#define DGOP_BOOL_MATH        DGOP_LOGIC,     8,  0, false,  6
#define DGOP_INT_MATH(size)   DGOP_SIGNED, size,  0, false,  0
#define DGOP_UINT_MATH(size)  DGOP_UNSIGNED, size, 0, false, 1
#define DGOP_E4M3_MATH        DGOP_REAL,      8,  3, true,  10
#define DGOP_E5M2_MATH        DGOP_REAL,      8,  2, false, 12
#define DGOP_F16_MATH         DGOP_REAL,     16, 10, false,  2
#define DGOP_BF16_MATH        DGOP_REAL,     16,  7, false,  4
#define DGOP_F32_MATH         DGOP_REAL,     32, 23, false,  2
#define DGOP_F64_MATH         DGOP_REAL,     64, 52, false,  2
#define DGOP_C64_MATH         DGOP_COMPLEX,  32, 23, false,  5
#define DGOP_C128_MATH        DGOP_COMPLEX,  64, 52, false,  5

/* X gets a and b, then: suffix, dtype, its value, C type, switch, arithmetic, the C type and dtype of a trace,
 * and the macros that name its instances of the templates (see internal/call/instances.h).
 * Values count up from 1. X must paste or quote the suffix at once: passed on, `bool` turns into `_Bool`. */
#define DGOP_TYPES(X, a, b) \
    X(a, b, bool,   DIAGOPS_BOOL,    1, bool,           DGOP_IF_BOOL,   DGOP_BOOL_MATH,     int64_t,      DIAGOPS_I64,  DGOP_WIDTH_1,  DGOP_KIND_BOOL) \
    X(a, b, i8,     DIAGOPS_I8,      2, int8_t,         DGOP_IF_I8,     DGOP_INT_MATH(8),   int64_t,      DIAGOPS_I64,  DGOP_WIDTH_1,  DGOP_KIND_INT8) \
    X(a, b, i16,    DIAGOPS_I16,     3, int16_t,        DGOP_IF_I16,    DGOP_INT_MATH(16),  int64_t,      DIAGOPS_I64,  DGOP_WIDTH_2,  DGOP_KIND_INT16) \
    X(a, b, i32,    DIAGOPS_I32,     4, int32_t,        DGOP_IF_I32,    DGOP_INT_MATH(32),  int64_t,      DIAGOPS_I64,  DGOP_WIDTH_4,  DGOP_KIND_INT32) \
    X(a, b, i64,    DIAGOPS_I64,     5, int64_t,        DGOP_IF_I64,    DGOP_INT_MATH(64),  int64_t,      DIAGOPS_I64,  DGOP_WIDTH_8,  DGOP_KIND_INT64) \
    X(a, b, u8,     DIAGOPS_U8,      6, uint8_t,        DGOP_IF_U8,     DGOP_UINT_MATH(8),  uint64_t,     DIAGOPS_U64,  DGOP_WIDTH_1,  DGOP_KIND_INT8) \
    X(a, b, u16,    DIAGOPS_U16,     7, uint16_t,       DGOP_IF_U16,    DGOP_UINT_MATH(16), uint64_t,     DIAGOPS_U64,  DGOP_WIDTH_2,  DGOP_KIND_INT16) \
    X(a, b, u32,    DIAGOPS_U32,     8, uint32_t,       DGOP_IF_U32,    DGOP_UINT_MATH(32), uint64_t,     DIAGOPS_U64,  DGOP_WIDTH_4,  DGOP_KIND_INT32) \
    X(a, b, u64,    DIAGOPS_U64,     9, uint64_t,       DGOP_IF_U64,    DGOP_UINT_MATH(64), uint64_t,     DIAGOPS_U64,  DGOP_WIDTH_8,  DGOP_KIND_INT64) \
    X(a, b, f16,    DIAGOPS_F16,    10, diagops_f16,    DGOP_IF_F16,    DGOP_F16_MATH,      float,        DIAGOPS_F32,  DGOP_WIDTH_2,  DGOP_KIND_F16) \
    X(a, b, bf16,   DIAGOPS_BF16,   11, diagops_bf16,   DGOP_IF_BF16,   DGOP_BF16_MATH,     float,        DIAGOPS_F32,  DGOP_WIDTH_2,  DGOP_KIND_BF16) \
    X(a, b, f32,    DIAGOPS_F32,    12, float,          DGOP_IF_F32,    DGOP_F32_MATH,      float,        DIAGOPS_F32,  DGOP_WIDTH_4,  DGOP_KIND_F32) \
    X(a, b, f64,    DIAGOPS_F64,    13, double,         DGOP_IF_F64,    DGOP_F64_MATH,      double,       DIAGOPS_F64,  DGOP_WIDTH_8,  DGOP_KIND_F64) \
    X(a, b, c64,    DIAGOPS_C64,    14, diagops_c64,    DGOP_IF_C64,    DGOP_C64_MATH,      diagops_c64,  DIAGOPS_C64,  DGOP_WIDTH_8,  DGOP_KIND_C64) \
    X(a, b, c128,   DIAGOPS_C128,   15, diagops_c128,   DGOP_IF_C128,   DGOP_C128_MATH,     diagops_c128, DIAGOPS_C128, DGOP_WIDTH_16, DGOP_KIND_C128) \
    X(a, b, f8e4m3, DIAGOPS_F8E4M3, 16, diagops_f8e4m3, DGOP_IF_F8E4M3, DGOP_E4M3_MATH,     float,        DIAGOPS_F32,  DGOP_WIDTH_1,  DGOP_KIND_F8E4M3) \
    X(a, b, f8e5m2, DIAGOPS_F8E5M2, 17, diagops_f8e5m2, DGOP_IF_F8E5M2, DGOP_E5M2_MATH,     float,        DIAGOPS_F32,  DGOP_WIDTH_1,  DGOP_KIND_F8E5M2)
/* clang-format on */

/* DIAGOPS_F32 and its kin. 0 is no type, so that a forgotten field is an error. */
typedef int32_t diagops_dtype;
#define DGOP_ENUMERATOR(a, b, suffix, dtype, value, ...) dtype = (value),
enum { DGOP_TYPES(DGOP_ENUMERATOR, ~, ~) DGOP_DTYPE_END };

typedef struct {
    uint8_t width; /* in bytes */
    uint8_t category, size, fraction;
    bool finite;
    uint8_t dlpack_code, sum;
    bool enabled;
} dgop_traits;

/* A row whose arithmetic is missing, or is that of a type of another size, does not compile. */
#define DGOP_MATH_OF(T, category, size, ...)                                                                           \
    sizeof(char[8 * sizeof(T) == ((category) == DGOP_COMPLEX ? 2 * (size) : (size)) ? (int)sizeof(T) : -1]), category, \
        size, __VA_ARGS__
#define DGOP_EXPAND(...) __VA_ARGS__
#define DGOP_TRAITS(a, b, suffix, dtype, value, T, IF, math, Sum, sum, ...) \
    {DGOP_EXPAND(DGOP_MATH_OF DGOP_EXPAND((T, math))), sum, IF(true ||) false},

/* For an unknown dtype, a row of zeros. */
DGOP_INLINE const dgop_traits *dgop_traits_of(diagops_dtype dtype) {
    static const dgop_traits table[] = { {0, 0, 0, 0, false, 0, 0, false}, DGOP_TYPES(DGOP_TRAITS, ~, ~) };
    return &table[(uint32_t)dtype < DGOP_DTYPE_END ? dtype : 0];
}

#define DGOP_TYPE_NAME(a, b, suffix, ...) #suffix,

DGOP_INLINE const char *dgop_type_name(diagops_dtype dtype) {
    static const char names[][8] = { "unknown", DGOP_TYPES(DGOP_TYPE_NAME, ~, ~) };
    return names[(uint32_t)dtype < DGOP_DTYPE_END ? dtype : 0];
}

DGOP_INLINE int64_t dgop_width(diagops_dtype dtype) {
    return dgop_traits_of(dtype)->width;
}

/* The format of a floating-point type, or of a complex type's parts. */
DGOP_INLINE dgop_format dgop_part_format(diagops_dtype dtype) {
    return dgop_format_of(dgop_traits_of(dtype)->size, dgop_traits_of(dtype)->fraction, dgop_traits_of(dtype)->finite);
}

static inline double dgop_lowest(diagops_dtype dtype) {
    const dgop_format format = dgop_part_format(dtype);
    if (dgop_traits_of(dtype)->category == DGOP_SIGNED) return -(double)((uint64_t)1 << (format.size - 1));
    if (format.fraction == 0) return 0.0;
    return format.size == 64 ? -dgop_double_of(dgop_largest(format))
                             : -(double)dgop_to_float((uint32_t)dgop_largest(format), format);
}

/* The size of an element in bytes, or 0 for an unknown type. */
DGOP_API size_t diagops_dtype_size(diagops_dtype dtype) DGOP_BODY({ return (size_t)dgop_width(dtype); });

/* The type's suffix, such as "f32", or "unknown". */
DGOP_API const char *diagops_dtype_name(diagops_dtype dtype) DGOP_BODY({ return dgop_type_name(dtype); });

/* The lowest finite value of the type, or of a complex type's parts: a finite value to write in place of a masked
 * score. Added to a score, it can overflow. It is 0 for bool, unsigned and unknown types. */
DGOP_API double diagops_dtype_lowest(diagops_dtype dtype) DGOP_BODY({ return dgop_lowest(dtype); });

DGOP_END

#endif
