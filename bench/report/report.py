"""Runs the full grid in each build that this CPU has, and writes docs/performance.md and its charts.

Usage: report.py BUILD_DIRECTORY. FRAMEWORK_PYTHON names a Python that has NumPy or PyTorch, if this one has not.
"""
import json
import os
import pathlib
import platform
import re
import statistics
import string
import subprocess
import sys

import chart
import footprint

HERE = pathlib.Path(__file__).parent
CPUINFO = pathlib.Path("/proc/cpuinfo").read_text() if pathlib.Path("/proc/cpuinfo").exists() else ""
FAMILIES = {
    "fills": "`tri`, `tril`, `band_keep` in place",
    "padded": "the same with a padded leading dimension",
    "diagonal": "`diag`, `diag_get`",
    "pack+mirror": "`pack`, `mirror`",
    "storage": "`unpack`, `diag_stack`, `diag_unstack`",
    "transpose": "`band_copy` between opposite orders",
    "arithmetic": "`diag_shift`, `trace`",
    "bandwidth": "`bandwidth` of a tridiagonal matrix",
    "axes": "`nd_diagonal` over outer axes, `nd_tensor_diag`",
}
CHARTS = {"tril": "fills", "tri": "fills", "band_keep": "fills", "diag": "diagonal", "diag_get": "diagonal",
          "pack": "pack+mirror", "mirror": "pack+mirror"}


def run_grid(build, march):
    """The back end's name, and its cells."""
    output = pathlib.Path(build, f"bench-{march}", "full.json")
    subprocess.run(["make", "bench", f"BUILD={build}", f"MARCH={march}", f"BENCH_ARGS=--full --benchmark_out={output}"], check=True)
    run = json.loads(output.read_text())
    for cell in run["benchmarks"]:
        cell["family"], cell["call"], cell["type"], cell["shape"] = cell["name"].split("/")[:4]
        cell["share"] = cell["ns:floor"] / cell["ns:diagops"]
    return run["context"]["backend"], run["benchmarks"]


def where(cells, **fields):
    return [cell for cell in cells if all(cell[field] == value for field, value in fields.items())]


def table(head, rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [head, ["---"] + ["--:"] * (len(head) - 1), *rows])


def mean(cells):
    return f"{statistics.geometric_mean(cell['ratio'] for cell in cells):.2f}"


def mean_and_lost(cells):
    return f"{mean(cells)} ({sum(int(cell['lost']) for cell in cells)} of {len(cells)} lost)"


def floor_shares(cells, call):
    shares = [cell["share"] for cell in where(cells, family=CHARTS[call], call=call) if cell["bytes"] >= 65536 and cell["row_bytes"] >= 256]
    return f"{statistics.median(shares):.0%}, least {min(shares):.0%}; {sum(s >= 0.8 for s in shares)} of {len(shares)} reach 80%"


def grid(cells, call):
    """Each shape against each type: ratio, and share of the floor."""
    cells = where(cells, family=CHARTS[call], call=call)
    types = list(dict.fromkeys(cell["type"] for cell in cells))
    rows = {}
    for cell in cells:
        rows.setdefault(cell["shape"], [cell["shape"]]).append(f"{cell['ratio']:.2f}{' lost' * int(cell['lost'])}, {cell['share']:.0%}")
    return table(["shape", *types], rows.values())


def write_chart(cells, call, backend):
    cells = where(cells, family=CHARTS[call], call=call, type="f32")
    peers = [key for key in cells[0] if key.startswith("ns:") and key not in ("ns:diagops", "ns:floor")]
    series = {key[3:]: [cell["bytes"] / cell[key] for cell in cells] for key in [*peers, "ns:floor", "ns:diagops"]}
    pathlib.Path("docs/charts").mkdir(exist_ok=True)
    svg = chart.chart(f"{call}, f32, {backend}: GB written per second", [cell["shape"] for cell in cells], series)
    pathlib.Path(f"docs/charts/{call}.svg").write_text(svg)
    return f"### {call}\n\n![Throughput of {call} against size](charts/{call}.svg)\n"


def frameworks(cells):
    ours = {cell["shape"]: cell["ns:diagops"] for cell in where(cells, family="fills", call="tril", type="f32")}
    shapes = [shape for shape in ours if shape.split("x")[-1] in ("6", "3", "27", "200", "1500", "4096")]
    python = os.environ.get("FRAMEWORK_PYTHON", sys.executable)
    times = json.loads(subprocess.run([python, HERE / "frameworks.py", *shapes], check=True, capture_output=True).stdout)
    if not times:
        return "Neither NumPy nor PyTorch was installed."
    return table(["shape", "diagops", *times], [[s, *(f"{t[s] / 1000:,.3f}" for t in [ours, *times.values()])] for s in shapes])


def variants(cells):
    rows = []
    for name in dict.fromkeys(cell["type"] for cell in where(cells, family="cliffs")):
        group = where(cells, family="cliffs", type=name)
        worst = min(group, key=lambda cell: cell["ratio"])
        rows.append([name, f"{1 / float(mean(group)):.2f}", f"{1 / worst['ratio']:.2f} ({worst['call']} {worst['shape']})"])
    return table(["case", "mean", "worst"], rows)


def by_call(cells, family, figure):
    rows = {}
    for cell in where(cells, family=family):
        rows.setdefault(cell["shape"], [cell["shape"]]).append(figure(cell))
    return table(["shape", "tri", "tril", "band_keep"], [[row[0], row[2], row[3], row[1]] for row in rows.values()])


def main(build):
    marches = ["none"] + ["x86-64-v3"] * (" avx2 " in CPUINFO) + ["native"] * (" avx512bw " in CPUINFO)
    runs = dict(run_grid(build, march) for march in marches)
    backend = "avx2" if "avx2" in runs else next(iter(runs))
    cells = runs[backend]
    model = re.search(r"model name\s*: (.*)", CPUINFO)
    family = re.search(r"cpu family\s*: (.*)\nmodel\s*: (.*)", CPUINFO)
    lost = [cell for cell in cells if cell["lost"] and cell["family"] in FAMILIES and cell["call"] not in CHARTS or
            cell["lost"] and cell["family"] == "padded"]
    page = string.Template((HERE / "performance.md.in").read_text()).substitute(
        cpu=f"{model[1]} (family {family[1]}, model {family[2]})" if model and family else platform.machine(),
        cores=os.cpu_count(),
        compiler=subprocess.run([os.environ.get("CXX", "c++"), "--version"], capture_output=True, text=True).stdout.splitlines()[0],
        backend=backend,
        families=table(["calls", *runs], [[label, *(mean_and_lost(where(run, family=f)) for run in runs.values())] for f, label in FAMILIES.items()]),
        floors=table(["call", *runs], [[f"`{call}`", *(floor_shares(run, call) for run in runs.values())] for call in ("tri", "tril", "diag")]),
        calls="\n".join(f"{write_chart(cells, call, backend)}\n{grid(cells, call)}\n" for call in CHARTS),
        lost="\n".join(f"- `{call}`: " + ", ".join(f"{c['type']} {c['shape']} {c['ratio']:.2f}" for c in where(lost, call=call))
                       for call in dict.fromkeys(cell["call"] for cell in lost)) or "None.",
        variants=variants(cells),
        overhead=by_call(cells, "overhead", lambda cell: str(round(cell["ns:diagops"] - cell["ns:dense"]))),
        scaling=by_call(cells, "scaling", lambda cell: f"{1 / cell['ratio']:.2f}"),
        threads=by_call(cells, "threads", lambda cell: f"{cell['ratio']:.2f}"),
        frameworks=frameworks(cells),
        footprint=footprint.table(),
    )
    pathlib.Path("docs/performance.md").write_text(page)


main(sys.argv[1])
