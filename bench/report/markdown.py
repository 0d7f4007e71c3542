"""Markdown tables."""
from collections.abc import Iterable


def table(head: list[str], rows: Iterable[list[str]], words: tuple[int, ...] = (0,)) -> str:
    """The columns in `words` are set to the left, and the others, of figures, to the right."""
    rule = ["---" if column in words else "--:" for column in range(len(head))]
    return "\n".join("| " + " | ".join(row) + " |" for row in [head, rule, *rows])
