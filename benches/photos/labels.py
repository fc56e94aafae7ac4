"""What is really in a photo, and whether a reading agrees."""

from collections.abc import Mapping

import cv2
import numpy as np

from movewright.qwirkle.tiles import Cell, Tile

Board = Mapping[Cell, Tile]


def groups_in(text: str) -> list[dict[Cell, Tile]]:
    """Each group of touching tiles in a plain grid, which need not be a legal position."""
    lines = text.rpartition("board:")[2].splitlines()
    rows = [line.split() for line in lines if line.strip()]
    grid = np.array([row + ["."] * (max(map(len, rows)) - len(row)) for row in rows])
    count, groups = cv2.connectedComponents((grid != ".").astype(np.uint8), connectivity=4)
    return [
        {(x, y): Tile(grid[y, x]) for y, x in np.argwhere(groups == group).tolist()}
        for group in range(1, count)
    ]


def is_same_board(read: Board, truth: Board) -> bool:
    """Whichever way round, and wherever its origin."""
    for _ in range(4):
        truth = {(-y, x): tile for (x, y), tile in truth.items()}
        if _from_corner(truth) == _from_corner(read):
            return True
    return False


def _from_corner(board: Board) -> Board:
    left, top = map(min, zip(*board, strict=True))
    return {(x - left, y - top): tile for (x, y), tile in board.items()}
