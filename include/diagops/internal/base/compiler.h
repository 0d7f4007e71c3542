/* What the headers ask of the compiler. Every request has a plain C99 fallback. */
#ifndef DIAGOPS_IMPL_BASE_COMPILER_H
#define DIAGOPS_IMPL_BASE_COMPILER_H

#include "mode.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* clang-cl has GCC's extensions, and does not define __GNUC__. */
#if defined(__GNUC__) || defined(__clang__)
#define DIAGOPS_IMPL_GNU 1
#else
#define DIAGOPS_IMPL_GNU 0
#endif

/* Elements move as bytes, which costs nothing only where the compiler expands these in place. Under -ffreestanding or
 * -fno-builtin it does so for its own names alone. */
#if DIAGOPS_IMPL_GNU
#define DIAGOPS_IMPL_MEMCPY __builtin_memcpy
#define DIAGOPS_IMPL_MEMMOVE __builtin_memmove
#define DIAGOPS_IMPL_MEMSET __builtin_memset
#else
#define DIAGOPS_IMPL_MEMCPY memcpy
#define DIAGOPS_IMPL_MEMMOVE memmove
#define DIAGOPS_IMPL_MEMSET memset
#endif

/* The address sanitizer keeps every job in memory. Nothing would fold, and forced inlining would only cost time. */
#if defined(__SANITIZE_ADDRESS__)
#define DIAGOPS_IMPL_SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DIAGOPS_IMPL_SANITIZED 1
#endif
#endif

#if DIAGOPS_IMPL_GNU && defined(__OPTIMIZE__) && !defined(__NO_INLINE__) && !defined(DIAGOPS_IMPL_SANITIZED)
#define DIAGOPS_IMPL_OPTIMISED 1
#else
#define DIAGOPS_IMPL_OPTIMISED 0
#endif

/* INLINE marks code that must see its caller's constants. OUTLINE marks code of which a translation unit should hold
 * one copy, however many calls it makes. An unoptimised build gets neither: forced inlining would only grow its stack
 * frames, and it would emit every static function, used or not. */
#if DIAGOPS_IMPL_OPTIMISED
#define DIAGOPS_IMPL_INLINE static inline __attribute__((always_inline))
#define DIAGOPS_IMPL_OUTLINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER) && !DIAGOPS_IMPL_GNU
#define DIAGOPS_IMPL_INLINE static __forceinline
#define DIAGOPS_IMPL_OUTLINE static inline __declspec(noinline)
#else
#define DIAGOPS_IMPL_INLINE static inline
#define DIAGOPS_IMPL_OUTLINE static inline
#endif

/* FRONT(name) gives an INLINE function its public name. GCC stops with an error where it cannot force a call
 * inline: through a pointer that it resolves late, or from a function with another target. Through an alias, it inlines
 * what it can and calls the rest. FORCED(name) is the name under which to define the function. */
#if DIAGOPS_IMPL_OPTIMISED && defined(__ELF__) && !defined(__clang__) && !defined(__CUDACC__) && !defined(__EDG__)
#define DIAGOPS_IMPL_FRONTS 1
#define DIAGOPS_IMPL_FORCED(name) name##_forced
#define DIAGOPS_IMPL_FRONT_AS(front, name)                                                            \
    static __typeof__(name##_forced) name##_forced __asm__(#name "_forced") __attribute__((noclone)); \
    static __typeof__(name##_forced) front __attribute__((alias(#name "_forced"), unused));
#define DIAGOPS_IMPL_FRONT(name) DIAGOPS_IMPL_FRONT_AS(name, name)
#else
#define DIAGOPS_IMPL_FRONTS 0
#define DIAGOPS_IMPL_FORCED(name) name
#define DIAGOPS_IMPL_FRONT(name)
#endif

/* KNOWN says whether a value is a constant, once all is inlined. */
#if DIAGOPS_IMPL_OPTIMISED
#define DIAGOPS_IMPL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define DIAGOPS_IMPL_KNOWN(value) __builtin_constant_p(value)
#else
#define DIAGOPS_IMPL_LIKELY(condition) (condition)
#define DIAGOPS_IMPL_KNOWN(value) 0
#endif

/* HIDE hides a variable's value from the optimiser, so that what is computed from it stays where it is written. */
#if DIAGOPS_IMPL_GNU && defined(__OPTIMIZE__)
#define DIAGOPS_IMPL_HIDE(variable) __asm__ __volatile__("" : "+r"(variable))
#else
#define DIAGOPS_IMPL_HIDE(variable) (void)(variable)
#endif

/* Whether the compiler assumes that no float is NaN, as under -ffast-math. It may then give any answer to a comparison
 * with NaN, make x - x zero, and even drop a test of a float's bits. KEEP_NAN hides a variable from such a compiler. */
#if (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#define DIAGOPS_IMPL_FINITE_MATH 1
#define DIAGOPS_IMPL_KEEP_NAN DIAGOPS_IMPL_HIDE
#else
#define DIAGOPS_IMPL_FINITE_MATH 0
#define DIAGOPS_IMPL_KEEP_NAN(variable) (void)(variable)
#endif

/* UNROLL goes before a loop of at most 32 turns whose count is a constant after inlining. -O2 would leave it rolled.
 * UNROLL_INNER is for a count that is a constant only once an outer loop is unrolled.
 *
 * Clang warns if it cannot do as it is asked, and no pragma reaches that warning in the user's function or at link
 * time. It may look at an inner loop too early, so it is not asked there, and decides by itself. Nor is it asked
 * under its sanitizer for undefined behaviour, whose checks hide the counts. */
#if DIAGOPS_IMPL_OPTIMISED && defined(__clang__)
#if __has_feature(undefined_behavior_sanitizer)
#define DIAGOPS_IMPL_UNROLL
#else
#define DIAGOPS_IMPL_UNROLL _Pragma("clang loop unroll(full)")
#endif
#define DIAGOPS_IMPL_UNROLL_INNER
#elif DIAGOPS_IMPL_OPTIMISED && __GNUC__ >= 8 && !defined(__NVCC__)
#define DIAGOPS_IMPL_UNROLL _Pragma("GCC unroll 32")
#define DIAGOPS_IMPL_UNROLL_INNER DIAGOPS_IMPL_UNROLL
#else
#define DIAGOPS_IMPL_UNROLL
#define DIAGOPS_IMPL_UNROLL_INNER
#endif

/* Goes before a plain loop. Under DIAGOPS_SMALL, Clang's vectors for 8-bit floats would take more than all of its
 * stack. */
#if DIAGOPS_SMALL && defined(__clang__)
#define DIAGOPS_IMPL_KEEP_SMALL _Pragma("clang loop vectorize(disable)")
#else
#define DIAGOPS_IMPL_KEEP_SMALL
#endif

/* Marks a kernel's job, which its stores never reach. Otherwise each store would make it read the job again. */
#if DIAGOPS_IMPL_GNU || defined(_MSC_VER)
#define DIAGOPS_IMPL_RESTRICT __restrict
#else
#define DIAGOPS_IMPL_RESTRICT
#endif

/* Says that a function only keeps its pointer parameter `n`. GCC takes a pointer to const for a read, and would warn of
 * a destination that is not initialised yet. */
#if defined(__GNUC__) && __GNUC__ >= 11 && !defined(__clang__)
#define DIAGOPS_IMPL_UNREAD(n) __attribute__((access(none, n)))
#else
#define DIAGOPS_IMPL_UNREAD(n)
#endif

/* Clang's analyzer does not read the table of signatures, and so would see a call use arrays that it has not set. */
#ifdef __clang_analyzer__
#define DIAGOPS_IMPL_PRESET(object) DIAGOPS_IMPL_MEMSET(object, 0, sizeof *(object))
#else
#define DIAGOPS_IMPL_PRESET(object) (void)(object)
#endif

/* The return type of a public call. */
#if DIAGOPS_NODISCARD && DIAGOPS_IMPL_GNU
#define DIAGOPS_IMPL_STATUS __attribute__((warn_unused_result)) diagops_status
#elif DIAGOPS_NODISCARD && defined(_MSC_VER)
#define DIAGOPS_IMPL_STATUS _Check_return_ diagops_status
#else
#define DIAGOPS_IMPL_STATUS diagops_status
#endif

/* These two enclose each header's code, and silence what is nothing for the user to mend. The code is C, and so casts
 * as C does; a definition is its own prototype; and floats are compared for equality on purpose. Some flags keep Clang
 * from unrolling a loop. GCC sees the paths for long runs inlined beside a small array, and warns of their accesses,
 * though the array's shape never takes them. */
#if DIAGOPS_IMPL_GNU
#define DIAGOPS_IMPL_PRAGMA(words) _Pragma(#words)
#define DIAGOPS_IMPL_IGNORE(warning) DIAGOPS_IMPL_PRAGMA(GCC diagnostic ignored warning)
/* clang-format off */
#ifdef __clang__
#define DIAGOPS_IMPL_NOISE DIAGOPS_IMPL_IGNORE("-Wpass-failed")
#else
#define DIAGOPS_IMPL_NOISE \
    DIAGOPS_IMPL_IGNORE("-Wpragmas") /* for the warnings that this version or language lacks */ \
    DIAGOPS_IMPL_IGNORE("-Wredundant-decls") /* these three for DIAGOPS_IMPL_FRONT */ \
    DIAGOPS_IMPL_IGNORE("-Wattributes") \
    DIAGOPS_IMPL_IGNORE("-Wmissing-attributes") \
    DIAGOPS_IMPL_IGNORE("-Wduplicated-branches") /* two thresholds may be equal on one CPU */ \
    DIAGOPS_IMPL_IGNORE("-Wstrict-overflow") /* which reports an optimisation, not a fault */ \
    DIAGOPS_IMPL_IGNORE("-Wmaybe-uninitialized") /* a job has only the arrays of its signature */ \
    DIAGOPS_IMPL_IGNORE("-Warray-bounds") \
    DIAGOPS_IMPL_IGNORE("-Wstringop-overflow") \
    DIAGOPS_IMPL_IGNORE("-Wstringop-overread")
#endif
#define DIAGOPS_IMPL_BEGIN \
    _Pragma("GCC diagnostic push") \
    DIAGOPS_IMPL_NOISE \
    DIAGOPS_IMPL_IGNORE("-Wold-style-cast") \
    DIAGOPS_IMPL_IGNORE("-Wmissing-prototypes") \
    DIAGOPS_IMPL_IGNORE("-Wmissing-declarations") \
    DIAGOPS_IMPL_IGNORE("-Wfloat-equal")
/* clang-format on */
#define DIAGOPS_IMPL_END _Pragma("GCC diagnostic pop")
#else
#define DIAGOPS_IMPL_BEGIN
#define DIAGOPS_IMPL_END
#endif

#endif
