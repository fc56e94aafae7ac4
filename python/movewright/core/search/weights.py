"""Weights from a file, in place of those that ship with the engine."""

import os

from movewright._engine import Weights
from movewright.core.errors import OptionError, strerror
from movewright.core.messages import msg
from movewright.core.text.files import StrPath

# Several times the largest that the trainer writes. A longer file fails its checksum.
_MOST_BYTES = 16_000_000


def read_weights(game: str, path: StrPath | None) -> Weights | None:
    """None stands for the shipped weights."""
    if path is None:
        return None
    if not isinstance(path, str | os.PathLike):
        raise OptionError(msg("weights must be the path of a file, not {!r}", path))
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123
            return Weights(game, file.read(_MOST_BYTES))
    except (OSError, ValueError) as error:
        cause = strerror(error) if isinstance(error, OSError) else error
        raise OptionError(msg("cannot use {!r} as weights: {}", os.fspath(path), cause)) from None
