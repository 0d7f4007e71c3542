#include "../calls/transposes.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Transpose, uint8_t, float, double>(cells, usual_grid(full));
    return {"`band_copy` between opposite orders", cells};
}
