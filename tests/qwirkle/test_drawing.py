from xml.etree import ElementTree

import pytest

from movewright.core.play.protocols import Scene
from movewright.qwirkle import Position
from movewright.qwirkle.show.picture import picture
from movewright.qwirkle.show.words import describe

SVG = "{http://www.w3.org/2000/svg}"
TWO_RED_CIRCLES = "Rc@0,0 Rs@1,0 Rs@0,1 Rc@1,1"


@pytest.mark.parametrize(
    ("board", "move", "words"),
    [
        ("Rc Rs", "Rd@2,0", "red diamond to the right of the red square"),
        ("Rc", "Gc@0,-2 Bc@0,-1", "blue circle above the red circle, then green circle above that"),
        (
            "Rc",
            "Rs@-1,1 Rd@0,1 Rx@1,1",
            "red diamond below the red circle, then red square to the left of that, "
            "then red cross to the right of the new red diamond",
        ),
        (TWO_RED_CIRCLES, "Rd@-1,0", "red diamond to the left of the topmost red circle"),
        ("", "Rc@0,0 Rs@1,0", "open with red circle and red square in a line"),
        ("Rc", "trade Gl Rd", "trade red diamond and green clover"),
    ],
)
def test_a_move_is_said_without_coordinates(board, move, words):
    position = Position.parse(f"board: {board}")
    assert describe(position.board, position.move(move)) == words


def test_a_picture_holds_every_tile_and_marks_the_move(examples):
    position = Position.read(examples / "qwirkle-midgame.txt")
    move = position.best_play()
    root = ElementTree.fromstring(picture(Scene(position, ("<b>&", "Jo")), move))
    tiles = root.findall(f"{SVG}g[{SVG}title]")
    marked = [tile.findtext(f"{SVG}title") for tile in tiles if tile[1].get("stroke") == "#00b3a4"]
    assert len(tiles) == len(position.board) + len(move.tiles) + len(position.hand)
    assert marked == [tile.name for tile in move.tiles]
    assert sum(tile[1].get("stroke") == "#ffc933" for tile in tiles) == 4
    assert "<b>&: " in "".join(root.itertext())


def test_a_notebook_can_draw_an_empty_board():
    assert ElementTree.fromstring(Position.parse("board:")._repr_svg_()).tag == f"{SVG}svg"
