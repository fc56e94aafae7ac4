"""Qwirkle's hints and bots."""

from collections.abc import Iterable, Sequence

from movewright.core.play.protocols import Bot
from movewright.core.search.advice import Advice, advise
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller
from movewright.core.search.weights import read_weights
from movewright.core.text.files import StrPath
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
        weights=effort.weights,
        poll=poll,
    )
    advice = []
    for verdict in verdicts:
        move = Move(verdict["move"])
        entry = Advice.from_verdict(move, move.score, verdict)
        proven = round(entry.spread or 0) if entry.exact else None
        outlook = Outlook(proven, verdict["notes"] if entry.rollouts else None)
        advice.append(entry._replace(why=explain(position, move, outlook)))
    return advice


_BOTS = built_in_bots("qwirkle", Move, search)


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
    weights: StrPath | None = None,
) -> list[Advice]:
    """The `top` ideas and the moves to `consider`, best first. With `top=None`, every move.

    Each comes with its points and a reason.
    It thinks for `seconds` (1), or for a count of `rollouts`, and then gives the same advice
    for the same `seed` (0) on any number of `threads`. `progress` is told the share that is
    done. Once `cancel` is set, it returns the advice so far. `weights` is a file of the trainer's.
    """
    effort, poll = Effort.checked(seconds, rollouts, seed, threads), poller(progress, cancel)
    effort = effort._replace(weights=read_weights("qwirkle", weights))
    return advise(search, position, effort, top=top, consider=consider, poll=poll)


def bot(spec: str, /, **options: object) -> Bot:
    """A new bot: "greedy", "expert:seconds=0.1", "mine.py:Mcts:c=1.4" or "module:Name"."""
    return make_bot(spec, _BOTS, **options)
