"""A game looked at again: what the table got wrong, and what each known hand could have done."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from movewright.core.caveats import Caveat, caveat_keys, caveat_texts
from movewright.core.coach.coach import AnyCoach
from movewright.core.coach.contrast import Contrast
from movewright.core.coach.luck import luck_before
from movewright.core.coach.verdict import FAULTS, Grade, Verdict, is_decided, judge
from movewright.core.messages import msg
from movewright.core.play.protocols import Json
from movewright.core.replay.replay import AnyReplay, Mistake
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller, shared_out
from movewright.core.show.chart import Chart, picture
from movewright.core.text.source import Source, StrPath

_WORST_TURNS = 3


class _Turn(NamedTuple):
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


class ReviewedTurn(_Turn):
    """Its verdict and its luck are no fields, since programs unpack it."""

    verdict: Verdict | None = None
    luck: float | None = None
    """The points that the draw before it was worth, beside the average draw."""

    @property
    def grade(self) -> Grade | None:
        return self.verdict.grade if self.verdict else None

    @property
    def contrast(self) -> Contrast | None:
        """Why the best move is better."""
        return self.verdict.contrast if self.verdict else None

    @property
    def lost(self) -> float | None:
        """In points, and 0 unless `spread_lost` is beyond the error."""
        return self.verdict.lost if self.verdict else None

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
            "grade": self.grade,
            "contrast": self.contrast and self.contrast.to_dict(),
            "lost": self.lost,
            "error": self.verdict and self.verdict.error,
            "is_decided": self.verdict and is_decided(self.verdict.best, self.verdict.played),
            "luck": self.luck,
        }


class Player(NamedTuple):
    """How someone played and drew, in points of spread. None where their hand is not known."""

    name: str
    lost: float | None
    luck: float | None
    turns: int
    """Those that were judged, and in which there was a choice."""
    faults: dict[Grade, int]

    @classmethod
    def of(cls, name: str, turns: Sequence[ReviewedTurn]) -> "Player":
        verdicts = [turn.verdict for turn in turns if turn.verdict]
        luck = [turn.luck for turn in turns if turn.luck is not None]
        grades = Counter(verdict.grade for verdict in verdicts)
        return cls(
            name,
            sum(verdict.lost for verdict in verdicts) if verdicts else None,
            sum(luck) if luck else None,
            len(verdicts) - grades["forced"],
            {grade: grades[grade] for grade in reversed(FAULTS)},
        )

    @property
    def lost_a_turn(self) -> float | None:
        return (self.lost or 0) / self.turns if self.turns else None

    def to_dict(self) -> Json:
        return self._asdict() | {"lost_a_turn": self.lost_a_turn}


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
        """The three turns with the worst grades, and within a grade those that lost most."""

        def rank(turn: ReviewedTurn) -> tuple[float, ...]:
            losses = round(turn.win_lost or 0, 2), turn.spread_lost or 0
            if turn.verdict is None:
                return 0, *losses
            return (FAULTS[turn.verdict.grade], *losses) if turn.verdict.is_fault else ()

        costly = (turn for turn in self.turns if rank(turn) > (0, 0, 0))
        return tuple(sorted(costly, key=rank, reverse=True)[:_WORST_TURNS])

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player.of(name, [turn for turn in self.turns if turn.seat == seat])
            for seat, name in enumerate(self.names)
        )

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
            "players": [player.to_dict() for player in self.players],
        }

    def _repr_svg_(self) -> str:
        return picture(chart_of(self))


def chart_of(review: Review) -> Chart:
    title = msg("The chance to win after each turn, as its player could know it")
    labels = [msg("Turn {}: {}", turn.number, turn.move) for turn in review.turns]
    notes = caveat_texts(review.caveats)
    return Chart(title, msg("turn"), labels, review.names, review.chances, notes)


def review_record(
    coach: AnyCoach,
    record: StrPath | Source,
    seconds: float | None,
    rollouts: int | None,
    seed: int | None,
    threads: int | None,
    progress: Progress | None,
    cancel: Flag | None,
) -> Review:
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=coach.ROLLOUTS_A_TURN)
    poll = poller(progress, cancel)
    return review_game(coach, coach.replay(Source.given(record)), effort, poll)


def review_game(
    coach: AnyCoach, replay: AnyReplay, effort: Effort, poll: Poll | None, seat: int | None = None
) -> Review:
    """`effort` is for each turn, of every seat or of one. Once `poll` says stop, the remaining
    turns go unjudged."""
    steps, stages, turns = replay.steps, replay.stages, []
    wanted = [n for n, s in enumerate(steps) if s.can_be_judged and seat in (None, s.turn.seat)]
    polls = dict(zip(wanted, shared_out(poll, len(wanted)), strict=True))
    for index, step in enumerate(steps):
        facts = (index + 1, step.line.place.line, step.turn.seat, replay.notation(step))
        turn = ReviewedTurn(*facts, step.points, step.line.points, stages[index + 1].public.scores)
        if index in polls and not polls[index](0):
            position = replay.position(coach.position, step.before, stages[index].history)
            verdict = judge(coach, position, step.move, effort, polls[index])
            turn = turn._replace(played=verdict.played, best=verdict.best)
            turn.verdict, turn.luck = verdict, luck_before(coach, replay, index)
        turns.append(turn)
    end = replay.position(coach.position, stages[-1].public, None)
    return Review(
        replay.names,
        tuple(turns),
        problems=tuple(mistake for mistake in replay.mistakes if not mistake.stands),
        standing=tuple(mistake for mistake in replay.mistakes if mistake.stands),
        scores=end.scores,
        is_over=end.is_over,
        caveats=end.caveats,
    )
