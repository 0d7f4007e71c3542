// The calls that compute with a matrix or measure it, each beside its peers. The peers take no care of NaN, or of
// squares that overflow.
#pragma once

#include "transposes.hpp"

#include <array>

// The real type in which floats compute, and the type of an absolute value.
template <class T>
using Real = decltype(std::abs(std::declval<T>() - std::declval<T>()));
template <class T>
using Magnitude = typename std::conditional_t<std::is_integral_v<T>, std::make_unsigned<T>, std::common_type<T>>::type;

template <class Largest, class T>
void take_in(Largest &largest, T x) {
    largest = std::max<Largest>(largest, std::abs(x));
}

// Only the dense grid has it in place.
template <class T, bool in_place>
struct SymmetrizeOf {
    static constexpr Traits<T> traits = {in_place ? "symmetrize_in_place" : "symmetrize", Work::Square};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_symmetrize(native(m.dst), m.dm, native(in_place ? m.dst : m.src), m.sm, DIAGOPS_SYMMETRIC);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(-m.dm.rows, 0),
               [&](At e) { m.d(e) = m.d(e.mirrored()) = (m.s(e) + m.s(e.mirrored())) * Real<T>(0.5); });
    }
    static void average(T *d, const T *s, int64_t ld, int64_t i, int64_t j) {
        const T *const from = in_place ? d : s;
        d[i * ld + j] = d[j * ld + i] = (from[i * ld + j] + from[j * ld + i]) * T(0.5);
    }
    static void loop(T *__restrict d, const T *__restrict s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < i; ++j) average(d, s, a.ld, i, j);
            if (!in_place) d[i * a.ld + i] = s[i * a.ld + i];
        }
    }
    template <int64_t block>
    static void blocked(T *__restrict d, const T *__restrict s, const Args &a) {
        in_blocks<block, true>(a.rows, [&](int64_t i, int64_t j) { average(d, s, a.ld, i, j); });
        for (int64_t i = 0; !in_place && i < a.rows; ++i) d[i * a.ld + i] = s[i * a.ld + i];
    }
    static void eigen(T *d, const T *s, const Args &a) {
        auto m = eigen_matrix(d, a);
        if constexpr (in_place) {
            m.template triangularView<Eigen::StrictlyLower>() = (m + m.transpose()) * T(0.5);
            m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
        } else {
            m = (eigen_matrix(s, a) + eigen_matrix(s, a).transpose()) * T(0.5);
        }
    }
    static Cell cell(Shape s) {
        return blocked_cell<SymmetrizeOf>(s);
    }
};

template <class T>
using Symmetrize = SymmetrizeOf<T, false>;
template <class T>
using SymmetrizeInPlace = SymmetrizeOf<T, true>;

template <class T>
struct Asymmetry {
    static constexpr Traits<T, double> traits = {"asymmetry", Work::Square, Holds::Result};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_asymmetry(m.template results<double>(), native(m.src), m.sm, DIAGOPS_SYMMETRIC);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        if constexpr (std::is_same_v<T, std::complex<double>>) {
            m.template reduce<double>(m.band(-m.dm.rows, -1), [&](double &largest, At e) {
                largest = std::max(largest, std::norm(m.s(e) - m.s(e.mirrored())));
            });
            for (int64_t b = 0; b < m.sm.batch; ++b)
                m.template results<double>()[b] = std::sqrt(m.template results<double>()[b]);
        } else {
            m.template reduce<double, Real<T>>(
                m.band(-m.dm.rows, -1), [&](auto &largest, At e) { take_in(largest, m.s(e) - m.s(e.mirrored())); });
        }
    }
    static void loop(double *out, const T *s, const Args &a) {
        T largest = 0;
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < i; ++j) take_in(largest, s[i * a.ld + j] - s[j * a.ld + i]);
        }
        *out = largest;
    }
    template <int64_t block>
    static void blocked(double *out, const T *s, const Args &a) {
        T largest = 0;
        in_blocks<block, true>(a.rows,
                               [&](int64_t i, int64_t j) { take_in(largest, s[i * a.ld + j] - s[j * a.ld + i]); });
        *out = largest;
    }
    static void eigen(double *out, const T *s, const Args &a) {
        *out = (eigen_matrix(s, a) - eigen_matrix(s, a).transpose()).cwiseAbs().maxCoeff();
    }
    static Cell cell(Shape s) {
        return blocked_cell<Asymmetry>(s);
    }
};

// The vectors are read from the source's buffer. In the dense grid, `left` is at its start, and `right` after that.
template <class T>
struct DiagMultiply {
    static constexpr Traits<T> traits = {"diag_multiply", Work::All};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_multiply(native(m.dst), m.dm, native(m.src), m.sm, native(m.in), native(m.right));
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = m.in[e.b * m.dm.rows + e.i] * m.s(e) * m.right[e.b * m.dm.cols + e.j]; });
    }
    static void loop(T *__restrict d, const T *s, const T *left, const T *right, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = left[i] * s[i * a.ld + j] * right[j];
        }
    }
    static void eigen(T *d, const T *s, const T *left, const T *right, const Args &a) {
        eigen_matrix(d, a) =
            eigen_vector(left, a.rows).asDiagonal() * eigen_matrix(s, a) * eigen_vector(right, a.cols).asDiagonal();
    }
    template <auto peer>
    static void with_vectors(const Args &args) {
        const T *left = src_of<T>(args);
        each_matrix<T>(args, [&](T *d, const T *s, const Args &a) {
            peer(d, s, left, left + a.batch * a.rows, a);
            left += a.rows;
        });
    }
    static Cell cell(Shape s) {
        return dense_cell<DiagMultiply>(s, {{"loop", with_vectors<loop>}, {"eigen", with_vectors<eigen>}});
    }
};

template <class T>
struct BandScale {
    static constexpr Traits<T> traits = {"band_scale", Work::Band};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_scale(native(m.dst), m.dm, m.k_lo, m.k_hi, native(m.alpha));
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) *= m.alpha; });
    }
    static void loop(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] *= T(a.alpha);
        }
    }
    static void eigen(T *d, const T *, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) eigen_row(d, a, i) *= T(a.alpha);
    }
    static void lapack(T *d, const T *, const Args &a) {
        lascl('U', static_cast<int>(a.rows), T(a.alpha), d);
    }
    static Cell cell(Shape s) {
        return dense_cell<BandScale>(
            s, {{"loop", each<BandScale, loop>}, {"eigen", each<BandScale, eigen>}, lapack_of<BandScale>()});
    }
};

template <class T>
struct BandAxpby {
    static constexpr Traits<T> traits = {"band_axpby", Work::Band};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_axpby(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi, m.alpha, m.beta);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.alpha * m.s(e) + m.beta * m.d(e); });
    }
    static void loop(T *__restrict d, const T *__restrict s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j <= i; ++j)
                d[i * a.ld + j] = T(a.alpha) * s[i * a.ld + j] + T(a.beta) * d[i * a.ld + j];
        }
    }
    static void eigen(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i)
            eigen_row(d, a, i) = T(a.alpha) * eigen_row(s, a, i) + T(a.beta) * eigen_row(d, a, i);
    }
    static Cell cell(Shape s) {
        return dense_cell<BandAxpby>(s, {{"loop", each<BandAxpby, loop>}, {"eigen", each<BandAxpby, eigen>}});
    }
};

// The loops and Eigen sum in double, as diagops does. LAPACK sums in the element type.
template <class T, diagops_norm norm>
struct NormOf {
    static constexpr const char *names[4] = {"band_norm_max", "band_norm_one", "band_norm_inf", "band_norm_frobenius"};
    static constexpr Traits<T, double> traits = {names[norm - DIAGOPS_NORM_MAX],
                                                 Work::Band,
                                                 Holds::Result,
                                                 Holds::Matrix,
                                                 Floor::Memcpy,
                                                 false,
                                                 norm == DIAGOPS_NORM_FROBENIUS ? 1e-12 : 0};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_band_norm(m.template results<double>(), m.src, m.sm, m.k_lo, m.k_hi, norm);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        double *const norms = m.template results<double>();
        if constexpr (norm == DIAGOPS_NORM_MAX) {
            m.template reduce<double, Magnitude<T>>(m.band(), [&](auto &largest, At e) { take_in(largest, m.s(e)); });
        } else if constexpr (norm == DIAGOPS_NORM_FROBENIUS) {
            m.template reduce<double>(m.band(),
                                      [&](double &sum, At e) { sum += static_cast<double>(m.s(e)) * m.s(e); });
            for (int64_t b = 0; b < m.sm.batch; ++b) norms[b] = std::sqrt(norms[b]);
        } else {
            constexpr bool by_cols = norm == DIAGOPS_NORM_ONE;
            const auto band = m.template band<by_cols>();
            for (int64_t b = 0; b < m.sm.batch; ++b) {
                double largest = 0;
                for (int64_t x = band.first(); x < band.last(); ++x) {
                    double sum = 0;
                    for (int64_t y = band.begin(x); y < band.end(x); ++y)
                        sum += std::abs(m.s(At{b, by_cols ? y : x, by_cols ? x : y, 0, true}));
                    largest = std::max(largest, sum);
                }
                norms[b] = largest;
            }
        }
    }
    template <class Sum>
    static Sum *zeroed_sums(int64_t count) {
        static std::vector<Sum> sums;
        sums.assign(static_cast<size_t>(count), 0);
        return sums.data();
    }
    static void loop(double *out, const T *s, const Args &a) {
        double *const columns = norm == DIAGOPS_NORM_ONE ? zeroed_sums<double>(a.cols) : nullptr;
        std::conditional_t<norm == DIAGOPS_NORM_MAX, T, double> result = 0;
        for (int64_t i = 0; i < a.rows; ++i) {
            double row = 0;
            for (int64_t j = 0; j <= i; ++j) {
                const T x = s[i * a.ld + j];
                if constexpr (norm == DIAGOPS_NORM_MAX) take_in(result, x);
                if constexpr (norm == DIAGOPS_NORM_ONE) columns[j] += std::abs(x);
                if constexpr (norm == DIAGOPS_NORM_INF) row += std::abs(x);
                if constexpr (norm == DIAGOPS_NORM_FROBENIUS) result += double{x} * x;
            }
            if constexpr (norm == DIAGOPS_NORM_INF) result = std::max(result, row);
        }
        if constexpr (norm == DIAGOPS_NORM_ONE) result = *std::max_element(columns, columns + a.cols);
        *out = norm == DIAGOPS_NORM_FROBENIUS ? std::sqrt(result) : result;
    }
    static void eigen(double *out, const T *s, const Args &a) {
        double *const columns = norm == DIAGOPS_NORM_ONE ? zeroed_sums<double>(a.cols) : nullptr;
        double result = 0;
        for (int64_t i = 0; i < a.rows; ++i) {
            const auto row = eigen_row(s, a, i);
            if constexpr (norm == DIAGOPS_NORM_MAX) result = std::max<double>(result, row.cwiseAbs().maxCoeff());
            if constexpr (norm == DIAGOPS_NORM_ONE)
                eigen_vector(columns, i + 1) += row.cwiseAbs().template cast<double>();
            if constexpr (norm == DIAGOPS_NORM_INF)
                result = std::max(result, row.cwiseAbs().template cast<double>().sum());
            if constexpr (norm == DIAGOPS_NORM_FROBENIUS) result += row.template cast<double>().squaredNorm();
        }
        if constexpr (norm == DIAGOPS_NORM_ONE) result = eigen_vector(columns, a.cols).maxCoeff();
        *out = norm == DIAGOPS_NORM_FROBENIUS ? std::sqrt(result) : result;
    }
    // One work array serves the whole batch. LAPACK sees the transpose, so the two sums trade places.
    static void lapack(const Args &args) {
        T *const work = zeroed_sums<T>(args.cols);
        each_matrix<T, double>(args, 1, args.rows * args.ld, [&](double *out, const T *s, const Args &a) {
            *out = lantr("MI1F"[norm - DIAGOPS_NORM_MAX], 'U', static_cast<int>(a.rows), s, work);
        });
    }
    static Cell cell(Shape s) {
        Cell made =
            dense_cell<NormOf>(s, {{"loop", each<NormOf, loop>}, {"eigen", each<NormOf, eigen>}, {"lapack", lapack}});
        if (norm == DIAGOPS_NORM_FROBENIUS)
            made.tolerance = static_cast<double>(s.n) * std::numeric_limits<T>::epsilon();
        return made;
    }
};

template <class T>
using MaxNorm = NormOf<T, DIAGOPS_NORM_MAX>;
template <class T>
using OneNorm = NormOf<T, DIAGOPS_NORM_ONE>;
template <class T>
using InfNorm = NormOf<T, DIAGOPS_NORM_INF>;
template <class T>
using FrobeniusNorm = NormOf<T, DIAGOPS_NORM_FROBENIUS>;

template <class T>
struct Bandwidth {
    using Widths = std::array<int64_t, 2>;
    static constexpr Traits<T, Widths> traits = {"bandwidth",   Work::All,     Holds::Result,
                                                 Holds::Matrix, Floor::Memcpy, true};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_bandwidth(m.template results<int64_t>(), m.src, m.sm);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.template reduce<Widths>(m.all(), [&](auto &widths, At e) {
            if (m.s(e) != 0) widths = {std::max(widths[0], e.i - e.j), std::max(widths[1], e.j - e.i)};
        });
    }
    static void loop(Widths *out, const T *s, const Args &a) {
        int64_t below = 0;
        int64_t above = 0;
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < i - below; ++j) {
                if (s[i * a.ld + j] != 0) below = i - j;
            }
            for (int64_t j = a.cols - 1; j > i + above; --j) {
                if (s[i * a.ld + j] != 0) above = j - i;
            }
        }
        *out = {below, above};
    }
    // On a tridiagonal matrix, nearly every element must be read.
    static void prepare_tridiagonal(const Args &a, void *src, int64_t elements) {
        prepare_dense<T>(a, src, elements);
        T *const s = static_cast<T *>(src);
        diagops_band_keep(s, layout_of(a), s, layout_of(a), -1, 1, T(0));
    }
    static Cell cell(Shape s) {
        Cell made = dense_cell<Bandwidth>(s, sizeof(Widths) / sizeof(T), {{"loop", each<Bandwidth, loop>}});
        made.prepare = prepare_tridiagonal;
        return made;
    }
};
