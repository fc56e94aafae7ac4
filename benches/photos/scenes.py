"""Wooden tiles on a table, seen through a pinhole camera. A seed fixes the whole scene."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from movewright.qwirkle.tiles import CODES, Cell, Tile

from . import layouts, light, tables
from .layouts import Floats, Piece, rotation
from .tables import Pixels

_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
_SUPERSAMPLING = 2
_FRACTION_BITS = 4


class Scene(NamedTuple):
    photo: Pixels
    board: dict[Cell, Tile]
    faces: list[tuple[Piece, Floats]]
    """Each piece whose symbol faces the camera, with the corners of that face in the photo."""
    has_white: bool


class _Camera(NamedTuple):
    matrix: Floats
    """From the table's x, y and depth below it to pixels."""
    eye: Floats

    def __call__(self, points: Floats) -> Floats:
        seen = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return seen[:, :2] / seen[:, 2:]


def board_scene(
    seed: int, tiles: int | None = None, *, width: int = 1600, board: dict[Cell, Tile] | None = None
) -> Scene:
    """Of `board`, or else of a game with that many tiles: by default, 20 to 108."""
    rng = np.random.default_rng(seed)
    size = int(rng.integers(20, 109))
    pieces = layouts.lay_board(rng, board or layouts.played_board(rng, tiles or size))
    pieces += layouts.lay_bystanders(rng, pieces)
    return _render(rng, pieces, width, rng.uniform(0, 2 * np.pi), np.radians(rng.uniform(0, 48)))


def opening_scene(seed: int, *, width: int = 1600) -> Scene:
    """Of 1 to 19 tiles."""
    return board_scene(seed, 1 + seed % 19, width=width)


def rack_scene(seed: int, *, width: int = 1600) -> Scene:
    """One to six tiles, lying or on edge, in order from the left."""
    rng = np.random.default_rng(seed)
    is_upright = rng.random() < 0.5
    pieces = layouts.lay_rack(rng, min(6, int(rng.integers(1, 10))), is_upright=is_upright)
    tilt = rng.uniform(45, 70) if is_upright else rng.uniform(0, 45)
    return _render(rng, pieces, width, rng.normal(0, 0.15), np.radians(tilt))


def clear_scene(
    board: dict[Cell, Tile],
    *,
    turn: float = 0,
    tilt: float = 0,
    has_white: bool = False,
    beside: Sequence[Piece] = (),
) -> Scene:
    """Straight rows on a grey table in daylight, from a camera at these angles in degrees."""
    pieces = [Piece(tile, 1.04 * np.array(cell), 0, cell) for cell, tile in board.items()]
    rng, top = np.random.default_rng(0), np.full((8, 8, 3), 190, np.uint8)
    size = np.array([1000.0, 750])
    camera = _aim(rng, pieces, size, np.radians(turn), np.radians(tilt))
    return _draw(rng, [*pieces, *beside], camera, size, top, has_white)[0]


def _star(points: int, outer: float, inner: float, first: float) -> Floats:
    angles = first + np.arange(2 * points) * np.pi / points
    return np.asarray(np.resize([outer, inner], 2 * points) * [np.cos(angles), np.sin(angles)]).T


def _symbols(rng: Generator) -> dict[str, list[Floats]]:
    """The polygons of each shape. Editions differ a little."""
    size, fat = rng.uniform(0.78, 1.1), rng.uniform(0.75, 1.3)
    disc = _star(16, 1, 1, 0)
    leaf = rng.uniform(0.115, 0.18)
    leaves = [leaf * disc + (0.41 - leaf) * way for way in _star(2, 1, 1, 0)]
    stem = _SQUARE * [0.55, leaf * rng.uniform(1, 1.8)]
    shapes = {
        "circle": [0.385 * disc],
        "square": [0.62 * _SQUARE],
        "diamond": [_star(2, 0.43, 0.43, 0)],
        "cross": [_star(4, 0.5, 0.165 * fat, np.pi / 4)],
        "star": [_star(8, 0.43, 0.19 * fat, np.pi / 8 * (rng.random() < 0.1))],
        "clover": [*leaves, stem, stem[:, ::-1]],
    }
    sizes = size * rng.uniform(0.92, 1.05, 6)
    return {name: [s * p for p in shapes[name]] for name, s in zip(shapes, sizes, strict=True)}


def _aim(rng: Generator, pieces: list[Piece], size: Floats, turn: float, tilt: float) -> _Camera:
    """A camera that has all of the board in its frame, with a margin."""
    centres = np.array([piece.centre for piece in pieces if piece.cell])
    corners = (centres[:, None] + 2.2 * _SQUARE).reshape(-1, 2)
    middle = (corners.min(0) + corners.max(0)) / 2
    spin, pitch, roll = np.eye(3), np.eye(3), np.eye(3)
    spin[:2, :2], pitch[1:, 1:] = rotation(turn), rotation(-tilt)
    roll[:2, :2] = rotation(rng.normal(0, 0.08))
    axes = roll @ pitch @ spin
    reach = np.linalg.norm(corners - middle, axis=1).max()
    eye = np.append(middle, 0) - axes[2] * max(6, reach * rng.uniform(2.2, 4.5))
    matrix = axes @ np.column_stack([np.eye(3), -eye])
    seen = _Camera(matrix, eye)(np.pad(corners, ((0, 0), (0, 1))))
    span = np.ptp(seen, axis=0)
    zoom = (size / span).min() * rng.uniform(0.65 if len(centres) > 12 else 0.3, 1)
    shift = (size - zoom * span) * rng.uniform(0, 1, 2) - zoom * seen.min(0)
    return _Camera(np.array([[zoom, 0, shift[0]], [0, zoom, shift[1]], [0, 0, 1]]) @ matrix, eye)


def _axes_of(piece: Piece, thickness: float) -> tuple[Floats, Floats]:
    """The centre of its face; and the ways across the face, down it, and through to its back."""
    across, down = rotation(piece.angle).T @ np.eye(2, 3)
    below = np.array([0, 0, 1])
    if piece.is_upright:
        return np.append(piece.centre, -0.5), np.array([across, below, -thickness * down])
    return np.append(piece.centre, -thickness), np.array([across, down, thickness * below])


def _fill(canvas: Pixels, polygon: Floats, colour: object) -> None:
    points = ((polygon + 0.5) * _SUPERSAMPLING - 0.5) * 2**_FRACTION_BITS
    paint = np.asarray(colour, float).tolist()
    cv2.fillPoly(canvas, [points.round().astype(np.int32)], paint, shift=_FRACTION_BITS)


def _table(
    rng: Generator, camera: _Camera, size: Floats, top: Pixels, boxes: list[Floats]
) -> Pixels:
    """With the shadows of the tiles. The fourth channel is the gloss."""
    to_table = np.eye(3)
    to_table[:2, :2] = rotation(rng.choice([0, rng.uniform(0, 7)])) / rng.uniform(22, 50)
    to_table[:2, 2] = rng.uniform(-15, 0, 2)
    homography, shape = camera.matrix[:, [0, 1, 3]] @ to_table, size.astype(int).tolist()
    seen = cv2.warpPerspective(top, homography, shape, borderMode=cv2.BORDER_REFLECT)
    lit, sun = np.full(seen.shape, 255, np.uint8), np.append(rng.normal(0, 0.5, 2), 1)
    dark = [rng.uniform(110, 240)] * 3
    for box in boxes:
        shadow = camera(box - box[:, 2:] * sun).astype(np.int32)
        cv2.fillConvexPoly(lit, cv2.convexHull(shadow), dark)
    soft = cv2.blur(lit, [1 + 2 * int(rng.integers(6))] * 2)
    table = cv2.cvtColor(cv2.multiply(seen, soft, scale=1 / 255), cv2.COLOR_RGB2RGBA)
    table[..., 3] = rng.integers(130)
    return np.asarray(cv2.resize(table, None, fx=_SUPERSAMPLING, fy=_SUPERSAMPLING), np.uint8)


def _render(rng: Generator, pieces: list[Piece], width: int, turn: float, tilt: float) -> Scene:
    size = np.array([width, width * 3 // 4], float)[:: rng.choice([1, -1])]
    camera = _aim(rng, pieces, size, turn, tilt)
    scene, gloss = _draw(rng, pieces, camera, size, tables.table_top(rng), rng.random() < 0.2)
    tile_width = np.median([cv2.contourArea(quad.astype("f4")) for _, quad in scene.faces]) ** 0.5
    return scene._replace(photo=light.photograph(rng, scene.photo, gloss, tile_width))


def _draw(
    rng: Generator, pieces: list[Piece], camera: _Camera, size: Floats, top: Pixels, has_white: bool
) -> tuple[Scene, Pixels]:
    """In even, white light. With the gloss of each pixel."""
    thickness = rng.uniform(0.25, 0.42)
    paints, symbols = light.palette(rng, has_white=has_white), _symbols(rng)
    black = rng.uniform(12, 60) * rng.uniform(0.9, 1.1, 3)
    bevel, wear = rng.uniform(0.01, 0.035), rng.choice([0.6, 1, 1.7, 2.5])
    pieces = sorted(pieces, key=lambda piece: -np.linalg.norm(piece.centre - camera.eye[:2]))
    placed = [_axes_of(piece, thickness) for piece in pieces]
    # A square with its corners sanded off.
    cut = rng.uniform(0, 0.08)
    ends = [_SQUARE + cut * (np.roll(_SQUARE, way, axis=0) - _SQUARE) for way in (1, -1)]
    outline = np.stack(ends, axis=1).reshape(-1, 2)
    cube = np.array([(*corner, depth) for depth in (0, 1) for corner in outline])
    boxes = [centre + cube @ axes for centre, axes in placed]
    canvas = _table(rng, camera, size, top, boxes)
    sides = [[n, (n + 1) % 8, (n + 1) % 8 + 8, n + 8] for n in range(8)]
    side_colours, lit_edge = black * rng.lognormal(0, 0.4, (8, 1)), rng.normal(0, bevel / 2, 2)
    for seen in [camera(box) for box in boxes]:
        for side, colour in zip(sides, side_colours, strict=True):
            _fill(canvas, seen[side], [*colour * rng.uniform(0.7, 1.2), 40])
        _fill(canvas, seen[8:], [*black, 40])
    faces = []
    for piece, (centre, axes) in zip(pieces, placed, strict=True):
        if (camera.eye - centre) @ axes[2] >= 0:
            continue
        gloss = min(255, 128 * rng.lognormal(0, 0.3))
        layers = [
            (outline, black * wear * rng.uniform(0.7, 1.3)),
            (outline * (1 - 2 * bevel) + lit_edge, black * rng.uniform(0.85, 1.15)),
        ]
        if piece.tile:
            paint = paints[CODES[piece.tile] // 6] * rng.uniform(0.94, 1.03) + rng.normal(0, 2, 3)
            misprint = rng.normal(0, 0.012, 2)
            layers += [(part + misprint, paint) for part in symbols[piece.tile.shape]]
            faces.append((piece, camera(centre + _SQUARE @ axes[:2])))
        for polygon, colour in layers:
            _fill(canvas, camera(centre + polygon @ axes[:2]), [*colour, gloss])
        for _ in range(rng.poisson(wear**2 / 2)):
            chip = rng.uniform(-0.45, 0.45, 2) + rng.normal(0, 0.025, (3, 2))
            _fill(canvas, camera(centre + chip @ axes[:2]), [*black * rng.choice([1, 4]), gloss])
    small = cv2.resize(canvas, size.astype(int).tolist(), interpolation=cv2.INTER_AREA).astype("u1")
    board = {piece.cell: piece.tile for piece in pieces if piece.cell and piece.tile}
    return Scene(small[..., :3].copy(), board, faces, has_white), small[..., 3]
