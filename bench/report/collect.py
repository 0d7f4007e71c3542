"""Measures everything that the report shows, in each build that this CPU has, and keeps the figures in a directory.

Usage: collect.py DIRECTORY. FRAMEWORK_PYTHON names a Python that has NumPy or PyTorch, if this one has not.
"""
import json
import os
import pathlib
import platform
import re
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).parent
RESULTS = pathlib.Path(sys.argv[1])
CPUINFO = pathlib.Path("/proc/cpuinfo").read_text() if pathlib.Path("/proc/cpuinfo").exists() else ""
# The main build measures these too. Other builds' figures for them would appear nowhere in the report.
MAIN_ONLY = ("awkward", "cliffs", "overhead", "scaling", "threads")
TRIL_SHAPES = ["6x6", "2777x3x3", "34x27x27", "200x200", "1500x1500", "4096x4096"]


def output_of(*command: str | pathlib.Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def run(name: str, *make_arguments: str) -> None:
    print(f"=== {name}", flush=True)
    subprocess.run(["make", "--no-print-directory", *make_arguments,
                    f"BENCH_ARGS=--full --benchmark_out={RESULTS / name}.json"], check=True)


def machine() -> str:
    cpu = re.search(r"cpu family\s*: (.*)\nmodel\s*: (.*)\nmodel name\s*: (.*)", CPUINFO)
    name = f"{cpu[3]} (family {cpu[1]}, model {cpu[2]})" if cpu else platform.machine()
    compiler = output_of(os.environ.get("CXX", "c++"), "--version").splitlines()[0]
    return f"{os.cpu_count()} cores of {name}, with {compiler}"


def main() -> None:
    shutil.rmtree(RESULTS, ignore_errors=True)
    RESULTS.mkdir(parents=True)
    families = sorted(path.stem for path in (HERE.parent / "families").glob("*.cpp"))
    usual = "FAMILIES=" + " ".join(name for name in families if not name.startswith(MAIN_ONLY))
    has_avx2 = " avx2 " in CPUINFO

    run("main", "bench", "MARCH=x86-64-v3" if has_avx2 else "MARCH=none")
    run("plain", "bench", "MARCH=x86-64-v3" if has_avx2 else "MARCH=none", "MODE=plain", usual)
    run("o2", "bench", "MARCH=none", "OPT=-O2", "FAMILIES=awkward%")
    if has_avx2:
        run("no-march", "bench", "MARCH=none", usual)
        run("dispatch", "bench", "MODE=dispatch", usual)
        run("dispatch-against-main", "bench-compare", "MODE=dispatch", "AGAINST=MODE=header MARCH=x86-64-v3", usual)
    if " avx512bw " in CPUINFO:
        run("native", "bench", "MARCH=native", usual)

    python = os.environ.get("FRAMEWORK_PYTHON", sys.executable)
    rest = {
        "machine": machine(),
        "frameworks": json.loads(output_of(python, HERE / "frameworks.py", *TRIL_SHAPES)),
        "footprint": output_of("make", "--no-print-directory", "-s", "footprint", "FILTER=.").strip(),
    }
    (RESULTS / "rest.json").write_text(json.dumps(rest))


main()
