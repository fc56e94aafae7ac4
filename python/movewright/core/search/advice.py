"""What a game's search is asked, and the advice or the solution that it gives."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from movewright.core.messages import Message, joined
from movewright.core.options import whole_number
from movewright.core.play.protocols import Json, Position
from movewright.core.search.effort import Effort, Poll

if TYPE_CHECKING:
    from movewright._engine import _Verdict


class Advice(NamedTuple):
    """A move and what is known about it. From `win` on, fields are None without a search."""

    move: Any
    score: int | None
    """The move's points, in games where a move has any."""
    worth: float
    """What `fast` thinks of the move."""
    win: float | None = None
    spread: float | None = None
    win_interval: tuple[float, float] | None = None
    why: str | None = None
    spread_interval: tuple[float, float] | None = None
    rollouts: int | None = None
    exact: bool | None = None
    """Whether `spread` is proven."""
    plan: tuple[Any, ...] | None = None
    """In a card game: this move, and those meant to follow it."""

    @classmethod
    def from_verdict(
        cls, move: object, score: int | None, verdict: "_Verdict[Any]", why: str | None = None
    ) -> "Advice":
        """The figures of the engine's verdict on a move."""
        spread, margin = verdict["spread"], verdict["spread_error"]
        return cls(
            *(move, score, verdict["worth"], verdict["win"], spread, verdict["win_interval"], why),
            *((spread - margin, spread + margin), verdict["rollouts"], verdict["is_proven"]),
        )

    @property
    def win_is_exact(self) -> bool:
        """Whether `win` is the chance with best play, and no estimate."""
        return self.win_interval == (self.win, self.win)

    def to_dict(self) -> Json:
        plan = self.plan and [str(move) for move in self.plan]
        texts = {"move": str(self.move), "plan": plan}
        return {**self._asdict(), **texts, "win_is_exact": self.win_is_exact}


Search: TypeAlias = Callable[[Any, Effort, int, Sequence[Any], Poll | None], list[Advice]]
"""A game's search: a position, the effort, how many ideas, the moves to consider, and a poll."""


def advise(
    search: Search,
    position: Position,
    effort: Effort,
    *,
    top: int | None,
    consider: Iterable[object],
    poll: Poll | None,
) -> list[Advice]:
    """The `top` ideas and the moves to `consider`, best first. With no `top`, every move."""
    if isinstance(consider, str) or not isinstance(consider, Iterable):
        consider = [consider]
    wanted = dict.fromkeys(map(position.move, consider))
    moves = position.moves()
    count = 1 if top is None else min(whole_number("top", top, 1), len(moves))
    pinned = [*wanted, *(moves if top is None else ())]
    # Asked for one move, a search stops once that is settled, and its figures are still rough.
    advice = search(position, effort, max(count, 2), pinned, poll)
    if poll is not None:
        poll(1.0)
    shown = [e for rank, e in enumerate(advice) if top is None or rank < count or e.move in wanted]
    # What is true of every candidate is no reason for any.
    shared = set(_remarks(advice[0])).intersection(*map(_remarks, advice)) if shown[1:] else ()
    return [_without(entry, shared) for entry in shown] if shared else shown


def _remarks(advice: Advice) -> tuple[object, ...]:
    return advice.why.args if isinstance(advice.why, Message) else ()


def _without(advice: Advice, shared: Collection[object]) -> Advice:
    """A move with no reason of its own keeps its last."""
    remarks = _remarks(advice)
    return advice._replace(why=joined(" ", [r for r in remarks if r not in shared] or remarks[-1:]))


class Solution(NamedTuple):
    exact: bool
    """Whether `spread` and `line` are proven."""
    spread: float
    """The viewer's final total less the best other's. An int unless it is an estimate."""
    line: tuple[Any, ...]
    """The moves of all players in turn. Only a proven line is sure to reach the end."""
    nodes: int = 0
    estimate: Advice | None = None
    """Where tiles are hidden, the advice that the result rests on."""

    @property
    def is_best(self) -> bool:
        """Whether the first move of `line` is proven to be the best."""
        return self.exact

    def to_dict(self) -> Json:
        return self._asdict() | {
            "line": [str(move) for move in self.line],
            "estimate": self.estimate and self.estimate.to_dict(),
            "is_best": self.is_best,
        }


class BestChance(Solution):
    """The spread hangs on a draw, but no other play has a better chance to win."""

    __slots__ = ()

    @property
    def is_best(self) -> bool:
        return True
