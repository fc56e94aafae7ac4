"""A game of Qwirkle whose tiles are dealt at a real table."""

from collections.abc import Iterator, Mapping, Sequence

from movewright.core.messages import msg
from movewright.core.replay.following import BaseFollowedGame, Prompts
from movewright.core.text.names import checked_names
from movewright.qwirkle.house_rules import First, HouseRules
from movewright.qwirkle.moves import Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.replay import QwirkleReplay


def _due(game: "FollowedGame") -> Iterator[str]:
    if game.view().hand is None:
        has_moved = any(turn.seat == game.seat for turn in game.history)
        drawn = msg("'draws' and what you drew, or ") if has_moved else ""
        yield msg("For hints, type {}'hand' and all that you hold.", drawn)
    if not game.history:
        yield msg("Put the name before another player's first move: '{}: MOVE'.", game.names[-1])


class FollowedGame(BaseFollowedGame[Position, Turn]):
    """Keeps the score of the players `names`, in turn order. The house rules are `Game`'s."""

    _NAME = "qwirkle"
    _REPLAY = QwirkleReplay
    _POSITION = Position
    _PROMPTS = Prompts(
        msg("Who plays? Give the names in turn order, yours first, with commas: "),
        [
            (msg("MOVE = 4"), msg("a turn, and the points that were written down")),
            ("trade 3", msg("a trade that you only saw")),
            ("hand ...", msg("what you hold now")),
            ("draws ...", msg("what you drew; it may follow your move on the same line")),
            (msg("NAME: draws 0"), msg("a forgotten draw")),
        ],
        _due,
        msg("The right score counts. Type 'stands' to keep the written one."),
    )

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
