"""The results of consecutive games, as one array with a row a game."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from movewright.tournament.running.loop import Fault, Outcome
from movewright.tournament.running.reads import Read

Rows: TypeAlias = NDArray[np.void]

NO_FORFEIT = -1
LUCK = ("luck_win", "luck_spread")
WHOLE_WIN = 840
"""Up to eight sides can share this evenly, so wins are summed as whole numbers."""


def row_type(players: int, luck: bool = False) -> np.dtype[np.void]:
    """`forfeit` and `opener` are seats."""
    once = {"game": "i8", "seed": "u8", "opener": "i1", "forfeit": "i1", "timed": "i1"}
    by_seat = {"score": "i8", "win": "f8", "decisions": "i8", "nanoseconds": "i8"}
    by_seat |= dict.fromkeys(LUCK if luck else (), "f8")
    fields = [(name, kind, (players,)) for name, kind in by_seat.items()]
    return np.dtype([*once.items(), *fields], align=True)


class Batch(NamedTuple):
    rows: Rows
    moves: dict[int, list[str]]
    """By game, where playing it again would be slow, or not sure to give them."""
    faults: dict[int, Fault]
    reads: Sequence[Read] = ()

    def enter(self, index: int, outcome: Outcome, *, keep_moves: bool) -> None:
        row = self.rows[index]
        row["score"], row["win"], row["opener"] = outcome.scores, outcome.wins, outcome.opener
        row["decisions"], row["nanoseconds"] = outcome.decisions, outcome.nanoseconds
        row["timed"] = True
        if keep_moves:
            self.moves[int(row["game"])] = list(outcome.moves)
        if outcome.fault:
            row["forfeit"] = outcome.fault.seat
            self.faults[int(row["game"])] = outcome.fault

    def before(self, game: int) -> "Batch":
        return Batch(
            self.rows[: np.searchsorted(self.rows["game"], game)],
            {number: moves for number, moves in self.moves.items() if number < game},
            {number: fault for number, fault in self.faults.items() if number < game},
            self.reads,
        )
