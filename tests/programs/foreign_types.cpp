// Element types of other libraries, cast to ours, under strict aliasing. Each function stores through its own type,
// makes a call, and loads through its own type again: a compiler that saw no aliasing would return the stale value.
#include <diagops.h>

#include <complex>
#include <cstdio>

namespace {

template <class Ours, class Theirs>
__attribute__((noinline)) bool survives(Theirs *x, int64_t n, Theirs two, Theirs three) {
    Ours *const ours = reinterpret_cast<Ours *>(x);
    const diagops_layout m = diagops_row_major(n, n);
    Theirs v[2] = {three, two};
    bool right = true;
    x[0] = x[1] = two;
    x[n] = three;
    diagops_mirror(ours, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
    right &= x[1] == three;
    diagops_tril(ours, m, ours, m, 0);
    right &= x[1] == Theirs(0) && x[n] == three;
    diagops_diag_add(ours, diagops_row_major_ld(2, 2, n), reinterpret_cast<const Ours *>(v), 0);
    right &= x[0] == two + three;
    x[n + 1] = three;
    diagops_diag_get(reinterpret_cast<Ours *>(v), ours, diagops_row_major_ld(2, 2, n), 0);
    right &= v[0] == two + three && v[1] == three;
    diagops_eye(ours, m, 0);
    return right && x[0] == Theirs(1) && x[n] == Theirs(0);
}

// The matrix has the alignment of its type and no more.
template <class Ours, class Theirs>
int failures_of(const char *name, int64_t n) {
    static struct alignas(64) {
        char before;
        Theirs x[40 * 40];
    } memory;
    const bool right = survives<Ours>(memory.x, n, Theirs(2), Theirs(3));
    if (!right) std::printf("wrong for %s, n = %d\n", name, static_cast<int>(n));
    return right ? 0 : 1;
}

} // namespace

int main() {
    int failures = 0;
    for (const int64_t n : {2, 7, 40}) {
        failures += failures_of<diagops_c64, std::complex<float>>("complex<float>", n);
        failures += failures_of<diagops_c128, std::complex<double>>("complex<double>", n);
        failures += failures_of<int64_t, long long>("long long", n);
        failures += failures_of<long long, int64_t>("int64_t", n);
        failures += failures_of<uint32_t, char32_t>("char32_t", n);
#ifdef __FLT16_MAX__
        failures += failures_of<diagops_f16, _Float16>("_Float16", n);
#endif
    }
    return failures;
}
