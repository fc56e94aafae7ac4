"""Learn to beat `greedy` at Qwirkle from a data set of self-play, in plain NumPy.

python examples/learn_qwirkle.py [GAMES]

`greedy` counts only its points. This learns what the tiles that a move keeps are worth as well: a
linear value of afterstates, fitted by least squares to the values in the data set.
"""

import sys
from tempfile import TemporaryDirectory

import numpy as np

from movewright import rl, tournament

ENCODING = rl.encoding("qwirkle")
# For each stage and number of tiles kept: the spares, the longest set, and the pairs that fit.
STAGES, SIZES, FACTS, VALUES = 3, 7, 3, 16
FEATURES = STAGES * SIZES * FACTS * VALUES
LATE_BAG = 10


def describe(afterstates):
    """Each one's lead in points, and the numbers of its features."""
    parts = ENCODING.unpack(afterstates)
    hand, bag = parts["hand"], parts["bag_size"]
    held = (hand[:, :, None] == np.arange(1, 37)).any(axis=1).reshape(-1, 6, 6)
    sets = np.hstack([held.sum(axis=1), held.sum(axis=2)])
    size, stage = (hand > 0).sum(axis=1), (bag > 0).astype(int) + (bag > LATE_BAG)
    facts = [size - held.sum(axis=(1, 2)), sets.max(axis=1), (sets * (sets - 1) // 2).sum(axis=1)]
    first = ((stage * SIZES + size)[:, None] * FACTS + np.arange(FACTS)) * VALUES
    return parts["scores"][:, 0] - parts["scores"][:, 1], first + np.stack(facts, axis=1)


def train(data):
    """Ridge regression, summed a shard at a time, so that any number of games will do."""
    products, sums = np.eye(FEATURES), np.zeros(FEATURES)
    for shard in data:
        rows = shard[~np.isnan(shard["values"][:, 0])]
        lead, features = describe(rows["afterstate"])
        np.add.at(products, (features[:, :, None], features[:, None, :]), 1)
        np.add.at(sums, features, (rows["values"][:, 0] - lead)[:, None])
    return np.linalg.solve(products, sums)


class Learner:
    def __init__(self, weights):
        self.weights = weights

    def choose(self, position):
        lead, features = describe(rl.afterstates(position))
        return position.moves()[int(np.argmax(lead + self.weights[features].sum(axis=1)))]


def learn(games):
    with TemporaryDirectory() as folder:
        data = rl.self_play("qwirkle", "fast", games, folder, seed=0, afterstates=True, threads=1)
        return Learner(train(data))


if __name__ == "__main__":
    learner = learn(int(sys.argv[1]) if sys.argv[1:] else 3000)
    bots = {"learner": learner, "greedy": "greedy"}
    print(tournament.run("qwirkle", bots, games=1000, seed=900_000_000, jobs=0))
