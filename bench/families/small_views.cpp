#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/transposes.hpp"

namespace {

// The typed call's cell and peers, with the nd_ form in its place.
template <class Call>
Cell nd_cell(const Extents &shape, const Extents &dst) {
    Cell cell = Call::cell({1, shape.back()});
    cell.call = "nd_" + cell.call;
    cell.shape = "rank" + std::to_string(shape.size()) + ":" + cell.shape;
    cell.diagops = run_nd<Call>;
    cell.attach(Views{view_of(dst), view_of(shape)});
    return cell;
}

void add_shape(Cells &cells, const Extents &shape) {
    cells.push_back(nd_cell<Tril<float>>(shape, shape));
    cells.push_back(nd_cell<Causal<float>>(shape, shape));
    cells.push_back(nd_cell<DiagGet<float>>(shape, Extents(shape.begin(), shape.end() - 1)));
    cells.push_back(nd_cell<DiagShift<float>>(shape, shape));
    cells.push_back(nd_cell<Mirror<float>>(shape, shape));
}

} // namespace

Family describe(bool) {
    Cells cells;
    for (const Extents &shape : {Extents{7, 7}, {1, 1, 7, 7}, {1, 1, 13, 13}}) add_shape(cells, shape);
    return {"`nd_` calls on one small matrix, in a view of rank 2 or 4", cells};
}
