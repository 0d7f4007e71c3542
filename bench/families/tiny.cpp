#include "../calls/diagonals.hpp"
#include "../calls/packed.hpp"

Family describe(bool) {
    const Shapes shapes = {tiny_batch(2), tiny_batch(3), tiny_batch(4)};
    Cells cells;
    add_cells<Diag, uint8_t, int16_t, float>(cells, shapes);
    add_cells<DiagGet, uint8_t, int16_t, float>(cells, shapes);
    add_cells<Pack, uint8_t, int16_t, float>(cells, shapes);
    return {"batches of 2 x 2 to 4 x 4: `diag`, `diag_get`, `pack`", cells};
}
