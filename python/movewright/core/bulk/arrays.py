"""Names for the columns of the engine's rows of numbers."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from movewright.core.errors import OptionError
from movewright.core.messages import msg

PositionT = TypeVar("PositionT")


def named_columns(rows: NDArray[np.int64], **widths: int) -> NDArray[np.void]:
    """The same memory as a structured array. A field of width 1 is a plain number."""
    fields = [(name, np.int64, (width,) if width > 1 else ()) for name, width in widths.items()]
    return rows.reshape(-1).view(np.dtype(fields))


def checked_position(position: object, kind: type[PositionT]) -> PositionT:
    if not isinstance(position, kind):
        raise OptionError(msg("expected a Position of this game, not {!r}", position))
    return position
