"""A game of Qwirkle whose tiles are dealt at a real table."""

from collections.abc import Mapping, Sequence

from movewright.core.replay.following import BaseFollowedGame
from movewright.core.text.names import checked_names
from movewright.qwirkle.house_rules import First, HouseRules
from movewright.qwirkle.moves import Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.replay import QwirkleReplay


class FollowedGame(BaseFollowedGame[Position, Turn]):
    """Keeps the score of the players `names`, in turn order. The house rules are `Game`'s."""

    _NAME = "qwirkle"
    _REPLAY = QwirkleReplay
    _POSITION = Position

    def __init__(
        self,
        names: Sequence[str],
        *,
        rounds: int | None = None,
        head_start: Sequence[int] | Mapping[int, int] | None = None,
        first: First = "longest",
    ) -> None:
        names = checked_names(names)
        rules = HouseRules.checked(len(names), head_start=head_start, first=first, rounds=rounds)
        self._begin(names, rules.written())
