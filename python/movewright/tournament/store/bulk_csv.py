"""CSV from whole columns at once. Formatting each cell would take a tenth as long as its game.

A cell is some four-byte words, padded with zero bytes that are dropped at the end.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cells: TypeAlias = NDArray[np.uint32]
"""A column, by word and row. Each cell ends with its comma."""


def text_cells(texts: Iterable[str]) -> Cells:
    encoded = [text.encode() for text in texts]
    words = max(map(len, encoded)) // 4 + 1
    padded = b"".join((text + b",").rjust(4 * words, b"\0") for text in encoded)
    return np.frombuffer(padded, np.uint32).reshape(-1, words).T.copy()


_COMMA, _MINUS, _NEWLINE = np.frombuffer(b"\0\0\0,-\0\0\0\n\0\0\0", np.uint32)
# Three digits within a number, and then the same at its start.
_DIGITS = text_cells(f"{n:{style}}" for style in ("03", "") for n in range(1000))[0] - _COMMA


def number_cells(numbers: NDArray[Any]) -> Cells:
    """They must fit in 63 bits and a sign."""
    numbers = numbers.astype(np.int64)
    rest, words = np.abs(numbers), list[Cells]()
    while not words or rest.any():
        higher = rest // 1000
        digits = _DIGITS.take(rest - 1000 * (higher - (higher == 0)))
        words.append(digits * (rest > 0) if words else digits + _COMMA)
        rest = higher
    if numbers.min() < 0:
        words.append(_MINUS * (numbers < 0))
    return np.array(words[::-1])


def csv_lines(columns: Sequence[Cells]) -> bytes:
    ends = np.full((1, columns[0].shape[1]), _NEWLINE)
    return np.concatenate([*columns, ends]).T.tobytes().translate(None, b"\0")
