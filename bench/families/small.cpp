#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/packed.hpp"
#include "../calls/transposes.hpp"

Family describe(bool) {
    const Shapes shapes = {{1, 3}, {1, 3, 1}, {1, 7}, {1, 7, 4}, {1, 8}, {1, 9}, {1, 9, 3}};
    Cells cells;
    add_cells<Tri, float>(cells, shapes);
    add_cells<Tril, float>(cells, shapes);
    add_cells<Causal, float>(cells, shapes);
    add_cells<BandCopy, float, double>(cells, shapes);
    add_cells<Diag, double>(cells, shapes);
    add_cells<DiagGet, float>(cells, shapes);
    add_cells<DiagShift, double>(cells, shapes);
    add_cells<Pack, double>(cells, shapes);
    add_cells<UnpackFill, float>(cells, shapes);
    add_cells<Mirror, double>(cells, shapes);
    add_cells<SkewMirror, float>(cells, shapes);
    label_padding(cells);
    return {"one matrix of 3 x 3 to 9 x 9, dense or padded, its size known at run time", cells};
}
