/* Typed calls whose shapes, strides, bands and options are constants to the compiler. */
#ifndef CONSTANT_SHAPES_H
#define CONSTANT_SHAPES_H

#include "typed_calls.h"

/* A name; the suffix, dtype, C type and type of a trace; then the fields of a constant_shape. Each band holds diagonal
 * 0, and no two shapes have the same type and rows. */
/* clang-format off */
#define FIRST_SHAPE(X)                                                                                                 \
    X(padded,     _f32, DIAGOPS_F32, float,       float,        3,  3,   4,  1,   4,  1, DIAGOPS_K_MIN, 0,  0, 3)
#define OTHER_SMALL_SHAPES(X)                                                                                          \
    X(transposed, _f64, DIAGOPS_F64, double,      double,       7,  7,   1,  7,   7,  1,            -1, 2,  1, 4)      \
    X(odd,        _u8,  DIAGOPS_U8,  uint8_t,     uint64_t,     2,  5,  17,  3,   0,  2, 0, DIAGOPS_K_MAX, -1, 1)
#define FURTHER_SHAPES(X)                                                                                              \
    X(blocks,     _f32, DIAGOPS_F32, float,       float,        2,  3,   9,  1,   9,  1,            -1, 1,  1, 5)      \
    X(dense,      _f16, DIAGOPS_F16, diagops_f16, float,        2,  2,   2,  1,   2,  1,            -1, 0,  0, 2)      \
    X(flipped,    _c64, DIAGOPS_C64, diagops_c64, diagops_c64,  4,  4,  -1,  5,   4, -1,            -2, 1, -2, 7)
#define LARGER_SHAPE(X)                                                                                                \
    X(larger,     _f32, DIAGOPS_F32, float,       float,       21, 12,   1, 21,   1, 21,            -9, 3,  2, 5)
#define SMALL_SHAPES(X) FIRST_SHAPE(X) OTHER_SMALL_SHAPES(X)
/* With these, there is a shape for each kind of number. */
#define OTHER_NUMBERS(X)                                                                                               \
    X(logical,    _bool,   DIAGOPS_BOOL,   bool,           int64_t,      3, 3,  3, 1,  1, 3, -1, 1,  0, 6)             \
    X(integral,   _i32,    DIAGOPS_I32,    int32_t,        int64_t,      4, 4,  4, 1,  4, 1, -3, 0,  0, 2)             \
    X(eight_bits, _f8e4m3, DIAGOPS_F8E4M3, diagops_f8e4m3, float,        2, 3,  3, 1,  3, 1,  0, 1,  1, 8)             \
    X(truncated,  _bf16,   DIAGOPS_BF16,   diagops_bf16,   float,        3, 2,  1, 3,  1, 3, -1, 0, -1, 9)             \
    X(widest,     _c128,   DIAGOPS_C128,   diagops_c128,   diagops_c128, 3, 3,  3, 1,  3, 1,  0, 0,  0, 7)
/* clang-format on */

typedef struct {
    int64_t rows, cols;
    int64_t dst_row_stride, dst_col_stride, src_row_stride, src_col_stride;
    int64_t lo, hi;
    int64_t k;       /* for the calls that take one */
    int32_t variant; /* picks the options */
} constant_shape;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A stack is dense, and as wide as its alignment asks. */
ALWAYS_INLINE diagops_layout stack_of(const arguments *x, int64_t rows, int64_t cols) {
    const int64_t longest = rows < cols ? rows : cols;
    return diagops_row_major(x->hi - x->lo + 1, x->option == DIAGOPS_ALIGN_COLS   ? cols
                                                : x->option == DIAGOPS_ALIGN_ROWS ? rows
                                                                                  : longest);
}

/* Replaces all but the pointers and the elements with constants, for one matrix. */
ALWAYS_INLINE void fix_arguments(arguments *x, call_id call, constant_shape c) {
    const call_info *const info = &call_table[call];
    const int64_t cols = info->traits & SQUARE ? c.rows : c.cols;
    const bool stack = info->dst == STACK || info->src == STACK;
    x->lo = info->ks == 1 ? c.k : stack && c.lo < -c.rows ? -c.rows : c.lo;
    x->hi = stack && c.hi > cols ? cols : c.hi;
    x->option = info->options ? first_option(call) + c.variant % info->options : 0;
    x->uplo = c.variant % 2 + 1;
    x->dm = info->dst == STACK ? stack_of(x, c.rows, cols)
                               : diagops_strided(c.rows, cols, c.dst_row_stride, c.dst_col_stride);
    x->sm = info->src == STACK ? stack_of(x, c.rows, cols)
                               : diagops_strided(c.rows, cols, c.src_row_stride, c.src_col_stride);
}

/* The body of a call on a constant shape. `adjust` may change the arguments. */
#define CALL_ON(shape, tail, adjust, id, name, ...) \
    arguments fixed = *given;                       \
    const arguments *const x = &fixed;              \
    fix_arguments(&fixed, id, shape);               \
    adjust;                                         \
    return diagops_##name##tail(__VA_ARGS__)

/* The call as a function with its name after a prefix. It copies its scalars from bytes, as a wrapper in the style of
 * CBLAS does. */
#define BY_MEMCPY(prefix, shape, tail, T, adjust, id, name, ...) \
    diagops_status prefix##_##name(const arguments *given) {     \
        T a, b;                                                  \
        memcpy(&a, &given->a, sizeof a);                         \
        memcpy(&b, &given->b, sizeof b);                         \
        CALL_ON(shape, tail, adjust, id, name, __VA_ARGS__);     \
    }

/* The same, where the scalars are the parameters of a function that the compiler must keep. */
#define BY_VALUE(prefix, shape, tail, T, id, name, ...)                                               \
    __attribute__((noinline)) diagops_status prefix##_##name##_of(const arguments *given, T a, T b) { \
        (void)b;                                                                                      \
        CALL_ON(shape, tail, (void)0, id, name, __VA_ARGS__);                                         \
    }                                                                                                 \
    diagops_status prefix##_##name(const arguments *given) {                                          \
        return prefix##_##name##_of(given, given->a.as##tail, given->b.as##tail);                     \
    }

/* Lets a list of calls carry a macro and its first arguments in its `with`. */
#define SPREAD(...) __VA_ARGS__
#define APPLY(macro, ...) macro(__VA_ARGS__)
#define APPLY_SPREAD(...) APPLY(__VA_ARGS__)
#define DEFINE_CALL(with, ...) APPLY_SPREAD(SPREAD with, __VA_ARGS__)

/* Defines padded_tri and so on: every call on one matrix of a shape. */
#define CALLS_ON_ONE(shape, tail, dtype, T, Sum, ...)  \
    static const constant_shape shape = {__VA_ARGS__}; \
    TYPED_CALLS(DEFINE_CALL, (BY_MEMCPY, shape, shape, tail, T, (void)0), T, Sum, a, b)

#endif
