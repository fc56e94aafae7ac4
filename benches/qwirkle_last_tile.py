"""Hints and proofs with one tile in the bag, in close games of two.

A play's true chance is the mean of its endgames, which `solve` proves one by one. A game is close
if a quick hint gives its mover 10 to 90%.
"""

from collections import Counter
from itertools import islice
from statistics import fmean
from time import perf_counter

import harness
from movewright import qwirkle

NEAR = 0.03


def is_close(position: qwirkle.Position) -> bool:
    return 0.1 < (qwirkle.hint(position, rollouts=500, top=1)[0].win or 0) < 0.9


def true_chance(position: qwirkle.Position, play: qwirkle.Move) -> float:
    wins, seed = dict[str, float](), 0
    while wins.keys() != set(position.unseen):
        game, seed = position.sample(seed), seed + 1
        [drawn] = Counter(position.unseen) - Counter(game.view(1 - position.seat).hand)
        if drawn not in wins:
            game.play(play)
            reply = qwirkle.solve(game.view(1 - position.seat), seconds=600)
            harness.check(reply.exact, "an endgame is proven")
            wins[drawn] = (1 + (reply.spread < 0) - (reply.spread > 0)) / 2
    return fmean(wins[tile] for tile in position.unseen)


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("--positions", type=harness.count, default=40)
    parser.add_argument("--seconds", type=harness.duration, default=10.0, help="for a proof")
    options = parser.parse_args()

    close = filter(is_close, harness.last_turns("fast", 1, options.first_seed))
    misses, proofs, times = [], [], []
    for position in islice(close, options.positions):
        plays = [entry for entry in qwirkle.hint(position) if entry.move.kind == "play"]
        misses.append([abs((each.win or 0) - true_chance(position, each.move)) for each in plays])
        for entry, miss in zip(plays, misses[-1], strict=True):
            harness.check(miss < 1e-9 or not entry.win_is_exact, f"{entry} is exact")
        start = perf_counter()
        proofs.append([qwirkle.solve(position, seconds=options.seconds).is_best])
        times.append(perf_counter() - start)

    near = harness.share_of([[miss <= NEAR for miss in each] for each in misses])
    print(f"{len(misses)} positions and {sum(map(len, misses))} plays, with 95% intervals")
    print(
        f"a hint's chance within {NEAR:.0%}: {near:.1%}; at worst {max(map(max, misses)):.1%} out"
    )
    print(f"the best play proven within {options.seconds:g} s: {harness.share_of(proofs):.1%}")
    print(f"seconds: median (quartiles) {harness.median_of(times):.2f}")


if __name__ == "__main__":
    harness.run(main)
