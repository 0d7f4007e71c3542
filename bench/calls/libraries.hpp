// Eigen and LAPACK as peers. LAPACK is called through its Fortran names, to which a row-major matrix is its transpose.
#pragma once

#include "typed.hpp"

#include <Eigen/Core>

// A matrix of constant elements is a constant matrix.
template <class T, int rows, int cols, int order = Eigen::ColMajor>
using MatrixOf = std::conditional_t<std::is_const_v<T>, const Eigen::Matrix<std::remove_const_t<T>, rows, cols, order>,
                                    Eigen::Matrix<T, rows, cols, order>>;

template <class T>
using RowMajor = MatrixOf<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class T>
auto eigen_matrix(T *data, const Args &a) {
    return Eigen::Map<RowMajor<T>, 0, Eigen::OuterStride<>>(data, a.rows, a.cols, Eigen::OuterStride<>(a.ld));
}

template <class T>
auto eigen_vector(T *data, int64_t n) {
    return Eigen::Map<MatrixOf<T, Eigen::Dynamic, 1>>(data, n);
}

// As long as the diagonal.
template <class T>
auto eigen_vector(T *data, const Args &a) {
    return eigen_vector(data, a.rows);
}

// Row i of the lower triangle. Eigen vectorises this, and not its triangular views.
template <class T>
auto eigen_row(T *data, const Args &a, int64_t i) {
    return eigen_vector(data + i * a.ld, i + 1);
}

// A size that stands in for Args where everything is a constant. Eigen then gets its types of a fixed size.
template <int n, int leading>
struct Fixed {
    static constexpr int64_t rows = n, cols = n, ld = leading, k_hi = 0;
};

template <class T, int n, int ld>
auto eigen_matrix(T *data, Fixed<n, ld>) {
    using Stride = std::conditional_t<ld == n, Eigen::Stride<0, 0>, Eigen::OuterStride<ld>>;
    return Eigen::Map<MatrixOf<T, n, n, Eigen::RowMajor>, 0, Stride>(data);
}

template <class T, int n, int ld>
auto eigen_vector(T *data, Fixed<n, ld>) {
    return Eigen::Map<MatrixOf<T, n, 1>>(data);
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
