// A small runtime's table of operators. Its tensors are dense, and have a type and a rank that are known at run time.
#include "../calls/typed.hpp"

namespace {

// The shape of the matrices. That of their diagonals lacks the last axis.
struct Tensor {
    diagops_dtype dtype;
    int rank;
    int64_t shape[4];
    size_t element_bytes;
    uint64_t one; // its bits
};

enum class Operator { Triu, Eye, Diagonal, DiagEmbed };

template <Operator op>
void by_views(const Args &a) {
    const Tensor &t = extra_of<Tensor>(a);
    diagops_view dst;
    diagops_view src;
    if (diagops_view_of(&dst, a.dst, t.dtype, t.rank - (op == Operator::Diagonal), t.shape, nullptr)) return;
    if (op != Operator::Eye &&
        diagops_view_of(&src, a.src, t.dtype, t.rank - (op == Operator::DiagEmbed), t.shape, nullptr))
        return;
    if (op == Operator::Triu) diagops_nd_triu(&dst, &src, a.k_hi);
    if (op == Operator::Eye) diagops_nd_eye(&dst, a.k_hi);
    if (op == Operator::Diagonal) diagops_nd_diagonal(&dst, &src, a.k_hi, -2, -1);
    if (op == Operator::DiagEmbed) diagops_nd_diag_embed(&dst, &src, a.k_hi, -2, -1);
}

template <Operator op, class T>
void loop(T *__restrict d, const T *__restrict s, const Tensor &t, int64_t k) {
    const int64_t rows = t.shape[t.rank - 2];
    const int64_t cols = t.shape[t.rank - 1];
    const int64_t first = k < 0 ? -k * cols : k;
    const int64_t length = k < 0 ? std::min(rows + k, cols) : std::min(rows, cols - k);
    const auto one = static_cast<T>(t.one);
    int64_t batch = 1;
    for (int axis = 0; axis < t.rank - 2; ++axis) batch *= t.shape[axis];
    if (op == Operator::Eye || op == Operator::DiagEmbed)
        std::memset(d, 0, static_cast<size_t>(batch * rows * cols) * sizeof(T));
    for (int64_t b = 0; b < batch; ++b) {
        const int64_t matrix = b * rows * cols;
        for (int64_t i = 0; op == Operator::Triu && i < rows; ++i) {
            for (int64_t j = 0; j < cols; ++j) d[matrix + i * cols + j] = j - i >= k ? s[matrix + i * cols + j] : T(0);
        }
        for (int64_t n = 0; op != Operator::Triu && n < length; ++n) {
            const int64_t place = matrix + first + n * (cols + 1);
            if (op == Operator::Diagonal)
                d[b * length + n] = s[place];
            else
                d[place] = op == Operator::Eye ? one : s[b * length + n];
        }
    }
}

template <Operator op>
void by_hand(const Args &a) {
    const Tensor &t = extra_of<Tensor>(a);
    switch (t.element_bytes) {
    case 1: loop<op>(dst_of<uint8_t>(a), src_of<uint8_t>(a), t, a.k_hi); break;
    case 2: loop<op>(dst_of<uint16_t>(a), src_of<uint16_t>(a), t, a.k_hi); break;
    case 4: loop<op>(dst_of<uint32_t>(a), src_of<uint32_t>(a), t, a.k_hi); break;
    default: loop<op>(dst_of<uint64_t>(a), src_of<uint64_t>(a), t, a.k_hi);
    }
}

template <Operator op, class T>
Cell cell_of(const char *name, Shape s) {
    Cell cell = square_cell<T>(name, s, op == Operator::Diagonal ? s.n : s.n * s.n, Floor::Memcpy, by_views<op>,
                               {{"by hand", by_hand<op>}});
    Tensor t = {Type<T>::dtype, 2, {s.n, s.n}, sizeof(T), 0};
    if (s.batch > 1) t = {t.dtype, 3, {s.batch, s.n, s.n}, sizeof(T), 0};
    std::memcpy(&t.one, &Type<T>::one, sizeof(T));
    cell.attach(t);
    return cell;
}

template <class T>
void add_type(Cells &cells) {
    for (const Shape s : {Shape{1, 6}, {1, 8}, {1, 12}, {3, 7}, {4, 12}, {6, 9}})
        cells.insert(cells.end(),
                     {cell_of<Operator::Triu, T>("triu", s), cell_of<Operator::Eye, T>("eye", s),
                      cell_of<Operator::Diagonal, T>("diagonal", s), cell_of<Operator::DiagEmbed, T>("diag_embed", s)});
}

} // namespace

Family describe(bool) {
    Cells cells;
    add_type<uint16_t>(cells);
    add_type<float>(cells);
    add_type<double>(cells);
    return {"an operator table that builds its views for each call, against code that switches on the element size",
            cells};
}
