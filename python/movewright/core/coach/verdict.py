"""A move beside the best one, with a grade that noise has no part in."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from movewright._engine import derive_seed
from movewright.core.coach.coach import AnyCoach
from movewright.core.coach.contrast import Contrast, contrast
from movewright.core.messages import vocabulary
from movewright.core.play.protocols import Json, Move, Position
from movewright.core.search.advice import Advice, advise
from movewright.core.search.effort import MOST_ROLLOUTS, Effort, Poll
from movewright.core.statistics import margin_of

Grade: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

GRADE_NAMES = vocabulary("forced", "best", "good", "inaccuracy", "mistake", "blunder")
FAULTS: dict[Grade, float] = {"blunder": 0.12, "mistake": 0.06, "inaccuracy": 0.03}
"""The least cost of each, as a share of a win."""

_DECIDED = 0.05
# Two moves meet again in batches of a sixteenth of the effort, until their grade is clear.
_BATCH, _LOOKS = 1 / 16, (4, 8, 16, 32)
_LEAST_BATCH = 128
_PROOF = 8


class Verdict(NamedTuple):
    played: Advice
    best: Advice
    grade: Grade
    lost: float = 0.0
    """In points of spread; 0 unless that is beyond the error."""
    error: float = 0.0
    """Half the width of the 95% interval for the difference in spread."""
    contrast: Contrast | None = None

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS

    def to_dict(self) -> Json:
        return self._asdict() | {
            "played": self.played.to_dict(),
            "best": self.best.to_dict(),
            "contrast": self.contrast and self.contrast.to_dict(),
        }


class _Duel(NamedTuple):
    """Two moves on the same deals, and the errors of their difference."""

    best: Advice
    played: Advice
    win_error: float
    spread_error: float

    def grade(self, coach: AnyCoach, errors: int) -> Grade:
        """At so many errors above the difference that was found."""
        cost = cost_of(
            coach, self.best, self.played, errors * self.win_error, errors * self.spread_error
        )
        return next((grade for grade, least in FAULTS.items() if cost >= least), "good")


def cost_of(
    coach: AnyCoach, best: Advice, played: Advice, more_win: float = 0, more_spread: float = 0
) -> float:
    """As a share of a win. Points make up for as much as the chance has stopped showing."""
    chance = (_win(best) + _win(played)) / 2
    flatness = (2 * chance - 1) ** 2
    spread = _spread(best) - _spread(played) + more_spread
    return _win(best) - _win(played) + more_win + flatness * spread / coach.POINTS_A_WIN


def is_decided(*advice: Advice) -> bool:
    chances = list(map(_win, advice))
    return max(chances) < _DECIDED or min(chances) > 1 - _DECIDED


def judge(
    coach: AnyCoach,
    position: Position,
    move: Move,
    effort: Effort,
    poll: Poll | None = None,
    rivals: Sequence[Move] = (),
) -> Verdict:
    """Half the effort finds the best move, with any `rivals` among the candidates.

    The best of many estimates is too high, so new deals then measure what it gains.
    """
    if len(position.moves()) == 1:
        [only] = advise(coach.search, position, _part(effort, _BATCH), **_asking([move], poll))
        return Verdict(only, only, "forced")
    duel = _first_look(coach, position, move, rivals, _part(effort, 1 / 2), poll)
    if duel.best.move != move:
        if all(entry.rollouts and not entry.win_is_exact for entry in duel[:2]):
            duel = _measured(coach, position, duel, effort, poll)
        elif duel.grade(coach, -1) != duel.grade(coach, 1):
            duel = _first_look(coach, position, move, rivals, _part(effort, _PROOF), poll)
    best, played, _, error = duel
    if (cost := cost_of(coach, best, played)) <= 0:
        return Verdict(played, played, "best")
    # Points that were given up for the chance to win are not lost.
    spread = _spread(best) - _spread(played)
    lost = min(spread, cost * coach.POINTS_A_WIN) if spread > error else 0.0
    reason = contrast(coach, position, best, played)
    return Verdict(played, best, duel.grade(coach, -1), lost, error, reason)


def _first_look(
    coach: AnyCoach,
    position: Position,
    move: Move,
    rivals: Sequence[Move],
    effort: Effort,
    poll: Poll | None,
) -> _Duel:
    advice = advise(coach.search, position, effort, **_asking([move, *rivals], poll))
    played = next(entry for entry in advice if entry.move == move)
    best = max(advice, key=_spread) if is_decided(*advice) else advice[0]
    wins, spreads = zip(*((e.win_interval, e.spread_interval) for e in (best, played)), strict=True)
    errors = (hypot(*(high - low for low, high in each)) / 2 for each in (wins, spreads))
    return _Duel(best, played, *errors)


def _asking(consider: Sequence[Move], poll: Poll | None) -> Json:
    return {"top": 2, "consider": consider, "poll": poll}


def _measured(
    coach: AnyCoach, position: Position, duel: _Duel, effort: Effort, poll: Poll | None
) -> _Duel:
    amount = _part(effort, _BATCH).amount
    batch = effort._replace(amount=max(amount, _LEAST_BATCH) if type(amount) is int else amount)
    moves, bests, playeds = [duel.best.move, duel.played.move], list[Advice](), list[Advice]()
    for count in range(1, _LOOKS[-1] + 1):
        seeded = batch._replace(seed=derive_seed(effort.seed, "batch", count))
        found = {e.move: e for e in coach.bare_search(position, seeded, 0, moves, None)}
        # A batch without a rollout would agree with every other like it.
        if all(found[move].rollouts for move in moves):
            bests.append(found[moves[0]])
            playeds.append(found[moves[1]])
        if len(bests) in _LOOKS:
            pairs = list(zip(bests, playeds, strict=True))
            errors = (margin_of([of(a) - of(b) for a, b in pairs]) for of in (_win, _spread))
            duel = _Duel(_pooled(duel.best, bests), _pooled(duel.played, playeds), *errors)
            if duel.grade(coach, -1) == duel.grade(coach, 1):
                break
        if poll and poll(1.0):
            break
    return duel


def _pooled(advice: Advice, batches: Sequence[Advice]) -> Advice:
    """The words of `advice`, with the figures of all the batches."""

    def around(mean: float, intervals: Sequence[tuple[float, float] | None]) -> tuple[float, float]:
        error = fmean(high - low for low, high in filter(None, intervals)) / 2 / sqrt(len(batches))
        return mean - error, mean + error

    win, spread = fmean(map(_win, batches)), fmean(map(_spread, batches))
    low, high = around(win, [batch.win_interval for batch in batches])
    return advice._replace(
        win=win,
        win_interval=(max(low, 0.0), min(high, 1.0)),
        spread=spread,
        spread_interval=around(spread, [batch.spread_interval for batch in batches]),
        rollouts=sum(batch.rollouts or 0 for batch in batches),
    )


def _part(effort: Effort, share: float) -> Effort:
    amount = effort.amount * share
    is_count = type(effort.amount) is int
    return effort._replace(amount=min(max(int(amount), 1), MOST_ROLLOUTS) if is_count else amount)


def _win(advice: Advice) -> float:
    return advice.win or 0.0


def _spread(advice: Advice) -> float:
    return advice.spread or 0.0
