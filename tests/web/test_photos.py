"""Photos in the page: a board, a rack, and a turn that is found by comparing."""

import sys
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from benches.photos.scenes import clear_scene
from movewright import qwirkle
from movewright.qwirkle.web import photos
from movewright.qwirkle.web.matching import Fit
from movewright.service import limits
from tests.web.helpers import as_file, key, scores, tap

TURNS = ["Gs@0,0 Gt@1,0 Gl@2,0", "Bt@1,1 Bl@2,1", "Bx@3,1 Bd@4,1", "Rs@0,-1 Ys@0,-2"]


def tiles(*lists):
    laid = (word.split("@") for word in " ".join(lists).split())
    return {tuple(map(int, at.split(","))): qwirkle.Tile(tile) for tile, at in laid}


def jpeg(*lists, **angles):
    stream = BytesIO()
    Image.fromarray(clear_scene(tiles(*lists), **angles).photo).save(stream, "JPEG", quality=90)
    return stream.getvalue()


def rack(hand):
    return jpeg(*(f"{tile}@{x},0" for x, tile in enumerate(hand.split())))


def compared(board, known, **findings):
    read = replace(qwirkle.Scan(board, (), (), (), {}, (), (1, 1)), **findings)
    return photos.compared(read, known)


def take(page, button, photo):
    with page.expect_file_chooser() as choosing:
        key(page, button).tap()
    assert choosing.value.element.get_attribute("capture") == "environment"
    choosing.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})


@pytest.mark.parametrize("seed", range(3))
def test_every_turn_of_a_game_is_found_whichever_way_round(seed):
    game, bot = qwirkle.Game(seed=seed), qwirkle.bot("greedy")
    game.play(bot.choose(game.view(game.to_move)))
    while not game.is_over:
        before = game.view(game.to_move)
        turn = game.play(bot.choose(before))
        camera = Fit(len(game.history) % 4, (seed, 5))
        answer = compared({camera(c): t for c, t in game.view(0).board.items()}, before)
        found = tiles(*(f"{tile}@{at}" for at, tile in answer["tiles"].items()))
        assert (found, answer["differs"]) == (dict(zip(turn.cells, turn.tiles, strict=False)), [])


def test_a_difference_is_told_unless_the_reader_doubted_it_or_the_frame_cut_it():
    known = qwirkle.Position.parse(f"board: {' '.join(TURNS[:3])}")
    misread = tiles(*TURNS, "Pl@2,1")
    assert compared(misread, known)["differs"] == [(2, 1)]
    doubts = (qwirkle.Doubt((2, 1), ("Pl", "Bl"), False), qwirkle.Doubt((0, -1), ("Rs",), True))
    answer = compared(misread, known, doubts=doubts)
    assert (answer["differs"], [doubt["cell"] for doubt in answer["doubts"]]) == ([], [[0, -1]])
    part = tiles(*TURNS[:2], TURNS[3])
    assert compared(part, known)["differs"] == [(3, 1), (4, 1)]
    assert compared(part, known, cut=((3, 1),))["differs"] == []
    assert not compared(tiles("Gs@0,0 Rs@1,0 Bt@0,1"), known)["is_matched"]


def test_a_photo_changes_and_stores_nothing(api):
    table = api.start("qwirkle", "follow", file=as_file(f"board: {TURNS[0]}"))
    before = {path: path.read_bytes() for path in api.folder.iterdir()}
    answer = table.act("photo", photo=as_file(jpeg(*TURNS[:2], turn=170, tilt=25)))["answer"]
    assert answer["tiles"] == {"1,1": "Bt", "2,1": "Bl"}
    assert {path: path.read_bytes() for path in api.folder.iterdir()} == before


def test_what_cannot_be_read_is_refused_in_words(api, monkeypatch):
    table = api.start("qwirkle", "study")
    assert "not a JPEG" in table.refused("photo", photo=as_file(b"?" * 2_000_000)).json()["error"]
    assert "cannot 'photo'" in api.start("gameone", "study").refused("photo", photo="").text
    claim = {"Content-Type": "application/json", "Content-Length": str(2 * limits.PHOTO_BYTES)}
    refusal = api.client.post(f"/api/tables/{table.id}/photo", content=b"{}", headers=claim)
    assert refusal.status_code == 413
    assert refusal.json()["error"] == "the photo is over the limit of 30 MB"
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert "needs the extra 'photo'" in table.refused("photo", photo="").json()["error"]


def test_a_photo_starts_a_position_whose_doubt_is_settled(open_page, monkeypatch):
    def doubting(photo):
        doubt = qwirkle.Doubt((4, 1), ("Bd", "Bs"), False)
        return replace(qwirkle.scan(photo), doubts=(doubt,))

    monkeypatch.setattr(photos, "scan", doubting)
    page = open_page(phone=True)
    take(page, "qwirkle photo", jpeg(*TURNS[:3], tilt=20))
    expect(page.locator(".board [data-tile]")).to_have_count(7)
    expect(page.locator(".backdrop image")).to_be_visible()
    expect(page.locator(".prompt")).to_contain_text("1 tile is in doubt: tap it.")
    tap(page, "4,1", "likely Bs")
    expect(page.locator('.board [data-cell="4,1"]')).to_have_attribute("data-tile", "Bs")
    expect(page.locator("[data-doubt]")).to_have_count(0)
    take(page, "rack photo", b"not a photo")
    expect(page.locator("dialog").last).to_contain_text("not a JPEG")
    tap(page, "close")
    take(page, "rack photo", rack("Rd Gx Yt"))
    expect(page.locator(".rack [data-tile]")).to_have_count(3)
    tap(page, "follow")
    expect(page.locator(".follow [data-tile]")).to_have_count(10)


def test_photos_keep_the_score(server, open_page):
    page = open_page(server.start("qwirkle", "follow", names=["Me", "Bo"]), phone=True)
    take(page, "rack photo", rack("Bt Bl Rs Ys Pc Od"))
    expect(page.locator(".rack [data-tile]")).to_have_count(6)
    tap(page, "confirm")
    take(page, "photo", jpeg(TURNS[0]))
    expect(page.locator(".board .pending")).to_have_count(3)
    tap(page, "player 1", "confirm")
    expect(scores(page)).to_have_text(["0", "3"])
    take(page, "photo", jpeg(*TURNS[:2], turn=100))
    expect(page.locator(".prompt")).to_contain_text("6 points")
    tap(page, "confirm")
    expect(scores(page)).to_have_text(["6", "3"])
    take(page, "rack photo", rack("Rs Ys Gc Pc Od Ox"))
    expect(page.locator(".rack [data-tile]")).to_have_count(6)
    tap(page, "confirm")
    take(page, "photo", jpeg(*TURNS, turn=190, tilt=20))
    expect(page.locator(".prompt")).to_contain_text("more than one turn")
    tap(page, "3,1", "4,1", "confirm")
    expect(scores(page)).to_have_text(["6", "7"])
    expect(page.locator(".prompt")).to_contain_text("3 points")
    tap(page, "confirm")
    expect(scores(page)).to_have_text(["9", "7"])
