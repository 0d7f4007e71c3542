/* How one macro becomes all the typed forms of a matrix call. That macro is
 *
 *     CALL(name, dtype, WIDTH, KIND, M, T, Sum)
 *
 * and defines one function. WIDTH(route) and KIND(route) name the type's instance of a route (see instances.h). M and T
 * are both the element type: M marks the argument from which C++ deduces it. Sum is the type of a trace.
 * DGOP_DEFINE(diagops_tril, CALL) then makes
 *
 *     diagops_tril_f32, ...              for each type of the build
 *     dgop_long_diagops_tril, ...        in C11, for the built-in integer types that may have no suffix of their own
 *     template <class M> diagops_tril    in C++11  */
#ifndef DGOP_CALL_DEFINE_H
#define DGOP_CALL_DEFINE_H

#include "../../dtypes.h"

/* int64_t is one of long and long long, and a pointer to the other is not compatible with it; so with char, and on
 * some targets with int. X gets a and b, then a name and the C type. The rest is as for the dtype of that size and
 * sign: its switch, its dtype, the type of its trace, and its two instances. */
/* clang-format off */
#if CHAR_MIN < 0
#define DGOP_CHAR(X, a, b) X(a, b, char, char, DGOP_IF_I8, DIAGOPS_I8, int64_t, DGOP_WIDTH_1, DGOP_KIND_INT8)
#else
#define DGOP_CHAR(X, a, b) X(a, b, char, char, DGOP_IF_U8, DIAGOPS_U8, uint64_t, DGOP_WIDTH_1, DGOP_KIND_INT8)
#endif
#if LONG_MAX == INT32_MAX
#define DGOP_LONGS(X, a, b) \
    X(a, b, int,    int,                DGOP_IF_I32, DIAGOPS_I32, int64_t,  DGOP_WIDTH_4, DGOP_KIND_INT32) \
    X(a, b, uint,   unsigned,           DGOP_IF_U32, DIAGOPS_U32, uint64_t, DGOP_WIDTH_4, DGOP_KIND_INT32) \
    X(a, b, long,   long,               DGOP_IF_I32, DIAGOPS_I32, int64_t,  DGOP_WIDTH_4, DGOP_KIND_INT32) \
    X(a, b, ulong,  unsigned long,      DGOP_IF_U32, DIAGOPS_U32, uint64_t, DGOP_WIDTH_4, DGOP_KIND_INT32)
#else
#define DGOP_LONGS(X, a, b) \
    X(a, b, long,   long,               DGOP_IF_I64, DIAGOPS_I64, int64_t,  DGOP_WIDTH_8, DGOP_KIND_INT64) \
    X(a, b, ulong,  unsigned long,      DGOP_IF_U64, DIAGOPS_U64, uint64_t, DGOP_WIDTH_8, DGOP_KIND_INT64) \
    X(a, b, llong,  long long,          DGOP_IF_I64, DIAGOPS_I64, int64_t,  DGOP_WIDTH_8, DGOP_KIND_INT64) \
    X(a, b, ullong, unsigned long long, DGOP_IF_U64, DIAGOPS_U64, uint64_t, DGOP_WIDTH_8, DGOP_KIND_INT64)
#endif
/* clang-format on */
#define DGOP_BUILTIN_INTEGERS(X, a, b) DGOP_CHAR(X, a, b) DGOP_LONGS(X, a, b)

#define DGOP_SUFFIXED(name, CALL, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF(CALL(DGOP_INLINED_NAME(name##_##suffix), dtype, WIDTH, KIND, T, T, Sum) DGOP_ALIAS(name##_##suffix))

#if defined(__cplusplus) && (__cplusplus >= 201103L || defined(_MSC_VER))

#define DGOP_CXX11 1

extern "C++" {
/* An element type is looked up among the types of the build, and then among the built-in integers. */
template <class M>
struct dgop_builtin {
    static_assert(sizeof(M *) == 0, "diagops has no such element type in this build");
};
template <class M>
struct dgop_type : dgop_builtin<M> {};
template <class M>
struct dgop_type<const M> : dgop_type<M> {
    static_assert(sizeof(M *) == 0, "diagops writes this matrix, and the destination is const");
};

#define DGOP_SPECIALISE(table, T, id, Sum, builtin)    \
    template <>                                        \
    struct table<T> {                                  \
        enum { dtype = (id), is_builtin = (builtin) }; \
        typedef T value;                               \
        typedef Sum sum;                               \
    };
#define DGOP_CXX_TYPE(a, b, suffix, dtype, value, T, IF, math, Sum, sum, ...) \
    IF(DGOP_SPECIALISE(dgop_type, T, dtype, Sum, false))
#define DGOP_CXX_BUILTIN(a, b, word, T, IF, dtype, Sum, ...) IF(DGOP_SPECIALISE(dgop_builtin, T, dtype, Sum, true))
DGOP_TYPES(DGOP_CXX_TYPE, ~, ~)
DGOP_BUILTIN_INTEGERS(DGOP_CXX_BUILTIN, ~, ~)

template <class M, class Dependent = M>
struct dgop_unambiguous : dgop_type<M> {};
template <class Dependent>
struct dgop_unambiguous<uint16_t, Dependent> {
    static_assert(sizeof(Dependent) == 0,
                  "uint16_t may hold integers or half floats: call the function that ends in _u16, _f16 or _bf16");
};
template <class Dependent>
struct dgop_unambiguous<long double, Dependent> {
    static_assert(sizeof(Dependent) == 0, "long double is no element type of any diagops build");
};
template <class Dependent>
struct dgop_unambiguous<void, Dependent> {
    static_assert(sizeof(Dependent *) == 0,
                  "diagops takes the type from the pointer: cast the void pointer to its element type");
};

/* M if `wanted`, and otherwise a type that no argument has. */
template <class M, bool wanted>
struct dgop_only_if {
    typedef M type;
};
template <class M>
struct dgop_only_if<M, false> {
    typedef dgop_only_if type;
};
}

/* A template can have no DGOP_ALIAS, so each type that it takes gets an overload that has one. */
#if DGOP_HAS_ALIASES
#define DGOP_OVERLOAD(name, CALL, own, T, dtype, WIDTH, KIND, Sum, wanted) \
    CALL(DGOP_INLINED_NAME(own), dtype, WIDTH, KIND, DGOP_ONLY_IF(T, wanted), T, Sum) DGOP_ALIAS_AS(name, own)
#define DGOP_ONLY_IF(T, wanted) dgop_only_if<T, wanted>::type
#define DGOP_TYPE_OVERLOAD(name, CALL, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF(DGOP_OVERLOAD(name, CALL, dgop_##suffix##_##name, T, dtype, WIDTH, KIND, Sum, (dtype) != DIAGOPS_U16))
#define DGOP_BUILTIN_OVERLOAD(name, CALL, word, T, IF, dtype, Sum, WIDTH, KIND) \
    IF(DGOP_OVERLOAD(name, CALL, dgop_##word##_##name, T, dtype, WIDTH, KIND, Sum, dgop_type<T>::is_builtin != 0))
#define DGOP_OVERLOADS(name, CALL)             \
    DGOP_TYPES(DGOP_TYPE_OVERLOAD, name, CALL) \
    DGOP_BUILTIN_INTEGERS(DGOP_BUILTIN_OVERLOAD, name, CALL)
#else
#define DGOP_OVERLOADS(name, CALL)
#endif

/* A C++ template cannot paste names. It picks M's instance by constant conditions, which the compiler's front end
 * resolves, so the optimiser still sees one instance alone. */
#define DGOP_IF_M(candidate) (diagops_dtype) dgop_unambiguous<M>::dtype == (candidate)
#define DGOP_M_WIDTH(route, b, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF(DGOP_IF_M(dtype) ? &WIDTH(route) :)
#define DGOP_M_KIND(route, b, suffix, dtype, value, T, IF, math, Sum, sum, WIDTH, KIND) \
    IF(DGOP_IF_M(dtype) ? &KIND(route) :)
#define DGOP_WIDTH_OF_M(route) (DGOP_TYPES(DGOP_M_WIDTH, route, ~) nullptr)
#define DGOP_KIND_OF_M(route) (DGOP_TYPES(DGOP_M_KIND, route, ~) nullptr)

#define DGOP_UNSUFFIXED(name, CALL)                                                                                 \
    extern "C++" {                                                                                                  \
    template <class M>                                                                                              \
    CALL(name, dgop_unambiguous<M>::dtype, DGOP_WIDTH_OF_M, DGOP_KIND_OF_M, M, typename dgop_unambiguous<M>::value, \
         typename dgop_unambiguous<M>::sum)                                                                         \
    DGOP_OVERLOADS(name, CALL)                                                                                      \
    }

#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

#define DGOP_C11 1

/* What a refused pointer selects. None is a function, so the compiler's one complaint is a line that names the cause. A
 * static assertion would have to stand in a struct, where Clang takes no compound literal. */
extern const struct dgop_uint16_t_needs_the_suffix_u16_f16_or_bf16
    *const dgop_uint16_t_needs_the_suffix_u16_f16_or_bf16;
extern const struct dgop_cast_the_void_pointer_to_its_element_type
    *const dgop_cast_the_void_pointer_to_its_element_type;
extern const struct dgop_pass_a_pointer_to_the_first_element_not_to_rows
    *const dgop_pass_a_pointer_to_the_first_element_not_to_rows;
extern const struct dgop_long_double_is_no_element_type_of_any_build
    *const dgop_long_double_is_no_element_type_of_any_build;
extern const struct dgop_no_such_element_type_in_this_build *const dgop_no_such_element_type_in_this_build;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */
#define DGOP_IF_TYPE(name, b, suffix, dtype, value, T, IF, ...) IF(T: name##_##suffix,)
#define DGOP_IF_BUILTIN(name, b, word, T, IF, ...) IF(T: dgop_##word##_##name,)
#define DGOP_IF_ROW(a, b, suffix, dtype, value, T, IF, ...) \
    IF(T *: dgop_pass_a_pointer_to_the_first_element_not_to_rows, \
       const T *: dgop_pass_a_pointer_to_the_first_element_not_to_rows,)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The element of a matrix pointer. That of a void pointer, which has none, is of a type of its own. */
#define DGOP_ELEMENT(matrix) *_Generic((matrix), \
    void *: &dgop_cast_the_void_pointer_to_its_element_type, \
    const void *: &dgop_cast_the_void_pointer_to_its_element_type, \
    default: (matrix))

/* The function for a matrix pointer: among the types of the build, and then among the built-in integers. */
#define DGOP_GENERIC(name, matrix) \
    _Generic(DGOP_ELEMENT(matrix), \
        uint16_t: dgop_uint16_t_needs_the_suffix_u16_f16_or_bf16, \
        long double: dgop_long_double_is_no_element_type_of_any_build, \
        const struct dgop_cast_the_void_pointer_to_its_element_type *: dgop_cast_the_void_pointer_to_its_element_type, \
    default: _Generic(DGOP_ELEMENT(matrix), DGOP_TYPES(DGOP_IF_TYPE, name, ~) \
    default: _Generic(DGOP_ELEMENT(matrix), DGOP_BUILTIN_INTEGERS(DGOP_IF_BUILTIN, name, ~) \
        DGOP_TYPES(DGOP_IF_ROW, ~, ~) \
    default: dgop_no_such_element_type_in_this_build)))
/* clang-format on */
#define DGOP_FOR_BUILTIN(name, CALL, word, T, IF, dtype, Sum, WIDTH, KIND) \
    IF(CALL(DGOP_INLINED_NAME(dgop_##word##_##name), dtype, WIDTH, KIND, T, T, Sum) DGOP_ALIAS(dgop_##word##_##name))
#define DGOP_UNSUFFIXED(name, CALL) DGOP_BUILTIN_INTEGERS(DGOP_FOR_BUILTIN, name, CALL)

#else
#define DGOP_UNSUFFIXED(name, CALL)
#endif

#define DGOP_DEFINE(name, CALL)           \
    DGOP_TYPES(DGOP_SUFFIXED, name, CALL) \
    DGOP_UNSUFFIXED(name, CALL)

#endif
