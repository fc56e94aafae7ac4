"""A photo that is straightened, so that the page can lay it under the board's cells."""

from base64 import b64encode
from collections.abc import Mapping

import cv2
import numpy as np

from movewright.core.play.protocols import Json
from movewright.qwirkle.photo.patches import Pixels
from movewright.qwirkle.photo.results import Outline
from movewright.qwirkle.tiles import Cell

_CELL_PIXELS, _MOST_PIXELS = 96, 1600
_MARGIN = 1.5
_FACE = 0.47 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def backdrop(pixels: Pixels, outlines: Mapping[Cell, Outline]) -> Json:
    """The attributes of an SVG image whose unit is the cell."""
    cells = np.array([*outlines])
    corner = cells.min(axis=0) - _MARGIN
    size = cells.max(axis=0) + _MARGIN - corner
    zoom = min(_CELL_PIXELS, _MOST_PIXELS / size.max())
    faces = (cells[:, None] + _FACE - corner) * zoom
    warp, _ = cv2.findHomography(np.reshape([*outlines.values()], (-1, 2)), faces.reshape(-1, 2))
    straight = cv2.warpPerspective(pixels, warp, (size * zoom).round().astype(int).tolist())
    blue_first = cv2.cvtColor(straight, cv2.COLOR_RGB2BGR)
    jpeg = cv2.imencode(".jpg", blue_first, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
    box = dict(zip(("x", "y", "width", "height"), [*corner.tolist(), *size.tolist()], strict=True))
    return box | {"href": f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"}
