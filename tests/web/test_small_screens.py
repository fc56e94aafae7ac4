"""A phone's screen: the board beside advice, the rules, and Ahrbol's die and pictures."""

import pytest
from playwright.sync_api import expect

from movewright import qwirkle
from movewright.ahrbol.web import pace
from tests.web.helpers import as_file, key

# The tiles whose corners are not all the board's own to show.
HIDDEN_TILES = """() => [...document.querySelectorAll(".board [data-tile]")].filter((tile) => {
    const { left, top, right, bottom } = tile.getBoundingClientRect();
    const shows = (x, y) => document.elementFromPoint(x, y)?.closest(".board");
    return !shows(left, top) || !shows(right, bottom);
}).length"""
# With no font for an emoji, a browser draws what it draws for an unassigned character.
NO_EMOJI_FONT = """
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        fillText.call(this, "\\u{10FFFD}", ...place);
    };"""


@pytest.fixture
def abc(server, monkeypatch):
    monkeypatch.setattr(pace, "ABSENT_SECONDS", 600)
    return server.start("ahrbol", "play", names=["Ann", "Bo"], seats=["human"] * 2, seed=5)


def test_advice_of_any_height_leaves_a_late_board_whole(server, open_page):
    game, bot = qwirkle.Game(seed=3), qwirkle.bot("greedy")
    while len(game.view(0).board) < 85:
        game.play(bot.choose(game.view(game.to_move)))
    page = open_page(server.start("qwirkle", "follow", file=as_file(game.dumps())), phone=True)
    page.route("**/review", lambda route: route.continue_(post_data={"seconds": 0.05}))
    key(page, "zoom in").tap()
    for opener, panel, least in (("hint", ".hints", 250), ("review", ".review", 300)):
        key(page, opener).tap()
        page.locator(panel).evaluate("panel => panel.style.minHeight = '900px'")
        page.evaluate("scrollTo(0, 600)")
        assert page.evaluate("scrollY") > 500
        assert page.locator(".board").bounding_box()["height"] >= least
        page.wait_for_function(f"() => ({HIDDEN_TILES})() === 0")


def test_every_game_has_its_rules_at_home_and_at_a_table(server, open_page, abc):
    page = open_page(phone=True, language="nl")
    words = {"qwirkle": "108", "split": "minvakje", "gameone": "pechhand", "ahrbol": "AHRBOL!"}

    def read(game):
        key(page, f"{game} rules").tap()
        expect(page.locator("dialog .rules")).to_contain_text(words[game])
        expect(page.locator("dialog .rules > :first-child")).to_be_in_viewport()
        expect(key(page, "close")).to_be_in_viewport(ratio=1)
        key(page, "close").tap()

    for game in words:
        read(game)
    page.goto(server.start("gameone", "board"))
    expect(page.locator("#bar h1")).to_have_text("GameOne")
    read("gameone")
    page.goto(abc)
    key(page, "resume").tap()
    expect(key(page, "buzzer 0")).to_be_enabled()
    read("ahrbol")
    expect(key(page, "resume")).to_be_visible()


def test_the_die_stays_in_sight_and_names_stand_in_for_missing_emoji(open_page, abc):
    page = open_page(abc, phone=True)
    expect(key(page, "resume")).to_be_visible()
    expect(page.locator(".notice")).to_be_empty()

    page.add_init_script(NO_EMOJI_FONT)
    page.reload()
    expect(page.locator(".notice")).to_contain_text("install or update an emoji font")
    page.set_viewport_size({"width": 375, "height": 480})
    for name in ("resume", "buzzer 0", "B4", "thing 0"):
        key(page, name).tap()
    expect(key(page, "words")).to_have_value(key(page, "B4").locator(".spelled").first.inner_text())
    key(page, "pass").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 200
    expect(page.locator(".heading .die")).to_be_in_viewport(ratio=1)
    expect(page.locator(".naming .die")).to_be_in_viewport(ratio=1)
