// The grid of awkward layouts. Each loop in it is the call's `strided`.
#pragma once

#include "strided.hpp"

// A layout and a band. The source has the destination's layout, unless it is given.
struct Case {
    const char *kind;
    diagops_layout dm;
    int64_t k_lo, k_hi;
    diagops_layout sm = dm;
};

template <class T>
inline constexpr const char *type_name = "f32";

inline diagops_layout batch_of(int64_t batch, int64_t rows, int64_t cols) {
    return diagops_batched(batch, diagops_row_major(rows, cols));
}

inline diagops_layout batch_innermost(int64_t batch, int64_t rows, int64_t cols) {
    return {batch, rows, cols, 1, cols * batch, batch};
}

inline diagops_layout dense_along(Walk walk, int64_t batch, int64_t rows, int64_t cols) {
    if (walk == Walk::Batch) return batch_innermost(batch, rows, cols);
    return walk == Walk::Rows ? batch_of(batch, rows, cols) : diagops_transposed(batch_of(batch, cols, rows));
}

// The elements of memory before (side -1) or after (side 1) a layout's origin.
inline int64_t reach(const diagops_layout &m, int64_t side) {
    const auto along = [&](int64_t extent, int64_t stride) {
        return std::max<int64_t>((extent - 1) * stride * side, 0);
    };
    return along(m.batch, m.batch_stride) + along(m.rows, m.row_stride) + along(m.cols, m.col_stride);
}

inline int64_t span(const diagops_layout &m) {
    return reach(m, -1) + 1 + reach(m, 1);
}

template <class T>
void prepare_banded(const Args &a, void *src, int64_t elements) {
    prepare_dense<T>(a, src, elements);
    T *const s = static_cast<T *>(src) + extra_of<Layouts>(a).src_origin;
    diagops_band_keep(s, extra_of<Layouts>(a).sm, s, extra_of<Layouts>(a).sm, a.k_lo, a.k_hi, T(0));
}

template <class T, class Call>
void run_diagops(const Args &a) {
    Call::diagops(strided_operands(a, dst_of<T>(a), src_of<T>(a)));
}

// Flattened into one function, as if written out by hand.
template <class Loop, class Call, class T>
[[gnu::flatten]] void flat_loop(const Args &a, T *__restrict out, const T *__restrict in) {
    Call::strided(Loop(a, out, in));
}

template <class Loop, class Call>
void run_loop(const Args &a) {
    flat_loop<Loop, Call>(a, dst_of<typename Loop::Element>(a), src_of<typename Loop::Element>(a));
}

// Where the arrays might overlap, the compiler makes no call to memcpy, which is slow for a few elements.
template <class Loop, class Call>
[[gnu::flatten]] void run_plain_loop(const Args &a) {
    Call::strided(Loop(a, dst_of<typename Loop::Element>(a), src_of<typename Loop::Element>(a)));
}

// The cases whose loops run along the same axis, with the same strides.
template <class T, Walk walk, int64_t dst_step = 1, int64_t src_step = dst_step>
struct Grid {
    // Less work than this measures a call's fixed cost, as the family `small` does. A stack is for a narrow band: one
    // that would dwarf its matrices is left out.
    static constexpr int64_t least_work = 100, largest_stack = 1 << 22;

    template <class Call>
    static void add_cell(Cells &cells, const Case &c) {
        constexpr auto traits = Call::traits;
        constexpr Work work = traits.work;
        const diagops_layout &m = c.dm;
        const diagops_layout stack = dense_along(walk, m.batch, c.k_hi - c.k_lo + 1, m.cols);
        const int64_t stacked = traits.dst == Holds::Stack || traits.src == Holds::Stack ? span(stack) : 0;
        const Args a = {nullptr, nullptr, m.batch, m.rows, m.cols, 0, c.k_lo, c.k_hi};
        const int64_t elements = m.batch * work_on_each(work, a);
        if (elements < least_work || stacked > largest_stack) return;

        const int64_t size = sizeof(T);
        Cell cell{traits.name,
                  type_name<T>,
                  std::string(c.kind) + ":" + label_of(m.batch, m.rows, m.cols),
                  a,
                  std::max({span(m) * size, span(c.sm) * size, stacked * size, m.batch * 16}),
                  size,
                  elements * size,
                  Floor::Memcpy,
                  prepare_dense<T>,
                  run_diagops<T, Call>,
                  {{"loop", run_loop<Loop<T, walk, dst_step, src_step, false>, Call>}}};
        if constexpr (work == Work::All || work == Work::Stack || work == Work::StackToAll)
            cell.rivals.push_back({"spans", run_loop<Loop<T, walk, dst_step, src_step, true>, Call>});
        if constexpr (work == Work::CopyOfBand)
            cell.rivals.push_back({"plain loop", run_plain_loop<Loop<T, walk, dst_step, src_step, false>, Call>});
        if constexpr (traits.banded_source) cell.prepare = prepare_banded<T>;
        cell.tolerance = traits.tolerance;
        cell.attach(Layouts{m, c.sm, stack, reach(m, -1), reach(c.sm, -1)});
        cells.push_back(cell);
    }

    template <template <class> class... Calls>
    static void add(Cells &cells, std::initializer_list<Case> cases) {
        for (const Case &c : cases) (add_cell<Calls<T>>(cells, c), ...);
    }
};

// clang-format off
// Every call meets these.
template <template <class> class... Calls>
void add_awkward_layouts(Cells &cells) {
    Grid<float, Walk::Rows>::add<Calls...>(cells, {
        {"tall", diagops_row_major(4001, 131), -1, 1},
        {"wide", diagops_row_major(131, 4001), -1, 1},
        {"tridiagonal", diagops_row_major(1024, 1024), -1, 1},
        {"row", diagops_row_major(1, 100000), 0, 50000},
        {"narrow", diagops_row_major(30001, 3), -15000, 1},
        {"decoding", batch_of(32, 8, 4096), -7, 4088},
        {"padded", diagops_batched(2001, diagops_row_major_ld(3, 3, 4)), -2, 0},
        {"in-structs", {2001, 4, 4, 19, 4, 1}, -3, 0},
        {"heads-inside-rows", {12, 61, 61, 61, 12 * 61, 1}, -60, 0},
        {"flipped-batch", {501, 7, 7, -49, 7, 1}, -6, 0},
        {"flipped-rows", diagops_strided(201, 201, -201, 1), -200, 0},
    });
    Grid<float, Walk::Cols>::add<Calls...>(cells, {
        {"column", diagops_row_major(100000, 1), -99999, 0},
        {"col-major-all", diagops_col_major(1024, 1024), -1023, 1023},
        {"col-major-band", diagops_col_major(301, 301), -2, 3},
        {"col-major-tall", diagops_col_major(10001, 5), -10000, 0},
    });
    Grid<float, Walk::Batch>::add<Calls...>(cells, {
        {"batch-innermost", batch_innermost(16384, 8, 8), -7, 0},
        {"batch-innermost", batch_innermost(1001, 3, 3), -1, 1},
        {"scalars", batch_of(20001, 1, 1), 0, 0},
        {"channels-last", batch_innermost(3, 101, 101), -100, 0},
    });
    Grid<float, Walk::Rows, 2>::add<Calls...>(cells, {
        {"every-other-col", diagops_strided(24, 24, 48, 2), -23, 0},
        {"every-other-col", diagops_strided(301, 301, 602, 2), -5, 5},
    });
    Grid<float, Walk::Rows, -1>::add<Calls...>(cells, {
        {"flipped-cols-band", diagops_strided(1001, 1001, 1001, -1), -1, 1},
        {"flipped-cols", diagops_strided(201, 201, 201, -1), -200, 0},
    });
}

// The calls that read one matrix and write another meet these too, where the two layouts differ.
template <template <class> class... Calls>
void add_awkward_sources(Cells &cells) {
    const diagops_layout square = diagops_row_major(301, 301);
    Grid<float, Walk::Rows>::add<Calls...>(cells, {
        {"from-one-row", square, -300, 0, diagops_strided(301, 301, 0, 1)},
        {"from-toeplitz", square, -300, 0, diagops_strided(301, 301, -1, 1)},
        {"from-one-matrix", batch_of(1001, 5, 5), -4, 0, {1001, 5, 5, 0, 5, 1}},
    });
    Grid<float, Walk::Rows, 1, -1>::add<Calls...>(cells, {
        {"from-flipped-band", square, -1, 1, diagops_strided(301, 301, 301, -1)},
        {"from-flipped", square, -300, 0, diagops_strided(301, 301, 301, -1)},
    });
    Grid<float, Walk::Rows, 1, hidden_step>::add<Calls...>(cells, {
        {"from-col-major-band", square, -1, 1, diagops_col_major(301, 301)},
        {"from-col-major", diagops_row_major(10001, 3), -10000, 0, diagops_col_major(10001, 3)},
        {"from-batch-innermost", batch_of(1001, 5, 5), -4, 0, batch_innermost(1001, 5, 5)},
    });
}
// clang-format on
