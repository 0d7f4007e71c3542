#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/transposes.hpp"
#include "../calls/views.hpp"

namespace {

void tril(const Args &a) {
    with_views(a, [&](View dst, View src) { diagops_nd_tril(dst, src, a.k_hi); });
}

void band_keep(const Args &a) {
    with_views(a, [&](View dst, View) {
        diagops_nd_band_keep(dst, dst, a.k_lo, a.k_hi, diagops_scalar_real(Type<double>::masked));
    });
}

void diag_get(const Args &a) {
    with_views(a, [](View dst, View src) { diagops_nd_diag_get(dst, src, 0); });
}

void diag_shift(const Args &a) {
    with_views(a, [](View dst, View) { diagops_nd_diag_shift(dst, 0, diagops_scalar_real(1)); });
}

void mirror(const Args &a) {
    with_views(a, [](View dst, View) { diagops_nd_mirror(dst, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC); });
}

// The typed call's cell and peers, with the nd_ form in its place.
void add_shape(Cells &cells, const Extents &shape) {
    const Shape s = {1, shape.back()};
    const diagops_view matrix = view_of(shape);
    const auto add = [&](Cell cell, Function call, const diagops_view &dst) {
        cell.call = "nd_" + cell.call;
        cell.shape = "rank" + std::to_string(shape.size()) + ":" + cell.shape;
        cell.diagops = call;
        cell.attach(Views{dst, matrix});
        cells.push_back(cell);
    };
    add(Tril<float>::cell(s), tril, matrix);
    add(Keep<float>::cell(s), band_keep, matrix);
    add(Get<float>::cell(s), diag_get, view_of(Extents(shape.begin(), shape.end() - 1)));
    add(Shift<float>::cell(s), diag_shift, matrix);
    add(Mirror<float>::cell(s), mirror, matrix);
}

} // namespace

Family describe(bool) {
    Cells cells;
    for (const Extents &shape : {Extents{7, 7}, {1, 1, 7, 7}, {1, 1, 13, 13}}) add_shape(cells, shape);
    return {"`nd_` calls on one small matrix, in a view of rank 2 or 4", cells};
}
