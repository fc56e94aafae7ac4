"""How long a built-in bot takes beside the same bot of an earlier commit, wholly in Rust.

Both play the same deals against themselves on one core, in alternating rounds.
"""

import subprocess
import sys
from pathlib import Path

import commits
import harness
from movewright.core.registry import ENGINE_GAMES

PROGRAM = """
import importlib, sys, time
game, bot, games, seed = sys.argv[1:]
simulate = importlib.import_module(f"movewright.{game}").simulate
simulate([bot, bot], 1, 0, threads=1)
start = time.process_time()
scores = simulate([bot, bot], int(games), int(seed), threads=1)
print((time.process_time() - start) / len(scores))
"""


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("bot")
    parser.add_argument("commit")
    parser.add_argument("--games", type=harness.count, default=500, help="in a round")
    parser.add_argument("--rounds", type=harness.count, default=15)
    options = parser.parse_args()

    def seconds(python: Path | str, seed: int) -> float:
        arguments = map(str, (options.game, options.bot, options.games, seed))
        return float(subprocess.check_output([python, "-c", PROGRAM, *arguments]))

    theirs, core = commits.python_of(options.commit), harness.pin_to_core(None)
    seeds = [options.first_seed + options.games * index for index in range(options.rounds)]
    rounds = [(seconds(sys.executable, seed), seconds(theirs, seed)) for seed in seeds]
    print(f"{options.bot}, {options.rounds} rounds on {core}: medians, with quartiles")
    print(f"ms a game: {harness.median_of([1000 * ours for ours, _ in rounds]):.2f}")
    print(f"times {options.commit}'s: {harness.median_of([a / b for a, b in rounds]):.2f}")


if __name__ == "__main__":
    harness.run(main)
