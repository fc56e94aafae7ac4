"""Learn to beat `greedy` at Qwirkle from a data set of self-play, in plain NumPy.

python examples/learn_qwirkle.py [GAMES]

`greedy` counts only its points. This also learns what the tiles kept and the board left behind are
worth: a linear value of afterstates, fitted by least squares to the values in games of `fast`.
"""

import sys
from tempfile import TemporaryDirectory

import numpy as np

from movewright import rl, tournament

ENCODING = rl.encoding("qwirkle")
LATE_BAG = 10


# By tile plus one, a bit for each kind that may share a line with it. An empty cell bars none.
COLOUR, SHAPE = np.divmod(np.arange(36), 6)
BITS = 1 << np.arange(36)
PARTNERS = np.append(-1, ((COLOUR[:, None] == COLOUR) ^ (SHAPE[:, None] == SHAPE)) @ BITS)
LINE_POINTS = np.array([0, 2, 3, 4, 5, 12], np.uint8)


def lone_points(parts):
    """For each afterstate and each kind of tile, the most that it would score on its own."""
    tile, x, y = np.moveaxis(parts["tiles"], -1, 0)
    board = np.zeros((len(parts), y.max() + 7, x.max() + 7), np.int8)
    board[np.arange(len(parts))[:, None], y, x] = tile
    counts = parts["slot_count"].clip(1)
    row, slot = np.nonzero(np.arange(parts["slots"].shape[1]) < counts[:, None])
    (x, y), far = parts["slots"][row, slot].T, np.arange(1, 6)[:, None]
    points, fits = 0, -1
    for dx, dy in (1, 0), (0, 1):
        sides = (board[row, y + way * dy * far, x + way * dx * far] for way in (-1, 1))
        line = np.vstack([side * np.logical_and.accumulate(side > 0) for side in sides])
        points += LINE_POINTS[np.count_nonzero(line, axis=0).clip(max=5)]
        fits &= np.bitwise_and.reduce(PARTNERS[line])
    kinds = np.unpackbits(fits[:, None].view(np.uint8), axis=1, count=36, bitorder="little")
    return np.maximum.reduceat(kinds * points[:, None], counts.cumsum() - counts)


def describe(afterstates):
    """Each one's lead in points, and its features, which each stage of a game has apart."""
    parts = ENCODING.unpack(afterstates)
    hand, unseen, bag = parts["hand"], parts["unseen"], parts["bag_size"]
    held, points = (hand[:, :, None] == np.arange(1, 37)).any(axis=1), lone_points(parts)
    sets = np.hstack([held.reshape(-1, 6, 6).sum(axis=axis) for axis in (1, 2)])
    size, shares = (hand > 0).sum(axis=1), unseen / unseen.sum(axis=1, keepdims=True).clip(1)
    facts = [
        *(np.ones(len(parts)), size, size - held.sum(axis=1), (sets * (sets - 1)).sum(axis=1)),
        *((held * points).max(axis=1), (held * points).sum(axis=1)),
        *((shares * points).sum(axis=1), (shares * (points >= 12)).sum(axis=1)),
    ]
    stages = bag == 0, (bag > 0) & (bag <= LATE_BAG), bag > LATE_BAG
    features = np.column_stack([fact * stage for stage in stages for fact in facts])
    return parts["scores"][:, 0] - parts["scores"][:, 1], features


def train(data):
    """Ridge regression, summed a shard at a time, so that any number of games will do."""
    products = sums = 0
    for shard in data:
        rows = shard[~np.isnan(shard["values"][:, 0])]
        lead, features = describe(rows["afterstate"])
        products += features.T @ features
        sums += features.T @ (rows["values"][:, 0] - lead)
    return np.linalg.solve(products + np.eye(len(sums)), sums)


class Learner:
    def __init__(self, weights):
        self.weights = weights

    def choose(self, position):
        lead, features = describe(rl.afterstates(position))
        return position.moves()[int(np.argmax(lead + features @ self.weights))]


def learn(games):
    with TemporaryDirectory() as folder:
        data = rl.self_play("qwirkle", "fast", games, folder, seed=0, afterstates=True, threads=1)
        return Learner(train(data))


if __name__ == "__main__":
    learner = learn(int(sys.argv[1]) if sys.argv[1:] else 2000)
    bots = {"learner": learner, "greedy": "greedy"}
    print(tournament.run("qwirkle", bots, games=600, seed=900_000_000, jobs=0))
