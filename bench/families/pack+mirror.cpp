#include "../calls/packed.hpp"
#include "../calls/transposes.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Pack, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Mirror, uint8_t, float, double>(cells, usual_grid(full));
    return {"`pack`, `mirror`", cells};
}
