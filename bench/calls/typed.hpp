// What the files that define cells have in common.
#pragma once

#include "../cell.hpp"

#include <diagops.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

// A half is moved as its bits, by the peers as by anyone.
template <class T>
struct Type;
template <>
struct Type<uint8_t> {
    static constexpr diagops_dtype dtype = DIAGOPS_U8;
    static constexpr uint8_t one = 1, masked = 0xFF;
};
template <>
struct Type<int16_t> {
    static constexpr diagops_dtype dtype = DIAGOPS_I16;
    static constexpr int16_t one = 1, masked = -1;
};
template <>
struct Type<uint16_t> {
    static constexpr diagops_dtype dtype = DIAGOPS_F16;
    static constexpr uint16_t one = 0x3C00, masked = 0xFC00;
};
template <>
struct Type<float> {
    static constexpr diagops_dtype dtype = DIAGOPS_F32;
    static constexpr float one = 1, masked = -std::numeric_limits<float>::infinity();
};
template <>
struct Type<double> {
    static constexpr diagops_dtype dtype = DIAGOPS_F64;
    static constexpr double one = 1, masked = -std::numeric_limits<double>::infinity();
};

inline diagops_layout layout_of(const Args &a) {
    return diagops_batched(a.batch, diagops_row_major_ld(a.rows, a.cols, a.ld));
}

template <class T>
T *dst_of(const Args &a) {
    return static_cast<T *>(a.dst);
}

template <class T>
const T *src_of(const Args &a) {
    return static_cast<const T *>(a.src);
}

// Calls body(dst, src, a) for each matrix, with the pointers advanced by these many elements. `a` is a copy, so that a
// peer's stores cannot force it to load the shape again.
template <class T, class Out = T, class Body>
inline void each_matrix(const Args &args, int64_t dst_step, int64_t src_step, Body body) {
    const Args a = args;
    for (int64_t b = 0; b < a.batch; ++b) body(dst_of<Out>(a) + b * dst_step, src_of<T>(a) + b * src_step, a);
}

template <class T, class Body>
inline void each_matrix(const Args &a, Body body) {
    each_matrix<T>(a, a.rows * a.ld, a.rows * a.ld, body);
}

template <class Extra>
Extra &extra_of(const Args &a) {
    return *static_cast<Extra *>(a.extra);
}

// first, first + 1 and so on, starting again after `period` elements.
template <class T>
void count_from(int first, int period, T *data, int64_t elements) {
    const int64_t block = std::min<int64_t>(elements, period * 64);
    for (int64_t i = 0; i < block; ++i) data[i] = static_cast<T>(static_cast<float>(first + i % period));
    for (int64_t i = block; i < elements; i += block) std::copy_n(data, std::min(block, elements - i), data + i);
}

// Small whole numbers, so that sums are exact in any order. The two arrays have no value in common.
template <class T>
void prepare_dense(const Args &a, void *src, int64_t elements) {
    count_from(1, 61, static_cast<T *>(src), elements);
    count_from(64, 59, dst_of<T>(a), elements);
}

// A batch of square matrices, with so many unused elements after each row.
struct Shape {
    int64_t batch, n, padding = 0;

    int64_t triangle() const {
        return n * (n + 1) / 2;
    }
    Args lower_triangle() const {
        return Args{nullptr, nullptr, batch, n, n, n + padding, DIAGOPS_K_MIN, 0};
    }
};

using Shapes = std::vector<Shape>;

// Of every 11 shapes, 2 are single small matrices, 5 are batches of some 25,000 elements, and 4 are large.
inline Shapes usual_grid(bool full) {
    const auto batch_of = [](int64_t n) { return Shape{25000 / (n * n), n}; };
    Shapes shapes = {{1, 6},       {1, 16},  batch_of(3), batch_of(8), batch_of(13), batch_of(27),
                     batch_of(64), {1, 200}, {8, 400},    {1, 1500},   {1, 4096}};
    const Shapes more = {{1, 4},       {1, 11},  batch_of(2), batch_of(4), batch_of(5), batch_of(16),
                         batch_of(45), {1, 193}, {12, 384},   {1, 1531},   {1, 4099}};
    if (full) shapes.insert(shapes.end(), more.begin(), more.end());
    std::sort(shapes.begin(), shapes.end(), [](Shape a, Shape b) {
        return std::pair(a.batch > 1 || a.n > 16, a.n) < std::pair(b.batch > 1 || b.n > 16, b.n);
    });
    return shapes;
}

// Some 30,000 elements, in an odd number of matrices.
inline Shape tiny_batch(int64_t n) {
    return {30000 / (n * n) | 1, n};
}

inline std::string label_of(int64_t batch, int64_t rows, int64_t cols) {
    return (batch > 1 ? std::to_string(batch) + "x" : "") + std::to_string(rows) + "x" + std::to_string(cols);
}

using Peer = std::pair<const char *, Function>;

// A cell on square matrices and their lower triangle, which writes so many elements of each. A null peer is left out.
template <class T>
Cell square_cell(const char *call, Shape s, int64_t written, Floor floor, Function diagops,
                 std::initializer_list<Peer> peers) {
    const int64_t size = sizeof(T);
    Cell cell{call,
              diagops_dtype_name(Type<T>::dtype),
              label_of(s.batch, s.n, s.n),
              s.lower_triangle(),
              s.batch * std::max<int64_t>(s.n * (s.n + s.padding), 16) * size,
              size,
              s.batch * written * size,
              floor,
              prepare_dense<T>,
              diagops,
              {}};
    for (const auto &[name, run] : peers) {
        if (run) cell.rivals.push_back({name, run});
    }
    return cell;
}

// Names the leading dimension, in a family that has several for one size.
inline void label_padding(Cells &cells) {
    for (Cell &cell : cells) {
        if (cell.args.ld != cell.args.cols) cell.shape = "ld" + std::to_string(cell.args.ld) + ":" + cell.shape;
    }
}
