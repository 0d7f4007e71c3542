// Packed storage and band storage, each call beside its peers. Only `strided` packs by columns.
#pragma once

#include "dense.hpp"
#include "libraries.hpp"
#include "strided.hpp"
#include "views.hpp"

template <class T, diagops_order order>
struct PackOf {
    static constexpr Traits<T> traits = {order == DIAGOPS_BY_ROWS ? "pack" : "pack_by_cols", Work::CopyOfBand,
                                         Holds::Packed};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_pack(m.out, m.src, m.sm, m.k_lo, m.k_hi, order);
    }
    static void nd(View dst, View src, const Args &) {
        diagops_nd_pack(dst, src, DIAGOPS_K_MIN, 0, order);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template band<order == DIAGOPS_BY_COLS>(), [&](At e) { m.out[e.b * count + e.n] = m.s(e); });
    }
    template <class Size>
    static void loop(T *p, const T *s, const Size &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j <= i; ++j) *p++ = s[i * a.ld + j];
        }
    }
    static void rows(T *p, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; p += ++i) std::memcpy(p, s + i * a.ld, static_cast<size_t>(i + 1) * sizeof(T));
    }
    static void eigen(T *p, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; p += ++i) eigen_vector(p, i + 1) = eigen_row(s, a, i);
    }
    static void lapack(T *p, const T *s, const Args &a) {
        trttp('U', static_cast<int>(a.rows), s, static_cast<int>(a.ld), p);
    }
    static Cell cell(Shape s) {
        return dense_cell<PackOf>(s, {{"loop", each<PackOf, loop<Args>>},
                                      {"rows", each<PackOf, rows>},
                                      {"eigen", each<PackOf, eigen>},
                                      lapack_of<PackOf>()});
    }
};

template <class T>
using Pack = PackOf<T, DIAGOPS_BY_ROWS>;
template <class T>
using PackByCols = PackOf<T, DIAGOPS_BY_COLS>;

template <class T, diagops_order order>
struct UnpackOf {
    static constexpr Traits<T> traits = {order == DIAGOPS_BY_ROWS ? "unpack" : "unpack_by_cols", Work::CopyOfBand,
                                         Holds::Matrix, Holds::Packed};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_unpack(m.dst, m.dm, m.in, m.k_lo, m.k_hi, order);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template band<order == DIAGOPS_BY_COLS>(), [&](At e) { m.d(e) = m.in[e.b * count + e.n]; });
    }
    static void loop(T *d, const T *p, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] = *p++;
        }
    }
    static void rows(T *d, const T *p, const Args &a) {
        for (int64_t i = 0; i < a.rows; p += ++i) std::memcpy(d + i * a.ld, p, static_cast<size_t>(i + 1) * sizeof(T));
    }
    static void lapack(T *d, const T *p, const Args &a) {
        tpttr('U', static_cast<int>(a.rows), p, d, static_cast<int>(a.ld));
    }
    static Cell cell(Shape s) {
        return dense_cell<UnpackOf>(
            s, {{"loop", each<UnpackOf, loop>}, {"rows", each<UnpackOf, rows>}, lapack_of<UnpackOf>()});
    }
};

template <class T>
using Unpack = UnpackOf<T, DIAGOPS_BY_ROWS>;
template <class T>
using UnpackByCols = UnpackOf<T, DIAGOPS_BY_COLS>;

template <class T>
struct UnpackFill {
    static constexpr Traits<T> traits = {"unpack_fill", Work::All, Holds::Matrix, Holds::Packed};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_unpack_fill(m.dst, m.dm, m.in, m.k_lo, m.k_hi, DIAGOPS_BY_ROWS, m.fill);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template all<false>(m.k_lo, m.k_hi),
               [&](At e) { m.d(e) = e.inside ? m.in[e.b * count + e.n] : m.fill; });
    }
    static void loop(T *d, const T *p, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j <= i ? *p++ : T(0);
        }
    }
    static void rows(T *d, const T *p, const Args &a) {
        for (int64_t i = 0; i < a.rows; p += ++i)
            std::fill_n(std::copy_n(p, i + 1, d + i * a.ld), a.cols - i - 1, T(0));
    }
    static Cell cell(Shape s) {
        return dense_cell<UnpackFill>(s, {{"loop", each<UnpackFill, loop>},
                                          {"rows", each<UnpackFill, rows>},
                                          memset_and<UnpackFill, Unpack<T>::loop>(s)});
    }
};

// Band storage as SciPy's solve_banded takes it, of the diagonals k_lo to k_hi.
template <class T, bool stacking>
struct BandStorage {
    static constexpr Traits<T> traits = stacking
                                            ? Traits<T>{"diag_stack", Work::Stack, Holds::Stack}
                                            : Traits<T>{"diag_unstack", Work::StackOfBand, Holds::Matrix, Holds::Stack};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        if constexpr (stacking)
            diagops_diag_stack(m.out, m.stack, m.src, m.sm, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS, m.fill);
        else
            diagops_diag_unstack(m.dst, m.dm, m.in, m.stack, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        if constexpr (!stacking) {
            m.each(m.band(), [&](At e) { m.d(e) = m.in[m.stacked(e)]; });
        } else if constexpr (Loop::spans) {
            std::fill_n(m.out, m.stack.batch * m.stack.rows * m.stack.cols, m.fill);
            m.each(m.band(), [&](At e) { m.out[m.stacked(e)] = m.s(e); });
        } else {
            m.each(m.all_of_stack(), [&](At e) {
                e.i += e.j - m.k_hi; // from the stack's row to the matrix's
                m.out[m.stacked(e)] = e.i >= 0 && e.i < m.sm.rows ? m.s(e) : m.fill;
            });
        }
    }
    static void move(T *__restrict d, const T *__restrict s, int64_t in_stack, int64_t in_matrix) {
        d[stacking ? in_stack : in_matrix] = s[stacking ? in_matrix : in_stack];
    }
    static void by_diagonals(T *d, const T *s, const Args &a) {
        for (int64_t k = a.k_hi, row = 0; k >= a.k_lo; --k, row += a.ld) {
            const int64_t begin = std::max<int64_t>(k, 0);
            const int64_t end = std::min(a.cols, a.rows + k);
            if (stacking) std::fill(d + row, d + row + begin, T(0));
            for (int64_t j = begin; j < end; ++j) move(d, s, row + j, (j - k) * a.ld + j);
            if (stacking) std::fill(d + row + end, d + row + a.cols, T(0));
        }
    }
    static void by_rows(T *d, const T *s, const Args &a) {
        for (int64_t i = 0; i < a.rows; ++i) {
            const int64_t end = std::min(a.cols, i + a.k_hi + 1);
            for (int64_t j = std::max<int64_t>(i + a.k_lo, 0); j < end; ++j)
                move(d, s, (a.k_hi + i - j) * a.ld + j, i * a.ld + j);
        }
    }
    // The band is a sixteenth of the matrix on each side, and at least tridiagonal.
    static Cell cell(Shape s) {
        Args a = s.lower_triangle();
        a.k_hi = std::max<int64_t>(s.n / 16, 1);
        a.k_lo = -a.k_hi;
        const Function rows = stacking ? zero_then_each<BandStorage, by_rows> : each<BandStorage, by_rows>;
        Cell made = dense_cell<BandStorage>(s, work_on_each(traits.work, a),
                                            {{"loop", each<BandStorage, by_diagonals>}, {"rows", rows}});
        made.args = a;
        return made;
    }
};

template <class T>
using Stack = BandStorage<T, true>;
template <class T>
using Unstack = BandStorage<T, false>;

template <class T>
struct UnstackFill {
    static constexpr Traits<T> traits = {"diag_unstack_fill", Work::StackToAll, Holds::Matrix, Holds::Stack};
    [[gnu::always_inline]] static void diagops(const Operands<T> &m) {
        diagops_diag_unstack_fill(m.dst, m.dm, m.in, m.stack, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS, m.fill);
    }
    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.in[m.stacked(e)] : m.fill; });
    }
};
