#include "../calls/constant.hpp"

Family describe(bool) {
    Cells cells;
    Constant<float, 3, 4, false>::add(cells);
    Constant<float, 5, 8, false>::add(cells);
    Constant<double, 4, 7, false>::add(cells);
    Constant<double, 7, 8, false>::add(cells);
    Constant<float, 3, 4, true>::add(cells);
    Constant<double, 6, 9, true>::add(cells);
    label_padding(cells);
    return {"a constant size with a constant leading dimension, alone or in a batch", cells};
}
