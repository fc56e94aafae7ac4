"""Runs a tournament, and reads one back."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from time import monotonic
from typing import Literal, NamedTuple

from movewright._engine import VERSION
from movewright.core.bulk.arena import Setup
from movewright.core.errors import MovewrightError, OptionError
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.play.game import AnyGame
from movewright.core.search.effort import usable_cores
from movewright.core.text.source import StrPath
from movewright.tournament.results import BotFault, Results
from movewright.tournament.running.entrants import enter
from movewright.tournament.running.loop import GameLoop
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.pools import LocalPool, WorkerPool, play_in_order
from movewright.tournament.running.runner import BatchRunner
from movewright.tournament.scoreboard import Scoreboard, named_game, seating_of
from movewright.tournament.sprt import Sprt
from movewright.tournament.store.folder import GAMES, Folder, read_plan
from movewright.tournament.store.games_file import GamesFile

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
) -> Results:
    """Play `games` games in all, or as many as `out` still lacks.

    A bot is a spec such as "expert:rollouts=200" or "mine.py:Name", a class or other function that
    makes a bot, or a bot to copy for each game. A dict gives them names. `rules` holds keywords of
    the game's `Game`. Under `fail_fast`, the first forfeit raises BotFault.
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
    plan = Plan(setup, entrants, seed, bool(gauntlet), seating, move_time, test, fail_fast)
    board = Scoreboard(plan, VERSION)
    with ExitStack() as stack:
        # All that can be refused comes before the folder is made.
        runner = stack.enter_context(closing(BatchRunner(plan, in_process=jobs == 0)))
        runner.check_bots()
        pool = stack.enter_context(closing(_hire(plan, runner, jobs, scheduler)))
        folder = None if out is None else stack.enter_context(closing(Folder(out, plan)))
        for stored in folder.stored() if folder else ():
            board.add(stored)
        if board.tally.games > games:
            cause = msg("{} holds {} games already, more than {}", out, board.tally.games, games)
            raise OptionError(cause)
        report = _reporter(progress, board, pool, games)
        to_play = range(0) if board.tally.is_settled else range(board.tally.games, games)
        for batch in play_in_order(pool, to_play):
            if batch is not None:
                # The faulty game is not kept, so that the same command meets it again.
                fault = min(batch.faults, default=None) if fail_fast else None
                counted = board.add(batch if fault is None else batch.before(fault))
                if folder:
                    folder.add(counted)
                if board.tally.is_settled:
                    break
                if fault is not None:
                    error = BotFault(board.forfeit(batch, fault), batch.faults[fault].traceback)
                    raise error from (runner.loop.last_error if runner.loop else None)
            report()
        results = board.results()
        if folder:
            folder.finish(results)
    return results


def load(folder: StrPath) -> Results:
    """The results in a folder, even of a tournament that is unfinished or still running."""
    plan, version = read_plan(Path(folder))
    board = Scoreboard(plan, version)
    for batch in GamesFile(Path(folder, GAMES), plan).batches():
        board.add(batch)
    return board.results()


def replay(folder: StrPath, game: int) -> AnyGame:
    """The `Game` with this number, from 0, as it ended or was forfeited. No user's bot is run."""
    plan, version = read_plan(Path(folder))
    game = whole_number("game", game, 0, MOST_GAMES)
    batch = GamesFile(Path(folder, GAMES), plan).game(game)
    if batch is None:
        raise OptionError(msg("{} does not hold game {}; the first is game 0", folder, game))
    seed, scores = int(batch.rows["seed"][0]), tuple(batch.rows["score"][0].tolist())
    failure = msg(
        "game {} of {} does not replay; it was played by Movewright {}", game, folder, version
    )
    try:
        moves = batch.moves[game] if batch.moves else _play_again(plan, game, seed)
        replayed = named_game(plan, game, seed, moves)
    except MovewrightError as error:
        raise OptionError(msg("{} ({})", failure, error)) from error
    if replayed.scores != scores:
        raise OptionError(failure)
    return replayed


def _play_again(plan: Plan, game: int, seed: int) -> list[str]:
    seated = [plan.entrants[entrant] for entrant in seating_of(plan, game)]
    setup = plan.setup
    # Reading a folder must never run code that the folder names.
    if not all(entrant.spec and setup.native_bot(entrant.spec) for entrant in seated):
        raise OptionError(msg("its moves are missing"))
    return list(GameLoop(setup, seated, plan.move_time).play(seed, range(len(seated))).moves)


def _hire(plan: Plan, runner: BatchRunner, jobs: int, scheduler: str | None) -> WorkerPool:
    if scheduler is None:
        return LocalPool(runner, jobs)
    from movewright.tournament.running.cluster import ClusterPool

    runner.rest()
    return ClusterPool(plan, scheduler)


def _reporter(
    progress: Callable[[Progress], object] | None, board: Scoreboard, pool: WorkerPool, total: int
) -> Callable[[], None]:
    first, began, due = board.tally.games, monotonic(), 0.0

    def report() -> None:
        nonlocal due
        games, now = board.tally.games, monotonic()
        if progress and (now >= due or games == total):
            due = now + _SECONDS_A_REPORT
            left = (now - began) * (total - games) / (games - first) if games > first else None
            progress(Progress(games, total, left, board.win_rates(), pool.jobs))

    return report
