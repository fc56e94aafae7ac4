"""The other end of `speedup.py`. It uses only what every commit exports."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from time import perf_counter

from movewright import qwirkle

Work = Callable[[], object]


def games(game: str, bot: str, count: int, seed: int) -> Work:
    simulate = import_module(f"movewright.{game}").simulate
    simulate([bot, bot], 1, 0, threads=1)
    return lambda: len(simulate([bot, bot], count, seed, threads=1))


class First:
    def choose(self, position: qwirkle.Position) -> qwirkle.Move:
        return position.moves()[0]


def tournament(count: int, seed: int) -> Work:
    from movewright.tournament import run

    # Commits may deal other games from one seed, but `First` is `greedy`, so every pair is level.
    bots = [First, "greedy"]
    return lambda: run("qwirkle", bots, games=count, seed=seed, jobs=1).bots[0].win_rate


def endgames(texts: list[str]) -> Work:
    positions = [*map(qwirkle.Position.parse, texts)]
    solutions = (qwirkle.solve(each, seconds=60, threads=1) for each in positions)
    return lambda: [(solution.exact, solution.spread) for solution in solutions]


def sample(texts: list[str], count: int) -> Work:
    positions = [*map(qwirkle.Position.parse, texts)]
    return lambda: sum(bool(each.sample(seed)) for each in positions for seed in range(count))


def copy(texts: list[str], count: int) -> Work:
    dealt = [qwirkle.Position.parse(text).sample(0) for text in texts]
    return lambda: sum(bool(game.copy()) for game in dealt for _ in range(count))


if __name__ == "__main__":
    work = globals()[sys.argv[1]](*json.load(sys.stdin))
    start, answer = perf_counter(), work()
    print(json.dumps([perf_counter() - start, answer]))
