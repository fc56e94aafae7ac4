"""How often a bot beats its opponents, in any game, and against any earlier commit.

Each deal is replayed with the bot on every side, and its replays count as one sample. A draw is
a share of a win. The spread is the score of the bot's side less the best other side's. With several
jobs, give a searching bot one thread: expert:seconds=0.01,threads=1
"""

from argparse import Namespace
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

import commits
import harness
from harness import Outcome
from movewright.core.registry import ENGINE_GAMES, GAMES
from random_boards import random_layout, toml_of


def play(
    options: Namespace, python: Path | None, game: Any, ours: int, board: str | None
) -> list[int]:
    """Plays the bot on side `ours`. If luck is wanted, returns the place of each move."""
    entrants = [options.bot, *options.opponents]
    specs = {
        seat: entrants[(side - ours) % len(entrants)]
        for side, seats in enumerate(game.sides)
        for seat in seats
    }
    theirs = {seat: specs.pop(seat) for seat in [*specs] if python and seat not in game.sides[ours]}
    bots = harness.started_bots(game, harness.library_of(options.game), specs)
    if python:
        commits.rival_of(python).start(options.game, game, theirs, board)
    places, untold = [], list[str]()
    while not game.is_over:
        position = game.view(game.to_move)
        if position.seat in bots:
            move = bots[position.seat].choose(position)
        else:
            move, untold = position.move(commits.rival_of(python).choose(untold)), []
        if options.luck:
            places.append(position.moves().index(move))
        untold.append(str(move))
        game.play(move)
    return places


def play_deal(options: Namespace, python: Path | None, seed: int) -> list[tuple[Outcome, Outcome]]:
    """For the bot on each side, its outcome and its luck."""
    library, outcomes = harness.library_of(options.game), []
    board = toml_of(random_layout(Random(seed))) if options.random_boards else None
    rules = {"board": library.Board.parse(board)} if board else {}
    for ours in range(1 + len(options.opponents)):
        game = library.Game(players=options.players, seed=seed, **rules)
        places, seat = play(options, python, game, ours, board), game.sides[ours][0]
        luck = harness.luck_from(options.game, game, places)[0][seat] if places else Outcome(0, 0)
        outcomes.append((harness.outcome_of(game, seat), luck))
    return outcomes


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bot")
    parser.add_argument("opponents", nargs="+", metavar="opponent")
    parser.add_argument("--commit", help="take the opponents from this commit")
    parser.add_argument("--luck", action="store_true", help="also give the result less its luck")
    parser.add_argument("--random-boards", action="store_true", help="GameOne's, one a deal")
    parser.add_argument("--games", type=harness.count, default=1000, help="in all")
    parser.add_argument("--players", type=harness.count, help="for teams; by default, one a bot")
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    entrants = 1 + len(options.opponents)
    options.players = options.players or entrants
    sides = len(harness.library_of(options.game).Game(players=options.players, seed=0).sides)
    if sides != entrants:
        parser.error(f"{options.players} players make {sides} sides, but {entrants} bots are named")
    if (options.luck or options.commit) and options.game not in ENGINE_GAMES:
        parser.error(f"--luck and --commit are for {', '.join(ENGINE_GAMES)}")
    if options.random_boards and (options.game != "gameone" or options.luck):
        parser.error("--random-boards is for gameone, without --luck")

    python = commits.python_of(options.commit) if options.commit else None
    seeds = harness.seeds_from(options.first_seed, ceil(options.games / sides))
    start = perf_counter()
    deals = harness.map_seeds(partial(play_deal, options, python), seeds, options.jobs)
    seconds = perf_counter() - start

    wins = harness.share_of([[outcome.win for outcome, _ in deal] for deal in deals])
    spread = harness.mean_of([fmean(outcome.spread for outcome, _ in deal) for deal in deals])
    opponents = ", ".join(options.opponents) + (f" of {options.commit}" if python else "")
    print(f"{options.bot} against {opponents}, with 95% intervals")
    print(f"{len(seeds) * sides:,} games on seeds {seeds[0]} to {seeds[-1]}, in {seconds:.1f} s")
    print(f"wins: {wins:.1%}")
    print(f"spread: {spread:+.2f}")
    if options.luck:
        wins = harness.mean_of([fmean(got.win - luck.win for got, luck in deal) for deal in deals])
        spreads = [fmean(got.spread - luck.spread for got, luck in deal) for deal in deals]
        print(f"less luck, wins: {wins:.1%}")
        print(f"less luck, spread: {harness.mean_of(spreads):+.2f}")


if __name__ == "__main__":
    harness.run(main)
