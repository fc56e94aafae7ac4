"""Qwirkle's moves and results as NumPy arrays."""

from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

from movewright._engine import qwirkle as engine
from movewright.core.bulk.arrays import checked_position, named_columns
from movewright.core.bulk.simulation import Simulator
from movewright.qwirkle.position import Position

_COLUMNS = {"kind": 1, "score": 1, "tiles": 6, "x": 6, "y": 6}

simulate = Simulator("qwirkle").simulate


def move_array(position: Position) -> NDArray[Any]:
    """`position.moves()` as a structured array of `kind`, `score`, `tiles`, `x` and `y`."""
    return named_columns(engine.move_rows(checked_position(position, Position)._native), **_COLUMNS)


def best_plays(positions: Iterable[Position]) -> NDArray[Any]:
    """Each position's `best_play()`, as in `move_array`. The kind is -1 where there is none."""
    natives = [checked_position(position, Position)._native for position in positions]
    return named_columns(engine.best_play_rows(natives), **_COLUMNS)
