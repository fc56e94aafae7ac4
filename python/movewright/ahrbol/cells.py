"""The places of the field. `A1` is the top left one, and `B1` lies to its right."""

from functools import cache
from typing import Final

CELL: Final = r"[A-Fa-f][1-6]"
"""The pattern of a cell's name."""


@cache
def cell_names(count: int, columns: int) -> tuple[str, ...]:
    """Row by row, which is the order of every list of cells."""
    return tuple(f"{'ABCDEF'[index % columns]}{index // columns + 1}" for index in range(count))
