"""Which faint sightings are tiles. A hole in the board may look like one, but seldom fits there."""

from collections.abc import Collection

import numpy as np

from movewright.qwirkle.photo.lattice import Group, neighbours
from movewright.qwirkle.photo.naming import COPIES, PARTNERS, lines_of, run_from
from movewright.qwirkle.photo.odds import DOUBT, MISTAKE
from movewright.qwirkle.photo.patches import Floats, Pyramid
from movewright.qwirkle.photo.reading import name_sightings
from movewright.qwirkle.tiles import Cell


def prune(pyramid: Pyramid, group: Group) -> Group:
    """The group with the rules weighed into each presence, and the unlikely cells in its border."""
    seen = dict(group.tiles)
    faint = [cell for cell in seen if seen[cell].presence < 1 - MISTAKE]
    if not faint:
        return group
    faint.sort(key=lambda cell: -seen[cell].presence)
    sure = [cell for cell in seen if cell not in faint]
    naming = name_sightings(
        pyramid, [seen[cell] for cell in sure + faint], lines_of(sure), effort=60
    )
    chances = dict(zip(sure + faint, naming.chances, strict=True))
    kept = {cell: int(chances[cell].argmax()) for cell in sure}
    for cell in faint:
        is_left = np.bincount(np.array([*kept.values()], int), minlength=len(PARTNERS)) < COPIES
        fits, looks = fitting(kept, cell) * is_left, seen[cell].presence
        # How much likelier a tile is to look like that than a stray pattern is.
        support = chances[cell] @ fits / max(fits.mean(), 1 / len(fits)) + MISTAKE
        presence = float(looks * support / (looks * support + 1 - looks))
        # A tile that is plain to see stays even where it does not fit: the table made a mistake.
        if presence > 0.5 or looks > 1 - DOUBT / 2:
            kept[cell] = int((chances[cell] * (fits + MISTAKE)).argmax())
        # The rules may overrule the eye, but never silently.
        is_overruled = (presence > 0.5) != (looks > 0.5)
        seen[cell] = seen[cell]._replace(presence=0.5 if is_overruled else presence)
    board = _largest_island(kept)
    for cell in (cell for cell in faint if cell not in kept):
        # A board is all of a piece, so what joins two parts of one need hardly look like a tile.
        joined = _largest_island([*kept, cell])
        if len(joined) > len(board) + 1:
            seen[cell] = seen[cell]._replace(presence=max(seen[cell].presence, 2 * DOUBT))
        if len(joined) > len(board) + 2 and group.tiles[cell].presence > DOUBT:
            kept[cell], board = 0, joined
    beside = {near for cell in board for near in neighbours(cell)} - board
    seen = group.border | seen
    return Group(
        {c: seen[c] for c in seen if c in board}, {c: seen[c] for c in seen if c in beside}
    )


def fitting(board: dict[Cell, int], cell: Cell) -> Floats:
    """For each tile, 1 if it could lie on `cell` and 0 if not."""
    fits = np.ones(len(PARTNERS))
    for dx, dy in ((1, 0), (0, 1)):
        before, after = ([board[c] for c in run_from(board, cell, n * dx, n * dy)] for n in (-1, 1))
        fits *= PARTNERS[before + after].all(axis=0) & PARTNERS[before][:, after].all()
    return fits


def _largest_island(cells: Collection[Cell]) -> set[Cell]:
    islands, left = [], dict.fromkeys(cells)
    while left:
        island = [left.popitem()[0]]
        for cell in island:
            for near in neighbours(cell):
                if near in left:
                    del left[near]
                    island.append(near)
        islands.append(set(island))
    return max(islands, key=len, default=set())
