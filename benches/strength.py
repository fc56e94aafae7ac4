"""How often a bot beats its opponents, in any game.

Each deal is replayed with the bot on every side, and its replays count as one sample. A draw is
a share of a win. The spread is the score of the bot's side less the best other side's. With several
jobs, give a searching bot one thread: expert:seconds=0.01,threads=1
"""

from collections.abc import Sequence
from functools import partial
from math import ceil
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

import harness
from movewright.core.registry import GAMES


class Outcome(NamedTuple):
    win: float
    spread: int


def play_deal(name: str, entrants: Sequence[str], players: int, seed: int) -> list[Outcome]:
    """The outcomes of the first entrant, one for each side."""
    library = harness.library_of(name)
    sides = library.Game(players=players, seed=seed).sides
    outcomes = []
    for ours, our_seats in enumerate(sides):
        spec_by_seat = {
            seat: entrants[(side - ours) % len(sides)]
            for side, seats in enumerate(sides)
            for seat in seats
        }
        game = harness.play_game(library, [spec_by_seat[seat] for seat in range(players)], seed)
        # Each seat of a team has the whole team's score.
        totals = [game.scores[seats[0]] for seats in sides]
        our_total = totals.pop(ours)
        outcomes.append(Outcome(harness.win_share(game, our_seats[0]), our_total - max(totals)))
    return outcomes


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bot")
    parser.add_argument("opponents", nargs="+", metavar="opponent")
    parser.add_argument("--games", type=harness.count, default=1000, help="in all")
    parser.add_argument("--players", type=harness.count, help="for teams; by default, one a bot")
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    entrants = [options.bot, *options.opponents]
    players = options.players or len(entrants)
    sides = len(harness.library_of(options.game).Game(players=players, seed=0).sides)
    if sides != len(entrants):
        parser.error(f"{players} players make {sides} sides, but {len(entrants)} bots are named")

    seeds = harness.seeds_from(options.first_seed, ceil(options.games / sides))
    start = perf_counter()
    play = partial(play_deal, options.game, entrants, players)
    deals = harness.map_seeds(play, seeds, options.jobs)
    seconds = perf_counter() - start

    wins = harness.share_of([[outcome.win for outcome in deal] for deal in deals])
    spread = harness.mean_of([fmean(outcome.spread for outcome in deal) for deal in deals])
    print(f"{options.bot} against {', '.join(options.opponents)}, with 95% intervals")
    print(f"{len(seeds) * sides:,} games on seeds {seeds[0]} to {seeds[-1]}, in {seconds:.1f} s")
    print(f"wins: {wins:.1%}")
    print(f"spread: {spread:+.1f}")


if __name__ == "__main__":
    harness.run(main)
