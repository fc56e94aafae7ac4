"""Qwirkle's hints, solver and bots."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from movewright.core.play.position import native_of
from movewright.core.play.protocols import Bot
from movewright.core.search.advice import Advice, BestChance, Solution, advise
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots, no_move
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller
from movewright.core.text.source import StrPath
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.show.draws import Draw
from movewright.qwirkle.show.words import Outlook, explain, tell_points
from movewright.qwirkle.tiles import tiles_of

if TYPE_CHECKING:
    from movewright._engine.qwirkle import _Advised

_SECONDS_FOR_A_PROOF = 10.0
# A hand can have 25,000 moves, and a reason takes longer than rating a hundred.
_MOST_EXPLAINED = 200


def search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    return _explained(position, _found(position, effort, top, consider, poll))


def bare_search(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list[Advice]:
    """The figures alone, with no time spent on words."""
    verdicts = (verdict for verdict, _ in _found(position, effort, top, consider, poll))
    return [Advice.from_verdict(move := Move(v["move"]), move.score, v) for v in verdicts]


def _found(
    position: Position, effort: Effort, top: int, consider: Sequence[Move], poll: Poll | None
) -> list["_Advised"]:
    return native_of(position).search(
        effort=effort.amount,
        seed=effort.seed,
        threads=effort.threads,
        top=top,
        consider=[tiles_and_cells(move) for move in consider],
        recent=[(turn.count, turn.cells) for turn in position.history[-position.players :]],
        weights=effort.weights,
        poll=poll,
    )


def _explained(position: Position, found: Iterable["_Advised"]) -> list[Advice]:
    advice = []
    for rank, (verdict, solved) in enumerate(found):
        move = Move(verdict["move"])
        if rank < _MOST_EXPLAINED:
            proven = round(verdict["spread"]) if verdict["is_proven"] else None
            draws = [Draw(tiles_of(tiles), win) for tiles, win in solved]
            means = verdict["notes"] if verdict["rollouts"] else None
            why = explain(position, move, Outlook(proven, draws, means))
        else:
            why = tell_points(move.score)
        advice.append(Advice.from_verdict(move, move.score, verdict, why))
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
    effort = Effort.checked(seconds, rollouts, seed, threads).with_weights("qwirkle", weights)
    poll = poller(progress, cancel)
    return advise(search, position, effort, top=top, consider=consider, poll=poll)


def bot(spec: str, /, **options: object) -> Bot:
    """A new bot: "greedy", "expert:seconds=0.1", "mine.py:Mcts:c=1.4" or "module:Name"."""
    return make_bot(spec, _BOTS, **options)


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

    With up to three tiles in the bag, it seeks as long for the play with the best chance to win.
    Any other position gets the best move of a `hint`, as an estimate. The options are `hint`'s.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_SECONDS_FOR_A_PROOF)
    poll = poller(progress, cancel)
    if position.is_over:
        others = list(position.scores)
        return Solution(True, others.pop(position.seat) - max(others), ())
    if solution := _proof(position, effort, poll):
        if poll is not None:
            poll(1.0)
        return solution
    effort = Effort.checked(seconds, rollouts, seed, threads)
    for best in advise(search, position, effort, top=1, consider=(), poll=poll):
        if best.spread is not None:
            return Solution(False, best.spread, (best.move,), estimate=best)
    raise no_move(position)


def _proof(position: Position, effort: Effort, poll: Poll | None) -> Solution | None:
    """What the solver makes of a position, if it is one for the solver."""
    native, amount, threads = native_of(position), effort.amount, effort.threads
    if solved := native.solve(effort=amount, threads=threads, poll=poll):
        line = tuple(map(Move, solved["line"]))
        return Solution(solved["is_proven"], solved["spread"], line, solved["nodes"])
    if last := native.solve_last_tiles(effort=amount, seed=effort.seed, threads=threads, poll=poll):
        [best] = _explained(position, [last["advised"]])
        kind = BestChance if last["is_proven"] else Solution
        return kind(False, best.spread or 0, (best.move,), last["nodes"], best)
    return None
