"""GameOne's moves and results as NumPy arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from movewright.core.bulk.arrays import checked_position, named_columns
from movewright.core.bulk.simulation import simulate_games
from movewright.gameone.position import Position


def simulate(
    bots: Sequence[str],
    games: int,
    seed: int | None = None,
    *,
    threads: int | None = None,
    **rules: object,
) -> NDArray[np.int32]:
    """The final scores of built-in `bots`, one a seat, with a row for each game.

    Row `i` is the game of `Game(seed=seed + i, **rules)`, however many threads play.
    """
    return simulate_games("gameone", bots, games, seed, threads, rules)


def move_array(position: Position) -> NDArray[np.void]:
    """`position.moves()` as a structured array of `kind`, `card` and `squares`."""
    rows = checked_position(position, Position)._native.move_rows()
    return named_columns(rows, kind=1, card=1, squares=4)
