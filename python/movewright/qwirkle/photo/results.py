"""What was read from a photo. Nothing here needs the extra."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from movewright._engine import SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import Place
from movewright.core.play.protocols import Json
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.refusals import impossible_position
from movewright.qwirkle.tiles import CODES, Cell, Tile, spell_cell

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Photo: TypeAlias = "str | os.PathLike[str] | bytes | NDArray[np.uint8]"
Outline: TypeAlias = tuple[tuple[float, float], ...]
"""A face's four corners in the upright photo's pixels, clockwise from its cell's top left."""


class Doubt(NamedTuple):
    """A cell that may have been misread."""

    cell: Cell
    tiles: tuple[Tile, ...]
    """What may lie there, likeliest first. If a tile was read there, that is the first."""
    may_be_empty: bool

    def to_dict(self) -> Json:
        tiles = [str(tile) for tile in self.tiles]
        return {"cell": list(self.cell), "tiles": tiles, "may_be_empty": self.may_be_empty}


@dataclass(frozen=True)
class Scan:
    """A board as it lies, with 0,0 at its top left as the photo shows it."""

    board: Mapping[Cell, Tile]
    doubts: tuple[Doubt, ...]
    faults: tuple[Cell, ...]
    """The cells of tiles that break the rules."""
    cut: tuple[Cell, ...]
    """Cells beside the board that are out of the frame, where it may go on."""
    outlines: Mapping[Cell, Outline] = field(repr=False)
    """Of each tile, and of each other cell that is in doubt."""
    apart: tuple[Outline, ...] = field(repr=False)
    """Tiles that were passed over as not joined to the board, in groups too large for a rack."""
    size: tuple[int, int]
    """The width and the height of the upright photo."""
    hand: tuple[Tile, ...] | None = None
    _place: Place = field(default=Place(), repr=False, compare=False)

    @property
    def position(self) -> Position:
        """For two players with no points, and with the `faults` standing.

        Raises NotationError if no game can hold these tiles, as with a fourth copy.
        """
        hand = self.hand and bytes(CODES[tile] for tile in self.hand)
        try:
            return Position(native_position(self.board, self.faults, hand or None), None)
        except SetupError as error:
            raise impossible_position(error, self._place) from None

    def findings(self) -> Json:
        """The keys of `to_dict` that a position lacks."""
        return {
            "doubts": [doubt.to_dict() for doubt in self.doubts],
            "faults": [list(cell) for cell in self.faults],
            "cut": [list(cell) for cell in self.cut],
            "outlines": {spell_cell(c): list(map(list, o)) for c, o in self.outlines.items()},
            "apart": [list(map(list, outline)) for outline in self.apart],
            "size": list(self.size),
        }

    def to_dict(self) -> Json:
        """Plain data, ready for JSON. Raises as `position` does."""
        return self.position.to_dict() | self.findings()


@dataclass(frozen=True)
class RackScan:
    """A rack from left to right, or from top to bottom. Tile `n` has the cell `(n, 0)`."""

    tiles: tuple[Tile, ...]
    doubts: tuple[Doubt, ...]
    outlines: tuple[Outline, ...] = field(repr=False)
    size: tuple[int, int]


def native_position(
    board: Mapping[Cell, Tile], standing: tuple[Cell, ...], hand: bytes | None = None
) -> engine.Position:
    laid = [(CODES[tile], cell) for cell, tile in board.items()]
    return engine.Position(board=laid, hand=hand, scores=[0, 0], standing=standing)
