"""A game looked at again: what the table got wrong, and what each known hand could have done."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from movewright.core.caveats import Caveat, caveat_keys, caveat_texts
from movewright.core.play.protocols import Json, Move, Position
from movewright.core.replay.replay import AnyReplay, Mistake
from movewright.core.search.advice import Advice, Search, advise
from movewright.core.search.effort import Effort, Poll
from movewright.core.show.chart import Chart, picture

_WORST_TURNS = 3


class ReviewedTurn(NamedTuple):
    number: int
    """From 1."""
    line: int | None
    seat: int
    move: str
    score: int
    """The points that counted."""
    written: int | None
    scores: tuple[int, ...]
    played: Advice | None = None
    best: Advice | None = None
    """Both are judged on the same deals, and are None where the turn could not be judged."""

    @property
    def win_lost(self) -> float | None:
        return self._lost("win")

    @property
    def spread_lost(self) -> float | None:
        """Below 0 if the best move gives up points for a better chance to win."""
        return self._lost("spread")

    def _lost(self, figure: str) -> float | None:
        if self.best is None or self.played is None:
            return None
        return float(getattr(self.best, figure) - getattr(self.played, figure))

    def to_dict(self) -> Json:
        return self._asdict() | {
            "played": self.played and self.played.to_dict(),
            "best": self.best and self.best.to_dict(),
            "win_lost": self.win_lost,
            "spread_lost": self.spread_lost,
        }


class Review(NamedTuple):
    names: tuple[str, ...]
    turns: tuple[ReviewedTurn, ...]
    problems: tuple[Mistake, ...]
    standing: tuple[Mistake, ...]
    """The mistakes that the record marks as accepted."""
    scores: tuple[int, ...]
    is_over: bool
    caveats: tuple[Caveat, ...] = ()

    @property
    def worst(self) -> tuple[ReviewedTurn, ...]:
        """The three turns that lost the most chance to win, and then the most spread."""
        losses = {
            turn: (round(turn.win_lost or 0, 3), turn.spread_lost or 0) for turn in self.turns
        }
        costly = (turn for turn in self.turns if losses[turn] > (0, 0))
        return tuple(sorted(costly, key=losses.__getitem__, reverse=True)[:_WORST_TURNS])

    @property
    def chances(self) -> tuple[tuple[tuple[int, float], ...], ...]:
        """By seat: the number of each judged turn, and the chance to win after it."""
        return tuple(
            tuple(
                (turn.number, turn.played.win)
                for turn in self.turns
                if turn.seat == seat and turn.played and turn.played.win is not None
            )
            for seat in range(len(self.names))
        )

    def to_dict(self) -> Json:
        fields = self._asdict()
        del fields["caveats"]
        return fields | {
            **caveat_keys(self.caveats),
            "turns": [turn.to_dict() for turn in self.turns],
            "problems": [mistake._asdict() for mistake in self.problems],
            "standing": [mistake._asdict() for mistake in self.standing],
            "worst": [turn.number for turn in self.worst],
            "chances": self.chances,
        }

    def _repr_svg_(self) -> str:
        return picture(chart_of(self))


def chart_of(review: Review) -> Chart:
    moves = [turn.move for turn in review.turns]
    return Chart(review.names, moves, review.chances, caveat_texts(review.caveats))


def review_game(
    replay: AnyReplay,
    kind: Callable[..., Position],
    search: Search,
    effort: Effort,
    poll: Poll | None,
) -> Review:
    """`effort` is for each turn. Once `poll` says stop, the remaining turns go unjudged."""
    steps, stages = dict(enumerate(replay.steps, 1)), replay.stages
    known = {
        number: (replay.position(kind, step.before, stages[number - 1].history), step.move)
        for number, step in steps.items()
        if step.can_be_judged
    }
    judged = _judge_turns(known, search, effort, poll)
    turns = []
    for number, step in steps.items():
        facts = (number, step.line.place.line, step.turn.seat, replay.notation(step))
        points = (step.points, step.line.points, stages[number].public.scores)
        turns.append(ReviewedTurn(*facts, *points, *judged.get(number, (None, None))))
    end = replay.position(kind, stages[-1].public, None)
    return Review(
        replay.names,
        tuple(turns),
        problems=tuple(mistake for mistake in replay.mistakes if not mistake.stands),
        standing=tuple(mistake for mistake in replay.mistakes if mistake.stands),
        scores=end.scores,
        is_over=end.is_over,
        caveats=end.caveats,
    )


def _judge_turns(
    known: Mapping[int, tuple[Position, Move]], search: Search, effort: Effort, poll: Poll | None
) -> dict[int, tuple[Advice, Advice]]:
    """The played move and the best one, by the turn's number."""
    judged: dict[int, tuple[Advice, Advice]] = {}

    def poll_turn(share: float) -> bool:
        return poll is not None and poll((len(judged) + share) / len(known))

    for number, (position, move) in known.items():
        if poll_turn(0):
            break
        advice = advise(search, position, effort, top=1, consider=[move], poll=poll_turn)
        best, played = advice[0], next(entry for entry in advice if entry.move == move)
        is_as_good = (played.win, played.spread) == (best.win, best.spread)
        judged[number] = played, played if is_as_good else best
    return judged
