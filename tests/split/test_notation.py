import pytest

from movewright import IllegalMove, NotationError
from movewright.split import Position

TAKING = Position.parse("hand: 7h 7d 9s 3s\nrow: 3c 9d 3c")
PLAYING = Position.parse("hand: 7h 7d Kc 2d\ntable +1: Kc+Kh\nphase: play")


@pytest.mark.parametrize(
    ("position", "typed", "move"),
    [
        (TAKING, " DRAW ", "draw"),
        (TAKING, "take 9♦", "take 2"),
        (TAKING, "takes 9d, 3c", "take 2"),
        (PLAYING, "Match 7h+7d", "match 7d 7h"),
        (PLAYING, "upgrade seat 1 Kh+Kc Hc", "upgrade +1 Kc+Kh Kc"),
        (PLAYING, "discard two of diamonds", "discard 2d"),
    ],
)
def test_a_move_is_read_as_people_type_it(position, typed, move):
    assert str(position.move(typed)) == move


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "the move is missing"),
        ("discrad 7h", "did you mean 'discard'"),
        ("match 7h", "takes 2 cards, not 1"),
        ("take 3c", "twice in the row"),
        ("take", "needs a number"),
        ("penalize 1", "names no player"),
        ("draw 7h", "does not belong"),
        ("match " + "7h " * 200, "at most 300"),
    ],
)
def test_what_is_no_move_is_refused(typed, message):
    with pytest.raises(NotationError, match=message):
        TAKING.move(typed)


@pytest.mark.parametrize(
    ("position", "typed", "message"),
    [
        (TAKING, "discard 7h", "begins with 'draw' or 'take'"),
        (TAKING, "take 4", "the row has 3 cards"),
        (PLAYING, "match 7h 7h", r"\(7h\) is only once in the hand"),
        (PLAYING, "upgrade +0 Kc+Kh Kc", r"Seat 0 \(\+0\) has no match Kc\+Kh"),
        (PLAYING, "upgrade +2 Kc+Kh Kc", r"no player \+2"),
    ],
)
def test_a_refusal_names_its_cause(position, typed, message):
    with pytest.raises(IllegalMove, match=message):
        position.move(typed)


def test_notation_is_found_among_the_moves():
    moves = PLAYING.moves()
    assert all(str(move) in moves and move in moves for move in moves)
    assert "match 7h 7d" in moves
    assert "discard As" not in moves
    assert "nonsense" not in moves
