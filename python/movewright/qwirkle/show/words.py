"""Moves in words, since a real table has no coordinates."""

from collections.abc import Mapping, Sequence
from functools import reduce

from movewright.core.messages import about, counted, listed, msg
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.tiles import Cell, Tile, name_tile

# From a neighbour to the new tile.
_SIDES = {
    (1, 0): (msg("{} to the right of {}"), msg("{} to the right of that")),
    (-1, 0): (msg("{} to the left of {}"), msg("{} to the left of that")),
    (0, 1): (msg("{} below {}"), msg("{} below that")),
    (0, -1): (msg("{} above {}"), msg("{} above that")),
}


def describe(board: Mapping[Cell, Tile], move: Move) -> str:
    """For example: red diamond to the right of the red square, then red cross below that."""
    names = [tile.name for tile in move.tiles]
    if move.kind != "play":
        return msg("trade {}", listed(names)) if names else msg("pass")
    if not board:
        opening = msg("open with {} in a line") if names[1:] else msg("open with {}")
        return opening.format(listed(names))
    laid = dict(board)
    waiting = dict(zip(move.cells, move.tiles, strict=True))
    steps = []
    last: Cell | None = None
    while waiting:
        # Go on from the last tile if possible, and else from the tile that is easiest to find.
        contacts = [
            (cell, neighbour, sides)
            for cell in waiting
            for (dx, dy), sides in _SIDES.items()
            if (neighbour := (cell[0] - dx, cell[1] - dy)) in laid
        ]
        cell, neighbour, (beside, beside_that) = min(
            contacts, key=lambda contact: (contact[1] != last, len(_copies(laid, contact[1])))
        )
        if neighbour in board:
            landmark = _landmark(laid, neighbour)
        else:
            landmark = name_tile(laid[neighbour], msg("new {}"))
        laid[cell] = waiting.pop(cell)
        side = beside_that if neighbour == last else beside
        steps.append(side.format(laid[cell].name, msg("the {}", landmark)))
        last = cell
    return reduce(msg("{}, then {}").format, steps)


def announce(turn: Turn, names: Sequence[str]) -> str:
    name = names[turn.seat]
    if turn.kind == "play":
        return about(name, "plays {} for {}", "play {} for {}", turn, counted(turn.score, "point"))
    if turn.count:
        return about(name, "trades {}", "trade {}", counted(turn.count, "tile"))
    return about(name, "passes", "pass")


def _copies(board: Mapping[Cell, Tile], cell: Cell) -> list[Cell]:
    return [other for other, tile in board.items() if tile == board[cell]]


def _landmark(board: Mapping[Cell, Tile], cell: Cell) -> str:
    """The tile on `cell`, told apart from its copies."""
    others = [other for other in _copies(board, cell) if other != cell]
    if not others:
        return board[cell].name
    x, y = cell
    leads = {
        msg("topmost {}"): min(other_y - y for _, other_y in others),
        msg("lowest {}"): min(y - other_y for _, other_y in others),
        msg("leftmost {}"): min(other_x - x for other_x, _ in others),
        msg("rightmost {}"): min(x - other_x for other_x, _ in others),
    }
    clearest = max(leads, key=leads.__getitem__)
    # Of three copies, one that sticks out on no side lies between the other two.
    return name_tile(board[cell], clearest if leads[clearest] > 0 else msg("middle {}"))
