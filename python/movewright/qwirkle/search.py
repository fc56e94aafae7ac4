"""The best moves of a position."""

from collections.abc import Sequence

from movewright.core.search.advice import Advice, Adviser
from movewright.core.search.effort import Effort, Poll
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position


def search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    from movewright.qwirkle.show.reasons import Outlook, explain

    verdicts = position._native.search(
        effort=effort.amount,
        seed=effort.seed,
        threads=effort.threads,
        top=top,
        consider=[tiles_and_cells(move) for move in consider],
        recent=[(turn.count, turn.cells) for turn in position.history[-position.players :]],
        poll=poll,
    )
    advice = []
    for verdict in verdicts:
        move = Move(verdict[0])
        entry = Advice.from_verdict(move, move.score, verdict)
        proven = round(entry.spread or 0) if entry.exact else None
        outlook = Outlook(proven, verdict[-2:] if entry.rollouts else None)
        advice.append(entry._replace(why=explain(position, move, outlook)))
    return advice


hint = Adviser(search).hint
