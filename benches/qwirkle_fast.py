"""Qwirkle's `fast` against `greedy`, wholly in Rust on one core: games a second, and wins.

Each deal is played from both seats, and counts as one sample.
"""

from math import ceil
from typing import Final

import harness
from movewright import _engine, qwirkle

SEATINGS: Final = [["fast", "greedy"], ["greedy", "fast"]]


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("--games", type=harness.count, default=20_000, help="in all")
    parser.add_argument("--core", type=int, help="by default, the last")
    options = parser.parse_args()

    core = harness.pin_to_core(options.core)
    seeds = harness.seeds_from(options.first_seed, ceil(options.games / 2))
    seconds = 0.0
    spreads_by_seat = []
    for seat, policies in enumerate(SEATINGS):
        scores, spent = harness.timed_simulation(qwirkle, policies, seeds)
        seconds += spent
        spreads_by_seat.append([game[seat] - game[1 - seat] for game in scores])

    deals = list(zip(*spreads_by_seat, strict=True))
    wins = [[(spread > 0) + (spread == 0) / 2 for spread in deal] for deal in deals]
    print(f"fast against greedy, with 95% intervals; {core}, {_engine.simd()}")
    print(f"{2 * len(seeds):,} games at {2 * len(seeds) / seconds:,.0f} games/s")
    print(f"wins: {harness.share_of(wins):.1%}")
    print(f"spread: {harness.mean_of([sum(deal) / 2 for deal in deals]):+.1f}")


if __name__ == "__main__":
    harness.run(main)
