/* How one template becomes all the forms of a matrix call. A template is a macro
 *
 *     TEMPLATE(name, dtype, M, T, Sum)
 *
 * that defines one function. M and T are both the element type: M marks the argument from which C++ deduces it.
 * Sum is the type of a trace. DIAGOPS_IMPL_DEFINE(diagops_tril, TEMPLATE) then makes
 *
 *     diagops_tril_f32, ...                    for each type of the build
 *     diagops_impl_long_diagops_tril, ...      in C11, for the integer types that may have no suffix of their own
 *     template <class M> diagops_tril          in C++11  */
#ifndef DIAGOPS_IMPL_RUN_DEFINE_H
#define DIAGOPS_IMPL_RUN_DEFINE_H

#include "../../dtypes.h"

#include <limits.h>

/* int64_t is one of long and long long, and a pointer to the other is not compatible with it; so with char, and on
 * some targets with int. X gets a and b, then: name, C type, the switch and dtype of its size and sign, trace type. */
#if CHAR_MIN < 0
#define DIAGOPS_IMPL_CHAR(X, a, b) X(a, b, char, char, DIAGOPS_IMPL_IF_I8, DIAGOPS_I8, int64_t)
#else
#define DIAGOPS_IMPL_CHAR(X, a, b) X(a, b, char, char, DIAGOPS_IMPL_IF_U8, DIAGOPS_U8, uint64_t)
#endif
#if LONG_MAX == INT32_MAX
#define DIAGOPS_IMPL_LONGS(X, a, b)                                     \
    X(a, b, int, int, DIAGOPS_IMPL_IF_I32, DIAGOPS_I32, int64_t)        \
    X(a, b, uint, unsigned, DIAGOPS_IMPL_IF_U32, DIAGOPS_U32, uint64_t) \
    X(a, b, long, long, DIAGOPS_IMPL_IF_I32, DIAGOPS_I32, int64_t)      \
    X(a, b, ulong, unsigned long, DIAGOPS_IMPL_IF_U32, DIAGOPS_U32, uint64_t)
#else
#define DIAGOPS_IMPL_LONGS(X, a, b)                                           \
    X(a, b, long, long, DIAGOPS_IMPL_IF_I64, DIAGOPS_I64, int64_t)            \
    X(a, b, ulong, unsigned long, DIAGOPS_IMPL_IF_U64, DIAGOPS_U64, uint64_t) \
    X(a, b, llong, long long, DIAGOPS_IMPL_IF_I64, DIAGOPS_I64, int64_t)      \
    X(a, b, ullong, unsigned long long, DIAGOPS_IMPL_IF_U64, DIAGOPS_U64, uint64_t)
#endif
#define DIAGOPS_IMPL_ALIASES(X, a, b) DIAGOPS_IMPL_CHAR(X, a, b) DIAGOPS_IMPL_LONGS(X, a, b)

#define DIAGOPS_IMPL_SUFFIXED(name, TEMPLATE, suffix, dtype, value, T, IF, math, Sum, sum) \
    IF(TEMPLATE(DIAGOPS_IMPL_FORCED(name##_##suffix), dtype, T, T, Sum) DIAGOPS_IMPL_FRONT(name##_##suffix))

#if defined(__cplusplus) && (__cplusplus >= 201103L || defined(_MSC_VER))

extern "C++" {
/* An element type is looked up among the types of the build, and then among the aliases. */
template <class M>
struct diagops_impl_alias {
    static_assert(sizeof(M *) == 0, "diagops has no such element type in this build");
};
template <class M>
struct diagops_impl_type : diagops_impl_alias<M> {};
template <class M>
struct diagops_impl_type<const M> : diagops_impl_type<M> {
    static_assert(sizeof(M *) == 0, "diagops writes this matrix, and the destination is const");
};

#define DIAGOPS_IMPL_SPECIALISE(table, T, id, Sum, is_alias) \
    template <>                                              \
    struct table<T> {                                        \
        enum { dtype = (id), aliased = (is_alias) };         \
        typedef T value;                                     \
        typedef Sum sum;                                     \
    };
#define DIAGOPS_IMPL_CXX_TYPE(a, b, suffix, dtype, value, T, IF, math, Sum, sum) \
    IF(DIAGOPS_IMPL_SPECIALISE(diagops_impl_type, T, dtype, Sum, false))
#define DIAGOPS_IMPL_CXX_ALIAS(a, b, alias, T, IF, dtype, Sum) \
    IF(DIAGOPS_IMPL_SPECIALISE(diagops_impl_alias, T, dtype, Sum, true))
DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_CXX_TYPE, ~, ~)
DIAGOPS_IMPL_ALIASES(DIAGOPS_IMPL_CXX_ALIAS, ~, ~)

template <class M, class Dependent = M>
struct diagops_impl_unambiguous : diagops_impl_type<M> {};
template <class Dependent>
struct diagops_impl_unambiguous<uint16_t, Dependent> {
    static_assert(sizeof(Dependent) == 0,
                  "uint16_t may hold integers or half floats: call the function that ends in _u16, _f16 or _bf16");
};
template <class Dependent>
struct diagops_impl_unambiguous<void, Dependent> {
    static_assert(sizeof(Dependent *) == 0,
                  "diagops takes the type from the pointer: cast the void pointer to its element type");
};

/* M if `wanted`, and otherwise a type that no argument has. */
template <class M, bool wanted>
struct diagops_impl_only_if {
    typedef M type;
};
template <class M>
struct diagops_impl_only_if<M, false> {
    typedef diagops_impl_only_if type;
};
}

/* A template can have no DIAGOPS_IMPL_FRONT, so each type that it takes gets an overload that has one. */
#if DIAGOPS_IMPL_FRONTS
#define DIAGOPS_IMPL_OVERLOAD(name, TEMPLATE, own, T, dtype, Sum, wanted) \
    TEMPLATE(DIAGOPS_IMPL_FORCED(own), dtype, DIAGOPS_IMPL_ONLY_IF(T, wanted), T, Sum) DIAGOPS_IMPL_FRONT_AS(name, own)
#define DIAGOPS_IMPL_ONLY_IF(T, wanted) diagops_impl_only_if<T, wanted>::type
#define DIAGOPS_IMPL_TYPE_OVERLOAD(name, TEMPLATE, suffix, dtype, value, T, IF, math, Sum, sum) \
    IF(DIAGOPS_IMPL_OVERLOAD(name, TEMPLATE, diagops_impl_##suffix##_##name, T, dtype, Sum, (dtype) != DIAGOPS_U16))
#define DIAGOPS_IMPL_ALIAS_OVERLOAD(name, TEMPLATE, alias, T, IF, dtype, Sum)              \
    IF(DIAGOPS_IMPL_OVERLOAD(name, TEMPLATE, diagops_impl_##alias##_##name, T, dtype, Sum, \
                             diagops_impl_type<T>::aliased != 0))
#define DIAGOPS_IMPL_OVERLOADS(name, TEMPLATE)                     \
    DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_TYPE_OVERLOAD, name, TEMPLATE) \
    DIAGOPS_IMPL_ALIASES(DIAGOPS_IMPL_ALIAS_OVERLOAD, name, TEMPLATE)
#else
#define DIAGOPS_IMPL_OVERLOADS(name, TEMPLATE)
#endif

#define DIAGOPS_IMPL_UNSUFFIXED(name, TEMPLATE)                                                        \
    extern "C++" {                                                                                     \
    template <class M>                                                                                 \
    TEMPLATE(name, diagops_impl_unambiguous<M>::dtype, M, typename diagops_impl_unambiguous<M>::value, \
             typename diagops_impl_unambiguous<M>::sum)                                                \
    DIAGOPS_IMPL_OVERLOADS(name, TEMPLATE)                                                             \
    }

#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

#define DIAGOPS_IMPL_C11 1

/* What a refused pointer selects. None is a function, so the compiler's one complaint is a line that names the cause. A
 * static assertion would have to stand in a struct, where Clang takes no compound literal. */
extern const struct diagops_impl_uint16_t_needs_the_suffix_u16_f16_or_bf16
    *const diagops_impl_uint16_t_needs_the_suffix_u16_f16_or_bf16;
extern const struct diagops_impl_cast_the_void_pointer_to_its_element_type
    *const diagops_impl_cast_the_void_pointer_to_its_element_type;
extern const struct diagops_impl_pass_a_pointer_to_the_first_element_not_to_rows
    *const diagops_impl_pass_a_pointer_to_the_first_element_not_to_rows;
extern const struct diagops_impl_no_such_element_type_in_this_build
    *const diagops_impl_no_such_element_type_in_this_build;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */
#define DIAGOPS_IMPL_IF_TYPE(name, b, suffix, dtype, value, T, IF, ...) IF(T: name##_##suffix,)
#define DIAGOPS_IMPL_IF_ALIAS(name, b, alias, T, IF, ...) IF(T: diagops_impl_##alias##_##name,)
#define DIAGOPS_IMPL_IF_ROW(a, b, suffix, dtype, value, T, IF, ...) \
    IF(T *: diagops_impl_pass_a_pointer_to_the_first_element_not_to_rows, \
       const T *: diagops_impl_pass_a_pointer_to_the_first_element_not_to_rows,)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The element of a matrix pointer. That of a void pointer, which has none, is of a type of its own. */
#define DIAGOPS_IMPL_ELEMENT(matrix) *_Generic((matrix), \
    void *: &diagops_impl_cast_the_void_pointer_to_its_element_type, \
    const void *: &diagops_impl_cast_the_void_pointer_to_its_element_type, \
    default: (matrix))

/* The function for a matrix pointer: among the types of the build, and then among the aliases. */
#define DIAGOPS_IMPL_GENERIC(name, matrix) \
    _Generic(DIAGOPS_IMPL_ELEMENT(matrix), \
        uint16_t: diagops_impl_uint16_t_needs_the_suffix_u16_f16_or_bf16, \
        const struct diagops_impl_cast_the_void_pointer_to_its_element_type *: diagops_impl_cast_the_void_pointer_to_its_element_type, \
    default: _Generic(DIAGOPS_IMPL_ELEMENT(matrix), DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_IF_TYPE, name, ~) \
    default: _Generic(DIAGOPS_IMPL_ELEMENT(matrix), DIAGOPS_IMPL_ALIASES(DIAGOPS_IMPL_IF_ALIAS, name, ~) \
        DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_IF_ROW, ~, ~) \
    default: diagops_impl_no_such_element_type_in_this_build)))
/* clang-format on */
#define DIAGOPS_IMPL_ALIASED(name, TEMPLATE, alias, T, IF, dtype, Sum)                \
    IF(TEMPLATE(DIAGOPS_IMPL_FORCED(diagops_impl_##alias##_##name), dtype, T, T, Sum) \
           DIAGOPS_IMPL_FRONT(diagops_impl_##alias##_##name))
#define DIAGOPS_IMPL_UNSUFFIXED(name, TEMPLATE) DIAGOPS_IMPL_ALIASES(DIAGOPS_IMPL_ALIASED, name, TEMPLATE)

#else
#define DIAGOPS_IMPL_UNSUFFIXED(name, TEMPLATE)
#endif

#define DIAGOPS_IMPL_DEFINE(name, TEMPLATE)                   \
    DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_SUFFIXED, name, TEMPLATE) \
    DIAGOPS_IMPL_UNSUFFIXED(name, TEMPLATE)

#endif
