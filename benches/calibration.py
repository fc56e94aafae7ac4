"""Whether a hint's chance to win comes true, in any game.

One bot takes every seat, and at some turns, picked at random, a hint is asked for. The chances are
grouped by tenths, and compared with how those games ended. The turns of a game share one ending,
so a game counts as one sample.
"""

from argparse import Namespace
from functools import partial
from statistics import fmean
from typing import NamedTuple

import harness
from movewright._engine import derive_seed
from movewright.core.registry import ENGINE_GAMES

TENTHS = 10


class Forecast(NamedTuple):
    chance: float
    outcome: float

    @property
    def tenth(self) -> int:
        return min(int(self.chance * TENTHS), TENTHS - 1)


def forecasts_of(options: Namespace, seed: int) -> list[Forecast]:
    library = harness.library_of(options.game)
    game = library.Game(players=options.players, seed=seed)
    chances: list[tuple[int, float]] = []
    positions = harness.positions_of(game, library, [options.bot] * options.players)
    for turn, position in enumerate(positions):
        hint_seed = derive_seed(seed, "calibration", turn)
        if hint_seed % options.every == 0:
            best = library.hint(position, rollouts=options.rollouts, seed=hint_seed, threads=1)[0]
            harness.check(0 <= best.win <= 1, f"{best} has a chance to win")
            chances.append((position.seat, best.win))
    return [Forecast(chance, harness.win_share(game, seat)) for seat, chance in chances]


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("--games", type=harness.count, default=1000)
    parser.add_argument("--rollouts", type=harness.count, default=8000, help="of each hint")
    parser.add_argument("--every", type=harness.count, default=25, help="turns a hint, on average")
    parser.add_argument("--bot", default="expert:rollouts=100,threads=1", help="plays the games")
    parser.add_argument("--players", type=harness.count, default=2)
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    play = partial(forecasts_of, options)
    seeds = harness.seeds_from(options.first_seed, options.games)
    games = harness.map_seeds(play, seeds, options.jobs)

    print(f"{options.games:,} games of {options.players}, {options.rollouts:,} rollouts a hint")
    print(f"{'tenth':>8}{'hints':>8}{'games':>7}{'printed':>9}{'gap':>7}  won (95% interval)")
    gaps = []
    for tenth in range(TENTHS):
        label = f"{10 * tenth}-{10 * tenth + 10}%"
        groups = [[turn for turn in game if turn.tenth == tenth] for game in games]
        groups = [group for group in groups if group]
        row = f"{label:>8}{sum(map(len, groups)):>8}{len(groups):>7}"
        if groups:
            printed = fmean(turn.chance for group in groups for turn in group)
            won = harness.share_of([[turn.outcome for turn in group] for group in groups])
            gaps.append(100 * (won.value - printed))
            row += f"{printed:>9.1%}{gaps[-1]:>+7.1f}  {won:.1%}"
        print(row)
    print(f"largest gap: {max(map(abs, gaps)):.1f} points")


if __name__ == "__main__":
    harness.run(main)
