"""From blobs to groups of tiles that lie side by side.

A group grows from one tile: its neighbours' poses predict each cell's, and the network corrects the
prediction. Being local, that follows perspective, a lens's distortion and crooked rows alike.
"""

from collections.abc import Iterable
from functools import partial
from itertools import compress
from math import dist
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from movewright.qwirkle.photo.blobs import find_blobs
from movewright.qwirkle.photo.colours import lightness
from movewright.qwirkle.photo.network import NO_TILE, infer
from movewright.qwirkle.photo.odds import DOUBT, MISTAKE, log_softmax
from movewright.qwirkle.photo.patches import Floats, Pyramid, angles, turn, widths
from movewright.qwirkle.tiles import Cell

# These bound the time. A table has 108 tiles, and a board is seldom the 30th best seed.
_MOST_BLOBS, _FIRST_BLOBS = 160, 16
_MOST_GROUPS = 30
_MOST_TILES = 250
_FAINT = DOUBT / 10
"""The rules can make a tile about ten times as likely as it looks."""
# A tile this far from where its neighbours put it is as likely loose as not: in tiles, in radians,
# and in the logarithm of its width.
_SLACK = np.array([0.42, 0.42, 0.3])
_PALER = 0.6
"""A shadow's edge or a glint makes a face up to this much lighter than the next."""


class Sighting(NamedTuple):
    pose: Floats
    shapes: Floats
    """The log-probability of each, if there is a tile."""
    presence: float
    """The chance that there is one."""
    lightness: float


class Group(NamedTuple):
    tiles: dict[Cell, Sighting]
    border: dict[Cell, Sighting]
    """The cells beside those, which seem empty."""


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def poses_of(sightings: Iterable[Sighting]) -> Floats:
    return np.array([sighting.pose for sighting in sightings]).reshape(-1, 3, 3)


def offsets(poses: Floats, others: Floats) -> Floats:
    """From each of `poses` to each of `others`, in widths of the former, along the longer axis."""
    centres = np.linalg.inv(poses)[:, :2] @ others[:, :, 2].T
    return np.asarray(np.abs(centres).max(axis=1))


def find_groups(pyramid: Pyramid, least: float = 0) -> list[Group]:
    """The largest first. A tile with no more than the `least` presence in one may start another."""
    blobs = find_blobs(pyramid.levels[0], _MOST_BLOBS)
    groups: list[Group] = []
    # The best few come first, since their groups take most of the others.
    for some in np.split(blobs, [_FIRST_BLOBS]):
        free = some[~_are_taken(some, groups)]
        # A quarter turn changes no tile, and the network finds one that is a sixteenth off.
        looks = _look(pyramid, np.concatenate([free, free @ turn(np.pi / 4)]))
        seeds = sorted((s for s in looks if s.presence > 0.5), key=lambda seed: seed.presence)
        while seeds and not _are_enough(groups):
            (settled,) = _settle(pyramid, [seeds.pop()])
            if settled.presence > 0.5:
                tiles, border = _grow(pyramid, settled)
                groups.append(Group({c: s for c, s in tiles.items() if s.presence > least}, border))
                seeds = list(compress(seeds, ~_are_taken(poses_of(seeds), groups[-1:])))
    kept: list[Group] = []
    for group in sorted(groups, key=_weight, reverse=True):
        if _are_taken(poses_of(group.tiles.values()), kept).mean() <= 0.5:
            kept.append(group)
    return kept


def _weight(group: Group) -> int:
    """Only sure tiles count, or a group that has strayed over the cloth would win."""
    return sum(sighting.presence > 1 - DOUBT for sighting in group.tiles.values())


def _are_enough(groups: list[Group]) -> bool:
    return len(groups) == _MOST_GROUPS or sum(len(group.tiles) for group in groups) > _MOST_TILES


def _are_taken(poses: Floats, groups: list[Group]) -> NDArray[np.bool_]:
    taken = poses_of(sighting for group in groups for sighting in group.tiles.values())
    return np.asarray((offsets(taken, poses) < 0.5).any(axis=0))


def _look(pyramid: Pyramid, poses: Floats, turns: int = 1) -> list[Sighting]:
    """The network's mean opinion of each pose, over so many quarter turns."""
    spins = np.array([turn(n * np.pi / 2) for n in range(turns)])[:, None]
    patches = pyramid.patches((poses @ spins).reshape(-1, 3, 3))
    logits, errors = infer(patches)
    logits = logits.reshape(turns, len(poses), NO_TILE + 1).mean(axis=0)
    errors = (spins @ errors.reshape(turns, len(poses), 3, 3) @ spins.swapaxes(2, 3)).mean(axis=0)
    presences = -np.expm1(log_softmax(logits)[:, NO_TILE]) * pyramid.holds(poses)
    poses = np.where((presences > _FAINT)[:, None, None], poses @ errors, poses)
    shapes, faces = log_softmax(logits[:, :NO_TILE]), lightness(patches[: len(poses)])
    return list(map(Sighting, poses, shapes, presences.tolist(), faces.tolist()))


def _settle(pyramid: Pyramid, sightings: list[Sighting]) -> list[Sighting]:
    """A closer look at whatever may be a tile, and another unless it is then plain."""
    for turns, plain in ((1, np.inf), (2, 1 - MISTAKE)):
        open_ = [
            n
            for n, seen in enumerate(sightings)
            if seen.presence > _FAINT and seen.presence * np.exp(seen.shapes.max()) < plain
        ]
        again = _look(pyramid, poses_of(sightings[n] for n in open_), turns)
        closer = dict(zip(open_, again, strict=True))
        sightings = [closer.get(n, sighting) for n, sighting in enumerate(sightings)]
    return sightings


def _grow(pyramid: Pyramid, seed: Sighting) -> Group:
    tiles, border = {(0, 0): seed}, {}
    fresh, pitches = [(0, 0)], [1.05]
    while fresh and len(tiles) <= _MOST_TILES:
        cells = sorted({cell for new in fresh for cell in neighbours(new)} - tiles.keys())
        guesses = _predict(tiles, cells, median(pitches))
        found = _settle(pyramid, _look(pyramid, guesses))
        fresh = []
        chances = alignment(guesses, poses_of(found)).tolist()
        for cell, guess, sighting, chance in zip(cells, guesses, found, chances, strict=True):
            beside = [tiles[n] for n in neighbours(cell) if n in tiles and tiles[n].presence > 0.5]
            presence = _presence_among(tiles, cell, sighting) * chance
            if presence > 0.5:
                tiles[cell] = sighting._replace(presence=presence)
                fresh.append(cell)
                pitches += offsets(poses_of(beside), sighting.pose[None])[:, 0].tolist()
            elif presence > _FAINT and beside:
                # The board may go on beyond a tile that glare has all but hidden.
                tiles[cell] = sighting._replace(pose=guess, presence=presence)
                fresh.append(cell)
            else:
                border[cell] = sighting._replace(pose=guess, presence=presence)
    return Group(tiles, {cell: border[cell] for cell in border if cell not in tiles})


def _presence_among(tiles: dict[Cell, Sighting], cell: Cell, sighting: Sighting) -> float:
    """Tiles side by side are about as dark, which the network cannot see in one patch."""
    sure = [near for near in tiles if tiles[near].presence > 1 - DOUBT] or tiles
    paler = sighting.lightness - tiles[min(sure, key=partial(dist, cell))].lightness
    against = (1 - sighting.presence) * (1 + (max(paler, 0) / _PALER) ** 8)
    return sighting.presence / (sighting.presence + against)


def _predict(tiles: dict[Cell, Sighting], cells: list[Cell], pitch: float) -> Floats:
    steps = np.reshape(cells, (-1, 1, 2)) - list(tiles)
    poses = poses_of(tiles.values())
    # One tile may lie askew, so the axes are those of several.
    around, beside = np.abs(steps).max(axis=2) <= 2, np.abs(steps).sum(axis=2) == 1
    guesses = np.tensordot(around / around.sum(axis=1, keepdims=True), poses, 1)
    shares = beside / beside.sum(axis=1, keepdims=True)
    strides = np.einsum("nij,nt,ntj->ni", guesses[:, :, :2], shares, steps)
    guesses[:, :, 2] = shares @ poses[:, :, 2] + pitch * strides
    return guesses


def alignment(expected: Floats, found: Floats) -> Floats:
    """The chance that a tile which lies so belongs in that cell."""
    errors = np.linalg.solve(expected, found)
    misses = np.abs(errors[..., :2, 2]).max(axis=-1), angles(errors), np.log(widths(errors))
    return np.asarray(1 / (1 + (np.abs(np.transpose(misses)) / _SLACK).max(axis=-1) ** 16))


def upright(group: Group) -> Group:
    """The same, with x as near as may be to the photo's right, and 0,0 at the top left."""
    quarters = round(float(angles(poses_of(group.tiles.values()).mean(axis=0))) / (np.pi / 2))
    spin = turn(quarters * np.pi / 2).round()
    corner = (np.array(list(group.tiles)) @ spin[:2, :2].T).min(axis=0)

    def moved(cells: dict[Cell, Sighting]) -> dict[Cell, Sighting]:
        spots = (np.reshape(list(cells), (-1, 2)) @ spin[:2, :2].T - corner).astype(int).tolist()
        pairs = sorted(zip(spots, cells.values(), strict=True), key=lambda pair: pair[0][::-1])
        return {(x, y): seen._replace(pose=seen.pose @ spin.T) for (x, y), seen in pairs}

    return Group(moved(group.tiles), moved(group.border))
