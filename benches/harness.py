"""What the benchmark programs share: arguments, checks, games and intervals."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from importlib import import_module
from itertools import islice
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, median, quantiles, stdev
from time import perf_counter
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

import numpy as np

from movewright import MovewrightError, _engine, qwirkle
from movewright.core.bulk.arena import Setup
from movewright.core.registry import GAMES
from movewright.core.search.bot_specs import start_bot

Result = TypeVar("Result")

CHECKOUT = Path(__file__).resolve().parent.parent
Z_95 = NormalDist().inv_cdf(0.975)
GAMES_REPLAYED = 3
GROUPS_TO_TRUST_A_VARIANCE = 30


class Estimate(NamedTuple):
    """A value, and the ends of its interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


class Outcome(NamedTuple):
    """A side's share of the win and its spread, or a difference in them."""

    win: float
    spread: float


def run(main: Callable[[], None]) -> None:
    if _engine.BUILD_PROFILE != "release":
        sys.exit("the extension is a debug build, whose times mean nothing; run scripts/setup")
    try:
        main()
    except MovewrightError as error:
        sys.exit(str(error))


def check(holds: bool, claim: str) -> None:
    """Unlike `assert`, this survives `python -O`."""
    if not holds:
        sys.exit(f"wrong answer: expected that {claim}")


def new_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--first-seed", type=int, default=0, help="of the first deal (default 0)")
    return parser


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def duration(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError("must be a number of seconds above 0")
    return float(text)


def seeds_from(first: int, number: int) -> range:
    return range(first, first + number)


def library_of(game: str) -> ModuleType:
    return import_module(GAMES[game].package)


def pin_to_core(core: int | None) -> str:
    """Keep this process and its children on one core, and say which."""
    if sys.platform != "linux":
        return "not pinned"
    allowed = os.sched_getaffinity(0)
    core = max(allowed) if core is None else core
    if core not in allowed:
        sys.exit(f"there is no core {core}; choose from {sorted(allowed)}")
    os.sched_setaffinity(0, {core})
    return f"core {core}"


def map_seeds(function: Callable[[int], Result], seeds: range, jobs: int) -> list[Result]:
    """Results in the order of the seeds, however many processes share the work."""
    if jobs == 1:
        return [function(seed) for seed in seeds]
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(function, seeds, chunksize=1 + len(seeds) // (jobs * 100)))


def started_bots(game: Any, library: ModuleType, specs: Mapping[int, str]) -> dict[int, Any]:
    """A new bot for each of some seats."""
    bots = {seat: library.bot(spec) for seat, spec in specs.items()}
    for seat, bot in bots.items():
        start_bot(bot, seat=seat, game_seed=game.seed, move_time=None)
    return bots


def positions_of(game: Any, library: ModuleType, specs: Sequence[str]) -> Iterator[Any]:
    """Play `game` with a new bot in each seat, showing each position before it is moved from."""
    bots = started_bots(game, library, dict(enumerate(specs)))
    while not game.is_over:
        position = game.view(game.to_move)
        yield position
        game.play(bots[position.seat].choose(position))


def last_turns(bot: str, bag_size: int, first_seed: int) -> Iterator[qwirkle.Position]:
    """Of each two-player game of Qwirkle that has one, the first turn with a bag of that size."""
    for seed in range(first_seed, sys.maxsize):
        positions = positions_of(qwirkle.Game(players=2, seed=seed), qwirkle, [bot, bot])
        yield from islice((position for position in positions if position.bag_size == bag_size), 1)


def play_game(library: ModuleType, specs: Sequence[str], seed: int) -> Any:
    game = library.Game(players=len(specs), seed=seed)
    for _ in positions_of(game, library, specs):
        pass
    return game


def timed_simulation(
    library: ModuleType, policies: Sequence[str], seeds: range
) -> tuple[list[list[int]], float]:
    """Each game's scores, and the seconds on one thread. The first few are checked."""
    simulate = library.simulate
    start = perf_counter()
    scores = simulate(policies, len(seeds), seeds.start, threads=1)
    seconds = perf_counter() - start
    check(len(scores) == len(seeds), "every game has its scores")
    for seed, simulated in zip(seeds[:GAMES_REPLAYED], scores.tolist(), strict=False):
        played = list(play_game(library, policies, seed).scores)
        check(simulated == played, f"seed {seed} ends {played}, not {simulated}")
    return scores.tolist(), seconds


def win_share(game: Any, seat: int) -> float:
    """1 for a win by the side of `seat`, split evenly among sides that draw."""
    winning_sides = [side for side in game.sides if side[0] in game.winners]
    return (seat in game.winners) / len(winning_sides)


def outcome_of(game: Any, seat: int) -> Outcome:
    # Each seat of a team has the whole team's score.
    others = [game.scores[side[0]] for side in game.sides if seat not in side]
    return Outcome(win_share(game, seat), game.scores[seat] - max(others))


@cache
def arena_of(name: str, players: int) -> _engine.Arena:
    arena = Setup(name, players).new_arena()
    assert arena, "the game has an engine"
    return arena


def luck_from(name: str, game: Any, places: Sequence[int]) -> list[list[Outcome]]:
    """By turn and then by seat, the luck of the draws from that turn to the end."""
    by_turn = np.array(arena_of(name, game.players).luck(game.seed, places))
    to_the_end = by_turn[::-1].cumsum(axis=0)[::-1]
    return [[Outcome(*luck) for luck in seats] for seats in to_the_end.tolist()]


def mean_of(samples: Sequence[float]) -> Estimate:
    """With its 95% interval, by the normal approximation."""
    mean = fmean(samples)
    margin = Z_95 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else float("inf")
    return Estimate(mean, mean - margin, mean + margin)


def share_of(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of outcomes from 0 to 1 and its 95% interval, where only groups are independent.

    It is Wilson's interval for as many coin tosses as would vary this much, so it stays within
    0 and 1. Groups that are few or do not vary count as one toss each, lest it be too narrow.
    """
    outcomes = sum(map(len, groups))
    share = sum(map(sum, groups)) / outcomes
    squares = sum((sum(group) - share * len(group)) ** 2 for group in groups)
    tosses = float(len(groups))
    if squares > 1e-9 and len(groups) >= GROUPS_TO_TRUST_A_VARIANCE:
        variance = squares / outcomes**2 * len(groups) / (len(groups) - 1)
        tosses = share * (1 - share) / variance
    pull = Z_95**2 / tosses
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0.0, centre - margin), min(1.0, centre + margin))


def median_of(samples: Sequence[float]) -> Estimate:
    """With its quartiles."""
    if len(samples) == 1:
        return Estimate(samples[0], samples[0], samples[0])
    lower, _, upper = quantiles(samples, method="inclusive")
    return Estimate(median(samples), lower, upper)
