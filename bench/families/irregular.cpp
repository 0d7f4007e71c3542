#include "../calls/algebra.hpp"
#include "../calls/masks.hpp"
#include "../calls/numbers.hpp"

namespace {

// A cache that keeps its labels in an array of structs, which only views can describe.
struct CacheCell {
    int32_t position, shift, group;
};

struct Cache {
    Mask mask;
    std::vector<CacheCell> cells;
};

template <Form form>
void mask_cache(const Args &a) {
    const Cache &cache = extra_of<Cache>(a);
    const auto labels = [](const int32_t *first, int64_t count, int64_t stride) {
        diagops_view view;
        diagops_view_of(&view, first, DIAGOPS_I32, 1, &count, &stride);
        return view;
    };
    const diagops_view v[4] = {labels(cache.mask.rows.position.data(), a.rows, 1),
                               labels(cache.mask.rows.group.data(), a.rows, 1),
                               labels(&cache.cells[0].position, a.cols, 3), labels(&cache.cells[0].group, a.cols, 3)};
    const int64_t shape[2] = {a.rows, a.cols};
    diagops_view dst;
    diagops_view src;
    diagops_view_of(&dst, a.dst, DIAGOPS_F32, 2, shape, nullptr);
    diagops_view_of(&src, a.src, DIAGOPS_F32, 2, shape, nullptr);
    const diagops_scalar masked = diagops_scalar_real(-std::numeric_limits<double>::infinity());
    if (form == Form::Mask)
        diagops_nd_position_mask(&dst, &v[0], &v[1], &v[2], &v[3], DIAGOPS_K_MIN, 0, diagops_scalar_real(0), masked);
    else
        diagops_nd_position_keep(&dst, &src, &v[0], &v[1], &v[2], &v[3], DIAGOPS_K_MIN, 0, masked);
}

template <Form form>
void loop_over_cache(const Args &args) {
    const Args a = args;
    const Cache &cache = extra_of<Cache>(a);
    const float masked = Type<float>::masked;
    const CacheCell *const cells = cache.cells.data();
    float *__restrict d = dst_of<float>(a);
    const float *__restrict s = src_of<float>(a);
    for (int64_t i = 0; i < a.rows; ++i, d += a.cols, s += a.cols) {
        const int32_t position = cache.mask.rows.position[i];
        const int32_t group = cache.mask.rows.group[i];
        for (int64_t j = 0; j < a.cols; ++j) {
            const float kept = form == Form::Mask ? 0 : s[j];
            d[j] = ((cells[j].group == group) & (cells[j].position <= position)) ? kept : masked;
        }
    }
}

template <Form form>
Cell cell_of_structs(Mask mask) {
    mask.kind = "structs";
    Cell cell = Masking<float, form>::cell(mask);
    cell.diagops = mask_cache<form>;
    cell.rivals = {{"loop", loop_over_cache<form>}};
    Cache cache = {mask, {}};
    for (size_t j = 0; j < mask.cols.group.size(); ++j)
        cache.cells.push_back({mask.cols.position[j], 0, mask.cols.group[j]});
    cell.attach(cache);
    return cell;
}

template <class T, Form form>
Cell cell_of_lengths(int64_t cols) {
    Cell cell = Masking<T, form>::cell(lengths({256, 1, cols}));
    cell.rivals.push_back({"loop", Masking<T, form>::compare_with_index});
    return cell;
}

template <Form form>
void add_irregular_masks(Cells &cells) {
    cells.insert(cells.end(), {cell_of_lengths<float, form>(64), cell_of_lengths<float, form>(65),
                               cell_of_lengths<uint8_t, form>(64), cell_of_structs<form>(interleaved(32, 1, 4096))});
    add_masks<form, uint8_t>(cells, {paged({1, 2000, 31}, 1)});
    add_masks<form, float>(cells, {paged({64, 1, 1040}, 16), paged({1, 2000, 32}, 4), interleaved(4, 128, 4096)});
}

void prepare_zeros(const Args &a, void *src, int64_t elements) {
    prepare_dense<double>(a, src, elements);
    std::fill_n(static_cast<double *>(src), elements, 0);
}

} // namespace

Family describe(bool) {
    const Case square = {"dense", batch_of(1, 300, 300), -299, 0};
    const Case innermost = {"batch-innermost", batch_innermost(1024, 16, 16), -15, 15};
    Cells cells;
    Grid<double, Walk::Batch>::add<FrobeniusNorm>(cells, {{"zeros", innermost.dm, -15, 15}});
    Grid<double, Walk::Rows>::add<FrobeniusNorm>(cells, {{"zeros", square.dm, -299, 0}});
    for (Cell &cell : cells) cell.prepare = prepare_zeros;
    Grid<Brain, Walk::Rows>::add<BandScale, DiagMultiply, Symmetrize>(cells, {square});
    Grid<int8_t, Walk::Rows>::add<BandScale, DiagMultiply, MaxNorm>(cells, {square});
    Grid<int32_t, Walk::Rows>::add<DiagMultiply, MaxNorm>(cells, {square});
    Grid<Quarter, Walk::Rows>::add<Asymmetry>(cells, {square});
    Grid<Complex, Walk::Rows>::add<Asymmetry>(cells, {square});
    Grid<Complex, Walk::Batch>::add<Symmetrize, Asymmetry>(cells, {innermost});
    add_irregular_masks<Form::Mask>(cells);
    add_irregular_masks<Form::Keep>(cells);
    return {"masks on short rows and scattered labels, and the algebra on other types, against the loop", cells};
}
