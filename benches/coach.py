"""Whether a review is fair, in any game.

It gives each bot's loss a turn in games against itself, how often two seeds disagree about a turn,
the mean of the luck, and the points that a whole win is worth while a game is open.
"""

from argparse import Namespace
from functools import partial

import harness
from movewright.core.coach.luck import luck_before
from movewright.core.coach.review import Review
from movewright.core.coach.verdict import Verdict
from movewright.core.registry import ENGINE_GAMES, load_spec
from movewright.core.text.source import Source

BOTS = ("easy", "medium", "greedy", "fast")
OPEN = (0.25, 0.75)


def record_of(game: str, bot: str, seed: int) -> str:
    return str(harness.play_game(harness.library_of(game), [bot, bot], seed).dumps())


def review_of(options: Namespace, bot: str, review_seed: int, seed: int) -> Review:
    effort = {"rollouts": options.rollouts, "seed": review_seed, "threads": 1}
    review: Review = harness.library_of(options.game).review(
        record_of(options.game, bot, seed), **effort
    )
    harness.check(all(turn.grade for turn in review.turns), "every turn is graded")
    return review


def luck_of(game: str, seed: int) -> list[float]:
    """By seat."""
    coach, luck = load_spec(game).the_coach(), [0.0, 0.0]
    replay = coach.replay(Source.from_text(record_of(game, "fast", seed)))
    for index, step in enumerate(replay.steps):
        luck[step.turn.seat] += luck_before(coach, replay, index) or 0
    return luck


def verdicts_in(reviews: list[Review]) -> list[Verdict]:
    return [turn.verdict for review in reviews for turn in review.turns if turn.verdict]


def points_a_win(verdicts: list[Verdict]) -> float:
    pairs = [(each.best, each.played) for each in verdicts]
    close = [pair for pair in pairs if all(OPEN[0] < (one.win or 0) < OPEN[1] for one in pair)]
    spread = sum((best.spread or 0) - (played.spread or 0) for best, played in close)
    return spread / (sum((best.win or 0) - (played.win or 0) for best, played in close) or 1)


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES)
    parser.add_argument("--games", type=harness.count, default=4, help="of each bot")
    parser.add_argument("--luck-games", type=harness.count, default=300)
    parser.add_argument(
        "--rollouts", type=harness.count, help="of each turn; by default a review's"
    )
    parser.add_argument("--jobs", type=harness.count, default=1, help="processes")
    options = parser.parse_args()

    def reviews_of(bot: str, seed: int) -> list[Review]:
        seeds = harness.seeds_from(options.first_seed, options.games)
        return harness.map_seeds(partial(review_of, options, bot, seed), seeds, options.jobs)

    reviews = {bot: reviews_of(bot, 0) for bot in BOTS}
    for bot, games in reviews.items():
        losses = [player.lost_a_turn or 0 for review in games for player in review.players]
        print(f"{bot:>8} loses {harness.mean_of(losses):.2f} a turn")
    rate = points_a_win(verdicts_in([review for each in reviews.values() for review in each]))
    print(f"A win is worth {rate:.1f} points")

    first, second = verdicts_in(reviews["greedy"]), verdicts_in(reviews_of("greedy", 1))
    faults = [(one, other) for one, other in zip(first, second, strict=True) if one.is_fault]
    cleared = sum(not other.lost and not other.is_fault for _, other in faults)
    print(f"Of {len(faults)} faults of greedy, another seed finds no loss in {cleared}")

    seeds = harness.seeds_from(options.first_seed, options.luck_games)
    luck = harness.map_seeds(partial(luck_of, options.game), seeds, options.jobs)
    print(f"Luck, a player and a game: {harness.mean_of([sum(each) / 2 for each in luck]):+.2f}")


if __name__ == "__main__":
    harness.run(main)
