"""What a wrong score is likely to have left out."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from movewright.core.messages import joined, listed, msg
from movewright.qwirkle.moves import Itemised, Move, ScoredLine


class _Part(NamedTuple):
    name: str
    points: int
    line: ScoredLine | None


def explain_miscount(move: Move, items: Itemised, written: int) -> str | None:
    """The fewest parts of the score that make up what is missing, or else all of its parts."""
    parts = list(_easily_forgotten(move, items))
    missing = move.score - written
    for size in range(1, len(parts) + 1 if missing > 0 else 0):
        fits = [
            listed(part.name for part in chosen)
            for chosen in combinations(parts, size)
            if sum(part.points for part in chosen) == missing
            # A line's points hold its bonus already.
            and len({part.line for part in chosen}) == size
        ]
        if fits:
            either = msg("{}, or else {}", fits[0], fits[1]) if fits[1:] else fits[0]
            return msg("the {} missing would be {}", missing, either)
    sums = [msg("{} for the {}", line.points + line.bonus, _name(line)) for line in items.lines]
    if items.going_out:
        sums.append(msg("{} for going out", items.going_out))
    return msg("that is {}", listed(sums)) if sums else None


def _easily_forgotten(move: Move, items: Itemised) -> Iterator[_Part]:
    if items.going_out:
        yield _Part(msg("the bonus for going out"), items.going_out, None)
    for line in items.lines:
        if line.bonus:
            yield _Part(msg("the Qwirkle bonus for the {}", _name(line)), line.bonus, line)
    for line in items.lines:
        if len(items.lines) > 1 and len(set(move.cells) & set(line.cells)) == 1:
            yield _Part(msg("the crossing {}", _name(line)), line.points + line.bonus, line)


def _name(line: ScoredLine) -> str:
    axis = msg("row") if line.cells[0][1] == line.cells[-1][1] else msg("column")
    return joined(" ", [axis, *line.tiles])
