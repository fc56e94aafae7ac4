"""Qwirkle for the browser."""

from collections import Counter
from collections.abc import Sequence

from movewright._engine import qwirkle as engine
from movewright.core.messages import about, counted
from movewright.core.page import TurnPage
from movewright.core.replay.replay import Step
from movewright.core.spec import Json
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.show import words
from movewright.qwirkle.tiles import Cell, tiles_of
from movewright.qwirkle.web.preview import preview


class QwirklePage(TurnPage):
    players = range(2, 5)
    blank = "board:\n"

    preview = staticmethod(preview)

    def choices(self, position: Position) -> list[Json]:
        """Plays and trades are put together tile by tile, with `preview`."""
        return [{"move": "pass", "taps": ["pass"]}] if "pass" in position.moves() else []

    def mark(self, position: Position, move: Move) -> Json:
        """Left and right depend on how the board is turned, so there are words for each way."""
        board, (tiles, cells, score), turned = dict(position.board), move._raw, []
        for _ in range(4):
            turned.append(words.describe(board, Move((tiles, cells, score))))
            board = {_clockwise(cell): tile for cell, tile in board.items()}
            cells = tuple(map(_clockwise, cells))
        return move.to_dict() | {"words": turned[0], "turned": turned}

    def tell(self, turn: Turn, names: Sequence[str]) -> Json:
        scores = about(names[turn.seat], "scores {}", "score {}", counted(turn.score, "point"))
        said = scores if turn.cells else words.announce(turn, names)
        return {"words": said, "tiles": turn.tiles, "cells": turn.cells}

    def kept(self, step: Step[engine.Position, Move]) -> Sequence[str]:
        left = Counter(tiles_of(step.before.hand or b"")) - Counter(step.move.tiles)
        return [str(tile) for tile in left.elements()]


def _clockwise(cell: Cell) -> Cell:
    return -cell[1], cell[0]
