#include "../calls/algebra.hpp"
#include "../calls/awkward.hpp"

Family describe(bool) {
    Cells cells;
    add_awkward_layouts<Symmetrize, Asymmetry, DiagMultiply, BandScale, BandAxpby, MaxNorm, FrobeniusNorm, OneNorm,
                        InfNorm>(cells);
    add_awkward_sources<Symmetrize, DiagMultiply, BandAxpby>(cells);
    return {"awkward layouts: the algebra", cells};
}
