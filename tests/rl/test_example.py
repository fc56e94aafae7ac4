import runpy

from movewright import qwirkle
from tests.rl.helpers import positions_of


def test_the_example_learns_better_moves_than_greedys(examples):
    learner = runpy.run_path(str(examples / "learn_qwirkle.py"))["learn"](games=200)
    games = (qwirkle.Game(seed=10**6 + seed) for seed in range(5))
    positions = [position for game in games for position in positions_of(game, ["fast"] * 2)]

    def loss(bot):
        return sum(qwirkle.move_worths(p).max() - p.evaluate(bot.choose(p)) for p in positions)

    assert loss(learner) < 0.75 * loss(qwirkle.bot("greedy"))
