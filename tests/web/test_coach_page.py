"""The coach's tables through their routes, and then in a browser."""

import pytest
from playwright.sync_api import expect

from movewright import gameone, qwirkle, split
from tests.web.helpers import as_file, cell, key

NAMES = ["Ann", "Bo"]


def played(library, turns, **rules):
    game = library.Game(seed=3, names=NAMES, **rules)
    while not game.is_over and len(game.history) < turns:
        game.play(library.bot("easy").choose(game.view(game.to_move)))
    return game


@pytest.mark.parametrize("library", [qwirkle, split, gameone])
def test_an_analysis_is_kept_with_its_branches_and_can_be_played_on(api, library):
    name, game = library.__name__.rpartition(".")[2], played(library, 9)
    table = api.start(name, "analysis", file=as_file(game.dumps()), turn=4, names=NAMES)
    start = library.Position.parse(table.act("position")["answer"]["text"])
    one, other = map(str, start.moves()[:2])
    table.act("move", move=one)
    assert table.act("judge", seconds=0.01)["answer"]["played"]["move"] == one
    table.act("instead", move=other)
    deep = table.act("next")["view"]
    api.restart()
    assert table.view() == deep
    text = table.act("position")["answer"]["text"]
    assert [branch["move"] for branch in table.act("start")["view"]["branches"]] == [other, one]
    onward = api.start(name, "play", file=as_file(text), names=NAMES, seats=["human"] * 2)
    assert onward.view()["position"]["scores"] == deep["position"]["scores"]


def test_a_hint_ranks_the_laid_move_and_shows_a_proven_line(api, examples):
    text = (examples / "qwirkle-endgame.txt").read_text()
    position = qwirkle.Position.parse(text)
    worst = str(position.plays()[-1])
    table = api.start("qwirkle", "study", file=as_file(text))
    found = table.act("hint", consider=[worst], seconds=10)["answer"]
    [own] = [hint for hint in found["hints"] if hint["is_own"]]
    assert own["move"] == worst
    assert own["contrast"]["difference"] == found["hints"][0]["spread"] - own["spread"]
    assert len(found["proof"]["turns"]) == len(qwirkle.solve(position, rollouts=500_000).line)


def test_a_puzzle_keeps_its_answer_until_it_is_found(api):
    [puzzle] = qwirkle.puzzles(count=1, seed=2, endgames=True)
    table = api.start("qwirkle", "puzzles", seed=2, endgames=True)
    assert table.act("next")["view"]["puzzle"]["answer"] is None
    wrong = table.act("move", move=str(puzzle.position.best_play()))["answer"]
    assert not wrong["is_right"]
    assert wrong["sequel"]["turns"]
    api.restart()
    view = table.act("move", move=str(puzzle.answers[0]))["view"]
    assert (view["puzzle"]["state"], view["puzzle"]["solved"]) == ("solved", 0)
    assert table.refused("answer").json()["error"] == "no puzzle is open"


def test_a_move_laid_in_a_review_is_analysed_and_the_review_comes_back(server, open_page):
    record = as_file(played(qwirkle, 99, rounds=4).dumps())
    page = open_page(
        server.start("qwirkle", "play", file=record, seats=["human", "easy"]), phone=True
    )
    quickly = {"seconds": 0.2}
    page.route("**/review", lambda route: route.continue_(post_data=quickly))
    key(page, "review end").tap()
    key(page, "next" if key(page, "next").is_enabled() else "back").tap()
    expect(page.locator(".review .figures-grid")).to_contain_text("Luck")
    page.locator(".rack .idle").first.wait_for()
    page.locator(".rack .tap:not(.idle)").first.tap()
    title = page.locator(".review h2").inner_text()
    spot = page.locator("[data-cell]:has(.spot)").first.get_attribute("data-cell")
    page.touchscreen.tap(*cell(page, spot))
    key(page, "confirm").tap()
    expect(page.locator(".analysis .grade")).to_be_visible()
    key(page, "back").tap()
    expect(key(page, "branch 0")).to_be_visible()
    key(page, "leave").tap()
    expect(page.locator(".review h2")).to_have_text(title)

    page.get_by_label("All games").tap()
    expect(page.locator(".kept li")).to_have_count(1)
    page.route(
        "**/api/progress",
        lambda route: route.continue_(post_data=route.request.post_data_json | quickly),
    )
    key(page, "qwirkle progress").tap()
    expect(page.locator(".progress-page .graph .dot")).to_have_count(1)
    expect(page.locator(".progress-page")).to_contain_text("Kind of mistake")
