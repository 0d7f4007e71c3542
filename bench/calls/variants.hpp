// Cases off the easy one, each against diagops itself on dense row-major f32, per byte written.
#pragma once

#include "../builds.h"
#include "views.hpp"

inline constexpr float masked = Type<float>::masked;

template <class T>
T constant(float x) {
    if constexpr (std::is_same_v<T, diagops_f16>)
        return diagops_f16_from_f32(x);
    else if constexpr (std::is_same_v<T, diagops_c128>)
        return diagops_c128_make(x, 0);
    else
        return x;
}

// tri and tril, but for any band.
template <fill_call call, class T>
void fill(const Args &a, diagops_layout m) {
    T *const d = dst_of<T>(a);
    if (call == FILL_TRI)
        diagops_band_mask(d, m, a.k_lo, a.k_hi, constant<T>(1), constant<T>(0));
    else
        diagops_band_keep(d, m, call == FILL_TRIL ? src_of<T>(a) : d, m, a.k_lo, a.k_hi,
                          constant<T>(call == FILL_TRIL ? 0 : masked));
}

template <fill_call call, class T, bool col_major>
void typed(const Args &a) {
    fill<call, T>(a, col_major ? diagops_batched(a.batch, diagops_col_major(a.rows, a.cols)) : layout_of(a));
}

template <fill_call call, class T, bool col_major>
void naive(const Args &args) {
    const T one = constant<T>(1);
    const T outside = constant<T>(call == FILL_KEEP ? masked : 0);
    each_matrix<T>(args, [&](T *d, const T *s, const Args &a) {
        for (int64_t at = 0; at < a.rows * a.cols; ++at) {
            const int64_t k = col_major ? at / a.rows - at % a.rows : at % a.cols - at / a.cols;
            if (k < a.k_lo || k > a.k_hi)
                d[at] = outside;
            else if (call != FILL_KEEP)
                d[at] = call == FILL_TRI ? one : s[at];
        }
    });
}

template <fill_call call, decltype(fill_with_o2) build>
void built(const Args &a) {
    build(call, dst_of<float>(a), src_of<float>(a), a.batch, a.rows, a.k_hi);
}

inline int64_t written(fill_call call, const Args &a, int64_t size) {
    return a.batch * size *
           (a.rows * a.cols - (call == FILL_KEEP ? diagops_band_count(a.rows, a.cols, a.k_lo, a.k_hi) : 0));
}

template <fill_call call, class T = float, bool col_major = false>
Cell variant(const char *name, const Args &a, Shape easy, Function run = typed<call, T, col_major>,
             Function baseline = typed<call, float, false>) {
    const char *const calls[] = {"tri", "tril", "band_keep"};
    const int64_t size = sizeof(T);
    const Args dense = easy.lower_triangle();
    return Cell{calls[call],
                name,
                std::to_string(a.batch) + "x" + label_of(1, a.rows, a.cols),
                a,
                std::max(a.batch * a.rows * a.cols * size, easy.batch * easy.n * easy.n * 4),
                4,
                written(call, a, size),
                call == FILL_TRIL ? Floor::Memcpy : Floor::Memset,
                prepare_dense<float>,
                run,
                {{"dense", baseline, dense, written(call, dense, 4)}},
                naive<call, T, col_major>};
}

template <fill_call call>
void nd(const Args &a) {
    with_views(a, [&](View dst, View src) {
        if (call == FILL_TRI) diagops_nd_tri(dst, a.k_hi);
        if (call == FILL_TRIL) diagops_nd_tril(dst, src, a.k_hi);
        if (call == FILL_KEEP)
            diagops_nd_band_keep(dst, dst, DIAGOPS_K_MIN, a.k_hi, diagops_scalar_real(static_cast<double>(masked)));
    });
}

// The nd_ form, with a batch as three axes.
template <fill_call call>
Cell nd_variant(Shape s) {
    const int64_t outer = s.batch % 2 ? 1 : 2;
    const diagops_view view = view_of(s.batch > 1 ? Extents{outer, 1, s.batch / outer, s.n, s.n} : Extents{s.n, s.n});
    Cell cell = variant<call>("nd", s.lower_triangle(), s, nd<call>);
    cell.attach(Views{view, view});
    return cell;
}
