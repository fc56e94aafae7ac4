"""A tournament's games a second, results written, beside the bare engine's and on more cores.

The three take turns, and ratios are taken within each round, so that a machine whose speed drifts
treats them alike. Each is kept to as many cores as it has jobs, book-keeping included.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from time import perf_counter

import harness
from movewright import tournament
from movewright.core.play.protocols import POLICIES
from movewright.core.registry import ENGINE_GAMES


def bare_rate(game: str, bots: list[str], games: int, seed: int) -> float:
    library = harness.library_of(game)
    _, seconds = harness.timed_simulation(library, bots, harness.seeds_from(seed, games))
    return games / seconds


def tournament_rate(game: str, bots: list[str], games: int, jobs: int, seed: int) -> float:
    with TemporaryDirectory() as out:
        start = perf_counter()
        results = tournament.run(
            game, bots, games=games, players=len(bots), seed=seed, jobs=jobs, out=out
        )
        seconds = perf_counter() - start
        harness.check(results.games == games, "every game is played")
        harness.check(tournament.load(out) == results, "the folder holds the same results")
    return games / seconds


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES, nargs="?", default="qwirkle")
    parser.add_argument("--bots", choices=POLICIES, nargs="+", default=["greedy", "greedy"])
    parser.add_argument("--games", type=harness.count, default=100_000, help="of one turn")
    parser.add_argument("--rounds", type=harness.count, default=7)
    parser.add_argument("--cores", type=harness.count, default=2)
    options = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []

    match = options.game, options.bots, options.games
    programs: list[tuple[str, int, Callable[[int], float]]] = [
        ("bare engine", 1, partial(bare_rate, *match)),
        ("tournament", 1, partial(tournament_rate, *match, 1)),
        ("tournament", options.cores, partial(tournament_rate, *match, options.cores)),
    ]
    # The first tournament pays for its imports.
    tournament_rate(options.game, options.bots, 1, 1, options.first_seed)
    rates: list[list[float]] = [[] for _ in programs]
    order = list(range(len(programs)))
    for seed in harness.seeds_from(options.first_seed, options.rounds):
        for index in order:
            _, jobs, program = programs[index]
            if cores:
                os.sched_setaffinity(0, cores[-jobs:])
            rates[index].append(program(seed))
        order.reverse()

    print(f"Medians (quartiles) of {options.rounds} runs of {options.games:,} games")
    for (name, jobs, _), samples in zip(programs, rates, strict=True):
        print(f"{name}, cores={jobs}: {harness.median_of(samples):,.0f} games/s")
    for index, name in enumerate(["tournament to bare engine", "more cores to one"]):
        ratios = [new / old for old, new in zip(rates[index], rates[index + 1], strict=True)]
        print(f"{name}: {harness.median_of(ratios):.2f}")


if __name__ == "__main__":
    harness.run(main)
