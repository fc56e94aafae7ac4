"""The 36 kinds of tile, and the cells that they lie on."""

from collections.abc import Iterable
from typing import TypeAlias

from movewright.core.errors import NotationError
from movewright.core.messages import msg, quote, vocabulary

Cell: TypeAlias = tuple[int, int]

# In the engine's order: a tile's code is 6 * colour + shape.
COLOURS = {"R": "red", "O": "orange", "Y": "yellow", "G": "green", "B": "blue", "P": "purple"}
SHAPES = {"c": "circle", "s": "square", "d": "diamond", "x": "cross", "t": "star", "l": "clover"}
TRAITS = vocabulary("red", "orange", "yellow", "green", "blue", "purple")
TRAITS |= vocabulary("circle", "square", "diamond", "cross", "star", "clover")
# One for each shape, since a colour may have to agree with the shape's gender.
_NAMES = vocabulary("{} circle", "{} square", "{} diamond", "{} cross", "{} star", "{} clover")


class Tile(str):
    """A kind of tile. It is its own notation, so `Tile("Rc") == "Rc"`."""

    __slots__ = ()

    def __new__(cls, notation: str) -> "Tile":
        if notation not in CODES:
            raise NotationError(msg("{} is not a tile, such as 'Rc' or 'Gl'", quote(notation)))
        return TILES[CODES[notation]]

    @property
    def colour(self) -> str:
        return COLOURS[self[0]]

    @property
    def shape(self) -> str:
        return SHAPES[self[1]]

    @property
    def name(self) -> str:
        return name_tile(self)

    def __reduce__(self) -> tuple[object, ...]:
        return Tile, (str(self),)


TILES = tuple(str.__new__(Tile, colour + shape) for colour in COLOURS for shape in SHAPES)
CODES: dict[str, int] = {tile: code for code, tile in enumerate(TILES)}


def name_tile(tile: Tile, which: str = "") -> str:
    """`which` qualifies the colour, as the message `new {}` does."""
    colour = TRAITS[tile.colour]
    return _NAMES[f"{{}} {tile.shape}"].format(which.format(colour) if which else colour)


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
