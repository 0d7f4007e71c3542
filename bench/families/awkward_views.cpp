#include "../calls/diagonals.hpp"
#include "../calls/fills.hpp"
#include "../calls/packed.hpp"
#include "../calls/transposes.hpp"

namespace {

// A view of [batch, 2, n, n], sliced from [batch, 3, n, n], so that its batch axes do not merge. Vectors are dense.
struct Sliced {
    static constexpr int64_t kept = 2, of = 3;

    struct Size {
        int64_t rows, cols, ld;
        static constexpr int64_t k_hi = 0;
    };

    template <class Call>
    [[gnu::flatten]] static void loop(const Args &a) {
        constexpr Holds holds = Call::traits.dst;
        const Size size = {a.rows, a.rows, a.rows};
        const int64_t outer = a.batch / kept;
        float *const d = dst_of<float>(a);
        const float *const s = src_of<float>(a);
        for (int64_t b = 0; b < outer; ++b) {
            for (int64_t h = 0; h < kept; ++h) {
                const int64_t at = (b * of + h) * step_of<Holds::Matrix>(size);
                Call::loop(d + (holds == Holds::Matrix ? at : (b * kept + h) * step_of<holds>(size)), s + at, size);
            }
        }
    }

    static void add(Cells &cells, int64_t outer, int64_t n) {
        const Shape s = {outer * kept, n};
        const diagops_view matrices = view_of({outer, kept, n, n}, {of * n * n, n * n, n, 1});
        const auto add_call = [&](auto call, const diagops_view &dst, int64_t written) {
            using Call = decltype(call);
            Cell cell =
                square_cell<float>(Call::traits.name, s, written, Floor::Memcpy, run_nd<Call>, {{"loop", loop<Call>}});
            cell.call = "nd_" + cell.call;
            cell.shape = "sliced:" + std::to_string(outer) + "x" + label_of(kept, n, n);
            cell.buffer_bytes = outer * of * n * n * cell.element_bytes;
            cell.attach(Views{dst, matrices});
            cells.push_back(cell);
        };
        add_call(DiagGet<float>(), view_of({outer, kept, n}), n);
        add_call(Pack<float>(), view_of({outer, kept, s.triangle()}), s.triangle());
        add_call(Trace<float>(), view_of({outer, kept}), 1);
        add_call(Tril<float>(), matrices, n * n);
        add_call(DiagShift<float>(), matrices, n);
        add_call(Mirror<float>(), matrices, s.triangle() - n);
    }
};

// nd_copy into a dense matrix, from rows that are `ld` apart, with this step along them.
template <int64_t step>
struct Copy {
    static int64_t origin(const Args &a) {
        return step < 0 ? (a.cols - 1) * -step : 0;
    }
    static void diagops(const Args &args) {
        Args a = args;
        a.src = src_of<float>(a) + origin(a);
        with_views(a, diagops_nd_copy);
    }
    static void loop(const Args &args) {
        each_matrix<float>(args, [](float *__restrict d, const float *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.cols + j] = s[origin(a) + i * a.ld + j * step];
            }
        });
    }
    static Cell cell(const std::string &kind, int64_t rows, int64_t cols, int64_t ld) {
        Cell made = square_cell<float>("nd_copy", {1, cols}, rows * cols, Floor::Memcpy, diagops, {{"loop", loop}});
        made.shape = kind + ":" + label_of(1, rows, cols);
        made.args.rows = rows;
        made.args.ld = ld;
        made.buffer_bytes = rows * std::max(ld, cols) * made.element_bytes;
        made.attach(Views{view_of({rows, cols}), view_of({rows, cols}, {ld, step})});
        return made;
    }
};

// The diagonal of the first two axes of a dense n x n x depth array, from vectors that are dense rows of depth x n.
template <bool embed>
struct OntoOuterDiagonal {
    static void diagops(const Args &a) {
        with_views(a, [](View dst, View src) {
            (embed ? diagops_nd_diag_embed : diagops_nd_diagonal_scatter)(dst, src, 0, 0, 1);
        });
    }
    static void loop(const Args &args) {
        each_matrix<float>(args, [](float *__restrict d, const float *__restrict s, const Args &a) {
            if (embed) std::fill_n(d, a.rows * a.rows * a.cols, 0);
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * (a.rows + 1) * a.cols + j] = s[j * a.rows + i];
            }
        });
    }
    static Cell cell(int64_t n, int64_t depth) {
        Cell made = square_cell<float>(embed ? "nd_diag_embed" : "nd_diagonal_scatter", {1, n},
                                       (embed ? n : 1) * n * depth, Floor::Memcpy, diagops, {{"loop", loop}});
        made.shape = "outer-axes:" + label_of(n, n, depth);
        made.args.cols = depth;
        made.buffer_bytes *= depth;
        made.attach(Views{view_of({n, n, depth}), view_of({depth, n})});
        return made;
    }
};

} // namespace

Family describe(bool) {
    Cells cells = {Copy<-1>::cell("from-flipped", 301, 301, 301), Copy<-1>::cell("from-flipped", 30001, 3, 3),
                   Copy<2>::cell("from-every-other-col", 301, 301, 602), Copy<1>::cell("from-padded", 30001, 3, 4),
                   Copy<0>::cell("from-one-col", 301, 301, 1)};
    Sliced::add(cells, 20000, 3);
    Sliced::add(cells, 301, 11);
    for (const auto &[n, depth] : {std::pair{5, 2001}, {201, 3}})
        cells.insert(cells.end(), {OntoOuterDiagonal<true>::cell(n, depth), OntoOuterDiagonal<false>::cell(n, depth)});
    return {"awkward views: batch axes that do not merge, `nd_copy`, outer axes", cells};
}
