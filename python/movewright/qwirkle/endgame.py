"""The best line of an endgame: proven where every tile is known, and otherwise estimated."""

from movewright.core.search.advice import advise
from movewright.core.search.bots import no_move
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.search.solution import Solution
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position
from movewright.qwirkle.search import search

_SECONDS_FOR_A_PROOF = 10.0


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Solution:
    """The best line for two players and an empty bag, sought for up to 10 seconds by default.

    Any other position gets the best move of a `hint`, as an estimate. The options are `hint`'s.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_SECONDS_FOR_A_PROOF)
    poll = poller(progress, cancel)
    if position.is_over:
        others = list(position.scores)
        return Solution(True, others.pop(position.seat) - max(others), ())
    if solved := position._native.solve(effort=effort.amount, threads=effort.threads, poll=poll):
        if poll is not None:
            poll(1.0)
        line = tuple(map(Move, solved["line"]))
        return Solution(solved["is_proven"], solved["spread"], line, solved["nodes"])
    effort = Effort.checked(seconds, rollouts, seed, threads)
    for best in advise(search, position, effort, top=1, consider=(), poll=poll):
        if best.spread is not None:
            return Solution(False, best.spread, (best.move,), estimate=best)
    raise no_move(position)
