"""Each bot beats the one before, and the best of them reads the board instead of knowing it."""

from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from benches.random_boards import ROW_SHAPES, paired_wins, random_layout
from tests.gameone.referee import STAND_IN

LADDER = ["random", "easy", "medium", "greedy", "fast"]


def least_win_rate(wins_by_deal):
    """Four standard errors below the mean."""
    shares = [fmean(wins) for wins in wins_by_deal]
    return fmean(shares) - 4 * stdev(shares) / sqrt(len(shares))


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_bot_beats_the_one_before(weaker, stronger, players):
    assert least_win_rate(paired_wins(stronger, weaker, STAND_IN, players, range(150))) > 0.5


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("rows", ROW_SHAPES)
def test_fast_beats_greedy_on_random_boards(rows, players):
    wins = []
    for seed in range(50):
        layout = random_layout(Random(seed), rows=rows)
        wins += paired_wins("fast", "greedy", layout, players, range(seed, seed + 1))
    assert least_win_rate(wins) > 0.5
