"""Paint, light, and what a phone's camera makes of them."""

import cv2
import numpy as np
from numpy.random import Generator

from .layouts import Floats
from .tables import Pixels, Plane, noise

# Each paint lies between two of its own three looks, as sRGB in daylight.
_PAINTS = [
    [(225, 35, 35), (205, 25, 60), (230, 55, 50)],
    [(245, 135, 35), (230, 80, 30), (250, 115, 45)],
    [(250, 225, 40), (215, 205, 20), (250, 205, 40)],
    [(70, 170, 60), (15, 115, 40), (20, 160, 95)],
    [(20, 135, 220), (15, 95, 195), (60, 155, 220)],
    [(125, 100, 185), (100, 55, 150), (150, 75, 165)],
]
_WHITE = (235, 235, 235)
_GAMMA = 2.2
_TO_LINEAR = ((np.arange(256) / 255) ** _GAMMA).astype(np.float32)


def palette(rng: Generator, *, has_white: bool) -> Floats:
    """The six colours of one set of tiles."""
    paints = np.array([rng.dirichlet([0.5] * 3) @ looks for looks in _PAINTS])
    if has_white:
        paints[-1] = _WHITE
    depth = rng.uniform(0.8, 1.05) * rng.uniform(0.88, 1.04, (6, 1))
    return np.clip(paints * depth + rng.normal(0, 4, (6, 3)), 0, 255)


def _shade(rng: Generator, size: tuple[int, int]) -> Plane:
    """A lamp to one side, and the shadows of arms and of the phone."""
    shadows = np.ones((96, 96), np.float32)
    for _ in range(rng.choice([0, 1, 3])):
        corners = (rng.uniform(0, 96, 2) + rng.normal(0, 30, (4, 2))).astype(np.int32)
        cv2.fillConvexPoly(shadows, cv2.convexHull(corners), rng.uniform(0.25, 0.7))
    soft = cv2.GaussianBlur(shadows, (0, 0), rng.uniform(0.3, 4))
    lamp = np.exp(rng.uniform(0, 0.3) * noise(rng, (96, 96), 0, 0))
    return np.asarray(cv2.resize(soft * lamp, size), np.float32)


def _glare(rng: Generator, size: tuple[int, int]) -> Plane:
    """A sheen on all the varnish, and perhaps the reflection of a lamp."""
    spread = (np.mgrid[:96, :96].T - rng.uniform(15, 80, 2)) / rng.uniform(5, 30, 2)
    spot = rng.choice([0, 0.12, 0.35]) * rng.uniform(0.4, 1) * np.exp(-(spread**2).sum(2))
    return np.asarray(cv2.resize((spot + rng.exponential(0.008)).astype("f4"), size), np.float32)


def photograph(rng: Generator, albedo: Pixels, gloss: Pixels, tile_width: float) -> Pixels:
    """`gloss` is 128 for the usual varnish, and `tile_width` is in pixels."""
    size = albedo.shape[1], albedo.shape[0]
    shade = _shade(rng, size)
    streaks = 1 + rng.uniform(0, 0.3) * noise(rng, size, size[0] / 3, size[1] / 9)
    glare = _glare(rng, size) * streaks * gloss / np.float32(128)
    # What the white balance leaves: mostly warm. A shadow is lit by something else.
    warmth = rng.choice([0, 0.25, 0.6, -0.2]) + rng.normal(0, 0.1)
    cast = np.exp(warmth * np.array([0.45, 0, -1]) + rng.normal(0, 0.04, 3))
    exposure = rng.choice(
        [1.6, 1.1, 0.75, 0.45, 0.18], p=[0.1, 0.25, 0.25, 0.2, 0.2]
    ) * rng.uniform(0.8, 1.2)
    fill = rng.uniform(0, 0.05) * np.array([0.7, 1, 1.4])
    contrast, black_level = rng.uniform(0.85, 1.25), rng.choice([0, 0, 0.05])
    planes = []
    for plane, gain, ambient in zip(cv2.split(albedo), cast * exposure, fill, strict=True):
        light = (cv2.LUT(plane, _TO_LINEAR) * (shade + float(ambient)) + glare) * float(gain)
        toned = cv2.pow(light.clip(1e-6, 1), contrast / _GAMMA)
        planes.append(cv2.convertScaleAbs((toned - float(black_level)).clip(0), alpha=255))
    return _develop(rng, np.asarray(cv2.merge(planes), np.uint8), tile_width, exposure)


def _develop(rng: Generator, image: Pixels, tile_width: float, exposure: float) -> Pixels:
    """Focus, shake, noise, saturation, sharpening and JPEG."""
    blur = 0.3 + tile_width * rng.choice([0.005, 0.015, 0.035]) * rng.uniform(0.5, 1, 2)
    photo = cv2.GaussianBlur(image, (0, 0), blur[0], sigmaY=blur[1])
    if rng.random() < 0.15:
        shake = np.eye(2 + int(tile_width / 20))[:: rng.choice([1, -1])]
        photo = cv2.filter2D(photo, -1, shake / shake.sum())
    grain = rng.standard_normal((256, 256, 3), np.float32) * rng.uniform(0.5, 3) / exposure**0.5
    height, width = image.shape[:2]
    tiled = np.tile(grain, (height // 256 + 1, width // 256 + 1, 1))[:height, :width]
    photo = cv2.add(photo, tiled, dtype=cv2.CV_8U)
    saturation, sharpness = rng.uniform(0.75, 1.25), rng.choice([0, 0.8])
    photo = cv2.transform(
        photo, saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.6, 0.1])
    )
    photo = cv2.addWeighted(photo, 1 + sharpness, cv2.blur(photo, (5, 5)), -sharpness, 0)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 95))]
    jpeg = cv2.imencode(".jpg", cv2.cvtColor(photo, cv2.COLOR_RGB2BGR), quality)[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB), np.uint8)
