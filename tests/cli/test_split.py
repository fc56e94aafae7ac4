from functools import partial
from xml.etree import ElementTree

import pytest

from movewright import split

PLAYING = "hand: 7h 7d Kc 2d\nrow: 3c 10d\ntable +1: Kc+Kh\nphase: play\n"
RICH = split.Sheet.template().replace("K = [0, 20,", "K = [0, 25,")


@pytest.fixture
def run(run):
    return partial(run, game="split")


def test_moves_are_listed_best_first(run):
    position = split.Position.parse(PLAYING)
    moves = [entry["move"] for entry in run("moves", "-", "--json", typed=PLAYING).json["moves"]]
    assert sorted(moves) == sorted(map(str, position.moves()))
    worths = list(map(position.evaluate, moves))
    assert worths == sorted(worths, reverse=True)


def test_score_gives_the_grade_and_the_worth_on_the_sheet_in_use(run, write):
    arguments = ("score", write(PLAYING), "upgrade", "+1", "Kc+Kh", "Kc")
    answer = run(*arguments, "--json", "--sheet", write(RICH, "rich.toml")).json
    assert (answer["score"], answer["grade"], answer["gains"]) == (25, "perfect", [25, -25])
    out = run(*arguments).out
    assert "[Kc+Kh]" in out
    assert "[Kc]" in out
    assert "minus box" in out


def test_an_illegal_move_has_a_reason(run):
    outcome = run("score", "-", "match 7h Kc", "--json", typed=PLAYING)
    assert (outcome.status, outcome.json["reason"]) == (1, "not-a-match")


def test_a_hint_says_the_plan_in_words(run):
    typed = "hand: 7h 2d\nrow: 7h"
    answer = run("hint", "-", "--rollouts=50", "--json", typed=typed).json
    (take,) = (entry for entry in answer["moves"] if entry["move"] == "take 1")
    assert take["words"] == (
        "take one from the row (7h), match the sevens (7h+7h, perfect), penalize Seat 1, "
        "discard the two of diamonds"
    )
    assert 0 <= take["win"] <= 1


def test_sheet_totals_marks_and_its_template_reads_back(run):
    assert run("sheet", "--marks", "7=2", "K=1", "minus=3", "--json").json["total"] == 35
    assert "x    x [ 30]" in run("sheet", "--marks", "7=2").out
    assert run("sheet", "-", "--json", typed=run("sheet", "--template").out).json["built_in"]


def test_a_faulty_sheet_stops_a_verb_before_it_writes(run, write, tmp_path):
    faulty = write(RICH.replace("25,", "-25,", 1), "faulty.toml")
    outcome = run("play", "--sheet", faulty, "--save", tmp_path / "game.txt")
    assert outcome.status == 2
    assert "faulty.toml, line 17: 'rows.K' has -25" in outcome.err
    assert not (tmp_path / "game.txt").exists()


def test_a_game_is_played_by_name_saved_and_resumed(run, write, tmp_path):
    seed = next(seed for seed in range(99) if len(set(split.Game(seed=seed).view(0).hand)) < 9)
    hand = split.Game(seed=seed).view(0).hand
    twin = next(card for card in hand if hand.count(card) == 2)
    record, sheet = tmp_path / "game.txt", write(RICH, "rich.toml")
    options = ("--seed", seed, "--names", "Me,Jo Ann", "--rule", "rounds=1", "--sheet", sheet)
    typed = f"draw\nmatch {twin} {twin}\npenalize jo ann\nmoves\nunseen\nquit\n"
    assert "I penalize Jo Ann." in run("play", *options, "--save", record, typed=typed).out
    sheet.unlink()
    assert run("play", "greedy", "fast", "--resume", record, "--json").json["is_over"]
    assert split.Game.load(record).sheet == split.Sheet.parse(RICH)
    review = run("review", record, "--rollouts=2", "--json")
    assert (review.status, review.json["turns"][2]["move"]) == (0, "penalize +1")


def test_pictures_are_svg_and_names_stay_text(run, write, tmp_path):
    picture = tmp_path / "out.svg"
    run(
        "hint",
        write('names: "<b>&", B\n```\n' + PLAYING + "```"),
        "--rollouts=9",
        "--picture",
        picture,
    )
    assert "<b>& (+0)" in "".join(ElementTree.parse(picture).getroot().itertext())
    run("sheet", "--marks", "A=2", "--picture", picture)
    assert "Total 70" in "".join(ElementTree.parse(picture).getroot().itertext())
