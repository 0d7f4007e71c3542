#include "../calls/variants.hpp"

Family describe(bool full) {
    const Args large = Shape{1, 12953}.lower_triangle();
    Cells cells = {variant<FILL_TRI>("10x", large, {1, 4096})};
    if (full) cells.push_back(variant<FILL_TRIL>("10x", large, {1, 4096}));
    if (full) cells.push_back(variant<FILL_KEEP>("10x", large, {1, 4096}));
    return {"the three fills at ten times the elements of 4,096 x 4,096", cells, {1 / 1.3}};
}
