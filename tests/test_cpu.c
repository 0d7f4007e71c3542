/* The choice of vectors under dispatch, for CPUs that no emulator here can play. */
#ifdef __x86_64__
#include "harness/support.h"

#include <cpuid.h>
#include <diagops/internal/simd/cpu.h>

static const dgop_features everything = {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX};

#define expect_without(word, bit, bytes)                               \
    do {                                                               \
        dgop_features cpu = everything;                                \
        cpu.word &= ~(uint32_t)(bit);                                  \
        cr_expect_eq(dgop_widest_vector(cpu), bytes, "without " #bit); \
    } while (0)

Test(cpu, avx512_needs_all_that_its_flags_allow) {
    cr_expect_eq(dgop_widest_vector(everything), 64);
    expect_without(structured, bit_AVX512F, 32);
    expect_without(structured, bit_AVX512DQ, 32);
    expect_without(structured, bit_AVX512CD, 32);
    expect_without(structured, bit_AVX512BW, 32);
    expect_without(structured, bit_AVX512VL, 32);
    for (int state = 5; state <= 7; ++state) expect_without(saved_state, 1 << state, 32);
}

Test(cpu, avx2_needs_all_that_its_flags_allow) {
    expect_without(basic, bit_FMA, 16);
    expect_without(basic, bit_MOVBE, 16);
    expect_without(basic, bit_POPCNT, 16);
    expect_without(basic, bit_AVX, 16);
    expect_without(basic, bit_F16C, 16);
    expect_without(structured, bit_BMI, 16);
    expect_without(structured, bit_AVX2, 16);
    expect_without(structured, bit_BMI2, 16);
    expect_without(extended, bit_LZCNT, 16);
    for (int state = 1; state <= 2; ++state) expect_without(saved_state, 1 << state, 16);
}
#endif
