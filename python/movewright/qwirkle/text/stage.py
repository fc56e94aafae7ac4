"""A record's stage, with the amendments that a table's mistakes call for."""

from typing import Any

from movewright._engine import qwirkle as engine
from movewright.core.play.seats import replaced
from movewright.core.replay.stage import BaseStage


class Stage(BaseStage[engine.Position]):
    __slots__ = ()

    def check_hands(self) -> None:
        """Have the engine confirm that the known hands can exist beside the board."""
        known = {seat: hand for seat, hand in enumerate(self.hands) if hand is not None}
        for seat in known:
            self.seen_by(seat)
        if len(known) == len(self.hands):
            engine.Game(self.public, list(known.values()), 0)

    def with_hand_size(self, seat: int, size: int) -> "Stage":
        """The bag makes up the difference."""
        return self._amended(hand_sizes=replaced(self.public.hand_sizes, seat, size))

    def with_score(self, seat: int, score: int) -> "Stage":
        return self._amended(scores=replaced(self.public.scores, seat, score))

    def with_mover(self, seat: int) -> "Stage":
        return self._amended(to_move=seat)

    def _amended(self, **changes: Any) -> "Stage":
        kept = ("board", "scores", "hand_sizes", "to_move", "standing", "idle", "turns_left")
        facts = {name: getattr(self.public, name) for name in kept} | changes
        return self._replace(public=engine.Position(hand=None, **facts))
