"""Finding the board that is known in a photo of it, whichever way round that was taken."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from movewright.qwirkle.tiles import Cell, Tile

# Fewer tiles than this may well agree by chance, unless they are most of the board.
_CONVINCING = 8


@dataclass(frozen=True)
class Fit:
    """From a photo's cells to the game's: quarter turns clockwise, and then a shift."""

    quarters: int = 0
    shift: Cell = (0, 0)

    def __call__(self, cell: Cell) -> Cell:
        x, y = cell
        for _ in range(self.quarters):
            x, y = -y, x
        return x + self.shift[0], y + self.shift[1]


def best_fits(known: Mapping[Cell, Tile], read: Mapping[Cell, Tile]) -> list[Fit]:
    """Those under which most tiles agree. There are none if the photo shows another board.

    Some tiles may be misread or entered wrongly, and the frame may hold only a part of the board.
    """
    if not known:
        return [Fit()]
    agreeing = Counter(
        Fit(quarters, (x - dx, y - dy))
        for quarters in range(4)
        for cell, tile in read.items()
        for dx, dy in [Fit(quarters)(cell)]
        for (x, y), other in known.items()
        if tile == other
    )
    most = max(agreeing.values(), default=0)

    def convinces(fit: Fit) -> bool:
        overlap = sum(fit(cell) in known for cell in read)
        return 2 * most > len(known) or (most >= _CONVINCING and 4 * most >= 3 * overlap)

    return [fit for fit, count in agreeing.items() if count == most and convinces(fit)]
