"""Games and set-ups of each kind, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from movewright import qwirkle
from tests.web.helpers import api_path, cell, key, scores

NAMES = ["Ann", "Bo"]

# Taps whatever is lit, inside the page, since a round trip for each of hundreds of taps is slow.
TAP_TO_THE_END = """async () => {
  const first = (...selectors) => selectors.map((s) => document.querySelector(s)).find(Boolean);
  const pause = () => new Promise((done) => setTimeout(done, 2));
  const deadline = performance.now() + 240_000;
  while (!first(".prompt.outcome") && performance.now() < deadline) {
    const lit = first(".row .live", ".stage .live", ".hand .live", ".actions [data-tap]");
    if (lit) {
      const { x, y, width, height } = (lit.querySelector(".ground") ?? lit).getBoundingClientRect();
      const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
      lit.dispatchEvent(new MouseEvent("click", at));
    }
    do await pause();
    while (lit?.isConnected && performance.now() < deadline);
  }
}"""


def saved_position(page):
    with page.expect_download() as saving:
        key(page, "save position").click()
    return saving.value.path().read_text()


def test_qwirkle_against_a_bot_from_the_form_to_the_end(open_page):
    page = open_page()
    key(page, "qwirkle play").click()
    page.get_by_text("House rules").click()
    key(page, "rounds").fill("3")
    key(page, "first").select_option("0")
    key(page, "confirm").click()
    key(page, "hint").click()
    key(page, "take hint").click()
    expect(page.locator(".log li")).to_have_count(2)
    key(page, "trade").click()
    key(page, "rack 0").click()
    key(page, "confirm").click()
    expect(page.locator(".log li").nth(-3)).to_have_text("I trade 1 tile")
    expect(page.locator(".log li")).to_have_count(4)
    page.keyboard.press("h")
    expect(key(page, "take hint")).to_be_visible()
    page.keyboard.press("m")
    expect(page.locator(".prompt.outcome")).to_contain_text(re.compile("The winner|a draw"))
    page.get_by_label("All games").click()
    expect(page.locator(".kept li")).to_contain_text("Finished")
    page.get_by_label("Delete").click()
    key(page, "confirm").click()
    expect(page.locator(".kept li")).to_have_count(0)


def test_two_people_pass_the_screen_and_lay_on_lit_cells(server, open_page):
    seats = {"names": NAMES, "seats": ["human", "human"], "rules": {"first": "0"}}
    url = server.start("qwirkle", "play", **seats, seed=1)
    opening = qwirkle.Game(seed=1, first=0).view(0).best_play()
    server.post(f"{api_path(url)}/move", {"move": str(opening), "seat": 0})
    page = open_page(url, phone=True)
    expect(page.locator(".prompt")).to_have_text("Pass the screen to Bo.")
    expect(page.locator(".rack")).to_have_count(0)
    key(page, "reveal").tap()
    expect(page.locator(".rack .idle").first).to_be_visible()
    page.locator(".rack .tap:not(.idle)").first.tap()
    spot = page.locator("[data-cell]:has(.spot)").first.get_attribute("data-cell")
    page.touchscreen.tap(*cell(page, spot))
    key(page, "confirm").tap()
    expect(page.locator(".prompt")).to_have_text("Pass the screen to Ann.")
    expect(page.locator(".rack")).to_have_count(0)
    expect(scores(page).last).not_to_have_text("0")


@pytest.mark.parametrize(
    ("game", "rules"), [("split", {"rounds": "1"}), ("gameone", {"max_deals": "4"})]
)
def test_a_card_game_is_played_to_its_end_by_what_is_lit(server, open_page, game, rules):
    url = server.start(game, "play", names=NAMES, seats=["human", "fast"], rules=rules, seed=2)
    page = open_page(url, phone=True)
    key(page, "hint").tap()
    expect(page.locator(".marked").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    key(page, "close hints").tap()
    page.evaluate(TAP_TO_THE_END)
    expect(page.locator(".prompt.outcome")).to_contain_text(re.compile("The winner|a draw"))
    view = server.post(f"{api_path(url)}/view", {}).json()["view"]
    assert view["position"]["is_over"]
    expect(scores(page)).to_have_text([str(score) for score in view["position"]["scores"]])


def test_a_split_position_is_set_up_by_touch(open_page):
    page = open_page(phone=True)
    key(page, "split study").tap()
    key(page, "confirm").tap()
    for name in ("pack 7h", "pack 7d", "pack 7h", "pack Kc", "pack 7h"):
        key(page, name).tap()
    expect(page.locator("#toast")).to_contain_text("third copy of the seven of hearts")
    for name in ("add row", "pack Ks", "add table 1", "pack 9c", "pack 9h"):
        key(page, name).tap()
    expect(page.locator(".others .match")).to_have_count(1)
    key(page, "card 0").tap()
    expect(page.locator(".hand .card")).to_have_count(3)
    key(page, "marks 0 K").fill("2")
    page.keyboard.press("Tab")
    expect(scores(page)).to_have_text(["50", "0"])
    key(page, "hint").tap()
    expect(page.locator(".hints")).to_contain_text("Take one from the row (K♠)")
    assert "hand: 7h 7h Kc\nrow: Ks\ntable +1: 9c+9h\n" in saved_position(page)


def test_a_gameone_position_is_set_up_by_mouse_and_keyboard(open_page):
    page = open_page()
    key(page, "gameone study").click()
    key(page, "confirm").click()
    key(page, "square 7").click()
    expect(page.locator("#toast")).to_contain_text("a red square")
    for name in ("square 1", "square 41", "grey", "square 5", "pack A"):
        key(page, name).click()
    expect(page.locator(".hand .card")).to_have_count(1)
    key(page, "square 5").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(key(page, "square 6")).to_have_accessible_name("6, pawn of grey")
    page.keyboard.press("h")
    expect(page.locator(".hints")).to_contain_text("brings the white pawn home on 42")
    assert "hand: A\nwhite: 0 41\ngrey: 5 6 32 33\n" in saved_position(page)
