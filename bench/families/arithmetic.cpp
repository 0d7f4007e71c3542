#include "../calls/diagonals.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<DiagShift, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Trace, uint8_t, float, double>(cells, usual_grid(full));
    return {"`diag_shift`, `trace`", cells};
}
