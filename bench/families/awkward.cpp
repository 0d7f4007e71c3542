#include "../calls/awkward.hpp"
#include "../calls/algebra.hpp"
#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/packed.hpp"

Family describe(bool) {
    Cells cells;
    add_awkward_layouts<Tri, Eye, BandMask, BandFill, Tril, Triu, TrilInPlace, Causal, BandKeep, BandCopy, Diag,
                        DiagGet, DiagSet, DiagFill, DiagShift, DiagScale, DiagAdd, Trace, Pack, PackByCols, Unpack,
                        UnpackByCols, UnpackFill, Stack, Unstack, UnstackFill, Mirror, SkewMirror, Bandwidth>(cells);
    add_awkward_sources<Tril, BandKeep, BandCopy, Stack>(cells);
    Grid<float, Walk::Rows>::add<BandFill, BandCopy, TrilInPlace>(
        cells, {{"very-tall", diagops_row_major(500000, 256), -1, 1}});
    return {"awkward layouts: the moves, and the calls on one diagonal", cells};
}
