// The grid of matrices whose size and leading dimension are constants for everyone: diagops, the loop and Eigen.
#pragma once

#include "diagonals.hpp"
#include "fills.hpp"
#include "packed.hpp"
#include "transposes.hpp"

// One matrix, or a batch whose length alone is hidden.
template <class T, int n, int ld, bool batched>
struct Constant {
    using Size = Fixed<n, ld>;

    template <class Call>
    static void diagops(const Args &a) {
        const diagops_layout m = diagops_row_major_ld(n, n, ld);
        Call::diagops(dense_operands<T>(a, batched ? diagops_batched(a.batch, m) : m, 0));
    }

    // At a constant size, every loop gains from knowing that the arrays do not overlap.
    template <class Call>
    static void loop(T *__restrict d, const T *__restrict s, const Size &size) {
        Call::loop(d, s, size);
    }

    // Flattened, so that a peer never pays for a call that the user's own code would not make.
    template <class Call, auto one>
    [[gnu::flatten]] static void peer(const Args &a) {
        T *const d = dst_of<T>(a);
        const T *const s = src_of<T>(a);
        const int64_t batch = batched ? a.batch : 1;
        // Unless the steps are constant expressions, GCC does not unroll the larger sizes.
        constexpr Size size;
        constexpr int64_t dst_step = step_of<Call::traits.dst>(size);
        constexpr int64_t src_step = step_of<Call::traits.src>(size);
        for (int64_t b = 0; b < batch; ++b) one(d + b * dst_step, s + b * src_step, size);
    }

    // Eigen has no packed form.
    template <class Call>
    static Cell cell() {
        constexpr auto traits = Call::traits;
        const Shape s = {batched ? tiny_batch(n).batch : 1, n, ld - n};
        Function eigen = nullptr;
        if constexpr (traits.dst != Holds::Packed) eigen = peer<Call, Call::template eigen<Size>>;
        return square_cell<T>(traits.name, s, work_on_each(traits.work, s.lower_triangle()), traits.floor,
                              diagops<Call>, {{"loop", peer<Call, loop<Call>>}, {"eigen", eigen}});
    }

    static void add(Cells &cells) {
        cells.insert(cells.end(), {cell<Eye<T>>(), cell<Diag<T>>(), cell<DiagGet<T>>(), cell<DiagShift<T>>(),
                                   cell<Tril<T>>(), cell<Pack<T>>(), cell<Mirror<T>>()});
    }
};

template <class T, bool batched, int... sizes>
void add_sizes(Cells &cells) {
    (Constant<T, sizes, sizes, batched>::add(cells), ...);
}

// Every size from 2 to 9, and the commonest in both types.
template <bool batched>
Cells dense_constants() {
    Cells cells;
    add_sizes<float, batched, 2, 3, 4, 5, 8>(cells);
    add_sizes<double, batched, 3, 4, 6, 7, 9>(cells);
    return cells;
}
