"""GameOne as NumPy arrays. `docs/reference/encodings.md` says what each number means."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from movewright._engine import gameone as engine
from movewright.core.bulk.encoding import Encoding, Repeated
from movewright.core.bulk.simulation import checked_position, named_columns, simulate_games
from movewright.core.play.position import native_of
from movewright.gameone.position import Position

_SEATS = 4
_CARDS = 14


ENCODING = Encoding(
    "gameone",
    version=0,
    actions={"card": _CARDS, "enter": 1, "fold": 1, "redraw": 1, "square": engine.MOST_SQUARES},
    observation={
        "players": (),
        "to_move": (),
        "squares": (),
        "deal": (),
        "deals_left": (),
        "first_row_wins": (),
        "first_row": (),
        "scores": 2,
        "reserves": 2,
        "hand": _CARDS,
        "seats": Repeated(_SEATS, {"hand_size": (), "may_redraw": (), "unshown": _CARDS}),
        "pawns": engine.MOST_SQUARES,
        "roles": engine.MOST_SQUARES,
        "chosen": 4,
    },
)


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
    rows = native_of(checked_position(position, Position)).move_rows()
    return named_columns(rows, kind=1, card=1, squares=4)
