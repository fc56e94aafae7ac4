"""Moves in words, since a real table has no coordinates."""

from collections.abc import Mapping

from movewright.core.phrases import counted, listed
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.tiles import Cell, Tile

# From a neighbour to the new tile.
_SIDES = {(1, 0): "to the right of", (-1, 0): "to the left of", (0, 1): "below", (0, -1): "above"}


def describe(board: Mapping[Cell, Tile], move: Move) -> str:
    """For example: red diamond to the right of the red square, then red cross below that."""
    names = [tile.name for tile in move.tiles]
    if move.kind != "play":
        return f"trade {listed(names)}" if names else "pass"
    if not board:
        return f"open with {listed(names)}" + (" in a line" if len(names) > 1 else "")
    laid = dict(board)
    waiting = dict(zip(move.cells, move.tiles, strict=True))
    steps = []
    last: Cell | None = None
    while waiting:
        # Go on from the last tile if possible, and else from the tile that is easiest to find.
        contacts = [
            (cell, neighbour, side)
            for cell in waiting
            for (dx, dy), side in _SIDES.items()
            if (neighbour := (cell[0] - dx, cell[1] - dy)) in laid
        ]
        cell, neighbour, side = min(
            contacts, key=lambda contact: (contact[1] != last, len(_copies(laid, contact[1])))
        )
        if neighbour == last:
            landmark = "that"
        elif neighbour in board:
            landmark = _landmark(laid, neighbour)
        else:
            landmark = f"the new {laid[neighbour].name}"
        laid[cell] = waiting.pop(cell)
        steps.append(f"{laid[cell].name} {side} {landmark}")
        last = cell
    return ", then ".join(steps)


def announce(turn: Turn) -> str:
    if turn.kind == "play":
        return f"plays {turn} for {counted(turn.score, 'point')}"
    return f"trades {counted(turn.count, 'tile')}" if turn.count else "passes"


def _copies(board: Mapping[Cell, Tile], cell: Cell) -> list[Cell]:
    return [other for other, tile in board.items() if tile == board[cell]]


def _landmark(board: Mapping[Cell, Tile], cell: Cell) -> str:
    """The tile on `cell`, told apart from its copies."""
    name = board[cell].name
    others = [other for other in _copies(board, cell) if other != cell]
    if not others:
        return f"the {name}"
    x, y = cell
    leads = {
        "topmost": min(other_y - y for _, other_y in others),
        "lowest": min(y - other_y for _, other_y in others),
        "leftmost": min(other_x - x for other_x, _ in others),
        "rightmost": min(x - other_x for other_x, _ in others),
    }
    clearest = max(leads, key=leads.__getitem__)
    # Of three copies, one that sticks out on no side lies between the other two.
    return f"the {clearest if leads[clearest] > 0 else 'middle'} {name}"
