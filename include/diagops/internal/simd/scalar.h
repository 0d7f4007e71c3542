/* Square roots and half floats, one at a time: by instruction where this file has SIMDe and the CPU has one. */
#ifndef DGOP_SIMD_SCALAR_H
#define DGOP_SIMD_SCALAR_H

#include "../base/format.h"
#include "simde.h"

DGOP_BEGIN

/* The square root of 0, infinity, NaN or a normal positive number. libm's would need -lm. */
DGOP_INLINE double dgop_sqrt(double x) {
#if DGOP_X86
    return simde_mm_cvtsd_f64(simde_mm_sqrt_pd(simde_mm_set_sd(x)));
#else
    const uint64_t bits = dgop_double_bits(x);
    if (bits - 1 >= dgop_largest(dgop_format_of(64, 52, false))) return x;
    double root = dgop_double_of(bits / 2 + ((uint64_t)1023 << 51)); /* half the exponent: within 7% */
    for (int32_t step = 0; step < 4; ++step) root = 0.5 * (root + x / root);
    return root;
#endif
}

/* The value of a float of 16 or 8 bits. */
DGOP_INLINE float dgop_widen_bits(uint32_t bits, dgop_format format) {
#if DGOP_HAS_F16C
    if (format.fraction == 10) return simde_mm_cvtss_f32(_mm_cvtph_ps(simde_mm_cvtsi32_si128((int32_t)bits)));
#endif
    return dgop_to_float(bits, format);
}

/* The bits of the nearest such float. */
DGOP_INLINE uint32_t dgop_narrow_float(float x, dgop_format format) {
#if DGOP_HAS_F16C
    if (format.fraction == 10) return (uint32_t)simde_mm_cvtsi128_si32(_mm_cvtps_ph(simde_mm_set1_ps(x), 0)) & 0xFFFF;
#endif
    return dgop_from_float(x, format);
}

DGOP_END

#endif
