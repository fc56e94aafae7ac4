"""Learn to beat `random` at Qwirkle by policy gradient, in plain NumPy.

python examples/learn_qwirkle.py [STEPS]

The policy gives each legal action a few features and weighs them. The weights start at zero, and
only the final spread of each game teaches them.
"""

import sys

import numpy as np

from movewright import rl, tournament

ENCODING = rl.encoding("qwirkle")
TRADE, DONE = ENCODING.actions["trade"].start, ENCODING.actions["done"].start
SLOTS = TRADE // 6
FEATURES = 10
TABLES = 256
LEARNING_RATE = 0.01


def describe(observations, masks):
    """Every legal action at every table: its table, its number, and its features."""
    table, action = np.nonzero(masks)
    parts = ENCODING.unpack(observations)
    features = np.zeros((len(action), FEATURES))
    features[:, 0] = (action >= TRADE) & (action < DONE)
    features[:, 1] = action == DONE

    lays = np.flatnonzero(action < TRADE)
    at, (place, slot) = table[lays], np.divmod(action[lays], SLOTS)

    # The tiles still in hand that share just the colour or just the shape of the one to be laid.
    hand, is_free = parts["hand"][at], (parts["hand"] > 0)[at] & (parts["chosen"] == 0)[at]
    colour, shape = np.divmod(hand - 1, 6)
    own_colour, own_shape = np.divmod(parts["hand"][at, place, None] - 1, 6)
    features[lays, 2] = (is_free & ((colour == own_colour) ^ (shape == own_shape))).sum(axis=1)
    features[lays, 3] = parts["laid_count"][at] > 0

    # How many tiles it would join, across and down.
    tile, x, y = np.moveaxis(parts["tiles"], -1, 0)
    board = np.zeros((len(parts), y.max() + 7, x.max() + 7), bool)
    board[np.arange(len(parts))[:, None], y, x] = tile > 0
    x, y = parts["slots"][at, slot].T
    far = np.arange(1, 6)[:, None]
    for dx, dy in (1, 0), (0, 1):
        runs = (board[at, y + way * dy * far, x + way * dx * far] for way in (-1, 1))
        features[lays, 4 + sum(run.cumprod(axis=0).sum(axis=0) for run in runs)] += 1
    return table, action, features


def train(steps, seed=0):
    """REINFORCE, with the recent mean spread as its baseline."""
    rng = np.random.default_rng(seed)
    envs = rl.vector_env("qwirkle", TABLES, bots=[None, "random"], reward="spread")
    batch = envs.reset(seed)
    weights, gradients = np.zeros(FEATURES), np.zeros((TABLES, FEATURES))
    spreads = []
    for step in range(1, steps + 1):
        table, action, features = describe(batch.observation, batch.action_mask)
        starts = np.searchsorted(table, np.arange(TABLES))
        odds = np.exp(features @ weights)
        chances = odds / np.add.reduceat(odds, starts)[table]
        # Each table's chances sum to 1, so table t draws from t to t + 1 of their running total.
        chosen = np.searchsorted(chances.cumsum(), np.arange(TABLES) + rng.uniform(size=TABLES))
        chosen = chosen.clip(starts, np.append(starts[1:], len(action)) - 1)
        gradients += features[chosen] - np.add.reduceat(features * chances[:, None], starts)

        batch = envs.step(action[chosen])
        if batch.ended.any():
            final = batch.rewards[batch.ended, 0]
            spreads.extend(final)
            recent = spreads[-TABLES:]
            advantage = (final - np.mean(recent)) / (np.std(recent) + 1)
            weights += LEARNING_RATE * advantage @ gradients[batch.ended]
            gradients[batch.ended] = 0
        if step % 250 == 0:
            print(f"{len(spreads):6} games: mean spread {np.mean(spreads[-TABLES:]):+.0f}")
    return weights


def best_action(weights, seen):
    _, action, features = describe(seen["observation"][None], seen["action_mask"][None])
    return action[np.argmax(features @ weights)]


def as_bot(weights):
    return rl.as_bot(lambda seen: best_action(weights, seen), "qwirkle_v0")


if __name__ == "__main__":
    learner = as_bot(train(steps=int(sys.argv[1]) if sys.argv[1:] else 2000))
    bots = {"learner": learner, "random": "random", "greedy": "greedy"}
    print(tournament.run("qwirkle", bots, games=400, gauntlet=True))
