#include "../calls/variants.hpp"

Family describe(bool) {
    Cells cells;
    for (const Shape s : Shapes{{1, 6}, {1, 16}})
        cells.insert(cells.end(), {nd_variant<FILL_TRI>(s), nd_variant<FILL_TRIL>(s), nd_variant<FILL_KEEP>(s)});
    return {"the `nd_` form of the three fills on one small matrix", cells, {1, 30}};
}
