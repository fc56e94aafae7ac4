"""Split's moves and results as NumPy arrays."""

from typing import Any

from numpy.typing import NDArray

from movewright._engine import split as engine
from movewright.core.bulk.arrays import checked_position, named_columns
from movewright.core.bulk.simulation import Simulator
from movewright.split.position import Position

simulate = Simulator("split").simulate


def move_array(position: Position) -> NDArray[Any]:
    """`position.moves()` as a structured array of `kind`, `number` and `cards`."""
    rows = engine.move_rows(checked_position(position, Position)._native)
    return named_columns(rows, kind=1, number=1, cards=4)
