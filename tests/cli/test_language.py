"""`--language nl`, on every verb."""

import re
import shlex
import shutil
from xml.etree import ElementTree

import pytest

from tests.dutch import english_in
from tests.release import commands
from tests.release.compare import WORDING
from tests.release.test_release import RELEASES

# Paths, options, their placeholders, and the commands that a prompt lists.
TYPED = r"\S*/\S+|\S+\.(?:txt|csv|toml)|--[\w-]+|\b[A-Z]{3,}\b|(?m:^(?:unseen|redo)  )"
EFFORT = "--rollouts 20 --threads 1"
COMMANDS = [
    *(
        f"{game} {verb.format(game)}"
        for game in ("qwirkle", "split", "gameone")
        for verb in (
            "show {}/typed.txt --turn 2 --picture out.svg",
            "show {}/finished.txt",
            "moves {}/position.txt --picture out.svg",
            f"hint {{}}/unfinished.txt --unseen {EFFORT}",
            f"review {{}}/typed.txt {EFFORT} --picture out.svg",
            "score {}/unfinished.txt nonsense",
            "show {}/tournament-half/games.csv",
            "play greedy greedy --seed 1",
            "tournament --out {}/tournament-finished",
        )
    ),
    "qwirkle score qwirkle/typed.txt Gx@9,9",
    f"qwirkle solve qwirkle/endgame.txt {EFFORT}",
    "qwirkle follow qwirkle/followed.txt",
    "qwirkle show missing.txt",
    "qwirkle moves",
    "qwirkle moves qwirkle/position.txt --top many",
    "split score split/typed.txt draw",
    "split sheet split/sheet.toml --marks 2=2 minus=3 --picture out.svg",
    "split sheet --marks Z=1",
    "gameone score gameone/typed.txt fold",
    "gameone board --picture out.svg",
    "ahrbol show ahrbol/typed.txt",
    "ahrbol score ahrbol/position.txt yes",
    "ahrbol tournament --out ahrbol/tournament-finished",
]


@pytest.fixture
def answer(run, tmp_path, monkeypatch):
    """Runs a command among the files of the first release."""
    monkeypatch.chdir(shutil.copytree(RELEASES[0], tmp_path / "files"))

    def answer(command, typed="help\nunseen\nquit\n"):
        game, *words = shlex.split(command)
        return run(*words, game=game, typed=typed)

    return answer


def without_sentences(data):
    if isinstance(data, dict):
        return {key: key in WORDING or without_sentences(value) for key, value in data.items()}
    return list(map(without_sentences, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("command", COMMANDS)
def test_a_verb_answers_in_dutch(answer, command):
    english, dutch = answer(command), answer(f"{command} --language nl")
    assert dutch.status == english.status
    assert english_in(english.out + english.err)
    assert english_in(re.sub(TYPED, "", dutch.out + dutch.err)) == set()
    if "out.svg" in command:
        assert english_in(" ".join(ElementTree.parse("out.svg").getroot().itertext())) == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_json_changes_only_in_its_sentences(answer, command):
    english, dutch = (answer(f"{command} --json --language {code}").json for code in ("en", "nl"))
    assert without_sentences(dutch) == without_sentences(english)


def test_a_refusal_keeps_its_reason(answer):
    refusal = answer("qwirkle score qwirkle/position.txt pass --language=NL --json").json
    assert refusal["reason"] == "must-move"
    assert refusal["message"] == "passen kan niet zolang er een steen past"


@pytest.mark.parametrize("verb", ["qwirkle", *commands.every_verb()])
def test_help_is_in_dutch(run, capsys, verb):
    game, *words = verb.split()
    with pytest.raises(SystemExit):
        run(*words, "--help", "--language", "nl", game=game)
    text = capsys.readouterr().out
    assert text.startswith("gebruik: movewright")
    assert english_in(re.sub(rf"{TYPED}|(?m:^ +\w+)|movewright \w+ \w+", "", text)) == set()


def test_a_tournaments_report_is_in_dutch_and_its_results_are_not(run, tmp_path):
    options = ["--games", 2, "--jobs", 0, "--out", tmp_path, "--language", "nl"]
    assert "Het rapport is" in run("tournament", "greedy", "random", *options).out
    report = (tmp_path / "report.html").read_text("utf-8")
    assert '<html lang="nl">' in report
    body = report[report.index("<h1>") : report.index("<h2>Instellingen")]
    assert english_in(re.sub("(?s)<pre>.*?</pre>|<.*?>", " ", body)) == set()
    assert '"seat 0"' in (tmp_path / "results.json").read_text("utf-8")


def test_a_syntax_error_names_its_place_in_dutch(run, write):
    path = write("hand: Rc\nbord: Rs@0,0\n")
    error = run("moves", path, "--language", "nl").err
    assert error == f"movewright: {path}, regel 2: 'bord' is geen sleutel; bedoel je 'board'?\n"


def test_english_follows_dutch_in_one_process_and_needs_no_catalogue(run, position, monkeypatch):
    assert "verplicht" in run("moves", "--language", "nl").err
    monkeypatch.setattr("movewright.core.language.read_catalogue", None)
    assert "the following arguments are required" in run("moves").err
    assert run("moves", position).out.endswith("legal moves.\n")


@pytest.mark.parametrize(
    ("name", "language", "lines"),
    [
        ("Me", "en", ["I play Rc@0,0 Rs@1,0 for 2 points.", "I draw 2 tiles here, not 1"]),
        ("Ik", "nl", ["Ik speel Rc@0,0 Rs@1,0 voor 2 punten.", "Ik pak 2 stenen op dit punt"]),
        ("Bo", "nl", ["Bo speelt Rc@0,0 Rs@1,0 voor 2 punten.", "Bo pakt 2 stenen op dit punt"]),
    ],
)
def test_the_default_name_speaks_in_the_first_person(run, tmp_path, name, language, lines):
    options = ["--names", f"{name},Ann", "--language", language]
    out = run("follow", tmp_path / "game.txt", *options, typed="Rc@0,0 Rs@1,0\ndraws 1\n").out
    assert [line for line in lines if line not in out] == []


def test_gameone_has_the_terms_of_its_dutch_rules(run, write):
    def shown(hand):
        path = write(f"hand: {hand}\nwhite:\ngrey: 33\nredraw: no\n")
        return run("moves", path, "--language", "nl", game="gameone").out

    assert "pas: toon de hand" in shown("2 4")
    entering = shown("A K")
    for words in ("ws1 ws2", "met de aas een pion op start 1", "met de heer een pion op start 2"):
        assert words in entering
