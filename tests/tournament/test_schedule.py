from collections import Counter
from itertools import combinations, permutations, product

import numpy as np
import pytest

from movewright import OptionError
from movewright.tournament.running.schedule import Schedule, balanced_orders


def schedule(entrants, players, *, gauntlet=False, balanced=True, seed=0):
    sides = [(seat,) for seat in range(players)]
    return Schedule(entrants, sides, seed=seed, gauntlet=gauntlet, balanced=balanced)


def one_cycle(schedule):
    return schedule.seating(np.arange(schedule.cycle)).tolist()


def assert_balanced(orders, entrants):
    """Among `entrants`, in the seats that they take and in whom they follow round the table."""
    seats = Counter(place for order in orders for place in enumerate(order))
    follows = Counter((order[n - 1], order[n]) for order in orders for n in range(len(order)))
    (times_in_a_seat,) = {seats[place] for place in product(range(len(orders[0])), entrants)}
    (times_after_another,) = {follows[pair] for pair in permutations(entrants, 2)}
    assert times_in_a_seat
    assert times_after_another


@pytest.mark.parametrize("size", range(2, 9))
def test_each_takes_each_seat_and_follows_each_other_equally_often(size):
    orders = list(balanced_orders(size))
    assert all(sorted(order) == list(range(size)) for order in orders)
    assert len(orders) == size * (size - 1)
    assert_balanced(orders, range(size))


@pytest.mark.parametrize(("entrants", "players"), list(product(range(2, 8), range(2, 9))))
def test_a_round_robin_is_balanced_for_any_numbers(entrants, players):
    assert_balanced(one_cycle(schedule(entrants, players)), range(entrants))


@pytest.mark.parametrize("players", range(2, 7))
def test_in_a_gauntlet_the_first_bot_alone_meets_each_other_in_every_seat(players):
    seatings = Counter(map(tuple, one_cycle(schedule(4, players, gauntlet=True))))
    assert seatings == {
        tuple(0 if seat == own else rival for seat in range(players)): 1
        for rival, own in product([1, 2, 3], range(players))
    }


def test_fixed_seating_plays_each_deal_once_in_the_order_given():
    assert one_cycle(schedule(2, 3, balanced=False)) == [[0, 1, 0]]
    fixed = schedule(4, 3, balanced=False)
    assert one_cycle(fixed) == list(map(list, combinations(range(4), 3)))
    assert len(set(fixed.seeds(range(20)).tolist())) == 20


def test_an_entrant_plays_a_whole_side():
    teams = Schedule(2, [(0, 2), (1, 3)], seed=0, gauntlet=False, balanced=True)
    assert one_cycle(teams) == [[0, 1, 0, 1], [1, 0, 1, 0]]


def test_replays_share_a_deal_however_the_games_are_cut():
    plan = schedule(3, 3)
    seeds = plan.seeds(range(60)).tolist()
    assert [len(set(seeds[game : game + 6])) for game in range(0, 60, 6)] == [1] * 10
    assert len(set(seeds)) == 10
    assert plan.seeds(range(7, 31)).tolist() == seeds[7:31]
    assert not set(seeds) & set(schedule(3, 3, seed=1).seeds(range(60)).tolist())


def test_a_round_robin_too_large_to_finish_is_refused():
    with pytest.raises(OptionError, match="run a gauntlet"):
        schedule(100, 6)
