"""Split as NumPy arrays. `docs/reference/encodings.md` says what each number means."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from movewright.core.bulk.encoding import Encoding, Repeated
from movewright.core.bulk.simulation import checked_position, named_columns, simulate_games
from movewright.core.play.position import native_of
from movewright.split.position import Position

_SEATS = 6
_RANKS = 13
_CARDS = 4 * _RANKS
_MATCHES = 10 * _RANKS
_SHEET_ROWS = _RANKS + 1
_LONGEST_ROW = 2 * _CARDS - 1


ENCODING = Encoding(
    "split",
    version=0,
    actions={
        "draw": 1,
        "bonus_draw": 1,
        "skip": 1,
        "penalize": _SEATS - 1,
        "take": _LONGEST_ROW,
        "card": _CARDS,
        "match": _MATCHES,
        "table_match": _SEATS * _MATCHES,
    },
    observation={
        "players": (),
        "to_move": (),
        "dealer": (),
        "phase": (),
        "must_play": (),
        "rounds_left": (),
        "pile_size": (),
        "turns": (),
        "half_to_row": (),
        "hand": _CARDS,
        "unseen": _CARDS,
        "row": _LONGEST_ROW,
        "seats": Repeated(
            _SEATS,
            {
                "hand_size": (),
                "standing": (),
                "marks": _SHEET_ROWS,
                "next_box": _SHEET_ROWS,
                "known": _CARDS,
                "matches": _MATCHES,
            },
        ),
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
    return simulate_games("split", bots, games, seed, threads, rules)


def move_array(position: Position) -> NDArray[np.void]:
    """`position.moves()` as a structured array of `kind`, `number` and `cards`."""
    rows = native_of(checked_position(position, Position)).move_rows()
    return named_columns(rows, kind=1, number=1, cards=4)
