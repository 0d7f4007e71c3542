/* The widest vectors that this x86-64 CPU has, and that its operating system saves. */
#ifndef DIAGOPS_IMPL_TARGET_CPU_H
#define DIAGOPS_IMPL_TARGET_CPU_H

#include "../base/compiler.h"

#if DIAGOPS_IMPL_GNU
#include <cpuid.h>
#else
#include <intrin.h>
#endif

DIAGOPS_IMPL_BEGIN

/* Of CPUID's registers for a leaf, ebx or ecx. Zero if the CPU has no such leaf. */
static inline uint32_t diagops_impl_cpuid(uint32_t leaf, bool ecx) {
#if DIAGOPS_IMPL_GNU
    unsigned registers[4] = {0, 0, 0, 0};
    (void)__get_cpuid_count(leaf, 0, &registers[0], &registers[1], &registers[2], &registers[3]);
#else
    int registers[4];
    __cpuid(registers, 0);
    if ((uint32_t)registers[0] < leaf) return 0;
    __cpuidex(registers, (int)leaf, 0);
#endif
    return (uint32_t)registers[ecx ? 2 : 1];
}

/* XCR0: the registers that a switch of threads saves. */
static inline uint32_t diagops_impl_saved_state(void) {
#if DIAGOPS_IMPL_GNU
    uint32_t low = 0;
    uint32_t high = 0;
    __asm__ __volatile__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#else
    return (uint32_t)_xgetbv(0);
#endif
}

static inline bool diagops_impl_has_bits(uint32_t word, uint32_t bits) {
    return (word & bits) == bits;
}

DIAGOPS_IMPL_OUTLINE int32_t diagops_impl_ask_cpu(void) {
    const uint32_t osxsave_avx_f16c = 7U << 27;
    const uint32_t avx2 = 1U << 5;
    const uint32_t avx512_f_bw_vl = 1U << 16 | 3U << 30;
    const uint32_t ymm_state = 0x06;
    const uint32_t zmm_state = 0xE6;
    if (!diagops_impl_has_bits(diagops_impl_cpuid(1, true), osxsave_avx_f16c) ||
        !diagops_impl_has_bits(diagops_impl_saved_state(), ymm_state) ||
        !diagops_impl_has_bits(diagops_impl_cpuid(7, false), avx2))
        return 16;
    return diagops_impl_has_bits(diagops_impl_cpuid(7, false), avx512_f_bw_vl) &&
                   diagops_impl_has_bits(diagops_impl_saved_state(), zmm_state)
               ? 64
               : 32;
}

/* 16, 32 or 64. Threads that ask at once all store the same answer. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_cpu_vector_bytes(void) {
#if DIAGOPS_IMPL_GNU
    static int32_t known;
    int32_t bytes = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!DIAGOPS_IMPL_LIKELY(bytes)) __atomic_store_n(&known, bytes = diagops_impl_ask_cpu(), __ATOMIC_RELAXED);
#else
    static volatile int32_t known; /* which MSVC makes atomic on x86 */
    int32_t bytes = known;
    if (!bytes) known = bytes = diagops_impl_ask_cpu();
#endif
    return bytes;
}

DIAGOPS_IMPL_END

#endif
