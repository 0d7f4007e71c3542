#include "../calls/transposes.hpp"

namespace {

template <class T, bool in_place>
struct SymmetrizeOf {
    static void diagops(const Args &a) {
        diagops_symmetrize(dst_of<T>(a), layout_of(a), in_place ? dst_of<T>(a) : src_of<T>(a), layout_of(a),
                           DIAGOPS_SYMMETRIC);
    }
    static void average(T *d, const T *s, int64_t ld, int64_t i, int64_t j) {
        const T *const from = in_place ? d : s;
        d[i * ld + j] = d[j * ld + i] = (from[i * ld + j] + from[j * ld + i]) * T(0.5);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < i; ++j) average(d, s, a.ld, i, j);
                if (!in_place) d[i * a.ld + i] = s[i * a.ld + i];
            }
        });
    }
    template <int64_t block>
    static void blocked(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            in_blocks<block, true>(a.rows, [&](int64_t i, int64_t j) { average(d, s, a.ld, i, j); });
            for (int64_t i = 0; !in_place && i < a.rows; ++i) d[i * a.ld + i] = s[i * a.ld + i];
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            auto m = eigen_matrix(d, a);
            if constexpr (in_place) {
                m.template triangularView<Eigen::StrictlyLower>() = (m + m.transpose()) * T(0.5);
                m.template triangularView<Eigen::StrictlyUpper>() = m.transpose();
            } else {
                m = (eigen_matrix(s, a) + eigen_matrix(s, a).transpose()) * T(0.5);
            }
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>(
            in_place ? "symmetrize_in_place" : "symmetrize", s, s.n * s.n, Floor::Memcpy, diagops,
            {{"loop", loop}, {"blocks of 8", blocked<8>}, {"blocks of 32", blocked<32>}, {"eigen", eigen}});
    }
};

template <class T>
using Symmetrize = SymmetrizeOf<T, false>;
template <class T>
using SymmetrizeInPlace = SymmetrizeOf<T, true>;

// Stores measure(src, a) of each matrix as a double. The peers take no care of NaN, or of squares that overflow.
template <class T, class Measure>
void measure_each(const Args &args, Measure measure) {
    each_matrix<T, double>(args, 1, args.rows * args.ld,
                           [&](double *out, const T *s, const Args &a) { *out = measure(s, a); });
}

template <class T>
struct Asymmetry {
    static void diagops(const Args &a) {
        diagops_asymmetry(dst_of<double>(a), src_of<T>(a), layout_of(a), DIAGOPS_SYMMETRIC);
    }
    static void loop(const Args &args) {
        measure_each<T>(args, [](const T *s, const Args &a) {
            T largest = 0;
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < i; ++j)
                    largest = std::max(largest, std::abs(s[i * a.ld + j] - s[j * a.ld + i]));
            }
            return largest;
        });
    }
    template <int64_t block>
    static void blocked(const Args &args) {
        measure_each<T>(args, [](const T *s, const Args &a) {
            T largest = 0;
            in_blocks<block, true>(a.rows, [&](int64_t i, int64_t j) {
                largest = std::max(largest, std::abs(s[i * a.ld + j] - s[j * a.ld + i]));
            });
            return largest;
        });
    }
    static void eigen(const Args &args) {
        measure_each<T>(args, [](const T *s, const Args &a) {
            return (eigen_matrix(s, a) - eigen_matrix(s, a).transpose()).cwiseAbs().maxCoeff();
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>(
            "asymmetry", s, s.n * s.n, Floor::Memcpy, diagops,
            {{"loop", loop}, {"blocks of 8", blocked<8>}, {"blocks of 32", blocked<32>}, {"eigen", eigen}});
    }
};

// The vectors are read from the source's buffer: `left` from its start, and `right` after that.
template <class T>
struct Multiply {
    static void diagops(const Args &a) {
        const T *const s = src_of<T>(a);
        diagops_diag_multiply(dst_of<T>(a), layout_of(a), s, layout_of(a), s, s + a.batch * a.rows);
    }
    template <class Body>
    static void each(const Args &args, Body body) {
        const T *left = src_of<T>(args);
        each_matrix<T>(args, [&](T *d, const T *s, const Args &a) {
            body(d, s, left, left + a.batch * a.rows, a);
            left += a.rows;
        });
    }
    static void loop(const Args &args) {
        each(args, [](T *__restrict d, const T *s, const T *left, const T *right, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = left[i] * s[i * a.ld + j] * right[j];
            }
        });
    }
    static void eigen(const Args &args) {
        each(args, [](T *d, const T *s, const T *left, const T *right, const Args &a) {
            eigen_matrix(d, a) =
                eigen_vector(left, a.rows).asDiagonal() * eigen_matrix(s, a) * eigen_vector(right, a.cols).asDiagonal();
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>("diag_multiply", s, s.n * s.n, Floor::Memcpy, diagops,
                              {{"loop", loop}, {"eigen", eigen}});
    }
};

// Row i of the lower triangle. Eigen vectorises this, and not its triangular views.
template <class T>
auto eigen_row(T *data, const Args &a, int64_t i) {
    return eigen_vector(data + i * a.ld, i + 1);
}

template <class T>
struct Scale {
    static void diagops(const Args &a) {
        diagops_band_scale(dst_of<T>(a), layout_of(a), DIAGOPS_K_MIN, 0, T(a.alpha));
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] *= T(a.alpha);
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) eigen_row(d, a, i) *= T(a.alpha);
        });
    }
    static void lapack(const Args &args) {
        each_matrix<T>(args,
                       [](T *d, const T *, const Args &a) { lascl('U', static_cast<int>(a.rows), T(a.alpha), d); });
    }
    static Cell cell(Shape s) {
        return square_cell<T>("band_scale", s, s.triangle(), Floor::Memcpy, diagops,
                              {{"loop", loop}, {"eigen", eigen}, {"lapack", lapack}});
    }
};

template <class T>
struct Axpby {
    static void diagops(const Args &a) {
        diagops_band_axpby(dst_of<T>(a), layout_of(a), src_of<T>(a), layout_of(a), DIAGOPS_K_MIN, 0, T(a.alpha),
                           T(a.beta));
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j <= i; ++j)
                    d[i * a.ld + j] = T(a.alpha) * s[i * a.ld + j] + T(a.beta) * d[i * a.ld + j];
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i)
                eigen_row(d, a, i) = T(a.alpha) * eigen_row(s, a, i) + T(a.beta) * eigen_row(d, a, i);
        });
    }
    static Cell cell(Shape s) {
        return square_cell<T>("band_axpby", s, s.triangle(), Floor::Memcpy, diagops,
                              {{"loop", loop}, {"eigen", eigen}});
    }
};

// The loop and Eigen sum in double, as diagops does. LAPACK sums in the element type.
template <diagops_norm norm>
struct Norm {
    template <class T>
    struct Of {
        template <class Sum>
        static Sum *zeroed_sums(int64_t count) {
            static std::vector<Sum> sums;
            sums.assign(static_cast<size_t>(count), 0);
            return sums.data();
        }
        static void diagops(const Args &a) {
            diagops_band_norm(dst_of<double>(a), src_of<T>(a), layout_of(a), DIAGOPS_K_MIN, 0, norm);
        }
        static void loop(const Args &args) {
            measure_each<T>(args, [](const T *s, const Args &a) -> double {
                double *const columns = norm == DIAGOPS_NORM_ONE ? zeroed_sums<double>(a.cols) : nullptr;
                std::conditional_t<norm == DIAGOPS_NORM_MAX, T, double> result = 0;
                for (int64_t i = 0; i < a.rows; ++i) {
                    double row = 0;
                    for (int64_t j = 0; j <= i; ++j) {
                        const T x = s[i * a.ld + j];
                        if constexpr (norm == DIAGOPS_NORM_MAX) result = std::max(result, std::abs(x));
                        if constexpr (norm == DIAGOPS_NORM_ONE) columns[j] += std::abs(x);
                        if constexpr (norm == DIAGOPS_NORM_INF) row += std::abs(x);
                        if constexpr (norm == DIAGOPS_NORM_FROBENIUS) result += double{x} * x;
                    }
                    if constexpr (norm == DIAGOPS_NORM_INF) result = std::max(result, row);
                }
                if constexpr (norm == DIAGOPS_NORM_ONE) return *std::max_element(columns, columns + a.cols);
                return norm == DIAGOPS_NORM_FROBENIUS ? std::sqrt(result) : result;
            });
        }
        static void eigen(const Args &args) {
            measure_each<T>(args, [](const T *s, const Args &a) {
                double *const columns = norm == DIAGOPS_NORM_ONE ? zeroed_sums<double>(a.cols) : nullptr;
                double result = 0;
                for (int64_t i = 0; i < a.rows; ++i) {
                    const auto row = eigen_row(s, a, i);
                    if constexpr (norm == DIAGOPS_NORM_MAX)
                        result = std::max<double>(result, row.cwiseAbs().maxCoeff());
                    if constexpr (norm == DIAGOPS_NORM_ONE)
                        eigen_vector(columns, i + 1) += row.cwiseAbs().template cast<double>();
                    if constexpr (norm == DIAGOPS_NORM_INF)
                        result = std::max(result, row.cwiseAbs().template cast<double>().sum());
                    if constexpr (norm == DIAGOPS_NORM_FROBENIUS) result += row.template cast<double>().squaredNorm();
                }
                if constexpr (norm == DIAGOPS_NORM_ONE) return eigen_vector(columns, a.cols).maxCoeff();
                return norm == DIAGOPS_NORM_FROBENIUS ? std::sqrt(result) : result;
            });
        }
        // LAPACK sees the transpose, so the two sums trade places.
        static void lapack(const Args &args) {
            T *const work = zeroed_sums<T>(args.cols);
            measure_each<T>(args, [&](const T *s, const Args &a) {
                return lantr("MI1F"[norm - DIAGOPS_NORM_MAX], 'U', static_cast<int>(a.rows), s, work);
            });
        }
        static Cell cell(Shape s) {
            const char *const names[] = {"band_norm_max", "band_norm_one", "band_norm_inf", "band_norm_frobenius"};
            Cell made = square_cell<T>(names[norm - DIAGOPS_NORM_MAX], s, s.triangle(), Floor::Memcpy, diagops,
                                       {{"loop", loop}, {"eigen", eigen}, {"lapack", lapack}});
            if (norm == DIAGOPS_NORM_FROBENIUS)
                made.tolerance = static_cast<double>(s.n) * std::numeric_limits<T>::epsilon();
            return made;
        }
    };
};

template <template <class> class... Calls>
Cells cells_of(const Shapes &shapes) {
    Cells cells;
    (add_cells<Calls, float, double>(cells, shapes), ...);
    return cells;
}

} // namespace

Family describe(bool) {
    const Shapes shapes = {{1, 9}, {1, 12}, {301, 9}, {47, 23}, {1, 37}, {1, 150}, {1, 613}, {1, 1700}};
    return {"`symmetrize`, `asymmetry`, `diag_multiply`, `band_scale`, `band_axpby`, `band_norm`",
            cells_of<Symmetrize, SymmetrizeInPlace, Asymmetry, Multiply, Scale, Axpby, Norm<DIAGOPS_NORM_MAX>::Of,
                     Norm<DIAGOPS_NORM_ONE>::Of, Norm<DIAGOPS_NORM_INF>::Of, Norm<DIAGOPS_NORM_FROBENIUS>::Of>(shapes)};
}
