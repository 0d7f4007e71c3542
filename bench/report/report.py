"""Writes docs/performance.md, its charts and docs/performance-cells.md from the figures that collect.py kept,
and the figures in the table of modes in docs/configuration.md.

Usage: report.py DIRECTORY
"""
import json
import pathlib
import re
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


def every_cell(family: str) -> str:
    """The main build's figures, and the ratio in each other build that has the family."""
    others = {name: run for name, run in BUILDS.items() if run is not MAIN}
    others |= {"`-O2`": RUNS["o2"], "dispatch over header-only": RUNS.get("dispatch-against-main")}
    columns = {name: {str(cell): cell for cell in run.where(family=family)}
               for name, run in others.items() if run and family in run.titles}

    def ratio(cell: Cell) -> str:
        return f"**{cell.ratio:.2f}**" if cell.lost else f"{cell.ratio:.2f}"

    rows = [[str(cell), f"{cell.ns['diagops']:,.1f}", f"{cell.share:.0%}", cell.rival, ratio(cell),
             *(ratio(column[str(cell)]) for column in columns.values())] for cell in MAIN.where(family=family)]
    head = ["cell", "ns", "floor", "fastest rival", MAIN.backend, *columns]
    return f"## {family}\n\nIt measures {MAIN.titles[family]}.\n\n{table(head, rows, words=(0, 3))}"


def write_page(name: str, **parts: str) -> None:
    template = string.Template((HERE / f"{name}.in").read_text())
    (DOCS / name).write_text(template.substitute(parts, machine=REST["machine"], backend=MAIN.backend))


def write_modes() -> None:
    """The page says whom each mode suits, and the footprint what it costs."""
    def cells(markdown: str) -> list[list[str]]:
        return [[cell.strip() for cell in line.strip("|").split("|")] for line in markdown.splitlines()]

    path = DOCS / "configuration.md"
    page = path.read_text()
    old = re.search(r"^\| build \| suits \|.*(\n\|.*)*", page, re.M)[0]
    suits = {row[0]: row[1] for row in cells(old)}
    head, _, *rows = ([build, suits[build], *costs] for build, *costs in cells(MODE_COSTS))
    path.write_text(page.replace(old, table(head, rows, words=(0, 1))))


def main() -> None:
    (DOCS / "charts").mkdir(exist_ok=True)
    write_page("performance.md", summary=summary(), dispatch=dispatch(), outcomes=outcomes(), no_gain=no_gain(),
               awkward=awkward(), floors=floors(), variants=variants(), overhead=overhead(), threads=threads(),
               frameworks=frameworks(), footprint=FILE_COSTS, adoption=ADOPTION,
               **{f"chart_{call}": write_chart(call) for call in CHARTS})
    write_page("performance-cells.md", families="\n\n".join(map(every_cell, MAIN.titles)))
    write_modes()


main()
