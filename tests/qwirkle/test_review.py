from threading import Event

import pytest

from movewright.core.coach.verdict import FAULTS
from movewright.qwirkle import Game, bot, review

START = "names: A, B\n```\nboard:\nRc Rs Rd Rx Rt\n.  .  .  .  Bt\n```\n"


@pytest.fixture(scope="module")
def game():
    game, player = Game(seed=8, rounds=5), bot("random")
    while not game.is_over:
        game.play(player.choose(game.view(game.to_move)))
    return game


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Rl@5,0 = 6", "the 6 missing would be the Qwirkle bonus for the row Rc Rs Rd Rx Rt Rl"),
        ("Rl@5,0 Bl@5,1 = 14", "the 2 missing would be the crossing row Bt Bl"),
        ("Rl@5,0 Bl@5,1 = 4", "the 12 missing would be the crossing row Rc Rs Rd Rx Rt Rl"),
        ("Rl@5,0 Bl@5,1 = 8", "Rt Rl and the crossing row Bt Bl"),
        ("Bl@5,1 = 3", "scores 2; that is 2 for the row Bt Bl"),
        ("trade 2 = 3", "a trade scores 0"),
    ],
)
def test_a_wrong_score_is_explained(line, cause):
    (problem,) = review(f"{START}A: {line}").problems
    assert (problem.line, problem.reason) == (7, "wrong-score")
    assert problem.message.endswith(cause)


def test_a_forgotten_bonus_for_going_out_is_named():
    game, player = Game(seed=3), bot("greedy")
    while not game.is_over:
        turn = game.play(player.choose(game.view(game.to_move)))
    record = game.dumps().rpartition("=")[0] + f"= {turn.score - 6}"
    assert "bonus for going out" in review(record, rollouts=1).problems[0].message


def test_every_wrong_score_is_reported_up_to_the_first_illegal_move():
    found = review(f"{START}A: Bl@5,1 = 1\nB: Bc@6,1 = 9 stands\nA: Gs@7,1\nB: Gs@9,9 = 1")
    assert [(p.line, p.reason) for p in found.problems] == [(7, "wrong-score"), (9, "mismatch")]
    assert [mistake.line for mistake in found.standing] == [8]
    assert ([turn.score for turn in found.turns], found.scores) == ([2, 9], (2, 9))


def test_a_tile_that_no_hand_could_hold_is_a_problem():
    found = review("names: A, B\nhand A: Rc Rc Rc Gs Bd Yt\nB: Rc@0,0")
    assert [(p.line, p.reason) for p in found.problems] == [(3, "fourth-copy")]


def test_a_turn_is_judged_from_what_its_player_knew(game):
    whole, seen = (review(game.dumps(seat=seat), rollouts=100) for seat in (None, 0))
    assert not whole.problems
    assert seen.chances == (whole.chances[0], ())
    for full, part in zip(whole.turns, seen.turns, strict=True):
        assert part.best == (full.best if part.seat == 0 else None)
        assert str(full.played.move) == full.move


def test_the_worst_turns_lost_the_most(game):
    found = review(game.dumps(), rollouts=100)
    grades = sorted((FAULTS.get(turn.grade, 0) for turn in found.turns), reverse=True)
    assert [FAULTS[turn.grade] for turn in found.worst] == grades[:3]


def test_an_opening_loses_nothing_by_where_it_lies():
    (turn,) = review("names: A, B\nhand A: Rc Rs Gd Bt Yl Px\nA: Rc@5,5 Rs@5,6", rollouts=9).turns
    assert turn.win_lost == pytest.approx(0, abs=0.05)


def test_a_cancelled_review_still_checks_every_turn(game, write):
    cancel = Event()
    found = review(
        write(game.dumps()), rollouts=9, cancel=cancel, progress=lambda s: s > 0.3 and cancel.set()
    )
    assert len(found.turns) == 10
    assert 0 < sum(turn.best is not None for turn in found.turns) < 10
