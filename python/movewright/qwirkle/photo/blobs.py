"""Where symbols may be: symmetric blobs that are brighter or more colourful than their surround.

These only seed the search. One that is a tile's is enough for all the tiles that it is joined to.
"""

from collections.abc import Iterator

import cv2
import numpy as np
from cv2.typing import MatLike

from movewright.qwirkle.photo.patches import Floats, Pixels

_LONGEST_SIDE = 1024
_LEAST_AREA = 30
_THRESHOLDS = np.geomspace(16, 200, 9)
# A symbol's standard deviation along any axis, in tiles: from 0.15 for a star to 0.19 for a circle.
_SPREAD = 0.17
_TURN = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_RING = np.array([np.cos(_TURN), np.sin(_TURN), np.ones_like(_TURN)])


def find_blobs(photo: Pixels, most: int) -> Floats:
    """Their poses, but for an unknown turn. The most like a symbol comes first."""
    zoom = min(1, _LONGEST_SIDE / max(photo.shape))
    size = [max(1, round(side * zoom)) for side in photo.shape[1::-1]]
    small = cv2.GaussianBlur(cv2.resize(photo, size, interpolation=cv2.INTER_AREA), (3, 3), 0)
    red, green, blue = cv2.split(small)
    value = cv2.max(cv2.max(red, green), blue)
    # Glare adds white, which leaves the chroma.
    chroma = cv2.subtract(value, cv2.min(cv2.min(red, green), blue))
    found = [np.array(list(_blobs(plane))).reshape(-1, 3, 3) for plane in (value, chroma)]
    merits = np.concatenate([_contrast(value, found[0]), _contrast(chroma, found[1])])
    poses = np.concatenate(found)
    reach = np.linalg.norm(poses[:, :2, :2], axis=2)
    boxes = np.hstack([poses[:, :2, 2] - reach / 2, reach])
    best = cv2.dnn.NMSBoxes(boxes.tolist(), merits.tolist(), 0, 0.5, top_k=20 * most)
    return np.asarray(np.diag([1 / zoom, 1 / zoom, 1]) @ poses[np.array(best[:most], int)])


def _blobs(plane: MatLike) -> Iterator[Floats]:
    for threshold in _THRESHOLDS:
        mask = cv2.threshold(plane, threshold, 1, cv2.THRESH_BINARY)[1]
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            # The outline of a hole runs the other way.
            if len(contour) < 8 or -cv2.contourArea(contour, oriented=True) < _LEAST_AREA:
                continue
            m = cv2.moments(contour)
            xx, xy, yy = (m[key] / m["m00"] for key in ("mu20", "mu11", "mu02"))
            root = max(xx * yy - xy * xy, 0) ** 0.5
            is_compact = m["m00"] > 7 * root  # 4 pi for a disc, and about 9 for a cross
            is_round = xx + yy < 3.3 * root  # up to three times as long as it is wide
            skew = max(abs(m[key]) for key in ("nu30", "nu21", "nu12", "nu03"))
            if is_compact and is_round and skew < 0.012:
                # Every symbol has fourfold symmetry, so the root of its covariance undoes the tilt.
                scale = 1 / (_SPREAD * (xx + yy + 2 * root) ** 0.5)
                yield np.array([
                    [(xx + root) * scale, xy * scale, m["m10"] / m["m00"]],
                    [xy * scale, (yy + root) * scale, m["m01"] / m["m00"]],
                    [0, 0, 1],
                ])  # fmt: skip


def _contrast(plane: MatLike, poses: Floats) -> Floats:
    """Between the dullest of a blob's middle and nearly the brightest of its tile's rim."""

    def ring(radius: float) -> Floats:
        x, y, _ = (poses @ np.diag([radius, radius, 1]) @ _RING).round().astype(int).swapaxes(0, 1)
        return np.asarray(plane[y.clip(0, len(plane) - 1), x.clip(0, plane.shape[1] - 1)], float)

    middle, rim = ring(0.1).min(axis=1), np.sort(ring(0.45))[:, 11]
    return np.asarray((middle - rim) / (middle + rim + 30))
