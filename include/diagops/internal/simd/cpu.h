/* The widest vectors that this x86-64 CPU has, and that its operating system saves. */
#ifndef DGOP_SIMD_CPU_H
#define DGOP_SIMD_CPU_H

#include "simde.h"

#if !DGOP_GNU
#include <intrin.h>
#endif

DGOP_BEGIN

typedef struct {
    uint32_t eax, ebx, ecx, edx;
} dgop_registers;

/* cpuid.h is not used, since its macros break Windows's intrin.h. */
static inline dgop_registers dgop_cpuid(uint32_t leaf) {
    dgop_registers r;
#if DGOP_GNU
    __asm__ __volatile__("cpuid" : "=a"(r.eax), "=b"(r.ebx), "=c"(r.ecx), "=d"(r.edx) : "a"(leaf), "c"(0));
#else
    int words[4];
    __cpuidex(words, (int)leaf, 0);
    DGOP_MEMCPY(&r, words, sizeof r);
#endif
    return r;
}

/* XCR0: the registers that a switch of threads saves. */
static inline uint32_t dgop_saved_state(void) {
#if DGOP_GNU
    uint32_t low = 0;
    uint32_t high = 0;
    __asm__ __volatile__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#else
    return (uint32_t)_xgetbv(0);
#endif
}

static inline bool dgop_has_bits(uint32_t word, uint32_t bits) {
    return (word & bits) == bits;
}

/* CPUID's ecx for leaf 1, its ebx for leaf 7, its ecx for leaf 0x80000001, and XCR0. */
typedef struct {
    uint32_t basic, structured, extended, saved_state;
} dgop_features;

/* The wider files may be built with /arch:AVX2, -march=haswell and their kin, which allow more than vectors. So each
 * needs all of its level of x86-64: v3 for AVX2, and v4 for AVX-512. */
static inline int32_t dgop_widest_vector(dgop_features cpu) {
    const uint32_t fma_movbe_popcnt_avx_f16c = 1U << 12 | 1U << 22 | 1U << 23 | 1U << 28 | 1U << 29;
    const uint32_t bmi1_avx2_bmi2 = 1U << 3 | 1U << 5 | 1U << 8;
    const uint32_t lzcnt = 1U << 5;
    const uint32_t avx512_f_dq_cd_bw_vl = 1U << 16 | 1U << 17 | 1U << 28 | 1U << 30 | 1U << 31;
    const uint32_t ymm_state = 0x06;
    const uint32_t zmm_state = 0xE6;
    const bool v3 = dgop_has_bits(cpu.basic, fma_movbe_popcnt_avx_f16c) &&
                    dgop_has_bits(cpu.structured, bmi1_avx2_bmi2) && dgop_has_bits(cpu.extended, lzcnt) &&
                    dgop_has_bits(cpu.saved_state, ymm_state);
    const bool v4 =
        v3 && dgop_has_bits(cpu.structured, avx512_f_dq_cd_bw_vl) && dgop_has_bits(cpu.saved_state, zmm_state);
    return v4 ? 64 : v3 ? 32 : 16;
}

DGOP_OUTLINE int32_t dgop_ask_cpu(void) {
    const uint32_t osxsave = 1U << 27;
    const uint32_t basic = dgop_cpuid(1).ecx;
    if (dgop_cpuid(0).eax < 7 || !dgop_has_bits(basic, osxsave)) return 16;
    /* Every x86-64 has the extended leaf. */
    const dgop_features cpu = {basic, dgop_cpuid(7).ebx, dgop_cpuid(0x80000001U).ecx, dgop_saved_state()};
    return dgop_widest_vector(cpu);
}

/* 16, 32 or 64. Threads that ask at once all store the same answer. */
DGOP_INLINE int32_t dgop_cpu_vector_bytes(void) {
#if DGOP_GNU
    static int32_t known;
    int32_t bytes = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!DGOP_LIKELY(bytes)) __atomic_store_n(&known, bytes = dgop_ask_cpu(), __ATOMIC_RELAXED);
#else
    static volatile int32_t known; /* which MSVC makes atomic on x86 */
    int32_t bytes = known;
    if (!bytes) known = bytes = dgop_ask_cpu();
#endif
    return bytes;
}

/* The name of the back end that DIAGOPS_DISPATCH chooses. */
static inline const char *dgop_dispatched_backend(void) {
    const int32_t bytes = dgop_cpu_vector_bytes();
    return bytes == 64 ? "avx512" : bytes == 32 ? "avx2" : DGOP_BACKEND;
}

DGOP_END

#endif
