"""The share of two-player Qwirkle endgames that `solve` proves in time.

An endgame is the first turn with an empty bag in a game of self-play. Each is solved once, under
the longest limit, and a proven line is replayed to its spread.
"""

from itertools import islice
from time import perf_counter

import harness
from movewright import qwirkle


def timed_solve(
    position: qwirkle.Position, limit: float, threads: int | None
) -> tuple[bool, float]:
    """Whether the endgame was proven, and the seconds spent."""
    start = perf_counter()
    solution = qwirkle.solve(position, seconds=limit, threads=threads)
    seconds = perf_counter() - start

    game = position.sample(seed=0)
    for move in solution.line:
        game.play(move)
    spread = game.scores[position.seat] - game.scores[1 - position.seat]
    is_borne_out = game.is_over and spread == solution.spread
    harness.check(is_borne_out or not solution.exact, f"{solution} replays from\n{position}")
    return solution.exact, seconds


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("--endgames", type=harness.count, default=500)
    parser.add_argument("--seconds", type=harness.duration, nargs="+", default=[1.0, 10.0])
    parser.add_argument("--threads", type=harness.count, help="by default, all cores")
    parser.add_argument("--bot", default="fast", help="plays up to the endgame (default fast)")
    options = parser.parse_args()

    positions = islice(harness.last_turns(options.bot, 0, options.first_seed), options.endgames)
    solves = [timed_solve(each, max(options.seconds), options.threads) for each in positions]

    threads = options.threads or "all"
    print(f"{len(solves):,} endgames of {options.bot}, threads={threads}, with 95% intervals")
    for limit in sorted(options.seconds):
        proven = [[is_exact and seconds <= limit] for is_exact, seconds in solves]
        print(f"proven within {limit:g} s: {harness.share_of(proven):.1%}")
    times = [seconds for _, seconds in solves]
    print(f"seconds: median (quartiles) {harness.median_of(times):.3f}, longest {max(times):.3f}")


if __name__ == "__main__":
    harness.run(main)
