"""Colours, judged against each other.

The six paints of one photo are one draw from a Gaussian, whose covariance holds how sets and lights
differ: where red looks orange, orange looks yellow. Each tile scatters about its paint by Student's
t. `benches/photos/fit.py` fits both to rendered scenes.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from movewright.qwirkle.photo.patches import PATCH_SIDE, PATCH_SPAN, Floats, Pixels

FREEDOM = 4
"""Of Student's t."""

_X, _Y = np.abs(np.mgrid[:PATCH_SIDE, :PATCH_SIDE] + 0.5 - PATCH_SIDE / 2) * PATCH_SPAN / PATCH_SIDE
# What every symbol covers, and what none does.
_INK = np.hypot(_X, _Y) < 0.13
_FACE = (abs(np.maximum(_X, _Y) - 0.42) < 0.04) & (abs(np.minimum(_X, _Y) - 0.22) < 0.06)


def inks(patches: Pixels) -> Floats:
    """Of each symbol, two numbers for its hue and saturation, and one for its brightness."""
    ink, face = ((np.median(patches[:, part], axis=1) / 255) ** 2.2 for part in (_INK, _FACE))
    # Glare adds as much to the black face as to the paint.
    paint = (ink - 0.8 * face).clip(1e-4)
    brightest = paint.max(axis=1)
    red, green, blue = np.sqrt(paint.T / brightest + 0.02)
    return np.column_stack([red - green, (red + green) / 2 - blue, np.log(brightest)])


def lightness(patches: Pixels) -> Floats:
    """Of each face, beside its symbol, as a logarithm."""
    return np.asarray(np.log(np.median(patches[:, _FACE].mean(axis=2), axis=1) + 12))


class Palette(NamedTuple):
    """What one kind of set looks like in photos."""

    mean: Floats
    """By colour, as `inks`."""
    covariance: Floats
    """Of `mean`, flattened, from photo to photo."""
    scatter: Floats
    """By colour, the scale matrix of the tiles within a photo."""

    def expect(self, seen: Floats) -> Floats:
        """The log-likelihood of each colour for each tile, taken alone."""
        return _student(seen[:, None] - self.mean, _blocks(self.covariance) + self.scatter)

    def compare(self, seen: Floats, colours: Floats) -> tuple[Floats, float]:
        """The same, given the `colours` of all other tiles; and the log-evidence for those."""
        is_of = np.eye(6)[colours.astype(int)]
        prior = np.linalg.inv(self.covariance)
        sharpness = np.einsum("cij,cd->cidj", np.linalg.inv(self.scatter), np.eye(6)).reshape(
            18, 18
        )
        misses, weights = seen[:, None] - self.mean, is_of
        for _ in range(3):
            # Reweighted least squares: an outlier has little say in its paint.
            shares = weights.repeat(3, axis=1)
            pulls = shares * (misses.reshape(-1, 18) @ sharpness)
            precision = prior + shares.sum(axis=0) * sharpness
            drift = np.linalg.solve(precision, pulls.sum(axis=0))
            residuals = misses - drift.reshape(6, 3)
            weights = is_of * (FREEDOM + 3) / (FREEDOM + mahalanobis(residuals, self.scatter))
        covariances = np.linalg.inv(precision - shares[:, None] * sharpness)
        drifts = (covariances @ (pulls.sum(axis=0) - pulls)[..., None]).reshape(-1, 6, 3)
        # Laplace's approximation.
        occam = drift @ prior @ drift + np.linalg.slogdet(self.covariance @ precision)[1]
        evidence = (is_of * _student(residuals, self.scatter)).sum() - occam / 2
        return _student(misses - drifts, _blocks(covariances) + self.scatter), float(evidence)


@cache
def palettes() -> list[Palette]:
    """That of the usual set, and that of one with white for purple."""
    with (files(__package__) / "colours.npz").open("rb") as stream, np.load(stream) as arrays:
        return list(map(Palette, *(arrays[name] for name in Palette._fields)))


def mahalanobis(misses: Floats, scales: Floats) -> Floats:
    """Squared."""
    return np.asarray(np.vecdot(misses, np.einsum("...ij,...j", np.linalg.inv(scales), misses)))


def _blocks(covariance: Floats) -> Floats:
    """The covariance of each colour with itself."""
    by_colour = covariance.reshape(*covariance.shape[:-2], 6, 3, 6, 3)
    return np.asarray(np.einsum("...cicj->...cij", by_colour))


def _student(misses: Floats, scales: Floats) -> Floats:
    """The log-density, but for a constant."""
    tails = (FREEDOM + 3) * np.log1p(mahalanobis(misses, scales) / FREEDOM)
    return np.asarray(-(tails + np.linalg.slogdet(scales)[1]) / 2)
