#include "../calls/variants.hpp"

namespace {

Args banded(Args a, int64_t k_lo, int64_t k_hi) {
    a.k_lo = k_lo;
    a.k_hi = k_hi;
    return a;
}

// f16 and c128 get as many bytes as the baseline: by the batch where there is one, and by n where not.
template <fill_call call>
void add_square(Cells &cells, Shape s) {
    const Args a = s.lower_triangle();
    const Shape doubled = s.batch > 1 ? Shape{2 * s.batch, s.n} : Shape{1, s.n * 141 / 100};
    const Shape quartered = s.batch > 3 ? Shape{s.batch / 4, s.n} : Shape{s.batch, s.n / 2};
    cells.push_back(variant<call, float, true>("col-major", a, s));
    cells.push_back(variant<call>("k", banded(a, DIAGOPS_K_MIN, -1 - s.n / 8), s));
    cells.push_back(variant<call>("window", banded(a, -s.n / 4, 0), s));
    cells.push_back(nd_variant<call>(s));
    cells.push_back(variant<call, diagops_f16>("f16", doubled.lower_triangle(), s));
    cells.push_back(variant<call, diagops_c128>("c128", quartered.lower_triangle(), s));
    cells.push_back(variant<call>("-O2", a, s, built<call, fill_with_o2>, built<call, fill_with_o3>));
#ifdef HAVE_CLANG
    cells.push_back(variant<call>("clang", a, s, built<call, fill_with_clang>, built<call, fill_with_o3>));
#endif
}

template <fill_call call>
void add(Cells &cells, bool full) {
    for (const Shape s : Shapes{{390, 8}, {6, 64}, {1, 200}, {1, 1500}}) add_square<call>(cells, s);
    for (const Shape s : full ? Shapes{{34, 27}, {1, 64}, {8, 400}, {1, 4096}} : Shapes{}) add_square<call>(cells, s);
    const auto rectangle = [&](int64_t rows, int64_t cols, int64_t k, int64_t n) {
        cells.push_back(
            variant<call>("rectangle", Args{nullptr, nullptr, 1, rows, cols, cols, DIAGOPS_K_MIN, k}, {1, n}));
    };
    rectangle(1, 4096, 2047, 64);
    rectangle(512, 4096, 1792, 1448);
    rectangle(4096, 8, -2048, 181);
}

} // namespace

Family describe(bool full) {
    Cells cells;
    add<FILL_TRI>(cells, full);
    add<FILL_TRIL>(cells, full);
    add<FILL_KEEP>(cells, full);
    return {"the three fills in other orders, bands, types and builds", cells, {1 / 1.3}};
}
