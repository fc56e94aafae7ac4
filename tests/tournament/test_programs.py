"""Both ends of the engine protocol."""

import json
import shlex
import subprocess
import sys
from functools import partial

import pytest

import movewright
from movewright import OptionError, tournament
from movewright.core.registry import load_spec
from tests.tournament.helpers import SHORT, bot, games_in

play = partial(tournament.run, "qwirkle", games=2, rules=SHORT, jobs=1)
BRIEF = {"qwirkle": SHORT, "split": {"rounds": 1}, "gameone": {"max_deals": 3}}

SCRIPT = """
import json, os, sys, time

log, fault = sys.argv[1:]
for line in sys.stdin:
    with open(log, "a") as file:
        file.write(line)
    request = json.loads(line)
    print('{"type": "chatter"}', end="\\r\\n\\n")
    if request["type"] == "start":
        print('{"type": "ready", "name": "mine"}', flush=True)
    elif request["type"] == "choose":
        answer = {"type": "move", "move": request["moves"][0]}
        if request["position"]["seat"] == 1 and len(request["history"]) > 1:
            exec(fault)
        print(json.dumps(answer), flush=True)
    elif fault == "once":
        break
"""


@pytest.fixture
def script(write, tmp_path):
    path = write("once = None" + SCRIPT, "my bot.py")
    return lambda fault: (
        "cmd:" + shlex.join([sys.executable, str(path), str(tmp_path / "log"), fault])
    )


@pytest.fixture(scope="module")
def compiled(examples, tmp_path_factory):
    path = tmp_path_factory.mktemp("c") / "bot"
    subprocess.run(
        ["cc", "-Wall", "-Werror", "-o", path, examples / "first_move_bot.c"], check=True
    )
    return f"cmd:{path}"


class First:
    def choose(self, position):
        return position.moves()[0]


def scores(results):
    assert results.faults == []
    return [standing.mean_score for standing in results.bots]


@pytest.mark.parametrize(("game", "players"), [("qwirkle", 3), ("split", 2), ("gameone", 4)])
def test_the_example_in_c_plays_the_first_move(compiled, game, players):
    run = partial(tournament.run, game, games=2, players=players, rules=BRIEF[game])
    assert scores(run([compiled, "easy"], jobs=1)) == scores(run([First, "easy"], jobs=0))


def test_a_program_plays_in_the_terminal(run, compiled):
    mine, greedy = (
        run("play", one, "easy", "--seed", 3, "--json").json for one in (compiled, "greedy")
    )
    assert (mine["names"][0], mine["scores"]) == ("bot", greedy["scores"])


@pytest.mark.parametrize("game", BRIEF)
def test_our_engine_plays_as_the_built_in_bot(game):
    run = partial(tournament.run, game, games=2, rules=BRIEF[game], jobs=0)
    engine = f"cmd:{sys.executable} -m movewright {game} engine fast"
    assert scores(run([engine, "easy"])) == scores(run(["fast", "easy"]))


@pytest.mark.parametrize("name", BRIEF)
def test_an_engines_bot_gets_the_whole_history(name):
    library = getattr(movewright, name)
    game, chooser = library.Game(players=2, seed=5), library.bot("fast")
    while not game.is_over:
        turn = game.play(chooser.choose(game.view(game.to_move)))
        assert load_spec(name).read_turn(json.loads(json.dumps(turn.to_dict()))) == turn


def test_what_a_bot_prints_stays_out_of_our_engines_answers():
    engine = f"cmd:{sys.executable} -m movewright qwirkle engine {bot('Noisy')}"
    assert scores(play([engine, "easy"], jobs=0))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hello", "line 2: this is no message"),
        ('{"type": "choose"}', "KeyError: 'text'"),
        ('{"type": "start", "protocol": 1, "game": "split"}', "this engine plays qwirkle"),
    ],
)
def test_our_engine_passes_over_new_types_and_names_a_bad_line(run, line, words):
    done = run("engine", typed=f'{{"type": "later"}}\n{line}\n')
    assert (done.status, done.out) == (2, "")
    assert words in done.err


def test_the_messages_are_those_of_the_manual(script, tmp_path):
    play([script("pass"), "greedy"], move_time=5, out=tmp_path / "out")
    told = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert [each["type"] for each in told] == ["start", *["choose"] * 4, "end"] * 2
    start, *_, choose, end = told[:6]
    assert 0 <= start.pop("seed") < 2**53
    assert start == {
        "type": "start",
        "protocol": 1,
        "game": "qwirkle",
        "seat": 0,
        "players": 2,
        "move_time": 5,
    }
    position = movewright.qwirkle.Position.parse(choose["text"])
    assert choose["position"] == position.to_dict()
    assert choose["moves"] == [*map(str, position.moves())]
    played = tournament.replay(tmp_path / "out", 0)
    assert choose["history"][:6] == [turn.to_dict() for turn in played.history[:6]]
    assert end["scores"] == [*played.scores]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("os._exit(3)", "ended its process (exit status 3)"),
        ("time.sleep(60)", "overran its time of 0.5 s"),
        ("while True: print('{}')", "overran its time of 0.5 s"),
        ("print('depth 1')", "wrote 'depth 1', which is no JSON object"),
        ("answer['move'] = 'Rc@50,50'", "made the illegal move 'Rc@50,50'"),
        ("del answer['move']", "answered with no text under 'move'"),
    ],
)
def test_a_programs_fault_forfeits_one_game(script, tmp_path, fault, reason):
    results = play([script(fault), "greedy"], games=3, move_time=0.5, out=tmp_path / "out")
    assert [row["forfeit"] for row in games_in(tmp_path / "out")] == ["-1", "1", "-1"]
    assert results.faults[0].reason.startswith(reason)


def test_a_program_may_leave_after_each_game(script):
    assert scores(play([script("once"), "greedy"], games=3))


def test_a_program_that_cannot_start_is_refused_and_may_be_mended(write, tmp_path):
    run = partial(
        play, [f"cmd:{sys.executable} {write('import nothing', 'a.py')} log pass", "easy"]
    )
    with pytest.raises(OptionError, match="exit status 1"):
        run(out=tmp_path / "out")
    write(SCRIPT.replace("open(log,", f"open({str(tmp_path / 'log')!r},"), "a.py")
    assert run(out=tmp_path / "out").games == 2
    write(SCRIPT, "a.py")
    with pytest.raises(OptionError, match="has been edited"):
        run(out=tmp_path / "out", games=4)


def test_opening_a_folder_runs_no_command(script, run, tmp_path):
    out = tmp_path / "out"
    play({"mine": script("pass"), "fast": "fast"}, out=out)
    (tmp_path / "log").unlink()
    assert run("tournament", "--out", out).status == 0
    assert run("tournament", "--out", out, "--replay", 0).status == 0
    assert run("review", out, "--player", "mine", "--rollouts", 20).status == 0
    assert not (tmp_path / "log").exists()


def test_no_program_plays_ahrbol(compiled):
    with pytest.raises(OptionError, match="cannot play Ahrbol"):
        tournament.run("ahrbol", [compiled, "easy"], games=2)
