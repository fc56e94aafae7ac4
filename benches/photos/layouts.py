"""What lies on the table: a board from a real game, racks and loose tiles. A tile is 1 wide."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from movewright import qwirkle
from movewright.qwirkle.photo.lattice import neighbours
from movewright.qwirkle.photo.pruning import fitting
from movewright.qwirkle.tiles import CODES, TILES, Cell, Tile

Floats = NDArray[np.float64]


class Piece(NamedTuple):
    tile: Tile | None
    """None if it lies face down."""
    centre: Floats
    angle: float
    cell: Cell | None = None
    """None unless it is part of what is to be read."""
    is_upright: bool = False


def rotation(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def played_board(rng: Generator, size: int) -> dict[Cell, Tile]:
    """The first `size` tiles of a game, in the order that they could have been laid."""
    game = qwirkle.Game(players=2, seed=int(rng.integers(2**32)))
    board: dict[Cell, Tile] = {}
    while len(board) < size and not game.is_over:
        moves = game.moves()
        move = moves[int(rng.integers(min(3, len(moves))))]
        game.play(move)
        waiting = dict(zip(move.cells, move.tiles, strict=False))
        while waiting and len(board) < size:
            cell = max(waiting, key=lambda cell: any(map(board.__contains__, neighbours(cell))))
            board[cell] = waiting.pop(cell)
    # A game ends with tiles left over.
    left = Counter(TILES * 3) - Counter(board.values())
    for tile in islice(left.elements(), size - len(board)):
        codes = {cell: CODES[laid] for cell, laid in board.items()}
        free = sorted({near for cell in board for near in neighbours(cell)} - board.keys())
        board |= dict.fromkeys(islice((c for c in free if fitting(codes, c)[CODES[tile]]), 1), tile)
    return board


def lay_board(rng: Generator, board: dict[Cell, Tile]) -> list[Piece]:
    """With gaps, tiles that are askew, and rows that bend."""
    gap = rng.choice([0.02, 0.08, 0.2], p=[0.45, 0.4, 0.15]) * rng.uniform(0.5, 1)
    slack = 0.012 + gap / 4
    waves, phases = rng.normal(0, 0.3, (2, 2)), rng.uniform(0, 7, 2)
    sway = rng.uniform(0, 0.2)
    pieces = []
    for cell, tile in board.items():
        phase = waves @ cell + phases
        centre = (1 + gap) * np.array(cell) + sway * np.sin(phase) + rng.normal(0, slack, 2)
        pieces.append(Piece(tile, centre, rng.normal(0, 1.3 * slack), cell))
    return pieces


def lay_rack(rng: Generator, size: int, *, is_upright: bool) -> list[Piece]:
    """A row along the x axis, tight or loose."""
    slack = rng.choice([0.02, 0.15, 0.4])
    xs = np.cumsum(1.02 + slack * rng.uniform(0.5, 1.5, size))
    return [
        Piece(any_tile(rng), np.array([x, rng.normal(0, slack / 2)]), angle, (n, 0), is_upright)
        for n, (x, angle) in enumerate(zip(xs, rng.normal(0, slack / 2, size), strict=True))
    ]


def any_tile(rng: Generator) -> Tile:
    return TILES[rng.integers(len(TILES))]


def lay_bystanders(rng: Generator, board: list[Piece]) -> list[Piece]:
    """Racks and loose tiles, from half a tile's width beside the board."""
    taken = np.array([piece.centre for piece in board])
    pieces: list[Piece] = []
    for _ in range(rng.choice([0, 4, 12])):
        if rng.random() < 0.3 and len(board) > 6:
            group = lay_rack(rng, int(rng.integers(3, 7)), is_upright=rng.random() < 0.6)
        else:
            group = [Piece(any_tile(rng) if rng.random() < 0.7 else None, np.zeros(2), 0)]
        angle, start = rng.uniform(0, 7), rng.uniform(taken.min(0) - 3, taken.max(0) + 3)
        centres = np.array([rotation(angle) @ piece.centre + start for piece in group])
        if np.linalg.norm(centres[:, None] - taken, axis=2).min() > 1.6 and len(board) > 1:
            taken = np.vstack([taken, centres])
            pieces += [
                piece._replace(centre=centre, angle=piece.angle + angle, cell=None)
                for piece, centre in zip(group, centres, strict=True)
            ]
    return pieces
