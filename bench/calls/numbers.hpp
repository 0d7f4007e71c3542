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

template <>
struct Native<Half> {
    using Type = diagops_f16;
};

// A small float that is read as a float and written from one, by the two functions.
template <class Bits, float (*widen)(Bits), Bits (*narrow)(float)>
struct Converted : Bits {
    Converted(float x) : Bits(narrow(x)) {}
    operator float() const {
        return widen(*this);
    }
    void operator*=(float other) {
        *this = *this * other;
    }
};

inline float widen_brain(diagops_bf16 x) {
    const uint32_t bits = uint32_t{x.bits} << 16;
    float wide = 0;
    std::memcpy(&wide, &bits, sizeof wide);
    return wide;
}

// To nearest even, as inference engines write it.
inline diagops_bf16 narrow_brain(float x) {
    uint32_t bits = 0;
    std::memcpy(&bits, &x, sizeof bits);
    const bool is_nan = (bits & 0x7FFFFFFF) > 0x7F800000;
    return {static_cast<uint16_t>(is_nan ? bits >> 16 | 64 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16)};
}

using Brain = Converted<diagops_bf16, widen_brain, narrow_brain>;
using Quarter = Converted<diagops_f8e4m3, diagops_f8e4m3_to_f32, diagops_f8e4m3_from_f32>;

template <class Bits, float (*widen)(Bits), Bits (*narrow)(float)>
struct Native<Converted<Bits, widen, narrow>> {
    using Type = Bits;
};

using Complex = std::complex<double>;

template <>
inline constexpr const char *type_name<int8_t> = "i8";
template <>
inline constexpr const char *type_name<int32_t> = "i32";
template <>
inline constexpr const char *type_name<double> = "f64";
template <>
inline constexpr const char *type_name<Brain> = "bf16";
template <>
inline constexpr const char *type_name<Quarter> = "f8e4m3";
template <>
inline constexpr const char *type_name<Half> = "f16";
template <>
inline constexpr const char *type_name<Complex> = "c128";
