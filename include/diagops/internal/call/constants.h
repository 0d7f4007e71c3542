/* How an unsuffixed call refuses a floating-point constant for a matrix of integers or bool. The language would convert
 * it in silence, and -INFINITY would become 0 or true.
 *
 * DGOP_REFUSE_FLOATS(name, ...) declares a twin of the call, from the types of its parameters after `dst`. Among them,
 * DGOP_SOURCE is the pointer to a source, and dgop_constant_1 and dgop_constant_2 are the constants. */
#ifndef DGOP_CALL_CONSTANTS_H
#define DGOP_CALL_CONSTANTS_H

#include "define.h"

#if defined(DGOP_CXX11)
/* In C++ the twin is an overload. It exists only for integers with a float among the constants, and then matches best.
 */
extern "C++" {
template <class Constant>
Constant &dgop_any();
/* A float, or a class that converts to one, can be negated and has no remainder. The first overload that is valid wins.
 */
template <class Constant>
constexpr auto dgop_is_float(Constant *, int, int) -> decltype((void)(-dgop_any<Constant>() % 2), true) {
    return false;
}
template <class Constant>
constexpr auto dgop_is_float(Constant *, int, long) -> decltype((void)-dgop_any<Constant>(), true) {
    return true;
}
constexpr bool dgop_is_float(const void *, long, long) {
    return false;
}
template <bool>
struct dgop_status_if {};
template <>
struct dgop_status_if<true> {
    typedef diagops_status type;
};
}
#define DGOP_IS_FLOAT_CONSTANT(Constant) dgop_is_float(static_cast<Constant *>(nullptr), 0, 0) /* NOLINT */
#define DGOP_SOURCE const typename dgop_type<M>::value *
#define DGOP_REFUSE_FLOATS(name, ...)                                                                                 \
    extern "C++" {                                                                                                    \
    template <class M, class dgop_constant_1 = int, class dgop_constant_2 = int, class = decltype(M() % 2)>           \
    typename dgop_status_if<DGOP_IS_FLOAT_CONSTANT(dgop_constant_1) || DGOP_IS_FLOAT_CONSTANT(dgop_constant_2)>::type \
    name(M *, __VA_ARGS__) {                                                                                          \
        static_assert(sizeof(M) == 0, "integers and bool take no floating-point constant");                           \
        return DIAGOPS_ERR_VALUE;                                                                                     \
    }                                                                                                                 \
    }

#elif defined(DGOP_C11) && DGOP_GNU && !defined(__clang_analyzer__) /* clang-tidy would warn of the pointer below */
/* In C a macro cannot pick out the constants, since a compound literal splits its arguments at each comma. So it also
 * passes them all to the twin, in a call that is never evaluated. The twin's constants have a type that takes any
 * integer and no float. For Clang that is a pointer, with the warning off. GCC would not convert bool to a pointer, and
 * gets a union of all integer types. To GCC, each width of a bit-field is such a type. */
/* clang-format off */
#ifdef __clang__
typedef struct dgop_integers_and_bool_take_no_floating_point_constant *dgop_constant_1;
#define DGOP_UNWARNED(call) \
    _Pragma("clang diagnostic push") DGOP_IGNORE("-Weverything") DGOP_IGNORE("-Wint-conversion") call \
    _Pragma("clang diagnostic pop")
#else
#define DGOP_FIELD(bits) long long : (bits); unsigned long long : (bits);
#define DGOP_3_FIELDS(bits) DGOP_FIELD(bits) DGOP_FIELD((bits) + 1) DGOP_FIELD((bits) + 2)
#define DGOP_9_FIELDS(bits) DGOP_3_FIELDS(bits) DGOP_3_FIELDS((bits) + 3) DGOP_3_FIELDS((bits) + 6)
__extension__ typedef union __attribute__((transparent_union, aligned(2 * sizeof(void *)))) { /* even under #pragma pack */
#ifdef __SIZEOF_INT128__
    __int128 dgop_i128; unsigned __int128 dgop_u128;
#endif
    long long dgop_ll; unsigned long long dgop_ull; long dgop_l; unsigned long dgop_ul; int dgop_i; unsigned dgop_u;
    short dgop_s; unsigned short dgop_us; signed char dgop_sc; unsigned char dgop_uc; char dgop_c; bool dgop_b;
    DGOP_9_FIELDS(1) DGOP_9_FIELDS(10) DGOP_9_FIELDS(19) DGOP_9_FIELDS(28) DGOP_9_FIELDS(37) DGOP_9_FIELDS(46)
    DGOP_9_FIELDS(55)
} dgop_constant_1;
#define DGOP_UNWARNED(call) __extension__ call
#endif

#define DGOP_SOURCE const void *
typedef dgop_constant_1 dgop_constant_2;
#define DGOP_TWIN(name) dgop_integers_and_bool_take_no_floating_point_constant_in_##name
#define DGOP_REFUSE_FLOATS(name, ...) extern int DGOP_TWIN(name)(const void *dst, __VA_ARGS__);
extern int dgop_takes_anything(const void *dst, ...);
#define DGOP_IF_INTEGER(element, twin) \
    _Generic(element, bool: twin, char: twin, signed char: twin, unsigned char: twin, short: twin, int: twin, \
        unsigned: twin, long: twin, unsigned long: twin, long long: twin, unsigned long long: twin, \
        default: dgop_takes_anything)

/* An unsuffixed call that has constants. */
#define DGOP_WITH_CONSTANTS(name, dst, ...) \
    _Generic(DGOP_UNWARNED(DGOP_IF_INTEGER(DGOP_ELEMENT(dst), DGOP_TWIN(name))(dst, __VA_ARGS__)), \
        default: DGOP_GENERIC(name, dst))(dst, __VA_ARGS__)
/* clang-format on */

#else
#define DGOP_REFUSE_FLOATS(name, ...)
#define DGOP_WITH_CONSTANTS(name, dst, ...) DGOP_GENERIC(name, dst)(dst, __VA_ARGS__)
#endif

#endif
