import errno
from xml.etree import ElementTree

import pytest

from movewright.qwirkle import FollowedGame
from movewright.qwirkle.spec import SPEC

BEGUN = "hand Gc Gd Yd Bt Bl Os\nJo: Gs@0,0 Gt@1,0 Gl@2,0\n"
MUDDLE = """\
names: "<Me>", Jo
rules: first=0
hand "<Me>": Gc Gd Yd Bt Bl Os
Jo: Gs@0,0 Gt@1,0 = 3 stands
"<Me>": Gc@2,0 draws 0 stands
Jo: Pl@3,0 stands
"""


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def follow(run, record):
    return lambda typed: run("follow", record, "--names", "Me,Jo", "--rollouts", 50, typed=typed)


def typing(monkeypatch, *lines):
    """Types each line. A function among them is called on the way."""
    lines = iter([*lines, "quit"])

    def answer(prompt):
        while callable(line := next(lines)):
            line()
        return line

    monkeypatch.setattr("builtins.input", answer)


def test_follow_asks_for_names_saves_and_resumes(run, follow, record):
    run("follow", record, typed=f"Me, Jo\n{BEGUN}")
    out = follow("hint Gc@3,0\nmoves\n1 draws Rc Rs\ntrade 2\nundo\n").out
    assert "chance to win" in out
    assert "Took back Jo: trade 2" in out
    assert record.read_text().endswith("= 3\nMe: Yd@-1,-1 Gd@-1,0 = 6 draws Rc Rs\n")
    assert run("follow", record, "--json").json["scores"] == [6, 3]


def test_follow_refuses_a_mistake_and_then_lets_it_stand(follow, record):
    out = follow(f"{BEGUN}Os@3,0\nstands\ndraws Rc\nPs@0,1 = 5\nstands\nhint\n").out
    for told in ("Illegal (mismatch)", "!Os!", "Miscounted: 5 is", "Me: 4, Jo: 8", "chance to win"):
        assert told in out
    assert record.read_text().count("stands") == 2


def test_follow_puts_an_older_turn_right_and_redoes(follow, record):
    record.write_text("names: Me, Jo\nJo: Gs@0,0 Gt@1,0 # early\n# tea\nMe: Gl@2,0\nJo: Gc@3,0\n")
    out = follow("turns\ncorrect 2 Gx@2,0 Gd@-1,0\nundo\nundo\nredo\nredo\nredo\n").out
    for told in ("2  Me      Gl@2,0", "Entered again: Jo: Gc@3,0 = 5", "nothing to redo"):
        assert told in out
    whole = record.read_text()
    assert whole.endswith("# early\n# tea\nMe: Gx@2,0 Gd@-1,0 = 4\nJo: Gc@3,0 = 5\n")
    for stop in ("cancel\n", ""):
        assert "'Jo: Gc@3,0' no longer fits" in follow(f"correct 2\nGc@2,0\n{stop}").out
        assert record.read_text() == whole
    follow("correct 2 drop\nbefore Me: Gx@2,0\ncorrect 2 Gc@2,0\nRq@3,0\nGl@3,0\n")
    assert record.read_text().endswith("# tea\nMe: Gc@2,0 = 3\nJo: Gl@3,0 = 4\n")


def test_follow_answers_what_it_cannot_do(follow, record):
    out = follow("undo\nstands\nhint\n4\nRq@0,0\nAl: pass\nseed: 4\n").out
    for told in ("nothing to undo", "not known", "no move 4", "not a tile", "'Al'", "at the top"):
        assert told in out
    assert record.read_text().endswith("names: Me, Jo\n")


@pytest.mark.parametrize("text", ["names: A, B\n", "hand: Rc\n", "names: Me, Jo\nMe: pass\n"])
def test_follow_leaves_a_file_that_it_cannot_resume(follow, record, text):
    record.write_text(text)
    assert (follow(BEGUN).status, record.read_text()) == (2, text)


def test_split_is_followed_with_its_sheets_and_a_review(run, record):
    typed = [
        *("Row 5c", "hand Me: 2c 3d 4h 7h 7d 9s Jc Qd Kh", "match 8h 8h = 30", "discard Qs"),
        *("stands", "draw 9c", "discard 2c", "marks A A", "sheets", "review"),
    ]
    options = ("--names", "Jo,Me", "--rollouts", 5)
    out = run("follow", record, *options, typed="\n".join(typed), game="split").out
    assert "Type 'marks' and what the sheet shows" in out
    assert "A     70    x    x [ 70] 120" in out
    assert "Left standing\nLine 7 (wrong-phase)" in out
    assert record.read_text().endswith("Me: discard 2c\nmarks Me: A A\n")


def test_partners_win_together_and_go_on_with_their_own_board(run, record, examples):
    options = ("follow", record, "--names", "A,B,C,D", "--rule", "first_row_wins=yes")
    assert "A and C win." in run(*options, typed="pawns 42 43 44 45 46", game="gameone").out
    refused = run(*options, "--board", examples / "gameone-board.toml", game="gameone")
    assert "was begun on another board" in refused.err


def test_follow_keeps_an_edit_made_meanwhile(follow, record, monkeypatch):
    def edit():
        record.write_text(record.read_text().replace("Gt@", "Gx@"))

    typing(monkeypatch, "Jo: Gs@0,0 Gt@1,0", edit, "trade 1", "trade 1")
    assert "changed on disk" in follow("").out
    assert record.read_text().endswith("Jo: Gs@0,0 Gx@1,0 = 2\nMe: trade 1\n")


def test_ctrl_c_just_after_a_turn_still_saves_it(follow, record, monkeypatch):
    def interrupt(turn, names):
        raise KeyboardInterrupt

    monkeypatch.setattr("movewright.qwirkle.spec.SPEC", SPEC._replace(announce=interrupt))
    assert follow("Rc@0,0\n").status == 130
    assert record.read_text().endswith("Me: Rc@0,0 = 1\n")


@pytest.mark.parametrize("recovers", [True, False])
def test_a_failed_save_loses_no_turn(follow, record, monkeypatch, recovers):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        mend = [disk.undo] * recovers
        typing(monkeypatch, lambda: disk.setattr("os.fsync", full), "Rc@0,0", "trade 1", *mend)
        outcome = follow("")
    assert outcome.out.count("Not saved") >= 2
    assert len(FollowedGame.load(record).history) == 2 * recovers
    assert (outcome.status, "Jo: trade 1" in outcome.err) == ((0, False) if recovers else (2, True))


@pytest.mark.parametrize(
    "verb",
    [["moves"], ["show"], ["score", "Yd@0,1"], ["hint", "--rollouts=9"], ["solve", "--rollouts=9"]],
)
def test_every_verb_reads_a_record_with_mistakes_that_stand(run, verb):
    outcome = run(verb[0], "-", *verb[1:], typed=MUDDLE)
    assert "<Me>: 3, Jo: 7" in outcome.out
    assert "!Pl!" in outcome.out or "(Pl)" in outcome.out


def test_a_review_has_status_1_only_for_what_does_not_stand(run):
    options = ("review", "-", "--rollouts", 50, "--json")
    accepted = run(*options, typed=MUDDLE)
    assert (accepted.status, accepted.json["problems"]) == (0, [])
    assert [m["line"] for m in accepted.json["standing"]] == [4, 4, 5, 6]
    refused = run(*options, typed=MUDDLE.replace("Pl@3,0 stands", "Pl@3,0"))
    assert (refused.status, refused.json["problems"][0]["line"]) == (1, 6)
    turns = [(turn["move"], turn["score"]) for turn in refused.json["turns"]]
    assert turns == [("Gs@0,0 Gt@1,0", 3), ("Gc@2,0", 3)]


def test_a_review_lists_the_worst_turns_first_and_draws_the_chances(run, tmp_path):
    out = run("review", "-", "--rollouts", 200, "--picture", tmp_path / "a.svg", typed=MUDDLE).out
    assert out.startswith("The turns that lost most\nTurn 2, <Me> (")
    assert "* <Me>" in out
    picture = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert len(picture.findall("{*}circle")) == 1
    assert "<Me>" in picture.itertext()


def test_a_record_with_no_turn_can_be_reviewed(run, tmp_path):
    outcome = run("review", "-", "--picture", tmp_path / "a.svg", typed="names: A, B")
    assert outcome.out == "After 0 turns: A: 0, B: 0. No problems.\n"
