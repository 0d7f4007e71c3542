#include "../calls/diagonals.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Diag, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<DiagGet, uint8_t, float, double>(cells, usual_grid(full));
    return {"`diag`, `diag_get`", cells};
}
