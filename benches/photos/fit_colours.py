"""Fit the photo reader's palettes."""

from typing import Any

import numpy as np

from movewright.qwirkle.photo.colours import FREEDOM, Palette, inks, mahalanobis
from movewright.qwirkle.photo.patches import Floats, Pyramid
from movewright.qwirkle.tiles import CODES

from .examples import jitter, true_poses
from .scenes import Scene

_LEAST_TILES = 3


def measure(seed: int, scene: Scene) -> tuple[bool, list[Floats]]:
    """Whether the scene's set has white, and the inks of each colour."""
    is_laid = np.array([piece.cell is not None for piece, _ in scene.faces])
    poses = jitter(np.random.default_rng(seed), true_poses(scene)[is_laid], 0.12)
    colours = np.array([CODES[str(piece.tile)] // 6 for piece, _ in scene.faces])[is_laid]
    seen = inks(Pyramid(scene.photo).patches(poses))
    return scene.has_white, [seen[colours == colour] for colour in range(6)]


def scale_matrix(misses: Floats) -> Floats:
    """Of Student's t, by expectation and maximisation."""
    scale = np.cov(misses.T)
    for _ in range(30):
        weights = (FREEDOM + 3) / (FREEDOM + mahalanobis(misses, scale))
        scale = (weights * misses.T) @ misses / len(misses)
    return scale


def fit(scenes: list[list[Floats]]) -> Palette:
    paints = np.array([[np.median(tiles, axis=0) for tiles in scene] for scene in scenes])
    # The difference of two tiles has twice the variance of one, and needs no estimate of the paint.
    misses = [
        np.vstack([t[1:] - t[0] for t in tiles]) / 2**0.5 for tiles in zip(*scenes, strict=True)
    ]
    scatter = np.array([scale_matrix(of_colour) for of_colour in misses])
    return Palette(paints.mean(axis=0), np.cov(paints.reshape(len(scenes), -1).T), scatter)


def fit_both(measured: list[tuple[bool, list[Floats]]]) -> dict[str, Any]:
    """The arrays of `colours.npz`: for the usual set, and for one with white."""
    full = [(white, scene) for white, scene in measured if min(map(len, scene)) >= _LEAST_TILES]
    fits = [fit([scene for white, scene in full if white == kind]) for kind in (False, True)]
    return dict(zip(Palette._fields, zip(*fits, strict=True), strict=True))
