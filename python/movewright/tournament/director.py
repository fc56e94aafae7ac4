"""Runs a tournament, and reads one back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Literal, NamedTuple

from movewright._engine import usable_cores
from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.play.game import AnyGame
from movewright.core.text.source import StrPath
from movewright.tournament.results import Results
from movewright.tournament.running.entrants import are_twins, enter
from movewright.tournament.running.plan import Plan
from movewright.tournament.scoreboard import Scoreboard
from movewright.tournament.sitting import Sitting
from movewright.tournament.sprt import Sprt
from movewright.tournament.stats.comparison import compare as compare_games
from movewright.tournament.stats.summary import Comparison
from movewright.tournament.store.folder import COMPARED, SETTINGS, Stored

MOST_GAMES = 10**12
MOST_JOBS = 1_024
_SECONDS_A_REPORT = 0.2


class Progress(NamedTuple):
    games: int
    total: int
    seconds_left: float | None
    win_rates: dict[str, float]
    jobs: int
    """0 while a cluster has no workers."""


def run(
    game: str,
    bots: Iterable[object] | Mapping[str, object],
    *,
    games: int,
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    seed: int = 0,
    gauntlet: bool = False,
    seating: Literal["balanced", "fixed"] = "balanced",
    move_time: float | None = None,
    sprt: Sprt | bool | None = None,
    fail_fast: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: StrPath | None = None,
    progress: Callable[[Progress], object] | None = None,
    compare: Mapping[str, object] | None = None,
    luck: bool = False,
) -> Results:
    """Play `games` games in all, or as many as `out` still lacks.

    A bot is a spec such as "expert:rollouts=200" or "mine.py:Name", a class or other function that
    makes a bot, or a bot to copy for each game. A dict gives them names. `rules` holds keywords of
    the game's `Game`, and `compare` those to change for as many games again, on the same deals.
    Under `fail_fast`, the first forfeit raises BotFault.
    """
    games = whole_number("games", games, 1, MOST_GAMES)
    if jobs is not None and scheduler is not None:
        cause = msg("give jobs or a scheduler, not both: a cluster's workers set the jobs")
        raise OptionError(cause)
    jobs = usable_cores() if jobs is None else whole_number("jobs", jobs, 0, MOST_JOBS)
    if not (progress is None or callable(progress)):
        cause = msg("progress must be a function, which is told how the tournament stands")
        raise OptionError(cause)
    setup = Setup(game, players, rules)
    test = Sprt() if sprt is True else sprt or None
    entrants = enter(bots, setup, in_process=jobs == 0)
    twins = seating == "balanced" and not gauntlet and are_twins(entrants)
    plan = Plan(
        setup,
        entrants,
        seed,
        bool(gauntlet),
        seating,
        move_time,
        test,
        fail_fast,
        bool(luck),
        twins,
    )
    if out is not None and Path(out, SETTINGS).is_file():
        plan = replace(plan, seed_bits=Stored.read(out).plan.seed_bits)
    plans = [plan, _with_rules(plan, {**(rules or {}), **compare})] if compare else [plan]
    with ExitStack() as stack:
        # All that can be refused comes before a folder is made.
        sittings = [Sitting(stack, each, jobs, scheduler) for each in plans]
        if compare and out is None:
            out = stack.enter_context(TemporaryDirectory(prefix="movewright-"))
        for sitting, place in zip(sittings, ("", COMPARED), strict=False):
            sitting.resume(None if out is None else Path(out, place), games)
        report = _reporter(progress, sittings, games * len(sittings))
        for sitting in sittings:
            sitting.play(games, report)
        for sitting in reversed(sittings):
            results = sitting.board.results()
            if sitting.folder:
                results = replace(results, comparison=_comparison(sitting.folder.path))
                sitting.folder.finish(results)
    return results


def load(folder: StrPath) -> Results:
    """The results in a folder, even of a tournament that is unfinished or still running."""
    stored = Stored.read(folder)
    board = Scoreboard(stored.plan, stored.version, is_own_engine=stored.is_own_engine)
    for batch in stored.games.batches():
        board.add(batch)
    return replace(board.results(), comparison=_comparison(Path(folder)))


def replay(folder: StrPath, game: int) -> AnyGame:
    """The `Game` with this number, from 0, as it ended or was forfeited. No user's bot is run."""
    stored, game = Stored.read(folder), whole_number("game", game, 0, MOST_GAMES)
    batch = stored.games.game(game)
    if batch is None:
        raise OptionError(msg("{} does not hold game {}; the first is game 0", folder, game))
    return stored.replay(batch)


def _with_rules(plan: Plan, rules: Mapping[str, object]) -> Plan:
    setup = Setup(plan.setup.game, plan.setup.players, rules)
    if plan.sprt:
        raise OptionError(msg("the SPRT compares two bots, and not two sets of rules"))
    if setup.to_dict() == plan.setup.to_dict():
        raise OptionError(msg("the rules to compare with are the same as the tournament's"))
    return replace(plan, setup=setup)


def _comparison(folder: Path) -> Comparison | None:
    if not (folder / COMPARED / SETTINGS).exists():
        return None
    base, other = Stored.read(folder), Stored.read(folder / COMPARED)
    rest = [each.plan.to_dict() | {"rules": each.engine} for each in (base, other)]
    if rest[0] != rest[1]:
        raise OptionError(msg("{} holds another tournament; move it away", folder / COMPARED))
    return compare_games((base.plan, other.plan), (base.games.batches(), other.games.batches()))


def _reporter(
    progress: Callable[[Progress], object] | None, sittings: Sequence[Sitting], total: int
) -> Callable[[], None]:
    def played() -> int:
        return sum(sitting.board.games for sitting in sittings)

    first, began, due = played(), monotonic(), 0.0

    def report() -> None:
        nonlocal due
        games, now = played(), monotonic()
        if progress and (now >= due or games == total):
            due = now + _SECONDS_A_REPORT
            left = (now - began) * (total - games) / (games - first) if games > first else None
            progress(
                Progress(games, total, left, sittings[0].board.win_rates(), sittings[0].pool.jobs)
            )

    return report
