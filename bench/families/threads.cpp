#include "../calls/variants.hpp"

namespace {

template <fill_call call>
void add(Cells &cells) {
    for (const Shape s : Shapes{{1, 6}, {390, 8}, {1, 600}, {8, 400}, {1, 1500}, {1, 4096}})
        cells.push_back(
            variant<call>("openmp", s.lower_triangle(), s, built<call, fill_with_openmp>, built<call, fill_with_o3>));
}

} // namespace

Family describe(bool) {
    Cells cells;
    add<FILL_TRI>(cells);
    add<FILL_TRIL>(cells);
    add<FILL_KEEP>(cells);
    return {"the three fills with `DIAGOPS_OPENMP=1`", cells};
}
