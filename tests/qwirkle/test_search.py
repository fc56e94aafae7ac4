"""Qwirkle's hints offer different ideas, and its bots are graded."""

from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

import pytest

from movewright import qwirkle

LADDER = ["random", "easy", "medium", "greedy", "fast"]
ROLLOUTS = 400


def halfway_through(seed):
    game, bot = qwirkle.Game(seed=seed), qwirkle.bot("greedy")
    while (position := game.view(game.to_move)).bag_size > 50:
        game.play(bot.choose(position))
    return position


@pytest.fixture
def midgame(examples):
    return qwirkle.Position.read(examples / "qwirkle-midgame.txt")


@pytest.mark.parametrize("seed", [None, 2, 3, 4])
def test_the_top_moves_are_different_ideas(midgame, seed):
    position = midgame if seed is None else halfway_through(seed)
    moves = [advice.move for advice in qwirkle.hint(position, rollouts=ROLLOUTS, seed=0, top=5)]
    assert len({(tuple(sorted(move.tiles)), move.cells) for move in moves}) == 5
    assert len({tuple(sorted(move.tiles)) for move in moves}) > 1


def test_a_move_to_consider_is_ranked_beside_the_top_moves(midgame):
    waste = midgame.move("trade Od Ox Bx")
    *top, last = qwirkle.hint(midgame, rollouts=2000, seed=0, top=3, consider=[str(waste)])
    assert (len(top), last.move) == (3, waste)
    assert last.win < top[0].win
    assert last.spread < top[0].spread


def wins_by_deal(bot, opponent, seat, deals):
    policies = [opponent, bot] if seat else [bot, opponent]
    pairs = qwirkle.simulate(policies, deals, 0, threads=1)[:, [seat, 1 - seat]].tolist()
    return [(ours > theirs) + (ours == theirs) / 2 for ours, theirs in pairs]


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_bot_beats_the_one_before(weaker, stronger):
    deals = 1000
    seats = (wins_by_deal(stronger, weaker, seat, deals) for seat in (0, 1))
    shares = [fmean(pair) for pair in zip(*seats, strict=True)]
    assert fmean(shares) > 0.5 + 4 * stdev(shares) / sqrt(deals)


def test_the_two_players_hints_do_not_both_promise_a_lead():
    sums, fast = [], qwirkle.bot("fast")
    for seed in range(200):
        game = qwirkle.Game(seed=seed)
        for _ in range(16):
            game.play(fast.choose(game.view(game.to_move)))
        ours = qwirkle.hint(game.view(game.to_move), rollouts=ROLLOUTS, top=1)[0]
        game.play(ours.move)
        theirs = qwirkle.hint(game.view(game.to_move), rollouts=ROLLOUTS)[0]
        sums.append(ours.spread + theirs.spread)
    assert abs(fmean(sums)) < 1
