// tri, tril and band_keep in place, dense and with a padded leading dimension.
#include "libraries.hpp"

namespace {

int64_t kept_in_row(const Args &a, int64_t i) {
    return std::clamp<int64_t>(i + a.k_hi + 1, 0, a.cols);
}

template <class T>
void zero_all(const Args &a) {
    std::memset(a.dst, 0, static_cast<size_t>(a.batch * a.rows * a.ld) * sizeof(T));
}

template <class T>
struct Tri {
    static void diagops(const Args &a) {
        if constexpr (Type<T>::dtype == DIAGOPS_F16)
            diagops_tri(dst_of<diagops_f16>(a), layout_of(a), a.k_hi);
        else
            diagops_tri(dst_of<T>(a), layout_of(a), a.k_hi);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j - i <= a.k_hi ? Type<T>::one : T(0);
            }
        });
    }
    static void rows(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                const int64_t kept = kept_in_row(a, i);
                std::fill_n(d + i * a.ld, kept, Type<T>::one);
                std::memset(d + i * a.ld + kept, 0, static_cast<size_t>(a.cols - kept) * sizeof(T));
            }
        });
    }
    static void scatter(const Args &args) {
        zero_all<T>(args);
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) std::fill_n(d + i * a.ld, kept_in_row(a, i), Type<T>::one);
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            eigen_matrix(d, a) =
                RowMajor<T>::Constant(a.rows, a.cols, Type<T>::one).template triangularView<Eigen::Lower>();
        });
    }
    static void lapack(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            laset('U', static_cast<int>(a.cols), static_cast<int>(a.rows), T(1), T(1), d, static_cast<int>(a.ld));
            laset_above(d, a, T(0));
        });
    }
};

template <class T>
struct Tril {
    static void diagops(const Args &a) {
        diagops_tril(dst_of<T>(a), layout_of(a), src_of<T>(a), layout_of(a), a.k_hi);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *__restrict d, const T *__restrict s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j) d[i * a.ld + j] = j - i <= a.k_hi ? s[i * a.ld + j] : T(0);
            }
        });
    }
    static void rows(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                const int64_t kept = kept_in_row(a, i);
                std::memcpy(d + i * a.ld, s + i * a.ld, static_cast<size_t>(kept) * sizeof(T));
                std::memset(d + i * a.ld + kept, 0, static_cast<size_t>(a.cols - kept) * sizeof(T));
            }
        });
    }
    static void scatter(const Args &args) {
        zero_all<T>(args);
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                std::memcpy(d + i * a.ld, s + i * a.ld, static_cast<size_t>(kept_in_row(a, i)) * sizeof(T));
            }
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            eigen_matrix(d, a) = eigen_matrix(s, a).template triangularView<Eigen::Lower>();
        });
    }
    static void lapack(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            lacpy('U', static_cast<int>(a.cols), static_cast<int>(a.rows), s, d, static_cast<int>(a.ld));
            laset_above(d, a, T(0));
        });
    }
};

// The causal mask, in place.
template <class T>
struct Keep {
    static void diagops(const Args &a) {
        const diagops_layout m = layout_of(a);
        if constexpr (Type<T>::dtype == DIAGOPS_F16) {
            diagops_f16 *const d = dst_of<diagops_f16>(a);
            diagops_band_keep(d, m, d, m, DIAGOPS_K_MIN, a.k_hi, diagops_f16{Type<T>::masked});
        } else {
            diagops_band_keep(dst_of<T>(a), m, dst_of<T>(a), m, DIAGOPS_K_MIN, a.k_hi, Type<T>::masked);
        }
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < a.cols; ++j)
                    d[i * a.ld + j] = j - i <= a.k_hi ? d[i * a.ld + j] : Type<T>::masked;
            }
        });
    }
    static void rows(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i)
                std::fill(d + i * a.ld + kept_in_row(a, i), d + i * a.ld + a.cols, Type<T>::masked);
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) {
            eigen_matrix(d, a).template triangularView<Eigen::StrictlyUpper>().setConstant(Type<T>::masked);
        });
    }
    static void lapack(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *, const Args &a) { laset_above(d, a, Type<T>::masked); });
    }
    static constexpr Function scatter = nullptr;
};

// With padding, one memset of everything is no answer.
template <class T, class Call>
void add(Cells &cells, const char *call, Shape s, int64_t padding, int64_t written, Floor floor) {
    Cell cell = square_cell<T>(padding ? "padded" : "fills", call, s, written, floor, Call::diagops,
                               {{"loop", Call::loop},
                                {"rows", Call::rows},
                                {"memset+scatter", padding ? nullptr : Call::scatter},
                                {"eigen", Call::eigen},
                                lapack_peer<T, Call>()});
    cell.args.ld += padding;
    cell.buffer_bytes += s.batch * s.n * padding * cell.element_bytes;
    cells.push_back(cell);
}

template <class T>
void add_type(Cells &cells, const Shapes &shapes, int64_t padding) {
    for (const Shape s : shapes) add<T, Tri<T>>(cells, "tri", s, padding, s.n * s.n, Floor::Memset);
    if constexpr (Type<T>::dtype != DIAGOPS_F16) {
        for (const Shape s : shapes) add<T, Tril<T>>(cells, "tril", s, padding, s.n * s.n, Floor::Memcpy);
    }
    for (const Shape s : shapes) add<T, Keep<T>>(cells, "band_keep", s, padding, s.n * (s.n - 1) / 2, Floor::Memset);
}

} // namespace

void add_fill_cells(Cells &cells, const Shapes &shapes) {
    add_type<uint8_t>(cells, shapes, 0);
    add_type<uint16_t>(cells, shapes, 0);
    add_type<float>(cells, shapes, 0);
    add_type<double>(cells, shapes, 0);
    const Shapes padded = {{390, 8}, {34, 27}, {1, 200}, {1, 1500}};
    add_type<uint8_t>(cells, padded, 11);
    add_type<float>(cells, padded, 11);
    add_type<double>(cells, padded, 11);
}
