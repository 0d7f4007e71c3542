// Packed and band storage, mirror, and a copy between opposite orders.
#include "libraries.hpp"

namespace {

int64_t triangle(const Args &a) {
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
        each(args, [](T *p, const T *s, const Args &a) { trttp('U', static_cast<int>(a.rows), s, p); });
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
        each(args, [](T *d, const T *p, const Args &a) { tpttr('U', static_cast<int>(a.rows), p, d); });
    }
};

// The lower triangle onto the upper.
template <class T>
struct Mirror {
    static void diagops(const Args &a) {
        diagops_mirror(dst_of<T>(a), layout_of(a), DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = i + 1; j < a.cols; ++j) d[i * a.ld + j] = d[j * a.ld + i];
            }
        });
    }
    static void other_loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 1; i < a.rows; ++i) {
                for (int64_t j = 0; j < i; ++j) d[j * a.ld + i] = d[i * a.ld + j];
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            auto m = eigen_matrix(d, a);
            m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
        });
    }
};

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
};

// Band storage as SciPy's solve_banded takes it, of the diagonals k_lo to k_hi.
template <class T, bool stacking>
struct Stack {
    static int64_t height(const Args &a) {
        return a.k_hi - a.k_lo + 1;
    }
    template <class Body>
    static void each(const Args &a, Body body) {
        each_matrix<T>(a, (stacking ? height(a) : a.rows) * a.ld, (stacking ? a.rows : height(a)) * a.ld, body);
    }
    static void diagops(const Args &a) {
        const diagops_layout stack = diagops_batched(a.batch, diagops_row_major(height(a), a.cols));
        if (stacking)
            diagops_diag_stack(dst_of<T>(a), stack, src_of<T>(a), layout_of(a), a.k_lo, a.k_hi, DIAGOPS_ALIGN_COLS,
                               T(0));
        else
            diagops_diag_unstack(dst_of<T>(a), layout_of(a), src_of<T>(a), stack, a.k_lo, a.k_hi, DIAGOPS_ALIGN_COLS);
    }
    static void move(T *__restrict d, const T *__restrict s, int64_t in_stack, int64_t in_matrix) {
        d[stacking ? in_stack : in_matrix] = s[stacking ? in_matrix : in_stack];
    }
    static void by_diagonals(const Args &args) {
        each(args, [](T *d, const T *s, const Args &a) {
            for (int64_t k = a.k_hi, row = 0; k >= a.k_lo; --k, row += a.ld) {
                const int64_t begin = std::max<int64_t>(k, 0);
                const int64_t end = std::min(a.cols, a.rows + k);
                if (stacking) std::fill(d + row, d + row + begin, T(0));
                for (int64_t j = begin; j < end; ++j) move(d, s, row + j, (j - k) * a.ld + j);
                if (stacking) std::fill(d + row + end, d + row + a.cols, T(0));
            }
        });
    }
    static void by_rows(const Args &args) {
        if (stacking) std::memset(args.dst, 0, static_cast<size_t>(args.batch * height(args) * args.ld) * sizeof(T));
        each(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                const int64_t end = std::min(a.cols, i + a.k_hi + 1);
                for (int64_t j = std::max<int64_t>(i + a.k_lo, 0); j < end; ++j)
                    move(d, s, (a.k_hi + i - j) * a.ld + j, i * a.ld + j);
            }
        });
    }
    // The band is a sixteenth of the matrix on each side, and at least tridiagonal.
    static Cell cell(const char *call, Shape s) {
        const int64_t k = std::max<int64_t>(s.n / 16, 1);
        const int64_t written = stacking ? (2 * k + 1) * s.n : diagops_band_count(s.n, s.n, -k, k);
        Cell made = square_cell<T>("storage", call, s, written, Floor::Memcpy, diagops,
                                   {{"loop", by_diagonals}, {"rows", by_rows}});
        made.args.k_lo = -k;
        made.args.k_hi = k;
        return made;
    }
};

template <class T>
void add_type(Cells &cells, const Shapes &shapes) {
    for (const Shape s : shapes) {
        const int64_t packed = s.n * (s.n + 1) / 2;
        cells.push_back(square_cell<T>(
            "pack+mirror", "pack", s, packed, Floor::Memcpy, Pack<T>::diagops,
            {{"loop", Pack<T>::loop}, {"rows", Pack<T>::rows}, {"eigen", Pack<T>::eigen}, lapack_peer<T, Pack<T>>()}));
        cells.push_back(square_cell<T>(
            "pack+mirror", "mirror", s, packed - s.n, Floor::Memcpy, Mirror<T>::diagops,
            {{"loop", Mirror<T>::loop}, {"other loop", Mirror<T>::other_loop}, {"eigen", Mirror<T>::eigen}}));
        cells.push_back(
            square_cell<T>("storage", "unpack", s, packed, Floor::Memcpy, Unpack<T>::diagops,
                           {{"loop", Unpack<T>::loop}, {"rows", Unpack<T>::rows}, lapack_peer<T, Unpack<T>>()}));
        cells.push_back(Stack<T, true>::cell("diag_stack", s));
        cells.push_back(Stack<T, false>::cell("diag_unstack", s));
        cells.push_back(square_cell<T>("transpose", "band_copy", s, s.n * s.n, Floor::Memcpy, Transpose<T>::diagops,
                                       {{"loop", Transpose<T>::loop}, {"eigen", Transpose<T>::eigen}}));
    }
}

} // namespace

void add_storage_cells(Cells &cells, const Shapes &shapes) {
    add_type<uint8_t>(cells, shapes);
    add_type<float>(cells, shapes);
    add_type<double>(cells, shapes);
}
