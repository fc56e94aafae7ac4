"""Why one move is better than another: their difference in spread, taken apart."""

from statistics import fmean
from typing import NamedTuple

from movewright.core.coach.coach import AnyCoach, Plan, Topic
from movewright.core.messages import listed, msg, sentences
from movewright.core.play.protocols import Json, Move, Position
from movewright.core.search.advice import Advice

_DEALS = 64
# As a share of a win. A smaller part is within the noise of those deals, and joins another.
_LEAST_PART = 0.01


class Part(NamedTuple):
    topic: Topic
    points: float
    """To a tenth. Below 0, it speaks for the other move."""
    words: str


class Contrast(NamedTuple):
    difference: float
    """The better move's spread less the other's, to a tenth. The parts add up to it."""
    parts: tuple[Part, ...]
    kind: str
    """The kind of mistake that the other move is."""
    sentence: str
    """About the better move."""

    def to_dict(self) -> Json:
        return self._asdict() | {"parts": [part._asdict() for part in self.parts]}

    def __str__(self) -> str:
        return self.sentence


def contrast(coach: AnyCoach, position: Position, better: Advice, worse: Advice) -> Contrast:
    """The points now are counted, and the board is worth what the next player makes of it, who
    cannot see the mover's hand. The rest is due to that hand, or in the end to the race."""
    own, other = coach.plan(better), coach.plan(worse)
    is_race = coach.is_race(position, own) or coach.is_race(position, other)
    difference = round((better.spread or 0) - (worse.spread or 0), 1)
    points = round(coach.points(position, own) - coach.points(position, other), 1)
    gifts = [_gift(coach, position, plan, is_race) for plan in (own, other)]
    board, least = round(gifts[1] - gifts[0], 1), _LEAST_PART * coach.POINTS_A_WIN
    rest = round(difference - points - board, 1)
    if min(abs(board), abs(rest)) < least:
        both = round(board + rest, 1)
        board, rest = (both, 0) if abs(board) > abs(rest) else (0, both)

    parts = [Part("points", points, coach.tell_points(position, own, other, points))]
    sizes: dict[Topic, float] = {"board": board, "race" if is_race else "kept": rest}
    for topic, size in sizes.items():
        parts.append(Part(topic, size, coach.tell(topic, position, own, other, gains=size > 0)))
    kind = coach.mistake(position, own, other, max(parts, key=lambda part: part.points).topic)
    shown = tuple(part for part in parts if part.points)
    more_often = (better.win or 0) - (worse.win or 0)
    return Contrast(difference, shown, kind, _sentence(shown, difference, more_often))


def _gift(coach: AnyCoach, position: Position, plan: Plan[Move], is_race: bool) -> float:
    """The lead that the next player takes from the mover after `plan`, over random hands.

    In a race they know too much of the mover's hand, so only their next points count.
    """

    def on_deal(seed: int) -> float:
        game = position.sample(seed)
        side = next(side for side in game.sides if position.seat in side)
        for move in plan:
            game.play(move)
        while not game.is_over and game.to_move in side:
            game.play(coach.fast.choose(game.view(game.to_move)))
        if game.is_over:
            return 0
        value = coach.most_points if is_race else coach.opening
        return value(game.view(game.to_move)) / (len(game.sides) - 1)

    return fmean(map(on_deal, range(_DEALS)))


def _sentence(parts: tuple[Part, ...], difference: float, more_often: float) -> str:
    def clause(part: Part) -> str:
        if part.topic == "points":
            return part.words
        sized = msg("{} (worth {:g})") if part.points > 0 else msg("{} (costs {:g})")
        return sized.format(part.words, abs(part.points))

    costs, gains = ([clause(p) for p in parts if sign * p.points > 0] for sign in (-1, 1))
    if costs and gains:
        said = msg("it {}, but {}", listed(costs), listed(gains))
    else:
        said = msg("it {}", listed(costs + gains)) if parts else msg("it comes to the same spread")
    if parts[1:]:
        said = msg("{}: {:+zg} in all", said, difference)
    if difference <= 0 and round(more_often, 2) > 0:
        said = msg("{}; yet it wins {:.0%} more often", said, more_often)
    return sentences([said])
