"""A play that is being laid: what it scores so far, and where another tile would fit."""

from movewright._engine import Refusal
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove
from movewright.core.params import Params
from movewright.core.spec import Json
from movewright.qwirkle.notation import read_move
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import TILES, Cell

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def preview(position: Position, params: Params) -> Json:
    """`player` lays the tiles of `move`, which may be none yet."""
    native = position._native
    if params.number("player", 0, position.players - 1, position.to_move) != position.to_move:
        native = native.seen_by(position.seat, None)
    laid = params.text("move", "")
    tiles, cells = read_move(laid) if laid else (b"", ())
    answer: Json = {"spots": _spots(native, tiles, cells)}
    if not laid:
        return answer
    try:
        items = Position(native, None).itemise(laid)
    except IllegalMove as illegal:
        # More tiles may yet make a short opening whole.
        is_unfinished = illegal.reason == "short-opening"
        refusal = {"refusal": illegal.message, "is_unfinished": is_unfinished}
        return answer | refusal | {"cells": illegal.cells}
    qwirkles = sum(1 for line in items.lines if line.bonus)
    return answer | {"score": native.score(tiles, cells), "qwirkles": qwirkles}


def _spots(position: engine.Position, tiles: bytes, cells: tuple[Cell, ...]) -> Json:
    """For each kind of tile, the cells where the engine would take it next."""
    taken = {cell for _, cell in position.board} | set(cells)
    beside = {(x + dx, y + dy) for x, y in taken for dx, dy in _SIDES} - taken
    free = sorted(beside) or [(0, 0)]
    return {
        tile: [cell for cell in free if _fits(position, tiles + bytes([code]), (*cells, cell))]
        for code, tile in enumerate(TILES)
    }


def _fits(position: engine.Position, tiles: bytes, cells: tuple[Cell, ...]) -> bool:
    try:
        position.score(tiles, cells)
    except Refusal as refusal:
        return bool(refusal.args[0] == "short-opening") and _starts_opening(position, tiles)
    return True


def _starts_opening(position: engine.Position, tiles: bytes) -> bool:
    plays = position.plays()
    return any(set(tiles) <= set(plays.get(index)[0]) for index in range(len(plays)))
