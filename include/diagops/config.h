/* The version and the switches. Define a switch before the include, and give it one value in the whole build. */
#ifndef DIAGOPS_CONFIG_H
#define DIAGOPS_CONFIG_H

#define DIAGOPS_VERSION_MAJOR 0
#define DIAGOPS_VERSION_MINOR 2
#define DIAGOPS_VERSION_PATCH 0

/* DIAGOPS_NO_SIMD=1 selects the plain C back end, which is also the one used where SIMDe is not found. */
#ifndef DIAGOPS_NO_SIMD
#define DIAGOPS_NO_SIMD 0
#endif

/* A microcontroller is Arm's M profile, or 32-bit RISC-V without an operating system. */
#if (defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M') || \
    (defined(__riscv_xlen) && __riscv_xlen == 32 && !defined(__unix__))
#define DGOP_MICROCONTROLLER 1
#else
#define DGOP_MICROCONTROLLER 0
#endif

/* DIAGOPS_SMALL=1 makes every call its plain loop, for the least code and stack. It overrides SIMDe and threads. It is
 * the default on a microcontroller, where DIAGOPS_SMALL=0 gives the plain C kernels. */
#ifndef DIAGOPS_SMALL
#define DIAGOPS_SMALL DGOP_MICROCONTROLLER
#endif

/* DIAGOPS_EXTERN=1 compiles the kernels and the view calls once: in the one file that defines DIAGOPS_IMPLEMENTATION
 * before it includes diagops.h. */
#ifndef DIAGOPS_EXTERN
#define DIAGOPS_EXTERN 0
#endif

/* DIAGOPS_DISPATCH=1, with DIAGOPS_EXTERN, lets the CPU choose its vectors at run time. Two more files then define
 * DIAGOPS_IMPLEMENTATION_AVX2 and DIAGOPS_IMPLEMENTATION_AVX512, and include diagops.h before anything else. */
#ifndef DIAGOPS_DISPATCH
#define DIAGOPS_DISPATCH 0
#endif

#if !DIAGOPS_EXTERN && (DIAGOPS_DISPATCH || defined(DIAGOPS_IMPLEMENTATION) || defined(DIAGOPS_IMPLEMENTATION_AVX2) || \
                        defined(DIAGOPS_IMPLEMENTATION_AVX512))
#error "DIAGOPS_DISPATCH and the DIAGOPS_IMPLEMENTATION macros need DIAGOPS_EXTERN=1, in every file of the build"
#endif

/* DIAGOPS_ON_ERROR(status, message), if you define it, runs once before a call returns an error. The message lives
 * until the macro ends, and reads like "diagops_tril: src has 3 columns, and dst has 4". It may log, abort or longjmp.
 */

/* DIAGOPS_NODISCARD=1 makes the compiler warn of a status that is ignored. */
#ifndef DIAGOPS_NODISCARD
#define DIAGOPS_NODISCARD 0
#endif

/* DIAGOPS_OPENMP=1, with the compiler's OpenMP flag, spreads large calls over threads. */
#ifndef DIAGOPS_OPENMP
#define DIAGOPS_OPENMP 0
#endif

/* A call that writes at least this many bytes is large enough for threads: waking a team costs microseconds, and the
 * threads' caches do not hold the caller's data. */
#ifndef DIAGOPS_THREAD_BYTES
#define DIAGOPS_THREAD_BYTES (1 << 20)
#endif

/* A triangle or band with long rows is written past the cache once the call reads and writes this many bytes. That pays
 * when they do not fit the last-level cache; below that it only evicts what the caller reads next. INT64_MAX turns it
 * off. */
#ifndef DIAGOPS_STREAM_BYTES
#define DIAGOPS_STREAM_BYTES (20 << 20)
#endif

/* DIAGOPS_ENABLE_F32=1 and its kin choose the element types. If any is nonzero, only those are compiled. Otherwise
 * all are, but for those set to 0. */
/* clang-format off */
#if (defined(DIAGOPS_ENABLE_BOOL) && DIAGOPS_ENABLE_BOOL) || \
    (defined(DIAGOPS_ENABLE_I8) && DIAGOPS_ENABLE_I8) || \
    (defined(DIAGOPS_ENABLE_I16) && DIAGOPS_ENABLE_I16) || \
    (defined(DIAGOPS_ENABLE_I32) && DIAGOPS_ENABLE_I32) || \
    (defined(DIAGOPS_ENABLE_I64) && DIAGOPS_ENABLE_I64) || \
    (defined(DIAGOPS_ENABLE_U8) && DIAGOPS_ENABLE_U8) || \
    (defined(DIAGOPS_ENABLE_U16) && DIAGOPS_ENABLE_U16) || \
    (defined(DIAGOPS_ENABLE_U32) && DIAGOPS_ENABLE_U32) || \
    (defined(DIAGOPS_ENABLE_U64) && DIAGOPS_ENABLE_U64) || \
    (defined(DIAGOPS_ENABLE_F16) && DIAGOPS_ENABLE_F16) || \
    (defined(DIAGOPS_ENABLE_BF16) && DIAGOPS_ENABLE_BF16) || \
    (defined(DIAGOPS_ENABLE_F32) && DIAGOPS_ENABLE_F32) || \
    (defined(DIAGOPS_ENABLE_F64) && DIAGOPS_ENABLE_F64) || \
    (defined(DIAGOPS_ENABLE_C64) && DIAGOPS_ENABLE_C64) || \
    (defined(DIAGOPS_ENABLE_C128) && DIAGOPS_ENABLE_C128) || \
    (defined(DIAGOPS_ENABLE_F8E4M3) && DIAGOPS_ENABLE_F8E4M3) || \
    (defined(DIAGOPS_ENABLE_F8E5M2) && DIAGOPS_ENABLE_F8E5M2)
/* clang-format on */
#define DGOP_BY_DEFAULT 0
#else
#define DGOP_BY_DEFAULT 1
#endif

/* DGOP_IF_F32(code) is the code if the build has that type, and nothing if not. */
#if defined(DIAGOPS_ENABLE_BOOL) ? DIAGOPS_ENABLE_BOOL : DGOP_BY_DEFAULT
#define DGOP_IF_BOOL(...) __VA_ARGS__
#else
#define DGOP_IF_BOOL(...)
#endif

#if defined(DIAGOPS_ENABLE_I8) ? DIAGOPS_ENABLE_I8 : DGOP_BY_DEFAULT
#define DGOP_IF_I8(...) __VA_ARGS__
#else
#define DGOP_IF_I8(...)
#endif

#if defined(DIAGOPS_ENABLE_I16) ? DIAGOPS_ENABLE_I16 : DGOP_BY_DEFAULT
#define DGOP_IF_I16(...) __VA_ARGS__
#else
#define DGOP_IF_I16(...)
#endif

#if defined(DIAGOPS_ENABLE_I32) ? DIAGOPS_ENABLE_I32 : DGOP_BY_DEFAULT
#define DGOP_IF_I32(...) __VA_ARGS__
#else
#define DGOP_IF_I32(...)
#endif

#if defined(DIAGOPS_ENABLE_I64) ? DIAGOPS_ENABLE_I64 : DGOP_BY_DEFAULT
#define DGOP_IF_I64(...) __VA_ARGS__
#else
#define DGOP_IF_I64(...)
#endif

#if defined(DIAGOPS_ENABLE_U8) ? DIAGOPS_ENABLE_U8 : DGOP_BY_DEFAULT
#define DGOP_IF_U8(...) __VA_ARGS__
#else
#define DGOP_IF_U8(...)
#endif

#if defined(DIAGOPS_ENABLE_U16) ? DIAGOPS_ENABLE_U16 : DGOP_BY_DEFAULT
#define DGOP_IF_U16(...) __VA_ARGS__
#else
#define DGOP_IF_U16(...)
#endif

#if defined(DIAGOPS_ENABLE_U32) ? DIAGOPS_ENABLE_U32 : DGOP_BY_DEFAULT
#define DGOP_IF_U32(...) __VA_ARGS__
#else
#define DGOP_IF_U32(...)
#endif

#if defined(DIAGOPS_ENABLE_U64) ? DIAGOPS_ENABLE_U64 : DGOP_BY_DEFAULT
#define DGOP_IF_U64(...) __VA_ARGS__
#else
#define DGOP_IF_U64(...)
#endif

#if defined(DIAGOPS_ENABLE_F16) ? DIAGOPS_ENABLE_F16 : DGOP_BY_DEFAULT
#define DGOP_IF_F16(...) __VA_ARGS__
#else
#define DGOP_IF_F16(...)
#endif

#if defined(DIAGOPS_ENABLE_BF16) ? DIAGOPS_ENABLE_BF16 : DGOP_BY_DEFAULT
#define DGOP_IF_BF16(...) __VA_ARGS__
#else
#define DGOP_IF_BF16(...)
#endif

#if defined(DIAGOPS_ENABLE_F32) ? DIAGOPS_ENABLE_F32 : DGOP_BY_DEFAULT
#define DGOP_IF_F32(...) __VA_ARGS__
#else
#define DGOP_IF_F32(...)
#endif

#if defined(DIAGOPS_ENABLE_F64) ? DIAGOPS_ENABLE_F64 : DGOP_BY_DEFAULT
#define DGOP_IF_F64(...) __VA_ARGS__
#else
#define DGOP_IF_F64(...)
#endif

#if defined(DIAGOPS_ENABLE_C64) ? DIAGOPS_ENABLE_C64 : DGOP_BY_DEFAULT
#define DGOP_IF_C64(...) __VA_ARGS__
#else
#define DGOP_IF_C64(...)
#endif

#if defined(DIAGOPS_ENABLE_C128) ? DIAGOPS_ENABLE_C128 : DGOP_BY_DEFAULT
#define DGOP_IF_C128(...) __VA_ARGS__
#else
#define DGOP_IF_C128(...)
#endif

#if defined(DIAGOPS_ENABLE_F8E4M3) ? DIAGOPS_ENABLE_F8E4M3 : DGOP_BY_DEFAULT
#define DGOP_IF_F8E4M3(...) __VA_ARGS__
#else
#define DGOP_IF_F8E4M3(...)
#endif

#if defined(DIAGOPS_ENABLE_F8E5M2) ? DIAGOPS_ENABLE_F8E5M2 : DGOP_BY_DEFAULT
#define DGOP_IF_F8E5M2(...) __VA_ARGS__
#else
#define DGOP_IF_F8E5M2(...)
#endif

#endif
