"""A hint: what a game's search is asked, and the entries that it gives."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from movewright.core.options import whole_number
from movewright.core.play.protocols import Move, Position
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller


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
    def from_verdict(cls, move: Any, score: int | None, verdict: Sequence[Any]) -> "Advice":
        """The figures of the engine's verdict on a move, still without a reason."""
        _, worth, win, win_interval, spread, margin, rollouts, exact, *_ = verdict
        interval = (spread - margin, spread + margin)
        return cls(move, score, worth, win, spread, win_interval, None, interval, rollouts, exact)

    def to_dict(self) -> dict[str, Any]:
        plan = self.plan and [str(move) for move in self.plan]
        return {**self._asdict(), "move": str(self.move), "plan": plan}


Search: TypeAlias = Callable[[Any, Effort, int, Sequence[Any], Poll | None], list[Advice]]
"""A game's search: a position, the effort, how many ideas, the moves to consider, and a poll."""


class Adviser(NamedTuple):
    """A game exports the `hint` of its adviser."""

    search: Search

    def hint(
        self,
        position: Position,
        *,
        seconds: float | None = None,
        rollouts: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        consider: Iterable[Move | str] = (),
        top: int | None = 5,
        progress: Progress | None = None,
        cancel: Flag | None = None,
    ) -> list[Advice]:
        """The `top` ideas and the moves to `consider`, best first. With `top=None`, every move.

        It thinks for `seconds` (1), or for a count of `rollouts`, and then gives the same advice
        for the same `seed` (0) on any number of `threads`. `progress` is told the share that is
        done. Once `cancel` is set, it returns the advice so far.
        """
        effort = Effort.checked(seconds, rollouts, seed, threads)
        poll = poller(progress, cancel)
        return advise(self.search, position, effort, top=top, consider=consider, poll=poll)


def advise(
    search: Search,
    position: Position,
    effort: Effort,
    *,
    top: int | None,
    consider: Iterable[Any],
    poll: Poll | None,
) -> list[Advice]:
    """The `top` ideas and the moves to `consider`, best first. With no `top`, every move."""
    if isinstance(consider, str) or not isinstance(consider, Iterable):
        consider = [consider]
    wanted = dict.fromkeys(map(position.move, consider))
    moves = position.moves()
    if top is None:
        wanted |= dict.fromkeys(moves)
    top = 1 if top is None else min(whole_number("top", top, 1), len(moves))
    # Asked for one move, a search stops once that is settled, and its figures are still rough.
    advice = search(position, effort, max(top, 2), list(wanted), poll)
    if poll is not None:
        poll(1.0)
    return [entry for rank, entry in enumerate(advice) if rank < top or entry.move in wanted]
