// The calls that move or compute one diagonal, and bandwidth.
#include "libraries.hpp"

namespace {

template <class T>
struct Diag {
    static void diagops(const Args &a) {
        diagops_diag(dst_of<T>(a), layout_of(a), src_of<T>(a), 0);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *__restrict d, const T *__restrict v, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = i == j ? v[i] : T(0);
            }
        });
    }
    static void rows(const Args &args) {
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *d, const T *v, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                std::memset(d + i * a.ld, 0, static_cast<size_t>(a.cols) * sizeof(T));
                d[i * a.ld + i] = v[i];
            }
        });
    }
    static void scatter(const Args &args) {
        std::memset(args.dst, 0, static_cast<size_t>(args.batch * args.rows * args.ld) * sizeof(T));
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *__restrict d, const T *__restrict v, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) d[i * (a.ld + 1)] = v[i];
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *d, const T *v, const Args &a) {
            eigen_matrix(d, a) = eigen_vector(v, a.rows).asDiagonal();
        });
    }
};

template <class T>
struct Get {
    static void diagops(const Args &a) {
        diagops_diag_get(dst_of<T>(a), src_of<T>(a), layout_of(a), 0);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, args.rows, args.rows * args.ld, [](T *__restrict v, const T *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) v[i] = s[i * (a.ld + 1)];
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, args.rows, args.rows * args.ld, [](T *v, const T *s, const Args &a) {
            eigen_vector(v, a.rows) = eigen_matrix(s, a).diagonal();
        });
    }
};

template <class T>
struct Shift {
    static void diagops(const Args &a) {
        diagops_diag_shift(dst_of<T>(a), layout_of(a), 0, T(1));
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) d[i * (a.ld + 1)] += T(1);
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) { eigen_matrix(d, a).diagonal().array() += T(1); });
    }
};

// The peers sum as widely as diagops does.
template <class T>
struct Trace {
    using Sum = std::conditional_t<std::is_integral_v<T>, uint64_t, T>;
    using Wide = std::conditional_t<std::is_integral_v<T>, uint64_t, double>;
    static void diagops(const Args &a) {
        diagops_trace(dst_of<Sum>(a), src_of<T>(a), layout_of(a), 0);
    }
    static void loop(const Args &args) {
        each_matrix<T, Sum>(args, 1, args.rows * args.ld, [](Sum *out, const T *s, const Args &a) {
            Wide sum = 0;
            for (int64_t i = 0; i < a.rows; ++i) sum += s[i * (a.ld + 1)];
            *out = static_cast<Sum>(sum);
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T, Sum>(args, 1, args.rows * args.ld, [](Sum *out, const T *s, const Args &a) {
            *out = static_cast<Sum>(eigen_matrix(s, a).diagonal().template cast<Wide>().sum());
        });
    }
};

// On a tridiagonal matrix, where nearly every element must be read.
template <class T>
struct Bandwidth {
    static void prepare(const Args &a, void *src, int64_t elements) {
        prepare_dense<T>(a, src, elements);
        T *const s = static_cast<T *>(src);
        diagops_band_keep(s, layout_of(a), s, layout_of(a), -1, 1, T(0));
    }
    static void diagops(const Args &a) {
        diagops_bandwidth(dst_of<int64_t>(a), src_of<T>(a), layout_of(a));
    }
    static void loop(const Args &args) {
        each_matrix<T, int64_t>(args, 2, args.rows * args.ld, [](int64_t *out, const T *s, const Args &a) {
            int64_t below = 0;
            int64_t above = 0;
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < i - below; ++j) {
                    if (s[i * a.ld + j] != 0) below = i - j;
                }
                for (int64_t j = a.cols - 1; j > i + above; --j) {
                    if (s[i * a.ld + j] != 0) above = j - i;
                }
            }
            out[0] = below;
            out[1] = above;
        });
    }
};

template <class T, class Call>
Cell line_cell(const char *family, const char *call, Shape s, int64_t written) {
    return square_cell<T>(family, call, s, written, Floor::Memcpy, Call::diagops,
                          {{"loop", Call::loop}, {"eigen", Call::eigen}});
}

template <class T>
void add_type(Cells &cells, const Shapes &shapes) {
    for (const Shape s : shapes) {
        cells.push_back(square_cell<T>("diagonal", "diag", s, s.n * s.n, Floor::Memset, Diag<T>::diagops,
                                       {{"loop", Diag<T>::loop},
                                        {"rows", Diag<T>::rows},
                                        {"memset+scatter", Diag<T>::scatter},
                                        {"eigen", Diag<T>::eigen}}));
        cells.push_back(line_cell<T, Get<T>>("diagonal", "diag_get", s, s.n));
        cells.push_back(line_cell<T, Shift<T>>("arithmetic", "diag_shift", s, s.n));
        cells.push_back(
            line_cell<T, Trace<T>>("arithmetic", "trace", s, sizeof(typename Trace<T>::Sum) / int64_t{sizeof(T)}));
        cells.push_back(square_cell<T>("bandwidth", "bandwidth", s, 16 / sizeof(T), Floor::Memcpy,
                                       Bandwidth<T>::diagops, {{"loop", Bandwidth<T>::loop}}));
        cells.back().prepare = Bandwidth<T>::prepare;
    }
}

} // namespace

void add_diagonal_cells(Cells &cells, const Shapes &shapes) {
    add_type<uint8_t>(cells, shapes);
    add_type<float>(cells, shapes);
    add_type<double>(cells, shapes);
}
