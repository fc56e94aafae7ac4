"""The peak resident memory of a long Qwirkle hint and of long solves, each in a new process.

Most endgames are soon proven, so those with the most plays are solved in turn until the time is up.
"""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from time import perf_counter

import harness
from movewright import qwirkle
from qwirkle_endgames import timed_solve

# Given a seed, seconds and threads, it says what it did.
Task = Callable[[int, float, int | None], str]

ENDGAMES_TO_CHOOSE_FROM = 300


def idle(seed: int, seconds: float, threads: int | None) -> str:
    return "Python and the package"


def long_hint(seed: int, seconds: float, threads: int | None) -> str:
    game = qwirkle.Game(players=2, seed=seed)
    positions = list(harness.positions_of(game, qwirkle, ["fast", "fast"]))
    position = positions[len(positions) // 2]
    start = perf_counter()
    best = qwirkle.hint(position, seconds=seconds, seed=0, threads=threads)[0]
    harness.check(best.move in position.moves() and best.win is not None, f"{best} was searched")
    return f"a hint of {perf_counter() - start:.1f} s"


def breadth(position: qwirkle.Position) -> int:
    game = position.sample(seed=0)
    game.play(position.moves()[-1])
    return len(position.moves()) * len(game.moves())


def long_solves(seed: int, seconds: float, threads: int | None) -> str:
    positions = islice(harness.last_turns("fast", 0, seed), ENDGAMES_TO_CHOOSE_FROM)
    times: list[float] = []
    for position in sorted(positions, key=breadth, reverse=True):
        if sum(times) >= seconds:
            break
        times.append(timed_solve(position, seconds, threads)[1])
    return f"{len(times)} solves, the longest of {max(times):.1f} s"


def measure(task: Task, seed: int, seconds: float, threads: int | None) -> str:
    done = task(seed, seconds, threads)
    unit = 1 if sys.platform == "darwin" else 1024
    return f"{done}: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB"


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("--seconds", type=harness.duration, default=30.0, help="of each search")
    parser.add_argument("--threads", type=harness.count, help="by default, all cores")
    options = parser.parse_args()

    for task in (idle, long_hint, long_solves):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            job = process.submit(
                measure, task, options.first_seed, options.seconds, options.threads
            )
            print(job.result())


if __name__ == "__main__":
    harness.run(main)
