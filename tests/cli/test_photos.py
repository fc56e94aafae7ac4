"""A photo in place of a position file."""

import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from benches.photos.labels import groups_in
from benches.photos.scenes import clear_scene

GRID = "Rc Rs .\n. Bs Bd"
HAND = "Rd Rx Gs Gl Yt Pc"


@pytest.fixture
def photo_of(tmp_path):
    def photo_of(grid):
        (board,) = groups_in(grid)
        Image.fromarray(clear_scene(board).photo).reduce(2).save(tmp_path / "photo.jpg")
        return tmp_path / "photo.jpg"

    return photo_of


@pytest.mark.parametrize(
    "words", [["hint", "--rollouts", 50], ["moves"], ["score", "Rd@2,0"], ["show"]], ids=str
)
def test_a_photo_is_answered_as_its_position_is(run, photo_of, position, words):
    verb, *rest = words
    typed = run(verb, position, *rest, "--json").json
    seen = run(verb, photo_of(GRID), *rest, "--hand", HAND, "--json").json
    assert seen["doubts"] == []
    assert all(seen[key] == typed[key] for key in typed.keys() - {"seconds"})


def test_scan_gives_a_position_file(run, photo_of, position, write):
    text = run("scan", photo_of(GRID), "--hand", HAND, "--json").json["text"]
    assert run("show", write(text, "read.txt")).out == run("show", position).out


def test_a_hint_repeats_the_warnings(run, photo_of):
    out = run("hint", photo_of("Rc Rs Rd Gt"), "--hand", HAND, "--rollouts", 50).out
    assert "Against the rules: green star (Gt) at 3,0" in out


def test_a_board_that_no_game_can_hold_is_still_shown(run, photo_of):
    status, out, _ = run("scan", photo_of("Rc Rs"), "--hand", "Rc Rc Rc Gs Gl Yt")
    assert status == 2
    assert "Rc Rs" in " ".join(out.split())
    assert "fourth red circle" in out


def test_the_picture_is_the_photo_drawn_over(run, photo_of, tmp_path):
    photo = photo_of(GRID)
    assert run("show", photo, "--picture", tmp_path / "read.png").status == 0
    with Image.open(tmp_path / "read.png") as drawn, Image.open(photo) as plain:
        changes = np.abs(np.asarray(drawn, int) - plain.resize(drawn.size)).max(axis=2) > 80
    assert 0.001 < changes.mean() < 0.1
    assert run("scan", photo, "--picture", tmp_path / "read.svg").status == 0
    assert ElementTree.parse(tmp_path / "read.svg").getroot().get("viewBox") == "0 0 500 375"


def test_the_picture_never_replaces_the_photo(run, photo_of):
    photo = photo_of(GRID)
    before = photo.read_bytes()
    assert "would replace the photo" in run("scan", photo, "--picture", photo).err
    assert photo.read_bytes() == before


def test_a_hint_asks_for_the_hand(run, photo_of):
    assert "give it with --hand" in run("hint", photo_of(GRID)).err


def test_hand_is_refused_for_a_position_file(run, position):
    assert "--hand goes with a photo" in run("hint", position, "--hand", HAND).err


@pytest.mark.parametrize("module", ["cv2", "PIL", "pi_heif"])
def test_without_the_extra_the_message_says_how_to_get_it(run, photo_of, monkeypatch, module):
    photo = photo_of(GRID)
    monkeypatch.setitem(sys.modules, module, None)
    status, _, err = run("scan", photo)
    assert status == 2
    assert "pip install '.[photo]'" in err
