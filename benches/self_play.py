"""The rate at which self-play writes a data set, as a share of that of bare games."""

import resource
from tempfile import TemporaryDirectory
from time import perf_counter

import harness
from movewright import rl
from movewright.core.registry import ENGINE_GAMES


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("--games", type=harness.count, default=1000)
    parser.add_argument("--rounds", type=harness.count, default=5)
    options = parser.parse_args()

    core, shares = harness.pin_to_core(None), []
    library, seeds = (
        harness.library_of(options.game),
        harness.seeds_from(options.first_seed, options.games),
    )
    for _ in range(options.rounds):
        scores, bare = harness.timed_simulation(library, ["fast"] * 2, seeds)
        with TemporaryDirectory() as folder:
            start = perf_counter()
            data = rl.self_play(options.game, "fast", len(seeds), folder, seed=seeds[0], threads=1)
            shares.append(bare / (perf_counter() - start))
            row, size = next(iter(data))[0], sum(path.stat().st_size for path in data.paths)
            lead = scores[0][row["seat"]] - scores[0][1 - row["seat"]]
            harness.check(row["spread"] == lead, "the first game ends as a bare one does")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"{harness.median_of(shares):.2f} of the rate of bare games, on {core}")
    print(f"{size / len(seeds) / 1000:.0f} kB a game; a peak of {peak:.0f} MB")


if __name__ == "__main__":
    harness.run(main)
