"""Which question finds a secret thing for the fewest chances, when only a no costs one.

A set of things is an integer with a bit for each, and a question is the set that answers yes.
Every thing is taken to be as likely as any other, so a cost is a sum over the things.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import log2
from typing import NamedTuple

# Up to this many things every order of questions is tried; above, only the likeliest question.
_SOLVED_SIZE = 6
_OPENINGS_TRIED = 8
# About what the best questions of a real deck cost a thing, each time that they halve a set.
_CHANCES_A_HALVING = 0.6


class Cost(NamedTuple):
    total: int
    """The chances lost, summed over every thing that the secret may be."""
    worst: int


def rank_questions(things: int, questions: Sequence[int]) -> list[tuple[int, Cost]]:
    """The likeliest questions as indices, each with the cost of a whole plan, cheapest first.

    A guess is the question that holds for one thing. It is among the plans' later steps always,
    and among their first only if it is in `questions`.
    """
    first_asked: dict[int, int] = {}
    for index, question in enumerate(questions):
        yes = question & things
        if yes and (yes != things or things.bit_count() == 1):
            first_asked.setdefault(yes, index)
    planner = _Planner()
    size = things.bit_count()
    likeliest = sorted(first_asked, key=lambda yes: _promise(yes.bit_count(), size))
    costs = [
        (first_asked[yes], planner.after(yes, things, first_asked))
        for yes in likeliest[:_OPENINGS_TRIED]
    ]
    return sorted(costs, key=lambda entry: entry[1])


class _Planner:
    def __init__(self) -> None:
        self._known: dict[int, Cost] = {}

    def after(self, yes: int, things: int, questions: Iterable[int]) -> Cost:
        no = things & ~yes
        if not no:
            return Cost(0, 0)
        if_yes, if_no = self._cost(yes, questions), self._cost(no, questions)
        return Cost(if_yes.total + if_no.total + no.bit_count(), max(if_yes.worst, if_no.worst + 1))

    def _cost(self, things: int, questions: Iterable[int]) -> Cost:
        size = things.bit_count()
        if size <= 2:
            return _by_guessing(size)
        if things not in self._known:
            useful = [yes for yes in {q & things for q in questions} if 1 < yes.bit_count() < size]
            tried = useful
            if useful and size > _SOLVED_SIZE:
                tried = [min(useful, key=lambda yes: (_promise(yes.bit_count(), size), yes))]
            costs = (self.after(yes, things, useful) for yes in tried)
            self._known[things] = min(costs, default=_by_guessing(size))
        return self._known[things]


def _by_guessing(size: int) -> Cost:
    return Cost(size * (size - 1) // 2, size - 1)


@cache
def _promise(yes: int, size: int) -> float:
    """An estimate of the total cost, rounded so that every machine's logarithm agrees on it."""
    halvings = sum(part * log2(part) for part in (yes, size - yes) if part)
    return round(size - yes + _CHANCES_A_HALVING * halvings, 6)
