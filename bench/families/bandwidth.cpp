#include "../calls/typed.hpp"

namespace {

// On a tridiagonal matrix, where nearly every element must be read.
template <class T>
struct Bandwidth {
    static void prepare(const Args &a, void *src, int64_t elements) {
        prepare_dense<T>(a, src, elements);
        T *const s = static_cast<T *>(src);
        diagops_band_keep(s, layout_of(a), s, layout_of(a), -1, 1, T(0));
    }
    static void diagops(const Args &a) {
        diagops_bandwidth(dst_of<int64_t>(a), src_of<T>(a), layout_of(a));
    }
    static void loop(const Args &args) {
        each_matrix<T, int64_t>(args, 2, args.rows * args.ld, [](int64_t *out, const T *s, const Args &a) {
            int64_t below = 0;
            int64_t above = 0;
            for (int64_t i = 0; i < a.rows; ++i) {
                for (int64_t j = 0; j < i - below; ++j) {
                    if (s[i * a.ld + j] != 0) below = i - j;
                }
                for (int64_t j = a.cols - 1; j > i + above; --j) {
                    if (s[i * a.ld + j] != 0) above = j - i;
                }
            }
            out[0] = below;
            out[1] = above;
        });
    }
    static Cell cell(Shape s) {
        Cell made = square_cell<T>("bandwidth", s, 16 / sizeof(T), Floor::Memcpy, diagops, {{"loop", loop}});
        made.prepare = prepare;
        return made;
    }
};

} // namespace

Family describe(bool full) {
    Cells cells;
    add_cells<Bandwidth, uint8_t, float, double>(cells, usual_grid(full));
    return {"`bandwidth` of a tridiagonal matrix", cells};
}
