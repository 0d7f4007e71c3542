// The calls that move elements or work on one diagonal, each beside its obvious loop for any layout.
#pragma once

#include "awkward.hpp"

#include <array>

struct Tri {
    static constexpr Traits traits = {"tri", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_tri(m.dst, m.dm, m.k_hi);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(-m.dm.rows, m.k_hi), [&](At e) { m.d(e) = e.inside ? 1 : 0; });
    }
};

struct Eye {
    static constexpr Traits traits = {"eye", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_eye(m.dst, m.dm, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(0, 0), [&](At e) { m.d(e) = e.inside ? 1 : 0; });
    }
};

struct BandMask {
    static constexpr Traits traits = {"band_mask", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_mask(m.dst, m.dm, m.k_lo, m.k_hi, m.alpha, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.alpha : m.beta; });
    }
};

struct BandFill {
    static constexpr Traits traits = {"band_fill", Work::Band};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_fill(m.dst, m.dm, m.k_lo, m.k_hi, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.beta; });
    }
};

struct Tril {
    static constexpr Traits traits = {"tril", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_tril(m.dst, m.dm, m.src, m.sm, m.k_hi);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(-m.dm.rows, m.k_hi), [&](At e) { m.d(e) = e.inside ? m.s(e) : 0; });
    }
};

struct Triu {
    static constexpr Traits traits = {"triu", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_triu(m.dst, m.dm, m.src, m.sm, 1);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(1, m.dm.cols), [&](At e) { m.d(e) = e.inside ? m.s(e) : 0; });
    }
};

struct TrilInPlace {
    static constexpr Traits traits = {"tril_in_place", Work::AboveBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_tril(m.dst, m.dm, m.dst, m.dm, m.k_hi);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(m.k_hi + 1, m.dm.cols), [&](At e) { m.d(e) = 0; });
    }
};

struct CausalInPlace {
    static constexpr Traits traits = {"band_keep_in_place", Work::AboveBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_keep(m.dst, m.dm, m.dst, m.dm, DIAGOPS_K_MIN, m.k_hi, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(m.k_hi + 1, m.dm.cols), [&](At e) { m.d(e) = m.beta; });
    }
};

struct BandKeep {
    static constexpr Traits traits = {"band_keep", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_keep(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.s(e) : m.beta; });
    }
};

struct BandCopy {
    static constexpr Traits traits = {"band_copy", Work::CopyOfBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_copy(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.s(e); });
    }
};

struct Diag {
    static constexpr Traits traits = {"diag", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag(m.dst, m.dm, m.in, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(0, 0), [&](At e) { m.d(e) = e.inside ? m.in[e.b * m.diagonal().length + e.n] : 0; });
    }
};

struct DiagGet {
    static constexpr Traits traits = {"diag_get", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_get(m.out, m.src, m.sm, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.out[e.b * m.diagonal().length + e.n] = m.s(e); });
    }
};

struct DiagSet {
    static constexpr Traits traits = {"diag_set", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_set(m.dst, m.dm, m.in, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) = m.in[e.b * m.diagonal().length + e.n]; });
    }
};

struct DiagFill {
    static constexpr Traits traits = {"diag_fill", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_fill(m.dst, m.dm, 0, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) = m.beta; });
    }
};

struct DiagShift {
    static constexpr Traits traits = {"diag_shift", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_shift(m.dst, m.dm, 0, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) += m.beta; });
    }
};

struct DiagScale {
    static constexpr Traits traits = {"diag_scale", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_scale(m.dst, m.dm, 0, m.alpha);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) *= m.alpha; });
    }
};

struct DiagAdd {
    static constexpr Traits traits = {"diag_add", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_add(m.dst, m.dm, m.in, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.diagonal(), [&](At e) { m.d(e) += m.in[e.b * m.diagonal().length + e.n]; });
    }
};

struct Trace {
    static constexpr Traits traits = {"trace", Work::Diagonal};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_trace(m.out, m.src, m.sm, 0);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.template reduce<float, double>(m.diagonal(), [&](auto &sum, At e) { sum += m.s(e); });
    }
};

template <diagops_order order>
struct Pack {
    static constexpr Traits traits = {order == DIAGOPS_BY_ROWS ? "pack" : "pack_by_cols", Work::CopyOfBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_pack(m.out, m.src, m.sm, m.k_lo, m.k_hi, order);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template band<order == DIAGOPS_BY_COLS>(), [&](At e) { m.out[e.b * count + e.n] = m.s(e); });
    }
};

template <diagops_order order>
struct Unpack {
    static constexpr Traits traits = {order == DIAGOPS_BY_ROWS ? "unpack" : "unpack_by_cols", Work::CopyOfBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_unpack(m.dst, m.dm, m.in, m.k_lo, m.k_hi, order);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template band<order == DIAGOPS_BY_COLS>(), [&](At e) { m.d(e) = m.in[e.b * count + e.n]; });
    }
};

struct UnpackFill {
    static constexpr Traits traits = {"unpack_fill", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_unpack_fill(m.dst, m.dm, m.in, m.k_lo, m.k_hi, DIAGOPS_BY_ROWS, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        const int64_t count = diagops_band_count(m.dm.rows, m.dm.cols, m.k_lo, m.k_hi);
        m.each(m.template all<false>(m.k_lo, m.k_hi),
               [&](At e) { m.d(e) = e.inside ? m.in[e.b * count + e.n] : m.beta; });
    }
};

struct Stack {
    static constexpr Traits traits = {"diag_stack", Work::Stack};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_stack(m.out, m.stack, m.src, m.sm, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        if constexpr (Loop::spans) {
            std::fill_n(m.out, m.stack.batch * m.stack.rows * m.stack.cols, m.beta);
            m.each(m.band(), [&](At e) { m.out[m.stacked(e)] = m.s(e); });
        } else {
            m.each(m.all_of_stack(), [&](At e) {
                e.i += e.j - m.k_hi; // from the stack's row to the matrix's
                m.out[m.stacked(e)] = e.i >= 0 && e.i < m.sm.rows ? m.s(e) : m.beta;
            });
        }
    }
};

struct Unstack {
    static constexpr Traits traits = {"diag_unstack", Work::StackOfBand};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_unstack(m.dst, m.dm, m.in, m.stack, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.in[m.stacked(e)]; });
    }
};

struct UnstackFill {
    static constexpr Traits traits = {"diag_unstack_fill", Work::StackToAll};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_unstack_fill(m.dst, m.dm, m.in, m.stack, m.k_lo, m.k_hi, DIAGOPS_ALIGN_COLS, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = e.inside ? m.in[m.stacked(e)] : m.beta; });
    }
};

struct Mirror {
    static constexpr Traits traits = {"mirror", Work::Square};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_mirror(m.dst, m.dm, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(1, m.dm.cols), [&](At e) { m.d(e) = m.d(e.mirrored()); });
    }
};

struct SkewMirror {
    static constexpr Traits traits = {"mirror_skew", Work::Square};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_mirror(m.dst, m.dm, DIAGOPS_LOWER, DIAGOPS_SKEW);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(1, m.dm.cols), [&](At e) { m.d(e) = -m.d(e.mirrored()); });
        m.each(m.diagonal(), [&](At e) { m.d(e) = 0; });
    }
};

struct Bandwidth {
    static constexpr Traits traits = {"bandwidth", Work::All, true};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_bandwidth(reinterpret_cast<int64_t *>(m.out), m.src, m.sm);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.template reduce<std::array<int64_t, 2>>(m.all(), [&](auto &widths, At e) {
            if (m.s(e) != 0) widths = {std::max(widths[0], e.i - e.j), std::max(widths[1], e.j - e.i)};
        });
    }
};
