"""A bot of your own: it tries the best few moves on the same random deals.

movewright qwirkle play examples/rollout_bot.py:Rollouts:deals=50
"""

from movewright import qwirkle


class Rollouts:
    def __init__(self, deals: int = 20) -> None:
        self.deals = deals

    def choose(self, position: qwirkle.Position) -> qwirkle.Move:
        candidates = sorted(position.moves(), key=position.evaluate, reverse=True)[:5]
        return max(candidates, key=lambda move: self.total_lead(position, move))

    def total_lead(self, position: qwirkle.Position, move: qwirkle.Move) -> int:
        total = 0
        for seed in range(self.deals):
            world = position.sample(seed)
            world.play(move)
            scores = list(world.playout("greedy", seed=seed))
            total += scores.pop(position.seat) - max(scores)
        return total
