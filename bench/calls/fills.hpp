// The calls that fill, keep or copy a triangle or a band, each beside its peers.
#pragma once

#include "dense.hpp"
#include "libraries.hpp"
#include "strided.hpp"
#include "views.hpp"

inline int64_t kept_in_row(const Args &a, int64_t i) {
    return std::clamp<int64_t>(i + a.k_hi + 1, 0, a.cols);
}

template <class T>
struct Tri {
    static constexpr Traits<T> traits = {"tri", Work::All, Holds::Matrix, Holds::Matrix, Floor::Memset};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_tri(native(m.dst), m.dm, m.k);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(-m.dm.rows, m.k), [&](At e) { m.d(e) = e.inside ? 1 : 0; });
    }
    static void loop(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j - i <= a.k_hi ? Type<T>::one : T(0);
        }
    }
    static void rows(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            const int64_t kept = kept_in_row(a, i);
            std::fill_n(d + i * a.ld, kept, Type<T>::one);
            std::memset(d + i * a.ld + kept, 0, static_cast<size_t>(a.cols - kept) * sizeof(T));
        }
    }
    static void scatter(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) std::fill_n(d + i * a.ld, kept_in_row(a, i), Type<T>::one);
    }
    static void eigen(T *d, const T *, const Args &a) {
        eigen_matrix(d, a) =
            RowMajor<T>::Constant(a.rows, a.cols, Type<T>::one).template triangularView<Eigen::Lower>();
    }
    static void lapack(T *d, const T *, const Args &a) {
        laset('U', static_cast<int>(a.cols), static_cast<int>(a.rows), T(1), T(1), d, static_cast<int>(a.ld));
        laset_above(d, a, T(0));
    }
    static Cell cell(Shape s) {
        return dense_cell<Tri>(s, {{"loop", each<Tri, loop>},
                                   {"rows", each<Tri, rows>},
                                   memset_and<Tri, scatter>(s),
                                   {"eigen", each<Tri, eigen>},
                                   lapack_of<Tri>()});
    }
};

template <class T>
struct Eye {
    static constexpr Traits<T> traits = {"eye", Work::All, Holds::Matrix, Holds::Matrix, Floor::Memset};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_eye(m.dst, m.dm, 0);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(0, 0), [&](At e) { m.d(e) = e.inside ? 1 : 0; });
    }
    template <class Size>
    static void loop(T *d, const T *, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = i == j ? T(1) : T(0);
        }
    }
    template <class Size>
    static void eigen(T *d, const T *, const Size &a) {
        eigen_matrix(d, a).setIdentity();
    }
};

template <class T>
struct BandMask {
    static constexpr Traits<T> traits = {"band_mask", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_mask(m.dst, m.dm, m.k_lo, m.k_hi, m.alpha, m.masked);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.alpha : m.masked; });
    }
};

template <class T>
struct BandFill {
    static constexpr Traits<T> traits = {"band_fill", Work::Band};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_fill(m.dst, m.dm, m.k_lo, m.k_hi, m.fill);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.fill; });
    }
};

template <class T>
struct Tril {
    static constexpr Traits<T> traits = {"tril", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_tril(m.dst, m.dm, m.src, m.sm, m.k);
    }
    static void nd(View dst, View src, const Args &a) {
        diagops_nd_tril(dst, src, a.k_hi);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(-m.dm.rows, m.k), [&](At e) { m.d(e) = e.inside ? m.s(e) : 0; });
    }
    template <class Size>
    static void loop(T *__restrict d, const T *__restrict s, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j - i <= a.k_hi ? s[i * a.ld + j] : T(0);
        }
    }
    static void rows(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            const int64_t kept = kept_in_row(a, i);
            std::memcpy(d + i * a.ld, s + i * a.ld, static_cast<size_t>(kept) * sizeof(T));
            std::memset(d + i * a.ld + kept, 0, static_cast<size_t>(a.cols - kept) * sizeof(T));
        }
    }
    static void scatter(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i)
            std::memcpy(d + i * a.ld, s + i * a.ld, static_cast<size_t>(kept_in_row(a, i)) * sizeof(T));
    }
    template <class Size>
    static void eigen(T *d, const T *s, const Size &a) {
        eigen_matrix(d, a) = eigen_matrix(s, a).template triangularView<Eigen::Lower>();
    }
    static void lapack(T *d, const T *s, const Args &a) {
        lacpy('U', static_cast<int>(a.cols), static_cast<int>(a.rows), s, d, static_cast<int>(a.ld));
        laset_above(d, a, T(0));
    }
    static Cell cell(Shape s) {
        return dense_cell<Tril>(s, {{"loop", each<Tril, loop<Args>>},
                                    {"rows", each<Tril, rows>},
                                    memset_and<Tril, scatter>(s),
                                    {"eigen", each<Tril, eigen<Args>>},
                                    lapack_of<Tril>()});
    }
};

template <class T>
struct Triu {
    static constexpr Traits<T> traits = {"triu", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_triu(m.dst, m.dm, m.src, m.sm, 1);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(1, m.dm.cols), [&](At e) { m.d(e) = e.inside ? m.s(e) : 0; });
    }
};

template <class T>
struct TrilInPlace {
    static constexpr Traits<T> traits = {"tril_in_place", Work::AboveBand};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_tril(m.dst, m.dm, m.dst, m.dm, m.k);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(m.k + 1, m.dm.cols), [&](At e) { m.d(e) = 0; });
    }
};

// The causal mask, in place.
template <class T>
struct Causal {
    static constexpr Traits<T> traits = {"band_keep_in_place", Work::AboveBand, Holds::Matrix, Holds::Matrix,
                                         Floor::Memset};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_keep(native(m.dst), m.dm, native(m.dst), m.dm, DIAGOPS_K_MIN, m.k, native(m.masked));
    }
    static void nd(View dst, View, const Args &a) {
        diagops_nd_band_keep(dst, dst, a.k_lo, a.k_hi, diagops_scalar_real(Type<double>::masked));
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(m.k + 1, m.dm.cols), [&](At e) { m.d(e) = m.masked; });
    }
    static void loop(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j - i <= a.k_hi ? d[i * a.ld + j] : Type<T>::masked;
        }
    }
    static void rows(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i)
            std::fill(d + i * a.ld + kept_in_row(a, i), d + i * a.ld + a.cols, Type<T>::masked);
    }
    static void eigen(T *d, const T *, const Args &a) {
        eigen_matrix(d, a).template triangularView<Eigen::StrictlyUpper>().setConstant(Type<T>::masked);
    }
    static void lapack(T *d, const T *, const Args &a) {
        laset_above(d, a, Type<T>::masked);
    }
    // The dense grid has no other band_keep, so it uses the short name.
    static Cell cell(Shape s) {
        Cell made = dense_cell<Causal>(s, {{"loop", each<Causal, loop>},
                                           {"rows", each<Causal, rows>},
                                           {"eigen", each<Causal, eigen>},
                                           lapack_of<Causal>()});
        made.call = "band_keep";
        return made;
    }
};

template <class T>
struct BandKeep {
    static constexpr Traits<T> traits = {"band_keep", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_keep(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi, m.masked);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.s(e) : m.masked; });
    }
};

template <class T>
struct BandCopy {
    static constexpr Traits<T> traits = {"band_copy", Work::CopyOfBand};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_copy(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.s(e); });
    }
    static void loop(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] = s[i * a.ld + j];
        }
    }
    static void rows(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) std::copy_n(s + i * a.ld, i + 1, d + i * a.ld);
    }
    static void eigen(T *d, const T *s, const Args &a) {
        eigen_matrix(d, a).template triangularView<Eigen::Lower>() = eigen_matrix(s, a);
    }
    static void lapack(T *d, const T *s, const Args &a) {
        lacpy('U', static_cast<int>(a.cols), static_cast<int>(a.rows), s, d, static_cast<int>(a.ld));
    }
    static Cell cell(Shape s) {
        return dense_cell<BandCopy>(s, {{"loop", each<BandCopy, loop>},
                                        {"rows", each<BandCopy, rows>},
                                        {"eigen", each<BandCopy, eigen>},
                                        lapack_of<BandCopy>()});
    }
};
