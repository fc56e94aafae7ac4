"""The 36 kinds of tile, and the cells that they lie on."""

from collections.abc import Iterable
from typing import TypeAlias

from movewright.core.errors import NotationError
from movewright.core.phrases import quote

Cell: TypeAlias = tuple[int, int]

# In the engine's order: a tile's code is 6 * colour + shape.
COLOURS = {"R": "red", "O": "orange", "Y": "yellow", "G": "green", "B": "blue", "P": "purple"}
SHAPES = {"c": "circle", "s": "square", "d": "diamond", "x": "cross", "t": "star", "l": "clover"}


class Tile(str):
    """A kind of tile. It is its own notation, so `Tile("Rc") == "Rc"`."""

    __slots__ = ()

    def __new__(cls, notation: str) -> "Tile":
        if notation not in CODES:
            raise NotationError(f"{quote(notation)} is not a tile, such as 'Rc' or 'Gl'")
        return TILES[CODES[notation]]

    @property
    def colour(self) -> str:
        return COLOURS[self[0]]

    @property
    def shape(self) -> str:
        return SHAPES[self[1]]

    @property
    def name(self) -> str:
        return f"{self.colour} {self.shape}"

    def __reduce__(self) -> tuple[object, ...]:
        return Tile, (str(self),)


TILES = tuple(str.__new__(Tile, colour + shape) for colour in COLOURS for shape in SHAPES)
CODES: dict[str, int] = {tile: code for code, tile in enumerate(TILES)}


def tiles_of(codes: Iterable[int]) -> tuple[Tile, ...]:
    return tuple([TILES[code] for code in codes])


def spell_tiles(codes: Iterable[int]) -> str:
    return " ".join(tiles_of(codes))


def spell_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def extent(cells: Iterable[Cell], margin: int = 0) -> tuple[range, range]:
    """The columns and the rows that hold `cells`; for no cells, those of 0,0."""
    xs, ys = zip(*(list(cells) or [(0, 0)]), strict=True)
    return (
        range(min(xs) - margin, max(xs) + margin + 1),
        range(min(ys) - margin, max(ys) + margin + 1),
    )
