"""Two-player greedy Qwirkle games a second on one core, beside other programs.

Each COMMAND is run with a number of games as its last argument, and must print `N games/s`.
The programs take short turns, and a ratio is taken within each round, so that a machine whose
speed drifts treats them alike.
"""

import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from functools import partial

import harness
from movewright import _engine, qwirkle

RATE = re.compile(r"(\d[\d,]*(?:\.\d+)?) games/s")
TRIAL_GAMES = 100


def our_rate(first_seed: int, games: int) -> float:
    seeds = harness.seeds_from(first_seed, games)
    _, seconds = harness.timed_simulation(qwirkle, ["greedy", "greedy"], seeds)
    return games / seconds


def their_rate(command: str, games: int) -> float:
    try:
        output = subprocess.check_output([*shlex.split(command), str(games)], text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot run {command!r}: {error}")
    found = RATE.search(output)
    if found is None:
        sys.exit(f"{command!r} did not print 'N games/s', but {output[:200]!r}")
    return float(found[1].replace(",", ""))


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("commands", nargs="*", metavar="COMMAND")
    parser.add_argument("--rounds", type=harness.count, default=21)
    parser.add_argument("--seconds", type=harness.duration, default=0.5, help="of one turn")
    parser.add_argument("--core", type=int, help="by default, the last")
    options = parser.parse_args()

    core = harness.pin_to_core(options.core)
    programs: list[Callable[[int], float]] = [partial(our_rate, options.first_seed)]
    programs += [partial(their_rate, command) for command in options.commands]
    games = [max(1, round(program(TRIAL_GAMES) * options.seconds)) for program in programs]
    rates: list[list[float]] = [[] for _ in programs]
    order = list(range(len(programs)))
    for _ in range(options.rounds):
        for index in order:
            rates[index].append(programs[index](games[index]))
        order.reverse()

    print(f"Medians (quartiles) of {options.rounds} rounds; {core}, {_engine.simd()}")
    print(f"movewright: {harness.median_of(rates[0]):,.0f} games/s")
    for command, theirs in zip(options.commands, rates[1:], strict=True):
        ratios = [ours / other for ours, other in zip(rates[0], theirs, strict=True)]
        print(f"{command}: {harness.median_of(theirs):,.0f} games/s")
        print(f"  movewright is {harness.median_of(ratios):.2f} times as fast")


if __name__ == "__main__":
    harness.run(main)
