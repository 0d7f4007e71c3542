#include "../calls/awkward.hpp"

#include <array>

namespace {

// Documents of 37 tokens, for the rows and the columns of every matrix.
std::array<int32_t, 100000> document;
constexpr diagops_positions tokens = {nullptr, document.data(), 0};

bool is_inside(At e) {
    return e.inside && document[e.i] == document[e.j];
}

struct PositionMask {
    static constexpr Traits traits = {"position_mask", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_position_mask(m.dst, m.dm, tokens, tokens, m.k_lo, m.k_hi, m.alpha, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = is_inside(e) ? m.alpha : m.beta; });
    }
};

struct PositionKeep {
    static constexpr Traits traits = {"position_keep", Work::All};
    template <class T>
    static void diagops(const Operands<T> &m) {
        diagops_position_keep(m.dst, m.dm, m.src, m.sm, tokens, tokens, m.k_lo, m.k_hi, m.beta);
    }
    template <class Loop>
    static void loop(const Loop &m) {
        m.each(m.all(), [&](At e) { m.d(e) = is_inside(e) ? m.s(e) : m.beta; });
    }
};

} // namespace

Family describe(bool) {
    Cells cells;
    for (size_t token = 0; token < document.size(); ++token) document[token] = static_cast<int32_t>(token / 37);
    add_awkward_layouts<PositionMask, PositionKeep>(cells);
    add_awkward_sources<PositionKeep>(cells);
    return {"awkward layouts: the masks by position", cells};
}
