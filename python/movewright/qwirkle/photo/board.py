"""Which group of tiles is the board, and what is unsure about it."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from movewright._engine import SetupError
from movewright.core.errors import NotationError
from movewright.core.messages import msg
from movewright.qwirkle.photo.image import Loaded
from movewright.qwirkle.photo.lattice import (
    Group,
    Sighting,
    alignment,
    find_groups,
    offsets,
    poses_of,
    upright,
)
from movewright.qwirkle.photo.naming import Naming, lines_of
from movewright.qwirkle.photo.odds import DOUBT, MISTAKE
from movewright.qwirkle.photo.patches import Floats, Pyramid, angles, shift, turn
from movewright.qwirkle.photo.pruning import fitting, prune
from movewright.qwirkle.photo.reading import HAND_SIZE, doubt_of, name_sightings, outline_of
from movewright.qwirkle.photo.results import Scan, native_position
from movewright.qwirkle.tiles import CODES, TILES, Cell, Tile


class _Candidate(NamedTuple):
    group: Group
    naming: Naming

    @property
    def merit(self) -> float:
        """A rack is a row too, but one that breaks the rules."""
        presences = [sighting.presence for sighting in self.group.tiles.values()]
        return float(sum(presences) - 2 * self.naming.mistakes.sum())


def read_board(photo: Loaded) -> Scan:
    pyramid = Pyramid(photo.pixels)
    groups = find_groups(pyramid)
    candidates: list[_Candidate] = []
    for found in groups:
        if all(len(found.tiles) > candidate.merit - 1 for candidate in candidates):
            group = upright(prune(pyramid, found))
            naming = name_sightings(pyramid, group.tiles.values(), lines_of(list(group.tiles)))
            candidates.append(_Candidate(group, naming))
    candidates.sort(key=lambda candidate: -candidate.merit)
    if not candidates or max(s.presence for s in candidates[0].group.tiles.values()) < 1 - DOUBT:
        advice = msg("take it from above, with the tiles sharp and in the frame")
        raise NotationError(msg("no Qwirkle board was found in the photo"), photo.place, advice)
    group, naming = best = candidates[0]
    chances = dict(zip(group.tiles, naming.chances, strict=True))
    board = {cell: TILES[chances[cell].argmax()] for cell in chances}
    # With a rival, any of these tiles may be no part of the board.
    has_rival = any(other.merit > best.merit - 0.5 for other in candidates[1:])
    unsure = {cell for cell, s in group.tiles.items() if has_rival or s.presence < 1 - DOUBT}
    gaps = {cell for cell, sighting in group.border.items() if sighting.presence > DOUBT}
    gaps.update(_bridges(group, groups))
    if gaps:
        sightings = [*group.tiles.values(), *(group.border[cell] for cell in gaps)]
        looks = name_sightings(pyramid, sightings, lines_of(list(board)), effort=0).chances
        codes = {cell: CODES[tile] for cell, tile in board.items()}
        for cell, look in zip(gaps, looks[len(board) :], strict=True):
            odds = look * (fitting(codes, cell) + MISTAKE)
            chances[cell] = odds / odds.sum()
    doubts = (doubt_of(cell, chances[cell], cell in unsure | gaps) for cell in chances)
    seen = group.tiles | group.border
    return Scan(
        MappingProxyType(board),
        tuple(sorted(filter(None, doubts), key=lambda doubt: doubt.cell[::-1])),
        _faults(board, dict(zip(board, naming.mistakes.tolist(), strict=True))),
        tuple(cell for cell, sighting in group.border.items() if _is_cut(pyramid, sighting)),
        MappingProxyType({cell: outline_of(seen[cell].pose, photo) for cell in chances}),
        tuple(outline_of(pose, photo) for pose in _apart(group, groups)),
        photo.size,
        _place=photo.place,
    )


def _apart(group: Group, others: list[Group]) -> Floats:
    """The poses of tiles in other groups that are too large for a rack."""
    return _beyond(group, others, HAND_SIZE + 1)


def _beyond(group: Group, others: list[Group], least: int) -> Floats:
    """The poses of the tiles that `group` lacks, from groups of at least so many."""
    clear = [[s for s in other.tiles.values() if s.presence > 0.5] for other in others]
    poses = poses_of(sighting for tiles in clear if len(tiles) >= least for sighting in tiles)
    return poses.compress(offsets(poses_of(group.tiles.values()), poses).min(axis=0) > 0.5, axis=0)


def _bridges(group: Group, others: list[Group]) -> Iterator[Cell]:
    """Cells that part the board from tiles in line with it. One may hide under glare or a hand."""
    beyond = _beyond(group, others, 2)
    for cell, (pose, *_) in group.border.items():
        for near in beyond[offsets(pose[None], beyond)[0] < 1.5]:
            quarters = round(float(angles(np.linalg.solve(pose, near))) / (np.pi / 2))
            x, y, _ = np.linalg.solve(pose, near[:, 2])
            if min(abs(x), abs(y)) < 0.3:
                spot = pose @ shift(x, y) @ turn(quarters * np.pi / 2)
                if alignment(spot, near) > 1 - 1e-6:
                    yield cell


def _is_cut(pyramid: Pyramid, sighting: Sighting) -> bool:
    """Whether the frame would hide too much of a symbol there for it to be seen."""
    middle = np.array([sighting.pose @ shift(x, y) for x in (-0.2, 0.2) for y in (-0.2, 0.2)])
    return not pyramid.holds(middle).all()


def _faults(board: dict[Cell, Tile], mistakes: dict[Cell, float]) -> tuple[Cell, ...]:
    """The engine names the clashes, and of each, the likeliest mistake is blamed."""
    faults: list[Cell] = []
    board = dict(board)
    while True:
        try:
            native_position(board, tuple(cell for cell in faults if cell in board))
        except SetupError as error:
            reason, _, cells, _ = error.args
            if reason in ("duplicate", "mismatch", "fourth-copy"):
                faults.append(max(cells, key=mistakes.__getitem__))
                if reason == "fourth-copy":
                    del board[faults[-1]]
                continue
        return tuple(sorted(set(faults), key=lambda cell: cell[::-1]))
