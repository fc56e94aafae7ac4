import re
from functools import partial
from xml.etree import ElementTree

import pytest

from movewright import gameone

SWEEP = "hand: 10 5\nwhite: 18 41\ngrey: 21 24\n"
RECORD = "names: Me, Noor\nhand Me: 2 4 5 9 Q A\nMe: 4 0-4\nNoor: 8 32-40\n"
OWN = gameone.Board.template().replace("[7, 23,", "[6, 23,")


@pytest.fixture
def run(run):
    return partial(run, game="gameone")


def words_of(picture):
    return " ".join(ElementTree.parse(picture).getroot().itertext())


@pytest.mark.parametrize(
    "verb",
    [
        ["moves", "-"],
        ["score", "-", "2 4-6"],
        ["score", "-", "2 4-9"],
        ["hint", "-", "--rollouts=5"],
        ["review", "-", "--rollouts=5"],
        ["show", "-"],
        ["play", "easy", "medium", "--rule=max_deals=1"],
        ["board"],
    ],
)
@pytest.mark.parametrize("is_stand_in", [True, False])
def test_every_answer_says_when_it_is_for_the_stand_in(run, write, tmp_path, verb, is_stand_in):
    verb = verb if is_stand_in else [*verb, "--board", write(OWN)]
    assert run(*verb, "--json", typed=RECORD).json["stand_in"] is is_stand_in
    assert ("stand-in" in run(*verb, typed=RECORD).out) is is_stand_in
    if verb[0] != "play":
        run(*verb, "--picture", tmp_path / "out.svg", typed=RECORD)
        assert ("stand-in" in words_of(tmp_path / "out.svg")) is is_stand_in


def test_score_says_what_a_move_does(run):
    answer = run("score", "-", "10", "18-28", "--json", typed=SWEEP).json
    assert [tuple(event.values()) for event in answer["events"]] == [
        ("swept", "grey", 21),
        ("swept", "grey", 24),
        ("parked", "white", 28),
    ]
    assert "sweeps the grey pawns on 21 and 24" in answer["words"]
    out = run("score", "-", "5 41-42 18-22", typed=SWEEP).out
    assert "worth 1 point to white" in out
    assert "[W] 18" in out
    assert "[5]" in out


def test_an_illegal_move_has_a_reason_and_its_squares(run):
    outcome = run("score", "-", "5 41-46", "--json", typed=SWEEP)
    assert outcome.status == 1
    assert (outcome.json["reason"], outcome.json["cells"]) == ("home-order", [46, 42])


def test_moves_and_hints_are_said_in_words(run):
    assert "your pawn from 41 back to 38" in run("moves", "-", typed=SWEEP).out
    answer = run("hint", "-", "--rollouts=9", "--consider=10 18-28", "--json", typed=SWEEP).json
    (sweep,) = (entry for entry in answer["moves"] if entry["move"] == "10 18-28")
    assert sweep["words"].endswith(f"if nobody interferes: {sweep['plan'][1]}")


@pytest.mark.parametrize("size", [24, 25, 37, 51, 64, 127, 128])
def test_any_board_is_drawn_whole(run, tmp_path, size):
    sides = (
        f"[{colour}]\nstart = {[at, at + 1]}\nsafe = []\n"
        f"home = {[list(range(at + 2, at + 7)), list(range(at + 7, at + 12))]}\n"
        for colour, at in (("white", 0), ("grey", size - 12))
    )
    board = f"version = 1\nsquares = {size}\nred = []\n{''.join(sides)}"
    out = run("board", "-", "--picture", tmp_path / "out.svg", typed=board).out
    numbers = re.findall(r"\b\d+\b", out.partition("\n")[2])
    assert sorted(map(int, numbers)) == list(range(size))
    assert max(map(len, out.splitlines())) <= 80
    assert set(numbers) <= set(words_of(tmp_path / "out.svg").split())


def test_a_terminal_gets_the_same_drawing_in_colour(run, monkeypatch):
    plain = run("show", "-", typed=RECORD).out
    monkeypatch.setenv("FORCE_COLOR", "1")
    painted = run("show", "-", typed=RECORD).out
    bare = re.sub(r"\x1b\[[0-9;]*m", "", painted).replace("·", ".")
    assert bare != painted
    assert [line.rstrip() for line in bare.splitlines()] == plain.splitlines()


def test_names_stay_text_in_a_picture(run, tmp_path):
    run("show", "-", "--picture", tmp_path / "out.svg", typed=RECORD.replace("Noor", '"<b>&"'))
    assert "<b>&: grey" in words_of(tmp_path / "out.svg")


def test_a_team_game_is_played_saved_and_resumed(run, write, tmp_path):
    record, board = tmp_path / "game.txt", write(OWN, "own.toml")
    options = ("--players=4", "--seed=1", "--names=A,B,C,D", "--rule=first_row_wins=yes")
    typed = "redraw\nunseen\nmoves\n1\nundo\nquit\n"
    out = run("play", *options, "--board", board, "--save", record, typed=typed).out
    assert "A uses the bad hand" in out
    assert [turn.kind for turn in gameone.Game.load(record).history] == ["redraw"]
    board.write_text(gameone.Board.template())
    assert "another board" in run("play", "--resume", record, "--board", board).err
    out = run("play", *["greedy"] * 4, "--resume", record).out
    assert re.search("^(A and C|B and D) win.$", out, re.MULTILINE)
    assert run("review", record, "--rollouts=1", "--threads=1").status == 0
