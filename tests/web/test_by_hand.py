"""Qwirkle's entry that forgives: tiles in any order, names, corrections and redo."""

from playwright.sync_api import expect

from movewright import qwirkle
from tests.web.helpers import as_file, key, scores, tap

RECORD = """\
names: Me, Bo
hand Me: Gc Gd Yd Bt Bl Os
Bo: Gs@0,0 Gt@1,0 Gl@2,0
Me: Bt@1,1 Bl@2,1 draws Gx Rd
Bo: Gc@3,0
"""


def test_a_draft_is_kept_and_is_checked_when_it_is_used(api):
    table = api.start("qwirkle", "study", names=["Ann"])
    table.act("draft", set={"board": "Rc@0,0 Rd@2,0", "hand": "Gs"})
    table.act("edit", set={"scores": "7 9"})
    api.restart()
    view = table.view()
    assert (view["draft"]["reason"], view["names"]) == ("disconnected", ["Ann", "Player 2"])
    for use in ("hint", "position"):
        assert "not connected" in table.refused(use).json()["error"]
    table.act("draft", set={"board": "Rc@0,0 Rd@2,0 Rs@1,0", "hand": "Gs"})
    assert table.act("undo")["view"]["draft"] == view["draft"]
    api.restart()
    assert table.act("redo")["view"]["draft"] is None
    wanted = qwirkle.Position.parse("hand: Gs\nscores: 7 9\nboard: Rc@0,0 Rs@1,0 Rd@2,0")
    assert table.act("position")["answer"]["text"] == str(wanted)
    assert "not a tile" in table.refused("draft", set={"board": "Rq@0,0"}).json()["error"]
    assert "two players" in table.refused("names", names=["Bo", "bo"]).json()["error"]


def test_any_turn_of_a_long_game_is_listed_for_correction(api):
    game = qwirkle.Game(seed=1)
    while len(game.history) < 70:
        game.play(game.view(game.to_move).plays()[-1 if game.history else 0])
    table = api.start("qwirkle", "follow", file=as_file(game.dumps()))
    assert [table.view(whole_log=whole)["log"][0]["number"] for whole in (False, True)] == [11, 1]


def test_a_position_is_set_up_in_any_order_and_then_followed(open_page):
    page = open_page(phone=True)
    tap(page, "qwirkle study", "Rc", "0,0")
    expect(page.locator(".board [data-tile]")).to_have_count(1)
    tap(page, "Rd", "to hand")
    expect(key(page, "hint")).to_be_enabled()
    tap(page, "-1,2", "Bd", "Bs", "Bt", "rack 1", "Gx", "hint")
    expect(page.locator(".prompt.bad")).to_contain_text("not connected")
    tap(page, "0,1", "Rx")
    expect(page.locator(".prompt.bad")).to_contain_text("neither one colour nor one shape")
    tap(page, "0,2", "Rs", "-1,2", "remove")
    expect(page.locator(".board [data-tile]")).to_have_count(4)
    tap(page, "undo")
    expect(page.locator(".board [data-tile]")).to_have_count(5)
    tap(page, "redo", "1,2", "Bs", "names")
    key(page, "name 1").fill("<b>Bo")
    tap(page, "confirm")
    expect(page.locator(".scores .name")).to_have_text(["Me", "<b>Bo"])
    tap(page, "follow")
    expect(key(page, "player 1")).to_contain_text("<b>Bo")
    with page.expect_download() as saving:
        tap(page, "save position")
    wanted = "hand: Rd Gx\nboard: Rc@0,0 Rx@0,1 Rs@0,2 Bs@1,2"
    assert qwirkle.Position.read(saving.value.path()) == qwirkle.Position.parse(wanted)


def test_an_older_turn_is_mended_tile_by_tile(server, open_page):
    page = open_page(server.start("qwirkle", "follow", file=as_file(RECORD)), phone=True)
    tap(page, "correct 1")
    expect(page.locator(".board .pending")).to_have_count(3)
    tap(page, "Gc", "0,0", "confirm")
    expect(page.locator(".correction")).to_contain_text("“Bo: Gc@3,0” no longer fits")
    tap(page, "replace line")
    expect(page.locator(".board .pending")).to_have_count(1)
    tap(page, "Gs", "3,0", "confirm")
    expect(scores(page)).to_have_text(["6", "7"])
    tap(page, "correct 2")
    expect(page.locator(".board .pending")).to_have_count(2)
    tap(page, "confirm")
    expect(scores(page)).to_have_text(["6", "7"])
    expect(page.locator('.rack [data-tile="Rd"]')).to_be_visible()
