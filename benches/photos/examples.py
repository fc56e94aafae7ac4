"""Labelled patches of rendered scenes, for fitting."""

import numpy as np
from numpy.random import Generator

from movewright.qwirkle.photo.blobs import find_blobs
from movewright.qwirkle.photo.lattice import offsets
from movewright.qwirkle.photo.network import NO_TILE
from movewright.qwirkle.photo.patches import (
    CORNERS,
    Floats,
    Pixels,
    Pyramid,
    angles,
    shift,
    turn,
    widths,
)
from movewright.qwirkle.tiles import CODES

from .layouts import played_board
from .scenes import Scene, board_scene, rack_scene

SEEDS = range(1_000_000, 1_002_400)
"""Far from those of the benchmark."""


def training_scene(seed: int) -> Scene:
    """Small photos of small boards, which are quick to render. A tile is 15 to 100 pixels wide."""
    if seed % 8 == 0:
        return rack_scene(seed, width=480)
    width = (512, 640, 860)[seed % 3]
    if seed % 4 == 1:
        return board_scene(seed, 1 + seed % 29, width=width)
    # The heart of a late game has holes, which look like square symbols.
    board = played_board(np.random.default_rng(seed), 100)
    heart = np.mean(list(board), axis=0)
    nearest = sorted(board, key=lambda cell: np.linalg.norm(cell - heart))[: 25 + seed % 23]
    return board_scene(seed, board={cell: board[cell] for cell in nearest}, width=width)


def true_poses(scene: Scene) -> Floats:
    quads = np.array([quad for _, quad in scene.faces])
    return np.pad(quads, ((0, 0), (0, 0), (0, 1)), constant_values=1).mT @ np.linalg.pinv(CORNERS).T


def jitter(rng: Generator, poses: Floats, amount: float) -> Floats:
    errors = np.tile(np.eye(3), (len(poses), 1, 1))
    errors[:, :2] += amount * rng.normal(0, [0.07, 0.07, 0.14], (len(poses), 2, 3))
    errors[:, :2, :2] *= rng.lognormal(0, 0.1 * amount, (len(poses), 1, 1))
    turns = [turn(angle) for angle in amount * rng.normal(0, 0.2, len(poses))]
    return np.asarray(poses @ errors @ np.reshape(turns, (-1, 3, 3)))


def examples(seed: int, scene: Scene) -> tuple[Pixels, Floats, Floats]:
    """Patches such as the reader asks about, with the class and the error of the pose of each."""
    rng = np.random.default_rng(seed)
    pyramid, truths = Pyramid(scene.photo), true_poses(scene)
    beside = np.concatenate([truths @ turn(n * np.pi / 2) @ shift(1.05, 0) for n in range(4)])
    # An empty cell is here once for each tile beside it, so the more enclosed, the more often.
    empty = beside[offsets(beside, truths).min(axis=1) > 0.5]
    enclosed = empty[(offsets(empty, empty) < 0.4).sum(axis=1) > 2]
    some = truths[:: len(truths) // 3 + 1]
    blobs = rng.permutation(find_blobs(scene.photo, 90) if seed % 5 < 3 else truths[:0])
    # A pattern on the cloth is most like a tile when it is seen as if it were one of the board.
    motifs = np.tile(truths.mean(axis=0), (len(blobs), 1, 1))
    motifs[:, :, 2] = blobs[:, :, 2]
    motifs = motifs[offsets(motifs, truths).min(axis=1) > 0.6]
    poses = np.concatenate([
        jitter(rng, truths, 0.25),
        jitter(rng, truths, 0.5),
        jitter(rng, truths, 0.9),
        jitter(rng, motifs[:30], 0.3),
        jitter(rng, rng.permutation(empty)[: len(truths)], 0.4),
        jitter(rng, enclosed, 0.7),
        jitter(rng, truths[::2] @ shift(*rng.normal(0, 3, 2)), 0.3),
        jitter(rng, some @ turn(np.pi / 4), 0.2),
        jitter(rng, some @ np.diag([*[rng.choice([0.4, 2.2])] * 2, 1]), 1),
        blobs[:35] @ turn(rng.uniform(0, 7)),
    ])  # fmt: skip
    poses = poses[pyramid.holds(poses)]
    relative = np.linalg.inv(poses)[:, None] @ truths
    nearest = np.abs(relative[..., :2, 2]).max(axis=2).argmin(axis=1)
    errors = relative[np.arange(len(poses)), nearest]
    errors = errors @ [turn(-n * np.pi / 2) for n in np.round(angles(errors) / (np.pi / 2))]
    # How far the nearest tile is from the patch's pose, where 1 is as far as it must be found.
    stretch = np.abs(np.log(np.linalg.svd(errors[:, :2, :2], compute_uv=False))).max(axis=1)
    offset = np.abs(errors[:, :2, 2]).max(axis=1)
    miss = np.max([offset / 0.36, np.abs(angles(errors)) / 0.48, stretch / 0.45], axis=0)
    shapes = np.array([CODES[str(piece.tile)] % 6 for piece, _ in scene.faces])
    is_edge_on = (np.linalg.cond(truths[:, :2, :2]) > 3) | (widths(truths) < 12)
    is_clear = (miss > 1.35) | ((miss < 1) & ~is_edge_on[nearest])
    classes = np.where(miss < 1, shapes[nearest], NO_TILE)
    return pyramid.patches(poses[is_clear]), classes[is_clear], (errors - np.eye(3))[is_clear, :2]
