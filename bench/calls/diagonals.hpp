// The calls that move or compute one diagonal, each beside its peers.
#pragma once

#include "libraries.hpp"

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
        zero_all<T>(args);
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *__restrict d, const T *__restrict v, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) d[i * (a.ld + 1)] = v[i];
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, args.rows * args.ld, args.rows, [](T *d, const T *v, const Args &a) {
            eigen_matrix(d, a) = eigen_vector(v, a.rows).asDiagonal();
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>(
            "diag", s, s.n * s.n, Floor::Memset, diagops,
            {{"loop", loop}, {"rows", rows}, {"memset+scatter", s.padding ? nullptr : scatter}, {"eigen", eigen}});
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
    static Cell cell(Shape s) {
        return square_cell<T>("diag_get", s, s.n, Floor::Memcpy, diagops, {{"loop", loop}, {"eigen", eigen}});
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
    static Cell cell(Shape s) {
        return square_cell<T>("diag_shift", s, s.n, Floor::Memcpy, diagops, {{"loop", loop}, {"eigen", eigen}});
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
    static Cell cell(Shape s) {
        return square_cell<T>("trace", s, sizeof(Sum) / int64_t{sizeof(T)}, Floor::Memcpy, diagops,
                              {{"loop", loop}, {"eigen", eigen}});
    }
};
