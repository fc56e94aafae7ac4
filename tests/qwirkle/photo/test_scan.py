"""Boards and racks in rendered photos."""

import json

import numpy as np
import pytest

from benches.photos.labels import is_same_board
from benches.photos.layouts import played_board
from benches.photos.scenes import board_scene, clear_scene
from movewright import NotationError, qwirkle
from movewright.qwirkle.tiles import Tile


def board_of(*rows):
    cells = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row.split())}
    return {cell: Tile(word) for cell, word in cells.items() if word != "."}


BOARD = board_of("Rc Rs Rd Rx", "Oc . Bd .", "Yc . Gd Gt", "Pc Pl . .")


def test_a_board_is_read_as_the_photo_shows_it():
    scene = clear_scene(BOARD)
    scan = qwirkle.scan(scene.photo, hand="Rd, green star")
    assert scan.board == scan.position.board == BOARD
    assert scan.position.hand == ("Rd", "Gt")
    assert (scan.doubts, scan.faults, scan.cut, scan.apart) == ((), (), (), ())
    for piece, corners in scene.faces:
        assert np.abs(scan.outlines[piece.cell] - corners).max() < 0.15 * np.ptp(corners[:, 0])
    assert json.loads(json.dumps(scan.to_dict()))["board"]["2,1"] == "Bd"


@pytest.mark.parametrize(("turn", "tilt"), [(45, 0), (100, 45), (200, 30), (315, 45)])
def test_a_square_and_a_diamond_differ_from_any_side(turn, tilt):
    assert is_same_board(qwirkle.scan(clear_scene(BOARD, turn=turn, tilt=tilt).photo).board, BOARD)


@pytest.mark.parametrize("size", [1, 2, 108])
def test_from_one_tile_to_all(size):
    board = played_board(np.random.default_rng(1), size)
    assert len(board) == size
    assert is_same_board(qwirkle.scan(clear_scene(board).photo).board, board)


def test_white_is_read_as_purple():
    assert qwirkle.scan(clear_scene(BOARD, has_white=True).photo).board == BOARD


def test_varied_scenes_are_read_or_doubted():
    scenes = [board_scene(seed, width=1200) for seed in range(8)]
    scans = [qwirkle.scan(scene.photo) for scene in scenes]
    pairs = zip(scans, scenes, strict=True)
    wrong = [scan for scan, scene in pairs if not is_same_board(scan.board, scene.board)]
    assert len(wrong) <= 2
    assert all(scan.doubts for scan in wrong)


def test_a_tile_that_breaks_the_rules_is_left_as_it_lies():
    board = BOARD | {(3, 0): Tile("Bt")}
    scan = qwirkle.scan(clear_scene(board).photo)
    assert (scan.board, scan.faults, scan.position.standing) == (board, ((3, 0),), ((3, 0),))


def test_a_bare_table_is_refused():
    with pytest.raises(NotationError, match="no Qwirkle board"):
        qwirkle.scan(np.full((600, 800, 3), (190, 140, 90), np.uint8))


def test_a_rack_is_read_from_the_left_with_no_rules():
    rack = board_of("Rd Gs Gs Yt Pc Ol")
    assert qwirkle.scan_rack(clear_scene(rack, tilt=30).photo).tiles == tuple(rack.values())
