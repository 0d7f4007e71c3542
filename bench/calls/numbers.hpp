// The element types other than float on which the awkward grid computes.
#pragma once

#include "awkward.hpp"

#ifdef __F16C__
#include <immintrin.h>
#endif

// The loop converts with the CPU's instructions where the build has them.
struct Half : diagops_f16 {
#ifdef __F16C__
    explicit Half(double x) : diagops_f16{_cvtss_sh(static_cast<float>(x), 0)} {}
    explicit operator float() const {
        return _cvtsh_ss(bits);
    }
#else
    explicit Half(double x) : diagops_f16(diagops_f16_from_f32(static_cast<float>(x))) {}
    explicit operator float() const {
        return diagops_f16_to_f32(*this);
    }
#endif
    void operator+=(Half other) {
        *this = Half(float(*this) + float(other));
    }
    void operator*=(Half other) {
        *this = Half(float(*this) * float(other));
    }
};

inline diagops_f16 *native(Half *x) {
    return x;
}
inline const diagops_f16 *native(const Half *x) {
    return x;
}

using Complex = std::complex<double>;

template <>
inline constexpr const char *type_name<int8_t> = "i8";
template <>
inline constexpr const char *type_name<Half> = "f16";
template <>
inline constexpr const char *type_name<Complex> = "c128";
