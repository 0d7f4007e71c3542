#include "../calls/fills.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Tri, uint8_t, uint16_t, float, double>(cells, usual_grid(full));
    add_cells<Tril, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Causal, uint8_t, uint16_t, float, double>(cells, usual_grid(full));
    return {"`tri`, `tril`, `band_keep` in place", cells};
}
