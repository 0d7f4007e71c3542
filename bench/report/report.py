"""Writes docs/performance.md, its charts and bench/cells.csv from the figures that collect.py kept.

Usage: report.py DIRECTORY
"""
import csv
import json
import pathlib
import statistics
import string
import sys

import chart
from markdown import table
from results import Cell, Run, grouped, load, mean, worst

HERE, RESULTS, DOCS = pathlib.Path(__file__).parent, pathlib.Path(sys.argv[1]), pathlib.Path("docs")
CHARTS = {"tril": "fills", "tri": "fills", "band_keep": "fills", "diag": "diagonal", "diag_get": "diagonal",
          "pack": "pack+mirror", "mirror": "pack+mirror"}
TIE = 1.1  # from a lost cell's 0.9 up to this

RUNS = {path.stem: load(path) for path in RESULTS.glob("*.json") if path.stem != "rest"}
REST = json.loads((RESULTS / "rest.json").read_text())
FILE_COSTS, MODE_COSTS, ADOPTION = REST["footprint"].split("\n\n")
MAIN = RUNS["main"]
BUILDS = {"plain C": RUNS["plain"]}
BUILDS |= {RUNS[name].backend: RUNS[name] for name in ("no-march", "main", "native") if name in RUNS}
if "dispatch" in RUNS:
    BUILDS[f"dispatch ({RUNS['dispatch'].backend})"] = RUNS["dispatch"]

WITH_PEERS = grouped((cell for cell in MAIN.cells if not cell.baseline), lambda cell: cell.family)
AWKWARD = [family for family in WITH_PEERS if family.startswith("awkward")]
USUAL = [family for family in WITH_PEERS if family not in AWKWARD]


def figure(cells: list[Cell]) -> str:
    return f"{mean(cells):.2f}" if cells else ""


def worst_cell(cells: list[Cell]) -> str:
    return f"{worst(cells).ratio:.2f}, {worst(cells)}"


def summary() -> str:
    return table(["family", "what it measures", *BUILDS],
                 [[f"`{family}`", MAIN.titles[family], *(figure(run.where(family=family)) for run in BUILDS.values())]
                  for family in USUAL], words=(0, 1))


def outcomes() -> str:
    def row(family: str) -> list[str]:
        cells = WITH_PEERS[family]
        won, lost = sum(cell.ratio > TIE for cell in cells), sum(cell.lost for cell in cells)
        return [f"`{family}`", str(won), str(len(cells) - won - lost), str(lost), worst_cell(cells)]

    return table(["family", "won", "tied", "lost", "worst cell"], map(row, USUAL), words=(0, 4))


def no_gain() -> str:
    lines = []
    for family in USUAL:
        calls = grouped(WITH_PEERS[family], lambda cell: cell.call)
        level = [f"`{call}` {figure(cells)}" for call, cells in calls.items() if mean(cells) <= TIE]
        lines += [f"- `{family}`: {', '.join(level)}"] if level else []
    return "\n".join(lines) or "None."


def awkward() -> str:
    def row(build: str, cells: list[Cell]) -> list[str]:
        return [build, figure(cells), str(len(cells)), str(sum(cell.lost for cell in cells)),
                str(sum(cell.ratio < 1 / 1.5 for cell in cells)), worst_cell(cells)]

    builds = {f"`-O3`, {MAIN.backend}": MAIN, f"`-O2`, {RUNS['o2'].backend}": RUNS["o2"]}
    return table(["build", "mean", "cells", "lost", "over 1.5 times the loop's time", "worst cell"],
                 [row(name, [cell for cell in run.cells if cell.family in AWKWARD]) for name, run in builds.items()],
                 words=(0, 5))


def dispatch() -> str:
    if "dispatch-against-main" not in RUNS:
        return "This CPU has no AVX2, so dispatch was not measured."
    run = RUNS["dispatch-against-main"]
    larger = grouped((cell for cell in run.cells if not cell.single_small), lambda cell: cell.family)
    least, most = (choose(larger, key=lambda family: mean(larger[family])) for choose in (min, max))
    return (f"Timed in turn with the header-only {MAIN.backend} build, dispatch chose {run.backend}. Single small "
            f"matrices aside, it ran from {figure(larger[least])} times as fast (`{least}`) to {figure(larger[most])} "
            f"(`{most}`). On those matrices it ran {figure(run.where(single_small=True))} times as fast.")


def floors() -> str:
    def shares(run: Run, call: str) -> str:
        large = [c.share for c in run.where(family=CHARTS[call], call=call) if c.bytes >= 65536 and c.row_bytes >= 256]
        return f"{statistics.median(large):.0%} ({min(large):.0%})" if large else ""

    return table(["call", *BUILDS],
                 [[f"`{call}`", *(shares(run, call) for run in BUILDS.values())] for call in ("tri", "tril", "diag")])


def write_chart(call: str) -> str:
    cells = MAIN.where(family=CHARTS[call], call=call, type="f32")
    names = [*(name for name in cells[0].ns if name not in ("floor", "diagops")), "floor", "diagops"]
    series = {name: [cell.bytes / cell.ns[name] for cell in cells] for name in names}
    svg = chart.chart(f"{call}, f32, {MAIN.backend}: GB written per second", [cell.shape for cell in cells], series)
    (DOCS / "charts" / f"{call}.svg").write_text(svg)
    return f"![Throughput of {call} against size](charts/{call}.svg)"


def variants() -> str:
    cases = grouped(MAIN.where(family="cliffs") + MAIN.where(family="scaling"), lambda cell: cell.type)
    return table(["case", "mean", "worst cell"],
                 [[case, figure(cells), worst_cell(cells)] for case, cells in cases.items()], words=(0, 2))


def overhead() -> str:
    added = [cell.ns["diagops"] - cell.ns["dense"] for cell in MAIN.where(family="overhead")]
    return f"from {min(added):.0f} to {max(added):.0f} ns"


def threads() -> str:
    shapes = grouped(MAIN.where(family="threads"), lambda cell: cell.shape)
    return table(["shape", *shapes], [["gain", *map(figure, shapes.values())]]) if shapes else "OpenMP was not installed."


def frameworks() -> str:
    if not REST["frameworks"]:
        return "Neither NumPy nor PyTorch was installed."
    ours = {cell.shape: cell.ns["diagops"] for cell in MAIN.where(family="fills", call="tril", type="f32")}
    times = {"diagops": ours, **REST["frameworks"]}
    shapes = [shape for shape in ours if all(shape in column for column in times.values())]
    return table(["shape", *times], [[s, *(f"{column[s] / 1000:,.3f}" for column in times.values())] for s in shapes])


def write_cells() -> None:
    """A line for each cell, with the main build's figures, and then the ratio in each build that has the cell."""
    builds = {**BUILDS, "-O2": RUNS["o2"], "dispatch over header-only": RUNS.get("dispatch-against-main")}
    ratios = {name: {cell.key: f"{cell.ratio:.2f}" for cell in run.cells} for name, run in builds.items() if run}
    with (HERE.parent / "cells.csv").open("w", newline="") as file:
        out = csv.writer(file, lineterminator="\n")
        out.writerow(["family", "call", "type", "shape", "ns", "share of floor", "fastest rival", *ratios])
        out.writerows([*cell.key, f"{cell.ns['diagops']:.1f}", f"{cell.share:.2f}", cell.rival,
                       *(column.get(cell.key, "") for column in ratios.values())] for cell in MAIN.cells)


def main() -> None:
    (DOCS / "charts").mkdir(exist_ok=True)
    page = string.Template((HERE / "performance.md.in").read_text()).substitute(
        machine=REST["machine"], backend=MAIN.backend, summary=summary(), dispatch=dispatch(), outcomes=outcomes(),
        no_gain=no_gain(), awkward=awkward(), floors=floors(), variants=variants(), overhead=overhead(), threads=threads(),
        frameworks=frameworks(), footprint=FILE_COSTS, modes=MODE_COSTS, adoption=ADOPTION,
        **{f"chart_{call}": write_chart(call) for call in CHARTS})
    (DOCS / "performance.md").write_text(page)
    write_cells()


main()
