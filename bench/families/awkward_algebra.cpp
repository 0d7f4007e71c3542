#include "../calls/awkward.hpp"

namespace {

template <class Largest>
void take_in(Largest &largest, float x) {
    largest = std::max<Largest>(largest, std::abs(x));
}

struct Symmetrize {
    static constexpr Traits traits = {"symmetrize", Work::Square};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_symmetrize(m.dst, m.dm, m.src, m.sm, DIAGOPS_SYMMETRIC);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(-m.dm.rows, 0), [&](At e) { m.d(e) = m.d(e.mirrored()) = (m.s(e) + m.s(e.mirrored())) * 0.5F; });
    }
};

struct Asymmetry {
    static constexpr Traits traits = {"asymmetry", Work::Square};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_asymmetry(reinterpret_cast<double *>(m.out), m.src, m.sm, DIAGOPS_SYMMETRIC);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.template reduce<double, float>(m.band(-m.dm.rows, -1),
                                         [&](auto &largest, At e) { take_in(largest, m.s(e) - m.s(e.mirrored())); });
    }
};

// Both vectors are read from the start of the source's buffer.
struct DiagMultiply {
    static constexpr Traits traits = {"diag_multiply", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_diag_multiply(m.dst, m.dm, m.src, m.sm, m.in, m.in);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = m.in[e.b * m.dm.rows + e.i] * m.s(e) * m.in[e.b * m.dm.cols + e.j]; });
    }
};

struct BandScale {
    static constexpr Traits traits = {"band_scale", Work::Band};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_scale(m.dst, m.dm, m.k_lo, m.k_hi, m.alpha);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) *= m.alpha; });
    }
};

struct BandAxpby {
    static constexpr Traits traits = {"band_axpby", Work::Band};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_axpby(m.dst, m.dm, m.src, m.sm, m.k_lo, m.k_hi, m.alpha, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.band(), [&](At e) { m.d(e) = m.alpha * m.s(e) + m.beta * m.d(e); });
    }
};

struct MaxNorm {
    static constexpr Traits traits = {"band_norm_max", Work::Band};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_norm(reinterpret_cast<double *>(m.out), m.src, m.sm, m.k_lo, m.k_hi, DIAGOPS_NORM_MAX);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.template reduce<double, float>(m.band(), [&](auto &largest, At e) { take_in(largest, m.s(e)); });
    }
};

struct FrobeniusNorm {
    static constexpr Traits traits = {"band_norm_frobenius", Work::Band, false, 1e-12};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_norm(reinterpret_cast<double *>(m.out), m.src, m.sm, m.k_lo, m.k_hi, DIAGOPS_NORM_FROBENIUS);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.template reduce<double>(m.band(), [&](double &sum, At e) { sum += static_cast<double>(m.s(e)) * m.s(e); });
        double *const norms = reinterpret_cast<double *>(m.out);
        for (int64_t b = 0; b < m.sm.batch; ++b) norms[b] = std::sqrt(norms[b]);
    }
};

template <diagops_norm norm>
struct LineNorm {
    static constexpr Traits traits = {norm == DIAGOPS_NORM_ONE ? "band_norm_one" : "band_norm_inf", Work::Band};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_band_norm(reinterpret_cast<double *>(m.out), m.src, m.sm, m.k_lo, m.k_hi, norm);
    }
    template <class Loop>
    static void loop(const Loop &m) {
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
            reinterpret_cast<double *>(m.out)[b] = largest;
        }
    }
};

} // namespace

Family describe(bool) {
    Cells cells;
    add_awkward_layouts<Symmetrize, Asymmetry, DiagMultiply, BandScale, BandAxpby, MaxNorm, FrobeniusNorm,
                        LineNorm<DIAGOPS_NORM_ONE>, LineNorm<DIAGOPS_NORM_INF>>(cells);
    add_awkward_sources<Symmetrize, DiagMultiply, BandAxpby>(cells);
    return {"awkward layouts: the algebra", cells};
}
