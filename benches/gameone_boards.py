"""How often GameOne's `fast` beats `greedy` on random boards, which it was not fitted on.

Each deal has a board of its own and is replayed with the colours changed; the two games count as
one sample. A draw is half a win.
"""

from functools import partial
from math import ceil
from random import Random
from time import perf_counter

import harness
from random_boards import ROW_SHAPES, SIZES, paired_wins, random_layout


def play_deal(players: int, squares: int | None, rows: str, seed: int) -> tuple[float, float]:
    layout = random_layout(Random(seed), squares, rows)
    (wins,) = paired_wins("fast", "greedy", layout, players, harness.seeds_from(seed, 1))
    return wins


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("--games", type=harness.count, default=10_000, help="in all")
    parser.add_argument("--players", type=int, choices=[2, 4], default=2)
    parser.add_argument(
        "--squares", type=int, choices=SIZES, metavar="24..128", help="by default, any number"
    )
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    seeds = harness.seeds_from(options.first_seed, ceil(options.games / 2))
    shapes = len(ROW_SHAPES)
    start = perf_counter()
    deals_by_rows = {
        rows: harness.map_seeds(
            partial(play_deal, options.players, options.squares, rows), share, options.jobs
        )
        for index, rows in enumerate(ROW_SHAPES)
        if (share := seeds[index::shapes])
    }
    seconds = perf_counter() - start

    every_deal = [deal for deals in deals_by_rows.values() for deal in deals]
    print(f"fast against greedy, {options.players} players, with 95% intervals")
    print(f"{2 * len(seeds):,} games on seeds {seeds[0]} to {seeds[-1]}, in {seconds:.1f} s")
    print(f"wins: {harness.share_of(every_deal):.1%}")
    for rows, deals in deals_by_rows.items():
        print(f"  with {rows} home rows: {harness.share_of(deals):.1%}")


if __name__ == "__main__":
    harness.run(main)
