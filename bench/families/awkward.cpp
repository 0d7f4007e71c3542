#include "../calls/awkward_calls.hpp"

Family describe(bool) {
    Cells cells;
    add_awkward_layouts<Tri, Eye, BandMask, BandFill, Tril, Triu, TrilInPlace, CausalInPlace, BandKeep, BandCopy, Diag,
                        DiagGet, DiagSet, DiagFill, DiagShift, DiagScale, DiagAdd, Trace, Pack<DIAGOPS_BY_ROWS>,
                        Pack<DIAGOPS_BY_COLS>, Unpack<DIAGOPS_BY_ROWS>, Unpack<DIAGOPS_BY_COLS>, UnpackFill, Stack,
                        Unstack, UnstackFill, Mirror, SkewMirror, Bandwidth>(cells);
    add_awkward_sources<Tril, BandKeep, BandCopy, Stack>(cells);
    Grid<float, Walk::Rows>::add<BandFill, BandCopy, TrilInPlace>(
        cells, {{"very-tall", diagops_row_major(500000, 256), -1, 1}});
    return {"awkward layouts: the moves, and the calls on one diagonal", cells};
}
