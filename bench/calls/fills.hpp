// tri, tril, band_keep in place and band_copy, each beside its peers.
#pragma once

#include "libraries.hpp"

inline int64_t kept_in_row(const Args &a, int64_t i) {
    return std::clamp<int64_t>(i + a.k_hi + 1, 0, a.cols);
}

// With padding, one memset of everything is no answer.
template <class T, class Call>
Cell fill_cell(const char *call, Shape s, int64_t written, Floor floor) {
    return square_cell<T>(call, s, written, floor, Call::diagops,
                          {{"loop", Call::loop},
                           {"rows", Call::rows},
                           {"memset+scatter", s.padding ? nullptr : Call::scatter},
                           {"eigen", Call::eigen},
                           {"lapack", lapack_of<T, Call>()}});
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
    static Cell cell(Shape s) {
        return fill_cell<T, Tri>("tri", s, s.n * s.n, Floor::Memset);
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
    static Cell cell(Shape s) {
        return fill_cell<T, Tril>("tril", s, s.n * s.n, Floor::Memcpy);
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
    static Cell cell(Shape s) {
        return fill_cell<T, Keep>("band_keep", s, s.triangle() - s.n, Floor::Memset);
    }
};

// Of the lower triangle.
template <class T>
struct Copy {
    static void diagops(const Args &a) {
        diagops_band_copy(dst_of<T>(a), layout_of(a), src_of<T>(a), layout_of(a), DIAGOPS_K_MIN, 0);
    }
    static void loop(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j <= i; ++j) d[i * a.ld + j] = s[i * a.ld + j];
            }
        });
    }
    static void rows(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            for (int64_t i = 0; i < a.rows; ++i) std::copy_n(s + i * a.ld, i + 1, d + i * a.ld);
        });
    }
    static void eigen(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            eigen_matrix(d, a).template triangularView<Eigen::Lower>() = eigen_matrix(s, a);
        });
    }
    static void lapack(const Args &args) {
        each_matrix<T>(args, [](T *d, const T *s, const Args &a) {
            lacpy('U', static_cast<int>(a.cols), static_cast<int>(a.rows), s, d, static_cast<int>(a.ld));
        });
    }
    static constexpr Function scatter = nullptr;
    static Cell cell(Shape s) {
        return fill_cell<T, Copy>("band_copy", s, s.triangle(), Floor::Memcpy);
    }
};
