// Packed storage of the lower triangle, each call beside its peers.
#pragma once

#include "libraries.hpp"

inline int64_t triangle(const Args &a) {
    return a.rows * (a.rows + 1) / 2;
}

template <class T>
struct Pack {
    template <class Body>
    static void each(const Args &a, Body body) {
        each_matrix<T>(a, triangle(a), a.rows * a.ld, body);
    }
    static void diagops(const Args &a) {
        diagops_pack(dst_of<T>(a), src_of<T>(a), layout_of(a), DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS);
    }
    static void loop(const Args &args) {
        each(args, [](T *p, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j <= i; ++j) *p++ = s[i * a.ld + j];
            }
        });
    }
    static void rows(const Args &args) {
        each(args, [](T *p, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; p += ++i)
                std::memcpy(p, s + i * a.ld, static_cast<size_t>(i + 1) * sizeof(T));
        });
    }
    static void eigen(const Args &args) {
        each(args, [](T *p, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; p += ++i) eigen_vector(p, i + 1) = eigen_vector(s + i * a.ld, i + 1);
        });
    }
    static void lapack(const Args &args) {
        each(args, [](T *p, const T *s, const Args &a) {
            trttp('U', static_cast<int>(a.rows), s, static_cast<int>(a.ld), p);
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>("pack", s, s.triangle(), Floor::Memcpy, diagops,
                              {{"loop", loop}, {"rows", rows}, {"eigen", eigen}, {"lapack", lapack_of<T, Pack>()}});
    }
};

template <class T>
struct Unpack {
    template <class Body>
    static void each(const Args &a, Body body) {
        each_matrix<T>(a, a.rows * a.ld, triangle(a), body);
    }
    static void diagops(const Args &a) {
        diagops_unpack(dst_of<T>(a), layout_of(a), src_of<T>(a), DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS);
    }
    static void loop(const Args &args) {
        each(args, [](T *d, const T *p, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] = *p++;
            }
        });
    }
    static void rows(const Args &args) {
        each(args, [](T *d, const T *p, const Args &a) {
            for (int64_t i = 0; i < a.rows; p += ++i)
                std::memcpy(d + i * a.ld, p, static_cast<size_t>(i + 1) * sizeof(T));
        });
    }
    static void lapack(const Args &args) {
        each(args, [](T *d, const T *p, const Args &a) {
            tpttr('U', static_cast<int>(a.rows), p, d, static_cast<int>(a.ld));
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>("unpack", s, s.triangle(), Floor::Memcpy, diagops,
                              {{"loop", loop}, {"rows", rows}, {"lapack", lapack_of<T, Unpack>()}});
    }
};

template <class T>
struct UnpackFill {
    static void diagops(const Args &a) {
        diagops_unpack_fill(dst_of<T>(a), layout_of(a), src_of<T>(a), DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS, T(0));
    }
    static void loop(const Args &args) {
        Unpack<T>::each(args, [](T *d, const T *p, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j <= i ? *p++ : T(0);
            }
        });
    }
    static void rows(const Args &args) {
        Unpack<T>::each(args, [](T *d, const T *p, const Args &a) {
            for (int64_t i = 0; i < a.rows; p += ++i)
                std::fill_n(std::copy_n(p, i + 1, d + i * a.ld), a.cols - i - 1, T(0));
        });
    }
    static void scatter(const Args &args) {
        zero_all<T>(args);
        Unpack<T>::loop(args);
    }
    static Cell cell(Shape s) {
        return square_cell<T>("unpack_fill", s, s.n * s.n, Floor::Memcpy, diagops,
                              {{"loop", loop}, {"rows", rows}, {"memset+scatter", s.padding ? nullptr : scatter}});
    }
};
