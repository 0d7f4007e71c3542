// The grid of square row-major matrices whose sizes are known at run time. A peer works on one matrix, as
// peer(dst, src, size). Its size is an Args, unless other grids share the peer and bring their own.
#pragma once

#include "call.hpp"

// The band is the lower triangle. It and the values that a user would write as literals are constants.
template <class T>
[[gnu::always_inline]] inline Operands<T> dense_operands(const Args &a, diagops_layout m, int64_t k) {
    constexpr bool real = std::is_floating_point_v<T>;
    T *const d = dst_of<T>(a);
    const T *const s = src_of<T>(a);
    const T alpha = real ? static_cast<T>(a.alpha) : T(0);
    const T beta = real ? static_cast<T>(a.beta) : T(0);
    return {m, m, {}, d, d, s, s, s + a.batch * a.rows, k, DIAGOPS_K_MIN, 0, alpha, beta, T(1), T(0), Type<T>::masked};
}

// Only a stack has a band of its own.
template <class Call>
void run_dense(const Args &a) {
    auto m = dense_operands<ElementOf<Call>>(a, layout_of(a), a.k_hi);
    if constexpr (Call::traits.dst == Holds::Stack || Call::traits.src == Holds::Stack) {
        m.stack = diagops_batched(a.batch, diagops_row_major(a.k_hi - a.k_lo + 1, a.cols));
        m.k_lo = a.k_lo;
        m.k_hi = a.k_hi;
    }
    Call::diagops(m);
}

// How far an argument advances from one matrix to the next.
template <Holds holds, class Size>
constexpr int64_t step_of(const Size &a) {
    if constexpr (holds == Holds::Matrix) return a.rows * a.ld;
    if constexpr (holds == Holds::Vector) return a.rows;
    if constexpr (holds == Holds::Packed) return a.rows * (a.rows + 1) / 2;
    if constexpr (holds == Holds::Stack) return (a.k_hi - a.k_lo + 1) * a.ld;
    return 1;
}

// Runs a peer on each matrix. `a` is a copy, so that the peer's stores cannot force it to load the shape again.
template <class Call, auto peer>
void each(const Args &args) {
    const Args a = args;
    const int64_t dst_step = step_of<Call::traits.dst>(a);
    const int64_t src_step = step_of<Call::traits.src>(a);
    for (int64_t b = 0; b < a.batch; ++b)
        peer(dst_of<OutOf<Call>>(a) + b * dst_step, src_of<ElementOf<Call>>(a) + b * src_step, a);
}

template <class Call, auto peer>
void zero_then_each(const Args &a) {
    std::memset(a.dst, 0, static_cast<size_t>(a.batch * step_of<Call::traits.dst>(a)) * sizeof(OutOf<Call>));
    each<Call, peer>(a);
}

// With padding, one memset of everything is no answer.
template <class Call, auto scatter>
Peer memset_and(Shape s) {
    return {"memset+scatter", s.padding ? nullptr : zero_then_each<Call, scatter>};
}

// LAPACK has only the floating-point types. Call::lapack is not instantiated for the others.
template <class Call>
Peer lapack_of() {
    if constexpr (std::is_floating_point_v<ElementOf<Call>>) return {"lapack", each<Call, Call::lapack>};
    return {"lapack", nullptr};
}

// The cell writes so many elements of each matrix.
template <class Call>
Cell dense_cell(Shape s, int64_t written, std::initializer_list<Peer> peers) {
    return square_cell<ElementOf<Call>>(Call::traits.name, s, written, Call::traits.floor, run_dense<Call>, peers);
}

template <class Call>
Cell dense_cell(Shape s, std::initializer_list<Peer> peers) {
    return dense_cell<Call>(s, work_on_each(Call::traits.work, s.lower_triangle()), peers);
}

// Call<T>::cell for each type and shape.
template <template <class> class Call, class... Types>
void add_cells(Cells &cells, const Shapes &shapes) {
    for (Cell (*const cell)(Shape) : {Call<Types>::cell...}) {
        for (const Shape s : shapes) cells.push_back(cell(s));
    }
}
