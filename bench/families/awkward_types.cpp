#include "../calls/awkward.hpp"
#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/numbers.hpp"
#include "../calls/packed.hpp"
#include "../calls/transposes.hpp"

namespace {

template <Walk walk, int64_t dst_step = 1, int64_t src_step = dst_step>
void add_bytes(Cells &cells, const Case &c) {
    Grid<int8_t, walk, dst_step, src_step>::template add<Tril, BandCopy, DiagGet, Pack>(cells, {c});
}

} // namespace

Family describe(bool) {
    Cells cells;
    Grid<Half, Walk::Rows>::add<DiagScale, DiagShift, DiagAdd, Trace>(
        cells, {{"dense", batch_of(391, 9, 9), 0, 0}, {"dense", batch_of(1, 301, 301), 0, 0}});
    Grid<Complex, Walk::Rows>::add<HermitianMirror>(cells, {{"dense", batch_of(5000, 2, 2), 0, 0},
                                                            {"dense", batch_of(201, 7, 7), 0, 0},
                                                            {"dense", batch_of(1, 101, 101), 0, 0}});
    Grid<Complex, Walk::Batch>::add<HermitianMirror>(cells, {{"batch-innermost", batch_innermost(1001, 4, 4), 0, 0}});
    add_bytes<Walk::Rows>(cells, {"tridiagonal", diagops_row_major(1001, 1001), -1, 1});
    add_bytes<Walk::Batch>(cells, {"batch-innermost", batch_innermost(4001, 5, 5), -4, 0});
    add_bytes<Walk::Rows, 3>(cells, {"one-channel", diagops_strided(201, 201, 603, 3), -200, 0});
    add_bytes<Walk::Rows, 1, -1>(
        cells, {"from-flipped", diagops_row_major(301, 301), -300, 0, diagops_strided(301, 301, 301, -1)});
    return {"awkward layouts and types: halves, complex numbers and bytes", cells};
}
