/* What the headers ask of the compiler. Every request has a plain C99 fallback. */
#ifndef DIAGOPS_COMPILER_H
#define DIAGOPS_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* INLINE marks code that must see its caller's constants, above all the element width. OUTLINE marks code of which a
 * translation unit should hold one copy, however many calls it makes. An unoptimised build gets neither: forced
 * inlining would only grow its stack frames, and it would emit every static function, used or not. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_INLINE static inline __attribute__((always_inline))
#define DIAGOPS_IMPL_OUTLINE static __attribute__((noinline, unused))
#define DIAGOPS_IMPL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#else
#define DIAGOPS_IMPL_INLINE static inline
#define DIAGOPS_IMPL_OUTLINE static inline
#define DIAGOPS_IMPL_LIKELY(condition) (condition)
#endif

/* Says that a function only keeps its pointer parameter `n`. GCC takes a pointer to const for a read, and would warn of
 * a destination that is not initialised yet. */
#if defined(__GNUC__) && __GNUC__ >= 11 && !defined(__clang__)
#define DIAGOPS_IMPL_UNREAD(n) __attribute__((access(none, n)))
#else
#define DIAGOPS_IMPL_UNREAD(n)
#endif

/* Hides a variable's value from the optimiser, so that what is computed from it stays where it is written. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_HIDE(variable) __asm__ __volatile__("" : "+r"(variable))
#else
#define DIAGOPS_IMPL_HIDE(variable) (void)(variable)
#endif

/* Goes before a loop of at most 32 turns whose count is a constant after inlining. -O2 would leave it rolled. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_UNROLL _Pragma("GCC unroll 32")
#else
#define DIAGOPS_IMPL_UNROLL
#endif

/* These two enclose each header's code, and silence what is nothing for the user to mend. The code is C, and so casts
 * as C does. Some flags keep Clang from unrolling a loop. GCC sees the paths for long runs inlined beside a small
 * array, and warns of their accesses, though the array's shape never takes them. */
#ifdef __GNUC__
#define DIAGOPS_IMPL_PRAGMA(words) _Pragma(#words)
#define DIAGOPS_IMPL_IGNORE(warning) DIAGOPS_IMPL_PRAGMA(GCC diagnostic ignored warning)
#ifdef __clang__
#define DIAGOPS_IMPL_NOISE DIAGOPS_IMPL_IGNORE("-Wpass-failed")
#else
#define DIAGOPS_IMPL_NOISE                                                                      \
    DIAGOPS_IMPL_IGNORE("-Wpragmas") /* for the warnings that this version or language lacks */ \
    DIAGOPS_IMPL_IGNORE("-Warray-bounds")                                                       \
    DIAGOPS_IMPL_IGNORE("-Wstringop-overflow") DIAGOPS_IMPL_IGNORE("-Wstringop-overread")
#endif
#define DIAGOPS_IMPL_BEGIN _Pragma("GCC diagnostic push") DIAGOPS_IMPL_NOISE DIAGOPS_IMPL_IGNORE("-Wold-style-cast")
#define DIAGOPS_IMPL_END _Pragma("GCC diagnostic pop")
#else
#define DIAGOPS_IMPL_BEGIN
#define DIAGOPS_IMPL_END
#endif

#endif
