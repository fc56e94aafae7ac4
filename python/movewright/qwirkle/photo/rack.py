"""A hand from a photo: up to six tiles near each other, with no rules between them."""

import numpy as np

from movewright.core.errors import NotationError
from movewright.core.messages import msg
from movewright.qwirkle.photo.image import Loaded
from movewright.qwirkle.photo.lattice import Sighting, find_groups, offsets, poses_of
from movewright.qwirkle.photo.naming import lines_of
from movewright.qwirkle.photo.odds import DOUBT
from movewright.qwirkle.photo.patches import Pyramid, widths
from movewright.qwirkle.photo.reading import HAND_SIZE, doubt_of, name_sightings, outline_of
from movewright.qwirkle.photo.results import RackScan
from movewright.qwirkle.tiles import tiles_of

_REACH = 3.5
"""From a tile's centre to the next, in tiles: there may be room for two between them."""


def read_rack(photo: Loaded) -> RackScan:
    pyramid = Pyramid(photo.pixels)
    groups = [group.tiles.values() for group in find_groups(pyramid, least=0.5)]
    # A larger group is the board, in the background.
    loose = [sighting for group in groups if len(group) <= HAND_SIZE for sighting in group]
    rack = max(_clusters(loose), key=_area, default=[])
    advice = msg("take it from the front, with only your own tiles in the frame")
    if not any(sighting.presence > 1 - DOUBT for sighting in rack) or len(rack) > HAND_SIZE:
        raise NotationError(
            msg("no rack of 1 to 6 tiles was found in the photo"), photo.place, advice
        )
    along = np.ptp(poses_of(rack)[:, :2, 2], axis=0).argmax()
    rack.sort(key=lambda sighting: sighting.pose[along, 2])
    chances = name_sightings(pyramid, rack, lines_of([])).chances
    doubts = (doubt_of((n, 0), chances[n], s.presence < 1 - DOUBT) for n, s in enumerate(rack))
    outlines = tuple(outline_of(sighting.pose, photo) for sighting in rack)
    return RackScan(
        tiles_of(chances.argmax(axis=1)), tuple(filter(None, doubts)), outlines, photo.size
    )


def _clusters(sightings: list[Sighting]) -> list[list[Sighting]]:
    poses = poses_of(sightings)
    is_near = (offsets(poses, poses) < _REACH) & (widths(poses)[:, None] < 1.5 * widths(poses))
    is_joined = np.linalg.matrix_power(is_near & is_near.T, len(poses))
    return [[sightings[n] for n in np.flatnonzero(row)] for row in np.unique(is_joined, axis=0)]


def _area(sightings: list[Sighting]) -> float:
    return float((widths(poses_of(sightings)) ** 2).sum())
