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

/* Goes before a loop of at most 32 turns whose count is a constant after inlining. -O2 would leave it rolled. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_UNROLL _Pragma("GCC unroll 32")
#else
#define DIAGOPS_IMPL_UNROLL
#endif

/* These two enclose each header's code. It is C, and so casts as C does; and if some flag keeps Clang from unrolling a
 * loop, that is nothing for the user to mend. */
#if defined(__clang__)
#define DIAGOPS_IMPL_BEGIN                                                                \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"") \
        _Pragma("GCC diagnostic ignored \"-Wpass-failed\"")
#define DIAGOPS_IMPL_END _Pragma("GCC diagnostic pop")
#elif defined(__cplusplus) && defined(__GNUC__)
#define DIAGOPS_IMPL_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"")
#define DIAGOPS_IMPL_END _Pragma("GCC diagnostic pop")
#else
#define DIAGOPS_IMPL_BEGIN
#define DIAGOPS_IMPL_END
#endif

#endif
