// The calls that move or compute one diagonal, each beside its peers.
#pragma once

#include "dense.hpp"
#include "libraries.hpp"
#include "strided.hpp"
#include "views.hpp"

template <class T>
struct Diag {
    static constexpr Traits<T> traits = {"diag", Work::All, Holds::Matrix, Holds::Vector, Floor::Memset};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag(m.dst, m.dm, m.in, 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(0, 0), [&](At e) { m.d(e) = e.inside ? m.in[e.b * m.diagonal().length + e.n] : 0; });
    }
    template <class Size>
    static void loop(T *__restrict d, const T *__restrict v, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = i == j ? v[i] : T(0);
        }
    }
    static void rows(T *d, const T *v, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            std::memset(d + i * a.ld, 0, static_cast<size_t>(a.cols) * sizeof(T));
            d[i * a.ld + i] = v[i];
        }
    }
    static void scatter(T *__restrict d, const T *__restrict v, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) d[i * (a.ld + 1)] = v[i];
    }
    template <class Size>
    static void eigen(T *d, const T *v, const Size &a) {
        eigen_matrix(d, a) = eigen_vector(v, a).asDiagonal();
    }
    static Cell cell(Shape s) {
        return dense_cell<Diag>(s, {{"loop", each<Diag, loop<Args>>},
                                    {"rows", each<Diag, rows>},
                                    memset_and<Diag, scatter>(s),
                                    {"eigen", each<Diag, eigen<Args>>}});
    }
};

template <class T>
struct DiagGet {
    static constexpr Traits<T> traits = {"diag_get", Work::Diagonal, Holds::Vector};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_get(m.out, m.src, m.sm, 0);
    }
    static void nd(View dst, View src, const Args &) {
        diagops_nd_diag_get(dst, src, 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.out[e.b * m.diagonal().length + e.n] = m.s(e); });
    }
    template <class Size>
    static void loop(T *__restrict v, const T *__restrict s, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) v[i] = s[i * (a.ld + 1)];
    }
    template <class Size>
    static void eigen(T *v, const T *s, const Size &a) {
        eigen_vector(v, a) = eigen_matrix(s, a).diagonal();
    }
    static Cell cell(Shape s) {
        return dense_cell<DiagGet>(s, {{"loop", each<DiagGet, loop<Args>>}, {"eigen", each<DiagGet, eigen<Args>>}});
    }
};

template <class T>
struct DiagSet {
    static constexpr Traits<T> traits = {"diag_set", Work::Diagonal, Holds::Matrix, Holds::Vector};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_set(m.dst, m.dm, m.in, 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) = m.in[e.b * m.diagonal().length + e.n]; });
    }
};

template <class T>
struct DiagFill {
    static constexpr Traits<T> traits = {"diag_fill", Work::Diagonal};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_fill(m.dst, m.dm, 0, m.fill);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) = m.fill; });
    }
};

template <class T>
struct DiagShift {
    static constexpr Traits<T> traits = {"diag_shift", Work::Diagonal};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_shift(native(m.dst), m.dm, 0, m.shift);
    }
    static void nd(View dst, View, const Args &) {
        diagops_nd_diag_shift(dst, 0, diagops_scalar_real(1));
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) += m.shift; });
    }
    template <class Size>
    static void loop(T *d, const T *, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) d[i * (a.ld + 1)] += T(1);
    }
    template <class Size>
    static void eigen(T *d, const T *, const Size &a) {
        eigen_matrix(d, a).diagonal().array() += T(1);
    }
    static Cell cell(Shape s) {
        return dense_cell<DiagShift>(s,
                                     {{"loop", each<DiagShift, loop<Args>>}, {"eigen", each<DiagShift, eigen<Args>>}});
    }
};

template <class T>
struct DiagScale {
    static constexpr Traits<T> traits = {"diag_scale", Work::Diagonal};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_scale(native(m.dst), m.dm, 0, m.alpha);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) *= m.alpha; });
    }
};

template <class T>
struct DiagAdd {
    static constexpr Traits<T> traits = {"diag_add", Work::Diagonal, Holds::Matrix, Holds::Vector};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_add(native(m.dst), m.dm, native(m.in), 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) += m.in[e.b * m.diagonal().length + e.n]; });
    }
};

// The peers sum as widely as diagops does. The trace of halves is a float.
template <class T>
struct Trace {
    using Sum = std::conditional_t<std::is_integral_v<T>, uint64_t, std::conditional_t<sizeof(T) == 2, float, T>>;
    using Wide = std::conditional_t<std::is_integral_v<T>, uint64_t, double>;
    static constexpr Traits<T, Sum> traits = {"trace", Work::Diagonal, Holds::Result};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_trace(m.template results<Sum>(), native(m.src), m.sm, 0);
    }
    static void nd(View dst, View src, const Args &) {
        diagops_nd_trace(dst, src, 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.template reduce<Sum, Wide>(m.diagonal(), [&](auto &sum, At e) { sum += static_cast<Sum>(m.s(e)); });
    }
    template <class Size>
    static void loop(Sum *out, const T *s, const Size &a) {
        Wide sum = 0;
        for (int64_t i = 0; i < a.rows; ++i) sum += s[i * (a.ld + 1)];
        *out = static_cast<Sum>(sum);
    }
    static void eigen(Sum *out, const T *s, const Args &a) {
        *out = static_cast<Sum>(eigen_matrix(s, a).diagonal().template cast<Wide>().sum());
    }
    static Cell cell(Shape s) {
        return dense_cell<Trace>(s, sizeof(Sum) / int64_t{sizeof(T)},
                                 {{"loop", each<Trace, loop<Args>>}, {"eigen", each<Trace, eigen>}});
    }
};
