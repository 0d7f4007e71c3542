// Eigen and LAPACK as peers. LAPACK is called through its Fortran names, to which a row-major matrix is its transpose.
#pragma once

#include "typed.hpp"

#include <Eigen/Core>

template <class T>
using RowMajor = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class T>
auto eigen_matrix(T *data, const Args &a) {
    using Plain = RowMajor<std::remove_const_t<T>>;
    using Mapped = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;
    return Eigen::Map<Mapped, 0, Eigen::OuterStride<>>(data, a.rows, a.cols, Eigen::OuterStride<>(a.ld));
}

template <class T>
auto eigen_vector(T *data, int64_t n) {
    using Plain = Eigen::Matrix<std::remove_const_t<T>, Eigen::Dynamic, 1>;
    return Eigen::Map<std::conditional_t<std::is_const_v<T>, const Plain, Plain>>(data, n);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define BIND_LAPACK(prefix, T)                                                                                        \
    extern "C" {                                                                                                      \
    void prefix##laset_(const char *, const int *, const int *, const T *, const T *, T *, const int *, size_t);      \
    void prefix##lacpy_(const char *, const int *, const int *, const T *, const int *, T *, const int *, size_t);    \
    void prefix##trttp_(const char *, const int *, const T *, const int *, T *, int *, size_t);                       \
    void prefix##tpttr_(const char *, const int *, const T *, T *, const int *, int *, size_t);                       \
    void prefix##lascl_(const char *, const int *, const int *, const T *, const T *, const int *, const int *, T *,  \
                        const int *, int *, size_t);                                                                  \
    T prefix##lantr_(const char *, const char *, const char *, const int *, const int *, const T *, const int *, T *, \
                     size_t, size_t, size_t);                                                                         \
    }                                                                                                                 \
    inline void laset(char uplo, int m, int n, T off_diagonal, T diagonal, T *a, int ld) {                            \
        prefix##laset_(&uplo, &m, &n, &off_diagonal, &diagonal, a, &ld, 1);                                           \
    }                                                                                                                 \
    inline void lacpy(char uplo, int m, int n, const T *a, T *b, int ld) {                                            \
        prefix##lacpy_(&uplo, &m, &n, a, &ld, b, &ld, 1);                                                             \
    }                                                                                                                 \
    inline void trttp(char uplo, int n, const T *a, int ld, T *packed) {                                              \
        int info = 0;                                                                                                 \
        prefix##trttp_(&uplo, &n, a, &ld, packed, &info, 1);                                                          \
    }                                                                                                                 \
    inline void lascl(char uplo, int n, T factor, T *a) {                                                             \
        const T one = 1;                                                                                              \
        int info = 0;                                                                                                 \
        prefix##lascl_(&uplo, &n, &n, &one, &factor, &n, &n, a, &n, &info, 1);                                        \
    }                                                                                                                 \
    inline T lantr(char norm, char uplo, int n, const T *a, T *work) {                                                \
        return prefix##lantr_(&norm, &uplo, "N", &n, &n, a, &n, work, 1, 1, 1);                                       \
    }                                                                                                                 \
    inline void tpttr(char uplo, int n, const T *packed, T *a, int ld) {                                              \
        int info = 0;                                                                                                 \
        prefix##tpttr_(&uplo, &n, packed, a, &ld, &info, 1);                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)
BIND_LAPACK(s, float)
BIND_LAPACK(d, double)

// Sets the elements above the main diagonal of a row-major matrix.
template <class T>
void laset_above(T *d, const Args &a, T value) {
    laset('L', static_cast<int>(a.cols - 1), static_cast<int>(a.rows), value, value, d + 1, static_cast<int>(a.ld));
}

// LAPACK has only the floating-point types. Peer::lapack is not instantiated for the others.
template <class T, class Peers>
Function lapack_of() {
    if constexpr (std::is_floating_point_v<T>) return Peers::lapack;
    return nullptr;
}
