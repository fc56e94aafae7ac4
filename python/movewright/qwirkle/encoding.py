"""Qwirkle for a learning agent. `docs/reference/encodings.md` says what each number means."""

import numpy as np
from numpy.typing import NDArray

from movewright.core.bulk.encoding import Encoding, Planes

_SEATS = 4
_HAND = 6
_COLOURS = _SHAPES = 6
_TILES = 108
_SLOTS = 2 * _TILES + 2
# A staircase of 18 full lines is 91 cells wide, and there is a margin on either side.
_WIDEST = 93


def _draw(parts: NDArray[np.void], planes: NDArray[np.int8]) -> None:
    """A plane for each colour, one for each shape, and one for the slots."""
    game, (tile, x, y) = _within(parts["tiles"], parts["tile_count"], planes.shape[-1])
    colour, shape = np.divmod(tile - 1, _SHAPES)
    planes[game, colour % _COLOURS, y, x] = 1
    planes[game, _COLOURS + shape, y, x] = 1
    game, (x, y) = _within(parts["slots"], parts["slot_count"], planes.shape[-1])
    planes[game, -1, y, x] = 1


def _within(
    entries: NDArray[np.int16], counts: NDArray[np.int16], side: int
) -> tuple[NDArray[np.intp], NDArray[np.int16]]:
    """The entries in use whose cell is on the planes: the game of each, and their columns."""
    x, y = entries[..., -2], entries[..., -1]
    is_used = np.arange(entries.shape[1]) < counts[:, None]
    game, place = np.nonzero(is_used & (np.minimum(x, y) >= 0) & (np.maximum(x, y) < side))
    return game, entries[game, place].T


ENCODING = Encoding(
    "qwirkle",
    version=0,
    actions={"lay": _HAND * _SLOTS, "trade": _HAND, "done": 1},
    observation={
        "players": (),
        "to_move": (),
        "bag_size": (),
        "idle": (),
        "tile_count": (),
        "slot_count": (),
        "laid_count": (),
        "turns_left": (),
        "scores": _SEATS,
        "hand_sizes": _SEATS,
        "hand": _HAND,
        "chosen": _HAND,
        "unseen": _COLOURS * _SHAPES,
        "tiles": (_TILES, 3),
        "slots": (_SLOTS, 2),
    },
    planes=Planes(_COLOURS + _SHAPES + 1, usual_side=40, full_side=_WIDEST, draw=_draw),
)
