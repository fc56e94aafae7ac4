import pickle
from itertools import combinations
from math import dist

import pytest

from movewright import NotationError, OptionError
from movewright.gameone import Board, Game, Position
from movewright.gameone.board import points_of
from movewright.gameone.points import place_squares

TEMPLATE = Board.template()
CORNERS = "[xy]\n0 = [0, 0]\n16 = [4, 0]\n32 = [4, 4.0]\n48 = [0, 4]\n"
OWN = TEMPLATE.replace("[7, 23,", "[8, 23,")


def test_a_board_is_the_stand_in_until_a_square_changes():
    drawn = Board.parse(TEMPLATE + CORNERS)
    assert Board.parse(TEMPLATE.replace("[7, 23,", "[23, 7,")) == Board.built_in() != drawn
    assert drawn.is_stand_in
    assert not Board.parse(OWN).is_stand_in


def test_a_board_survives_text_and_pickling(examples):
    board = Board.read(examples / "gameone-board.toml")
    assert Board.parse(str(board)) == pickle.loads(pickle.dumps(board)) == board
    assert (board.squares, board.starts[1], board.homes[0][1][4]) == (72, (36, 37), 70)


@pytest.mark.parametrize(
    ("old", "new", "key", "cause"),
    [
        ("= 64", "= 129", "squares", "24 to 128"),
        ("[7, 23,", "[7, 7,", "red", "square 7 twice"),
        ("[7, 23,", "[64, 23,", "red", "off the ring"),
        ("[7, 23,", "[-1, 23,", "red", "0 to 63"),
        ("[36, 52,", "[36, 44,", "grey.safe", "square 44, as 'white.home' does"),
        ("[0, 1]", "[0]", "white.start", "must have 2"),
        ("[42, 43,", "[43,", "white.home", "a row of 4"),
        (", [25, 26, 27, 28, 29]", "", "grey.home", "must have 2"),
        ("[grey]", "[gray]", "gray", "did you mean 'grey'"),
        ("48 = [0, 4]", "64 = [0, 4]", "xy.64", "not a square"),
        ("48 = [0, 4]", "48 = [0, nan]", "xy.48", "use a number"),
        ("48 = [0, 4]", "48 = [4, 0]", "xy", "on top of each other"),
        ("32 = [4, 4.0]\n48 = [0, 4]", "", "xy", "at least three"),
    ],
)
def test_a_faulty_board_is_refused_with_its_key_line_and_cause(old, new, key, cause):
    text = (TEMPLATE.partition("# Optional")[0] + CORNERS).replace(old, new, 1)
    with pytest.raises(NotationError, match=f"'{key}' .*{cause}") as refused:
        Board.parse(text)
    assert key.split(".")[-1] in text.splitlines()[refused.value.line - 1]


def test_squares_between_corners_lie_on_a_line():
    points = points_of(Board.parse(TEMPLATE + CORNERS))
    assert [points[n] for n in (3, 17, 63)] == [(3, 0), (16, 1), (0, 1)]


@pytest.mark.parametrize("size", [24, 25, 63, 64, 127, 128])
def test_a_ring_without_xy_is_closed_and_evenly_spaced(size):
    points = place_squares({}, size)
    assert len(points) == size
    assert all(dist(points[n - 1], points[n]) < 1.02 for n in range(size))
    assert all(dist(*pair) > 0.999 for pair in combinations(points, 2))


def test_a_position_carries_its_board_and_refuses_another(write):
    position = Position.parse("white: 7\nhand: 4", board=write(OWN))
    assert Position.parse(str(position)) == position
    with pytest.raises(NotationError, match="a board of its own"):
        Position.parse(str(position), board=Board.built_in())
    with pytest.raises(OptionError, match="must be a Board"):
        Game(board=64)
