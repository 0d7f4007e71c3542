"""The code size and compile time of a C file that makes a few typed calls, at -O2. Prints a Markdown table."""
import os
import pathlib
import platform
import subprocess
import tempfile
import time

CALLS = {
    "tri": "diagops_tri_f32(d, m, k)",
    "tril": "diagops_tril_f32(d, m, s, m, k)",
    "band_keep": "diagops_band_keep_f32(d, m, d, m, DIAGOPS_K_MIN, k, 2)",
    "diag": "diagops_diag_f32(d, m, s, k)",
    "diag_get": "diagops_diag_get_f32(d, s, m, k)",
    "pack": "diagops_pack_f32(d, s, m, DIAGOPS_K_MIN, k, DIAGOPS_BY_ROWS)",
    "mirror": "diagops_mirror_f32(d, m, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC)",
}
FILES = [("tri", "tril", "band_keep"), ("tril", "diag", "diag_get"), ("tril", "pack", "mirror")]
MARCH = ["-march=x86-64-v3"] if platform.machine() == "x86_64" else []


def source(calls):
    body = "int f{}(float *d, const float *s, int64_t n, int64_t k) {{ diagops_layout m = diagops_row_major(n, n); return {}; }}\n"
    # Each site gets its own k, so that the compiler cannot merge them.
    return "#include <diagops.h>\n" + "".join(body.format(n, CALLS[c].replace(" k", f" k + {n}")) for n, c in enumerate(calls))


def compile_once(text, directory):
    """Seconds, and the bytes of code."""
    path = pathlib.Path(directory, "file.c")
    path.write_text(text)
    start = time.perf_counter()
    subprocess.run([os.environ.get("CC", "cc"), "-O2", *MARCH, "-Iinclude", "-c", path, "-o", path.with_suffix(".o")], check=True)
    seconds = time.perf_counter() - start
    sections = subprocess.run(["size", "-A", path.with_suffix(".o")], check=True, capture_output=True, text=True).stdout
    return seconds, sum(int(line.split()[1]) for line in sections.splitlines() if line.startswith(".text"))


def table():
    files = {", ".join(calls): source(calls) for calls in FILES}
    files["tri, tril, band_keep at 50 call sites"] = source((FILES[0] * 17)[:50])
    files["SIMDe"] = f"#include <simde/x86/{'avx2' if MARCH else 'sse2'}.h>\n"
    with tempfile.TemporaryDirectory() as directory:
        rounds = [{name: compile_once(text, directory) for name, text in files.items()} for _ in range(9)]
    best = {name: min(run[name] for run in rounds) for name in files}
    alone = best.pop("SIMDe")[0]
    lines = [f"| calls on `f32` | code, KiB | seconds beyond SIMDe's header ({alone:.2f} s) |", "|---|--:|--:|"]
    return "\n".join(lines + [f"| {name} | {size / 1024:.1f} | {seconds - alone:.2f} |" for name, (seconds, size) in best.items()])


if __name__ == "__main__":
    print(table())
