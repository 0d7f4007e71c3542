// mirror, and a copy between opposite orders, each beside its peers.
#pragma once

#include "dense.hpp"
#include "libraries.hpp"
#include "strided.hpp"
#include "views.hpp"

// body(i, j) for an n x n matrix, or only above its diagonal, block by block. A whole block has constant bounds.
template <int64_t block, bool above, class Body>
[[gnu::always_inline]] inline void in_blocks(int64_t n, Body body) {
    for (int64_t top = 0; top < n; top += block) {
        for (int64_t left = above ? top : 0; left < n; left += block) {
            if (top + block <= n && left + block <= n && !(above && left == top)) {
                for (int64_t i = 0; i < block; ++i) {
                    for (int64_t j = 0; j < block; ++j) body(top + i, left + j);
                }
                continue;
            }
            for (int64_t i = top; i < std::min(top + block, n); ++i) {
                for (int64_t j = above ? std::max(left, i + 1) : left; j < std::min(left + block, n); ++j) body(i, j);
            }
        }
    }
}

// The lower triangle onto the upper. Only `strided` takes complex numbers.
template <class T, diagops_symmetry symmetry>
struct MirrorOf {
    static constexpr bool skew = symmetry == DIAGOPS_SKEW, hermitian = symmetry == DIAGOPS_HERMITIAN;
    static constexpr Traits<T> traits = {skew        ? "mirror_skew"
                                         : hermitian ? "mirror_hermitian"
                                                     : "mirror",
                                         Work::Square};
    static T image(T x) {
        if constexpr (hermitian) return std::conj(x);
        return skew ? static_cast<T>(-x) : x;
    }
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_mirror(native(m.dst), m.dm, DIAGOPS_LOWER, symmetry);
    }
    static void nd(View dst, View, const Args &) {
        diagops_nd_mirror(dst, DIAGOPS_LOWER, symmetry);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(1, m.dm.cols), [&](At e) { m.d(e) = image(m.d(e.mirrored())); });
        if constexpr (skew) m.each(m.diagonal(), [&](At e) { m.d(e) = 0; });
        if constexpr (hermitian) m.each(m.diagonal(), [&](At e) { m.d(e).imag(0); });
    }
    template <class Size>
    static void loop(T *d, const T *, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            if (skew) d[i * a.ld + i] = 0;
            for (int64_t j = i + 1; j < a.cols; ++j) d[i * a.ld + j] = image(d[j * a.ld + i]);
        }
    }
    static void other_loop(T *d, const T *, const Args &a) {
        for (int64_t i = skew ? 0 : 1; i < a.rows; ++i) {
            for (int64_t j = 0; j < i; ++j) d[j * a.ld + i] = image(d[i * a.ld + j]);
            if (skew) d[i * a.ld + i] = 0;
        }
    }
    template <int64_t block>
    static void blocked(T *d, const T *, const Args &a) {
        in_blocks<block, true>(a.rows, [&](int64_t i, int64_t j) { d[i * a.ld + j] = image(d[j * a.ld + i]); });
        for (int64_t i = 0; skew && i < a.rows; ++i) d[i * a.ld + i] = 0;
    }
    template <class Size>
    static void eigen(T *d, const T *, const Size &a) {
        auto m = eigen_matrix(d, a);
        if constexpr (skew) {
            m.template triangularView<Eigen::StrictlyUpper>() = -m.transpose();
            m.diagonal().setZero();
        } else {
            m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
        }
    }
    static Cell cell(Shape s) {
        return dense_cell<MirrorOf>(s, {{"loop", each<MirrorOf, loop<Args>>},
                                        {"other loop", each<MirrorOf, other_loop>},
                                        {"blocks of 8", each<MirrorOf, blocked<8>>},
                                        {"blocks of 32", each<MirrorOf, blocked<32>>},
                                        {"eigen", each<MirrorOf, eigen<Args>>}});
    }
};

template <class T>
using Mirror = MirrorOf<T, DIAGOPS_SYMMETRIC>;
template <class T>
using SkewMirror = MirrorOf<T, DIAGOPS_SKEW>;
template <class T>
using HermitianMirror = MirrorOf<T, DIAGOPS_HERMITIAN>;

// The cell of a call that goes over a whole matrix and its transpose, which the peers also do in blocks.
template <class Call>
Cell blocked_cell(Shape s) {
    return dense_cell<Call>(s, s.n * s.n,
                            {{"loop", each<Call, Call::loop>},
                             {"blocks of 8", each<Call, Call::template blocked<8>>},
                             {"blocks of 32", each<Call, Call::template blocked<32>>},
                             {"eigen", each<Call, Call::eigen>}});
}

template <class T>
struct Transpose {
    static constexpr Traits<T> traits = {"band_copy", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_copy(m.dst, m.dm, m.src, diagops_transposed(m.sm), DIAGOPS_K_MIN, DIAGOPS_K_MAX);
    }
    static void loop(T *__restrict d, const T *__restrict s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = s[j * a.ld + i];
        }
    }
    template <int64_t block>
    static void blocked(T *__restrict d, const T *__restrict s, const Args &a) {
        in_blocks<block, false>(a.rows, [&](int64_t i, int64_t j) { d[i * a.ld + j] = s[j * a.ld + i]; });
    }
    static void eigen(T *d, const T *s, const Args &a) {
        eigen_matrix(d, a) = eigen_matrix(s, a).transpose();
    }
    static Cell cell(Shape s) {
        return blocked_cell<Transpose>(s);
    }
};
