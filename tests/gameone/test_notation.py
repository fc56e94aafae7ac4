import pickle

import pytest

from movewright import IllegalMove, NotationError
from movewright.gameone import Position

POSITION = Position.parse("hand: A 5 7 10 J X\nwhite: 0 18 41 42\ngrey: 21 24 33\nredraw: yes")


@pytest.mark.parametrize(
    ("written", "move"),
    [
        ("7: 18 - 25", "7 18-25"),
        ("zeven 18 naar 25", "7 18-25"),
        ("T 18\u219228", "10 18-28"),
        ("5 (41->43, 0\u20133)", "5 0-3 41-43"),
        ("5 0 to 3 and 41 to 43", "5 0-3 41-43"),
        ("Boer 18<->21", "J 18-21"),
        ("joker 24-21", "X 24-21"),
        ("Pechhand", "redraw"),
    ],
)
def test_moves_are_read_as_people_write_them(written, move):
    assert str(POSITION.move(written)) == move
    assert written in POSITION.moves()


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "missing"),
        ("7", "is not a move"),
        ("18-25", "names no card"),
        ("7 18 25", "is not a move"),
        ("7 18-25-32", "is not a move"),
        ("5 0-1 18-20 41-43", "is not a move"),
        ("A enter 0-1", "is not a move"),
        ("11 18-29", "'11' is not a card"),
        ("vrow 0-12", "did you mean 'vrouw'"),
        ("flod", "did you mean 'fold'"),
        ("fold 7", "does not belong"),
        ("7 18-999", "no board has"),
        ("7 " * 200, "at most 300"),
    ],
)
def test_what_is_no_move_is_refused(written, cause):
    with pytest.raises(NotationError, match=cause):
        POSITION.move(written)
    assert written not in POSITION.moves()


@pytest.mark.parametrize(
    ("move", "reason", "words"),
    [
        ("K enter", "not-in-hand", "no king"),
        ("fold", "must-play", "the 5 can be played"),
        ("7 18-26", "wrong-steps", "moves a pawn 7 forward"),
        ("7 60-67", "wrong-steps", "67 is off the ring"),
        ("5 0-2 2-5", "same-pawn", "on 2 has just moved"),
        ("7 1-8", "no-pawn", "no pawn on 1"),
        ("7 21-28", "wrong-colour", "21 is grey"),
        ("7 42-49", "pawn-home", "42 is home"),
        ("J 18-33", "cannot-swap", "33 is safe"),
        ("A enter", "safe-square", "on 0 is safe"),
        ("X 41-44", "home-order", "next square is 43, not 44"),
        ("A 41-42", "home-order", "next square is 43, not 42"),
    ],
)
def test_a_refusal_says_why(move, reason, words):
    with pytest.raises(IllegalMove, match=words) as refused:
        POSITION.score(move)
    assert refused.value.reason == reason


def test_every_move_reads_back_from_its_notation_and_a_pickle():
    moves = POSITION.moves()
    assert [POSITION.move(str(move)) for move in moves] == moves
    assert pickle.loads(pickle.dumps(moves)) == moves
