#include "../calls/algebra.hpp"

Family describe(bool full) {
    Cells cells;
    add_cells<Bandwidth, uint8_t, float, double>(cells, usual_grid(full));
    return {"`bandwidth` of a tridiagonal matrix", cells};
}
