import re

import pytest

from movewright import split
from movewright.core.search.effort import Effort
from movewright.split import Position
from movewright.split.search import search


def advice_on(text, move):
    advice = split.hint(Position.parse(text), rollouts=200, threads=1, consider=[move])
    return next(entry for entry in advice if str(entry.move) == move)


def test_a_reason_counts_the_sheet_s_own_numbers():
    text = "hand: 2c 2c 9s\nphase: play\nmarks +0: 2=4\nhands: 3 9"
    entry = advice_on(text, "match 2c 2c")
    assert list(map(str, entry.plan)) == ["match 2c 2c", "penalize +1", "discard 9s"]
    assert entry.score == 130
    assert entry.why == (
        "Adds 130 to your sheet, with twos. Costs Seat 1 5 points. "
        "Goes out, which ends the round. You then have 200 to -50."
    )


def test_a_discard_recalls_what_was_picked_up():
    entry = advice_on("hand: Qs 4h 8c\nphase: play\nknown +1: Qd", "discard Qs")
    assert "You saw Seat 1 pick up Qd. 6 queens are unseen." in entry.why


def test_a_plan_stops_at_an_unknown_card():
    entry = advice_on("hand: Qs 4h 4c\nrow: 2c", "draw")
    assert entry.plan == (entry.move,)
    assert "7 of 100 unseen cards would make a new pair" in entry.why


@pytest.mark.parametrize("players", [2, 5])
def test_every_plan_of_a_game_can_be_played_and_gains_what_it_says(players):
    game, bot = split.Game(players, seed=2, rounds=1), split.bot("medium")
    while not game.is_over:
        position = game.view(game.to_move)
        for entry in search(position, Effort(4, 0, 1), 1, position.moves(), None):
            trial, gain = game.copy(), 0
            for move in entry.plan:
                gain += trial.view(position.seat).score(move)
                trial.play(move)
            said = re.match(r"Adds (\d+)", entry.why)
            assert (int(said[1]) if said else 0) == max(gain, 0)
        game.play(bot.choose(position))


def test_a_reason_leaves_out_a_match_that_the_plan_swaps_away():
    text = "hand: 2c 2h 9s\nphase: play\ntable +1: Ac+Ah"
    assert advice_on(text, "match 2c 2h").why.startswith("Adds 30 to your sheet, with aces.")
