// The obvious loop for any layout. Whoever writes it knows which axis is innermost, and the stride along it, but no
// size.
#pragma once

#include "call.hpp"

// What the innermost loop runs along: a row, a column or the batch.
enum class Walk { Rows, Cols, Batch };

inline constexpr int64_t hidden_step = 0;

// The matrices of a cell. An origin is the place of element (0, 0, 0) in its buffer.
struct Layouts {
    diagops_layout dm, sm, stack;
    int64_t dst_origin, src_origin;
};

// What diagops and the loop both get. Nothing is a constant.
template <class T>
[[gnu::always_inline]] inline Operands<T> strided_operands(const Args &a, T *out, const T *in) {
    const Layouts &l = extra_of<Layouts>(a);
    T *const dst = out + l.dst_origin;
    const T *const src = in + l.src_origin;
    const T alpha = static_cast<T>(a.alpha);
    const T beta = static_cast<T>(a.beta);
    return {l.dm, l.sm, l.stack, dst, out, src, in, in, a.k_hi, a.k_lo, a.k_hi, alpha, beta, beta, beta, beta};
}

// Element (i, j) of matrix b. If it is inside the band, it is the band's element n in the order of the visit.
struct At {
    int64_t b, i, j, n;
    bool inside;

    At mirrored() const {
        return {b, j, i, n, inside};
    }
};

// The ways to visit one matrix. Each calls visit(at), with at.b left at 0.
struct Diagonal {
    int64_t length;

    template <class Visit>
    void operator()(Visit visit) const {
        for (int64_t i = 0; i < length; ++i) visit(At{0, i, i, i, true});
    }
};

enum class Cover { Band, AllByTest, AllBySpans };

// Line by line, where a line is a row or a column, and the band holds its elements `line + lo` to `line + hi`.
template <bool by_cols, Cover cover>
struct Lines {
    int64_t count, length, lo, hi;

    Lines(const diagops_layout &m, int64_t k_lo, int64_t k_hi)
        : count(by_cols ? m.cols : m.rows), length(by_cols ? m.rows : m.cols), lo(by_cols ? -k_hi : k_lo),
          hi(by_cols ? -k_lo : k_hi) {}

    int64_t first() const {
        return cover == Cover::Band ? std::max<int64_t>(-hi, 0) : 0;
    }
    int64_t last() const {
        return cover == Cover::Band ? std::min(count, length - lo) : count;
    }
    int64_t begin(int64_t line) const {
        return std::max<int64_t>(line + lo, 0);
    }
    int64_t end(int64_t line) const {
        return std::min(line + hi + 1, length);
    }

    template <class Visit>
    void operator()(Visit visit) const {
        for (int64_t x = first(), n = 0; x < last(); ++x) {
            const auto element = [&](int64_t y, bool inside) {
                visit(At{0, by_cols ? y : x, by_cols ? x : y, n, inside});
                n += inside;
            };
            if constexpr (cover == Cover::AllByTest) {
                for (int64_t y = 0; y < length; ++y) element(y, y - x >= lo && y - x <= hi);
            } else if constexpr (cover == Cover::AllBySpans) {
                for (int64_t y = 0; y < std::min(begin(x), length); ++y) element(y, false);
                for (int64_t y = begin(x); y < end(x); ++y) element(y, true);
                for (int64_t y = std::max<int64_t>(end(x), 0); y < length; ++y) element(y, false);
            } else {
                for (int64_t y = begin(x); y < end(x); ++y) element(y, true);
            }
        }
    }
};

// A call that writes a whole matrix has two obvious loops: with a test for each element, and by spans.
template <class T, Walk walk, int64_t dst_step, int64_t src_step, bool by_spans>
struct Loop : Operands<T> {
    using Element = T;
    static constexpr bool spans = by_spans;

    Loop(const Args &a, T *out, const T *in) : Operands<T>(strided_operands(a, out, in)) {}

    template <int64_t step>
    static int64_t offset(const diagops_layout &m, At e) {
        const auto stride = [](Walk axis, int64_t given) { return axis == walk && step != hidden_step ? step : given; };
        return e.b * stride(Walk::Batch, m.batch_stride) + e.i * stride(Walk::Cols, m.row_stride) +
               e.j * stride(Walk::Rows, m.col_stride);
    }
    T &d(At e) const {
        return this->dst[offset<dst_step>(this->dm, e)];
    }
    T s(At e) const {
        return this->src[offset<src_step>(this->sm, e)];
    }
    // The place of a matrix's element in its stack, with DIAGOPS_ALIGN_COLS.
    int64_t stacked(At e) const {
        return offset<1>(this->stack, At{e.b, this->k_hi + e.i - e.j, e.j, e.n, true});
    }

    Diagonal diagonal() const {
        return {std::min(this->dm.rows, this->dm.cols)};
    }
    template <bool by_cols = walk == Walk::Cols>
    Lines<by_cols, Cover::Band> band(int64_t lo, int64_t hi) const {
        return {this->dm, lo, hi};
    }
    template <bool by_cols = walk == Walk::Cols>
    auto band() const {
        return band<by_cols>(this->k_lo, this->k_hi);
    }
    template <bool by_cols = walk == Walk::Cols>
    Lines<by_cols, by_spans ? Cover::AllBySpans : Cover::AllByTest> all(int64_t lo, int64_t hi) const {
        return {this->dm, lo, hi};
    }
    auto all() const {
        return all(this->k_lo, this->k_hi);
    }
    Lines<walk == Walk::Cols, Cover::AllByTest> all_of_stack() const {
        return {this->stack, 0, 0};
    }

    template <class Way, class Body>
    void each(Way way, Body body) const {
        const int64_t batch = this->dm.batch;
        if constexpr (walk == Walk::Batch) {
            way([&](At e) {
                for (e.b = 0; e.b < batch; ++e.b) body(e);
            });
        } else {
            for (int64_t b = 0; b < batch; ++b) way([&](At e) { body(At{b, e.i, e.j, e.n, e.inside}); });
        }
    }

    // One Out for each matrix, which starts as zero. add(sum, at) takes in an element.
    template <class Out, class Sum = Out, class Way, class Add>
    void reduce(Way way, Add add) const {
        Out *const results = this->template results<Out>();
        if constexpr (walk == Walk::Batch) {
            std::fill_n(results, this->dm.batch, Out{});
            each(way, [&](At e) { add(results[e.b], e); });
        } else {
            for (int64_t b = 0; b < this->dm.batch; ++b) {
                Sum sum = {};
                way([&](At e) { add(sum, At{b, e.i, e.j, e.n, e.inside}); });
                results[b] = static_cast<Out>(sum);
            }
        }
    }
};
