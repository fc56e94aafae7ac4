"""What one bot does is never charged to another, and no bot outlives its command."""

import json
import signal
import subprocess
import sys
from functools import partial

import pytest

from movewright import qwirkle, tournament
from tests.tournament.helpers import COMMAND, SHORT, bot, has_ended, wait_until

play = partial(tournament.run, "qwirkle", games=2, rules=SHORT, jobs=1)

EAGER = "import strategy\nclass Bot:\n def choose(self, p):\n  return strategy.pick(p)"
LAZY = "class Bot:\n def choose(self, p):\n  from strategy import pick\n  return pick(p)"


def two_versions(folder, source):
    for name, place in ("new", 0), ("old", -1):
        (folder / name).mkdir()
        (folder / name / "bot.py").write_text(source)
        (folder / name / "strategy.py").write_text(f"def pick(p): return p.moves()[{place}]")
    return [f"{folder / name / 'bot.py'}:Bot" for name in ("new", "old")]


@pytest.mark.parametrize(("source", "jobs"), [(EAGER, 0), (LAZY, 0), (LAZY, 1)])
def test_each_version_of_a_bot_has_its_own_modules(tmp_path, source, jobs):
    specs = two_versions(tmp_path, source)
    assert play(specs, jobs=jobs).bots[0].win_rate == 1
    assert play(map(qwirkle.bot, specs), jobs=jobs).bots[0].win_rate == 1


def test_so_it_has_in_play(run, tmp_path):
    done = run("play", *two_versions(tmp_path, LAZY), "--rule", "rounds=4", "--seed", 1, "--json")
    assert done.json["scores"][0] > 6 >= done.json["scores"][1]


@pytest.mark.parametrize("other", [bot("Steady"), "expert:seconds=0.02", "greedy"])
@pytest.mark.parametrize("trouble", ["crashes", "hogs"])
def test_a_bots_thread_is_no_fault_of_the_other(trouble, other, monkeypatch):
    monkeypatch.setattr("movewright.tournament.running.plan.HANG_SECONDS", 1.0)
    meddler, victim = play([bot(f"Meddler:trouble={trouble}"), other], move_time=0.8).bots
    assert victim.forfeits == 0
    assert meddler.forfeits == 2 or other == "greedy"


@pytest.mark.parametrize("other", [bot("Seeded"), "greedy"])
@pytest.mark.parametrize("name", ["Meddler:trouble=forks", "Clinging"])
def test_a_fork_or_a_hang_after_the_game_changes_no_result(name, other):
    scores = [
        [each.mean_score for each in play([bot(one), other], seating="fixed").bots]
        for one in (name, "Seeded")
    ]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("other", [bot("Seeded"), "greedy"])
def test_a_bot_that_is_stuck_in_c_dies_with_its_command(tmp_path, other):
    with subprocess.Popen(
        [*COMMAND, bot(f"Stuck:folder={tmp_path}"), other, "--jobs", "1"]
    ) as command:
        wait_until(lambda: list(tmp_path.glob("*.pid")))
        command.send_signal(signal.SIGKILL)
    wait_until(partial(has_ended, int(next(tmp_path.glob("*.pid")).stem)))


@pytest.mark.parametrize("jobs", ["0", "1"])
def test_a_closed_pipe_is_no_forfeit(tmp_path, jobs):
    arguments = [bot("Noisy"), "greedy", "--games", "4", "--jobs", jobs, "--out", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*COMMAND, *arguments], **pipes) as command:
        command.stdout.close()
    results = tournament.load(tmp_path)
    assert (command.returncode, results.faults, results.games) == (141, [], 4 * int(jobs))


@pytest.mark.parametrize("verb", [["play"], ["tournament", "--jobs", "0", "--games", "2"]])
def test_what_c_code_prints_does_not_spoil_json(verb):
    arguments = [*verb, bot("Noisy"), "greedy", "--rule", "rounds=2", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "movewright", "qwirkle", *arguments], capture_output=True
    )
    assert json.loads(done.stdout)
    assert b"from C" in done.stderr
