"""The best moves of a position."""

from collections.abc import Iterable

from movewright.core.advice import Advice
from movewright.core.options import check_effort, whole_number
from movewright.qwirkle.moves import Move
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
) -> list[Advice]:
    """The `top` moves and those to `consider`, best first. With `top=None`, every move.

    Moves are ranked by their worth to `fast`. That takes no search, so it stays within any
    `seconds` or `rollouts`, and neither `seed` nor `threads` changes it.
    """
    check_effort(seconds=seconds, rollouts=rollouts, seed=seed, threads=threads)
    if top is not None:
        top = whole_number("top", top, 1)
    if isinstance(consider, Move | str):
        consider = [consider]
    worths = {Move(raw): worth for raw, worth in position._native.ranked()[:top]}
    for move in map(position.move, consider):
        worths.setdefault(move, position.evaluate(move))
    ranked = sorted(worths, key=lambda move: -worths[move])
    return [Advice(move, move.score, worths[move]) for move in ranked]
