"""Prints two Markdown tables: what some calls cost a C file, and what each build mode costs a program.

Usage: footprint.py TREE JOBS REGEX    TREE holds include/, src/ and examples/. REGEX chooses rows by their first column.
"""
import concurrent.futures
import functools
import pathlib
import platform
import re
import sys

import compiling
from compiling import CC, Compiled, kib, output_of
from markdown import table

TREE, JOBS, CHOSEN = pathlib.Path(sys.argv[1]), int(sys.argv[2]), re.compile(sys.argv[3])
compile_file = functools.partial(compiling.compile_file, TREE)

TYPED = {
    "tri": "diagops_tri_f32(d, m, k)",
    "tril": "diagops_tril_f32(d, m, s, m, k)",
    "band_keep": "diagops_band_keep_f32(d, m, d, m, DIAGOPS_K_MIN, k, 2)",
    "diag": "diagops_diag_f32(d, m, s, k)",
    "diag_get": "diagops_diag_get_f32(d, s, m, k)",
    "pack": "diagops_pack_f32(d, s, m, DIAGOPS_K_MIN, k, DIAGOPS_BY_ROWS)",
    "mirror": "diagops_mirror_f32(d, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC)",
    "position_mask": "diagops_position_mask_f32(d, m, p[0], p[1], DIAGOPS_K_MIN, k, 0, 2)",
    "symmetrize": "diagops_symmetrize_f32(d, m, s, m, DIAGOPS_SYMMETRIC)",
    "band_axpby": "diagops_band_axpby_f32(d, m, s, m, DIAGOPS_K_MIN, k, 2, 3)",
    "band_norm": "diagops_band_norm_f32(out, s, m, DIAGOPS_K_MIN, k, DIAGOPS_NORM_FROBENIUS)",
}
ON_VIEWS = [
    "diagops_nd_tril(d, s, k)",
    "diagops_nd_diag_get(d, s, k)",
    "diagops_nd_pack(d, s, DIAGOPS_K_MIN, k, DIAGOPS_BY_ROWS)",
    "diagops_nd_mirror(d, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC)",
    "diagops_nd_triu(d, s, k)",
    "diagops_nd_eye(d, k)",
    "diagops_nd_diag(d, s, k)",
    "diagops_nd_trace(d, s, k)",
    "diagops_nd_diagonal(d, s, k, 0, 1)",
    "diagops_nd_diag_embed(d, s, k, 0, 1)",
]
CONSTANT = """
int shift(double *d) { return diagops_diag_shift_f64(d, diagops_row_major(7, 7), 0, 0.5); }
int mirror(double *d) { return diagops_mirror_f64(d, diagops_row_major(7, 7), DIAGOPS_LOWER, DIAGOPS_SYMMETRIC); }
int copy(double *d, const double *s) {
    return diagops_band_copy_f64(d, diagops_row_major(7, 7), s, diagops_row_major(7, 7), DIAGOPS_K_MIN, 0);
}
int eye(double *d) { return diagops_eye_f64(d, diagops_row_major_ld(4, 4, 7), 0); }
"""
INCLUDE = "#include <diagops.h>\n"
KALMAN = f'#include "{(TREE / "examples/kalman.c").resolve()}"\n'

HEADER_ONLY = ("-O2",)
SMALL = ("-Os", "-DDIAGOPS_SMALL=1")
EXTERN = ("-O2", "-DDIAGOPS_EXTERN=1")
BUILDS = {"`-O2`": HEADER_ONLY, "`-O2`, AVX2": ("-O2", "-march=x86-64-v3"), "`DIAGOPS_SMALL`, `-Os`": SMALL}
if platform.machine() != "x86_64":
    del BUILDS["`-O2`, AVX2"]
# The flags of each mode, and its files in src/.
MODES = {
    "header-only mode": (HEADER_ONLY, []),
    "`DIAGOPS_SMALL` mode": (SMALL, []),
    "`DIAGOPS_EXTERN` mode": (EXTERN, ["diagops.c"]),
    "`DIAGOPS_DISPATCH` mode": ((*EXTERN, "-DDIAGOPS_DISPATCH=1"), ["diagops.c", "diagops_avx2.c", "diagops_avx512.c"]),
}


def typed(*names: str) -> str:
    """A function for each call. Each gets its own k, so that the compiler cannot merge them."""
    extra = {"position_mask": ", const diagops_positions *p", "band_norm": ", double *out"}
    return "".join(
        f"int typed{n}(float *d, const float *s, int64_t n, int64_t k{extra.get(name, '')}) {{\n"
        f"    const diagops_layout m = diagops_row_major(n, n);\n    k += {n};\n    return {TYPED[name]};\n}}\n"
        for n, name in enumerate(names))


def on_views(*calls: str) -> str:
    return "".join(f"int nd{n}(diagops_view *d, const diagops_view *s, int64_t k) {{ return {call}; }}\n"
                   for n, call in enumerate(calls))


FIVE_CALLS = INCLUDE + on_views(*ON_VIEWS[:4]) + typed("tril")
FILES = {
    "the include alone": INCLUDE,
    "`diag_shift`, `mirror`, `band_copy` on a constant 7 x 7 of `f64`, `eye` on a padded 4 x 4": INCLUDE + CONSTANT,
    "`examples/kalman.c`": KALMAN,
    "`examples/kalman.c` with loops in place of diagops": "#define KALMAN_WITH_LOOPS\n" + KALMAN,
    **{", ".join(f"`{name}`" for name in names): INCLUDE + typed(*names)
       for names in [("tri", "tril", "diag_get"), ("tri", "tril", "band_keep"), ("tril", "diag", "diag_get"),
                     ("tril", "pack", "mirror"), ("position_mask",), ("symmetrize", "band_axpby", "band_norm")]},
    "`tri`, `tril`, `band_keep` at 50 call sites": INCLUDE + typed(*(("tri", "tril", "band_keep") * 17)[:50]),
    "the query `nd_pack_shape`": INCLUDE + on_views("diagops_nd_pack_shape(d, s, DIAGOPS_K_MIN, k)"),
    "`nd_tril`": INCLUDE + on_views(ON_VIEWS[0]),
    "ten `nd_` calls": INCLUDE + on_views(*ON_VIEWS),
}


def cost(files: list[Compiled]) -> str:
    return f"{kib(sum(f.size for f in files))} KiB, {sum(f.seconds for f in files):.2f} s" if files else "none"


def file_row(name: str) -> list[str]:
    builds = [compile_file(FILES[name], flags) for flags in BUILDS.values()]
    return [name, *(kib(build.size) for build in builds), f"{builds[0].frame:,}", f"{builds[0].seconds:.2f}"]


def stack_use(flags: tuple[str, ...], kernels: list[Compiled]) -> list[str]:
    """Linked without -lm, which no call may need."""
    main = compile_file((pathlib.Path(__file__).parent.parent / "stack.c").read_text(), flags).path
    output_of(*CC, main, *(kernel.path for kernel in kernels), "-o", main.with_suffix(""))
    return [f"{int(size):,}" for size in output_of(main.with_suffix("")).split()]


def mode_row(name: str) -> list[str]:
    flags, sources = MODES[name]
    one = min((compile_file(FIVE_CALLS, flags) for _ in range(3)), key=lambda compiled: compiled.seconds)
    ten = [compile_file(INCLUDE + on_views(call), flags) for call in ON_VIEWS]
    kernels = [compile_file((TREE / "src" / source).read_text(), flags) for source in sources]
    return [name, cost([one]), cost(ten), cost(kernels), *stack_use(flags, kernels)]


def main() -> None:
    with concurrent.futures.ThreadPoolExecutor(JOBS) as pool:
        modes = pool.map(mode_row, filter(CHOSEN.search, MODES))
        files = pool.map(file_row, filter(CHOSEN.search, FILES))
        tables = [
            (["a C file with", *(f"KiB at {build}" for build in BUILDS), "largest frame, bytes", "seconds"], list(files)),
            (["build", "a file with four `nd_` calls and a typed one", "ten `nd_` calls in ten files", "the files of `src/`",
              "stack of typed calls, bytes", "stack of `nd_` calls, bytes"], list(modes)),
        ]
    print("".join(table(head, rows) + "\n\n" for head, rows in tables if rows), end="")


main()
