"""What bots' moves are worth beside the first bot's, on a suite of positions, in any game.

Each position comes from its own game of `fast`. An oracle values a move by letting `fast` play on,
on deals that all moves share. Its values are kept under target/suites, so a second run costs little
more than the bots' own time. It shares the shipped net's errors: tune on it, and accept on a match.
"""

import json
from argparse import Namespace
from functools import partial
from hashlib import sha256

import harness
from harness import Outcome
from movewright._engine import derive_seed
from movewright.core.registry import ENGINE_GAMES

Values = dict[str, Outcome]
"""By a position's seed and a move's place."""


def try_bots(options: Namespace, known: Values, seed: int) -> list[tuple[str, Outcome]]:
    """Each bot's move in the position of `seed`, with its value."""
    library = harness.library_of(options.game)
    game = library.Game(players=options.players, seed=seed)
    positions, places = [], []
    while not game.is_over:
        positions.append(game.view(game.to_move))
        move = library.bot("fast").choose(positions[-1])
        places.append(positions[-1].moves().index(move))
        game.play(move)
    turns = [turn for turn, position in enumerate(positions) if len(position.moves()) > 1]
    turns = turns[-(options.last or len(turns)) :]
    turn = turns[derive_seed(seed, "suite", 0) % len(turns)]

    arena, position, tried = harness.arena_of(options.game, options.players), positions[turn], []
    oracle = partial(arena.oracle, seed, deals=options.deals, turns=options.turns)
    for spec in options.bots:
        place = position.moves().index(library.bot(spec).choose(position))
        if (key := f"{seed} {place}") not in known:
            known[key] = Outcome(*oracle([*places[:turn], place]))
        tried.append((key, known[key]))
    return tried


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("bots", nargs="+", metavar="bot")
    parser.add_argument("--players", type=harness.count, default=2)
    parser.add_argument("--positions", type=harness.count, default=1500)
    parser.add_argument("--last", type=harness.count, help="take them from a game's last N turns")
    parser.add_argument("--deals", type=harness.count, default=200, help="of the oracle")
    parser.add_argument("--turns", type=harness.count, default=3, help="that it looks ahead")
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    # Other weights make other positions and another oracle.
    weights = harness.CHECKOUT.joinpath("rust/engine/weights", f"{options.game}.weights")
    terms = [options.game, options.players, options.last, options.deals, options.turns]
    name = "-".join(map(str, [*terms, sha256(weights.read_bytes()).hexdigest()[:12]]))
    path = harness.CHECKOUT / "target" / "suites" / f"{name}.json"
    stored = json.loads(path.read_text()) if path.exists() else {}
    known = {key: Outcome(*value) for key, value in stored.items()}

    seeds = harness.seeds_from(options.first_seed, options.positions)
    positions = harness.map_seeds(partial(try_bots, options, known), seeds, options.jobs)
    known.update(pair for tried in positions for pair in tried)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".draft").write_text(json.dumps(known))
    path.with_suffix(".draft").replace(path)

    print(f"{len(seeds):,} positions, and {len(known) - len(stored):,} moves new to the oracle")
    print(f"gain a move over {options.bots[0]}, with 95% intervals")
    for index, spec in enumerate(options.bots[1:], 1):
        pairs = [(tried[index][1], tried[0][1]) for tried in positions]
        wins = harness.mean_of([own.win - first.win for own, first in pairs])
        spread = harness.mean_of([own.spread - first.spread for own, first in pairs])
        print(f"{spec}: chance to win {wins:+.2%}, spread {spread:+.3f}")


if __name__ == "__main__":
    harness.run(main)
