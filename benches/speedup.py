"""How fast a piece of work is beside the same work in an earlier commit.

Both commits get the same inputs on one core, take turns, and must give the same answers. All
but `games` are Qwirkle's, and `tournament` is one between a bot in Python and `greedy`.
"""

import json
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import commits
import harness
from movewright import qwirkle
from movewright.core.registry import ENGINE_GAMES


def inputs_of(options: Namespace) -> Iterator[list[object]]:
    """The arguments of each round."""
    for seed in range(options.first_seed, sys.maxsize, options.size):
        if options.work == "games":
            yield [options.game, options.bot, options.size, seed]
        elif options.work == "tournament":
            yield [options.size, seed]
        elif options.work == "endgames":
            yield [[*map(str, islice(harness.last_turns("fast", 0, seed), options.size))]]
        else:
            game = qwirkle.Game(seed=seed)
            turns = harness.positions_of(game, qwirkle, ["greedy", "greedy"])
            yield [[*map(str, turns)], options.size]


def timed(python: Path | str, work: str, inputs: list[object]) -> tuple[float, object]:
    command = [python, "-I", Path(__file__).with_name("workloads.py"), work]
    seconds, answer = json.loads(
        subprocess.check_output(command, input=json.dumps(inputs).encode())
    )
    return seconds, answer


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("work", choices=["games", "tournament", "endgames", "sample", "copy"])
    parser.add_argument("commit")
    parser.add_argument("--game", choices=ENGINE_GAMES, default="qwirkle", help="for games")
    parser.add_argument("--bot", default="fast", help="plays both seats of the games")
    parser.add_argument("--size", type=harness.count, default=500, help="of a round")
    parser.add_argument("--rounds", type=harness.count, default=15)
    options = parser.parse_args()

    pythons = (sys.executable, commits.python_of(options.commit))
    core, rounds = harness.pin_to_core(None), []
    for inputs in islice(inputs_of(options), options.rounds):
        (ours, answer), (theirs, other) = (timed(each, options.work, inputs) for each in pythons)
        harness.check(answer == other, f"both commits answer {answer}, and not {other}")
        rounds.append((ours, theirs))
    ours, theirs = map(sum, zip(*rounds, strict=True))
    ratios = harness.median_of([one / other for one, other in rounds])
    print(f"{options.work}, {options.rounds} rounds of {options.size} on {core}")
    print(f"in all: {ours:.2f} s, and {theirs:.2f} s in {options.commit}: {theirs / ours:.2f} to 1")
    print(f"time beside {options.commit}'s, median (quartiles): {ratios:.3f}")


if __name__ == "__main__":
    harness.run(main)
