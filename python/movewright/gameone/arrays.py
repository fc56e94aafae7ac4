"""GameOne's moves and results as NumPy arrays."""

from typing import Any

from numpy.typing import NDArray

from movewright._engine import gameone as engine
from movewright.core.bulk.arrays import checked_position, named_columns
from movewright.core.bulk.simulation import Simulator
from movewright.gameone.position import Position

simulate = Simulator("gameone").simulate


def move_array(position: Position) -> NDArray[Any]:
    """`position.moves()` as a structured array of `kind`, `card` and `squares`."""
    rows = engine.move_rows(checked_position(position, Position)._native)
    return named_columns(rows, kind=1, card=1, squares=4)
