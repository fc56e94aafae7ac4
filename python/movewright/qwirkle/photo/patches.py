"""Straightened views of tiles.

A pose is a 3 by 3 affine matrix from a tile's face, which is the unit square about the origin, to
the photo's pixels.
"""

from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating]
Pixels: TypeAlias = NDArray[np.uint8]

PATCH_SIDE = 32
PATCH_SPAN = 1.5
"""In tiles."""

CORNERS = np.array([(-0.5, -0.5, 1), (0.5, -0.5, 1), (0.5, 0.5, 1), (-0.5, 0.5, 1)])

_STEP = PATCH_SPAN / PATCH_SIDE
_START = (_STEP - PATCH_SPAN) / 2
_FROM_PATCH = np.array([[_STEP, 0, _START], [0, _STEP, _START], [0, 0, 1]])


def turn(angle: float) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def shift(x: float, y: float) -> Floats:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def widths(poses: Floats) -> Floats:
    return np.asarray(np.sqrt(np.abs(np.linalg.det(poses))))


def angles(poses: Floats) -> Floats:
    """Of the nearest rotation."""
    return np.arctan2(poses[..., 1, 0] - poses[..., 0, 1], poses[..., 0, 0] + poses[..., 1, 1])


class Pyramid:
    """A photo at halving sizes, so that a patch of a large tile does not alias."""

    def __init__(self, photo: Pixels) -> None:
        self.levels = [photo]
        while min(self.levels[-1].shape[:2]) > 2 * PATCH_SIDE:
            self.levels.append(np.asarray(cv2.pyrDown(self.levels[-1]), np.uint8))

    def patches(self, poses: Floats) -> Pixels:
        warps = poses @ _FROM_PATCH
        levels = np.log2(widths(warps).clip(1)).astype(int).clip(0, len(self.levels) - 1)
        patches = np.empty((len(poses), PATCH_SIDE, PATCH_SIDE, 3), np.uint8)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        for patch, warp, level in zip(patches, warps, levels, strict=True):
            matrix, size = warp[:2] / 2**level, patch.shape[:2]
            cv2.warpAffine(self.levels[level], matrix, size, patch, flags, cv2.BORDER_REPLICATE)
        return patches

    def holds(self, poses: Floats) -> NDArray[np.bool_]:
        """Whether each centre is in the photo."""
        centres, size = poses[:, :2, 2], self.levels[0].shape[1::-1]
        return np.asarray(((centres >= 0) & (centres < size)).all(axis=1))
