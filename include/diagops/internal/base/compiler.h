/* What the headers ask of the compiler. Every request has a plain C99 fallback. */
#ifndef DGOP_BASE_COMPILER_H
#define DGOP_BASE_COMPILER_H

#include "mode.h"

#include <float.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if INT_MAX < 2147483647 || DBL_MANT_DIG != 53
#error "diagops needs an int of at least 32 bits, and a double of 64 bits"
#endif

/* clang-cl has GCC's extensions, and does not define __GNUC__. */
#if defined(__GNUC__) || defined(__clang__)
#define DGOP_GNU 1
#else
#define DGOP_GNU 0
#endif

/* Elements move as bytes, which costs nothing only where the compiler expands these in place. Under -ffreestanding or
 * -fno-builtin it does so for its own names alone. */
#if DGOP_GNU
#define DGOP_MEMCPY __builtin_memcpy
#define DGOP_MEMMOVE __builtin_memmove
#define DGOP_MEMSET __builtin_memset
#else
#include <string.h>
#define DGOP_MEMCPY memcpy
#define DGOP_MEMMOVE memmove
#define DGOP_MEMSET memset
#endif

/* The address sanitizer keeps every job in memory. Nothing would fold, and forced inlining would only cost time. */
#if defined(__SANITIZE_ADDRESS__)
#define DGOP_SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DGOP_SANITIZED 1
#endif
#endif

#if DGOP_GNU && defined(__OPTIMIZE__) && !defined(__NO_INLINE__) && !defined(DGOP_SANITIZED)
#define DGOP_OPTIMISED 1
#else
#define DGOP_OPTIMISED 0
#endif

/* INLINE marks code that must see its caller's constants. OUTLINE marks code of which a translation unit should hold
 * one copy, however many calls it makes. An unoptimised build gets neither: forced inlining would only grow its stack
 * frames, and it would emit every static function, used or not. */
#if DGOP_OPTIMISED
#define DGOP_INLINE static inline __attribute__((always_inline))
#define DGOP_OUTLINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER) && !DGOP_GNU
#define DGOP_INLINE static __forceinline
#define DGOP_OUTLINE static inline __declspec(noinline)
#else
#define DGOP_INLINE static inline
#define DGOP_OUTLINE static inline
#endif

/* RARE is OUTLINE for code that few calls reach, and that is better small than fast. */
#if DGOP_OPTIMISED
#define DGOP_RARE DGOP_OUTLINE __attribute__((cold))
#else
#define DGOP_RARE DGOP_OUTLINE
#endif

/* ALIAS(name) gives an INLINE function its public name. GCC stops with an error where it cannot force a call
 * inline: through a pointer that it resolves late, or from a function with another target. Through an alias, it inlines
 * what it can and calls the rest. INLINED_NAME(name) is the name under which to define the function. */
#if DGOP_OPTIMISED && defined(__ELF__) && !defined(__clang__) && !defined(__CUDACC__) && !defined(__EDG__)
#define DGOP_HAS_ALIASES 1
#define DGOP_INLINED_NAME(name) __attribute__((noclone)) name##_forced
#ifdef __cplusplus /* An alias names its target as the assembler does. */
#define DGOP_UNMANGLED(name) static __typeof__(name) name __asm__(#name);
#else
#define DGOP_UNMANGLED(name)
#endif
#define DGOP_ALIAS_AS(alias_name, name) \
    DGOP_UNMANGLED(name##_forced)       \
    static __typeof__(name##_forced) alias_name __attribute__((alias(#name "_forced"), unused));
#define DGOP_ALIAS(name) DGOP_ALIAS_AS(name, name)
#else
#define DGOP_HAS_ALIASES 0
#define DGOP_INLINED_NAME(name) name
#define DGOP_ALIAS(name)
#endif

/* KNOWN says whether a value is a constant, once all is inlined. ASSUME states what the compiler cannot derive. */
#if DGOP_OPTIMISED
#define DGOP_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define DGOP_KNOWN(value) __builtin_constant_p(value)
#define DGOP_ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#else
#define DGOP_LIKELY(condition) (condition)
#define DGOP_KNOWN(value) 0
#define DGOP_ASSUME(condition) (void)0
#endif

/* HIDE hides a variable's value from the optimiser, so that what is computed from it stays where it is written. */
#if DGOP_GNU && defined(__OPTIMIZE__)
#define DGOP_HIDE(variable) __asm__ __volatile__("" : "+r"(variable))
#else
#define DGOP_HIDE(variable) (void)(variable)
#endif

/* Whether the compiler assumes that no float is NaN, as under -ffast-math. It may then give any answer to a comparison
 * with NaN, make x - x zero, and even drop a test of a float's bits. KEEP_NAN hides a variable from such a compiler. */
#if (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#define DGOP_FINITE_MATH 1
#define DGOP_KEEP_NAN DGOP_HIDE
#else
#define DGOP_FINITE_MATH 0
#define DGOP_KEEP_NAN(variable) (void)(variable)
#endif

/* UNROLL goes before a loop of at most 32 iterations whose count is a constant after inlining. -O2 would leave it
 * rolled. UNROLL_INNER is for a count that is a constant only once an outer loop is unrolled.
 *
 * Clang warns if it cannot do as it is asked, and no pragma reaches that warning in the user's function or at link
 * time. It may look at an inner loop too early, so it is not asked there, and decides by itself. Nor is it asked
 * under its sanitizer for undefined behaviour, whose checks hide the counts. */
#if DGOP_OPTIMISED && defined(__clang__)
#if __has_feature(undefined_behavior_sanitizer)
#define DGOP_UNROLL
#else
#define DGOP_UNROLL _Pragma("clang loop unroll(full)")
#endif
#define DGOP_UNROLL_INNER
#elif DGOP_OPTIMISED && __GNUC__ >= 8 && !defined(__NVCC__)
#define DGOP_UNROLL _Pragma("GCC unroll 32")
#define DGOP_UNROLL_INNER DGOP_UNROLL
#else
#define DGOP_UNROLL
#define DGOP_UNROLL_INNER
#endif

/* GCC unrolls before it finds that a shape is no constant. Hiding the count of a loop for constants spares that time.
 */
#if DGOP_GNU && !defined(__clang__)
#define DGOP_UNROLLS_DEAD_CODE 1
#else
#define DGOP_UNROLLS_DEAD_CODE 0
#endif

/* Goes before a plain loop. Under DIAGOPS_SMALL, Clang's vectors for 8-bit floats would take more than all of its
 * stack. */
#if DIAGOPS_SMALL && defined(__clang__)
#define DGOP_KEEP_SMALL _Pragma("clang loop vectorize(disable)")
#else
#define DGOP_KEEP_SMALL
#endif

/* Whether work in place needs a loop of its own. Clang would find that the two arrays overlap, and use no vectors. */
#ifdef __clang__
#define DGOP_IN_PLACE_LOOPS 1
#else
#define DGOP_IN_PLACE_LOOPS 0
#endif

/* INDEPENDENT stands before a loop whose iterations share no element, and spares GCC's tests for overlap. */
#if DGOP_OPTIMISED && __GNUC__ >= 8 && !defined(__clang__) && !defined(__NVCC__)
#define DGOP_INDEPENDENT _Pragma("GCC ivdep")
#else
#define DGOP_INDEPENDENT
#endif

/* KEEP_LOOP stands before a loop of constant length that is to be vectorised. Clang would unroll it first, and then
 * fail to. */
#if DGOP_OPTIMISED && defined(__clang__)
#define DGOP_KEEP_LOOP _Pragma("clang loop unroll(disable)")
#else
#define DGOP_KEEP_LOOP
#endif

/* Marks a kernel's job, which its stores never reach. Otherwise each store would make it read the job again. */
#if DGOP_GNU || defined(_MSC_VER)
#define DGOP_RESTRICT __restrict
#else
#define DGOP_RESTRICT
#endif

/* Says that a function's result follows from its arguments alone. A call then makes the compiler forget nothing. */
#if DGOP_GNU
#define DGOP_CONST __attribute__((const))
#else
#define DGOP_CONST
#endif

/* Says that a function only keeps its pointer parameter `n`. GCC takes a pointer to const for a read, and would warn of
 * a destination that is not initialised yet. */
#if defined(__GNUC__) && __GNUC__ >= 11 && !defined(__clang__)
#define DGOP_UNREAD(n) __attribute__((access(none, n)))
#else
#define DGOP_UNREAD(n)
#endif

/* Clang's analyzer does not read the table of signatures, and so would see a call use arrays that it has not set. */
#ifdef __clang_analyzer__
#define DGOP_PRESET(object) DGOP_MEMSET(object, 0, sizeof *(object))
#else
#define DGOP_PRESET(object) (void)(object)
#endif

/* The return type of a public call. */
#if DIAGOPS_NODISCARD && DGOP_GNU
#define DGOP_STATUS __attribute__((warn_unused_result)) diagops_status
#elif DIAGOPS_NODISCARD && defined(_MSC_VER)
#define DGOP_STATUS _Check_return_ diagops_status
#else
#define DGOP_STATUS diagops_status
#endif

/* These two enclose each header's code, and silence what is nothing for the user to mend. The code is C, and so casts
 * as C does; a definition is its own prototype; and floats are compared for equality on purpose. Some flags keep Clang
 * from unrolling a loop. GCC sees the paths for long runs inlined beside a small array, and warns of their accesses,
 * though the array's shape never takes them. */
#if DGOP_GNU
#define DGOP_PRAGMA(words) _Pragma(#words)
#define DGOP_IGNORE(warning) DGOP_PRAGMA(GCC diagnostic ignored warning)
/* clang-format off */
#ifdef __clang__
#define DGOP_NOISE DGOP_IGNORE("-Wpass-failed")
#else
#define DGOP_NOISE \
    DGOP_IGNORE("-Wpragmas") /* for the warnings that this version or language lacks */ \
    DGOP_IGNORE("-Wredundant-decls") /* these three for DGOP_ALIAS */ \
    DGOP_IGNORE("-Wattributes") \
    DGOP_IGNORE("-Wmissing-attributes") \
    DGOP_IGNORE("-Wduplicated-branches") /* two thresholds may be equal on one CPU */ \
    DGOP_IGNORE("-Wstrict-overflow") /* which reports an optimisation, not a fault */ \
    DGOP_IGNORE("-Wmaybe-uninitialized") /* a job has only the arrays of its signature */ \
    DGOP_IGNORE("-Warray-bounds") \
    DGOP_IGNORE("-Wstringop-overflow") \
    DGOP_IGNORE("-Wstringop-overread")
#endif
#define DGOP_BEGIN \
    _Pragma("GCC diagnostic push") \
    DGOP_NOISE \
    DGOP_IGNORE("-Wold-style-cast") \
    DGOP_IGNORE("-Wmissing-prototypes") \
    DGOP_IGNORE("-Wmissing-declarations") \
    DGOP_IGNORE("-Wfloat-equal")
/* clang-format on */
#define DGOP_END _Pragma("GCC diagnostic pop")
#else
#define DGOP_BEGIN
#define DGOP_END
#endif

#endif
