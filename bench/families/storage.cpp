#include "../calls/packed.hpp"

namespace {

// Band storage as SciPy's solve_banded takes it, of the diagonals k_lo to k_hi.
template <class T, bool stacking>
struct BandStorage {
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
    static Cell cell(Shape s) {
        const int64_t k = std::max<int64_t>(s.n / 16, 1);
        const int64_t written = stacking ? (2 * k + 1) * s.n : diagops_band_count(s.n, s.n, -k, k);
        Cell made = square_cell<T>(stacking ? "diag_stack" : "diag_unstack", s, written, Floor::Memcpy, diagops,
                                   {{"loop", by_diagonals}, {"rows", by_rows}});
        made.args.k_lo = -k;
        made.args.k_hi = k;
        return made;
    }
};

template <class T>
using Stack = BandStorage<T, true>;
template <class T>
using Unstack = BandStorage<T, false>;

} // namespace

Family describe(bool full) {
    Cells cells;
    add_cells<Unpack, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Stack, uint8_t, float, double>(cells, usual_grid(full));
    add_cells<Unstack, uint8_t, float, double>(cells, usual_grid(full));
    return {"`unpack`, `diag_stack`, `diag_unstack`", cells};
}
