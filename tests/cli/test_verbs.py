import pytest

from movewright.cli.verb import Verb
from movewright.core.spec import Answer
from movewright.qwirkle import Position
from movewright.qwirkle.spec import SPEC


def test_moves_lists_what_the_library_does(run, position):
    expected = [(str(move), move.score) for move in Position.read(position).moves()]
    listed = run("moves", position, "--json").json["moves"]
    assert [(move["move"], move["score"]) for move in listed] == expected
    assert run("moves", position, "--top", 1).out.endswith(f"\n{len(expected)} legal moves.\n")


def test_a_file_may_be_standard_input(run, position):
    assert run("moves", "-", typed=position.read_text()) == run("moves", position)


def test_score_itemises_lines_and_bonuses(run, write):
    path = write("board:\nRc Rs Rd Rx Rt\n. . . . Bt")
    out = run("score", path, "Rl@5,0", "Bl@5,1").out
    assert "Rc  Rs  Rd  Rx  Rt [Rl]" in out
    assert "6  the Qwirkle bonus" in out
    assert "2  the column from 5,0 to 5,1: Rl Bl" in out
    answer = run("score", path, "Rl@5,0 Bl@5,1", "--json").json
    assert (answer["legal"], answer["score"], len(answer["lines"])) == (True, 16, 3)


def test_an_illegal_move_has_status_1_and_a_reason(run, position):
    outcome = run("score", position, "Gl@-1,0", "--json")
    assert (outcome.status, outcome.json["legal"], outcome.json["reason"]) == (1, False, "mismatch")
    assert outcome.json["message"] in run("score", position, "Gl@-1,0").out
    assert run("hint", position, "--consider", "Gl@-1,0").status == 1


def test_a_hint_has_figures_words_and_reasons(run, examples):
    for path in examples.glob("qwirkle-*.txt"):
        options = ("hint", path, "--top", 2, "--rollouts", 200)
        best, second = run(*options, "--json").json["moves"]
        assert best["win_interval"][0] <= best["win"] <= best["win_interval"][1]
        assert best["move"] != second["move"]
        out = " ".join(run(*options).out.split())
        assert all(text in out for text in (best["words"], best["why"], "chance to win"))


def test_a_hint_lists_the_unseen_tiles_on_request(run, position):
    options = ("hint", position, "--rollouts", 9)
    assert "unseen" not in run(*options, "--json").json
    assert run(*options, "--unseen", "--json").json["unseen"] == list(
        Position.read(position).unseen
    )
    out = run(*options, "--unseen").out
    assert "98 unseen tiles: 92 in the bag, 6 in hands" in out
    assert "red 2 2 2 2 3 3" in " ".join(out.split())


def test_solve_says_what_kind_of_answer_it_has(run, examples, position):
    endgame = examples / "qwirkle-endgame.txt"
    proven = run("solve", endgame, "--rollouts", 10**6, "--json").json
    assert (proven["exact"], proven["spread"]) == (True, 8)
    out = run("solve", endgame, "--rollouts", 10**6).out
    assert "Proven: with best play, Seat 0 wins by 8." in out
    assert all(move in out for move in proven["line"])
    assert "Not proven" in run("solve", endgame, "--rollouts", 1).out
    assert "An estimate" in run("solve", position, "--rollouts", 9).out
    assert run("solve", position, "--rollouts", 9, "--json").json["exact"] is False


@pytest.mark.parametrize(
    "verb",
    [
        ["moves"],
        ["hint", "--rollouts=9"],
        ["solve", "--rollouts=9"],
        ["show"],
        ["score", "Rd@-1,0"],
    ],
)
def test_every_answer_shows_the_hand_and_can_be_a_picture(run, position, tmp_path, verb):
    out = run(verb[0], position, *verb[1:], "--picture", tmp_path / "out.svg").out
    assert "Hand: Rd Rx Yt Gs Gl Pc (red diamond, red cross, yellow star, green square" in out
    assert (tmp_path / "out.svg").read_text().startswith("<svg")


def test_show_takes_a_record_at_any_turn(run, examples):
    record = examples / "qwirkle-table.txt"
    assert run("show", record, "--turn", 0, "--json").json["board"] == {}
    out = run("show", record, "--turn", 2).out
    assert "(Ps)(Pt)" in out
    assert "Joost plays Ps@0,1 Pt@1,1 for 6 points." in out
    assert "from 0 to 5" in run("show", record, "--turn", 6).err


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        ([], "", "name a verb"),
        (["hnit"], "", "did you mean 'hint'"),
        (["moves"], "", "required: FILE"),
        (["moves", "no-such-file.txt"], "", "no-such-file.txt: No such file"),
        (["moves", "-"], "hand: Rd\nboard: Rq", "standard input, line 2: 'Rq' is not a tile"),
        (["moves", "-"], "board: Rc", "hand is not given"),
        pytest.param(["moves", "-"], "#" * 1_000_001, "1 MB", id="too long"),
        (["score", "-", "Rd@x"], "board: Rc", "not a cell"),
        (["hint", "-", "--top", "0"], "hand: Rd", "top must be"),
        (["hint", "-", "--seconds", "soon"], "", "not a number"),
        (["hint", "-", "--rollouts", "9" * 30], "hand: Rd", "rollouts must be"),
        (["solve", "-", "--threads", "9999"], "hand: Rd", "from 1 to 256"),
        (["review", "-"], "hand: Rd", "not a record"),
        (["review", "-"], "names: A, B\nA: Rq@0,0", "line 2: 'Rq' is not a tile"),
        (["follow", "-"], "", "not a file"),
        (["follow", "no/such/game.txt", "--names", "A,B"], "", "no/such/game.txt: No such"),
        (["follow", "no/such/game.txt", "--names", "A"], "", "every player's name"),
        (["show", "-", "--turn", "1"], "hand: Rd", "only a record"),
        (["show", "-", "--picture", "board.png"], "hand: Rd", "end in .svg"),
        (["show", "-", "--picture", "no/such/a.svg"], "hand: Rd", "no/such/a.svg: No such"),
        (["play", "--rule", "rounds"], "", "KEY=VALUE"),
        (["play", "--players", "5"], "", "from 2 to 4"),
        (["play", "--names", "Jo"], "", "2 names"),
    ],
)
def test_bad_input_has_status_2_and_names_its_cause(run, arguments, typed, cause):
    status, out, err = run(*arguments, typed=typed)
    assert (status, out) == (2, "")
    assert cause in err
    assert cause in run(*arguments, "--json", typed=typed).json["error"]


def test_a_game_may_bring_a_verb_of_its_own(run, monkeypatch):
    verb = Verb(
        "echo",
        "say a word",
        lambda parser: parser.add_argument("word"),
        lambda spec, options: Answer({"word": options.word}, [[options.word]]),
    )
    monkeypatch.setattr("movewright.qwirkle.spec.SPEC", SPEC._replace(own_verbs=lambda: [verb]))
    assert run("echo", "hi").out == "hi\n"
    assert run("echo", "hi", "--json").json == {"word": "hi"}
