"""What reading a board and reading a rack have in common."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from movewright.qwirkle.photo.colours import inks
from movewright.qwirkle.photo.image import Loaded
from movewright.qwirkle.photo.lattice import Sighting, poses_of
from movewright.qwirkle.photo.naming import Naming, name_tiles
from movewright.qwirkle.photo.odds import DOUBT
from movewright.qwirkle.photo.patches import CORNERS, Floats, Pyramid
from movewright.qwirkle.photo.results import Doubt, Outline
from movewright.qwirkle.tiles import Cell, tiles_of

HAND_SIZE = 6
_MOST_ALTERNATIVES = 6


def name_sightings(
    pyramid: Pyramid, sightings: Collection[Sighting], pairs: NDArray[np.intp], effort: int = 220
) -> Naming:
    shapes = np.array([sighting.shapes for sighting in sightings])
    return name_tiles(shapes, inks(pyramid.patches(poses_of(sightings))), pairs, effort)


def doubt_of(cell: Cell, chances: Floats, may_be_empty: bool) -> Doubt | None:
    ranked = np.argsort(-chances, kind="stable")[:_MOST_ALTERNATIVES]
    is_unsure = chances[ranked[0]] < 1 - DOUBT
    if not (is_unsure or may_be_empty):
        return None
    plausible = max(1 + is_unsure, np.count_nonzero(chances > DOUBT / 4))
    return Doubt(cell, tiles_of(ranked[:plausible]), may_be_empty)


def outline_of(pose: Floats, photo: Loaded) -> Outline:
    zoom = np.divide(photo.size, photo.pixels.shape[1::-1])
    corners = (CORNERS @ pose[:2].T + 0.5) * zoom
    return tuple((x, y) for x, y in corners.round(1).tolist())
