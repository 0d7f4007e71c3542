// Calls on a matrix whose size and leading dimension are constants for everyone: diagops, the loop and Eigen.
#pragma once

#include "libraries.hpp"

// One matrix, or a batch whose length alone is hidden.
template <class T, int n, int ld, bool batched>
struct Constant {
    static constexpr int area = n * ld, triangle = n * (n + 1) / 2;
    using Matrix = Eigen::Matrix<T, n, n, Eigen::RowMajor>;
    using Vector = Eigen::Matrix<T, n, 1>;
    using Stride = std::conditional_t<ld == n, Eigen::Stride<0, 0>, Eigen::OuterStride<ld>>;
    using Dst = Eigen::Map<Matrix, 0, Stride>;
    using Src = Eigen::Map<const Matrix, 0, Stride>;

    [[gnu::always_inline]] static diagops_layout layout(const Args &a) {
        return batched ? diagops_batched(a.batch, diagops_row_major_ld(n, n, ld)) : diagops_row_major_ld(n, n, ld);
    }

    // Each call says how far its destination and its source advance from one matrix to the next.
    struct Eye {
        static constexpr int dst_step = area, src_step = 0;
        static void diagops(const Args &a) {
            diagops_eye(dst_of<T>(a), layout(a), 0);
        }
        static void loop(T *d, const T *) {
            for (int i = 0; i < n; ++i) {
                for (int j = 0; j < n; ++j) d[i * ld + j] = i == j ? T(1) : T(0);
            }
        }
        static void eigen(T *d, const T *) {
            Dst(d).setIdentity();
        }
    };

    struct Diag {
        static constexpr int dst_step = area, src_step = n;
        static void diagops(const Args &a) {
            diagops_diag(dst_of<T>(a), layout(a), src_of<T>(a), 0);
        }
        static void loop(T *__restrict d, const T *__restrict v) {
            for (int i = 0; i < n; ++i) {
                for (int j = 0; j < n; ++j) d[i * ld + j] = i == j ? v[i] : T(0);
            }
        }
        static void eigen(T *d, const T *v) {
            Dst{d} = Eigen::Map<const Vector>(v).asDiagonal();
        }
    };

    struct Get {
        static constexpr int dst_step = n, src_step = area;
        static void diagops(const Args &a) {
            diagops_diag_get(dst_of<T>(a), src_of<T>(a), layout(a), 0);
        }
        static void loop(T *__restrict v, const T *__restrict s) {
            for (int i = 0; i < n; ++i) v[i] = s[i * ld + i];
        }
        static void eigen(T *v, const T *s) {
            Eigen::Map<Vector>{v} = Src(s).diagonal();
        }
    };

    struct Shift {
        static constexpr int dst_step = area, src_step = 0;
        static void diagops(const Args &a) {
            diagops_diag_shift(dst_of<T>(a), layout(a), 0, T(1));
        }
        static void loop(T *d, const T *) {
            for (int i = 0; i < n; ++i) d[i * ld + i] += T(1);
        }
        static void eigen(T *d, const T *) {
            Dst(d).diagonal().array() += T(1);
        }
    };

    struct Tril {
        static constexpr int dst_step = area, src_step = area;
        static void diagops(const Args &a) {
            diagops_tril(dst_of<T>(a), layout(a), src_of<T>(a), layout(a), 0);
        }
        static void loop(T *__restrict d, const T *__restrict s) {
            for (int i = 0; i < n; ++i) {
                for (int j = 0; j < n; ++j) d[i * ld + j] = j <= i ? s[i * ld + j] : T(0);
            }
        }
        static void eigen(T *d, const T *s) {
            Dst{d} = Src(s).template triangularView<Eigen::Lower>();
        }
    };

    // Eigen has no packed form.
    struct Pack {
        static constexpr int dst_step = triangle, src_step = area;
        static void diagops(const Args &a) {
            diagops_pack(dst_of<T>(a), src_of<T>(a), layout(a), DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS);
        }
        static void loop(T *__restrict p, const T *__restrict s) {
            for (int i = 0; i < n; ++i) {
                for (int j = 0; j <= i; ++j) *p++ = s[i * ld + j];
            }
        }
    };

    struct Mirror {
        static constexpr int dst_step = area, src_step = 0;
        static void diagops(const Args &a) {
            diagops_mirror(dst_of<T>(a), layout(a), DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
        }
        static void loop(T *d, const T *) {
            for (int i = 0; i < n; ++i) {
                for (int j = i + 1; j < n; ++j) d[i * ld + j] = d[j * ld + i];
            }
        }
        static void eigen(T *d, const T *) {
            Dst m(d);
            m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
        }
    };

    // Flattened, so that a peer never pays for a call that the user's own code would not make.
    template <class Call, void (*one)(T *, const T *)>
    [[gnu::flatten]] static void peer(const Args &a) {
        T *const d = dst_of<T>(a);
        const T *const s = src_of<T>(a);
        const int64_t batch = batched ? a.batch : 1;
        for (int64_t b = 0; b < batch; ++b) one(d + b * Call::dst_step, s + b * Call::src_step);
    }

    template <class Call>
    static Cell cell(const char *name, int64_t written, Floor floor) {
        Function eigen = nullptr;
        if constexpr (!std::is_same_v<Call, Pack>) eigen = peer<Call, Call::eigen>;
        return square_cell<T>(name, {batched ? tiny_batch(n).batch : 1, n, ld - n}, written, floor, Call::diagops,
                              {{"loop", peer<Call, Call::loop>}, {"eigen", eigen}});
    }

    static void add(Cells &cells) {
        cells.push_back(cell<Eye>("eye", n * n, Floor::Memset));
        cells.push_back(cell<Diag>("diag", n * n, Floor::Memset));
        cells.push_back(cell<Get>("diag_get", n, Floor::Memcpy));
        cells.push_back(cell<Shift>("diag_shift", n, Floor::Memcpy));
        cells.push_back(cell<Tril>("tril", n * n, Floor::Memcpy));
        cells.push_back(cell<Pack>("pack", triangle, Floor::Memcpy));
        cells.push_back(cell<Mirror>("mirror", triangle - n, Floor::Memcpy));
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
