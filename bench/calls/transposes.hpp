// mirror, and a copy between opposite orders, each beside its peers.
#pragma once

#include "libraries.hpp"

// body(i, j) for an n x n matrix, or only above its diagonal, block by block. A whole block has constant bounds.
template <int64_t block, bool above, class Body>
[[gnu::always_inline]] inline void in_blocks(int64_t n, Body body) {
    for (int64_t top = 0; top < n; top += block) {
        for (int64_t left = above ? top : 0; left < n; left += block) {
            if (top + block <= n && left + block <= n && !(above && left == top)) {
                for (int64_t i = 0; i < block; ++i) {
                    for (int64_t j = 0; j < block; ++j) body(top + i, left + j);
                }
                continue;
            }
            for (int64_t i = top; i < std::min(top + block, n); ++i) {
                for (int64_t j = above ? std::max(left, i + 1) : left; j < std::min(left + block, n); ++j) body(i, j);
            }
        }
    }
}

// The lower triangle onto the upper.
template <class T, diagops_symmetry symmetry>
struct MirrorOf {
    static constexpr bool skew = symmetry == DIAGOPS_SKEW;
    static T image(T x) {
        return skew ? static_cast<T>(-x) : x;
    }
    static void diagops(const Args &a) {
        diagops_mirror(dst_of<T>(a), layout_of(a), DIAGOPS_LOWER, symmetry);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                if (skew) d[i * a.ld + i] = 0;
                for (int64_t j = i + 1; j < a.cols; ++j) d[i * a.ld + j] = image(d[j * a.ld + i]);
            }
        });
    }
    static void other_loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = skew ? 0 : 1; i < a.rows; ++i) {
                for (int64_t j = 0; j < i; ++j) d[j * a.ld + i] = image(d[i * a.ld + j]);
                if (skew) d[i * a.ld + i] = 0;
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            auto m = eigen_matrix(d, a);
            if constexpr (skew) {
                m.template triangularView<Eigen::StrictlyUpper>() = -m.transpose();
                m.diagonal().setZero();
            } else {
                m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
            }
        });
    }
    template <int64_t block>
    static void blocked(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            in_blocks<block, true>(a.rows, [&](int64_t i, int64_t j) { d[i * a.ld + j] = image(d[j * a.ld + i]); });
            for (int64_t i = 0; skew && i < a.rows; ++i) d[i * a.ld + i] = 0;
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>(skew ? "mirror_skew" : "mirror", s, s.triangle() - s.n, Floor::Memcpy, diagops,
                              {{"loop", loop},
                               {"other loop", other_loop},
                               {"blocks of 8", blocked<8>},
                               {"blocks of 32", blocked<32>},
                               {"eigen", eigen}});
    }
};

template <class T>
using Mirror = MirrorOf<T, DIAGOPS_SYMMETRIC>;
template <class T>
using SkewMirror = MirrorOf<T, DIAGOPS_SKEW>;

template <class T>
struct Transpose {
    static void diagops(const Args &a) {
        diagops_band_copy(dst_of<T>(a), layout_of(a), src_of<T>(a), diagops_transposed(layout_of(a)), DIAGOPS_K_MIN,
                          DIAGOPS_K_MAX);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = s[j * a.ld + i];
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args,
                       [](T *d, const T *s, const Args &a) { eigen_matrix(d, a) = eigen_matrix(s, a).transpose(); });
    }
    template <int64_t block>
    static void blocked(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            in_blocks<block, false>(a.rows, [&](int64_t i, int64_t j) { d[i * a.ld + j] = s[j * a.ld + i]; });
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>(
            "band_copy", s, s.n * s.n, Floor::Memcpy, diagops,
            {{"loop", loop}, {"blocks of 8", blocked<8>}, {"blocks of 32", blocked<32>}, {"eigen", eigen}});
    }
};
