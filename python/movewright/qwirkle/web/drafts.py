"""A set-up whose tiles go down in any order."""

from collections.abc import Mapping

from movewright._engine import SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import NOWHERE, OptionError
from movewright.core.messages import msg
from movewright.core.page import Draft
from movewright.core.play.position import native_of
from movewright.core.text.source import read_number, split_items
from movewright.qwirkle.notation import Reader
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.refusals import impossible_position
from movewright.qwirkle.tiles import TILES, spell_cell, tiles_of

# Room for every tile of the game, and for some that were put down twice.
_MOST_TILES = 4 * len(TILES)


def drafted(position: Position, pieces: Mapping[str, str]) -> Draft[Position]:
    """`pieces` has a `board` as a list, a `hand`, `standing` cells, and `hands` by seat."""
    reader, old = Reader(), native_of(position)
    board = {cell: tile for tile, cell in reader.placements(pieces.get("board", ""), NOWHERE)}
    hand = reader.tiles(pieces.get("hand", ""), NOWHERE)
    standing = [cell for cell in reader.cells(pieces.get("standing", ""), NOWHERE) if cell in board]
    sizes = [read_number(n, NOWHERE, least=0, most=6) for n in split_items(pieces.get("hands", ""))]
    if len(board) + len(hand) > _MOST_TILES:
        raise OptionError(msg("there are more tiles than the game has"))
    facts = {
        "board": {spell_cell(cell): TILES[tile] for cell, tile in board.items()},
        "hand": tiles_of(hand),
        "standing": standing,
    }
    try:
        made = engine.Position(
            board=[(tile, cell) for cell, tile in board.items()],
            hand=hand or None,
            standing=standing,
            hand_sizes=sizes or None,
            **{name: getattr(old, name) for name in ("scores", "seat", "to_move", "turns_left")},
        )
    except SetupError as error:
        reason, _, cells, _ = error.args
        fault = impossible_position(error, NOWHERE).cause
        return Draft(None, facts | {"reason": reason, "fault": fault, "cells": cells})
    return Draft(Position(made, None), facts)
