#include "../calls/algebra.hpp"

namespace {

template <template <class> class... Calls>
Cells cells_of(const Shapes &shapes) {
    Cells cells;
    (add_cells<Calls, float, double>(cells, shapes), ...);
    return cells;
}

} // namespace

Family describe(bool) {
    const Shapes shapes = {{1, 9}, {1, 12}, {301, 9}, {47, 23}, {1, 37}, {1, 150}, {1, 613}, {1, 1700}};
    return {"`symmetrize`, `asymmetry`, `diag_multiply`, `band_scale`, `band_axpby`, `band_norm`",
            cells_of<Symmetrize, SymmetrizeInPlace, Asymmetry, DiagMultiply, BandScale, BandAxpby, MaxNorm, OneNorm,
                     InfNorm, FrobeniusNorm>(shapes)};
}
