#include "../calls/diagonals.hpp"

namespace {

// The diagonal of the first two axes of rows x rows x cols, whose unit stride is in the third.
struct OuterDiagonal {
    static void diagops(const Args &a) {
        with_views(a, [](View dst, View src) { diagops_nd_diagonal(dst, src, 0, 0, 1); });
    }
    template <bool last_innermost, bool by_diagonal>
    static void loop(const Args &args) {
        each_matrix<float>(args, [](float *__restrict d, const float *__restrict s, const Args &a) {
            for (int64_t outer = 0; outer < (by_diagonal ? a.rows : a.cols); ++outer) {
                for (int64_t inner = 0; inner < (by_diagonal ? a.cols : a.rows); ++inner) {
                    const int64_t i = by_diagonal ? outer : inner;
                    const int64_t j = by_diagonal ? inner : outer;
                    d[last_innermost ? j * a.rows + i : i * a.cols + j] = s[i * (a.rows + 1) * a.cols + j];
                }
            }
        });
    }
    template <bool last_innermost>
    static Cell cell(int64_t n, int64_t depth) {
        Cell made{"nd_diagonal",
                  last_innermost ? "transposing" : "runs",
                  std::to_string(n) + "x" + std::to_string(n) + "x" + std::to_string(depth),
                  Args{nullptr, nullptr, 1, n, depth, depth, 0, 0},
                  n * n * depth * 4,
                  4,
                  n * depth * 4,
                  Floor::Memcpy,
                  prepare_dense<float>,
                  diagops,
                  {{"loop", loop<last_innermost, true>}, {"other loop", loop<last_innermost, false>}}};
        made.attach(
            Views{view_of({depth, n}, last_innermost ? Extents{n, 1} : Extents{1, depth}), view_of({n, n, depth})});
        return made;
    }
};

void tensor_diag(const Args &a) {
    with_views(a, [](View dst, View src) { diagops_nd_tensor_diag(dst, src); });
}

} // namespace

Family describe(bool) {
    Cells cells;
    for (const auto &[n, depth] : {std::pair{200, 12}, {64, 400}, {13, 5000}}) {
        cells.push_back(OuterDiagonal::cell<true>(n, depth));
        cells.push_back(OuterDiagonal::cell<false>(n, depth));
    }
    for (const int64_t n : {200, 1504}) {
        cells.push_back(square_cell<float>("tensor_diag", {1, n}, n * n, Floor::Memset, tensor_diag,
                                           {{"diag", run_dense<Diag<float>>}}));
        cells.back().attach(Views{view_of({2, 4, n / 8, 2, 4, n / 8}), view_of({2, 4, n / 8})});
    }
    return {"`nd_diagonal` over outer axes, `nd_tensor_diag`", cells};
}
