#include "../calls/packed.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Unpack, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Stack, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Unstack, uint8_t, float, double>(cells, usual_grid(full));
    return {"`unpack`, `diag_stack`, `diag_unstack`", cells};
}
