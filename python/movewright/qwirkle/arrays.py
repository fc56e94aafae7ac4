"""Qwirkle's moves and results as NumPy arrays."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from movewright._engine import qwirkle as engine
from movewright.core.bulk.arrays import checked_position, named_columns
from movewright.core.bulk.simulation import simulate_games
from movewright.qwirkle.position import Position

_COLUMNS = {"kind": 1, "score": 1, "tiles": 6, "x": 6, "y": 6}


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
    return simulate_games("qwirkle", bots, games, seed, threads, rules)


def move_array(position: Position) -> NDArray[np.void]:
    """`position.moves()` as a structured array of `kind`, `score`, `tiles`, `x` and `y`."""
    return named_columns(engine.move_rows(checked_position(position, Position)._native), **_COLUMNS)


def best_plays(positions: Iterable[Position]) -> NDArray[np.void]:
    """Each position's `best_play()`, as in `move_array`. The kind is -1 where there is none."""
    natives = [checked_position(position, Position)._native for position in positions]
    return named_columns(engine.best_play_rows(natives), **_COLUMNS)
