"""A hint's rollouts a second on several threads and on one, in any game.

Each round times both on the middle position of a new game, and checks that they advise alike.
"""

from time import perf_counter

import harness
from movewright.core.registry import ENGINE_GAMES


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("--rollouts", type=harness.count, default=50_000, help="of each hint")
    parser.add_argument("--rounds", type=harness.count, default=11)
    parser.add_argument("--threads", type=harness.count, default=2)
    options = parser.parse_args()
    if options.threads == 1:
        parser.error("one thread is always timed; give --threads 2 or more")

    library = harness.library_of(options.game)
    order = [1, options.threads]
    rates: dict[int, list[float]] = {threads: [] for threads in order}
    for seed in harness.seeds_from(options.first_seed, options.rounds):
        game = library.Game(players=2, seed=seed)
        positions = list(harness.positions_of(game, library, ["fast", "fast"]))
        position = positions[len(positions) // 2]
        hints = []
        for threads in order:
            start = perf_counter()
            hints.append(library.hint(position, rollouts=options.rollouts, seed=0, threads=threads))
            rates[threads].append(options.rollouts / (perf_counter() - start))
        harness.check(hints[0] == hints[1], f"threads do not change the advice on seed {seed}")
        order.reverse()

    print(f"Medians (quartiles) of {options.rounds} hints of {options.rollouts:,} rollouts")
    for threads, samples in rates.items():
        print(f"threads={threads}: {harness.median_of(samples):,.0f} rollouts/s")
    ratios = [many / one for one, many in zip(*rates.values(), strict=True)]
    print(f"ratio: {harness.median_of(ratios):.2f}")


if __name__ == "__main__":
    harness.run(main)
