"""Boards and racks in rendered photos."""

import json

import cv2
import numpy as np
import pytest

from benches.photos.labels import groups_in, is_same_board
from benches.photos.layouts import Piece, played_board
from benches.photos.scenes import board_scene, clear_scene
from benches.photos.tables import table_top
from movewright import NotationError, qwirkle
from movewright.qwirkle.photo.words import remarks
from movewright.qwirkle.tiles import Tile

(BOARD,) = groups_in("""
    Rc Rs Rd Rx
    Oc .  Bd .
    Yc .  Gd Gt
    Pc Pl .  .
""")


def face_of(scene, cell):
    return next(corners for piece, corners in scene.faces if piece.cell == cell)


def painted_over(scene, cell, colour, share=1.0):
    """The photo with the middle of a tile hidden."""
    face = face_of(scene, cell)
    corners = face.mean(axis=0) + share * (face - face.mean(axis=0))
    return cv2.fillPoly(scene.photo.copy(), [corners.astype(np.int32)], colour)


def test_a_board_is_read_as_the_photo_shows_it():
    scene = clear_scene(BOARD)
    roomy = np.pad(scene.photo, ((50, 50), (50, 50), (0, 0)), "edge")
    scan = qwirkle.scan(roomy, hand="Rd, green star")
    assert scan.board == scan.position.board == BOARD
    assert scan.position.hand == ("Rd", "Gt")
    assert (scan.doubts, scan.faults, scan.cut, scan.apart) == ((), (), (), ())
    for piece, corners in scene.faces:
        miss = np.abs(scan.outlines[piece.cell] - (corners + 50)).max()
        assert miss < 0.15 * np.ptp(corners[:, 0])
    assert json.loads(json.dumps(scan.to_dict()))["board"]["2,1"] == "Bd"


@pytest.mark.parametrize(("turn", "tilt"), [(45, 0), (100, 45), (200, 30), (315, 45)])
def test_a_square_and_a_diamond_differ_from_any_side(turn, tilt):
    assert is_same_board(qwirkle.scan(clear_scene(BOARD, turn=turn, tilt=tilt).photo).board, BOARD)


@pytest.mark.parametrize("size", [1, 2, 108])
def test_from_one_tile_to_all(size):
    board = played_board(np.random.default_rng(1), size)
    assert len(board) == size
    assert is_same_board(qwirkle.scan(clear_scene(board).photo).position.board, board)


def test_white_is_read_as_purple():
    assert qwirkle.scan(clear_scene(BOARD, has_white=True).photo).board == BOARD


def test_varied_scenes_are_read_or_doubted():
    scenes = [board_scene(seed, width=1200) for seed in range(6)]
    pairs = [(qwirkle.scan(scene.photo), scene) for scene in scenes]
    wrong = [scan for scan, scene in pairs if not is_same_board(scan.board, scene.board)]
    assert len(wrong) <= 1
    assert all(scan.doubts for scan in wrong)


def test_a_rack_and_a_loose_tile_are_passed_over():
    rack = [Piece(Tile(tile), np.array([-1.7, 1.04 * y]), 0) for y, tile in enumerate(["Gs", "Ot"])]
    loose = Piece(Tile("Gl"), np.array([3.1, 3.75]), 0.5)
    scan = qwirkle.scan(clear_scene(BOARD, beside=[*rack, loose]).photo)
    assert (scan.board, scan.doubts) == (BOARD, ())


def test_a_tile_that_breaks_the_rules_is_left_as_it_lies():
    board = BOARD | {(3, 0): Tile("Bt")}
    scan = qwirkle.scan(clear_scene(board).photo)
    assert (scan.board, scan.faults, scan.position.standing) == (board, ((3, 0),), ((3, 0),))
    assert "Against the rules: blue star (Bt) at 3,0. It is left as it lies." in remarks(scan)


def test_faulty_lines_do_not_cost_the_board_its_tiles():
    (board,) = groups_in("Rs Ys Bs\nRc . Bc\nRd . Bx\nOd . Ox")
    scan = qwirkle.scan(clear_scene(board).photo)
    assert (scan.board, scan.faults) == (board, ((0, 3), (2, 3)))


def test_a_fourth_copy_is_read_but_makes_no_position():
    (board,) = groups_in("Rc Rs .\n. Rc Rd\n. . Rc Rx\n. . . Rc")
    scan = qwirkle.scan(clear_scene(board).photo)
    assert scan.board == board
    assert [scan.board[cell] for cell in scan.faults] == ["Rc"]
    with pytest.raises(NotationError, match="fourth red circle"):
        scan.to_dict()


def test_a_colour_between_two_is_doubted_unless_the_rules_settle_it():
    def repainted(grid, share):
        """With the square at 0,0 so far on its way from red to orange."""
        scene = clear_scene(*groups_in(grid))
        red, orange = (
            scene.photo[*face_of(scene, (x, 2)).mean(0)[::-1].astype(int)] for x in (1, 2)
        )
        paint = (1 - share) * red + share * orange
        return qwirkle.scan(painted_over(scene, (0, 0), paint.tolist(), 0.6))

    scans = {n / 8: repainted("Rs Ys Bs\n. . Gs\n. Rs Os", n / 8) for n in range(9)}
    assert (scans[0].board[0, 0], scans[1].board[0, 0]) == ("Rs", "Os")
    doubted = {share: scan.doubts for share, scan in scans.items() if scan.doubts}
    assert 0 < min(doubted) <= max(doubted) < 1
    assert all(set(doubt.tiles) == {"Rs", "Os"} for (doubt,) in doubted.values())
    settled = repainted("Rs Ys Bs Os\n. . Gs .\n. Rs Os .", min(doubted))
    assert (settled.board[0, 0], settled.doubts) == ("Rs", ())


def test_a_hidden_tile_that_joins_two_parts_is_doubted():
    scan = qwirkle.scan(painted_over(clear_scene(BOARD), (2, 1), (250, 250, 250)))
    assert (2, 1) in [doubt.cell for doubt in scan.doubts]
    assert any(remark.startswith("In doubt: 2,1") for remark in remarks(scan))


def test_a_board_that_the_frame_cuts_is_read_with_a_warning():
    scene = clear_scene(BOARD)
    scan = qwirkle.scan(scene.photo[: int(face_of(scene, (0, 3))[:, 1].min())])
    assert scan.board == {cell: tile for cell, tile in BOARD.items() if cell[1] < 3}
    assert (0, 3) in scan.cut
    assert any("edge of the photo" in remark for remark in remarks(scan))


@pytest.mark.parametrize("seed", range(4))
def test_a_bare_table_is_refused(seed):
    with pytest.raises(NotationError, match="no Qwirkle board"):
        qwirkle.scan(table_top(np.random.default_rng(seed)))


def test_a_rack_is_read_from_the_left_with_no_rules():
    (rack,) = groups_in("Rd Gs Gs Yt Pc Ol")
    assert qwirkle.scan_rack(clear_scene(rack, tilt=30).photo).tiles == tuple(rack.values())


def test_a_board_is_no_rack():
    with pytest.raises(NotationError, match="no rack"):
        qwirkle.scan_rack(clear_scene(BOARD).photo)
