// What the files that define cells have in common.
#pragma once

#include "cell.hpp"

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

// Small whole numbers, so that sums are exact in any order.
template <class T>
void prepare_dense(const Args &a, void *src, int64_t elements) {
    for (int64_t i = 0; i < elements; ++i) {
        static_cast<T *>(src)[i] = static_cast<T>(1 + i % 61);
        dst_of<T>(a)[i] = static_cast<T>(1 + i % 59);
    }
}

inline std::string label_of(Shape s) {
    return (s.batch > 1 ? std::to_string(s.batch) + "x" : "") + std::to_string(s.n) + "x" + std::to_string(s.n);
}

// A cell on dense square matrices and their lower triangle, which writes so many elements of each.
template <class T>
Cell square_cell(const char *family, const char *call, Shape s, int64_t written, Floor floor, Function diagops,
                 std::vector<Contender> peers) {
    const int64_t size = sizeof(T);
    peers.erase(std::remove_if(peers.begin(), peers.end(), [](const Contender &c) { return !c.run; }), peers.end());
    return Cell{family,
                call,
                diagops_dtype_name(Type<T>::dtype),
                label_of(s),
                Args{nullptr, nullptr, s.batch, s.n, s.n, s.n, DIAGOPS_K_MIN, 0},
                s.batch * std::max<int64_t>(s.n * s.n, 16) * size,
                size,
                s.batch * written * size,
                floor,
                prepare_dense<T>,
                diagops,
                peers};
}
