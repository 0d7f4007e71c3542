// Cases off the easy one, each against diagops itself on dense row-major f32, per byte written.
#include "builds.h"
#include "typed.hpp"

namespace {

constexpr float masked = Type<float>::masked;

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

// A dense f32 view, written out as a framework would keep it.
template <class... Extents>
diagops_view view_of(const void *data, Extents... extents) {
    const int64_t shape[] = {extents...};
    diagops_view view;
    diagops_view_of(&view, data, DIAGOPS_F32, sizeof...(extents), shape, nullptr);
    return view;
}

// The batch as three axes. A caller has its views already, so they are made once for each shape.
template <fill_call call>
void nd(const Args &a) {
    static Args made;
    static diagops_view dst;
    static diagops_view src;
    if (made.batch != a.batch || made.rows != a.rows || made.dst != a.dst) {
        const int64_t outer = a.batch % 2 ? 1 : 2;
        made = a;
        dst = a.batch > 1 ? view_of(a.dst, outer, int64_t{1}, a.batch / outer, a.rows, a.cols)
                          : view_of(a.dst, a.rows, a.cols);
        src = dst;
        src.data = const_cast<void *>(a.src);
    }
    if (call == FILL_TRI) diagops_nd_tri(&dst, a.k_hi);
    if (call == FILL_TRIL) diagops_nd_tril(&dst, &src, a.k_hi);
    if (call == FILL_KEEP)
        diagops_nd_band_keep(&dst, &dst, DIAGOPS_K_MIN, a.k_hi, diagops_scalar_real(static_cast<double>(masked)));
}

template <fill_call call, decltype(fill_with_o2) build>
void built(const Args &a) {
    build(call, dst_of<float>(a), src_of<float>(a), a.batch, a.rows, a.k_hi);
}

Args square(Shape s) {
    return Args{nullptr, nullptr, s.batch, s.n, s.n, s.n, DIAGOPS_K_MIN, 0};
}

int64_t written(fill_call call, const Args &a, int64_t size) {
    return a.batch * size *
           (a.rows * a.cols - (call == FILL_KEEP ? diagops_band_count(a.rows, a.cols, a.k_lo, a.k_hi) : 0));
}

template <fill_call call>
struct Variants {
    Cells &cells;

    template <class T = float, bool col_major = false>
    void add(const char *family, const std::string &variant, const Args &a, Shape easy,
             Function run = typed<call, T, col_major>) {
        const char *const names[] = {"tri", "tril", "band_keep"};
        const int64_t size = sizeof(T);
        const std::string shape = std::to_string(a.batch) + "x" + std::to_string(a.rows) + "x" + std::to_string(a.cols);
        const Contender baseline = {"dense", typed<call, float, false>, square(easy), written(call, square(easy), 4)};
        cells.push_back(Cell{family,
                             names[call],
                             variant,
                             shape,
                             a,
                             std::max(a.batch * a.rows * a.cols * size, easy.batch * easy.n * easy.n * 4),
                             4,
                             written(call, a, size),
                             call == FILL_TRIL ? Floor::Memcpy : Floor::Memset,
                             prepare_dense<float>,
                             run,
                             {baseline},
                             naive<call, T, col_major>});
    }

    static Args banded(Args a, int64_t k_lo, int64_t k_hi) {
        a.k_lo = k_lo;
        a.k_hi = k_hi;
        return a;
    }

    // f16 and c128 get as many bytes as the baseline: by the batch where there is one, and by n where not.
    void add_cliffs(Shape s) {
        const Args a = square(s);
        add<float, true>("cliffs", "col-major", a, s);
        add("cliffs", "k", banded(a, DIAGOPS_K_MIN, -1 - s.n / 8), s);
        add("cliffs", "window", banded(a, -s.n / 4, 0), s);
        add("cliffs", "nd", a, s, nd<call>);
        add<diagops_f16>("cliffs", "f16", square(s.batch > 1 ? Shape{2 * s.batch, s.n} : Shape{1, s.n * 141 / 100}), s);
        add<diagops_c128>("cliffs", "c128", square(s.batch > 3 ? Shape{s.batch / 4, s.n} : Shape{s.batch, s.n / 2}), s);
        add("cliffs", "-O2", a, s, built<call, fill_with_o2>);
#ifdef HAVE_CLANG
        add("cliffs", "clang", a, s, built<call, fill_with_clang>);
#endif
    }

    void add_all(bool full) {
        for (const Shape s : Shapes{{390, 8}, {6, 64}, {1, 200}, {1, 1500}}) add_cliffs(s);
        for (const Shape s : full ? Shapes{{34, 27}, {1, 64}, {8, 400}, {1, 4096}} : Shapes{}) add_cliffs(s);
        add("cliffs", "rectangle", Args{nullptr, nullptr, 1, 1, 4096, 4096, DIAGOPS_K_MIN, 2047}, {1, 64});
        add("cliffs", "rectangle", Args{nullptr, nullptr, 1, 512, 4096, 4096, DIAGOPS_K_MIN, 1792}, {1, 1448});
        add("cliffs", "rectangle", Args{nullptr, nullptr, 1, 4096, 8, 8, DIAGOPS_K_MIN, -2048}, {1, 181});
        for (const Shape s : Shapes{{1, 6}, {1, 16}}) add("overhead", "nd", square(s), s, nd<call>);
        if (full || call == FILL_TRI) add("scaling", "10x", square({1, 12953}), {1, 4096});
#ifdef HAVE_OPENMP
        for (const Shape s : Shapes{{1, 6}, {390, 8}, {1, 600}, {8, 400}, {1, 1500}, {1, 4096}}) {
            add("threads", "openmp", square(s), s, built<call, fill_with_openmp>);
        }
#endif
    }
};

// The diagonal of the first two axes of rows x rows x cols, whose unit stride is in the third.
struct OuterDiagonal {
    template <bool last_innermost>
    static void diagops(const Args &a) {
        static Args made;
        static diagops_view dst;
        static diagops_view src;
        if (made.rows != a.rows || made.cols != a.cols || made.dst != a.dst) {
            made = a;
            src = view_of(a.src, a.rows, a.rows, a.cols);
            dst = last_innermost ? view_of(a.dst, a.cols, a.rows) : view_of(a.dst, a.rows, a.cols);
            if (!last_innermost) diagops_view_transpose(&dst, &dst, 0, 1);
        }
        diagops_nd_diagonal(&dst, &src, 0, 0, 1);
    }
    template <bool last_innermost, bool by_diagonal>
    static void loop(const Args &args) {
        each_matrix<float>(args, [](float *__restrict d, const float *__restrict s, const Args &a) {
            for (int64_t outer = 0; outer < (by_diagonal ? a.rows : a.cols); ++outer) {
                for (int64_t inner = 0; inner < (by_diagonal ? a.cols : a.rows); ++inner) {
                    const int64_t i = by_diagonal ? outer : inner;
                    const int64_t j = by_diagonal ? inner : outer;
                    d[last_innermost ? j * a.rows + i : i * a.cols + j] = s[i * (a.rows + 1) * a.cols + j];
                }
            }
        });
    }
    template <bool last_innermost>
    static Cell cell(int64_t n, int64_t depth) {
        return Cell{"axes",
                    "nd_diagonal",
                    last_innermost ? "transposing" : "runs",
                    std::to_string(n) + "x" + std::to_string(n) + "x" + std::to_string(depth),
                    Args{nullptr, nullptr, 1, n, depth, depth, 0, 0},
                    n * n * depth * 4,
                    4,
                    n * depth * 4,
                    Floor::Memcpy,
                    prepare_dense<float>,
                    diagops<last_innermost>,
                    {{"loop", loop<last_innermost, true>}, {"other loop", loop<last_innermost, false>}}};
    }
};

// rows is a multiple of 8, and becomes three axes.
void tensor_diag(const Args &a) {
    const diagops_view src = view_of(a.src, int64_t{2}, int64_t{4}, a.rows / 8);
    const diagops_view dst = view_of(a.dst, int64_t{2}, int64_t{4}, a.rows / 8, int64_t{2}, int64_t{4}, a.rows / 8);
    diagops_nd_tensor_diag(&dst, &src);
}

void diag(const Args &a) {
    diagops_diag(dst_of<float>(a), layout_of(a), src_of<float>(a), 0);
}

} // namespace

void add_variant_cells(Cells &cells, bool full) {
    Variants<FILL_TRI>{cells}.add_all(full);
    Variants<FILL_TRIL>{cells}.add_all(full);
    Variants<FILL_KEEP>{cells}.add_all(full);
    for (const auto &[n, depth] : {std::pair{200, 12}, {64, 400}, {13, 5000}}) {
        cells.push_back(OuterDiagonal::cell<true>(n, depth));
        cells.push_back(OuterDiagonal::cell<false>(n, depth));
    }
    for (const int64_t n : {200, 1504}) {
        cells.push_back(
            square_cell<float>("axes", "tensor_diag", {1, n}, n * n, Floor::Memset, tensor_diag, {{"diag", diag}}));
    }
}
