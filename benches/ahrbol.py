"""Ahrbol's bots and hints: `expert` against `easy`, `expert` as the asker, and a hint's time.

Each deal of a duel is played twice, with the seats swapped. In Memory the asker has to find every
thing of each field in turn. Hints are timed on full fields, in the positions of bots' games.
"""

from argparse import Namespace
from functools import partial
from itertools import islice
from statistics import fmean
from time import perf_counter

from harness import (
    check,
    count,
    map_seeds,
    median_of,
    new_parser,
    positions_of,
    run,
    seeds_from,
    share_of,
)
from movewright import ahrbol
from movewright.ahrbol.house_rules import FIVE_GAMES

DUELS = FIVE_GAMES[:4]
POSITIONS_A_GAME = 12


def duel(variant: str, language: str, seed: int) -> list[float]:
    wins = []
    for seat, specs in enumerate([("expert", "easy"), ("easy", "expert")]):
        game = ahrbol.Game(seed=seed, variant=variant, language=language)
        for _ in positions_of(game, ahrbol, specs):
            pass
        check(max(game.scores) == 5 or variant == "speed", f"{variant} {seed} is played out")
        wins.append(float(game.winners == (seat,)))
    return wins


def chances_lost(language: str, seed: int) -> list[int]:
    """For each thing on the field; 25 if it was not found."""
    field, losses = ahrbol.Game(seed=seed, variant="memory", language=language), []
    for secret in field.moves():
        game = field.copy()
        game.play(secret)
        for _ in positions_of(game, ahrbol, ["expert", "expert"]):
            pass
        losses.append(sum(question.answer is False for question in game.view(1).asked))
        check((losses[-1] < 25) == (game.winners == (1,)), "the asker wins by finding the thing")
    return losses


def time_hints(variant: str, language: str, seeds: range) -> str:
    times, unfinished = [], 0
    for seed in seeds:
        # Speed's field is fullest with eight players.
        specs = ["medium"] * (8 if variant == "speed" else 2 + seed % 3)
        game = ahrbol.Game(len(specs), seed, variant=variant, language=language)
        for position in islice(positions_of(game, ahrbol, specs), POSITIONS_A_GAME):
            started = perf_counter()
            advice = ahrbol.hint(position)
            times.append(1000 * (perf_counter() - started))
            position.move(advice[0].move)
            unfinished += advice[0].exact is False
    report = f"{len(times)} hints, median {median_of(times):.1f} ms, slowest {max(times):.1f} ms"
    return report + (f", best word unproven in {unfinished}" if variant == "chain" else "")


def report(options: Namespace, language: str) -> None:
    deals, fields, games = (
        seeds_from(options.first_seed, number)
        for number in (options.deals, options.fields, options.hint_games)
    )
    for variant in DUELS:
        wins = share_of(map_seeds(partial(duel, variant, language), deals, options.jobs))
        print(f"{language} {variant}: expert beats easy in {wins:.1%} of {2 * len(deals)} games")
    by_field = map_seeds(partial(chances_lost, language), fields, options.jobs)
    losses = [loss for field in by_field for loss in field]
    print(
        f"{language} memory: expert finds {sum(loss < 25 for loss in losses)} of {len(losses)} "
        f"things on {len(fields)} fields, losing {fmean(losses):.2f} chances on average "
        f"and {max(losses)} at most"
    )
    for variant in FIVE_GAMES:
        print(f"{language} {variant}: {time_hints(variant, language, games)}")


def main() -> None:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("--deals", type=count, default=200, help="of each duel (default 200)")
    add("--fields", type=count, default=5, help="of Memory (default 5)")
    add("--hint-games", type=count, default=20, help="of each variant (default 20)")
    add("--language", choices=("en", "nl"), help="(default both)")
    add("--jobs", type=count, default=1, help="processes for the games; hints are timed alone")
    options = parser.parse_args()
    for language in [options.language] if options.language else ["en", "nl"]:
        report(options, language)


if __name__ == "__main__":
    run(main)
