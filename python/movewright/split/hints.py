"""The best moves of a position, each with the plan for the rest of the turn."""

from collections.abc import Sequence
from typing import Any

from movewright.core.advice import Advice, Adviser
from movewright.core.effort import Effort, Poll
from movewright.split.moves import Move
from movewright.split.position import Position


def bare_search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    """The figures alone, for a bot that has no time for words."""
    verdicts = _verdicts(position, effort, top, consider, poll)
    return [Advice.from_verdict(Move(verdict[0]), None, verdict) for verdict in verdicts]


def search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    from movewright.split.reasons import Outlook, explain

    advice = []
    for verdict in _verdicts(position, effort, top, consider, poll):
        move = Move(verdict[0])
        entry = Advice.from_verdict(move, position.score(move), verdict)
        plan = position.plan(move)
        outlook = Outlook(*verdict[-2:]) if entry.rollouts else None
        advice.append(entry._replace(why=explain(position, plan, outlook), plan=plan))
    return advice


def _verdicts(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> Sequence[Sequence[Any]]:
    return position._native.search(
        effort=effort.amount,
        seed=effort.seed,
        threads=effort.threads,
        top=top,
        consider=[move._raw for move in consider],
        poll=poll,
    )


hint = Adviser(search).hint
