"""A small convolutional network that looks at one patch: is a tile there, which shape, and where?

`benches/photos/fit.py` fits its weights to rendered scenes.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from movewright.qwirkle.photo.patches import Floats, Pixels
from movewright.qwirkle.tiles import SHAPES

CONVOLUTIONS = ((4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 2, 64))
"""The kernel, stride and channels of each. All pad by 1, and two dense layers follow."""
NO_TILE = len(SHAPES)
"""The class after the shapes."""

_BATCH = 16
"""Few enough to stay in the processor's cache."""
_FACE = slice(7, -7, 2)
_LOG_LEVELS = 2 * np.log((np.arange(256, dtype=np.float32) + 12) / 64)


def normalise(patches: Pixels) -> Floats:
    """In logarithms, the light is a constant to take away, and glare a loss of contrast.

    A little of each is left, since a tile is dark and its symbol vivid.
    """
    levels = _LOG_LEVELS.take(patches)
    face = levels[:, _FACE, _FACE].copy()
    levels -= 0.85 * face.mean(axis=(1, 2, 3), keepdims=True)
    levels /= face.std(axis=(1, 2, 3), keepdims=True) + 0.25
    return levels


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    """Each a matrix and a bias."""
    with (files(__package__) / "network.npz").open("rb") as stream, np.load(stream) as arrays:
        return [(layer[:-1], layer[-1]) for layer in (arrays[n].astype("f4") for n in arrays)]


def infer(patches: Pixels) -> tuple[Floats, Floats]:
    """For each patch, the logits of the classes, and the tile's pose relative to the patch's."""
    batches = np.split(patches, range(_BATCH, len(patches), _BATCH))
    outputs = np.concatenate([_forward(normalise(batch)) for batch in batches])
    errors = np.tile(np.eye(3), (len(patches), 1, 1))
    errors[:, :2] += outputs[:, NO_TILE + 1 :].reshape(-1, 2, 3)
    return outputs[:, : NO_TILE + 1], errors


def _forward(x: Floats) -> Floats:
    *convolutions, hidden, last = _layers()
    for (kernel, stride, channels), (weights, bias) in zip(CONVOLUTIONS, convolutions, strict=True):
        padded = np.zeros(np.add(x.shape, (0, 2, 2, 0)), np.float32)
        padded[:, 1:-1, 1:-1] = x
        windows = sliding_window_view(padded, (kernel, kernel), (1, 2))[:, ::stride, ::stride]
        rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(weights))
        x = (rows @ weights).reshape(*windows.shape[:3], channels)
        x += bias
        np.maximum(x, 0, out=x)
    x = np.maximum(x.reshape(-1, len(hidden[0])) @ hidden[0] + hidden[1], 0)
    return np.asarray(x @ last[0] + last[1])
