"""The lines that are near a Qwirkle."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from movewright._engine import qwirkle as engine
from movewright.core.messages import Aside, msg
from movewright.core.play.position import native_of
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import TRAITS, Cell, Tile, tiles_of

Line: TypeAlias = tuple[Cell, ...]

_ONE_SHORT = 5


def open_lines(position: engine.Position) -> dict[Line, tuple[Tile, ...]]:
    return {tuple(sorted(cells)): tiles_of(kinds) for cells, kinds in position.open_lines()}


def one_short(position: Position, move: Move | None = None) -> dict[Line, Tile]:
    """Now or after a move: the lines that can be finished, each with the tile that would."""
    native = native_of(position)
    lines = open_lines(native.after(*tiles_and_cells(move)) if move else native)
    return {cells: kinds[0] for cells, kinds in lines.items() if len(cells) == _ONE_SHORT}


def blocked_lines(position: Position, move: Move) -> dict[Line, Tile]:
    """Those that an unseen tile could finish, and that `move` shuts without adding to them."""
    still, scored = one_short(position, move), position.itemise(move).lines
    return {
        cells: tile
        for cells, tile in one_short(position).items()
        if cells not in still and tile in position.unseen
        if not any({*cells} <= {*line.cells} for line in scored)
    }


def lit_cells(position: Position, move: Move) -> list[Cell]:
    """Of the lines that a move leaves one short, or blocks."""
    lines = one_short(position, move) | blocked_lines(position, move)
    return sorted({cell for line in lines for cell in line})


def name_line(cells: Sequence[Cell], board: Mapping[Cell, Tile]) -> str:
    (x, y), (_, last_y) = cells[0], cells[-1]
    first, second = board[cells[0]], board[cells[1]]
    kind = first.colour if first.colour == second.colour else first.shape
    where = Aside(" in row {}", y) if y == last_y else Aside(" in column {}", x)
    return msg("the {} line{}", TRAITS[kind], where)


def tell_block(line: str, tile: Tile) -> str:
    return msg("blocks {}, which the {} would finish", line, tile.name)
