"""What diagops costs the files of those who adopt it: their compile time, and their code.

Usage: adoption.py TREE REGEX [OTHER_TREE]    prints the table, with each figure's share of the other tree's
       adoption.py --check                    fails if this tree's code is over a limit
"""
import dataclasses
import pathlib
import re
import sys

from compiling import CC, compile_file, kib
from markdown import table

INCLUDE = "#include <diagops.h>\n"
KALMAN = pathlib.Path(__file__).parents[2].joinpath("examples/kalman.c").read_text()
SHIFT = INCLUDE + "int shift(double *d) { return diagops_diag_shift_f64(d, diagops_row_major(7, 7), 0, 0.5); }\n"
TRIU = INCLUDE + """
int triu(float *d, const float *s, int64_t rows, int64_t cols, int64_t k) {
    return diagops_triu_f32(d, diagops_row_major(rows, cols), s, diagops_row_major(rows, cols), k);
}
"""
FOUR_CALLS = INCLUDE + """
#define M diagops_col_major_ld(n, n, ld)
int add(double *d, int64_t n, int64_t ld, const double *v) { return diagops_diag_add_f64(d, M, v, 0); }
int mirror(double *d, int64_t n, int64_t ld) { return diagops_mirror_f64(d, M, DIAGOPS_UPPER, DIAGOPS_SYMMETRIC); }
int fill(double *d, int64_t n, int64_t ld) { return diagops_band_fill_f64(d, M, DIAGOPS_K_MIN, -1, 0.0); }
int multiply(double *d, int64_t n, int64_t ld, const double *v) { return diagops_diag_multiply_f64(d, M, d, M, v, v); }
"""
VIEW_CALLS = INCLUDE + """
int triu(const diagops_view *d, const diagops_view *s, int64_t k) { return diagops_nd_triu(d, s, k); }
int eye(const diagops_view *d, int64_t k) { return diagops_nd_eye(d, k); }
int trace(const diagops_view *d, const diagops_view *s, int64_t k) { return diagops_nd_trace(d, s, k); }
int diagonal(const diagops_view *d, const diagops_view *s, int64_t k, int a, int b) {
    return diagops_nd_diagonal(d, s, k, a, b);
}
"""
SOURCES = [f"#define DIAGOPS_IMPLEMENTATION{suffix}\n{INCLUDE}" for suffix in ("", "_AVX2", "_AVX512")]


@dataclasses.dataclass
class Row:
    name: str
    files: list[str]
    most_bytes: int  # with Debian 12's compilers, on x86-64
    flags: tuple[str, ...] = ()
    cc: tuple[str, ...] = CC
    rounds: int = 5

    def measure(self, tree: pathlib.Path) -> tuple[float, int]:
        objects = [compile_file(tree, text, ("-O2", *self.flags), self.cc) for text in self.files]
        return sum(each.seconds for each in objects), sum(each.size for each in objects)


ROWS = [
    Row("the include alone", [INCLUDE], 0),
    Row("one `diag_shift` on a constant shape", [SHIFT], 187),
    Row("`examples/kalman.c`", [KALMAN], 2_976),
    Row("`examples/kalman.c`, with Clang", [KALMAN], 4_647, cc=("clang",)),
    Row("one `triu` of run-time shape", [TRIU], 22_500),
    Row("`diag_add`, `mirror`, `band_fill` and `diag_multiply` on doubles, of run-time shape", [FOUR_CALLS], 33_658),
    Row("those four under `DIAGOPS_SMALL`", [FOUR_CALLS], 6_700, ("-DDIAGOPS_SMALL=1",)),
    Row("`nd_triu`, `nd_eye`, `nd_trace` and `nd_diagonal`", [VIEW_CALLS], 58_200),
    Row("the three files of `src/`", SOURCES, 1_062_000, ("-DDIAGOPS_EXTERN=1", "-DDIAGOPS_DISPATCH=1"), rounds=1),
]


def cells(row: Row, trees: list[pathlib.Path]) -> list[str]:
    """The trees take turns, and each keeps its best time."""
    rounds = [[row.measure(tree) for tree in trees] for _ in range(row.rounds)]
    (seconds, size), *others = map(min, zip(*rounds))
    shares = [[f"{seconds / other_seconds:.2f}", f"{size / other_size:.2f}" if other_size else ""]
              for other_seconds, other_size in others]
    return [row.name, f"{seconds:.2f}", kib(size), *sum(shares, [])]


def check() -> None:
    sizes = [(row, row.measure(pathlib.Path())[1]) for row in ROWS]
    for row, size in sizes:
        print(f"{row.name}: {size:,} bytes of at most {row.most_bytes:,}")
    sys.exit(any(size > row.most_bytes for row, size in sizes))


def main() -> None:
    trees = [pathlib.Path(tree) for tree in (sys.argv[1], *sys.argv[3:])]
    head = ["a file with", "seconds", "KiB", *["share of the time", "share of the code"] * (len(trees) - 1)]
    if rows := [cells(row, trees) for row in ROWS if re.search(sys.argv[2], row.name)]:
        print(table(head, rows))


if __name__ == "__main__":
    check() if sys.argv[1] == "--check" else main()
