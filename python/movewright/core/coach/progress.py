"""One player over many games: whether they improve, and which mistakes they make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from movewright.core.coach.coach import AnyCoach
from movewright.core.coach.review import Player, Review, review_game
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import listed, msg, quote, suggest
from movewright.core.play.protocols import Json
from movewright.core.replay.replay import AnyReplay
from movewright.core.search.effort import Effort, Flag, Progress, poller, shared_out
from movewright.core.show.chart import Chart, picture
from movewright.core.statistics import student
from movewright.core.text.source import Source, StrPath

MOST_RECORDS = 1_000
_GAMES_FOR_A_TREND = 3


class Habit(NamedTuple):
    """The turns of one kind that were graded an inaccuracy or worse."""

    kind: str
    name: str
    turns: int
    lost: float


class Trend(NamedTuple):
    """How the loss a turn changes from one game to the next, by least squares."""

    slope: float
    error: float
    """Half the width of its 95% interval."""

    @property
    def sentence(self) -> str:
        if abs(self.slope) <= self.error:
            said = msg("No trend shows yet: the loss a turn changes by {:+.2f} a game (+/-{:.2f}).")
        elif self.slope < 0:
            said = msg("Improving: the loss a turn changes by {:+.2f} a game (+/-{:.2f}).")
        else:
            said = msg("Slipping: the loss a turn changes by {:+.2f} a game (+/-{:.2f}).")
        return said.format(*self)


class Report(NamedTuple):
    total: Player
    games: tuple[Player, ...]
    """In the order of the records."""
    habits: tuple[Habit, ...]
    """The costliest first."""
    reviews: tuple[Review, ...]

    @property
    def losses(self) -> tuple[tuple[int, float], ...]:
        """The number of each game that could be judged, from 1, and its loss a turn."""
        each = enumerate((game.lost_a_turn for game in self.games), 1)
        return tuple((number, lost) for number, lost in each if lost is not None)

    @property
    def trend(self) -> Trend | None:
        if len(self.losses) < _GAMES_FOR_A_TREND:
            return None
        numbers, losses = zip(*self.losses, strict=True)
        (slope, start), middle = linear_regression(numbers, losses), fmean(numbers)
        misfit = sum((lost - start - slope * number) ** 2 for number, lost in self.losses)
        width, freedom = sum((number - middle) ** 2 for number in numbers), len(numbers) - 2
        return Trend(slope, student(freedom) * sqrt(misfit / freedom / width))

    def to_dict(self) -> Json:
        trend = self.trend
        return {
            "players": [self.total.to_dict()],
            "games": [game.to_dict() for game in self.games],
            "habits": [habit._asdict() for habit in self.habits],
            "trend": trend and trend._asdict() | {"sentence": trend.sentence},
        }

    def _repr_svg_(self) -> str:
        return picture(chart_of(self))


def chart_of(report: Report) -> Chart:
    labels = [msg("Game {}", number) for number, _ in enumerate(report.games, 1)]
    # A round number above the highest.
    top = float(f"{1.5 * max((lost for _, lost in report.losses), default=0):.1g}") or 1
    title, names = msg("The points lost a turn, game by game"), [report.total.name]
    return Chart(title, msg("game"), labels, names, [report.losses], (), top, "{:.3g}")


def review_games(
    coach: AnyCoach,
    records: Iterable[StrPath | Source],
    player: str | None = None,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Report:
    """Judge one player's turns in some records, each a text or a `Path`, the oldest first.

    `player` may be left out if only one is in them all. The options are those of `review`.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=coach.ROLLOUTS_A_TURN)
    replays = read_records(coach, records)
    if not replays:
        raise OptionError(msg("give at least one record"))
    player = _only_regular(replays) if player is None else player
    seats = [seat_of(player, replay) for replay in replays]
    polls = shared_out(poller(progress, cancel), len(replays))
    # The latest first, so that it is the oldest that go unjudged if time runs out.
    reviews = [
        review_game(coach, replay, effort, poll, seat)
        for replay, poll, seat in zip(replays[::-1], polls, seats[::-1], strict=True)
    ][::-1]
    turns = [turn for review in reviews for turn in review.turns]
    counts, losses = Counter[str](), dict.fromkeys(coach.MISTAKES, 0.0)
    for verdict in (turn.verdict for turn in turns):
        if verdict and verdict.is_fault and verdict.contrast:
            counts[verdict.contrast.kind] += 1
            losses[verdict.contrast.kind] += verdict.lost
    habits = [Habit(kind, coach.MISTAKES[kind], counts[kind], losses[kind]) for kind in counts]
    return Report(
        Player.of(replays[0].names[seats[0]], turns),
        tuple(review.players[seat] for review, seat in zip(reviews, seats, strict=True)),
        tuple(sorted(habits, key=lambda habit: -habit.lost)),
        tuple(reviews),
    )


def read_records(coach: AnyCoach, records: Iterable[StrPath | Source]) -> list[AnyReplay]:
    """All are read before any is judged, so that a bad one is refused at once."""
    if isinstance(records, str | Source) or not isinstance(records, Iterable):
        records = [records]
    if len(given := list(records)) > MOST_RECORDS:
        raise OptionError(msg("give at most {:,} records", MOST_RECORDS))
    return [coach.replay(Source.given(record)) for record in given]


def seat_of(player: str, replay: AnyReplay) -> int:
    names, wanted = [name.casefold() for name in replay.names], str(player).strip().casefold()
    if wanted not in names:
        cause = msg("no player here is called {}", quote(str(player)))
        raise NotationError(cause, replay.top, suggest(wanted, replay.names))
    return names.index(wanted)


def _only_regular(replays: Sequence[AnyReplay]) -> str:
    regulars = [name for name in replays[0].names if all(name in each.names for each in replays)]
    if len(regulars) != 1:
        names = listed(map(quote, regulars or replays[0].names), "or")
        raise OptionError(msg("say which player to follow through these games: {}", names))
    return regulars[0]
