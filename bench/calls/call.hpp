// A call is one struct, a template on the element type, which serves every grid. It has its `traits`, makes its call in
// `diagops`, and has peers for the grids that it is in:
// - dense.hpp, of row-major matrices with run-time sizes, takes the peers that `cell` lists;
// - constant.hpp, of constant sizes, takes `loop` and `eigen`;
// - awkward.hpp, of any layout, takes `strided`.
#pragma once

#include "typed.hpp"

#include <complex>
#include <cstdlib>

// The elements of a matrix that a call works on.
enum class Work { Diagonal, Band, CopyOfBand, AboveBand, Square, All, Stack, StackOfBand, StackToAll };

// What an argument holds for each matrix of the batch.
enum class Holds { Matrix, Vector, Packed, Stack, Result };

template <class T, class Written = T>
struct Traits {
    using Element = T;
    using Out = Written;

    const char *name;
    Work work;
    Holds dst = Holds::Matrix, src = Holds::Matrix;
    Floor floor = Floor::Memcpy;
    bool banded_source = false;
    double tolerance = 0;
};

template <class Call>
using ElementOf = typename decltype(Call::traits)::Element;
template <class Call>
using OutOf = typename decltype(Call::traits)::Out;

// What a grid gives a call. `diagops` is always inlined, so whatever the grid makes a constant stays one.
template <class T>
struct Operands {
    diagops_layout dm, sm, stack;
    T *dst, *out;              // the matrix, and the start of its buffer, for a vector, a packed band or a stack
    const T *src, *in, *right; // likewise, and a second vector
    int64_t k, k_lo, k_hi;     // a call takes one diagonal or a band
    T alpha, beta, shift, fill, masked;

    template <class Result>
    Result *results() const {
        return reinterpret_cast<Result *>(out);
    }
};

inline int64_t work_on_each(Work work, const Args &a) {
    switch (work) {
    case Work::Diagonal: return std::min(a.rows, a.cols);
    case Work::Band:
    case Work::CopyOfBand:
    case Work::StackOfBand: return diagops_band_count(a.rows, a.cols, a.k_lo, a.k_hi);
    case Work::AboveBand: return diagops_band_count(a.rows, a.cols, a.k_hi + 1, DIAGOPS_K_MAX);
    case Work::Square: return a.rows == a.cols ? a.rows * (a.rows - 1) / 2 : 0;
    case Work::Stack: return (a.k_hi - a.k_lo + 1) * a.cols;
    case Work::All:
    case Work::StackToAll: return a.rows * a.cols;
    }
    std::abort();
}

// The type that diagops has for the same bits. Only small floats and complex numbers differ.
template <class T>
struct Native {
    using Type = T;
};
template <>
struct Native<uint16_t> {
    using Type = diagops_f16;
};
template <>
struct Native<std::complex<double>> {
    using Type = diagops_c128;
};

// A value or a pointer in that type.
template <class T>
auto native(T x) {
    typename Native<T>::Type same;
    std::memcpy(&same, &x, sizeof same);
    return same;
}
template <class T>
auto *native(T *x) {
    return reinterpret_cast<typename Native<T>::Type *>(x);
}
template <class T>
const auto *native(const T *x) {
    return reinterpret_cast<const typename Native<T>::Type *>(x);
}
