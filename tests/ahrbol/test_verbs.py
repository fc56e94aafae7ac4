import io
import json
import os
import select
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from movewright import IllegalBotMove, ahrbol
from movewright.ahrbol.cli.prompt.controller import Controller
from movewright.ahrbol.cli.prompt.real_time import Display
from movewright.ahrbol.position import state_of
from movewright.ahrbol.show import terminal
from movewright.cli import main
from tests.ahrbol.tables import DECK, act, position, table

HANG_GUARD = 60


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        assert main(["ahrbol", *map(str, arguments)]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def resume(run, tmp_path):
    """Plays on from a game, and gives what was printed and the game that was saved."""

    def resume(game, seats, typed):
        game.save(tmp_path / "game.txt")
        out = run("play", *seats.split(), "--resume", "game.txt", typed=typed)
        return out, ahrbol.Game.load(tmp_path / "game.txt")

    return resume


@pytest.mark.parametrize("name", ["abc", "pairs", "chain", "memory"])
def test_the_hint_for_each_example_is_legal_and_drawn(run, examples, tmp_path, name):
    path = examples / f"ahrbol-{name}.txt"
    best = run("hint", path, "--rollouts", 500, "--picture", "out.svg", "--json")["moves"][0]
    assert run("score", path, best["move"], "--json")["legal"]
    assert best["move"] in [entry["move"] for entry in run("moves", path, "--json")["moves"]]
    assert best["move"] in ElementTree.parse(tmp_path / "out.svg").getroot().itertext()


def test_the_hint_for_a_roll_is_not_cut_short(run, examples):
    path = examples / "ahrbol-abc.txt"
    assert len(run("hint", path, "--json")["moves"]) == run("moves", path, "--json")["count"] - 2


@pytest.mark.parametrize(
    ("move", "score", "verdict"),
    [("A1 ant", 1, "right"), ("A1 dog", 0, "wrong_letter"), ("A1 antenna", None, "jury")],
)
def test_score_gives_the_decks_verdict(run, move, score, verdict):
    answer = run("score", "-", "answer", move, "--json", typed=str(position()))
    assert (answer["score"], answer["verdict"]) == (score, verdict)


def test_score_refuses_a_card_that_is_not_there(run):
    answer = run("score", "-", "answer F5 ant", "--json", typed=str(position()), status=1)
    assert (answer["reason"], answer["cells"]) == ("no-card", ["F5"])


def test_the_example_record_is_reviewed_and_shown(run, examples):
    path = examples / "ahrbol-table.txt"
    review = run("review", path, "--json")
    assert (review["scores"], review["problems"]) == ([0, 1], [])
    assert "Better: answer" in run("review", path)
    assert run("show", path, "--turn", 3, "--json")["phase"] == "jury"


@pytest.mark.parametrize("language", ["en", "nl"])
def test_every_card_fits_a_terminal_of_80_columns(language):
    for first in (1, 31, 61, 67):
        field = " ".join(map(str, range(first, first + 30)))
        view = state_of(ahrbol.Position.parse(f"language: {language}\nroll: AGMT\nfield: {field}"))
        for row in terminal.field_rows(view, view.cards):
            assert cell_len("".join(span.text for span in row)) < 80


def test_a_tournament_runs_on_a_simulated_clock_and_replays(run):
    options = ["--variant", "speed", "--target", 2, "--games", 4, "--jobs", 0, "--out", "out"]
    bots = run("tournament", "expert", "easy", *options, "--json")["bots"]
    assert [(bot["win_rate"], bot["forfeits"]) for bot in bots] == [(1, 0), (0, 0)]
    game = ahrbol.Game.loads(run("tournament", "--out", "out", "--replay", 1, "--json")["record"])
    assert (game.variant, max(game.scores)) == ("speed", 2)


def test_bots_play_an_olympiad_in_dutch_with_a_deck_of_ones_own(run, write, tmp_path):
    options = ["--variant", "olympiad", "--language", "nl", "--field", "3x2", "--seed", 1]
    out = run("play", "expert", "easy", *options, "--deck", write(str(DECK)), "--save", "day.txt")
    assert "expert is de kampioen van de dag!" in out
    paths = [run("certificate", "day.txt", "--json")["certificate"] for _ in range(2)]
    assert paths == ["ahrbol-certificate.svg", "ahrbol-certificate-2.svg"]
    assert "Oorkonde" in (tmp_path / paths[0]).read_text("utf-8")


def test_a_person_who_wins_the_olympiad_gets_the_certificate(resume, tmp_path):
    game = table("olympiad", game="memory", secret="bee", games_won="3 1 0")
    out, _ = resume(game, "human easy easy", "guess bee\n")
    assert "The certificate is ahrbol-certificate.svg" in out
    assert "Seat 0" in (tmp_path / "ahrbol-certificate.svg").read_text("utf-8")


@pytest.mark.parametrize("typed", ["A1 ant", "ant on a1", "after 2 answer A1 ant", "call\nant A1"])
def test_an_answer_is_taken_as_people_type_it(resume, typed):
    out, game = resume(table(players=2), "human easy", f"what\n{typed}\n")
    assert "That is not clear" in out
    assert game.scores == (1, 0)


def test_a_slow_person_loses_the_call_to_a_bot(resume):
    _, game = resume(table(players=2), "human expert", "after 9 A1 ant\n")
    assert game.history[0].seat == 1


def test_a_game_goes_on_in_the_readers_language_with_its_own_words(resume):
    out, game = resume(table(players=2), "human easy --language nl", "A1 ant\n")
    assert "Een punt voor" in out
    assert (game.language, game.scores) == ("en", (1, 0))


def test_two_cards_of_pairs_may_be_typed_at_once(resume):
    _, game = resume(table("pairs", language="nl"), "human human human", "a1, b2\n")
    assert game.scores == (1, 0, 0)


def test_against_a_bot_leader_questions_are_chosen_from_the_deck(resume):
    game = table("memory", secret="bee", language="nl")
    out, game = resume(game, "human easy easy", "is het lief?\nvlieg\n1\nhint\nraad bij\n")
    assert "Kies een van de vragen" in out
    assert "bij - Niets past beter" in out
    assert [question.move.words for question in game.view(0).asked] == ["flies", "animal", "bij"]
    assert game.winners == (0,)


def test_a_person_leads_memory_and_answers_a_bot(resume):
    out, game = resume(table("memory", players=2), "expert human", "bee\n" + "y\n" * 3)
    assert "Seat 0 asks: Is it an animal?" in out
    assert (game.view(0).asked[0].answer, game.winners) == (True, (0,))


def test_saving_never_overwrites_another_file(resume, write):
    path = write("precious")
    out, _ = resume(table(players=2), "human easy", f"save {path}\nquit\n")
    assert ("exists" in out, path.read_text()) == (True, "precious")


@pytest.mark.parametrize(
    "options",
    [["--field", "9x9"], ["--variant", "olympiad", "--target", 3], ["--certificate", "a.pdf"]],
)
def test_bad_options_are_refused_before_play(run, options):
    assert run("play", *options, "--json", status=2)["error"]


@pytest.mark.parametrize(
    ("body", "status", "told"),
    [("return 'turn A1'", 1, "made an illegal move"), ("return 1 / 0", 2, "ZeroDivisionError")],
)
def test_a_bots_fault_ends_play_as_in_the_other_games(run, tmp_path, body, status, told):
    (tmp_path / "mine.py").write_text(f"class Mine:\n def choose(self, position):\n  {body}")
    options = ["--variant", "abc", "--json"]
    assert told in run("play", "mine.py:Mine", "easy", *options, status=status)["error"]


def test_a_bots_illegal_move_is_not_taken_for_the_typists():
    class Stubborn:
        def choose(self, position):
            return "turn A1"

    with pytest.raises(IllegalBotMove):
        Controller(table(players=2), [None, Stubborn()], None, None).obey("call")


class TestScreen:
    def sit_down(self, game, *specs):
        seated = Controller(game, [spec and ahrbol.bot(spec) for spec in specs], None, None)
        return seated, Display(seated)

    def press(self, display, keys):
        for key in keys:
            display.press(key)
        display.catch_up()
        rows = display.rows(80, 24)
        assert len(rows) == 24
        return "\n".join("".join(getattr(span, "text", span) for span in row) for row in rows)

    def test_it_starts_paused_with_the_cards_out_of_sight_and_then_the_timer_runs(self):
        seated, display = self.sit_down(table("speed", "1 2"), None, None)
        seated.now = 100
        assert "🐜" not in self.press(display, "")
        assert "🐜" in self.press(display, "\n")
        seated.now = 112.5
        assert "18 s" in self.press(display, "")
        assert "🐜" not in self.press(display, "pause\n")

    def test_each_person_calls_with_a_key_of_their_own(self):
        seated, display = self.sit_down(table(), None, None, "easy")
        assert "Press your own key first" in self.press(display, "\nA1 ant\n")
        self.press(display, "2A1 anx\x7ft\n")
        assert seated.game.scores == (0, 1, 0)
        assert "Nobody can tell who was first" in self.press(display, "12")

    def test_a_secret_is_typed_unseen_and_stays_off_a_shared_screen(self):
        _, display = self.sit_down(table("memory"), None, "easy", None)
        assert "Seat 2> ***" in self.press(display, "\nbee")
        assert "bee" not in self.press(display, "\n")

    def test_a_pair_that_failed_stays_in_sight_for_a_moment(self):
        game = table("pairs")
        act(game, "0 turn A1", "0 turn B1")
        seated, display = self.sit_down(game, None, None, None)
        assert "B1 green" in self.press(display, "\n")
        seated.now = 3
        assert "green" not in self.press(display, "")

    def test_the_olympiad_waits_between_its_games(self):
        _, display = self.sit_down(
            table("olympiad", game="abc", points="4 0 0"), None, "easy", "easy"
        )
        assert "Press Enter to go on" in self.press(display, "\n A1 ant\n")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX terminal")
@pytest.mark.parametrize(
    ("last_keys", "status"), [(b"A1 a\x1b[Dx\x7fnt\r", 0), (b"\x03", 130)], ids=["arrow", "ctrl-c"]
)
def test_a_real_terminal_takes_keys_at_once_and_is_left_as_it_was(write, last_keys, status):
    import termios

    ours, theirs = os.openpty()
    before, record = termios.tcgetattr(theirs), write(table(players=2, target=1).dumps())
    command = [sys.executable, "-m", "movewright", "ahrbol", "play", "human", "human"]

    def expect(text, shown=b""):
        while text not in shown:
            assert select.select([ours], [], [], HANG_GUARD)[0]
            shown += os.read(ours, 4096)

    with subprocess.Popen([*command, "--resume", record], stdin=theirs, stdout=theirs) as child:
        try:
            for text, keys in [(b"Press Enter", b"\n2"), (b"calls AHRBOL!", last_keys)]:
                expect(text)
                os.write(ours, keys)
            expect(b"\x1b[?1049l" if status else b"Seat 1 wins ABC")
            assert (child.wait(HANG_GUARD), termios.tcgetattr(theirs)) == (status, before)
        finally:
            child.kill()
            os.close(ours)
            os.close(theirs)
