"""A game that gives only the fields that a spec must have gets every shared verb."""

from functools import partial

import pytest

POSITION = "scores: 3 4\nlaid: 6\nlast: 7\nhand: 2 6 9\n"


@pytest.fixture
def pips(run, with_pips):
    return partial(run, game="pips")


def test_a_position_is_shown_listed_and_ranked(pips):
    assert "hand: 2 6 9" in pips("show", "-", typed=POSITION).out
    assert "3 legal moves." in pips("moves", "-", typed=POSITION).out
    hints = pips("hint", "-", "--top", 2, "--unseen", "--json", typed=POSITION).json["moves"]
    assert [(hint["move"], hint["score"]) for hint in hints] == [("2", 5), ("9", 2)]


def test_a_move_is_checked(pips):
    assert "6: legal." in pips("score", "-", 6, typed=POSITION).out
    refused = pips("score", "-", 5, "--json", typed=POSITION)
    assert (refused.status, refused.json["reason"]) == (1, "not-in-hand")


def test_a_game_is_played_saved_and_resumed(pips, tmp_path):
    record = tmp_path / "game.txt"
    assert "fast plays" in pips("play", "--seed", 1, "--save", record, typed="moves\n1\nquit\n").out
    end = pips("play", "fast", "random", "--resume", record, "--json").json
    assert end["is_over"]
    assert pips("show", record, "--json").json["scores"] == end["scores"]


def test_a_tournament_is_kept_and_replayed(pips, tmp_path):
    out = tmp_path / "out"
    played = pips("tournament", "greedy", "random", "--games", 40, "--jobs", 0, "--out", out)
    assert (played.status, played.err) == (0, "")
    assert played.out.index("greedy") < played.out.index("random")
    record = pips("tournament", "--out", out, "--replay", 7, "--json").json["record"]
    assert pips("show", "-", "--json", typed=record).json["laid"] == 12


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "-"], "is not a verb"),
        (["show", "-", "--picture", "out.svg"], "no picture"),
        (["play", "--rule", "rounds=1"], "no house rules"),
    ],
)
def test_what_the_spec_leaves_out_is_refused(pips, arguments, cause):
    status, _, err = pips(*arguments, typed=POSITION)
    assert (status, cause in err) == (2, True)
