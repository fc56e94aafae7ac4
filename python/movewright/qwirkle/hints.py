"""The best moves of a position."""

from collections.abc import Iterable, Sequence

from movewright.core.advice import Advice, advise
from movewright.core.effort import Effort, Flag, Poll, Progress, poller
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position


def hint(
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
    return advise(search, position, effort, top=top, consider=consider, poll=poll)


def search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    from movewright.qwirkle.reasons import Outlook, explain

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
    for raw, worth, win, win_interval, spread, margin, rollouts, exact, *means in verdicts:
        move = Move(raw)
        outlook = Outlook(round(spread) if exact else None, means if rollouts else None)
        advice.append(
            Advice(
                move,
                move.score,
                worth,
                win=win,
                spread=spread,
                win_interval=win_interval,
                why=explain(position, move, outlook),
                spread_interval=(spread - margin, spread + margin),
                rollouts=rollouts,
                exact=exact,
            )
        )
    return advice
