"""The cells of a run, as the driver wrote them."""
import dataclasses
import json
import pathlib
import statistics
from collections.abc import Callable, Iterable


@dataclasses.dataclass
class Cell:
    family: str
    call: str
    type: str
    shape: str
    ratio: float
    lost: bool
    rival: str  # the fastest
    ns: dict[str, float]  # of diagops, the floor and each rival
    bytes: float  # written
    row_bytes: float
    single_small: bool
    baseline: bool  # the rival is diagops itself

    @property
    def key(self) -> tuple[str, ...]:
        return self.family, self.call, self.type, self.shape

    @property
    def share(self) -> float:
        return self.ns["floor"] / self.ns["diagops"]

    def __str__(self) -> str:
        return f"`{self.call}` {self.type} {self.shape}"


@dataclasses.dataclass
class Run:
    backend: str
    titles: dict[str, str]  # of each family
    cells: list[Cell]

    def where(self, **fields: object) -> list[Cell]:
        return [cell for cell in self.cells if all(getattr(cell, name) == value for name, value in fields.items())]


def with_prefix(prefix: str, items: dict) -> dict:
    return {key.removeprefix(prefix): value for key, value in items.items() if key.startswith(prefix)}


def load(path: pathlib.Path) -> Run:
    run = json.loads(path.read_text())
    cells = [Cell(*b["name"].split("/")[:4], b["ratio"], bool(b["lost"]), b["label"], with_prefix("ns:", b), b["bytes"],
                  b["row_bytes"], bool(b["single_small"]), bool(b["baseline"])) for b in run["benchmarks"]]
    return Run(run["context"]["backend"], with_prefix("family:", run["context"]), cells)


def grouped(cells: Iterable[Cell], key: Callable[[Cell], str]) -> dict[str, list[Cell]]:
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(key(cell), []).append(cell)
    return groups


def mean(cells: list[Cell]) -> float:
    return statistics.geometric_mean(cell.ratio for cell in cells)


def worst(cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: cell.ratio)
