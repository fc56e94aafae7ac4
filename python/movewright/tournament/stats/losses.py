"""Each bot's heaviest defeats."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from movewright.tournament.running.batch import NO_FORFEIT, Batch
from movewright.tournament.running.plan import Plan

LOSSES_KEPT_A_BOT = 3


class Defeat(NamedTuple):
    spread: int
    game: int
    seat: int
    played: Batch
    """That game alone."""


class WorstLosses:
    def __init__(self, plan: Plan) -> None:
        self.by_bot: list[list[Defeat]] = [[] for _ in plan.entrants]
        self._plan = plan
        self._bars = np.zeros(len(plan.entrants), int)
        """By bot, the spread that a defeat must be below."""

    def add(self, batch: Batch, games: int) -> None:
        """The first `games` of the batch count."""
        rows, seats = batch.rows[:games], [side[0] for side in self._plan.setup.sides]
        scores, seating = (
            rows["score"][:, seats],
            self._plan.schedule.seating(rows["game"])[:, seats],
        )
        spreads = scores - scores.max(axis=1, keepdims=True)
        is_lost = (rows["win"][:, seats] == 0) & (rows["forfeit"] == NO_FORFEIT)[:, None]
        found = np.argwhere(is_lost & (spreads < self._bars[seating]))
        for index, side in found[np.argsort(spreads[*found.T], kind="stable")].tolist():
            bot, spread = seating[index, side], int(spreads[index, side])
            if spread < self._bars[bot]:
                kept, game = self.by_bot[bot], int(rows["game"][index])
                played = Batch(rows[index : index + 1].copy(), {}, {})
                with suppress(KeyError):
                    played.moves[game] = batch.moves[game]
                kept.append(Defeat(spread, game, seats[side], played))
                kept.sort(key=lambda defeat: defeat[:3])
                del kept[LOSSES_KEPT_A_BOT:]
                if len(kept) == LOSSES_KEPT_A_BOT:
                    self._bars[bot] = kept[-1].spread
