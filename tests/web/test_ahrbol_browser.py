import re

import pytest
from playwright.sync_api import expect

from movewright import ahrbol
from movewright.ahrbol.web import pace
from movewright.ahrbol.web import page as table
from tests.web.helpers import as_file, key

NAMES = ["Ann", "<b>Bob</b>"]
SEED = 5


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(table, "LINGER_SECONDS", 0.01)
    monkeypatch.setattr(pace, "ABSENT_SECONDS", 600)  # a slow machine is no closed page


@pytest.fixture
def begin(server, open_page):
    """A page on a game between two people, and the same game to take right answers from."""

    def begin(variant, *, page=None, phone=False, language="en", **rules):
        rules |= {"variant": variant, "language": language}
        written = {name: str(value) for name, value in rules.items()}
        seats = ["human"] * 2
        url = server.start("ahrbol", "play", names=NAMES, seats=seats, seed=SEED, rules=written)
        if page:
            page.goto(url)
        page = page or open_page(url, phone=phone, language=language)
        key(page, "resume").click()
        return page, ahrbol.Game(names=NAMES, seed=SEED, **rules)

    return begin


def points(page, seat):
    return key(page, f"score {seat}").locator(".points")


def test_abc_by_keyboard_with_a_jury_and_a_restart(begin, server):
    page, game = begin("abc", target=2)
    answer = ahrbol.hint(game.view(1))[0].move
    expect(key(page, "buzzer 1")).to_be_enabled()
    page.keyboard.press("p")
    expect(key(page, "task")).to_have_text("<b>Bob</b>, what did you find?")
    expect(key(page, "words")).to_be_focused()
    page.keyboard.type(f"{answer.cell.lower()} the {answer.words}\n")
    expect(points(page, 1)).to_have_text("1")

    server.restart()
    page.reload()
    expect(points(page, 1)).to_have_text("1")
    expect(key(page, "resume")).to_be_focused()
    page.keyboard.press("Enter")
    game.act(1, "call")
    game.act(1, answer)
    unlisted = f"{game.view(1).letters[0]}xyz"
    expect(key(page, "buzzer 1")).to_be_enabled()
    page.keyboard.press("p")
    expect(key(page, "words")).to_be_focused()
    page.keyboard.type(f"A1 {unlisted}\n")
    expect(key(page, "task")).to_have_text(f"Is “{unlisted}” on this card?")
    page.keyboard.press("y")
    expect(page.locator(".result h2")).to_have_text("<b>Bob</b> wins!")


def test_speed_by_touch_in_dutch(begin):
    page, game = begin("speed", phone=True, language="nl")
    view = game.view(0)
    cell, index = next(
        (cell, index)
        for cell, card in view.field.items()
        for index, thing in enumerate(card.things)
        if thing.name("nl")[0].upper() in view.letters
    )
    expect(page.get_by_role("timer")).to_be_visible()
    key(page, "buzzer 0").tap()
    expect(key(page, "task")).to_have_text("Ann, wat heb je gevonden?")
    for name in (cell, f"thing {index}", "send"):
        key(page, name).tap()
    expect(points(page, 0)).to_have_text("1")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_pairs_and_a_chain_by_touch(begin):
    page, game = begin("pairs", phone=True, field="3x2")
    border = game.act(1, "turn A1").events[0].words
    key(page, "A1").tap()
    expect(key(page, "A1")).to_contain_text(border)
    expect(page.locator(".cards .down")).to_have_count(5)

    begin("chain", page=page, field="3x2")
    for name in ("hint", "tip 0", "pass"):
        key(page, name).tap()
    expect(points(page, 0)).to_have_text("1")


def test_memory_keeps_the_secret_off_the_screen_until_it_is_guessed(begin):
    page, game = begin("memory", field="3x2")
    secret = game.view(0).field["B1"].things[1].name("en")
    for name in ("B1", "thing 1", "send", "ask animal"):
        key(page, name).click()
    expect(key(page, "task")).to_have_text("Is it an animal?")
    assert secret not in page.locator("main").inner_text()
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(0)
    for name in ("no 0", "guessing"):
        key(page, name).click()
    expect(page.locator(".chances b")).to_have_text("24")
    key(page, "words").fill(secret)
    key(page, "send").click()
    expect(page.locator(".result")).to_contain_text(f"The secret was: {secret}.")


def test_an_olympiad_from_the_form_to_the_certificate(server, open_page, write, monkeypatch):
    image = as_file('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    text = ahrbol.Deck.template().replace("🐶", f"data:image/svg+xml;base64,{image}")
    text = re.sub('things = "[^"]*"', 'things = "dog"', text)
    page = open_page()
    key(page, "ahrbol play").click()
    key(page, "olympiad").check()
    key(page, "seat 1").select_option("human")
    page.locator("summary").click()
    key(page, "deck").set_input_files(write(text, "mine.toml"))
    key(page, "confirm").click()
    key(page, "resume").click()
    expect(page.locator(".programme li")).to_have_count(5)
    expect(page.locator(".cards img").first).to_have_js_property("naturalWidth", 9)

    game = ahrbol.Game(names=NAMES, seed=SEED, variant="olympiad", field="3x2")
    bots = [ahrbol.bot(name, seed=1) for name in ("easy", "fast")]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    monkeypatch.setattr(table, "Game", lambda **_: game)
    page.goto(server.start("ahrbol", "play", seats=["human"] * 2))
    expect(page.locator(".certificate > svg")).to_contain_text(NAMES[game.winners[0]])
    with page.expect_download() as download:
        key(page, "certificate").click()
    assert "Champion of the day" in download.value.path().read_text("utf-8")
