"""What the tests of the environments share."""

import numpy as np

import movewright
from benches import harness

TABLES = [
    ("qwirkle", 2, {}),
    ("qwirkle", 4, {"rounds": 5, "head_start": [0, 3, 0, 9]}),
    ("split", 2, {"rounds": 1, "replaced_half": "row"}),
    ("split", 6, {"rounds": 2}),
    ("gameone", 2, {"max_deals": 12, "first_row_wins": True}),
    ("gameone", 4, {"max_deals": 6}),
]


def library(game):
    return getattr(movewright, game)


def positions_of(game, specs):
    """Plays a game in the library, and shows each position before it is moved from."""
    return harness.positions_of(game, library(type(game).__module__.split(".")[1]), specs)


def random_action(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def illegal_action(mask):
    return int(np.argmin(mask))


def are_alike(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[key], other[key]) for key in one)
