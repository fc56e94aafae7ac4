"""A tournament's games a second on Dask workers on this machine, beside as many local jobs.

Both write their results. The cluster is running before the clock starts; connecting is timed.
"""

from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import harness
from loopback_cluster import loopback_cluster
from movewright import tournament
from movewright.core.registry import ENGINE_GAMES

TRIAL_SHARE = 1 / 20


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES, nargs="?", default="qwirkle")
    parser.add_argument("--bots", nargs="+", default=["greedy", "greedy"])
    parser.add_argument("--seconds", type=harness.duration, default=60, help="of the local run")
    parser.add_argument("--workers", type=harness.count, default=2)
    options = parser.parse_args()

    def play(games: int, **where: Any) -> tuple[float, object]:
        """The seconds, and the figures that do not depend on the clock."""
        with TemporaryDirectory() as out:
            start = perf_counter()
            results = tournament.run(
                options.game, options.bots, games=games, seed=options.first_seed, out=out, **where
            )
            seconds = perf_counter() - start
        return seconds, [bot._replace(seconds_per_move=None) for bot in results.bots]

    games = 2
    play(games, jobs=options.workers)  # The first tournament pays for its imports.
    while (trial := play(games, jobs=options.workers)[0]) < options.seconds * TRIAL_SHARE:
        games *= 2
    games = max(1, round(games * options.seconds / trial))

    local, expected = play(games, jobs=options.workers)
    with loopback_cluster(options.workers) as address:
        dask, found = play(games, scheduler=address)
    harness.check(found == expected, "the cluster's results are the local ones")

    print(f"{games:,} games on {options.workers} jobs or workers")
    for name, seconds in ("local", local), ("Dask", dask):
        print(f"{name}: {seconds:.1f} s, {games / seconds:,.0f} games/s")
    print(f"Dask to local: {local / dask:.2f}")


if __name__ == "__main__":
    harness.run(main)
