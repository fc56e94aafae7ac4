"""What a drawing shows, whether it goes to a terminal or to a picture."""

from enum import Enum, auto

from movewright.core.messages import msg, totals
from movewright.core.play.protocols import Scene
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position
from movewright.qwirkle.show.lines import lit_cells
from movewright.qwirkle.tiles import Cell, Tile

PALETTE = {
    "red": "#f2484b",
    "orange": "#ff9626",
    "yellow": "#f7e03c",
    "green": "#3fc463",
    "blue": "#3f9bff",
    "purple": "#b678f5",
}
TILE_FACE = "#1c1c20"


class Mark(Enum):
    NONE = auto()
    MOVE = auto()
    LAST_TURN = auto()
    STANDING = auto()
    LIT = auto()


def marked_board(position: Position, move: Move | None) -> dict[Cell, tuple[Tile, Mark]]:
    """The board with `move` laid on it and marked, or else with the last turn marked."""
    marks = dict.fromkeys(lit_cells(position, move) if move else (), Mark.LIT)
    marks |= dict.fromkeys(position.standing, Mark.STANDING)
    if move is None and (history := position.history):
        marks |= dict.fromkeys(history[-1].cells, Mark.LAST_TURN)
    board = {cell: (tile, marks.get(cell, Mark.NONE)) for cell, tile in position.board.items()}
    if move is not None:
        board |= {c: (tile, Mark.MOVE) for c, tile in zip(move.cells, move.tiles, strict=False)}
    return board


def score_line(scene: Scene[Position]) -> str:
    position, names = scene
    return totals(names, position.scores)


def state_line(scene: Scene[Position]) -> str:
    position, names = scene
    mover = names[position.to_move]
    stage = msg("The game is over") if position.is_over else msg("{} to move", mover)
    return msg("{}, {} in the bag", stage, position.bag_size)
