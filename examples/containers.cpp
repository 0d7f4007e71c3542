// diagops on what C++ keeps its numbers in: std::vector, std::complex and an Eigen matrix.
#include <diagops.h>

#include <Eigen/Core>

#include <complex>
#include <cstdio>
#include <vector>

namespace {

// A table of distances as SciPy's condensed form: the part above the diagonal, row by row.
bool condense_a_vector() {
    const std::vector<int> distances = {0, 3, 4, 3, 0, 5, 4, 5, 0};
    std::vector<int> condensed(static_cast<size_t>(diagops_band_count(3, 3, 1, DIAGOPS_K_MAX)));
    const diagops_status status =
        diagops_pack(condensed.data(), distances.data(), diagops_row_major(3, 3), 1, DIAGOPS_K_MAX, DIAGOPS_BY_ROWS);
    return status == DIAGOPS_OK && condensed == std::vector<int>{3, 4, 5};
}

// std::complex<double> has the representation of diagops_c128, so its pointer may be cast.
bool complete_a_hermitian_matrix() {
    using Complex = std::complex<double>;
    std::vector<Complex> h = {{1, 9}, {}, {2, 3}, {4, 9}};
    const diagops_status status = diagops_mirror(reinterpret_cast<diagops_c128 *>(h.data()), diagops_row_major(2, 2),
                                                 DIAGOPS_LOWER, DIAGOPS_HERMITIAN);
    return status == DIAGOPS_OK && h == std::vector<Complex>{{1, 0}, {2, -3}, {2, 3}, {4, 0}};
}

// Serves a matrix, a block or a map, in either storage order.
template <class Matrix>
diagops_layout layout_of(const Matrix &m) {
    return diagops_strided(m.rows(), m.cols(), m.rowStride(), m.colStride());
}

bool mask_an_eigen_block() {
    Eigen::MatrixXf ours = Eigen::MatrixXf::Constant(40, 50, 7);
    Eigen::MatrixXf expected = ours;
    expected.block(5, 10, 20, 30).triangularView<Eigen::StrictlyUpper>().setZero();

    auto block = ours.block(5, 10, 20, 30);
    const diagops_status status = diagops_tril(block.data(), layout_of(block), block.data(), layout_of(block), 0);
    return status == DIAGOPS_OK && ours == expected;
}

} // namespace

int main() {
    const bool right = condense_a_vector() && complete_a_hermitian_matrix() && mask_an_eigen_block();
    std::printf("containers: %s\n", right ? "all three right" : "wrong");
    return right ? 0 : 1;
}
