/* Square roots and half floats, one at a time: by instruction where this file has SIMDe and the CPU has one. */
#ifndef DIAGOPS_IMPL_TARGET_SCALAR_H
#define DIAGOPS_IMPL_TARGET_SCALAR_H

#include "../base/format.h"
#include "simde.h"

DIAGOPS_IMPL_BEGIN

/* The square root of 0, infinity, NaN or a normal positive number. libm's would need -lm. */
DIAGOPS_IMPL_INLINE double diagops_impl_root(double x) {
#if DIAGOPS_IMPL_X86
    return simde_mm_cvtsd_f64(simde_mm_sqrt_pd(simde_mm_set_sd(x)));
#else
    const uint64_t bits = diagops_impl_double_bits(x);
    if (bits - 1 >= diagops_impl_largest(diagops_impl_format_of(64, 52, false))) return x;
    double root = diagops_impl_double_of(bits / 2 + ((uint64_t)1023 << 51)); /* half the exponent: within 7% */
    for (int32_t step = 0; step < 4; ++step) root = 0.5 * (root + x / root);
    return root;
#endif
}

DIAGOPS_IMPL_INLINE float diagops_impl_half_to_float(uint16_t bits) {
#if DIAGOPS_IMPL_HALVES
    return simde_mm_cvtss_f32(simde_mm_cvtph_ps(simde_mm_cvtsi32_si128(bits)));
#else
    return diagops_impl_to_float(bits, diagops_impl_format_of(16, 10, false));
#endif
}

DIAGOPS_IMPL_INLINE uint32_t diagops_impl_float_to_half(float x) {
#if DIAGOPS_IMPL_HALVES
    return (uint32_t)simde_mm_cvtsi128_si32(simde_mm_cvtps_ph(simde_mm_set1_ps(x), 0)) & 0xFFFF;
#else
    return diagops_impl_from_float(x, diagops_impl_format_of(16, 10, false));
#endif
}

DIAGOPS_IMPL_END

#endif
