#include "../calls/views.hpp"

namespace {

// A view of [batch, 2, n, n], sliced from [batch, 3, n, n], so that its batch axes do not merge. Vectors are dense.
struct Sliced {
    static constexpr int64_t kept = 2, of = 3;

    // body(the offset of a matrix, its number, n)
    template <class Body>
    static void each(const Args &a, Body body) {
        const int64_t outer = a.batch / kept;
        const int64_t n = a.rows;
        for (int64_t b = 0; b < outer; ++b) {
            for (int64_t h = 0; h < kept; ++h) body((b * of + h) * n * n, b * kept + h, n);
        }
    }

    static void diag_get(const Args &a) {
        with_views(a, [](View dst, View src) { diagops_nd_diag_get(dst, src, 0); });
    }
    static void diag_get_loop(const Args &a) {
        each(a, [v = dst_of<float>(a), s = src_of<float>(a)](int64_t at, int64_t b, int64_t n) {
            for (int64_t i = 0; i < n; ++i) v[b * n + i] = s[at + i * (n + 1)];
        });
    }
    static void pack(const Args &a) {
        with_views(a, [](View dst, View src) { diagops_nd_pack(dst, src, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS); });
    }
    static void pack_loop(const Args &a) {
        each(a, [p = dst_of<float>(a), s = src_of<float>(a)](int64_t at, int64_t, int64_t n) mutable {
            for (int64_t i = 0; i < n; ++i) {
                for (int64_t j = 0; j <= i; ++j) *p++ = s[at + i * n + j];
            }
        });
    }
    static void trace(const Args &a) {
        with_views(a, [](View dst, View src) { diagops_nd_trace(dst, src, 0); });
    }
    static void trace_loop(const Args &a) {
        each(a, [out = dst_of<float>(a), s = src_of<float>(a)](int64_t at, int64_t b, int64_t n) {
            double sum = 0;
            for (int64_t i = 0; i < n; ++i) sum += s[at + i * (n + 1)];
            out[b] = static_cast<float>(sum);
        });
    }
    static void tril(const Args &a) {
        with_views(a, [](View dst, View src) { diagops_nd_tril(dst, src, 0); });
    }
    static void tril_loop(const Args &a) {
        each(a, [d = dst_of<float>(a), s = src_of<float>(a)](int64_t at, int64_t, int64_t n) {
            for (int64_t i = 0; i < n; ++i) {
                for (int64_t j = 0; j < n; ++j) d[at + i * n + j] = j <= i ? s[at + i * n + j] : 0;
            }
        });
    }
    static void diag_shift(const Args &a) {
        with_views(a, [](View dst, View) { diagops_nd_diag_shift(dst, 0, diagops_scalar_real(1)); });
    }
    static void diag_shift_loop(const Args &a) {
        each(a, [d = dst_of<float>(a)](int64_t at, int64_t, int64_t n) {
            for (int64_t i = 0; i < n; ++i) d[at + i * (n + 1)] += 1;
        });
    }
    static void mirror(const Args &a) {
        with_views(a, [](View dst, View) { diagops_nd_mirror(dst, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC); });
    }
    static void mirror_loop(const Args &a) {
        each(a, [d = dst_of<float>(a)](int64_t at, int64_t, int64_t n) {
            for (int64_t i = 0; i < n; ++i) {
                for (int64_t j = i + 1; j < n; ++j) d[at + i * n + j] = d[at + j * n + i];
            }
        });
    }

    static void add(Cells &cells, int64_t outer, int64_t n) {
        const Shape s = {outer * kept, n};
        const diagops_view matrices = view_of({outer, kept, n, n}, {of * n * n, n * n, n, 1});
        const auto add_call = [&](const char *call, Function diagops, Function loop, const diagops_view &dst,
                                  int64_t written) {
            Cell cell = square_cell<float>(call, s, written, Floor::Memcpy, diagops, {{"loop", loop}});
            cell.shape = "sliced:" + std::to_string(outer) + "x" + label_of(kept, n, n);
            cell.buffer_bytes = outer * of * n * n * cell.element_bytes;
            cell.attach(Views{dst, matrices});
            cells.push_back(cell);
        };
        add_call("nd_diag_get", diag_get, diag_get_loop, view_of({outer, kept, n}), n);
        add_call("nd_pack", pack, pack_loop, view_of({outer, kept, s.triangle()}), s.triangle());
        add_call("nd_trace", trace, trace_loop, view_of({outer, kept}), 1);
        add_call("nd_tril", tril, tril_loop, matrices, n * n);
        add_call("nd_diag_shift", diag_shift, diag_shift_loop, matrices, n);
        add_call("nd_mirror", mirror, mirror_loop, matrices, s.triangle() - n);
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
