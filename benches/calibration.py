"""Whether a hint's chance to win comes true, in any game.

At some turns, picked at random, a hint is asked for and followed. A bot plays the others. The
chances are grouped by tenths, and compared with how those games ended, less the luck of the draws
that came after the hint. The turns of a game share one ending, so a game counts as one sample.
"""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import harness
from movewright._engine import derive_seed
from movewright.core.registry import ENGINE_GAMES

TENTHS = 10
LATE_BAG = 10


class Forecast(NamedTuple):
    chance: float
    outcome: float
    is_late: bool

    @property
    def tenth(self) -> int:
        return min(int(self.chance * TENTHS), TENTHS - 1)


def forecasts_of(options: Namespace, seed: int) -> list[Forecast]:
    library = harness.library_of(options.game)
    game = library.Game(players=options.players, seed=seed)
    bots = harness.started_bots(game, library, dict.fromkeys(range(game.players), options.bot))
    hints, places = [], list[int]()
    while not game.is_over:
        position, hint_seed = game.view(game.to_move), derive_seed(seed, "calibration", len(places))
        is_late = options.game == "qwirkle" and position.bag_size <= LATE_BAG
        if hint_seed % (options.late_every if is_late else options.every) == 0:
            effort = {"rollouts": options.rollouts, "seed": hint_seed, "threads": 1}
            best = library.hint(position, top=1, **effort)[0]
            harness.check(0 <= best.win <= 1, f"{best} has a chance to win")
            hints.append((len(places), position.seat, best.win, is_late))
            move = best.move
        else:
            move = bots[position.seat].choose(position)
        places.append(position.moves().index(move))
        game.play(move)
    luck = harness.luck_from(options.game, game, places)
    return [
        Forecast(chance, harness.win_share(game, seat) - luck[turn][seat].win, is_late)
        for turn, seat, chance, is_late in hints
    ]


def gap_row(label: str, games: Sequence[Sequence[Forecast]]) -> str:
    """Won less printed, in percentage points."""
    turns = [turn for game in games for turn in game]
    if not turns:
        return f"{label:>8}{0:>8}"
    gap = fmean(turn.outcome - turn.chance for turn in turns)
    squares = sum(sum(turn.outcome - turn.chance - gap for turn in game) ** 2 for game in games)
    margin, printed = harness.Z_95 * sqrt(squares) / len(turns), fmean(t.chance for t in turns)
    return f"{label:>8}{len(turns):>8}{printed:>9.1%}{100 * gap:>+7.1f} +/-{100 * margin:.1f}"


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("--games", type=harness.count, default=1000)
    parser.add_argument("--rollouts", type=harness.count, default=4000, help="of each hint")
    parser.add_argument("--every", type=harness.count, default=25, help="turns a hint, on average")
    parser.add_argument("--late-every", type=harness.count, default=5, help="late in Qwirkle")
    parser.add_argument("--bot", default="expert:rollouts=100,threads=1", help="plays the rest")
    parser.add_argument("--players", type=harness.count, default=2)
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    seeds = harness.seeds_from(options.first_seed, options.games)
    games = harness.map_seeds(partial(forecasts_of, options), seeds, options.jobs)

    print(f"{options.games:,} games of {options.players}, {options.rollouts:,} rollouts a hint")
    for is_late in sorted({turn.is_late for game in games for turn in game}):
        part = [[turn for turn in game if turn.is_late == is_late] for game in games]
        print(f"{'late' if is_late else 'tenth':>8}{'hints':>8}{'printed':>9}  won, less printed")
        for tenth in range(TENTHS):
            within = [[turn for turn in game if turn.tenth == tenth] for game in part]
            print(gap_row(f"{10 * tenth}-{10 * tenth + 10}%", within))
        print(gap_row("all", part))


if __name__ == "__main__":
    harness.run(main)
