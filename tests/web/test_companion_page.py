"""Qwirkle's companion, in a real browser."""

import pytest
from playwright.sync_api import expect

from movewright import qwirkle
from tests.web.helpers import as_file, cell, key, scores


def lay(page, tile, at):
    page.locator(f'.rack [data-tile="{tile}"]:enabled, [data-key="kind {tile}"]').last.tap()
    expect(page.locator(".dock .picked")).to_have_count(1)
    page.touchscreen.tap(*cell(page, at))
    expect(page.locator(f'.pending[data-cell="{at}"]')).to_have_attribute("data-tile", tile)


def enter_tiles(page, tiles):
    for tile in tiles.split():
        key(page, f"kind {tile}").tap()
    key(page, "confirm").tap()


def test_a_game_is_followed_by_touch_and_outlives_the_server(server, open_page):
    page, name = open_page(phone=True), "<img src=x> & Co"
    key(page, "qwirkle follow").tap()
    key(page, "name 1").fill(name)
    key(page, "confirm").tap()
    enter_tiles(page, "Gc Gd Yd Bt Bl Os")
    expect(key(page, "hint")).to_be_enabled()
    key(page, "player 1").tap()
    for tile, at in (("Gs", "0,0"), ("Gt", "1,0"), ("Gl", "2,0")):
        lay(page, tile, at)
    expect(page.locator(".prompt")).to_have_text("3 points")
    key(page, "confirm").tap()
    expect(scores(page)).to_have_text(["0", "3"])
    expect(page.locator(".log b")).to_have_text(name)
    expect(page.locator(".side")).to_contain_text("99 unseen tiles")

    lay(page, "Os", "3,0")
    expect(page.locator(".prompt.bad")).to_contain_text("neither one colour nor one shape")
    expect(page.locator(".board .wrong")).to_have_count(2)
    key(page, "cancel").tap()
    lay(page, "Bt", "1,1")
    lay(page, "Bl", "2,1")
    key(page, "confirm").tap()
    expect(page.locator(".prompt")).to_have_text("Tap the 2 tiles that you drew.")
    enter_tiles(page, "Gx Rd")
    expect(page.locator(".side")).to_contain_text("97 unseen tiles")

    lay(page, "Ps", "3,0")
    key(page, "confirm").tap()
    page.get_by_role("button", name="Let it stand").tap()
    expect(page.locator(".board .standing")).to_have_count(1)
    key(page, "undo").tap()
    expect(scores(page)).to_have_text(["6", "3"])
    key(page, "trade").tap()
    key(page, "trade 2").tap()
    key(page, "hint").tap()
    expect(page.locator(".board .ghost").first).to_be_visible()
    expect(page.locator(".hint.chosen")).to_contain_text("% to win")
    expect(page.locator(".hint.chosen .why")).not_to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    server.restart()
    page.reload()
    expect(scores(page)).to_have_text(["6", "3"])
    with page.expect_download() as saving:
        key(page, "save record").tap()
    game = qwirkle.FollowedGame.load(saving.value.path())
    assert (game.names, str(game.history[-1])) == (("Me", name), "trade 2")
    assert sorted(game.view().hand) == ["Gc", "Gd", "Gx", "Os", "Rd", "Yd"]


def test_a_turned_board_takes_tiles_by_keyboard_and_zooms(server, open_page):
    position = as_file("hand: Rd Rx Gs Gl Yt Pc\nboard: Rc@0,0 Rs@1,0\n")
    page = open_page(server.start("qwirkle", "follow", file=position))
    expect(key(page, "rack 0")).to_be_visible()
    page.keyboard.press("r")
    (x, y), (next_x, next_y) = cell(page, "0,0"), cell(page, "1,0")
    assert abs(next_x - x) < 1 < next_y - y
    page.keyboard.press("+")
    assert cell(page, "1,0")[1] - cell(page, "0,0")[1] > 1.2 * (next_y - y)
    # The cursor starts on 1,0, and down on the screen is now to the right on the table.
    for name in ("1", "ArrowDown", "Enter", "2", "ArrowDown", "Enter"):
        page.keyboard.press(name)
    expect(page.locator(".prompt")).to_have_text("4 points")
    page.keyboard.press("l")
    expect(scores(page)).to_have_text(["4", "0"])
    expect(page.locator('.last[data-cell="3,0"]')).to_have_attribute("data-tile", "Rx")
    expect(page.locator('.last[data-cell="3,0"] text')).to_have_text("R")


def test_two_fingers_zoom_the_board_and_lay_nothing(server, open_page):
    position = as_file("hand: Rd\nhands: 1 6\nboard: Rc@0,0 Rs@1,0\n")
    page = open_page(server.start("qwirkle", "follow", file=position), phone=True)
    key(page, "rack 0").tap()
    (x, y), (next_x, _) = cell(page, "0,0"), cell(page, "1,0")
    screen = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 80), ("touchMove", 60), ("touchMove", 40), ("touchEnd", 0)):
        fingers = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert cell(page, "1,0")[0] - cell(page, "0,0")[0] == pytest.approx((next_x - x) / 2, rel=0.1)
    expect(page.locator(".board .pending")).to_have_count(0)


def test_a_record_is_opened_and_reviewed_in_dutch(open_page, write):
    page = open_page(language="nl")
    key(page, "qwirkle file").set_input_files(write(b"PK\3\4"))
    expect(page.locator("dialog")).to_contain_text("dit is geen tekstbestand")
    key(page, "close").click()
    record = "names: Zoë, Bo\nhand Zoë: Gx Os Os Rc Rc Bt\n"
    record += "Bo: Gs@0,0 Gt@1,0 Gl@2,0 Gc@3,0 Gd@4,0\nZoë: Os@0,1\n"
    key(page, "qwirkle file").set_input_files(write(record.encode("cp1252")))
    key(page, "review").click()
    expect(page.locator(".review h2")).to_have_text("Beurt 2 van 2")
    expect(page.locator(".graph .costly")).to_have_count(1)
    expect(page.locator(".review .words")).to_have_text(
        "Oranje vierkant onder het groene vierkant."
    )
    key(page, "best").click()
    expect(page.locator(".review .contrast")).to_contain_text("meer met een Qwirkle")
    expect(page.locator(".board .ghost")).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".review h2")).to_have_text("Beurt 1 van 2")
    key(page, "en").click()
    expect(key(page, "review")).to_have_text("Review")
