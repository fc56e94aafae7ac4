"""Where a bot's points went, over many of its games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from movewright.core.coach.review import ReviewedTurn
from movewright.core.errors import OptionError
from movewright.core.messages import msg, vocabulary
from movewright.core.options import check_choice, whole_number
from movewright.core.play.protocols import Json
from movewright.core.registry import load_spec
from movewright.core.search.effort import Effort, Progress
from movewright.core.statistics import margin_of
from movewright.core.text.source import StrPath
from movewright.tournament.replays import seating_of
from movewright.tournament.stats.intervals import Interval
from movewright.tournament.store.folder import Stored

PHASES = vocabulary("opening", "middle", "end")
_USUAL_ROLLOUTS = 1000
_MOST_GAMES = 10_000


class Leak(NamedTuple):
    """Some of a bot's turns, and the spread that they lost a game against the best moves."""

    name: str
    turns: int
    lost: float
    interval: Interval | None


class BotReview(NamedTuple):
    bot: str
    games: tuple[int, ...]
    total: Leak
    phases: tuple[Leak, ...]
    """The thirds of a game."""
    kinds: tuple[Leak, ...]
    """By how the played move differs from the best, the costliest first."""

    def to_dict(self) -> Json:
        lists = {
            key: [leak._asdict() for leak in getattr(self, key)] for key in ("phases", "kinds")
        }
        return self._asdict() | lists | {"total": self.total._asdict()}


def review(
    folder: StrPath,
    bot: str,
    *,
    games: int = 10,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> BotReview:
    """Judges every turn of the bot with this name in its first `games` games, won or lost.

    The effort is for each turn, and is 1,000 rollouts by default. No user's bot is run.
    """
    stored, games = Stored.read(folder), whole_number("games", games, 1, _MOST_GAMES)
    names = [entrant.name for entrant in stored.plan.entrants]
    check_choice(bot, names, msg("no bot of this tournament is called {}; {}"))
    spec = load_spec(stored.plan.setup.game)
    if spec.review is None or spec.arena_of is None:
        raise OptionError(msg("a bot of {} cannot be reviewed", spec.name))
    amount, seed, threads, _ = Effort.checked(
        seconds, rollouts, seed, threads, usual=_USUAL_ROLLOUTS
    )
    effort = {"seconds" if seconds else "rollouts": amount, "seed": seed, "threads": threads}
    records = list(islice(_records(stored, names.index(bot)), games))
    if not records:
        raise OptionError(msg("{!r} has finished no game", bot))

    losses: defaultdict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in records])
    for index, (_, seat, record) in enumerate(records):
        turns = spec.review(record, **effort).turns
        for turn in (turn for turn in turns if turn.seat == seat and turn.best):
            phase = [*PHASES.values()][(turn.number - 1) * len(PHASES) // len(turns)]
            for name in filter(None, (msg("all"), phase, _kind_of_slip(turn))):
                losses[name][index].append(turn.spread_lost or 0)
        if progress:
            progress((index + 1) / len(records))
    total, *phases = (_leak(name, losses.pop(name, [])) for name in (msg("all"), *PHASES.values()))
    kinds = sorted((_leak(*each) for each in losses.items()), key=lambda leak: -leak.lost)
    return BotReview(bot, tuple(game for game, *_ in records), total, tuple(phases), tuple(kinds))


def _records(stored: Stored, bot: int) -> Iterator[tuple[int, int, str]]:
    """Each finished game of the bot: its number, the bot's first seat, and what that seat saw."""
    for batch in stored.games.batches():
        for index, game in enumerate(batch.rows["game"].tolist()):
            seating = seating_of(stored.plan, game)
            if bot in seating and game not in batch.faults:
                seat = seating.index(bot)
                yield game, seat, stored.replay(batch, index).dumps(seat=seat)


def _kind_of_slip(turn: ReviewedTurn) -> str | None:
    played, best = turn.played, turn.best
    if not (played and best) or played.move == best.move:
        return None
    kind = played.move.kind
    if kind != best.move.kind:
        return msg("{!r}, where {!r} was better", kind, best.move.kind)
    if played.score == best.score:
        return msg("{!r}, where another for the same points was better", kind)
    if (played.score or 0) < (best.score or 0):
        return msg("{!r}, where one for more points was better", kind)
    return msg("{!r}, where one for fewer points was better", kind)


def _leak(name: str, by_game: Iterable[list[float]]) -> Leak:
    by_game = list(by_game) or [[]]
    sums = [sum(losses) for losses in by_game]
    mean, turns = fmean(sums), sum(map(len, by_game))
    if len(set(sums)) < 2:
        return Leak(name, turns, mean, None)
    margin = margin_of(sums)
    return Leak(name, turns, mean, (mean - margin, mean + margin))
