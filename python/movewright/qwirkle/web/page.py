"""Qwirkle for the browser."""

from collections import Counter
from collections.abc import Mapping, Sequence

from movewright._engine import Refusal
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove, NotationError
from movewright.core.messages import about, counted
from movewright.core.page import Draft, Params, TurnPage
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Json
from movewright.core.replay.replay import Step
from movewright.qwirkle.moves import Move, Turn, tiles_and_cells
from movewright.qwirkle.notation import read_move
from movewright.qwirkle.position import Position
from movewright.qwirkle.show import words
from movewright.qwirkle.show.lines import lit_cells
from movewright.qwirkle.tiles import TILES, Cell, tiles_of
from movewright.qwirkle.web.drafts import drafted
from movewright.qwirkle.web.matching import Fit
from movewright.qwirkle.web.photos import board_in, rack_in

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_clockwise = Fit(quarters=1)


class QwirklePage(TurnPage[Position, Move, Turn]):
    players = range(2, 5)
    blank = "board:\n"

    def choices(self, position: Position) -> list[Json]:
        """Plays and trades are put together tile by tile, with `preview`."""
        return [{"move": "pass", "taps": ["pass"]}] if "pass" in position.moves() else []

    def mark(self, position: Position, move: Move) -> Json:
        """Left and right depend on how the board is turned, so there are words for each way."""
        board, (tiles, cells), turned = dict(position.board), tiles_and_cells(move), []
        for _ in range(4):
            turned.append(words.describe(board, Move((tiles, cells, move.score))))
            board = {_clockwise(cell): tile for cell, tile in board.items()}
            cells = tuple(map(_clockwise, cells))
        return move.to_dict() | {
            "words": turned[0],
            "turned": turned,
            "lit": lit_cells(position, move),
        }

    def tell(self, turn: Turn, names: Sequence[str]) -> Json:
        scores = about(names[turn.seat], "scores {}", "score {}", counted(turn.score, "point"))
        said = scores if turn.cells else words.announce(turn, names)
        return {"words": said, "tiles": turn.tiles, "cells": turn.cells}

    def pieces_of(self, move: str) -> Json:
        try:
            tiles, cells = read_move(move)
        except NotationError:
            # A trade of which only the count was seen.
            return {}
        return {"tiles": tiles_of(tiles), "cells": cells}

    def drafted(self, position: Position, pieces: Mapping[str, str]) -> Draft[Position]:
        return drafted(position, pieces)

    def read_photo(self, photo: bytes, known: Position | None, params: Params) -> Json:
        return rack_in(photo) if params.flag("rack") else board_in(photo, known)

    def kept(self, step: Step[engine.Position, Move]) -> Sequence[str]:
        left = Counter(tiles_of(step.before.hand or b"")) - Counter(step.move.tiles)
        return [str(tile) for tile in left.elements()]

    def preview(self, position: Position, params: Params) -> Json:
        """What `player` scores with the tiles of `move` so far, and where another would fit."""
        native = native_of(position)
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
