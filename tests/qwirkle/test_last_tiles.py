"""Exact chances with the last tiles in the bag, and the words for their draws."""

from collections import Counter
from statistics import fmean

import pytest

from movewright import qwirkle
from movewright.qwirkle.show.draws import Draw, tell_draws
from movewright.qwirkle.tiles import Tile

AMPLE_ROLLOUTS = 1_000_000


@pytest.fixture
def last_tile(examples):
    return qwirkle.Position.read(examples / "qwirkle-last-tile.txt")


def wins_by_draw(position, play):
    wins = {}
    for game in map(position.sample, range(60)):
        [drawn] = Counter(position.unseen) - Counter(game.view(1 - position.seat).hand)
        if drawn not in wins:
            game.play(play)
            reply = qwirkle.solve(game.view(1 - position.seat), rollouts=AMPLE_ROLLOUTS)
            assert reply.exact
            wins[drawn] = (1 + (reply.spread < 0) - (reply.spread > 0)) / 2
    return wins


def test_an_exact_chance_is_the_mean_of_its_endgames(last_tile):
    [best] = qwirkle.hint(last_tile, rollouts=20_000, top=1)
    wins = wins_by_draw(last_tile, best.move)
    assert best.win_is_exact
    assert not best.exact
    assert best.win == pytest.approx(fmean(wins[tile] for tile in last_tile.unseen))
    [losing] = [tile for tile, win in wins.items() if win < 1]
    assert best.why.endswith(f"Wins unless the last tile is the {losing.name}.")


def test_solve_says_whether_the_best_play_is_proven(last_tile):
    proven, hasty = (qwirkle.solve(last_tile, rollouts=n) for n in (AMPLE_ROLLOUTS, 100))
    assert (proven.is_best, proven.exact, proven.estimate.win_is_exact) == (True, False, True)
    assert (hasty.is_best, hasty.exact, hasty.estimate.win_is_exact) == (False, False, False)
    assert proven.estimate.win == pytest.approx(6 / 7)
    assert (proven.to_dict()["is_best"], hasty.to_dict()["is_best"]) == (True, False)


def test_solved_draws_repeat_on_any_number_of_threads(last_tile):
    one, two = (qwirkle.hint(last_tile, rollouts=4000, threads=n) for n in (1, 2))
    assert one == two


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ({"Rt": 1, "Bc": 1}, "wins whatever it draws"),
        ({"Rt": 0, "Bc": 0}, "loses whatever it draws, against best play"),
        ({"Rt": 0, "Bc": 1, "Bs": 1}, "wins unless the last tile is the red star"),
        ({"Rt": 1, "Bc": 0, "Bs": 0}, "wins only if the last tile is the red star"),
        (
            {"Rt": 0.5, "Bc": 0},
            "cannot win against best play; it ties if the last tile is the red star",
        ),
        (
            {"Rt Bc": 0, "Rt Bs": 0, "Rt Bd": 0, "Bc Bs": 1, "Bc Bd": 1, "Bs Bd": 1},
            "wins unless it draws the red star",
        ),
        (
            {"Rt Bc": 1, "Rt Bs": 0, "Rt Bd": 0, "Bc Bs": 0, "Bc Bd": 0, "Bs Bd": 0},
            "wins only if it draws the red star and the blue circle",
        ),
    ],
)
def test_the_draws_that_win_are_named(results, words):
    draws = [Draw(tuple(map(Tile, tiles.split())), win) for tiles, win in results.items()]
    assert tell_draws(draws) == words
