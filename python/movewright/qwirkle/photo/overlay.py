"""What was read, drawn over the photo."""

from base64 import b64encode

import cv2
import numpy as np

from movewright.qwirkle.photo.image import Loaded
from movewright.qwirkle.photo.patches import Pixels
from movewright.qwirkle.photo.results import Scan

# Blue, green and red, as OpenCV has them.
_SURE, _DOUBTFUL, _FAULTY = (255, 255, 255), (0, 200, 255), (90, 60, 255)
_LEAST_SIDE = 1200


def overlay(photo: Loaded, scan: Scan, suffix: str) -> bytes:
    """A file of the kind that `suffix` names. It has none of the photo's metadata."""
    if suffix == ".svg":
        width, height = scan.size
        jpeg = b64encode(overlay(photo, scan, ".jpg")).decode()
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
            f'<image width="{width}" height="{height}" href="data:image/jpeg;base64,{jpeg}"/>'
            "</svg>\n"
        ).encode()
    zoom = max(1, _LEAST_SIDE / max(photo.pixels.shape))
    enlarged = cv2.resize(photo.pixels, None, fx=zoom, fy=zoom)
    canvas = np.asarray(cv2.cvtColor(enlarged, cv2.COLOR_RGB2BGR), np.uint8)
    colours = dict.fromkeys(scan.faults, _FAULTY) | {doubt.cell: _DOUBTFUL for doubt in scan.doubts}
    for cell in sorted(scan.outlines, key=colours.__contains__):
        corners = np.multiply(scan.outlines[cell], canvas.shape[1] / scan.size[0]).astype(np.int32)
        colour = colours.get(cell, _SURE)
        cv2.polylines(canvas, [corners], True, colour, 1 if colour == _SURE else 3, cv2.LINE_AA)
        label = scan.board.get(cell, "") + "?" * (colour == _DOUBTFUL) + "!" * (cell in scan.faults)
        x, y = int(corners[:, 0].mean()), int(corners[:, 1].mean() + np.ptp(corners[:, 1]) / 3)
        _label(canvas, label, x, y, max(0.4, cv2.contourArea(corners) ** 0.5 / 110), colour)
    return cv2.imencode(suffix, canvas)[1].tobytes()


def _label(canvas: Pixels, text: str, x: int, y: int, size: float, colour: tuple[int, ...]) -> None:
    font = cv2.FONT_HERSHEY_SIMPLEX
    (width, height), _ = cv2.getTextSize(text, font, size, 1)
    left, foot = x - width // 2, y + height // 2
    cv2.rectangle(
        canvas, (left - 1, foot - height), (left + width + 1, foot + 2), colour, cv2.FILLED
    )
    cv2.putText(canvas, text, (left, foot), font, size, (0, 0, 0), 1, cv2.LINE_AA)
