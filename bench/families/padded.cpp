#include "../calls/fills.hpp"

Family describe(bool) {
    const Shapes shapes = {{390, 8, 11}, {34, 27, 11}, {1, 200, 11}, {1, 1500, 11}};
    Cells cells;
    add_cells<Tri, uint8_t, float, double>(cells, shapes);
    add_cells<Tril, uint8_t, float, double>(cells, shapes);
    add_cells<Causal, uint8_t, float, double>(cells, shapes);
    return {"the three fills with a padded leading dimension", cells};
}
